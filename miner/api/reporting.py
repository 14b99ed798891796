"""`report`: gathering what the page shows."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from miner import report
from miner.api import listings, versions
from miner.backends.base import StoreDatabase
from miner.options.declaring import as_flags
from miner.store import schema
from miner.store.contents import load_rules
from miner.store.datasets import get_dataset
from miner.store.rulesets import StoredVersion, all_versions

_ITEMS = 1000


def content(database: StoreDatabase, version: StoredVersion, min_change: Fraction) -> report.Content:
    record = version.record
    history = [one for one in all_versions(database, version.ruleset) if one.record.version <= record.version]
    history = history[-report.MAX_VERSIONS :]
    rules = list(listings.rules(database, version, "leverage", report.MAX_RULES, {}))
    shown = database.among(schema.version_rules.c.rule_id, [rule.rule_id for rule in rules])
    trends: dict[str, dict[int, tuple[int, int, int]]] = defaultdict(dict)
    for one in history:
        found = load_rules(database, one, shown)
        counts = (found.counts.support_count, found.counts.antecedent_count, found.counts.consequent_count)
        for rule_id, s, a, c in zip(
            found.ids.astype(str).tolist(), *(column.tolist() for column in counts), strict=True
        ):
            trends[rule_id][one.record.version] = (s, a, c)
    page = report.Content(
        version=record,
        dataset=versions.describe(database, get_dataset(database, record.dataset)),
        flags=as_flags(record.settings),
        items=list(listings.itemsets(database, version, "support", _ITEMS, {"max_size": 1})),
        rules=rules,
        previous=None,
        changes=[],
        change_counts={"added": 0, "removed": 0, "changed": 0},
        versions=[one.record for one in history],
        trends=dict(trends),
    )
    if len(history) == 1:
        return page
    changes = listings.changes(database, history[-2], version, min_change)
    return replace(
        page,
        previous=history[-2].record,
        changes=list(listings.listed_changes(database, changes, each=report.MAX_CHANGES)),
        change_counts={"added": len(changes.added), "removed": len(changes.removed), "changed": len(changes.changed)},
    )

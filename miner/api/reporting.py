"""`report`: gathering what the page shows."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from fractions import Fraction

from miner import report
from miner.api import listings, versions
from miner.backends.base import StoreDatabase
from miner.options.declaring import as_flags
from miner.records import RuleChange
from miner.store import schema
from miner.store.contents import load_rules
from miner.store.datasets import get_dataset
from miner.store.rulesets import StoredVersion, all_versions

# With one of these settings, a version stores the counts of only some frequent items.
_SELECTIVE = frozenset({"kind", "top", "per_antecedent", "consequent", "antecedent", "require", "exclude"})


def content(database: StoreDatabase, version: StoredVersion, min_change: Fraction) -> report.Content:
    record = version.record
    history = [one for one in all_versions(database, version.ruleset) if one.record.version <= record.version]
    history = history[-report.MAX_VERSIONS :]
    changes: list[RuleChange] = []
    change_counts = {"added": 0, "removed": 0, "changed": 0}
    if len(history) > 1:
        found = listings.changes(database, history[-2], version, min_change)
        changes = list(listings.listed_changes(database, found, each=report.MAX_CHANGES))
        change_counts = {kind: len(getattr(found, kind)) for kind in change_counts}
    opening = list(listings.rules(database, version, "leverage", report.FINDINGS, {}, varied=True))
    rules = list(listings.rules(database, version, "leverage", report.MAX_RULES, {}))
    shown = {rule.rule_id: rule for rule in (*rules, *opening, *changes)}
    trends = _rule_trends(database, history, shown.keys())
    item_trends: dict[str, dict[int, int]] = defaultdict(dict)
    for one in history:
        for item in listings.itemsets(database, one, "support", None, {"max_size": 1}):
            item_trends[item.items[0]][one.record.version] = item.support_count
    # A side with one item gives that item's count, also where the version does not store it as an itemset.
    for rule_id, trend in trends.items():
        for side, place in ((shown[rule_id].antecedent, 1), (shown[rule_id].consequent, 2)):
            if len(side) == 1:
                item_trends[side[0]].update((number, counts[place]) for number, counts in trend.items())
    return report.Content(
        version=record,
        dataset=versions.describe(database, get_dataset(database, record.dataset)),
        flags=as_flags(record.settings),
        items=list(listings.itemsets(database, version, "support", report.MAX_ITEMS, {"max_size": 1})),
        items_are_complete=_SELECTIVE.isdisjoint(record.settings),
        item_trends=dict(item_trends),
        rules=rules,
        opening=opening,
        itemsets=[] if rules else list(listings.itemsets(database, version, "support", report.MAX_RULES, {})),
        previous=history[-2].record if len(history) > 1 else None,
        changes=changes,
        change_counts=change_counts,
        versions=[one.record for one in history],
        trends=trends,
    )


def _rule_trends(
    database: StoreDatabase, history: Sequence[StoredVersion], rule_ids: Collection[str]
) -> dict[str, dict[int, tuple[int, int, int]]]:
    trends: dict[str, dict[int, tuple[int, int, int]]] = {rule_id: {} for rule_id in rule_ids}
    for one in history:
        found = load_rules(database, one, database.among(schema.version_rules.c.rule_id, list(rule_ids)))
        counts = (found.counts.support_count, found.counts.antecedent_count, found.counts.consequent_count)
        for rule_id, s, a, c in zip(found.ids.astype(str).tolist(), *(part.tolist() for part in counts), strict=True):
            trends[rule_id][one.record.version] = (s, a, c)
    return trends

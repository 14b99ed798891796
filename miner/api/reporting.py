"""`report`: gathering what the page shows."""

import shutil
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import numpy as np

from miner import report
from miner.api import listings, reporting_segments, versions
from miner.backends.base import StoreDatabase
from miner.baskets.names import Names
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import Ints
from miner.errors import InputError, UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import as_flags
from miner.options.settings import Settings
from miner.records import Itemset, RuleChange, Version
from miner.store import schema
from miner.store.contents import Spellings, load_rules
from miner.store.datasets import get_dataset
from miner.store.diff import difference
from miner.store.families import family_meant
from miner.store.lists import load_item_counts
from miner.store.rulesets import StoredVersion, all_versions, get_version
from miner.store.session import Session


def write(session: Session, name: str, path: Path, version: int | str | None) -> Path:
    """A reader of the file sees the old page or the new, and one that would be the same is left as it is."""
    if path.suffix.lower() not in (".html", ".htm") and path.is_file():
        raise UsageError(f"{path} exists and is no HTML file, so it stays as it is. Name another with -o.")
    gathered: report.Content | report.SegmentsContent
    with session.snapshot() as database:
        if (family := family_meant(database, name)) is None:
            gathered = content(database, get_version(database, name, version), Fraction(1, 20))
    if family:
        with session.store() as database:
            gathered = reporting_segments.content(session, database, family, version)
    try:
        replace_file(path, report.render(gathered).encode())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Name another file with -o.") from error
    return path


def replace_file(path: Path, contents: bytes) -> None:
    if not path.is_file():  # It may be a pipe or a device.
        path.write_bytes(contents)
    elif (path := path.resolve()).read_bytes() != contents:
        with tempfile.TemporaryDirectory(prefix=".miner-", dir=path.parent) as folder:
            (draft := Path(folder, path.name)).write_bytes(contents)
            shutil.copymode(path, draft)
            draft.replace(path)


def content(database: StoreDatabase, version: StoredVersion, min_change: Fraction) -> report.Content:
    record = version.record
    history = [one for one in all_versions(database, version.ruleset) if one.record.version <= record.version]
    # Counts of baskets and of customers, or for different spans, make no trend together.
    history = [one for one in history if _meaning(one.record) == _meaning(record)][-report.MAX_VERSIONS :]
    changes: list[RuleChange] = []
    change_counts = {"added": 0, "removed": 0, "changed": 0}
    borderline_counts: dict[str, int] = {}
    if len(history) > 1:
        for kind, some in difference(database, history[-2], version, min_change).items():
            change_counts[kind], borderline_counts[kind] = len(some), some.borderline_count
            brief, first = some.brief(), slice(report.MAX_CHANGES)
            changes += brief.records(Spellings(database, brief.rules.picked(first).itemset_ids()), first)
    opening = list(listings.rules(database, version, "leverage", report.FINDINGS, {}, varied=True))
    rules = list(listings.rules(database, version, "leverage", report.MAX_RULES, {}))
    itemsets = [] if rules else list(listings.itemsets(database, version, "support", report.MAX_RULES, {}))
    shown = [*rules, *opening, *changes]
    dataset = get_dataset(database, record.dataset)
    names = Names.stored(database, dataset)
    counts = _item_counts(database, version, names.vocabulary)
    worth = {one.items: one.value for one in listings.itemsets(database, version, "support", None, {"max_size": 1})}
    items = [replace(one, value=worth.get(one.items)) for one in _frequent_items(record, names, counts)]
    named = {item for rule in shown for item in rule.antecedent + rule.consequent}
    named.update(item for itemset in (*items, *itemsets) for item in itemset.items)
    return report.Content(
        version=record,
        segment=record.segment,
        dataset=versions.describe(database, dataset),
        flags=as_flags(record.settings),
        items=items,
        item_trends=_item_trends(database, history, names.vocabulary, named),
        rules=rules,
        opening=opening,
        itemsets=itemsets,
        previous=history[-2].record if len(history) > 1 else None,
        changes=changes,
        change_counts=change_counts,
        borderline_counts=borderline_counts,
        versions=[one.record for one in history],
        trends=_rule_trends(database, history, {rule.rule_id for rule in shown}),
        later=record.later,
        new_only=bool(record.settings.get("new_only")),
    )


def _item_counts(database: StoreDatabase, version: StoredVersion, vocabulary: Vocabulary) -> Ints:
    steps = 2 if version.record.later else 1  # Each item's count, and then its count as a later item.
    return load_item_counts(database, version.id, steps * len(vocabulary))[::steps]


def _frequent_items(version: Version, names: Names, counts: Ints) -> list[Itemset]:
    settings, total = Settings.parse(version.settings), version.basket_count
    is_mined = Taxonomy((), names.memberships, names.vocabulary).at(settings.level or [ITEM_LEVEL])
    order = np.lexsort((names.vocabulary.ranks(), -counts))
    order = order[(is_mined & (counts >= settings.threshold(total)))[order]][: report.MAX_ITEMS]
    each = zip(order.tolist(), counts[order].tolist(), strict=True)
    return [Itemset(*names.vocabulary.spell([number]), count, total, count / total) for number, count in each]


def _item_trends(
    database: StoreDatabase, history: Sequence[StoredVersion], vocabulary: Vocabulary, items: Collection[str]
) -> dict[str, dict[int, int]]:
    trends: dict[str, dict[int, int]] = {item: {} for item in items}
    for one in history:
        counts = _item_counts(database, one, vocabulary)
        for item, trend in trends.items():
            if count := int(counts[vocabulary.numbers[item]]):
                trend[one.record.version] = count
    return trends


def _meaning(version: Version) -> str | None:
    later = Settings.parse(version.settings).later_orders
    return later.meaning if later else None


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

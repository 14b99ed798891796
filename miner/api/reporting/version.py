"""What the page of one version shows."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import numpy as np

from miner.api import listings, versions
from miner.api.reporting import products, recounts
from miner.api.varied import varied_rules
from miner.backends.base import StoreDatabase
from miner.baskets.names import Names
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import Ints, distinct
from miner.engine.offers import OfferedVersion
from miner.errors import UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.offering import Offering
from miner.options.settings import Settings
from miner.records import Itemset, Measures, Version
from miner.report.content import (
    FINDINGS,
    MAX_CHANGES,
    MAX_PRODUCTS,
    MAX_ROWS,
    MAX_TREND_POINTS,
    MAX_VERSIONS,
    Content,
    ListedChanges,
)
from miner.rules.patterns import matching
from miner.store import schema
from miner.store.contents import Spellings, load_rules
from miner.store.datasets import get_dataset
from miner.store.diff import difference
from miner.store.lists import load_item_counts
from miner.store.rulesets import StoredVersion, all_versions, get_version
from miner.store.session import Session

_MIN_CHANGE = Fraction(1, 20)  # As in `diff`.


def version_content(session: Session, name: str, wanted: int | str | None) -> Content:
    with session.snapshot() as database:
        version = get_version(database, name, wanted)
        dataset, every = get_dataset(database, version.record.dataset), all_versions(database, version.ruleset)
        content = _stored(database, version, every)
    if version != every[-1]:
        return content
    return recounts.added_to(content, session, version, dataset)


def _stored(database: StoreDatabase, version: StoredVersion, every: Sequence[StoredVersion]) -> Content:
    record, dataset = version.record, get_dataset(database, version.record.dataset)
    # Counts of baskets and of customers, or for different spans, make no trend together.
    history = [
        one for one in every if one.record.version <= record.version and _meaning(one.record) == _meaning(record)
    ]
    history, names = history[-MAX_VERSIONS:], Names.stored(database, dataset)
    counts, vocabulary = _item_counts(database, version, names.vocabulary), names.vocabulary
    frequent = _frequent_items(record, names, counts)
    pickable = frequent[:MAX_PRODUCTS]
    worth = {one.items: one.value for one in listings.itemsets(database, version, "support", None, {"max_size": 1})}
    items = [
        Itemset(*spelt, count, record.basket_count, count / record.basket_count, worth.get(spelt[0]))
        for spelt, count in zip(
            map(vocabulary.spell, pickable[:, None].tolist()), counts[pickable].tolist(), strict=True
        )
    ]
    content = Content(
        version=record,
        dataset=versions.describe(database, dataset),
        versions=[one.record for one in history],
        items=items,
        item_count=len(frequent),
        outcome=_outcome(record, dataset.description.layout, vocabulary, counts),
        changes=_changes(database, *history[-2:]) if len(history) > 1 else {},
    )
    with suppress(UsageError):  # It has no values.
        content = replace(
            content, richest=next(iter(listings.itemsets(database, version, "value", 1, {"min_size": 2})), None)
        )
    content = (_with_rules if record.rule_count else _with_itemsets)(content, database, version, vocabulary, pickable)
    if len(history) == 1:
        return content
    room = MAX_TREND_POINTS // len(history)
    changed = [one for some in content.changes.values() for one in some.listed]
    return replace(
        content,
        trends=_rule_trends(
            database, history, {one.rule_id for one in (*content.findings, *changed, *content.rules[:room])}
        ),
        item_trends=_item_trends(database, history, vocabulary, pickable[:room]),
    )


def _with_rules(
    content: Content, database: StoreDatabase, version: StoredVersion, vocabulary: Vocabulary, pickable: Ints
) -> Content:
    record, description = version.record, content.dataset.description
    ranked = listings.ranked_rules(database, version, "leverage", {})
    strongest = _leading(len(ranked))
    opening = strongest[:FINDINGS] if "outcome" in description else varied_rules(database, ranked, FINDINGS)
    offered = OfferedVersion(database, record.ruleset, record.version, Offering(each=ITEM_LEVEL))
    lists = products.rule_lists(database, ranked, offered)
    held, by_product = products.choose_rows(lists, distinct(np.append(strongest, opening)), pickable, vocabulary.items)
    rules = list(listings.rule_listing(database, ranked.picked(held)))
    findings = [rules[place] for place in np.searchsorted(held, opening).tolist()]
    return replace(content, rules=rules, findings=findings, lists=by_product)


def _with_itemsets(
    content: Content, database: StoreDatabase, version: StoredVersion, vocabulary: Vocabulary, pickable: Ints
) -> Content:
    ranked = listings.ranked_itemsets(database, version, "support", {})
    lists = products.itemset_lists(database, ranked[:, 0], len(vocabulary))
    held, by_product = products.choose_rows(lists, _leading(len(ranked)), pickable, vocabulary.items)
    return replace(content, itemsets=list(listings.itemset_listing(database, version, ranked[held])), lists=by_product)


def _leading(total: int) -> Ints:
    """The lists of products would bring in much of a small remainder, so such a version is held whole."""
    return np.arange(total if total <= 2 * MAX_ROWS else MAX_ROWS)


def _changes(database: StoreDatabase, old: StoredVersion, new: StoredVersion) -> dict[str, ListedChanges]:
    found: dict[str, ListedChanges] = {}
    for kind, some in difference(database, old, new, _MIN_CHANGE).items():
        brief, first = some.brief(), slice(MAX_CHANGES)
        listed = brief.records(Spellings(database, brief.rules.picked(first).itemset_ids()), first)
        found[kind] = ListedChanges(
            listed, len(some) - some.borderline_count, some.borderline_count, some.revalued_count
        )
    return found


def _item_counts(database: StoreDatabase, version: StoredVersion, vocabulary: Vocabulary) -> Ints:
    steps = 2 if version.record.later else 1  # Each item's count, and then its count as a later item.
    return load_item_counts(database, version.id, steps * len(vocabulary))[::steps]


def _frequent_items(version: Version, names: Names, counts: Ints) -> Ints:
    """The most frequent first. Every item of a rule is among them."""
    settings = Settings.parse(version.settings)
    is_mined = Taxonomy((), names.memberships, names.vocabulary).at(settings.level or [ITEM_LEVEL])
    order = np.lexsort((names.vocabulary.ranks(), -counts))
    return order[(is_mined & (counts >= settings.threshold(version.basket_count)))[order]]


def _outcome(version: Version, layout: str | None, vocabulary: Vocabulary, counts: Ints) -> Itemset | None:
    """The one item that the rules may lead to, where the question is what explains it."""
    settings, total = Settings.parse(version.settings), version.basket_count
    if version.later or not (
        settings.consequent and settings.makes_rules and (settings.drop_explained or layout == "table")
    ):
        return None
    targets = np.flatnonzero(matching(vocabulary, settings.consequent, "--consequent") & (counts > 0)).tolist()
    count = int(counts[targets].sum())
    return Itemset(*vocabulary.spell(targets), count, total, count / total) if len(targets) == 1 else None


def _meaning(version: Version) -> str | None:
    later = Settings.parse(version.settings).later_orders
    return later.meaning if later else None


def _item_trends(
    database: StoreDatabase, history: Iterable[StoredVersion], vocabulary: Vocabulary, items: Ints
) -> dict[str, list[int]]:
    counts = np.column_stack([_item_counts(database, one, vocabulary)[items] for one in history])
    return {vocabulary.items[item]: trend for item, trend in zip(items.tolist(), counts.tolist(), strict=True)}


def _rule_trends(
    database: StoreDatabase, history: Sequence[StoredVersion], rule_ids: Collection[str]
) -> dict[str, list[Measures | None]]:
    trends: dict[str, list[Measures | None]] = {rule_id: [None] * len(history) for rule_id in rule_ids}
    for place, one in enumerate(history):
        found = load_rules(database, one, database.among(schema.version_rules.c.rule_id, list(rule_ids)))
        # A trend shows no measure that needs the cells, and Fisher's test is slow.
        measures = replace(found.counts, has_cells=False).records()
        for rule_id, then in zip(found.ids.astype(str).tolist(), measures, strict=True):
            trends[rule_id][place] = then
    return trends

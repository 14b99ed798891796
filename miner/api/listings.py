"""`rules` and `itemsets`: what a stored version holds."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from math import ceil
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.api.varied import varied_itemsets, varied_rules
from miner.backends.base import StoreDatabase
from miner.compute.arrays import Floats, Ints, Mask
from miner.errors import UsageError, suggest
from miner.listing import AnyColumn, Listing
from miner.options.declaring import flag_of
from miner.records import VALUES, Itemset, Rule
from miner.rules.measures import SMALLER_IS_BETTER, WITHOUT_CELLS, measure_named
from miner.rules.patterns import matching
from miner.store import schema
from miner.store.contents import ItemFilter, Spellings, StoredRules, leading, load_itemsets, size_of, stream_rules
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.mirrors import without_mirrors
from miner.store.ranked import RankedRules, RuleSorter
from miner.store.rulesets import StoredVersion
from miner.text.amounts import NO_VALUE, PLACES, as_decimal
from miner.text.quantities import fraction
from miner.text.shell import pasteable

log = logging.getLogger("miner")

_READ_AHEAD = 50_000  # Rules in order lie all over their file, so reading a few costs as much as reading many.
_STORED_ORDER = ("leverage", "excess_baskets")
_ITEMSET_ORDERS = ("support", "support_count", "size", "value")


def _conditions(
    database: StoreDatabase, version: StoredVersion, filters: Mapping[str, Any], **sides: sa.ColumnElement[Any]
) -> Iterator[sa.ColumnElement[bool]]:
    """The filters on items and sizes. `sides` are the columns of the itemsets that make up a row."""
    dataset_id = version.ruleset.dataset_id
    vocabulary = cache(lambda: load_vocabulary(database, dataset_id))

    def chosen(name: str, patterns: Sequence[str]) -> ItemFilter:
        return ItemFilter(database, dataset_id, matching(vocabulary(), patterns, flag_of(name)))

    for name in ("item", "require"):
        patterns = filters.get(name, ())
        # Each --item has to be there, and one of --require.
        for some in [[pattern] for pattern in patterns] if name == "item" else [patterns] * bool(patterns):
            yield sa.or_(*map(chosen(name, some).holds_any, sides.values()))
    if "exclude" in filters:
        yield from map(chosen("exclude", filters["exclude"]).holds_none, sides.values())
    for name in sides.keys() & filters.keys():
        yield chosen(name, filters[name]).holds_only(sides[name])
    size = sum(map(size_of, sides.values()), sa.literal(0))
    if "min_size" in filters:
        yield size >= filters["min_size"]
    if "max_size" in filters:
        yield size <= filters["max_size"]


def _bounds(
    filters: Mapping[str, Any], named: Callable[[str], str] = measure_named
) -> Iterator[tuple[str, Fraction, int]]:
    """Each measure with a bound, and 1 if that is a minimum or -1 if a maximum."""
    for name in ("support", "confidence", "lift", "count"):
        if f"min_{name}" in filters:
            yield "support_count" if name == "count" else name, Fraction(filters[f"min_{name}"]), 1
    for flag, sign in (("min", 1), ("max", -1)):
        for bound in filters.get(flag, ()):
            name, equals, value = bound.partition("=")
            if not equals:
                raise UsageError(f"--{flag} {bound!r} is not MEASURE=VALUE. Write it like --{flag} support=0.1.")
            yield named(name), fraction(f"--{flag} {name}", value), sign


def _within(name: str, figures: Floats | Ints, bound: Fraction, sign: int) -> Mask:
    if name in VALUES:
        return np.asarray((figures != NO_VALUE) & (sign * figures >= ceil(sign * bound * 10**PLACES)))
    # A measure is the float nearest to its ratio, so a ratio that equals the bound passes.
    return sign * figures >= sign * float(bound)


def _figures(found: StoredRules, name: str) -> Floats | Ints:
    if name == "adjusted_lift":
        return found.adjusted_lifts
    return found.value(name) if name in VALUES else found.counts.measure(name)


def _best_first(name: str, figures: Floats | Ints) -> Floats | Ints:
    """Keys to sort by."""
    if name in VALUES:
        return np.invert(figures)  # Unlike negating, it puts NO_VALUE last.
    return figures if name in SMALLER_IS_BETTER else -figures


def _require_values(database: StoreDatabase, version: StoredVersion, names: Iterable[str]) -> None:
    """Values that are asked for, and were never summed, would order nothing and filter out everything."""
    if not (asked := next((name for name in names if name in VALUES), None)):
        return
    members, record = schema.version_itemsets, version.record
    valued = members.select().where(members.c.version_id == version.id, members.c.value.is_not(None)).limit(1)
    if database.run("look for a value", valued).first():
        return
    if record.later:
        raise UsageError(f"The rules of --later have no {asked}. Mine without it for values.")
    if get_dataset(database, record.dataset).description.value is None:
        raise UsageError(
            f"{record.ruleset!r} has no {asked}. Load {record.dataset!r} again with --value COL or EXPR, then `update`."
        )
    if record.itemset_count:
        raise UsageError(
            f"Version {record.version} of {record.ruleset!r} has no {asked}. If it is older than the dataset's "
            f"--value, `{pasteable(['update', record.dataset])}` makes one with values. "
            "If its groups overlap, mine one --level."
        )


def rules(
    database: StoreDatabase,
    version: StoredVersion,
    sort: str,
    limit: int | None,
    filters: Mapping[str, Any],
    *,
    varied: bool = False,
    one_way: bool = False,
) -> Listing[Rule]:
    is_indexed = limit is not None and not (filters or varied or one_way) and measure_named(sort) in _STORED_ORDER
    found = ranked_rules(database, version, sort, filters, limit if is_indexed else None)
    if one_way:
        found = found.picked(without_mirrors(found))
    total = version.record.rule_count if is_indexed else len(found)
    if not total and filters:
        log.warning("None of the %s rules passes these filters.", f"{version.record.rule_count:,}")
    return rule_listing(database, found.picked(varied_rules(database, found, limit) if varied else slice(limit)), total)


def ranked_rules(
    database: StoreDatabase, version: StoredVersion, sort: str, filters: Mapping[str, Any], first: int | None = None
) -> RankedRules:
    """With `first`, only so many are read, in the stored order."""
    sort, bounds = measure_named(sort), list(_bounds(filters))
    for name in (sort, *(name for name, _, _ in bounds)):
        if version.record.later and name not in (*WITHOUT_CELLS, *VALUES):
            raise UsageError(f"Rules of --later have no {name}. Use one of {', '.join(WITHOUT_CELLS[4:])}, or a count.")
        if name == "adjusted_lift" and not version.record.settings.get("adjusted"):
            record = version.record
            raise UsageError(f"Version {record.version} of {record.ruleset!r} has no {name}. Mine with --adjusted.")
    sides = {"antecedent": schema.rules.c.antecedent_id, "consequent": schema.rules.c.consequent_id}
    conditions = list(_conditions(database, version, filters, **sides)) if first is None else [leading(first)]
    _require_values(database, version, [sort, *(name for name, _, _ in bounds)])
    sorter = RuleSorter(version.record, np.int64 if sort in VALUES else float)
    for some in stream_rules(database, version, *conditions):
        for name, bound, sign in bounds:
            some = some[_within(name, _figures(some, name), bound, sign)]
        sorter.add(some, _best_first(sort, _figures(some, sort)))
    return sorter.ranked()


def rule_listing(database: StoreDatabase, found: RankedRules, total: int | None = None) -> Listing[Rule]:
    spellings = Spellings(database, found.itemset_ids())
    block = lru_cache(1)(lambda start: found[start : start + _READ_AHEAD])

    def columns(rows: slice) -> list[AnyColumn]:
        start = rows.start - rows.start % _READ_AHEAD
        is_bulk = rows.stop - rows.start >= _READ_AHEAD // 10 and rows.stop <= start + _READ_AHEAD
        return spellings.rule_columns(block(start)[rows.start - start : rows.stop - start] if is_bulk else found[rows])

    return Listing.by_column(Rule, len(found), columns, total, found.version.later)


def itemsets(
    database: StoreDatabase,
    version: StoredVersion,
    sort: str,
    limit: int | None,
    filters: Mapping[str, Any],
    *,
    varied: bool = False,
) -> Listing[Itemset]:
    found = ranked_itemsets(database, version, sort, filters)
    shown = found[varied_itemsets(database, found[:, 0], limit) if varied else slice(limit)]
    return itemset_listing(database, version, shown.copy(), len(found))


def ranked_itemsets(database: StoreDatabase, version: StoredVersion, sort: str, filters: Mapping[str, Any]) -> Ints:
    """A row for each: its id, count and value."""
    if sort not in _ITEMSET_ORDERS:
        raise UsageError(f"Itemsets cannot be sorted by {sort!r}. {suggest(sort, _ITEMSET_ORDERS)}")
    conditions = _conditions(database, version, filters, itemset=schema.version_itemsets.c.itemset_id)
    bounds = list(_bounds(filters, partial(measure_named, known=_ITEMSET_ORDERS, of=" of itemsets")))
    _require_values(database, version, [sort, *(name for name, _, _ in bounds)])
    ids, counts, sizes, ties, values = load_itemsets(database, version, *conditions)
    basket_count = version.record.basket_count
    figures = dict(zip(_ITEMSET_ORDERS, (counts / basket_count, counts, sizes, values), strict=True))
    order = np.lexsort((ties, -counts * (sort == "size"), _best_first(sort, figures[sort])))
    for name, bound, sign in bounds:
        order = order[_within(name, figures[name][order], bound, sign)]
    return np.column_stack([ids, counts, values])[order]


def itemset_listing(
    database: StoreDatabase, version: StoredVersion, found: Ints, total: int | None = None
) -> Listing[Itemset]:
    (ids, counts, values), basket_count = found.T, version.record.basket_count
    spellings = Spellings(database, ids)

    def columns(rows: slice) -> list[AnyColumn]:
        some = counts[rows]
        figures = [some, [basket_count] * len(some), some / basket_count, list(map(as_decimal, values[rows].tolist()))]
        return [*spellings.columns(ids[rows]), *figures]

    return Listing.by_column(Itemset, len(ids), columns, total, version.record.later)

"""Reading a version's rules and itemsets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.compute.arrays import Floats, Ints, Mask, distinct, heads, slices, spans
from miner.itemsets.vocabulary import Vocabulary
from miner.listing import AnyColumn, Coded, as_cells
from miner.records import VALUES, Rule, Version
from miner.rules.measures import Counts
from miner.store.datasets import item_ids
from miner.store.rulesets import StoredVersion
from miner.store.schema import (
    LEADING_RULES,
    LIFT_UNITS,
    items,
    itemset_items,
    itemsets,
    rules,
    version_itemsets,
    version_rules,
)
from miner.text.amounts import NO_VALUE, as_decimal

Spelling = tuple[tuple[str, ...], tuple[str, ...]]  # Items in code-point order, and their labels.

_BATCH = 5_000  # Rows as Python objects take several times the room of their columns.


@dataclass(frozen=True)
class StoredRules:
    ids: NDArray[np.bytes_]
    antecedents: Ints
    consequents: Ints
    counts: Counts
    ties: Ints
    values: Ints  # A column for each side, with NO_VALUE for NULL.
    adjusted_lifts: Floats  # NaN for NULL.

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: Ints | Mask | slice) -> "StoredRules":
        return StoredRules(*(column[rows] for column in vars(self).values()))

    def value(self, name: str) -> Ints:
        """One of VALUES."""
        if name != "value":
            return self.values[:, VALUES.index(name) - 1]
        return np.where(self.values[:, 0] == NO_VALUE, NO_VALUE, self.values.sum(axis=1))


def _or_no_value(column: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    return sa.func.coalesce(column, sa.literal(NO_VALUE, sa.BigInteger))


def _batches(database: StoreDatabase, step: str, statement: Query, *kinds: Any) -> Iterator[list[NDArray[Any]]]:
    for rows in database.stream(step, statement, _BATCH):
        yield [np.array(values, kind) for values, kind in zip(zip(*rows, strict=True), kinds, strict=True)]


def _columns(database: StoreDatabase, step: str, statement: Query, *kinds: Any) -> list[NDArray[Any]]:
    batches = [[np.zeros(0, kind) for kind in kinds], *_batches(database, step, statement, *kinds)]
    return [np.concatenate(parts) for parts in zip(*batches, strict=True)]


_RULE_KINDS = ("S16", *[np.int64] * 8, float)


def _select_rules(version: StoredVersion, *conditions: sa.ColumnElement[bool]) -> Query:
    member = version_rules.c
    counts = (member.support_count, member.antecedent_count, member.consequent_count)
    values = map(_or_no_value, (member.antecedent_value, member.consequent_value))
    sides = (rules.c.antecedent_id, rules.c.consequent_id)
    wanted = sa.select(member.rule_id, *sides, member.tie, *counts, *values, member.adjusted_lift)
    return wanted.join_from(version_rules, rules, rules.c.id == member.rule_id).where(
        member.version_id == version.id, *conditions
    )


def counts_of(version: Version, support: Ints, antecedent: Ints, consequent: Ints) -> Counts:
    return Counts(support, antecedent, consequent, version.basket_count, has_cells=version.later is None)


def _as_rules(version: StoredVersion, columns: Sequence[NDArray[Any]]) -> StoredRules:
    ids, antecedents, consequents, ties, s, a, c, *values, lifts = columns
    counts = counts_of(version.record, s, a, c)
    return StoredRules(ids, antecedents, consequents, counts, ties, np.column_stack(values), lifts / LIFT_UNITS)


def load_rules(database: StoreDatabase, version: StoredVersion, *conditions: sa.ColumnElement[bool]) -> StoredRules:
    return _as_rules(version, _columns(database, "read rules", _select_rules(version, *conditions), *_RULE_KINDS))


def stream_rules(
    database: StoreDatabase, version: StoredVersion, *conditions: sa.ColumnElement[bool]
) -> Iterator[StoredRules]:
    """Some at a time, in flat memory."""
    for columns in _batches(database, "read rules", _select_rules(version, *conditions), *_RULE_KINDS):
        yield _as_rules(version, columns)


def leading(limit: int) -> sa.ColumnElement[bool]:
    """The first rules by leverage. A partial index serves only a query that spells its condition out."""
    if limit > LEADING_RULES:
        return version_rules.c.position < limit
    return (version_rules.c.position < sa.literal_column(str(LEADING_RULES))) & (version_rules.c.position < limit)


def load_itemsets(
    database: StoreDatabase, version: StoredVersion, *conditions: sa.ColumnElement[bool]
) -> list[NDArray[Any]]:
    """Ids, counts, sizes, ties and values."""
    member = version_itemsets.c
    wanted = sa.select(member.itemset_id, member.support_count, itemsets.c.size, member.tie, _or_no_value(member.value))
    wanted = wanted.join_from(version_itemsets, itemsets, itemsets.c.id == member.itemset_id)
    return _columns(
        database, "read itemsets", wanted.where(member.version_id == version.id, *conditions), *[np.int64] * 5
    )


def size_of(itemset: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    sized = itemsets.alias()
    return sa.select(sized.c.size).where(sized.c.id == itemset).scalar_subquery()


class ItemFilter:
    """Conditions on a column of itemset ids."""

    def __init__(self, database: StoreDatabase, dataset_id: int, chosen: Mask) -> None:
        self._members = itemset_items.alias()
        self._is_chosen = database.among(self._members.c.item_id, item_ids(dataset_id, np.flatnonzero(chosen)).tolist())

    def holds_any(self, itemset: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        return itemset.in_(sa.select(self._members.c.itemset_id).where(self._is_chosen))

    def holds_none(self, itemset: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        return ~sa.exists().where(self._members.c.itemset_id == itemset, self._is_chosen)

    def holds_only(self, itemset: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        return self.holds_any(itemset) & ~sa.exists().where(self._members.c.itemset_id == itemset, ~self._is_chosen)


def _members(database: StoreDatabase, wanted: Ints) -> Ints:
    """For sorted ids of itemsets: a row of those ids, and a row of the ids of their items."""
    parts: list[Ints] = [np.zeros((2, 0), np.int64)]
    for part in slices(len(wanted), 50_000):
        members = itemset_items.select().where(database.among(itemset_items.c.itemset_id, wanted[part].tolist()))
        parts.append(database.integers("read the items of itemsets", members.order_by(itemset_items.c.itemset_id)))
    return np.concatenate(parts, axis=1)


def load_items(database: StoreDatabase, ids: Ints) -> tuple[Ints, Ints]:
    """Each itemset's size, and the numbers of their items end to end."""
    owners, members = _members(database, distinct(ids))
    starts = np.searchsorted(owners, ids)
    sizes = np.searchsorted(owners, ids, "right") - starts
    return sizes, members[spans(starts, sizes)] & 0xFFFFFFFF


class Spellings:
    """The items of some itemsets. It holds numbers, and makes the texts on demand, with no connection."""

    def __init__(self, database: StoreDatabase, *ids: Ints) -> None:
        owners, members_ids = _members(database, distinct(np.concatenate(ids)))
        self._ids, self._bounds = owners[is_first := heads(owners)], np.append(np.flatnonzero(is_first), len(owners))
        used, self._members = np.unique(members_ids, return_inverse=True)
        named = sa.select(items.c.item, items.c.label).where(database.among(items.c.id, used.tolist()))
        rows = database.run("read items", named.order_by(items.c.id)).all()
        self._vocabulary = Vocabulary(
            (row.item for row in rows), {n: row.label for n, row in enumerate(rows) if row.label}
        )
        self._spell = lru_cache(2**16)(self._spelling)

    def _spelling(self, place: int) -> Spelling:
        return self._vocabulary.spell(self._members[self._bounds.item(place) : self._bounds.item(place + 1)].tolist())

    def columns(self, ids: Ints) -> tuple[Coded, Coded]:
        """The items of these itemsets, and their labels."""
        wanted, places = np.unique(ids, return_inverse=True)
        spelt = list(map(self._spell, np.searchsorted(self._ids, wanted).tolist()))
        return Coded([items for items, _ in spelt], places), Coded([labels for _, labels in spelt], places)

    def sides(self, found: StoredRules) -> Sequence[tuple[Any, ...]]:
        """For each rule, the fields of `Sides` in order."""
        return list(zip(*map(as_cells, self._side_columns(found)), strict=True))

    def rule_columns(self, found: StoredRules) -> list[AnyColumn]:
        """The fields of `Rule` in order. On dense data, many rules have the same counts, and so the same measures."""
        counts = found.counts
        margins = np.unique(counts.antecedent_count << 32 | counts.consequent_count, return_inverse=True)[1]
        _, first, places = np.unique(margins << 32 | counts.support_count, return_index=True, return_inverse=True)
        measures = [Coded(column, places) for column in counts[first].columns()]
        values = (found.value(name) for name in VALUES)
        decimals = (
            [None] * len(one) if (one == NO_VALUE).all() else list(map(as_decimal, one.tolist())) for one in values
        )
        return [*self._side_columns(found), *measures, *decimals, found.adjusted_lifts]

    def rules(self, found: StoredRules) -> list[Rule]:
        return list(map(Rule, *map(as_cells, self.rule_columns(found))))

    def _side_columns(self, found: StoredRules) -> list[AnyColumn]:
        (left, left_labels), (right, right_labels) = self.columns(found.antecedents), self.columns(found.consequents)
        return [list(map(bytes.decode, found.ids.tolist())), left, right, left_labels, right_labels]

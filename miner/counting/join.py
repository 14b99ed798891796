"""The textbook strategy: a row for each item of each basket, joined on the basket."""

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import LookUp, Query
from miner.compute.arrays import Ints
from miner.counting.blocks import Blocks
from miner.counting.prefixes import PrefixCounter
from miner.itemsets.counter import Level, TooManyPairs


def count_items(items: sa.Table, min_count: int) -> Query:
    support = sa.func.count()
    return sa.select(items.c.id, support.label("support_count")).group_by(items.c.id).having(support >= min_count)


def count_pairs(entries: sa.Table, anchors: int, min_count: int) -> Query:
    first, second, support = entries.alias("first"), entries.alias("second"), sa.func.count()
    rows = first.join(second, (second.c.basket == first.c.basket) & (second.c.position > first.c.position))
    pairs = sa.select(first.c.position, second.c.position, support.label("support_count")).select_from(rows)
    return (
        pairs.where(first.c.position < anchors)
        .group_by(first.c.position, second.c.position)
        .having(support >= min_count)
    )


def _joined(candidates: sa.Table, prefixes: sa.Table, items: sa.Table) -> tuple[sa.Join, sa.FromClause]:
    prefix, item = prefixes.alias("prefix"), items.alias("item")
    rows = LookUp(candidates, prefix, prefix.c.id == candidates.c.prefix)
    return LookUp(rows, item, (item.c.id == candidates.c.item) & (item.c.basket == prefix.c.basket)), prefix


def count_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, min_count: int) -> Query:
    rows, support = _joined(candidates, prefixes, items)[0], sa.func.count()
    counted = sa.select(candidates.c.id, support.label("support_count")).select_from(rows)
    return counted.group_by(candidates.c.id).having(support >= min_count)


def intersect_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, into: sa.Table) -> sa.Insert:
    rows, prefix = _joined(candidates, prefixes, items)
    return into.insert().from_select(["id", "basket"], sa.select(candidates.c.id, prefix.c.basket).select_from(rows))


def _table(database: StoreDatabase, name: str, *columns: str) -> sa.Table:
    key = (sa.Column(column, sa.Integer, primary_key=True) for column in columns)
    return database.scratch_table(name, *key, sqlite_with_rowid=False)


class JoinCounter(PrefixCounter):
    room = 1024 * 2**20

    def __init__(self, database: StoreDatabase, blocks: Blocks, frequencies: Ints) -> None:
        items, prefixes = (_table(database, name, "id", "basket") for name in ("items", "prefixes"))
        super().__init__(database, frequencies, items, prefixes)
        first = 0
        for block in blocks():
            order = np.argsort(block.items, kind="stable")
            database.load(items, {"id": block.items[order], "basket": block.owners[order] + first})
            first += len(block.sizes)
        database.plan_for(items, lookups=False)

    def items(self, min_count: int) -> Level:
        items, counts = self._database.integers("count level 1", count_items(self._items, min_count), show=True)
        return Level(items[:, None].astype(np.int32), counts)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        database, entries, chosen = (
            self._database,
            _table(self._database, "entries", "basket", "position"),
            self._candidates,
        )
        self._propose(np.arange(len(items)), items, items)
        rows = LookUp(chosen, self._items, self._items.c.id == chosen.c.item)
        ordered = sa.select(self._items.c.basket, chosen.c.id).select_from(rows).order_by(self._items.c.basket)
        database.run(
            "keep the frequent items", entries.insert().from_select(["basket", "position"], ordered), show=True
        )
        database.plan_for(entries, lookups=False)
        statement = count_pairs(entries, anchors, min_count).limit(limit + 1)
        first, second, counts = database.integers("count level 2", statement, show=True)
        database.empty(entries)
        if len(counts) > limit:
            raise TooManyPairs
        return Level(np.column_stack([items[first], items[second]]), counts)

    def _provide(self, itemsets: Ints) -> None:
        """Every row is there from the start."""

    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        return items

    def _bytes(self, anchors: Ints) -> Ints:
        return self._frequencies[anchors] * 16

    def _plan(self) -> None:
        self._database.plan_for(self._candidates, self._prefixes, lookups=False)

    def _intersect(self, prefixes: sa.Table) -> sa.Insert:
        return intersect_candidates(self._candidates, prefixes, self._items, self._prefixes)

    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        return count_candidates(self._candidates, prefixes, rests, min_count)

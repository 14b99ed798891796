"""The tuned strategy: SQL joins bitmaps, and sums the bits that they share."""

import sqlalchemy as sa

from miner.backends.expressions import LookUp, Query, both, count_both
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints
from miner.counting.prefixes import PrefixCounter


def _joined(
    candidates: sa.FromClause, prefixes: sa.Table, items: sa.Table
) -> tuple[sa.Join, sa.FromClause, sa.FromClause]:
    prefix, item = prefixes.alias("prefix"), items.alias("item")
    rows = LookUp(candidates, prefix, prefix.c.id == candidates.c.prefix)
    return LookUp(rows, item, (item.c.id == candidates.c.item) & (item.c.part == prefix.c.part)), prefix, item


def count_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, min_count: int) -> Query:
    candidate = candidates.alias("candidate")
    rows, prefix, item = _joined(candidate, prefixes, items)
    support = sa.func.sum(count_both(prefix.c.bits, item.c.bits))
    counted = sa.select(candidate.c.id, sa.cast(support, sa.BigInteger).label("support_count")).select_from(rows)
    return counted.group_by(candidate.c.id).having(support >= min_count)


def intersect_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, into: sa.Table) -> sa.Insert:
    candidate = candidates.alias("candidate")
    rows, prefix, item = _joined(candidate, prefixes, items)
    shared = sa.select(candidate.c.id, prefix.c.part, both(prefix.c.bits, item.c.bits)).select_from(rows)
    return into.insert().from_select(["id", "part", "bits"], shared)


class BitmapJoins(PrefixCounter):
    """The joins of bitmaps, however those are built."""

    def __init__(self, database: ScratchDatabase, frequencies: Ints) -> None:
        super().__init__(database, frequencies, database.bitmap_table("items"), database.bitmap_table("prefixes"))

    def _plan(self) -> None:
        self._database.plan_for(lookups=True)

    def _intersect(self, prefixes: sa.Table) -> sa.Insert:
        return intersect_candidates(self._candidates, prefixes, self._items, self._prefixes)

    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        return count_candidates(self._candidates, prefixes, rests, min_count)

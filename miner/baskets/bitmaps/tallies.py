"""Level 1: NumPy tallies each block's items, and SQL sums the tallies."""

from functools import cached_property

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.compute.arrays import Ints
from miner.itemsets.block import Blocks


def sum_tallies(tallies: sa.Table, min_count: int) -> Query:
    support = sa.func.sum(tallies.c.basket_count)
    summed = sa.select(tallies.c.item, sa.cast(support, sa.BigInteger).label("support_count"))
    return summed.group_by(tallies.c.item).having(support >= min_count)


class Tallies:
    def __init__(self, database: StoreDatabase, blocks: Blocks, item_count: int) -> None:
        self._database, self._blocks = database, blocks
        self.frequencies = np.zeros(item_count, np.int64)  # For planning. They are never reported.
        for block in blocks():
            self.frequencies += np.bincount(block.items, minlength=item_count)

    def count(self, items: Ints, min_count: int) -> Ints:
        """The count of each item, or 0 where it is under `min_count`."""
        if not len(items):
            return np.zeros(0, np.int64)
        self._database.plan_freely()
        found, sums = self._database.integers("count level 1", sum_tallies(self._table, min_count), show=True)
        counts = np.zeros(len(self.frequencies) + 1, np.int64)
        counts[found] = sums
        return counts.take(items, mode="clip")

    @cached_property
    def _table(self) -> sa.Table:
        """A row for each item of each block."""
        table = self._database.keyed_table("tallies", {"item": sa.Integer, "basket_count": sa.Integer}, ())
        for block in self._blocks():
            tallies = np.bincount(block.items)
            self._database.load(table, {"item": np.flatnonzero(tallies), "basket_count": tallies[tallies > 0]})
        return table

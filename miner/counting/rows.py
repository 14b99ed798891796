"""Counting baskets that are rows of a table: a self-join for sparse pairs, and bitmaps that SQL builds for the rest."""

from collections.abc import Callable

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import CountsByItself, Executor
from miner.backends.expressions import LookUp, Query, constant
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints, distinct, slices
from miner.compute.tuning import tuning
from miner.counting import bitmap, join
from miner.counting.prefixes import PrefixCounter
from miner.itemsets.counter import Level, SupportCounter, TooManyPairs
from miner.options.settings import Strategy


def count_items(executor: Executor, rows: sa.FromClause, min_count: int) -> Level:
    items, counts = executor.integers("count level 1", join.count_items(rows, min_count), show=True)
    return Level(items[:, None].astype(np.int32), counts)[np.argsort(items)]


def open_row_counter(
    executor: Executor, baskets: sa.FromClause, basket_count: int, strategy: Strategy
) -> SupportCounter:
    """`baskets` has `basket`, a number, and its `items`."""
    spread = executor.spread(sa.select(baskets.c.basket), baskets.c["items"], "id")
    if isinstance(executor, CountsByItself):
        items = count_items(executor, spread.subquery("basket_items"), 1) if basket_count else Level.empty(1)
        return executor.counter(baskets, basket_count, items)
    assert isinstance(executor, ScratchDatabase)
    rows = executor.for_counting("list each basket's items", "basket_items", spread)
    if strategy == "join":
        return RowJoinCounter(executor, rows)
    if executor.hashes_joins:  # Its self-join is quick enough for a few large baskets too.
        return RowBitmapCounter(executor, rows, basket_count)
    return RowBitmapCounter(executor, rows, basket_count, lambda: unevenness(executor, baskets))


def unevenness(executor: Executor, baskets: sa.FromClause) -> float:
    """How many times as many pairs these baskets hold as they would if all had one size."""
    size = sa.cast(functions.size_of(baskets.c["items"]), sa.BigInteger)
    moments = sa.select(sa.func.count(), sa.func.sum(size), sa.func.sum(size * size))
    count, total, squares = (float(one or 0) for one in executor.fetch("size up the baskets", moments)[0])
    return count * squares / max(1.0, total**2)


def build_bitmaps(rows: sa.FromClause, chosen: sa.FromClause, width: int) -> Query:
    part = rows.c.basket // constant(width)
    bits = functions.bitmap_of(rows.c.basket % constant(width), constant(width))
    built = sa.select(chosen.c.id, part.label("part"), bits.label("bits"))
    return built.select_from(LookUp(rows, chosen, chosen.c.id == rows.c.id)).group_by(chosen.c.id, part)


class RowCounter(PrefixCounter):
    """It learns the items' frequencies from level 1, only as far down as it is asked to look."""

    _rows: sa.FromClause  # `basket`, and the item's `id`.
    _counted, _counted_from = Level.empty(1), 2**62

    def items(self, min_count: int) -> Level:
        if min_count < self._counted_from:
            self._counted, self._counted_from = count_items(self._database, self._rows, min_count), min_count
            self._frequencies = np.zeros(int(self._counted.itemsets.max(initial=0)) + 1, np.int64)
            self._frequencies[self._counted.itemsets[:, 0]] = self._counted.counts
        return self._counted.at_least(min_count)

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        frequencies = self._learn(candidates, min_count)
        if candidates.shape[1] > 1:
            return super().extend(candidates, min_count)
        return np.where(frequencies[:, 0] >= min_count, frequencies[:, 0], 0)

    def count(self, itemsets: Ints) -> Ints:
        self._learn(itemsets, 1)
        return super().count(itemsets)

    def _learn(self, items: Ints, min_count: int) -> Ints:
        """The frequency of each, or 0 if that is under `min_count`."""
        if not self._frequency(items).all():
            self.items(min_count)
        return self._frequency(items)


class RowJoinCounter(RowCounter, join.JoinCounter):
    def __init__(self, database: ScratchDatabase, rows: sa.FromClause) -> None:
        self._rows, by_item = rows, sa.select(rows.c.id, rows.c.basket).order_by(rows.c.id, rows.c.basket)
        super().__init__(
            database, np.zeros(0, np.int64), lambda table: database.fill("list each item's baskets", table, by_item)
        )

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        self._learn(items, min_count)
        return super().pairs(items, anchors, min_count, limit)


class RowBitmapCounter(RowCounter, bitmap.BitmapJoins):
    """An item's bitmap has a bit for every basket. A part in which it has none is left out."""

    def __init__(
        self,
        database: ScratchDatabase,
        rows: sa.FromClause,
        basket_count: int,
        unevenness: Callable[[], float] = lambda: 1,
    ) -> None:
        super().__init__(database, np.zeros(0, np.int64))
        self._rows, self._basket_count, self._unevenness = rows, basket_count, unevenness
        self._width = min(tuning.bitmap_width or database.bitmap_width, max(64, -(-basket_count // 64) * 64))
        self._mapped: Ints = np.zeros(0, np.int32)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        usable = self._learn(items, min_count) >= min_count
        items, anchors = items[usable], int(usable[:anchors].sum())
        # A self-join makes a row for each pair that occurs, and bitmaps cost a few such rows for each possible pair.
        frequencies = self._frequency(items)
        occurring = float(frequencies[:anchors].sum()) * frequencies.sum() / max(1, self._basket_count)
        cost = anchors * len(items) * (tuning.rows_per_bitmap + self._basket_count / 4000)
        if occurring < cost and occurring * self._unevenness() < cost:
            return join.frequent_pairs(self._database, self._rows, items, frequencies, anchors, min_count, limit)
        parts = [Level.empty(2)]
        for some in slices(anchors, max(1, tuning.candidates_at_once // max(1, len(items)))):
            first, second = np.triu_indices(some.stop - some.start, 1, len(items) - some.start)
            parts.append(self._level(items[np.column_stack([first, second]) + some.start], min_count))
            if sum(map(len, parts)) > limit:
                raise TooManyPairs
        return Level.concat(parts)

    def _provide(self, itemsets: Ints) -> None:
        if len(missing := np.setdiff1d(distinct(itemsets.ravel()), self._mapped)):
            # Each building reads every basket, so it takes along the items that are no rarer, and likely to be next.
            likely = self._counted.at_least(int(self._frequency(missing).min())).itemsets[:, 0]
            if len(likely) * self._basket_count // 8 <= tuning.spare_bitmap_bytes:
                missing = np.setdiff1d(likely, self._mapped)
            chosen = self._database.send("chosen_items", {"id": missing.astype(np.int32)}, ["id"])
            self._database.fill(
                "build the items' bitmaps", self._items, build_bitmaps(self._rows, chosen.alias("chosen"), self._width)
            )
            self._mapped = np.union1d(self._mapped, missing)

    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        return items

    def _bytes(self, anchors: Ints) -> Ints:
        return np.asarray(np.minimum(self._frequency(anchors) * self._width, self._basket_count) // 8 + 64)

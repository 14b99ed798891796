"""Support counts from Spark. Candidates go out and counts come back."""

import numpy as np
import sqlalchemy as sa

from miner.backends.spark import statements
from miner.backends.spark.cluster import Cluster
from miner.backends.spark.dialect import SparkTable
from miner.compute.arrays import Ints, distinct, locate, slices
from miner.itemsets.counter import Level, TooManyPairs

_CANDIDATES_AT_ONCE = 500_000
_FEW_ITEMS = 256  # So few all get bitmaps at once, which spares building them again.


class SparkCounter:
    def __init__(self, cluster: Cluster, baskets: sa.FromClause, basket_count: int, items: Level) -> None:
        """`items` is level 1, in order."""
        self._cluster, self._baskets, self._basket_count, self._items = cluster, baskets, basket_count, items
        self._bitmaps: SparkTable | None = None
        self._mapped: Ints = np.zeros(0, np.int32)

    def items(self, min_count: int) -> Level:
        return self._items.at_least(min_count)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        usable = self._frequency(items) >= min_count
        items, anchors = items[usable], int(usable[:anchors].sum())
        if len(items) < 2 or not anchors:
            return Level.empty(2)
        # Bitmaps cost a row for each possible pair and block, and the self-join one for each pair that occurs.
        share = self._frequency(items).mean() / self._basket_count
        if share**2 * statements.BLOCK >= 1 and anchors * len(items) <= 2 * _CANDIDATES_AT_ONCE:
            candidates = items[np.column_stack(np.triu_indices(anchors, 1, len(items)))]
            level = Level(candidates, self.extend(candidates, min_count)).at_least(min_count)
        else:
            statement = statements.count_pairs(self._baskets, self._chosen(items), anchors, min_count)
            first, second, counts = self._cluster.integers("count level 2", statement.limit(min(limit, 2**31 - 2) + 1))
            level = Level(np.column_stack([items[first], items[second]]), counts)
        if len(level) > limit:
            raise TooManyPairs
        return level

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        size, ceilings = candidates.shape[1], self._frequency(candidates).min(axis=1)
        if size == 1:
            return np.where(ceilings >= min_count, ceilings, 0)
        counts, hopeful = np.zeros(len(candidates), np.int64), np.flatnonzero(ceilings >= max(1, min_count))
        for some in slices(len(hopeful), _CANDIDATES_AT_ONCE):
            rows = hopeful[some]
            bitmaps = self._bitmaps_of(distinct(candidates[rows].ravel()))
            starts = (np.searchsorted(self._mapped, candidates[rows]) * statements.WORDS).astype(np.int32)
            columns = {f"item_{n + 1}": starts[:, n].copy() for n in range(size)}
            sent = self._cluster.send("candidates", {"id": np.arange(len(rows), dtype=np.int32), **columns})
            statement = statements.count_candidates(bitmaps, sent, min_count)
            found, supports = self._cluster.integers(f"count level {size}", statement)
            counts[rows[found]] = supports
        return counts

    def count(self, itemsets: Ints) -> Ints:
        return self.extend(itemsets, 1)

    def _frequency(self, items: Ints) -> Ints:
        return np.append(self._items.counts, 0)[locate(self._items.itemsets[:, 0], items)]

    def _chosen(self, items: Ints) -> SparkTable:
        return self._cluster.send(
            "items", {"id": items.astype(np.int32), "place": np.arange(len(items), dtype=np.int32)}
        )

    def _bitmaps_of(self, items: Ints) -> SparkTable:
        if self._bitmaps is None or (locate(self._mapped, items) < 0).any():
            wanted = self._items.itemsets[:, 0] if len(self._items) <= _FEW_ITEMS else items
            self._mapped = distinct(np.concatenate([self._mapped, wanted]))
            statement = statements.build_bitmaps(self._baskets, self._chosen(self._mapped))
            self._bitmaps = self._cluster.keep("build the bitmaps", "bitmaps", statement)
        return self._bitmaps

"""Bitmaps that NumPy builds from blocks, for SQL to join.

An itemset's first item, its anchor, is its rarest, and only the anchor's baskets can hold the itemset. So the
bitmap of (anchor, item) has a bit for each of those baskets alone, set where the item is there too. On sparse
data that is a few hundredths of a bit for every basket.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np

from miner.backends.base import Bitmap, StoreDatabase
from miner.baskets.bitmaps.pair_filter import tallied_pairs
from miner.baskets.bitmaps.projection import Projection, end_to_end
from miner.baskets.bitmaps.tallies import Tallies
from miner.compute.arrays import Ints, batches, distinct
from miner.compute.threads import ahead, on_two_cores
from miner.compute.tuning import tuning
from miner.counting.bitmap import BitmapJoins
from miner.counting.prefixes import Numbering, paired
from miner.itemsets.block import Blocks
from miner.itemsets.counter import Level, TooManyPairs

_PARTS_PER_STRETCH = 2**16


class BitmapCounter(BitmapJoins):
    _database: StoreDatabase

    def __init__(self, database: StoreDatabase, blocks: Blocks, tallies: Tallies, sizes: Ints) -> None:
        super().__init__(database, frequencies := tallies.frequencies)
        self._blocks, self._tallies, self._sizes = blocks, tallies, sizes
        self._loaded = Numbering()
        self._stretch_share = min(
            1.0, tuning.blocks_per_stretch * tuning.block_entries / max(1, int(frequencies.sum()))
        )

    def items(self, min_count: int) -> Level:
        return self._level(np.flatnonzero(self._frequencies >= min_count)[:, None], min_count)

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        if candidates.shape[1] == 1:
            return self._tallies.count(candidates[:, 0], min_count)
        return super().extend(candidates, min_count)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        usable = self._frequency(items) >= min_count
        items, anchors = items[usable], int(usable[:anchors].sum())
        if len(items) < tuning.pair_filter_from:
            hopeful = [items[np.column_stack(np.triu_indices(anchors, 1, len(items)))]]
        else:
            hopeful = [Level.empty(2).itemsets]
            for some in self.tallied_pairs(items, anchors, min_count):
                hopeful.append(some.itemsets)
                if sum(map(len, hopeful)) > limit:
                    raise TooManyPairs
        if len(level := self._level(np.concatenate(hopeful), min_count)) > limit:
            raise TooManyPairs
        return level

    def tallied_pairs(self, items: Ints, anchors: int, min_count: int) -> Iterator[Level]:
        positions = np.full(len(self._frequencies) + 1, -1, np.int32)
        positions[items] = np.arange(len(items))
        for pairs, tallies in tallied_pairs(self._blocks, self._sizes, positions, anchors, min_count):
            yield Level(items[pairs], tallies)

    def _provide(self, itemsets: Ints) -> None:
        wanted = [distinct(paired(itemsets[:, 0], column)) for column in itemsets.T]
        codes = self._loaded.missing(np.concatenate(wanted))
        ids, anchors, items = self._loaded.add(codes), codes >> 32, codes & 0xFFFFFFFF
        for some in batches(
            (self._bytes(anchors) * self._stretch_share).astype(np.int64) + 200, tuning.waiting_bitmap_bytes
        ):
            self._database.load_bitmaps(self._items, self._bitmaps(ids[some], anchors[some], items[some]))

    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        return self._loaded.find(paired(anchors, items))

    def _bytes(self, anchors: Ints) -> Ints:
        return self._frequencies[anchors] // 8 + 64

    def _bitmaps(self, ids: Ints, anchors: Ints, items: Ints) -> Iterator[Bitmap]:
        """A row costs more than a thousand bytes in it do, so the pieces from several blocks share one."""
        projection, most = Projection(anchors, items, self._frequencies), self._database.bitmap_bytes
        blocks, ids = self._blocks(), ids[projection.order]
        # Two blocks at once take more memory, which pays only where each takes long.
        is_many = len(ids) >= tuning.many_bitmaps
        pieces = on_two_cores(projection.of, blocks) if is_many else ahead(map(projection.of, blocks))
        for stretch, first in enumerate(pieces):
            some = [first, *islice(pieces, tuning.blocks_per_stretch - 1)]
            for rows, (lengths, bits) in end_to_end(some):
                bounds, octets = np.append(0, np.cumsum(lengths)).tolist(), bits.tobytes()
                for bitmap, (start, stop) in zip(ids[rows].tolist(), pairwise(bounds), strict=True):
                    for part, at in enumerate(range(start, stop, most), stretch * _PARTS_PER_STRETCH):
                        yield bitmap, part, octets[at : min(at + most, stop)]

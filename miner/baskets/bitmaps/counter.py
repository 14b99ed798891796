"""Bitmaps that NumPy builds from blocks, for SQL to join.

An itemset's first item, its anchor, is its rarest, and only the anchor's baskets can hold the itemset. So the
bitmap of (anchor, item) has a bit for each of those baskets alone, set where the item is there too. On sparse
data that is a few hundredths of a bit for every basket.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from miner.backends.base import Bitmap, StoreDatabase
from miner.baskets.bitmaps.pair_filter import tallied_pairs
from miner.baskets.bitmaps.tallies import Tallies
from miner.compute.arrays import Ints, batches, distinct, heads, in_order, starts_of
from miner.compute.threads import ahead
from miner.compute.tuning import tuning
from miner.counting.bitmap import BitmapJoins
from miner.counting.prefixes import Numbering, paired
from miner.itemsets.block import Block, Blocks
from miner.itemsets.counter import Level, TooManyPairs

_PARTS_PER_STRETCH = 2**16


class _Postings(NamedTuple):
    """A block turned around: the baskets of each item, end to end."""

    basket_count: int
    tallies: Ints
    baskets: Ints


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
        blocks = ahead(map(self._postings, self._blocks()))
        most = self._database.bitmap_bytes
        for stretch, first in enumerate(blocks):
            pieces: dict[int, bytearray] = defaultdict(bytearray)
            for block in chain([first], islice(blocks, tuning.blocks_per_stretch - 1)):
                for bitmap, bits in self._pieces(block, ids, anchors, items):
                    pieces[bitmap] += bits
            for bitmap in sorted(pieces):
                whole = pieces.pop(bitmap)
                whole += bytes(-len(whole) % 8)
                for start in range(0, len(whole), most):
                    yield bitmap, stretch * _PARTS_PER_STRETCH + start // most, bytes(whole[start : start + most])

    def _postings(self, block: Block) -> _Postings:
        tallies = np.bincount(block.items, minlength=len(self._frequencies))
        entries, bits = in_order(block.items, block.owners)
        entries &= (1 << bits) - 1
        return _Postings(len(block.sizes), tallies, entries.astype(np.int32, copy=False))

    def _pieces(self, block: _Postings, ids: Ints, anchors: Ints, items: Ints) -> Iterator[tuple[int, bytes]]:
        own = anchors == items
        yield from _ones(ids[own], block.tallies[anchors[own]])
        if not own.all():
            yield from self._project(block, ids[~own], anchors[~own], items[~own])

    def _project(self, block: _Postings, ids: Ints, anchors: Ints, items: Ints) -> Iterator[tuple[int, bytes]]:
        """Eight items share a plane, a byte for each basket, so one gather serves up to eight bitmaps."""
        basket_count, tallies, postings = block
        starts = starts_of(tallies).tolist()
        ends = (starts + tallies).tolist()
        partners = distinct(items)
        partners = partners[np.argsort(-self._frequencies[partners], kind="stable")]
        slot_of = np.zeros(len(tallies), np.int64)
        slot_of[partners] = np.arange(len(partners))
        for first in range(0, len(partners), tuning.partners_at_once):
            some = partners[first : first + tuning.partners_at_once].tolist()
            planes = np.zeros((-(-len(some) // 8), basket_count), np.uint8)
            for slot, partner in enumerate(some):
                planes[slot >> 3][postings[starts[partner] : ends[partner]]] |= np.uint8(1 << (slot & 7))
            slots = slot_of[items] - first
            rows = np.flatnonzero((slots >= 0) & (slots < len(some)) & (tallies[anchors] > 0))
            rows = rows[np.argsort(paired(anchors[rows], slots[rows]))]
            runs = np.flatnonzero(heads(paired(anchors[rows], slots[rows] >> 3)))
            masks, numbers = (1 << (slots[rows, None] & 7)).astype(np.uint8), ids[rows].tolist()
            bounds = [*runs.tolist(), len(rows)]
            for run, (anchor, plane) in enumerate(
                zip(anchors[rows[runs]].tolist(), (slots[rows[runs]] >> 3).tolist(), strict=True)
            ):
                wanted = slice(bounds[run], bounds[run + 1])
                gathered = planes[plane].take(postings[starts[anchor] : ends[anchor]])
                yield from zip(numbers[wanted], map(bytes, np.packbits(gathered & masks[wanted], axis=1)), strict=True)


def _ones(ids: Ints, lengths: Ints) -> Iterator[tuple[int, bytes]]:
    """An anchor is in every one of its own baskets."""
    for bitmap, length in zip(ids.tolist(), lengths.tolist(), strict=True):
        yield bitmap, (((1 << length) - 1) << (-length % 8)).to_bytes(-(-length // 8))

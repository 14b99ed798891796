"""Ruling pairs out before SQL sees them. On sparse data, all but one in a thousand go."""

from collections.abc import Iterator

import numpy as np

from miner.compute.arrays import Ints, batches, heads, slices, spans
from miner.compute.threads import ahead
from miner.counting.blocks import Blocks
from miner.itemsets.counter import TooManyPairs

_CELLS = 10_000_000  # Of the table of tallies, four bytes each.
_SORTED = 2_000_000  # Pairs that one pass may collect, where sorting them beats a table.
_STEP = 250_000


def hopeful_pairs(blocks: Blocks, positions: Ints, anchors: int, min_count: int, limit: int) -> Ints:
    """Pairs i < j of positions, with i < anchors, that may be frequent. An item that has no position has -1."""
    found: list[Ints] = [np.zeros((0, 2), np.int64)]
    total = 0
    for pairs, _ in tallied_pairs(blocks, positions, anchors, min_count):
        if (total := total + len(pairs)) > limit:
            raise TooManyPairs
        found.append(pairs)
    return np.concatenate(found)


def tallied_pairs(blocks: Blocks, positions: Ints, anchors: int, min_count: int) -> Iterator[tuple[Ints, Ints]]:
    """Those pairs in batches, with their tallies."""
    width = int(positions.max()) + 1
    for first, last in _passes(blocks, positions, anchors, width):
        pairs = ahead(_pairs(blocks, positions, first, last, width))
        if (last - first) * width <= _CELLS:
            tallies: Ints = np.zeros((last - first) * width, np.uint32)
            for codes in pairs:
                np.add.at(tallies, codes, np.uint32(1))
            codes = np.flatnonzero(tallies >= min_count)
            tallies = tallies[codes]
        else:
            codes = np.sort(np.concatenate([np.zeros(0, np.int64), *pairs]))
            starts = np.flatnonzero(heads(codes))
            tallies = np.diff(starts, append=len(codes))
            codes, tallies = codes[starts[tallies >= min_count]], tallies[tallies >= min_count]
        for some in slices(len(codes), 2 * _STEP):
            yield np.column_stack([codes[some] // width + first, codes[some] % width]), tallies[some].astype(np.int64)


def _passes(blocks: Blocks, positions: Ints, anchors: int, width: int) -> Iterator[tuple[int, int]]:
    """Ranges of first items, each as wide as either a table of tallies or a sort can take."""
    if anchors * width <= _CELLS:
        yield 0, anchors
        return
    emitted = np.zeros(width)
    for items, later in _ordered(blocks, positions, 0):
        emitted += np.bincount(items, later, width)
    totals, first = np.cumsum(emitted), 0
    while first < anchors:
        by_sort = int(np.searchsorted(totals, totals[first] - emitted[first] + _SORTED, side="right"))
        last = min(anchors, max(first + 1, first + _CELLS // width, by_sort))
        yield first, last
        first = last


def _ordered(blocks: Blocks, positions: Ints, first: int) -> Iterator[tuple[Ints, Ints]]:
    """Each basket's positions in rising order, and for each how many follow it in its basket."""
    for block in blocks():
        ends = np.cumsum(block.sizes)
        for part in batches(block.sizes, _STEP):
            sizes = block.sizes[part]
            items = positions.take(block.items[ends[part.start] - sizes[0] : ends[part.stop - 1]], mode="clip")
            owners = np.repeat(np.arange(len(sizes)), sizes)
            entries = np.sort((owners << 32 | items)[items >= first])
            owners = entries >> 32
            yield entries & 0xFFFFFFFF, np.cumsum(np.bincount(owners))[owners] - np.arange(1, len(owners) + 1)


def _pairs(blocks: Blocks, positions: Ints, first: int, last: int, width: int) -> Iterator[Ints]:
    """Every occurrence of a pair (i, j) with first <= i < last, as (i - first) * width + j."""
    for items, later in _ordered(blocks, positions, first):
        leaders = np.flatnonzero((items < last) & (later > 0))
        for batch in batches(later[leaders], _STEP):
            rows = leaders[batch]
            codes = np.repeat((items[rows] - first) * width, later[rows])
            codes += items.take(spans(rows + 1, later[rows]))
            yield codes

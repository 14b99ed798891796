"""Ruling pairs out before SQL sees them. On sparse data, all but one in a thousand go."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from miner.compute.arrays import Ints, batches, heads, slices, spans
from miner.compute.spill import Spill
from miner.compute.threads import ahead
from miner.compute.tuning import tuning
from miner.itemsets.block import Block, Blocks

_MOST_LARGE = 512


class _LargeBaskets:
    """A few large baskets are never paired up: each item has a bit for each, and a pair adds the bits that it shares.

    They are fewer than `min_count`, so a frequent pair is in some other basket too.
    """

    def __init__(self, blocks: Blocks, sizes: Ints, positions: Ints, min_count: int) -> None:
        from_here_up = np.cumsum(sizes[::-1])[::-1]
        self._above = max(tuning.large_basket, int((from_here_up > min(_MOST_LARGE, min_count - 1)).sum()) - 1)
        self._blocks, self.count = blocks, int(sizes[self._above + 1 :].sum())
        self._bits = np.zeros((-(-self.count // 64), int(positions.max()) + 1), np.uint64)
        for number, items in enumerate(self._baskets() if self.count else ()):
            held = positions.take(items, mode="clip")
            self._bits[number // 64, held[held >= 0]] |= np.uint64(1 << number % 64)

    def others(self) -> Iterator[Block]:
        for block in self._blocks():
            small = block.sizes <= self._above
            yield block if small.all() else Block(block.sizes[small], block.items[np.repeat(small, block.sizes)])

    def holding(self, pairs: Ints) -> Ints:
        counts = np.zeros(len(pairs), np.int64)
        for word in self._bits:
            counts += np.bitwise_count(word[pairs[:, 0]] & word[pairs[:, 1]])
        return counts

    def _baskets(self) -> Iterator[Ints]:
        for sizes, items in self._blocks():
            ends = np.cumsum(sizes)
            yield from (items[ends[row] - sizes[row] : ends[row]] for row in np.flatnonzero(sizes > self._above))


def tallied_pairs(
    blocks: Blocks, sizes: Ints, positions: Ints, anchors: int, min_count: int
) -> Iterator[tuple[Ints, Ints]]:
    """Batches of the pairs i < j of positions, with i < anchors, that reach `min_count`, and their tallies.

    An item that has no position has -1. `sizes` counts the baskets of each size.
    """
    large = _LargeBaskets(blocks, sizes, positions, min_count)
    for pairs, tallies in _tallied(large.others, positions, anchors, min_count - large.count):
        totals = tallies + large.holding(pairs)
        yield pairs[totals >= min_count], totals[totals >= min_count]


def _tallied(blocks: Blocks, positions: Ints, anchors: int, min_count: int) -> Iterator[tuple[Ints, Ints]]:
    total = int(positions.max()) + 1
    for first, last, ordered in _passes(blocks, positions, anchors, total):
        width = total - first
        pairs = (codes for baskets in ordered for codes in _pairs(baskets, first, last, total))
        if (last - first) * width <= tuning.pair_cells:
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
        for some in slices(len(codes), 2 * tuning.pairs_per_step):
            yield np.column_stack(np.divmod(codes[some], width)) + first, tallies[some].astype(np.int64)


def _passes(blocks: Blocks, positions: Ints, anchors: int, total: int) -> Iterator[tuple[int, int, Iterator[Ints]]]:
    """Ranges of first items, each as wide as either a table of tallies or a sort can take, and the baskets."""
    ordered = chain.from_iterable(ahead(list(_by_size(block, positions)) for block in blocks()))
    if anchors * total <= tuning.pair_cells:
        yield 0, anchors, ordered
        return
    kind, spill, places, leading = np.min_scalar_type(total), Spill(), [], np.zeros(total)
    for baskets in ordered:
        count, size = baskets.shape
        leading += np.bincount(baskets.ravel(), np.tile(np.arange(size)[::-1], count), total)
        places.append((spill.append(octets := baskets.astype(kind).tobytes()), len(octets), size))
    before, first = np.append(0, np.cumsum(leading)), 0
    while first < anchors:
        by_sort = int(np.searchsorted(before, before[first] + tuning.sorted_pairs, side="right")) - 1
        last = min(anchors, max(first + 1, first + tuning.pair_cells // (total - first), by_sort))
        yield first, last, (np.frombuffer(spill.read(*place), kind).reshape(-1, size) for *place, size in places)
        first = last


def _by_size(block: Block, positions: Ints) -> Iterator[Ints]:
    """Baskets of one size at a time: a row for each, with its positions in rising order."""
    items = positions.take(block.items, mode="clip")
    is_used = items >= 0
    ends = np.cumsum(block.sizes)
    ends -= np.searchsorted(np.flatnonzero(~is_used), ends)
    items, sizes = items[is_used], np.diff(ends, prepend=0)
    order = np.argsort(sizes.astype(np.min_scalar_type(sizes.max(initial=0))), kind="stable")
    for rows in np.split(order, np.flatnonzero(heads(sizes[order]))[1:]):
        if len(rows) and (size := int(sizes[rows[0]])) > 1:
            for some in slices(len(rows), max(1, tuning.pairs_per_step // size)):
                yield np.sort(sliding_window_view(items, size)[ends[rows[some]] - size], axis=1)


def _pairs(baskets: Ints, first: int, last: int, total: int) -> Iterator[Ints]:
    """Every occurrence of a pair (i, j) with first <= i < last, as (i - first) * (total - first) + j - first."""
    count, size = baskets.shape
    if (first, last) == (0, total) and count >= size:  # Many baskets, and all their pairs: a place at a time.
        columns = baskets.T.copy()
        yield from ((columns[n] * np.int64(total) + columns[n + 1 :]).ravel() for n in range(size - 1))
        return
    entries = baskets.ravel()
    leaders = np.flatnonzero((entries >= first) & (entries < last))
    lengths, rows = size - 1 - leaders % size, (entries[leaders].astype(np.int64) - first) * (total - first) - first
    for some in batches(lengths, tuning.pairs_per_step):
        yield np.repeat(rows[some], lengths[some]) + entries.take(spans(leaders[some] + 1, lengths[some]))

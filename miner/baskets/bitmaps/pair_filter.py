"""Ruling pairs out before SQL sees them. On sparse data, all but one in a thousand go."""

from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from miner.compute.arrays import Floats, Ints, batches, heads, in_order, slices, spans
from miner.compute.spill import Spill
from miner.compute.threads import ahead, on_two_cores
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


class _Entries:
    """The baskets' positions, rising within each basket, and how many follow each one there. They wait on disk."""

    def __init__(self, blocks: Blocks, positions: Ints) -> None:
        self.width = int(positions.max()) + 1
        self._kind, self._spill = np.min_scalar_type(self.width), Spill()
        pieces = on_two_cores(partial(self._sorted, positions), (piece for block in blocks() for piece in _cut(block)))
        self._places = [(self._spill.append(piece), len(piece)) for piece in pieces]

    def _sorted(self, positions: Ints, block: Block) -> bytes:
        # An item with no position goes to the front of its basket, as 0.
        entries, bits = in_order(block.owners, positions.take(block.items, mode="clip") + 1)
        entries &= (1 << bits) - 1
        following = np.repeat(np.cumsum(block.sizes, dtype=np.int32), block.sizes)
        following -= np.arange(1, len(entries) + 1, dtype=np.int32)
        used = np.flatnonzero(entries != 0)
        return np.array([entries.take(used) - 1, following.take(used)], self._kind).tobytes()

    def _pieces(self) -> Iterator[Ints]:
        return (np.frombuffer(self._spill.read(*place), self._kind).reshape(2, -1) for place in self._places)

    @cached_property
    def pairs_before(self) -> Floats:
        """For each position, the occurrences of pairs that begin with an earlier one."""
        leading = sum(
            (np.bincount(entries, following, self.width) for entries, following in self._pieces()), np.zeros(self.width)
        )
        return np.append(0, np.cumsum(leading))

    def pairs(self, first: int, last: int) -> Iterator[Ints]:
        """Every occurrence of a pair (i, j) with first <= i < last, as (i - first) * (width - first) + j - first."""
        for entries, following in self._pieces():
            leaders = np.flatnonzero((entries >= first) & (entries < last) & (following > 0))
            lengths = following[leaders].astype(np.int64)
            rows = (entries[leaders].astype(np.int64) - first) * (self.width - first) - first
            for some in batches(lengths, tuning.pairs_per_step):
                codes = np.repeat(rows[some], lengths[some])
                codes += entries.take(spans(leaders[some] + 1, lengths[some]))
                yield codes


def _cut(block: Block) -> Iterator[Block]:
    """Into pieces that fit in the processor's cache."""
    bounds = np.append(0, np.cumsum(block.sizes))
    for rows in batches(block.sizes, tuning.pairs_per_step):
        yield Block(block.sizes[rows], block.items[bounds[rows.start] : bounds[rows.stop]])


def _tallied(blocks: Blocks, positions: Ints, anchors: int, min_count: int) -> Iterator[tuple[Ints, Ints]]:
    entries, first = _Entries(blocks, positions), 0
    while first < anchors:
        # A pass takes as many first items as either a table of tallies or a sort has room for.
        width = entries.width - first
        if (last := min(anchors, first + max(1, tuning.pair_cells // width))) < anchors:
            before = entries.pairs_before
            by_sort = int(np.searchsorted(before, before[first] + tuning.sorted_pairs, side="right")) - 1
            last = min(anchors, max(last, by_sort))
        pairs = ahead(entries.pairs(first, last))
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
        first = last

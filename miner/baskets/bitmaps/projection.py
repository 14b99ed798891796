"""Setting the bits of many (anchor, item) bitmaps, a block of baskets at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints, batches, distinct, heads, in_order, spans, starts_of
from miner.compute.tuning import tuning
from miner.itemsets.block import Block

_LOW_BITS = np.uint64(0x0101010101010101)
_GATHERS_BITS = np.uint64(0x8040201008040201)  # Multiplied by it, the low bits of eight bytes meet in the top byte.


class Pieces(NamedTuple):
    """Some bytes of each bitmap, end to end."""

    lengths: Ints
    bits: NDArray[np.uint8]


class Projection:
    """Eight items share a plane, a byte for each basket, so one gather serves up to eight bitmaps of an anchor."""

    def __init__(self, anchors: Ints, items: Ints, frequencies: Ints) -> None:
        partners = distinct(items[items != anchors])
        self._partners = partners[np.argsort(-frequencies[partners], kind="stable")]
        slot_of = np.zeros(len(frequencies), np.int64)
        slot_of[self._partners] = np.arange(len(partners))
        slots = np.where(items == anchors, -1, slot_of[items])
        groups = slots // tuning.partners_at_once
        self.order = np.lexsort((slots, anchors, groups))  # Of the bitmaps, as their pieces come.
        self._anchors, self._slots = anchors[self.order], slots[self.order] % tuning.partners_at_once
        self._bounds = np.searchsorted(groups[self.order], np.arange(groups.max(initial=0) + 2)).tolist()
        self._item_count = len(frequencies)

    def of(self, block: Block) -> Pieces:
        tallies = np.bincount(block.items, minlength=self._item_count)
        postings, shift = in_order(block.items, block.owners)  # The baskets of each item, end to end.
        postings &= (1 << shift) - 1
        starts, sizes = starts_of(tallies), tallies[self._anchors]
        lengths = -(-sizes // 8)
        bounds = np.append(0, np.cumsum(lengths))
        bits = np.full(bounds[-1], 255, np.uint8)  # An anchor is in every one of its own baskets.
        for group, (first, last) in enumerate(zip(self._bounds, self._bounds[1:], strict=False)):
            partners = self._partners[group * tuning.partners_at_once :][: tuning.partners_at_once]
            planes = np.zeros((-(-len(partners) // 8), len(block.sizes)), np.uint8)
            for bit in range(8):
                counts = tallies[held := partners[bit::8]]
                places = np.repeat(np.arange(len(held)) * planes.shape[1], counts)
                planes.ravel()[places + postings.take(spans(starts[held], counts))] |= np.uint8(1 << bit)
            for some in batches(sizes[first:last], tuning.pairs_per_step):
                rows = slice(first + some.start, first + some.stop)
                found = _bits(planes, postings, starts[self._anchors[rows]], lengths[rows], self._slots[rows])
                bits[bounds[rows.start] : bounds[rows.stop]] = found
        ragged = np.flatnonzero(sizes % 8)
        bits[bounds[ragged + 1] - 1] &= (0xFF00 >> sizes[ragged] % 8 & 0xFF).astype(np.uint8)
        return Pieces(lengths, bits)


def _bits(planes: NDArray[np.uint8], postings: Ints, starts: Ints, lengths: Ints, slots: Ints) -> NDArray[np.uint8]:
    """Each bitmap reads eight postings for each of its bytes, so its last byte may have bits of other baskets."""
    is_first = heads(starts) | heads(lengths) | heads(slots >> 3)  # Of a run that shares one gather.
    widths = 8 * lengths[is_first]
    if widths.sum() >= tuning.long_bitmap * len(widths):
        each = zip((slots[is_first] >> 3).tolist(), starts[is_first].tolist(), widths.tolist(), strict=True)
        gathered = np.zeros(widths.sum(), np.uint8)
        for at, (plane, start, width) in zip(starts_of(widths).tolist(), each, strict=True):
            baskets = postings[start : start + width]
            gathered[at : at + len(baskets)] = planes[plane].take(baskets)
    else:
        places = np.repeat((slots[is_first] >> 3) * planes.shape[1], widths)
        places += postings.take(spans(starts[is_first], widths), mode="clip")
        gathered = planes.take(places)
    words = gathered.view("<u8").take(spans(starts_of(lengths[is_first])[np.cumsum(is_first) - 1], lengths))
    words >>= np.repeat((slots & 7).astype(np.uint64), lengths)
    words &= _LOW_BITS
    words *= _GATHERS_BITS
    return np.asarray(words >> np.uint64(56), np.uint8)


def end_to_end(pieces: Sequence[Pieces]) -> Iterator[tuple[slice, Pieces]]:
    """For some bitmaps at a time: their pieces from these blocks as one, padded to whole words."""
    totals = -(-np.sum([one.lengths for one in pieces], axis=0) // 8) * 8
    taken = [0] * len(pieces)
    for rows in batches(totals, tuning.pairs_per_step):
        bits, at = np.zeros(totals[rows].sum(), np.uint8), starts_of(totals[rows])
        for number, one in enumerate(pieces):
            places = spans(at, one.lengths[rows])
            bits[places] = one.bits[taken[number] : taken[number] + len(places)]
            taken[number] += len(places)
            at += one.lengths[rows]
        yield rows, Pieces(totals[rows], bits)

"""What the items of itemsets are worth, in chunks. Amounts are no support counts, so NumPy may sum them."""

import logging
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.columns import AMOUNTS
from miner.compute.arrays import Ints, batches, distinct, heads, in_order, slices, spans, starts_of
from miner.compute.tuning import tuning
from miner.text.amounts import MAX_AMOUNT

progress = logging.getLogger("miner.progress")


def item_sums(chunks: Iterable[Chunk], levels: Sequence[Ints], item_count: int) -> list[NDArray[Any]]:
    """For each level of itemsets, an array of its shape. Sums that might pass 64 bits are Python's integers."""
    used = distinct(np.concatenate([level.ravel() for level in levels]))
    slot_of = np.full(item_count, -1, np.int32)
    slot_of[used] = np.arange(len(used))
    itemsets, sums = [slot_of[level] for level in levels], [np.zeros(level.shape, np.int64) for level in levels]
    width, weight, done = max(1, tuning.sum_cells // len(used)), 0.0, 0
    places = np.zeros(len(used) * width, np.int32)
    for chunk in chunks:
        weight += float(np.abs(chunk.values(AMOUNTS)).sum(dtype=np.float64))
        if weight > MAX_AMOUNT / 2:
            sums = [one.astype(object) for one in sums]
        for rows in slices(len(chunk), width):
            some = chunk.between(rows.start, rows.stop)
            slots = slot_of[some.items]
            kept = slots >= 0
            amounts = some.values(AMOUNTS)[kept].astype(sums[0].dtype)
            _add_sums(sums, itemsets, slots[kept], some.owners[kept], amounts, places.reshape(len(used), width))
        progress.info("summing values: %s baskets so far", f"{(done := done + len(chunk)):,}")
    return sums


def _add_sums(
    sums: Sequence[NDArray[Any]], levels: Sequence[Ints], slots: Ints, owners: Ints, amounts: NDArray[Any], places: Ints
) -> None:
    """`places`, empty before and after, gets each entry's number from 1, by item and basket.

    An itemset starts from the baskets of its rarest item, and looks its other items up there.
    """
    places[slots, owners] = np.arange(1, len(slots) + 1)
    tallies, (postings, bits) = np.bincount(slots, minlength=len(places)), in_order(slots, owners)
    starts, postings, cells = starts_of(tallies), postings & (1 << bits) - 1, places.ravel()
    for total, level in zip(sums, levels, strict=True):
        rarest_first = np.take_along_axis(level, np.argsort(tallies[level], axis=1), axis=1).astype(np.int64)
        for part in batches(lengths := tallies[rarest_first[:, 0]], tuning.pairs_per_step):
            rows = np.repeat(np.arange(part.start, part.stop), lengths[part])
            baskets = postings[spans(starts[rarest_first[part, 0]], lengths[part])]
            for items in rarest_first.T[1:]:
                held = np.flatnonzero(cells[items[rows] * places.shape[1] + baskets])
                rows, baskets = rows[held], baskets[held]
            if len(firsts := np.flatnonzero(heads(rows))):
                found = places[level[rows], baskets[:, None]]
                total[rows[firsts]] += np.add.reduceat(amounts[found - 1], firsts)
    places[slots, owners] = 0

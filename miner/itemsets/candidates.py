"""Apriori's candidates: the prefix join, subset pruning, and counts that follow from subsets."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from miner.compute.arrays import Ints, Mask, batches, spans
from miner.compute.tuning import tuning
from miner.itemsets.counter import Level
from miner.itemsets.supports import RowIndex


@dataclass(frozen=True)
class Candidates:
    itemsets: Ints
    ceilings: Ints  # The least count among each candidate's subsets.
    inferred: Mask  # Where that ceiling is the count itself.


def later_siblings(itemsets: Ints) -> Ints:
    """For each row of a sorted level, how many rows after it share all but its last item."""
    new_prefix = np.ones(len(itemsets), dtype=bool)
    new_prefix[1:] = (itemsets[1:, :-1] != itemsets[:-1, :-1]).any(axis=1)
    ends = np.append(np.flatnonzero(new_prefix)[1:], len(itemsets))
    return np.asarray(ends[np.cumsum(new_prefix) - 1] - np.arange(len(itemsets)) - 1)


def candidates_from(level: Level, implied: Mask, anchors: int) -> Iterator[Candidates]:
    """The next level's candidates, in sorted batches. Only itemsets that start below `anchors` are searched.

    `implied` marks itemsets that have the count of one of their subsets. The item that makes no difference
    there makes none in a superset either, so such a superset has the count of its rarest subset.
    """
    index = RowIndex(level.itemsets)
    siblings = later_siblings(level.itemsets)
    for batch in batches(siblings, tuning.candidate_cells // (level.size + 1)):
        rows = np.arange(batch.start, batch.stop)
        left, right = np.repeat(rows, siblings[batch]), spans(rows + 1, siblings[batch])
        itemsets = np.column_stack([level.itemsets[left], level.itemsets[right, -1]])
        ceilings = np.minimum(level.counts[left], level.counts[right])
        inferred = implied[left] | implied[right]
        for position in range(level.size - 1):
            subsets = np.delete(itemsets, position, axis=1)
            found = index.find(subsets)
            frequent = found >= 0
            ceilings = np.where(frequent, np.minimum(ceilings, level.counts[found]), ceilings)
            inferred |= frequent & implied[found]
            keep = frequent | (subsets[:, 0] >= anchors)
            itemsets, ceilings, inferred = itemsets[keep], ceilings[keep], inferred[keep]
        yield Candidates(itemsets, ceilings, inferred)

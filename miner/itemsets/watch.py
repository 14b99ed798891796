"""Keeping counts exact as baskets come and go, without counting every basket again.

A full run watches every itemset of its space above a floor, and so fixes a bound: any other itemset occurred
in at most that many of the baskets of that day. It can be frequent now only if it makes up the difference
in the baskets that came since.
"""

from dataclasses import dataclass, replace

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.itemsets.constraints import Constraints
from miner.itemsets.counter import Level, Population, SupportCounter, TooManyPairs
from miner.itemsets.margins import Margins
from miner.itemsets.supports import Supports


def floor_for(min_count: int) -> int:
    return max(1, min_count * 4 // 5)


@dataclass(frozen=True)
class Watch:
    supports: Supports
    bound: int
    constraints: Constraints  # Of the full run, so its masks end with the items known then.
    arrivals: int = 0  # At least as many as the live baskets that came since.
    margins: Margins | None = None  # For --adjusted, as of the version that stored them.

    def covers(self, constraints: Constraints, min_count: int) -> bool:
        known = len(self.constraints.allowed)
        return (
            min_count > self.bound
            and constraints.max_size <= self.constraints.max_size
            and not (constraints.allowed[:known] & ~self.constraints.allowed).any()
            and not (constraints.required[:known] & ~self.constraints.required).any()
        )

    def after(self, came: Population, left: Population) -> "Watch":
        """Counts add up over baskets. An edited basket is one that left and one that came."""
        levels = list(self.supports)
        for sign, scope in ((1, came), (-1, left)):
            if scope.basket_count:
                levels = [Level(one.itemsets, one.counts + sign * scope.counter.count(one.itemsets)) for one in levels]
        return replace(self, supports=Supports(levels), arrivals=self.arrivals + came.basket_count)


class WatchedCounter:
    """A counter over all baskets that answers from the watch where it can, and adds to it where it cannot."""

    def __init__(self, watch: Watch, recent: Population, everything: Population) -> None:
        self._watch, self._known = watch, watch.supports
        self._recent_scope, self._everything = recent, everything
        self._recent_pairs: Supports | None = None

    @property
    def _recent(self) -> SupportCounter:
        return self._recent_scope.counter

    def items(self, min_count: int) -> Level:
        if needed := self._needed(min_count):
            self.count(self._recent.items(needed).itemsets)
        return self._known.level(1).at_least(min_count)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        if needed := self._needed(min_count):
            try:
                hopeful = self._recent.pairs(items, anchors, needed, limit)
                self._recent_pairs = Supports([hopeful])
            except TooManyPairs:
                hopeful = self._everything.counter.pairs(items, anchors, min_count, limit)
            self.count(hopeful.itemsets)
        pairs = self._known.level(2).at_least(min_count)
        positions = np.full(max(int(items.max()), int(pairs.itemsets.max(initial=0))) + 1, -1)
        positions[items] = np.arange(len(items))
        ordered = np.sort(positions[pairs.itemsets], axis=1)
        wanted = (ordered[:, 0] >= 0) & (ordered[:, 0] < anchors)
        return Level(items[ordered[wanted]], pairs.counts[wanted])

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        wanted = self._known.find(np.sort(candidates, axis=1)) >= 0
        if needed := self._needed(min_count):
            unwatched = np.flatnonzero(~wanted)
            unwatched = unwatched[self._has_recent_pairs(candidates[unwatched])]
            wanted[unwatched] = self._recent.extend(candidates[unwatched], needed) > 0
        counts = np.zeros(len(candidates), np.int64)
        counts[wanted] = self.count(candidates[wanted])
        return np.where(counts >= min_count, counts, 0)

    def count(self, itemsets: Ints) -> Ints:
        positions = self._known.learn(np.sort(itemsets, axis=1), self._count_afresh)
        return self._known.level(itemsets.shape[1]).counts[positions]

    def _needed(self, min_count: int) -> int | None:
        """The count among recent baskets that an unwatched itemset needs, or None if there are too few of them."""
        needed = min_count - self._watch.bound
        return needed if needed <= self._watch.arrivals else None

    def _has_recent_pairs(self, candidates: Ints) -> Mask:
        possible = np.ones(len(candidates), dtype=bool)
        if self._recent_pairs is not None:
            for column in range(1, candidates.shape[1]):
                possible &= self._recent_pairs.find(np.sort(candidates[:, [0, column]], axis=1)) >= 0
        return possible

    def _count_afresh(self, itemsets: Ints) -> Ints:
        # An item that the full run had never seen is in recent baskets only.
        new = itemsets[:, -1] >= len(self._watch.constraints.allowed)
        counts = np.zeros(len(itemsets), np.int64)
        for rows, scope in ((new, self._recent_scope), (~new, self._everything)):
            if rows.any():
                counts[rows] = scope.counter.count(itemsets[rows])
        return counts

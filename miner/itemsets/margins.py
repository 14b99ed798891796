"""All that chance needs to know of some baskets: for each week, its items' counts and its baskets' sizes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from miner.compute.arrays import Ints, heads


@dataclass(frozen=True)
class WeeklyCounts:
    """How often each number occurs in each week. Week 0 is that of the baskets with no time."""

    codes: Ints = field(default_factory=lambda: np.zeros(0, np.int64))  # week << 32 | number, rising.
    counts: Ints = field(default_factory=lambda: np.zeros(0, np.int64))

    @classmethod
    def of(cls, weeks: Ints, numbers: Ints, counts: Ints) -> "WeeklyCounts":
        return cls._summed(weeks.astype(np.int64) << 32 | numbers, counts)

    @classmethod
    def tally(cls, weeks: Ints, numbers: Ints, each: Ints | int = 1) -> "WeeklyCounts":
        """`each` is how many of the numbers, in turn, belong to each of the weeks."""
        found, places = np.unique(weeks, return_inverse=True)
        width = int(numbers.max(initial=0)) + 1
        cells = np.repeat(places * width, each) + numbers
        if len(found) * width <= 4 * len(numbers):  # Counting beats sorting, where a table of all cells is small.
            counts = np.bincount(cells)
            counts = counts[cells := np.flatnonzero(counts)]
        else:
            cells, counts = np.unique(cells, return_counts=True)
        return cls(found[cells // width].astype(np.int64) << 32 | cells % width, counts)

    @classmethod
    def _summed(cls, codes: Ints, counts: Ints) -> "WeeklyCounts":
        order = np.argsort(codes, kind="stable")  # It merges runs that are in order already.
        codes, counts = codes[order], counts[order]
        if (is_first := heads(codes)).all():
            return cls(codes, counts)
        sums = np.add.reduceat(counts, starts := np.flatnonzero(is_first))
        return cls(codes[starts[sums != 0]], sums[sums != 0])

    def plus(self, other: "WeeklyCounts", sign: int = 1) -> "WeeklyCounts":
        # Baskets mostly come in order of time, so the earlier weeks need no merging.
        kept = np.searchsorted(self.codes, other.codes[0]) if len(other.codes) else len(self.codes)
        rest = self._summed(
            np.append(self.codes[kept:], other.codes), np.append(self.counts[kept:], sign * other.counts)
        )
        return WeeklyCounts(np.append(self.codes[:kept], rest.codes), np.append(self.counts[:kept], rest.counts))

    @property
    def weeks(self) -> Ints:
        return self.codes >> 32

    @property
    def numbers(self) -> Ints:
        return self.codes & 0xFFFFFFFF

    def by_period(self, firsts: Ints) -> Iterator[tuple[Ints, Ints]]:
        """The numbers and their counts in each run of weeks, given the first week of each."""
        merged = self.of(np.searchsorted(firsts, self.weeks, "right") - 1, self.numbers, self.counts)
        ends = np.searchsorted(merged.weeks, np.arange(1, len(firsts)))
        return zip(np.split(merged.numbers, ends), np.split(merged.counts, ends), strict=True)


@dataclass(frozen=True)
class Margins:
    """They add up over baskets, so an update needs only those that came and left."""

    items: WeeklyCounts = field(default_factory=WeeklyCounts)
    sizes: WeeklyCounts = field(default_factory=WeeklyCounts)

    def plus(self, other: "Margins", sign: int = 1) -> "Margins":
        return Margins(self.items.plus(other.items, sign), self.sizes.plus(other.sizes, sign))

"""All that chance needs to know of some baskets: for each week, its items' counts and its baskets' sizes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from miner.compute.arrays import Ints, heads, in_order


@dataclass(frozen=True)
class WeeklyCounts:
    """How often each number occurs in each week. Week 0 is that of the baskets with no time."""

    codes: Ints = field(default_factory=lambda: np.zeros(0, np.int64))  # week << 32 | number, rising.
    counts: Ints = field(default_factory=lambda: np.zeros(0, np.int64))

    @classmethod
    def of(cls, weeks: Ints, numbers: Ints, counts: Ints) -> "WeeklyCounts":
        return cls._summed(weeks.astype(np.int64) << 32 | numbers, counts)

    @classmethod
    def tally(cls, weeks: Ints, numbers: Ints) -> "WeeklyCounts":
        first = int(weeks.min()) if len(weeks) else 0
        pairs, bits = in_order(weeks - first, numbers)
        starts = np.flatnonzero(heads(pairs))
        found = pairs[starts].astype(np.int64)
        return cls((found >> bits) + first << 32 | found & (1 << bits) - 1, np.diff(starts, append=len(pairs)))

    @classmethod
    def _summed(cls, codes: Ints, counts: Ints) -> "WeeklyCounts":
        order = np.argsort(codes, kind="stable")  # It merges runs that are in order already.
        starts = np.flatnonzero(heads(codes[order]))
        sums = np.add.reduceat(counts[order], starts) if len(starts) else counts
        return cls(codes[order[starts]][sums != 0], sums[sums != 0])

    def plus(self, other: "WeeklyCounts", sign: int = 1) -> "WeeklyCounts":
        return self._summed(np.append(self.codes, other.codes), np.append(self.counts, sign * other.counts))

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

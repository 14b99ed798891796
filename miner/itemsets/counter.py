"""What the searches need from whoever holds the baskets. Items are numbers throughout."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np

from miner.compute.arrays import Ints, Mask


@dataclass(frozen=True)
class Level:
    """Itemsets of one size, one to a row, with their support counts."""

    itemsets: Ints
    counts: Ints

    @classmethod
    def empty(cls, size: int) -> "Level":
        return cls(np.zeros((0, size), np.int32), np.zeros(0, np.int64))

    @classmethod
    def concat(cls, levels: Sequence["Level"]) -> "Level":
        return cls(np.concatenate([one.itemsets for one in levels]), np.concatenate([one.counts for one in levels]))

    @property
    def size(self) -> int:
        return int(self.itemsets.shape[1])

    def __len__(self) -> int:
        return len(self.counts)

    def __getitem__(self, rows: Ints | Mask | slice) -> "Level":
        return Level(self.itemsets[rows], self.counts[rows])

    def at_least(self, min_count: int) -> "Level":
        return self[self.counts >= min_count]


class TooManyPairs(Exception):
    """More pairs are frequent than the caller can take."""


class SupportCounter(Protocol):
    """Counts itemsets in one scope of baskets."""

    def items(self, min_count: int) -> Level:
        """Every item in at least `min_count` baskets."""

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        """Every frequent (items[i], items[j]) with i < j and i < anchors, in any order of rows.

        It is its own call so that nobody lists every candidate pair. Raises TooManyPairs past `limit`.
        """

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        """The count of each row, or 0 where it is under `min_count`.

        Rows share the work on a common prefix, and are cheapest with their rarest item first.
        """

    def count(self, itemsets: Ints) -> Ints:
        """The exact count of each row, whatever the order of its items."""


class Population(Protocol):
    """What a count is out of: baskets or, for later orders, customers."""

    @property
    def basket_count(self) -> int: ...

    @property
    def counter(self) -> SupportCounter: ...


class Scope(Population, Protocol):
    """Some of a dataset's baskets: all of them, those that came, those that left, those with an item."""

    def having(self, items: Sequence[int]) -> Self:
        """The baskets that hold all of these items."""

    def lacking(self, items: Sequence[int]) -> Self:
        """The baskets that lack at least one of these items."""

    def sizes(self) -> Ints:
        """How many baskets hold 0, 1, 2, … items."""

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        """The first baskets by key, or the largest, each with its size."""

    def some(self, limit: int) -> list[tuple[str, list[int]]]:
        """A few baskets that are cheap to reach, each with its key, if it has one, and its items."""


def counts_in(scope: Population, item_count: int) -> Ints:
    """Each item's count."""
    counts = np.zeros(item_count, np.int64)
    if scope.basket_count:
        items = scope.counter.items(1)
        counts[items.itemsets[:, 0]] = items.counts
    return counts

"""Finding itemsets, and their counts, among those already known."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

import numpy as np

from miner.compute.arrays import Hashes, Ints, heads, locate, scramble
from miner.itemsets.counter import Level


def _hashes(rows: Ints, seed: int) -> Hashes:
    weights = scramble(np.arange(1, rows.shape[1] + 1, dtype=np.uint64) + np.uint64(seed << 32)) | np.uint64(1)
    hashes = np.zeros(len(rows), np.uint64)
    for column, weight in zip(rows.T, weights, strict=True):
        hashes += column.astype(np.uint64) * weight
    return hashes


class RowIndex:
    """Finds rows in a table. A hash only narrows the search: every hit is compared in full."""

    def __init__(self, rows: Ints) -> None:
        self._rows = rows
        for self._seed in count():
            hashes = _hashes(rows, self._seed)
            self._order = np.argsort(hashes)
            self._hashes = hashes[self._order]
            repeats = np.flatnonzero(~heads(self._hashes))
            if np.array_equal(rows[self._order[repeats]], rows[self._order[repeats - 1]]):
                break

    def distinct(self) -> Ints:
        """The table's rows, each once."""
        return self._rows[self._order[heads(self._hashes)]]

    def find(self, rows: Ints) -> Ints:
        """The position of each row in the table, or -1."""
        if not len(self._rows):
            return np.full(len(rows), -1)
        hashes = _hashes(rows, self._seed)
        order = np.argsort(hashes)  # Probing in order keeps the search in cache.
        slots = np.empty(len(rows), np.int64)
        slots[order] = locate(self._hashes, hashes[order])
        positions = self._order[slots]
        return np.where((self._rows.take(positions, axis=0) == rows).all(axis=1), positions, -1)


class Supports:
    """Known counts, by size. An itemset's items are in rising order, and its position never changes."""

    def __init__(self, levels: Iterable[Level] = ()) -> None:
        self._levels: dict[int, Level] = {}
        self._indexes: dict[int, RowIndex] = {}
        for level in levels:
            self.add(level)

    def __iter__(self) -> Iterator[Level]:
        return (self._levels[size] for size in sorted(self._levels))

    def __len__(self) -> int:
        return sum(map(len, self._levels.values()))

    def level(self, size: int) -> Level:
        return self._levels.get(size) or Level.empty(size)

    def add(self, level: Level) -> None:
        """Adds itemsets that are not here yet."""
        if len(level):
            ordered = Level(np.sort(level.itemsets, axis=1).astype(np.int32), level.counts)
            self._levels[level.size] = Level.concat([self.level(level.size), ordered])
            self._indexes.pop(level.size, None)

    def find(self, itemsets: Ints) -> Ints:
        size = itemsets.shape[1]
        if size not in self._indexes:
            self._indexes[size] = RowIndex(self.level(size).itemsets)
        return self._indexes[size].find(itemsets)

    def learn(self, itemsets: Ints, count: Callable[[Ints], Ints]) -> Ints:
        """The position of each itemset, after counting and adding those that were unknown."""
        positions = self.find(itemsets)
        if (unknown := positions < 0).any():
            missing = RowIndex(itemsets[unknown]).distinct()
            self.add(Level(missing, count(missing)))
            positions[unknown] = self.find(itemsets[unknown])
        return positions

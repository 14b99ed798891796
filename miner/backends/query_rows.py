"""The rows of a user's query, which may be more than fit in memory."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeAlias

from miner.compute.spill import Spill

Fetch: TypeAlias = Callable[[int], list[tuple[Any, ...]]]  # The next rows, up to so many.

BATCH = 5_000


class QueryRows:
    """Reads them all at once, so that the query's locks end before anybody pages through its result."""

    def __init__(self, fetch: Fetch) -> None:
        self._first = fetch(BATCH)
        self._length = len(self._first)
        spill, places = Spill(), []
        while batch := fetch(BATCH):
            packed = pickle.dumps(batch)
            places.append((spill.append(packed), len(packed)))
            self._length += len(batch)
        self._later = lru_cache(1)(partial(_unpacked, spill, places))

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, rows: slice) -> list[tuple[Any, ...]]:
        start, stop, _ = rows.indices(self._length)
        found = []
        for number in range(start // BATCH, -(-stop // BATCH)):
            batch = self._later(number - 1) if number else self._first
            found += batch[max(0, start - number * BATCH) : stop - number * BATCH]
        return found


def _unpacked(spill: Spill, places: Sequence[tuple[int, int]], number: int) -> list[tuple[Any, ...]]:
    offset, size = places[number]
    rows: list[tuple[Any, ...]] = pickle.loads(spill.read(offset, size))
    return rows

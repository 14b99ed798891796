"""Bringing a basket's rows together, wherever they lie in the source, in flat memory: a merge sort by key."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys
from miner.baskets.chunks.spool import Spool
from miner.compute.arrays import Ints, batches, distinct, heads, starts_of
from miner.compute.tuning import tuning
from miner.readers.segments import Disputes

KeyRange: TypeAlias = tuple[bytes, bytes]  # From the first, up to but not including the second.

_FEW_KEYS = 400_000
_AFTER_ALL = b"\xff"  # No UTF-8 text starts with it.


@dataclass(frozen=True)
class _Index:
    keys: Keys
    last_key: bytes
    baskets: Ints  # Where each key lies, and then the end.
    entries: Ints
    weights: Ints


class SortedRuns:
    """Chunks that are each in key order, read back by ranges of keys."""

    def __init__(self, disputes: Disputes | None = None) -> None:
        """`disputes` is added to whenever parts of a basket are united."""
        self.spool, self.disputes = Spool(), set() if disputes is None else disputes
        self._indexes: list[_Index] = []

    def add(self, chunk: Chunk) -> None:
        if len(chunk):
            weights = chunk.weights
            rows = np.flatnonzero(heads(starts_of(weights) // tuning.run_stride))
            entries = np.append(starts_of(chunk.sizes)[rows], len(chunk.items))
            weights = np.add.reduceat(weights, rows)
            self._indexes.append(
                _Index(chunk.keys[rows], chunk.keys[-1], np.append(rows, len(chunk)), entries, weights)
            )
            self.spool.append(chunk)

    def within(self, keys: KeyRange) -> Chunk:
        parts = []
        for number, index in enumerate(self._indexes):
            if index.last_key >= keys[0] and index.keys[0] < keys[1]:
                first, last = (bisect_left(index.keys, key) for key in keys)
                first = max(0, first - 1)
                baskets, entries = (slice(bounds[first], bounds[last]) for bounds in (index.baskets, index.entries))
                chunk = self.spool.read(number, baskets, entries)
                parts.append(chunk.between(*(bisect_left(chunk.keys, key) for key in keys)))
        return Chunk.concat(parts)

    def ranges(self, *others: "SortedRuns") -> Iterator[KeyRange]:
        """Ranges that cover every key, each with about a chunk's weight of these runs together."""
        indexes = [index for runs in (self, *others) for index in runs._indexes]
        if not indexes:
            return iter(())
        keys = np.concatenate([index.keys for index in indexes])
        order = np.argsort(keys, kind="stable")
        weights = np.concatenate([index.weights for index in indexes])[order]
        starts = distinct(keys[order[[batch.start for batch in batches(weights, tuning.chunk_weight)]]])
        return pairwise([*starts.tolist(), _AFTER_ALL])

    def __iter__(self) -> Iterator[Chunk]:
        """Whole baskets, in key order."""
        return (self.within(keys).united(self.disputes) for keys in self.ranges())


@dataclass(frozen=True)
class SortedBaskets:
    """Baskets that are to take the place of kept ones."""

    runs: SortedRuns
    # Sorted. A kept basket that the runs lack goes if it has one of these keys, or with None.
    touched: Keys | None = None

    def keys_if_few(self) -> Keys | None:
        """Every key that it speaks of. None where going through all baskets is as quick as looking these up."""
        if self.touched is None or self.runs.spool.basket_count + len(self.touched) > _FEW_KEYS:
            return None
        return distinct_keys([self.touched, *(chunk.keys for chunk in self.runs.spool)])

"""Baskets in order of time and then of key, to be cut into earlier and later ones."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.baskets.scopes.chunks import ChunkScope
from miner.compute.arrays import Ints
from miner.readers.rows import NO_TIME
from miner.store.snapshot import NO_END, newest_by_now, newest_in


class Timeline:
    def __init__(self, baskets: ChunkScope) -> None:
        self._baskets, keys, times = baskets, [Chunk.empty().keys], [Chunk.empty().times]
        for chunk in baskets.chunks:
            keys.append(chunk.keys.copy())
            times.append(chunk.times.copy())
        self._times, all_keys = np.concatenate(times), np.concatenate(keys)
        self._places = np.argsort(np.lexsort((all_keys, _as_numbers(all_keys), self._times)))

    def __len__(self) -> int:
        return len(self._places)

    def count_within(self, span: timedelta) -> int:
        """How many baskets are at most this far behind the newest. One with no time never is."""
        newest = newest_by_now(partial(newest_in, self._times), newest_in(self._times, NO_END))
        return int(np.count_nonzero(self._times >= max(newest - span // timedelta(microseconds=1), NO_TIME + 1)))

    def with_equal_times(self, count: int) -> int:
        """The last `count` baskets, and the others that have the time of one of them."""
        return int(np.count_nonzero(self._times >= np.sort(self._times)[-count])) if count else 0

    def scope(self, places: range) -> ChunkScope:
        """A basket's number is its place."""

        def read() -> Iterator[Chunk]:
            first = 0
            for chunk in self._baskets.chunks:
                own = self._places[first : (first := first + len(chunk))]
                yield chunk.tagged(own)[(own >= places.start) & (own < places.stop)]

        return replace(self._baskets, read=read, is_numbered=True)


def _as_numbers(keys: Keys) -> Ints:
    """Numbers in the order of the keys' values, however long, if all are whole numbers. Otherwise zeros."""
    if keys.dtype == object:  # Long keys, which are padded only if that can matter.
        if not all(key.lstrip(b"-").isdigit() for key in keys):
            return np.zeros(len(keys), np.int64)
        keys = keys.astype(np.bytes_)
    digits = np.strings.lstrip(keys, b"-")
    signs = np.strings.str_len(keys) - np.strings.str_len(digits)
    if not len(keys) or not (np.strings.isdigit(digits) & (signs <= 1)).all():
        return np.zeros(len(keys), np.int64)
    _, places = np.unique(np.strings.zfill(digits, keys.itemsize), return_inverse=True)
    return np.where(signs, -1 - places, places)

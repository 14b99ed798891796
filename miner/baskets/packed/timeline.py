"""Baskets in order of time and then of key, to be cut into earlier and later ones."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.keys import Keys
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.spool import Spool
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME
from miner.store.snapshot import NO_END, newest_by_now, newest_in


class Timeline:
    def __init__(self, database: StoreDatabase, item_count: int, chunks: Spool) -> None:
        self._database, self._item_count, self._chunks = database, item_count, chunks
        keys, times = [Chunk.empty().keys], [Chunk.empty().times]
        for chunk in chunks:
            keys.append(chunk.keys.copy())
            times.append(chunk.times.copy())
        self._times, all_keys = np.concatenate(times), np.concatenate(keys)
        self._places = places_in_time(all_keys, self._times)

    def __len__(self) -> int:
        return len(self._places)

    def count_within(self, span: timedelta) -> int:
        """How many baskets are at most this far behind the newest."""
        return count_within(self._times, span)

    def chunks(self, places: range, taxonomy: Taxonomy) -> Iterator[Chunk]:
        first = 0
        for chunk in self._chunks:
            own = self._places[first : (first := first + len(chunk))]
            if (wanted := (own >= places.start) & (own < places.stop)).any():
                yield taxonomy.apply(chunk[wanted])

    def scope(self, places: range, taxonomy: Taxonomy, strategy: Strategy) -> PackedScope:
        return PackedScope(self._database, strategy, self._item_count, lambda: self.chunks(places, taxonomy))


def count_within(times: Ints, span: timedelta) -> int:
    """A basket with no time never is within the span, and one that is dated in the future does not move it."""
    start = newest_by_now(partial(newest_in, times), newest_in(times, NO_END)) - span // timedelta(microseconds=1)
    return int(np.count_nonzero(times >= max(start, NO_TIME + 1)))


def places_in_time(keys: Keys, times: Ints) -> Ints:
    return np.argsort(np.lexsort((keys, _as_numbers(keys), times)))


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

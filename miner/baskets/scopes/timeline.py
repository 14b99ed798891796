"""Baskets in order of time and then of key: cut into earlier and later ones, or down to each customer's latest."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.chunks.spool import Spool
from miner.baskets.columns import CUSTOMERS, TIMES
from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.chunks import ChunkScope
from miner.compute.arrays import Ints, heads
from miner.readers.rows import NO_TIME
from miner.store.snapshot import NO_END, newest_by_now, newest_in


class Timeline:
    def __init__(self, baskets: ChunkScope) -> None:
        self._baskets, keys, times = baskets, [Chunk.empty().keys], [Chunk.empty().times]
        for chunk in baskets.chunks:
            keys.append(chunk.keys.copy())
            times.append(chunk.times.copy())
        self._times, all_keys = np.concatenate(times), np.concatenate(keys)
        self._places = np.argsort(np.lexsort(_order(self._times, all_keys, by_number=_are_numbers(all_keys))))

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


class LatestBaskets:
    """Each customer's last basket on the timeline, found in flat memory by a merge sort on the customer."""

    def __init__(self, baskets: BasketScope, *, has_keys: bool) -> None:
        """It reads the baskets now. Without keys, those of one customer and time are in no order, and count as one."""
        self._spool, self._by_number = Spool(), True
        for chunk in filter(len, baskets.read_once()):
            keys = chunk.keys if has_keys else np.zeros(len(chunk), "S1")
            self._by_number = self._by_number and _are_numbers(keys)
            # Runs are sorted by key, so the customer and the key change places.
            self._spool.append(
                replace(chunk, keys=chunk.values(CUSTOMERS), columns={TIMES: chunk.times, CUSTOMERS: keys})
            )

    def within(self, span: int | None, *, with_bought: bool) -> Iterator[tuple[Chunk, Chunk | None]]:
        """Some customers at a time, in order: their latest baskets, and all that they have bought.

        With a `span`, in microseconds, only those whose latest is at most so far behind the newest basket.
        """
        start = NO_TIME
        if span is not None:
            start = max(newest_by_now(self._newest_until, self._newest_until(NO_END)) - span, NO_TIME + 1)
        latest, bought = SortedRuns(), SortedRuns()
        for chunk in self._spool:
            chunk = chunk[chunk.keys != b""]
            latest.add(self._latest_of(chunk))
            if with_bought:
                bought.add(chunk.without(TIMES, CUSTOMERS).united(set()))
        for customers in latest.ranges(bought):
            last = self._latest_of(latest.within(customers))
            if (is_recent := last.times >= start).any():
                everything = bought.within(customers).united(set())[is_recent] if with_bought else None
                yield last[is_recent].without(TIMES, CUSTOMERS), everything

    def _newest_until(self, moment: int) -> int:
        return max((newest_in(chunk.times, moment) for chunk in self._spool), default=NO_TIME)

    def _latest_of(self, chunk: Chunk) -> Chunk:
        times, keys = chunk.times, chunk.values(CUSTOMERS)
        rows = np.lexsort((*_order(times, keys, by_number=self._by_number), chunk.keys))[::-1]
        is_first = heads(chunk.keys[rows])
        lasts = rows[is_first][np.cumsum(is_first) - 1]
        return chunk[rows[(times[rows] == times[lasts]) & (keys[rows] == keys[lasts])][::-1]].united(set())


def _order(times: Ints, keys: Keys, *, by_number: bool) -> tuple[Keys, ...]:
    """For `np.lexsort`. Whole numbers are in the order of their values, however long."""
    if not (by_number and len(keys)):
        return keys, times
    padded = keys.astype(np.bytes_)
    digits = np.strings.lstrip(padded, b"-")
    _, places = np.unique(np.strings.zfill(digits, padded.itemsize), return_inverse=True)
    return keys, np.where(digits != padded, -1 - places, places), times


def _are_numbers(keys: Keys) -> bool:
    if keys.dtype == object:  # Long keys, which are padded only if that can matter.
        return all(key.removeprefix(b"-").isdigit() for key in keys)
    digits = np.strings.lstrip(keys, b"-")
    return bool((np.strings.isdigit(digits) & (np.strings.str_len(keys) - np.strings.str_len(digits) <= 1)).all())

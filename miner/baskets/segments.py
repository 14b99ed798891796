"""A dataset's baskets, taken apart by a dimension. To a run, one segment looks like a dataset."""

import logging
from collections import Counter
from functools import lru_cache

from miner.baskets.dimensions import dimension_named, in_order
from miner.baskets.scopes.base import BasketScope, Segments
from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.store import BasketStore
from miner.errors import UsageError
from miner.readers.text import shown
from miner.store.rulesets import Segment
from miner.store.snapshot import Snapshot
from miner.text.phrases import counted, first_few

log = logging.getLogger("miner")

MAX_VALUES = 1_000
_NAMED = 50


def large_values(name: str, counts: Counter[str], min_baskets: int) -> list[str]:
    """In order. It names those that are skipped."""
    if len(counts) > MAX_VALUES:
        raise UsageError(
            f"--by {name} has {len(counts):,} values, and the limit is {MAX_VALUES:,}. "
            "Put them into fewer, with --segment NAME=EXPR."
        )
    if small := [value for value in in_order(counts) if counts[value] < min_baskets]:
        largest = sorted(small, key=lambda value: -counts[value])
        named = first_few([f"{shown(value)} ({counts[value]:,})" for value in largest], _NAMED)
        log.warning(
            "Skipped %s of %s under --min-baskets %d: %s.", counted(len(small), "value"), name, min_baskets, named
        )
    if not counts:
        log.warning("No basket has a value of %s.", name)
    return [value for value in in_order(counts) if counts[value] >= min_baskets]


class Division:
    """It takes each scope apart once, for all the segments."""

    def __init__(self, whole: BasketStore, name: str) -> None:
        self.whole, self.dimension = whole, dimension_named(whole.dataset, name)
        self.name, self._parts = self.dimension.name, lru_cache(8)(self._take_apart)

    def parts(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> Segments:
        return self._parts(snapshot, without, keys)

    def _take_apart(self, snapshot: Snapshot, without: Snapshot | None, keys: bool) -> Segments:
        return self.whole.seen_by(snapshot, without, keys=keys).split(self.dimension)


class SegmentBaskets(BasketStore):
    def __init__(self, division: Division, value: str, family_id: int | None = None) -> None:
        self._division, self._value, self._whole = division, value, (whole := division.whole)
        super().__init__(whole.session, whole.database, whole.dataset, whole.names)
        self.limits_memory, self.segment = whole.limits_memory, Segment(division.name, value, family_id)

    @property
    def snapshot(self) -> Snapshot:
        return self._whole.snapshot

    @property
    def basket_count(self) -> int:
        return self._division.parts(self.snapshot).counts[self._value]

    @property
    def checksum(self) -> int | None:
        return self._whole.checksum_of(self._division.parts(self.snapshot), self._value)

    def recalls(self, snapshot: Snapshot) -> bool:
        return self._whole.recalls(snapshot)

    def seen_by(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> BasketScope:
        return self._division.parts(snapshot, without, keys=keys).scope(self._value)

    def preview(self) -> BasketScope:
        return self._whole.preview().split(self._division.dimension).scope(self._value)

    def read_out(self) -> ChunkScope:
        return self._whole.read_out().split(self._division.dimension).scope(self._value)


def narrowed(baskets: BasketStore, segment: Segment | None) -> BasketStore:
    return SegmentBaskets(Division(baskets, segment.name), segment.value) if segment else baskets

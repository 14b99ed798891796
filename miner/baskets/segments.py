"""A dataset's baskets, taken apart by an attribute. To a run, one segment looks like a dataset."""

import logging
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from miner.baskets.attributes import attribute_named, in_order
from miner.baskets.in_place.scope import RowScope
from miner.baskets.in_place.segments import RowParts
from miner.baskets.in_place.temporary import TemporaryBaskets
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.segments import PackedParts
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import Taxonomy
from miner.errors import UsageError
from miner.itemsets.counter import Scope
from miner.options.settings import Strategy
from miner.readers.text import shown
from miner.store.rulesets import Segment
from miner.store.snapshot import Snapshot
from miner.text.phrases import counted

log = logging.getLogger("miner")

MAX_VALUES = 1_000
_NAMED = 50


def parts_of(baskets: BasketStore, whole: Scope, name: str) -> PackedParts | RowParts:
    """`whole` is a scope of these baskets, with no groups in place of items."""
    attribute = attribute_named(baskets.dataset, name)
    if isinstance(whole, RowScope):
        return RowParts(whole, attribute)
    assert isinstance(whole, PackedScope)
    return PackedParts(baskets.database, len(baskets.names.vocabulary), attribute, whole.read_once)


def large_values(name: str, counts: Counter[str], min_baskets: int) -> list[str]:
    """In order. It names those that are skipped."""
    if len(counts) > MAX_VALUES:
        raise UsageError(
            f"--by {name} has {len(counts):,} values, and the limit is {MAX_VALUES:,}. "
            "Put them into fewer, with --segment NAME=EXPR."
        )
    if small := [value for value in in_order(counts) if counts[value] < min_baskets]:
        largest = sorted(small, key=lambda value: -counts[value])[:_NAMED]
        named = ", ".join(f"{shown(value)} ({counts[value]:,})" for value in largest)
        more = f" and {len(small) - _NAMED:,} more" * (len(small) > _NAMED)
        skipped = counted(len(small), "value")
        log.warning("Skipped %s of %s under --min-baskets %d: %s%s.", skipped, name, min_baskets, named, more)
    if not counts:
        log.warning("No basket has a value of %s.", name)
    return [value for value in in_order(counts) if counts[value] >= min_baskets]


class Division:
    """It takes each scope apart once, for all the segments."""

    def __init__(self, whole: BasketStore, name: str) -> None:
        self.whole, self.name = whole, attribute_named(whole.dataset, name).name
        self._parts = lru_cache(8)(self._take_apart)

    def parts(
        self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False
    ) -> PackedParts | RowParts:
        return self._parts(snapshot, without, keys)

    def one_segment(self) -> AbstractContextManager[None]:
        """Around the work on one segment. A source in place is read in one transaction, where tables would pile up."""
        return self.whole.discarding_scratch() if isinstance(self.whole, TemporaryBaskets) else nullcontext()

    def _take_apart(self, snapshot: Snapshot, without: Snapshot | None, keys: bool) -> PackedParts | RowParts:
        scope = self.whole.scope(self.whole.taxonomy(()), "auto", snapshot, without, keys=keys)
        return parts_of(self.whole, scope, self.name)


class SegmentBaskets(BasketStore):
    def __init__(self, division: Division, value: str, family_id: int | None = None) -> None:
        self._division, self._value, self._whole = division, value, (whole := division.whole)
        self.session, self.database, self.dataset = whole.session, whole.database, whole.dataset
        self.names, self.limits_memory = whole.names, whole.limits_memory
        self.segment = Segment(division.name, value, family_id)

    @property
    def snapshot(self) -> Snapshot:
        return self._whole.snapshot

    @property
    def basket_count(self) -> int:
        return self._division.parts(self.snapshot).counts[self._value]

    @property
    def checksum(self) -> int | None:
        parts = self._division.parts(self.snapshot)
        if isinstance(self._whole, TemporaryBaskets) and isinstance(parts, RowParts):
            return parts.checksums.get(self._value)
        return None

    def recalls(self, snapshot: Snapshot) -> bool:
        return self._whole.recalls(snapshot)

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        return self._division.parts(snapshot, without, keys=keys).scope(self._value, taxonomy, strategy)

    def preview(self, level: tuple[str, ...]) -> Scope:
        parts = parts_of(self._whole, self._whole.preview(()), self._division.name)
        return parts.scope(self._value, self.taxonomy(level), "auto")

    def refresh(self, *, verify: bool) -> None:
        raise TypeError("Refresh the whole dataset, and then take it apart.")


def narrowed(baskets: BasketStore, segment: Segment | None) -> BasketStore:
    return SegmentBaskets(Division(baskets, segment.name), segment.value) if segment else baskets

"""Some tens of thousands of baskets, as arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from miner.baskets.packed.keys import Keys, as_keys, key_bytes, of_like_length
from miner.compute.arrays import Ints, Mask, heads, in_order, spans, starts_of
from miner.readers.rows import NO_TIME
from miner.readers.segments import Disputes, merged


@dataclass(frozen=True)
class Chunk:
    keys: Keys
    sizes: Ints
    items: Ints  # Each basket's item numbers, rising, end to end.
    times: Ints
    tags: Ints  # A number for each basket that travels with it: its lifetime, or where it is stored.
    segments: Keys = field(default_factory=lambda: np.zeros(0, "S1"))  # Each basket's as JSON, or else empty.

    def __post_init__(self) -> None:
        if not len(self.segments):
            object.__setattr__(self, "segments", np.zeros(len(self.sizes), "S1"))

    @classmethod
    def empty(cls) -> "Chunk":
        none = np.zeros(0, np.int64)
        return cls(np.zeros(0, "S1"), none.astype(np.int32), none.astype(np.uint16), none, none)

    @classmethod
    def concat(cls, parts: Sequence["Chunk"]) -> "Chunk":
        if len(parts) < 2:
            return parts[0] if parts else cls.empty()
        return cls(*(np.concatenate([getattr(part, name) for part in parts]) for name in cls.__annotations__))

    @classmethod
    def grouped(cls, keys: Keys, times: Ints, segments: Keys, owners: Ints, items: Ints, disputes: Disputes) -> "Chunk":
        """One basket for each distinct key, in order. keys[owners[i]] holds items[i]; the latest time counts."""
        order = np.argsort(keys, kind="stable")
        first = heads(keys[order])
        baskets = np.empty(len(keys), np.int64)
        baskets[order] = np.cumsum(first) - 1
        starts = np.flatnonzero(first)
        latest = np.maximum.reduceat(times[order], starts) if len(starts) else times
        shell = cls(keys[order[starts]], starts, starts, latest, np.zeros(len(starts), np.int64))
        if segments.itemsize > 1:
            shell = replace(shell, segments=_least(segments[order], starts, disputes))
        return shell.holding(baskets.take(owners), items)

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, rows: Ints | Mask) -> "Chunk":
        if rows.dtype == bool and rows.all():
            return self
        items = self.items.take(spans(starts_of(self.sizes)[rows], self.sizes[rows]))
        return Chunk(self.keys[rows], self.sizes[rows], items, self.times[rows], self.tags[rows], self.segments[rows])

    def between(self, start: int, stop: int) -> "Chunk":
        first, rows = int(self.sizes[:start].sum()), slice(start, stop)
        items = self.items[first : first + int(self.sizes[rows].sum())]
        return Chunk(self.keys[rows], self.sizes[rows], items, self.times[rows], self.tags[rows], self.segments[rows])

    @property
    def owners(self) -> Ints:
        return np.repeat(np.arange(len(self)), self.sizes)

    @property
    def weights(self) -> Ints:
        """Roughly each basket's memory, in entries."""
        return self.sizes + (3 + key_bytes(self.keys) // 8 + key_bytes(self.segments) // 8)

    @property
    def has_times(self) -> bool:
        return bool((self.times != NO_TIME).any())

    @property
    def has_segments(self) -> bool:
        return self.segments.itemsize > 1

    def holding(self, owners: Ints, items: Ints) -> "Chunk":
        """The same baskets with other entries, which may repeat and come in any order."""
        entries, bits = in_order(owners, items)
        if not (is_new := heads(entries)).all():
            entries = entries[is_new]
        sizes = np.bincount(entries >> bits, minlength=len(self.keys)).astype(np.int32)
        items = (entries & (1 << bits) - 1).astype(np.uint16 if bits <= 16 else np.int32)
        return replace(self, sizes=sizes, items=items)

    def in_key_order(self) -> "Chunk":
        return self if (self.keys[1:] >= self.keys[:-1]).all() else self[np.argsort(self.keys, kind="stable")]

    def padded(self) -> Iterator["Chunk"]:
        """These baskets in parts whose keys have a fixed width: one part, unless some keys are far longer."""
        return (replace(self[rows], keys=keys) for rows, keys in of_like_length(self.keys))

    def united(self, disputes: Disputes) -> "Chunk":
        """One basket for each key, in order: a key that comes again adds to its basket."""
        if (self.keys[1:] > self.keys[:-1]).all():
            return self
        return Chunk.grouped(self.keys, self.times, self.segments, self.owners, self.items, disputes)

    def equals(self, other: "Chunk") -> Mask:
        """Basket by basket, whether the items, the time and the segments are the same."""
        same: Mask = (self.sizes == other.sizes) & (self.times == other.times) & (self.segments == other.segments)
        ours, theirs = self[same], other[same]
        same[np.flatnonzero(same)[ours.owners[ours.items != theirs.items]]] = False
        return same


def _least(segments: Keys, starts: Ints, disputes: Disputes) -> Keys:
    """For each basket, whose parts begin at `starts`."""
    differs = heads(segments)
    differs[starts] = False
    if not differs.any():
        return segments[starts]
    least, ends = segments[starts].tolist(), np.append(starts[1:], len(segments))
    for basket in np.flatnonzero(np.logical_or.reduceat(differs, starts)).tolist():
        least[basket] = merged(set(segments[starts[basket] : ends[basket]].tolist()), disputes)
    return as_keys(least)

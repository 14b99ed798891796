"""Some tens of thousands of baskets, as arrays."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from miner.baskets.chunks.keys import Keys, fingerprints, key_bytes, of_like_length
from miner.baskets.columns import TIMES, BasketColumn, Values
from miner.compute.arrays import Hashes, Ints, Mask, heads, in_order, order_of_pairs, scramble, spans, starts_of
from miner.readers.keys import too_many_items
from miner.readers.segments import Disputes
from miner.text.limits import MAX_BASKET_ITEMS

Columns = Mapping[BasketColumn, Values]


@dataclass(frozen=True)
class Chunk:
    keys: Keys
    sizes: Ints
    items: Ints  # Each basket's item numbers, rising, end to end.
    tags: Ints  # A number for each basket that travels with it: its lifetime, its file, or where it is stored.
    columns: Columns = field(default_factory=dict)

    @classmethod
    def empty(cls) -> "Chunk":
        none = np.zeros(0, np.int64)
        return cls(np.zeros(0, "S1"), none.astype(np.int32), none.astype(np.uint16), none)

    @classmethod
    def concat(cls, parts: Sequence["Chunk"]) -> "Chunk":
        if len(parts) < 2:
            return parts[0] if parts else cls.empty()
        fields = (np.concatenate(arrays) for arrays in zip(*(part.arrays for part in parts), strict=True))
        carried = dict.fromkeys(column for part in parts for column in part.columns)
        keys, sizes, items, tags = fields
        return cls(keys, sizes, items, tags, {one: np.concatenate([p.values(one) for p in parts]) for one in carried})

    @classmethod
    def grouped(
        cls, keys: Keys, owners: Ints, items: Ints, columns: Columns, disputes: Disputes, tags: Ints | None = None
    ) -> "Chunk":
        """One basket for each distinct key, or each key and tag, in that order. keys[owners[i]] holds items[i]."""
        if not len(keys):
            return cls.empty()
        order = np.argsort(keys, kind="stable") if tags is None else np.lexsort((tags, keys))
        first = heads(keys[order]) if tags is None else heads(keys[order]) | heads(tags[order])
        baskets = np.empty(len(keys), np.int64)
        baskets[order] = np.cumsum(first) - 1
        starts = np.flatnonzero(first)
        keys, tags = keys[order[starts]], np.zeros(len(starts), np.int64) if tags is None else tags[order[starts]]
        merged = {
            column: values if column.is_per_item else column.merge(values[order], starts, keys, disputes)
            for column, values in columns.items()
        }
        return cls(keys, starts, starts, tags, merged).holding(baskets.take(owners), items)

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, rows: Ints | Mask) -> "Chunk":
        if rows.dtype == bool and rows.all():
            return self
        return self._picked(rows, spans(starts_of(self.sizes)[rows], self.sizes[rows]))

    def between(self, start: int, stop: int) -> "Chunk":
        first = int(self.sizes[:start].sum())
        return self._picked(slice(start, stop), slice(first, first + int(self.sizes[start:stop].sum())))

    def _picked(self, rows: Ints | Mask | slice, entries: Ints | slice) -> "Chunk":
        columns = {column: values[entries if column.is_per_item else rows] for column, values in self.columns.items()}
        return Chunk(self.keys[rows], self.sizes[rows], self.items[entries], self.tags[rows], columns)

    @property
    def arrays(self) -> tuple[Keys, Ints, Ints, Ints]:
        return self.keys, self.sizes, self.items, self.tags

    def values(self, column: BasketColumn) -> Values:
        if column in self.columns:
            return self.columns[column]
        return column.blank(len(self.items if column.is_per_item else self))

    @property
    def times(self) -> Ints:
        return self.values(TIMES)

    @property
    def owners(self) -> Ints:
        return np.repeat(np.arange(len(self)), self.sizes)

    @property
    def weights(self) -> Ints:
        """Roughly each basket's memory, in entries."""
        texts = (values for column, values in self.columns.items() if column.is_text)
        weights: Ints = self.sizes + 3 + sum(key_bytes(one) // 8 for one in (self.keys, *texts))
        return weights

    def tagged(self, tags: Ints | int) -> "Chunk":
        return replace(self, tags=np.broadcast_to(np.asarray(tags, np.int64), len(self)))

    def without(self, *columns: BasketColumn) -> "Chunk":
        return replace(self, columns={one: values for one, values in self.columns.items() if one not in columns})

    def holding(self, owners: Ints, items: Ints, sources: Ints | None = None) -> "Chunk":
        """The same baskets with other entries, which may repeat and come in any order.

        Entry i takes the per-item values of entry sources[i], or of entry i. Those of repeats are merged.
        """
        columns = dict(self.columns)
        if per_item := [column for column in columns if column.is_per_item]:
            entries, bits, order = order_of_pairs(owners, items)
            order = order if sources is None else sources[order]
            columns |= {column: columns[column][order] for column in per_item}
        else:
            entries, bits = in_order(owners, items)
        if not (is_new := heads(entries)).all():
            entries = entries[is_new]
            columns |= {one: one.merge(columns[one], np.flatnonzero(is_new), self.keys, set()) for one in per_item}
        sizes = np.bincount(entries >> bits, minlength=len(self.keys)).astype(np.int32)
        items = (entries & (1 << bits) - 1).astype(np.uint16 if bits <= 16 else np.int32)
        return Chunk(self.keys, sizes, items, self.tags, columns)

    def in_key_order(self) -> "Chunk":
        return self if (self.keys[1:] >= self.keys[:-1]).all() else self[np.argsort(self.keys, kind="stable")]

    def padded(self) -> Iterator["Chunk"]:
        """These baskets in parts whose keys have a fixed width: one part, unless some keys are far longer."""
        return (replace(self[rows], keys=keys) for rows, keys in of_like_length(self.keys))

    def united(self, disputes: Disputes, *, by_tag: bool = False) -> "Chunk":
        """One basket for each key, or each key and tag, in order: a key that comes again adds to its basket."""
        if (self.keys[1:] > self.keys[:-1]).all():
            return self
        return Chunk.grouped(self.keys, self.owners, self.items, self.columns, disputes, self.tags if by_tag else None)

    def equals(self, other: "Chunk") -> Mask:
        """Basket by basket, whether the items and all that they carry are the same."""
        same: Mask = self.sizes == other.sizes
        carried = {*self.columns, *other.columns}
        for column in (one for one in carried if not one.is_per_item):
            same &= self.values(column) == other.values(column)
        ours, theirs = self[same], other[same]
        differs = ours.items != theirs.items
        for column in (one for one in carried if one.is_per_item):
            differs |= ours.values(column) != theirs.values(column)
        same[np.flatnonzero(same)[ours.owners[differs]]] = False
        return same

    def check_sizes(self, max_basket_size: int | None) -> None:
        """Refuses a basket past the limit, unless --max-basket-size leaves it out."""
        for row in np.flatnonzero((self.sizes > MAX_BASKET_ITEMS) & (self.sizes <= (max_basket_size or np.inf)))[:1]:
            raise too_many_items(self.keys[row].decode(), int(self.sizes[row]))

    def digests(self) -> Hashes:
        """Of each basket's items, time and texts. The stored keys of a source with no key depend on it."""
        sums = np.append(np.uint64(0), np.cumsum(scramble(self.items.astype(np.uint64) + np.uint64(1))))
        ends = np.cumsum(self.sizes)
        digests = scramble(sums[ends] - sums[ends - self.sizes] + self.times.astype(np.uint64))
        for column, values in self.columns.items():
            if column.is_text:
                digests += fingerprints(values)
        return digests

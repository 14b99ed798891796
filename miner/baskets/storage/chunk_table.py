"""The chunks in the store."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Row
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, fingerprints, from_padded
from miner.baskets.columns import COLUMNS, TIMES, pack_integers, unpack_integers
from miner.compute.arrays import Ints, Mask, batches, locate
from miner.compute.tuning import tuning
from miner.readers.rows import NO_TIME
from miner.store.schema import chunks
from miner.store.snapshot import ALIVE, ANY_SIZE, Snapshot, newest_in
from miner.text.limits import MAX_BASKET_ITEMS

_BLOBS = ("fingerprints", "lifetimes", "sizes", "items", "keys", *(one.attribute.column for one in COLUMNS.values()))


def _sees(snapshot: Snapshot, chunk: Chunk) -> Mask:
    """A chunk's tags are lifetimes: born << 32 | died."""
    admitted: Mask = snapshot.admits(chunk.times, chunk.sizes)
    return admitted & (chunk.tags >> 32 <= snapshot.revision) & (chunk.tags & ALIVE > snapshot.revision)


class ChunkTable:
    """Call its methods inside a transaction."""

    def __init__(self, database: StoreDatabase, dataset_id: int) -> None:
        self._database, self._dataset_id = database, dataset_id

    def outlines(self) -> Sequence[Row]:
        weight = chunks.c.entry_count + 3 * chunks.c.basket_count + sa.func.length(chunks.c["keys"]) // 8
        small = (column for column in chunks.c if column.name not in _BLOBS)
        outline = sa.select(*small, weight.label("weight"))
        ours = outline.where(chunks.c.dataset_id == self._dataset_id).order_by(chunks.c.id)
        return self._database.run("list chunks", ours).all()

    def newest_until(self, moment: int) -> int:
        def newest(outline: Row) -> int:
            if outline.newest <= moment:
                return int(outline.newest)
            chunk = self._read(outline)
            return newest_in(chunk.times[chunk.tags & ALIVE == ALIVE], moment)

        return max(map(newest, self.outlines()), default=NO_TIME)

    def counts(self, latest: Snapshot) -> tuple[int, int, int]:
        living, in_window = Snapshot(latest.revision, max_size=ANY_SIZE), replace(latest, max_size=ANY_SIZE)
        return self._count(living), self._count(in_window), self._count(latest)

    def _count(self, snapshot: Snapshot) -> int:
        """How many baskets the latest snapshot sees."""
        return sum(
            outline.live_count
            if snapshot.in_window(outline.oldest) and snapshot.admits(outline.newest, outline.largest)
            else int(_sees(snapshot, self._read(outline)).sum())
            for outline in self.outlines()
            if outline.newest >= snapshot.cutoff
        )

    def baskets(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> Iterator[Chunk]:
        """The baskets that `snapshot` sees and `without` does not."""
        for outline in self.outlines():
            if self._may_differ(outline, snapshot, without):
                chunk = self._read(outline)
                wanted = _sees(snapshot, chunk) & (~_sees(without, chunk) if without else True)
                if wanted.any():
                    yield self._filled(outline, chunk, keys=keys)[wanted]

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        """Those with these sorted keys, or all, each tagged with its chunk << 32 | position."""
        prints = None if keys is None else fingerprints(keys)
        for outline in self.outlines():
            wanted = np.full(outline.basket_count, outline.live_count > 0)
            if keys is not None and prints is not None and outline.live_count:
                near = prints[bisect_left(keys, outline.first_key) : bisect_right(keys, outline.last_key)]
                wanted = self._with_fingerprints(outline, near)
            if wanted.any():
                chunk = self._whole(outline)
                wanted &= chunk.tags & ALIVE == ALIVE
                chunk = replace(chunk, tags=outline.id << 32 | np.arange(len(chunk)))[wanted]
                yield chunk if keys is None else chunk[locate(keys, chunk.keys) >= 0]

    def some_keys(self, count: int, scattered: bool) -> Keys:
        """Living keys of a few chunks, which are drawn by their size."""
        random = np.random.default_rng()
        outlines = [outline for outline in self.outlines() if outline.live_count]
        parts = [Chunk.empty().keys]
        for outline in sorted(outlines, key=lambda outline: random.exponential() / outline.live_count):
            if sum(map(len, parts)) < count:
                chunk = self._whole(outline)
                parts.append(chunk.keys[chunk.tags & ALIVE == ALIVE])
        keys = np.concatenate(parts)
        keys = random.permutation(keys) if scattered else keys[random.integers(max(0, len(keys) - count) + 1) :]
        return keys[:count]

    def check_sizes(self, max_basket_size: int | None) -> None:
        """Old baskets too, since the option that left one out can be taken away."""
        for outline in self.outlines():
            if outline.largest > MAX_BASKET_ITEMS and not 0 < (max_basket_size or 0) <= MAX_BASKET_ITEMS:
                chunk = self._whole(outline)
                chunk[chunk.tags & ALIVE == ALIVE].check_sizes(max_basket_size)

    def add(self, chunk: Chunk, revision: int) -> None:
        self._insert(replace(chunk, tags=np.full(len(chunk), revision << 32 | ALIVE)))

    def retire(self, places: dict[int, Ints], revision: int) -> None:
        for outline in self.outlines():
            if outline.id in places:
                chunk = self._read(outline)
                lifetimes = chunk.tags.copy()
                lifetimes[places[outline.id]] += revision - ALIVE
                changes = self._lifetimes(replace(chunk, tags=lifetimes))
                self._database.run("retire baskets", chunks.update().where(chunks.c.id == outline.id).values(changes))

    def compact(self, seen_by_all: int) -> None:
        """Rewrites chunks that are small or mostly dead, without the dead that every rule set has seen go."""
        outlines = self.outlines()
        small = [outline for outline in outlines if outline.weight < tuning.small_chunk_weight]
        small = small if len(small) > tuning.small_chunks else []
        weights = np.array([outline.weight for outline in small], np.int64)
        groups = [small[batch] for batch in batches(weights, tuning.chunk_weight)]
        for outline in outlines:
            if 2 * outline.live_count < outline.basket_count and outline not in small:
                forgotten = self._read(outline).tags & ALIVE <= seen_by_all
                if 2 * forgotten.sum() > outline.basket_count:
                    groups.append([outline])
        for group in groups:
            merged = Chunk.concat([self._whole(outline) for outline in group])
            self._delete(group)
            self._insert(merged[merged.tags & ALIVE > seen_by_all].in_key_order())

    def forget(self, horizon: int, seen_by_all: int, item_count: int) -> tuple[int, Ints]:
        """Drops the baskets before the horizon, and the dead where they are many. Returns how many, and their items."""
        count, losses = 0, np.zeros(item_count, np.int64)
        for outline in self.outlines():
            chunk = self._read(outline)
            old, dead = chunk.times < horizon, chunk.tags & ALIVE <= seen_by_all
            if old.any() or 10 * dead.sum() > len(chunk):
                chunk = self._filled(outline, chunk, keys=True)
                count += int((old | dead).sum())
                losses += np.bincount(chunk[old & (chunk.tags & ALIVE == ALIVE)].items, minlength=item_count)
                self._delete([outline])
                self._insert(chunk[~(old | dead)])
        return count, losses

    @staticmethod
    def _may_differ(outline: Row, snapshot: Snapshot, without: Snapshot | None) -> bool:
        if outline.changed > min(snapshot.revision, (without or snapshot).revision):
            return True
        if not outline.live_count or outline.newest < snapshot.cutoff:
            return False
        return (
            without is None
            or (snapshot.cutoff < without.cutoff and outline.oldest < without.cutoff)
            or (snapshot.end > without.end and outline.newest > without.end)
            or (snapshot.max_size > without.max_size and outline.largest > without.max_size)
        )

    def _with_fingerprints(self, outline: Row, prints: Ints) -> Mask:
        """Marks the baskets that have these. A table of their first bits rules most out without a search."""
        if not len(prints):
            return np.zeros(outline.basket_count, dtype=bool)
        stored = np.frombuffer(self._blobs(outline, "fingerprints")[0], "<u4")
        is_wanted = np.zeros(2**20, dtype=bool)
        is_wanted[prints >> 12] = True
        marks: Mask = is_wanted[stored >> 12]
        marks[marks] = locate(np.sort(prints), stored[marks]) >= 0
        return marks

    def _blobs(self, outline: Row, *names: str) -> list[bytes]:
        wanted = sa.select(*(chunks.c[name] for name in names)).where(chunks.c.id == outline.id)
        return list(self._database.run("read a chunk", wanted).one())

    def _read(self, outline: Row) -> Chunk:
        """Only what tells which baskets a snapshot sees."""
        lifetimes, times, sizes = self._blobs(outline, "lifetimes", TIMES.attribute.column, "sizes")
        return Chunk(
            keys=np.zeros(outline.basket_count, "S1"),
            sizes=unpack_integers(sizes, outline.basket_count).astype(np.int32),
            items=np.zeros(0, np.uint16),
            tags=np.broadcast_to(np.frombuffer(lifetimes, "<i8"), outline.basket_count),
            columns={TIMES: TIMES.unpack(times, outline.basket_count)} if times else {},
        )

    def _filled(self, outline: Row, chunk: Chunk, *, keys: bool) -> Chunk:
        others = [column for column in COLUMNS.values() if column is not TIMES]
        items, *blobs = self._blobs(outline, "items", *(one.attribute.column for one in others), *["keys"] * keys)
        chunk = replace(chunk, items=unpack_integers(items, outline.entry_count))
        if keys:
            chunk = replace(chunk, keys=from_padded(blobs.pop(), len(chunk)))
        carried = {
            column: column.unpack(blob, outline.entry_count if column.is_per_item else len(chunk))
            for column, blob in zip(others, blobs, strict=True)
            if blob is not None
        }
        return replace(chunk, columns={**chunk.columns, **carried})

    def _whole(self, outline: Row) -> Chunk:
        return self._filled(outline, self._read(outline), keys=True)

    def _delete(self, outlines: Sequence[Row]) -> None:
        self._database.run("delete chunks", chunks.delete().where(chunks.c.id.in_([one.id for one in outlines])))

    def _insert(self, chunk: Chunk) -> None:
        for part in chunk.padded():
            self._insert_padded(part)

    def _insert_padded(self, chunk: Chunk) -> None:
        values = {
            "dataset_id": self._dataset_id,
            "basket_count": len(chunk),
            "entry_count": len(chunk.items),
            "largest": int(chunk.sizes.max()),
            "first_key": bytes(chunk.keys[0]),
            "last_key": bytes(chunk.keys[-1]),
            "fingerprints": fingerprints(chunk.keys).astype("<u4").tobytes(),
            "sizes": pack_integers(chunk.sizes),
            "items": pack_integers(chunk.items),
            "keys": chunk.keys.tobytes(),
            **{column.attribute.column: column.pack(values) for column, values in chunk.columns.items()},
        }
        self._database.insert(chunks, values | self._lifetimes(chunk))

    @staticmethod
    def _lifetimes(chunk: Chunk) -> dict[str, Any]:
        """The columns that change when baskets die. A lifetime that all of them share is stored once."""
        alive = chunk.tags & ALIVE == ALIVE
        shared = (chunk.tags == chunk.tags[0]).all()
        return {
            "lifetimes": chunk.tags[: 1 if shared else None].astype("<i8").tobytes(),
            "live_count": int(alive.sum()),
            "changed": int(np.where(alive, chunk.tags >> 32, chunk.tags & ALIVE).max()),
            "oldest": int(chunk.times[alive].min()) if alive.any() else NO_TIME,
            "newest": int(chunk.times[alive].max(initial=NO_TIME)),
        }

"""Level 1: SQL sums each item's tallies over the chunks.

A chunk's tallies are stored with it. They are of all its baskets, so where a window, a death or a level of groups
changes what it holds, fresh ones stand in. So they do for rare items, and for chunks of format 0001.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.baskets.packed.chunk import Chunk
from miner.compute.arrays import Ints, distinct, locate
from miner.compute.tuning import tuning
from miner.store.schema import chunk_tallies

_LEAST_STORED = 16  # Part of the format. Rare items would take most of the rows.


class Piece(NamedTuple):
    """Some baskets of a scope."""

    chunk: Chunk
    tallied_as: int | None = None  # The id of the stored chunk whose tallies are those of these very baskets.


def store_tallies(database: StoreDatabase, chunk_id: int, chunk: Chunk) -> None:
    tallies = np.bincount(chunk.items)
    items = np.flatnonzero(tallies >= _LEAST_STORED)
    database.load(chunk_tallies, {"segment_id": chunk_id, "item": items, "basket_count": tallies[items]})


def stored_tallies(chunk_ids: Sequence[int], fresh: sa.Table) -> Query:
    """Of the items that `fresh` names."""
    stored = chunk_tallies.c
    summed = sa.select(stored.item, sa.func.sum(stored.basket_count)).group_by(stored.item)
    return summed.where(stored.segment_id.in_(chunk_ids), stored.item.in_(sa.select(fresh.c.item)))


def sum_tallies(tallies: sa.Table, min_count: int) -> Query:
    support = sa.func.sum(tallies.c.basket_count)
    summed = sa.select(tallies.c.item, sa.cast(support, sa.BigInteger).label("support_count"))
    return summed.group_by(tallies.c.item).having(support >= min_count)


class Tallies:
    def __init__(self, database: StoreDatabase, pieces: Callable[[], Iterable[Piece]]) -> None:
        self._database, self._pieces = database, pieces

    @cached_property
    def _fresh(self) -> sa.Table:
        return self._database.keyed_table("fresh_tallies", {"item": sa.Integer, "basket_count": sa.Integer}, ())

    def count(self, items: Ints, min_count: int) -> Ints:
        """The count of each item, or 0 where it is under `min_count`."""
        database, wanted = self._database, distinct(items)
        if not len(wanted):
            return np.zeros(0, np.int64)
        chunk_ids, fresh = self._load_fresh(wanted), self._fresh
        database.plan_freely()
        if chunk_ids:  # Copied first, so that counting holds no lock on the user's file.
            copy = fresh.insert().from_select(list(fresh.c), stored_tallies(chunk_ids, fresh))
            with database.reading():
                database.run("read the stored tallies", copy, show=True)
        found, sums = database.integers("count level 1", sum_tallies(fresh, min_count), show=True)
        counts = np.zeros(len(wanted), np.int64)
        counts[locate(wanted, found)] = sums
        return counts[locate(wanted, items)]

    def _load_fresh(self, items: Ints) -> list[int]:
        """A row for each item and block, with what is not stored. Returns the chunks that have the rest."""
        self._database.empty(self._fresh)
        chunk_ids, waiting, entries = [], np.zeros(len(items), np.int64), 0
        for chunk, tallied_as in self._pieces():
            if entries > tuning.block_entries:
                self._database.load(self._fresh, {"item": items[waiting > 0], "basket_count": waiting[waiting > 0]})
                waiting[:], entries = 0, 0
            tallies = np.bincount(chunk.items, minlength=int(items[-1]) + 1)[items]
            if tallied_as is not None:
                chunk_ids.append(tallied_as)
                tallies[tallies >= _LEAST_STORED] = 0
            waiting += tallies
            entries += len(chunk.items)
        self._database.load(self._fresh, {"item": items, "basket_count": waiting})  # Zeros too, to name every item.
        return chunk_ids

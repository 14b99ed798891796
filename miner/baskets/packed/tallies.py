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
from miner.compute.arrays import Ints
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


def stored_tallies(chunk_ids: Sequence[int]) -> Query:
    stored = chunk_tallies.c
    summed = sa.select(stored.item, sa.func.sum(stored.basket_count)).group_by(stored.item)
    return summed.where(stored.segment_id.in_(chunk_ids))


def sum_tallies(tallies: sa.Table, min_count: int) -> Query:
    support = sa.func.sum(tallies.c.basket_count)
    summed = sa.select(tallies.c.item, sa.cast(support, sa.BigInteger).label("support_count"))
    return summed.group_by(tallies.c.item).having(support >= min_count)


class Tallies:
    def __init__(self, database: StoreDatabase, pieces: Callable[[], Iterable[Piece]], item_count: int) -> None:
        self._database, self._pieces = database, pieces
        self.frequencies = np.zeros(item_count, np.int64)  # For planning. They are never reported.
        for chunk, _ in pieces():
            self.frequencies += np.bincount(chunk.items, minlength=item_count)

    def count(self, items: Ints, min_count: int) -> Ints:
        """The count of each item, or 0 where it is under `min_count`."""
        if not len(items):
            return np.zeros(0, np.int64)
        self._database.plan_freely()
        found, sums = self._database.integers("count level 1", sum_tallies(self._table, min_count), show=True)
        counts = np.zeros(len(self.frequencies) + 1, np.int64)
        counts[found] = sums
        return counts.take(items, mode="clip")

    @cached_property
    def _table(self) -> sa.Table:
        """A row for each item and block with what is not stored, and one for each item with what is."""
        database, chunk_ids = self._database, list[int]()
        table = database.keyed_table("fresh_tallies", {"item": sa.Integer, "basket_count": sa.Integer}, ())
        waiting, entries = np.zeros_like(self.frequencies), 0
        for chunk, tallied_as in self._pieces():
            if entries > tuning.block_entries:
                database.load(table, {"item": np.flatnonzero(waiting), "basket_count": waiting[waiting > 0]})
                waiting[:], entries = 0, 0
            tallies = np.bincount(chunk.items, minlength=len(waiting))
            if tallied_as is not None:
                chunk_ids.append(tallied_as)
                tallies[tallies >= _LEAST_STORED] = 0
            waiting += tallies
            entries += len(chunk.items)
        database.load(table, {"item": np.flatnonzero(waiting), "basket_count": waiting[waiting > 0]})
        if chunk_ids:  # Copied first, so that counting holds no lock on the user's file.
            copy = table.insert().from_select(list(table.c), stored_tallies(chunk_ids))
            with database.reading():
                database.run("read the stored tallies", copy, show=True)
        return table

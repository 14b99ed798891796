"""What both strategies share: a candidate is a prefix joined to the rest, and a prefix grows an item at a time."""

from abc import ABC, abstractmethod

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import Query
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints, batches, distinct, heads, locate
from miner.compute.tuning import tuning
from miner.itemsets.counter import Level

_BATCH_ROWS = 200_000
_SIBLINGS = 12  # Candidates for each prefix, from which on keeping the prefix pays.


class Numbering:
    """Numbers for pairs of numbers, in the order in which they were added."""

    def __init__(self) -> None:
        self._codes: Ints = np.zeros(0, np.int64)
        self._numbers: Ints = np.zeros(0, np.int64)

    def missing(self, codes: Ints) -> Ints:
        wanted = distinct(codes)
        return wanted[locate(self._codes, wanted) < 0]

    def add(self, codes: Ints) -> Ints:
        """Numbers sorted codes that are not here yet."""
        numbers = np.arange(len(self._codes), len(self._codes) + len(codes))
        places = np.searchsorted(self._codes, codes)
        self._codes, self._numbers = np.insert(self._codes, places, codes), np.insert(self._numbers, places, numbers)
        return numbers

    def find(self, codes: Ints) -> Ints:
        return self._numbers[np.searchsorted(self._codes, codes)]


def paired(first: Ints, second: Ints) -> Ints:
    return first.astype(np.int64) << 32 | second


class PrefixCounter(ABC):
    """Keeps the occurrences of prefixes in a scratch table, so that each level adds one join to the last."""

    room_factor = 1  # Rows take more room than bitmaps.

    def __init__(self, database: ScratchDatabase, frequencies: Ints, items: sa.Table, prefixes: sa.Table) -> None:
        self._database, self._frequencies = database, frequencies
        self._items, self._prefixes = items, prefixes
        self._candidates = database.scratch_table(
            "candidates",
            sa.Column("id", sa.Integer, primary_key=database.groups_by_key, autoincrement=False),
            sa.Column("prefix", sa.Integer),
            sa.Column("item", sa.Integer),
        )
        self._kept, self._kept_bytes = Numbering(), 0
        self._room = self.room_factor * tuning.prefix_bytes

    @abstractmethod
    def _provide(self, itemsets: Ints) -> None:
        """Makes sure that the table of items has what these itemsets need."""

    @abstractmethod
    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        """Where the table of items keeps each item, for an itemset that starts with the anchor."""

    @abstractmethod
    def _bytes(self, anchors: Ints) -> Ints:
        """The most that a prefix with each first item can take."""

    @abstractmethod
    def _intersect(self, prefixes: sa.Table) -> sa.Insert:
        """Stores the occurrences of the candidates, as prefixes."""

    @abstractmethod
    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        """The id and support of the candidates that have `min_count`."""

    @abstractmethod
    def _plan(self) -> None:
        """Prepares the planner for the candidates that were just loaded."""

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        counts = np.zeros(len(candidates), np.int64)
        possible = np.flatnonzero(self._frequency(candidates).min(axis=1) >= min_count)
        candidates = candidates[possible]
        if not len(candidates):
            return counts
        self._provide(candidates)
        new_prefixes = np.ones((len(candidates), max(0, candidates.shape[1] - 2)), dtype=bool)
        new_prefixes[1:] = np.logical_or.accumulate(candidates[1:, :-1] != candidates[:-1, :-1], axis=1)[:, 1:]
        weights = new_prefixes.sum(axis=1) * self._bytes(candidates[:, 0]) + self._room // _BATCH_ROWS
        for batch in batches(weights, self._room):
            ids, support = self._count_batch(candidates[batch], min_count)
            counts[possible[batch][ids]] = support
        return counts

    def count(self, itemsets: Ints) -> Ints:
        rarest_first = (np.sort(paired(self._frequency(itemsets), itemsets), axis=1) & 0xFFFFFFFF).astype(np.int32)
        order = np.lexsort(rarest_first.T[::-1])
        counts = np.zeros(len(itemsets), np.int64)
        counts[order] = self.extend(rarest_first[order], 1)
        return counts

    def _level(self, candidates: Ints, min_count: int) -> Level:
        return Level(candidates.astype(np.int32), self.extend(candidates, min_count)).at_least(min_count)

    def _frequency(self, items: Ints) -> Ints:
        return np.append(self._frequencies, 0).take(items, mode="clip")

    def _count_batch(self, candidates: Ints, min_count: int) -> Ints:
        if self._kept_bytes > self._room:
            self._database.empty(self._prefixes)
            self._kept, self._kept_bytes = Numbering(), 0
        size, rest = candidates.shape[1], self._rest(candidates)
        left_table, left = self._occurrences(candidates[:, : max(1, size - rest)])
        right_table, right = self._occurrences(candidates[:, [0, *range(size - rest, size)]], last_alone=True)
        self._propose(np.arange(len(candidates)), left, right)
        return self._database.integers(
            f"count level {size}", self._count(left_table, right_table, min_count), show=True
        )

    def _rest(self, candidates: Ints) -> int:
        """How many items to join to the prefix. Where few candidates share a prefix, far more share each half."""
        prefix_count = 1 + np.count_nonzero((candidates[1:, :-1] != candidates[:-1, :-1]).any(axis=1))
        return max(1, (int(candidates.shape[1]) - 1) // 2) if _SIBLINGS * prefix_count > len(candidates) else 1

    def _occurrences(self, itemsets: Ints, *, last_alone: bool = False) -> tuple[sa.Table, Ints]:
        """The table and ids of these itemsets. With `last_alone`, a pair's anchor goes without saying."""
        anchors = itemsets[:, 0]
        if itemsets.shape[1] <= 1 + last_alone:
            return self._items, self._item_ids(anchors, itemsets[:, -1])
        table, ids = self._items, self._item_ids(anchors, anchors)
        for column in range(1, itemsets.shape[1]):
            table, ids = self._prefixes, self._prefix_ids(table, ids, anchors, itemsets[:, column], column + 1)
        return table, ids

    def _prefix_ids(self, table: sa.Table, parents: Ints, anchors: Ints, items: Ints, size: int) -> Ints:
        # The two tables number their rows apart, so a code says which of them its parent is in.
        codes = paired(2 * parents + (table is self._prefixes), items)
        starts = heads(codes)
        if len(missing := self._kept.missing(codes[starts])):
            order = np.argsort(codes[starts])
            rows = np.flatnonzero(starts)[order[np.searchsorted(codes[starts], missing, sorter=order)]]
            self._propose(self._kept.add(missing), parents[rows], self._item_ids(anchors[rows], items[rows]))
            self._database.run(f"keep prefixes of {size} items", self._intersect(table), show=True)
            self._kept_bytes += int(self._bytes(anchors[rows]).sum())
        return self._kept.find(codes[starts]).take(np.cumsum(starts) - 1)

    def _propose(self, ids: Ints, prefixes: Ints, items: Ints) -> None:
        self._database.empty(self._candidates)
        self._database.load(self._candidates, {"id": ids, "prefix": prefixes, "item": items})
        self._plan()

"""Bringing a basket's rows together, wherever they lie in the source, in flat memory: a merge sort by key."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from miner.baskets.columns import AMOUNTS, CUSTOMER, MOMENT, SEGMENTS
from miner.baskets.packed.chunk import Chunk, Columns
from miner.baskets.packed.keys import Keys, encode_keys, key_bytes
from miner.baskets.packed.spool import Spool
from miner.compute.arrays import Ints, batches, distinct, heads, starts_of
from miner.compute.tuning import tuning
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.rows import Entries, Pending
from miner.readers.segments import Disputes

KeyRange: TypeAlias = tuple[bytes, bytes]  # From the first, up to but not including the second.
MoreColumns: TypeAlias = Callable[[Entries], Columns]

_AFTER_ALL = b"\xff"  # No UTF-8 text starts with it.


@dataclass(frozen=True)
class _Index:
    keys: Keys
    last_key: bytes
    baskets: Ints  # Where each key lies, and then the end.
    entries: Ints
    weights: Ints


class SortedRuns:
    """Chunks that are each in key order, read back by ranges of keys."""

    def __init__(self, disputes: Disputes | None = None) -> None:
        """`disputes` is added to whenever parts of a basket are united."""
        self.spool, self.disputes = Spool(), set() if disputes is None else disputes
        self._indexes: list[_Index] = []

    def add(self, chunk: Chunk) -> None:
        if len(chunk):
            weights = chunk.weights
            rows = np.flatnonzero(heads(starts_of(weights) // tuning.run_stride))
            entries = np.append(starts_of(chunk.sizes)[rows], len(chunk.items))
            weights = np.add.reduceat(weights, rows)
            self._indexes.append(
                _Index(chunk.keys[rows], chunk.keys[-1], np.append(rows, len(chunk)), entries, weights)
            )
            self.spool.append(chunk)

    def within(self, keys: KeyRange) -> Chunk:
        parts = []
        for number, index in enumerate(self._indexes):
            if index.last_key >= keys[0] and index.keys[0] < keys[1]:
                first, last = (bisect_left(index.keys, key) for key in keys)
                first = max(0, first - 1)
                baskets, entries = (slice(bounds[first], bounds[last]) for bounds in (index.baskets, index.entries))
                chunk = self.spool.read(number, baskets, entries)
                parts.append(chunk.between(*(bisect_left(chunk.keys, key) for key in keys)))
        return Chunk.concat(parts)

    def ranges(self, *others: "SortedRuns") -> Iterator[KeyRange]:
        """Ranges that cover every key, each with about a chunk's weight of these runs together."""
        indexes = [index for runs in (self, *others) for index in runs._indexes]
        if not indexes:
            return iter(())
        keys = np.concatenate([index.keys for index in indexes])
        order = np.argsort(keys, kind="stable")
        weights = np.concatenate([index.weights for index in indexes])[order]
        starts = distinct(keys[order[[batch.start for batch in batches(weights, tuning.chunk_weight)]]])
        return pairwise([*starts.tolist(), _AFTER_ALL])

    def __iter__(self) -> Iterator[Chunk]:
        """Whole baskets, in key order."""
        return (self.within(keys).united(self.disputes) for keys in self.ranges())


class _Sorter:
    def __init__(self, vocabulary: Vocabulary, disputes: Disputes | None, more: MoreColumns | None) -> None:
        self.runs = SortedRuns(disputes)
        self._vocabulary, self._more = vocabulary, more
        self._parts: list[tuple[Keys, Ints, Ints]] = []
        self._columns: list[Columns] = []
        self._keys = self._entries = self._width = 0

    def add(self, pending: Entries | Pending) -> None:
        entries = pending if isinstance(pending, Entries) else pending()
        keys, columns = (
            encode_keys(entries.keys),
            {**_columns_of(entries), **(self._more(entries) if self._more else {})},
        )
        texts = (values for column, values in columns.items() if isinstance(column.missing, bytes))
        width = sum(int(np.mean(key_bytes(one))) // 8 for one in (keys, *texts))
        if self._entries + self._keys * (3 + max(self._width, width)) > tuning.run_weight:
            self.flush()
        items = self._vocabulary.encode(entries.items).take(entries.item_codes)
        self._parts.append((keys, entries.key_codes + self._keys, items))
        self._columns.append(columns)
        self._keys, self._entries = self._keys + len(keys), self._entries + len(items)
        self._width = max(self._width, width)

    def flush(self) -> None:
        if self._parts:
            keys, owners, items = map(np.concatenate, zip(*self._parts, strict=True))
            columns = {column: np.concatenate([one[column] for one in self._columns]) for column in self._columns[0]}
            self._parts, self._columns, self._keys, self._entries, self._width = [], [], 0, 0, 0
            self.runs.add(Chunk.grouped(keys, owners, items, columns, self.runs.disputes))


def _columns_of(entries: Entries) -> Columns:
    customers = None if entries.customers is None else encode_keys([one or "" for one in entries.customers])
    segments = None if entries.segments is None else encode_keys(entries.segments)
    columns = {MOMENT: entries.times, AMOUNTS: entries.amounts, CUSTOMER: customers, SEGMENTS: segments}
    return {column: values for column, values in columns.items() if values is not None}


def sort_entries(
    chunks: Iterable[Entries | Pending],
    vocabulary: Vocabulary,
    disputes: Disputes | None = None,
    more: MoreColumns | None = None,
) -> SortedRuns:
    """A second thread decodes and sorts one chunk while this one, which Ctrl-C reaches, fetches the next."""
    sorter = _Sorter(vocabulary, disputes, more)
    with ThreadPoolExecutor(1) as worker:
        running: list[Future[None]] = []
        for chunk in chunks:
            running.append(worker.submit(sorter.add, chunk))
            if len(running) > 3:
                running.pop(0).result()
        for future in running:
            future.result()
    sorter.flush()
    return sorter.runs


def keyed_by_content(numbered: SortedRuns) -> SortedRuns:
    """For a source with no key: the n-th basket with some contents has the same key in whatever order rows come."""
    by_digest, keyed, seen = SortedRuns(), SortedRuns(), 0
    for chunk in numbered.spool:
        keys = np.strings.add(_hex(chunk.digests()), _hex(np.arange(seen, seen := seen + len(chunk))))
        by_digest.add(replace(chunk, keys=keys).in_key_order())
    last, repeats = b"", 0
    for chunk in filter(len, by_digest):
        prefixes, rows = chunk.keys.astype("S16"), np.arange(len(chunk))
        numbers = rows - np.maximum.accumulate(np.where(heads(prefixes), rows, 0)) + repeats * (prefixes == last)
        last, repeats = prefixes[-1], int(numbers[-1]) + 1
        keyed.add(replace(chunk, keys=np.strings.add(prefixes, _hex(numbers, 4))))
    return keyed


def _hex(numbers: Ints, width: int = 8) -> Keys:
    return np.frombuffer(numbers.astype(f">u{width}").tobytes().hex().encode(), f"S{2 * width}")

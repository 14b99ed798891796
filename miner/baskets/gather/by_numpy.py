"""From entries to chunks, outside the database."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from miner.baskets.chunks.chunk import Chunk, Columns
from miner.baskets.chunks.keys import Keys, encode_keys, key_bytes
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.columns import COLUMNS
from miner.compute.arrays import Ints, places_in_runs
from miner.compute.tuning import tuning
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.layouts import Encoder
from miner.readers.rows import Column, Entries, LoadStats, Pending
from miner.readers.segments import Disputes
from miner.readers.tables.joined import SeparatorInData
from miner.readers.tables.table import SourceTable

progress = logging.getLogger("miner.progress")

MoreColumns: TypeAlias = Callable[[Entries], Columns]


def read_baskets(table: SourceTable, description: Description, vocabulary: Vocabulary) -> tuple[SortedRuns, LoadStats]:
    progress.info("reading %s", table.name)
    for packed in (True, False):
        encoder = Encoder(description, stats := LoadStats())
        with suppress(SeparatorInData):
            runs = sort_entries(table.entries(description, encoder, packed=packed), vocabulary, stats.disputes)
            break
    table.database.check_snapshot()
    encoder.finish()
    return runs if description.basket else keyed_by_content(runs), stats


class _Sorter:
    def __init__(self, vocabulary: Vocabulary, disputes: Disputes | None, more: MoreColumns | None) -> None:
        self.runs = SortedRuns(disputes)
        self._vocabulary, self._more = vocabulary, more
        self._parts: list[tuple[Keys, Ints, Ints]] = []
        self._columns: list[Columns] = []
        self._keys = self._entries = self._width = self._read = 0

    def add(self, pending: Entries | Pending) -> None:
        entries = pending if isinstance(pending, Entries) else pending()
        if not entries.keys:
            return
        keys = encode_keys(entries.keys)
        columns = {**_columns_of(entries), **(self._more(entries) if self._more else {})}
        texts = (values for column, values in columns.items() if column.is_text)
        width = sum(int(np.mean(key_bytes(one))) // 8 for one in (keys, *texts))
        if self._entries + self._keys * (3 + max(self._width, width)) > tuning.run_weight:
            self.flush()
        self._read += len(entries.item_codes)
        if self._read > tuning.run_weight:
            progress.info("read %s items so far", f"{self._read:,}")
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
    return {
        COLUMNS[attribute.option]: encode_keys(values.values)[values.codes] if isinstance(values, Column) else values
        for attribute, values in entries.attributes.items()
    }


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
        prefixes = chunk.keys.astype("S16")
        numbers = places_in_runs(prefixes) + repeats * (prefixes == last)
        last, repeats = prefixes[-1], int(numbers[-1]) + 1
        keyed.add(replace(chunk, keys=np.strings.add(prefixes, _hex(numbers, 4))))
    return keyed


def _hex(numbers: Ints, width: int = 8) -> Keys:
    return np.frombuffer(numbers.astype(f">u{width}").tobytes().hex().encode(), f"S{2 * width}")

"""Baskets that are kept as a packed copy in the store."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from miner.backends.expressions import Row
from miner.baskets.packed import refresh
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.comparison import FEW_KEYS, Change, Reading, compare, kept_counterparts
from miner.baskets.packed.copy import PackedCopy, check_sizes
from miner.baskets.packed.keys import encode_keys
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.sorting import SortedRuns, sort_entries
from miner.baskets.store import EditableBaskets, loaded
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME
from miner.readers.tables.table import checked_table
from miner.records import Load
from miner.store import batches
from miner.store.datasets import StoredDataset
from miner.store.snapshot import ANY_SIZE, Snapshot, newest_in
from miner.text.phrases import describe_load

log = logging.getLogger("miner")


class PackedBaskets(EditableBaskets):
    def _newest_until(self, moment: int) -> int:
        return self._copy.newest_until(moment)

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> PackedScope:
        def read() -> Iterator[Chunk]:
            with self.database.reading():
                yield from map(taxonomy.apply, self._copy.baskets(snapshot, without, keys=keys))

        return PackedScope(self.database, strategy, len(self.names.vocabulary), read)

    def preview(self, level: tuple[str, ...]) -> PackedScope:
        """It also serves a dataset that is kept in place, whose rows it then reads out."""
        description, names = self.dataset.description, self.names
        if self.dataset.source:
            with self.session.source(self.dataset.source.url, self.database) as source:
                with source.reading():
                    table = checked_table(source, self.dataset.source, description)
                    runs = refresh.read_baskets(table, description, names.vocabulary, self.stats)
                names.refresh(description, source, self.stats.labels, strict=False)
        elif self.dataset.in_place:
            runs = self._ingested(self._batch_ids())
        else:
            with self.database.reading():
                loaded(scope := self.scope(self.taxonomy(level), "auto", self.snapshot, keys=True))
            return scope
        taxonomy = self.taxonomy(level)
        seen = Snapshot.of(
            0, description, lambda moment: max((newest_in(one.times, moment) for one in runs), default=NO_TIME)
        )

        def read() -> Iterator[Chunk]:
            for chunk in runs:
                check_sizes(chunk, description.max_basket_size)
                yield taxonomy.apply(chunk[seen.admits(chunk.times, chunk.sizes)])

        return PackedScope(self.database, "auto", len(names.vocabulary), read)

    def refresh(self, *, verify: bool) -> None:
        if self.dataset.source:
            log.info("%s", describe_load(refresh.refresh(self, self.dataset.source, verify=verify)))
            return
        reading = Reading(self._ingested(self._batch_ids())) if verify else Reading(SortedRuns(), encode_keys([]))
        self.names.refresh(self.dataset.description, self.database, None, strict=False)
        if (verify or self.names_changed) and ((change := self.compare(reading)) or self.names_changed):
            with self.database.writing():
                self.save(self.dataset, change)

    def rebuild(self) -> None:
        self._edit(self.dataset, Reading(self._ingested(self._batch_ids())), lambda _: None)

    def add(self, dataset: StoredDataset, runs: SortedRuns, write: Callable[[int], None], *, afresh: bool) -> Load:
        return self._edit(dataset, Reading(runs) if afresh else Reading(runs, encode_keys([]), adds=True), write)

    def remove_baskets(self, keys: Sequence[str], write: Callable[[int], None]) -> Load:
        return self._edit(self.dataset, Reading(SortedRuns(), np.sort(encode_keys(keys))), write)

    def remove_batch(self, batch: Row, write: Callable[[int], None]) -> Load:
        """Other batches may hold rows of the same baskets, and those stay."""
        with self.database.reading():
            keys = batches.basket_keys(self.database, [batch.id]) if batch.basket_count <= FEW_KEYS else None
            runs = self._ingested([other for other in self._batch_ids() if other != batch.id], keys)
        return self._edit(self.dataset, Reading(runs, None if keys is None else np.sort(encode_keys(keys))), write)

    def compare(self, reading: Reading) -> Change:
        with self.database.reading():
            counterparts = kept_counterparts(self._copy, reading)
        return compare(reading, counterparts, len(self.names.vocabulary), self.dataset.progress.horizon)

    def save(self, dataset: StoredDataset, change: Change) -> None:
        """Inside a write."""
        self.dataset = dataset = self.begin_revision(dataset)
        copy = self._copy
        copy.retire(change.died, dataset.revision)
        for chunk in change.born:
            copy.add(chunk, dataset.revision)
        copy.check_sizes(dataset.description.max_basket_size)
        copy.compact(self.seen_by_all(dataset))
        self.end_revision(change.tallies)

    def _counts(self, latest: Snapshot) -> tuple[int, int, int]:
        in_window = replace(latest, max_size=ANY_SIZE)
        return (
            self._copy.count(Snapshot(latest.revision, max_size=ANY_SIZE)),
            self._copy.count(in_window),
            self._copy.count(latest),
        )

    def _forget(self, horizon: int, seen_by_all: int) -> tuple[int, Ints]:
        return self._copy.forget(horizon, seen_by_all, len(self.names.vocabulary))

    @property
    def _copy(self) -> PackedCopy:
        return PackedCopy(self.database, self.dataset.id)

    def _edit(self, dataset: StoredDataset, reading: Reading, write: Callable[[int], None]) -> Load:
        change = self.compare(reading)
        with self.database.writing():
            self.save(dataset, change)
            write(self.dataset.id)
        return self.report(change.born.basket_count, change.removed)

    def _batch_ids(self) -> list[int]:
        with self.database.reading():
            return [batch.id for batch in batches.all_batches(self.database, self.dataset.id)]

    def _ingested(self, batch_ids: Sequence[int], keys: Sequence[str] | None = None) -> SortedRuns:
        """The baskets as the ingested rows have them, which are the truth."""
        vocabulary = self.names.vocabulary
        with self.database.reading():
            return sort_entries(batches.read_entries(self.database, batch_ids, keys, vocabulary), vocabulary)

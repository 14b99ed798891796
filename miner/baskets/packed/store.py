"""Baskets that are kept as a packed copy in the store."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace

from miner.baskets.ingested.rows import read_parts
from miner.baskets.packed import refresh
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.comparison import Change, Reading, compare, kept_counterparts
from miner.baskets.packed.copy import PackedCopy, check_sizes
from miner.baskets.packed.keys import Keys, encode_keys
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.sorting import SortedRuns
from miner.baskets.store import EditableBaskets, loaded
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME
from miner.readers.tables.table import checked_table
from miner.records import Load
from miner.store.batches import all_batches
from miner.store.datasets import StoredDataset
from miner.store.schema import rows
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
            runs = self._ingested()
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
        reading = Reading(self._ingested()) if verify else Reading(SortedRuns(), encode_keys([]))
        self.names.refresh(self.dataset.description, self.database, None, strict=False)
        if (verify or self.names_changed) and ((change := self.compare(reading)) or self.names_changed):
            with self.database.writing():
                self.save(self.dataset, change)

    def rebuild(self) -> None:
        self.edit(self.dataset, Reading(self._ingested()), lambda _: None)

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        return self._copy.living(keys)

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

    def edit(self, dataset: StoredDataset, reading: Reading, write: Callable[[int], None]) -> Load:
        change = self.compare(reading)
        with self.database.writing():
            self.save(dataset, change)
            self.write_rows(write)
        return self.report(change.born.basket_count, change.removed)

    def _ingested(self) -> SortedRuns:
        """The baskets as the ingested rows have them, which are the truth."""
        with self.database.reading():
            ours = self.database.among(rows.c.batch_id, [one.id for one in all_batches(self.database, self.dataset.id)])
            return read_parts(self.database, self.dataset.description, ours, ~rows.c.is_replaced)

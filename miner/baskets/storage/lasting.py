"""Storages that hold the baskets themselves.

A kept basket never changes: it is born at one revision and dies at another.
So each rule set can tell which baskets came and left since it last looked, however far behind it is.
"""

import logging
from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from typing import Protocol

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.baskets.chunks.runs import SortedBaskets
from miner.baskets.ingested.labels import label_tallies
from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.storage.base import C, K, R, Storage
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.readers.rows import NO_TIME
from miner.records import Load
from miner.store.batches import all_batches
from miner.store.datasets import StoredDataset
from miner.store.rulesets import all_rulesets, save_seen
from miner.store.snapshot import ANY_SIZE, FORGOTTEN, NO_END, Snapshot, tomorrow, warn_of_future
from miner.text.phrases import counted
from miner.text.quantities import duration

log = logging.getLogger("miner")


class BasketTable(Protocol):
    """A dataset's baskets in the store. Call its methods inside a transaction."""

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        """Those with these sorted keys, or all. Each chunk is in key order."""

    def newest_until(self, moment: int) -> int:
        """The latest time of a living basket up to this moment, or NO_TIME."""

    def counts(self, latest: Snapshot) -> tuple[int, int, int]:
        """The living baskets, those of them in the window, and those of these that are not too large."""

    def forget(self, horizon: int, seen_by_all: int, item_count: int) -> tuple[int, Ints]:
        """Drops the baskets before the horizon, and the dead. Returns how many went, and each item's living ones."""


class LastingStorage(Storage[K, R, C]):
    _snapshot: Snapshot | None = None

    @property
    @abstractmethod
    def kept(self) -> BasketTable: ...

    @abstractmethod
    def edit(self, dataset: StoredDataset, baskets: SortedBaskets | None, write: Callable[[int], None]) -> Load:
        """In one write, lets `write` change the ingested rows, given the dataset's id, and has the baskets follow.

        `baskets` has those that change, as the rows will give them. Without it, all are gathered from the rows.
        """

    @abstractmethod
    def _store(self, change: C, seen_by_all: int) -> None: ...

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            with self.database.reading():
                self._snapshot = self._snapshot_until(self.dataset.progress.window_end)
        return self._snapshot

    def recalls(self, snapshot: Snapshot) -> bool:
        since = self.dataset.progress.kept_since
        return since is not None and snapshot.revision >= since

    def read_out(self) -> ChunkScope:
        if self.dataset.source:
            return super().read_out()
        with self.database.reading():
            visible = (chunk[self.snapshot.admits(chunk.times, chunk.sizes)] for chunk in self.kept.living(None))
            return ChunkScope(self.database, len(self.names.vocabulary), lambda: visible).loaded()

    def apply(self, change: C) -> None:
        self._store(change, self._seen_by_all())
        self._end_revision(change.gains)

    def follow_window(self) -> bool:
        """A basket's day may have come, or the window may have moved back to baskets that `prune` had dropped."""
        with self.database.reading():
            latest, progress = self._snapshot_until(None), self.dataset.progress
            # If only baskets of the future are left, the window belongs with the newest of those that were dropped.
            lacks_old = progress.horizon != NO_TIME and (
                latest.cutoff < progress.horizon or self.kept.newest_until(tomorrow()) == NO_TIME
            )
        if lacks_old:
            log.info("The window has moved back to baskets that `prune` had dropped, so everything is read again.")
            progress = replace(progress, horizon=NO_TIME, signature=None, cursor=None)
        if lacks_old or latest != self.snapshot or self.names_changed:
            with self.database.writing():
                self.begin_revision(replace(self.dataset, progress=progress))
                self._end_revision(np.zeros(len(self.names.vocabulary), np.int64))
        if latest.end != NO_END and not lacks_old:
            with self.database.reading():
                last = Snapshot(self.dataset.revision, self.kept.newest_until(NO_END), ANY_SIZE)
            (key,) = self.seen_by(last, keys=True).keys(1)
            warn_of_future(key if self.dataset.description.basket or not self.dataset.source else None, last.cutoff)
        return lacks_old

    def forget_old(self) -> bool:
        # A rule set that `update` leaves behind would hold its baskets for ever. Its next run starts afresh.
        for ruleset in all_rulesets(self.database, self.dataset.id):
            if ruleset.seen.is_stalled:
                save_seen(self.database, ruleset, replace(ruleset.seen, latest=FORGOTTEN, full_run=FORGOTTEN))
        dataset, horizon = self.dataset, self._horizon()
        count, losses = self.kept.forget(horizon, self._seen_by_all(), len(self.names.vocabulary))
        if count:
            log.info("Dropped the store's copy of %s that no rule set needs.", counted(count, "basket"))
            self._save_counts(replace(dataset, progress=replace(dataset.progress, horizon=horizon)), -losses)
        return bool(count)

    def _snapshot_until(self, end: int | None) -> Snapshot:
        return Snapshot.of(self.dataset.revision, self.dataset.description, self.kept.newest_until, end)

    def _needed(self) -> list[Snapshot]:
        oldest = (ruleset.seen.oldest_needed for ruleset in all_rulesets(self.database, self.dataset.id))
        return [snapshot for snapshot in oldest if snapshot != FORGOTTEN]

    def _seen_by_all(self) -> int:
        """The revision up to which every rule set has seen the dead go, so that they can be forgotten."""
        return min((one.revision for one in self._needed()), default=self.dataset.revision)

    def _horizon(self) -> int:
        """A tenth of the window before its start, so that deleting the newest baskets seldom moves it past."""
        dataset = self.dataset
        if not dataset.source or (cutoff := min(one.cutoff for one in (self.snapshot, *self._needed()))) == NO_TIME:
            return dataset.progress.horizon
        slack = duration("--keep-last", str(dataset.description.keep_last)) // timedelta(microseconds=10)
        return max(dataset.progress.horizon, cutoff - slack)

    def _batch_ids(self) -> list[int]:
        return [batch.id for batch in all_batches(self.database, self.dataset.id)]

    def _write_rows(self, write: Callable[[int], None]) -> None:
        """Inside an edit's write. The rows that then count choose the labels."""
        write(self.dataset.id)
        self.names.take_labels(self.dataset.description, label_tallies(self.database, self._batch_ids()))
        self._save_names()

    def _end_revision(self, gains: Ints) -> None:
        self._snapshot = latest = self._snapshot_until(None)
        living, in_window, basket_count = self.kept.counts(latest)
        self.stats.left_out["baskets outside --keep-last"] = living - in_window
        self.stats.left_out["baskets over --max-basket-size"] = in_window - basket_count
        dataset = replace(self.dataset, basket_count=basket_count)
        tallies = self._save_counts(replace(dataset, progress=replace(dataset.progress, window_end=latest.end)), gains)
        if dataset.in_place and dataset.progress.by_default and gains.any() and tallies.sum() > tuning.in_place_rows:
            way = "Attach it again with --packed" if dataset.source else "Give --packed to the next `ingest`"
            log.info(
                "%r has outgrown %s rows in place. %s for quicker runs.", dataset.name, f"{tuning.in_place_rows:,}", way
            )

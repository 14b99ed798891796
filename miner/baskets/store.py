"""The one interface to a dataset's baskets, however they are kept."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.ingested.labels import label_tallies
from miner.baskets.names import Names
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.comparison import Reading
from miner.baskets.packed.keys import Keys
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.itemsets.counter import Scope
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME, LoadStats
from miner.readers.segments import dispute_warnings
from miner.records import Load
from miner.store import datasets, retention
from miner.store.batches import all_batches
from miner.store.datasets import StoredDataset
from miner.store.rulesets import Segment, all_rulesets, save_seen
from miner.store.session import Session
from miner.store.snapshot import ANY_SIZE, FORGOTTEN, NO_END, Snapshot, warn_of_future
from miner.text.phrases import counted
from miner.text.quantities import duration

log = logging.getLogger("miner")


class BasketStore(ABC):
    """The baskets of a dataset at each revision that a rule set may have seen. It serves one command."""

    limits_memory = True  # Whether --memory may be enforced on the process while it reads.
    segment: Segment | None = None  # Where these are only some of the dataset's baskets.

    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset) -> None:
        self.session, self.database, self.dataset = session, database, dataset
        self.names = Names.stored(database, dataset)
        self.stats = LoadStats(last_key=dataset.progress.last_key)
        self._stored_names = self.names.copy()
        self._opened_with = dataset.basket_count or 0

    @abstractmethod
    def refresh(self, *, verify: bool) -> None:
        """Catches up with the source. The caller holds the dataset's writer's lock."""

    @property
    @abstractmethod
    def snapshot(self) -> Snapshot:
        """The latest."""

    @abstractmethod
    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        """The baskets that `snapshot` sees and `without` does not. Only with `keys` must the scope name them."""

    @abstractmethod
    def preview(self, level: tuple[str, ...]) -> Scope:
        """For a command that stores nothing: an attached source is read afresh, for this command alone."""

    @property
    def basket_count(self) -> int:
        return self.dataset.basket_count or 0

    @property
    def checksum(self) -> int | None:
        """Shows that the latest baskets are the same as earlier ones, where those are not recalled."""
        return None

    def recalls(self, snapshot: Snapshot) -> bool:
        """Whether it can still tell which baskets an earlier snapshot saw."""
        since = self.dataset.progress.kept_since
        return since is not None and snapshot.revision >= since

    def taxonomy(self, level: tuple[str, ...]) -> Taxonomy:
        return Taxonomy(level, self.names.memberships, self.names.vocabulary)

    @property
    def names_changed(self) -> bool:
        return self.names != self._stored_names

    def begin_revision(self, dataset: StoredDataset) -> StoredDataset:
        """Inside a write: stores the dataset and its names under the next revision."""
        datasets.check_unchanged(self.database, self.dataset)
        progress = replace(dataset.progress, labels_digest=self.names.labels_digest)
        dataset = next_revision(self.database, replace(dataset, progress=progress))
        self._save_names(dataset.id)
        return dataset

    def _save_names(self, dataset_id: int) -> None:
        database, stored = self.database, self._stored_names
        known, labels = len(stored.vocabulary), stored.vocabulary.labels
        datasets.save_vocabulary(database, dataset_id, self.names.vocabulary, known, labels)
        if self.names.memberships != stored.memberships:
            datasets.save_groups(database, dataset_id, self.names.memberships)
        self._stored_names = self.names.copy()

    def seen_by_all(self, dataset: StoredDataset) -> int:
        """The revision up to which every rule set has seen the dead go, so that they can be forgotten."""
        return min((one.revision for one in self._needed(dataset)), default=dataset.revision)

    def _needed(self, dataset: StoredDataset) -> list[Snapshot]:
        oldest = (ruleset.seen.oldest_needed for ruleset in all_rulesets(self.database, dataset.id))
        return [snapshot for snapshot in oldest if snapshot != FORGOTTEN]

    def forget_old(self) -> bool:
        """Inside a write: drops what no rule set needs, and says whether there was any."""
        return False

    def follow_clock(self) -> None:
        """Takes into the window the baskets that were dated in the future, and whose day has come."""
        return

    def recall_old(self) -> bool:
        """Says whether the window has moved back past the horizon. The next reading then keeps every basket again."""
        progress = self.dataset.progress
        if progress.horizon == NO_TIME or self.snapshot.cutoff >= progress.horizon:
            return False
        log.info("The window has moved back to baskets that `prune` had dropped, so everything is read again.")
        progress = replace(progress, horizon=NO_TIME, signature=None, cursor=None)
        with self.database.writing():
            self.dataset = self.begin_revision(replace(self.dataset, progress=progress))
        return True

    def report(self, added: int, removed: int) -> Load:
        """Gives the warnings of a load, and sums it up."""
        dataset, now = self.dataset, self.dataset.basket_count or 0
        for warning in (*self.stats.warnings, *dispute_warnings(dataset.description, self.stats.disputes)):
            log.warning("%s", warning)
        if 0 < 2 * now < self._opened_with:
            log.warning(
                "Most baskets of %r are gone: %s of %s remain.", dataset.name, f"{now:,}", f"{self._opened_with:,}"
            )
        return Load(
            dataset=dataset.name,
            batch=None,
            rows_read=self.stats.rows,
            baskets_added=added,
            baskets_removed=removed,
            basket_count=now,
            item_count=dataset.item_count or 0,
            left_out=dict(+self.stats.left_out),
            skipped_files=(),
        )


class EditableBaskets(BasketStore):
    """Baskets that are kept in the store, which ingested ones always are.

    Each edit takes `write`, which changes the ingested rows, given the dataset's id, in the edit's own transaction.
    """

    _snapshot: Snapshot | None = None

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            with self.database.reading():
                self._snapshot = self._snapshot_until(self.dataset.progress.window_end)
        return self._snapshot

    def _snapshot_until(self, end: int | None) -> Snapshot:
        return Snapshot.of(self.dataset.revision, self.dataset.description, self._newest_until, end)

    @abstractmethod
    def _newest_until(self, moment: int) -> int:
        """The latest time of a living basket up to this moment, or NO_TIME."""

    @abstractmethod
    def _counts(self, latest: Snapshot) -> tuple[int, int, int]:
        """The living baskets, those of them in the window, and those of these that are not too large."""

    def follow_clock(self) -> None:
        with self.database.reading():
            has_moved = self._snapshot_until(None) != self.snapshot
        if has_moved:
            with self.database.writing():
                self.dataset = self.begin_revision(self.dataset)
                self.end_revision(np.zeros(len(self.names.vocabulary), np.int64))
        self._name_future_basket()

    def _name_future_basket(self) -> None:
        if self.snapshot.end != NO_END:
            with self.database.reading():
                last = Snapshot(self.dataset.revision, self._newest_until(NO_END), ANY_SIZE)
            (key,) = self.scope(self.taxonomy(()), "auto", last, keys=True).keys(1)
            warn_of_future(key if self.dataset.description.basket or not self.dataset.source else None, last.cutoff)

    @abstractmethod
    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        """Inside a transaction: those with these sorted keys, or all. Each chunk is in key order."""

    @abstractmethod
    def edit(self, dataset: StoredDataset, reading: Reading, write: Callable[[int], None]) -> Load:
        """`reading` has the baskets as the ingested rows will give them, once `write` has changed those."""

    def write_rows(self, write: Callable[[int], None]) -> None:
        """Inside an edit's write. The rows that then count choose the labels."""
        write(self.dataset.id)
        batch_ids = [batch.id for batch in all_batches(self.database, self.dataset.id)]
        self.names.take_labels(self.dataset.description, label_tallies(self.database, batch_ids))
        self._save_names(self.dataset.id)

    @abstractmethod
    def rebuild(self) -> None:
        """Stores a revision whose baskets are those of the ingested rows."""

    @abstractmethod
    def _forget(self, horizon: int, seen_by_all: int) -> tuple[int, Ints]:
        """Drops the baskets before the horizon, and the dead. Returns how many went, and each item's living ones."""

    def forget_old(self) -> bool:
        self._release_stalled()
        dataset, horizon = self.dataset, self._horizon()
        count, losses = self._forget(horizon, self.seen_by_all(dataset))
        if count:
            log.info("Dropped the store's copy of %s that no rule set needs.", counted(count, "basket"))
            item_count = int(np.count_nonzero(datasets.add_tallies(self.database, dataset.id, -losses)))
            dataset = replace(dataset, progress=replace(dataset.progress, horizon=horizon), item_count=item_count)
            self.dataset = datasets.save_dataset(self.database, dataset)
        return bool(count)

    def _release_stalled(self) -> None:
        """A rule set that `update` leaves behind would hold its baskets for ever. Its next run starts afresh."""
        for ruleset in all_rulesets(self.database, self.dataset.id):
            if ruleset.seen.is_stalled:
                save_seen(self.database, ruleset, replace(ruleset.seen, latest=FORGOTTEN, full_run=FORGOTTEN))

    def _horizon(self) -> int:
        """A tenth of the window before its start, so that deleting the newest baskets seldom moves it past."""
        dataset = self.dataset
        seen = [self.snapshot, *self._needed(dataset)]
        if not dataset.source or (cutoff := min(one.cutoff for one in seen)) == NO_TIME:
            return dataset.progress.horizon
        slack = duration("--keep-last", str(dataset.description.keep_last)) // timedelta(microseconds=10)
        return max(dataset.progress.horizon, cutoff - slack)

    def continue_from(self, other: BasketStore) -> None:
        """Takes over a load that has read its input, and stored nothing yet."""
        self.names, self.stats = other.names, other.stats

    def end_revision(self, gains: Ints) -> None:
        """`gains` has each item's new baskets."""
        self._snapshot = latest = self._snapshot_until(None)
        living, in_window, basket_count = self._counts(latest)
        self.stats.left_out["baskets outside --keep-last"] = living - in_window
        self.stats.left_out["baskets over --max-basket-size"] = in_window - basket_count
        tallies = datasets.add_tallies(self.database, self.dataset.id, gains)
        dataset = replace(self.dataset, basket_count=basket_count, item_count=int(np.count_nonzero(tallies)))
        dataset = replace(dataset, progress=replace(dataset.progress, window_end=latest.end))
        self.dataset = datasets.save_dataset(self.database, dataset)
        if dataset.in_place and dataset.progress.by_default and gains.any() and tallies.sum() > tuning.in_place_rows:
            way = "Attach it again with --packed" if dataset.source else "Give --packed to the next `ingest`"
            log.info(
                "%r has outgrown %s rows in place. %s for quicker runs.", dataset.name, f"{tuning.in_place_rows:,}", way
            )


def next_revision(database: StoreDatabase, dataset: StoredDataset) -> StoredDataset:
    """Inside a write. Baskets that were kept in another way go."""
    dataset = replace(dataset, revision=dataset.revision + 1)
    if dataset.progress.kept_since is None:
        retention.delete_baskets(database, dataset.id)
        dataset = replace(dataset, progress=replace(dataset.progress, kept_since=dataset.revision))
    return datasets.save_dataset(database, dataset)


def loaded(scope: Scope) -> Scope:
    """Has the scope take hold of its baskets now, inside the caller's transaction."""
    _ = scope.basket_count
    return scope

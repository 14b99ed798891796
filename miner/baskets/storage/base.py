"""What the storages share: revisions and names, and the steps of which `refresh` makes an update."""

import logging
from abc import abstractmethod
from collections import Counter
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.baskets.changes.detection import ChangeDetection, detect_changes
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.gather.by_numpy import read_baskets
from miner.baskets.names import Names
from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.store import BasketStore
from miner.compute.arrays import Ints
from miner.readers.rows import NO_TIME, LoadStats
from miner.readers.segments import dispute_warnings
from miner.readers.tables.table import SourceTable, checked_table
from miner.records import Load
from miner.store import datasets, retention
from miner.store.datasets import Progress, StoredDataset
from miner.store.session import Session
from miner.store.snapshot import Snapshot, newest_in

log = logging.getLogger("miner")


@dataclass(frozen=True)
class Change:
    """How baskets that were read differ from the kept ones."""

    added: int
    removed: int
    gains: Ints  # For each item, the baskets that it gains.

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)


# Each storage has its own form of some keys, of the baskets that it has read, and of a change.
K = TypeVar("K")
R = TypeVar("R")
C = TypeVar("C", bound=Change)


class Storage(BasketStore, Generic[K, R, C]):
    """One way of keeping a whole dataset's baskets."""

    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset) -> None:
        super().__init__(session, database, dataset, Names.stored(database, dataset))
        self.stats = LoadStats(last_key=dataset.progress.last_key)
        self._stored_names = self.names.copy()
        self._opened_with = dataset.basket_count or 0

    def staging(self) -> AbstractContextManager[None]:
        """Around a whole refresh."""
        return nullcontext()

    @abstractmethod
    def source(self) -> AbstractContextManager[SourceTable]:
        """The user's rows in one snapshot, inside which the next four methods are called."""

    def detect(self, table: SourceTable, *, verify: bool) -> ChangeDetection:
        return detect_changes(self.database, self.dataset, table, verify=verify)

    def touched(self, table: SourceTable, keys: Query) -> K | None:
        """The keys that a query selects. None where they might not find all their rows."""
        return None

    def sample(self, table: SourceTable, touched: K) -> K | None:
        """Other keys: some stored ones, and the source's highest, where baskets that came unseen are most likely."""
        return None

    @abstractmethod
    def read(self, table: SourceTable, keys: K | None) -> tuple[R, LoadStats]:
        """The baskets with these keys, or all."""

    @abstractmethod
    def compare(self, read: R) -> C: ...

    def changed_basket(self, change: C) -> str | None:
        """One that was asked for and has changed, in words."""
        return "A basket" if change else None

    def holds_any(self, keys: K) -> bool:
        return True

    def label_tallies(self, table: SourceTable) -> Counter[tuple[str, str]]:
        return table.label_tallies(self.dataset.description)

    def noting(self, progress: Progress, change: C) -> Progress:
        """With what the storage has to remember for the next refresh."""
        return progress

    @abstractmethod
    def apply(self, change: C) -> None:
        """Inside a write, once the revision has begun."""

    def follow_window(self) -> bool:
        """After a refresh. Says whether everything has to be read again."""
        return False

    def forget_old(self) -> bool:
        """Inside a write: drops what no rule set needs, and says whether there was any."""
        return False

    def read_out(self) -> ChunkScope:
        description, source = self.dataset.description, self.dataset.source
        assert source
        with self.session.source(source.url, self.database) as database, database.scanning():
            runs, stats = read_baskets(checked_table(database, source, description), description, self.names.vocabulary)
            self.names.refresh(description, database, stats.labels, strict=False)
        seen = Snapshot.of(0, description, lambda end: max((newest_in(c.times, end) for c in runs), default=NO_TIME))

        def visible(chunk: Chunk) -> Chunk:
            chunk.check_sizes(description.max_basket_size)
            return chunk[seen.admits(chunk.times, chunk.sizes)]

        return ChunkScope(self.database, len(self.names.vocabulary), lambda: map(visible, runs))

    @property
    def names_changed(self) -> bool:
        return self.names != self._stored_names

    def begin_revision(self, dataset: StoredDataset) -> None:
        """Inside a write: stores the dataset and its names under the next revision."""
        datasets.check_unchanged(self.database, self.dataset)
        progress = replace(dataset.progress, labels_digest=self.names.labels_digest)
        self.dataset = retention.next_revision(self.database, replace(dataset, progress=progress))
        self._save_names()

    def _save_names(self) -> None:
        database, stored = self.database, self._stored_names
        known, labels = len(stored.vocabulary), stored.vocabulary.labels
        datasets.save_vocabulary(database, self.dataset.id, self.names.vocabulary, known, labels)
        if self.names.memberships != stored.memberships:
            datasets.save_groups(database, self.dataset.id, self.names.memberships)
        self._stored_names = self.names.copy()

    def _save_counts(self, dataset: StoredDataset, gains: Ints, *, afresh: bool = False) -> Ints:
        """Returns how many baskets hold each item."""
        tallies = datasets.add_tallies(self.database, dataset.id, gains, afresh=afresh)
        self.dataset = datasets.save_dataset(self.database, replace(dataset, item_count=int(np.count_nonzero(tallies))))
        return tallies

    def report(self, change: Change | None) -> Load:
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
            baskets_added=change.added if change else 0,
            baskets_removed=change.removed if change else 0,
            basket_count=now,
            item_count=dataset.item_count or 0,
            left_out=dict(+self.stats.left_out),
            skipped_files=(),
        )

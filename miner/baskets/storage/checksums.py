"""Baskets in place on an engine that does not hold the store. They last for one command, and leave checksums."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.backends.scratch import ScratchDatabase
from miner.baskets.changes.detection import ChangeDetection
from miner.baskets.gather.dictionary import label_tallies
from miner.baskets.gather.entry_rows import EntryRows
from miner.baskets.scopes.base import BasketScope, Segments
from miner.baskets.scopes.rows import RowScope, item_tallies
from miner.baskets.storage.base import Change, Storage
from miner.baskets.storage.copies import Span, source_changed, take_copy
from miner.baskets.storage.history import Finding, State, find_changes
from miner.baskets.taxonomy import Taxonomy
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Strategy
from miner.readers.rows import LoadStats
from miner.readers.tables.table import SourceTable, checked_table
from miner.store.datasets import Progress, StoredDataset
from miner.store.rulesets import all_rulesets
from miner.store.session import Session
from miner.store.snapshot import Snapshot

log = logging.getLogger("miner")


@dataclass(frozen=True)
class ChecksumChange(Change):
    found: Finding
    is_new: bool

    def __bool__(self) -> bool:
        return self.is_new


class ChecksumStorage(Storage[None, Finding, ChecksumChange]):
    """No key can be compared with a kept basket, so it follows a cursor by itself."""

    _verify = False

    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset) -> None:
        super().__init__(session, database, dataset)
        assert dataset.source
        self._source, self._abilities = dataset.source, dataset.abilities
        self.limits_memory = not self._abilities.shares_our_memory
        self._scopes: dict[tuple[int, int | None], RowScope] = {}
        self._copy_count = 0

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(max(self._states, default=0))

    def recalls(self, snapshot: Snapshot) -> bool:
        return snapshot.revision in self._states

    def scope(
        self, taxonomy: Taxonomy, strategy: Strategy, snapshot: Snapshot, without: Snapshot | None = None
    ) -> BasketScope:
        self._abilities.refuse([f"--strategy {strategy}"] if strategy not in self._abilities.strategies else [])
        return super().scope(taxonomy, strategy, snapshot, without)

    def seen_by(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> RowScope:
        last = self._states[snapshot.revision]
        first = self._states[min(without.revision, snapshot.revision)] if without else None
        if (ends := (last.revision, first.revision if first else None)) not in self._scopes:
            # They are read only if more than their number is asked, which an update seldom does.
            read = cache(lambda: self._read(last, first))
            count = last.basket_count - (first.basket_count if first else 0)
            self._scopes[ends] = RowScope(self._entries.executor, read, self._entries.key_forms, known_count=count)
        return replace(self._scopes[ends])  # A counter that it made earlier is gone with its scratch.

    def checksum_of(self, segments: Segments, value: str) -> int | None:
        return segments.checksums.get(value)

    def discarding_scratch(self) -> AbstractContextManager[None]:
        """Frees the scratch tables that are made in here, unless they include a copy of baskets, which is shared."""
        executor, before = self._entries.executor, self._copy_count
        if not isinstance(executor, ScratchDatabase):
            return nullcontext()
        return executor.discarding(unless=lambda: self._copy_count > before)

    def preview(self) -> RowScope:
        with self.source() as table:
            copy = take_copy(self._entries, Span(), self.names.vocabulary)
            self.names.refresh(self.dataset.description, table.database, copy.stats.labels, strict=False)
        return copy.scope

    @contextmanager
    def source(self) -> Iterator[SourceTable]:
        with self._entries.executor.reading():
            yield self._entries.table

    def detect(self, table: SourceTable, *, verify: bool) -> ChangeDetection:
        self._verify = verify
        return ChangeDetection(self.dataset.progress)

    def read(self, table: SourceTable, keys: None) -> tuple[Finding, LoadStats]:
        history, revision = list(self._states.values()), self.dataset.revision + 1
        found = find_changes(self._entries, history, self.names.vocabulary, revision, verify=self._verify)
        if found.since and self.dataset.description.label:
            found.copy.stats.labels = label_tallies(self._entries)
        return found, found.copy.stats

    def compare(self, read: Finding) -> ChecksumChange:
        latest, since, scope = read.history[-1], read.since, read.copy.scope
        self._scopes[latest.revision, since.revision if since else None] = scope
        if latest.revision == self.snapshot.revision:
            return ChecksumChange(0, 0, np.zeros(0, np.int64), read, is_new=False)
        if removed := 0 if since else self.basket_count:
            why = "The baskets have changed" + ("" if self._source.cursor else ", and no --cursor tells which are new")
            log.info("%s, so %s recounts them all.", read.obstacle or why, self._abilities.name)
        gains = item_tallies(scope.executor, scope.select().subquery("baskets"), len(self.names.vocabulary))
        return ChecksumChange(scope.basket_count, removed, gains, read, is_new=True)

    def noting(self, progress: Progress, change: ChecksumChange) -> Progress:
        with self.database.reading():
            seen = [ruleset.seen for ruleset in all_rulesets(self.database, self.dataset.id)]
        history = change.found.history
        needed = {history[-1].revision, *(one.revision for each in seen for one in (each.latest, each.full_run))}
        states = [asdict(state) for state in history if state.revision in needed]
        return replace(progress, states=states, found_by="cursor" if change.found.since else "comparison")

    def apply(self, change: ChecksumChange) -> None:
        if change:
            dataset = replace(self.dataset, basket_count=change.found.history[-1].basket_count)
            self._save_counts(dataset, change.gains, afresh=not change.found.since)

    @cached_property
    def _entries(self) -> EntryRows:
        held, description = self.database.held, self.dataset.description
        source = held.enter_context(self.session.source(self._source.url, None, self.dataset.name))
        executor = source.executor()
        held.enter_context(executor.staging())
        with executor.reading():
            return EntryRows(
                executor, checked_table(source, self._source, description), description, self._source.cursor
            )

    @property
    def _states(self) -> dict[int, State]:
        return {state["revision"]: State(**state) for state in self.dataset.progress.states or ()}

    def _read(self, last: State, first: State | None) -> Query:
        """The source may have moved on, so the baskets must prove to be those that were counted."""
        entries = self._entries
        if last.position is not None and last.cursor_type != entries.cursor_type:
            raise source_changed(entries)
        with entries.executor.reading():
            copy = take_copy(
                entries, Span(first.position if first else None, last.position), Vocabulary(self.names.vocabulary.items)
            )
        if copy.summary.checksum != last.checksum - (first.checksum if first else 0):
            raise source_changed(entries)
        self._copy_count += 1
        return copy.scope.select()

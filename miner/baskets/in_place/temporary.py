"""Baskets in place on an engine that does not hold the store. They last for one command."""

import logging
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache, cached_property

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.backends.scratch import ScratchDatabase
from miner.backends.sources import abilities_of
from miner.baskets.in_place.copy import Span, source_changed, take_copy
from miner.baskets.in_place.dictionary import label_tallies
from miner.baskets.in_place.entries import Entries
from miner.baskets.in_place.history import Finding, State, find_changes
from miner.baskets.in_place.scope import RowScope, item_tallies
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import Taxonomy
from miner.itemsets.counter import Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Strategy
from miner.readers.tables.table import checked_table
from miner.store import datasets
from miner.store.datasets import StoredDataset
from miner.store.rulesets import all_rulesets
from miner.store.session import Session
from miner.store.snapshot import Snapshot
from miner.text.phrases import describe_load

log = logging.getLogger("miner")


class TemporaryBaskets(BasketStore):
    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset) -> None:
        super().__init__(session, database, dataset)
        assert dataset.source
        self._source, self._abilities = dataset.source, abilities_of(dataset.source.url)
        self.limits_memory = not self._abilities.shares_our_memory
        self._scopes: dict[tuple[int, int | None], RowScope] = {}
        self._copy_count = 0

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(max(self._states, default=0))

    def recalls(self, snapshot: Snapshot) -> bool:
        return snapshot.revision in self._states

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        self._abilities.refuse([f"--strategy {strategy}"] if strategy not in self._abilities.strategies else [])
        last = self._states[snapshot.revision]
        first = self._states[min(without.revision, snapshot.revision)] if without else None
        if (ends := (last.revision, first.revision if first else None)) not in self._scopes:
            # They are read only if more than their number is asked, which an update seldom does.
            read, count = (
                cache(lambda: self._read(last, first)),
                last.basket_count - (first.basket_count if first else 0),
            )
            self._scopes[ends] = RowScope(self._entries.executor, read, self._entries.key_forms, known_count=count)
        return replace(self._scopes[ends], strategy=strategy).at(taxonomy)

    def discarding_scratch(self) -> AbstractContextManager[None]:
        """Frees the scratch tables that are made in here, unless they include a copy of baskets, which is shared."""
        executor, before = self._entries.executor, self._copy_count
        if not isinstance(executor, ScratchDatabase):
            return nullcontext()
        return executor.discarding(unless=lambda: self._copy_count > before)

    def preview(self, level: tuple[str, ...]) -> Scope:
        with self._entries.executor.reading():
            copy = take_copy(self._entries, Span(), self.names.vocabulary)
            self._rename()
        return copy.scope.at(self.taxonomy(level))

    def refresh(self, *, verify: bool) -> None:
        database, before, vocabulary = self.database, self.dataset, self.names.vocabulary
        revision, history = self.snapshot.revision, list(self._states.values())
        with self._entries.executor.reading():
            found = find_changes(self._entries, history, vocabulary, before.revision + 1, verify=verify)
            self._rename()
        latest, since, scope = found.history[-1], found.since, found.copy.scope
        with database.reading():
            seen = [ruleset.seen for ruleset in all_rulesets(database, before.id)]
        needed = {latest.revision, *(one.revision for ruleset in seen for one in (ruleset.latest, ruleset.full_run))}
        states = [state.as_json() for state in found.history if state.revision in needed]
        progress = replace(before.progress, states=states, found_by="cursor" if since else "comparison")
        dataset, changed = (
            replace(before, progress=progress, basket_count=latest.basket_count),
            latest.revision != revision,
        )
        self._scopes[latest.revision, since.revision if since else None] = scope
        gains = item_tallies(scope.executor, scope.select().subquery("baskets"), len(vocabulary)) if changed else None
        if dataset != before or self.names_changed:
            with database.writing():
                dataset = self.begin_revision(dataset)
                if gains is not None:
                    item_count = int(
                        np.count_nonzero(datasets.add_tallies(database, dataset.id, gains, afresh=not since))
                    )
                    dataset = datasets.save_dataset(database, replace(dataset, item_count=item_count))
            self.dataset = dataset
        self._report(found, before.basket_count or 0, changed=changed)

    @cached_property
    def _entries(self) -> Entries:
        held, description = self.database.held, self.dataset.description
        source = held.enter_context(self.session.source(self._source.url, None, self.dataset.name))
        executor = source.executor()
        held.enter_context(executor.staging())
        with executor.reading():
            return Entries(executor, checked_table(source, self._source, description), description, self._source.cursor)

    @property
    def _states(self) -> dict[int, State]:
        return {state["revision"]: State.from_json(state) for state in self.dataset.progress.states or ()}

    def _rename(self) -> None:
        description = self.dataset.description
        labels = label_tallies(self._entries) if description.label else None
        self.names.refresh(description, self._entries.table.database, labels, strict=False)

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

    def _report(self, found: Finding, before: int, *, changed: bool) -> None:
        self.stats, recounted = found.copy.stats, changed and not found.since
        load = self.report(found.copy.summary.basket_count if changed else 0, before if recounted else 0)
        log.info("%s", describe_load(load))
        if recounted and before:
            why = "The baskets have changed" + ("" if self._source.cursor else ", and no --cursor tells which are new")
            log.info("%s, so %s recounts them all.", found.obstacle or why, self._abilities.name)

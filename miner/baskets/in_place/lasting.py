"""Baskets in place in the store's own database, where they last from one command to the next."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Form
from miner.backends.expressions import Condition, Query, constant
from miner.baskets.changes.shortcut import Shortcut, find_shortcut, repair_triggers
from miner.baskets.in_place.dictionary import label_tallies
from miner.baskets.in_place.entries import Entries
from miner.baskets.in_place.gathering import gather, key_of, visible
from miner.baskets.in_place.grouping import contents_of, keep_baskets, keyed_by_contents
from miner.baskets.in_place.scope import RowScope
from miner.baskets.in_place.segment_values import disputes_in
from miner.baskets.in_place.table import BasketTable, Change
from miner.baskets.in_place.touched import Touched
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.comparison import Reading
from miner.baskets.packed.keys import Keys
from miner.baskets.store import EditableBaskets
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.errors import InputError
from miner.itemsets.counter import Scope
from miner.options.settings import Strategy
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import check_texts
from miner.records import Load
from miner.store import schema
from miner.store.batches import all_batches
from miner.store.datasets import StoredDataset
from miner.store.snapshot import Snapshot
from miner.text.limits import MAX_TEXT_BYTES
from miner.text.phrases import describe_load

log = logging.getLogger("miner")
STORED_KEY = (Form("{0}", text="{0}"),)


class LastingBaskets(EditableBaskets):
    _key_types: list[str] | None = None  # Of the source, as it was last opened.

    def _newest_until(self, moment: int) -> int:
        return self._table.newest_until(moment)

    def _counts(self, latest: Snapshot) -> tuple[int, int, int]:
        return self._table.counts(latest)

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        chosen = self._table.select(snapshot, without)
        scope = self._scope_of(chosen, strategy)
        if snapshot == without:
            scope = replace(scope, known_count=0)
        elif without is None and snapshot == self._snapshot:
            scope = replace(scope, known_count=self.dataset.basket_count)
        return scope.at(taxonomy)

    def preview(self, level: tuple[str, ...]) -> Scope:
        database, description = self.database, self.dataset.description
        if not self.dataset.source:
            return self.scope(self.taxonomy(level), "auto", self.snapshot)
        database.held.enter_context(database.staging())
        with self._source() as table:
            read = self._read_all(table)
            labels = self._label_tallies(table) if description.label else None
            self.names.refresh(description, table.database, labels, strict=False)
        chosen = sa.select(read.c.key.label("key_0"), *(read.c[name] for name in contents_of(description)))
        chosen = chosen.where(visible(database, read, read.c.key if description.basket else sa.null(), description))
        return self._scope_of(chosen, "auto").at(self.taxonomy(level))

    def _scope_of(self, chosen: Query, strategy: Strategy) -> RowScope:
        return RowScope(self.database, lambda: chosen, STORED_KEY, strategy)

    def refresh(self, *, verify: bool) -> None:
        if self.dataset.source:
            log.info("%s", describe_load(self._refresh_attached(verify=verify)))
        else:
            self.names.refresh(self.dataset.description, self.database, None, strict=False)
            if verify:
                self.rebuild()
            elif self.names_changed:
                with self._editing(self.dataset):
                    self._catch_up(self._listed(Chunk.empty().keys))

    def rebuild(self) -> None:
        with self._editing(self.dataset):
            self._catch_up(None)

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        return self._table.living(keys)

    def edit(self, dataset: StoredDataset, reading: Reading, write: Callable[[int], None]) -> Load:
        with self._editing(dataset):
            self.write_rows(write)
            change = self._catch_up(None if reading.touched is None else self._listed(reading.keys()))
        return self.report(change.added, change.removed)

    @property
    def _table(self) -> BasketTable:
        return BasketTable(self.database, self.dataset.id, self.dataset.description, self.dataset.progress.horizon)

    def _forget(self, horizon: int, seen_by_all: int) -> tuple[int, Ints]:
        return self._table.forget(horizon, seen_by_all, len(self.names.vocabulary))

    @contextmanager
    def _source(self) -> Iterator[SourceTable]:
        """The user's rows and the store, each in one snapshot."""
        assert self.dataset.source
        with self.database.reading():
            yield checked_table(self.database, self.dataset.source, self.dataset.description)

    def _entries(self, table: SourceTable) -> Entries:
        entries = Entries(self.database, table, self.dataset.description)
        self._key_types = [form.type_name for form in entries.key_forms]
        return entries

    def _read_all(self, table: SourceTable) -> sa.FromClause:
        return self._read(self._entries(table))

    def _label_tallies(self, table: SourceTable) -> Counter[tuple[str, str]]:
        return label_tallies(self._entries(table))

    def _refresh_attached(self, *, verify: bool) -> Load:
        """Reads what may have changed in one snapshot, then commits it together with the log and the cursor."""
        database, description = self.database, self.dataset.description
        repaired = repair_triggers(database, self.dataset)
        with database.staging():
            with self._source() as table:
                shortcut = find_shortcut(database, self.dataset, table, verify=verify or repaired)
                if (change := self._by_shortcut(table, shortcut)) is None:
                    shortcut, change = shortcut.abandoned(), self._compare(self._read_all(table), None)
                may_be_relabelled = description.label and (shortcut.keys is None or shortcut.has_log or self.stats.rows)
                labels = self._label_tallies(table) if may_be_relabelled else None
                self.names.refresh(description, table.database, labels, strict=False)
            dataset = replace(self.dataset, progress=replace(shortcut.progress, key_types=self._key_types))
            if change or self.names_changed or dataset != self.dataset or shortcut.has_log or repaired:
                with database.writing():
                    self.dataset = self.begin_revision(dataset)
                    self._save(change)
                    shortcut.consume(database)
        return self.report(change.added, change.removed)

    def _by_shortcut(self, table: SourceTable, shortcut: Shortcut) -> Change | None:
        """None where everything has to be compared."""
        if shortcut.keys is None:
            return None
        entries = self._entries(table)
        key_types = self.dataset.progress.key_types
        if self._key_types != key_types or not all(form.look_ups for form in entries.key_forms):
            return None
        touched = Touched.kept(entries, shortcut.keys, self._table.some_keys(tuning.spot_checks))
        # The row that set a cursor's position would be named. If it is gone, the source was emptied or put back.
        if shortcut.seen is None and not touched.names_any():
            return None
        change = self._compare(self._read(entries, touched.rows), touched.table)
        # Where baskets were promised to stay, so do their keys.
        if missed := touched.missed(change, named=self.dataset.progress.by_default):
            self._warn_of_missed(missed, shortcut)
            return None
        self.stats.rows = touched.named_rows()
        return change

    @staticmethod
    def _warn_of_missed(basket: str, shortcut: Shortcut) -> None:
        log.warning(
            "%s changed unseen by the %s, so everything is compared. docs/updates.md says what they can miss.",
            basket,
            shortcut.progress.found_by,
        )

    def _compare(self, read: sa.FromClause, touched: sa.FromClause | None) -> Change:
        return self._table.compare(read, touched, len(self.names.vocabulary))

    def _read(self, entries: Entries, *only: Condition) -> sa.FromClause:
        """The contents of the source's baskets."""
        gathered = gather(entries, self.names.vocabulary, *only)
        self.stats, read = gathered.stats, gathered.table.alias("gathered")
        if entries.key_forms:
            key = key_of(entries, read)
            too_long = sa.select(key).where(functions.is_unfit_key(key, constant(MAX_TEXT_BYTES))).limit(1)
            try:
                check_texts([text for (text,) in self.database.fetch("check the keys", too_long)], "key")
            except InputError as error:
                raise InputError(f"{entries.table.name}: {error}") from None
            contents = (read.c[name] for name in contents_of(entries.description))
            return sa.select(key.label("key"), *contents).subquery("keyed")
        return keyed_by_contents(self.database, read, entries.description)

    @contextmanager
    def _editing(self, dataset: StoredDataset) -> Iterator[None]:
        """One write, in which ingested rows change and their baskets follow."""
        with self.database.staging(), self.database.writing():
            self.dataset = self.begin_revision(dataset)
            yield

    def _listed(self, keys: Keys) -> sa.FromClause:
        table = self.database.keyed_table("touched", {"key": Text}, ["key"])
        self.database.load(table, {"key": [key.decode() for key in keys.tolist()]})
        self.database.plan_for(table, lookups=False)
        return table

    def _catch_up(self, touched: sa.FromClause | None) -> Change:
        """With the ingested rows, which are the truth."""
        database, rows = self.database, schema.rows
        number = sa.cast(sa.case((rows.c.item_id > 0, rows.c.item_id - (self.dataset.id << 32))), sa.Integer)
        ids = [batch.id for batch in all_batches(database, self.dataset.id)]
        # The rows of one batch are in the order of their keys, and hold an item once for each.
        chosen = [
            rows.c.batch_id == ids[0] if len(ids) == 1 else database.among(rows.c.batch_id, ids),
            ~rows.c.is_replaced,
        ]
        if touched is not None:
            chosen.append(database.looked_up(rows.c.basket, sa.select(touched.c.key)))
        read = keep_baskets(database, rows, number, self.dataset.description, *chosen, has_repeats=len(ids) > 1)
        self.stats.disputes |= disputes_in(database, read, self.dataset.description)
        change = self._compare(read, touched)
        self._save(change)
        return change

    def _save(self, change: Change) -> None:
        """Inside a write, once the revision has begun."""
        self._table.apply(change, self.dataset.revision, self.seen_by_all(self.dataset))
        self.end_revision(change.gains)

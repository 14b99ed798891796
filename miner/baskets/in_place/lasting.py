"""Baskets in place in the store's own database, where they last from one command to the next."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Form
from miner.backends.expressions import LookUp, Query, Row, constant
from miner.baskets.changes.shortcut import Shortcut, find_shortcut, repair_triggers
from miner.baskets.in_place.dictionary import label_tallies
from miner.baskets.in_place.entries import Condition, Entries
from miner.baskets.in_place.gathering import check_sizes, gather, key_of, visible
from miner.baskets.in_place.scope import RowScope
from miner.baskets.in_place.table import CONTENTS, BasketTable, Change
from miner.baskets.in_place.touched import Touched
from miner.baskets.packed.sorting import SortedRuns
from miner.baskets.store import EditableBaskets
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.errors import InputError
from miner.itemsets.counter import Scope
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME
from miner.readers.tables.table import checked_table
from miner.readers.text import check_texts
from miner.records import Load
from miner.store import schema
from miner.store.datasets import StoredDataset
from miner.store.snapshot import Snapshot
from miner.text.limits import MAX_TEXT_BYTES
from miner.text.phrases import describe_load

log = logging.getLogger("miner")
_STORED_KEY = (Form("{0}", text="{0}"),)


class LastingBaskets(EditableBaskets):
    _snapshot: Snapshot | None = None

    @property
    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            with self.database.reading():
                self._snapshot = self._table.snapshot(self.dataset.revision, self.dataset.description)
        return self._snapshot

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
        scope = RowScope(self.database, lambda: chosen, _STORED_KEY, strategy)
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
        with database.reading():
            entries = self._entries()
            read = self._read(entries)
            labels = label_tallies(entries) if description.label else None
            self.names.refresh(description, database, labels, strict=False)
        chosen = sa.select(read.c.key.label("key_0"), *list(read.c)[1:]).where(visible(database, read, description))
        return RowScope(database, lambda: chosen, _STORED_KEY).at(self.taxonomy(level))

    def refresh(self, *, verify: bool) -> None:
        if self.dataset.source:
            log.info("%s", describe_load(self._refresh_attached(verify=verify)))
        else:
            self.names.refresh(self.dataset.description, self.database, None, strict=False)
            if verify:
                self.rebuild()
            elif self.names_changed:
                with self._editing(self.dataset):
                    self._catch_up(self._keys_where(sa.false()))

    def rebuild(self) -> None:
        with self._editing(self.dataset):
            self._catch_up(None)

    def add(self, dataset: StoredDataset, runs: SortedRuns, write: Callable[[int], None], *, afresh: bool) -> Load:
        last = self.dataset.progress.last_batch
        with self._editing(dataset):
            write(self.dataset.id)
            change = self._catch_up(None if afresh or not last else self._keys_where(schema.batches.c.number > last))
        return self.report(change.added, change.removed)

    def remove_baskets(self, keys: Sequence[str], write: Callable[[int], None]) -> Load:
        return self._remove(self.database.among(schema.rows.c.basket, keys), write)

    def remove_batch(self, batch: Row, write: Callable[[int], None]) -> Load:
        return self._remove(schema.batches.c.id == batch.id, write)

    @property
    def _table(self) -> BasketTable:
        return BasketTable(self.database, self.dataset.id, self.dataset.progress.horizon)

    def _forget(self, horizon: int, seen_by_all: int) -> tuple[int, Ints]:
        return self._table.forget(horizon, seen_by_all, len(self.names.vocabulary))

    def _entries(self) -> Entries:
        source, description = self.dataset.source, self.dataset.description
        assert source
        return Entries(self.database, checked_table(self.database, source, description), description)

    def _refresh_attached(self, *, verify: bool) -> Load:
        """Reads what may have changed in one snapshot, then commits it together with the log and the cursor."""
        database, description = self.database, self.dataset.description
        repaired = repair_triggers(database, self.dataset)
        with database.staging():
            with database.reading():
                entries = self._entries()
                shortcut = find_shortcut(database, self.dataset, entries.table, verify=verify or repaired)
                if (change := self._by_shortcut(entries, shortcut)) is None:
                    shortcut, change = shortcut.abandoned(), self._compare(self._read(entries), None)
                may_be_relabelled = description.label and (shortcut.keys is None or shortcut.has_log or self.stats.rows)
                labels = label_tallies(entries) if may_be_relabelled else None
                self.names.refresh(description, database, labels, strict=False)
            dataset = replace(self.dataset, progress=shortcut.progress)
            if change or self.names_changed or dataset != self.dataset or shortcut.has_log or repaired:
                with database.writing():
                    self.dataset = self.begin_revision(dataset)
                    self._save(change)
                    shortcut.consume(database)
        return self.report(change.added, change.removed)

    def _by_shortcut(self, entries: Entries, shortcut: Shortcut) -> Change | None:
        """None where everything has to be compared."""
        if shortcut.keys is None or not all(form.look_ups for form in entries.key_forms):
            return None
        touched = Touched.kept(entries, shortcut.keys, self._table.some_keys(tuning.spot_checks))
        # The row that set a cursor's position would be named. If it is gone, the source was emptied or put back.
        if shortcut.seen is None and not touched.names_any():
            return None
        change = self._compare(self._read(entries, touched.rows), touched.table)
        # Where baskets were promised to stay, so do their keys.
        if missed := touched.missed(change, named=self.dataset.progress.by_default):
            log.warning(
                "%s changed unseen by the %s, so everything is compared. docs/updates.md says what they can miss.",
                missed,
                shortcut.progress.found_by,
            )
            return None
        self.stats.rows = touched.named_rows()
        return change

    def _compare(self, read: sa.FromClause, touched: sa.FromClause | None) -> Change:
        return self._table.compare(read, touched, len(self.names.vocabulary))

    def _read(self, entries: Entries, *only: Condition) -> sa.FromClause:
        """The contents of the source's baskets."""
        gathered = gather(entries, self.names.vocabulary, *only)
        self.stats, read = gathered.stats, gathered.table.alias("gathered")
        contents = [read.c[name] for name in CONTENTS[1:]]
        if entries.key_forms:
            key = key_of(entries, read)
            too_long = sa.select(key).where(functions.is_unfit_key(key, constant(MAX_TEXT_BYTES))).limit(1)
            try:
                check_texts([text for (text,) in self.database.fetch("check the keys", too_long)], "key")
            except InputError as error:
                raise InputError(f"{entries.table.name}: {error}") from None
            return sa.select(key.label("key"), *contents).subquery("keyed")
        # The n-th basket with some contents has the same key in whatever order the rows come.
        text = sa.cast(read.c["items"], sa.Text).concat(sa.cast(read.c.moment, sa.Text))
        digested = sa.select(functions.digest_of(text).label("digest"), *contents).subquery("digested")
        digest, *contents = digested.c
        number = sa.cast(sa.func.row_number().over(partition_by=digest), sa.Text)
        keyed = sa.select(sa.type_coerce(digest.concat("-").concat(number), Text).label("key"), *contents)
        return self.database.keep("key the baskets by their contents", "keyed", keyed)

    @contextmanager
    def _editing(self, dataset: StoredDataset) -> Iterator[None]:
        """One write, in which ingested rows change and their baskets follow."""
        with self.database.staging(), self.database.writing():
            self.dataset = self.begin_revision(dataset)
            yield

    def _remove(self, chosen: Condition, write: Callable[[int], None]) -> Load:
        with self._editing(self.dataset):
            touched = self._keys_where(chosen)
            write(self.dataset.id)
            change = self._catch_up(touched)
        return self.report(change.added, change.removed)

    def _ingested(self, *columns: sa.ColumnElement[object]) -> Query:
        rows, batches = schema.rows, schema.batches
        ours = sa.select(*columns).select_from(LookUp(batches, rows, rows.c.batch_id == batches.c.id))
        return ours.where(batches.c.dataset_id == self.dataset.id)

    def _keys_where(self, chosen: Condition) -> sa.FromClause:
        keys = self._ingested(schema.rows.c.basket.label("key")).where(chosen).distinct()
        return self.database.keep("list the touched keys", "touched", keys, ["key"])

    def _catch_up(self, touched: sa.FromClause | None) -> Change:
        """With the ingested rows, which are the truth."""
        database, rows = self.database, schema.rows
        number = sa.cast(sa.case((rows.c.item_id > 0, rows.c.item_id - (self.dataset.id << 32))), sa.Integer)
        moment = sa.func.coalesce(sa.func.max(rows.c.moment), sa.literal(NO_TIME, sa.BigInteger))
        grouped = self._ingested(
            rows.c.basket.label("key"), functions.collect(number).label("items"), moment.label("moment")
        )
        if touched is not None:
            grouped = grouped.where(database.looked_up(rows.c.basket, sa.select(touched.c.key)))
        key, items, moments = grouped.group_by(rows.c.basket).subquery("grouped").c
        sized = sa.select(key, items, functions.size_of(items).label("size"), moments)
        read = database.keep("gather the baskets", "baskets", sized)
        check_sizes(database, read, read.c.key, self.dataset.description)
        change = self._compare(read, touched)
        self._save(change)
        return change

    def _save(self, change: Change) -> None:
        """Inside a write, once the revision has begun."""
        dataset, table = self.dataset, self._table
        table.apply(change, dataset.revision, self.seen_by_all(dataset))
        self._snapshot = table.snapshot(dataset.revision, dataset.description)
        living, in_window, basket_count = table.counts(self._snapshot)
        self.end_revision(change.gains, living, in_window, basket_count)

"""Baskets in place in the store's own database: SQL gathers them, and keeps a row for each."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import ColumnForm
from miner.backends.expressions import Query, constant
from miner.baskets.changes.key_table import KeyTable
from miner.baskets.chunks.runs import SortedBaskets
from miner.baskets.gather.by_sql import gather, gather_ingested, key_of, visible
from miner.baskets.gather.dictionary import label_tallies
from miner.baskets.gather.entry_rows import EntryRows
from miner.baskets.gather.grouping import contents_of, keyed_by_contents
from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.rows import RowScope
from miner.baskets.storage.lasting import LastingStorage
from miner.baskets.storage.row_table import RowChange, RowTable
from miner.compute.tuning import tuning
from miner.errors import InputError
from miner.readers.rows import LoadStats
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import check_texts, shown
from miner.records import Load
from miner.store.datasets import Progress, StoredDataset
from miner.store.schema import rows
from miner.store.snapshot import Snapshot
from miner.text.limits import MAX_TEXT_BYTES


class _Read(NamedTuple):
    baskets: sa.FromClause  # The `key` and contents of each.
    keys: sa.FromClause | None = None  # Those that were looked for, unless all were.


class RowStorage(LastingStorage[KeyTable, _Read, RowChange]):
    _entries: EntryRows  # Of the source that is open.

    def seen_by(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> RowScope:
        is_latest = without is None and snapshot == self._snapshot
        count = 0 if snapshot == without else self.dataset.basket_count if is_latest else None
        return replace(self._scope_of(self.kept.select(snapshot, without)), known_count=count)

    def preview(self) -> BasketScope:
        database, description = self.database, self.dataset.description
        if not self.dataset.source:
            return self.seen_by(self.snapshot)
        database.held.enter_context(database.staging())
        with self.source() as table:
            (read, _), stats = self.read(table, None)
            self.names.refresh(description, database, stats.labels, strict=False)
        chosen = sa.select(read.c.key.label("key_0"), *(read.c[name] for name in contents_of(description)))
        key = read.c.key if description.basket else sa.null()
        return self._scope_of(chosen.where(visible(database, read, key, description)))

    def staging(self) -> AbstractContextManager[None]:
        return self.database.staging()

    @contextmanager
    def source(self) -> Iterator[SourceTable]:
        assert self.dataset.source
        with self.database.reading():
            table = checked_table(self.database, self.dataset.source, self.dataset.description)
            self._entries = EntryRows(self.database, table, self.dataset.description)
            yield table

    def touched(self, table: SourceTable, keys: Query) -> KeyTable | None:
        is_findable = all(form.look_ups for form in self._entries.key_forms)
        return (
            KeyTable.of(self._entries, keys)
            if is_findable and self._key_types == self.dataset.progress.key_types
            else None
        )

    def sample(self, table: SourceTable, touched: KeyTable) -> KeyTable:
        return touched.others(self.kept.some_keys(tuning.spot_checks))

    def read(self, table: SourceTable, keys: KeyTable | None) -> tuple[_Read, LoadStats]:
        entries, only = self._entries, [keys.rows] if keys else []
        gathered = gather(entries, self.names.vocabulary, *only)
        read = gathered.table.alias("gathered")
        if not entries.key_forms:
            return _Read(keyed_by_contents(self.database, read, entries.description)), gathered.stats
        key = key_of(entries, read)
        too_long = sa.select(key).where(functions.is_unfit_key(key, constant(MAX_TEXT_BYTES))).limit(1)
        try:
            check_texts([text for (text,) in self.database.fetch("check the keys", too_long)], "key")
        except InputError as error:
            raise InputError(f"{table.name}: {error}") from None
        keyed = sa.select(key.label("key"), *(read.c[name] for name in contents_of(entries.description)))
        return _Read(keyed.subquery("keyed"), keys.table if keys else None), gathered.stats

    def compare(self, read: _Read) -> RowChange:
        with self.database.reading():
            return self.kept.compare(*read, len(self.names.vocabulary))

    def changed_basket(self, change: RowChange) -> str | None:
        if not change or not self.dataset.progress.by_default:  # Where baskets were promised to stay, so do their keys.
            return super().changed_basket(change)
        some = change.dying if change.dying is not None and change.removed else change.born
        return f"Basket {shown(self.database.fetch('name a basket', sa.select(some.c.key).limit(1))[0][0])}"

    def holds_any(self, keys: KeyTable) -> bool:
        one = self.kept.contents(keys.table).with_only_columns(constant(1), maintain_column_froms=True).limit(1)
        return bool(self.database.fetch("look for a touched basket", one))

    def label_tallies(self, table: SourceTable) -> Counter[tuple[str, str]]:
        return label_tallies(self._entries)

    def noting(self, progress: Progress, change: RowChange) -> Progress:
        return replace(progress, key_types=self._key_types)

    def edit(self, dataset: StoredDataset, baskets: SortedBaskets | None, write: Callable[[int], None]) -> Load:
        database, keys = self.database, None
        with database.staging(), database.writing():
            self.begin_revision(dataset)
            self._write_rows(write)
            ids = self._batch_ids()  # The rows of one batch are in the order of their keys.
            chosen = [rows.c.batch_id == ids[0] if len(ids) == 1 else database.among(rows.c.batch_id, ids)]
            if baskets and (few := baskets.keys_if_few()) is not None:
                keys = database.keyed_table("touched", {"key": Text}, ["key"])
                database.load(keys, {"key": [key.decode() for key in few.tolist()]})
                database.plan_for(keys, lookups=False)
                chosen.append(database.looked_up(rows.c.basket, sa.select(keys.c.key)))
            gathered = gather_ingested(
                database, self.dataset.id, dataset.description, *chosen, has_repeats=len(ids) > 1
            )
            self.stats.disputes |= gathered.stats.disputes
            self.apply(change := self.compare(_Read(gathered.table, keys)))
        return self.report(change)

    @property
    def kept(self) -> RowTable:
        return RowTable(self.database, self.dataset.id, self.dataset.description, self.dataset.progress.horizon)

    @property
    def _key_types(self) -> list[str]:
        return [form.type_name for form in self._entries.key_forms]

    def _scope_of(self, chosen: Query) -> RowScope:
        return RowScope(self.database, lambda: chosen, [ColumnForm("{0}", text="{0}")])

    def _store(self, change: RowChange, seen_by_all: int) -> None:
        self.kept.apply(change, self.dataset.revision, seen_by_all)

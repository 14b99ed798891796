"""Choosing the way in which a dataset's baskets are kept, and opening them."""

import logging
from typing import Any, TypeAlias

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.executor import NotInPlace
from miner.backends.sources import abilities_of
from miner.baskets.gather.dictionary import distinct_values
from miner.baskets.gather.entry_rows import EntryRows
from miner.baskets.storage.base import Storage
from miner.baskets.storage.checksums import ChecksumStorage
from miner.baskets.storage.chunks import ChunkStorage
from miner.baskets.storage.lasting import LastingStorage
from miner.baskets.storage.rows import RowStorage
from miner.compute.tuning import tuning
from miner.errors import UsageError
from miner.options.description import Description
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.store.datasets import StorageMode, StoredDataset
from miner.store.session import Session

log = logging.getLogger("miner")


AnyStorage: TypeAlias = Storage[Any, Any, Any]
EditableBaskets: TypeAlias = LastingStorage[Any, Any, Any]


def open_baskets(session: Session, database: StoreDatabase, dataset: StoredDataset) -> AnyStorage:
    """As the last load left them."""
    if dataset.in_place and dataset.source and dataset.source.url:
        return ChecksumStorage(session, database, dataset)
    return open_editable(session, database, dataset)


def open_editable(session: Session, database: StoreDatabase, dataset: StoredDataset) -> EditableBaskets:
    """For baskets that last in the store, as ingested ones always do."""
    return (RowStorage if dataset.in_place else ChunkStorage)(session, database, dataset)


def choose_mode(table: SourceTable, source: Source, description: Description, asked: StorageMode | None) -> StorageMode:
    """For a source that is being attached."""
    abilities = abilities_of(source.url)
    if asked and not asked.in_place:
        abilities.refuse([] if abilities.can_be_packed else ["--packed"])
        return asked
    if asked and not abilities.counts_in_place:
        raise UsageError(
            f"--in-place cannot count in a {abilities.name} --source. "
            "Give --packed, or keep the store in the database itself, with --db."
        )
    if not asked and source.url and not abilities.prefers_in_place:
        return StorageMode(in_place=False, by_default=True)
    try:
        entries = EntryRows(table.database.executor(), table, description, source.cursor if source.url else None)
        if not asked and not source.url and _is_large(entries):
            return StorageMode(in_place=False, by_default=True)
        if entries.splits:
            with table.blamed():
                distinct_values(entries, entries.select().subquery("entries"))
    except NotInPlace as reason:
        if not abilities.can_be_packed:
            raise
        if asked:
            raise UsageError(f"--in-place cannot read {table.name}. {reason} Or give --packed.") from None
        log.info("The baskets are packed. %s", reason)
        return StorageMode(in_place=False, by_default=True)
    if source.url and source.overlap:
        abilities.refuse(["--overlap"], "In place it notices any late row, so leave it out.")
    return asked or StorageMode(in_place=True, by_default=True)


def _is_large(entries: EntryRows) -> bool:
    """A row that holds several items weighs as many rows."""
    most, table = tuning.in_place_rows, entries.table
    if entries.description.items is None:
        rows, most = table.select(sa.literal_column("1").label("one")), most // len(entries.columns)
    else:
        rows = entries.select()
    with table.blamed():
        counted = sa.select(sa.func.count()).select_from(rows.limit(most + 1).subquery("some"))
        return bool(entries.executor.fetch("size up the source", counted)[0][0] > most)


def packed_instead(baskets: AnyStorage, reason: NotInPlace) -> AnyStorage:
    """A source can change so that SQL no longer reads it. Only baskets that were promised to stay must then fail."""
    dataset = baskets.dataset
    if not dataset.source or not dataset.abilities.can_be_packed:
        raise reason
    if not dataset.progress.mode.by_default:
        raise NotInPlace(f"--in-place can no longer read {dataset.source}. {reason} Or attach it again with --packed.")
    log.info("The baskets are packed. %s", reason)
    packed = dataset.kept(StorageMode(in_place=False, by_default=True))
    return open_editable(baskets.session, baskets.database, packed)

"""Whether triggers or a cursor can say which baskets changed, and a query for their keys. No key is fetched here."""

import logging
from dataclasses import asdict, dataclass, replace

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.baskets.changes import cursor, tracking
from miner.readers.tables.table import SourceTable
from miner.store.datasets import Progress, StoredDataset, save_dataset

log = logging.getLogger("miner")


@dataclass(frozen=True)
class Shortcut:
    """Store `progress` and call `consume` in the write that stores the baskets, however they were read."""

    progress: Progress
    keys: "Query | None" = None  # The touched keys, with repeats, in the source's types. None: compare everything.
    seen: tracking.Log | None = None

    @property
    def has_log(self) -> bool:
        return bool(self.seen)

    def consume(self, store: StoreDatabase) -> None:
        if self.seen:
            self.seen.consume(store)

    def abandoned(self) -> "Shortcut":
        """For a reader that compares everything after all."""
        return replace(self, keys=None, progress=replace(self.progress, found_by="comparison"))


def find_shortcut(store: StoreDatabase, dataset: StoredDataset, table: SourceTable, *, verify: bool) -> Shortcut:
    """Call it before the source is read, in the same transaction, and after `repair_triggers`."""
    source, key, before = dataset.source, dataset.description.basket, dataset.progress
    assert source
    progress, keys, seen = replace(before, found_by=source.way), None, None
    if source.track:
        triggers = tracking.triggers_for(store, dataset.id, source, key)
        seen, progress = tracking.read_log(store, dataset.id, key), replace(progress, signature=triggers.signature())
        if blind_spot := triggers.blind_spot():
            log.info("Everything is compared, since %s.", blind_spot)
        elif before.signature and seen.has_keys and not verify and triggers.saw_all_since(before.signature):
            keys = tracking.logged_keys(dataset.id, triggers, table, key)
    elif source.cursor:
        if before.cursor and not verify:
            keys = cursor.keys_since(table, key, source.cursor, cursor.Position(**before.cursor))
        position = cursor.position_of(table, source.cursor, source.overlap)
        progress = replace(progress, cursor=asdict(position) if position else None)
    shortcut = Shortcut(progress, keys, seen)
    return shortcut.abandoned() if keys is None else shortcut


def repair_triggers(store: StoreDatabase, dataset: StoredDataset) -> bool:
    """Outside a transaction. Says whether they needed it, in which case everything has to be compared."""
    source, description = dataset.source, dataset.description
    if not source or not source.track:
        return False
    with store.reading():
        SourceTable(store, source, description.where).require(description.basket)
        triggers = tracking.triggers_for(store, dataset.id, source, description.basket)
        is_installed = triggers.installed()
    if is_installed:
        triggers.allow_partitions()
        return False
    log.warning(
        "The triggers of %r were missing or out of date. They are made again, and everything is compared.", dataset.name
    )
    with store.writing():
        triggers.install()
        save_dataset(store, replace(dataset, progress=replace(dataset.progress, signature=None)))
    return True

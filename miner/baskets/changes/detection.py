"""Whether triggers or a cursor can say which baskets changed, and a query for their keys. No key is fetched here."""

import logging
from dataclasses import asdict, dataclass, replace

from miner.backends.base import StoreDatabase
from miner.backends.change_log import digest
from miner.backends.expressions import Query
from miner.baskets.changes import cursor, tracking
from miner.baskets.changes.coverage import coverage_of
from miner.readers.tables.table import SourceTable
from miner.store.datasets import Progress, StoredDataset, save_dataset

log = logging.getLogger("miner")


@dataclass(frozen=True)
class ChangeDetection:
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

    def abandoned(self) -> "ChangeDetection":
        """For a reader that compares everything after all."""
        return replace(self, keys=None, progress=replace(self.progress, found_by="comparison", may_miss_writes=False))


def detect_changes(
    store: StoreDatabase, dataset: StoredDataset, table: SourceTable, *, verify: bool
) -> ChangeDetection:
    """Call it before the source is read, in the same transaction, and after `repair_triggers`."""
    source, key, before = dataset.source, dataset.description.basket, dataset.progress
    assert source
    progress, keys, seen = replace(before, found_by=source.way), None, None
    if source.track:
        triggers = tracking.triggers_for(store, dataset.id, source, key)
        seen = tracking.read_log(store, dataset.id, key)
        coverage = coverage_of(store, triggers, table, source, dataset.description)
        views, _, signature = (before.signature or "").partition(" ")
        # With a blind spot nothing is signed, so that the first update without it still compares everything.
        signed = None if coverage.blind_spot else f"{digest(coverage.views)} {triggers.signature()}"
        progress = replace(progress, signature=signed, blind_spot=coverage.blind_spot)
        if coverage.blind_spot:
            log.log(logging.INFO if coverage.blind_spot == before.blind_spot else logging.WARNING, coverage.blind_spot)
        elif views == digest(coverage.views) and seen.has_keys and not verify and triggers.saw_all_since(signature):
            keys = tracking.logged_keys(dataset.id, triggers, table, key)
            progress = replace(progress, may_miss_writes=not triggers.see_replicated_writes())
    elif source.cursor:
        if before.cursor and not verify:
            keys = cursor.keys_since(table, key, source.cursor, cursor.Position(**before.cursor))
        position = cursor.position_of(table, source.cursor, source.overlap)
        progress = replace(progress, cursor=asdict(position) if position else None)
    detection = ChangeDetection(progress, keys, seen)
    return detection.abandoned() if keys is None else detection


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
    if dataset.progress.signature:  # Without one, as after an upgrade, everything was to be compared anyway.
        log.warning(
            "The triggers of %r were missing or out of date. They are made again, and everything is compared.",
            dataset.name,
        )
    with store.writing():
        triggers.install()
        save_dataset(store, replace(dataset, progress=replace(dataset.progress, signature=None)))
    return True

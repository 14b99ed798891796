"""Bringing a storage up to date. An update of any storage takes the same steps: find the touched keys, make a spot
check, gather their baskets, compare those with the kept ones, and commit."""

import logging
from collections import Counter
from dataclasses import replace

from miner.backends.executor import NotInPlace
from miner.baskets.changes.detection import repair_triggers
from miner.baskets.opening import AnyStorage, open_editable, packed_instead
from miner.baskets.scopes.base import BasketScope
from miner.baskets.storage.base import C, K, R, Storage
from miner.readers.list_columns import announced, with_quantities
from miner.readers.rows import NO_TIME
from miner.readers.tables.table import SourceTable, checked_table
from miner.store.datasets import StoredDataset
from miner.text.phrases import describe_load

log, progress = logging.getLogger("miner"), logging.getLogger("miner.progress")


def refreshed(storage: AnyStorage, *, verify: bool) -> AnyStorage:
    """Falls back to packed storage if SQL can no longer read the source. The caller is the dataset's writer."""
    is_judged = storage.dataset.description.has_counted_names
    if is_judged:
        _record_quantities(storage)
    if not storage.dataset.source:
        storage = _refresh_ingested(storage, verify=verify)
    else:
        try:
            _refresh_attached(storage, verify=verify)
        except NotInPlace as reason:
            _refresh_attached(storage := packed_instead(storage, reason), verify=True)
    lacks_old = storage.follow_window()
    # The rows that were read may have made the whole column one with quantities.
    is_misread = not is_judged and storage.stats.has_counted_names and _record_quantities(storage)
    return refreshed(storage, verify=True) if is_misread or lacks_old else storage


def previewed(storage: AnyStorage, level: tuple[str, ...]) -> tuple[AnyStorage, BasketScope]:
    """As `refreshed`, for a command that stores nothing."""
    if not storage.dataset.in_place:
        storage.dataset = _with_quantities(storage)
    try:
        return storage, storage.preview().at(storage.taxonomy(level))
    except NotInPlace as reason:
        storage.database.held.close()  # The reading that failed is still open, and may be read-only.
        return previewed(packed_instead(storage, reason), level)


def _refresh_ingested(storage: AnyStorage, *, verify: bool) -> AnyStorage:
    """Each load has kept its baskets up to date, so only names from elsewhere can have changed."""
    if verify:
        storage = open_editable(storage.session, storage.database, storage.dataset)
        storage.edit(storage.dataset, None, lambda _: None)
    storage.names.refresh(storage.dataset.description, storage.database, None, strict=False)
    return storage


def _refresh_attached(storage: Storage[K, R, C], *, verify: bool) -> None:
    """Reads what may have changed in one snapshot, then commits it together with the log and the cursor."""
    database, dataset = storage.database, storage.dataset
    repaired = repair_triggers(database, dataset)
    with storage.staging():
        with storage.source() as table:
            detection = storage.detect(table, verify=verify or repaired)
            touched = None if detection.keys is None else storage.touched(table, detection.keys)
            if touched is None or not _passes_spot_check(storage, table, touched):
                detection, touched = detection.abandoned(), None
            read, storage.stats = storage.read(table, touched)
            labels = storage.stats.labels
            if touched is not None and dataset.description.label:
                labels = _labels_after(storage, table, touched, read)
            storage.names.refresh(dataset.description, table.database, labels, strict=False)
        progress.info("comparing with the kept baskets")
        change = storage.compare(read)
        dataset = replace(dataset, progress=storage.noting(detection.progress, change))
        if storage.dataset.progress.found_by:  # How this update looked matters only to the versions that it makes.
            now = dataset.progress
            noted = replace(storage.dataset.progress, found_by=now.found_by, may_miss_writes=now.may_miss_writes)
            storage.dataset = replace(storage.dataset, progress=noted)
        if change or storage.names_changed or dataset != storage.dataset or detection.has_log or repaired:
            with database.writing():
                storage.begin_revision(dataset)
                storage.apply(change)
                detection.consume(database)
    log.info("%s", describe_load(storage.report(change)))


def _passes_spot_check(storage: Storage[K, R, C], table: SourceTable, touched: K) -> bool:
    """Tests the belief behind triggers and cursors: that no other basket changed, and that a key finds its rows."""
    if (sample := storage.sample(table, touched)) is None:
        return True
    if missed := storage.changed_basket(storage.compare(storage.read(table, sample)[0])):
        log.warning(
            "%s changed unseen by the %s, so everything is compared. docs/updates.md says what they can miss.",
            missed,
            storage.dataset.source and storage.dataset.source.way,
        )
    return not missed


def _labels_after(storage: Storage[K, R, C], table: SourceTable, touched: K, read: R) -> Counter[tuple[str, str]]:
    """After reading some baskets. The known labels still win if rows only came, and all agree with them."""
    dataset, vocabulary, new = storage.dataset, storage.names.vocabulary, storage.stats.labels
    known = {vocabulary.items[number]: label for number, label in vocabulary.labels.items()}
    # Nothing tells what the baskets before a horizon held.
    if dataset.progress.horizon == NO_TIME and all(known.get(item, label) == label for item, label in new):
        # A basket that looks the same may still have lost a row. But a cursor's overlap always touches stored ones.
        has_cursor = dataset.source and dataset.source.cursor
        if not (storage.compare(read).removed if has_cursor else storage.holds_any(touched)):
            return Counter(dict.fromkeys(known.items(), 1)) + new
    return storage.label_tallies(table)


def _with_quantities(storage: AnyStorage) -> StoredDataset:
    """The dataset, with what its source's lists now show of quantities."""
    dataset = storage.dataset
    if not dataset.source or dataset.description.items is None:
        return dataset
    with storage.session.source(dataset.source.url, storage.database) as source, source.reading():
        table = checked_table(source, dataset.source, dataset.description)
        description = announced(with_quantities(dataset.description, [table]), dataset.description)
    return replace(dataset, description=description)


def _record_quantities(storage: AnyStorage) -> bool:
    """Says whether the lists are now read otherwise, so that every basket has to be compared."""
    dataset, before = _with_quantities(storage), storage.dataset
    if is_new := dataset.description.quantity_forms != before.description.quantity_forms:
        dataset = replace(dataset, progress=replace(dataset.progress, signature=None, cursor=None))
    if dataset != before:
        with storage.database.writing():
            storage.begin_revision(dataset)
    return is_new

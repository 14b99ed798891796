"""Bringing the kept copy up to date with the rows that it stands for."""

import logging
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace

import numpy as np

from miner.api.loading import Loader
from miner.api.session import Session
from miner.backends.base import Database, StoreDatabase
from miner.baskets.changes import cursor, tracking
from miner.baskets.packed.chunk import encode_keys
from miner.baskets.packed.comparison import Reading
from miner.baskets.packed.sorting import SortedRuns, keyed_by_content, sort_entries
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.layouts import Encoder, needed_columns, normal_item
from miner.readers.rows import LoadStats
from miner.readers.tables.joined import SeparatorInData
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.text import text_of
from miner.records import Load
from miner.store.batches import all_batches, read_entries
from miner.store.datasets import StoredDataset, save_dataset

log, progress_log = logging.getLogger("miner"), logging.getLogger("miner.progress")


def read_baskets(table: SourceTable, description: Description, vocabulary: Vocabulary, stats: LoadStats) -> SortedRuns:
    progress_log.info("reading %s", table.name)
    for packed in (True, False):
        attempt = LoadStats()
        encoder = Encoder(description, attempt)
        with suppress(SeparatorInData):
            runs = sort_entries(table.entries(description, encoder, packed=packed), vocabulary)
            break
    table.database.check_snapshot()
    encoder.finish()
    vars(stats).update(vars(attempt))
    return runs if description.basket else keyed_by_content(runs)


def refresh(session: Session, loader: Loader, source: Source, *, verify: bool) -> tuple[StoredDataset, Load]:
    """Reads what may have changed in one snapshot, then commits it together with the log and the cursor."""
    store, dataset, stats = loader.database, loader.before, loader.stats
    description, progress, key = dataset.description, dataset.progress, dataset.description.basket
    seen_log, touched = None, None
    with session.source(source.url, store) as database:
        if source.track and _repair_triggers(store, dataset, source):
            verify = True
        with database.scanning():
            table = checked_table(database, source, description)
            if source.track:
                triggers = tracking.triggers_for(store, dataset.id, source, key)
                seen_log = tracking.read_log(
                    store, dataset.id, triggers, table, key, None if verify else progress.signature
                )
                touched, progress = seen_log.touched, replace(progress, signature=seen_log.signature)
            elif source.cursor:
                if progress.cursor and not verify:
                    touched = cursor.touched_since(table, key, source.cursor, cursor.Position(**progress.cursor))
                position = cursor.position_of(table, source.cursor, source.overlap)
                progress = replace(progress, cursor=asdict(position) if position else None)
            runs = read_baskets(
                table.only(touched.rows) if touched else table, description, loader.names.vocabulary, stats
            )
            labels = _labels(table, loader) if touched else stats.labels
        loader.names.refresh(description, database, labels, strict=False)
    change = loader.compare(Reading(runs, np.sort(encode_keys(touched.keys)) if touched else None))
    dataset = replace(dataset, progress=replace(progress, found_by=source.way if touched else "comparison"))
    if change or loader.names_changed or dataset != loader.before or (seen_log and len(seen_log.ids)):
        with store.writing():
            dataset = loader.save(dataset, change)
            if seen_log:
                seen_log.consume(store)
    return dataset, loader.report(dataset, change)


def checked_table(database: Database, source: Source, description: Description) -> SourceTable:
    table = SourceTable(database, source, description.where)
    table.require([*needed_columns(description, description.header), *([source.cursor] if source.cursor else [])])
    return table


def _repair_triggers(store: StoreDatabase, dataset: StoredDataset, source: Source) -> bool:
    """Says whether they needed it."""
    with store.reading():
        checked_table(store, source, dataset.description)
        triggers = tracking.triggers_for(store, dataset.id, source, dataset.description.basket)
        if triggers.installed():
            return False
    log.warning(
        "The triggers of %r were missing or out of date. They are made again, and everything is compared.", dataset.name
    )
    with store.writing():
        triggers.install()
        save_dataset(store, replace(dataset, progress=replace(dataset.progress, signature=None)))
    return True


def _labels(table: SourceTable, loader: Loader) -> Counter[tuple[str, str]] | None:
    """After reading some baskets: all labels are counted again only if these disagree with the known ones."""
    description, vocabulary = loader.before.description, loader.names.vocabulary
    known = {vocabulary.items[number]: label for number, label in vocabulary.labels.items()}
    if all(known.get(item, label) == label for item, label in loader.stats.labels):
        return Counter(dict.fromkeys(known.items(), 1)) + loader.stats.labels if description.label else None
    tallies: Counter[tuple[str, str]] = Counter()
    for item, label, count in table.tallies(str(description.item), str(description.label)):
        if text_of(label) and text_of(label) not in description.null:
            tallies[normal_item(text_of(item), description), text_of(label)] += count
    return tallies


def verify_ingested(loader: Loader) -> StoredDataset:
    """Compares the kept copy with the ingested rows, which are the truth."""
    database, dataset, vocabulary = loader.database, loader.before, loader.names.vocabulary
    with database.reading():
        batch_ids = [batch.id for batch in all_batches(database, dataset.id)]
        runs = sort_entries(read_entries(database, batch_ids, None, vocabulary), vocabulary)
    loader.names.refresh(dataset.description, database, None, strict=False)
    change = loader.compare(Reading(runs))
    if not change and not loader.names_changed:
        return dataset
    with database.writing():
        return loader.save(dataset, change)

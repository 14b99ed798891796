"""Bringing the packed copy up to date with the rows that it stands for."""

import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.changes.shortcut import find_shortcut, repair_triggers
from miner.baskets.changes.touched import Touched, touched_keys
from miner.baskets.packed.comparison import Reading
from miner.baskets.packed.copy import PackedCopy
from miner.baskets.packed.keys import encode_keys
from miner.baskets.packed.sorting import SortedRuns, keyed_by_content, sort_entries
from miner.baskets.packed.spot_check import SpotCheck
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.layouts import Encoder
from miner.readers.rows import NO_TIME, LoadStats
from miner.readers.tables.joined import SeparatorInData
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import shown
from miner.records import Load

if TYPE_CHECKING:
    from miner.baskets.packed.store import PackedBaskets

log, progress_log = logging.getLogger("miner"), logging.getLogger("miner.progress")


def read_baskets(table: SourceTable, description: Description, vocabulary: Vocabulary, stats: LoadStats) -> SortedRuns:
    progress_log.info("reading %s", table.name)
    for packed in (True, False):
        attempt = LoadStats()
        encoder = Encoder(description, attempt)
        with suppress(SeparatorInData):
            runs = sort_entries(table.entries(description, encoder, packed=packed), vocabulary, attempt.disputes)
            break
    table.database.check_snapshot()
    encoder.finish()
    vars(stats).update(vars(attempt))
    return runs if description.basket else keyed_by_content(runs)


def refresh(baskets: "PackedBaskets", source: Source, *, verify: bool) -> Load:
    """Reads what may have changed in one snapshot, then commits it together with the log and the cursor."""
    store, dataset, stats = baskets.database, baskets.dataset, baskets.stats
    description = dataset.description
    with baskets.session.source(source.url, store) as database:
        repaired = repair_triggers(store, dataset)
        with database.scanning():
            table = checked_table(database, source, description)
            shortcut = find_shortcut(store, dataset, table, verify=verify or repaired)
            touched = None if shortcut.keys is None else touched_keys(table, description.basket, shortcut.keys)
            if touched and not _passes_spot_check(baskets, table, touched):
                touched = None
            runs = read_baskets(
                table.only(touched.rows) if touched else table, description, baskets.names.vocabulary, stats
            )
            reading = Reading(runs, np.sort(encode_keys(touched.keys)) if touched else None)
            labels = _labels(table, baskets, reading) if touched and description.label else stats.labels
        baskets.names.refresh(description, database, labels, strict=False)
    change = baskets.compare(reading)
    dataset = replace(dataset, progress=(shortcut if touched else shortcut.abandoned()).progress)
    if change or baskets.names_changed or dataset != baskets.dataset or shortcut.has_log or repaired:
        with store.writing():
            baskets.save(dataset, change)
            shortcut.consume(store)
    return baskets.report(change.born.basket_count, change.removed)


def _passes_spot_check(baskets: "PackedBaskets", table: SourceTable, touched: Touched) -> bool:
    if not isinstance(table.database, StoreDatabase):  # Other engines cannot find a stored key.
        return True
    dataset, vocabulary = baskets.dataset, baskets.names.vocabulary
    check = SpotCheck(
        table,
        dataset.description.basket,
        PackedCopy(baskets.database, dataset.id),
        lambda rows: read_baskets(rows, dataset.description, vocabulary, LoadStats()),
        dataset.progress.horizon,
    )
    with baskets.database.reading():
        missed = check.missed_basket(touched.keys)
    if missed:
        log.warning(
            "Basket %s changed unseen by the %s, so everything is compared. docs/updates.md says what they can miss.",
            shown(missed),
            dataset.source and dataset.source.way,
        )
    return not missed


def _labels(table: SourceTable, baskets: "PackedBaskets", reading: Reading) -> Counter[tuple[str, str]]:
    """After reading some baskets. The known labels still win if rows only came, and all agree with them."""
    description, vocabulary = baskets.dataset.description, baskets.names.vocabulary
    known = {vocabulary.items[number]: label for number, label in vocabulary.labels.items()}
    agree = all(known.get(item, label) == label for item, label in baskets.stats.labels)
    if agree and not _may_have_lost_rows(baskets, reading):
        return Counter(dict.fromkeys(known.items(), 1)) + baskets.stats.labels
    return table.label_tallies(description)


def _may_have_lost_rows(baskets: "PackedBaskets", reading: Reading) -> bool:
    if baskets.dataset.progress.horizon != NO_TIME:  # Nothing tells what the baskets before it held.
        return True
    if baskets.dataset.source and baskets.dataset.source.cursor:  # Its overlap always touches stored baskets.
        return bool(baskets.compare(reading).died)
    # Even a basket that looks the same may have lost a row's label, or one of two rows of an item.
    with baskets.database.reading():
        return any(map(len, PackedCopy(baskets.database, baskets.dataset.id).living(reading.touched)))

"""Choosing the way in which a dataset's baskets are kept, and opening them."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.executor import NotInPlace
from miner.backends.sources import abilities_of
from miner.baskets.in_place.dictionary import distinct_values
from miner.baskets.in_place.entries import Entries
from miner.baskets.in_place.lasting import LastingBaskets
from miner.baskets.in_place.read_out import ReadOutBaskets
from miner.baskets.in_place.temporary import TemporaryBaskets
from miner.baskets.packed.store import PackedBaskets
from miner.baskets.store import BasketStore, EditableBaskets
from miner.compute.tuning import tuning
from miner.errors import UsageError
from miner.itemsets.counter import Scope
from miner.options.description import Description
from miner.readers.list_columns import announced, with_quantities
from miner.readers.rows import LoadStats
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable, checked_table
from miner.store.datasets import Keeping, StoredDataset
from miner.store.session import Session

log = logging.getLogger("miner")


def open_baskets(session: Session, database: StoreDatabase, dataset: StoredDataset) -> BasketStore:
    """As the last load left them."""
    if dataset.in_place and dataset.source and dataset.source.url:
        return TemporaryBaskets(session, database, dataset)
    return open_editable(session, database, dataset)


def open_editable(session: Session, database: StoreDatabase, dataset: StoredDataset) -> EditableBaskets:
    if dataset.in_place:
        return LastingBaskets(session, database, dataset)
    return (ReadOutBaskets if dataset.description.row_columns else PackedBaskets)(session, database, dataset)


def refreshed(baskets: BasketStore, *, verify: bool) -> BasketStore:
    """These, or packed ones in their place. The caller holds the dataset's writer's lock."""
    is_judged = baskets.dataset.description.has_counted_names
    if is_judged:
        _record_quantities(baskets)
    try:
        baskets.refresh(verify=verify)
    except NotInPlace as reason:
        baskets = _packed_instead(baskets, reason)
        if baskets.dataset.description.row_columns:  # Their table is emptied, so compare with it only after that.
            _record(baskets, baskets.dataset)
        baskets.refresh(verify=True)
    baskets.follow_clock()
    # The rows that were read may have made the whole column one with quantities.
    is_misread = not is_judged and baskets.stats.has_counted_names and _record_quantities(baskets)
    return refreshed(baskets, verify=True) if is_misread or baskets.recall_old() else baskets


def _with_quantities(baskets: BasketStore) -> StoredDataset:
    """The dataset, with what its source's lists now show of quantities."""
    dataset = baskets.dataset
    if not dataset.source or dataset.description.items is None:
        return dataset
    with baskets.session.source(dataset.source.url, baskets.database) as source, source.reading():
        table = checked_table(source, dataset.source, dataset.description)
        description = announced(with_quantities(dataset.description, [table]), dataset.description)
    return replace(dataset, description=description)


def _record_quantities(baskets: BasketStore) -> bool:
    """Says whether the lists are now read otherwise, so that every basket has to be compared."""
    dataset, before = _with_quantities(baskets), baskets.dataset
    if is_new := dataset.description.quantity_forms != before.description.quantity_forms:
        dataset = replace(dataset, progress=replace(dataset.progress, signature=None, cursor=None))
        baskets.stats = LoadStats()
    if dataset != before:
        _record(baskets, dataset)
    return is_new


def _record(baskets: BasketStore, dataset: StoredDataset) -> None:
    with baskets.database.writing():
        baskets.dataset = baskets.begin_revision(dataset)


def previewed(baskets: BasketStore, level: tuple[str, ...]) -> tuple[BasketStore, Scope]:
    if not baskets.dataset.in_place:
        baskets.dataset = _with_quantities(baskets)
    try:
        return baskets, baskets.preview(level)
    except NotInPlace as reason:
        baskets.database.held.close()  # The reading that failed is still open, and may be read-only.
        return previewed(_packed_instead(baskets, reason), level)


def keeping_of(dataset: StoredDataset | None) -> Keeping | None:
    """What was asked for earlier. None leaves the choice to miner."""
    return Keeping(dataset.in_place) if dataset and not dataset.progress.by_default else None


def keeping_for(table: SourceTable, source: Source, description: Description, asked: Keeping | None) -> Keeping:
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
        return Keeping(in_place=False, by_default=True)
    try:
        entries = Entries(table.database.executor(), table, description, source.cursor if source.url else None)
        if not asked and not source.url and _is_large(entries):
            return Keeping(in_place=False, by_default=True)
        if entries.splits:
            with table.blamed():
                distinct_values(entries, entries.select().subquery("entries"))
    except NotInPlace as reason:
        if not abilities.can_be_packed:
            raise
        if asked:
            raise UsageError(f"--in-place cannot read {table.name}. {reason} Or give --packed.") from None
        _say_why_not_in_place(description, reason)
        return Keeping(in_place=False, by_default=True)
    if source.url and source.overlap:
        abilities.refuse(["--overlap"], "In place it notices any late row, so leave it out.")
    return asked or Keeping(in_place=True, by_default=True)


def _is_large(entries: Entries) -> bool:
    """A row that holds several items weighs as many rows."""
    most, table = tuning.in_place_rows, entries.table
    if entries.description.items is None:
        rows, most = table.select(sa.literal_column("1").label("one")), most // len(entries.columns)
    else:
        rows = entries.select()
    with table.blamed():
        counted = sa.select(sa.func.count()).select_from(rows.limit(most + 1).subquery("some"))
        return bool(entries.executor.fetch("size up the source", counted)[0][0] > most)


def _packed_instead(baskets: BasketStore, reason: NotInPlace) -> BasketStore:
    """A source can change so that SQL no longer reads it. Only baskets that were promised to stay must then fail."""
    dataset = baskets.dataset
    if not dataset.source or not abilities_of(dataset.source.url).can_be_packed:
        raise reason
    if not dataset.progress.keeping.by_default:
        raise NotInPlace(f"--in-place can no longer read {dataset.source}. {reason} Or attach it again with --packed.")
    _say_why_not_in_place(dataset.description, reason)
    packed = dataset.kept(Keeping(in_place=False, by_default=True))
    return open_editable(baskets.session, baskets.database, packed)


def _say_why_not_in_place(description: Description, reason: NotInPlace) -> None:
    log.info("The baskets are %s. %s", "read out" if description.row_columns else "packed", reason)

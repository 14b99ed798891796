"""`ingest` and `remove`."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from os import PathLike, fspath
from typing import Any

from miner.api import suggesting
from miner.backends.base import StoreDatabase
from miner.baskets.chunks.runs import SortedBaskets, SortedRuns
from miner.baskets.first_look import first_look
from miner.baskets.ingested.batch import NewBatch, unread_files
from miner.baskets.ingested.labels import recount
from miner.baskets.ingested.removal import Removal
from miner.baskets.ingested.rows import keys_in
from miner.baskets.opening import EditableBaskets, open_editable
from miner.compute.tuning import tuning
from miner.errors import InputError, NotFoundError, UsageError
from miner.options.declaring import as_flags, flag_of
from miner.options.description import ATTRIBUTES, INTERNAL_FIELDS, Description
from miner.readers.files import FileTable, is_data_file, open_file
from miner.readers.list_columns import QUANTITY_FIELDS, with_quantities
from miner.readers.memory import memory_table
from miner.readers.outcomes import name_unused
from miner.readers.resolving import NoLayout, resolve_columns
from miner.readers.text import loosely
from miner.records import Load
from miner.store import batches
from miner.store.datasets import StorageMode, StoredDataset, find_dataset, get_dataset
from miner.store.schema import rows
from miner.store.session import Session, holder

log = logging.getLogger("miner")

_COLUMNS = ("basket", "item", "items", "column", "exclude_column", "outcome", *(one.option for one in ATTRIBUTES))
# A later batch that read these differently would not mean the same as the earlier ones.
_FIXED = ("layout", *_COLUMNS, "bin", "fold_case", "ignore_item")
# These apply to the stored rows as well, or only to those that come.
CHANGEABLE = ("labels", "groups", "names_encoding", "keep_last", "max_basket_size", "on_repeat")
# These are about the dataset as a whole. All others say how to read a file.
_DATASET_WIDE = ("label", *CHANGEABLE, *QUANTITY_FIELDS)


def ingest(
    session: Session,
    name: str,
    inputs: Sequence[Any],
    options: Mapping[str, Any],
    asked: StorageMode | None,
    *,
    afresh: bool,
    reload: str | None = None,
) -> Load:
    """With `reload`, the command that loads all files afresh, a corrected file with no key is refused."""
    with ExitStack() as files:
        # Open the files first: a mistake in the call should not leave an empty store behind.
        expected = session.peek(name)
        description, tables = _open(session, files, name, inputs, options, expected, asked, afresh=afresh)
        with session.store(create=True) as database, database.writer(name, holder("ingest")):
            with database.reading():
                found = find_dataset(database, name)
            if (found and found.description) != (expected and expected.description):
                description, tables = _open(session, files, name, inputs, options, found, asked, afresh=afresh)
            baskets = open_editable(session, database, found or StoredDataset(name, description))
            return _add(
                baskets,
                description,
                tables,
                asked or (found.asked_mode if found else None),
                afresh=afresh,
                strict=bool(options.keys() & {"labels", "groups"}),
                reload=reload,
            )


def check(session: Session, name: str, paths: Sequence[str], options: Mapping[str, Any]) -> None:
    """Raises what `ingest` would before it reads the rows."""
    with ExitStack() as files:
        _open(session, files, name, paths, options, session.peek(name), None, afresh=False)


def _open(
    session: Session,
    files: ExitStack,
    name: str,
    inputs: Sequence[Any],
    options: Mapping[str, Any],
    dataset: StoredDataset | None,
    asked: StorageMode | None,
    *,
    afresh: bool,
) -> tuple[Description, list[FileTable]]:
    if dataset and dataset.source:
        raise UsageError(f"{name!r} is attached to {dataset.source}. Ingest under another name, or drop it first.")
    describes_anew = afresh and options.keys() & {"layout", "item", "items", "outcome"}
    description = replace(dataset.description, **options) if dataset and not describes_anew else Description(**options)
    if dataset and describes_anew:
        kept = {*options, *_COLUMNS, "layout", "time_unit", "edges", *INTERNAL_FIELDS}
        if lost := {field: value for field, value in vars(dataset.description).items() if value and field not in kept}:
            log.warning("--replace with a layout describes %r anew, so these no longer hold: %s", name, as_flags(lost))
    if dataset and not afresh:
        description = _continued(description, dataset)
    elif description.header:
        description = replace(description, header=(), inferred_time_unit=None)
    if afresh and "ignore_item" in options:
        description = replace(description, ignore_regexes={})
    inputs = list(chain.from_iterable(one if _is_list_of_files(one) else [one] for one in inputs))
    tables = [
        files.enter_context(open_file(fspath(one), description))
        if isinstance(one, str | PathLike)
        else memory_table(one, description)
        for one in inputs
    ]
    if afresh or not dataset:
        if not tables:
            raise UsageError("There is nothing to ingest. Name at least one file.")
        flags = {**options, "replace": afresh, **suggesting.mode_flags(asked)}
        try:
            description = resolve_columns(description, tables, tables[0].default_layout)
        except NoLayout as error:
            raise suggesting.ingest_hint(session, error, name, inputs, tables[0], flags) from None
        name_unused(description)
        suggesting.second_opinion(session, name, inputs, tables[0], flags)
    else:
        description = with_quantities(description, tables)
    return description, tables


def _is_list_of_files(value: Any) -> bool:
    """A list of texts could be a careless list of baskets, so only paths, and texts that name files, count."""
    return (
        isinstance(value, list | tuple)
        and bool(value)
        and all(isinstance(one, PathLike) or (isinstance(one, str) and is_data_file(one)) for one in value)
    )


def read_alike(field: str, one: Description, other: Description) -> bool:
    """Whether an option means the same in both. A column may be named in any case."""

    def form(value: Any) -> Any:
        if field not in (*_COLUMNS, "label") or value is None:
            return value
        return loosely(value) if isinstance(value, str) else list(dict.fromkeys(map(loosely, value)))

    return bool(form(getattr(one, field)) == form(getattr(other, field)))


def _continued(description: Description, dataset: StoredDataset) -> Description:
    for field in _FIXED:
        first, now = getattr(dataset.description, field), getattr(description, field)
        if not read_alike(field, dataset.description, description):
            was = as_flags({field: first}) if first else f"no {flag_of(field)}"
            raise UsageError(
                f"{dataset.name!r} was first read with {was}, "
                f"not {as_flags({field: now})}. Leave the flag out, or start afresh with --replace."
            )
    if description.keep_last and not description.time:
        raise UsageError(
            f"--keep-last needs --time, and {dataset.name!r} was read without. Start afresh with --replace."
        )
    return replace(description, **{field: getattr(dataset.description, field) for field in _FIXED})


def _add(
    baskets: EditableBaskets,
    description: Description,
    tables: Sequence[FileTable],
    asked: StorageMode | None,
    *,
    afresh: bool,
    strict: bool,
    reload: str | None,
) -> Load:
    database, before, stats = baskets.database, baskets.dataset, baskets.stats
    with database.reading():
        live = batches.all_batches(database, before.id)
    earlier = [] if afresh else live
    files, skipped = unread_files(baskets, tables, earlier, description)
    if not files:
        description = _without_file_flags(description, before.description)
    if afresh:
        stats.last_key = 0
    batch, is_whole = NewBatch(baskets, description, files, earlier), afresh or not before.id
    batch.read()
    for name in batch.corrected:
        problem = f"{name} repeats most of the rows that it had before, and no key tells which of them were corrected."
        if reload:
            raise InputError(f'{problem} To add all its rows, give on_repeat = "add". To correct them, {reload}')
        log.warning("%s They are all added. To correct them instead, ingest again with --replace.", problem)
    if description.ignore_item and not stats.left_out["ignored items"] and is_whole:
        stats.warnings.append("--ignore-item matched no item. To correct it, ingest again with --replace.")
    is_empty = not (batch.basket_count or (len(batch.cancelled) and not is_whole))
    if files and is_empty:
        _refuse_empty(baskets, files.values(), first=is_whole)
    baskets.names.refresh(description, database, None, strict=strict)
    number = None if is_empty else before.progress.last_batch + 1

    def write(dataset_id: int) -> None:
        if afresh:
            batches.delete_batches(database, [one.id for one in live])
        if number:
            batch.store(dataset_id, number)

    is_as_stored = description == before.description and asked in (None, before.progress.mode)
    if is_as_stored and not (number or is_whole or baskets.names_changed):
        return replace(baskets.report(None), skipped_files=tuple(skipped))
    if not asked and is_whole:
        asked = StorageMode(
            sum(len(chunk.items) for chunk in batch.baskets.spool) <= tuning.in_place_rows, by_default=True
        )
    if asked:
        moved = before.description.carried != description.carried
        before = replace(before, description=description).kept(asked, moved=True) if moved else before.kept(asked)
        baskets, reader = open_editable(baskets.session, database, before), baskets
        if before.progress.kept_since is None and not is_whole:
            baskets.edit(baskets.dataset, None, lambda _: None)
        # Only now, since that edit is under the earlier flags, and would drop the names that the new ones give.
        baskets.names, baskets.stats = reader.names, reader.stats
    progress = replace(
        baskets.dataset.progress, last_batch=number or before.progress.last_batch, last_key=stats.last_key
    )
    reading = SortedBaskets(batch.baskets, None if is_whole else batch.cancelled)
    load = baskets.edit(replace(baskets.dataset, description=description, progress=progress), reading, write)
    if is_whole:
        load = replace(load, **first_look(baskets)._asdict())
    return replace(load, batch=number, skipped_files=tuple(skipped))


def _without_file_flags(given: Description, before: Description) -> Description:
    """Flags that were meant for a skipped file must not be remembered for the next."""
    kept = replace(before, **{field: getattr(given, field) for field in _DATASET_WIDE})
    if unused := [flag_of(field) for field, value in vars(given).items() if value != getattr(kept, field)]:
        log.warning("No file was read, so these are not remembered: %s.", ", ".join(unused))
    return kept


def _refuse_empty(baskets: EditableBaskets, tables: Iterable[FileTable], *, first: bool) -> None:
    """A quiet day's export may be empty, but it must not found or replace a dataset."""
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in (+baskets.stats.left_out).items())
    problem = f"There are no baskets in {', '.join(table.name for table in tables)}"
    problem += f" (left out: {reasons})" if reasons else ""
    if first:
        raise InputError(f"{problem}, so nothing was stored. Check the file and the flags.")
    log.warning("%s.", problem)


def remove(session: Session, name: str, keys: Sequence[str], number: int | None) -> Load:
    if bool(keys) == (number is not None):
        raise UsageError("Say what to remove with either --basket KEY or --batch N.")
    with session.store() as database, database.writer(name, holder("remove")):
        with database.reading():
            dataset = get_dataset(database, name)
            if dataset.source:
                raise UsageError(
                    f"{name!r} is attached, and miner never changes your data. Delete the rows there, then `update`."
                )
            baskets = open_editable(session, database, dataset)
            live = {batch.number: batch for batch in batches.all_batches(database, dataset.id)}
            if number is not None and number not in live:
                raise NotFoundError(
                    f"{name!r} has no batch {number}. Its batches are: {', '.join(map(str, live)) or 'none'}."
                )
            others = [batch for batch in live.values() if batch.number != number]
            if number is None:
                reading, write = _removing_baskets(database, name, [batch.id for batch in others], keys)
            else:
                removal = Removal(database, dataset.description, live[number], others)
                reading, write = SortedBaskets(removal.baskets, removal.keys), removal.store
        baskets.names.refresh(dataset.description, database, None, strict=False)
        return replace(baskets.edit(dataset, reading, write), batch=number)


def _removing_baskets(
    database: StoreDatabase, name: str, batch_ids: Sequence[int], keys: Sequence[str]
) -> tuple[SortedBaskets, Callable[[int], None]]:
    found = keys_in(database, database.among(rows.c.batch_id, batch_ids), database.among(rows.c.basket, keys))
    if missing := sorted(set(keys).difference(key.decode() for key in found.tolist())):
        raise NotFoundError(f"{name!r} has no basket {missing[0]!r}, so nothing was removed. See miner_basket_items.")

    def write(_: int) -> None:
        for batch_id in batches.delete_baskets(database, batch_ids, keys):
            recount(database, batch_id)

    return SortedBaskets(SortedRuns(), found), write

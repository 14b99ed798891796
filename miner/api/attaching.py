"""`attach`."""

import logging
import shlex
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from miner.backends import address
from miner.backends.base import StoreDatabase
from miner.backends.change_log import change_log
from miner.backends.spark.address import is_spark
from miner.baskets import spark as on_spark
from miner.baskets.changes import cursor, tracking
from miner.baskets.changes.checking import check_keys
from miner.baskets.names import Names
from miner.errors import UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.layouts import resolve_columns
from miner.readers.tables.source import PASSWORD_VARIABLE, Source, without_password
from miner.readers.tables.table import SourceTable
from miner.readers.text import find_column
from miner.store.datasets import Progress, StoredDataset, check_unchanged, find_dataset, save_dataset
from miner.store.session import Session, holder

log = logging.getLogger("miner")


def attach(
    session: Session, name: str, source: Source, options: Mapping[str, Any], *, afresh: bool, spark: object = None
) -> None:
    """Checks and records. The rows are first read by `mine` or `update`, which would have to read them again anyway."""
    if is_spark(source.url):
        record(session, name, *on_spark.checked(session, name, source, Description(**options), spark), afresh=afresh)
        return
    url = address.parse(source.url, "--source") if source.url else None
    if url:
        source = replace(source, url=without_password(url))
        if address.secrets(url):
            log.warning(
                "The password in --source is not stored. For later runs, set %s or use the driver's own file, "
                "such as ~/.pgpass.",
                PASSWORD_VARIABLE,
            )
    description = Description(**options)
    with session.source(url, None) as database:
        with database.reading():
            table = SourceTable(database, source, description.where)
            rows = ["--table", source.table] if source.table else ["--query", str(source.query)]
            command = ["miner", "attach", name, *(["--source", source.url] if source.url else []), *rows]
            description = resolve_columns(description, [table], None, shlex.join(command))
            if source.way != "comparison" and not description.basket:
                raise UsageError("--track and --cursor find baskets by their key. Give --basket COLUMN too.")
            if source.cursor:
                source = replace(source, cursor=find_column(source.cursor, table.columns, table.name))
                cursor.position_of(table, str(source.cursor), source.overlap)
            if source.track and isinstance(database, StoreDatabase):
                tracking.triggers_for(database, 0, source, description.basket)
            Names(Vocabulary(), frozenset()).refresh(description, database, None, strict=True)
        check_keys(table, source, description.basket)
    record(session, name, source, description, afresh=afresh)


def record(session: Session, name: str, source: Source, description: Description, *, afresh: bool) -> None:
    with session.store(create=True) as database, database.writer(name, holder("attach")), database.writing():
        found = find_dataset(database, name)
        if found and not found.source:
            raise UsageError(f"{name!r} holds ingested baskets. Attach under another name, or drop it first.")
        if found and on_spark.is_on_spark(found) != is_spark(source.url):
            raise UsageError(
                f"{name!r} is attached to {found.source}, and a dataset cannot move into or out of Spark. "
                "Attach under another name, or drop it first."
            )
        if found and not afresh and found.description.bin == description.bin:
            description = replace(description, edges=found.description.edges)
        dataset = found or StoredDataset(name, description)
        check_unchanged(database, dataset)
        # With its progress forgotten, the next reading compares everything.
        progress = Progress(found_by="", states=on_spark.without_cursor(dataset.progress.states))
        dataset = replace(dataset, description=description, source=source, progress=progress)
        dataset = save_dataset(database, replace(dataset, revision=dataset.revision + 1))
        triggers = tracking.triggers_for(database, dataset.id, source, description.basket)
        if source.track:
            triggers.install()
        else:
            triggers.remove()
        database.run("clear the log", change_log.delete().where(change_log.c.dataset_id == dataset.id))

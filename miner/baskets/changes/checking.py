"""Telling the user at `attach` where --track or --cursor will not do what they expect."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.baskets.changes.touched import highest_keys, rows_of, unfindable
from miner.baskets.changes.tracking import tracked_columns
from miner.errors import InputError
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.text import shown

log = logging.getLogger("miner")

_ONE = sa.literal(1)


def check_keys(table: SourceTable, source: Source, key: Sequence[str]) -> None:
    """In a transaction of its own: the role may be kept from reading a tracked table, which ends the check."""
    database = table.database
    if source.way == "comparison" or not isinstance(database, StoreDatabase):
        return
    with suppress(InputError, sa.exc.DBAPIError), database.reading():
        if name := unfindable(table, key):
            log.warning(
                "Baskets cannot be looked up by values such as those of %r, so every update compares everything.", name
            )
        elif source.track and (keys := highest_keys(table, key, 100)):
            for (schema, table_name), columns in tracked_columns(database, source).items():
                tracked = SourceTable(database, Source(database.qualified(schema, table_name)))
                rows = rows_of(tracked, columns, keys)
                if rows is not None and database.run("look keys up", tracked.select(_ONE).where(rows).limit(1)).first():
                    return
            log.warning(
                "--track %s does not hold keys such as %s, so updates may miss changes. "
                "Name the column that has the basket's key as the source gives it.",
                ", ".join(source.track),
                shown(keys[0]),
            )

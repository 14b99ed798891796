"""Finding changed baskets from the log that triggers keep."""

import hashlib
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase, Triggers
from miner.backends.change_log import KEY_PARTS, change_log
from miner.baskets.changes.touched import Touched, touched_keys
from miner.compute.arrays import Ints, slices
from miner.errors import UsageError
from miner.readers.tables.source import Source, dotted, find_table
from miner.readers.tables.table import SourceTable
from miner.readers.text import find_column


def triggers_for(database: StoreDatabase, dataset_id: int, source: Source, key: Sequence[str]) -> Triggers:
    """Each --track names a column that holds the basket key; for a composite key, one for each part, in order."""
    tables: dict[tuple[str | None, str], list[str]] = {}
    for spec in source.track:
        *name, column = dotted(spec)
        if not name:
            raise UsageError(
                f"--track {spec!r} names no column. Write TABLE.COLUMN, with the column of the basket key."
            )
        table = find_table(database, name)
        tables.setdefault((table.schema, table.name), []).append(
            find_column(column, database.column_names(table), table.name)
        )
    if len(key) > KEY_PARTS:
        raise UsageError(
            f"--track follows keys of up to {KEY_PARTS} columns, and this one has {len(key)}. Leave it out."
        )
    for (_, table_name), columns in tables.items():
        if len(columns) != len(key):
            raise UsageError(
                f"--track names {len(columns)} of {table_name}'s columns, and --basket has {len(key)}. "
                "Give one --track for each part of the key, in the same order."
            )
    if source.table and tables:
        own = find_table(database, dotted(source.table))
        logs_key = list(key) in (columns for (_, name), columns in tables.items() if name == own.name)
        # Which columns hold the key of a view or a query, only the user knows.
        if not logs_key and own.name in sa.inspect(database.connection).get_table_names(own.schema):
            wanted = " ".join(f"--track {shlex.quote(f'{source.table}.{column}')}" for column in key)
            raise UsageError(f"The triggers have to log the key of {source.table}'s baskets. Give {wanted}.")
    return database.triggers(dataset_id, tables)


@dataclass(frozen=True)
class Log:
    """What the log held in one snapshot."""

    ids: Ints
    signature: str
    touched: Touched | None  # None where the log cannot say.

    def consume(self, database: StoreDatabase) -> None:
        """Deletes just the rows that were seen. One with a lower id may have committed since."""
        for part in slices(len(self.ids), 50_000):
            ids = self.ids[part].tolist()
            unbroken = ids[-1] - ids[0] == len(ids) - 1
            seen = change_log.c.id.between(ids[0], ids[-1]) if unbroken else database.among(change_log.c.id, ids)
            database.run("consume the log", change_log.delete().where(seen))


def read_log(
    database: StoreDatabase,
    dataset_id: int,
    triggers: Triggers,
    table: SourceTable,
    key: Sequence[str],
    trusted: str | None,
) -> Log:
    """`trusted` is the signature of the last reading. Under any other, the triggers may have missed a write."""
    ours = change_log.c.dataset_id == dataset_id
    chunks = database.stream("read the log", sa.select(change_log.c.id).where(ours))
    ids = np.sort(np.concatenate([np.zeros(0, np.int64), *(np.array([row[0] for row in rows]) for rows in chunks)]))
    signature = hashlib.sha256(triggers.signature().encode()).hexdigest()
    unreadable = sa.or_(*(change_log.c[f"key_{part}"].is_(None) for part in range(len(key))))
    if signature != trusted or database.run("check the log", sa.select(sa.exists().where(ours, unreadable))).scalar():
        return Log(ids, signature, None)
    parts = [triggers.logged_key(part, table.select(table.column(name))) for part, name in enumerate(key)]
    return Log(ids, signature, touched_keys(table, key, sa.select(*parts).where(ours)))

"""Finding changed baskets from the log that triggers keep."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends.base import StoreDatabase, Triggers
from miner.backends.change_log import KEY_PARTS, change_log
from miner.backends.expressions import Query
from miner.errors import UsageError
from miner.readers.tables.source import Source, dotted, find_table
from miner.readers.tables.table import SourceTable
from miner.readers.text import find_column

_SPANS = 256


def tracked_columns(database: StoreDatabase, source: Source) -> dict[tuple[str | None, str], list[str]]:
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
    return tables


def triggers_for(database: StoreDatabase, dataset_id: int, source: Source, key: Sequence[str]) -> Triggers:
    tables = tracked_columns(database, source)
    if tables and len(key) > KEY_PARTS:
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
    """What the log held in one snapshot: how many rows, in each of a few spans of ids."""

    rows: sa.ColumnElement[bool]
    span: sa.ColumnElement[int]
    counts: dict[int, int]
    has_keys: bool  # A row without its key stands for a write to an unknown basket.

    def __bool__(self) -> bool:
        return bool(self.counts)

    def consume(self, database: StoreDatabase) -> None:
        """A row with a lower id may have committed since. Its span has then grown, and stays to be read again."""
        seen = [count * _SPANS + span for span, count in self.counts.items()]
        unchanged = sa.select(self.span).where(self.rows).group_by(self.span).correlate(None)
        unchanged = unchanged.having(database.among(sa.func.count() * _SPANS + self.span, seen))
        database.run("consume the log", change_log.delete().where(self.rows, self.span.in_(unchanged)))


def read_log(database: StoreDatabase, dataset_id: int, key: Sequence[str]) -> Log:
    ours, ids = change_log.c.dataset_id == dataset_id, change_log.c.id
    ends = sa.select(sa.func.coalesce(sa.func.min(ids), 0), sa.func.coalesce(sa.func.max(ids), 0)).where(ours)
    first, last = database.run("measure the log", ends).one()
    # Spelt out, since Postgres cannot tell that two parameters make the same GROUP BY expression.
    start, width = (sa.literal_column(str(n), sa.BigInteger) for n in (first, (last - first) // _SPANS + 1))
    rows, span = ours & ids.between(first, last), (ids - start) // width
    has_key = sa.and_(*(change_log.c[f"key_{part}"].is_not(None) for part in range(len(key))))
    spans = sa.select(span, sa.func.count(), sa.func.count(sa.case((has_key, 1)))).where(rows).group_by(span)
    found = database.run("read the log", spans).all()
    return Log(rows, span, {row[0]: row[1] for row in found}, all(row[1] == row[2] for row in found))


def logged_keys(dataset_id: int, triggers: Triggers, table: SourceTable, key: Sequence[str]) -> Query:
    parts = (triggers.logged_key(n, table.select(table.column(name))).label(f"key_{n}") for n, name in enumerate(key))
    return sa.select(*parts).where(change_log.c.dataset_id == dataset_id)

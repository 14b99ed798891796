"""Triggers that log touched basket keys on SQLite."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from miner.database import schema
from miner.database.base import StoreDatabase
from miner.database.expressions import Query

_quote = StoreDatabase.qualified


class SqliteTriggers:
    def __init__(self, database: StoreDatabase, dataset_id: int, tables: Mapping[str, Sequence[str]]) -> None:
        self._execute = database.driver.execute
        self._dataset_id, self._tables = dataset_id, tables
        self._prefix = f"miner_track_{dataset_id}_"

    def installed(self) -> bool:
        return self._existing() == dict(self._wanted())

    def install(self) -> None:
        self.remove()
        for _, statement in self._wanted():
            self._execute(statement)

    def remove(self) -> None:
        for name in self._existing():
            self._execute(f"DROP TRIGGER {_quote(name)}")

    def signature(self) -> str:
        # A rebuilt table has a new root page, and a trigger that was made again has a new row.
        found = self._execute("SELECT tbl_name, type, rowid, rootpage, sql FROM sqlite_master ORDER BY name")
        tracked = {table.lower() for table in self._tables}
        return repr(
            [
                entry
                for table, kind, *entry in found.fetchall()
                if table.lower() in tracked or (kind == "view" and table not in schema.VIEWS)
                if kind != "trigger" or self._prefix in entry[-1]
            ]
        )

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        return sa.type_coerce(schema.change_log.c[f"key_{part}"], sa.types.NullType())

    def _existing(self) -> dict[str, str]:
        query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND name GLOB ?"
        return dict(self._execute(query, [f"{self._prefix}*"]).fetchall())

    def _wanted(self) -> Iterator[tuple[str, str]]:
        for number, (table, key) in enumerate(self._tables.items()):
            old, new = self._log(key, "OLD"), self._log(key, "NEW")
            bodies = {"AFTER INSERT": new, "AFTER DELETE": old, "AFTER UPDATE": old + new}
            # REPLACE deletes the rows in its way without firing a trigger, so look for them first.
            bodies["BEFORE INSERT"] = bodies["BEFORE UPDATE"] = "".join(self._displaced(table, key))
            for event, body in bodies.items():
                name = f"{self._prefix}{number}_{event.lower().replace(' ', '_')}"
                yield name, f"CREATE TRIGGER {_quote(name)} {event} ON {_quote(table)} BEGIN {body}END"

    def _log(self, key: Sequence[str], row: str, condition: str | None = None) -> str:
        columns = ", ".join(f"key_{part}" for part in range(len(key)))
        values = [f"{row}.{_quote(column)}" for column in key]
        rows = f"FROM {row} WHERE {condition} AND" if condition else "WHERE"
        return (
            f"INSERT INTO {schema.change_log.name} (dataset_id, {columns}) "
            f"SELECT {self._dataset_id}, {', '.join(values)} {rows} {values[0]} IS NOT NULL; "
        )

    def _displaced(self, table: str, key: Sequence[str]) -> Iterator[str]:
        name = _quote(table)
        indexes = self._execute('SELECT name, origin FROM pragma_index_list(?) WHERE "unique" ORDER BY 1', [table])
        has_rowid = True
        for index, origin in indexes.fetchall():
            parts = self._execute("SELECT cid, name, coll, key FROM pragma_index_xinfo(?)", [index]).fetchall()
            has_rowid &= origin != "pk" or any(position == -1 for position, *_ in parts)
            columns = [(column, collation) for _, column, collation, is_key in parts if is_key]
            if any(column is None for column, _ in columns):
                # What an index on an expression displaces is unknown, and a row with no key says so.
                yield f"INSERT INTO {schema.change_log.name} (dataset_id) VALUES ({self._dataset_id}); "
            else:
                same = (f"{name}.{_quote(c)} = NEW.{_quote(c)} COLLATE {_quote(order)}" for c, order in columns)
                yield self._log(key, name, " AND ".join(same))
        if has_rowid:
            yield self._log(key, name, f"{name}._rowid_ = NEW._rowid_")

"""Triggers that log touched basket keys on SQLite."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import change_log, digest
from miner.backends.expressions import Query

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
        # Nothing else shows that a trigger was dropped and made again, so any change of the schema counts.
        return digest(self._execute("PRAGMA schema_version").fetchall())

    def saw_all_since(self, signature: str) -> bool:
        return signature == self.signature()

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        return sa.type_coerce(change_log.c[f"key_{part}"], sa.types.NullType())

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
                if body:
                    yield name, f"CREATE TRIGGER {_quote(name)} {event} ON {_quote(table)} BEGIN {body}END"

    def _log(self, key: Sequence[str], row: str, condition: str | None = None) -> str:
        columns = ", ".join(f"key_{part}" for part in range(len(key)))
        values = [f"{row}.{_quote(column)}" for column in key]
        rows = f"FROM {row} WHERE {condition} AND" if condition else "WHERE"
        return (
            f"INSERT INTO {change_log.name} (dataset_id, {columns}) "
            f"SELECT {self._dataset_id}, {', '.join(values)} {rows} {values[0]} IS NOT NULL; "
        )

    def _displaced(self, table: str, key: Sequence[str]) -> Iterator[str]:
        name = _quote(table)
        query = 'SELECT name, origin, partial FROM pragma_index_list(?) WHERE "unique" ORDER BY 1'
        has_rowid = True
        for index, origin, is_partial in self._execute(query, [table]).fetchall():
            parts = self._execute("SELECT cid, name, coll, key FROM pragma_index_xinfo(?)", [index]).fetchall()
            has_rowid &= origin != "pk" or any(position == -1 for position, *_ in parts)
            columns = [(column, collation) for _, column, collation, is_key in parts if is_key]
            if all((column, "BINARY") in columns for column in key):
                continue  # The displaced row is of the same basket, which is logged anyway.
            if is_partial or any(column is None for column, _ in columns):
                # A look-up could not use this index, and would scan at every write. A row with no key says "unknown".
                yield f"INSERT INTO {change_log.name} (dataset_id) VALUES ({self._dataset_id}); "
            else:
                same = (f"{name}.{_quote(c)} = NEW.{_quote(c)} COLLATE {_quote(order)}" for c, order in columns)
                yield self._log(key, name, " AND ".join(same))
        if has_rowid:
            yield self._log(key, name, f"{name}._rowid_ = NEW._rowid_")

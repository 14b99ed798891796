"""Triggers that log touched basket keys on SQLite."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import change_log, digest
from miner.backends.expressions import Query
from miner.backends.quoting import quoted

# Objects that took a statement each. A virtual table makes several at once, and the owner's trigger can cut ours off.
_ADDED = """
    SELECT CASE type WHEN 'trigger' THEN name GLOB 'miner_track_*' ELSE sql NOT LIKE 'CREATE VIRTUAL%' END
    FROM sqlite_master WHERE rowid > ? AND name NOT GLOB 'sqlite_*'"""

# It ends the row's other triggers, and leaves the row written.
_CUTS_OFF = re.compile(r"\bAFTER\b.*\bRAISE\s*\(\s*(IGNORE|FAIL)\b", re.IGNORECASE | re.DOTALL)
_HOLDS_TEXT = re.compile("CHAR|CLOB|TEXT|BLOB")  # Any other declared type makes a number of the text 007.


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
            self._execute(f"DROP TRIGGER {quoted(name)}")

    def allow_partitions(self) -> None:
        """SQLite has none."""

    def signature(self) -> str:
        (last,) = self._execute("SELECT max(rowid) FROM sqlite_master").fetchone()
        return f"{self._schema_version()} {last} {self._schema_up_to(last)}"

    def saw_all_since(self, signature: str) -> bool:
        """A trigger that is dropped and made again leaves one trace: each statement that changes the schema is counted.

        So the count may only have risen by one for each new object, which leaves no room for any other statement.
        """
        version, last, schema = signature.split()
        added = self._execute(_ADDED, [int(last)]).fetchall()
        return (
            self._schema_version() == int(version) + len(added)
            and all(is_harmless for (is_harmless,) in added)
            and self._schema_up_to(int(last)) == schema
        )

    def blind_spot(self) -> str | None:
        for table, key in self._tables.items():
            if self._unknown() in self._displaced(table, key):
                return f"{table} has a unique index that is partial, or on an expression or a generated column"
            query = "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ? COLLATE NOCASE"
            for name, definition in self._execute(query, [table]).fetchall():
                if _CUTS_OFF.search(definition):
                    return f"the trigger {name} can keep miner's from firing, with RAISE(IGNORE) or RAISE(FAIL)"
        if len(self._tables) > 1 and self._joins_other_spellings():
            return "the tracked columns differ in type or ignore case, and so may spell one key in two ways"
        return None

    def see_replicated_writes(self) -> bool:
        return True

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        return sa.type_coerce(change_log.c[f"key_{part}"], sa.types.NullType())

    def _joins_other_spellings(self) -> bool:
        """As the text '007' joins the number 7, and 'a' joins 'A' under NOCASE."""
        declared = "SELECT upper(type) FROM pragma_table_xinfo(?) WHERE name = ?"
        kinds = set()
        for table, key in self._tables.items():
            types = (self._execute(declared, [table, column]).fetchone()[0] for column in key)
            kinds.add(tuple(not name or bool(_HOLDS_TEXT.search(name)) for name in types))
            for column in key:
                # A compound SELECT compares by the collation of its first part.
                none = f"SELECT {quoted(column)} FROM {quoted(table)} WHERE 0"
                if len(self._execute(f"{none} UNION VALUES ('a'), ('A'), ('a ')").fetchall()) < 3:
                    return True
        return len(kinds) > 1

    def _schema_version(self) -> int:
        return int(self._execute("PRAGMA schema_version").fetchone()[0])

    def _schema_up_to(self, last: int) -> str:
        query = "SELECT rowid, name, sql FROM sqlite_master WHERE rowid <= ? ORDER BY rowid"
        return digest(self._execute(query, [last]).fetchall())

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
                    yield name, f"CREATE TRIGGER {quoted(name)} {event} ON {quoted(table)} BEGIN {body}END"

    def _log(self, key: Sequence[str], row: str, condition: str | None = None) -> str:
        columns = ", ".join(f"key_{part}" for part in range(len(key)))
        values = [f"{row}.{quoted(column)}" for column in key]
        rows = f"FROM {row} WHERE {condition} AND" if condition else "WHERE"
        return (
            f"INSERT INTO {change_log.name} (dataset_id, {columns}) "
            f"SELECT {self._dataset_id}, {', '.join(values)} {rows} {values[0]} IS NOT NULL; "
        )

    def _unknown(self, condition: str | None = None) -> str:
        """A row with no key stands for a write to any basket."""
        row = f"SELECT {self._dataset_id} WHERE {condition}" if condition else f"VALUES ({self._dataset_id})"
        return f"INSERT INTO {change_log.name} (dataset_id) {row}; "

    def _columns(self, table: str, condition: str) -> set[str]:
        return {name for (name,) in self._execute(f"SELECT name FROM pragma_table_xinfo(?) WHERE {condition}", [table])}

    def _displaced(self, table: str, key: Sequence[str]) -> Iterator[str]:
        name = quoted(table)
        # These get their values after a BEFORE trigger has seen the row: REPLACE puts the default in place of a NULL.
        generated = self._columns(table, "hidden IN (2, 3)")
        defaulted = self._columns(table, '"notnull" AND dflt_value IS NOT NULL')
        query = 'SELECT name, origin, partial FROM pragma_index_list(?) WHERE "unique" ORDER BY 1'
        has_rowid = True
        for index, origin, is_partial in self._execute(query, [table]).fetchall():
            parts = self._execute("SELECT cid, name, coll, key FROM pragma_index_xinfo(?)", [index]).fetchall()
            has_rowid &= origin != "pk" or any(position == -1 for position, *_ in parts)
            columns = [(column, collation) for _, column, collation, is_key in parts if is_key]
            if all((column, "BINARY") in columns for column in key):
                continue  # The displaced row is of the same basket, which is logged anyway.
            # A look-up could not use an index that is partial or on an expression, and would scan at every write.
            if is_partial or any(column is None or column in generated for column, _ in columns):
                yield self._unknown()
                continue
            same = (f"{name}.{quoted(c)} = NEW.{quoted(c)} COLLATE {quoted(order)}" for c, order in columns)
            yield self._log(key, name, " AND ".join(same))
            if missing := [f"NEW.{quoted(column)} IS NULL" for column, _ in columns if column in defaulted]:
                yield self._unknown(" OR ".join(missing))
        if has_rowid:
            yield self._log(key, name, f"{name}._rowid_ = NEW._rowid_")

"""SQLite as a store, a counter and a source."""

import json
import math
import re
import sqlite3
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends import address, waiting
from miner.backends.base import Bitmap, StoreDatabase, Triggers
from miner.backends.database import SCRATCH_SCHEMA
from miner.backends.executor import ColumnForm
from miner.backends.expressions import Condition, Expression, Query, column_of
from miner.backends.packing import PackedCell, PackedRows
from miner.backends.query_rows import Fetch
from miner.backends.reads import CatalogEntry, Place, Reads
from miner.backends.scratch import as_list
from miner.backends.sqlite import forms, keys, locks, reads
from miner.backends.sqlite.opening import Unlocked
from miner.backends.sqlite.scans import SqliteScan, twinned
from miner.backends.sqlite.triggers import SqliteTriggers
from miner.compute.arrays import slices
from miner.compute.tuning import tuning
from miner.text.values import text_of

_VALUES_PER_STATEMENT = 960  # Many rows to a statement halve the cost of a bulk insert.
_NUMPY_FROM = 1600  # Bytes. Under that, Python's integers are quicker.
_QUOTED = re.compile(r"""'(?:[^']|'')*'|--.*|"((?:[^"]|"")*)\"""")
_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
# A short wait, repeated from Python, lets Ctrl-C through. The others last as long as the connection.
_PRAGMAS = {"busy_timeout": 200, "threads": 2, "cache_size": -32_000}
# A bitmap that fits in its page is read with one copy. Nothing here has to survive, so nothing is journalled.
_SCRATCH_PRAGMAS = {"page_size": 65536, "journal_mode": "OFF", "secure_delete": 0, "cache_size": -32_000}
_ANY_OTHER_TABLE = """SELECT 1 FROM sqlite_master
    WHERE type = 'table' AND name NOT GLOB 'miner_store_*' AND name NOT GLOB 'sqlite_*' LIMIT 1"""
_WORD = np.dtype(np.uint64)


def _and(a: bytes, b: bytes) -> bytes:
    if len(a) < _NUMPY_FROM // 4:
        return (int.from_bytes(a) & int.from_bytes(b)).to_bytes(len(a))
    return (np.frombuffer(a, _WORD) & np.frombuffer(b, _WORD)).tobytes()


def _count_and(a: bytes, b: bytes) -> int:
    if len(a) < _NUMPY_FROM:
        return (int.from_bytes(a) & int.from_bytes(b)).bit_count()
    counts = np.bitwise_count(np.frombuffer(a, _WORD) & np.frombuffer(b, _WORD))
    return int(np.add.reduce(counts, dtype=np.uint32))


class Sqlite(StoreDatabase):
    bitmap_bytes = 64_000
    array_text = "[%s]"
    scratch_options = {"schema": SCRATCH_SCHEMA}  # noqa: RUF012
    rows_per_turn = 3_840
    groups_by_key = True
    hashes_joins = False
    bitmap_width = 8 * bitmap_bytes
    any_value = sa.LargeBinary  # BLOB is SQLite's name for "keep the value's own type".
    _twin: sqlite3.Connection | None = None
    _turn_ends = _pause = 0.0
    _first_commits = 0

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection, None)
        self.connection.begin()
        self.driver.rollback()  # A user's engine may have a hook that emits BEGIN.
        self.driver.create_function("miner_and", 2, _and, deterministic=True)
        self.driver.create_function("miner_count_and", 2, _count_and, deterministic=True)
        self.driver.create_function("miner_text", 1, text_of, deterministic=True)
        forms.register(self.driver)
        self.driver.set_progress_handler(lambda: 0, 5_000_000)  # Python sees Ctrl-C only while it runs.
        self._pragmas: dict[str, int] = {}
        for name, value in _PRAGMAS.items():
            self._pragmas[name] = self._patiently(f"PRAGMA {name}").fetchone()[0]
            self._patiently(f"PRAGMA {name} = {value}")

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self.driver.set_progress_handler(None, 0)
            for name, value in self._pragmas.items():
                self.driver.execute(f"PRAGMA {name} = {value}")
        super().close()

    def _patiently(self, statement: str) -> sqlite3.Cursor:
        deadline = time.monotonic() + waiting.patience()
        while True:
            try:
                cursor: sqlite3.Cursor = self.driver.execute(statement)
                return cursor
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise

    def _begin(self, mode: str) -> None:
        self._patiently("BEGIN IMMEDIATE" if mode == "write" else "BEGIN")
        self._patiently("SELECT count(*) FROM sqlite_master").fetchall()  # The snapshot starts with the first read.
        # It changes whenever another connection commits.
        (commits,) = self.driver.execute("PRAGMA data_version").fetchone()
        self._first_commits = self._first_commits or commits
        turn, self._pause = tuning.quiet_turn if commits == self._first_commits else tuning.busy_turn
        self._turn_ends = time.monotonic() + turn

    def give_way(self) -> None:
        if time.monotonic() >= self._turn_ends:
            if self.driver.execute(_ANY_OTHER_TABLE).fetchall():
                self._commit()
                time.sleep(self._pause)
                self._begin("write")
            else:
                self._turn_ends = math.inf

    def _commit(self) -> None:
        self._patiently("COMMIT")

    def _rollback(self) -> None:
        self.driver.rollback()
        if isinstance(self.driver, Unlocked):
            self.driver.check()

    @contextmanager
    def reading(self) -> Iterator[None]:
        is_outermost = not self._depth
        with super().reading():
            yield
            if is_outermost and self._in_scratch:  # A rollback would take the scratch tables along.
                self._commit()

    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]:
        kinds, is_table = self.column_kinds(rows), SqliteScan(self, rows, {}).is_table
        return lambda column: forms.form_of(kinds.get(column), has_affinity=is_table)

    def spread(self, statement: Query, array: Expression, name: str) -> Query:
        elements = sa.func.json_each(array).table_valued(
            sa.column("value", sa.Integer), joins_implicitly=True, name="element"
        )
        return statement.add_columns(elements.c.value.label(name))

    def spread_amounts(self, statement: Query, baskets: sa.FromClause) -> Query:
        pairs = sa.func.json_each(baskets.c.amounts).table_valued(
            "key", sa.column("value", sa.BigInteger), joins_implicitly=True, name="element"
        )
        return statement.add_columns(sa.cast(pairs.c.key, sa.Integer).label("item"), pairs.c.value.label("amount"))

    def for_counting(self, step: str, name: str, statement: Query) -> sa.FromClause:
        # json_each belongs to the main database, and would lock it in every statement.
        with self.reading():
            return self.keep(step, name, statement).alias(name)

    @contextmanager
    def scanning(self) -> Iterator[None]:
        with twinned(self._path, self.reading()) as self._twin:
            try:
                yield
            finally:
                self._twin = None

    @contextmanager
    def _scratch(self, mode: str) -> Iterator[None]:
        # No transaction: one that had read the store would keep the owner from committing.
        # A private database with no name, since these settings are not for the temporary tables of a user's engine.
        self._patiently(f"ATTACH '' AS {SCRATCH_SCHEMA}")
        try:
            for name, value in _SCRATCH_PRAGMAS.items():
                self._patiently(f"PRAGMA {SCRATCH_SCHEMA}.{name} = {value}").close()
            yield
        finally:
            if not self.connection.invalidated:
                with suppress(sqlite3.Error):  # After a failure it may be beyond use, and goes with the connection.
                    self.driver.execute(f"DETACH {SCRATCH_SCHEMA}")

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self.driver.execute("SAVEPOINT miner")
        try:
            yield
        finally:
            if self.driver.in_transaction:
                self.driver.execute("RELEASE miner")

    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None:
        length = len(next(iter(columns.values())))
        constants = {
            name: str(int(values[0]))
            for name, values in columns.items()
            if length > 1 and isinstance(values, np.ndarray) and values.dtype.kind == "i" and not values.strides[0]
        }
        # OR FAIL spares each statement a journal of its own. The whole transaction is rolled back anyway.
        insert = f"INSERT OR FAIL INTO {self.quoted(table)} ({', '.join(map(self.qualified, columns))}) VALUES "
        row = f"({', '.join(constants.get(name, '?') for name in columns)})"
        columns = {name: values for name, values in columns.items() if name not in constants}
        width = len(columns)
        step = _VALUES_PER_STATEMENT // width * width
        with self._savepoint():
            for part in slices(length, 50_000):
                values: list[Any] = [None] * (width * (part.stop - part.start))
                for offset, column in enumerate(columns.values()):
                    values[offset::width] = as_list(column[part])
                whole = len(values) // step * step
                if whole:
                    statement = insert + ", ".join([row] * (step // width))
                    self.driver.executemany(statement, (values[i : i + step] for i in range(0, whole, step)))
                self.driver.executemany(insert + row, (values[i : i + width] for i in range(whole, len(values), width)))

    def load_bitmaps(self, table: sa.Table, bitmaps: Iterable[Bitmap]) -> None:
        with self.timed("load bitmaps"), self._savepoint():
            self.driver.executemany(f"INSERT INTO {self.quoted(table)} VALUES (?, ?, ?)", bitmaps)

    def among(self, column: sa.ColumnElement[Any], values: Sequence[Any]) -> sa.ColumnElement[bool]:
        return column.in_(sa.select(sa.func.json_each(json.dumps(list(values))).table_valued("value").c.value))

    def can_look_up(self, rows: sa.FromClause, name: str) -> bool:
        return self.column_kinds(rows).get(name) != "time"  # One moment has too many spellings.

    def spelt_as(self, rows: sa.FromClause, name: str, texts: Collection[str]) -> sa.ColumnElement[bool] | None:
        return keys.spelt_as(column_of(rows, name), self.column_kinds(rows).get(name), texts)

    def writer(self, name: str, holder: str) -> AbstractContextManager[None]:
        return locks.writer(self._path, name, holder)

    def how_to_shrink(self) -> str:
        return "To give it back to the disk, run VACUUM on the file, which locks it meanwhile and may renumber rowids."

    def remove_traces(self) -> None:
        locks.remove_all(self._path)

    @property
    def _path(self) -> Path | None:
        return address.file_of(self.connection.engine.url)

    def triggers(self, dataset_id: int, tables: Mapping[tuple[str | None, str], Sequence[str]]) -> Triggers:
        return SqliteTriggers(self, dataset_id, {table: columns for (_, table), columns in tables.items()})

    def reads(self, query: str) -> Reads:
        return reads.reads_of(self.driver, query)

    def catalog_entry(self, place: Place) -> CatalogEntry | None:
        return reads.catalog_entry(self.driver, place[1])

    @contextmanager
    def query(self, text: str) -> Iterator[tuple[list[str], Fetch]]:
        def authorize(action: int, name: str | None, *_: object) -> int:
            # Table-valued functions announce an update of the schema that they never make.
            harmless = action in _READS or (action == sqlite3.SQLITE_UPDATE and name == "sqlite_master")
            return sqlite3.SQLITE_OK if harmless else sqlite3.SQLITE_DENY

        with self.reading():
            was_read_only = self.driver.execute("PRAGMA query_only").fetchone()[0]
            self.driver.execute("PRAGMA query_only = 1")
            self.driver.set_authorizer(authorize)
            try:
                cursor = self.driver.execute(text)
                yield [column[0] for column in cursor.description or ()], cursor.fetchmany
            finally:
                self.driver.set_authorizer(None)
                self.driver.execute(f"PRAGMA query_only = {was_read_only}")

    def check_names(self, statement: Query) -> None:
        # SQLite takes an unknown name in double quotes for a string. In backticks it is always a name.
        def in_backticks(match: re.Match[str]) -> str:
            return match[0] if match[1] is None else "`" + match[1].replace('""', '"').replace("`", "``") + "`"

        self.driver.execute(f"EXPLAIN {_QUOTED.sub(in_backticks, str(statement.compile(self.connection)))}").close()

    def column_kinds(self, rows: sa.FromClause) -> dict[str, str]:
        # The driver hides declared types, and only a view has them for a query.
        everything = sa.select(sa.text("*")).select_from(rows).compile(self.connection)
        self.driver.execute(f"CREATE TEMP VIEW miner_source AS {everything}")
        try:
            declared = self.driver.execute("SELECT name, upper(type) FROM pragma_table_info('miner_source')").fetchall()
        finally:
            self.driver.execute("DROP VIEW temp.miner_source")
        kinds = {
            "BOOL": "boolean",
            "DATETIME": "time",
            "TIMESTAMP": "time",
            "INT": "plain",
            "CHAR": "plain",
            "TEXT": "plain",
        }
        return {name: kind for name, type_ in declared for word, kind in reversed(kinds.items()) if word in type_}

    def packed(
        self, rows: sa.FromClause, cells: Sequence[PackedCell], where: Condition, *, scan: bool, shared: bool
    ) -> PackedRows | None:
        kinds = self.column_kinds(rows)
        reader = SqliteScan(self, rows, kinds)
        for cell in cells:
            # Only a table's own type tells a number from a text of digits.
            is_readable_time = cell.role == "time" and reader.is_table
            if (kind := kinds.get(cell.column or "")) == "boolean" or (kind == "time" and not is_readable_time):
                return None
        if scan and (order := reader.order()):
            return reader.in_slices(order, cells, where, self._twin if shared else None)
        return reader.by_basket(cells, where)

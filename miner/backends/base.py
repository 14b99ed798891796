"""One connection, and the one place where statements run. Engines override what differs."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain, count
from typing import Any, ClassVar, Protocol, TypeAlias

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.change_log import SCHEMA
from miner.backends.expressions import Bits, Query, Row
from miner.backends.packing import PackedRows
from miner.compute.arrays import Ints

counting_log = logging.getLogger("miner.sql")
timing_log = logging.getLogger("miner.timing")

Columns: TypeAlias = Mapping[str, NDArray[Any] | Sequence[Any] | int]
Bitmap: TypeAlias = tuple[int, int, bytes]  # id, part, bits


def as_list(column: NDArray[Any] | Sequence[Any]) -> Sequence[Any]:
    """A column of `Columns` as Python's own values."""
    if not isinstance(column, np.ndarray):
        return column
    values: list[Any] = column.tolist()
    return list(map(bytes.decode, values)) if column.dtype.kind == "S" else values


class Triggers(Protocol):
    """Triggers that log the basket keys which a dataset's tables touch."""

    def installed(self) -> bool: ...

    def install(self) -> None: ...

    def remove(self) -> None: ...

    def allow_partitions(self) -> None:
        """Sees to it that the owner can add partitions, also under the triggers of format 0001."""

    def blind_spot(self) -> str | None:
        """What lets these tables change unseen at any time, if anything does."""

    def signature(self) -> str:
        """The state of the triggers and their tables, to be stored with a reading."""

    def saw_all_since(self, signature: str) -> bool:
        """False whenever they may have missed a change."""

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        """One part of the logged key, in the type of the column that `like` selects."""


class Database:
    """Any SQLAlchemy database, which can be read as a source."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self._depth = 0

    def close(self) -> None:
        self.connection.close()

    def run(
        self,
        step: str,
        statement: sa.Executable,
        many: Sequence[Mapping[str, Any]] | None = None,
        *,
        show: bool = False,
    ) -> "sa.CursorResult[*tuple[Any, ...]]":
        if show and counting_log.isEnabledFor(logging.INFO):
            compiled = statement.compile(self.connection, compile_kwargs={"literal_binds": True})  # type: ignore[attr-defined]
            counting_log.info("-- %s\n%s;", step, compiled)
        with self.timed(step):
            return self.connection.execute(statement, many)

    def integers(self, step: str, statement: Query, *, show: bool = False) -> Ints:
        """A result of whole numbers, with a row of the array for each of its columns."""
        with self.timed(f"{step}, with its rows"):
            rows = self.run(step, statement, show=show).all()
        width = len(statement.selected_columns)
        return np.fromiter(chain.from_iterable(rows), np.int64, len(rows) * width).reshape(-1, width).T

    def stream(self, step: str, statement: Query, size: int = 20_000) -> Generator[Sequence[Row], None, None]:
        """The rows, some at a time, in flat memory."""
        result = self.run(step, statement.execution_options(yield_per=size))
        try:
            yield from result.partitions()
        finally:
            with suppress(Exception):  # After a failure the cursor is gone, and the failure is what matters.
                result.close()

    def reading(self) -> AbstractContextManager[None]:
        """One snapshot, in which nothing can be written."""
        return self._transaction("read")

    def scanning(self) -> AbstractContextManager[None]:
        """`reading`, where a whole source may be read."""
        return self.reading()

    def check_snapshot(self) -> None:
        """After reading a source: refuses if what was read may not be of one moment."""

    def column_names(self, rows: sa.FromClause) -> list[str]:
        nothing = sa.select(sa.text("*")).select_from(rows).where(sa.false()).limit(1)
        with self.run("list columns", nothing) as result:
            return [column[0] for column in result.cursor.description]  # `keys()` may be cached from an older table.

    def column_kinds(self, rows: sa.FromClause) -> dict[str, str]:
        """For columns that the driver's values do not describe, or that SQL can spell in the one text form."""
        return {}

    def check_names(self, statement: Query) -> None:
        """Has the database refuse a statement that names something unknown, without running it."""
        self.run("check a statement", statement.limit(0)).close()

    def table_names(self, schema_name: str | None) -> list[str]:
        inspector = sa.inspect(self.connection)
        if schema_name and schema_name not in inspector.get_schema_names():
            return []
        return [*inspector.get_table_names(schema_name), *inspector.get_view_names(schema_name)]

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[None]:
        if self._depth:
            yield
            return
        self._depth = 1
        try:
            self._begin(mode)
            yield
            if mode == "write":
                self._commit()
        finally:
            self._depth = 0
            if not self.connection.invalidated:
                self._rollback()

    def _begin(self, mode: str) -> None:
        """SQLAlchemy begins with the first statement."""

    def _commit(self) -> None:
        raise NotImplementedError("a source is never written to")

    def _rollback(self) -> None:
        self.connection.rollback()

    @contextmanager
    def timed(self, step: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        timing_log.debug("%7.3f s  %s", time.perf_counter() - start, step)


class StoreDatabase(Database, ABC):
    """A database that can hold the store. We begin and end its transactions ourselves, in SQL."""

    bitmap_bytes: ClassVar[int]  # The most that one row of a bitmap should hold.
    scratch_options: ClassVar[Mapping[str, Any]]  # What makes a table temporary.
    groups_by_key: ClassVar[bool]  # Whether GROUP BY needs a primary key to spare it a sort.

    def __init__(self, connection: sa.Connection, schema_name: str | None) -> None:
        super().__init__(
            connection.execution_options(isolation_level="AUTOCOMMIT", schema_translate_map={SCHEMA: schema_name})
        )
        self.schema = schema_name
        self.driver: Any = connection.connection.driver_connection
        self._scratch_numbers = count(1)

    def writing(self) -> AbstractContextManager[None]:
        return self._transaction("write")

    @abstractmethod
    def scratch(self) -> AbstractContextManager[None]:
        """The lifetime of scratch tables. It holds no lock that the owner's writes wait for."""

    def scratch_table(self, name: str, *parts: sa.schema.SchemaItem, **options: Any) -> sa.Table:
        numbered = f"miner_{name}_{next(self._scratch_numbers)}"
        table = sa.Table(numbered, sa.MetaData(), *parts, **self.scratch_options, **options)
        self.run("create a scratch table", sa.schema.CreateTable(table))
        return table

    def bitmap_table(self, name: str) -> sa.Table:
        """A bitmap is cut into parts. Bitmaps that get joined have the same parts, of the same lengths."""
        key = (sa.Column(column, sa.Integer, primary_key=True) for column in ("id", "part"))
        return self.scratch_table(name, *key, sa.Column("bits", Bits()))

    def empty(self, table: sa.Table) -> None:
        self.run("empty a scratch table", table.delete())

    def insert(self, table: sa.Table, values: Mapping[str, Any]) -> int:
        """One row, whose new id it returns."""
        key: Any = self.run(f"add to {table.name}", table.insert().values(values)).inserted_primary_key
        return int(key[0])

    def load(self, table: sa.Table, columns: Columns) -> None:
        """Inserts in bulk. A number stands for a constant column, and an array of bytes for UTF-8 text."""
        length = max(len(values) for values in columns.values() if not isinstance(values, int))
        if length:
            arrays = {name: np.full(length, v) if isinstance(v, int) else v for name, v in columns.items()}
            with self.timed(f"load {length:,} rows into {table.name}"):
                self._load(table, arrays)

    @abstractmethod
    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None: ...

    @abstractmethod
    def load_bitmaps(self, table: sa.Table, bitmaps: Iterable[Bitmap]) -> None: ...

    def plan_for(self, *tables: sa.Table, lookups: bool) -> None:
        """Prepares the planner for joins of these scratch tables: by index look-ups, or as it sees fit."""

    def analyze(self, *tables: sa.Table) -> None:
        """Refreshes the planner's statistics, where that touches nothing of the user's."""

    @abstractmethod
    def among(self, column: sa.ColumnElement[Any], values: Sequence[Any]) -> sa.ColumnElement[bool]:
        """`column IN values`, for any number of whole numbers or texts, as one parameter."""

    @abstractmethod
    def can_look_up(self, rows: sa.FromClause, name: str) -> bool:
        """Whether the text form of this column's values is sure to find them."""

    @abstractmethod
    def spelt_as(self, rows: sa.FromClause, name: str, texts: Collection[str]) -> sa.ColumnElement[bool] | None:
        """Finds by index all rows where a column has one of these text forms. None if one cannot be of its type."""

    @abstractmethod
    def writer(self, name: str, holder: str) -> AbstractContextManager[None]:
        """The one right to write to this dataset. It ends with the process, however that ends."""

    def prepare_migration(self) -> None:
        """Inside a write: keeps other migrations out, and makes room for the store."""

    def remove_traces(self) -> None:
        """Inside a write, once the tables are dropped: removes whatever else we made."""

    @abstractmethod
    def triggers(self, dataset_id: int, tables: Mapping[tuple[str | None, str], Sequence[str]]) -> Triggers:
        """`tables` gives the key's columns for each (schema, table)."""

    @abstractmethod
    def query(self, text: str) -> tuple[list[str], list[tuple[Any, ...]]]:
        """A user's query. The database itself refuses it if it would write."""

    @abstractmethod
    def packed(
        self, rows: sa.FromClause, key: str, item: str, where: sa.ColumnElement[bool], *, scan: bool
    ) -> PackedRows | None:
        """Two columns, joined into long texts by the engine; None where their types need Python.

        Without `scan`, `where` picks few rows, and an index should find them.
        """

    def quoted(self, table: sa.Table) -> str:
        """A name for SQL that goes straight to the driver."""
        return self.qualified(self.schema if table.schema == SCHEMA else table.schema, table.name)

    @staticmethod
    def qualified(*names: str | None) -> str:
        return ".".join('"' + name.replace('"', '""') + '"' for name in names if name)

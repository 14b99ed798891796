"""A database that can count: scratch tables, and loading them. The store's engines and DuckDB build on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from typing import Any, ClassVar, TypeAlias

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.change_log import Text
from miner.backends.database import Database
from miner.backends.executor import ColumnForm, Executor
from miner.backends.expressions import Bits, Expression, Query

Columns: TypeAlias = Mapping[str, NDArray[Any] | Sequence[Any] | int]


def as_list(column: NDArray[Any] | Sequence[Any]) -> Sequence[Any]:
    """A column of `Columns` as Python's own values."""
    if not isinstance(column, np.ndarray):
        return column
    values: list[Any] = column.tolist()
    return list(map(bytes.decode, values)) if column.dtype.kind == "S" else values


class ScratchDatabase(Database, ABC):
    """An `Executor` whose tables can also grow."""

    scratch_options: ClassVar[Mapping[str, Any]]  # What makes a table temporary.
    groups_by_key: ClassVar[bool]  # Whether GROUP BY needs a primary key to spare it a sort.
    hashes_joins: ClassVar[bool] = True  # Whether two large tables are joined well with no index.
    indexes_joins: ClassVar[bool] = True  # Whether a join goes by index, and so needs keys.
    bitmap_width: ClassVar[int]  # The most baskets for one row of a bitmap that SQL builds.
    any_value: ClassVar[Any] = Text  # The type of a column for fetched values that are no integers.
    retries, splits_text = False, True

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self.generation = 0
        self._in_scratch = False
        self._scratch_numbers = count(1)

    @contextmanager
    def scratch(self, mode: str = "scratch") -> Iterator[None]:
        """The lifetime of scratch tables. It holds no lock that the owner's writes wait for."""
        if self._in_scratch:
            yield
            return
        self.generation += 1
        self._in_scratch = True
        try:
            with self._scratch(mode):
                yield
        finally:
            self._in_scratch = False

    def staging(self) -> AbstractContextManager[None]:
        """A `scratch` in which the user's rows are read, in one snapshot. It may end with one write."""
        return self.scratch("stage")

    def discarding(self, unless: Callable[[], bool]) -> AbstractContextManager[None]:
        """Inside a `scratch`: an engine that holds locks for each table drops those that were made in here."""
        return nullcontext()

    @abstractmethod
    def _scratch(self, mode: str) -> AbstractContextManager[None]: ...

    @abstractmethod
    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]: ...

    def scratch_table(self, name: str, *parts: sa.schema.SchemaItem, **options: Any) -> sa.Table:
        numbered = f"miner_{name}_{next(self._scratch_numbers)}"
        table = sa.Table(numbered, sa.MetaData(), *parts, **self.scratch_options, **options)
        with self._making_tables():
            self.run("create a scratch table", sa.schema.CreateTable(table))
        return table

    def keyed_table(self, name: str, types: Mapping[str, Any], key: Sequence[str]) -> sa.Table:
        key = key if self.indexes_joins else ()
        columns = (sa.Column(one, kind, primary_key=one in key, autoincrement=False) for one, kind in types.items())
        return self.scratch_table(name, *columns, **({"sqlite_with_rowid": False} if key else {}))

    def bitmap_table(self, name: str) -> sa.Table:
        """A bitmap is cut into parts. Bitmaps that get joined have the same parts, of the same lengths."""
        key = (sa.Column(column, sa.Integer, primary_key=self.indexes_joins) for column in ("id", "part"))
        return self.scratch_table(name, *key, sa.Column("bits", Bits()))

    def send(self, name: str, columns: Mapping[str, NDArray[Any] | list[Any]], key: Sequence[str] = ()) -> sa.Table:
        types = {
            column: self.any_value if isinstance(values, list) else sa.Integer if values.itemsize < 8 else sa.BigInteger
            for column, values in columns.items()
        }
        table = self.keyed_table(name, types, key)
        self.load(table, columns)
        self.plan_for(table, lookups=False)
        return table

    def keep(self, step: str, name: str, statement: Query, key: Sequence[str] = ()) -> sa.Table:
        table = self.keyed_table(name, {one.name: one.type for one in statement.selected_columns}, key)
        self.fill(step, table, statement)
        return table

    def for_counting(self, step: str, name: str, statement: Query) -> sa.FromClause:
        """Spread rows that several statements will read."""
        return statement.subquery(name)

    def fill(self, step: str, table: sa.Table, statement: Query) -> None:
        self.plan_freely()
        self.run(step, table.insert().from_select(list(table.c), statement), show=True)
        self.plan_for(table, lookups=False)

    def fetch(self, step: str, statement: Query, *, show: bool = False) -> Sequence[Sequence[Any]]:
        self.plan_freely()
        with self.timed(f"{step}, with its rows"):
            return self.run(step, statement, show=show).all()

    def spread(self, statement: Query, array: Expression, name: str) -> Query:
        return statement.add_columns(sa.func.unnest(array, type_=sa.Integer).label(name))

    def spread_amounts(self, statement: Query, baskets: sa.FromClause) -> Query:
        """With a row for each `item` of a basket, and its `amount`."""
        amount = sa.func.unnest(baskets.c.amounts, type_=sa.BigInteger)
        return self.spread(statement, baskets.c["items"], "item").add_columns(amount.label("amount"))

    def broadcasting(self, statement: Query, *names: str) -> Query:
        return statement

    def executor(self) -> Executor:
        return self

    def guard(self, table: sa.FromClause, check: Callable[[], None]) -> None:
        """A table here is lost only with its connection."""

    def empty(self, table: sa.Table) -> None:
        self.run("empty a scratch table", table.delete())

    def load(self, table: sa.Table, columns: Columns) -> None:
        """Inserts in bulk. A number stands for a constant column, and an array of bytes for UTF-8 text."""
        length = max(len(values) for values in columns.values() if not isinstance(values, int))
        if length:
            arrays = {name: np.broadcast_to(v, length) if isinstance(v, int) else v for name, v in columns.items()}
            with self.timed(f"load {length:,} rows into {table.name}"):
                self._load(table, arrays)

    @abstractmethod
    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None: ...

    def plan_for(self, *tables: sa.Table, lookups: bool) -> None:
        """Prepares the planner for joins of these scratch tables: by index look-ups, or as it sees fit."""

    def plan_in_order(self) -> None:
        """Has tables joined in the order in which they are written."""

    def plan_freely(self) -> None:
        """Undoes `plan_for` and `plan_in_order`."""

    @contextmanager
    def _making_tables(self) -> Iterator[None]:
        yield

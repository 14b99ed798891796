"""Spark as a source and an executor."""

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.database import Database
from miner.backends.executor import Executor, Form
from miner.backends.expressions import Expression, Query, user_sql
from miner.backends.lakes import check_plain_parquet, is_path
from miner.backends.spark.cluster import Cluster
from miner.backends.spark.counter import SparkCounter
from miner.backends.spark.dialect import Relation, broadcasting, quoted
from miner.backends.spark.forms import form_of
from miner.compute.arrays import Ints
from miner.errors import InputError, UsageError
from miner.itemsets.counter import Level, SupportCounter

_PART = r"(?:`(?:[^`]|``)+`|[^.`]+)"


class Spark(Database):
    """It has no connection and no transactions. Its tables go when nothing refers to them."""

    generation, retries, splits_text, streams = 0, True, False, False
    driver_errors = ()  # The cluster words its own.

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster

    def executor(self) -> Executor:
        return self

    def reading(self) -> AbstractContextManager[None]:
        return nullcontext()

    scratch = staging = reading

    def special_table(self, name: str) -> sa.FromClause:
        if is_path(name):
            check_plain_parquet(name, self._exists)
            spelled = f"parquet.{quoted(name)}"
        elif re.fullmatch(rf"{_PART}(?:\.{_PART})*", name):
            spelled = ".".join(part if part[0] == "`" else quoted(part) for part in re.findall(_PART, name))
            self._cluster.refresh(spelled)
        else:
            raise UsageError(
                f"{name!r} names no table. Write it like sales.orders, or give the path of a Parquet folder."
            )
        return user_sql(f"SELECT * FROM {spelled}").columns().subquery("source")

    def column_names(self, rows: sa.FromClause) -> list[str]:
        return list(self._types(rows))

    def check_names(self, statement: Query) -> None:
        self._cluster.types("read the rows with --where", statement)

    def forms(self, rows: sa.FromClause) -> Callable[[str], Form]:
        types = self._types(rows)
        return lambda column: form_of(column, types[column])

    def stream(self, step: str, statement: Query, size: int = 0) -> Generator[Sequence[Any], None, None]:
        yield self.fetch(step, statement)

    def send(self, name: str, columns: Mapping[str, NDArray[Any] | list[Any]], key: Sequence[str] = ()) -> Relation:
        return self._cluster.send(name, columns)

    def keep(self, step: str, name: str, statement: Query, key: Sequence[str] = ()) -> Relation:
        return self._cluster.keep(step, name, statement)

    def fetch(self, step: str, statement: Query, *, show: bool = False) -> Sequence[Sequence[Any]]:
        return self._cluster.rows(step, statement, show=show)

    def integers(self, step: str, statement: Query, *, show: bool = False) -> Ints:
        return self._cluster.integers(step, statement)

    def spread(self, statement: Query, array: Expression, name: str) -> Query:
        return statement.add_columns(sa.func.explode(array).label(name))

    def broadcasting(self, statement: Query, *names: str) -> Query:
        return broadcasting(statement, *names)

    def guard(self, table: sa.FromClause, check: Callable[[], None]) -> None:
        assert isinstance(table, Relation)
        table.check = check

    def counter(self, baskets: sa.FromClause, basket_count: int, items: Level) -> SupportCounter:
        return SparkCounter(self._cluster, baskets, basket_count, items)

    def _types(self, rows: sa.FromClause) -> dict[str, str]:
        return dict(self._cluster.types("read the query or table", sa.select(sa.literal_column("*")).select_from(rows)))

    def _exists(self, path: str) -> bool:
        """Planning to read a path as text fails only if it is not there, on any file system and by any client."""
        try:
            return bool(self._cluster.types(f"look for {path}", sa.select(user_sql(f"* FROM text.{quoted(path)}"))))
        except InputError:
            return False

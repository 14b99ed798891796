"""Spark as a source and an executor."""

import re
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from urllib.parse import unquote

import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.database import Database
from miner.backends.executor import ColumnForm, Executor
from miner.backends.expressions import Expression, Query, user_sql
from miner.backends.lakes import LOGS, is_path, missing_column, refuse_logged_tables
from miner.backends.spark.cluster import Cluster, values_of
from miner.backends.spark.counter import SparkCounter
from miner.backends.spark.dialect import SparkTable, broadcasting, compiled, quoted
from miner.backends.spark.forms import form_of
from miner.compute.arrays import Ints
from miner.errors import MinerError, UsageError
from miner.itemsets.counter import Level, SupportCounter

_PART = r"(?:`(?:[^`]|``)+`|[^.`]+)"

_PATH = re.compile(r"`?\w+`?\.`[^`]*[/.]")  # As in parquet.`/data/orders`


class Spark(Database):
    """It has no connection and no transactions. Its tables go when nothing refers to them."""

    computes_keys = False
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
            self._refuse_logged_tables(name)
            spelled = f"parquet.{quoted(name)}"
        elif re.fullmatch(rf"{_PART}(?:\.{_PART})*", name):
            spelled = ".".join(part if part[0] == "`" else quoted(part) for part in re.findall(_PART, name))
            self._cluster.refresh(spelled)
        else:
            raise UsageError(
                f"{name!r} names no table. Write it like sales.orders, or give the path of a Parquet folder."
            )
        return user_sql(f"SELECT * FROM {spelled}").columns().subquery("source")

    def names_files(self, table: str) -> bool:
        return is_path(table)

    def require_in_every_file(self, table: str, columns: Sequence[str]) -> None:
        """Spark takes the schema of one file for all. Only one in which a column is all NULL can lack it."""
        if not columns:
            return
        counts = ", ".join(f"count({quoted(name)})" for name in columns)
        files = f"FROM parquet.{quoted(table)} GROUP BY 1 HAVING array_min(array({counts})) = 0"
        for uri, *filled in self.fetch(
            "check the files", sa.select(user_sql(f"_metadata.file_path, {counts} {files}"))
        ):
            path = unquote(uri)
            alone = quoted(re.sub(r"[][*?{}\\]", r"\\\g<0>", path))  # Not as a glob.
            header = list(self._types(user_sql(f"SELECT * FROM parquet.{alone}").columns().subquery("file")))
            for name, count in zip(columns, filled, strict=True):
                if not count and name.lower() not in map(str.lower, header) and f"/{name}=" not in path:
                    raise missing_column(path, name, header)

    def column_names(self, rows: sa.FromClause) -> list[str]:
        return list(self._types(rows))

    def check_names(self, statement: Query) -> None:
        """It is asked about each --query and --where before they run, so their tables are refreshed here."""
        self._cluster.types("read the rows with --where", statement)
        for table in _names_in(compiled(statement)[0]):
            if not _PATH.match(table):  # A path is listed afresh for each query.
                self._cluster.refresh(table)

    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]:
        types = self._types(rows)
        return lambda column: form_of(column, types[column])

    def stream(self, step: str, statement: Query, size: int = 20_000) -> Generator[Sequence[Any], None, None]:
        """The whole result comes at once, but waits in Arrow's compact form."""
        for batch in filter(len, self._cluster.arrow(step, statement).to_batches(size)):
            yield list(zip(*map(values_of, batch.columns), strict=True))

    def send(self, name: str, columns: Mapping[str, NDArray[Any] | list[Any]], key: Sequence[str] = ()) -> SparkTable:
        return self._cluster.send(name, columns)

    def keep(self, step: str, name: str, statement: Query, key: Sequence[str] = ()) -> SparkTable:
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
        assert isinstance(table, SparkTable)
        table.check = check

    def counter(self, baskets: sa.FromClause, basket_count: int, items: Level) -> SupportCounter:
        return SparkCounter(self._cluster, baskets, basket_count, items)

    def _types(self, rows: sa.FromClause) -> dict[str, str]:
        return dict(self._cluster.types("read the query or table", sa.select(sa.literal_column("*")).select_from(rows)))

    def _refuse_logged_tables(self, path: str) -> None:
        """Looks in every folder above the files. One glob stands for all of a depth, since there may be thousands."""
        folders = [path.rstrip("/")]
        while re.search(r"[^/:]/[^/]+$", folders[-1]):
            folders.append(folders[-1].rpartition("/")[0])
        partitions = (re.search(r"(/[^/]*=[^/]*)*/[^/]*$", file) for file in self._cluster.input_files(path))
        depth = max((found[0].count("/") - 1 for found in partitions if found), default=0)
        folders += [folders[0] + "/*" * level for level in range(1, depth + 1)]
        marked = (folder for folder in folders if self._exists(f"{folder}/{{{','.join(LOGS)}}}"))
        refuse_logged_tables(marked, lambda folder, log: self._exists(f"{folder}/{log}"))

    def _exists(self, path: str) -> bool:
        """Planning to read a path as text fails only if it is not there, on any file system and by any client."""
        try:
            return bool(self._cluster.types(f"look for {path}", sa.select(user_sql(f"* FROM text.{quoted(path)}"))))
        except MinerError:  # A folder above the table may not be ours to list.
            return False


def _names_in(sql: str) -> list[str]:
    """What may be a table of the catalog. SQL that is too new for the parser has each of its names tried."""
    import sqlglot  # It is slow to import.

    try:
        tables = sqlglot.parse_one(sql, read="spark").find_all(sqlglot.exp.Table)
        return sorted({".".join(quoted(part.name) for part in table.parts) for table in tables if table.name})
    except sqlglot.errors.SqlglotError:
        return sorted(set(re.findall(r"(?:`[^`]+`|\w+)(?:\.(?:`[^`]+`|\w+))*", sql)))

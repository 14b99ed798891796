"""A table, view, folder of Parquet or query in Spark, as rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from miner.backends.expressions import Query, column_of, user_sql
from miner.backends.spark.cluster import Cluster
from miner.backends.spark.dialect import Expression, quoted
from miner.backends.spark.forms import Form, form_of
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.layouts import normal_item
from miner.readers.rows import Rows
from miner.readers.tables.folders import check_plain_parquet
from miner.readers.tables.source import Source
from miner.readers.text import check_texts, require_column

_PART = r"(?:`(?:[^`]|``)+`|[^.`]+)"
_PREVIEW = 20


def is_folder(table: str) -> bool:
    return "/" in table and "`" not in table


def anchored(table: str) -> str:
    """A folder's path made absolute, since `update` may run from anywhere."""
    return str(Path(table).expanduser().absolute()) if is_folder(table) and ":/" not in table else table


def _spelled(table: str) -> str:
    if is_folder(table):
        return f"parquet.{quoted(table)}"
    if not re.fullmatch(rf"{_PART}(?:\.{_PART})*", table):
        raise UsageError(f"{table!r} names no table. Write it like sales.orders, or give the path of a Parquet folder.")
    return ".".join(part if part[0] == "`" else quoted(part) for part in re.findall(_PART, table))


def _exists(cluster: Cluster, path: str) -> bool:
    """Planning to read a path as text fails only if it is not there, on any file system and through Spark Connect."""
    try:
        return bool(cluster.types(f"look for {path}", sa.select(user_sql(f"* FROM text.{quoted(path)}"))))
    except InputError:
        return False


class SparkTable:
    from_file = False

    def __init__(self, cluster: Cluster, source: Source, where: str | None = None) -> None:
        self.cluster, self.name = cluster, source.table or "the query"
        if source.table and is_folder(source.table):
            check_plain_parquet(source.table, partial(_exists, cluster))
        elif source.table:
            cluster.refresh(_spelled(source.table))
        # Only ever a subquery, where Spark parses nothing that writes.
        query = f"SELECT * FROM {_spelled(source.table)}" if source.table else str(source.query)
        self._rows = user_sql(query).columns().subquery("source")
        self._where = user_sql(f"({where}\n)") if where else None
        types = cluster.types(f"read {self.name}{' with --where' * bool(where)}", self.select(sa.literal_column("*")))
        self.columns, self._types = [name for name, _ in types], dict(types)

    def type_of(self, name: str) -> str:
        require_column(name, self.columns, self.name)
        return self._types[name]

    def form(self, name: str) -> Form:
        return form_of(name, self.type_of(name))

    def column(self, name: str) -> Expression:
        return column_of(self._rows, name)

    def plain(self, name: str) -> Expression:
        return self.form(name).plain(self.column(name))

    def select(self, *columns: Expression | sa.TextClause) -> Query:
        statement = sa.select(*columns).select_from(self._rows)
        return statement if self._where is None else statement.where(self._where)

    def read(self, columns: Sequence[str]) -> Iterator[Rows]:
        """The first rows only, for advice in an error: baskets never pass through the driver."""
        rows = self.cluster.rows(f"read {self.name}", self.select(*map(self.column, columns)).limit(_PREVIEW))
        yield Rows(rows, range(1, len(rows) + 1))


def labels_from(cluster: Cluster, text: str, description: Description) -> Counter[tuple[str, str]]:
    """How often each (item, label) occurs in a table or query."""
    table = SparkTable(cluster, Source(table=text) if len(text.split()) == 1 else Source(query=text))
    if len(set(table.columns)) != 2 or len(table.columns) != 2:
        raise InputError(f"--labels gives the columns {', '.join(table.columns)}. Select two: the item, then its name.")
    first, second = table.columns
    pairs = table.select(table.plain(first).label("item"), table.plain(second).label("label")).subquery("pairs")
    tallies: Counter[tuple[str, str]] = Counter()
    for item, label, rows in cluster.rows("read --labels", sa.select(pairs, sa.func.count()).group_by(*pairs.c)):
        if item is not None and label is not None:
            tallies[normal_item(table.form(first).text(item), description), table.form(second).text(label)] += rows
    check_texts([text for pair in tallies for text in pair], "label")
    return tallies

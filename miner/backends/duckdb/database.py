"""DuckDB as a source and a counter. Its file is open read-only, so only temporary tables can be made."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.duckdb.forms import form_of
from miner.backends.executor import ColumnForm
from miner.backends.lakes import is_path
from miner.backends.quoting import quoted
from miner.backends.scratch import ScratchDatabase, as_list


class Duckdb(ScratchDatabase):
    scratch_options = {"prefixes": ["TEMPORARY"]}  # noqa: RUF012
    groups_by_key = False
    indexes_joins = False
    bitmap_width = 2**11  # Short bitmaps stay in their rows' blocks, and make enough rows for several threads.

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self._driver: Any = connection.connection.driver_connection

    def _scratch(self, mode: str) -> AbstractContextManager[None]:
        return nullcontext()  # Its tables end with the connection.

    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]:
        with self.run("find column types", sa.select(sa.text("*")).select_from(rows).limit(0)) as result:
            types = {name: str(kind) for name, kind, *_ in result.cursor.description}
        return lambda column: form_of(column, types[column])

    def plan_for(self, *tables: sa.Table, lookups: bool) -> None:
        if lookups:
            self.plan_in_order()

    def plan_in_order(self) -> None:
        # It would join two lists of baskets first, before the candidates that pick from them.
        self._driver.execute("SET disabled_optimizers = 'join_order'")

    def plan_freely(self) -> None:
        self._driver.execute("RESET disabled_optimizers")

    def table_names(self, schema_name: str | None) -> list[str]:
        query = """
            SELECT table_name FROM information_schema.tables
            WHERE table_catalog = current_database() AND table_schema = coalesce(?, current_schema())"""
        return [name for (name,) in self._driver.execute(query, [schema_name]).fetchall()]

    def names_files(self, table: str) -> bool:
        return is_path(table) and table not in self.table_names(None)

    def sql(self, text: str) -> list[Any]:
        """For the statements on files that SQLAlchemy cannot spell."""
        with self.timed("look at the files"):
            return list(self.connection.exec_driver_sql(text).all())

    def view(self, select: str) -> sa.TableClause:
        name = f"miner_files_{next(self._scratch_numbers)}"
        self.sql(f"CREATE TEMPORARY VIEW {name} AS {select}")
        return sa.table(name)

    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None:
        # As JSON, since a list is bound an element at a time, and a frame would need pandas or Arrow.
        kinds = ("BIGINT" if isinstance(table.c[name].type, sa.Integer) else "VARCHAR" for name in columns)
        lists = ", ".join(f"""unnest(from_json(?, '["{kind}"]'))""" for kind in kinds)
        names = ", ".join(map(quoted, columns))
        values = [json.dumps(as_list(column)) for column in columns.values()]
        self.connection.exec_driver_sql(f"INSERT INTO {table.name} ({names}) SELECT {lists}", tuple(values))

"""DuckDB as a source and a counter. Its file is open read-only, so only temporary tables can be made."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from glob import glob
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.duckdb.forms import form_of
from miner.backends.executor import Form
from miner.backends.lakes import PARQUET, TEXT, check_plain_parquet, is_path
from miner.backends.scratch import ScratchDatabase, as_list
from miner.errors import InputError


class Duckdb(ScratchDatabase):
    scratch_options = {"prefixes": ["TEMPORARY"]}  # noqa: RUF012
    groups_by_key = False
    indexes_joins = False
    bitmap_width = 2**11  # Short bitmaps stay in their rows' blocks, and make enough rows for several threads.

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self._driver: Any = connection.connection.driver_connection
        self._views: dict[str, sa.TableClause] = {}

    def _scratch(self, mode: str) -> AbstractContextManager[None]:
        return nullcontext()  # Its tables end with the connection.

    def forms(self, rows: sa.FromClause) -> Callable[[str], Form]:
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

    def special_table(self, name: str) -> sa.FromClause | None:
        """A file, a folder or a glob, of Parquet or CSV."""
        if not is_path(name) or name in self.table_names(None):
            return None
        if name not in self._views:
            self._views[name] = view = sa.table(f"miner_files_{len(self._views) + 1}")
            self._driver.execute(f"CREATE TEMPORARY VIEW {view.name} AS SELECT * FROM {self._reader(name)}")
        return self._views[name]

    def _reader(self, name: str) -> str:
        check_plain_parquet(name, os.path.exists)
        root = Path(name)
        if root.is_dir():  # As in any lake, a name that starts with _ or . is no data.
            found = [
                str(one) for one in root.rglob("*") if all(part[0] not in "_." for part in one.relative_to(root).parts)
            ]
        else:
            found = [name] if root.exists() else glob(name, recursive=True)
        parquet, text = (
            sorted(one for one in found if one.lower().endswith(ends) and Path(one).is_file())
            for ends in (PARQUET, TEXT)
        )
        if bool(parquet) == bool(text):
            problem = "both Parquet and CSV files" if parquet else "no Parquet or CSV file"
            raise InputError(f"{name} has {problem}. Name a file, a folder or a glob of one kind, or give a --query.")
        # DuckDB would take these characters for a glob.
        files = ", ".join(_literal("".join(f"[{c}]" if c in "[*?" else c for c in one)) for one in parquet or text)
        if parquet:
            return f"read_parquet([{files}], union_by_name = true)"
        # Types from a sample would turn a late 007 into 7. So they are found from every row, once.
        reader = f"read_csv([{files}], header = true, union_by_name = true"
        described = self._driver.execute(
            f"DESCRIBE SELECT * FROM {reader}, sample_size = -1, hive_partitioning = false)"
        )
        types = ", ".join(f"{_literal(column)}: {_literal(kind)}" for column, kind, *_ in described.fetchall())
        return f"{reader}, types = {{{types}}})"

    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None:
        # As JSON, since a list is bound an element at a time, and a frame would need pandas or Arrow.
        kinds = ("BIGINT" if isinstance(table.c[name].type, sa.Integer) else "VARCHAR" for name in columns)
        lists = ", ".join(f"""unnest(from_json(?, '["{kind}"]'))""" for kind in kinds)
        names = ", ".join(f'"{name}"' for name in columns)
        values = [json.dumps(as_list(column)) for column in columns.values()]
        self.connection.exec_driver_sql(f"INSERT INTO {table.name} ({names}) SELECT {lists}", tuple(values))


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"

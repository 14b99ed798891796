"""Parquet and CSV files as a table in DuckDB, with the cells that `ingest` would find in them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from miner.backends.database import Database
from miner.backends.duckdb.database import Duckdb
from miner.backends.duckdb.parquet import file_groups, select_columns
from miner.backends.lakes import LakeFile, lake_files, missing_column
from miner.backends.quoting import quoted
from miner.options.description import Description
from miner.readers.bins import parse_bin
from miner.readers.items import null_texts
from miner.readers.tables.lake_checks import refuse_overlaps, refuse_partial_dates
from miner.readers.tables.lake_files import check_parquet_gaps, csv_header, load_csv
from miner.readers.tables.text_columns import TextColumn
from miner.readers.tables.used_columns import among, computed_columns, spelt_columns, used_columns, user_sql_of
from miner.readers.text import clean, find_column, loosely


def lake_in(database: Database, table: str, description: Description, cursor: str | None) -> "Lake | None":
    if isinstance(database, Duckdb) and database.names_files(table):
        return Lake(database, lake_files(table), description, cursor)
    return None


class Lake:
    """`rows` has two columns for each that is used.

    The one that `cells` names holds what the files say, so that the items 1.1 and 1.10 differ. The one with the
    column's own name is for the user's SQL, where a text that spells a number or a date is one.
    `miner_file` tells the files apart.
    """

    def __init__(self, database: Duckdb, files: list[LakeFile], description: Description, cursor: str | None) -> None:
        if files[0].is_parquet:
            groups = file_groups(database, files)
            headers = [(group.files[0], list(group.types)) for group in groups]
        else:
            headers = [(file, csv_header(file, description)) for file in files]
        self.columns = list(description.header) or _all_columns(headers)
        spelt = spelt_columns(description, self.columns)
        used = used_columns(description, self.columns, cursor) or self.columns[:1]
        self.cells = {name: f"miner_cell_{place}" for place, name in enumerate(self.columns) if name in used}
        names = {cell: [_name_in(name, *header) for header in headers] for name, cell in self.cells.items()}
        if files[0].is_parquet:
            check_parquet_gaps(database, groups[0], description)
            # Python cleans the distinct items, which costs far less than SQL does on every row.
            others = used_columns(replace(description, layout="long", item=None, items=None), self.columns, cursor)
            items = [] if description.label else among(self.columns, description.item, description.items)
            raw = [self.cells[name] for name in items if name not in others]
            cells = database.view(select_columns(database, groups, names, [self.cells[name] for name in spelt], raw))
            typed = {name for name, cell in self.cells.items() if names[cell][0] in groups[0].types}
        else:
            cells, typed = load_csv(database, files, names, description), set()
        nulls, kinds = null_texts(description), dict(row[:2] for row in database.sql(f"DESCRIBE {cells.name}"))
        is_csv = not files[0].is_parquet
        texts = {
            name: TextColumn(database, cells.name, name, cell, nulls, is_csv=is_csv, is_typed=name in typed)
            for name, cell in self.cells.items()
            if kinds[cell] == "VARCHAR"
        }
        values = dict(self.cells) | self._values(texts, description, cursor)
        self.hints = "".join(column.hint for column in texts.values())  # For when the user's SQL fails.
        listed = "".join(f", {value} AS {quoted(name)}" for name, value in values.items())
        joins = "".join(join for column in texts.values() for join in column.joins)
        self.rows = database.view(f"SELECT {cells.name}.*{listed} FROM {cells.name}{joins}")
        types = database.sql(f"DESCRIBE {self.rows.name}")
        refuse_partial_dates([name for name, kind, *_ in types if kind.startswith(("DATE", "TIMESTAMP"))], description)
        # It runs --where, so it waits until that has been checked.
        self.refuse_overlaps = partial(refuse_overlaps, database, self.rows.name, self.cells, files, description)

    def _values(self, texts: dict[str, TextColumn], description: Description, cursor: str | None) -> dict[str, str]:
        """The columns that are worked out from the cells, by name. `cells` is pointed at those that replace one."""
        sql, spelt = user_sql_of(description), spelt_columns(description, self.columns)
        computed = computed_columns(description, self.columns, cursor)
        values = {name: texts[name].meant(sql) if name in texts else self.cells[name] for name in computed}
        binned = [parse_bin(flag, self.columns, "the files")[0] for flag in description.bin]
        # A table's cells must each be clear alone. A file's 1,234 and 03/01/2024 may be so only in their column.
        for name in texts.keys() & {*binned, *among(self.columns, description.time, description.value)}:
            if name in binned or name not in spelt:
                self.cells[name] = f"{self.cells[name]}_clear"
                values[self.cells[name]] = texts[name].unambiguous()
        for name in texts.keys() & among(self.columns, cursor):  # As text, 10 would come before 9.
            if name not in spelt or texts[name].is_whole:
                self.cells[name] = name
        return values


def _all_columns(headers: Sequence[tuple[LakeFile, list[str]]]) -> list[str]:
    columns: list[str] = []
    for file, header in headers:
        for names in (header, file.partition):
            known = set(map(loosely, columns))
            columns += [clean(name) for name in names if loosely(name) not in known]
    return columns


def _name_in(column: str, file: LakeFile, header: list[str]) -> str:
    """A file's own column comes before a folder's."""
    for names in (header, list(file.partition)):
        if column in names or loosely(column) in map(loosely, names):
            return find_column(column, names, file.path)
    raise missing_column(file.path, column, header)

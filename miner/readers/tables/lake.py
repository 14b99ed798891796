"""Parquet and CSV files as a table in DuckDB, with the cells that `ingest` would find in them."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from miner.backends.change_log import Text
from miner.backends.database import Database
from miner.backends.duckdb.database import Duckdb
from miner.backends.duckdb.dialect import quoted
from miner.backends.duckdb.parquet import file_groups, select_columns
from miner.backends.lakes import LakeFile, lake_files, missing_column
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.bins import parse_bin
from miner.readers.columns import encode, pick, reading
from miner.readers.files import open_file
from miner.readers.files.base import FileTable, implied_layout
from miner.readers.items import null_texts
from miner.readers.lists import separator_of
from miner.readers.resolving import item_columns
from miner.readers.rows import LoadStats
from miner.readers.tables.text_columns import TextColumn
from miner.readers.text import clean, find_column, loosely

log = logging.getLogger("miner")


def lake_in(database: Database, table: str, description: Description, cursor: str | None) -> "Lake | None":
    if isinstance(database, Duckdb) and database.names_files(table):
        return Lake(database, lake_files(table), description, cursor)
    return None


class Lake:
    """`rows` has two columns for each that is used.

    The one that `cells` names holds what the files say, so that the items 1.1 and 1.10 differ. The one with the
    column's own name is for the user's SQL, where a text that spells a number or a date is one.
    """

    def __init__(self, database: Duckdb, files: list[LakeFile], description: Description, cursor: str | None) -> None:
        self._database, self._files, self._description = database, files, description
        if files[0].is_parquet:
            groups = file_groups(database, files)
            headers = [(group.files[0], list(group.types)) for group in groups]
        else:
            headers = [(file, self._header(file)) for file in files]
        self.columns = list(description.header) or _all_columns(headers)
        spelt = _spelt_columns(description, self.columns)
        computed = _computed_columns(description, self.columns, cursor)
        used = used_columns(description, self.columns, cursor) or self.columns[:1]
        self.cells = {name: f"miner_cell_{place}" for place, name in enumerate(self.columns) if name in used}
        names = {cell: [_name_in(name, *header) for header in headers] for name, cell in self.cells.items()}
        if files[0].is_parquet:
            # Python cleans the distinct items, which costs far less than SQL does on every row.
            others = used_columns(replace(description, layout="long", item=None, items=None), self.columns, cursor)
            items = [] if description.label else _among(self.columns, description.item, description.items)
            raw = [self.cells[name] for name in items if name not in others]
            cells = database.view(select_columns(database, groups, names, [self.cells[name] for name in spelt], raw))
            typed = {name for name, cell in self.cells.items() if names[cell][0] in groups[0].types}
        else:
            cells, typed = self._load(names), set()
        nulls, kinds = null_texts(description), dict(row[:2] for row in database.sql(f"DESCRIBE {cells.name}"))
        texts = {
            name: TextColumn(
                database, cells.name, name, cell, nulls, is_csv=not files[0].is_parquet, is_typed=name in typed
            )
            for name, cell in self.cells.items()
            if kinds[cell] == "VARCHAR"
        }
        sql = _user_sql(description)
        values = {name: texts[name].meant(sql) if name in texts else self.cells[name] for name in computed}
        binned = [parse_bin(flag, self.columns, files[0].path)[0] for flag in description.bin]
        # A table's cells must each be clear alone. A file's 1,234 and 03/01/2024 may be so only in their column.
        for name in texts.keys() & {*binned, *_among(self.columns, description.time, description.value)}:
            if name in binned or name not in spelt:
                self.cells[name] = f"{self.cells[name]}_clear"
                values[self.cells[name]] = texts[name].unambiguous()
        for name in texts.keys() & _among(self.columns, cursor):  # As text, 10 would come before 9.
            if name not in spelt or texts[name].is_whole:
                self.cells[name] = name
        self.hints = "".join(column.hint for column in texts.values())  # For when the user's SQL fails.
        listed = "".join(f", {value} AS {quoted(name)}" for name, value in values.items())
        joins = "".join(join for column in texts.values() for join in column.joins)
        self.rows = database.view(f"SELECT {cells.name}.*{listed} FROM {cells.name}{joins}")

    @contextmanager
    def _opened(self, file: LakeFile) -> Iterator[FileTable]:
        try:
            with open_file(file.path, replace(self._description, layout=None, where=None), with_digest=False) as table:
                yield table
        except InputError as error:
            if re.search("--(skip-rows|no-header|column-names|fill-down)", str(error)):
                raise InputError(f"{error} That takes `miner ingest`, in place of `attach`.") from None
            raise

    def _header(self, file: LakeFile) -> list[str]:
        with self._opened(file) as table:
            return list(table.columns)

    def _load(self, names: dict[str, list[str]]) -> sa.Table:
        """Our own reader parses CSV. DuckDB's guesses at comments, quotes and types, and knows no titles or totals."""
        loaded = self._database.keyed_table("files", dict.fromkeys(names, Text), ())
        for place, file in enumerate(self._files):
            with self._opened(file) as table:
                own = {cell: each[place] for cell, each in names.items() if each[place] in table.columns}
                given = {cell: clean(file.partition[each[place]]) for cell, each in names.items() if cell not in own}
                stats = LoadStats()
                for rows in table.scan(list(own.values()), stats):
                    columns = {cell: [text or None] * len(rows.lines) for cell, text in given.items()}
                    for cell, cells in zip(own, pick(rows.cells, range(len(own))), strict=True):
                        texts, codes = encode(cells, cleaned=True)
                        columns[cell] = np.array([text or None for text in texts], object)[codes].tolist()
                    self._database.load(loaded, columns)
                self._check_delimiter(table)
            for warning in stats.warnings:
                log.warning("%s", warning)
        return loaded

    def _check_delimiter(self, table: FileTable) -> None:
        """`ingest` splits such lists at commas, and a table has only one meaning for the flag."""
        mark, name = separator_of(self._description), self._description.items
        if name is None or mark == "," or mark != table.delimiter:
            return
        with reading(table.read([name])) as chunks:
            if not any(mark in "".join(pick(rows.cells, [0])[0]) for rows in chunks):
                raise InputError(f"In {table.name}, {mark!r} separates columns but no items. Leave --delimiter out.")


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


def used_columns(description: Description, columns: Sequence[str], cursor: str | None) -> list[str]:
    named = [*_spelt_columns(description, columns), *_computed_columns(description, columns, cursor)]
    return _among(columns, *named, description.time, description.value)


def _among(columns: Sequence[str], *names: str | None) -> list[str]:
    wanted = {loosely(name) for name in names if name}
    return [column for column in columns if loosely(column) in wanted]


def _spelt_columns(description: Description, columns: Sequence[str]) -> list[str]:
    """Those whose text becomes a key, an item or a name."""
    named = [*description.basket, description.item, description.items, description.label, description.customer]
    if implied_layout(description, None) not in ("long", "baskets"):
        named += item_columns(description, columns) if description.header else columns
    return _among(columns, *named, *description.segment, *(one.partition("=")[2] for one in description.segment))


def _user_sql(description: Description) -> str:
    return "\n".join([description.where or "", description.value or "", *description.segment])


def _computed_columns(description: Description, columns: Sequence[str], cursor: str | None) -> list[str]:
    """Those that the user's SQL may mention, and the cursor."""
    parts = (description.value, *(one.partition("=")[2] for one in description.segment))
    sql = "\n".join([description.where or "", *(part for part in parts if part and not _among(columns, part))])
    sql = loosely(re.sub(r"""("[^"]*")|'[^']*'""", r"\1", sql).replace('""', '"'))
    mentioned = (name for name in columns if re.search(rf"(?<!\w){re.escape(loosely(name))}(?!\w)", sql))
    return _among(columns, cursor, *mentioned)

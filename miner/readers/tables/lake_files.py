"""A lake's files in the hands of `ingest`'s own readers."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from miner.backends.change_log import Text
from miner.backends.duckdb.database import Duckdb
from miner.backends.duckdb.parquet import FileGroup
from miner.backends.lakes import LakeFile
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import encode, pick
from miner.readers.files import open_file
from miner.readers.files.base import FileTable
from miner.readers.files.gaps import needs_filling
from miner.readers.list_columns import list_separator
from miner.readers.lists import separator_of
from miner.readers.rows import LoadStats, Rows
from miner.readers.tables.used_columns import among, mentioned_in
from miner.readers.text import clean

log = logging.getLogger("miner")

_FIRST_ROWS = 10_000


def csv_header(file: LakeFile, description: Description) -> list[str]:
    with _opened(file, description) as table:
        return list(table.columns)


def load_csv(
    database: Duckdb, files: Sequence[LakeFile], names: Mapping[str, Sequence[str]], description: Description
) -> sa.Table:
    """`names` gives, for each column to be made, its name in each file.

    DuckDB's reader guesses at comments, quotes and types, and knows no titles or totals.
    """
    loaded = database.keyed_table("files", dict.fromkeys(names, Text) | {"miner_file": sa.Integer}, ())
    stats = LoadStats()
    for place, file in enumerate(files):
        with _opened(file, description) as table:
            _check_gaps(table)
            _check_delimiter(table)
            own = {cell: each[place] for cell, each in names.items() if each[place] in table.columns}
            given = {cell: clean(file.partition[each[place]]) for cell, each in names.items() if cell not in own}
            for rows in table.chunks(list(map(table.position, own.values())), stats):
                columns = {cell: [text or None] * len(rows.lines) for cell, text in given.items()}
                for cell, cells in zip(own, pick(rows.cells, range(len(own))), strict=True):
                    texts, codes = encode(cells, cleaned=True)
                    columns[cell] = np.array([text or None for text in texts], object)[codes].tolist()
                database.load(loaded, {**columns, "miner_file": place})
        for warning in table.warnings:
            log.warning("%s", warning)
    if left_out := +stats.left_out:
        log.info("Left out of the files: %s.", ", ".join(f"{reason} ({rows:,})" for reason, rows in left_out.items()))
    return loaded


def check_parquet_gaps(database: Duckdb, group: FileGroup, description: Description) -> None:
    with _naming_ingest():
        _check_gaps(_FirstRows(database, group, description))


class _FirstRows(FileTable):
    """Of a group's first file. DuckDB fetches them, so that pyarrow is not needed."""

    def __init__(self, database: Duckdb, group: FileGroup, description: Description) -> None:
        super().__init__(group.files[0].path, description)
        self._database, self._group = database, group

    @property
    def columns(self) -> Sequence[str]:
        return list(map(clean, self._group.types))

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        names = list(self._group.types)
        if rows := self._database.sql(self._group.first_rows([names[one] for one in positions], _FIRST_ROWS)):
            yield Rows(rows, range(1, len(rows) + 1))


@contextmanager
def _opened(file: LakeFile, description: Description) -> Iterator[FileTable]:
    with _naming_ingest(), open_file(file.path, replace(description, layout=None), with_digest=False) as table:
        yield table


@contextmanager
def _naming_ingest() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if flag := re.search("--(skip-rows|no-header|column-names|fill-down)", str(error)):
            raise InputError(f"{error} Only `miner ingest` takes {flag[0]}.") from None
        raise


def _check_gaps(table: FileTable) -> None:
    flags = table.description
    named = [*flags.basket, *filter(None, [flags.item or flags.items])]
    if flags.basket and all(among(table.columns, name) for name in named):  # A folder's column has no gaps.
        keys, tested = table.gaps(mentioned_in(flags.where or "", table.columns))
        if keys or tested:
            raise needs_filling(table.name, keys, tested, flags.where)


def _check_delimiter(table: FileTable) -> None:
    """`ingest` splits such lists at commas, and a table has only one meaning for the flag."""
    flags = table.description
    if list_separator(flags, table.described_as(replace(flags, where=None, basket=()))) != separator_of(flags):
        raise InputError(f"In {table.name}, {table.delimiter!r} separates columns but no items. Leave --delimiter out.")

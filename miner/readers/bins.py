"""Numeric columns as ranges: reading --bin, fitting edges, and naming a value's bin."""

import math
import sqlite3
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.columns import encode, pick
from miner.readers.conventions import Conventions
from miner.readers.files.base import conventions_of, places_of
from miner.readers.items import PLACEHOLDERS, null_texts
from miner.readers.rows import Table
from miner.readers.text import find_column, loosely, shown
from miner.text.values import text_of

DEFAULT_BINS = 3
MAX_BINS = 1_000


def parse_bin(flag: str, columns: Sequence[str], where: str) -> tuple[str, int | list[float]]:
    """The column of one --bin, with its number of bins or its edges."""
    name, equals, rest = flag.rpartition("=")
    if not equals or loosely(flag) in map(loosely, columns):
        return find_column(flag, columns, where), DEFAULT_BINS
    column = find_column(name, columns, where)
    if rest.strip().isdecimal() and len(rest) < 20:
        if not 2 <= int(rest) <= MAX_BINS:
            raise UsageError(
                f"--bin {flag!r} asks for {int(rest):,} bins; give 2 to {MAX_BINS:,}. For one edge, end with a comma."
            )
        return column, int(rest)
    try:
        edges = [float(edge) + 0.0 for edge in rest.removesuffix(",").split(",")]
    except ValueError:
        raise UsageError(f"--bin {flag!r} is not COLUMN, COLUMN=N or COLUMN=EDGE,EDGE… with numbers.") from None
    if not all(map(math.isfinite, edges)) or any(low >= high for low, high in pairwise(edges)):
        raise UsageError(f"The edges in --bin {flag!r} must be finite and rise. The outer bins are open already.")
    return column, edges


def bin_names(edges: Sequence[float]) -> list[str]:
    bounds = ["-inf", *map(text_of, edges), "inf"]
    return [f"{'(' if low == '-inf' else '['}{low},{high})" for low, high in pairwise(bounds)]


def binner(column: str, description: Description, conventions: Conventions) -> Callable[[str], str]:
    """A function from a cell to the name of its bin. With --outcome, NA is a gap and another word stands for itself."""
    edges, nulls = description.edges[column], null_texts(description)
    names = bin_names(edges)

    def name_of(text: str) -> str:
        if not math.isnan(number := _number(column, conventions, nulls, bool(description.outcome), text)):
            return names[bisect_right(edges, number)]
        if text in nulls or text.lower() in PLACEHOLDERS:
            return ""
        return names[0 if text[0] == "-" else -1] if text.lower().lstrip("+-") in ("inf", "infinity") else text

    return name_of


def is_word(text: str) -> bool:
    """A text with a digit may be a number in a spelling that was not understood."""
    return not any(map(str.isdigit, text))


def _number(column: str, conventions: Conventions, nulls: set[str], allows_words: bool, text: str) -> float:
    if text in nulls:
        return math.nan
    if (number := conventions.number(text)) is None:
        if allows_words and is_word(text):
            return math.nan
        raise InputError(
            f"{shown(text)} in column {column!r} is not a number, so --bin cannot place it. "
            "If it stands for a missing value, name it with --null."
        )
    return float(number) + 0.0  # Adding zero turns -0.0 into 0.0.


@contextmanager
def sorting_values() -> Iterator[sqlite3.Connection]:
    """A temporary SQLite file, which sorts in flat memory. `cases` are the rows that have the --outcome."""
    with closing(sqlite3.connect("")) as database:
        try:
            database.execute("CREATE TABLE seen (position INTEGER, value REAL, count INTEGER, cases INTEGER)")
            yield database
        except sqlite3.OperationalError as error:
            raise InputError(
                f"Cannot sort the values for bins ({error}). Free space in TMPDIR, or give edges."
            ) from None


def fit_edges(bins: Mapping[str, int], tables: Sequence[Table], description: Description) -> dict[str, list[float]]:
    """Equal-frequency edges from one pass over the data."""
    with sorting_values() as database:
        for table in tables:
            _count_values(database, table, list(bins), description)
        query = "SELECT value, sum(count) FROM seen WHERE position = ? GROUP BY value ORDER BY value"
        edges = {}
        for position, (column, wanted) in enumerate(bins.items()):
            (total,) = database.execute("SELECT sum(count) FROM seen WHERE position = ?", [position]).fetchone()
            if not total:
                raise InputError(
                    f"Column {column!r} is empty, so there is nothing to fit bins to. "
                    "Check that the data has rows, or give edges: --bin COLUMN=1,5."
                )
            edges[column] = equal_frequency(partial(database.execute, query, [position]), total, wanted)
        return edges


def _count_values(database: sqlite3.Connection, table: Table, names: list[str], description: Description) -> None:
    nulls, allows_words = null_texts(description), bool(description.outcome)
    readers = [partial(_number, name, conventions_of(table, name), nulls, allows_words) for name in names]
    for rows in table.read([find_column(name, table.columns, table.name) for name in names]):
        places = places_of(table, rows)
        for position, cells in enumerate(pick(rows.cells, range(len(names)))):
            column = encode(cells, table.from_file)
            counted = zip(places.convert(column, readers[position]), np.bincount(column.codes).tolist(), strict=True)
            database.executemany(
                "INSERT INTO seen VALUES (?, ?, ?, 0)",
                ((position, value, count) for value, count in counted if not math.isnan(value)),
            )


@dataclass
class _Run:
    """A dominant value, or all the values between two of those."""

    dominant: bool
    rows: int = 0
    values: int = 0
    bins: int = 1


def equal_frequency(counts: Callable[[], Iterable[tuple[float, int]]], total: int, bins: int) -> list[float]:
    """The lowest value of each bin but the first. `counts` lists the distinct values, rising, each time it is called.

    A value with a bin's share of the rows or more is dominant and stands alone. The other bins go to the runs between.
    """
    runs: list[_Run] = []
    for _, count in counts():
        dominant = count * bins >= total
        if dominant or not runs or runs[-1].dominant:
            runs.append(_Run(dominant))
        runs[-1].rows += count
        runs[-1].values += 1
    for _ in range(bins - len(runs)):
        if divisible := [run for run in runs if run.bins < run.values]:
            max(divisible, key=lambda run: run.rows / run.bins).bins += 1
    edges = []
    values = iter(counts())
    for run in runs:
        before, current = 0, -1
        for index, (value, count) in zip(range(run.values), values, strict=False):
            # A value goes where its middle row falls, but no bin is skipped or left without a value.
            target = (2 * before + count) * run.bins // (2 * run.rows)
            if target > current or run.values - index <= run.bins - current - 1:
                edges.append(value)
                current += 1
            before += count
    return edges[1:]

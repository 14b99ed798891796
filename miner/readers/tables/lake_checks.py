"""Refusing a lake that DuckDB would read otherwise than `ingest` does."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from miner.backends.duckdb.database import Duckdb
from miner.backends.lakes import LakeFile
from miner.backends.quoting import literal
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.items import null_texts
from miner.readers.tables.used_columns import among
from miner.readers.text import shown
from miner.text.values import text_of

_WHOLE_DATE = re.compile(r"\s*(\d{4}[-/]\d\d?[-/]\d|-?infinity|epoch)", re.I)
_YEAR_OR_MONTH = re.compile(r"\d{4}(-\d\d)?")


def refuse_overlaps(
    database: Duckdb, rows: str, cells: Mapping[str, str], files: Sequence[LakeFile], description: Description
) -> None:
    """CSV files are exports, where an item that comes again in a basket is a repeat or a correction.

    Parquet files are parts of one table, so only a row that is the same in every column shows an overlap.
    """
    is_parquet = files[0].is_parquet
    named = [among(list(cells), name) for name in (*description.basket, description.item)]
    if len(files) < 2 or not description.basket or not all(named) or (is_parquet and not description.value):
        return
    entry = [cells[names[0]] for names in named]
    key, nulls = ", ".join(entry[:-1]), ", ".join(map(literal, sorted(null_texts(description))))
    tests = [f"({description.where or 'true'}\n)", *(f"CAST({cell} AS VARCHAR) NOT IN ({nulls})" for cell in entry)]

    def repeated(alike: Sequence[str]) -> Sequence[str | int]:
        spans = (
            f"SELECT {key}, min(miner_file) AS earlier, max(miner_file) AS later FROM {rows} "
            f"WHERE {' AND '.join(tests)} GROUP BY {', '.join(alike)}"
        )
        if not description.value:  # With no amounts, a repeat does no harm if the last file holds the whole basket.
            basket = f"OVER (PARTITION BY {key})"
            spans = f"FROM ({spans}) QUALIFY min(later) {basket} < max(later) {basket}"
        found = database.sql(f"FROM ({spans}) WHERE earlier < later ORDER BY ALL LIMIT 1")
        return found[0] if found else ()

    found = repeated(entry)
    if found and is_parquet:  # Only now are the other columns read.
        found = repeated([*cells.values(), "miner_row"])
    if found:
        earlier, later = (files[file].path if isinstance(file, int) else file for file in found[-2:])
        raise InputError(
            f"Basket {shown(', '.join(map(text_of, found[:-2])))} has the same {'row' if is_parquet else 'item'} in "
            f"{earlier} and {later}. If the files overlap, load them with `miner ingest`, which counts a basket once. "
            f"If every row is to count, attach a --query with read_{'parquet' if is_parquet else 'csv'}."
        )


def refuse_partial_dates(date_columns: Sequence[str], description: Description) -> None:
    """DuckDB would fail only once it reads the rows, and then the files would get the blame."""
    formulas = [one for one in (description.where, description.value, *description.segment) if one and "'" in one]
    if not (date_columns and formulas):
        return
    from sqlglot import errors, exp, parse_one  # The parser is slow to import.

    for formula in formulas:
        with suppress(errors.SqlglotError):  # DuckDB judges what the parser cannot.
            for test in parse_one(formula, dialect="duckdb").find_all(exp.Predicate):
                sides = list(test.iter_expressions())
                dated = among(date_columns, *(side.name for side in sides if isinstance(side, exp.Column)))
                texts = [side.name for side in sides if side.is_string and not _WHOLE_DATE.match(side.name)]
                if dated and texts:
                    whole = f"{texts[0]}-01-01"[:10] if _YEAR_OR_MONTH.fullmatch(texts[0]) else "2024-02-01"
                    raise UsageError(
                        f"The dates in {dated[0]!r} are compared with {shown(texts[0])}. "
                        f"On DuckDB the condition needs a whole date, such as '{whole}'."
                    )

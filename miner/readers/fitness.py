"""Columns whose values would make poor items: measurements and ids."""

import re
from collections import Counter
from collections.abc import Sequence

from miner.errors import InputError
from miner.options.description import Layout
from miner.readers.columns import encode, pick, reading
from miner.readers.numerals import is_number, truth_of
from miner.readers.rows import Table
from miner.readers.text import shown
from miner.text.shell import pasteable

SAMPLE_ROWS = 2_000


def unfit(counts: Counter[str]) -> str | None:
    """Why a column's values would make poor items, if they would."""
    rows, values = counts.total(), len(counts)
    unique = rows >= 10 and 10 * values > 9 * rows
    if 10 * sum(map(is_number, counts)) < 9 * values or not values:
        return "id" if unique else None
    whole = sorted(int(value) for value in counts if re.fullmatch(r"-?[0-9]{1,18}", value))
    if unique and len(whole) == rows and whole[-1] - whole[0] < rows * 1.2:
        return "id"
    if len(whole) == values and whole[0] >= -1 and whole[-1] <= 31:  # Codes, ratings, months, hours and days.
        return None
    return "numeric" if values > 12 or (values >= 5 and 2 * values > rows) else None


def _is_measure(counts: Counter[str], rows: int) -> bool:
    """Whether a one-hot column holds amounts that would put it in every basket."""
    truths = set(map(truth_of, counts))
    return counts.total() == rows >= 20 and 2 in truths and truths <= {1, 2}


def refuse_unfit_columns(table: Table, names: Sequence[str], nulls: set[str], layout: Layout | None) -> None:
    """In a table, such items are each too rare for any rule. Among one-hot columns, an id would pass for amounts."""
    with reading(table.read(names)) as chunks:
        rows = next((rows for rows in chunks if len(rows.lines)), None)
    if rows is None:
        return
    problems, fixes = [], []
    for name, cells in zip(names, pick(rows.cells, range(len(names))), strict=True):
        column = encode(cells[:SAMPLE_ROWS], table.from_file)
        counts = Counter(text for code in column.codes.tolist() if (text := column.values[code]) not in nulls)
        kind = unfit(counts)
        if layout == "onehot" and kind != "id" and _is_measure(counts, len(column.codes)):
            problems.append(f"{shown(name)} is above 0 in each of {counts.total():,} rows, as a total or a price is")
            fixes += ["--exclude-column", name]
        elif kind and (layout == "table" or (kind == "id" and 10 * counts.total() > 9 * len(column.codes))):
            looks = "is numeric" if kind == "numeric" else "looks like an id"
            problems.append(f"{shown(name)} {looks} ({len(counts):,} values in {counts.total():,} rows)")
            fixes += ["--bin" if kind == "numeric" else "--exclude-column", name]
    if problems:
        raise InputError(
            f"In {table.name}, column {', '.join(problems[:8])}{', …' * (len(problems) > 8)}. "
            f"Try {pasteable(fixes)}. --bin makes ranges, --exclude-column leaves a column out, "
            "and columns chosen with --column are taken as they are."
        )

"""Looking at the first rows, to stop on what is ambiguous and say which flag settles it."""

import re
import shlex
from collections import Counter
from collections.abc import Sequence

from miner.errors import InputError, UsageError
from miner.readers.columns import encode, pick, reading
from miner.readers.files.base import PREVIEW_ROWS, FileTable
from miner.readers.files.grid import filled_width
from miner.readers.numerals import is_number
from miner.readers.rows import Table
from miner.readers.text import clean, find_column, loosely, shown, text_of

SAMPLE_ROWS = 2_000
TRUTH = dict.fromkeys(["1", "true", "t", "yes", "y"], True) | dict.fromkeys(["0", "false", "f", "no", "n"], False)
_KEY_NAMES = ("basket|transaction|invoice|order|receipt|ticket|session|visit|^tid$", "member|customer|user", "id$|no$")
_ITEM_NAMES = ("item|product|goods|sku|stock|article", "name|description|page|title")


def no_layout(table: Table, command: str | None) -> UsageError:
    """The first rows, and the command that probably fits them; with no command, the arguments for Python."""
    rows = _first_rows(table)
    if not rows:
        return UsageError(f"{table.name} is empty.")
    lines = [", ".join(row[:40]) for row in rows[:6]]
    sample = "\n".join(f"  {_printable(line[:110])}{'…' * (len(line) > 110)}" for line in lines)
    flags = _likely_flags(rows, isinstance(table, FileTable) and table.headed_by_first_row)
    fitting = _printable(f"{command} {shlex.join(flags)}" if command else _as_arguments(flags))
    return UsageError(
        f"Say how {table.name} is laid out: --basket COL with --item COL, or --layout baskets, table or onehot. "
        f"It begins:\n{sample}\nThis probably fits:\n  {fitting}"
    )


def _as_arguments(flags: Sequence[str]) -> str:
    values: dict[str, list[str]] = {}
    for flag, value in zip(flags[::2], flags[1::2], strict=True):
        values.setdefault(flag.removeprefix("--").replace("-", "_"), []).append(value)
    return ", ".join(f"{name}={given if len(given) > 1 else given[0]!r}" for name, given in values.items())


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def _first_rows(table: Table) -> list[list[str]]:
    if isinstance(table, FileTable):
        return [list(map(clean, row)) for row in table.preview().cells]
    with reading(table.read(table.columns)) as chunks:
        cells = next((rows.cells[:PREVIEW_ROWS] for rows in chunks), [])
    return [list(table.columns), *(list(map(text_of, row)) for row in cells)]


def _likely_flags(rows: list[list[str]], may_be_ragged: bool) -> list[str]:
    header, *body = rows
    if may_be_ragged and _looks_ragged(rows):
        return ["--layout", "baskets"]
    columns = {
        name: [row[position] for row in body if position < len(row) and row[position]]
        for position, name in enumerate(header)
        if name
    }
    flags = [name for name, cells in columns.items() if cells and all(cell.lower() in TRUTH for cell in cells)]
    others = [name for name in columns if name not in flags]
    if len(flags) > 1 and len(others) <= 1:
        return ["--layout", "onehot", *(["--exclude-column", *others] if others else [])]
    for name, cells in columns.items():
        listed = sum(cell[0] in "[{" or ("," in cell and not is_number(cell)) for cell in cells)
        if 2 * listed > len(cells):
            return ["--items", name]
    key = _named(_KEY_NAMES, [name for name, cells in columns.items() if len(set(cells)) < len(cells)])
    key = key or _named(_KEY_NAMES, list(columns))
    rest = [name for name in columns if name != key]
    item = _named(_ITEM_NAMES, rest) or (rest[0] if len(rest) == 1 else None)
    if key and item:
        return ["--basket", key, "--item", item]
    table = ["--layout", "table"]
    for name, cells in columns.items():
        if kind := _unfit(Counter(cells)):
            table += ["--bin" if kind == "numeric" else "--exclude-column", name]
    return table


def _looks_ragged(rows: list[list[str]]) -> bool:
    header = set(rows[0]) - {""}
    widths = list(map(filled_width, rows))
    recurring = any(header.intersection(row) for row in rows[1:])
    return max(widths) > widths[0] or max(widths) == 1 or (recurring and len(set(widths)) > 1)


def _named(patterns: Sequence[str], names: list[str]) -> str | None:
    return next((name for pattern in patterns for name in names if re.search(pattern, name, re.IGNORECASE)), None)


def _unfit(counts: Counter[str]) -> str | None:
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


def refuse_unfit_columns(table: Table, names: Sequence[str], nulls: set[str]) -> None:
    """In the table layout, a column of measurements or ids gives items that are each too rare for any rule."""
    with reading(table.read(names)) as chunks:
        rows = next((rows for rows in chunks if len(rows.lines)), None)
    if rows is None:
        return
    problems, fixes = [], []
    for name, cells in zip(names, pick(rows.cells, range(len(names))), strict=True):
        column = encode(cells[:SAMPLE_ROWS], table.from_file)
        counts = Counter(text for code in column.codes.tolist() if (text := column.values[code]) not in nulls)
        if kind := _unfit(counts):
            looks = "is numeric" if kind == "numeric" else "looks like an id"
            problems.append(f"{shown(name)} {looks} ({len(counts):,} values in {counts.total():,} rows)")
            fixes += ["--bin" if kind == "numeric" else "--exclude-column", name]
    if problems:
        raise InputError(
            f"In {table.name}, column {', '.join(problems[:8])}{', …' * (len(problems) > 8)}. "
            f"Try {_printable(shlex.join(fixes))}. --bin makes ranges, --exclude-column leaves a column out, "
            "and columns chosen with --column are taken as they are."
        )


def locate_column(name: str, table: Table) -> str:
    """`find_column`, which also notices that the name stands in a row below the supposed header."""
    try:
        return find_column(name, table.columns, table.name)
    except InputError as error:
        if not isinstance(table, FileTable) or table.header_line is None:
            raise
        for row, line in zip(*table.preview(), strict=True):
            if table.header_line < line <= table.header_line + 30 and loosely(name) in map(loosely, row):
                raise table.error(
                    table.header_line,
                    f"this looks like a title, since {name!r} is in {table.unit} {line}. Pass --skip-rows {line - 1}.",
                ) from None
        if len(table.columns) == 1:
            raise InputError(f"{error} If it has more columns, name its --delimiter.") from None
        if any(map(is_number, table.columns)):
            raise InputError(f"{error} If it has no header, pass --no-header and --column-names.") from None
        raise

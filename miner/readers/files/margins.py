"""What a report puts around its table: titles above the header, and totals below the last row."""

import re
from collections.abc import Collection, Sequence
from itertools import chain, pairwise

from miner.options.description import Description
from miner.readers.columns import pick
from miner.readers.numerals import is_number
from miner.readers.text import clean, is_expression, loosely

TITLE_ROWS = "title rows"
TOTAL_ROWS = "rows of totals"
HEADER_DEPTH = 30  # A header is looked for at least so many rows down.

_ITEM_HEADING = re.compile(r"(item|product|basket|transaction)(s|\(s\)|[ _]?\d+)", re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:(?:grand|sub|report|overall)[ -]?)?"
    r"(?:totals?|sum|totale|totaal|totaux|summe|gesamt(?:summe|ergebnis)?|итого|[合总總][计計])"
    r"(?: general| général| geral)?\s*:?\s*(?P<figure>\(.*\)|(?<=[ :])[^\w]*\d[\d\W]*)?",
    re.IGNORECASE,
)
_SOME_TOTAL = re.compile(r"totals? .*|.* totals?:?", re.IGNORECASE)  # Total sales, or January total.
_FIGURE = re.compile(r"\W*|[\d.,]+\s?%|\d[\d.,]* [^\W\d]+")  # A dash, 100%, or 12 orders.


def named_columns(description: Description, rows: Sequence[Sequence[str]]) -> set[str]:
    """The columns that the flags name, in their loose form. One of the `rows` may be the header."""
    one = description
    names = [
        *one.basket,
        one.item,
        one.items,
        one.label,
        *one.attribute_columns.values(),
        *one.column,
        *one.exclude_column,
    ]
    names += [*one.fill_down, *(flag.rpartition("=")[0] or flag for flag in one.bin if flag.count("=") < 2)]
    expressions = [text for text in one.computable if is_expression(text, chain.from_iterable(rows))]
    return {loosely(name) for name in names if name is not None and name not in expressions}


def header_rows(rows: Sequence[Sequence[str]], description: Description) -> list[int]:
    """The rows that have every column that the flags name, or else the dataset. Of equal rows, only the first."""
    wanted = named_columns(description, rows) or set(map(loosely, description.header))
    found: dict[tuple[str, ...], int] = {}
    widest = 0
    for index, row in enumerate(rows if wanted else ()):
        names = tuple(filter(None, map(loosely, row)))
        # One name may well be a value in a row of data, which is no wider than those above it.
        if wanted.issubset(names) and (len(wanted) > 1 or len(names) > widest):
            found.setdefault(names, index)
        widest = max(widest, len(names))
    return list(found.values())


def is_heading(rows: Sequence[Sequence[str]], lines: Sequence[int]) -> bool:
    """Whether the first row of a file of baskets is a title or a header. No basket below may hold any of its cells."""
    first, *others = ([cell for cell in map(clean, row) if cell] for row in rows)
    below = {cell for row in others for cell in row}
    if not first or not below or not below.isdisjoint(first):
        return False
    is_set_apart = len(first) == 1 and len(lines) > 3 and lines[1] - lines[0] > 1 and lines[3] - lines[1] == 2
    names_columns = all(map(_ITEM_HEADING.fullmatch, first)) and not any(map(_ITEM_HEADING.fullmatch, below))
    return names_columns or first[0].startswith(("# ", "```")) or (is_set_apart and not is_number(first[0]))


def is_printed(rows: Sequence[Sequence[str]], lines: Sequence[int]) -> bool:
    """Whether these first rows are laid out for paper: in blocks, with scattered cells, and under no header."""
    shapes = [[place for place, cell in enumerate(row) if cell.strip()] for row in rows]
    blocks = sum(below - above > 1 for above, below in pairwise(lines))
    scattered = sum(shape[-1] - shape[0] >= len(shape) for shape in shapes)
    used = set(chain.from_iterable(shapes))
    return blocks >= 4 and 2 * scattered > len(shapes) and 3 * max(map(len, shapes)) < 2 * len(used)


def is_total(row: Sequence[str], above: Sequence[Sequence[str]], columns: Sequence[str], flags: Description) -> bool:
    """Whether a last row sums up the others. A product or a customer may be named Total too.

    `columns` names each cell's column, and `above` is some of the other rows.
    """
    filled = {place: cell for place, cell in enumerate(map(clean, row)) if cell}
    place = min(filled, default=0)
    first = filled.pop(place, "")
    if not ((label := _TOTAL.fullmatch(first)) or (above and _SOME_TOTAL.fullmatch(first))):
        return False
    is_known = any(first == clean(other[place]) for other in above if place < len(other))
    if _lacks_item(row, columns, flags):
        return bool(label) or not is_known
    items, keys = _places([flags.item, flags.items], columns), _places(flags.basket, columns)
    if not label or is_known or (place in items and not keys.isdisjoint(filled)):
        return False
    has_figures = bool(filled or label["figure"])
    return has_figures and all(is_number(cell) or _FIGURE.fullmatch(cell) for cell in filled.values())


def _places(names: Collection[str | None], columns: Sequence[str]) -> set[int]:
    wanted = {loosely(name) for name in names if name is not None}
    return {index for index, name in enumerate(columns) if loosely(name) in wanted}


def _lacks_item(row: Sequence[str], columns: Sequence[str], flags: Description) -> bool:
    items = _places([flags.item, flags.items], columns)
    return bool(items) and not any(clean(row[place]) for place in items if place < len(row))


def subtotals(rows: Sequence[Sequence[str]], columns: Sequence[str], flags: Description) -> set[int]:
    """The rows of totals among full rows of data. There only one with no item is beyond doubt."""
    name = flags.item or flags.items
    place = next((index for index, one in enumerate(columns) if name and loosely(one) == loosely(name)), None)
    if place is None or all(items := pick(rows, [place])[0]):
        return set()
    return {index for index, item in enumerate(items) if not item and is_total(rows[index], [], columns, flags)}


def total_rows(last: Sequence[Sequence[str]], columns: Sequence[str], flags: Description) -> int:
    """How many of a table's last rows are totals: a grand total may follow a total, and a note may follow both."""
    start = len(last)
    for place, row in reversed(list(enumerate(last))):
        if is_total(row, last[:place], columns, flags):
            start = place
        elif start < len(last) or not _is_note(row, columns, flags):
            break
    return len(last) - start


def _is_note(row: Sequence[str], columns: Sequence[str], flags: Description) -> bool:
    """Such as Page 1 of 1."""
    filled = [cell for cell in map(clean, row) if cell]
    return len(filled) == 1 and " " in filled[0] and _lacks_item(row, columns, flags)

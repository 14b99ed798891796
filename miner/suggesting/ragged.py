"""A file with a basket on each line, perhaps under a header, or after an id or a count."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from miner.readers.files import FileTable
from miner.readers.files.grid import filled_width
from miner.readers.items import PLACEHOLDERS
from miner.readers.text import clean_all
from miner.suggesting.rows import mobility
from miner.suggesting.sample import Sample, has_digit, kind_of
from miner.suggesting.trial import Reading
from miner.suggesting.weights import Features, ramp
from miner.suggesting.words import meanings_of
from miner.text.values import text_of

_LINES = 1_000
_LEADING = 4  # Cells before the items, at most.
_ENOUGH = 20  # Lines, for it to mean something that a cell never recurs.

Line = list[str]


def ragged_readings(table: FileTable, rows: int, *, may_have_header: bool) -> Iterator[Reading]:
    sample = Sample.of(table, _LINES)
    cells = [clean_all(list(map(text_of, row))) for row in sample.cells]
    padding = {cell for row in cells for cell in row[-1:] if cell.lower() in PLACEHOLDERS}
    lines = [_trimmed(row, padding) for row in cells]
    is_padded = len(set(map(len, cells))) == 1
    above = 0
    while may_have_header and above < min(5, len(lines) - 2):
        is_apart = sample.lines[above + 1] - sample.lines[above] > 1 and sample.lines[-1] < sample.length + 30
        if not _is_heading(lines[above], lines[above + 1 :], is_padded=is_padded, is_apart=is_apart):
            break
        above += 1
    skip = _leading_cells(lines[above:])
    baskets = [line[skip:] for line in lines[above:]]
    is_default = sample.default_layout == "baskets" or bool(sample.labels)
    if above and _heads_columns(lines[above - 1], cells[above:]):
        return
    whole = Sample.of(table, rows) if sample.is_partial and rows > _LINES else sample
    body = Sample(whole, [], whole.cells[above:], is_partial=whole.is_partial)
    why = "A basket on each line" + (", under a heading" if above else "")
    why += {0: ".", 1: "; its first cell is no item."}.get(skip, f"; its first {skip} cells are no items.")
    options = {
        "layout": "baskets",
        "skip_rows": above and sample.lines[above - 1],
        "skip_columns": skip,
        "null": tuple(sorted(padding)),
    }
    features = {"baskets_format": is_default, **_features(baskets, is_framed=bool(above or skip))}
    features["baskets_are_even_numbers"] *= not is_default
    yield Reading(body, features, why, "one line", "any cell", options, is_trusted=is_default)


def _trimmed(row: Line, padding: set[str]) -> Line:
    row = ["" if cell in padding else cell for cell in row]
    return row[: filled_width(row)]


def _features(baskets: Sequence[Line], *, is_framed: bool) -> Features:
    filled = [[cell for cell in line if cell] for line in baskets]
    cells, is_uneven = max(sum(map(len, filled)), 1), len(set(map(len, baskets))) > 1
    begins_with_data = is_framed or any(set(filled[0]).intersection(line) for line in filled[1:])
    return {
        "baskets": 1,
        "baskets_are_uneven": is_uneven and (begins_with_data or len(filled) < _ENOUGH),
        "baskets_items_move": ramp(mobility(baskets), 0.1 if is_uneven else 0.3, 0.8),
        # A table has gaps, and its columns may share their values: yes, no, yes.
        "baskets_have_gaps": ramp(1 - cells / max(sum(map(len, baskets)), 1), 0, 0.05),
        "baskets_repeat_values": ramp(sum(len(set(line)) for line in filled) / cells, 0.9, 0.75),
        "baskets_are_even_numbers": not is_uneven and any(kind_of(cell) != "text" for cell in filled[0]),
    }


def _heads_columns(heading: Line, rows: Sequence[Line]) -> bool:
    """A name for every column, and not just Item 1, Item 2, makes it a table."""
    return {len(heading)} == set(map(len, rows)) and not _counts_up(heading)


def _counts_up(line: Line) -> bool:
    numbered = [re.fullmatch(r"(.*?)([0-9]{1,6})", name) for name in [*filter(None, line)][-3:]]
    pairs = list(pairwise(numbered))
    return bool(pairs) and all(a and b and a[1] == b[1] and int(a[2]) + 1 == int(b[2]) for a, b in pairs)


def _is_heading(line: Line, below: Sequence[Line], *, is_padded: bool, is_apart: bool) -> bool:
    names, cells = [cell for cell in line if cell], [cell for one in below for cell in one if cell]
    counts_up, is_widest = _counts_up(line), len(line) >= max(map(len, below))
    if not (known := set(cells)).isdisjoint(names):  # An index and numbered columns both count from 0.
        are_words = 2 * sum(map(has_digit, cells)) < len(cells) or not line[0]
        return counts_up and is_widest and is_padded and names[0] == "0" and (are_words or len(below) >= _ENOUGH)
    if counts_up and is_widest:
        return True
    is_named = all(meanings_of(name) & {"basket", "item", "id"} for name in names)
    mostly_recurs = len(below) >= _ENOUGH and 2 * len(known) < len(cells)
    return is_named or is_apart or (mostly_recurs and (is_widest or all(map(str.isdigit, cells))))


def _leading_cells(lines: Sequence[Line]) -> int:
    skip = 0
    for place in range(min(_LEADING, *map(len, lines)) if len(lines) >= 3 else 0):
        cells = [line[place] for line in lines]
        rest = [[cell for cell in line[place + 1 :] if cell] for line in lines]
        if not any(rest):
            break
        counting = sum(cell == str(len(others)) for cell, others in zip(cells, rest, strict=True))
        if (counting >= 0.9 * len(lines) and len(set(cells)) > 1) or (skip == place and _is_no_item(cells, rest)):
            skip = place + 1
    return skip


def _is_no_item(cells: Line, rest: Sequence[Line]) -> bool:
    """Whether the cells in one place are ids, dates or customers."""
    later, values = {cell for line in rest for cell in line}, set(cells)
    is_apart, is_coded = 50 * sum(cell in later for cell in cells) <= len(cells), all(map(has_digit, values))
    if all(kind_of(cell) in ("time", "clock") for cell in cells[:_ENOUGH]):
        return True
    if len(cells) >= _ENOUGH:
        is_unique = len(values) >= 0.98 * len(cells) and 10 * len(later) < 9 * sum(map(len, rest))
        return (is_unique and (is_apart or cells == sorted(cells, key=lambda cell: (len(cell), cell)))) or (
            is_apart and len(values) >= 10 and mobility(rest) >= 0.3
        )
    counts_up = all(cell.isdecimal() and len(cell) < 19 for cell in cells) and all(
        int(a) + 1 == int(b) for a, b in pairwise(cells)
    )
    return len(values) == len(cells) and is_coded and (is_apart or (counts_up and len(cells) >= 5))

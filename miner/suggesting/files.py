"""Readings of a file or a frame."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from miner.errors import MinerError
from miner.options.description import Description
from miner.readers.files import FileTable
from miner.readers.files.evaluator import columns_in
from miner.readers.files.grid import filled_width
from miner.readers.files.margins import HEADER_DEPTH
from miner.readers.lists import SEPARATORS
from miner.readers.numerals import truth_of
from miner.readers.rows import Formula
from miner.readers.text import clean, find_column
from miner.suggesting.cleaning import Options, on_first_rows
from miner.suggesting.keys import crossed
from miner.suggesting.lines import likely_lines
from miner.suggesting.ragged import ragged_readings
from miner.suggesting.roles import extras_of
from miner.suggesting.rows import row_readings
from miner.suggesting.sample import ROWS, Sample, has_digit, kind_of
from miner.suggesting.trial import Reading
from miner.suggesting.weights import WEAK

# The flags that say where the cells are, whatever they mean.
_FRAMING = ("encoding", "delimiter", "sheet", "skip_rows", "no_header", "column_names", "null")
_PLAINLY_RAGGED = 7  # A score.
_PARTS = re.compile(f"[{SEPARATORS}]+")


def file_readings(table: FileTable, given: Options, failures: list[MinerError], rows: int = ROWS) -> list[Reading]:
    framing = {name: given[name] for name in _FRAMING if name in given}
    found: list[Reading] = []
    lines = table.described_as(replace(Description(layout="baskets", **framing), no_header=True))  # Every line.
    try:
        if not lines.columns and not given.keys() & {"basket", "item", "items", "column_names"}:
            may_have_header = table.headed_by_first_row and not given.keys() & {"skip_rows", "no_header"}
            found += ragged_readings(lines, rows, may_have_header=may_have_header)
        if found and table.headed_by_first_row and _is_plainly_ragged(found[0]) and "layout" not in given:
            return found
        if table.headed_by_first_row:
            first = lines.preview()
            framing = _header_flags(first.cells, first.lines, given) | framing
        asked = {"items": given["items"]} if "items" in given else {"layout": table.default_layout and "table"}
        if (columns := table.described_as(Description(**asked, **framing))).columns:
            sample = Sample.of(columns, rows)
            if "where" in given and sample.is_partial:  # The first rows may hold none that match.
                where = replace(columns.description, where=given["where"], fill_down=given.get("fill_down", ()))
                if not Sample.of(sample.described_as(where), 1).length:
                    sample = Sample.of(columns.described_as(where), rows)
            found += (_framed(one, framing, given) for one in column_readings(sample, given))
    except MinerError as error:
        failures.append(error)
        return [one for one in found if one.score >= WEAK]  # Lines that will not part into columns prove no baskets.
    return found


def _is_plainly_ragged(reading: Reading) -> bool:
    """A format that is meant for baskets holds columns only if its lines are short and alike."""
    widths = set(map(filled_width, reading.sample.cells[:100]))
    is_meant_so = reading.sample.default_layout == "baskets" and (len(widths) > 1 or max(widths, default=0) > 5)
    return is_meant_so or reading.score > _PLAINLY_RAGGED


def column_readings(sample: Sample, given: Options) -> Iterator[Reading]:
    if not sample.length:
        return
    key, item, items = named_columns(sample, given)
    found = likely_lines(sample, [key], item)
    for lines in [one for one in found if key in ((), one.key.names)][:5]:
        others = [field for field in sample.fields.values() if field not in (lines.item, lines.label)]
        yield lines.reading(sample, extras_of(lines.key.baskets, lines.key.fields, lines.item, others))
    yield from row_readings(sample, key, items, found)


def named_columns(sample: Sample, given: Options) -> tuple[tuple[str, ...], str | None, str | None]:
    """The columns of --basket, --item and --items, as the sample spells them."""
    item, items = (
        given.get(flag) and find_column(given[flag], sample.names, sample.name) for flag in ("item", "items")
    )
    days = {
        field.days.name: field.days for field in sample.fields.values() if field.kind == "time" and "basket" in given
    }
    sample.fields |= {name: days[name] for name in given.get("basket", ()) if name in days}
    return tuple(find_column(name, list(sample.fields), sample.name) for name in given.get("basket", ())), item, items


def _framed(reading: Reading, framing: Options, given: Options) -> Reading:
    """With the flags that found its header, and --fill-down for what --where tests on first rows alone."""
    options, sample = reading.options | {name: one for name, one in framing.items() if name != "null"}, reading.sample
    if "where" in given and "item" in options and sample.fields.keys() >= set(options["basket"]):
        baskets = crossed([sample.fields[name] for name in options["basket"]])
        tested = columns_in(Formula("--where", given["where"]), sample.names, sample.name)
        options["fill_down"] += tuple(name for name in tested if on_first_rows(sample.fields[name], baskets))
    sheet = f" on the sheet {given['sheet']}" if "sheet" in given else ""
    return replace(reading, options=options, basket_is=reading.basket_is + sheet)


def _header_flags(cells: Sequence[Sequence[str]], lines: Sequence[int], given: Options) -> Options:
    """--skip-rows for a title above the header, and --no-header where the first full row is data."""
    rows = [list(map(clean, row[: filled_width(row)])) for row in cells]
    counts = [sum(map(bool, row)) for row in rows]
    usual = sorted(map(len, rows))[len(rows) * 9 // 10]
    full = (n for n, row in enumerate(rows[:HEADER_DEPTH]) if len(row) >= usual and 2 * counts[n] > max(counts))
    top = 0 if "skip_rows" in given else next(full, 0)
    if top and _is_data(rows[top], rows[top + 1 :]) and counts[0] > 1:
        top = 0  # Only ragged.
    is_data = "column_names" not in given and _is_data(rows[top], rows[top + 1 :])
    return {"skip_rows": top and lines[top] - 1, "no_header": is_data}


def _is_data(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a row is like those below it. One word above a column of numbers or dates makes it a header."""
    alike = 0
    for place, cell in enumerate(row):
        column = [one[place] for one in below if place < len(one) and one[place] and list(one) != list(row)]
        if not cell or not column:
            continue
        some = column[:30]
        is_unlike = all(map(has_digit, some)) and not (has_digit(cell) and "text" in map(kind_of, some))
        if kind_of(cell) == "text" and is_unlike and len(row) > 1:
            return False
        are_codes = has_digit(cell) and all(has_digit(one) and kind_of(one) == kind_of(cell) for one in some)
        parts = set(_PARTS.split(cell)) if len(row) == 1 else set()
        recurs = cell in column or not parts.isdisjoint(_PARTS.split(" ".join(column)))
        alike += recurs or (are_codes and not all(truth_of(one) in (0, 1) for one in some))
    return 3 * alike >= len(row) > 0

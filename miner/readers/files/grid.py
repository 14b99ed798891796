"""Rows of text whose first row may be a header: what delimited text and spreadsheets share."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple

from miner.compute.arrays import slices
from miner.errors import InputError
from miner.readers.columns import ByColumn, pick, reading
from miner.readers.files.base import PREVIEW_ROWS, FileTable, chunk_rows, implied_layout
from miner.readers.files.margins import (
    HEADER_DEPTH,
    TITLE_ROWS,
    TOTAL_ROWS,
    header_rows,
    is_heading,
    subtotals,
    total_rows,
)
from miner.readers.numerals import is_number
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean, loosely, shown
from miner.text.limits import MAX_BASKET_ITEMS

_INDEX_NAME = re.compile(r"|Unnamed: \d+|\.\.\.1")  # As pandas and R save an index, and save it again.
_LAST_ROWS = 3  # A shorter chunk joins the one before, so that all rows of totals are in the last.


class Header(NamedTuple):
    names: list[str]
    offset: int  # Unnamed columns on the left.
    cells: Sequence[str]  # The row as it stands; empty when the file has none.
    line: int = 0  # The last line that is no data.


def filled_width(row: Sequence[str]) -> int:
    """How many cells a row has without the empty ones at its end."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


class Grid(FileTable):
    headed_by_first_row = True
    _padded = _has_strays = False

    @abstractmethod
    def records(self, width: int = 0) -> Iterator[Rows]:
        """Every row after --skip-rows, as lists of text. A block whose rows all have `width` cells may be ByColumn."""

    @property
    def columns(self) -> Sequence[str]:
        return [] if self.ragged else self._header.names

    def preview(self) -> Rows:
        return self._first_rows

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        if self.ragged:
            yield from self._without_totals(self._below(self.heading_line, 0, stats), [], stats)
            return
        header = self._header
        names = [*[""] * header.offset, *header.names]
        body = (self._without_header(rows, stats) for rows in self._below(header.line, len(names), stats))
        for rows in self._without_totals(body, names, stats):
            rows = self._fitted(rows, len(names))
            if totals := subtotals(rows.cells, names, self.description):
                stats.left_out[TOTAL_ROWS] += len(totals)
                rows = _select(rows, [index for index in range(len(rows.lines)) if index not in totals])
            if rows.lines:
                columns = pick(rows.cells, [header.offset + position for position in positions])
                yield Rows(ByColumn(columns, len(rows.lines)), rows.lines)

    def _below(self, line: int, width: int, stats: LoadStats) -> Iterator[Rows]:
        """The rows below a header's line, without blank ones."""
        header = self._header.cells if width else ()
        for cells, lines in self.records(width):
            if isinstance(cells, ByColumn):
                if lines[0] > line and _only_data(cells, header):
                    yield Rows(cells, lines)
                    continue
                cells = list(map(list, zip(*cells.columns, strict=True)))
            for part in slices(len(lines), chunk_rows(width)):
                rows = _not_blank(Rows(cells[part], lines[part]), stats)
                if above := len(list(takewhile(line.__ge__, rows.lines))):
                    if titles := above - (bool(header) and line in rows.lines[:above]):
                        stats.left_out[TITLE_ROWS] += titles
                    rows = Rows(rows.cells[above:], rows.lines[above:])
                yield rows

    def _without_totals(self, chunks: Iterator[Rows], names: Sequence[str], stats: LoadStats) -> Iterator[Rows]:
        """Holds each chunk back until the next shows that it is not the last."""
        held = Rows([], [])
        with reading(chunks):
            for rows in chunks:
                if len(rows.lines) >= _LAST_ROWS and held.lines:
                    yield held
                elif held.lines:
                    rows = Rows([*held.cells, *rows.cells], [*held.lines, *rows.lines]) if rows.lines else held
                held = rows
        if totals := total_rows(held.cells[-PREVIEW_ROWS:], names, self.description):
            stats.left_out[TOTAL_ROWS] += totals
            held = Rows(held.cells[:-totals], held.lines[:-totals])
        if held.lines:
            yield held

    @cached_property
    def heading_line(self) -> int:
        """The last line of the titles and header above a file of baskets, or 0."""
        (cells, lines), count = self._first_rows, 0
        while not self.description.no_header and is_heading(cells[count:], lines[count:]):
            count += 1
        if not count:
            return 0
        self.warn(
            f"{self.name}, {self.unit} {lines[0]}: {shown(', '.join(filter(None, cells[0])))} was left out as a title "
            f"or header, as by --skip-rows {lines[count - 1]}. If it is a basket, pass --no-header."
        )
        return lines[count - 1]

    @cached_property
    def _first_rows(self) -> Rows:
        cells: list[Sequence[str]] = []
        lines: list[int] = []
        with reading(self.records()) as blocks:
            for block in blocks:
                rows = _not_blank(block, LoadStats())
                cells += rows.cells[:PREVIEW_ROWS]
                lines += rows.lines[:PREVIEW_ROWS]
                if len(lines) > HEADER_DEPTH:
                    break
        if not lines:
            raise InputError(f"{self.name} is empty{' after --skip-rows' if self.description.skip_rows else ''}.")
        return Rows(cells, lines)

    @cached_property
    def _header(self) -> Header:
        rows, given = self._first_rows, list(map(clean, self.description.column_names))
        top = None if given or self.description.no_header else self._header_row(rows)
        rows = Rows(rows.cells[top:], rows.lines[top:])
        first, line = rows.cells[0], rows.lines[0]
        if len(first) > MAX_BASKET_ITEMS:
            advice = "Check --delimiter" if self.delimiter else "Keep fewer"
            raise self.error(line, f"there are over {MAX_BASKET_ITEMS:,} columns. {advice}.")
        if self.delimiter and "\0" in "".join(first):
            raise self.error(line, "there are NUL characters. If this is text, name its --encoding, such as utf-16-le.")
        if given and not max(map(filled_width, rows.cells)) <= len(given) <= max(map(len, rows.cells)):
            widest = max(map(filled_width, rows.cells))
            raise self.error(line, f"--column-names gives {len(given)} names for {widest} columns. Name each once.")
        if self.description.no_header:
            width = max(map(filled_width, rows.cells))
            return Header(given or [f"column{number}" for number in range(1, width + 1)], 0, [])
        self.header_line = line
        names = list(map(clean, first[: filled_width(first)]))
        if given:
            return Header(given, 0, []) if self._begins_with_data(rows, given) else Header(given, 0, first, line)
        if top is None:
            self._refuse_title(rows)
        offset = next((index for index, name in enumerate(names) if not _INDEX_NAME.fullmatch(name)), 0)
        if any(_has_data(rows, index) for index in range(offset)):
            self.warn(f"Left out the unnamed first column of {self.name}. --column-names can name it.")
        if unnamed := [index for index in range(offset, len(names)) if not names[index] and _has_data(rows, index)]:
            self.warn(
                f"{self.name}, {self.unit} {line}: a column has no name, and was named column{unnamed[0] + 1}. "
                "If the real header is further down, pass --skip-rows."
            )
        names = [name or f"column{number}" for number, name in enumerate(names, 1)]
        return Header(names[offset:], offset, first, line)

    def _header_row(self, rows: Rows) -> int | None:
        """The row that has the named columns. A title may name them too, but is narrower."""
        if not (found := header_rows(rows.cells, self.description)):
            return None
        widths = [filled_width(rows.cells[index]) for index in found]
        if widths[0] == max(widths) and not found[0]:
            return 0 if len(rows.cells[0]) > 1 else None
        first, *others = (index for index, width in zip(found, widths, strict=True) if width == max(widths))
        if others:
            one, other = rows.lines[first], rows.lines[others[0]]
            raise self.error(
                one,
                f"this and {self.unit} {other} both have the named columns. "
                f"Choose the header with --skip-rows {one - 1} or --skip-rows {other - 1}.",
            )
        return first

    def _begins_with_data(self, rows: Rows, given: Sequence[str]) -> bool:
        """Whether the row that --column-names would replace is no header."""
        first, *others = ([clean(cell) for cell in row] for row in rows.cells)
        line, names = rows.lines[0], first[: filled_width(first)]
        is_numbered = names == list(map(str, range(len(names))))  # As pandas saves columns with no names.
        if is_numbered or not set(map(loosely, names)).isdisjoint(map(loosely, given)):
            return False
        if any(a == b != "" for row in others if row != first for a, b in zip(first, row, strict=False)):
            self.warn(
                f"{self.name}, {self.unit} {line} is like the rows below, and was read as data, as by --no-header."
            )
            return True
        if any(map(is_number, names)):
            raise self.error(
                line,
                "this row holds numbers, and --column-names would replace it. If it is data, add --no-header. "
                f"If it is a header, add --no-header --skip-rows {line}.",
            )
        self.warn(f"--column-names replaced {self.unit} {line} of {self.name}. If that is data, add --no-header.")
        return False

    def _refuse_title(self, rows: Rows) -> None:
        counts = [sum(1 for cell in row if cell.strip()) for row in rows.cells]
        widths = list(map(filled_width, rows.cells))
        usual = max(Counter(widths).items(), key=itemgetter(1, 0))[0]
        if widths[0] >= usual and not (counts[0] == 1 and usual > 2):
            return
        if counts[0] > 1 and widths[0] == usual - 1:
            return  # A name is missing, which the first row will show.
        below = next((index for index in range(1, len(counts)) if counts[index] >= max(usual - 1, 2)), None)
        if below is not None:
            title = shown(next(cell for cell in rows.cells[0] if cell.strip()))
            raise self.error(
                rows.lines[0],
                f"{title} looks like a title, since the rows below have {usual} columns. If the header is "
                f"{self.unit} {rows.lines[below]}, pass --skip-rows {rows.lines[below] - 1}.",
            )

    def _without_header(self, rows: Rows, stats: LoadStats) -> Rows:
        """Files that were joined end to end repeat their header."""
        header = self._header.cells
        if len(header) < 2 or isinstance(rows.cells, ByColumn):
            return rows
        forms = [header, ["\ufeff" + header[0], *header[1:]]]
        if not any(form in rows.cells for form in forms):
            return rows
        kept = [index for index, row in enumerate(rows.cells) if list(row) not in forms]
        stats.left_out["repeated headers"] += len(rows.lines) - len(kept)
        return _select(rows, kept)

    def _judge_stray(self, row: Sequence[str], line: int, width: int) -> None:
        """A row with a value beyond the last column. Under a header, its cells may have slipped to the right."""
        filled = filled_width(row)
        content = shown(", ".join(row[:filled]))
        if len(row) > len(self._first_rows.cells[0]):
            raise self.error(
                line,
                f"{content} has {len(row)} cells for {width} columns. If it is no data, remove the line. "
                "Otherwise quote a cell that holds the delimiter, or check --delimiter and --skip-rows.",
            )
        problem = f"{content} has a value in column {filled}, and the table ends at column {width}."
        uses_all = not (self.description.item or self.description.items or self.description.column)
        if self._header.cells or (uses_all and implied_layout(self.description, None)):
            raise self.error(
                line, f"{problem} Correct or remove it, or to read it, name all {len(row)} columns with --column-names."
            )
        if not self._has_strays:
            self._has_strays = True
            self.warn(f"{self.name}, {self.unit} {line}: {problem} Such values were not read.")

    def _fitted(self, rows: Rows, width: int) -> Rows:
        """Rows of at least `width` cells. Some programs drop the empty cells at a row's end, and others add some."""
        if isinstance(rows.cells, ByColumn) or set(map(len, rows.cells)) <= {width}:
            return rows
        cells = list(rows.cells)
        for index, (row, line) in enumerate(zip(*rows, strict=True)):
            if len(row) > width and "".join(row[width:]).strip():
                self._judge_stray(row, line, width)
            if len(row) == 1 < width:
                raise self.error(
                    line, f"{shown(row[0])} stands alone where {width} cells are expected. Complete or remove the line."
                )
            if len(row) < width:
                cells[index] = [*row, *[""] * (width - len(row))]
                if not self._padded:
                    self._padded = True
                    self.warn(
                        f"Some rows of {self.name} have fewer than {width} cells, first {self.unit} {line}. "
                        "Their last columns were read as empty."
                    )
        return Rows(cells, rows.lines)


def _only_data(cells: ByColumn, header: Sequence[str]) -> bool:
    """A quick proof that no row is blank or a header."""
    last = len(cells.columns) - 1
    if 0 < last < len(header) and header[last] in cells.columns[last]:
        return False
    return any(all(map(str.strip, column)) for column in cells.columns)


def _not_blank(rows: Rows, stats: LoadStats) -> Rows:
    if all(rows.cells) and all(map(str.strip, map(itemgetter(0), rows.cells))):
        return rows
    kept = [index for index, text in enumerate(map("".join, rows.cells)) if text.strip()]
    if blank := len(rows.lines) - len(kept):
        stats.left_out["blank lines"] += blank
    return _select(rows, kept)


def _has_data(rows: Rows, position: int) -> bool:
    return any(row[position].strip() for row in rows.cells[1:] if position < len(row))


def _select(rows: Rows, indices: list[int]) -> Rows:
    return Rows([rows.cells[index] for index in indices], [rows.lines[index] for index in indices])

"""Rows of text whose first row may be a header: what delimited text and spreadsheets share."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from miner.compute.arrays import slices
from miner.errors import InputError
from miner.readers.columns import ByColumn, pick, reading
from miner.readers.files.base import PREVIEW_ROWS, FileTable, chunk_rows
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean, loosely, shown
from miner.text.limits import MAX_BASKET_ITEMS

_INDEX_NAME = re.compile(r"|Unnamed: \d+|\.\.\.1")  # As pandas and R save an index, and save it again.
_ITEM_HEADING = re.compile(r"(item|product|basket|transaction)(s|\(s\)|[ _]?\d+)", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.IGNORECASE)


class Header(NamedTuple):
    names: list[str]
    offset: int  # Unnamed columns on the left.
    cells: Sequence[str]  # The row as it stands; empty when the file has none.


def filled_width(row: Sequence[str]) -> int:
    """How many cells a row has without the empty ones at its end."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


class Grid(FileTable):
    headed_by_first_row = True
    _padded = False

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
            self._check_first_basket()
            yield from (rows for rows in (_not_blank(rows, stats) for rows in self.records()) if rows.lines)
            return
        header, last = self._header, None
        for rows in self._body(header.offset + len(header.names), stats):
            if rows.lines:
                columns = pick(rows.cells, [header.offset + position for position in positions])
                yield Rows(ByColumn(columns, len(rows.lines)), rows.lines)
                last = rows.lines[-1], next(cell.strip() for cell in rows.cells[-1] if cell.strip())
        if last and _TOTAL.fullmatch(last[1]):
            self.warn(
                f"{self.name}, {self.unit} {last[0]}: the last row begins with {last[1]!r}, and was read as data. "
                "If it is a sum, remove it or leave it out with --where."
            )

    def _body(self, width: int, stats: LoadStats) -> Iterator[Rows]:
        """The rows of data, each with at least `width` cells."""
        header = self._header.cells
        pending = bool(header)
        for cells, lines in self.records(width):
            if isinstance(cells, ByColumn):
                if not pending and _only_data(cells, header):
                    yield Rows(cells, lines)
                    continue
                cells = list(map(list, zip(*cells.columns, strict=True)))
            for part in slices(len(lines), chunk_rows(width)):
                rows = _not_blank(Rows(cells[part], lines[part]), stats)
                if pending and rows.lines:
                    rows, pending = Rows(rows.cells[1:], rows.lines[1:]), False
                yield self._fitted(self._without_header(rows, stats), width)

    def _check_first_basket(self) -> None:
        """With no columns to compare, a title or header is only a suspicion."""
        cells, lines = self._first_rows
        first = [cell.strip() for cell in cells[0] if cell.strip()]
        set_apart = len(first) == 1 and len(lines) > 3 and lines[1] - lines[0] > 1 and lines[3] - lines[1] == 2
        if set_apart or first[0].startswith(("# ", "```")) or all(map(_ITEM_HEADING.fullmatch, first)):
            self.warn(
                f"{self.name}, {self.unit} {lines[0]}: {shown(', '.join(first))} was read as a basket. "
                "If it is a title or header, leave it out with --skip-rows."
            )

    @cached_property
    def _first_rows(self) -> Rows:
        cells: list[Sequence[str]] = []
        lines: list[int] = []
        with reading(self.records()) as blocks:
            for block in blocks:
                rows = _not_blank(block, LoadStats())
                cells += rows.cells[:PREVIEW_ROWS]
                lines += rows.lines[:PREVIEW_ROWS]
                if len(lines) > 3:
                    break
        if not lines:
            raise InputError(f"{self.name} is empty{' after --skip-rows' if self.description.skip_rows else ''}.")
        return Rows(cells, lines)

    @cached_property
    def _header(self) -> Header:
        rows, given = self._first_rows, list(map(clean, self.description.column_names))
        first, line = rows.cells[0], rows.lines[0]
        if len(first) > MAX_BASKET_ITEMS:
            raise self.error(line, f"there are over {MAX_BASKET_ITEMS:,} columns. Check --delimiter.")
        if "\0" in "".join(first):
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
            if list(map(loosely, names)) != list(map(loosely, given)):
                self.warn(
                    f"--column-names replaced {self.unit} {line} of {self.name}. If that is data, add --no-header."
                )
            return Header(given, 0, first)
        self._refuse_title(rows)
        offset = next((index for index, name in enumerate(names) if not _INDEX_NAME.fullmatch(name)), 0)
        if any(_has_data(rows, index) for index in range(offset)):
            self.warn(f"Left out the unnamed first column of {self.name}. --column-names can name it.")
        if unnamed := [index for index in range(offset, len(names)) if not names[index] and _has_data(rows, index)]:
            self.warn(
                f"{self.name}, {self.unit} {line}: a column has no name, and was named column{unnamed[0] + 1}. "
                "If the real header is further down, pass --skip-rows."
            )
        return Header([name or f"column{number}" for number, name in enumerate(names, 1)][offset:], offset, first)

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
        if len(header) < 2:
            return rows
        forms = [header, ["\ufeff" + header[0], *header[1:]]]
        if not any(form in rows.cells for form in forms):
            return rows
        kept = [index for index, row in enumerate(rows.cells) if row not in forms]
        stats.left_out["repeated headers"] += len(rows.lines) - len(kept)
        return _select(rows, kept)

    def _fitted(self, rows: Rows, width: int) -> Rows:
        """Rows of at least `width` cells. Some programs drop the empty cells at a row's end, and others add some."""
        if set(map(len, rows.cells)) <= {width}:
            return rows
        cells = list(rows.cells)
        for index, (row, line) in enumerate(zip(*rows, strict=True)):
            if len(row) > width and "".join(row[width:]).strip():
                raise self.error(
                    line,
                    f"there are {filled_width(row)} cells for {width} columns. Quote a cell that holds the delimiter, "
                    "or check --delimiter, --skip-rows and --column-names.",
                )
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

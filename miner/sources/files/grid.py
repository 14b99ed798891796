"""Rows of text whose first row may be a header: what delimited text and spreadsheets share."""

import re
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from miner.arrays import slices
from miner.errors import InputError
from miner.limits import MAX_BASKET_ITEMS
from miner.sources.columns import ByColumn, pick, reading
from miner.sources.files.base import PREVIEW_ROWS, FileTable, chunk_rows
from miner.sources.rows import Rows, Tally
from miner.sources.text import clean, loosely, shown

_INDEX_NAME = re.compile(r"|Unnamed: \d+|\.\.\.1")  # As pandas and R save an index, and save it again.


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

    @abstractmethod
    def records(self) -> Iterator[Rows]:
        """Every row after --skip-rows, as lists of text."""

    @property
    def columns(self) -> Sequence[str]:
        return [] if self.ragged else self._header.names

    def preview(self) -> Rows:
        return self._first_rows

    def chunks(self, positions: Sequence[int], tally: Tally) -> Iterator[Rows]:
        if self.ragged:
            yield from (rows for rows in (_not_blank(rows, tally) for rows in self.records()) if rows.lines)
            return
        header = self._header
        width = header.offset + len(header.names)
        pending = bool(header.cells)
        for block in self.records():
            for part in slices(len(block.lines), chunk_rows(width)):
                rows = _not_blank(Rows(block.cells[part], block.lines[part]), tally)
                if pending and rows.lines:
                    rows, pending = Rows(rows.cells[1:], rows.lines[1:]), False
                rows = self._fitted(self._without_header(rows, tally), width)
                if rows.lines:
                    columns = pick(rows.cells, [header.offset + position for position in positions])
                    yield Rows(ByColumn(columns, len(rows.lines)), rows.lines)

    @cached_property
    def _first_rows(self) -> Rows:
        cells: list[Sequence[str]] = []
        lines: list[int] = []
        with reading(self.records()) as blocks:
            for block in blocks:
                rows = _not_blank(block, Tally())
                cells += rows.cells[:PREVIEW_ROWS]
                lines += rows.lines[:PREVIEW_ROWS]
                if len(lines) > 3:
                    break
        return Rows(cells, lines)

    @cached_property
    def _header(self) -> Header:
        rows, given = self._first_rows, list(map(clean, self.description.column_names))
        if not rows.lines:
            raise InputError(f"{self.name} is empty{' after --skip-rows' if self.description.skip_rows else ''}.")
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
                self.warnings.append(
                    f"--column-names replaced {self.unit} {line} of {self.name}. If that is data, add --no-header."
                )
            return Header(given, 0, first)
        self._refuse_title(rows)
        offset = next((index for index, name in enumerate(names) if not _INDEX_NAME.fullmatch(name)), 0)
        if any("".join(row[:offset]).strip() for row in rows.cells[1:]):
            self.warnings.append(f"Left out the unnamed first column of {self.name}. --column-names can name it.")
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

    def _without_header(self, rows: Rows, tally: Tally) -> Rows:
        """Files that were joined end to end repeat their header."""
        header = self._header.cells
        if len(header) < 2:
            return rows
        forms = [header, ["\ufeff" + header[0], *header[1:]]]
        if not any(form in rows.cells for form in forms):
            return rows
        kept = [index for index, row in enumerate(rows.cells) if row not in forms]
        tally.left_out["repeated headers"] += len(rows.lines) - len(kept)
        return _select(rows, kept)

    def _fitted(self, rows: Rows, width: int) -> Rows:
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
                if not any(warning.startswith("Some rows") for warning in self.warnings):
                    self.warnings.append(
                        f"Some rows of {self.name} have fewer than {width} cells, first {self.unit} {line}. "
                        "Their last columns were read as empty."
                    )
        return Rows(cells, rows.lines)


def _not_blank(rows: Rows, tally: Tally) -> Rows:
    if all(rows.cells) and all(map(str.strip, map(itemgetter(0), rows.cells))):
        return rows
    kept = [index for index, text in enumerate(map("".join, rows.cells)) if text.strip()]
    if blank := len(rows.lines) - len(kept):
        tally.left_out["blank lines"] += blank
    return _select(rows, kept)


def _select(rows: Rows, indices: list[int]) -> Rows:
    return Rows([rows.cells[index] for index in indices], [rows.lines[index] for index in indices])

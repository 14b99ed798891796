"""Chunks of rows as dictionary-encoded columns, so that Python works on distinct values and not on cells."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, time
from itertools import compress, count
from operator import itemgetter
from typing import Any, TypeVar

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.errors import InputError
from miner.readers.rows import Column, Formula, Rows
from miner.readers.text import check_texts, clean_all
from miner.text.values import text_of

T = TypeVar("T")


class ByColumn(Sequence[Sequence[Any]]):
    """Rows that are held as columns, which spares turning them into rows and back."""

    def __init__(self, columns: Sequence[Sequence[Any]], length: int) -> None:
        self.columns = columns
        self._length = length

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, row: Any) -> Any:
        if isinstance(row, slice):
            return [self[index] for index in range(self._length)[row]]
        index = range(self._length)[row]
        return tuple(column[index] for column in self.columns)


def pick(rows: Sequence[Sequence[Any]], positions: Sequence[int]) -> list[Sequence[Any]]:
    """The columns at these positions, from rows of equal length."""
    if isinstance(rows, ByColumn):
        return [rows.columns[position] for position in positions]
    return [list(map(itemgetter(position), rows)) for position in positions]


def encode(cells: Sequence[Any], cleaned: bool) -> Column:
    """The cells in text form. Values may repeat, since different cells can have the same text."""
    index: defaultdict[Any, int] = defaultdict(count().__next__)
    try:
        codes = np.fromiter(map(index.__getitem__, cells), np.int64, len(cells))
        # To a dict, True is 1.
        comparable = not (0 in index or 1 in index) or len(set(map(type, cells)) - {str, type(None)}) == 1
    except TypeError:
        comparable = False
    are_texts = set(map(type, index)) <= {str}
    if not comparable or (not are_texts and any(map(_equals_another_text, index))):
        return encode(list(map(text_of, cells)), cleaned)
    values = list(index) if are_texts else list(map(text_of, index))
    return Column(clean_all(values) if cleaned else values, codes)


def _equals_another_text(value: Any) -> bool:
    """To a dict, 10:00+00 is 12:00+02, and the hour before the clocks go back is the hour after."""
    if not isinstance(value, datetime | time) or value.tzinfo is None:
        return False
    return isinstance(value, time) or value.replace(fold=1 - value.fold).utcoffset() != value.utcoffset()


def keep(column: Column, rows: Mask | slice = slice(None)) -> Column:
    """These rows, with only the values that they hold."""
    codes = column.codes[rows]
    used = np.zeros(len(column.values), dtype=bool)
    used[codes] = True
    if used.all():
        return Column(column.values, codes)
    return Column(list(compress(column.values, used.tolist())), (np.cumsum(used) - 1)[codes])


def combine(columns: Sequence[Column], length: int) -> tuple[Ints, Ints]:
    """The first row of each distinct combination of codes, and each row's combination."""
    codes: Ints = np.zeros(length, dtype=np.int64)
    firsts = codes[:1]
    for column in columns:
        _, firsts, codes = np.unique(codes * len(column.values) + column.codes, return_index=True, return_inverse=True)
    return firsts, codes


def values_at(column: Column, rows: Ints) -> list[str]:
    return list(map(column.values.__getitem__, column.codes[rows].tolist()))


@dataclass(frozen=True)
class Places:
    """Where each row of a chunk stands in its source, for messages."""

    source: str
    unit: str = "row"
    lines: Ints | None = None

    def only(self, rows: Mask | Ints) -> "Places":
        return self if self.lines is None else Places(self.source, self.unit, self.lines[rows])

    def error(self, row: int, problem: object) -> InputError:
        line = "" if self.lines is None else f", {self.unit} {self.lines[row]}"
        return InputError(f"{self.source}{line}: {problem}")

    def convert(self, column: Column, function: Callable[[str], T]) -> list[T]:
        """The function of each value. A refusal names the first row that holds the value."""
        results: list[T] = []
        try:
            results.extend(map(function, column.values))
        except InputError as error:
            raise self.error(int(np.argmax(column.codes == len(results))), error) from None
        return results

    def check(self, column: Column, what: str) -> None:
        """Refuses a text that no store can hold."""
        try:
            check_texts(column.values, what)
        except InputError:
            self.convert(column, lambda text: check_texts([text], what))  # Again one by one, to name the row.
            raise


@dataclass(frozen=True)
class RowBatch:
    """Some rows, by the names of their columns. Ragged rows are one column, named None."""

    cells: Mapping[str | Formula | None, Sequence[Any] | Column]  # A column may be in text form already.
    places: Places
    length: int
    cleaned: bool

    def column(self, name: str | Formula | None) -> Column:
        cells = self.cells[name]
        return cells if isinstance(cells, Column) else encode(cells, self.cleaned)

    def only(self, rows: Mask) -> "RowBatch":
        marks = rows.tolist()
        cells = {
            name: keep(column, rows) if isinstance(column, Column) else list(compress(column, marks))
            for name, column in self.cells.items()
        }
        return RowBatch(cells, self.places.only(rows), sum(marks), self.cleaned)


def line_numbers(rows: Rows) -> Ints:
    lines = rows.lines
    return np.arange(lines.start, lines.stop, lines.step) if isinstance(lines, range) else np.array(lines, np.int64)


@contextmanager
def reading(chunks: Iterable[T]) -> Iterator[Iterator[T]]:
    """Closes a reader that is left early, so that its file or cursor is let go at once."""
    iterator = iter(chunks)
    try:
        yield iterator
    finally:
        if close := getattr(iterator, "close", None):
            close()

"""How a column writes dates and numbers. One cell may be ambiguous where the whole column is not."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from miner.readers.columns import encode, pick
from miner.readers.moments import DateOrder, moment_of, proven_order
from miner.readers.numerals import digits_of, number_of, proven_mark
from miner.readers.rows import Rows

T = TypeVar("T")


class Conventions:
    """Reads a column's cells. At the first ambiguous one it scans the column, once, for cells that settle it."""

    def __init__(self, scan: Callable[[], Iterable[Rows]] = tuple, points_may_group: bool = False) -> None:
        self._scan = scan
        self._points_may_group = points_may_group

    def number(self, text: str) -> int | float | None:
        return number_of(text, self._decimal_mark)

    def digits(self, text: str) -> str | None:
        return digits_of(text, self._decimal_mark)

    def moment(self, text: str) -> int:
        return moment_of(text, self._date_order)

    def _date_order(self) -> DateOrder | None:
        return self._orders[0] if len(self._orders) == 1 else None

    def _decimal_mark(self, text: str) -> str | None:
        if "." in text and not (self._points_may_group and "," in self._marks):
            return "."
        return self._marks[0] if len(self._marks) == 1 else None

    @cached_property
    def _orders(self) -> list[DateOrder]:
        return self._proven(proven_order)

    @cached_property
    def _marks(self) -> list[str]:
        return self._proven(proven_mark)

    def _proven(self, proof: Callable[[str], T | None]) -> list[T]:
        found: set[T | None] = set()
        for rows in self._scan():
            found.update(map(proof, encode(pick(rows.cells, [0])[0], cleaned=True).values))
        return [convention for convention in found if convention is not None]

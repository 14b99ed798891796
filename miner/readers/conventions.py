"""How a column writes dates and numbers. One cell may be ambiguous where the whole column is not."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

from miner.options.description import DateOrder, Description
from miner.readers.columns import encode, pick, reading
from miner.readers.moments import date_order_of, is_date, moment_of
from miner.readers.numerals import digits_of, number_of, proven_mark
from miner.readers.rows import Rows
from miner.readers.time_units import TimeScale

_CELLS_JUDGED = 200


class Conventions:
    """Reads a column's cells. At the first ambiguous one it scans the column, once, for cells that settle it."""

    def __init__(self, scan: Callable[[], Iterable[Rows]] = tuple, points_may_group: bool = False) -> None:
        self._scan = scan
        self._points_may_group = points_may_group
        self._scale = TimeScale(may_count_days=True)
        self._settled_order: DateOrder | None = None

    def of_time(self, description: Description) -> "Conventions":
        """For the column of --time, with what the dataset has settled about it."""
        self._scale = TimeScale(description.time_unit, description.inferred_time_unit)
        self._settled_order = description.date_order
        self.holds_dates = True
        return self

    def number(self, text: str) -> int | float | None:
        return number_of(text, self._decimal_mark)

    def digits(self, text: str) -> str | None:
        return digits_of(text, self._decimal_mark)

    def moment(self, text: str) -> int:
        return moment_of(self.plain_time(text), lambda: self._settled_order or self._date_order, self._scale)

    def plain_time(self, text: str) -> str:
        """A time as it stands, except that a number such as 45292,5 is written as Python does."""
        return ("," in text and self.digits(text)) or text

    @cached_property
    def holds_dates(self) -> bool:
        """Whether most of the first values that have a digit are dates."""
        with reading(self._texts()) as texts:
            judged = list(islice((text for text in texts if any(map(str.isdigit, text))), _CELLS_JUDGED))
        return 2 * sum(map(is_date, judged)) > len(judged)

    def _decimal_mark(self, text: str) -> str | None:
        if "." in text and not (self._points_may_group and "," in self._marks):
            return "."
        return self._marks[0] if len(self._marks) == 1 else None

    @cached_property
    def _date_order(self) -> DateOrder | None:
        return date_order_of(self._texts())

    @cached_property
    def _marks(self) -> list[str]:
        return [mark for mark in set(map(proven_mark, self._texts())) if mark]

    def _texts(self) -> Iterator[str]:
        with reading(self._scan()) as chunks:
            for rows in chunks:
                yield from encode(pick(rows.cells, [0])[0], cleaned=True).values

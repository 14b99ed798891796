"""--where and other expressions on files, answered by an in-memory SQLite table."""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from miner.errors import InputError, UsageError
from miner.readers.columns import Places, combine
from miner.readers.conventions import Conventions
from miner.readers.moments import as_sql_time, is_date
from miner.readers.numerals import BOOLEANS
from miner.readers.rows import Column, Formula
from miner.readers.text import clean
from miner.readers.time_units import is_count

if TYPE_CHECKING:
    from miner.readers.files.operands import CellKind

_PERIOD = re.compile(r"[0-9]{4}(-.*)?")  # Such as 2011, 2011-06 and 0000-00-00, which sort as they stand.
_READ_ONLY = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)


class Evaluator:
    """Works the user's expression out once for each distinct combination of the cells that it names."""

    def __init__(
        self,
        formula: Formula,
        columns: Sequence[str],
        source: str,
        nulls: Sequence[str],
        conventions: Callable[[str], Conventions],
    ) -> None:
        from miner.readers.files.mentions import bind  # The parser is slow to import.

        self.formula = formula
        # By column, the cells that were taken as NULL for not being numbers: how many, and one of them.
        self.not_numbers: Counter[str] = Counter()
        self.examples: dict[str, str] = {}
        self._nulls = {"", *map(clean, nulls)}
        self._conventions = cache(conventions)
        self._expression, self._mentions = bind(formula, columns, source, self._conventions)
        self.columns = list(dict.fromkeys(name for name, _ in self._mentions))
        # 7.00 is read as 7, and half of an amount must not be rounded down for that.
        types = {"any": "NUMERIC", "number": "REAL" if formula.gives == "number" else "INTEGER"}
        declared = "".join(f", _{index} {types.get(kind, 'TEXT')}" for index, (_, kind) in enumerate(self._mentions))
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.create_collation("times", _compare_times)
        self._database.execute(f"CREATE TABLE cells (id INTEGER PRIMARY KEY{declared})")

    def __enter__(self) -> Self:
        try:
            self._select(f"id FROM cells WHERE {self._expression}")  # There SQLite refuses an aggregate too.
        except UsageError:
            self._database.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def values(self, columns: Sequence[Column], length: int, places: Places) -> list[Any]:
        """Each row's result, given the cells of `self.columns`."""
        results: list[Any] = self._each(self._expression, columns, length, places).tolist()
        return results

    def matches(self, columns: Sequence[Column], length: int, places: Places) -> list[bool]:
        """Whether each row's result is true."""
        results: list[bool] = self._each(f"{self._expression} AND 1", columns, length, places).astype(bool).tolist()
        return results

    def _each(self, expression: str, columns: Sequence[Column], length: int, places: Places) -> NDArray[Any]:
        firsts, combinations = combine(columns, length)
        cells: list[Sequence[object]] = [range(len(firsts))]
        for name, kind in self._mentions:
            column = columns[self.columns.index(name)]
            values = places.convert(column, partial(self._value, name, kind))
            if kind == "number":
                self._tally(name, column, values)
            cells.append(list(map(values.__getitem__, column.codes[firsts].tolist())))
        insert = f"INSERT INTO cells VALUES ({', '.join('?' * len(cells))})"
        self._database.execute("DELETE FROM cells")
        self._database.executemany(insert, zip(*cells, strict=True))
        return np.array(self._select(f"{expression} FROM cells ORDER BY id"), dtype=object)[combinations]

    def _value(self, name: str, kind: "CellKind", text: str) -> str | float | None:
        if text in self._nulls:
            return None
        if kind == "time":
            return self._time(name, text)
        if kind == "time or text" and is_date(text):
            return self._time(name, text)
        if kind == "time or text" and is_count(text):
            with suppress(InputError):
                return self._time(name, text)
        if kind in ("any", "number"):
            number = BOOLEANS.get(text, self._conventions(name).number(text))
            if number is not None or kind == "number":  # To SQLite, a text is above any number, and 0 in a sum.
                return number
        return text if text.isascii() else text.encode(errors="replace").decode()  # SQLite refuses lone surrogates.

    def _time(self, name: str, text: str) -> str | None:
        """A word such as `pending` is no time. What has digits may be one in an unknown spelling, and is refused."""
        if not any(map(str.isdigit, text)):
            return None
        if _PERIOD.fullmatch(text) and text.isascii() and not is_date(text):
            return text
        return as_sql_time(self._conventions(name).moment(text))

    def _tally(self, name: str, column: Column, values: Sequence[object]) -> None:
        codes = [code for code, value in enumerate(values) if value is None and column.values[code] not in self._nulls]
        if codes:
            self.not_numbers[name] += int(np.isin(column.codes, codes).sum())
            self.examples.setdefault(name, column.values[codes[0]])

    def _select(self, query: str) -> list[Any]:
        self._database.set_authorizer(lambda action, *_: sqlite3.SQLITE_DENY * (action not in _READ_ONLY))
        try:
            return [value for (value,) in self._database.execute(f"SELECT {query}")]
        except (sqlite3.Error, ValueError) as error:
            raise UsageError(f"{self.formula} failed: {error}. Give one expression in SQLite's SQL.") from None
        finally:
            self._database.set_authorizer(None)


def columns_in(formula: Formula, columns: Sequence[str], source: str) -> list[str]:
    from miner.readers.files.mentions import mentioned

    return mentioned(formula, columns, source)


def _compare_times(first: str, second: str) -> int:
    """A date is its midnight."""
    first, second = first.removesuffix(" 00:00:00"), second.removesuffix(" 00:00:00")
    return (first > second) - (first < second)

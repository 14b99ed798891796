"""--where and other expressions on files, answered by an in-memory SQLite table."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from miner.errors import UsageError
from miner.readers.columns import Places, combine
from miner.readers.conventions import Conventions
from miner.readers.numerals import BOOLEANS
from miner.readers.rows import Column, Formula, Gives
from miner.readers.text import clean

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
        self.formula = formula
        # By column, the cells that were taken as NULL for not being numbers: how many, and one of them.
        self.not_numbers: Counter[str] = Counter()
        self.examples: dict[str, str] = {}
        self._nulls = {"", *map(clean, nulls)}
        self._expression, self._mentions = _bind(formula, columns, source)
        self.columns = list(dict.fromkeys(name for name, _ in self._mentions))
        self._conventions = {name: conventions(name) for name in self.columns}
        # 7.00 is read as 7, and half of an amount must not be rounded down for that.
        types = {"text": "TEXT", "any": "NUMERIC", "number": "REAL" if formula.gives == "number" else "INTEGER"}
        declared = "".join(f", _{index} {types[kind]}" for index, (_, kind) in enumerate(self._mentions))
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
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

    def _value(self, name: str, kind: Gives, text: str) -> str | float | None:
        if text in self._nulls:
            return None
        if kind != "text" and (number := BOOLEANS.get(text, self._conventions[name].number(text))) is not None:
            return number
        if kind == "number":  # To SQLite, any text is greater than any number, and counts as 0 in a sum.
            return None
        return text if text.isascii() else text.encode(errors="replace").decode()  # SQLite refuses lone surrogates.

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
    return list(dict.fromkeys(name for name, _ in _bind(formula, columns, source)[1]))


def _bind(formula: Formula, columns: Sequence[str], source: str) -> tuple[str, Sequence[tuple[str, Gives]]]:
    from miner.readers.files.mentions import bind  # The parser is slow to import.

    return bind(formula, columns, source)

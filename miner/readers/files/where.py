"""--where on files, answered by an in-memory SQLite table.

A file's cell has no type: 007 is a code in `code = '007'` and a number in `code > 5`. So each column is offered both
as text and as a number, and each mention takes the one that its neighbours call for.
"""

import re
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import numpy as np

from miner.compute.arrays import Mask
from miner.errors import InputError, UsageError
from miner.readers.columns import Places, combine
from miner.readers.conventions import Conventions
from miner.readers.rows import Column
from miner.readers.text import clean, find_column, loosely

_TOKEN = re.compile(
    r"""--[^\n]*|/\*.*?\*/|[xX]?'(?:[^']|'')*+'|"(?:[^"]|"")*+"|`[^`]*`|\[[^]]*]"""
    r"|\.?\d(?:[eE][-+]|[\w.])*|\w+|[<>=!|]+|->>?|\S",
    re.DOTALL,
)
_KEYWORDS = re.compile(
    "and|as|between|case|cast|collate|current_(date|time|timestamp)|distinct|else|end|escape|exists|false|from|glob|in"
    "|is|isnull|like|not|notnull|null|or|select|then|true|values|when|where"
)
_TEXT_BEFORE = re.compile(
    r"(?:' [<>=!]+|\|\||\b(?:like|glob)|\b(?:substr|substring|length|[lr]?trim|lower|upper|instr|replace) \()$"
)
_TEXT_AFTER = re.compile(
    r"(?:[<>=!]+|is|is not|when|(?:not )?(?:in \(|between)) '|(?:not )?(?:like|glob)\b|\|\||as text\b"
)
_NUMBER_BEFORE = re.compile(r"(?:^| )(?:0 [<>]=?|[*/+%-]|(?:abs|round) \()$")
_NUMBER_AFTER = re.compile(r"(?:[<>]=?|(?:not )?between) (?:[-+] )?0|[*/+%-](?: |$)")
# What a mention is compared as, and the SQL type that stands for that. EITHER is a number if the cell spells one.
TEXT, NUMBER, EITHER = "TEXT", "INTEGER", "NUMERIC"
_READ_ONLY = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
_TRUTH = {"true": 1, "false": 0}


class Condition:
    """The user's condition, tested once for each distinct combination of the values that it names."""

    def __init__(
        self,
        where: str,
        columns: Sequence[str],
        source: str,
        nulls: Sequence[str],
        conventions: Callable[[str], Conventions],
    ) -> None:
        self.not_numbers: dict[str, str] = {}  # By column, a cell that was taken as NULL for not being a number.
        self._where = where
        self._nulls = {"", *map(clean, nulls)}
        expression, self._mentions = _bind(where, columns, source)
        self.columns = list(dict.fromkeys(name for name, _ in self._mentions))
        self._conventions = {name: conventions(name) for name in self.columns}
        self._query = f"SELECT id FROM cells WHERE ({expression})"
        declared = "".join(f", _{index} {kind}" for index, (_, kind) in enumerate(self._mentions))
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        self._database.execute(f"CREATE TABLE cells (id INTEGER PRIMARY KEY{declared})")

    def __enter__(self) -> Self:
        try:
            self._select()
        except UsageError:
            self._database.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._database.close()

    def test(self, columns: Sequence[Column], length: int, places: Places) -> Mask:
        """Which rows match, given the cells of `self.columns`."""
        firsts, combinations = combine(columns, length)
        cells: list[Sequence[object]] = [range(len(firsts))]
        for name, kind in self._mentions:
            column = columns[self.columns.index(name)]
            values = places.convert(column, partial(self._value, name, kind))
            cells.append(list(map(values.__getitem__, column.codes[firsts].tolist())))
        insert = f"INSERT INTO cells VALUES ({', '.join('?' * len(cells))})"
        self._database.execute("DELETE FROM cells")
        self._database.executemany(insert, zip(*cells, strict=True))
        matches = np.zeros(len(firsts), dtype=bool)
        matches[self._select()] = True
        return matches[combinations]

    def _value(self, name: str, kind: str, text: str) -> str | float | None:
        if text in self._nulls:
            return None
        if kind != TEXT and (number := _TRUTH.get(text, self._conventions[name].number(text))) is not None:
            return number
        if kind == NUMBER:  # To SQLite, any text is greater than any number.
            self.not_numbers.setdefault(name, text)
            return None
        return text if text.isascii() else text.encode(errors="replace").decode()  # SQLite refuses lone surrogates.

    def _select(self) -> list[int]:
        self._database.set_authorizer(lambda action, *_: sqlite3.SQLITE_DENY * (action not in _READ_ONLY))
        try:
            return [row for (row,) in self._database.execute(self._query)]
        except (sqlite3.Error, ValueError) as error:
            raise UsageError(f"--where {self._where!r} failed: {error}. Give one condition in SQLite's SQL.") from None
        finally:
            self._database.set_authorizer(None)


def columns_in(where: str, columns: Sequence[str], source: str) -> list[str]:
    return list(dict.fromkeys(name for name, _ in _bind(where, columns, source)[1]))


def _bind(where: str, columns: Sequence[str], source: str) -> tuple[str, list[tuple[str, str]]]:
    """The condition with _0, _1, … for its columns, and the name and SQL type that each of those stands for."""
    tokens = [token for token in _TOKEN.findall(where) if not token.startswith(("--", "/*"))]
    shapes = ["'" if token[0] == "'" else "0" if re.match(r"\.?\d", token) else token.lower() for token in tokens]
    known = set(map(loosely, columns))
    mentions: dict[tuple[str, str], int] = {}
    depth = 0
    for index, token in enumerate(tokens):
        before, after = " ".join(shapes[max(index - 2, 0) : index]), " ".join(shapes[index + 1 : index + 5])
        depth += (token == "(") - (token == ")")
        if depth < 0:
            raise UsageError(f"--where {where!r} closes a bracket that it never opened.")
        if token[0] == "'" and token[1:-1].strip() == token[1:-1] and len(token) > 1:
            tokens[index] = f"'{clean(token[1:-1])}'"  # The cells that it is compared with are cleaned too.
        elif (name := _name(token, before, after)) is not None:
            try:
                column = find_column(name, columns, source)
            except InputError as error:
                hint = "" if loosely(name) in known else " In --where, text takes 'single' quotes and names \"double\"."
                raise InputError(f"{error}{hint}") from None
            tokens[index] = f"_{mentions.setdefault((column, _kind(before, after)), len(mentions))}"
    return " ".join(tokens), list(mentions)


def _kind(before: str, after: str) -> str:
    if _TEXT_BEFORE.search(before) or _TEXT_AFTER.match(after):
        return TEXT
    return NUMBER if _NUMBER_BEFORE.search(before) or _NUMBER_AFTER.match(after) else EITHER


def _name(token: str, before: str, after: str) -> str | None:
    """The column that a token names, if it names one."""
    if token[0] in '"`[' and len(token) > 1:
        return token[1:-1].replace('""', '"')
    if not token.isidentifier() or _KEYWORDS.fullmatch(token.lower()):
        return None
    return None if after.startswith("(") or before.split(" ")[-1] in ("as", "collate") else token

"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import ByColumn, pick, reading
from miner.readers.files.base import FileTable, chunk_rows
from miner.readers.files.streams import Stored
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean, shown
from miner.text.limits import MAX_BASKET_ITEMS

_QUOTED = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_TOKEN = re.compile(rf"""{_QUOTED}|%.*|[{{}},'"]|[^\s{{}},%'"][^\s{{}},%]*""")
_SPECIAL = re.compile(r"""['"{}%]""")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


class Arff(FileTable):
    default_layout = "table"

    def __init__(self, file: Stored, description: Description) -> None:
        super().__init__(file.name, description)
        self._file = file
        self._names: list[str] = []
        self._zeros: list[str] = []  # What a sparse row means by leaving an attribute out.
        self._data_line = self._read_header()

    @property
    def columns(self) -> Sequence[str]:
        return self._names

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        size = chunk_rows(len(self._names))
        for text, first in self._file.blocks(self._data_line):
            numbered = enumerate(text[:-1].split("\n"), first)
            while part := list(islice(numbered, size)):
                if blank := sum(not line.strip() for _, line in part):
                    stats.left_out["blank lines"] += blank
                part = [(number, line) for number, line in part if line.strip()[:1] not in ("", "%")]
                if part:
                    cells = [self._row(number, line) for number, line in part]
                    yield Rows(ByColumn(pick(cells, positions), len(cells)), [number for number, _ in part])

    def _read_header(self) -> int:
        with reading(self._file.lines(self.description.skip_rows)) as lines:
            for number, line in lines:
                keyword = "".join(line.lower().split(maxsplit=1)[:1])
                if keyword.startswith("@data") and self._names:
                    return number
                if keyword == "@attribute":
                    self._declare(number, line)
                elif keyword and keyword[0] != "%" and keyword != "@relation":
                    raise self.error(number, f"expected @attribute, then @data, but found {shown(line)}.")
        raise InputError(f"{self.name} has no @data line, so it is not a whole ARFF file.")

    def _declare(self, number: int, line: str) -> None:
        tokens = self._tokens(number, line)
        if len(tokens) < 3:
            raise self.error(number, "an @attribute needs a name and a type.")
        if len(self._names) == MAX_BASKET_ITEMS:
            raise self.error(number, f"there are over {MAX_BASKET_ITEMS:,} attributes. Keep fewer.")
        kind = tokens[2].lower()
        if kind == "relational":
            raise self.error(number, "relational attributes cannot be mined. Flatten them first.")
        self._names.append(clean(_unquoted(tokens[1])))
        if kind == "{":
            self._zeros.append(_unquoted(tokens[3]) if len(tokens) > 4 else "")
        else:
            self._zeros.append("" if kind in ("string", "date") else "0")

    def _tokens(self, number: int, line: str) -> list[str]:
        tokens: list[str] = []
        for match in _TOKEN.finditer(line):
            if match[0] in ("'", '"'):
                raise self.error(number, "a quote is never closed. Close it, or escape it with a backslash.")
            if match[0][0] != "%":
                tokens.append(match[0])
        return tokens

    def _row(self, number: int, line: str) -> list[str]:
        width = len(self._names)
        if "," in line and not _SPECIAL.search(line):
            values = ["" if value.strip() == "?" else value for value in line.split(",")]
        else:
            tokens = self._tokens(number, line)
            if tokens[0] == "{" and tokens[-1] == "}" and tokens.count("{") == 1:
                return self._sparse_row(number, [token for token in tokens[1:-1] if token != ","])
            if "{" in tokens or "}" in tokens:
                raise self.error(number, "a brace is out of place. Quote it, or if it marks a weight, remove that.")
            values = _dense_values(tokens)
        if len(values) < width:  # Weka takes spaces and commas alike.
            spaced = [_value(token) for token in self._tokens(number, line) if token != ","]
            values = spaced if len(spaced) == width else values
        if len(values) < width or "".join(values[width:]).strip():
            raise self.error(
                number, f"there are {len(values)} values for {width} attributes. Write ? for a missing one."
            )
        return values

    def _sparse_row(self, number: int, tokens: list[str]) -> list[str]:
        row = self._zeros.copy()
        if len(tokens) % 2:
            raise self.error(number, "a sparse row needs pairs of an index and a value, as in {1 x, 4 y}.")
        for index, value in zip(tokens[::2], tokens[1::2], strict=True):
            if not (index.isdecimal() and len(index) < 9 and int(index) < len(row)):
                raise self.error(number, f"{shown(index)} is not an attribute's index, from 0 to {len(row) - 1}.")
            row[int(index)] = _value(value)
        return row


def _dense_values(tokens: list[str]) -> list[str]:
    if "," not in tokens:
        return list(map(_value, tokens))
    values = [""]
    for token in tokens:
        if token == ",":
            values.append("")
        else:
            values[-1] += " " * bool(values[-1]) + _value(token)
    return values


def _value(token: str) -> str:
    return "" if token == "?" else _unquoted(token)


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    if "\\" not in token:
        return token[1:-1]
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), token[1:-1])

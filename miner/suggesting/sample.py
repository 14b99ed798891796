"""The first rows of a source, held in memory, and what each of their columns is like."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np

from miner.backends.quoting import literal, quoted
from miner.compute.arrays import Ints, distinct
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import ByColumn, encode, pick, reading
from miner.readers.conventions import Conventions
from miner.readers.files.base import FileTable
from miner.readers.items import PLACEHOLDERS, null_texts
from miner.readers.moments import moment_of
from miner.readers.numerals import is_number
from miner.readers.rows import LoadStats, Rows, Table
from miner.suggesting.words import meanings_of

Kind: TypeAlias = Literal["whole", "decimal", "time", "clock", "text"]

ROWS = 60_000
_CELLS = 600_000
_LOOKED_AT = 30  # Distinct values, to tell a column's kind.
_WHOLE = re.compile(r"-?[0-9]+|[1-9][0-9]{0,2}([,.\s][0-9]{3})+")
_CLOCK = re.compile(r"\d\d?:\d\d(:[\d.]+)? ?([AP]M)?", re.IGNORECASE)
_DATE = re.compile(r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(\d\d|\d{4}))(?:$|[ T,])")
_TIME_OF_DAY = re.compile(r"(?<=\d)[ T,:]+\d\d?:\d\d.*")
_WORD = re.compile(r"[^\W\d_]{3}|[\u3000-\ud7ff]")
_DIGIT = re.compile(r"\d")


def kind_of(text: str) -> Kind:
    if len(text) > 40 or not has_digit(text):
        return "text"
    if _WHOLE.fullmatch(text):
        return "whole"
    if is_number(text):
        return "decimal"
    if _CLOCK.fullmatch(text):
        return "clock"
    if _DATE.match(text):
        return "time"
    try:
        moment_of(text, lambda: "day first")
    except InputError:
        return "text"
    return "time"


def has_digit(text: str) -> bool:
    return _DIGIT.search(text) is not None


class Grouping:
    """Rows in groups. A row's code is its group, or -1 if it is in none."""

    def __init__(self, codes: Ints) -> None:
        self.codes = codes
        self.sizes = np.bincount(codes[codes >= 0])
        self.rows, self.count = int(self.sizes.sum()), int(np.count_nonzero(self.sizes))

    @property
    def mean_size(self) -> float:
        return self.rows / max(self.count, 1)

    @property
    def missing(self) -> float:
        return 1 - self.rows / max(len(self.codes), 1)

    @property
    def is_unique(self) -> bool:
        return self.count == len(self.codes)

    @cached_property
    def in_runs(self) -> float:
        """1 where the rows of each group stand together, and near 0 where they do so only by chance."""
        codes = self.codes[self.codes >= 0]
        runs = 1 + int(np.count_nonzero(codes[1:] != codes[:-1]))
        # The half keeps one lucky pair of neighbours from being proof.
        return (self.rows - runs) / (self.rows - self.count + 0.5) * self.count / runs

    def crossed(self, other: "Grouping") -> "Grouping":
        """The groups of rows that agree in both."""
        both = (self.codes >= 0) & (other.codes >= 0)
        codes = np.full(len(both), -1)
        codes[both] = np.unique(self.codes[both] * len(other.sizes) + other.codes[both], return_inverse=True)[1]
        return Grouping(codes)

    def variety(self, other: "Grouping") -> float | None:
        """How often a further row of a group brings a new value of `other`. None if there is no such row."""
        both = (self.codes >= 0) & (other.codes >= 0)
        codes = self.codes[both]
        groups = np.count_nonzero(np.bincount(codes))
        if len(codes) == groups:
            return None
        return float((len(distinct(codes * len(other.sizes) + other.codes[both])) - groups) / (len(codes) - groups))

    def determines(self, other: "Grouping") -> bool:
        """Whether `other` is all but constant within each group, and not just because it is so everywhere."""
        variety = self.variety(other)
        if variety is None or other.count < 2:
            return False
        by_chance = min(1 - float(other.sizes.max()) / other.rows, (other.count - 1) / max(self.mean_size - 1, 1))
        return variety <= 0.1 * by_chance

    def reach(self, other: "Grouping") -> float:
        """The share of its groups in which `other` has a value."""
        return len(distinct(self.codes[(self.codes >= 0) & (other.codes >= 0)])) / max(self.count, 1)

    def is_like(self, other: "Grouping", share: float) -> bool:
        """Whether one's groups are the other's, with at least this share of them not merged."""
        return min(self.count, other.count) >= share * max(self.crossed(other).count, self.count, other.count)


class Field(Grouping):
    """A column, whose groups are its values. A placeholder such as NaN is no value."""

    def __init__(self, name: str, cells: Sequence[Any], *, cleaned: bool, nulls: set[str], sql: str) -> None:
        column, numbers = encode(cells, cleaned), dict[str, int]()
        self.placeholders = sorted({value for value in column.values if value.lower() in PLACEHOLDERS} - nulls)
        missing = {*nulls, *self.placeholders}
        codes = [-1 if value in missing else numbers.setdefault(value, len(numbers)) for value in column.values]
        super().__init__(np.array(codes, np.int64)[column.codes])
        self.name, self.sql, self.values, self.is_in_file = name, sql, list(numbers), cleaned
        self.is_text = not cleaned and any(isinstance(cell, str) for cell in cells)  # In a database, by its type.
        self.is_linked = False  # Whether it refers to another table.

    def spread(self, name: str, sql: str, rows: Ints) -> "Field":
        """These of its rows, as a join repeats them. Row -1 has no value."""
        other = Field(name, [*self.values, None], cleaned=False, nulls={""}, sql=sql)
        Grouping.__init__(other, np.append(self.codes, -1)[rows])
        other.is_text = self.is_text
        return other

    @cached_property
    def days(self) -> "Field":
        """Of a time. Where it has a clock, this is named by the expression that cuts it off."""
        texts, name = [_TIME_OF_DAY.sub("", value) for value in self.values], f"date({self.sql})"
        days = Field(name, np.array([*texts, None], object)[self.codes].tolist(), cleaned=False, nulls={""}, sql=name)
        days.kind = "time"
        return self if days.count == self.count and texts == self.values else days

    def literal(self, code: int) -> str:
        """One of its values in SQL."""
        value = self.values[code]
        is_number = self.kind == "whole" and not self.is_text and re.fullmatch(r"-?[0-9]+", value)
        return value if is_number else literal(value)

    @cached_property
    def number_sql(self) -> str:
        """For arithmetic, which a database does not do on text."""
        needs_cast = self.is_text and all(re.fullmatch(r"-?[0-9]*\.?[0-9]+", value) for value in self.values)
        return f"CAST(NULLIF({self.sql}, '') AS NUMERIC)" if needs_cast and not self.placeholders else self.sql

    def says(self, *meanings: str) -> bool:
        return not meanings_of(self.name).isdisjoint(meanings)

    @cached_property
    def examples(self) -> list[str]:
        return self.values[:: 1 + self.count // _LOOKED_AT]

    @cached_property
    def kind(self) -> Kind:
        kinds = list(map(kind_of, self.examples))
        if kinds and 10 * (kinds.count("whole") + kinds.count("decimal")) >= 9 * len(kinds) and "text" not in kinds:
            if "decimal" in kinds:
                return "decimal"
            stamps = self.says("time") and all(len(value) in (8, 10, 13) for value in self.examples)
            return "time" if stamps else "whole"
        times: tuple[Kind, ...] = ("time", "clock")
        return next((kind for kind in times if kinds and 10 * kinds.count(kind) >= 9 * len(kinds)), "text")

    @cached_property
    def is_wordy(self) -> bool:
        """Whether its values read as names, and not as codes."""
        codes = sum(not _WORD.search(value) or (has_digit(value) and " " not in value) for value in self.examples)
        return self.kind == "text" and 2 * codes < len(self.examples)

    @cached_property
    def mean_length(self) -> float:
        return sum(map(len, self.examples)) / max(len(self.examples), 1)

    @property
    def is_amount(self) -> bool:
        named = self.kind == "whole" and self.says("quantity", "price", "total") and not self.says("id")
        return not self.is_linked and (self.kind == "decimal" or named)

    @property
    def is_id(self) -> bool:
        """Whether its name, or a link, says that its values only stand for things."""
        named = self.says("id") or (self.says("basket", "customer") and not self.is_wordy)
        return self.is_linked or (named and self.kind in ("whole", "text") and not self.is_amount)

    @property
    def looks_coded(self) -> bool:
        return self.is_id or (self.kind in ("whole", "text") and not self.is_wordy and not self.is_amount)

    @property
    def looks_counted(self) -> bool:
        """As quantities do."""
        return self.kind == "whole" and not self.is_id and self.count <= 30 and np.nanmedian(self.numbers) <= 5

    @cached_property
    def numbers(self) -> "np.ndarray[Any, np.dtype[np.float64]]":
        """Each row's number, or NaN."""
        conventions = Conventions(lambda: [Rows([[value] for value in self.values], [])], points_may_group=True)
        try:
            numbers = [conventions.number(value) for value in self.values]
        except InputError:
            numbers = [None] * len(self.values)
        return np.array([*numbers, None], np.float64)[self.codes]


class Sample(FileTable):
    """It is read like the source itself, so a trial meets what a load would."""

    def __init__(self, like: Table, names: Sequence[str], cells: Sequence[Sequence[Any]], *, is_partial: bool) -> None:
        """`cells` are columns; with no names, they are ragged rows."""
        super().__init__(like.name, like.description if isinstance(like, FileTable) else Description())
        self.from_file, self.is_partial = like.from_file, is_partial
        self.quoted: Callable[[str], str] = like.quoted if isinstance(like, Sample) else quoted
        self.repeated: list[str] = like.repeated if isinstance(like, Sample) else []  # Names that no flag could use.
        self.names, self.cells = list(names), list(cells)
        self.length = len(cells[0]) if names else len(cells)
        self.lines: Sequence[int] = range(1, self.length + 1)
        if isinstance(like, FileTable):
            self.default_layout, self.delimiter, self.labels = like.default_layout, like.delimiter, like.labels
            self.ambiguity = like.ambiguity

    @classmethod
    def of(cls, table: Table, rows: int = ROWS) -> "Sample":
        uses = Counter(table.columns)
        names = [name for name in uses if uses[name] == 1] or list(table.columns)
        wanted = min(rows, max(_CELLS // max(len(names), 10), 100))
        cells: list[Any] = [[] for _ in names]
        lines: list[int] = []
        with reading(table.read(names)) as chunks:
            for chunk in chunks:
                if names:
                    for column, more in zip(cells, pick(chunk.cells, range(len(names))), strict=True):
                        column.extend(more[: wanted - len(column)])
                else:
                    cells.extend(chunk.cells[: wanted - len(cells)])
                lines.extend(chunk.lines[: wanted - len(lines)])
                if len(lines) == wanted:
                    break
        sample = cls(table, names, cells, is_partial=len(lines) == wanted)
        sample.lines, sample.repeated = lines, [name for name in uses if uses[name] > 1]
        return sample

    @property
    def columns(self) -> Sequence[str]:
        return self.names

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        if self.length:
            columns = [self.cells[position] for position in positions]
            yield Rows(ByColumn(columns, self.length) if self.names else self.cells, self.lines)

    def conventions(self, column: str) -> Conventions:
        return super().conventions(column) if self.from_file else Conventions()

    @cached_property
    def fields(self) -> dict[str, Field]:
        nulls = null_texts(self.description)
        each = zip(self.names, self.cells, strict=True)
        return {
            name: Field(name, cells, cleaned=self.from_file, nulls=nulls, sql=self.quoted(name)) for name, cells in each
        }

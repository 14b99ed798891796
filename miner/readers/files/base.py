"""What every ingested source shares, whatever its format."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from copy import copy
from functools import cached_property
from itertools import chain, compress
from operator import ne
from typing import Any

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import InputError, UsageError
from miner.options.description import Description, Layout
from miner.readers.amounts import NOT_NUMBERS
from miner.readers.columns import ByColumn, Places, combine, encode, line_numbers, pick, reading
from miner.readers.conventions import Conventions
from miner.readers.files.evaluator import Evaluator, columns_in
from miner.readers.files.gaps import (
    columns_on_first_rows,
    filled,
    filled_down,
    keys_on_first_rows,
    needs_filling,
    null_tests,
)
from miner.readers.items import null_texts
from miner.readers.rows import Column, Formula, LoadStats, Rows, Table
from miner.readers.text import find_column, is_expression, loosely, shown
from miner.text.phrases import counted
from miner.text.values import text_of

CHUNK_CELLS = 500_000
PREVIEW_ROWS = 200
UNMATCHED = "rows that do not match --where"


class FileTable(ABC):
    """A file or frame as a `Table`. A format gives its `columns` and its `chunks`."""

    from_file = True
    default_layout: Layout | None = None
    delimiter: str | None = None  # What separates the columns, in delimited text.
    ambiguity: str | None = None  # Why its rows may be looked at, but not made into baskets.
    is_in_memory = False
    unit = "line"
    header_line: int | None = None
    headed_by_first_row = False  # Whether the header is just a row, which could as well be data.
    _wants_unmatched = False

    def __init__(self, name: str, description: Description) -> None:
        self.name = name
        self.description = description
        self.digest = ""
        self.warnings: list[str] = []
        self.labels: dict[str, str] = {}  # Names that the file itself gives its items.

    @property
    @abstractmethod
    def columns(self) -> Sequence[str]:
        """Empty when each row is a ragged list of items."""

    @abstractmethod
    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        """The columns at these positions, before --where. What is not a row is counted in the tally."""

    @property
    def ragged(self) -> bool:
        """Whether the description asks for each row as a list of items."""
        return implied_layout(self.description, self.default_layout) == "baskets" and self.description.items is None

    def read(self, columns: Sequence[str | Formula]) -> Iterator[Rows]:
        return self.scan(columns, LoadStats())

    def scan(self, columns: Sequence[str | Formula], stats: LoadStats) -> Iterator[Rows]:
        """`read`, counting what it leaves out."""
        columns = list(map(self._meant, columns))
        names = [one for one in columns if isinstance(one, str)]
        if len(names) == len(columns):
            yield from self._filtered(names, stats)
        else:
            yield from self._computed(columns, stats, self._filtered)
        stats.warnings.extend(warning for warning in self.warnings if warning not in stats.warnings)

    def check(self, formula: Formula) -> None:
        with self._evaluator(formula):
            pass

    def described_as(self, description: Description) -> "FileTable":
        """The same source, read with other flags."""
        other = copy(self)
        other.description, other.warnings = description, []
        for name in [name for name in vars(other) if isinstance(getattr(type(self), name, None), cached_property)]:
            delattr(other, name)
        return other

    def unmatched(self) -> "FileTable":
        """The same source, with just the rows that --where leaves out."""
        other = copy(self)
        other._wants_unmatched, other.warnings = True, []
        return other

    def preview(self) -> Rows:
        """The first rows as they stand, the header among them, in text form."""
        with reading(self.chunks(range(len(self.columns)), LoadStats())) as chunks:
            rows = next(chunks, Rows([], []))
        cells = [list(map(text_of, row)) for row in rows.cells[:PREVIEW_ROWS]]
        lines = list(rows.lines[:PREVIEW_ROWS])
        return Rows([self.columns, *cells], [0, *lines]) if self.columns else Rows(cells, lines)

    def conventions(self, column: str) -> Conventions:
        def every_row(names: Sequence[str], stats: LoadStats) -> Iterator[Rows]:
            return self._tidied(list(map(self.position, names)), stats)

        def scan() -> Iterator[Rows]:
            if isinstance(meant := self._meant(column), Formula):
                return self._computed([meant], LoadStats(), every_row)
            return self.chunks([self.position(column)], LoadStats())

        found = Conventions(scan, self.delimiter is not None)
        return found.of_time(self.description) if loosely(column) == loosely(self.description.time or "") else found

    def error(self, line: int | None, problem: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {line}: {problem}" if line else f"{self.name}: {problem}")

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    @cached_property
    def _positions(self) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for position, name in enumerate(self.columns):
            positions.setdefault(name, []).append(position)
        return positions

    def position(self, name: str) -> int:
        first, *others = self._positions.get(name) or self._positions[find_column(name, self.columns, self.name)]
        if others:
            or_else = ", or pass --no-header if this is data" if self.headed_by_first_row else ""
            raise self.error(self.header_line, f"two columns are named {shown(name)}. Rename one{or_else}.")
        return first

    def _meant(self, column: str | Formula) -> str | Formula:
        if isinstance(column, str) and column not in self._positions and is_expression(column, self.columns):
            return Formula(self.description.computable.get(column, "--basket"), column, "text")
        return column

    @cached_property
    def _key_columns(self) -> list[str]:
        """Those that the key is made from."""
        parts = (
            [one] if isinstance(one, str) else columns_in(one, self.columns, self.name)
            for one in map(self._meant, self.description.basket)
        )
        return list(dict.fromkeys(self.columns[self.position(name)] for name in chain.from_iterable(parts)))

    def _tidied(self, positions: list[int], stats: LoadStats) -> Iterator[Rows]:
        """`chunks`, after --skip-columns or --fill-down."""
        skip = self.description.skip_columns
        if skip and self.columns:
            raise UsageError("--skip-columns is for a file with a basket on each line. Use it with --layout baskets.")
        if self.description.fill_down and not self.columns:
            raise UsageError(f"--fill-down needs named columns, and {self.name} has only lists of items.")
        with reading(self._filled(positions, self.description.fill_down, stats)) as chunks:
            for rows in chunks:
                yield Rows([row[skip:] for row in rows.cells], rows.lines) if skip else rows

    def _filled(self, positions: list[int], names: Sequence[str], stats: LoadStats) -> Iterator[Rows]:
        """`chunks`, with these columns filled down.

        A column that --where tests for NULL is empty in some baskets, so no basket takes its value from another.
        """
        key, nulls = list(map(self.position, self._key_columns if names else ())), null_texts(self.description)
        above = dict.fromkeys(sorted({self.position(name) for name in names} & {*positions, *key}), "")
        bounded = [
            one for one in above if one not in key and any(null_tests(self.description.where, self.columns[one]))
        ]
        wanted, last_key = list(dict.fromkeys([*positions, *key])) if bounded else positions, None
        with reading(self.chunks(wanted, stats)) as chunks:
            for rows in chunks:
                if above and rows.lines:
                    cells = dict(zip(wanted, pick(rows.cells, range(len(wanted))), strict=True))
                    for one in sorted(cells.keys() & above, key=bounded.__contains__):
                        stops = None
                        if key and one in bounded:
                            keys = list(zip(*(map(text_of, cells[part]) for part in key), strict=True))
                            stops = np.array(list(map(ne, keys, [last_key, *keys])))
                        cells[one] = filled_down(encode(cells[one], cleaned=True), nulls, above[one], stops)
                        above[one] = cells[one][-1]
                    last_key = tuple(text_of(cells[part][-1]) for part in key) if bounded else None
                    rows = Rows(ByColumn([cells[one] for one in positions], len(rows.lines)), rows.lines)
                yield rows

    def _encoded(self, names: Sequence[str], to_fill: Sequence[str]) -> Iterator[list[Column]]:
        with reading(self._filled(list(map(self.position, names)), to_fill, LoadStats())) as chunks:
            for rows in chunks:
                yield [encode(cells, cleaned=True) for cells in pick(rows.cells, range(len(names)))]

    @cached_property
    def _gaps(self) -> tuple[list[str], list[str]]:
        where = self.description.where
        return self.gaps(columns_in(Formula("--where", where), self.columns, self.name) if where else ())

    def gaps(self, mentioned: Sequence[str]) -> tuple[list[str], list[str]]:
        """The columns of the key, and those `mentioned` in --where, that only each basket's first row fills.

        A condition that says what an empty cell means has chosen its reading.
        """
        flags, nulls = self.description, null_texts(self.description)
        key, where = self._key_columns, flags.where
        single = [name for name, positions in self._positions.items() if len(positions) == 1]
        item = flags.item or flags.items or (single or self.columns)[-1]
        with reading(self._encoded([*key, item], flags.fill_down)) as chunks:
            parts = [key[part] for part in keys_on_first_rows(chunks, nulls, is_long=flags.item is not None)]
        if any("not null" in null_tests(where, name) for name in parts):
            return [], []
        settled = {*key, *(self.columns[self.position(name)] for name in flags.fill_down)}
        tested = [
            name
            for name in mentioned
            if name not in settled and not (len(tests := null_tests(where, name)) > 1 and any(tests))
        ]
        if not tested:
            return parts, []

        def baskets_of(columns: Sequence[Column]) -> Ints:
            has_key = np.all([filled(part, nulls) for part in columns], axis=0)
            return np.where(has_key, combine(columns, len(has_key))[1], -1)

        with reading(self._encoded([*key, *tested], [*flags.fill_down, *parts])) as chunks:
            found = columns_on_first_rows(((baskets_of(one[: len(key)]), one[len(key) :]) for one in chunks), nulls)
        return parts, [tested[place] for place in found]

    def _evaluator(self, formula: Formula) -> Evaluator:
        if not self.columns:
            raise UsageError(f"{formula.flag} needs named columns, and {self.name} has only lists of items.")
        return Evaluator(formula, self.columns, self.name, self.description.null, self.conventions)

    def _filtered(self, names: Sequence[str], stats: LoadStats) -> Iterator[Rows]:
        positions, where = list(map(self.position, names)), self.description.where
        if self.columns and self.from_file and self._key_columns and any(self._gaps):
            raise needs_filling(self.name, *self._gaps, where)
        return self._tidied(positions, stats) if where is None else self._matching(where, positions, stats)

    def _computed(
        self,
        columns: Sequence[str | Formula],
        stats: LoadStats,
        read: Callable[[Sequence[str], LoadStats], Iterator[Rows]],
    ) -> Iterator[Rows]:
        with ExitStack() as stack:
            evaluators = {one: stack.enter_context(self._evaluator(one)) for one in columns if isinstance(one, Formula)}
            named = ([one] if isinstance(one, str) else evaluators[one].columns for one in columns)
            names = list(dict.fromkeys(chain.from_iterable(named)))
            for rows in stack.enter_context(reading(read(names, stats))):
                length, places = len(rows.lines), places_of(self, rows)
                cells: dict[str | Formula, Sequence[Any]] = {}
                cells.update(zip(names, pick(rows.cells, range(len(names))), strict=True))
                for formula, evaluator in evaluators.items():
                    given = [encode(cells[name], cleaned=True) for name in evaluator.columns]
                    cells[formula] = evaluator.values(given, length, places)
                yield Rows(ByColumn([cells[one] for one in columns], length), rows.lines)
            for evaluator in evaluators.values():
                self._report_not_numbers(evaluator, stats)

    def _report_not_numbers(self, evaluator: Evaluator, stats: LoadStats) -> None:
        for name, count in evaluator.not_numbers.items():
            if evaluator.formula.gives == "number":
                stats.left_out[NOT_NUMBERS] += count
            self.warn(
                f"{evaluator.formula.flag} takes {name!r} as a number, but found none in {counted(count, 'cell')} of "
                f"{self.name}, such as {shown(evaluator.examples[name])}. Each was taken as NULL, as --null would."
            )

    def _matching(self, where: str, positions: list[int], stats: LoadStats) -> Iterator[Rows]:
        with self._evaluator(Formula("--where", where)) as condition:
            wanted = positions + [self.position(name) for name in condition.columns]
            for rows in self._tidied(wanted, stats):
                cells = pick(rows.cells, range(len(wanted)))
                tested = [encode(column, cleaned=True) for column in cells[len(positions) :]]
                matches = condition.matches(tested, len(rows.lines), places_of(self, rows))
                if self._wants_unmatched:
                    matches = [not one for one in matches]
                lines = list(compress(rows.lines, matches))
                if dropped := len(matches) - len(lines):
                    stats.rows += dropped
                    stats.left_out[UNMATCHED] += dropped
                if lines:
                    kept = [list(compress(column, matches)) for column in cells[: len(positions)]]
                    yield Rows(ByColumn(kept, len(lines)), lines)
            self._report_not_numbers(condition, stats)


class MemoryTable(FileTable):
    """A frame or a matrix, whose rows can also be read as lists of items."""

    is_in_memory = True
    unit = "row"
    _names: list[str]

    @property
    def columns(self) -> Sequence[str]:
        return [] if self.ragged else self._names


def implied_layout(description: Description, default: Layout | None) -> Layout | None:
    if description.layout:
        return description.layout
    if description.item is not None:
        return "long"
    if description.items is not None:
        return "baskets"
    return "table" if description.bin or description.outcome else default


def chunk_rows(width: int) -> int:
    """How many rows of this width make a chunk."""
    return max(1, min(CHUNK_CELLS // max(width, 1), 65_536))


def places_of(table: Table, rows: Rows) -> Places:
    return Places(table.name, table.unit if isinstance(table, FileTable) else "row", line_numbers(rows))


def conventions_of(table: Table, column: str | Formula) -> Conventions:
    """A database's column is not scanned twice, so each of its cells must be clear by itself."""
    return table.conventions(column) if isinstance(table, FileTable) and isinstance(column, str) else Conventions()

"""What every ingested source shares, whatever its format."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from copy import copy
from functools import cached_property
from itertools import chain, compress
from typing import Any

from miner.errors import InputError, UsageError
from miner.options.declaring import as_flags
from miner.options.description import Description, Layout
from miner.readers.amounts import NOT_NUMBERS
from miner.readers.columns import ByColumn, Places, combine, encode, line_numbers, pick, reading
from miner.readers.conventions import Conventions
from miner.readers.files.evaluator import Evaluator
from miner.readers.files.gaps import filled_down, is_on_first_rows
from miner.readers.items import null_texts
from miner.readers.rows import Formula, LoadStats, Rows, Table
from miner.readers.text import find_column, shown, text_of
from miner.text.phrases import counted

CHUNK_CELLS = 500_000
PREVIEW_ROWS = 200


class FileTable(ABC):
    """A file or frame as a `Table`. A format gives its `columns` and its `chunks`."""

    from_file = True
    default_layout: Layout | None = None
    delimiter: str | None = None  # What separates the columns, in delimited text.
    is_in_memory = False
    unit = "line"
    header_line: int | None = None
    headed_by_first_row = False  # Whether the header is just a row, which could as well be data.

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
        names = [one for one in columns if isinstance(one, str)]
        yield from self._filtered(names, stats) if len(names) == len(columns) else self._computed(columns, stats)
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

    def preview(self) -> Rows:
        """The first rows as they stand, the header among them, in text form."""
        with reading(self.chunks(range(len(self.columns)), LoadStats())) as chunks:
            rows = next(chunks, Rows([], []))
        cells = [list(map(text_of, row)) for row in rows.cells[:PREVIEW_ROWS]]
        lines = list(rows.lines[:PREVIEW_ROWS])
        return Rows([self.columns, *cells], [0, *lines]) if self.columns else Rows(cells, lines)

    def conventions(self, column: str) -> Conventions:
        return Conventions(lambda: self.chunks([self._position(column)], LoadStats()), self.delimiter is not None)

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

    def _position(self, name: str) -> int:
        first, *others = self._positions.get(name) or self._positions[find_column(name, self.columns, self.name)]
        if others:
            or_else = ", or pass --no-header if this is data" if self.headed_by_first_row else ""
            raise self.error(self.header_line, f"two columns are named {shown(name)}. Rename one{or_else}.")
        return first

    def _tidied(self, positions: list[int], stats: LoadStats) -> Iterator[Rows]:
        """`chunks`, after --skip-columns or --fill-down."""
        skip, nulls = self.description.skip_columns, null_texts(self.description)
        if skip and self.columns:
            raise UsageError("--skip-columns is for a file with a basket on each line. Use it with --layout baskets.")
        if self.description.fill_down and not self.columns:
            raise UsageError(f"--fill-down needs named columns, and {self.name} has only lists of items.")
        to_fill = set(map(self._position, self.description.fill_down))
        above = {index: "" for index, position in enumerate(positions) if position in to_fill}
        with reading(self.chunks(positions, stats)) as chunks:
            for rows in chunks:
                if skip:
                    rows = Rows([row[skip:] for row in rows.cells], rows.lines)
                elif above and rows.lines:
                    cells = pick(rows.cells, range(len(positions)))
                    for index in above:
                        cells[index] = filled_down(encode(cells[index], cleaned=True), nulls, above[index])
                        above[index] = cells[index][-1]
                    rows = Rows(ByColumn(cells, len(rows.lines)), rows.lines)
                yield rows

    def _check_gaps(self, names: Sequence[str]) -> None:
        """--where on a column that only a basket's first row fills would keep just that row."""
        key, nulls = self.description.basket, null_texts(self.description)
        with reading(self._tidied(list(map(self._position, [*key, *names])), LoadStats())) as chunks:
            rows = next(chunks, Rows([], []))
        columns = [encode(cells, cleaned=True) for cells in pick(rows.cells, range(len(key) + len(names)))]
        _, baskets = combine(columns[: len(key)], len(rows.lines))
        for name, column in zip(names, columns[len(key) :], strict=True):
            if is_on_first_rows(column, baskets, nulls):
                self.warn(
                    f"{self.name} has {shown(name)} only on the first row of a basket, so --where parts that row from "
                    f"the others. Ingest it again with --replace {as_flags({'fill_down': name})}, unless first rows "
                    "can be empty there too."
                )

    def _evaluator(self, formula: Formula) -> Evaluator:
        if not self.columns:
            raise UsageError(f"{formula.flag} needs named columns, and {self.name} has only lists of items.")
        return Evaluator(formula, self.columns, self.name, self.description.null, self.conventions)

    def _filtered(self, names: Sequence[str], stats: LoadStats) -> Iterator[Rows]:
        positions, where = list(map(self._position, names)), self.description.where
        return self._tidied(positions, stats) if where is None else self._matching(where, positions, stats)

    def _computed(self, columns: Sequence[str | Formula], stats: LoadStats) -> Iterator[Rows]:
        with ExitStack() as stack:
            evaluators = {one: stack.enter_context(self._evaluator(one)) for one in columns if isinstance(one, Formula)}
            named = ([one] if isinstance(one, str) else evaluators[one].columns for one in columns)
            names = list(dict.fromkeys(chain.from_iterable(named)))
            for rows in stack.enter_context(reading(self._filtered(names, stats))):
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
            wanted = positions + [self._position(name) for name in condition.columns]
            if self.description.basket:
                self._check_gaps(condition.columns)
            for rows in self._tidied(wanted, stats):
                cells = pick(rows.cells, range(len(wanted)))
                tested = [encode(column, cleaned=True) for column in cells[len(positions) :]]
                matches = condition.matches(tested, len(rows.lines), places_of(self, rows))
                lines = list(compress(rows.lines, matches))
                if dropped := len(matches) - len(lines):
                    stats.rows += dropped
                    stats.left_out["rows that do not match --where"] += dropped
                if lines:
                    kept = [list(compress(column, matches)) for column in cells[: len(positions)]]
                    yield Rows(ByColumn(kept, len(lines)), lines)
            self._report_not_numbers(condition, stats)


def implied_layout(description: Description, default: Layout | None) -> Layout | None:
    if description.layout:
        return description.layout
    if description.item is not None:
        return "long"
    if description.items is not None:
        return "baskets"
    return "table" if description.bin else default


def chunk_rows(width: int) -> int:
    """How many rows of this width make a chunk."""
    return max(1, min(CHUNK_CELLS // max(width, 1), 65_536))


def places_of(table: Table, rows: Rows) -> Places:
    return Places(table.name, table.unit if isinstance(table, FileTable) else "row", line_numbers(rows))


def conventions_of(table: Table, column: str | Formula) -> Conventions:
    """A database's column is not scanned twice, so each of its cells must be clear by itself."""
    return table.conventions(column) if isinstance(table, FileTable) and isinstance(column, str) else Conventions()

"""Data that is in Python already: a pandas DataFrame, a frame that speaks Arrow, or an iterable of baskets.

It is cleaned as a file is, since one dataset may be fed from both.
"""

import hashlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from miner.compute.arrays import batches, slices
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.columns import ByColumn
from miner.readers.files.base import CHUNK_CELLS, PREVIEW_ROWS, FileTable, MemoryTable, chunk_rows
from miner.readers.files.evaluator import columns_in
from miner.readers.files.margins import HEADER_DEPTH, TITLE_ROWS, TOTAL_ROWS, header_rows, total_rows
from miner.readers.files.parquet import arrow_cells
from miner.readers.matrices import MatrixTable, is_matrix, is_sparse
from miner.readers.rows import Formula, LoadStats, Rows
from miner.readers.text import clean, is_expression, shown
from miner.text.values import text_of

_COMPARED_ROWS = 2_000


def memory_table(data: Any, description: Description) -> FileTable:
    pandas = sys.modules.get("pandas")  # Nothing is a DataFrame unless its owner has imported pandas.
    if pandas and isinstance(data, pandas.DataFrame):
        return Frame(data, description)
    if hasattr(data, "__arrow_c_stream__") and (hasattr(data, "columns") or hasattr(data, "schema")):
        return ArrowFrame(data, description)  # A series speaks it too, and is an iterable of baskets.
    if is_sparse(data) or (isinstance(data, np.ndarray) and is_matrix(data, description)):
        return MatrixTable(data, description)
    if isinstance(data, str | bytes | Mapping) or not isinstance(data, Iterable) or hasattr(data, "columns"):
        raise UsageError(f"Cannot read a {type(data).__name__}. Give a frame, or an iterable of baskets.")
    baskets = data if isinstance(data, np.ndarray) else list(data)
    marks = _marks_in(baskets)
    return Baskets(baskets, description) if marks is None else MatrixTable(marks, description)


def _marks_in(rows: Any) -> Any:
    """Lists of 0 and 1 that are all as long, as an array. With three or more, each would list an item twice."""
    width = len(rows[0]) if isinstance(rows, list) and rows and isinstance(rows[0], list | tuple | np.ndarray) else 0
    are_marks = width > 2 and all(
        isinstance(row, list | tuple | np.ndarray)
        and len(row) == width
        and all(isinstance(cell, int | float | np.number | np.bool_) and cell in (0, 1) for cell in row)
        for row in rows
    )
    return np.array(rows, bool) if are_marks else None


class Baskets(FileTable):
    default_layout = "baskets"
    is_in_memory = True
    unit = "basket"

    def __init__(self, baskets: Iterable[Any], description: Description) -> None:
        super().__init__("the list of baskets", description)
        self._baskets = [self._listed(number, basket) for number, basket in enumerate(baskets, 1)]
        self.digest = _digest(self._baskets[part] for part in _spread(len(self._baskets)))

    @property
    def columns(self) -> Sequence[str]:
        return []

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        weights = np.fromiter(map(len, self._baskets), np.int64, len(self._baskets)) + 1
        for part in batches(weights, CHUNK_CELLS):
            yield Rows(self._baskets[part], range(part.start + 1, part.stop + 1))

    def _listed(self, number: int, basket: Any) -> Sequence[Any]:
        if isinstance(basket, str | bytes | Mapping) or not isinstance(basket, Iterable):
            raise self.error(number, f"{shown(str(basket))} is not a list of items. Write a basket as ['a', 'b'].")
        return basket if isinstance(basket, list | tuple) else list(basket)


class Frame(MemoryTable):
    def __init__(self, frame: Any, description: Description) -> None:
        super().__init__("the DataFrame", description)
        if not len(frame.columns):
            raise InputError("The DataFrame has no columns.")
        if all(dtype.kind == "b" for dtype in frame.dtypes):
            self.default_layout = "onehot"
        # An index is not data, unless the description names it.
        named = {*description.basket, description.item, description.time, *description.column, *description.header}
        known = [text_of(name) for name in (*frame.columns, *frame.index.names)]
        for text, flag in description.computable.items():
            if any(frame.index.names) and is_expression(text, known):
                named.update(columns_in(Formula(flag, text), known, self.name))
        if levels := [name for name in frame.index.names if name is not None and name in named - set(frame.columns)]:
            frame = frame.reset_index(levels)
        self._names = [clean(text_of(name)) for name in frame.columns]
        self._titles = 0
        # pandas takes a report's title for the header, and names the other columns itself.
        if any(name.startswith("Unnamed: ") for name in self._names) and not header_rows([self._names], description):
            top = _texts(frame.iloc[:HEADER_DEPTH])
            if len(found := header_rows(top, description)) == 1:
                self._titles = found[0] + 1
                self._names = [clean(name) or f"column{number}" for number, name in enumerate(top[found[0]], 1)]
                frame = frame.iloc[self._titles :]
        self._totals = _total_rows(
            frame.iloc[-min(PREVIEW_ROWS, chunk_rows(20 * len(self._names))) :], self._names, description
        )
        self._frame = frame = frame.iloc[: len(frame) - self._totals]
        self.digest = _digest([self._names, *(frame.iloc[part].to_numpy().tolist() for part in _spread(len(frame)))])

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        stats.left_out += Counter({TITLE_ROWS: self._titles, TOTAL_ROWS: self._totals})
        return self._columns_at(range(len(self._names)) if self.ragged else positions)

    def _columns_at(self, positions: Sequence[int]) -> Iterator[Rows]:
        series = [self._frame.iloc[:, position] for position in positions]
        for part in slices(len(self._frame), max(chunk_rows(len(positions)), 1_000)):
            columns = [_cells(column.iloc[part]) for column in series]
            first = self._titles + part.start + 1
            yield Rows(ByColumn(columns, part.stop - part.start), range(first, first + part.stop - part.start))


class ArrowFrame(MemoryTable):
    """Of Polars, PyArrow or DuckDB."""

    def __init__(self, frame: Any, description: Description) -> None:
        super().__init__("the frame", description)
        try:
            import pyarrow
        except ImportError:
            raise InputError("Reading this frame needs pyarrow: pip install 'basket-miner[parquet]'.") from None
        self._table = table = pyarrow.table(frame)
        if not table.num_columns:
            raise InputError("The frame has no columns.")
        if all(map(pyarrow.types.is_boolean, table.schema.types)):
            self.default_layout = "onehot"
        self._names = list(map(clean, table.column_names))
        last = _arrow_rows(table[-min(PREVIEW_ROWS, chunk_rows(20 * len(self._names))) :])
        self._totals = total_rows([list(map(text_of, row)) for row in last], self._names, description)
        self.digest = _digest([self._names, len(table), _arrow_rows(table[:_COMPARED_ROWS]), last])

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        stats.left_out += Counter({TOTAL_ROWS: self._totals})
        positions = range(len(self._names)) if self.ragged else positions
        for part in slices(len(self._table) - self._totals, max(chunk_rows(len(positions)), 1_000)):
            columns = [arrow_cells(self._table.column(position)[part].combine_chunks()) for position in positions]
            yield Rows(ByColumn(columns, part.stop - part.start), range(part.start + 1, part.stop + 1))


def _arrow_rows(table: Any) -> list[tuple[Any, ...]]:
    return list(zip(*(arrow_cells(column.combine_chunks()) for column in table.columns), strict=True))


def _texts(frame: Any) -> list[list[str]]:
    return [list(map(text_of, row)) for row in frame.to_numpy(object).tolist()]


def _total_rows(last: Any, names: Sequence[str], description: Description) -> int:
    """The label may be in the index, where `frame.loc["Total"] = frame.sum()` puts it above joined texts."""
    rows, index = _texts(last), [[text_of(label), "0"] for label in last.index]
    in_index = total_rows(index, [], description)
    return in_index or total_rows(rows, names, description)


def _spread(length: int) -> list[slice]:
    """Enough rows to know the same data again, which only leads to a warning."""
    return [slice(None, None, 1 + length // _COMPARED_ROWS), slice(-100, None)]


def _digest(parts: Iterable[Any]) -> str:
    return hashlib.sha256(ascii(list(parts)).encode()).hexdigest()


def _cells(series: Any) -> list[Any]:
    if hasattr(series.dtype, "pyarrow_dtype"):
        return arrow_cells(series.array.__arrow_array__().combine_chunks())
    if series.dtype == "category" and series.cat.categories.dtype == np.float32:
        series = series.astype(np.float32)
    if series.dtype.kind == "f" and getattr(series.dtype, "itemsize", 8) == 4:
        return list(series.to_numpy(np.float32, na_value=np.nan))  # Widened, 0.1 would read 0.10000000149.
    cells: list[Any] = series.tolist()
    return cells

"""A NumPy array or a SciPy matrix, with a row for each basket and a column for each item."""

import hashlib
import sys
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from miner.compute.arrays import Ints, slices
from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.columns import ByColumn
from miner.readers.files.base import MemoryTable, chunk_rows
from miner.readers.rows import LoadStats, Rows
from miner.readers.text import clean

_SAMPLE_ROWS = 1_000


def is_sparse(data: Any) -> bool:
    sparse = sys.modules.get("scipy.sparse")  # Nothing is a SciPy matrix unless its owner has imported it.
    return bool(sparse and sparse.issparse(data))


def is_matrix(array: np.ndarray[Any, Any], description: Description) -> bool:
    """Whether an array has a column for each item. Otherwise each row lists the numbers of its items."""
    if array.ndim != 2 or not array.size or array.dtype.kind not in "biuf":
        return False
    if description.layout in ("onehot", "table") or array.dtype == bool:
        return True
    ordered = np.sort(array[:_SAMPLE_ROWS])
    repeats = (ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] >= 0)  # Lists may be padded with -1.
    if ((array == 0) | (array == 1) | np.isnan(array)).all():
        return description.layout is None or bool(repeats.any())
    if description.layout is None and 2 * repeats.any(axis=1).sum() > len(ordered):
        raise UsageError(
            "Most rows of the array hold a number twice. If each column is an item and the numbers are amounts, give "
            "layout='onehot'. If each number is an item, give layout='baskets'."
        )
    return False


class MatrixTable(MemoryTable):
    """Its columns are named 0, 1, 2, … as pandas would name them, or by --column-names."""

    default_layout = "onehot"

    def __init__(self, matrix: Any, description: Description) -> None:
        super().__init__("the matrix", description)
        if matrix.ndim != 2 or not matrix.shape[1] or matrix.dtype.kind not in "biuf":
            raise InputError("The matrix needs a row for each basket, and a column of numbers for each item.")
        self._matrix = matrix.tocsr(copy=True) if is_sparse(matrix) else np.asarray(matrix)
        self._names = list(map(clean, description.column_names)) or list(map(str, range(matrix.shape[1])))
        if len(self._names) != matrix.shape[1]:
            raise UsageError(f"column_names gives {len(self._names)} names for {matrix.shape[1]} columns.")
        digest = hashlib.sha256(repr(matrix.shape).encode())
        for _, rows, columns in self.marks():
            digest.update(np.column_stack([rows, columns]).tobytes())
        self.digest = digest.hexdigest()

    def marks(self) -> Iterator[tuple[range, Ints, Ints]]:
        """For some rows at a time: their numbers, and the row and column of each cell above 0."""
        width = 16 if is_sparse(self._matrix) else len(self._names)
        for part in slices(self._matrix.shape[0], chunk_rows(width)):
            rows, columns = (self._matrix[part] > 0).nonzero()
            yield range(part.start + 1, part.stop + 1), rows.astype(np.int64), columns.astype(np.int64)

    def chunks(self, positions: Sequence[int], stats: LoadStats) -> Iterator[Rows]:
        if self.ragged:
            for lines, rows, columns in self.marks():
                baskets = np.split(columns, np.searchsorted(rows, np.arange(1, len(lines))))
                yield Rows([[self._names[column] for column in basket] for basket in baskets], lines)
            return
        for part in slices(self._matrix.shape[0], chunk_rows(len(positions))):
            cells: Any = self._matrix[part][:, list(positions)]
            by_column = (cells.toarray() if is_sparse(cells) else cells).T.tolist()
            yield Rows(ByColumn(by_column, part.stop - part.start), range(part.start + 1, part.stop + 1))

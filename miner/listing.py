"""A sequence of records that are made as they are read, so that a million rules need not be a million objects."""

import json
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import asdict, dataclass, fields, is_dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

from miner.errors import UsageError
from miner.records import Itemset, Rule
from miner.text.notebook import html_table

if TYPE_CHECKING:
    import pandas
    import pyarrow
    from numpy.typing import NDArray

T = TypeVar("T")
Column: TypeAlias = "Sequence[Any] | NDArray[Any]"  # In an array, NaN stands for None.
AnyColumn: TypeAlias = "Column | Coded"

_STEP = 10_000
_NOTEBOOK_ROWS = 20


@dataclass(frozen=True)
class Coded:
    """A column as its distinct values, and the place among those of each row's."""

    values: Column
    places: "NDArray[Any]"


class Listing(Sequence[T]):
    """`total` counts what there was before any limit, and `columns` names the fields of a record.

    `later` is the span, where the counts are of customers' later orders.
    """

    def __init__(
        self,
        kind: type[T] | Sequence[str],
        length: int,
        make: Callable[[slice], Sequence[T]],
        total: int | None = None,
        later: str | None = None,
    ) -> None:
        self._kind, self._length, self._make, self.later = kind, length, make, later
        self._make_columns: Callable[[slice], Sequence[AnyColumn]] | None = None
        self.total = length if total is None else total
        self.columns = tuple(field.name for field in fields(kind)) if is_dataclass(kind) else tuple(kind)  # type: ignore[arg-type]

    @classmethod
    def of(cls, kind: type[T] | Sequence[str], records: Sequence[T], limit: int | None = None) -> "Listing[T]":
        kept = records[:limit]
        return cls(kind, len(kept), kept.__getitem__, len(records))

    @classmethod
    def by_column(
        cls,
        kind: type[T] | Sequence[str],
        length: int,
        make_columns: Callable[[slice], Sequence[AnyColumn]],
        total: int | None = None,
        later: str | None = None,
    ) -> "Listing[T]":
        """For results that can be large. An export then makes no records."""

        def make(rows: slice) -> list[Any]:
            cells = map(as_cells, make_columns(rows))
            if isinstance(kind, type):
                return list(map(kind, *cells))
            return [dict(zip(kind, row, strict=True)) for row in zip(*cells, strict=True)]

        listing = cls(kind, length, make, total, later)
        listing._make_columns = make_columns
        return listing

    def _columns_of_records(self, rows: slice) -> Sequence[AnyColumn]:
        records: list[Any] = [vars(record) if is_dataclass(record) else record for record in self._make(rows)]
        return [[record[name] for record in records] for name in self.columns]

    def _column_batches(self) -> Iterator[Sequence[AnyColumn]]:
        return map(self._make_columns or self._columns_of_records, self._steps())

    def _steps(self) -> Iterator[slice]:
        return (slice(start, min(start + _STEP, self._length)) for start in range(0, self._length, _STEP))

    def _first(self, limit: int | None) -> "Listing[T]":
        first = copy(self)
        first._length = len(range(self._length)[:limit])
        return first

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(map(self._make, self._steps()))

    @overload
    def __getitem__(self, index: int) -> T: ...

    @overload
    def __getitem__(self, index: slice) -> list[T]: ...

    def __getitem__(self, index: int | slice) -> T | list[T]:
        rows = range(self._length)[index]
        if isinstance(rows, int):
            return self._make(slice(rows, rows + 1))[0]
        if not rows:
            return []
        low, high = sorted((rows[0], rows[-1]))
        return list(self._make(slice(low, high + 1)))[:: rows.step]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Listing | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<Listing of {self._length:,}: {', '.join(map(repr, self[:2]))}{', …' * (self._length > 2)}>"

    def _repr_html_(self) -> str:
        return html_table(self.columns, self[:_NOTEBOOK_ROWS], self.total)

    def to_arrow(self) -> "pyarrow.Table":
        """A table with a row for each record, which Polars and DuckDB take as it is. Settings become JSON text."""
        try:
            import pyarrow
        except ImportError:
            raise UsageError("to_arrow() needs pyarrow. Install it with: pip install pyarrow") from None
        rows: list[Any] = [vars(record) if is_dataclass(record) else record for record in self]
        try:
            return pyarrow.table({name: [_for_arrow(row[name]) for row in rows] for name in self.columns})
        except pyarrow.ArrowException as error:
            raise UsageError(f"A column has values of several types: {error}. Cast it in the query.") from None

    def to_pandas(self) -> "pandas.DataFrame":
        """A frame with a row for each record. Rules and itemsets also have mlxtend's columns, which come first."""
        try:
            import pandas
        except ImportError:
            raise UsageError("to_pandas() needs pandas. Install it with: pip install pandas") from None
        # Other records hold records, which `asdict` opens too, at ten times the cost.
        as_row: Any = vars if self._kind in (Rule, Itemset) else asdict if is_dataclass(self._kind) else dict
        rows = list(map(as_row, self))
        frame = pandas.DataFrame(rows, columns=list(dict.fromkeys(self.columns)))
        if self._kind is Itemset:
            frame["itemsets"] = frame["items"].map(frozenset)
            return _leading(frame, ["support", "itemsets"])
        return _with_mlxtend_columns(frame, has_cells=not self.later) if self._kind is Rule else frame


def as_cells(column: AnyColumn) -> Sequence[Any]:
    if isinstance(column, Coded):
        return list(map(as_cells(column.values).__getitem__, column.places.tolist()))
    if isinstance(column, Sequence):
        return column
    cells = column.astype(object)
    cells[column != column] = None
    return cells.tolist()  # type: ignore[no-any-return]


def _for_arrow(value: Any) -> Any:
    if isinstance(value, dict):  # Its keys and their types differ from record to record.
        return json.dumps(value, default=str)
    return vars(value) if is_dataclass(value) else value


def _with_mlxtend_columns(frame: "pandas.DataFrame", *, has_cells: bool) -> "pandas.DataFrame":
    frame = frame.astype(
        dict.fromkeys(frame.columns[frame.columns.get_loc("support") : frame.columns.get_loc("value")], float)
    )
    for side in ("antecedent", "consequent"):
        frame[f"{side}s"] = frame[side].map(frozenset)
        frame[f"{side} support"] = frame[f"{side}_count"] / frame["basket_count"]
    # Where a measure is undefined, notebooks expect mlxtend's stand-in.
    frame["representativity"] = 1.0
    frame["zhangs_metric"] = frame["zhang"]
    if has_cells:
        frame = frame.fillna({"conviction": float("inf"), "zhangs_metric": 0.0, "certainty": 0.0})
    sides = ["antecedents", "consequents", "antecedent support", "consequent support"]
    measures = ["support", "confidence", "lift", "representativity", "leverage", "conviction", "zhangs_metric"]
    return _leading(frame, [*sides, *measures, "jaccard", "certainty", "kulczynski"])


def _leading(frame: "pandas.DataFrame", names: list[str]) -> "pandas.DataFrame":
    return frame[names + [name for name in frame.columns if name not in names]]

"""What passes between readers, layouts and the kept copy."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints
from miner.options.description import Attribute

NO_TIME = -(2**63)

Gives: TypeAlias = Literal["text", "number", "any"]


@dataclass(frozen=True)
class Formula:
    """An expression of the user's, which a table gives as if it were a column."""

    flag: str
    text: str
    gives: Gives = "any"

    def __str__(self) -> str:
        return f"{self.flag} {self.text!r}"


class Rows(NamedTuple):
    """Some thousands of rows, with the line or row number of each for error messages."""

    cells: Sequence[Sequence[Any]]
    lines: Sequence[int]


class Table(Protocol):
    """A file, frame or query. It can be read more than once."""

    @property
    def name(self) -> str: ...

    @property
    def columns(self) -> Sequence[str]:
        """Empty when each row is a ragged list of items."""

    @property
    def from_file(self) -> bool:
        """Cells from files are cleaned; a database's text is taken byte for byte."""

    def read(self, columns: Sequence[str | Formula]) -> Iterator[Rows]:
        """The cells of these columns, in this order; whole ragged rows when the table has no columns."""

    def check(self, formula: Formula) -> None:
        """Refuses one that cannot be worked out, without reading a row."""


class PlainTexts(Sequence[str]):
    """Short texts in ASCII, none empty and none with a NUL. A million keys pass without an object for each."""

    def __init__(self, encoded: NDArray[np.bytes_]) -> None:
        self.encoded = encoded

    def __len__(self) -> int:
        return len(self.encoded)

    def __getitem__(self, place: Any) -> Any:
        return self.encoded[place].astype(str).tolist()

    def __iter__(self) -> Iterator[str]:
        return map(bytes.decode, self.encoded.tolist())


class Column(NamedTuple):
    """Row i holds values[codes[i]], in the one text form. NULL is the empty text."""

    values: Sequence[str]
    codes: Ints


class RowTimes(NamedTuple):
    """Of every row, with or without an item."""

    key_codes: Ints
    moments: Ints
    entry_rows: Ints  # The row of each entry.


@dataclass(frozen=True)
class Entries:
    """Pieces of baskets: keys[key_codes[i]] holds items[item_codes[i]].

    Every key is a basket, with or without entries, and every item has an entry. Keys and entries may repeat.
    """

    keys: Sequence[str]
    items: list[str]
    key_codes: Ints
    item_codes: Ints
    # A time for each key, in microseconds since 1970 or NO_TIME; ten-thousandths for each entry; a text for each key.
    attributes: Mapping[Attribute, Ints | Column] = field(default_factory=dict)
    row_times: RowTimes | None = None
    labels: Column | None = None  # For each entry: its row's --label.


Pending: TypeAlias = Callable[[], Entries]  # Fetched, and left for another thread to decode.


@dataclass
class LoadStats:
    """What a load has seen so far."""

    rows: int = 0
    last_key: int = 0  # Rows with no key of their own are numbered on from here.
    left_out: Counter[str] = field(default_factory=Counter)  # By reason, such as "rows with no key".
    labels: Counter[tuple[str, str]] = field(default_factory=Counter)  # Rows by (item, label).
    warnings: list[str] = field(default_factory=list)
    has_counted_names: bool = False  # Whether an item of a list kept what looks like a quantity.
    disputes: set[int] = field(default_factory=set)  # The segments on which a basket's rows disagree, by place.

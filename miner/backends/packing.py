"""Rows leave an engine fastest as a few long texts, not as an object each."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Literal, NamedTuple, TypeAlias

from miner.backends.expressions import Expression, Row
from miner.compute.arrays import Ints

SEPARATOR = "\x1f"
PACKED_BASKETS = 10_000
_PURE_CALL = re.compile(r"\b(abs|and|cast|coalesce|ifnull|in|not|nullif|or|round)\s*\(", re.IGNORECASE)
_CONTEXT = re.compile(
    r"""[\w"]\s*\(|\b(select|table|current_\w+|local\w+|now|today|tomorrow|yesterday)\b""", re.IGNORECASE
)

# A "text" comes in the one text form, and a "time" in any text that gives its moment. An "amount" comes as a whole
# number of ten-thousandths, or else as written, after a mark, with at most 15 digits of a float.
AS_WRITTEN = "="
Role: TypeAlias = Literal["text", "time", "amount"]


class PackedCell(NamedTuple):
    expression: Expression
    column: str | None  # None for a formula.
    role: Role


def is_self_contained(sql: str) -> bool:
    """Whether the user's expression is sure to mean the same on a second connection: no clock, and no own function."""
    return not _CONTEXT.search(_PURE_CALL.sub("+(", sql))


class Packed(NamedTuple):
    """The keys and the other columns of some rows, each joined by a separator, in UTF-8. NULL is the empty text."""

    row_count: int
    keys: bytes
    cells: Sequence[bytes]
    repeats: Sequence[int] | None = None  # The rows of each key, where a key is given once for its basket.
    separator: str = SEPARATOR


class PackedIntegers(NamedTuple):
    """The keys and the items of some rows, where all are whole numbers, and none is negative."""

    keys: Ints
    items: Ints


PackedRows: TypeAlias = Generator[Packed | PackedIntegers, None, None]


def packed_by_basket(chunks: Generator[Sequence[Row], None, None]) -> PackedRows:
    """For what cannot be read in slices. A row has a key, its number of rows, and their joined cells of each column."""
    with closing(chunks):
        for rows in chunks:
            keys, repeats, *columns = zip(*rows, strict=True)
            cells = [SEPARATOR.join(column).encode() for column in columns]
            yield Packed(sum(repeats), SEPARATOR.join(keys).encode(), cells, repeats)

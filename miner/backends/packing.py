"""Rows leave an engine fastest as a few long texts, not as an object each."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeAlias

from miner.backends.expressions import Row
from miner.compute.arrays import Ints

SEPARATOR = "\x1f"
PACKED_BASKETS = 10_000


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
    try:
        for rows in chunks:
            keys, repeats, *columns = zip(*rows, strict=True)
            cells = [SEPARATOR.join(column).encode() for column in columns]
            yield Packed(sum(repeats), SEPARATOR.join(keys).encode(), cells, repeats)
    finally:
        chunks.close()

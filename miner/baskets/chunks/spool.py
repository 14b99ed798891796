"""Chunks set aside, in memory while they are few and in a temporary file after that."""

from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import Any
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import as_keys, lengths_of
from miner.baskets.columns import BasketColumn
from miner.compute.tuning import tuning
from miner.itemsets.block import Block


@dataclass(frozen=True)
class _Place:
    offset: int
    dtype: np.dtype[Any]
    length: int
    constant: int | None  # Times and tags are often all the same, and then take no room.
    starts: "_Place | None" = None  # Of keys that have no fixed width: where each begins, and then the end.


class Spool:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(tuning.spool_bytes)  # noqa: SIM115  It lives as long as this object.
        finalize(self, self._file.close)
        self._places: list[tuple[list[_Place], dict[BasketColumn, _Place]]] = []
        self.basket_count = 0

    def __iter__(self) -> Iterator[Chunk]:
        return (self.read(number, slice(None), slice(None)) for number in range(len(self._places)))

    def blocks(self) -> Iterator[Block]:
        """Only the items, which is all that counting needs."""
        return (Block(*(self._read(place, slice(None)) for place in arrays[1:3])) for arrays, _ in self._places)

    def append(self, chunk: Chunk) -> None:
        if len(chunk):
            columns = {column: self._write(values) for column, values in chunk.columns.items()}
            self._places.append((list(map(self._write, chunk.arrays)), columns))
            self.basket_count += len(chunk)

    def read(self, number: int, baskets: slice, entries: slice) -> Chunk:
        arrays, columns = self._places[number]
        keys, sizes, items, tags = map(self._read, arrays, (baskets, baskets, entries, baskets))
        carried = {one: self._read(place, entries if one.is_per_item else baskets) for one, place in columns.items()}
        return Chunk(keys, sizes, items, tags, carried)

    def _write(self, values: NDArray[Any]) -> _Place:
        if values.dtype == object:
            starts = self._write(np.append(0, np.cumsum(lengths_of(values) + 1)))
            place = _Place(self._file.seek(0, 2), values.dtype, len(values), None, starts)
            self._file.write(b"\0".join([*values, b""]))  # No key holds a NUL.
            return place
        if values.dtype == np.int64 and len(values) and (values == values[0]).all():
            return _Place(0, values.dtype, len(values), int(values[0]))
        place = _Place(self._file.seek(0, 2), values.dtype, len(values), None)
        self._file.write(values.tobytes())
        return place

    def _read(self, place: _Place, rows: slice) -> NDArray[Any]:
        start, stop, _ = rows.indices(place.length)
        if place.constant is not None:
            return np.full(stop - start, place.constant)
        if place.starts is not None:
            starts = self._read(place.starts, slice(start, stop + 1))
            self._file.seek(place.offset + int(starts[0]))
            return as_keys(self._file.read(int(starts[-1] - starts[0])).split(b"\0")[:-1])
        self._file.seek(place.offset + start * place.dtype.itemsize)
        return np.frombuffer(self._file.read((stop - start) * place.dtype.itemsize), place.dtype)

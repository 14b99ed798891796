"""COPY's binary form, written from arrays: a count of fields, then each field after its length."""

import struct
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.base import Bitmap
from miner.compute.arrays import slices

_HEADER, _END = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"


def copy_of_columns(table: sa.Table, columns: Mapping[str, NDArray[Any]]) -> Iterator[bytes]:
    yield _HEADER
    widest = max(values.itemsize for values in columns.values())
    for part in slices(len(next(iter(columns.values()))), 200_000 // widest):
        yield _rows(table, {name: values[part] for name, values in columns.items()})
    yield _END


def copy_of_bitmaps(bitmaps: Iterable[Bitmap]) -> Iterator[bytes]:
    head, buffer = struct.Struct(">hiiiiii").pack, bytearray(_HEADER)
    for number, part, bits in bitmaps:
        buffer += head(3, 4, number, 4, part, len(bits) + 4, len(bits) * 8) + bits
        if len(buffer) > 2**17:
            yield bytes(buffer)
            buffer.clear()
    yield bytes(buffer) + _END


def _rows(table: sa.Table, columns: Mapping[str, NDArray[Any]]) -> bytes:
    layout: list[tuple[str, Any]] = [("fields", ">i2")]
    for name, values in columns.items():
        number = ">i8" if isinstance(table.c[name].type, sa.BigInteger) else ">i4"
        layout += [(f"{name} length", ">i4"), (name, values.dtype if values.dtype.kind == "S" else number)]
    rows = np.empty(len(next(iter(columns.values()))), np.dtype(layout))
    rows["fields"] = len(columns)
    octets = rows.view(np.uint8).reshape(len(rows), -1)
    fields: Any = rows.dtype.fields
    keep = None  # All but the padding of short texts.
    for name, values in columns.items():
        rows[name] = values
        field, offset = fields[name][:2]
        rows[f"{name} length"] = np.strings.str_len(values) if field.kind == "S" else field.itemsize
        if (rows[f"{name} length"] < field.itemsize).any():
            keep = np.ones(octets.shape, dtype=bool) if keep is None else keep
            keep[:, offset : offset + field.itemsize] = octets[:, offset : offset + field.itemsize] != 0
    return (octets if keep is None else octets[keep]).tobytes()

"""Arrays that psycopg would misread: those of enums, domains and other types of the user's, and of char(n)."""

from collections.abc import Collection
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types import TypeInfo
from psycopg.types.array import register_array
from psycopg.types.string import TextLoader

_FIRST_USER_TYPE, _CHAR, _CHAR_ARRAY = 16384, 1042, 1014
# Each array with the type of its elements, which for a domain is the type beneath it.
_ELEMENTS = """
    WITH RECURSIVE elements AS (
        SELECT typarray AS whole, oid AS element, typbasetype, typdelim FROM pg_type WHERE typarray = ANY(%s::oid[])
        UNION ALL
        SELECT whole, t.oid, t.typbasetype, e.typdelim FROM elements e JOIN pg_type t ON t.oid = e.typbasetype)
    SELECT whole, element, typdelim FROM elements WHERE typbasetype = 0"""


class _Unpadded(TextLoader):
    def load(self, data: Buffer) -> bytes | str:
        return super().load(bytes(data).rstrip(b" "))


def odd_arrays(driver: psycopg.Connection[Any], oids: Collection[int]) -> dict[int, TypeInfo]:
    """Those among these types."""
    doubtful = [oid for oid in oids if oid >= _FIRST_USER_TYPE or oid == _CHAR_ARRAY]
    rows = driver.execute(_ELEMENTS, [doubtful]) if doubtful else ()
    return {whole: TypeInfo("element", element, whole, delimiter=delimiter) for whole, element, delimiter in rows}


def read_as_lists(cursor: psycopg.Cursor[Any], arrays: Collection[TypeInfo]) -> None:
    """On the cursor alone, since the connection may be the user's."""
    for array in arrays:
        register_array(array, cursor)
        if array.oid == _CHAR:
            cursor.adapters.register_loader(_CHAR, _Unpadded)

"""Dates that Python has no form for, such as infinity, are read as their text."""

from typing import Any

import psycopg
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader
from psycopg.pq import Format

TIME_TYPES = {1082, 1114, 1184}  # date, timestamp and timestamptz.


class _TimeOrText(Loader):
    def __init__(self, oid: int, context: AdaptContext | None = None) -> None:
        super().__init__(oid, context)
        usual = psycopg.adapters.get_loader(oid, Format.TEXT)
        assert usual
        self._load = usual(oid, context).load

    def load(self, data: Buffer) -> Any:
        try:
            return self._load(data)
        except psycopg.DataError:
            return bytes(data).decode()


def read_any_time(cursor: psycopg.Cursor[Any]) -> None:
    """On the cursor alone, since the connection may be the user's."""
    for oid in TIME_TYPES:
        cursor.adapters.register_loader(oid, _TimeOrText)

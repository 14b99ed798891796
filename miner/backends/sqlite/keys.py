"""Finding rows on SQLite by the text form of their key."""

import json
import re
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from miner.backends.expressions import Query

_WHOLE, _HEX = re.compile(r"-?[1-9][0-9]{0,18}|0"), re.compile(r"(?:[0-9a-f]{2})+")
_REAL = re.compile(r"-?(?:[0-9]+\.[0-9]+|[0-9]{16,}|inf)")  # A smaller whole number equals its float.
_TRUTH = {"false": 0, "true": 1}


def spelt_as(column: sa.ColumnElement[Any], kind: str | None, texts: Collection[str]) -> sa.ColumnElement[bool]:
    """Any column can hold any type. 12, '12' and x'12' are one basket, and a look-up of one would find part of it."""
    numbers = list(map(int, filter(_WHOLE.fullmatch, texts)))
    numbers += [number for text, number in _TRUTH.items() if kind == "boolean" and text in texts]
    # JSON has no blobs, and SQLite does not read every float back to the last bit.
    forms = [
        _each([*texts, *numbers]),
        _each(list(filter(_REAL.fullmatch, texts)), sa.func.miner_number),
        _each(list(filter(_HEX.fullmatch, texts)), sa.func.miner_bytes),
    ]
    # As a subquery with no affinity of its own, or SQLite would convert all values to that of the last form.
    values = sa.union_all(*forms).subquery()
    return column.in_(sa.select(sa.func.coalesce(*values.c, None)))


def _each(values: list[Any], convert: Any = lambda value: value) -> Query:
    return sa.select(convert(sa.func.json_each(json.dumps(values)).table_valued("value").c.value))

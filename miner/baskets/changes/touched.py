"""The baskets that have to be read again."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query, bytewise
from miner.readers.layouts import basket_key
from miner.readers.tables.table import SourceTable
from miner.readers.text import text_of

_MOST = 200_000  # Past this, reading everything is as quick.


@dataclass(frozen=True)
class Touched:
    keys: list[str]
    rows: sa.ColumnElement[bool]  # Picks whole baskets: all of these, and perhaps others.


def touched_keys(table: SourceTable, key: Sequence[str], keys: Query) -> Touched | None:
    """`keys` selects the parts of each key in the source's own types, since a cast would defeat its index."""
    keys = sa.select(keys.subquery("touched"))
    parts = list(keys.selected_columns)
    with table.blamed():
        found = table.database.run(
            "list touched keys", keys.group_by(*parts, *map(bytewise, parts)).limit(_MOST + 1)
        ).all()
    if len(found) > _MOST:
        return None
    lookups = [
        table.database.one_of(
            table.column(name), keys.with_only_columns(part).correlate(None), [row[n] for row in found]
        )
        for n, (name, part) in enumerate(zip(key, parts, strict=True))
    ]
    if isinstance(table.database, StoreDatabase) and table.database.mixes_types:
        kinds = table.database.column_kinds(table.rows)
        for n, name in enumerate(key):
            if name not in kinds:
                twins = [twin for row in found if (twin := _twin(row[n])) is not None]
                lookups[n] |= table.database.among(table.column(name), twins)
    return Touched([basket_key(list(map(text_of, row))) for row in table.meant(key, found)], sa.and_(*lookups))


def _twin(value: object) -> object:
    """The same key in the other type: 1 and '1' are one basket, and a look-up of either would find half of it."""
    if isinstance(value, int | float):
        return text_of(value)
    if isinstance(value, str):
        for kind in (int, float):
            with suppress(ValueError, OverflowError):
                if text_of(number := kind(value)) == value and math.isfinite(number):
                    return number
    return None

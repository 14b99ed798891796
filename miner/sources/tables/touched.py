"""The baskets that have to be read again."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from miner.database.expressions import Query, bytewise
from miner.sources.layouts import basket_key
from miner.sources.tables.table import SourceTable
from miner.sources.text import text_of

_MOST = 200_000  # Past this, reading everything is as quick.


@dataclass(frozen=True)
class Touched:
    keys: list[str]
    rows: sa.ColumnElement[bool]  # Picks whole baskets: all of these, and perhaps others.


def touched_keys(table: SourceTable, key: Sequence[str], keys: Query) -> Touched | None:
    """`keys` selects the parts of each key in the source's own types, since a cast would defeat its index."""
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
    return Touched([basket_key(list(map(text_of, row))) for row in table.meant(key, found)], sa.and_(*lookups))

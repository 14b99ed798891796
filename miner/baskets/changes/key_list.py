"""Fetching the keys of baskets that have to be read again, and finding their rows."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query, spelling
from miner.baskets.chunks.keys import Keys, encode_keys
from miner.compute.arrays import distinct
from miner.compute.tuning import tuning
from miner.readers.keys import basket_key, key_parts
from miner.readers.tables.table import SourceTable
from miner.text.values import text_of

_MOST = 200_000  # Past this, reading everything is as quick.


@dataclass(frozen=True)
class KeyList:
    keys: list[str]
    rows: sa.ColumnElement[bool]  # Picks whole baskets: all of these, and perhaps others.

    @property
    def encoded(self) -> Keys:
        return distinct(encode_keys(self.keys))


def touched_keys(table: SourceTable, key: Sequence[str], query: Query) -> KeyList | None:
    """The keys that `query` selects. None where they are too many, or might not find all their rows."""
    if unfindable(table, key):
        return None
    parts = list(query.subquery("touched").c)
    with table.blamed():
        listed = sa.select(*parts).group_by(*parts, *map(spelling, parts)).limit(_MOST + 1)
        found = table.database.run("list touched keys", listed).all()
    if len(found) > _MOST:
        return None
    keys = key_texts(table, key, found)
    if isinstance(table.database, StoreDatabase):
        rows = rows_of(table, key, keys)
        return None if rows is None else KeyList(keys, rows)
    lookups = (table.column(name).in_(sa.select(part)) for name, part in zip(key, parts, strict=True))
    return KeyList(keys, sa.and_(*lookups))


def key_texts(table: SourceTable, key: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[str]:
    texts = (list(map(text_of, row)) for row in table.meant(key, rows))
    return [basket_key(parts) for parts in texts if all(parts)]


def other_keys(table: SourceTable, key: Sequence[str], touched: KeyList, stored: Callable[[], Keys]) -> KeyList | None:
    """Some stored keys, and those of the last rows in the key's index. None on an engine that cannot find them."""
    if not isinstance(table.database, StoreDatabase):
        return None
    parts = list(map(table.column, key))
    last = table.select(*parts).where(parts[0].is_not(None)).order_by(parts[0].desc()).limit(tuning.spot_checks)
    with table.blamed():
        highest = key_texts(table, key, table.database.run("list the highest keys", last).all())
    if not (keys := sorted({*highest, *(one.decode() for one in stored().tolist())}.difference(touched.keys))):
        return None
    rows = rows_of(table, key, keys)
    return KeyList(keys, sa.false() if rows is None else rows)


def rows_of(table: SourceTable, key: Sequence[str], keys: Collection[str]) -> sa.ColumnElement[bool] | None:
    """Picks all rows of these baskets, by index. None where the engine cannot."""
    if not isinstance(database := table.database, StoreDatabase):
        return None
    split = [key_parts(one, len(key)) for one in keys]
    names = [table.column(name).name for name in key]
    lookups = [database.spelt_as(table.rows, name, {parts[n] for parts in split}) for n, name in enumerate(names)]
    usable = [lookup for lookup in lookups if lookup is not None]
    return sa.and_(*usable) if len(usable) == len(key) else None


def unfindable(table: SourceTable, key: Sequence[str]) -> str | None:
    """A column of the key whose type cannot be looked up by its text. Other engines look up their own values."""
    if not isinstance(table.database, StoreDatabase):
        return None
    return next((name for name in key if not table.database.can_look_up(table.rows, table.column(name).name)), None)

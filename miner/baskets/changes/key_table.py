"""The keys that triggers or a cursor name, as a scratch table, and finding their rows."""

from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.expressions import Condition, Query, Spelled, constant
from miner.baskets.gather.entry_rows import EntryRows, joined_key
from miner.compute.tuning import tuning


@dataclass(frozen=True)
class KeyTable:
    """The table has each `key`, and the texts of its parts."""

    entries: EntryRows
    table: sa.FromClause

    @classmethod
    def of(cls, entries: EntryRows, keys: Query) -> "KeyTable":
        """`keys` selects the parts of keys in the source's types."""
        return cls._kept(entries, _as_texts(entries, keys).subquery("keys"))

    def others(self, stored: Query) -> "KeyTable":
        """The `stored` keys and the source's highest, but none of these."""
        entries = self.entries
        columns = list(map(entries.table.column, entries.description.basket))
        highest = entries.table.select(*columns).where(entries.is_keyed).order_by(*(one.desc() for one in columns))
        (key,) = stored.subquery("sample").c
        if len(columns) == 1:
            sample = sa.select(key)
        else:
            pieces = (functions.element_of(functions.split(key, "|"), constant(n + 1)) for n in range(len(columns)))
            sample = sa.select(*pieces).where(sa.func.replace(key, "\\", "") == key)  # No part is escaped.
        both = sa.union_all(_as_texts(entries, highest.limit(tuning.spot_checks)), sample).subquery("keys")
        return self._kept(entries, both, ~sa.exists().where(self.table.c.key == joined_key(list(both.c))))

    @classmethod
    def _kept(cls, entries: EntryRows, texts: sa.FromClause, *only: Condition) -> "KeyTable":
        listed = sa.select(joined_key(list(texts.c)).label("key"), texts).distinct()
        listed = listed.where(*(part.is_not(None) for part in texts.c), *only)
        with entries.table.blamed():
            return cls(entries, entries.executor.keep("list the keys to read", "touched", listed, ["key"]))

    @property
    def rows(self) -> Condition:
        """The look-ups let an index find the rows. They may find too many, so the key's text decides."""
        entries, touched = self.entries, self.table
        columns = list(map(entries.table.column, entries.description.basket))
        look_ups = [
            column.in_(sa.union_all(*(sa.select(Spelled(one, Text, part)) for one in form.look_ups)))
            for column, form, part in zip(columns, entries.key_forms, entries.keys(touched), strict=True)
        ]
        return sa.and_(*look_ups, joined_key(entries.key_texts(columns)).in_(sa.select(touched.c.key)))


def _as_texts(entries: EntryRows, keys: Query) -> Query:
    return sa.select(*map(sa.Label, entries.key_names, entries.key_texts(list(keys.subquery().c))))

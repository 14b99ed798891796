"""The keys that triggers or a cursor name, as a scratch table, and finding their rows."""

from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.expressions import Condition, Query, Spelled, constant
from miner.baskets.in_place.entries import Entries, joined_key
from miner.baskets.in_place.table import Change
from miner.compute.tuning import tuning
from miner.readers.text import shown


@dataclass(frozen=True)
class Touched:
    """The table has each `key`, the texts of its parts, and `is_named`. A key that is not named is a spot check."""

    entries: Entries
    table: sa.FromClause

    @classmethod
    def kept(cls, entries: Entries, named: Query, stored: Query) -> "Touched":
        """`named` selects the parts of keys in the source's types. The spot check takes the `stored` keys, and
        the source's highest, where baskets that came unseen are most likely."""
        columns = list(map(entries.table.column, entries.description.basket))
        highest = entries.table.select(*columns).where(entries.is_keyed).order_by(*(one.desc() for one in columns))
        (key,) = stored.subquery("sample").c
        if len(columns) == 1:
            sample = sa.select(key)
        else:
            pieces = (functions.element_of(functions.split(key, "|"), constant(n + 1)) for n in range(len(columns)))
            sample = sa.select(*pieces).where(sa.func.replace(key, "\\", "") == key)  # No part is escaped.

        def as_texts(keys: Query) -> Query:
            return sa.select(*map(sa.Label, entries.key_names, entries.key_texts(list(keys.subquery().c))))

        both = sa.union_all(
            as_texts(named).add_columns(constant(1).label("is_named")),
            as_texts(highest.limit(tuning.spot_checks)).add_columns(constant(0)),
            sample.add_columns(constant(0)),
        ).subquery("keys")
        *parts, is_named = both.c
        listed = sa.select(joined_key(parts).label("key"), *parts, sa.func.max(is_named).label("is_named"))
        listed = listed.where(*(part.is_not(None) for part in parts)).group_by(*parts)
        with entries.table.blamed():
            return cls(entries, entries.executor.keep("list the touched keys", "touched", listed, ["key"]))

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

    def names_any(self) -> bool:
        named = sa.select(self.table.c.is_named).where(self.table.c.is_named == 1).limit(1)
        return bool(self.entries.executor.fetch("look for a touched key", named))

    def missed(self, change: Change, *, named: bool) -> str | None:
        """A basket that changed though nothing named it, in words."""
        if change.dying is None or not change:
            return None
        (key,) = sa.union_all(sa.select(change.dying.c.key), sa.select(change.born.c.key)).subquery("changed").c
        unnamed = sa.select(self.table.c.key).where(self.table.c.is_named == 0)
        missed = sa.select(key if named else constant(1)).where(key.in_(unnamed)).limit(1)
        for (found,) in self.entries.executor.fetch("check the sample", missed):
            return f"Basket {shown(found)}" if named else "A basket"
        return None

    def named_rows(self) -> int:
        """How many rows of the source were read for another reason than the spot check."""
        entries = self.entries
        key = joined_key(entries.key_texts(list(map(entries.table.column, entries.description.basket))))
        named = key.in_(sa.select(self.table.c.key).where(self.table.c.is_named == 1))
        return int(
            entries.executor.fetch("count the rows", entries.table.select(sa.func.count()).where(self.rows, named))[0][
                0
            ]
        )

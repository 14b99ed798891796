"""The baskets in the store's own table. One never changes there: it is born at one revision and dies at another.

So each rule set can tell which baskets came and left since it last looked, however far behind it is.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query, constant
from miner.baskets.columns import BasketColumn, carried_by
from miner.baskets.in_place.grouping import contents_of, newest_until
from miner.baskets.in_place.scope import item_tallies
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.keys import Keys, encode_keys
from miner.compute.arrays import Ints
from miner.options.description import Description
from miner.readers.rows import NO_TIME
from miner.store.schema import baskets
from miner.store.snapshot import ALIVE, Snapshot

_ANALYZE_FROM = 1_000


@dataclass(frozen=True)
class Change:
    """Scratch tables of baskets."""

    born: sa.FromClause
    dying: sa.FromClause | None
    added: int
    removed: int
    gains: Ints  # For each item, the baskets that it gains.

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)


def sees(snapshot: Snapshot) -> sa.ColumnElement[bool]:
    alive = (baskets.c.born <= snapshot.revision) & (baskets.c.died > snapshot.revision)
    return sa.and_(alive, snapshot.admits(baskets.c.moment, baskets.c.size))


def chunks_of(database: StoreDatabase, chosen: Query, carried: Sequence[BasketColumn]) -> Iterator[Chunk]:
    """Reads rows of baskets out."""
    key, items, *others = (
        chosen.selected_columns[name]
        for name in ("key", "items", *(one.name + "s" * one.is_per_item for one in carried))
    )
    cells = (sa.cast(cell, sa.Text) if one.is_per_item else cell for one, cell in zip(carried, others, strict=True))
    for some in database.stream("read the baskets", chosen.with_only_columns(key, sa.cast(items, sa.Text), *cells)):
        keys, lists, *values = zip(*some, strict=True)
        owners = np.repeat(np.arange(len(keys)), [one.count(",") + (len(one) > 2) for one in lists])
        columns = {
            one: _numbers(cells) if one.is_per_item else one.from_cells(["" if c is None else c for c in cells])
            for one, cells in zip(carried, values, strict=True)
        }
        yield Chunk.grouped(encode_keys(keys), owners, _numbers(lists), columns, set())


def _numbers(arrays: Sequence[str]) -> Ints:
    """Of arrays as an engine writes them, end to end. On SQLite each amount follows its item's number."""
    joined = ",".join(one[1:-1] for one in arrays if len(one) > 2)
    return np.fromstring(re.sub(r'"\d+":', "", joined), np.int64, sep=",")


class BasketTable:
    """Call its methods inside a transaction."""

    def __init__(self, database: StoreDatabase, dataset_id: int, description: Description, horizon: int) -> None:
        """Baskets from before the horizon are not kept."""
        self._database, self._dataset_id, self._horizon = database, dataset_id, horizon
        self._columns = ("key", *contents_of(description))
        self._carried = carried_by(description)
        self._ours = baskets.c.dataset_id == dataset_id
        self._living = self._ours & (baskets.c.died == ALIVE)

    def select(self, snapshot: Snapshot, without: Snapshot | None = None) -> Query:
        """As a scope takes them."""
        chosen = sa.select(baskets.c.key.label("key_0"), *(baskets.c[name] for name in self._columns[1:]))
        chosen = chosen.where(self._ours, sees(snapshot))
        if without is None:
            return chosen
        if snapshot.cutoff >= without.cutoff and snapshot.end <= without.end and snapshot.max_size <= without.max_size:
            chosen = chosen.where(baskets.c.changed > min(snapshot.revision, without.revision))
        return chosen.where(~sees(without))

    def newest_until(self, moment: int) -> int:
        return newest_until(self._database, sa.select(baskets.c.moment).where(self._living).subquery("living"), moment)

    def counts(self, latest: Snapshot) -> tuple[int, int, int]:
        """The living baskets, those of them in the window, and those of these that are not too large."""
        in_window = latest.in_window(baskets.c.moment)
        counted = (sa.func.count(sa.case((one, constant(1)))) for one in (in_window, sees(latest)))
        living, recent, seen = self._database.run(
            "count the baskets", sa.select(sa.func.count(), *counted).where(self._living)
        ).one()
        return living, recent, seen

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        chosen = sa.select(*(baskets.c[name] for name in self._columns)).where(self._living)
        if keys is not None:
            chosen = chosen.where(self._database.among(baskets.c.key, [key.decode() for key in keys.tolist()]))
        return chunks_of(self._database, chosen, self._carried)

    def some_keys(self, count: int) -> Query:
        return sa.select(baskets.c.key).where(self._living).order_by(sa.func.random()).limit(count)

    def compare(self, read: sa.FromClause, touched: sa.FromClause | None, item_count: int) -> Change:
        """`read` has the contents of the baskets with the `touched` keys, or of all. Inside a scratch."""
        database = self._database
        stored = sa.select(*(baskets.c[name] for name in self._columns)).where(self._living)
        if touched is not None:
            stored = stored.where(database.looked_up(baskets.c.key, sa.select(touched.c.key)))
        born, dying = read, None
        any_stored = sa.select(baskets.c.key).where(self._ours).limit(1)
        if self._horizon != NO_TIME or database.run("look for any basket", any_stored).first():
            fresh = sa.select(*(read.c[name] for name in self._columns))
            fresh = fresh if self._horizon == NO_TIME else fresh.where(read.c.moment >= self._horizon)
            born = database.keep(
                "find the baskets that came", "came", sa.select(fresh.except_(stored).subquery("came"))
            )
            dying = database.keep(
                "find the baskets that left", "left", sa.select(stored.except_(fresh).subquery("gone"))
            )
        (added, gains), (removed, losses) = (self._measured(some, item_count) for some in (born, dying))
        return Change(born, dying, added, removed, gains - losses)

    def apply(self, change: Change, revision: int, seen_by_all: int) -> None:
        """Inside a write. It also forgets the dead that every rule set has seen go."""
        database = self._database
        if change.dying is not None and change.removed:
            leaving = baskets.update().where(
                self._living, database.looked_up(baskets.c.key, sa.select(change.dying.c.key))
            )
            database.run("retire the baskets that left", leaving.values(died=revision, changed=revision), show=True)
        if change.added:
            lifetime = {"dataset_id": self._dataset_id, "born": revision, "died": ALIVE, "changed": revision}
            rows = sa.select(*map(constant, lifetime.values()), *(change.born.c[name] for name in self._columns))
            database.run(
                "store the baskets that came",
                baskets.insert().from_select([*lifetime, *self._columns], rows),
                show=True,
            )
        # Spelt out, for the partial index.
        dead = baskets.delete().where(self._ours, baskets.c.died < constant(ALIVE), baskets.c.died <= seen_by_all)
        database.run("forget the dead", dead)
        if change.added >= _ANALYZE_FROM:
            database.analyze(baskets)

    def forget(self, horizon: int, seen_by_all: int, item_count: int) -> tuple[int, Ints]:
        """Inside a write: drops the baskets before the horizon, and the dead. Returns how many, and their items."""
        old = baskets.c.moment < horizon
        _, losses = self._measured(sa.select(baskets.c["items"]).where(self._living, old).subquery("old"), item_count)
        doomed = baskets.delete().where(self._ours, old | (baskets.c.died <= seen_by_all))
        return self._database.run("forget old baskets", doomed).rowcount, losses

    def _measured(self, some: sa.FromClause | None, item_count: int) -> tuple[int, Ints]:
        if some is not None:
            ((count,),) = self._database.fetch("count them", sa.select(sa.func.count()).select_from(some))
            if count:
                return count, item_tallies(self._database, some, item_count)
        return 0, np.zeros(item_count, np.int64)

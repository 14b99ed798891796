"""The store's table with a row for each basket."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query, constant
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, encode_keys
from miner.baskets.columns import carried_by
from miner.baskets.gather.grouping import contents_of, newest_until
from miner.baskets.scopes.rows import item_tallies
from miner.baskets.storage.base import Change
from miner.compute.arrays import Ints
from miner.options.description import Description
from miner.readers.rows import NO_TIME
from miner.store.schema import baskets
from miner.store.snapshot import ALIVE, Snapshot

_ANALYZE_FROM = 1_000


@dataclass(frozen=True)
class RowChange(Change):
    """Scratch tables of baskets."""

    born: sa.FromClause
    dying: sa.FromClause | None


def sees(snapshot: Snapshot) -> sa.ColumnElement[bool]:
    alive = (baskets.c.born <= snapshot.revision) & (baskets.c.died > snapshot.revision)
    return sa.and_(alive, snapshot.admits(baskets.c.moment, baskets.c.size))


def _numbers(arrays: Sequence[str]) -> Ints:
    """Of arrays as an engine writes them, end to end. On SQLite each amount follows its item's number."""
    joined = ",".join(one[1:-1] for one in arrays if len(one) > 2)
    return np.fromstring(re.sub(r'"\d+":', "", joined), np.int64, sep=",")


class RowTable:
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
        in_window = latest.in_window(baskets.c.moment)
        counted = (sa.func.count(sa.case((one, constant(1)))) for one in (in_window, sees(latest)))
        living, recent, seen = self._database.run(
            "count the baskets", sa.select(sa.func.count(), *counted).where(self._living)
        ).one()
        return living, recent, seen

    def contents(self, keys: sa.FromClause | None = None) -> Query:
        """Of the living baskets with these keys, or of all."""
        chosen = sa.select(*(baskets.c[name] for name in self._columns)).where(self._living)
        return chosen if keys is None else chosen.where(self._database.looked_up(baskets.c.key, sa.select(keys.c.key)))

    def living(self, keys: Keys | None) -> Iterator[Chunk]:
        arrays = [baskets.c["items"], *(baskets.c[one.attribute.basket_column] for one in self._carried)]
        chosen = sa.select(baskets.c.key, *(sa.cast(one, sa.Text) for one in arrays)).where(self._living)
        if keys is not None:
            chosen = chosen.where(self._database.among(baskets.c.key, [key.decode() for key in keys.tolist()]))
        for some in self._database.stream("read the baskets", chosen):
            texts, lists, *values = zip(*some, strict=True)
            owners = np.repeat(np.arange(len(texts)), [one.count(",") + (len(one) > 2) for one in lists])
            each = zip(self._carried, values, strict=True)
            columns = {one: _numbers(cells) if one.is_per_item else one.from_cells(cells) for one, cells in each}
            yield Chunk.grouped(encode_keys(texts), owners, _numbers(lists), columns, set())

    def some_keys(self, count: int) -> Query:
        return sa.select(baskets.c.key).where(self._living).order_by(sa.func.random()).limit(count)

    def compare(self, read: sa.FromClause, touched: sa.FromClause | None, item_count: int) -> RowChange:
        """`read` has the contents of the baskets with the `touched` keys, or of all. Inside a scratch."""
        database, stored = self._database, self.contents(touched)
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
        return RowChange(added, removed, gains - losses, born, dying)

    def apply(self, change: RowChange, revision: int, seen_by_all: int) -> None:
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

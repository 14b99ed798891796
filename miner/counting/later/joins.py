"""Each level's statement: a join of purchases, grouped by candidate and counted in distinct customers."""

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import Expression, LookUp, Query, constant
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.counting.later.histories import PURCHASE, Histories
from miner.counting.prefixes import PrefixCounter
from miner.itemsets.counter import Level, TooManyPairs


def count_items(histories: Histories) -> Query:
    """For each item: its purchases, its customers, and those of them for whom it leads, and follows."""
    bought = histories.bought.c
    sums = (sa.cast(sa.func.sum(bought[name]), sa.BigInteger) for name in ("times", "fresh", "leads", "follows"))
    return sa.select(bought.id, *sums).group_by(bought.id)


def frequent_pairs(
    histories: Histories, earlier: Ints, later: Ints, joined_rows: Ints, min_count: int, limit: int
) -> Level:
    """Rows of (later item, earlier item), by a self-join. `joined_rows` has an estimate for each later item."""
    database, leading, following = histories.database, histories.leading(), histories.following()
    firsts = database.send("earlier_items", {"id": earlier.astype(np.int32)}, ["id"])
    kept = sa.select(leading.c.customer, leading.c.time, leading.c.id).distinct()
    kept = kept.select_from(LookUp(firsts, leading, leading.c.id == firsts.c.id))
    before = database.keep("keep the purchases of frequent items", "earlier", kept, ["customer", "time", "id"])
    places = {"place": np.arange(len(later), dtype=np.int32), "id": later.astype(np.int32)}
    seconds = database.send("later_items", places, ["place"])
    in_span = before.c.time.between(following.c.time - constant(histories.reach), following.c.time - constant(1))
    rows = LookUp(seconds, following, following.c.id == seconds.c.id)
    rows = LookUp(rows, before, (before.c.customer == following.c.customer) & in_span)
    pair = sa.cast(following.c.id, sa.BigInteger) * constant(2**32) + before.c.id
    pairs = _in_customers(pair.label("pair"), before.c.customer, min_count).select_from(rows).limit(limit + 1)
    # The first joins are small, so that a run with too many pairs is refused quickly.
    made, parts, start, room = np.cumsum(joined_rows), [Level.empty(2)], 0, tuning.first_self_join
    while start < len(later):
        stop = max(start + 1, int(np.searchsorted(made, room, side="right")))
        codes, counts = database.integers(
            "count level 2", pairs.where(seconds.c.place.between(start, stop - 1)), show=True
        )
        parts.append(Level(np.column_stack(np.divmod(codes, 2**32)).astype(np.int32), counts))
        if sum(map(len, parts)) > limit:
            raise TooManyPairs
        start, room = stop, 2 * room
    database.empty(before)
    return Level.concat(parts)


def _in_customers(candidate: Expression, customer: Expression, min_count: int) -> Query:
    support = sa.func.count(sa.distinct(customer))
    return sa.select(candidate, support.label("support_count")).group_by(candidate).having(support >= min_count)


class SameBasket(PrefixCounter):
    """Counts the customers with a basket that holds all of a row's items."""

    room_factor = 4

    def __init__(self, histories: Histories, purchase_counts: Ints) -> None:
        prefixes = histories.database.keyed_table("prefixes", PURCHASE | {"leads": sa.Integer}, list(PURCHASE))
        super().__init__(histories.database, purchase_counts, histories.purchases, prefixes)
        self._histories = histories

    def _provide(self, itemsets: Ints) -> None:
        """Every row is there from the start."""

    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        return items

    def _bytes(self, anchors: Ints) -> Ints:
        return self._frequencies[anchors] * 32

    def _plan(self) -> None:
        self._database.plan_for(self._candidates, self._prefixes, lookups=False)

    def _intersect(self, prefixes: sa.Table) -> sa.Insert:
        rows, prefix = self._joined(prefixes, self._items)
        names = [column.name for column in self._prefixes.c]
        shared = sa.select(self._candidates.c.id, *(prefix.c[name] for name in names[1:])).select_from(rows)
        return self._prefixes.insert().from_select(names, shared)

    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        rows, prefix = self._joined(prefixes, rests)
        return _in_customers(self._candidates.c.id, prefix.c.customer, min_count).select_from(rows)

    def _joined(self, prefixes: sa.Table, rests: sa.Table) -> tuple[sa.Join, sa.FromClause]:
        candidates, prefix, item = self._candidates, prefixes.alias("prefix"), rests.alias("item")
        same = (item.c[name] == prefix.c[name] for name in PURCHASE if name != "id")
        rows = LookUp(candidates, prefix, prefix.c.id == candidates.c.prefix)
        return LookUp(rows, item, sa.and_(item.c.id == candidates.c.item, *same)), prefix


class LaterBasket(SameBasket):
    """Counts the customers with a basket that holds all but a row's last item, and is followed by that."""

    def _rest(self, candidates: Ints) -> int:
        return 1

    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        candidates, earlier, later = self._candidates, prefixes.alias("earlier"), self._histories.following()
        is_followed = sa.exists().where(later.c.id == candidates.c.item, self._histories.is_within_span(earlier, later))
        rows = LookUp(candidates, earlier, earlier.c.id == candidates.c.prefix)
        counted = _in_customers(candidates.c.id, earlier.c.customer, min_count).select_from(rows)
        return counted.where(earlier.c.leads == 1, is_followed)

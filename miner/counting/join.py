"""The textbook strategy: a row for each item of each basket, joined on the basket."""

from collections.abc import Callable

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import LookUp, Query, constant
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.counting.prefixes import PrefixCounter
from miner.itemsets.counter import Level, TooManyPairs


def count_items(items: sa.FromClause, min_count: int) -> Query:
    support = sa.func.count()
    return sa.select(items.c.id, support.label("support_count")).group_by(items.c.id).having(support >= min_count)


def count_pairs(entries: sa.FromClause, anchors: range, width: int, min_count: int) -> Query:
    """A pair is one integer, which groups faster than two."""
    first, second, support = entries.alias("first"), entries.alias("second"), sa.func.count()
    rows = first.join(second, (second.c.basket == first.c.basket) & (second.c.place > first.c.place))
    pair = sa.cast(first.c.place, sa.BigInteger) * constant(width) + second.c.place
    pairs = sa.select(pair.label("pair"), support.label("support_count")).select_from(rows)
    return (
        pairs.where(first.c.place.between(anchors.start, anchors.stop - 1)).group_by(pair).having(support >= min_count)
    )


def frequent_pairs(
    database: ScratchDatabase,
    rows: sa.FromClause,
    items: Ints,
    frequencies: Ints,
    anchors: int,
    min_count: int,
    limit: int,
) -> Level:
    """Level 2, by a self-join of `rows`, which has `basket` and the item's `id`. `frequencies` follows `items`."""
    if not anchors or len(items) < 2:
        return Level.empty(2)
    places = {"id": items.astype(np.int32), "place": np.arange(len(items), dtype=np.int32)}
    chosen = database.send("frequent_items", places, ["id"]).alias("frequent")
    kept = sa.select(rows.c.basket, chosen.c.place).select_from(LookUp(rows, chosen, chosen.c.id == rows.c.id))
    entries = database.keep(
        "keep the rows of frequent items", "frequent_rows", kept, () if database.hashes_joins else ["basket", "place"]
    )
    sizes = sa.select(sa.func.count().label("size")).select_from(entries).group_by(entries.c.basket).subquery("sizes")
    ((twice,),) = database.fetch("size up the self-join", sa.select(sa.func.sum(sizes.c.size * (sizes.c.size - 1))))
    # The first joins are small, so that a run with too many pairs is refused quickly.
    shares = frequencies * (np.cumsum(frequencies[::-1])[::-1] - frequencies + 0.0)
    made = np.cumsum(shares) * float(twice or 0) / 2 / max(1.0, shares.sum())
    parts, start, room = [Level.empty(2)], 0, tuning.first_self_join
    while start < anchors:
        stop = min(anchors, max(start + 1, int(np.searchsorted(made, room, side="right"))))
        statement = count_pairs(entries, range(start, stop), len(items), min_count).limit(limit + 1)
        pairs, counts = database.integers("count level 2", statement, show=True)
        parts.append(Level(items[np.column_stack(np.divmod(pairs, len(items)))], counts))
        if sum(map(len, parts)) > limit:
            raise TooManyPairs
        start, room = stop, 4 * room
    database.empty(entries)
    return Level.concat(parts)


def _joined(candidates: sa.Table, prefixes: sa.Table, items: sa.Table) -> tuple[sa.Join, sa.FromClause]:
    prefix, item = prefixes.alias("prefix"), items.alias("item")
    rows = LookUp(candidates, prefix, prefix.c.id == candidates.c.prefix)
    return LookUp(rows, item, (item.c.id == candidates.c.item) & (item.c.basket == prefix.c.basket)), prefix


def count_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, min_count: int) -> Query:
    rows, support = _joined(candidates, prefixes, items)[0], sa.func.count()
    counted = sa.select(candidates.c.id, support.label("support_count")).select_from(rows)
    return counted.group_by(candidates.c.id).having(support >= min_count)


def intersect_candidates(candidates: sa.Table, prefixes: sa.Table, items: sa.Table, into: sa.Table) -> sa.Insert:
    rows, prefix = _joined(candidates, prefixes, items)
    return into.insert().from_select(["id", "basket"], sa.select(candidates.c.id, prefix.c.basket).select_from(rows))


class JoinCounter(PrefixCounter):
    room_factor = 4

    def __init__(self, database: ScratchDatabase, frequencies: Ints, fill: Callable[[sa.Table], None]) -> None:
        """`fill` gives a table its rows: an item's `id`, and a `basket` that holds it."""
        columns = {"id": sa.Integer, "basket": sa.Integer}
        items, prefixes = (database.keyed_table(name, columns, list(columns)) for name in ("items", "prefixes"))
        super().__init__(database, frequencies, items, prefixes)
        fill(items)

    def items(self, min_count: int) -> Level:
        items, counts = self._database.integers("count level 1", count_items(self._items, min_count), show=True)
        return Level(items[:, None].astype(np.int32), counts)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        return frequent_pairs(self._database, self._items, items, self._frequency(items), anchors, min_count, limit)

    def _provide(self, itemsets: Ints) -> None:
        """Every row is there from the start."""

    def _item_ids(self, anchors: Ints, items: Ints) -> Ints:
        return items

    def _bytes(self, anchors: Ints) -> Ints:
        return self._frequencies[anchors] * 16

    def _plan(self) -> None:
        self._database.plan_for(self._candidates, self._prefixes, lookups=False)
        self._database.plan_in_order()

    def _intersect(self, prefixes: sa.Table) -> sa.Insert:
        return intersect_candidates(self._candidates, prefixes, self._items, self._prefixes)

    def _count(self, prefixes: sa.Table, rests: sa.Table, min_count: int) -> Query:
        return count_candidates(self._candidates, prefixes, rests, min_count)

"""Customers' baskets in order of time and then of key, to be cut into earlier and later ones."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

import numpy as np
import sqlalchemy as sa

from miner.backends.executor import Form
from miner.backends.expressions import LookUp, Query
from miner.baskets.in_place.customers import Customers
from miner.baskets.in_place.scope import RowScope
from miner.baskets.packed.keys import encode_keys
from miner.baskets.packed.timeline import count_within, places_in_time
from miner.compute.arrays import Ints, slices
from miner.itemsets.block import Block
from miner.readers.keys import basket_key

_CUSTOMERS_AT_ONCE = 5_000


class CustomerTimeline:
    """It lasts as long as the scratch in which it is made. A basket's number is its place."""

    def __init__(self, customers: Customers) -> None:
        scope, executor = customers.baskets, customers.baskets.executor
        rows = scope.numbered()
        parts = [rows.c[f"key_{part}"] for part in range(len(scope.key_forms))]
        found = executor.fetch("list the baskets", sa.select(rows.c.basket, rows.c.moment, *parts))
        keys = encode_keys([basket_key(list(map(Form.spell, scope.key_forms, key))) for _, _, *key in found])
        numbers, times = (np.array([row[column] for row in found], np.int64) for column in (0, 1))
        self._times = np.sort(times)
        places = executor.send("places", {"basket": numbers, "place": places_in_time(keys, times)}, ["basket"])
        placed = sa.select(places.c.place.label("basket"), *(column for column in rows.c if column.name != "basket"))
        placed = placed.select_from(LookUp(rows, places, places.c.basket == rows.c.basket))
        table = executor.keep("number the baskets by time", "baskets", placed)
        self._customers = replace(customers, baskets=replace(scope, select=lambda: sa.select(table)))

    def __len__(self) -> int:
        return len(self._times)

    def count_within(self, span: timedelta) -> int:
        """How many baskets are at most this far behind the newest."""
        return count_within(self._times, span)

    def with_equal_times(self, count: int) -> int:
        """The last `count` baskets, and the others that have the time of one of them."""
        return int(np.count_nonzero(self._times >= self._times[-count])) if count else 0

    def customers(self, places: range) -> Customers:
        chosen = self._customers.baskets.where(lambda rows: rows.c.basket.between(places.start, places.stop - 1))
        return replace(self._customers, baskets=chosen)

    def baskets(self, places: range) -> RowScope:
        return self.customers(places).baskets.at(self._customers.taxonomy)

    def across(self, cut: int) -> Iterator[tuple[Block, Block]]:
        """For customers with baskets on both sides: their last earlier basket, and the items that follow it."""
        histories = self._customers.histories
        database, orders, purchases, later = (
            histories.database,
            histories.orders,
            histories.purchases,
            histories.following(),
        )
        histories.load(None)
        last = sa.func.max(sa.case((orders.c.basket < cut, orders.c.basket)))
        lasts = (
            sa.select(last).group_by(orders.c.customer).having(last.is_not(None), sa.func.max(orders.c.basket) >= cut)
        )
        (chosen,) = np.sort(database.integers("find each customer's last earlier basket", lasts))

        def block(step: str, statement: Query, baskets: Ints) -> Block:
            owners, items = database.integers(step, statement.order_by(*statement.selected_columns))
            return Block(np.bincount(np.searchsorted(baskets, owners), minlength=len(baskets)), items)

        for some in slices(len(chosen), _CUSTOMERS_AT_ONCE):
            sent = database.send("last_baskets", {"basket": chosen[some]}, ["basket"])
            earlier = sa.select(orders).where(orders.c.basket.in_(sa.select(sent)))
            starts = database.keep("time the last baskets", "earlier", earlier, ["customer"])
            held = sa.select(purchases.c.basket, purchases.c.id).where(purchases.c.basket.in_(sa.select(sent)))
            wanted = sa.select(starts.c.basket, later.c.id).distinct()
            wanted = wanted.select_from(LookUp(later, starts, histories.is_within_span(starts, later)))
            yield block("read the last baskets", held, chosen[some]), block("read what follows", wanted, chosen[some])

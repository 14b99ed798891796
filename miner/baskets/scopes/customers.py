"""Baskets, taken by customer."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends.executor import ColumnForm
from miner.backends.expressions import LookUp, Query, constant, spelling
from miner.backends.scratch import ScratchDatabase
from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.rows import RowScope
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints, slices
from miner.counting.later.counter import CustomerCounter
from miner.counting.later.histories import Histories, flag
from miner.itemsets.block import Block
from miner.itemsets.counter import SupportCounter
from miner.options.later import Later
from miner.options.settings import Strategy

progress = logging.getLogger("miner.progress")

_CUSTOMERS_AT_ONCE = 5_000


class Evidence(NamedTuple):
    """What bears a rule out, and what has only its antecedent. Of customers, only the keys can be asked."""

    for_it: BasketScope
    against: BasketScope
    median_wait: float | None = None  # In seconds.


@dataclass(frozen=True)
class Customers:
    """Like a scope, but what it counts are customers. `baskets` all have a customer and a time."""

    baskets: BasketScope
    later: Later
    taxonomy: Taxonomy
    strategy: Strategy = "auto"
    gains_since: Sequence[BasketScope] = ()  # With any, only what follows a customer's first basket there counts.

    @cached_property
    def basket_count(self) -> int:
        return self.baskets.customer_count()

    @cached_property
    def counter(self) -> SupportCounter:
        return CustomerCounter(self._histories, self.basket_count, self.taxonomy.item_count, self.strategy)

    def touched_by(self, changes: Sequence[BasketScope], *, gains_only: bool = False) -> "Customers":
        """The customers of these baskets.

        Whatever a customer has gained ends in a basket that is no earlier than their first change. With `gains_only`
        only that is counted, which bounds the gains, and is exact for an item that only the changes have.
        """
        changes = [one for one in changes if one.basket_count]
        return replace(self, baskets=self.baskets.of_customers_in(changes), gains_since=changes * gains_only)

    def evidence(self, antecedent: Sequence[int], consequent: int) -> Evidence:
        """Inside a scratch, with which it ends."""
        database = self._histories.database
        self._histories.load(np.array([*antecedent, consequent]))
        waits = database.keep("time the waits", "waits", self._histories.waits(np.array(antecedent), consequent))
        waited = waits.c.wait.is_not(None)
        named = sa.select(spelling(waits.c.name).label("key_0"), constant(0).label("size"))
        with_it, without = (
            RowScope(database, partial(named.where, side), [ColumnForm("{0}", text="{0}")])
            for side in (waited, ~waited)
        )
        ((count,),) = database.fetch("count the waits", sa.select(sa.func.count(waits.c.wait)))
        middle = sa.select(waits.c.wait).where(waited).order_by(waits.c.wait)
        (found,) = database.integers("find the median", middle.offset(max(0, count - 1) // 2).limit(2 - count % 2))
        return Evidence(with_it, without, float(found.mean()) / 1e6 if count else None)

    def across(self, cut: int) -> Iterator[tuple[Block, Block]]:
        """For customers with baskets on both sides: their last basket numbered under `cut`, and what follows it."""
        histories = self._histories
        database, orders, purchases = histories.database, histories.orders, histories.purchases
        later = histories.following()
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

    @cached_property
    def _histories(self) -> Histories:
        progress.info("putting each customer's baskets in order")
        database, chosen = self.baskets.at(self.taxonomy).as_rows()
        assert isinstance(database, ScratchDatabase)
        rows = chosen.subquery("baskets")
        flagged = sa.select(rows, constant(1).label("fresh"))
        if self.gains_since:
            changes = (one.as_rows()[1].subquery("changes") for one in self.gains_since)
            both = sa.union_all(*(sa.select(one.c.customer, one.c.moment) for one in changes)).subquery("changed")
            first = sa.select(both.c.customer, sa.func.min(both.c.moment).label("moment")).group_by(both.c.customer)
            since = database.keep("find each customer's first change", "first_changes", first, ["customer"])
            flagged = sa.select(rows, flag(rows.c.moment >= since.c.moment).label("fresh"))
            flagged = flagged.select_from(LookUp(rows, since, since.c.customer == rows.c.customer))
        return Histories(database, flagged.subquery("baskets"), self.later)

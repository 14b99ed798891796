"""Baskets in place, taken by customer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.expressions import Query, constant, spelling
from miner.backends.scratch import ScratchDatabase
from miner.baskets.in_place.grouping import newest_until
from miner.baskets.in_place.scope import RowScope
from miner.baskets.taxonomy import Taxonomy
from miner.counting.later.counter import CustomerCounter
from miner.counting.later.histories import Histories, flag
from miner.itemsets.counter import Scope, SupportCounter
from miner.options.later import Later
from miner.readers.rows import NO_TIME
from miner.store.snapshot import newest_by_now


class Census(NamedTuple):
    basket_count: int
    too_recent: int  # Baskets whose span reaches past the newest.
    busiest: str
    busiest_count: int


class Evidence(NamedTuple):
    customers_for: tuple[str, ...]
    customers_against: tuple[str, ...]
    median_wait: float | None  # In seconds.


def taking_part(baskets: Scope) -> RowScope:
    assert isinstance(baskets, RowScope), "A dataset with customers is kept in place."
    if baskets.known_count == 0:
        return baskets
    return baskets.where(lambda rows: rows.c.customer.is_not(None) & (rows.c.moment > NO_TIME))


@dataclass(frozen=True)
class Customers:
    """Like a scope, but what it counts are customers. `baskets` all have a customer and a time."""

    baskets: RowScope
    later: Later
    taxonomy: Taxonomy
    item_count: int

    @cached_property
    def basket_count(self) -> int:
        if self.baskets.known_count == 0:
            return 0
        with self.baskets.opened() as rows:
            counted = sa.select(sa.func.count(sa.distinct(rows.c.customer)))
            return int(self.baskets.executor.fetch("count the customers", counted)[0][0])

    @cached_property
    def counter(self) -> SupportCounter:
        return CustomerCounter(self.histories, self.basket_count, self.item_count, self.baskets.strategy)

    @cached_property
    def histories(self) -> Histories:
        database, rows = self.baskets.executor, self.baskets.at(self.taxonomy).numbered()
        assert isinstance(database, ScratchDatabase)
        if "fresh" not in rows.c:
            rows = sa.select(rows, constant(1).label("fresh")).subquery("baskets")
        return Histories(database, rows, self.later)

    def touched_by(self, changes: Sequence[RowScope], *, gains_only: bool = False) -> "Customers":
        """The customers of these baskets.

        Whatever a customer has gained ends in a basket that is no earlier than their first change. With `gains_only`
        only that is counted, which bounds the gains, and is exact for an item that only the changes have.
        """
        if not (changes := [one for one in changes if one.basket_count]):
            return replace(self, baskets=replace(self.baskets.where(lambda _: sa.false()), known_count=0))

        def select() -> Query:
            sources = (one.select().subquery("changes") for one in changes)
            rows = sa.union_all(*(sa.select(one.c.customer, one.c.moment) for one in sources)).subquery("changed")
            baskets = self.baskets.select().subquery("baskets")
            first = sa.select(rows.c.customer, sa.func.min(rows.c.moment).label("moment")).group_by(rows.c.customer)
            since = first.subquery("first_changes")
            fresh = flag(baskets.c.moment >= since.c.moment) if gains_only else constant(1)
            joined = baskets.join(since, since.c.customer == baskets.c.customer)
            return sa.select(baskets, fresh.label("fresh")).select_from(joined)

        return replace(self, baskets=replace(self.baskets, select=select, known_count=None))

    def census(self) -> Census:
        executor, length = self.baskets.executor, self.later.length or 0
        with self.baskets.opened() as rows:
            ((count, last),) = executor.fetch("find the newest", sa.select(sa.func.count(), sa.func.max(rows.c.moment)))
            newest = newest_by_now(partial(newest_until, executor, rows), last)
            recent = sa.select(sa.func.count()).where(rows.c.moment > constant(newest - length))
            busiest = sa.select(rows.c.customer, sa.func.count()).group_by(rows.c.customer)
            busiest = busiest.order_by(sa.func.count().desc(), spelling(rows.c.customer)).limit(1)
            ((too_recent,),) = executor.fetch("count the recent baskets", recent)
            return Census(count, too_recent, *executor.fetch("find the busiest customer", busiest)[0])

    def evidence(self, antecedent: Sequence[int], consequent: int, examples: int) -> Evidence:
        """Inside a scratch."""
        database = self.histories.database
        self.histories.load(np.array([*antecedent, consequent]))
        waits = database.keep("time the waits", "waits", self.histories.waits(np.array(antecedent), consequent))
        name, waited = waits.c.name, waits.c.wait.is_not(None)
        # Shorter first, so that names which are numbers come in their order.
        named = sa.select(name).order_by(functions.byte_length(name), spelling(name)).limit(examples)
        with_it, without = (
            tuple(one for (one,) in database.fetch("name customers", named.where(side))) for side in (waited, ~waited)
        )
        ((count,),) = database.fetch("count the waits", sa.select(sa.func.count(waits.c.wait)))
        middle = sa.select(waits.c.wait).where(waited).order_by(waits.c.wait)
        (found,) = database.integers("find the median", middle.offset(max(0, count - 1) // 2).limit(2 - count % 2))
        return Evidence(with_it, without, float(found.mean()) / 1e6 if count else None)

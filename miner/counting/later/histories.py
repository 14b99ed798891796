"""Each customer's purchases in order of time, as scratch tables."""

import sqlalchemy as sa
from sqlalchemy.sql.functions import FunctionElement

from miner.backends.expressions import Expression, LookUp, Query, constant, spell
from miner.backends.scratch import ScratchDatabase
from miner.compute.arrays import Ints
from miner.options.later import ANY, NEXT, Later

_FOR_EVER = 2**60  # Longer than any two times are apart, and safe to add to one.
PURCHASE = {"id": sa.Integer, "customer": sa.Integer, "time": sa.BigInteger, "basket": sa.Integer}


class sum_ahead(FunctionElement[int]):
    """Of a value, over the rows of a customer whose time is later by at most a length. NULL where there is none."""

    type = sa.BigInteger()
    inherit_cache = True


spell(sum_ahead, default="sum({0}) OVER (PARTITION BY {1} ORDER BY {2} RANGE BETWEEN 1 FOLLOWING AND {3} FOLLOWING)")


def flag(condition: sa.ColumnElement[bool]) -> Expression:
    return sa.case((condition, constant(1)), else_=constant(0))


class Histories:
    """`time` is the moment or, for `next`, its rank. So every span is a length, `reach`.

    `orders` has a row for each basket, `purchases` for each item of a basket, and `bought` for each item of a
    customer. A row `follows` if it counts as later than another, and `leads` if one counts as later than it.
    """

    def __init__(self, database: ScratchDatabase, baskets: sa.FromClause, later: Later) -> None:
        """`baskets` has `basket`, `customer`, `moment`, `items`, `size` and `fresh`. Only fresh ones can follow."""
        self.database, self._baskets, self._later = database, baskets, later
        self.reach = {NEXT: 1, ANY: _FOR_EVER}.get(later.span, later.length or 0)
        self.orders = database.keep("put each customer's baskets in order", "orders", self._ordered(), ["basket"])
        flags = dict.fromkeys(("fresh", "leads", "follows"), sa.Integer)
        self.purchases = database.keyed_table("purchases", PURCHASE | flags, list(PURCHASE))
        totals = {"times": sa.Integer, "first": sa.BigInteger, "last": sa.BigInteger}
        key = {"id": sa.Integer, "customer": sa.Integer}
        self.bought = database.keyed_table("bought", key | totals | flags, list(key))

    def load(self, items: Ints | None) -> None:
        """Fills `purchases` and `bought` afresh, with these items or with all."""
        database, orders, baskets = self.database, self.orders, self._baskets
        chosen = sa.select(orders.c.customer, orders.c.time, orders.c.basket, orders.c.fresh)
        chosen = chosen.add_columns(flag(orders.c.ahead > 0).label("leads"), orders.c.follows)
        chosen = chosen.select_from(LookUp(baskets, orders, orders.c.basket == baskets.c.basket))
        if not self._later.new_only:
            chosen = chosen.where((orders.c.fresh == 1) | (orders.c.ahead > 0))
        rows = database.spread(chosen, baskets.c["items"], "id").subquery("basket_items")
        listed = sa.select(*(rows.c[column.name] for column in self.purchases.c))
        if items is not None:
            listed = listed.where(rows.c.id.in_(items.tolist()))
        if database.indexes_joins:  # An index fills fastest in its own order.
            listed = listed.order_by(*(rows.c[name] for name in PURCHASE))
        database.empty(self.purchases)
        database.empty(self.bought)
        with database.reading():
            database.fill("list each item's purchases", self.purchases, listed)
        database.fill("list each item's customers", self.bought, self._by_customer())

    def leading(self) -> sa.FromClause:
        """`id`, `customer` and `time` of enough purchases to start every rule of one antecedent."""
        if self._later.span == ANY:
            return _times(self.bought, "first", "leads", "earlier")
        return _times(self.purchases, "time", "leads", "earlier")

    def following(self) -> sa.FromClause:
        """`id`, `customer` and `time` of enough purchases to end every rule."""
        if self._later.new_only or self._later.span == ANY:
            return _times(self.bought, "first" if self._later.new_only else "last", "follows", "later")
        return _times(self.purchases, "time", "follows", "later")

    def is_within_span(self, earlier: sa.FromClause, later: sa.FromClause) -> sa.ColumnElement[bool]:
        """Spelt for an index to find the later row."""
        last = earlier.c.time + constant(self.reach)
        return (later.c.customer == earlier.c.customer) & (later.c.time > earlier.c.time) & (later.c.time <= last)

    def waits(self, antecedent: Ints, consequent: int) -> Query:
        """Each customer who had the antecedent, by `name`, and their shortest `wait` for the consequent, or NULL."""
        purchases, orders = self.purchases, self.orders
        holding = sa.select(purchases.c.basket).where(purchases.c.id.in_(antecedent.tolist()))
        holding = holding.group_by(purchases.c.basket).having(sa.func.count() == len(antecedent))
        earlier = sa.select(orders).where(orders.c.basket.in_(holding)).subquery("earlier")
        ends = sa.select(orders).join_from(purchases, orders, orders.c.basket == purchases.c.basket)
        ends = ends.where(purchases.c.id == consequent)
        if self._later.new_only:
            first = sa.select(self.bought.c.customer, self.bought.c.first).where(self.bought.c.id == consequent)
            ends = ends.where(sa.tuple_(orders.c.customer, orders.c.time).in_(first))
        later = self.database.keep("find the consequent's baskets", "later", ends, ["customer", "time", "basket"])
        waits = sa.select(earlier.c.name, sa.func.min(later.c.moment - earlier.c.moment).label("wait"))
        return waits.select_from(earlier.outerjoin(later, self.is_within_span(earlier, later))).group_by(earlier.c.name)

    def _ordered(self) -> Query:
        baskets = self._baskets
        name, moment = baskets.c.customer, sa.type_coerce(baskets.c.moment, sa.BigInteger)
        rank = sa.func.dense_rank().over(partition_by=name, order_by=moment)
        timed = sa.select(
            baskets.c.basket,
            name.label("name"),
            (sa.func.dense_rank().over(order_by=name) - constant(1)).label("customer"),
            moment.label("moment"),
            (rank if self._later.span == NEXT else moment).label("time"),
            baskets.c.fresh,
            (baskets.c.size * baskets.c.fresh).label("weight"),
            baskets.c.size,
        ).subquery("timed")
        customer, time, reach = timed.c.customer, timed.c.time, constant(self.reach)
        return sa.select(
            *(column for column in timed.c if column.name != "weight"),
            sum_ahead(timed.c.weight, customer, time, reach).label("ahead"),
            (timed.c.fresh * flag(sum_ahead(constant(1), customer, -time, reach) > 0)).label("follows"),
        )

    def _by_customer(self) -> Query:
        purchase = self.purchases.c
        first = sa.func.min(purchase.time)
        first_follows = flag(sa.func.min(sa.case((purchase.follows == 1, purchase.time))) == first)
        follows = first_follows if self._later.new_only else sa.func.max(purchase.follows)
        totals = (sa.func.count(), first, sa.func.max(purchase.time))
        flags = (sa.func.max(purchase.fresh), sa.func.max(purchase.leads), follows)
        return sa.select(purchase.id, purchase.customer, *totals, *flags).group_by(purchase.id, purchase.customer)


def _times(rows: sa.FromClause, time: str, only: str, name: str) -> sa.FromClause:
    return sa.select(rows.c.id, rows.c.customer, rows.c[time].label("time")).where(rows.c[only] == 1).subquery(name)

"""One shop's orders and their history, and every way of giving them to miner. It uses only the public interface."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

import duckdb
import pandas

from tests import owner

COLUMNS = ["basket", "item", "sold_at", "who", "store", "price", "units"]
AISLES = {"a": "x", "b": "x", "c": "y", "d": "y", "e": "z"}  # The item f is in none.
START, WINDOW_DAYS = datetime(2024, 1, 20, 9, 30), 19

_CUSTOMER = {"time": "sold_at", "customer": "who"}
_ALL = {"value": "price * units", "segment": "store", **_CUSTOMER}
ATTRIBUTES = {
    "none": {},
    "value": {"value": "price * units"},
    "time": {"time": "sold_at"},
    "customer": _CUSTOMER,
    "segment": {"segment": "store"},
    "all": _ALL,
    "window": _ALL | {"keep_last": f"{WINDOW_DAYS}d"},
}


@dataclass(frozen=True)
class Order:
    key: int
    day: int | None
    who: str | None
    store: str | None
    lines: tuple  # Of (item, price, units).

    @property
    def items(self):
        return frozenset(item for item, _, _ in self.lines if item)

    @property
    def time(self):
        return None if self.day is None else START + timedelta(self.day)

    @property
    def month(self):
        return self.time and f"{self.time:%Y-%m}"

    @property
    def rows(self):
        time = self.time and str(self.time)
        return [(self.key, item, time, self.who, self.store, price, units) for item, price, units in self.lines]


def _orders(keys, days, items="aabbccde"):
    """Times are not in the keys' order and often equal, and an item may have several rows."""
    rng, prices = random.Random(keys[0]), [None, 0.00005, 1.15, 0.33335, 19.99, 1234.5]

    def lines():
        chosen = rng.choices(items, k=rng.randint(1, 5))
        return tuple((item, rng.choice(prices), rng.choice([1, 1, 3, -1])) for item in chosen)

    return {
        key: Order(key, rng.choice(days), f"c{rng.randrange(20)}", rng.choice(["North", "South"]), lines())
        for key in keys
    }


FIRST = _orders(range(1, 111), range(22))
FIRST |= {
    3: replace(FIRST[3], day=None),
    4: replace(FIRST[4], day=20, who=None),
    5: replace(FIRST[5], day=20, store=None),
    6: replace(FIRST[6], day=20, lines=((None, None, 1),)),
}
ADDED = _orders(range(111, 115), [22], "abff") | {7: replace(FIRST[7], lines=(*FIRST[7].lines, ("f", 2.5, 1)))}
# Each differs in one thing alone.
EDITED = {
    11: replace(FIRST[11], lines=(("d", 1.15, 1), ("e", 19.99, 2))),
    12: replace(FIRST[12], lines=tuple((item, 77.7, units) for item, _, units in FIRST[12].lines)),
    13: replace(FIRST[13], day=21),
    14: replace(FIRST[14], who="new"),
    15: replace(FIRST[15], store={"North": "South", "South": "North"}[FIRST[15].store]),
}
DELETED = [9, 50, 112]


class Way(NamedTuple):
    engine: str  # Of the rows.
    reach: str  # ingested, attached, tracked, or source: attached from another database.
    storage: str  # in_place or packed.

    @property
    def flags(self):
        """These few rows are in place by default, which `evaluate` needs. Only a Postgres source has to ask."""
        return {"packed": self.storage == "packed", "in_place": self == ("postgres", "source", "in_place")}


WAYS = [
    *(
        Way(engine, reach, storage)
        for engine in ("sqlite", "postgres")
        for reach in ("ingested", "attached", "tracked")
        for storage in ("in_place", "packed")
    ),
    *(Way(engine, "source", storage) for engine in ("duckdb", "postgres") for storage in ("in_place", "packed")),
    Way("sqlite", "source", "packed"),
]


class Shop:
    """The dataset `d`, beside a record of the orders that it should hold. `url` has the rows, unless ingested."""

    def __init__(self, store, url, way, attributes):
        self.store, self.url, self.way, self.flags = store, url, way, ATTRIBUTES[attributes]
        self._orders = {}
        flags = {"basket": "basket", "item": "item", "groups": {"aisle": AISLES}, **self.flags, **way.flags}
        if way.reach == "ingested":
            self.put(FIRST, on_repeat="replace", **flags)
            return
        types = ["integer", "text", "timestamp", "text", "text", "float8", "integer"]
        self._run(f"CREATE TABLE lines ({', '.join(map(' '.join, zip(COLUMNS, types, strict=True)))})")
        self.put(FIRST)
        reach = {"source": {"source": url}, "tracked": {"track": "lines.basket"}}.get(way.reach, {})
        store.attach("d", table="lines", **flags, **reach)

    @property
    def orders(self):
        """Those that count, by key."""
        orders = [self._orders[key] for key in sorted(self._orders)]
        if "keep_last" not in self.flags:
            return orders
        dated = [one for one in orders if one.time]
        newest = max(one.day for one in dated)
        return [one for one in dated if one.day >= newest - WINDOW_DAYS]

    def put(self, orders, **flags):
        """Adds orders, or replaces those with their keys. Gives the batch, if they are ingested."""
        self._orders |= orders
        rows = [row for order in orders.values() for row in order.rows]
        if self.way.reach == "ingested":
            return self.store.ingest("d", pandas.DataFrame(rows, columns=COLUMNS), **flags).batch
        self._run(_deletion(orders), f"INSERT INTO lines VALUES {', '.join(map(str, rows)).replace('None', 'NULL')}")
        return None

    def delete(self, keys):
        self._orders = {key: order for key, order in self._orders.items() if key not in keys}
        if self.way.reach == "ingested":
            self.store.remove("d", basket=keys)
        else:
            self._run(_deletion(keys))

    def take_back(self, batch, earlier):
        """Undoes a `put` that replaced the `earlier` orders."""
        if self.way.reach == "ingested":
            self._orders |= earlier
            self.store.remove("d", batch=batch)
        else:
            self.put(earlier)

    def _run(self, *statements):
        if self.way.engine == "duckdb":
            with duckdb.connect(self.url) as connection:
                connection.execute("; ".join(statements))
        else:
            owner.run(self.url, *(one.replace(":", r"\:") for one in statements))


def _deletion(keys):
    return f"DELETE FROM lines WHERE basket IN ({', '.join(map(str, keys))})"

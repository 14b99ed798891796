"""The benchmark's data, as Arrow tables of (order_id, product) in which a basket's rows are adjacent."""

import gzip
import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

CHUNK = 100_000
DROPPED = 0.1
STORES = 20
YEAR = 366 * 86_400


def data_file(name):
    return Path(os.environ["MINER_DATA_DIR"]).resolve() / name


@cache
def read_fimi(name):
    """The size of each basket, and all their items in a row."""
    with gzip.open(data_file(f"{name}.dat.gz"), "rt") as file:
        lines = [items for line in file if (items := line.split())]
    return np.array([len(line) for line in lines]), np.array([int(item) for line in lines for item in line])


def rows(keys, items):
    return pa.table({"order_id": keys, "product": items})


def code(prefix, numbers, digits):
    return pc.binary_join_element_wise(prefix, pc.utf8_lpad(pa.array(numbers).cast(pa.string()), digits, "0"), "")


@dataclass(frozen=True)
class Fimi:
    name: str
    copies: int = 1
    text = False

    @property
    def count(self):
        return len(read_fimi(self.name)[0]) * self.copies

    def chunks(self):
        sizes, items = read_fimi(self.name)
        for first in range(0, self.count, len(sizes)):
            yield rows(np.repeat(first + np.arange(len(sizes)), sizes), items)


@dataclass(frozen=True)
class OnlineRetail:
    text = True

    def chunks(self):
        table = pq.read_table(data_file("online_retail.parquet"), columns=["InvoiceNo", "StockCode"])
        yield rows(*table.sort_by("InvoiceNo").columns)


@dataclass(frozen=True)
class Resampled:
    """Baskets drawn from a FIMI file. A tenth of the items are dropped, so that draws are not mere duplicates."""

    name: str
    count: int
    text: bool = False
    first_key: int = 0
    seed: int = 0

    def chunks(self):
        all_sizes, all_items = read_fimi(self.name)
        all_starts = np.cumsum(all_sizes) - all_sizes
        random = np.random.default_rng(self.seed)
        for done in range(0, self.count, CHUNK):
            drawn = random.integers(len(all_sizes), size=min(CHUNK, self.count - done))
            sizes = all_sizes[drawn]
            starts = np.cumsum(sizes) - sizes
            items = all_items[np.repeat(all_starts[drawn] - starts, sizes) + np.arange(sizes.sum())]
            kept = random.random(len(items)) >= DROPPED
            # A basket with no rows would not exist, so it keeps its first item.
            kept[starts[~np.logical_or.reduceat(kept, starts)]] = True
            keys = np.repeat(self.first_key + done + np.arange(len(drawn)), sizes)[kept]
            if self.text:
                # The factor shares no divisor with the modulus: keys stay distinct, and lose their order.
                yield rows(code("SO-", keys * 654_435_761 % 10**9, 9), code("SKU-", items[kept], 5))
            else:
                yield rows(keys, items[kept])

    def arrivals(self, size, batches, skip=0):
        """Batches of new baskets, whose contents do not depend on how many came before."""
        return [
            Resampled(self.name, size, self.text, self.count + number * size, self.seed + 1 + number)
            for number in range(skip, skip + batches)
        ]


@dataclass(frozen=True)
class Repeated:
    """One basket, many times."""

    items: tuple[int, ...]
    count: int
    first_key: int
    text = False

    def chunks(self):
        yield rows(np.repeat(self.first_key + np.arange(self.count), len(self.items)), np.tile(self.items, self.count))


@dataclass(frozen=True)
class Thinned:
    """What is left of a source once the first `gone` of every 200 keys are deleted."""

    source: Resampled
    gone: int

    def chunks(self):
        return (chunk.filter(chunk["order_id"].to_numpy() % 200 >= self.gone) for chunk in self.source.chunks())


@dataclass(frozen=True)
class OrderLines:
    """Baskets with the other columns of a shop's table. A year has `yearly` of them, and a customer about ten."""

    baskets: Fimi | Resampled
    yearly: int
    without_rowid: bool = False
    text = False
    columns = "price {money}, quantity INTEGER, customer_id INTEGER, ordered_at {time}, store TEXT"

    def chunks(self):
        list_cents = np.random.default_rng(0).lognormal(6, 0.9, 100_000) + 10
        step = YEAR // self.yearly
        for chunk in self.baskets.chunks():
            keys, owners = np.unique(chunk["order_id"].to_numpy(), return_inverse=True)
            random = np.random.default_rng(keys[0])
            discounts = random.choice([1, 0.9, 0.75], len(chunk), p=[0.8, 0.15, 0.05])
            times = np.datetime64("2024-01-01T00:00:00") + keys * step + random.integers(step, size=len(keys))
            more = {
                "price": np.round(list_cents[chunk["product"].to_numpy()] * discounts) / 100,
                "quantity": random.geometric(0.6, len(chunk)),
                "customer_id": random.integers(self.yearly // 10, size=len(keys))[owners],
                "ordered_at": pa.array(times).cast(pa.string()).take(owners),
                "store": code("Store ", random.integers(STORES, size=len(keys)) + 1, 2).take(owners),
            }
            yield pa.table({"order_id": chunk["order_id"], "product": chunk["product"], **more})

    def arrivals(self, size, batches):
        return [replace(self, baskets=one) for one in self.baskets.arrivals(size, batches)]

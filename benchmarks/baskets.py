"""The benchmark's data, as Arrow tables of (order_id, product) in which a basket's rows are adjacent."""

import gzip
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

CHUNK = 100_000
DROPPED = 0.1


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
    text = False

    def chunks(self):
        sizes, items = read_fimi(self.name)
        yield rows(np.repeat(np.arange(len(sizes)), sizes), items)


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

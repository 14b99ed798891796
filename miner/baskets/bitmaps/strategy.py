"""Choosing how packed baskets are counted."""

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.baskets.bitmaps.counter import BitmapCounter
from miner.baskets.bitmaps.tallies import Tallies
from miner.compute.arrays import Ints
from miner.counting.join import JoinCounter
from miner.itemsets.block import Blocks
from miner.itemsets.counter import SupportCounter
from miner.options.settings import Strategy

_FEW_ROWS = 20_000


def open_counter(
    database: StoreDatabase, strategy: Strategy, blocks: Blocks, item_count: int, sizes: Ints
) -> SupportCounter:
    """`sizes` has the baskets of each size."""
    tallies = Tallies(database, blocks, item_count)
    if strategy == "auto":
        # A basket of k items joins into at most 2^k rows over all levels.
        rows = float((sizes * np.exp2(np.minimum(np.arange(len(sizes)), 60))).sum())
        strategy = "join" if rows <= _FEW_ROWS else "bitmap"
    if strategy == "bitmap":
        return BitmapCounter(database, blocks, tallies, sizes)

    def fill(table: sa.Table) -> None:
        first = 0
        for block in blocks():
            order = np.argsort(block.items, kind="stable")
            database.load(table, {"id": block.items[order], "basket": block.owners[order] + first})
            first += len(block.sizes)
        database.plan_for(table, lookups=False)

    return JoinCounter(database, tallies.frequencies, fill)

"""Entries that Python has read, on their way into the store's database, where SQL gathers them."""

import pickle
from collections.abc import Iterable

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import Text
from miner.backends.expressions import LookUp
from miner.baskets.in_place.grouping import check_customers, customers
from miner.compute.spill import Spill
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.items import NULL
from miner.readers.rows import NO_TIME, Entries


class StagedEntries:
    """They wait in a temporary file, so that reading a source holds no transaction of the store open."""

    def __init__(self, chunks: Iterable[Entries], vocabulary: Vocabulary) -> None:
        self._spill, self._places = Spill(), list[tuple[int, int]]()
        self.row_count = self.key_count = 0  # A key counts once in each chunk that has it.
        self._has_customers = False
        for entries in chunks:
            self._add(entries, vocabulary)

    def _add(self, entries: Entries, vocabulary: Vocabulary) -> None:
        count = len(entries.keys)
        keys = {
            "id": np.arange(self.key_count, self.key_count + count),
            "basket": entries.keys,
            "moment": np.full(count, NO_TIME) if entries.times is None else entries.times,
            "customer": entries.customers or [None] * count,
            "segments": [None] * count if entries.segments is None else entries.segments,
        }
        empty = np.flatnonzero(np.bincount(entries.key_codes, minlength=count) == 0)
        numbers = vocabulary.encode(entries.items).take(entries.item_codes)
        amounts = np.zeros(len(numbers), np.int64) if entries.amounts is None else entries.amounts
        rows = {
            "owner": np.concatenate([entries.key_codes, empty]) + self.key_count,
            "number": np.concatenate([numbers, np.full(len(empty), NULL)]),
            "amount": np.concatenate([amounts, np.zeros(len(empty), np.int64)]),
        }
        data = pickle.dumps((keys, rows))
        self._places.append((self._spill.append(data), len(data)))
        self.key_count += count
        self.row_count += len(numbers)
        self._has_customers |= entries.customers is not None

    def load(self, database: StoreDatabase) -> sa.FromClause:
        """Inside a scratch. Rows of `basket`, `moment`, `customer`, `segments`, `amount` and the item's `number`."""
        big = sa.BigInteger
        keys = database.keyed_table(
            "keys", {"id": big, "basket": Text, "moment": big, "customer": Text, "segments": Text}, ["id"]
        )
        rows = database.keyed_table("entries", {"owner": big, "number": sa.Integer, "amount": big}, ())
        for offset, size in self._places:
            for table, columns in zip((keys, rows), pickle.loads(self._spill.read([offset], size)), strict=True):
                database.load(table, columns)
        database.plan_for(keys, rows, lookups=False)
        if self._has_customers:
            both = (aggregate.label(name) for name, (aggregate, _) in customers(keys.c.customer).items())
            baskets = sa.select(keys.c.basket, *both).group_by(keys.c.basket).subquery("customers")
            check_customers(database, baskets, baskets.c.basket)
        staged = sa.select(
            keys.c.basket,
            keys.c.moment,
            keys.c.customer,
            keys.c.segments,
            rows.c.amount,
            rows.c.number,
        )
        return staged.select_from(LookUp(rows, keys, keys.c.id == rows.c.owner)).subquery("staged")

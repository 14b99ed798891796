"""Entries that Python has read, on their way into the store's database, where SQL gathers them."""

import pickle
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from weakref import finalize

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import Text
from miner.backends.expressions import LookUp
from miner.baskets.in_place.grouping import check_customers, customers
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.items import NULL
from miner.readers.rows import NO_TIME, Entries

_IN_MEMORY = 8 * 2**20


class StagedEntries:
    """They wait in a temporary file, so that reading a source holds no transaction of the store open."""

    def __init__(self, chunks: Iterable[Entries], vocabulary: Vocabulary) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115  It lives as long as this object.
        finalize(self, self._file.close)
        self._chunk_count = self.key_count = 0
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
        }
        empty = np.flatnonzero(np.bincount(entries.key_codes, minlength=count) == 0)
        numbers = vocabulary.encode(entries.items).take(entries.item_codes)
        amounts = np.zeros(len(numbers), np.int64) if entries.amounts is None else entries.amounts
        rows = {
            "owner": np.concatenate([entries.key_codes, empty]) + self.key_count,
            "number": np.concatenate([numbers, np.full(len(empty), NULL)]),
            "amount": np.concatenate([amounts, np.zeros(len(empty), np.int64)]),
        }
        pickle.dump((keys, rows), self._file)
        self._chunk_count, self.key_count = self._chunk_count + 1, self.key_count + count
        self._has_customers |= entries.customers is not None

    def load(self, database: StoreDatabase) -> sa.FromClause:
        """Inside a scratch. Rows of `basket`, `moment`, `customer`, `amount` and the item's `number`, or else NULL."""
        big = sa.BigInteger
        keys = database.keyed_table("keys", {"id": big, "basket": Text, "moment": big, "customer": Text}, ["id"])
        rows = database.keyed_table("entries", {"owner": big, "number": sa.Integer, "amount": big}, ())
        self._file.seek(0)
        for _ in range(self._chunk_count):
            for table, columns in zip((keys, rows), pickle.load(self._file), strict=True):
                database.load(table, columns)
        database.plan_for(keys, rows, lookups=False)
        if self._has_customers:
            both = (aggregate.label(name) for name, (aggregate, _) in customers(keys.c.customer).items())
            baskets = sa.select(keys.c.basket, *both).group_by(keys.c.basket).subquery("customers")
            check_customers(database, baskets, baskets.c.basket)
        staged = sa.select(keys.c.basket, keys.c.moment, keys.c.customer, rows.c.amount, rows.c.number)
        return staged.select_from(LookUp(rows, keys, keys.c.id == rows.c.owner)).subquery("staged")

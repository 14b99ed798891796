"""Baskets in Spark as a scope that can be counted."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import Named, Query
from miner.backends.spark.cluster import Cluster
from miner.backends.spark.counter import SparkCounter
from miner.backends.spark.dialect import Expression
from miner.backends.spark.forms import Form
from miner.compute.arrays import Ints
from miner.itemsets.counter import Scope, SupportCounter
from miner.readers.keys import basket_key


class SparkScope:
    def __init__(self, cluster: Cluster, baskets: Query, key_forms: Sequence[Form], count: int | None = None) -> None:
        """`baskets` selects a position, the items, and the parts of the key."""
        self._cluster, self._select, self._key_forms, self._count = cluster, baskets, key_forms, count
        self._baskets = baskets.subquery("baskets")
        self._size = sa.func.size(self._baskets.c["items"])

    @cached_property
    def basket_count(self) -> int:
        return int(self.sizes().sum()) if self._count is None else self._count

    @cached_property
    def counter(self) -> SparkCounter:
        return SparkCounter(self._cluster, self._baskets, self.basket_count)

    def having(self, items: Sequence[int]) -> "SparkScope":
        return SparkScope(self._cluster, self._select.where(self._holds(items)), self._key_forms)

    def lacking(self, items: Sequence[int]) -> "SparkScope":
        return SparkScope(self._cluster, self._select.where(~self._holds(items)), self._key_forms)

    def sizes(self) -> Ints:
        statement = sa.select(self._size, sa.func.count()).group_by(self._size)
        sizes, counts = self._cluster.integers("count baskets by size", statement)
        baskets = np.zeros(sizes.max(initial=0) + 1, np.int64)
        baskets[sizes] = counts
        return baskets

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        """Baskets with no key of their own cannot be named."""
        if not self._key_forms or not limit:
            return {}
        parts = list(self._baskets.c)[2:]
        text = sa.func.concat_ws("|", *(sa.cast(part, Named("STRING")) for part in parts))
        # Shorter first, so that keys which are numbers come in their order. Each partition offers only its best.
        order = [*([self._size.desc()] if largest else []), sa.func.octet_length(text), text]
        rows = self._cluster.rows("name baskets", sa.select(self._size, *parts).order_by(*order).limit(limit))
        return {basket_key(list(map(Form.text, self._key_forms, key))): size for size, *key in rows}

    def _holds(self, items: Sequence[int]) -> Expression:
        held = self._select.selected_columns["items"]
        return sa.and_(sa.true(), *(sa.func.array_contains(held, int(item)) for item in items))


class UnreadScope:
    """Baskets whose number is known. They are read only if more is asked, which an update seldom does."""

    def __init__(self, basket_count: int, read: Callable[[], Scope]) -> None:
        self.basket_count, self._read = basket_count, read

    @cached_property
    def _scope(self) -> Scope:
        return self._read()

    @property
    def counter(self) -> SupportCounter:
        return self._scope.counter

    def having(self, items: Sequence[int]) -> Scope:
        return self._scope.having(items)

    def lacking(self, items: Sequence[int]) -> Scope:
        return self._scope.lacking(items)

    def sizes(self) -> Ints:
        return self._scope.sizes()

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        return self._scope.keys(limit, largest=largest)

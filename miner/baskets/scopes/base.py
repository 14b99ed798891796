"""What every scope of baskets offers, whether SQL or NumPy holds them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, Self

import numpy as np

from miner.backends.executor import Executor
from miner.backends.expressions import Query
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.dimensions import Dimension
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.itemsets.counter import Scope
from miner.itemsets.margins import Margins
from miner.options.settings import Strategy


class CustomerCensus(NamedTuple):
    too_recent: int  # Baskets whose span reaches past the newest.
    busiest: str  # The customer with most baskets.
    busiest_count: int


class Segments(Protocol):
    """A scope, taken apart by a dimension."""

    @property
    def counts(self) -> Counter[str]:
        """The baskets of each value."""

    @property
    def checksums(self) -> Mapping[str, int]: ...

    def scope(self, value: str) -> "BasketScope": ...


class BasketScope(Scope, ABC):
    """What the searches need, and what else a run may ask."""

    strategy: Strategy

    @abstractmethod
    def at(self, taxonomy: Taxonomy, strategy: Strategy = "auto") -> Self:
        """The same baskets, with what each item stands for in a run."""

    @abstractmethod
    def sums(self, levels: Sequence[Ints]) -> list[Ints]:
        """For each item of each itemset, the sum of its amounts in the baskets that hold the itemset."""

    @abstractmethod
    def read_once(self) -> Iterable[Chunk]:
        """For a caller that keeps them itself: each basket's key, items, time and customer, at least."""

    @abstractmethod
    def _read_keys(self) -> Iterator[Keys]:
        """Some at a time, in any order."""

    @abstractmethod
    def margins(self) -> Margins: ...

    @abstractmethod
    def split(self, dimension: Dimension) -> Segments: ...

    @abstractmethod
    def newest_until(self, moment: int) -> int:
        """The latest time of a basket up to this moment, or NO_TIME."""

    @abstractmethod
    def between(self, start: int, end: int) -> Self:
        """The baskets from one moment to another, both included."""

    @abstractmethod
    def with_customers(self) -> Self:
        """The baskets that have a customer and a time. The methods below are for such a scope."""

    @abstractmethod
    def of_customers_in(self, others: Sequence[Self]) -> Self:
        """The baskets of the customers who have one in any of the others."""

    @abstractmethod
    def customer_count(self) -> int: ...

    @abstractmethod
    def census(self, span: int) -> CustomerCensus:
        """`span` is in microseconds."""

    @abstractmethod
    def as_rows(self) -> tuple[Executor, Query]:
        """Inside a scratch: each basket's number as `basket`, and its `items`, `size`, `moment` and `customer`."""

    def all_keys(self) -> Iterator[str]:
        """In code-point order. They are sorted here, in flat memory, since engines collate and spell them otherwise."""
        runs = SortedRuns()
        for keys in self._read_keys():
            zeros = np.zeros(len(keys), np.int64)
            runs.add(Chunk(np.sort(keys), zeros, zeros[:0], zeros))
        return (key.decode() for chunk in runs for key in chunk.keys.tolist())

    def loaded(self) -> Self:
        """Copies the baskets now, where they are read out, so that later writes cannot change them."""
        _ = self.basket_count
        return self

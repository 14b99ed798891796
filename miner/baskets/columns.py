"""What a basket carries besides its items, and how the parts of a basket make one value of each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.baskets.packed.keys import Keys, as_keys, encode_keys
from miner.compute.arrays import Ints, heads
from miner.options.description import Description
from miner.readers.customers import two_customers
from miner.readers.rows import NO_TIME
from miner.readers.segments import Disputes, merged
from miner.text.amounts import checked_sums

Values: TypeAlias = NDArray[Any]


class BasketColumn(ABC):
    is_per_item: ClassVar[bool] = False  # Otherwise a basket has one value.
    missing: ClassVar[int | bytes] = b""

    def __init__(self, name: str, option: str) -> None:
        """`name` is that of its column in the store's tables. A dataset has it if it was given the `option`."""
        self.name, self.option = name, option

    def from_cells(self, cells: Sequence[Any]) -> Values:
        return encode_keys(cells) if isinstance(self.missing, bytes) else np.array(cells, np.int64)

    def blank(self, length: int) -> Values:
        return np.full(length, self.missing)

    @abstractmethod
    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        """One value for each run of `values`. The runs begin at `starts`, and belong to the baskets with `keys`."""


class Latest(BasketColumn):
    missing = NO_TIME

    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        return np.maximum.reduceat(values, starts)


class Sum(BasketColumn):
    is_per_item, missing = True, 0

    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        return checked_sums(values, starts)


class Text(BasketColumn):
    """Parts nearly always agree, so only the others are looked at one by one."""

    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        differs = heads(values)
        differs[starts] = False
        if not differs.any():
            return values[starts]
        settled, ends = values[starts].tolist(), np.append(starts[1:], len(values))
        for run in np.flatnonzero(np.logical_or.reduceat(differs, starts)).tolist():
            settled[run] = self._settle(set(values[starts[run] : ends[run]].tolist()) - {b""}, keys[run], disputes)
        return as_keys(settled)

    @abstractmethod
    def _settle(self, values: set[bytes], key: bytes, disputes: Disputes) -> bytes: ...


class Unique(Text):
    def _settle(self, values: set[bytes], key: bytes, disputes: Disputes) -> bytes:
        first, *others = sorted(values)
        if others:
            raise two_customers(key.decode(), first.decode(), others[0].decode())
        return first


class Least(Text):
    """A JSON array, with the least value in each place."""

    def _settle(self, values: set[bytes], key: bytes, disputes: Disputes) -> bytes:
        return merged(values, disputes)


MOMENT = Latest("moment", "time")
AMOUNTS = Sum("amount", "value")
CUSTOMER = Unique("customer", "customer")
SEGMENTS = Least("segments", "segment")


def carried_by(description: Description) -> list[BasketColumn]:
    return [one for one in (MOMENT, AMOUNTS, CUSTOMER, SEGMENTS) if getattr(description, one.option) not in (None, ())]

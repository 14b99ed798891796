"""Later orders as itemsets. Each item has two numbers: one for the earlier basket, and one for a later basket.

An itemset of earlier items and at most one later item is then counted in customers. Its count shrinks as it grows,
and adds up over customers, so the searches and updates for baskets serve as they are.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints, Mask

T = TypeVar("T", bound=np.generic)


def as_earlier(items: Ints) -> Ints:
    return 2 * items


def as_later(items: Ints) -> Ints:
    return 2 * items + 1


def is_later(numbers: Ints) -> Mask:
    return np.asarray(numbers % 2 == 1)


def items_of(numbers: Ints) -> Ints:
    return numbers // 2


def by_step(earlier: NDArray[T], later: NDArray[T]) -> NDArray[T]:
    """Two arrays by item, as one by number."""
    return np.column_stack([earlier, later]).ravel()


def earlier_and_later(values: NDArray[T]) -> tuple[NDArray[T], NDArray[T]]:
    """An array by number, as two by item."""
    return values[::2], values[1::2]

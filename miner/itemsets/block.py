"""Sets of items of any sizes, as two arrays."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from miner.compute.arrays import Ints


class Block(NamedTuple):
    """Baskets, or the sides of rules, end to end. An item is in each once."""

    sizes: Ints
    items: Ints

    @property
    def owners(self) -> Ints:
        """The basket of each entry."""
        return np.repeat(np.arange(len(self.sizes), dtype=np.int32), self.sizes)


Blocks: TypeAlias = Callable[[], Iterator[Block]]  # Gives the same blocks on every call.

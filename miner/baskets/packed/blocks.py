"""The form in which counters are handed baskets."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from miner.compute.arrays import Ints

# Larger blocks mean fewer calls of NumPy, and more memory.
BLOCK_ENTRIES = 2_500_000
BLOCK_BASKETS = 220_000


class Block(NamedTuple):
    """Baskets end to end. An item is in a basket once."""

    sizes: Ints
    items: Ints

    @property
    def owners(self) -> Ints:
        """The basket of each entry."""
        return np.repeat(np.arange(len(self.sizes), dtype=np.int32), self.sizes)


Blocks: TypeAlias = Callable[[], Iterator[Block]]  # Gives the same blocks on every call.

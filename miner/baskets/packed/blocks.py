"""The form in which counters are handed baskets."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from miner.itemsets.block import Block

# Larger blocks mean fewer calls of NumPy, and more memory.
BLOCK_ENTRIES = 2_500_000
BLOCK_BASKETS = 220_000


Blocks: TypeAlias = Callable[[], Iterator[Block]]  # Gives the same blocks on every call.

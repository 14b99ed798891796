"""The form in which counters are handed baskets."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from miner.itemsets.block import Block

Blocks: TypeAlias = Callable[[], Iterator[Block]]  # Gives the same blocks on every call.

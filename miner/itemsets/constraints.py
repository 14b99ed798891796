"""Which itemsets a search looks at, and how much it may spend."""

from dataclasses import dataclass, field

import numpy as np

from miner.compute.arrays import Ints, Mask, locate
from miner.errors import BudgetError
from miner.itemsets.counter import Level

UNLIMITED = 2**30
_RESIDENT = 130 * 2**20  # What the process holds before any itemset.


@dataclass(frozen=True)
class Constraints:
    """Itemsets of allowed items, with at least one required item and no item beside its own group."""

    allowed: Mask
    required: Mask
    max_size: int = UNLIMITED
    related: Ints = field(default_factory=lambda: np.zeros(0, np.int64))  # Sorted a << 32 | b, in both orders.
    infers_counts: bool = True  # Equal counts mean equal baskets, but not if they are of customers.

    @classmethod
    def of(cls, allowed: Mask, max_size: int = UNLIMITED) -> "Constraints":
        return cls(allowed, allowed, max_size)

    def unrelated(self, first: Ints, second: Ints) -> Mask:
        return locate(self.related, first.astype(np.int64) << 32 | second) < 0

    def search_order(self, items: Level) -> Level:
        """Required items first, so that an itemset is in the space if its first item is one; then rarest first."""
        items = items[self.allowed[items.itemsets[:, 0]]]
        numbers = items.itemsets[:, 0]
        return items[np.lexsort((numbers, items.counts, ~self.required[numbers]))]


@dataclass(frozen=True)
class Budget:
    itemsets: int = 2_000_000
    rules: int = 2_000_000
    memory: int = 2**30
    is_later: bool = False  # Later orders have fewer ways out.

    def check_itemsets(self, count: int, where: str) -> None:
        if count > self.itemsets:
            raise self.too_many_itemsets(count, where)

    def too_many_itemsets(self, count: int, where: str) -> BudgetError:
        ways = "--max-antecedent 1" if self.is_later else "--max-size 3, --kind closed, --kind maximal"
        return BudgetError(
            f"Refused {where}: there are at least {count:,} itemsets, over --max-itemsets {self.itemsets:,}. "
            f"Raise the threshold, or try {ways} or --top 1000 in the threshold's place."
        )

    def check_rules(self, count: int, size: int) -> None:
        if count > self.rules:
            ways = "--max-consequent 1, --drop-redundant, --max-size 3 or --no-rules"
            raise BudgetError(
                f"Refused at level {size}: there are at least {count:,} rules, over --max-rules {self.rules:,}. "
                f"Raise a threshold, or try {'--drop-redundant or --max-antecedent 1' if self.is_later else ways}."
            )

    def check_memory(self, needed: int, where: str) -> None:
        if _RESIDENT + needed > self.memory:
            raise out_of_memory(self.memory, where)


def out_of_memory(memory: int, where: str) -> BudgetError:
    return BudgetError(
        f"Refused {where}: the run needs more than --memory {memory // 2**20:,}MB. "
        "Raise --memory or the threshold, or try --max-size 3."
    )

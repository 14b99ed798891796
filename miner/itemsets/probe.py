"""Refusing a hopeless run at once: one frequent itemset of k items proves 2^k − 1 of them."""

from math import comb

import numpy as np

from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Level, SupportCounter

_SEEDS = 4
_LONGEST = 200  # Far past any budget, unless --max-size is small.


def proven_itemsets(
    counter: SupportCounter, pairs: Level, constraints: Constraints, budget: Budget, min_count: int
) -> tuple[int, int]:
    """The size of a long frequent itemset, found greedily, and how many itemsets of the space it proves."""
    anchors, partners = np.unique(pairs.itemsets[:, 0], return_counts=True)
    longest = 1
    for seed in np.argsort(-partners, kind="stable")[:_SEEDS]:
        if _subsets(min(int(partners[seed]) + 1, _LONGEST), constraints, anchored=False) <= budget.itemsets:
            break
        own = pairs[pairs.itemsets[:, 0] == anchors[seed]]
        chosen, others, counts = [int(anchors[seed])], own.itemsets[:, 1], own.counts
        while len(others) and len(chosen) < _LONGEST and _subsets(len(chosen), constraints) <= budget.itemsets:
            best = int(np.argmax(counts))
            chosen.append(int(others[best]))
            others = np.delete(others, best)
            counts = counter.extend(np.column_stack([np.tile(chosen, (len(others), 1)), others]), min_count)
            others, counts = others[counts > 0], counts[counts > 0]
        longest = max(longest, len(chosen))
        if _subsets(longest, constraints) > budget.itemsets:
            break
    return longest, _subsets(longest, constraints)


def _subsets(size: int, constraints: Constraints, *, anchored: bool | None = None) -> int:
    """Where only some items are required, only the subsets with the first item are sure to count."""
    if anchored is None:
        anchored = bool((constraints.allowed & ~constraints.required).any())
    sizes = range(1, min(size, constraints.max_size) + 1)
    return sum(comb(size - 1, k - 1) if anchored else comb(size, k) for k in sizes)

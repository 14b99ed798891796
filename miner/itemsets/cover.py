"""The few items that cover the most baskets. `ranks` gives each item's place in code-point order, for ties."""

from collections.abc import Iterator

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.errors import BudgetError
from miner.itemsets.closed import ClosureSearch
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Scope


def cover_all(scope: Scope, allowed: Mask, ranks: Ints, size: int) -> tuple[list[int], int] | None:
    """The `size` items found together in the most baskets, by branch and bound over closed sets."""
    budget = Budget()
    search = ClosureSearch(scope.counter, Constraints.of(allowed), budget, _greedy_bound(scope, allowed, size))
    best: tuple[int, list[int]] | None = None
    visited = 0
    for frontier in search.frontiers(scope.basket_count, wanted_size=size):
        for level in search.levels(frontier, (frontier.sizes >= size) & (frontier.counts >= search.min_count)):
            top = level.at_least(int(level.counts.max()))
            found = (-int(top.counts[0]), min(np.sort(ranks[top.itemsets], axis=1)[:, :size].tolist()))
            best = min(best or found, found)
            search.min_count = -best[0]
        visited += len(frontier.counts)
        if visited > budget.itemsets:
            raise BudgetError(f"An exact cover of {size} items takes over {visited:,} steps. Try a smaller --size.")
    return (np.argsort(ranks)[best[1]].tolist(), -best[0]) if best else None


def _greedy_bound(scope: Scope, allowed: Mask, size: int) -> int:
    options = scope.counter.items(1)
    options = options[allowed[options.itemsets[:, 0]]]
    others, counts, chosen = options.itemsets[:, 0], options.counts, []
    while len(others):
        best = int(np.argmax(counts))
        chosen.append(int(others[best]))
        if len(chosen) == size:
            return int(counts[best])
        others = np.delete(others, best)
        counts = scope.counter.extend(np.column_stack([np.tile(chosen, (len(others), 1)), others]), 1)
        others, counts = others[counts > 0], counts[counts > 0]
    return 1


def cover_any(scope: Scope, allowed: Mask, ranks: Ints, size: int) -> Iterator[tuple[int, int]]:
    """Greedily, each item that is in the most baskets not yet covered, with how many it adds."""
    for _ in range(size):
        options = scope.counter.items(1)
        options = options[allowed[options.itemsets[:, 0]]]
        if not len(options):
            return
        best = np.lexsort((ranks[options.itemsets[:, 0]], -options.counts))[0]
        item = int(options.itemsets[best, 0])
        yield item, int(options.counts[best])
        scope = scope.lacking([item])

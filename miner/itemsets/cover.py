"""The few items that cover the most baskets. `ranks` gives each item's place in code-point order, for ties."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask
from miner.errors import BudgetError
from miner.itemsets.apriori import Apriori
from miner.itemsets.closed import ClosureSearch
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Level, Scope

CONJUNCTION = 3  # Items in one contrast, at most.
_CONJUNCTIONS = 100_000  # Tried in one step, at most.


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


def cover_contrast(
    target: Scope, others: Scope, allowed: Mask, ranks: Ints, size: int
) -> Iterator[tuple[list[int], int]]:
    """Greedily, each conjunction that best tells the uncovered target baskets from the others, with what it adds.

    The score is the log-likelihood ratio, less the cost of naming each item. So an item that is common
    everywhere, or that narrows a conjunction by luck, does not pay for itself.
    """
    for _ in range(size):
        if not target.basket_count or not others.basket_count:
            return
        levels = [level for level in _conjunctions(target, allowed) if len(level)]
        options = []
        for level in levels:
            elsewhere = others.counter.count(level.itemsets)
            scores = _log_likelihood_ratio(level.counts, target.basket_count, elsewhere, others.basket_count)
            scores -= level.size * math.log(len(levels[0]) + 1)
            for row in np.flatnonzero(scores == scores.max()):
                items = level.itemsets[row]
                options.append((-scores[row], level.size, sorted(ranks[items]), items.tolist(), int(level.counts[row])))
        if not options or min(options)[0] >= 0:
            return
        *_, conjunction, added = min(options)
        yield conjunction, added
        target, others = target.lacking(conjunction), others.lacking(conjunction)


def _conjunctions(target: Scope, allowed: Mask) -> list[Level]:
    constraints, budget = Constraints.of(allowed, CONJUNCTION), Budget(itemsets=_CONJUNCTIONS)
    min_count = math.ceil(target.basket_count / 100)
    while True:
        try:
            return list(Apriori(target.counter, constraints, budget, min_count).levels())
        except BudgetError:
            if min_count < target.basket_count:
                min_count = min(2 * min_count, target.basket_count)
            elif constraints.max_size > 1:
                constraints = replace(constraints, max_size=constraints.max_size - 1)
            else:
                raise


def _log_likelihood_ratio(inside: Ints, target_count: int, outside: Ints, other_count: int) -> Floats:
    """Half the G statistic of the 2×2 table; 0 where the conjunction is no more common in the target."""

    def entropy(*cells: Ints | int) -> Floats:
        terms = [np.asarray(cell, np.float64) for cell in (*cells, sum(cells))]
        logs = [term * np.log(np.maximum(term, 1)) for term in terms]
        return np.asarray(logs[-1] - sum(logs[:-1]))

    gain = (
        entropy(target_count, other_count)
        - entropy(inside, outside)
        - entropy(target_count - inside, other_count - outside)
    )
    return np.where(inside * other_count > outside * target_count, gain, 0.0)

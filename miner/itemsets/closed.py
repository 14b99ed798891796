"""Closed and maximal itemsets by prefix-preserving closure extension (LCM), one count per round.

A closed set is counted through its generator, the few items whose addition led to it: they occur in the
same baskets, so the frequent itemsets in between are never listed.
"""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from miner.compute.arrays import Ints, Mask, any_in_row, batches, locate, spans, starts_of
from miner.compute.tuning import tuning
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Level, SupportCounter, TooManyPairs

progress = logging.getLogger("miner.progress")

_SLACK = 20  # Closed sets visited for each one that the budget lets us keep.
_NONE = 2**31 - 1


@dataclass(frozen=True)
class Frontier:
    """Closed sets, each with the items that extend it frequently. An item is its position in the search order."""

    generators: Ints
    counts: Ints
    sizes: Ints
    items: Ints  # The sets, end to end.
    owners: Ints  # For each extension, the set that it extends; sorted.
    extensions: Ints
    extension_counts: Ints
    blockers: Ints  # For each extension, an earlier item that it is known to bring along, or _NONE.

    @property
    def widths(self) -> Ints:
        return np.bincount(self.owners, minlength=len(self.counts))


class ClosureSearch:
    def __init__(self, counter: SupportCounter, constraints: Constraints, budget: Budget, min_count: int) -> None:
        self._counter, self._constraints, self._budget = counter, constraints, budget
        self.min_count = min_count  # A caller may raise it between frontiers.

    def frontiers(self, basket_count: int, wanted_size: int | None = None) -> Iterator[Frontier]:
        """Every closed set once. With `wanted_size`, only the way to the first sets of that size is followed."""
        items = self._constraints.search_order(self._counter.items(self.min_count))
        self._items = items.itemsets[:, 0]
        self._wanted_size = wanted_size
        everywhere = items.counts == basket_count
        # With a required item in every basket, every closed set holds one.
        unconstrained = self._constraints.required[self._items[everywhere]].any()
        self._anchors = len(items) if unconstrained else int(self._constraints.required[self._items].sum())
        rest = np.flatnonzero(~everywhere)
        root = Frontier(
            generators=np.zeros((1, 0), np.int32),
            counts=np.array([basket_count]),
            sizes=np.array([everywhere.sum()]),
            items=np.flatnonzero(everywhere),
            owners=np.zeros(len(rest), np.int64),
            extensions=rest,
            extension_counts=items.counts[rest],
            blockers=np.full(len(rest), _NONE),
        )
        stack = [iter([root])]
        while stack:
            if (frontier := next(stack[-1], None)) is None:
                stack.pop()
            elif len(frontier.counts):
                yield frontier
                stack.append(self._first_round(root) if frontier is root else self._round(frontier))

    def levels(self, frontier: Frontier, chosen: Mask) -> Iterator[Level]:
        """The chosen sets that lie in the space, by size."""
        starts = starts_of(frontier.sizes)
        for size in np.unique(frontier.sizes[chosen]).tolist():
            if 0 < size <= self._constraints.max_size:
                rows = chosen & (frontier.sizes == size)
                itemsets = self._items[frontier.items[starts[rows, None] + np.arange(size)]]
                yield Level(itemsets, frontier.counts[rows])[any_in_row(self._constraints.required, itemsets)]

    def _first_round(self, root: Frontier) -> Iterator[Frontier]:
        steps = np.flatnonzero(root.extensions < self._anchors)
        if not len(steps) or (self._wanted_size and root.sizes[0] >= self._wanted_size):
            return
        limit = max(self._budget.itemsets, self._budget.memory // 400)
        try:
            pairs = self._counter.pairs(self._items[root.extensions], len(steps), self.min_count, limit)
        except TooManyPairs:
            raise self._budget.too_many_itemsets(limit + 1, "at level 2") from None
        slots = np.zeros(len(self._constraints.allowed), np.int64)
        slots[self._items[root.extensions]] = np.arange(len(root.extensions))
        both_ways = np.concatenate([slots[pairs.itemsets], slots[pairs.itemsets[:, ::-1]]])
        order = np.lexsort(both_ways.T[::-1])
        order = order[both_ways[order, 0] < len(steps)]
        child, other = both_ways[order].T
        yield self._close(root, steps, child, other, np.tile(pairs.counts, 2)[order])

    def _round(self, parents: Frontier) -> Iterator[Frontier]:
        widths = parents.widths
        starts = starts_of(widths)
        is_step = parents.extensions > parents.generators[parents.owners, -1]
        is_step &= parents.blockers == _NONE
        is_step &= (parents.sizes < self._constraints.max_size)[parents.owners]
        if self._wanted_size:
            short = (parents.sizes < self._wanted_size) & (parents.sizes + widths >= self._wanted_size)
            is_step &= short[parents.owners]
        all_steps = np.flatnonzero(is_step)
        for batch in batches(widths[parents.owners[all_steps]], tuning.closure_candidates):
            steps = all_steps[batch]
            steps = steps[parents.extension_counts[steps] >= self.min_count]
            owners = parents.owners[steps]
            child = np.repeat(np.arange(len(steps)), widths[owners])
            other = spans(starts[owners], widths[owners])
            child, other = child[other != steps[child]], other[other != steps[child]]
            generators = np.column_stack([parents.generators[owners], parents.extensions[steps]])
            candidates = self._items[np.column_stack([generators[child], parents.extensions[other]])]
            support, counts = parents.extension_counts[steps][child], np.zeros(len(child), np.int64)
            # Most children end at an earlier item in their closure, so count first what could be one.
            decisive = (other < steps[child]) & (parents.extension_counts[other] >= support)
            counts[decisive] = self._counter.extend(candidates[decisive], self.min_count)
            rest = ~decisive & ~np.isin(child, child[counts == support])
            counts[rest] = self._counter.extend(candidates[rest], self.min_count)
            frequent = counts > 0
            yield self._close(parents, steps, child[frequent], other[frequent], counts[frequent])

    @staticmethod
    def _close(parents: Frontier, steps: Ints, child: Ints, others: Ints, counts: Ints) -> Frontier:
        """Child i adds the extension steps[i]. Where child[j] is i, counts[j] of its baskets have others[j] too."""
        added, support = parents.extensions[steps], parents.extension_counts[steps]
        other = parents.extensions[others]
        in_closure = counts == support[child]
        # A closure that takes in an earlier item is reached from that item instead.
        blockers, blocking = parents.blockers.copy(), in_closure & (other < added[child])
        np.minimum.at(blockers, steps[child[blocking]], other[blocking])
        first_visit = blockers[steps] == _NONE
        # The same step stays blocked in every child that lacks that item, and needs no count there (as in FCbO).
        blockers = blockers[others]
        gained = locate(np.sort((child << 32 | other)[in_closure]), child << 32 | blockers) >= 0
        blockers[gained | (blockers == added[child])] = _NONE
        numbers = np.cumsum(first_visit) - 1
        owners, added = parents.owners[steps[first_visit]], added[first_visit]
        closing, extending = in_closure & first_visit[child], ~in_closure & first_visit[child]
        inherited = parents.sizes[owners]
        children = np.arange(len(owners))
        members = np.concatenate([np.repeat(children, inherited), children, numbers[child[closing]]])
        items = np.concatenate(
            [parents.items[spans(starts_of(parents.sizes)[owners], inherited)], added, other[closing]]
        )
        return Frontier(
            generators=np.column_stack([parents.generators[owners], added]),
            counts=support[first_visit],
            sizes=np.bincount(members, minlength=len(owners)),
            items=items[np.argsort(members, kind="stable")],
            owners=numbers[child[extending]],
            extensions=other[extending],
            extension_counts=counts[extending],
            blockers=blockers[extending],
        )


def closed_itemsets(
    counter: SupportCounter,
    constraints: Constraints,
    budget: Budget,
    min_count: int,
    basket_count: int,
    *,
    maximal: bool,
) -> list[Level]:
    search = ClosureSearch(counter, constraints, budget, min_count)
    by_size: dict[int, list[Level]] = {}
    visited = kept = cells = 0
    for frontier in search.frontiers(basket_count):
        chosen = frontier.widths == 0 if maximal else np.ones(len(frontier.counts), dtype=bool)
        for level in search.levels(frontier, chosen):
            by_size.setdefault(level.size, []).append(level)
            kept, cells = kept + len(level), cells + level.itemsets.size
        visited += len(frontier.counts)
        where = f"in round {frontier.generators.shape[1]} of the search for closed sets"
        budget.check_itemsets(visited if visited > _SLACK * budget.itemsets else kept, where)
        budget.check_memory(16 * cells + 80 * kept, where)
        progress.info("round %d: %s closed itemsets so far", frontier.generators.shape[1], f"{visited:,}")
    return [Level.concat(by_size[size]) for size in sorted(by_size)]

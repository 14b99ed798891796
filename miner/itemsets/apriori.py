"""Level-wise search for frequent itemsets."""

import logging
from collections.abc import Iterator

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.compute.tuning import tuning
from miner.errors import BudgetError
from miner.itemsets.candidates import candidates_from, later_siblings
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Level, SupportCounter, TooManyPairs
from miner.itemsets.probe import proven_itemsets

progress = logging.getLogger("miner.progress")

_CANDIDATES_PER_ITEMSET = 100


class Apriori:
    """Finds every allowed item, and every longer itemset of the space, that reaches `floor`.

    With a floor under `min_count` it finds near misses too, for updates to watch. They never cost much:
    the floor rises whenever they grow many, and the budget counts only what reaches `min_count`.
    Inside, an item is its position in the search order.
    """

    def __init__(
        self,
        counter: SupportCounter,
        constraints: Constraints,
        budget: Budget,
        min_count: int,
        floor: int | None = None,
    ) -> None:
        self._counter, self._constraints, self._budget, self._min_count = counter, constraints, budget, min_count
        self.floor = floor or min_count
        self._found = self._bytes = 0

    def levels(self) -> Iterator[Level]:
        items = self._constraints.search_order(self._counter.items(self.floor))
        items = items[self._settle(items)]
        self._items = items.itemsets[:, 0]
        self._anchors = int(self._constraints.required[self._items].sum())
        yield items
        if self._constraints.max_size == 1 or not self._anchors:
            return
        level = self._pairs()
        # A count can only be inferred from a subset that is in the space.
        implied = ((level.counts[:, None] == items.counts[level.itemsets]) & (level.itemsets < self._anchors)).any(
            axis=1
        )
        while len(level):
            kept = self._settle(level)
            level, implied = level[kept], implied[kept]
            yield Level(self._items[level.itemsets], level.counts)
            if level.size == self._constraints.max_size:
                return
            self._refuse_if_hopeless(level)
            level, implied = self._extend(level, implied)

    def _pairs(self) -> Level:
        limit = self._budget.itemsets + len(self._constraints.related)
        try:
            pairs = self._counter.pairs(self._items, self._anchors, self.floor, limit)
        except TooManyPairs:
            if self.floor == self._min_count:
                raise self._budget.too_many_itemsets(self._budget.itemsets + 1, "at level 2") from None
            self.floor = self._min_count
            return self._pairs()
        pairs = pairs[self._constraints.unrelated(*pairs.itemsets.T)]
        positions = np.zeros(len(self._constraints.allowed), np.int32)
        positions[self._items] = np.arange(len(self._items))
        itemsets = positions[pairs.itemsets]
        self._frequent_pairs = Level(itemsets, pairs.counts)[np.lexsort(itemsets.T[::-1])]
        return self._frequent_pairs

    def _extend(self, level: Level, implied: Mask) -> tuple[Level, Mask]:
        parts, marks = [Level.empty(level.size + 1)], [np.zeros(0, dtype=bool)]
        where, frequent, held = f"at level {level.size + 1}", self._found, 0
        for batch in candidates_from(level, implied & self._constraints.infers_counts, self._anchors):
            items = self._items[batch.itemsets]
            allowed = self._constraints.unrelated(items[:, -2], items[:, -1])
            counts: Ints = np.where(batch.inferred & allowed, batch.ceilings, 0)
            unknown = allowed & ~batch.inferred
            counts[unknown] = self._counter.extend(items[unknown], self.floor)
            kept = counts >= self.floor
            parts.append(Level(batch.itemsets, counts)[kept])
            marks.append((counts == batch.ceilings)[kept])
            frequent += int((counts >= self._min_count).sum())
            held += len(parts[-1])
            self._budget.check_itemsets(frequent, where)
            self._budget.check_memory(self._bytes + held * _bytes_each(level.size + 1), where)
            if held > self._budget.itemsets:
                self.floor = self._min_count
        return Level.concat(parts), np.concatenate(marks)

    def _settle(self, level: Level) -> Mask:
        """Accounts for a finished level, and marks what stays once the floor has risen."""
        fitting = self._constraints.required[level.itemsets[:, 0]] if level.size == 1 else True
        frequent = int(((level.counts >= self._min_count) & fitting).sum())
        self._found += frequent
        self._budget.check_itemsets(self._found, f"at level {level.size}")
        progress.info("level %d: %s frequent itemsets", level.size, f"{frequent:,}")
        near_misses = np.sort(level.counts[level.counts < self._min_count])
        if len(near_misses) > (room := 500 + min(frequent // 3, 1000)):
            self.floor = max(self.floor, int(near_misses[-room - 1]) + 1)
        self._bytes += len(level) * _bytes_each(level.size)
        return level.counts >= self.floor

    def _refuse_if_hopeless(self, level: Level) -> None:
        candidates = int(later_siblings(level.at_least(self._min_count).itemsets).sum())
        where = f"before level {level.size + 1}"
        if candidates >= tuning.probe_from and len(self._frequent_pairs) and not len(self._constraints.related):
            pairs, self._frequent_pairs = self._frequent_pairs.at_least(self._min_count), Level.empty(2)
            pairs = Level(self._items[pairs.itemsets], pairs.counts)
            size, proven = proven_itemsets(self._counter, pairs, self._constraints, self._budget, self._min_count)
            self._budget.check_itemsets(proven, f"{where}, since one frequent itemset has {size:,} items")
        if candidates > _CANDIDATES_PER_ITEMSET * max(self._budget.itemsets, tuning.probe_from):
            raise BudgetError(
                f"Refused {where}: it has {candidates:,} candidates, over {_CANDIDATES_PER_ITEMSET} times "
                f"--max-itemsets. Raise the threshold, or try --max-size {level.size} "
                "or --top 1000 in the threshold's place."
            )


def _bytes_each(size: int) -> int:
    """An itemset is held by the search, by the look-up for rules and by the writer, each with an index."""
    return 16 * size + 80

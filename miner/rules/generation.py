"""Rules from itemsets. Consequents grow an item at a time: one that fails the confidence test has no heirs."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import comb
from typing import TypeAlias

import numpy as np

from miner.compute.arrays import Ints, Mask, any_in_row, batches, spans
from miner.compute.tuning import tuning
from miner.errors import BudgetError
from miner.itemsets.constraints import UNLIMITED, Budget
from miner.itemsets.counter import Level
from miner.options.settings import Settings
from miner.rules.measures import Counts, ratio_at_least
from miner.rules.redundancy import improves
from miner.rules.table import Lattice, Rules

progress = logging.getLogger("miner.progress")

BYTES_PER_RULE = 200  # At the peak, while they are put in order and written.
_TRIED_PER_RULE = 50
_THIN_FROM = 500_000

Thin: TypeAlias = Callable[[Lattice, Rules], Rules]  # Drops rules that cannot be kept, whichever others follow.


@dataclass(frozen=True)
class Roles:
    """Which items may stand on which side."""

    antecedent: Mask
    consequent: Mask


class RuleGenerator:
    def __init__(self, lattice: Lattice, settings: Settings, roles: Roles, budget: Budget) -> None:
        self._lattice, self._settings, self._roles, self._budget = lattice, settings, roles, budget
        self._max_antecedent = settings.max_antecedent or UNLIMITED
        self._max_consequent = settings.max_consequent or UNLIMITED
        self._tried = 0

    def rules(self, levels: list[Level], thin: Thin | None = None) -> Rules:
        """Every rule that splits one of these itemsets and passes all filters but significance."""
        parts: list[Rules] = []
        count, thin_at = 0, _THIN_FROM
        for level in levels:
            itemsets = np.sort(level.itemsets, axis=1)
            for part in self._grow(itemsets, itemsets[:, :0], level.counts, np.zeros(len(level), np.int64)):
                parts.append(part)
                count += len(part)
                if thin and count > min(thin_at, self._budget.rules):
                    parts = [thin(self._lattice, Rules.concat(parts, self._lattice.basket_count))]
                    count = len(parts[0])
                    thin_at = max(thin_at, 2 * count)
                self._budget.check_rules(count, level.size)
                self._budget.check_memory(count * BYTES_PER_RULE, f"at the rules of level {level.size}")
            progress.info("level %d: %s rules so far", level.size, f"{count:,}")
        return Rules.concat(parts, self._lattice.basket_count)

    def splits(self, level: Level) -> Ints:
        """For each itemset, how many rules the limits on sizes and items allow, whatever the counts."""
        only_left = (~self._roles.consequent[level.itemsets]).sum(axis=1)
        only_right = (~self._roles.antecedent[level.itemsets]).sum(axis=1)
        shapes, inverse = np.unique(only_left << 32 | only_right, return_inverse=True)
        sizes = range(max(1, level.size - self._max_antecedent), min(level.size - 1, self._max_consequent) + 1)
        ways = [
            min(2**40, sum(comb(level.size - left - right, size - right) for size in sizes if size >= right))
            for left, right in (divmod(shape, 2**32) for shape in shapes.tolist())
        ]
        return np.array(ways, np.int64)[inverse]

    def _grow(self, antecedents: Ints, consequents: Ints, support: Ints, first: Ints) -> Iterator[Rules]:
        """Moves one more item to the consequent. Items before `first` stay, so that each split comes up once."""
        width, size = antecedents.shape[1], antecedents.shape[1] + consequents.shape[1]
        if width == 1 or consequents.shape[1] == self._max_consequent:
            return
        misplaced = ~self._roles.antecedent[antecedents]
        last = np.where(misplaced.any(axis=1), misplaced.argmax(axis=1), width - 1)
        choices = np.maximum(np.minimum(last, self._max_antecedent) - first + 1, 0)
        for batch in batches(choices, tuning.rule_cells // size):
            rows = np.repeat(np.arange(batch.start, batch.stop), choices[batch])
            moved = spans(first[batch], choices[batch])
            allowed = self._roles.consequent[antecedents[rows, moved]]
            rows, moved = rows[allowed], moved[allowed]
            self._spend(len(rows), size)
            left = antecedents.take(rows, axis=0)[np.arange(width) != moved[:, None]].reshape(-1, width - 1)
            references, counts = self._lattice.look_up(left)
            confident = ratio_at_least(support[rows], counts, self._settings.min_confidence)
            rows, moved, left = rows[confident], moved[confident], left[confident]
            right = np.column_stack([consequents[rows], antecedents[rows, moved]])
            if width - 1 <= self._max_antecedent:
                yield self._filter(left, right, support[rows], references[confident], counts[confident])
            yield from self._grow(left, right, support[rows], moved)

    def _filter(self, left: Ints, right: Ints, support: Ints, antecedents: Ints, antecedent_counts: Ints) -> Rules:
        total = self._lattice.basket_count
        consequents, consequent_counts = self._lattice.look_up(right)
        rules = Rules(antecedents, consequents, Counts(support, antecedent_counts, consequent_counts, total))
        keep = ~any_in_row(~self._roles.antecedent, left)
        return rules[beats_chance(self._lattice, left, right, rules.counts, self._settings, keep)]

    def _spend(self, tried: int, size: int) -> None:
        self._tried += tried
        if self._tried > _TRIED_PER_RULE * max(self._budget.rules, 100_000):
            raise BudgetError(
                f"Refused at level {size}: {self._tried:,} rules were tried, over {_TRIED_PER_RULE} times "
                "--max-rules. Try --max-consequent 1 or --max-size 4, or raise a threshold."
            )


def beats_chance(lattice: Lattice, left: Ints, right: Ints, counts: Counts, settings: Settings, keep: Mask) -> Mask:
    """Narrows `keep` to the rules that pass the filters on lift and redundancy."""
    if settings.min_lift is not None:
        expected = counts.antecedent_count * counts.consequent_count
        keep &= ratio_at_least(counts.support_count * counts.basket_count, expected, settings.min_lift)
    if settings.drop_redundant or settings.min_improvement is not None:
        keep[keep] = improves(lattice, left[keep], right[keep], counts[keep], settings)
    return keep

"""`--top K`: lower the threshold until K results pass every filter."""

import logging
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from miner.compute.arrays import Ints, Mask, places_in_runs
from miner.errors import BudgetError
from miner.itemsets.constraints import Budget
from miner.itemsets.counter import Level, SupportCounter
from miner.rules.best_pairs import best_pair_rules, is_about_pairs
from miner.rules.search import MiningResult, MiningTask, Tests, merged, search_untested
from miner.rules.table import Lattice, Rules
from miner.text.phrases import counted

progress = logging.getLogger("miner.progress")

_ROOM = 20_000  # The itemsets that a first step may bring.


def search_top(counter: SupportCounter, basket_count: int, task: MiningTask, top: int) -> MiningResult:
    settings, lattice = task.settings, Lattice(counter, basket_count)
    for_each_consequent = settings.makes_rules and bool(settings.consequent)
    if for_each_consequent and is_about_pairs(task):
        rules = best_pair_rules(counter, lattice, task, top, by_consequent=True)
        return merged([MiningResult(lattice, [], rules, 1)], lattice)
    items, frequency = counter.items(1), np.zeros(len(task.constraints.allowed), np.int64)
    frequency[items.itemsets[:, 0]] = items.counts
    frequency *= task.constraints.allowed
    descent = _Descent(counter, basket_count, top)
    if for_each_consequent:
        return merged(list(_for_each_consequent(descent, task, frequency * task.roles.consequent)), lattice)
    descent.start_at(int(frequency.max(initial=1)))
    while True:
        best = _best(descent.step(task), task, top, descent.reached)
        found = len(best.rules) if settings.makes_rules else sum(map(len, best.itemsets))
        if found == top or descent.reached == 1:
            return merged([best], lattice) if settings.makes_rules else best


class _Descent:
    """Halves the threshold, and bisects when a step would bring far more than the last: dense data explodes fast.

    Everything with a count of `reached` has been found, and so has everything up to `size` items with one less.
    """

    def __init__(self, counter: SupportCounter, basket_count: int, top: int) -> None:
        self._counter, self._basket_count, self.top = counter, basket_count, top
        self._room = _ROOM + 20 * top

    def start_at(self, min_count: int) -> None:
        self.reached, self.size, self._too_low, self._is_first = min_count + 1, 0, 0, True

    def step(self, task: MiningTask, *, by_size: bool = False) -> MiningResult:
        """The next search. With `by_size`, it goes a size at a time where no step in the threshold is small enough."""
        budget = task.budget
        trial = replace(budget, itemsets=min(budget.itemsets, self._room), rules=min(budget.rules, 10 * self._room))
        while not self.size:
            min_count = max(1, min((self.reached + self._too_low) // 2, self.reached - 1))
            min_count = self.reached - 1 if self._is_first else min_count
            is_smallest = min_count == self.reached - 1
            try:
                return self._arrive(
                    min_count, self._search(task, min_count, budget if is_smallest and not by_size else trial)
                )
            except BudgetError:
                if is_smallest and not by_size:
                    raise
                self.size, self._too_low = int(is_smallest), min_count
        self.size += 1
        shorter = replace(task.constraints, max_size=min(self.size, task.constraints.max_size))
        result = self._search(replace(task, constraints=shorter), self.reached - 1, budget)
        return result if len(result.lattice.supports.level(self.size)) else self._arrive(self.reached - 1, result)

    def _search(self, task: MiningTask, min_count: int, budget: Budget) -> MiningResult:
        return search_untested(self._counter, self._basket_count, task, min_count, budget)

    def _arrive(self, min_count: int, result: MiningResult) -> MiningResult:
        self.reached, self.size, self._is_first = min_count, 0, False
        if (wider := 4 * sum(map(len, result.itemsets))) > self._room:
            self._room, self._too_low = wider, self._too_low * 3 // 4
        return result


def _for_each_consequent(descent: _Descent, task: MiningTask, frequency: Ints) -> Iterator[MiningResult]:
    """One descent for them all. Each leaves it once it has its rules, so that a rare one drags no common one down."""
    is_tested, lacking = task.settings.significance is not None, np.where(frequency > 0, descent.top, 0)
    descent.start_at(int(frequency.max(initial=0)))
    while descent.reached > 1 and (waiting := lacking > 0).any():
        if (highest := int(frequency[waiting].max())) < descent.reached - 1:
            descent.start_at(highest)
        progress.info("%s consequents still lack rules", f"{waiting.sum():,}")
        reached, size = descent.reached, descent.size
        try:
            result = descent.step(_narrowed(task, waiting), by_size=not is_tested and task.settings.kind == "frequent")
        except BudgetError as error:
            if waiting.sum() == 1:
                raise
            raise BudgetError(
                f"{error} --top had come down to {counted(descent.reached - 1, 'basket')}, with {waiting.sum():,} "
                "consequents short of rules. For every item's best rules, try --preset recommend."
            ) from error
        if is_tested:
            rules = _take_significant(result, task, lacking, descent.reached)
        else:
            rules = result.rules
            rules = rules[(rules.counts.support_count < reached) & (rules.sizes > size)]
            rules = _take(result.lattice, _in_order(result.lattice, rules, task.ranks), lacking)
        yield merged([replace(result, rules=rules)], result.lattice.afresh())


def _take(lattice: Lattice, rules: Rules, lacking: Ints) -> Rules:
    """The first rules for each consequent, as many as it lacks. It then lacks that many fewer."""
    targets, rows = _by_consequent(lattice, rules)
    taken = places_in_runs(targets) < lacking[targets]
    lacking -= np.bincount(targets[taken], minlength=len(lacking))
    return rules[rows[taken]]


def _take_significant(result: MiningResult, task: MiningTask, lacking: Ints, min_count: int) -> Rules:
    """A consequent has tests of its own, which grow as the threshold falls. So it takes all its rules at once."""
    targets, rows = _by_consequent(result.lattice, result.rules)
    parts = []
    for target in np.flatnonzero(lacking).tolist():
        own, top = rows[slice(*np.searchsorted(targets, [target, target + 1]))], int(lacking[target])
        if len(own) >= (top if min_count > 1 else 1):
            itemsets = [level[(level.itemsets == target).any(axis=1)] for level in result.itemsets]
            alone = _narrowed(task, np.arange(len(lacking)) == target)
            best = _best(replace(result, itemsets=itemsets, rules=result.rules[own]), alone, top, min_count).rules
            if len(best) == top or min_count == 1:
                parts.append(best)
                lacking[target] = 0
    return Rules.concat(parts, result.lattice.basket_count)


def _narrowed(task: MiningTask, targets: Mask) -> MiningTask:
    """Leaves out what cannot have one of these in its consequent."""
    roles = task.roles
    if targets.sum() == 1:
        roles = replace(roles, antecedent=roles.antecedent & ~targets)
    if task.settings.max_consequent == 1:
        roles = replace(roles, consequent=targets)
    return replace(
        task,
        constraints=replace(task.constraints, required=targets),
        roles=roles,
        also_required=(*task.also_required, task.constraints.required),
    )


def _by_consequent(lattice: Lattice, rules: Rules) -> tuple[Ints, Ints]:
    """Each item of each consequent and the row of its rule, in that order."""
    codes = [
        (items.astype(np.int64) << 32 | rows[:, None]).ravel() for rows, items in lattice.by_size(rules.consequents)
    ]
    ordered = np.sort(np.concatenate([np.zeros(0, np.int64), *codes]))
    return ordered >> 32, ordered & 0xFFFFFFFF


def _in_order(lattice: Lattice, rules: Rules, ranks: Ints) -> Rules:
    rules = rules[lattice.tie_order(rules, ranks)]
    return rules[np.argsort(-rules.counts.support_count, kind="stable")]


def _best(result: MiningResult, task: MiningTask, top: int, min_count: int) -> MiningResult:
    lattice, rules = result.lattice, result.rules
    if not task.settings.makes_rules:
        found = [lattice.look_up(level.itemsets) for level in result.itemsets]
        references, counts = (np.concatenate([np.zeros(0, np.int64), *(one[i] for one in found)]) for i in (0, 1))
        best = np.lexsort((lattice.places(references, task.ranks), references >> 32, -counts))[:top]
        itemsets = [Level(items, counts[best[rows]]) for rows, items in lattice.by_size(references[best])]
        return replace(result, itemsets=itemsets)
    if task.settings.significance is not None:
        # The number of tests grows as the threshold falls, so take the highest threshold that gives enough.
        tests = Tests(result, task)
        enough = np.sort(rules.counts.support_count[tests.passed_alone])[::-1][top - 1 :]
        thresholds = np.unique(enough)[::-1].tolist()
        rules = rules[tests.passed_at(next((t for t in thresholds if tests.passed_at(t).sum() >= top), min_count))]
    return replace(result, rules=_in_order(lattice, rules, task.ranks)[:top])

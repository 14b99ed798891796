"""`--top K`: lower the threshold until K results pass every filter."""

import logging
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from miner.compute.arrays import Ints, Mask, heads
from miner.errors import BudgetError
from miner.itemsets.counter import Level, SupportCounter
from miner.rules.search import MiningResult, MiningTask, Tests, merged, search_untested
from miner.rules.table import Lattice, Rules

progress = logging.getLogger("miner.progress")


def search_top(counter: SupportCounter, basket_count: int, task: MiningTask, top: int) -> MiningResult:
    settings, items = task.settings, counter.items(1)
    frequency = np.zeros(len(task.constraints.allowed), np.int64)
    frequency[items.itemsets[:, 0]] = items.counts
    frequency *= task.constraints.allowed
    descent = _Descent(counter, basket_count, top)
    if settings.makes_rules and settings.consequent:
        results = _for_each_consequent(descent, task, frequency * task.roles.consequent)
        return merged(results, Lattice(counter, basket_count))
    descent.start_at(int(frequency.max(initial=1)))
    while True:
        best = _best(descent.step(task), task, top, descent.reached)
        found = len(best.rules) if settings.makes_rules else sum(map(len, best.itemsets))
        if found == top or descent.reached == 1:
            return merged([best], Lattice(counter, basket_count)) if settings.makes_rules else best


class _Descent:
    """Halves the threshold, and bisects when a step would bring far more than the last: dense data explodes fast."""

    def __init__(self, counter: SupportCounter, basket_count: int, top: int) -> None:
        self._counter, self._basket_count, self.top = counter, basket_count, top
        self._room = 20_000 + 20 * top

    def start_at(self, min_count: int) -> None:
        self.reached, self._too_low, self._next = min_count + 1, 0, min_count

    def step(self, task: MiningTask) -> MiningResult:
        """A search at a lower threshold than the last one `reached`."""
        budget = task.budget
        while True:
            min_count, is_smallest_step = self._next, self._next == self.reached - 1
            trial = replace(budget, itemsets=min(budget.itemsets, self._room), rules=min(budget.rules, 10 * self._room))
            try:
                result = search_untested(
                    self._counter, self._basket_count, task, min_count, budget if is_smallest_step else trial
                )
            except BudgetError:
                if is_smallest_step:
                    raise
                self._too_low = min_count
                self._bisect()
                continue
            self.reached = min_count
            if (wider := 4 * sum(map(len, result.itemsets))) > self._room:
                self._room, self._too_low = wider, self._too_low * 3 // 4
            self._bisect()
            return result

    def _bisect(self) -> None:
        self._next = max(1, min((self.reached + self._too_low) // 2, self.reached - 1))


def _for_each_consequent(descent: _Descent, task: MiningTask, frequency: Ints) -> list[MiningResult]:
    """One descent for them all. Each leaves it once it has its rules, so that a rare one drags no common one down."""
    results, waiting = [], frequency > 0
    descent.start_at(int(frequency.max(initial=0)))
    while waiting.any():
        if (highest := int(frequency[waiting].max())) < descent.reached - 1:
            descent.start_at(highest)
        progress.info("%s consequents still lack rules", f"{waiting.sum():,}")
        try:
            result = descent.step(_narrowed(task, waiting))
        except BudgetError as error:
            if waiting.sum() == 1:
                raise
            raise BudgetError(
                f"{error} --top {descent.top} had come down to {descent.reached - 1:,} baskets, with {waiting.sum():,} "
                "consequents still short of rules. For every item's best rules, try --preset recommend."
            ) from error
        done = []
        for target, rows in _rules_by_consequent(result, waiting):
            if len(rows) >= descent.top or descent.reached == 1:
                # Only significance looks at the itemsets, which are then this consequent's tests.
                levels = result.itemsets if task.settings.significance else []
                itemsets = [level[(level.itemsets == target).any(axis=1)] for level in levels]
                own = replace(result, itemsets=itemsets, rules=result.rules[rows])
                best = _best(own, _narrowed(task, np.arange(len(waiting)) == target), descent.top, descent.reached)
                if len(best.rules) == descent.top or descent.reached == 1:
                    done.append(best.rules)
                    waiting[target] = False
        rules = Rules.concat(done, result.lattice.basket_count)
        results.append(merged([replace(result, rules=rules)], result.lattice.afresh()))
        waiting &= descent.reached > 1
    return results


def _narrowed(task: MiningTask, targets: Mask) -> MiningTask:
    """Leaves out what cannot have one of these in its consequent."""
    roles = task.roles
    if targets.sum() == 1:
        roles = replace(roles, antecedent=roles.antecedent & ~targets)
    if task.settings.max_consequent == 1:
        roles = replace(roles, consequent=targets.copy())
    return replace(
        task,
        constraints=replace(task.constraints, required=targets.copy()),
        roles=roles,
        also_required=(*task.also_required, task.constraints.required),
    )


def _rules_by_consequent(result: MiningResult, targets: Mask) -> Iterator[tuple[int, Ints]]:
    """Each target that some consequent holds, and those rules."""
    codes = [np.zeros(0, np.int64)]
    for rows, items in result.lattice.by_size(result.rules.consequents):
        codes.append((items.astype(np.int64) << 32 | rows[:, None])[targets[items]])
    ordered = np.sort(np.concatenate(codes))
    for run in np.split(ordered, np.flatnonzero(heads(ordered >> 32)))[1:]:
        yield int(run[0] >> 32), run & 0xFFFFFFFF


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
    rules = rules[lattice.tie_order(rules, task.ranks)]
    return replace(result, rules=rules[np.argsort(-rules.counts.support_count, kind="stable")[:top]])

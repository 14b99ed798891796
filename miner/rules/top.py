"""`--top K`: lower the threshold until K results pass every filter."""

from dataclasses import replace

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import BudgetError
from miner.itemsets.counter import Level, SupportCounter
from miner.itemsets.supports import RowIndex
from miner.rules.search import MiningResult, MiningTask, Tests, search_untested
from miner.rules.table import Lattice, Rules


def search_top(counter: SupportCounter, basket_count: int, task: MiningTask, top: int) -> MiningResult:
    settings, constraints = task.settings, task.constraints
    items = counter.items(1)
    items = items[constraints.allowed[items.itemsets[:, 0]]]
    highest = int(items.counts.max(initial=1))
    if not settings.makes_rules:
        return _descend(counter, basket_count, task, top, highest)
    if not settings.consequent:
        results = [_descend(counter, basket_count, task, top, highest)]
    else:
        # One search for each consequent, so that a rare one does not drag the threshold down for the common ones.
        results = []
        targets = items[task.roles.consequent[items.itemsets[:, 0]]]
        for item, count in zip(targets.itemsets[:, 0].tolist(), targets.counts.tolist(), strict=True):
            only = np.arange(len(constraints.allowed)) == item
            narrowed = replace(
                task,
                constraints=replace(constraints, required=only),
                roles=replace(task.roles, antecedent=task.roles.antecedent & ~only),
                also_required=(*task.also_required, constraints.required),
            )
            results.append(_merge([_descend(counter, basket_count, narrowed, top, count)], counter, basket_count))
    return _merge(results, counter, basket_count)


def _descend(counter: SupportCounter, basket_count: int, task: MiningTask, top: int, min_count: int) -> MiningResult:
    """Halves the threshold, and bisects when a step would bring far more than the last: dense data explodes fast."""
    budget = task.budget
    too_high, too_low, room = min_count + 1, 0, 20_000 + 20 * top
    while True:
        no_smaller_step = min_count == too_high - 1
        trial = replace(budget, itemsets=min(budget.itemsets, room), rules=min(budget.rules, 10 * room))
        try:
            result = search_untested(counter, basket_count, task, min_count, budget if no_smaller_step else trial)
        except BudgetError:
            if no_smaller_step:
                raise
            too_low = min_count
        else:
            best = _best(result, task, top, min_count)
            found = len(best.rules) if task.settings.makes_rules else sum(map(len, best.itemsets))
            if found == top or min_count == 1:
                return best
            too_high = min_count
            if (wider := 4 * sum(map(len, result.itemsets))) > room:
                room, too_low = wider, too_low * 3 // 4
        min_count = max(1, min((too_high + too_low) // 2, too_high - 1))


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


def _merge(results: list[MiningResult], counter: SupportCounter, basket_count: int) -> MiningResult:
    """One answer with each rule once, and the itemsets that those rules split."""
    lattice = Lattice(counter, basket_count)
    parts: list[Rules] = []
    wholes: dict[int, list[Ints]] = {}
    for result in results:
        for rows, antecedents in result.lattice.by_size(result.rules.antecedents):
            for within, right in result.lattice.by_size(result.rules.consequents[rows]):
                left, counts = antecedents[within], result.rules.counts[rows[within]]
                parts.append(Rules(lattice.look_up(left)[0], lattice.look_up(right)[0], counts))
                whole = np.sort(np.column_stack([left, right]), axis=1)
                wholes.setdefault(whole.shape[1], []).append(whole)
    rules = Rules.concat(parts, basket_count)
    _, first = np.unique(np.column_stack([rules.antecedents, rules.consequents]), axis=0, return_index=True)
    itemsets = [RowIndex(np.concatenate(wholes[size])).distinct() for size in sorted(wholes)]
    return MiningResult(lattice, [Level(rows, lattice.look_up(rows)[1]) for rows in itemsets], rules[first], 1)

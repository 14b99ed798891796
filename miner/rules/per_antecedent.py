"""`--per-antecedent K`: each antecedent's K best rules, and only their itemsets."""

import logging
from dataclasses import replace
from functools import partial

import numpy as np

from miner.compute.arrays import Ints, places_in_runs
from miner.itemsets.constraints import Budget
from miner.itemsets.counter import SupportCounter
from miner.itemsets.pairs import pairs_in_batches
from miner.rules.generation import BYTES_PER_RULE, beats_chance
from miner.rules.measures import Counts, ratio_at_least
from miner.rules.search import MiningResult, MiningTask, merged, search
from miner.rules.table import Lattice, Rules
from miner.rules.top import search_top

progress = logging.getLogger("miner.progress")


def search_per_antecedent(counter: SupportCounter, basket_count: int, task: MiningTask, keep: int) -> MiningResult:
    settings, usual = task.settings, Budget()
    min_count = settings.threshold(basket_count)
    if task.constraints.max_size == 2 and settings.kind == "frequent" and not (settings.top or settings.significance):
        lattice = Lattice(counter, basket_count)
        rules = _best_pair_rules(counter, lattice, task, min_count, keep)
    else:
        # The budgets are for what is kept, so a small one does not bind the search behind it.
        itemsets, most = max(settings.max_itemsets, usual.itemsets), max(settings.max_rules, usual.rules)
        wide = replace(task, settings=replace(settings, max_itemsets=itemsets, max_rules=most))
        if settings.top:
            found = search_top(counter, basket_count, wide, settings.top)
        else:
            found = search(counter, basket_count, wide, min_count, thin=partial(_best, ranks=task.ranks, keep=keep))
        lattice, rules = found.lattice, _best(found.lattice, found.rules, task.ranks, keep)
    result = merged([MiningResult(lattice, [], rules, min_count)], lattice)
    task.budget.check_itemsets(sum(map(len, result.itemsets)), "among the rules that --per-antecedent keeps")
    task.budget.check_rules(len(rules), max((level.size for level in result.itemsets), default=2))
    return result


def _best(lattice: Lattice, rules: Rules, ranks: Ints, keep: int) -> Rules:
    """For one antecedent, the more confident rule has more support, and then the greater lift a rarer consequent."""
    rules = rules[lattice.tie_order(rules, ranks)]
    rules = rules[np.lexsort((rules.counts.consequent_count, -rules.counts.support_count, rules.antecedents))]
    return rules[places_in_runs(rules.antecedents) < keep]


def _best_pair_rules(counter: SupportCounter, lattice: Lattice, task: MiningTask, min_count: int, keep: int) -> Rules:
    """Keeps the best while the pairs go by, since a shop has millions."""
    constraints, total = task.constraints, lattice.basket_count
    items = constraints.search_order(counter.items(min_count))
    lattice.supports.add(items)
    numbers = items.itemsets[:, 0]
    frequency = np.zeros(len(constraints.allowed), np.int64)
    frequency[numbers] = items.counts
    tie = np.argsort(np.lexsort((task.ranks, frequency)))
    least = np.zeros(len(frequency), np.int64)  # The support of each antecedent's last rule, once it has enough.
    best, seen = np.zeros((3, 0), np.int64), 0
    for pairs in pairs_in_batches(counter, numbers, int(constraints.required[numbers].sum()), min_count):
        progress.info("level 2: choosing among %s pairs", f"{(seen := seen + len(pairs)):,}")
        parts: list[Ints] = [best]
        for left, right in (pairs.itemsets.T, pairs.itemsets.T[::-1]):
            hopeful = np.stack([left, right, pairs.counts])[:, pairs.counts >= least[left]]
            parts.append(_passing(hopeful, frequency, lattice, task))
        left, right, support = best = np.concatenate(parts, axis=1)
        order = np.lexsort((tie[right], left << 32 | total - support))
        places = places_in_runs(left[order])
        best, last = best[:, order[places < keep]], order[places == keep - 1]
        least[left[last]] = support[last]
        task.budget.check_rules(best.shape[1], 2)
        task.budget.check_memory(best.shape[1] * BYTES_PER_RULE, "at the rules of level 2")
    if not best.size:
        return Rules.concat([], total)
    sides = best[:2].T
    support = lattice.look_up(np.sort(sides, axis=1))[1]
    (antecedents, left), (consequents, right) = lattice.look_up(sides[:, :1]), lattice.look_up(sides[:, 1:])
    return Rules(antecedents, consequents, Counts(support, left, right, total))


def _passing(rules: Ints, frequency: Ints, lattice: Lattice, task: MiningTask) -> Ints:
    """`rules` has a row of antecedents, one of consequents, and one of supports."""
    left, right, support = rules
    counts = Counts(support, frequency[left], frequency[right], lattice.basket_count)
    passes = task.roles.antecedent[left] & task.roles.consequent[right] & task.constraints.unrelated(left, right)
    for required in task.also_required:
        passes &= required[left] | required[right]
    passes &= ratio_at_least(support, counts.antecedent_count, task.settings.min_confidence)
    return rules[:, beats_chance(lattice, left[:, None], right[:, None], counts, task.settings, passes)]

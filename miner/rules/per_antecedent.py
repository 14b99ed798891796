"""`--per-antecedent K`: each antecedent's K best rules, and only their itemsets."""

from dataclasses import replace
from functools import partial

import numpy as np

from miner.compute.arrays import Ints, places_in_runs
from miner.itemsets.constraints import Budget
from miner.itemsets.counter import SupportCounter
from miner.rules.best_pairs import best_pair_rules, is_about_pairs
from miner.rules.search import MiningResult, MiningTask, merged, search
from miner.rules.table import Lattice, Rules
from miner.rules.top import search_top


def search_per_antecedent(counter: SupportCounter, basket_count: int, task: MiningTask, keep: int) -> MiningResult:
    settings, usual = task.settings, Budget()
    min_count = settings.threshold(basket_count)
    if is_about_pairs(task) and not settings.top:
        lattice = Lattice(counter, basket_count)
        rules = best_pair_rules(counter, lattice, task, keep, by_consequent=False)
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

"""Each item's best rules of two items. They are kept while the pairs go by, since a shop has millions."""

import logging

import numpy as np

from miner.compute.arrays import Ints, order_of_pairs, places_in_runs
from miner.itemsets.counter import Level, SupportCounter
from miner.itemsets.pairs import PairFilter, pairs_in_batches
from miner.rules.generation import BYTES_PER_RULE, beats_chance
from miner.rules.measures import Counts, ratio_at_least
from miner.rules.search import MiningTask
from miner.rules.table import Lattice, Rules

progress = logging.getLogger("miner.progress")


def is_about_pairs(task: MiningTask) -> bool:
    """Whether each rule has two items, and passes or fails whatever the others are."""
    return task.constraints.max_size == 2 and task.settings.kind == "frequent" and task.settings.significance is None


def best_pair_rules(
    counter: SupportCounter, lattice: Lattice, task: MiningTask, keep: int, *, by_consequent: bool
) -> Rules:
    """The best supported for each antecedent, and then by lift; or for each consequent."""
    constraints, total = task.constraints, lattice.basket_count
    min_count, own, other = task.settings.threshold(total), int(by_consequent), int(not by_consequent)
    items = constraints.search_order(counter.items(min_count))
    lattice.supports.add(items)
    numbers = items.itemsets[:, 0]
    frequency = np.zeros(len(constraints.allowed), np.int64)
    frequency[numbers] = items.counts
    tie = task.ranks if by_consequent else np.argsort(np.lexsort((task.ranks, frequency)))
    least = np.zeros(len(frequency), np.int64)  # The support of each item's last rule, once it has enough.
    best, seen = np.zeros((3, 0), np.int64), 0
    for pairs in pairs_in_batches(counter, numbers, int(constraints.required[numbers].sum()), min_count):
        progress.info("level 2: choosing among %s pairs", f"{(seen := seen + len(pairs)):,}")
        parts: list[Ints] = [best]
        for sides in (pairs.itemsets.T, pairs.itemsets.T[::-1]):
            hopeful = np.vstack([sides, pairs.counts])[:, pairs.counts >= least[sides[own]]]
            parts.append(_passing(hopeful, frequency, lattice, task))
        best = np.concatenate(parts, axis=1)
        owners, support = best[own], best[2]
        groups = np.unique(owners << 32 | total - support, return_inverse=True)[1]
        order = order_of_pairs(groups, tie[best[other]])[2]
        places = places_in_runs(owners[order])
        best, last = best[:, order[places < keep]], order[places == keep - 1]
        least[owners[last]] = support[last]
        task.budget.check_rules(best.shape[1], 2)
        task.budget.check_memory(best.shape[1] * BYTES_PER_RULE, "at the rules of level 2")
    if not best.size:
        return Rules.concat([], total)
    sides = best[:2].T
    pairs = Level(np.sort(sides, axis=1), best[2])
    if not isinstance(counter, PairFilter):  # These are counts already, not tallies.
        _, first = np.unique(pairs.itemsets[:, 0] << 32 | pairs.itemsets[:, 1], return_index=True)
        lattice.supports.add(pairs[first])
    support = lattice.look_up(pairs.itemsets)[1]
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

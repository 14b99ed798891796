"""--drop-explained: rules that owe their strength to a simpler rule, or to a more specific one."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask, locate
from miner.rules.fisher import fisher_p
from miner.rules.table import Lattice, Rules


def weakest_p(lattice: Lattice, rules: Rules) -> Floats:
    """For each rule, the worst of Fisher's tests that one of its conditions matters, given the others."""
    worst = rules.counts.measure("fisher_p").copy()
    for rows, antecedents, consequents in _sides(lattice, rules):
        own = rules.counts[rows]
        for place in range(antecedents.shape[1] if antecedents.shape[1] > 1 else 0):
            others = np.delete(antecedents, place, axis=1)
            _, both = lattice.look_up(np.sort(np.column_stack([others, consequents]), axis=1))
            p_values = _fisher(own.support_count, own.antecedent_count, both, lattice.look_up(others)[1])
            worst[rows] = np.maximum(worst[rows], p_values)
    return worst


def fragments(lattice: Lattice, rules: Rules, alpha: float) -> Mask:
    """Marks the rules that no longer beat chance once the baskets of a more specific one among them are set aside."""
    marked = np.zeros(len(rules), dtype=bool)
    _, kinds = np.unique(rules.consequents, return_inverse=True)
    # A reference fits in 40 bits, and so leaves room for the number of a consequent.
    names = kinds << 40 | rules.antecedents
    order = np.argsort(names)
    for rows, antecedents, _ in _sides(lattice, rules):
        for size in range(1, antecedents.shape[1]):
            for places in combinations(range(antecedents.shape[1]), size):
                found = locate(names[order], kinds[rows] << 40 | lattice.look_up(antecedents[:, places])[0])
                general = order[found[found >= 0]]
                whole, part = rules.counts[general], rules.counts[rows[found >= 0]]
                p_values = _fisher(
                    whole.support_count - part.support_count,
                    whole.antecedent_count - part.antecedent_count,
                    whole.consequent_count - part.support_count,
                    whole.basket_count - part.antecedent_count,
                )
                marked[general[p_values > alpha]] = True
    return marked


def _sides(lattice: Lattice, rules: Rules) -> Iterator[tuple[Ints, Ints, Ints]]:
    for rows, antecedents in lattice.by_size(rules.antecedents):
        for within, consequents in lattice.by_size(rules.consequents[rows]):
            yield rows[within], antecedents[within], consequents


def _fisher(*counts: Ints) -> Floats:
    return fisher_p(*(np.asarray(count, np.float64) for count in counts))

"""--drop-explained: the rules that still matter on the baskets that no more confident rule covers.

A rule that only echoes others owes its confidence to rules that are more confident. So the rules are taken in that
order, and each is judged on what those before it have left. `cover --mode contrast` lists the same rules.
"""

import logging
import math

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask, distinct
from miner.itemsets.counter import Scope
from miner.rules.fisher import fisher_p
from miner.rules.table import Lattice, Rules

progress = logging.getLogger("miner.progress")

# A condition matters if it raises the confidence by a quarter, or by five points.
_LEAST_FACTOR, _LEAST_GAIN = 1.25, 0.05
_NEARLY_ALL = 0.9


def conjunctions(item_count: int, size: int, longest: int) -> float:
    """The correction for an antecedent that was picked from all of its size. The sizes share the level equally."""
    return float(min(longest * math.comb(item_count, size), 10**300))


def _matters(confidences: Floats, others: Floats) -> Mask:
    return confidences >= np.minimum(_LEAST_FACTOR * others, others + _LEAST_GAIN)


class Conditions:
    """Each rule beside each simpler one that it has to beat: the rule less one condition, and the consequent alone.

    The counts are those of the baskets that are not yet covered.
    """

    def __init__(self, lattice: Lattice, rules: Rules) -> None:
        owners: list[Ints] = [np.zeros(0, np.int64)]
        references = [np.zeros((4, 0), np.int64)]
        for rows, left, right in lattice.by_shape(rules):
            size = left.shape[1]
            for simpler in [left[:, :0], *(np.delete(left, place, axis=1) for place in range(size) if size > 1)]:
                sides = np.hstack([left, right]), left, np.hstack([simpler, right]), simpler
                found = [lattice.look_up(np.sort(one))[0] if one.shape[1] else 0 * rows for one in sides]
                owners.append(rows)
                references.append(np.array(found))
        self._lattice, self._owners = lattice, np.concatenate(owners)
        # The reference 0 stands for the empty set.
        self._references, places = np.unique(np.append(0, np.hstack(references)), return_inverse=True)
        self._places, self._counts = places[1:].reshape(4, -1), np.full(len(self._references), lattice.basket_count)
        for rows, itemsets in lattice.by_size(self._references[1:]):
            self._counts[1 + rows] = lattice.look_up(itemsets)[1]

    def pass_tests(self, rules: Mask, limits: Floats, condition_limit: float) -> Mask:
        """Of these rules, those that beat the consequent alone at their limit, and whose every condition matters."""
        pairs, passed = np.flatnonzero(rules[self._owners]), rules.copy()
        s, a, c, n = counts = self._counts[self._places[:, pairs]].astype(np.float64)
        matters = (s > 0) & _matters(s / np.maximum(a, 1), c / np.maximum(n, 1))
        p_values = np.ones(len(pairs))
        p_values[matters] = fisher_p(*counts[:, matters])
        wanted = np.where(self._places[3, pairs] == 0, limits[self._owners[pairs]], condition_limit)
        passed[self._owners[pairs][~matters | (p_values > wanted)]] = False
        return passed

    def set_aside(self, covered: Scope, rules: Mask) -> None:
        """Only the counts that these rules need stay right."""
        places = distinct(np.append(0, self._places[:, rules[self._owners]]))[1:]
        self._counts[0] -= covered.basket_count
        for rows, itemsets in self._lattice.by_size(self._references[places]):
            self._counts[places[rows]] -= covered.counter.count(itemsets)


def unexplained(
    lattice: Lattice, rules: Rules, baskets: Scope, limits: Floats, condition_limit: float, ranks: Ints
) -> Mask:
    """`limits` has the greatest p-value that each rule may have. One further condition is picked from fewer."""
    kept = np.zeros(len(rules), bool)
    order = np.flatnonzero(Conditions(lattice, rules).pass_tests(~kept, limits, condition_limit))
    order = order[lattice.tie_order(rules[order], ranks)]
    confidences = rules.counts.measure("confidence")[order]
    order = order[np.lexsort((-rules.counts.support_count[order], -confidences, rules.consequents[order]))]
    for rows in np.split(order, np.flatnonzero(np.diff(rules.consequents[order])) + 1):
        conditions, uncovered, waiting = Conditions(lattice, rules[rows]), baskets, np.ones(len(rows), bool)
        while waiting.any():
            kept[best := rows[first := int(np.argmax(waiting))]] = True
            waiting[first] = False
            if waiting.any():
                progress.info("leaving out echoes, with %s kept so far", f"{kept.sum():,}")
                ((_, (items,)),) = lattice.by_size(rules.antecedents[[best]])
                conditions.set_aside(uncovered.having(items.tolist()), waiting)
                uncovered = uncovered.lacking(items.tolist())
                waiting = conditions.pass_tests(waiting, limits[rows], condition_limit)
        chosen = rows[kept[rows]]
        kept[chosen] = ~_twins(lattice, rules[chosen])
    return kept


def _twins(lattice: Lattice, rules: Rules) -> Mask:
    """Of rules by falling confidence: each whose baskets a later one nearly all covers, at much the same confidence."""
    sides = {
        row: items for rows, some in lattice.by_size(rules.antecedents) for row, items in zip(rows, some, strict=True)
    }
    confidences, twins = rules.counts.measure("confidence"), np.zeros(len(rules), bool)
    pairs = np.argwhere(np.triu(~_matters(confidences[:, None], confidences), 1))
    unions = [np.union1d(sides[one], sides[other]) for one, other in pairs]
    sizes, shared = np.array(list(map(len, unions))), np.zeros(len(pairs))
    for size in set(sizes.tolist()):
        rows = np.flatnonzero(sizes == size)
        shared[rows] = lattice.look_up(np.array([unions[row] for row in rows]))[1]
    for one, other in pairs[shared >= _NEARLY_ALL * rules.counts.antecedent_count[pairs[:, 0]]][::-1].tolist():
        twins[one] |= not twins[other]
    return twins

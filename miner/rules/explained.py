"""--drop-explained: rules that owe their strength to a simpler rule, or to a stronger one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask
from miner.rules.fisher import fisher_p
from miner.rules.table import Lattice, Rules

Sides: TypeAlias = tuple[frozenset[int], frozenset[int]]

_RIVALS = 10  # For each consequent, by leverage.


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


def explained(lattice: Lattice, rules: Rules, alpha: float) -> Mask:
    """Marks the rules that no longer beat chance once the baskets of a rival among them are set aside."""
    sides: list[Sides] = [(frozenset(), frozenset())] * len(rules)
    for rows, antecedents, consequents in _sides(lattice, rules):
        for row, left, right in zip(rows.tolist(), antecedents.tolist(), consequents.tolist(), strict=True):
            sides[row] = frozenset(left), frozenset(right)
    pairs = np.array(sorted({*_longer(sides), *_stronger(rules)}), np.int64).reshape(-1, 2)
    own, rival = rules.counts[pairs[:, 0]], rules.counts[pairs[:, 1]]
    shared = [sides[row][0] | sides[other][0] for row, other in pairs.tolist()]
    shared_support = [items | sides[row][1] for items, row in zip(shared, pairs[:, 0].tolist(), strict=True)]
    p_values = _fisher(
        own.support_count - _counts(lattice, shared_support),
        own.antecedent_count - _counts(lattice, shared),
        own.consequent_count - rival.support_count,
        own.basket_count - rival.antecedent_count,
    )
    return np.isin(np.arange(len(rules)), pairs[p_values > alpha, 0])


def _longer(sides: Sequence[Sides]) -> Iterator[tuple[int, int]]:
    """Each rule, with each of which it may be a fragment."""
    rows = {rule: row for row, rule in enumerate(sides)}
    for longer, (left, right) in enumerate(sides):
        for size in range(1, len(left)):
            parts = ((frozenset(part), right) for part in combinations(left, size))
            yield from ((rows[part], longer) for part in parts if part in rows)


def _stronger(rules: Rules) -> Iterator[tuple[int, int]]:
    """Each rule, with each leading one that it may only echo, as a system does its browser."""
    support, antecedent = rules.counts.support_count, rules.counts.antecedent_count
    excess = support * rules.counts.basket_count - antecedent * rules.counts.consequent_count
    order = np.argsort(rules.consequents)
    for rows in np.split(order, np.flatnonzero(np.diff(rules.consequents[order])) + 1) if len(rules) else ():
        for rival in rows[excess[rows] >= np.sort(excess[rows])[-_RIVALS:][0]].tolist():
            weaker = rows[support[rows] * antecedent[rival] < support[rival] * antecedent[rows]]
            yield from ((row, rival) for row in weaker.tolist())


def _counts(lattice: Lattice, itemsets: Sequence[frozenset[int]]) -> Ints:
    sizes, counts = np.array(list(map(len, itemsets)), np.int64), np.zeros(len(itemsets), np.int64)
    for size in set(sizes.tolist()):
        rows = np.flatnonzero(sizes == size)
        counts[rows] = lattice.look_up(np.array([sorted(itemsets[row]) for row in rows.tolist()], np.int32))[1]
    return counts


def _sides(lattice: Lattice, rules: Rules) -> Iterator[tuple[Ints, Ints, Ints]]:
    for rows, antecedents in lattice.by_size(rules.antecedents):
        for within, consequents in lattice.by_size(rules.consequents[rows]):
            yield rows[within], antecedents[within], consequents


def _fisher(*counts: Ints) -> Floats:
    return fisher_p(*(np.asarray(count, np.float64) for count in counts))

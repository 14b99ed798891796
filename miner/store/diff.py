"""What differs between two versions."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from miner.compute.arrays import Ints, locate
from miner.rules.measures import ratio_at_least
from miner.store.contents import StoredRules


@dataclass(frozen=True)
class Difference:
    """Each kind has its most notable rules first. `changed` and `before` hold the same rules, new and old."""

    added: StoredRules
    removed: StoredRules
    changed: StoredRules
    before: StoredRules


def partners(rules: StoredRules, others: StoredRules) -> Ints:
    """Where each rule is among the others, or -1."""
    order = np.argsort(others.ids)
    return np.append(order, -1)[locate(others.ids[order], rules.ids)]


def by_leverage(rules: StoredRules) -> StoredRules:
    return rules[np.lexsort((rules.ties, -rules.counts.measure("leverage")))]


def difference(old: StoredRules, new: StoredRules, min_change: Fraction) -> Difference:
    found = partners(new, old)
    after, before = new[found >= 0], old[found[found >= 0]]
    now, then = after.counts, before.counts
    moved = np.abs(now.support_count * then.antecedent_count - then.support_count * now.antecedent_count)
    scale = now.antecedent_count * then.antecedent_count
    rows = np.flatnonzero((moved > 0) & ratio_at_least(moved, scale, min_change))
    rows = rows[np.lexsort((after.ties[rows], -(moved / scale)[rows]))]
    return Difference(by_leverage(new[found < 0]), by_leverage(old[partners(old, new) < 0]), after[rows], before[rows])

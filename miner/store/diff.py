"""What differs between two versions."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, locate
from miner.rules.measures import ratio_at_least
from miner.store.contents import StoredRules, load_rules
from miner.store.ranked import RankedRules, RuleSorter
from miner.store.rulesets import StoredVersion
from miner.store.schema import rules, version_rules

_STEP = 10_000  # About so many rules of each version are compared at a time.


@dataclass(frozen=True)
class Difference:
    """Each kind has its most notable rules first. `changed` and `before` hold the same rules, new and old."""

    added: RankedRules
    removed: RankedRules
    changed: RankedRules
    before: RankedRules


def difference(database: StoreDatabase, old: StoredVersion, new: StoredVersion, min_change: Fraction) -> Difference:
    added, removed, changed, before = (RuleSorter(version.record) for version in (new, old, new, old))
    for bounds in _id_ranges(max(old.record.rule_count, new.record.rule_count) // _STEP + 1):
        earlier, later = (load_rules(database, version, *bounds) for version in (old, new))
        found = _partners(later, earlier)
        for sorter, only in ((added, later[found < 0]), (removed, earlier[_partners(earlier, later) < 0])):
            sorter.add(only, -only.counts.measure("leverage"))
        later, earlier = later[found >= 0], earlier[found[found >= 0]]
        now, then = later.counts, earlier.counts
        moved = np.abs(now.support_count * then.antecedent_count - then.support_count * now.antecedent_count)
        scale = now.antecedent_count * then.antecedent_count
        rows = np.flatnonzero((moved > 0) & ratio_at_least(moved, scale, min_change))
        # Ties follow the items alone, so the two sides of a change come out in one order.
        changed.add(later[rows], -(moved / scale)[rows])
        before.add(earlier[rows], -(moved / scale)[rows])
    return Difference(added.ranked(), removed.ranked(), changed.ranked(), before.ranked())


def _id_ranges(count: int) -> Iterator[list[sa.ColumnElement[bool]]]:
    """A rule's id is a hash in hexadecimal, so equal ranges hold about as many rules."""
    cuts = [f"{(part << 64) // count:016x}" for part in range(count)]
    for low, high in pairwise([*cuts, "g"]):
        # Postgres does not carry a range across the join.
        yield [(column >= low) & (column < high) for column in (version_rules.c.rule_id, rules.c.id)]


def _partners(some: StoredRules, others: StoredRules) -> Ints:
    """Where each rule is among the others, or -1."""
    order = np.argsort(others.ids)
    return np.append(order, -1)[locate(others.ids[order], some.ids)]

"""What differs between two versions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from typing import Literal, TypeAlias

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Floats, Ints, Mask, locate
from miner.compute.spill import Spill
from miner.records import Measures, RuleChange, Version
from miner.rules.measures import ratio_at_least
from miner.store.contents import Spellings, StoredRules, counts_of, load_rules
from miner.store.known_counts import KnownCounts
from miner.store.mirrors import without_mirrors
from miner.store.ranked import RankedRules, RuleSorter
from miner.store.rulesets import StoredVersion
from miner.store.schema import rules, version_rules

_STEP = 10_000  # About so many rules of each version are compared at a time.
_COUNTS = np.dtype((np.int64, 3))

ChangeKind: TypeAlias = Literal["added", "removed", "changed"]
Difference: TypeAlias = Mapping[ChangeKind, "ChangedRules"]


@dataclass(frozen=True)
class ChangedRules:
    """One kind of change, the most notable first. `rules` are of the newest version that holds them.

    `other_counts` and `is_borderline` are in the order in which the rules were found, to which `rules.order` points.
    """

    kind: ChangeKind
    rules: RankedRules
    other_version: Version
    other_counts: Spill  # Three for each rule, or zeros where they are not known.
    is_borderline: Mask
    revalued_count: int = (
        0  # Beside the changed: the rules that are in as many baskets as before, and worth another sum.
    )

    def __len__(self) -> int:
        return len(self.rules)

    @property
    def borderline_count(self) -> int:
        return int(np.count_nonzero(self.is_borderline[self.rules.order]))

    def brief(self) -> "ChangedRules":
        """Without the borderline rules, and with one of each two mirrors."""
        clear = self.rules.picked(np.flatnonzero(~self.is_borderline[self.rules.order]))
        return replace(self, rules=clear.picked(without_mirrors(clear, by_rank=self.kind == "changed")))

    def records(self, spellings: Spellings, rows: Ints | slice) -> list[RuleChange]:
        some, found_at = self.rules[rows], self.rules.order[rows].astype(np.int64)
        counts = self.other_counts.take(found_at, _COUNTS)
        is_known = counts[:, 0] > 0
        known = iter(counts_of(self.other_version, *counts[is_known].T).records())
        others = [next(known) if one else None for one in is_known.tolist()]
        each = zip(some.counts.records(), others, self.is_borderline[found_at].tolist(), strict=True)
        return [
            RuleChange(*sides, self.kind, *self._fields(*figures))  # type: ignore[call-arg]
            for sides, figures in zip(spellings.sides(some), each, strict=True)
        ]

    def _fields(
        self, own: Measures, other: Measures | None, is_borderline: bool
    ) -> tuple[Measures | None, Measures | None, Measures | None, bool | None]:
        """`old`, `new`, `other` and `borderline`."""
        if self.kind == "changed":
            return other, own, None, None
        old, new = (None, own) if self.kind == "added" else (own, None)
        return old, new, other, is_borderline if other else None


class _Collector:
    def __init__(self, kind: ChangeKind, version: StoredVersion, other: StoredVersion) -> None:
        self._kind, self._sorter, self._other = kind, RuleSorter(version.record), other.record
        self._counts, self._marks = Spill(), [np.zeros(0, dtype=bool)]

    def add(self, some: StoredRules, keys: Floats, other_counts: Ints, is_borderline: Mask) -> None:
        self._sorter.add(some, keys)
        self._counts.append(other_counts.tobytes())
        self._marks.append(is_borderline)

    def result(self) -> ChangedRules:
        return ChangedRules(self._kind, self._sorter.ranked(), self._other, self._counts, np.concatenate(self._marks))


def difference(database: StoreDatabase, old: StoredVersion, new: StoredVersion, min_change: Fraction) -> Difference:
    added, removed = _Collector("added", new, old), _Collector("removed", old, new)
    changed, revalued = _Collector("changed", new, old), 0
    in_old, in_new = KnownCounts(database, old), KnownCounts(database, new)
    for bounds in _id_ranges(max(old.record.rule_count, new.record.rule_count) // _STEP + 1):
        earlier, later = (load_rules(database, version, *bounds) for version in (old, new))
        found = _partners(later, earlier)
        for collector, only, lacking in (
            (added, later[found < 0], in_old),
            (removed, earlier[_partners(earlier, later) < 0], in_new),
        ):
            counts = lacking.of(only)
            is_borderline = counts[:, 0] > 0
            is_borderline[is_borderline] = ~ratio_at_least(
                *_confidence_gap(only[is_borderline], counts[is_borderline]), min_change
            )
            collector.add(only, -only.counts.measure("leverage"), counts, is_borderline)
        later, earlier = later[found >= 0], earlier[found[found >= 0]]
        then = earlier.counts
        counts = np.column_stack([then.support_count, then.antecedent_count, then.consequent_count])
        moved, scale = _confidence_gap(later, counts)
        rows = np.flatnonzero((moved > 0) & ratio_at_least(moved, scale, min_change))
        changed.add(later[rows], -(moved / scale)[rows], counts[rows], np.zeros(len(rows), dtype=bool))
        is_revalued = (later.counts.support_count == then.support_count) & (later.values != earlier.values).any(axis=1)
        revalued += int(np.count_nonzero(np.delete(is_revalued, rows)))
    return {
        "added": added.result(),
        "removed": removed.result(),
        "changed": replace(changed.result(), revalued_count=revalued),
    }


def _confidence_gap(some: StoredRules, other_counts: Ints) -> tuple[Ints, Ints]:
    """As numerators and denominators."""
    own, (support, antecedent, _) = some.counts, other_counts.T
    return np.abs(own.support_count * antecedent - support * own.antecedent_count), own.antecedent_count * antecedent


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

"""Which rules differ between two sets of baskets, and in what way."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.segments import Division
from miner.compute.arrays import Floats, Ints, Mask
from miner.engine.tallies import ComparedRules, Tally
from miner.itemsets.counter import Scope
from miner.listing import Listing
from miner.records import RuleComparison, Shift
from miner.rules.fisher import two_sided_p
from miner.rules.shifts import ALPHA, lift_p, odds_ratio_p, possible_rules
from miner.rules.significance import holm
from miner.store.rulesets import Segment, StoredVersion

progress = logging.getLogger("miner.progress")

FoundIn: TypeAlias = Literal["left", "right", "both"]

_SHIFTS: tuple[Shift | None, ...] = ("habit", "sales", None)  # In the order of a listing.
_NEARLY_ALL = 0.9  # Two segments that hold this share of the baskets are each other's outside.


@dataclass(frozen=True)
class TallyPair:
    left: Tally
    right: Tally
    segment: str | None = None

    def confidence_p(self) -> Floats:
        sides = (self.left.counts(), self.right.counts())
        return two_sided_p(*(side.measure(name) for side in sides for name in ("support_count", "antecedent_count")))

    def habit_p(self, rules: ComparedRules) -> tuple[Floats, Floats]:
        """Of the odds ratio, and of the lift."""
        left, right = self.left.counts(), self.right.counts()
        p_values, signs = odds_ratio_p(left, right)
        with np.errstate(invalid="ignore"):
            by_sizes = rules.log_lift_by_sizes(self.left) - rules.log_lift_by_sizes(self.right)
        return p_values, lift_p(left, right, signs, np.where(np.isfinite(by_sizes), by_sizes, 0))

    def gaps(self, measure: str) -> Floats:
        return np.nan_to_num(self.left.counts().measure(measure) - self.right.counts().measure(measure))


class Differences:
    """Row i is rule i % len(rules) in pair i // len(rules).

    Rules that were mined on one side are there because they did well on it. `picked_from` is then the number of items,
    and the tests are corrected for every rule that those could form.
    """

    def __init__(
        self,
        rules: ComparedRules,
        pairs: Sequence[TallyPair],
        picked_from: int | None = None,
        found_in: Sequence[FoundIn] | None = None,
    ) -> None:
        self.rules, self.pairs, self._picked_from, self._found_in = rules, pairs, picked_from, found_in
        self._uncorrected = _joined([pair.confidence_p() for pair in pairs])
        self.p_values = self._corrected(self._uncorrected)
        habits = [pair.habit_p(rules) for pair in pairs]
        is_habit: Mask = self._corrected(_joined([odds for odds, _ in habits])) <= ALPHA
        is_habit[is_habit] = holm(_joined([lift for _, lift in habits])[is_habit]) <= ALPHA
        self.shifts: Ints = np.where(is_habit, 0, np.where(self.p_values <= ALPHA, 1, 2))  # Places in _SHIFTS.

    def _corrected(self, p_values: Floats) -> Floats:
        if self._picked_from is None:
            return holm(p_values)
        tests = [possible_rules(self._picked_from, len(one[1]), len(one[2])) for one in self.rules.fields]
        return np.minimum(1, p_values * np.tile(np.array(tests, np.float64), len(self.pairs)) * len(self.pairs))

    def by_shift(self) -> Ints:
        gaps = _joined([pair.gaps("confidence") for pair in self.pairs])
        # Two segments mirror each other. The one in which the rule holds better comes first.
        return np.lexsort((gaps < 0, -np.abs(gaps), self._uncorrected, self.p_values, self.shifts))

    def by_leverage(self) -> Ints:
        return np.argsort(-np.abs(_joined([pair.gaps("leverage") for pair in self.pairs])), kind="stable")

    def distinct(self, order: Ints) -> Ints:
        """Of a rule and its mirror, and of a rule in two segments that mirror each other, the surer."""
        pairs, rules = np.divmod(order, max(1, len(self.rules)))
        if len(self.pairs) == 2:
            one, other = self.pairs
            pairs *= other.left.basket_count < _NEARLY_ALL * one.right.basket_count
        findings = np.column_stack([pairs, np.sort(self.rules.sides[1:, rules], axis=0).T])
        surest = np.lexsort((self.p_values[order], self.shifts[order]))
        return order[np.sort(surest[np.unique(findings[surest], axis=0, return_index=True)[1]])]

    def records(self, rows: Ints) -> list[RuleComparison]:
        made, rules = {}, self.rules
        for number in set((rows // max(1, len(rules))).tolist()):
            pair, some = self.pairs[number], rows[rows // len(rules) == number]
            measures = (side.counts(some % len(rules)).records() for side in (pair.left, pair.right))
            for row, left, right in zip(some.tolist(), *measures, strict=True):
                rule = row % len(rules)
                found_in = self._found_in[rule] if self._found_in else "both"
                unsold = rules.unsold(rule, pair.left, pair.right)
                more = (float(self.p_values[row]), pair.segment, unsold, _SHIFTS[self.shifts[row]])
                made[row] = RuleComparison(*rules.fields[rule], found_in, left, right, *more)  # type: ignore[call-arg]
        return [made[row] for row in rows.tolist()]


class Comparisons(Listing[RuleComparison]):
    """With `last`, `span` has the first and last moment of the newest span."""

    def __init__(
        self,
        differences: Differences,
        order: Ints,
        shift: Shift | None = None,
        limit: int | None = None,
        span: tuple[datetime, datetime] | None = None,
    ) -> None:
        order = order if shift is None else order[differences.shifts[order] == _SHIFTS.index(shift)]
        self._differences, self._rows, self.span = differences, order[:limit], span
        super().__init__(
            RuleComparison, len(self._rows), lambda rows: differences.records(self._rows[rows]), len(order)
        )

    @property
    def exit_code(self) -> int:
        """3 if a listed row has a shift, and else 0."""
        return 3 if (self._differences.shifts[self._rows] != _SHIFTS.index(None)).any() else 0

    def findings(self, shift: Shift | None = None, limit: int | None = None) -> "Comparisons":
        """The rows without their mirrors."""
        return Comparisons(self._differences, self._differences.distinct(self._rows), shift, limit, self.span)

    def side_by_side(self, limit: int) -> list[list[RuleComparison]]:
        """The first rules of these rows, each in every segment."""
        differences, width = self._differences, max(1, len(self._differences.rules))
        rules = list(dict.fromkeys((self._rows % width).tolist()))[:limit]
        return [differences.records(rule + width * np.arange(len(differences.pairs))) for rule in rules]


def across_segments(
    database: StoreDatabase,
    rules: ComparedRules,
    version: StoredVersion,
    whole: Scope,
    division: Division,
    values: Sequence[str],
    *,
    mined_apart: bool = False,
) -> Differences:
    """Inside each segment and outside it, as of `version`. With `mined_apart`, the rules are the segments' own."""
    baskets, pairs = division.whole, []
    vocabulary, taxonomy = baskets.names.vocabulary, baskets.taxonomy(version.record.settings.get("level", ()))
    everywhere = rules.tally(database, whole, vocabulary)
    for number, value in enumerate(values, 1):
        progress.info("counting segment %d of %d", number, len(values))
        with division.whole.discarding_scratch():
            scope = division.parts(version.ruleset.seen.latest).scope(value).at(taxonomy)
            inside = rules.tally(database, scope, vocabulary)
        pairs.append(TallyPair(inside, everywhere.without(inside), str(Segment(division.name, value))))
    return Differences(rules, pairs, int(np.count_nonzero(everywhere.sold)) if mined_apart else None)


def _joined(arrays: Sequence[Floats]) -> Floats:
    return np.concatenate([np.zeros(0), *arrays])

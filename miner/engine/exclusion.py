"""One rule, counted on a version's baskets, and the settings that keep it out of that version."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np

from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.customers import Customers
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.itemsets.counter import Population, counts_in
from miner.itemsets.steps import as_earlier, as_later, items_of
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import as_flags, flag_of
from miner.options.settings import Settings
from miner.rules.explained import Conditions
from miner.rules.later import in_two_steps
from miner.rules.measures import Counts
from miner.rules.patterns import matching, resolve
from miner.rules.table import Lattice, Rules
from miner.text.phrases import counted


class Reason(NamedTuple):
    """`flags` has several if one of them is the cause, and which cannot be told."""

    flags: tuple[str, ...]
    sentence: str


@dataclass(frozen=True)
class Kept:
    """What the rules that the version does hold show about the settings that rank rules."""

    count: int
    least_support: int
    greatest_p: float
    supports_with_antecedent: Sequence[int]


class CountedRule:
    """Use it inside a scratch. The items are at the levels that the settings mine."""

    def __init__(
        self,
        scope: BasketScope,
        settings: Settings,
        vocabulary: Vocabulary,
        related: Ints,
        antecedent: Sequence[int],
        consequent: Sequence[int],
    ) -> None:
        self._scope, self._settings, self._vocabulary = scope, settings, vocabulary
        self._items = {"antecedent": list(antecedent), "consequent": list(consequent)}
        self._left, self._right = np.sort(antecedent), np.sort(consequent)
        task = resolve(settings, vocabulary, related)
        population: Population = scope
        if later := settings.later_orders:
            population = Customers(scope.with_customers(), later, Taxonomy((), (), vocabulary))
            task, self._left, self._right = in_two_steps(task), as_earlier(self._left), as_later(self._right)
        self._task = task.against(scope.margins()) if settings.adjusted else task
        self._unit = "customer" if later else "basket"
        self._lattice = Lattice(population.counter, population.basket_count)
        self._whole = np.union1d(self._left, self._right)
        (_, s), (left, a), (right, c) = (self._look_up(one[None]) for one in (self._whole, self._left, self._right))
        self.counts = Counts(s, a, c, population.basket_count, has_cells=not later)
        self._rule, self._support = Rules(left, right, self.counts), int(s[0])

    @cached_property
    def expected(self) -> float | None:
        """With --adjusted: how many baskets would hold both sides by chance."""
        baseline = self._task.baseline
        if not baseline or not (self.counts.antecedent_count[0] and self.counts.consequent_count[0]):
            return None
        # The lift of one basket gives it even where no basket holds both.
        once = replace(self._rule, counts=replace(self.counts, support_count=np.ones(1, np.int64)))
        return 1 / float(baseline.lifts(self._lattice, once)[0])

    def values(self) -> tuple[int, int] | None:
        """What each side brought where both are. Groups may share a row, which would then count twice."""
        if not self._support or self._settings.level or self._settings.later:
            return None
        ((amounts,),) = self._scope.sums([self._whole[None].astype(np.int32)])
        on_left = np.isin(self._whole, self._left)
        return sum(amounts[on_left].tolist()), sum(amounts[~on_left].tolist())

    def reasons(self, kept: Kept) -> list[Reason]:
        """In the order of a run: a rule that the thresholds stop is never tested, nor ranked."""
        return (
            [*self._limits(), *self._patterns(), *self._thresholds()]
            or [*self._kind(), *self._redundancy(), *self._tests(), *self._ranks(kept)]
            or list(self._what_remains(kept))
        )

    def _look_up(self, itemsets: Ints) -> tuple[Ints, Ints]:
        return self._lattice.look_up(np.sort(itemsets, axis=1).astype(np.int32))

    def _typed(self, name: str) -> str:
        return as_flags({name: self._settings.as_json()[name]})

    def _reason(self, name: str, why: str) -> Reason:
        return Reason((flag_of(name),), f"{self._typed(name)} keeps it out: {why}.")

    def _named(self, items: Sequence[int]) -> str:
        return " and ".join(self._vocabulary.spell(items)[1])

    def _limits(self) -> Iterator[Reason]:
        settings = self._settings
        if settings.no_rules:
            yield self._reason("no_rules", "only itemsets are stored")
        elif not settings.makes_rules:
            yield self._reason("kind", "without --max-consequent, only itemsets are stored")
        for name, subject, size in (
            ("max_size", "it", len(self._whole)),
            ("max_antecedent", "its antecedent", len(self._left)),
            ("max_consequent", "its consequent", len(self._right)),
        ):
            if size > (getattr(settings, name) or size):
                yield self._reason(name, f"{subject} has {size} items")
        if not self._task.constraints.unrelated(*np.array(list(combinations(self._whole, 2))).T).all():
            yield self._reason("level", "an item never stands beside a group that contains it")

    def _patterns(self) -> Iterator[Reason]:
        settings, items = self._settings, sorted({*self._items["antecedent"], *self._items["consequent"]})
        for name, side in self._items.items():
            if patterns := getattr(settings, name):
                allowed = matching(self._vocabulary, patterns)
                if misplaced := [item for item in side if not allowed[item]]:
                    yield self._reason(name, f"{self._named(misplaced)} may not be in the {name}")
        excluded = matching(self._vocabulary, settings.exclude)
        if excluded[items].any():
            yield self._reason("exclude", f"it has {self._named([item for item in items if excluded[item]])}")
        if settings.require and not matching(self._vocabulary, settings.require)[items].any():
            yield self._reason("require", "it has no such item")

    def _thresholds(self) -> Iterator[Reason]:
        settings, total = self._settings, self.counts.basket_count
        s, a, c = self._support, int(self.counts.antecedent_count[0]), int(self.counts.consequent_count[0])
        if s < (needed := settings.threshold(total)):
            name = "min_support" if settings.min_support else "min_count" if settings.min_count else "top"
            yield self._reason(name, f"it needs {counted(needed, self._unit)}, and has {s:,}")
        if a and settings.makes_rules and Fraction(s, a) < settings.min_confidence:
            yield self._reason("min_confidence", f"its confidence is {_under(s / a, settings.min_confidence)}")
        if a * c and settings.min_lift and Fraction(s * total, a * c) < settings.min_lift:
            yield self._reason("min_lift", f"its lift is {_under(s * total / (a * c), settings.min_lift)}")

    def _kind(self) -> Iterator[Reason]:
        settings = self._settings
        if settings.kind == "frequent":
            return
        counts = counts_in(self._scope.having(self._whole.tolist()), len(self._vocabulary))
        counts[self._whole] = 0
        counts *= ~matching(self._vocabulary, settings.exclude)
        least = self._support if settings.kind == "closed" else settings.threshold(self.counts.basket_count)
        if (most := int(counts.max())) >= least:
            item = min(np.flatnonzero(counts == most).tolist(), key=self._vocabulary.items.__getitem__)
            among = f"{most:,} of its {counted(self._support, 'basket')}"
            yield self._reason("kind", f"{self._named([item])} is in {among} too, so a longer itemset stands for it")

    def _redundancy(self) -> Iterator[Reason]:
        settings = self._settings
        if not settings.drop_redundant and settings.min_improvement is None:
            return
        own = Fraction(self._support, int(self.counts.antecedent_count[0]))
        for confidence, items in self._simpler_rules():
            is_matched = settings.drop_redundant and own <= confidence
            if is_matched or (settings.min_improvement is not None and own - confidence < settings.min_improvement):
                simpler = f"with just {self._named(items)}" if items else f"among all {self._unit}s"
                why = f"its confidence is {float(own):.1%}, and {simpler} it is {float(confidence):.1%}"
                yield self._reason("drop_redundant" if is_matched else "min_improvement", why)
                return

    def _simpler_rules(self) -> Iterator[tuple[Fraction, list[int]]]:
        """For each shorter length of antecedent, the best confidence and its items. The longest comes first."""
        for size in range(len(self._left) - 1, 0, -1):
            subsets = np.array(list(combinations(self._left, size)))
            wholes = np.column_stack([subsets, np.tile(self._right, (len(subsets), 1))])
            items = items_of(subsets) if self._settings.later else subsets
            confidences = map(Fraction, self._look_up(wholes)[1].tolist(), self._look_up(subsets)[1].tolist())
            yield max(zip(confidences, items.tolist(), strict=True), key=lambda one: one[0])
        yield Fraction(int(self.counts.consequent_count[0]), self.counts.basket_count), []

    @cached_property
    def _p_value(self) -> float:
        return float(self.counts.measure("fisher_p")[0])

    def _conditions_matter(self, alpha: float) -> bool:
        return bool(Conditions(self._lattice, self._rule).pass_tests(np.ones(1, bool), np.array([alpha]), alpha)[0])

    def _tests(self) -> Iterator[Reason]:
        settings, baseline = self._settings, self._task.baseline
        if settings.significance is None:
            return
        if self._p_value > settings.significance:
            yield self._reason("significance", f"Fisher's p is {self._p_value:.2g}, even before any correction")
        elif settings.drop_explained and not self._conditions_matter(float(settings.significance)):
            yield self._reason("drop_explained", "one item of its antecedent adds too little to the others")
        if baseline:
            # The threshold that --top came down to is not kept. The rule's own count is the mildest that it can be.
            min_count = self._support if settings.top else settings.threshold(self.counts.basket_count)
            p_values = baseline.p_values(self._lattice, self._rule)
            if not baseline.passes(p_values, self._rule.sizes, min_count)[0]:
                many = ", among so many possible rules" if p_values[0] <= settings.significance else ""
                why = f"chance could give its {counted(self._support, 'basket')}{many}"
                yield self._reason("adjusted", f"{why} (p is {p_values[0]:.2g} before correction)")

    def _ranks(self, kept: Kept) -> Iterator[Reason]:
        settings = self._settings
        if settings.top == kept.count and not settings.consequent and self._support < kept.least_support:
            yield self._reason("top", f"every stored rule has at least {counted(kept.least_support, self._unit)}")
        better = sum(support > self._support for support in kept.supports_with_antecedent)
        if better == settings.per_antecedent:
            yield self._reason("per_antecedent", f"its antecedent has {counted(better, 'more confident rule')}")

    def _what_remains(self, kept: Kept) -> Iterator[Reason]:
        """These settings weigh a rule against all the others, so they are found by ruling out the rest."""
        settings = self._settings
        # Whatever the correction, a p-value passes if a greater one did. With --top, the tests differ by rule.
        may_fail = settings.significance is not None and (settings.top or self._p_value > kept.greatest_p)
        suspects = {
            "significance": may_fail and f"its p of {self._p_value:.2g} fails the correction for all the rules tried",
            "adjusted": settings.top and settings.adjusted and "it fails the correction for all possible rules",
            "drop_explained": settings.drop_explained and "more confident rules explain it, or chance could",
            "top": settings.top and "other rules rank before it",
            "per_antecedent": len(kept.supports_with_antecedent) == settings.per_antecedent
            and "other rules with its antecedent rank before it",
        }
        reasons = [self._reason(name, why) for name, why in suspects.items() if why]
        if len(reasons) > 1:
            typed = " or ".join(self._typed(name) for name, why in suspects.items() if why)
            flags = tuple(reason.flags[0] for reason in reasons)
            yield Reason(flags, f"{typed} keeps it out. Which one depends on rules that were not stored.")
        else:
            yield from reasons


def _under(figure: float, threshold: Fraction) -> str:
    """With enough digits to show that it falls short."""
    shown = (f"{figure:.{digits}g}" for digits in range(3, 18))
    return next((text for text in shown if Fraction(text) < threshold), repr(figure))

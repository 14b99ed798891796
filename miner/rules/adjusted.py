"""--adjusted: testing rules against what basket sizes and each week's sales alone would give."""

import logging
import math
from functools import cached_property

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask, distinct, heads, locate
from miner.itemsets.constraints import Constraints
from miner.itemsets.margins import Margins
from miner.options.settings import Settings
from miner.rules.fisher import binomial_p
from miner.rules.generation import Roles
from miner.rules.shuffled import Shuffled
from miner.rules.table import Lattice, Rules

progress = logging.getLogger("miner.progress")

_FEWEST_BASKETS = 30  # Of a period. In a smaller one, shuffling could hardly part two items.
_MOST_PERIODS = 520


class Baseline:
    def __init__(self, margins: Margins, settings: Settings, constraints: Constraints, roles: Roles) -> None:
        self._margins, self._settings, self._constraints, self._roles = margins, settings, constraints, roles
        items = margins.items
        self._item_counts = np.bincount(items.numbers, items.counts, len(constraints.allowed))

    def lifts(self, lattice: Lattice, rules: Rules) -> Floats:
        return rules.counts.support_count / (rules.counts.antecedent_count * self._confidences(lattice, rules))

    def p_values(self, lattice: Lattice, rules: Rules) -> Floats:
        return binomial_p(rules.counts.support_count, rules.counts.antecedent_count, self._confidences(lattice, rules))

    def passes(self, p_values: Floats, sizes: Ints, min_count: int) -> Mask:
        """Corrected for every rule that the frequent items could form: those that were counted are the lucky ones.

        Rules of two items get half of the level, those of three half of the rest, and the longest all that is left.
        """
        limits, alpha = np.zeros(sizes.max(initial=0) + 1), float(self._settings.significance or 1)
        for size in distinct(sizes).tolist():
            share = alpha / 2 ** (size - 1 - (size == self._constraints.max_size))
            limits[size] = math.exp(math.log(share) - math.log(self._possible_rules(size, min_count)))
        return p_values <= limits[sizes]

    def _possible_rules(self, size: int, min_count: int) -> int:
        frequent, settings = self._constraints.allowed & (self._item_counts >= min_count), self._settings
        lefts, rights = frequent & self._roles.antecedent, frequent & self._roles.consequent
        left, right, both = (int(np.count_nonzero(some)) for some in (lefts, rights, lefts & rights))
        lengths = range(
            max(1, size - (settings.max_antecedent or size)), min(size - 1, settings.max_consequent or size) + 1
        )
        return sum(
            math.comb(both, shared) * math.comb(right - both, length - shared) * math.comb(left - shared, size - length)
            for length in lengths
            for shared in range(min(length, both) + 1)
        )

    def _confidences(self, lattice: Lattice, rules: Rules) -> Floats:
        """What each rule's confidence would be by chance."""
        wholes = np.zeros(len(rules), np.int64)
        for rows, left, right in lattice.by_shape(rules):
            wholes[rows] = lattice.look_up(np.sort(np.column_stack([left, right]), axis=1))[0]
        references, places = np.unique(np.concatenate([wholes, rules.antecedents]), return_inverse=True)
        expected = np.zeros(len(references))
        for rows, itemsets in lattice.by_size(references):
            expected[rows] = self._item_counts[itemsets[:, 0]] if itemsets.shape[1] == 1 else self._expected(itemsets)
        both, antecedents = np.maximum(expected[places], 1e-12).reshape(2, -1)
        return np.asarray(np.minimum(both / antecedents, 1))

    def _expected(self, itemsets: Ints) -> Floats:
        used, places = np.unique(itemsets, return_inverse=True)
        expected = np.zeros(len(itemsets))
        for items, counts, shuffled in self._periods:
            found = locate(items, used)
            classes = np.where(found < 0, -1, np.searchsorted(shuffled.counts, counts[found]))[
                places.reshape(itemsets.shape)
            ]
            if len(on_sale := np.flatnonzero(classes.min(axis=1) >= 0)):
                expected[on_sale] += shuffled.expected(classes[on_sale])
        return expected

    @cached_property
    def _periods(self) -> list[tuple[Ints, Ints, Shuffled]]:
        progress.info("working out what chance would give")
        firsts = _first_weeks(self._margins)
        each = zip(self._margins.items.by_period(firsts), self._margins.sizes.by_period(firsts), strict=True)
        return [(items, counts, Shuffled(counts, *sizes)) for (items, counts), sizes in each if len(items)]


def _first_weeks(margins: Margins) -> Ints:
    """Of each period: a week, or neighbouring weeks with few baskets. Over many years a period is several weeks."""
    starts = np.flatnonzero(heads(margins.sizes.weeks))
    weeks, counts = margins.sizes.weeks[starts], np.add.reduceat(margins.sizes.counts, starts)
    least = max(_FEWEST_BASKETS, counts.sum() / _MOST_PERIODS if len(weeks) > _MOST_PERIODS else 0)
    firsts, held = [], least
    for week, count in zip(weeks.tolist(), counts.tolist(), strict=True):
        if held >= least:
            firsts.append(week)
            held = 0
        held += count
    return np.array(firsts[:-1] if held < least and len(firsts) > 1 else firsts)

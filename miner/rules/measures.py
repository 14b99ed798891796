"""Measures of a rule, from its four counts. An infinite or undefined measure is NaN here, and None in records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask
from miner.errors import UsageError, suggest
from miner.listing import as_cells
from miner.records import VALUES, Measures
from miner.rules.fisher import fisher_p

NAMES = tuple(field.name for field in fields(Measures))
SMALLER_IS_BETTER = frozenset({"fisher_p", "imbalance"})
# The others are of a 2×2 table. Later orders have none: a customer can be on both sides, and not bear the rule out.
WITHOUT_CELLS = (*NAMES[:4], "support", "confidence", "lift", "leverage", "excess_baskets")

# s, a and c count the baskets with both sides, the antecedent and the consequent, among n. Where it can be,
# a formula is one division of whole numbers, so that equal ratios give equal floats and ties stay ties.
_FORMULAS: dict[str, Callable[[Floats, Floats, Floats, Floats], Floats]] = {
    "support": lambda s, a, c, n: s / n,
    "confidence": lambda s, a, c, n: s / a,
    "lift": lambda s, a, c, n: s * n / (a * c),
    "leverage": lambda s, a, c, n: (s * n - a * c) / (n * n),
    "conviction": lambda s, a, c, n: a * (n - c) / (n * (a - s)),
    "excess_baskets": lambda s, a, c, n: (s * n - a * c) / n,
    "jaccard": lambda s, a, c, n: s / (a + c - s),
    "cosine": lambda s, a, c, n: np.sqrt(s * s / (a * c)),
    "kulczynski": lambda s, a, c, n: s * (a + c) / (2 * a * c),
    "imbalance": lambda s, a, c, n: np.abs(a - c) / (a + c - s),
    "all_confidence": lambda s, a, c, n: s / np.maximum(a, c),
    "certainty": lambda s, a, c, n: (s * n - a * c) / (a * (n - c)),
    "added_value": lambda s, a, c, n: (s * n - a * c) / (a * n),
    "zhang": lambda s, a, c, n: (s * n - a * c) / np.maximum(s * (n - a), a * (c - s)),
    "odds_ratio": lambda s, a, c, n: s * (n - a - c + s) / ((a - s) * (c - s)),
    "phi": lambda s, a, c, n: (s * n - a * c) / np.sqrt((a * c) * ((n - a) * (n - c))),
    "chi_squared": lambda s, a, c, n: n * (s * n - a * c) ** 2 / ((a * c) * ((n - a) * (n - c))),
    "fisher_p": fisher_p,
}


@dataclass(frozen=True)
class Counts:
    """The four counts of many rules."""

    support_count: Ints
    antecedent_count: Ints
    consequent_count: Ints
    basket_count: int
    has_cells: bool = True

    def __len__(self) -> int:
        return len(self.support_count)

    def __getitem__(self, rows: Ints | Mask | slice) -> "Counts":
        s, a, c = self.support_count, self.antecedent_count, self.consequent_count
        return Counts(s[rows], a[rows], c[rows], self.basket_count, self.has_cells)

    def measure(self, name: str) -> Floats:
        """The measure as computed: an infinite one is still infinite, so that it sorts first."""
        if not self.has_cells and name not in WITHOUT_CELLS:
            return np.full(len(self), np.nan)
        counts = [np.broadcast_to(getattr(self, count), len(self)).astype(np.float64) for count in NAMES[:4]]
        if name not in _FORMULAS:
            return counts[NAMES.index(name)]
        with np.errstate(divide="ignore", invalid="ignore"):
            return _FORMULAS[name](*counts)

    def columns(self) -> list[Floats | Ints]:
        """The fields of `Measures` in order, with NaN for None."""
        counts = [np.broadcast_to(getattr(self, name), len(self)) for name in NAMES[:4]]
        return [*counts, *(np.where(np.isfinite(values), values, np.nan) for values in map(self.measure, NAMES[4:]))]

    def records(self) -> list[Measures]:
        return list(map(Measures, *map(as_cells, self.columns())))


def measure_named(name: str, known: Sequence[str] = (*NAMES, *VALUES, "adjusted_lift"), of: str = "") -> str:
    spelled = name.strip().lower().replace("-", "_")
    if spelled not in known:
        raise UsageError(f"There is no measure {name!r}{of}. {suggest(spelled, known)}")
    return spelled


def ratio_at_least(numerators: Ints, denominators: Ints, threshold: Fraction) -> Mask:
    """numerators / denominators >= threshold, exactly. Floats decide all but the near ties, which could overflow."""
    ratios = numerators / denominators
    meets = ratios >= float(threshold)
    close = np.flatnonzero(np.abs(ratios - float(threshold)) <= 1e-12 * float(threshold))
    meets[close] = (
        numerators[close].astype(object) * threshold.denominator
        >= denominators[close].astype(object) * threshold.numerator
    )
    return meets

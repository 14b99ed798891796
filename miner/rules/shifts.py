"""Whether a rule's two sides go together differently in two sets of baskets, or only sell differently."""

import math

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask
from miner.rules.measures import NAMES, Counts

ALPHA = 0.05
_VAST = 1e200  # A sum past this puts the p-value far under any level, and must not overflow.


def odds_ratio_p(left: Counts, right: Counts) -> tuple[Floats, Floats]:
    """Zelen's exact test that the two odds ratios are equal, as twice the smaller tail. Also the sign of their gap.

    It holds every margin fixed. So where an item is all but absent on one side, that side is no evidence.
    """
    (both, only_a, only_c, neither), (both_r, only_a_r, only_c_r, neither_r) = _cells(left), _cells(right)
    # The margins allow one move: each rising cell gains a basket, and each falling cell loses one. Or the reverse.
    rising, falling = np.array([both, neither, only_a_r, only_c_r]), np.array([only_a, only_c, both_r, neither_r])
    above, below = _tail_weight(rising, falling), _tail_weight(falling, rising)
    return np.minimum(1, 2 * np.minimum(above, below) / (above + below - 1)), np.sign(below - above)


def lift_p(left: Counts, right: Counts, signs: Floats, by_sizes: Floats) -> Floats:
    """Tests that the lift has moved, in the direction of `signs`, further than stock or basket sizes would move it.

    An item that is on sale for part of the time changes the odds ratio, but not the lift. If both sides of the rule are
    away together, the lift rises by up to the larger fall in sales.
    `by_sizes` is the log of the ratio of lifts that basket sizes give.
    """
    (s, a, c, n), (s_r, a_r, c_r, n_r) = _counts(left), _counts(right)
    with np.errstate(divide="ignore", invalid="ignore"):
        # A side whose sales held steady explains nothing. Leaving its count out of the lift makes the test sharper.
        moved = share_moved(a, n, a_r, n_r), share_moved(c, n, c_r, n_r)
        rises = [np.where(moved[0], np.log(a * n_r / (a_r * n)), 0), np.where(moved[1], np.log(c * n_r / (c_r * n)), 0)]
        falls = -signs * np.array(rises)
        away_together = np.where((falls > 0).all(axis=0), falls.max(axis=0), 0)
        allowed = signs * np.maximum(0, np.maximum(away_together, signs * by_sizes))
        weight, weight_r = n * np.exp(rises[0] + rises[1] + allowed), n_r
        expected = (s + s_r) * weight / (weight + weight_r)
        seen = s - signs / 2  # The continuity correction.
        deviance = 2 * (_log_ratio(seen, expected) + _log_ratio(s + s_r - seen, s + s_r - expected))
        # The deviance takes the counts for Poisson. A confident rule's lift varies less than that.
        variance = _log_lift_variance(left, *moved) + _log_lift_variance(right, *moved)
        dispersion = variance / (1 / (s + 0.5) + 1 / (s_r + 0.5))
        z = np.nan_to_num(np.sqrt(deviance / dispersion) * (signs * (seen - expected) > 0))
    return np.array([math.erfc(one / math.sqrt(2)) for one in z.tolist()])


def share_moved(count: Floats | int, total: Floats | int, other: Floats | int, other_total: Floats | int) -> Mask:
    """Whether two shares are over two standard errors apart."""
    share = (count + other) / (total + other_total)
    variance = share * (1 - share) * (1 / total + 1 / other_total)
    return np.asarray((count / total - other / other_total) ** 2 > 4 * variance)


def chance_counts(sizes: Ints, item_counts: Ints, size: int) -> tuple[float, float]:
    """How many itemsets of a size the baskets hold in all, and how many they would if items were independent."""
    held = sum(math.comb(length, size) * int(sizes[length]) for length in np.flatnonzero(sizes).tolist())
    shares = np.sort(item_counts[item_counts > 0]) / max(1, sizes.sum())  # Sorted, so that numbering has no say.
    ending_at = shares
    for _ in range(size - 1):
        ending_at = shares * (np.cumsum(ending_at) - ending_at)
    return float(held), float(ending_at.sum() * sizes.sum())


def possible_rules(item_count: int, antecedent_size: int, consequent_size: int) -> float:
    """The Bonferroni factor for a rule that was picked from all that the items could form.

    Rules of one shape share 2^-size of the level, and those shares sum to 1 over all shapes.
    """
    size = antecedent_size + consequent_size
    return float(min(math.comb(item_count, size) * math.comb(size, consequent_size) * 2**size, 10**300))


def _counts(counts: Counts) -> list[Floats]:
    return [counts.measure(name) for name in NAMES[:4]]


def _cells(counts: Counts) -> Floats:
    s, a, c, n = _counts(counts)
    return np.array([s, a - s, c - s, n - a - c + s])


def _tail_weight(rising: Floats, falling: Floats) -> Floats:
    """The chance of the observed table and all past it, in units of the observed one's."""
    sums, rows = np.ones(rising.shape[1]), np.arange(rising.shape[1])
    term = sums.copy()
    while len(rows):
        rising = rising + 1
        term = term * falling.prod(axis=0) / rising.prod(axis=0)
        falling = falling - 1
        sums[rows] += term
        if not (matters := (term > 1e-16 * sums[rows]) & (term < _VAST)).all():
            rows, term, rising, falling = rows[matters], term[matters], rising[:, matters], falling[:, matters]
    return sums


def _log_ratio(observed: Floats, expected: Floats) -> Floats:
    return np.where(observed > 0, observed * np.log(observed / expected), 0)


def _log_lift_variance(counts: Counts, with_a: Mask, with_c: Mask) -> Floats:
    """By the delta method, with half a basket added to each cell."""
    s, a, c, n = (count + half for count, half in zip(_counts(counts), (0.5, 1, 1, 2), strict=True))
    return np.asarray(1 / s - with_a / a - with_c / c - (with_a == with_c) / n + (with_a & with_c) * 2 * s / (a * c))

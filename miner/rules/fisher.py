"""Fisher's exact test and the binomial, for many rules at once. SciPy has them, at the price of a second's start-up."""

import math
from collections.abc import Callable

import numpy as np

from miner.compute.arrays import Floats, Ints


def fisher_p(s: Floats, a: Floats, c: Floats, n: Floats) -> Floats:
    """The chance of s or more baskets with both sides, were the sides independent."""
    # Sum the tail that leads away from the mean: its terms only shrink.
    above = s * n > a * c
    larger, smaller = np.maximum(a, c), np.minimum(a, c)  # A rule and its mirror get the very same float.
    tail = _upper_tail(np.where(above, s, smaller - s + 1), smaller, np.where(above, larger, n - larger), n)
    return np.clip(np.where(above, tail, 1 - tail), 0, 1)


def two_sided_p(s1: Floats, a1: Floats, s2: Floats, a2: Floats) -> Floats:
    """The chance of a table no likelier than that of s1 in a1 against s2 in a2, were the two rates the same."""
    swapped = (a1 > a2) | ((a1 == a2) & (s1 > s2))  # Either order gets the very same float.
    k, a, c, n = np.where(swapped, s2, s1), np.where(swapped, a2, a1), s1 + s2, a1 + a2
    below = k * n < a * c
    k, c = np.where(below, a - k, k), np.where(below, n - c, c)

    def log_weight(j: Floats, rows: Ints) -> Floats:
        return _log_choose(c[rows], j) + _log_choose((n - c)[rows], a[rows] - j)

    # Now k is at or past the mode. Bisect for the last count before the mode that is no likelier.
    observed = log_weight(k, np.arange(len(k))) + 1e-7
    low, high = np.maximum(0, a + c - n) - 1, np.minimum(k, (a + 1) * (c + 1) // (n + 2) + 1)
    while len(rows := np.flatnonzero(high - low > 1)):
        middle = (low[rows] + high[rows]) // 2
        is_rare = log_weight(middle, rows) <= observed[rows]
        low[rows[is_rare]], high[rows[~is_rare]] = middle[is_rare], middle[~is_rare]
    return np.minimum(1, _upper_tail(k, a, c, n) + _upper_tail(a - low, a, n - c, n))


def binomial_p(successes: Ints, trials: Ints, chances: Floats) -> Floats:
    """The chance of so many successes or more. It is given as 1 where they are no more than expected."""
    tails = np.ones(len(chances))
    rows = np.flatnonzero(successes > trials * chances)
    k, n, chance = successes[rows].astype(float), trials[rows].astype(float), chances[rows]
    first = np.exp(_log_choose(n, k) + k * np.log(chance) + (n - k) * np.log1p(-chance))
    tails[rows] = _summed(first, lambda k, n, odds: (n - k) / (k + 1) * odds, k, n, chance / (1 - chance))
    return tails


def _upper_tail(k: Floats, a: Floats, c: Floats, n: Floats) -> Floats:
    tails = np.zeros(len(k))
    rows = np.flatnonzero(k <= np.minimum(a, c))
    k, a, c, n = k[rows], a[rows], c[rows], n[rows]
    first = np.exp(_log_choose(c, k) + _log_choose(n - c, a - k) - _log_choose(n, a))
    tails[rows] = _summed(first, lambda k, a, c, n: (a - k) * (c - k) / ((k + 1) * (n - a - c + k + 1)), k, a, c, n)
    return tails


def _summed(first: Floats, ratio: Callable[..., Floats], k: Floats, *others: Floats) -> Floats:
    """Series of shrinking terms. `ratio` gives the step from the term for k to the next."""
    sums, rows, term = np.zeros(len(first)), np.arange(len(first)), first
    while len(rows):
        sums[rows] += term
        term, k = term * ratio(k, *others), k + 1
        if not (matters := term > 1e-16 * first).all():
            rows, term, first, k = rows[matters], term[matters], first[matters], k[matters]
            others = tuple(values[matters] for values in others)
    return sums


def _log_choose(n: Floats, k: Floats) -> Floats:
    return _log_factorial(n) - _log_factorial(k) - _log_factorial(n - k)


def _log_factorial(values: Floats) -> Floats:
    distinct, inverse = np.unique(values, return_inverse=True)
    return np.array([math.lgamma(value + 1) for value in distinct.tolist()])[inverse]

"""Fisher's exact test for many rules at once. SciPy has it, at the price of a second's start-up."""

import math

import numpy as np

from miner.compute.arrays import Floats


def fisher_p(s: Floats, a: Floats, c: Floats, n: Floats) -> Floats:
    """The chance of s or more baskets with both sides, were the sides independent."""
    # Sum the tail that leads away from the mean: its terms only shrink.
    above = s * n > a * c
    larger, smaller = np.maximum(a, c), np.minimum(a, c)  # A rule and its mirror get the very same float.
    tail = _upper_tail(np.where(above, s, smaller - s + 1), smaller, np.where(above, larger, n - larger), n)
    return np.clip(np.where(above, tail, 1 - tail), 0, 1)


def _upper_tail(k: Floats, a: Floats, c: Floats, n: Floats) -> Floats:
    tails = np.zeros(len(k))
    rows = np.flatnonzero(k <= np.minimum(a, c))
    k, a, c, n = k[rows], a[rows], c[rows], n[rows]
    first = np.exp(_log_choose(c, k) + _log_choose(n - c, a - k) - _log_choose(n, a))
    term = first
    while len(rows):
        tails[rows] += term
        term = term * (a - k) * (c - k) / ((k + 1) * (n - a - c + k + 1))
        k = k + 1
        if not (matters := term > 1e-16 * first).all():
            rows = rows[matters]
            term, first, k, a, c, n = (values[matters] for values in (term, first, k, a, c, n))
    return tails


def _log_choose(n: Floats, k: Floats) -> Floats:
    return _log_factorial(n) - _log_factorial(k) - _log_factorial(n - k)


def _log_factorial(values: Floats) -> Floats:
    distinct, inverse = np.unique(values, return_inverse=True)
    return np.array([math.lgamma(value + 1) for value in distinct.tolist()])[inverse]

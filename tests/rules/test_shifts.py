import math
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest

from miner.rules.measures import Counts
from miner.rules.shifts import chance_counts, lift_p, odds_ratio_p


def exact_p(left, right):
    """Twice the smaller tail of the left count, given every margin of both tables and the two counts' sum."""

    def ways(s, a, c, n):
        return math.comb(c, s) * math.comb(n - c, a - s) if 0 <= s <= a else 0

    total = left[0] + right[0]
    weights = [ways(k, *left[1:]) * ways(total - k, *right[1:]) for k in range(total + 1)]
    return min(1, Fraction(2 * min(sum(weights[left[0] :]), sum(weights[: left[0] + 1])), sum(weights)))


def tables(n):
    return [(s, a, c, n) for a, c in product(range(n + 1), repeat=2) for s in range(max(0, a + c - n), min(a, c) + 1)]


def as_counts(some):
    return Counts(*np.array(some).T[:3], some[0][3])


@pytest.mark.parametrize(
    "pairs",
    [
        list(product(tables(4), tables(6))),
        list(
            product([(0, 90, 60, 400), (55, 90, 60, 400), (0, 90, 0, 400)], [(9, 300, 200, 900), (200, 300, 200, 900)])
        ),
    ],
)
def test_the_test_of_odds_ratios_is_exact(pairs):
    left, right = map(as_counts, zip(*pairs, strict=True))
    found, signs = odds_ratio_p(left, right)
    assert found.tolist() == pytest.approx([float(exact_p(*pair)) for pair in pairs], rel=1e-9, abs=0)
    assert (odds_ratio_p(right, left)[1] == -signs)[found < 1].all()


def test_millions_of_baskets_do_not_overflow():
    left, right = as_counts([(10**6, 10**6, 10**6, 10**7)]), as_counts([(0, 10**6, 10**6, 10**7)])
    found, signs = odds_ratio_p(left, right)
    assert found[0] < 1e-190 and signs[0] == 1


@pytest.mark.parametrize("on_sale", [(1, 0.5), (0.3, 1), (0.5, 0.5), (1, 0.02)])
def test_the_test_of_lifts_holds_its_level_when_items_are_on_sale_for_part_of_the_time(on_sale):
    rng = np.random.default_rng(0)

    def drawn(n, a, c):
        both = 0.24 * a * c
        cells = [both, 0.3 * a - both, 0.28 * c - both]
        s, only_a, only_c, _ = rng.multinomial(n, [*cells, 1 - sum(cells)], 2_000).T
        return Counts(s, s + only_a, s + only_c, n)

    left, right = drawn(2_000, *on_sale), drawn(8_000, 1, 1)
    assert np.mean(lift_p(left, right, odds_ratio_p(left, right)[1], np.zeros(2_000)) <= 0.05) <= 0.05


def test_the_counts_that_sizes_and_items_give():
    shares = [1 / 4, 2 / 4, 3 / 4, 1]
    expected = 4 * sum(map(math.prod, combinations(shares, 3)))
    assert chance_counts(np.array([0, 1, 1, 1, 1]), np.array([3, 0, 1, 4, 2]), 3) == pytest.approx((5, expected))

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from miner.rules.measures import Counts, ratio_at_least


def measures(both, left, right, neither):
    counts = (np.array([count]) for count in (both, both + left, both + right))
    return Counts(*counts, both + left + right + neither).records()[0]


cells = st.integers(0, 12) | st.integers(0, 3000) | st.integers(0, 3_000_000)


@given(cells.map(lambda count: count + 1), cells, cells, cells)
def test_fisher_agrees_with_scipy(both, left, right, neither):
    expected = stats.fisher_exact([[both, left], [right, neither]], alternative="greater").pvalue
    assert measures(both, left, right, neither).fisher_p == pytest.approx(expected, rel=1e-6, abs=1e-300)


def test_fisher_near_the_mean_of_a_large_table():
    for both in (249_000, 250_000, 250_001, 251_000):
        table = [[both, 500_000 - both], [500_000 - both, both]]
        expected = stats.fisher_exact(table, alternative="greater").pvalue
        assert measures(*table[0], *table[1]).fisher_p == pytest.approx(expected, rel=1e-6)


@given(*[st.integers(1, 500)] * 4)
def test_each_measure_is_its_definition(both, left, right, neither):
    found, n = measures(both, left, right, neither), both + left + right + neither
    ab, a, b = both / n, (both + left) / n, (both + right) / n
    chi_squared = stats.chi2_contingency([[both, left], [right, neither]], correction=False).statistic
    unless = right / (right + neither)
    expected = {
        "lift": ab / a / b,
        "leverage": ab - a * b,
        "conviction": (1 - b) / (1 - ab / a),
        "jaccard": both / (both + left + right),
        "cosine": ab / math.sqrt(a * b),
        "kulczynski": (ab / a + ab / b) / 2,
        "imbalance": abs(left - right) / (both + left + right),
        "all_confidence": min(ab / a, ab / b),
        "certainty": (ab / a - b) / (1 - b),
        "added_value": ab / a - b,
        "zhang": (ab / a - unless) / max(ab / a, unless),
        "odds_ratio": both * neither / (left * right),
        "phi": math.copysign(math.sqrt(chi_squared / n), both * neither - left * right),
        "chi_squared": chi_squared,
    }
    assert {name: getattr(found, name) for name in expected} == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("table", "undefined"),
    [
        ((3, 0, 2, 4), {"conviction", "odds_ratio"}),
        ((3, 2, 0, 4), {"odds_ratio"}),
        ((3, 0, 2, 0), {"conviction", "odds_ratio", "certainty", "phi", "chi_squared"}),
        ((3, 2, 0, 0), {"zhang", "odds_ratio", "phi", "chi_squared"}),
    ],
)
def test_edge_cases_are_none(table, undefined):
    assert {name for name, value in vars(measures(*table)).items() if value is None} == undefined


def test_ratios_are_compared_exactly_where_floats_cannot_tell():
    third = np.array([10**17 - 1, 10**17, 10**17 + 1])
    assert ratio_at_least(third, np.full(3, 3 * 10**17), Fraction(1, 3)).tolist() == [False, True, True]

"""Every mining setting against brute force, with no store."""

import random

import pytest

from tests import oracle
from tests.in_memory import mine
from tests.samples import ITEMS, random_baskets, random_settings


@pytest.mark.parametrize("seed", ["settings bitmap", "settings join"])
def test_every_setting_equals_brute_force(seed, small_pieces):
    rng, rules_seen = random.Random(seed), 0
    for _ in range(12):
        baskets = random_baskets(rng)
        for _ in range(7):
            settings = random_settings(rng)
            expected = oracle.mine(baskets, **settings)
            assert mine(baskets, **settings) == expected, (baskets, settings)
            rules_seen += len(expected[1])
    assert rules_seen > 1000


@pytest.mark.parametrize("correction", ["bonferroni", "holm", "bh"])
@pytest.mark.parametrize("threshold", [{"min_count": 3}, {"top": 6}])
def test_significance_equals_brute_force(correction, threshold):
    rng, kept = random.Random(correction), 0
    for _ in range(6):
        baskets = random_baskets(rng, 120)
        settings = {"significance": 0.05, "correction": correction, "max_size": 3, "min_confidence": 0.2, **threshold}
        expected = oracle.mine(baskets, **settings)
        assert mine(baskets, **settings) == expected
        kept += len(expected[1])
    assert kept > 5


@pytest.mark.parametrize("correction", ["bonferroni", "holm"])
def test_significance_is_inclusive(correction):
    baskets = [["a", "b"]] + [[]] * 39  # Two tests, each with p = 1/40.
    kept = [len(mine(baskets, min_count=1, significance=alpha, correction=correction)[1]) for alpha in (0.05, 0.0499)]
    assert kept == [2, 0]


@pytest.mark.parametrize("limits", [{}, {"max_consequent": 1}, {"max_size": 2}, {"significance": 0.5, "max_size": 3}])
def test_top_for_every_consequent_equals_brute_force(limits):
    baskets = random_baskets(random.Random(3), 30) * 6
    found = mine(baskets, top=3, consequent="*", **limits)
    assert found[1] and found == oracle.mine(baskets, top=3, consequent=ITEMS, **limits)


@pytest.mark.parametrize("top", [2, 40])
def test_top_goes_a_size_at_a_time_where_a_threshold_brings_too_much(monkeypatch, top):
    baskets, settings = random_baskets(random.Random(4), 12), {"top": top, "min_confidence": 0.9}
    monkeypatch.setattr("miner.rules.top._ROOM", 5 - 20 * top)
    assert mine(baskets, consequent="*", **settings) == oracle.mine(baskets, consequent=ITEMS, **settings)

import math
import random
from fractions import Fraction
from itertools import product

import numpy as np
import pandas
import pytest

import miner
from miner.rules.fisher import two_sided_p
from miner.rules.significance import holm
from tests import oracle

LONG = {"basket": "basket", "item": "item"}


def exact_p(s1, a1, s2, a2):
    weights = [math.comb(a1, k) * math.comb(a2, s1 + s2 - k) for k in range(s1 + s2 + 1)]
    return Fraction(sum(weight for weight in weights if weight <= weights[s1]), sum(weights))


def exact_holm(p_values):
    ordered = sorted(p_values)
    return [min(1, max(q * (len(ordered) - rank) for rank, q in enumerate(ordered) if q <= p)) for p in p_values]


def frame(baskets, **segments):
    rows = [(key, item, *(one[key] for one in segments.values())) for key, some in enumerate(baskets) for item in some]
    return pandas.DataFrame(rows, columns=["basket", "item", *segments])


def counts(one, baskets):
    sides = (one.antecedent + one.consequent, one.antecedent, one.consequent, ())
    return [sum(set(side) <= set(basket) for basket in baskets) for side in sides]


def four(side):
    return [side.support_count, side.antecedent_count, side.consequent_count, side.basket_count]


def test_the_two_sided_test_is_exact():
    tables = [
        (s1, a1, s2, a2) for a1, a2 in product(range(9), repeat=2) for s1 in range(a1 + 1) for s2 in range(a2 + 1)
    ]
    tables += [(30, 457, 900, 18786), (400, 1000, 1, 90), (0, 40, 700, 5000), (510, 1000, 490, 1000)]
    found = two_sided_p(*np.array(tables, float).T)
    assert found.tolist() == pytest.approx([float(exact_p(*table)) for table in tables], rel=1e-9, abs=0)
    assert (two_sided_p(*np.array(tables, float).T[[2, 3, 0, 1]]) == found).all()
    assert holm(np.array([0.01, 0.04, 0.03, 0.005, 0.6])).tolist() == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.6])


def test_each_rule_is_counted_inside_and_outside(sqlite_url, keeping):
    rng, store = random.Random(1), miner.connect(sqlite_url)
    places = [rng.choice(["north", "south", "south", None]) for _ in range(90)] + ["tiny"] * 3
    baskets = [rng.sample("abcd" if place == "north" else "abc", 2) for place in places]
    store.ingest("d", frame(baskets, place=places), **LONG, segment="place")
    store.mine("d", min_count=3, min_confidence=0)
    found = store.compare("d", by="place", min_baskets=4)
    rules = oracle.mine(baskets, min_count=3, min_confidence=0)[1]
    assert len(found) == 2 * len(rules) and {one.segment for one in found} == {"place=north", "place=south"}
    for one in found:
        inside = [basket for basket, place in zip(baskets, places, strict=True) if f"place={place}" == one.segment]
        outside = [basket for basket, place in zip(baskets, places, strict=True) if f"place={place}" != one.segment]
        assert (four(one.left), four(one.right)) == (counts(one, inside), counts(one, outside))
        assert one.unsold == ("d",) * ("d" in one.antecedent + one.consequent)
    p_values = [exact_p(*four(one.left)[:2], *four(one.right)[:2]) for one in found]
    assert [one.p_value for one in found] == pytest.approx(exact_holm(p_values))
    order = [(["habit", "sales", None].index(one.shift), one.p_value) for one in found]
    assert order == sorted(order) and store.compare("d", by="place", min_baskets=4, limit=3) == found[:3]

    store.mine("d", by="place", min_baskets=4, min_count=3, min_confidence=0)
    pair = store.compare("d/place=north", "d/place=south")
    assert {(one.left.basket_count, one.right.basket_count) for one in pair} == {
        (places.count("north"), places.count("south"))
    }
    p_values = [exact_p(*four(one.left)[:2], *four(one.right)[:2]) for one in pair]
    tests = 4 * 3 * 2**2  # Each rule of two of the four items, on a quarter of the level.
    assert [one.p_value for one in pair] == pytest.approx([min(1, p * tests) for p in p_values])


def mined_shop(url, segments):
    """`segments` draws each segment's values, given the random numbers and the baskets."""
    rng, store = random.Random(2), miner.connect(url)
    baskets = [{*rng.sample("abcde", 2), *["b"] * (rng.random() < 0.2)} for _ in range(900)]
    drawn = segments(rng, baskets)
    store.ingest("d", frame(baskets, **drawn), **LONG, segment=list(drawn), packed=True)
    store.mine("d", min_count=20, min_confidence=0, max_size=2)
    return store


@pytest.mark.large
def test_chance_is_seldom_taken_for_a_difference(sqlite_url):
    names = [f"draw {n}" for n in range(40)]
    store = mined_shop(sqlite_url, lambda rng, baskets: {name: rng.choices("xyz", k=len(baskets)) for name in names})
    least = [store.compare("d", by=name, limit=1)[0].p_value for name in names]
    assert sum(p <= 0.05 for p in least) <= 4 and min(least) < 0.5


def test_a_planted_difference_comes_first(sqlite_url):
    def planted(rng, baskets):
        return {"place": ["x" if {"c", "e"} <= one and rng.random() < 0.6 else rng.choice("xyz") for one in baskets]}

    (first,) = mined_shop(sqlite_url, planted).compare("d", by="place", limit=1)
    assert ({*first.antecedent, *first.consequent}, first.segment) == ({"c", "e"}, "place=x")
    assert first.p_value < 0.001

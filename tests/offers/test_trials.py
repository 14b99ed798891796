from itertools import product

import numpy as np
import pytest

from miner.itemsets.block import Block
from miner.offers.trials import hidden_items, sign_flip_p


def test_each_item_of_a_basket_of_2_to_50_is_hidden_in_turn(monkeypatch):
    monkeypatch.setattr("miner.offers.trials._ENTRIES_AT_ONCE", 13)
    baskets = [[], [1], [1, 2], [3, 4, 5], list(range(51)), list(range(50))]
    found = []
    for others, wanted, units in hidden_items(Block(np.array(list(map(len, baskets))), np.concatenate(baskets))):
        rests = np.split(others.items, np.cumsum(others.sizes)[:-1])
        found += zip([rest.tolist() for rest in rests], wanted.items.tolist(), units.tolist(), strict=True)
    assert found[:5] == [([2], 1, 0), ([1], 2, 0), ([4, 5], 3, 1), ([3, 5], 4, 1), ([3, 4], 5, 1)]
    assert len(found) == 55


@pytest.mark.parametrize("differences", [[], [0, 0], [40], [1, -1], [1] * 6, [3, -1, 0, 2, 2, -4, 1], [-5, -2, -1, 1]])
def test_the_sign_flip_test_equals_trying_every_sign(differences):
    sums = [abs(np.dot(signs, differences)) for signs in product((1, -1), repeat=len(differences))]
    expected = np.mean([one >= abs(sum(differences)) for one in sums])
    assert sign_flip_p(np.array(differences, np.int64)) == pytest.approx(expected)


def test_the_normal_curve_agrees_where_it_takes_over(monkeypatch):
    differences = np.array([1] * 160 + [-1] * 140 + [3] * 110 + [-3] * 91)
    approximate = sign_flip_p(differences)
    monkeypatch.setattr("miner.offers.trials._EXACT_UP_TO", 1000)
    assert approximate != sign_flip_p(differences) == pytest.approx(approximate, abs=0.005)

"""Level 1 from tallies, and the filter before level 2."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from miner.baskets.bitmaps import pair_filter
from miner.itemsets.block import Block
from tests import oracle, owner


def test_level_1_sums_tallies(store, url, small_pieces, capsys):
    chance = random.Random(1)
    baskets = {key: chance.sample("abcde", 3) for key in range(100, 140)}  # Their texts sort by time.
    owner.run(url, "CREATE TABLE lines (basket integer, item text, at integer)")
    owner.insert(url, "lines", [(key, item, 86_400 * (20_000 + key)) for key in baskets for item in baskets[key]])
    kinds = "kind=SELECT item, CASE WHEN item < 'c' THEN 'x' ELSE 'y' END FROM lines"
    store.attach(
        "d", table="lines", basket="basket", item="item", time="at", keep_last="32d", groups=kinds, packed=True
    )

    def check(keys, **settings):
        store.mine("d", min_count=2, max_size=1, strategy="bitmap", show_sql=True, **settings)
        rename = (lambda item: f"kind={'xy'[item >= 'c']}") if settings else str
        assert oracle.stored(store, "d") == oracle.mine(
            [map(rename, baskets[key]) for key in keys], min_count=2, max_size=1
        )
        store.drop("d", ruleset=True)
        shown = capsys.readouterr().err
        assert "HAVING sum(" in shown and "bits" not in shown

    check(range(107, 140))
    check(range(107, 140), level="kind")
    owner.run(url, "DELETE FROM lines WHERE basket = 120")
    check(set(range(107, 140)) - {120})


@pytest.mark.parametrize("min_count", [1, 3, 4, 71])
def test_large_baskets_are_tallied_without_pairing_them_up(min_count, monkeypatch):
    monkeypatch.setattr("miner.compute.tuning.tuning.large_basket", 4)
    chance = random.Random(min_count)
    sizes = [11] * 3 + [9] * 67 + [chance.randint(0, 4) for _ in range(600)]
    baskets = [sorted(chance.sample(range(12), size)) for size in chance.sample(sizes, len(sizes))]
    blocks = [
        Block(np.array(list(map(len, some))), np.concatenate(some).astype(int)) for some in (baskets[:99], baskets[99:])
    ]
    paired_up, pairs = [], pair_filter._pairs
    monkeypatch.setattr(
        pair_filter, "_pairs", lambda *given: (paired_up.append(len(one)) or one for one in pairs(*given))
    )

    positions = np.array([*range(11), -1, -1])
    found = pair_filter.tallied_pairs(lambda: iter(blocks), np.bincount(sizes), positions, 11, min_count)
    tallies = {
        tuple(pair): tally for some in found for pair, tally in zip(*(one.tolist() for one in some), strict=True)
    }
    held = [[item for item in basket if item < 11] for basket in baskets]
    expected = Counter(pair for basket in held for pair in combinations(basket, 2))
    assert tallies == {pair: count for pair, count in expected.items() if count >= min_count} != {}
    largest = {1: 11, 3: 11, 4: 9, 71: 4}[min_count]
    small = (items for items, basket in zip(held, baskets, strict=True) if len(basket) <= largest)
    assert sum(paired_up) == sum(len(items) * (len(items) - 1) // 2 for items in small)

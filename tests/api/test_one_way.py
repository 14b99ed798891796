"""`rules --one-way` and `itemsets --varied`."""

import json
import random
from fractions import Fraction

import pytest

from tests.samples import ITEMS


@pytest.fixture
def mined(store, monkeypatch):
    monkeypatch.setattr("miner.store.ranked._STEP", 70)
    monkeypatch.setattr("miner.api.varied._STEP", 20)
    rng = random.Random(3)
    store.ingest("d", [[item for item in ITEMS if rng.random() < 0.45] for _ in range(40)])
    store.mine("d", min_count=4, min_confidence=0.3, max_size=3)
    return store


def varied(rows, items_of):
    first, shown = [], set()
    for row in rows:
        if shown.isdisjoint(items_of(row)):
            first.append(row)
            shown.update(items_of(row))
    return first + [row for row in rows if row not in first]


def test_one_way_keeps_the_more_confident_of_the_rules_that_pass_the_filters(mined):
    def merit(rule):
        return -Fraction(rule.support_count, rule.antecedent_count), rule.antecedent

    for asked in [{}, {"sort": "imbalance"}, {"item": ITEMS[0], "sort": "lift"}, {"max": {"confidence": 0.5}}]:
        every = {(rule.antecedent, rule.consequent): rule for rule in mined.rules("d", **asked)}
        kept = [rule for (x, y), rule in every.items() if merit(rule) <= merit(every.get((y, x), rule))]
        assert mined.rules("d", one_way=True, **asked) == kept != list(every.values())
        few = mined.rules("d", one_way=True, limit=5, **asked)
        assert (few, few.total) == (kept[:5], len(kept))
        expected = varied(kept, lambda rule: rule.antecedent + rule.consequent)
        assert mined.rules("d", one_way=True, varied=True, limit=6, **asked) == expected[:6]
    assert mined.rules("d", one_way=True, consequent=ITEMS[0]) == mined.rules("d", consequent=ITEMS[0])
    assert not mined.rules("d", one_way=True, min_lift=1000)


def test_varied_itemsets_share_no_item_and_the_rest_follow(mined):
    for asked in [{"min_size": 2}, {"sort": "size", "max": {"support": 0.2}}]:
        plain = list(mined.itemsets("d", **asked))
        expected = varied(plain, lambda itemset: itemset.items)
        assert mined.itemsets("d", varied=True, **asked) == expected != plain
        few = mined.itemsets("d", varied=True, limit=3, **asked)
        assert (few, few.total) == (expected[:3], len(plain))
    assert not mined.itemsets("d", varied=True, min_size=9)


def test_the_flags(store, cli):
    store.ingest("d", [["b", "a"]] * 3 + [["a", "c"], ["b", "c"]] * 2 + [["x", "y"]])
    store.mine("d", min_count=1, min_confidence=0.6)
    rules = json.loads(cli("rules", "d", "--one-way", "--format", "json").stdout)
    assert sorted(rule["antecedent"] + rule["consequent"] for rule in rules) == [["a", "b"], ["x", "y"]]
    itemsets = json.loads(cli("itemsets", "d", "--varied", "--min-size", 2, "--limit", 2, "--format", "json").stdout)
    assert [one["items"] for one in itemsets] == [["a", "b"], ["x", "y"]]

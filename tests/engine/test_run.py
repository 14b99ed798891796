"""When a run is due, and what it makes of baskets that do not count."""

import re

import numpy as np
import pytest

import miner
from miner.itemsets.outsized import outsized_baskets
from tests import oracle, owner


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


@pytest.mark.parametrize("setting", ["exclude", "require", "antecedent", "consequent"])
def test_a_new_label_moves_an_item_into_a_pattern(store, sqlite_url, setting):
    owner.run(sqlite_url, "CREATE TABLE names (item text, name text)")
    owner.insert(sqlite_url, "names", [("a", "OLD ale"), ("b", "jam"), ("c", "tea")])
    store.ingest("shop", [["a", "b", "c"], ["b", "c"]], labels="names")
    store.mine("shop", min_count=1, **{setting: "OLD*"})
    before = oracle.stored(store, "shop")
    owner.run(sqlite_url, "UPDATE names SET name = 'green tea' WHERE item = 'c'")
    assert store.update("shop") == []
    owner.run(sqlite_url, "UPDATE names SET name = 'OLD jam' WHERE item = 'b'")
    assert len(store.update("shop")) == 1
    store.ingest("fresh", [["a", "b", "c"], ["b", "c"]])
    store.mine("fresh", min_count=1, **{setting: ["a", "b"]})
    assert oracle.stored(store, "shop") == oracle.stored(store, "fresh") != before
    assert store.update("shop") == []


def test_the_preset_ignores_baskets_that_do_not_count(store):
    baskets = [["a", "b"], ["c", "d"]] * 400
    store.ingest("plain", baskets)
    store.ingest("capped", [*baskets, list(range(100))], max_basket_size=10)
    assert store.mine("capped").settings == store.mine("plain").settings


@pytest.mark.parametrize(
    ("size", "min_count", "max_size", "named"),
    [
        (55, 20, 1000, "30 outsized baskets, of up to 55 items.*`profile`.*--max-basket-size 30 "),
        (25, 20, 1000, "30 outsized baskets, of up to 25 items.*itemsets: --max-basket-size 10 "),
        (55, 31, 1000, None),
        (55, 20, 2, None),
        (5, 20, 1000, None),
    ],
)
def test_a_refusal_names_few_baskets_that_hold_most_itemsets(size, min_count, max_size, named):
    sentence = outsized_baskets(np.bincount([4] * 100_000 + [size] * 30), min_count, max_size)
    assert re.search(named, sentence) if named else not sentence

"""Results that are read in batches and set aside on disk equal those that fit in one."""

import random
from fractions import Fraction
from importlib import import_module
from itertools import chain, zip_longest

import pytest


@pytest.fixture
def shrink(monkeypatch):
    def shrink():
        for name, size in {
            "compute.spill._IN_MEMORY": 300,
            "compute.spill._NEAR": 400,
            "listing._STEP": 23,
            "api.listings._READ_AHEAD": 60,
            "store.contents._BATCH": 50,
            "store.diff._STEP": 40,
            "backends.query_rows.BATCH": 7,
            "store.ranked._STEP": 30,
            "api.varied._STEP": 60,
        }.items():
            module, _, constant = name.rpartition(".")
            monkeypatch.setattr(import_module(f"miner.{module}"), constant, size)

    return shrink


def moved(change):
    old, new = (Fraction(side.support_count, side.antecedent_count) for side in (change.old, change.new))
    return abs(old - new)


def test_rules_and_changes(store, shrink):
    rng = random.Random(5)
    store.ingest("d", [rng.sample("abcdefg", 4) for _ in range(25)])
    store.mine("d", min_count=2, min_confidence=0.3)
    store.ingest("d", [rng.sample("abcdefg", 3) for _ in range(15)])
    store.remove("d", basket=range(1, 6))
    store.update("d")

    def read():
        orders = [{"sort": "fisher_p"}, {"sort": "conviction", "min_lift": 1, "limit": 70}, {"varied": True}]
        return [list(store.diff("d")), list(store.diff("d", limit=8)), *(list(store.rules("d", **o)) for o in orders)]

    whole = read()
    shrink()
    assert read() == whole

    changes, first, *_ = whole
    added, removed, changed = (
        [one for one in changes if one.change == kind] for kind in ("added", "removed", "changed")
    )
    assert 0 < len(added) != len(removed) != len(changed) > 40
    assert changes == list(filter(None, chain(*zip_longest(added, removed, changed))))
    assert first == changes[:8]
    assert changed == sorted(changed, key=moved, reverse=True)
    # Many changes tie, and each must still have its own two sides.
    for number, side in ((1, "old"), (2, "new")):
        rules = {rule.rule_id: vars(rule) for rule in store.rules("d", version=number)}
        assert all(vars(getattr(one, side)).items() <= rules[one.rule_id].items() for one in changed)


def test_the_rows_of_a_query(store, shrink):
    store.ingest("d", [[f"é{n}", "x"] for n in range(30)])
    store.mine("d", min_count=1, min_confidence=0)
    query = "SELECT * FROM miner_rules CROSS JOIN miner_versions ORDER BY rule_id"
    whole = list(store.sql(query))
    shrink()
    found = store.sql(query)
    store.uninstall()  # A result needs no database.
    assert (len(found), list(found)) == (60, whole)
    for rows in (0, 6, 7, -1, slice(5, 30), slice(14, 21), slice(None, None, -9), slice(60, None)):
        assert found[rows] == whole[rows]

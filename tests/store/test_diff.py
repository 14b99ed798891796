"""Rules that came and went: their figures in the other version, and which of them are news."""

import csv
import json
import random
from fractions import Fraction

import pytest

from tests.samples import ITEMS

SETTINGS = {"min_count": 4, "min_confidence": 0.5, "max_size": 4}


def counts_in(baskets, change):
    sides = (change.antecedent + change.consequent, change.antecedent, change.consequent)
    return (*(sum(set(side) <= set(basket) for basket in baskets) for side in sides), len(baskets))


def two_versions(store, **settings):
    rng = random.Random(5)
    baskets = [[item for item in ITEMS if rng.random() < 0.45] for _ in range(66)]
    store.ingest("d", baskets[:60])
    store.mine("d", **SETTINGS | settings)
    store.ingest("d", baskets[60:])
    store.remove("d", basket=range(1, 5))
    store.update("d")
    return {"added": (1, baskets[:60]), "removed": (2, baskets[4:])}


@pytest.mark.parametrize(
    "settings",
    [{}, {"kind": "closed", "max_consequent": 2}, {"kind": "maximal", "max_consequent": 1}, {"require": ITEMS[0]}],
    ids=["frequent", "closed", "maximal", "required"],
)
def test_other_has_the_counts_of_the_version_that_lacks_the_rule(store, settings, monkeypatch):
    monkeypatch.setattr("miner.store.diff._STEP", 100)
    lacking, verdicts = two_versions(store, **settings), set()
    listed = {version: {one.items for one in store.itemsets("d", version=version)} for version in (1, 2)}
    for change in store.diff("d", min_change=0.1):
        if change.change == "changed":
            assert (change.other, change.borderline) == (None, None)
            continue
        (version, baskets), own, other = lacking[change.change], change.old or change.new, change.other
        verdicts.add(change.borderline)
        if other is None:
            whole = tuple(sorted(change.antecedent + change.consequent))
            assert not {whole, *(s for s in (change.antecedent, change.consequent) if len(s) > 1)} <= listed[version]
            assert change.borderline is None
            continue
        s, a, *_ = expected = counts_in(baskets, change)
        assert (other.support_count, other.antecedent_count, other.consequent_count, other.basket_count) == expected
        gap = abs(Fraction(s, a) - Fraction(own.support_count, own.antecedent_count))
        assert change.borderline is (gap < Fraction(1, 10))
    assert verdicts >= ({None} if settings.get("kind") == "maximal" else {None, True})


def test_a_move_of_exactly_min_change_is_not_borderline(store):
    store.ingest("d", [["a", "b"]] * 9 + [["a"]] * 11 + [["b"]] * 30)
    store.mine("d", min_count=2, min_confidence=0.5)
    store.remove("d", basket=[10, 11])
    store.update("d")
    found = [store.diff("d", min_change=least)[0] for least in (0, "0.05", "0.051")]
    assert [(one.other.confidence, one.borderline) for one in found] == [(0.45, False), (0.45, False), (0.45, True)]


def test_later_orders_have_no_other(store, tmp_path):
    rows = [(1, 1, "a"), (1, 1, "b"), (1, 2, "c"), (2, 1, "a"), (2, 1, "b"), (2, 2, "c"), (2, 2, "b"), (3, 1, "a")]
    path = tmp_path / "orders.csv"
    path.write_text("who,day,item\n" + "".join(f"{who},2024-01-0{day},{item}\n" for who, day, item in rows))
    store.ingest("d", path, basket=["who", "day"], item="item", customer="who", time="day")
    store.mine("d", min_count=1, min_confidence=1)
    store.mine("d", later="any", min_count=1, min_confidence=0.6)
    store.mine("d", later="any", min_count=1, min_confidence=0.1)
    for old in (1, 2):
        changes = store.diff("d", old, 3)
        assert (("a",), ("b",)) in {(one.antecedent, one.consequent) for one in changes}
        assert {(one.other, one.borderline) for one in changes} == {(None, None)}


def test_the_table_counts_what_is_no_news_and_exports_keep_it(store, cli):
    store.ingest("d", [["a", "b"]] * 49 + [["a"]] * 51 + [["b"]] * 200 + [["p", "q"]] * 2 + [["p"], ["q"]] * 3)
    store.mine("d", min_count=2, min_confidence=0.5)
    store.ingest("d", [["a", "b"]] * 3 + [["x", "y"]] * 4 + [["x"]] + [["p", "q"]] * 6 + [["q"]] * 9)
    store.update("d")
    table = cli("diff", "d").stdout
    assert [rule for rule in ("a ⇒ b", "x ⇒ y", "y ⇒ x", "p ⇒ q") if rule in table] == ["y ⇒ x", "p ⇒ q"]
    assert "40.0%→72.7%" in table
    assert "1 borderline rule" in table
    assert "1 mirror" in table
    assert "1 of 2 changes" in cli("diff", "d", "--limit", 1).stdout
    rows = json.loads(cli("diff", "d", "--format", "json").stdout)
    assert {row["antecedent"][0]: row["borderline"] for row in rows} == {"a": True, "p": False, "x": None, "y": None}
    assert list(rows[0])[-2:] == ["other", "borderline"]
    rows = csv.DictReader(cli("diff", "d", "--format", "csv").stdout.splitlines())
    assert [(row["other_confidence"], row["borderline"]) for row in rows if row["antecedent"] == "a"] == [
        ("0.49", "true")
    ]


def test_a_brief_diff_has_one_of_two_mirrors(store):
    two_versions(store)
    clear = [one for one in store.diff("d") if not one.borderline]
    brief = store.diff("d", brief=True)

    def pairs(changes):
        return [(one.change, frozenset([one.antecedent, one.consequent])) for one in changes]

    assert len(set(pairs(brief))) == len(brief) < len(clear)
    assert set(pairs(brief)) == set(pairs(clear))
    assert brief.mirrors_left_out == len(clear) - len(brief)
    assert store.diff("d", brief=True, limit=7) == brief[:7]

"""`mine` from baskets to a stored version. tests/rules and tests/itemsets try many more settings, with no store."""

import random
import re
from fractions import Fraction
from itertools import count

import pytest

import miner
from tests import oracle
from tests.samples import random_baskets, random_settings

names = (f"d{number}" for number in count())


@pytest.mark.parametrize("strategy", ["bitmap", "join"])
def test_stored_versions_equal_brute_force(store, url, keeping, strategy, small_pieces):
    rng = random.Random(f"{url[:6]} {keeping} {strategy}")
    store.ingest("d", baskets := random_baskets(rng))
    kinds = [{"min_count": rng.randint(1, 4), "kind": kind} for kind in ("frequent", "closed", "maximal")]
    for settings in (*kinds, random_settings(rng), random_settings(rng)):
        version = store.mine("d", strategy=strategy, **settings)
        itemsets, rules = oracle.mine(baskets, **settings)
        assert oracle.stored(store, "d") == (itemsets, rules), (baskets, settings)
        assert (version.itemset_count, version.rule_count) == (len(itemsets), len(rules))


@pytest.mark.large
@pytest.mark.parametrize("strategy", ["bitmap", "join"])
def test_per_antecedent_equals_brute_force(sqlite_url, strategy, small_pieces, monkeypatch):
    monkeypatch.setattr("miner.itemsets.pairs._PAIRS_AT_ONCE", 1)
    monkeypatch.setattr("miner.rules.generation._THIN_FROM", 5)
    rng, store, rules_seen = random.Random(f"best {strategy}"), miner.connect(sqlite_url), 0
    for _ in range(6):
        baskets, name = random_baskets(rng), next(names)
        store.ingest(name, baskets, packed=len(baskets) % 2 == 0)
        for pairs in [{"max_size": 2}] * 3 + [{}] * 2:
            settings = {"min_confidence": 0, "max_consequent": 2, **random_settings(rng), **pairs}
            settings |= {"no_rules": False, "per_antecedent": rng.randint(1, 3)}
            rules_seen += store.mine(name, strategy=strategy, **settings).rule_count
            assert oracle.stored(store, name) == oracle.mine(baskets, **settings), (baskets, settings)
    assert rules_seen > 100


@pytest.mark.parametrize("size", [2, 3])
def test_per_antecedent_budgets_only_what_it_keeps(sqlite_url, size):
    store = miner.connect(sqlite_url)
    store.ingest("d", [list("abcdefgh")])
    settings, kept = {"min_count": 1, "max_size": size, "per_antecedent": 1}, {2: 8, 3: 36}[size]
    assert store.mine("d", **settings, max_rules=kept, max_itemsets=kept).rule_count == kept
    with pytest.raises(miner.BudgetError, match="--max-rules"):
        store.mine("d", **settings, max_rules=kept - 1)
    with pytest.raises(miner.UsageError, match=r"--per-antecedent.*--no-rules"):
        store.mine("d", **settings, no_rules=True)


def test_the_recommend_preset_stands_for_flags_and_rises_to_fit_a_budget(sqlite_url):
    store, baskets = miner.connect(sqlite_url), [list("abcd")] * 6 + [list("ab")] * 6
    store.ingest("d", baskets)
    flags = {"min_count": 5, "min_confidence": 0, "max_antecedent": 1, "max_consequent": 1, "per_antecedent": 20}
    assert store.mine("d", preset="recommend").settings == flags
    assert oracle.stored(store, "d") == oracle.mine(baskets, **flags)
    assert store.mine("d", preset="recommend", min_count=7, per_antecedent=1).rule_count == 2
    assert store.mine("d", preset="recommend", max_rules=5).settings["min_count"] == 10
    with pytest.raises(miner.UsageError, match="Did you mean 'recommend'"):
        store.mine("d", preset="recomend")


def test_long_bitmaps_are_cut_into_parts(store, monkeypatch):
    monkeypatch.setattr("miner.backends.sqlite.database.Sqlite.bitmap_bytes", 1400)
    monkeypatch.setattr("miner.backends.postgres.database.Postgres.bitmap_bytes", 64)
    rng = random.Random(5)
    baskets = [[item for item in "abcd" if rng.random() < 0.7] for _ in range(20_000)]
    store.ingest("d", baskets, packed=True)
    store.mine("d", min_support=0.1, strategy="bitmap")
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_support=0.1)


def letters(store, name):
    return {"".join(one.items): one.support_count for one in store.itemsets(name)}


def arrows(store, name):
    return {f"{''.join(rule.antecedent)}>{''.join(rule.consequent)}" for rule in store.rules(name)}


@pytest.mark.parametrize("strategy", ["bitmap", "join"])
def test_small_cases_that_other_miners_got_wrong(store, strategy):
    def mined(words, **settings):
        store.ingest(name := next(names), [list(word) for word in words])
        store.mine(name, strategy=strategy, **settings)
        return name

    assert letters(store, mined(["ab"] * 7 + ["c"] * 18, min_support=0.28)) == {"a": 7, "b": 7, "ab": 7, "c": 18}
    assert letters(store, mined(["a"] * 21 + ["b"] * 282, min_count=21)) == {"a": 21, "b": 282}
    assert "a>b" in arrows(store, mined(["ab"] * 4 + ["a", "c"], min_count=1, min_confidence=0.8))
    assert letters(store, mined(["abb", "a"], min_count=1)) == {"a": 2, "b": 1, "ab": 1}
    name = mined(["abc"] * 3 + ["ab", "bc"], min_support=0.4, min_confidence=0.8)
    assert arrows(store, name) == {"a>b", "c>b", "ac>b", "b>a", "b>c"}
    assert letters(store, mined(["abc", "abc"], min_count=2, kind="closed")) == {"abc": 2}
    assert letters(store, mined(["ab", "ac", "c"], min_count=1, kind="maximal")) == {"ab": 1, "ac": 1}


def test_a_trailing_separator_is_no_item(store, tmp_path):
    (path := tmp_path / "b.csv").write_text("a,b\na,\n")
    store.ingest("d", path, layout="baskets")
    store.mine("d", min_count=1)
    assert letters(store, "d") == {"a": 2, "b": 1, "ab": 1}


def test_one_long_basket_is_refused_early_but_has_a_maximal_set(store):
    basket = [f"i{number:02}" for number in range(28)]
    store.ingest("d", [basket])
    with pytest.raises(
        miner.BudgetError, match=r"before level 4, since one frequent itemset has 2\d items.*--kind maximal"
    ):
        store.mine("d", min_count=1)
    assert store.datasets()[0].rulesets == ()
    store.mine("d", min_count=1, kind="maximal")
    assert [one.items for one in store.itemsets("d")] == [tuple(basket)]


def test_a_refusal_blames_outsized_baskets(store):
    store.ingest("d", [["a", "b"]] * 50 + [[f"i{n}" for n in range(200)]] * 2)
    with pytest.raises(miner.BudgetError, match=r"2 outsized baskets, of up to 200 items.*--max-basket-size"):
        store.mine("d", min_count=2)


def test_budgets_count_exactly_what_would_be_stored(store):
    store.ingest("d", [list("abcd")] * 10 + [list("efgh")] * 9)  # The second kind is a near miss.
    version = store.mine("d", min_count=10, max_itemsets=15, max_rules=50)
    assert (version.itemset_count, version.rule_count) == (15, 50)
    for budget, flag in [({"max_itemsets": 14}, "--max-itemsets 14"), ({"max_rules": 49}, "--max-rules 49")]:
        with pytest.raises(miner.BudgetError, match=flag):
            store.mine("d", min_count=10, **budget)
    assert len(store.versions("d")) == 1


def test_constraints_save_work(store):
    """A run that would pass the budget fits once the search knows what is wanted."""
    store.ingest("d", [[f"i{n}" for n in range(24)]] * 3 + [["x", "i1", "i2"]] * 3)
    for constraint in (
        {"consequent": "x"},
        {"require": "x"},
        {"exclude": "i?"} | {"max_itemsets": 20_000, "no_rules": True},
    ):
        assert store.mine("d", min_count=3, **{"max_itemsets": 50} | constraint).itemset_count
    with pytest.raises(miner.BudgetError):
        store.mine("d", min_count=3)


def test_a_pattern_is_exact_before_it_is_a_glob(store):
    store.ingest("d", [["a*", "x"], ["ab", "x"], ["age=[1,2)", "x"]])
    for pattern, expected in [("a*", {"a*"}), ("a?", {"a*", "ab"}), ("age=[1*", {"age=[1,2)"})]:
        store.mine("d", min_count=1, min_confidence=0, consequent=pattern)
        assert {item for rule in store.rules("d") for item in rule.consequent} == expected
    with pytest.raises(miner.NotFoundError, match=r"--consequent 'abc' matches no item or label. Did you mean 'ab'"):
        store.mine("d", min_count=1, consequent="abc")


@pytest.mark.parametrize("levels", [["kind"], ["item", "kind"], ["kind", "aisle"], ["item", "kind", "aisle"]])
def test_levels_equal_brute_force(store, url, tmp_path, levels, small_pieces):
    groups = {
        "kind": {"a": "1", "b": "1", "c": "2", "d": "3"},
        "aisle": {"a": "x", "b": "x", "c": "x", "d": "y", "e": "y"},
    }
    for name, mapping in groups.items():
        (tmp_path / f"{name}.csv").write_text("item,group\n" + "".join(f"{k},{v}\n" for k, v in mapping.items()))
    rng = random.Random(1)
    baskets = [[item for item in "abcde" if rng.random() < 0.4] for _ in range(30)]
    store.ingest(
        "d",
        baskets,
        groups={name: tmp_path / f"{name}.csv" for name in groups},
        packed=url.startswith("sqlite") == (len(levels) == 2),
    )
    settings = {"min_count": 2, "min_confidence": Fraction(3, 4)}
    store.mine("d", level=levels, **settings)

    def spelt(item):
        return [
            item if level == "item" else f"{level}={groups[level][item]}"
            for level in levels
            if item in groups.get(level, item)
        ]

    related = [(one, other) for item in "abcde" for one in spelt(item) for other in spelt(item) if one != other]
    lifted = [[one for item in basket for one in spelt(item)] for basket in baskets]
    assert oracle.stored(store, "d") == oracle.mine(lifted, related=related, **settings)


def test_rule_ids_are_the_same_on_every_engine_and_in_every_release(store):
    store.ingest("shop", [["zebra"], ["milk", "bread"]])
    store.mine("shop", min_count=1, name="any name")
    assert {rule.antecedent: rule.rule_id for rule in store.rules("any name")} == {
        ("bread",): "dd28b6cb5c060c62",
        ("milk",): "d8be9d194d6ff002",
    }


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"min_count": 4}, "the most frequent item that may appear is in 3 .*Lower --min-count"),
        ({"min_support": 0.75}, "no two items are together in 3 baskets. Lower --min-support"),
        ({"min_count": 2, "min_confidence": 1}, "none passes --min-confidence 1"),
        ({}, "No itemset is in 5 baskets"),
    ],
)
def test_an_empty_result_says_why(store, caplog, settings, message):
    store.ingest("d", [["a", "b"], ["a", "b"], ["a"], ["b"]])
    assert store.mine("d", **settings).rule_count == 0
    assert re.search(message, caplog.text)

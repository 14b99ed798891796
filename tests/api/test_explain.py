"""`explain` on rules that no version holds."""

import json
import random
from decimal import Decimal

import pandas
import pytest

import miner


def habits(seed=1, count=150):
    rng, baskets = random.Random(seed), []
    for _ in range(count):
        basket = {item for item in "acd" if rng.random() < 0.4}
        basket |= {"b"} if rng.random() < (0.8 if "a" in basket else 0.15) else set()
        basket |= {"e"} if {"c", "d"} <= basket or rng.random() < 0.1 else set()
        baskets.append(sorted(basket))
    return baskets


def written(left, right):
    return f"{', '.join(left)} => {', '.join(right)}"


@pytest.fixture
def local(sqlite_url):
    with miner.connect(sqlite_url) as store:
        store.ingest("d", habits())
        yield store


def test_an_unstored_rule_is_counted_on_the_latest_versions_baskets(store, cli):
    store.ingest("d", [["a", "b"]] * 3 + [["a"]] * 4 + [["b"], ["c"]])
    store.mine("d", min_count=2, min_confidence=0.5)
    store.mine("d", name="loose", min_count=1, min_confidence=0)
    store.ingest("d", [["a", "b", "new"]] * 9)
    found = store.explain("d", "a => b", examples=2)
    assert (found.stored, found.version, found.kept_out_by) == (False, 1, ("--min-confidence",))
    assert (found.both, found.antecedent_only, found.consequent_only, found.neither) == (3, 4, 1, 1)
    assert (found.baskets_for, found.baskets_against) == (("1", "2"), ("4", "5"))
    assert found.rule == store.explain("loose", "a => b").rule
    assert [one.measures for one in found.history] == [None]
    assert "not stored" in cli("explain", "d", "a => b").stdout
    assert "it needs 2 baskets, and has 0" in cli("explain", "d", "new => c").stdout
    printed = json.loads(cli("explain", "d", "b => a", "--format", "json").stdout)[0]
    assert (printed["stored"], printed["kept_out_by"]) == (True, [])


@pytest.mark.parametrize(
    ("flag", "settings"),
    [
        ("--min-count", {"min_count": 20}),
        ("--min-support", {"min_count": None, "min_support": 0.15}),
        ("--min-confidence", {"min_confidence": 0.6}),
        ("--min-lift", {"min_lift": 1.2}),
        ("--max-size", {"max_size": 2}),
        ("--max-antecedent", {"max_antecedent": 1}),
        ("--antecedent", {"antecedent": ["a", "c"]}),
        ("--consequent", {"consequent": "b"}),
        ("--require", {"require": "e"}),
        ("--exclude", {"exclude": "a"}),
        ("--drop-redundant", {"drop_redundant": True}),
        ("--min-improvement", {"min_improvement": 0.1}),
        ("--significance", {"significance": 0.05}),
        ("--kind", {"kind": "closed", "max_consequent": 1}),
        ("--kind", {"kind": "maximal", "max_consequent": 1}),
        ("--no-rules", {"no_rules": True}),
        ("--top", {"min_count": None, "top": 7}),
        ("--per-antecedent", {"per_antecedent": 1}),
    ],
)
def test_the_one_setting_that_keeps_a_rule_out_is_named(local, flag, settings):
    loose = {"min_count": 1, "min_confidence": 0, "max_size": 3}
    local.mine("d", name="loose", max_consequent=1, **loose)
    local.mine("d", **loose | {"max_size": None} | settings)
    held = {rule.rule_id for rule in local.rules("d")}
    missing = [rule for rule in local.rules("loose") if rule.rule_id not in held]
    assert missing
    for rule in missing[:: len(missing) // 4 + 1]:
        found = local.explain("d", written(rule.antecedent, rule.consequent), examples=0)
        assert (found.rule, found.stored, found.kept_out_by) == (rule, False, (flag,))
        assert found.in_words[1].startswith(flag)


def test_a_rule_that_passes_fishers_test_and_is_explained_by_another(local):
    local.mine("d", name="tested", min_count=1, min_confidence=0, significance=0.05, max_consequent=1)
    local.mine("d", min_count=1, min_confidence=0, significance=0.05, max_consequent=1, drop_explained=True)
    for rule in ("a, c => b", "c => e"):
        assert local.explain("tested", rule).stored
        assert local.explain("d", rule).kept_out_by == ("--drop-explained",)


def test_a_rule_that_has_gone_says_why(local):
    local.mine("d", min_count=2, min_confidence=0.7)
    before = local.explain("d", "a => b")
    local.ingest("d", [["a"]] * 40)
    local.update("d")
    found = local.explain("d", before.rule)
    assert (found.stored, found.version, found.rule, found.kept_out_by) == (True, 1, before.rule, ("--min-confidence",))
    assert f"{before.both} of {before.rule.antecedent_count + 40} baskets" in found.in_words[-2]


def test_what_is_no_rule_is_refused(local):
    local.ingest("d", [["a"]], groups={"kind": {"a": "x", "b": "x", "c": "y"}})
    local.mine("d", min_count=2)
    for rule, message in [("a => a, b", "both sides"), ("kind=x => c", "--level kind"), ("0123", "Give an id")]:
        with pytest.raises(miner.MinerError, match=message):
            local.explain("d", rule)
    local.mine("d", min_count=2, min_confidence=0, level=["item", "kind"])
    assert local.explain("d", "a => kind=x").kept_out_by == ("--level",)


def test_an_unstored_rule_has_its_value(store):
    rows = pandas.DataFrame({"id": [1, 1, 2, 3], "item": list("abab"), "paid": ["1.5", "2", "4", "8"]})
    store.ingest("d", rows, basket="id", item="item", value="paid")
    store.mine("d", min_count=2)
    rule = store.explain("d", "b => a").rule
    assert (rule.value, rule.antecedent_value, rule.consequent_value) == (Decimal("3.5"), 2, Decimal("1.5"))


def test_fishers_test_is_not_called_chance(local):
    local.mine("d", min_count=2, significance=0.05)
    words = " ".join(local.explain("d", "a => b").in_words)
    assert "independent" in words
    assert "chance" not in words


def test_adjusted_results_in_words(sqlite_url):
    """Large baskets hold more of everything, and only x and y belong together."""
    rng, others = random.Random(2), [f"i{n}" for n in range(20)]
    baskets = [rng.sample(others, rng.choice([1, 1, 1, 14])) for _ in range(600)] + [["x", "y"]] * 30
    with miner.connect(sqlite_url) as store:
        store.ingest("d", baskets)
        store.mine("d", min_count=5, max_size=2, min_confidence=0.1, adjusted=True)
        stored, unstored = store.explain("d", "x => y"), store.explain("d", "i1 => i2")
        assert (stored.stored, unstored.kept_out_by) == (True, ("--adjusted",))
        assert unstored.rule.lift > 2 > 1.2 > unstored.rule.adjusted_lift > 0.8
        for found in (stored, unstored):
            expected = found.both / found.rule.adjusted_lift
            assert f"chance would give {expected:.1f} among baskets of such sizes." in " ".join(found.in_words)
        assert store.explain("d", "x => i1").rule.adjusted_lift == 0
        store.mine("d", min_count=5, max_size=2, adjusted=True, name="other", exclude="x")
        assert store.explain("other", "x => y").rule.adjusted_lift == pytest.approx(stored.rule.adjusted_lift, 1e-4)


@pytest.mark.parametrize(
    ("flag", "settings"), [("--drop-redundant", {"drop_redundant": True}), ("--min-count", {"min_count": 12})]
)
def test_later_orders(local, flag, settings):
    orders = enumerate(habits(count=70))
    rows = [(key, item, key % 20, f"2024-01-{1 + key // 20:02}") for key, items in orders for item in items]
    frame = pandas.DataFrame(rows, columns=["id", "item", "who", "day"])
    local.ingest("o", frame, basket="id", item="item", customer="who", time="day")
    loose = {"later": "any", "min_count": 1, "min_confidence": 0, "max_size": 3}
    local.mine("o", name="loose", **loose)
    local.mine("o", **loose | settings)
    held = set(local.rules("o"))
    missing = [rule for rule in local.rules("loose") if rule not in held]
    for rule in missing[0], missing[-1]:
        found = local.explain("o", written(rule.antecedent, rule.consequent), examples=99)
        assert (found.rule, found.kept_out_by, len(found.baskets_for)) == (rule, (flag,), rule.support_count)
    with pytest.raises(miner.MinerError, match="one item on the right"):
        local.explain("o", "a => b, c")

"""Reading and managing what is stored."""

import random
from fractions import Fraction

import pytest

import miner
from miner.rules.measures import NAMES, SMALLER_IS_BETTER
from miner.store.schema import metadata
from tests import oracle, owner
from tests.samples import ITEMS, random_baskets

SETTINGS = {"min_count": 3, "min_confidence": 0.3, "max_size": 4}


@pytest.fixture
def baskets(store):
    rng = random.Random(11)
    made = [[item for item in ITEMS if rng.random() < 0.45] for _ in range(50)]
    store.ingest("d", made)
    store.mine("d", **SETTINGS)
    return made


def sides(rule):
    return frozenset(rule.antecedent), frozenset(rule.consequent)


def test_every_order_breaks_ties_by_size_then_code_points(store, baskets):
    for name in set(NAMES) - {"conviction", "odds_ratio"}:
        rules = list(store.rules("d", sort=name))
        sign = 1 if name in SMALLER_IS_BETTER else -1
        assert rules == sorted(rules, key=lambda rule: (sign * getattr(rule, name), oracle.order(*sides(rule))))
        assert list(store.rules("d", sort=name, limit=7)) == rules[:7]
    assert store.rules("d", sort="conviction")[0].confidence == max(rule.confidence for rule in rules)
    assert store.rules("d", limit=7).total == len(rules) > 100
    itemsets = list(store.itemsets("d"))
    assert itemsets == sorted(itemsets, key=lambda one: (-one.support_count, oracle.order(one.items)))


def test_filters(store, baskets):
    rules = list(store.rules("d"))
    for filters, passes in [
        ({"item": ["a", "z"]}, lambda r, both: {"a", "z"} <= both),
        ({"require": ["a", "z"], "exclude": "c"}, lambda r, both: {"a", "z"} & both and "c" not in both),
        (
            {"antecedent": "a*", "consequent": "z"},
            lambda r, both: all(i[0] == "a" for i in r.antecedent) and r.consequent == ("z",),
        ),
        ({"min_size": 3, "max_size": 3, "min_count": 5}, lambda r, both: len(both) == 3 and r.support_count >= 5),
        ({"min_confidence": "2/3"}, lambda r, both: Fraction(r.support_count, r.antecedent_count) >= Fraction(2, 3)),
        ({"min": {"jaccard": 0.2}, "max": "fisher_p=0.3"}, lambda r, both: r.jaccard >= 0.2 and r.fisher_p <= 0.3),
    ]:
        expected = [rule for rule in rules if passes(rule, {*rule.antecedent, *rule.consequent})]
        assert 0 < len(expected) < len(rules)
        assert list(store.rules("d", **filters)) == expected
    expected = [one for one in store.itemsets("d") if "z" in one.items and one.support >= 0.1 and len(one.items) > 1]
    assert list(store.itemsets("d", item="z", min_support="10%", min_size=2)) == expected != []


def test_varied_rules_share_no_item_and_the_rest_follow(store, baskets, monkeypatch):
    monkeypatch.setattr("miner.api.varied._STEP", 40)
    for asked, items_of in [
        ({}, lambda rule: {*rule.antecedent, *rule.consequent}),
        ({"sort": "lift", "consequent": "z"}, lambda rule: set(rule.antecedent)),
    ]:
        first, rest = [], []
        for rule in store.rules("d", **asked):
            (rest if any(items_of(rule) & items_of(above) for above in first) else first).append(rule)
        assert len(first) > 1
        assert list(store.rules("d", varied=True, **asked)) == first + rest != list(store.rules("d", **asked))
        for limit in (0, 2, 20):
            found = store.rules("d", varied=True, limit=limit, **asked)
            assert (list(found), found.total) == ((first + rest)[:limit], len(first + rest))
    assert not store.rules("d", varied=True, min_lift=1000)


def test_a_misspelt_keyword_is_an_error(store):
    with pytest.raises(miner.UsageError, match="Did you mean 'min_support'"):
        store.mine("d", min_suport=0.1)


def test_the_views_agree_with_the_records(store):
    store.ingest("d", [[*basket, "always"] for basket in random_baskets(random.Random(3))])
    store.mine("d", min_count=2, min_confidence=0, max_size=3)
    rules = {rule.rule_id: rule for rule in store.rules("d")}
    rows = store.sql("SELECT * FROM miner_rules")
    assert len(rows) == len(rules)
    for row in rows:
        rule = rules[row["rule_id"]]
        assert (row["antecedent"], row["consequent_label"]) == (", ".join(rule.antecedent), ", ".join(rule.consequent))
        names = set(NAMES) - {"cosine", "phi", "fisher_p"}
        assert {name: row[name] for name in names} == pytest.approx({name: getattr(rule, name) for name in names})
    members = {(row["rule_id"], row["side"], row["item"]) for row in store.sql("SELECT * FROM miner_rule_items")}
    assert members == {
        (r.rule_id, side, item)
        for r in rules.values()
        for side in ("antecedent", "consequent")
        for item in getattr(r, side)
    }
    joined = store.sql(
        "SELECT items, support_count, count(*) AS n FROM miner_itemsets "
        "JOIN miner_itemset_items USING (itemset_id) GROUP BY itemset_id, 1, 2"
    )
    assert sorted(tuple(row.values()) for row in joined) == sorted(
        (", ".join(i.items), i.support_count, len(i.items)) for i in store.itemsets("d")
    )


def test_diff(store, baskets):
    store.ingest("d", more := random_baskets(random.Random(12)))
    store.remove("d", basket=range(1, 21))
    store.update("d")
    old, new = oracle.mine(baskets, **SETTINGS)[1], oracle.mine(baskets[20:] + more, **SETTINGS)[1]
    expected = dict.fromkeys(new.keys() - old, "added") | dict.fromkeys(old.keys() - new, "removed")
    expected |= {
        r: "changed" for r in old.keys() & new if abs(Fraction(*old[r][:2]) - Fraction(*new[r][:2])) >= Fraction(1, 10)
    }
    changes = store.diff("d", min_change=0.1)
    assert {sides(change): change.change for change in changes} == expected
    assert len(set(expected.values())) == 3
    for change in changes:
        counts = [side and side.support_count for side in (change.old, change.new)]
        assert counts == [rules.get(sides(change), [None])[0] for rules in (old, new)]
    assert oracle.stored(store, "d", version=1) == oracle.mine(baskets, **SETTINGS)


def sizes(store):
    tables = ("rules", "itemsets", "itemset_items", "version_rules", "version_itemsets")
    return [store.sql(f"SELECT count(*) AS n FROM miner_store_{table}")[0]["n"] for table in tables]


def test_versions_share_rules_and_prune_collects_orphans(store, baskets):
    first = sizes(store)
    store.mine("d", **SETTINGS)
    assert sizes(store) == first[:3] + [2 * count for count in first[3:]]
    store.mine("d", min_count=1, max_size=5)
    store.mine("d", min_count=20)
    store.tag("d", 2, "launch")
    assert store.tag("d", 1, "launch").tags == ("launch",)
    assert [version.version for version in store.prune("d", keep=1)] == [2, 3]
    assert sizes(store)[:3] == first[:3]
    assert oracle.stored(store, "d", version="launch") == oracle.mine(baskets, **SETTINGS)
    assert store.mine("d", min_count=20).version == 5
    store.untag("d", "launch")
    assert [version.version for version in store.prune("d", keep=2)] == [1]
    with pytest.raises(miner.NotFoundError, match="no version 1"):
        store.rules("d", version=1)


def test_drop_leaves_other_datasets_whole(store, baskets):
    store.ingest("other", baskets)
    store.mine("other", **SETTINGS)
    store.mine("d", name="second", min_count=9)
    store.drop("d", ruleset=True)
    assert store.datasets()[0].rulesets == ("second",)
    store.drop("d")
    assert oracle.stored(store, "other") == oracle.mine(baskets, **SETTINGS)
    store.drop("other")
    assert not any(store.sql(f"SELECT 1 FROM {table.name}") for table in metadata.tables.values())


def test_recommend(store, baskets):
    rules = oracle.mine(baskets, **SETTINGS)[1]
    for basket in ({"a"}, {"a", "z", "B"}, {"c", "unheard of"}):
        best = {}
        for (left, right), (s, a, c, n) in rules.items():
            for item in right - basket if left <= basket else ():
                best[item] = max(best.get(item, (0, 0)), (s / a, s * n / (a * c)))
        expected = sorted(
            ((item, *measures) for item, measures in best.items()), key=lambda row: (-row[1], -row[2], row[0])
        )
        assert [(one.item, one.confidence, one.lift) for one in store.recommend("d", basket)] == expected != []


def test_explain(store):
    store.ingest("d", [["a", "b"]] * 10 + [["a"], ["b"], ["b"], []])
    store.mine("d", min_count=2, min_confidence=0.9)
    (rule,) = store.rules("d")
    found = store.explain("d", rule.rule_id, examples=3)
    assert (found.both, found.antecedent_only, found.consequent_only, found.neither) == (10, 1, 2, 1)
    assert (found.baskets_for, found.baskets_against) == (("1", "2", "3"), ("11",))
    assert "of the 11 baskets with a, 90.9% also hold b" in found.in_words[1]
    store.ingest("d", [["a"]])
    store.update("d")
    found = store.explain("d", rule.rule_id)
    assert (found.version, [one.measures is None for one in found.history], found.baskets_against) == (
        1,
        [False, True],
        ("11", "15"),
    )


def test_compare_counts_every_rule_on_both_sides(store, url, baskets):
    others = [[*basket - {"z"}, "only here"] for basket in random_baskets(random.Random(8))]
    owner.create_lines(url, others)
    store.attach("e", table="lines", basket="basket", item="item")
    store.mine("e", **SETTINGS)
    owner.run(url, "DELETE FROM lines WHERE basket < 3")
    store.mine("e", name="later", min_count=9)  # The kept copy moves on; the version's own baskets still count.
    mined = [oracle.mine(some, **SETTINGS)[1] for some in (baskets, others)]
    found = store.compare("d", "e")
    assert {sides(rule) for rule in found} == {*mined[0], *mined[1]}
    supports = oracle.supports(baskets), oracle.supports(others)
    for rule in found:
        left, right = sides(rule)
        assert (
            rule.found_in
            == {(1, 0): "left", (0, 1): "right", (1, 1): "both"}[tuple((left, right) in one for one in mined)]
        )
        for side, counts in zip((rule.left, rule.right), supports, strict=True):
            assert (side.support_count, side.antecedent_count, side.consequent_count) == (
                counts[left | right],
                counts[left],
                counts[right],
            )

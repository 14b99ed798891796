"""Known answers, and what each verb makes of later-order rules."""

import logging
import random
import shlex
import statistics
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

import pandas
import pytest

import miner
from miner.engine.later import check_customers
from miner.options.description import Description
from miner.options.settings import Settings
from miner.readers.tables.source import Source
from miner.store.datasets import StoredDataset
from tests.later import oracle
from tests.oracle import stored, strength

ZAKI = Path(__file__).with_name("zaki.csv")  # The example in Zaki's SPADE paper.
BY_DAY = {"basket": ["customer", "day"], "item": "item", "customer": "customer", "time": "day"}
SPANS = [("sqlite", {"later": "2d"}), ("sqlite", {"later": "next"}), ("postgres", {"later": "any", "new_only": True})]
ZAKI_FLAGS = ["--basket", "customer", "--basket", "day", "--item", "item", "--customer", "customer", "--time", "day"]


def ingest(store, baskets, name="d", **options):
    rows = [
        (key, item, who, None if day is None else date(2024, 1, 1) + timedelta(day))
        for key, (who, day, items) in enumerate(baskets)
        for item in items
    ]
    frame = pandas.DataFrame(rows, columns=["basket", "item", "who", "day"])
    store.ingest(name, frame, basket="basket", item="item", customer="who", time="day", **options)


def short(store, name):
    return {
        f"{''.join(rule.antecedent)}>{rule.consequent[0]}": (rule.support_count, rule.antecedent_count)
        for rule in store.rules(name)
    }


@pytest.fixture
def local(sqlite_url):
    return miner.connect(sqlite_url)


def test_zakis_published_rules(store):
    store.ingest("zaki", ZAKI, **BY_DAY)
    after_d, to_a = dict.fromkeys(["D>A", "D>B", "D>F"], (2, 2)), dict.fromkeys(["B>A", "F>A", "BF>A"], (2, 4))
    for settings, expected in [
        ({"later": "5d"}, to_a),
        ({"later": "next"}, to_a | {"D>B": (2, 2)}),
        ({"later": "any", "new_only": True}, after_d),
        ({"later": "any"}, after_d | to_a),
    ]:
        version = store.mine("zaki", min_count=2, **settings)
        assert (short(store, "zaki"), version.later, version.basket_count) == (expected, settings["later"], 4)
    rules = {rule.rule_id: rule for rule in store.rules("zaki")}
    for row in store.sql("SELECT * FROM miner_rules"):
        rule = rules.pop(row["rule_id"])
        assert (row["later"], row["lift"], row["conviction"], row["jaccard"]) == ("any", rule.lift, None, None)
        given = {name for name, value in vars(rule).items() if isinstance(value, float)}
        assert given == {"support", "confidence", "lift", "leverage", "excess_baskets"}
    assert not rules
    assert store.rules("zaki").to_pandas()["conviction"].isna().all()
    assert {one.items: one.support_count for one in store.itemsets("zaki")} == {
        ("B",): 4,
        ("F",): 4,
        ("B", "F"): 4,
        ("D",): 2,
    }


def test_a_repeated_item_starts_its_span_again(local):
    ingest(local, [("one", day, item) for day, item in enumerate("ABCDAE")])
    local.mine("d", later="2d", min_count=1, antecedent="A")
    assert short(local, "d").keys() == {"A>B", "A>C", "A>E"}


def test_equal_counts_of_customers_imply_nothing(local):
    """Both had a, b and c followed by y, and each pair of them too, but never all three together."""
    ingest(local, [(who, day, items) for who in "pq" for day, items in enumerate(["ab", "ac", "bc", "y"])])
    local.mine("d", later="any", min_count=2, consequent="y")
    assert short(local, "d").keys() == {"a>y", "b>y", "c>y", "ab>y", "ac>y", "bc>y"}


@pytest.mark.large
def test_online_retail(local, data):
    columns = {"basket": "InvoiceNo", "item": "StockCode", "customer": "CustomerID", "time": "InvoiceDate"}
    local.ingest("d", data / "online_retail.parquet", where="Quantity > 0", **columns)
    version = local.mine("d", later="60d", min_count=88, min_confidence=0.1, max_antecedent=1)
    repurchases = [rule for rule in local.rules("d") if rule.antecedent == rule.consequent]
    assert (version.basket_count, version.rule_count, len(repurchases)) == (4339, 225, 46)
    assert short(local, "d")["85123A>85123A"] == (235, 856)


def test_a_group_may_follow_its_own_item_but_not_stand_beside_it(local):
    kinds, baskets = {"a": "x", "b": "x", "c": "y"}, oracle.random_baskets(random.Random(1), 20, 6, "abc")
    ingest(local, baskets[:16], groups={"kind": kinds})
    local.mine("d", later="3d", min_count=2, level=["item", "kind"])
    ingest(local, baskets, replace=True, groups={"kind": kinds})
    assert local.update("d")[0].method == "incremental"
    lifted = [(who, day, {*items, *(f"kind={kinds[item]}" for item in items)}) for who, day, items in baskets]
    related = [(item, f"kind={kind}") for item, kind in kinds.items()]
    assert stored(local, "d") == oracle.mine(lifted, later="3d", min_count=2, related=related)
    assert len(local.explain("d", "a => kind=x", examples=9).baskets_for) == short(local, "d")["a>kind=x"][0]


def test_each_segment_has_its_own_customers_and_no_values(store):
    baskets = oracle.random_baskets(random.Random(7), 40, 8, "abc")
    options = {"segment": "half=basket % 2", "value": "basket", "replace": True}
    ingest(store, baskets, **options)
    store.mine("d", by="half", min_baskets=1, later="3d", min_count=2, min_confidence=0)
    baskets[1] = ("new", *baskets[1][1:])
    ingest(store, baskets, **options)
    assert [(one.ruleset, one.method) for one in store.update("d")] == [("d/half=1", "incremental")]
    for half in (0, 1):
        assert stored(store, f"d/half={half}") == oracle.mine(
            baskets[half::2], later="3d", min_count=2, min_confidence=0
        )
    rule = store.rules("d/half=1")[0]
    assert rule.value is None
    assert len(store.explain("d/half=1", rule.rule_id, examples=9).baskets_for) == rule.support_count
    assert store.evaluate("d/half=1", holdout="40%")[0].trials


@pytest.mark.parametrize(("url", "settings"), SPANS, indirect=["url"])
def test_explain_names_customers_and_their_wait(store, settings):
    ingest(store, baskets := oracle.random_baskets(random.Random(5), 40, 9))
    store.mine("d", min_count=1, min_confidence=0, max_size=3, **settings)
    for rule in (store.rules("d", sort="support", min_size=size)[0] for size in (2, 3)):
        waits = {}
        for who, items, item, wait in oracle.links(baskets, **settings):
            if set(rule.antecedent) <= items and (item,) == rule.consequent:
                waits[who] = min(wait, waits.get(who, wait))
        had = {who for who, _, items in baskets if set(rule.antecedent) <= set(items)}
        found = store.explain("d", rule.rule_id, examples=3)
        assert (found.baskets_for, found.baskets_against) == (
            tuple(sorted(waits)[:3]),
            tuple(sorted(had - {*waits})[:3]),
        )
        assert found.median_wait_days == statistics.median(waits.values())
        assert (found.both, found.antecedent_only, found.consequent_only, found.neither) == (None,) * 4


def offers(rules, basket, limit, new_only):
    best = {}
    for (left, (item,)), four in sorted(rules.items(), key=lambda rule: (*strength(rule[1]), *rule[0][1])):
        if left <= set(basket) and not (new_only and item in basket):
            best.setdefault(item, Fraction(*four[:2]))
    return list(best.items())[:limit]


def filled(baskets, **settings):
    every = oracle.four_counts(baskets, settings["later"], settings.get("new_only"))
    return oracle.mine(baskets, **settings)[1] | {rule: four for rule, four in every.items() if not rule[0]}


@pytest.mark.parametrize(("url", "more"), SPANS, indirect=["url"])
def test_offers_and_their_test(store, more):
    baskets = oracle.random_baskets(random.Random(6), 90, 25, "abcdefg", range(12))
    baskets = [(who, day, items[:3]) for who, day, items in baskets]
    settings, new_only = {"min_count": 3, "min_confidence": 0.2, **more}, more.get("new_only")
    ingest(store, [*baskets, (None, 11, "a"), ("c1", None, "b")])
    store.mine("d", **settings)
    for fill, rules in [(False, oracle.mine(baskets, **settings)[1]), (True, filled(baskets, **settings))]:
        expected = [(item, float(confidence)) for item, confidence in offers(rules, "ab", 9, new_only)]
        assert [(one.item, one.confidence) for one in store.recommend("d", ["a", "b"], fill=fill)] == expected
    assert new_only or "a" in dict(expected)
    lists = [(one.key, one.item) for one in store.recommend("d", each="item", limit=2, fill=True)]
    assert lists == [(key, item) for key in "abcdefg" for item, _ in offers(rules, key, 2, new_only)]

    in_order = sorted(baskets, key=lambda basket: basket[1])
    earlier = [basket for basket in in_order if basket[1] < in_order[-36][1]]
    held_out = in_order[len(earlier) :]
    assert len(held_out) > 36  # The cut falls among equal times.

    def sellers(some):
        sold = Counter(item for *_, items in some for item in items)
        return {(frozenset(), (item,)): (count, len(some), count, len(some)) for item, count in sold.items()}

    lasts = {basket[0]: basket for basket in earlier if any(other[0] == basket[0] for other in held_out)}
    methods = (oracle.mine(earlier, **settings)[1], filled(earlier, **settings))
    hits = [0] * 4
    for who, day, items in lasts.values():
        marked = [*(one for one in baskets if one[0] == who), (who, day, ["last"])]
        wanted = {item for _, start, item, _ in oracle.links(marked, **more) if "last" in start}
        for method, rules in enumerate((*methods, sellers(earlier), sellers(earlier[-len(held_out) :]))):
            hits[method] += any(item in wanted for item, _ in offers(rules, items, 2, new_only))
    assert [(row.trials, row.hits) for row in store.evaluate("d", holdout="40%", limit=2)] == [
        (len(lasts), count) for count in hits
    ]
    after, ids = oracle.four_counts(held_out, **more), {rule.rule_id: rule.antecedent for rule in store.rules("d")}
    compared = store.evaluate("d", holdout="40%", rules=True)
    assert len(compared) == len(methods[0])
    assert any(ids.get(row.rule_id) == row.antecedent for row in compared)
    for row in compared:
        rule = frozenset(row.antecedent), frozenset(row.consequent)
        assert (row.left.support_count, row.right.support_count) == (methods[0][rule][0], after.get(rule, [0])[0])
        assert row.right.fisher_p is None


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"later": "60"}, "is not a duration.* next or any"),
        ({"later": None, "new_only": True}, "--new-only .* --later"),
        ({"significance": 0.05}, "--later .* --significance"),
        ({"significance": 0.05, "drop_explained": True}, "--later .* --preset causes"),
        ({"kind": "closed"}, "--later .* --kind closed"),
        ({"no_rules": True}, "--later .* --no-rules"),
        ({"max_consequent": 2}, "--later .* --max-consequent 2"),
    ],
)
def test_settings_that_do_not_combine(settings, named):
    with pytest.raises(miner.UsageError, match=named):
        Settings.parse({"later": "any", **settings})


def test_what_cannot_be_done_is_refused_by_name(local):
    local.ingest("plain", [["a", "b"]])
    with pytest.raises(miner.UsageError, match=r"--later .* no --customer"):
        local.mine("plain", later="any")
    ingest(local, [(None, 1, "a"), ("c", None, "b")], "nobody")
    with pytest.raises(miner.InputError, match="both a customer and a time"):
        local.mine("nobody", later="any")
    local.ingest("zaki", ZAKI, **BY_DAY)
    local.mine("zaki", later="any", min_count=2)
    with pytest.raises(miner.UsageError, match=r"--later.* `compare`"):
        local.compare("zaki", "zaki")
    with pytest.raises(miner.UsageError, match="--later have no jaccard"):
        local.rules("zaki", sort="jaccard")
    with pytest.raises(miner.BudgetError, match="try --max-antecedent 1 or --top"):
        local.mine("zaki", later="any", min_count=1, max_itemsets=10)
    with pytest.raises(miner.UsageError, match="Spark dataset does not support --later"):
        check_customers(StoredDataset("d", Description(), Source(table="t", url="sc://localhost")))


def test_notices_and_the_preset(local, caplog):
    """Everyone buys their own staple again, and most who bought a lamp come back for a bulb."""
    baskets = [(f"c{n}", day, [f"staple {n % 6}"]) for n in range(60) for day in (0, 20)]
    baskets += [(f"c{n}", day, [item]) for n in range(12) for day, item in [(3, "lamp"), (10, "bulb")]]
    baskets += [("O'Guest", 20, ["bulb"])] * 16 + [(None, 2, ["lamp"])] * 3
    ingest(local, baskets)
    with caplog.at_level(logging.INFO, "miner"):
        local.mine("d", later="10d")
    assert "for want of a customer or a time: 3 baskets" in caplog.text
    assert "Too recent for 10d to have passed: 76 of 160 baskets" in caplog.text
    assert """Customer "O'Guest" has 16 of 160 baskets""" in caplog.text
    assert short(local, "d") == {"lamp>bulb": (12, 12)}
    where = shlex.split(caplog.text.split("--where ")[1].splitlines()[0])[0]
    caplog.clear()
    ingest(local, baskets, replace=True, where=where)
    assert local.update("d")[0].basket_count == 60
    assert "Guest" not in caplog.text


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_tables_and_the_page_speak_of_customers(cli, tmp_path):
    cli("ingest", "zaki", ZAKI, *ZAKI_FLAGS)
    shown = [cli("mine", "zaki", "--later", "any", "--min-count", "2").stdout]
    (more := tmp_path / "more.csv").write_text("customer,day,item\n3,2001-01-02,D\n2,2001-02-01,A\n")
    cli("ingest", "zaki", more)
    shown += [cli(*command).stdout for command in (["update", "zaki"], ["explain", "zaki", "D => A"])]
    shown += [cli(verb, "zaki").stdout for verb in ("rules", "diff", "itemsets", "versions")]
    for text in shown:
        assert "customers" in text
        assert "baskets" not in text
    assert all("later" in text for text in shown[:5])
    assert "Customers for it: 1, 3, 4" in shown[2]
    assert "Wait: 8.0 days" in shown[2]
    cli("report", "zaki", "-o", page := tmp_path / "zaki.html")
    assert "what customers buy later" in page.read_text()

"""The values of itemsets and rules, against brute force and published answers."""

import random
from collections import defaultdict
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from pathlib import Path

import pandas
import pytest

import miner
from miner.compute.tuning import tuning
from tests import owner
from tests.baskets.lines import Lines

PROFITS = Path(__file__).parents[2] / "examples" / "profits.csv"
GROUPS = {"aisle": {"a": "x", "b": "x", "c": "y", "d": "y"}, "brand": {"a": "p", "c": "p", "d": "q", "e": "q"}}
HISTORIES = [
    ("sqlite ingested", True, {"kind": "closed", "max_consequent": 2, "min_count": 2}),
    ("sqlite attached --packed --track", True, {"level": ["item", "aisle"], "top": 12}),
    ("postgres attached --track", False, {"per_antecedent": 1, "min_count": 2}),
    ("duckdb --source --cursor", False, {"level": ["aisle", "brand"], "min_count": 2}),
]
LONG = {"basket": "basket", "item": "item"}


def worth(rows, levels, sides):
    """Each side's sum over the baskets that hold both. None if a row counts twice."""
    baskets, whole = defaultdict(list), {item for side in sides for item in side}
    for key, item, _, _, price, units in rows:
        names = {item if level == "item" else f"{level}={GROUPS[level].get(item)}" for level in levels}
        amount = (Decimal(str(price or 0)) * units).quantize(Decimal("0.0001"), ROUND_HALF_UP)
        baskets[key].append((names & whole, amount))
    held = [row for basket in baskets.values() if set().union(*(n for n, _ in basket)) == whole for row in basket]
    if any(len(names) > 1 for names, _ in held):
        return [None] * len(sides)
    return [sum(amount for names, amount in held if names & set(side)) for side in sides]


@pytest.mark.parametrize(("way", "is_windowed", "other"), HISTORIES, ids=[one[0] for one in HISTORIES])
def test_values_through_updates_equal_brute_force(request, monkeypatch, way, is_windowed, other):
    lines = Lines(request, way)
    monkeypatch.setattr(tuning, "joins_at_once", 2)
    monkeypatch.setattr(tuning, "candidates_at_once", 12)
    rng, store, keys = random.Random(lines.way), lines.store, iter(range(1, 1000))

    def arrivals(count, day):
        day, prices = str(date(2024, 1, 1) + timedelta(day)), [None, 0.00005, 1.15, 0.33335, 19.99, 1234.5]
        return [
            (key, item, day, None, rng.choice(prices), rng.choice([1, 1, 3, -1]))
            for key in [next(keys) for _ in range(count)]
            for item in rng.choices("abcde", k=rng.randint(1, 6))
        ]

    def check():
        since = str(date.fromisoformat(max(row[2] for row in lines.rows)) - timedelta(10 if is_windowed else 99))
        rows = [row for row in lines.rows if row[2] >= since]
        for name, settings in plans.items():
            levels, rules = settings.get("level", ["item"]), store.rules(name)
            assert rules
            for one in store.itemsets(name):
                assert [one.value] == worth(rows, levels, [one.items]), (name, one)
            for one in rules:
                sides = worth(rows, levels, [one.antecedent, one.consequent])
                assert [one.antecedent_value, one.consequent_value] == sides, (name, one)
                assert one.value == (None if None in sides else sum(sides))

    lines.load(arrivals(3, 0) + arrivals(22, 5), groups=GROUPS, keep_last="10d" if is_windowed else None)
    plans = {"plain": {"min_count": 3, "max_consequent": 2}, "other": other}
    for name, settings in plans.items():
        store.mine("d", name=name, min_confidence=0.1, **settings)
    check()
    lines.reprice(lines.rows[-1], 77.7)
    assert len(store.update("d")) == 2
    assert not store.update("d")
    check()
    lines.add(arrivals(4, 12))
    store.update("d")
    check()
    lines.delete(10)
    store.update("d")
    check()


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


def test_the_published_profits(store, tmp_path):
    store.ingest("d", PROFITS, basket="customer", item="item", value="profit")
    store.mine("d", min_count=2, min_confidence=0.5)
    (rule,) = store.rules("d", consequent="C", min_size=3)
    assert (rule.antecedent_value, rule.consequent_value) == (Decimal("21.20"), Decimal("26.00"))
    values = {one.items: one.value for one in store.itemsets("d")}
    assert (values["A", "B"], values["C",]) == (Decimal("21.20"), Decimal("30.20"))
    assert "in the 2 baskets with both sides, C brought 26.00" in store.explain("d", rule).in_words[-1]
    page = Path(store.report("d", tmp_path / "d.html")).read_text()
    assert "47.20 in 2 baskets" in page
    assert '"30.2000"' in page  # The item C.
    viewed = store.sql(f"SELECT value, antecedent_value FROM miner_rules WHERE rule_id = '{rule.rule_id}'")
    assert list(viewed) == [{"value": 47.2, "antecedent_value": 21.2}]

    assert [one.items for one in store.itemsets("d", sort="value", limit=2)] == [("A", "B", "C"), ("A", "C")]
    assert [one.items for one in store.itemsets("d", min="value=21.2", max={"value": 30.2})] == [("C",), ("A", "B")]
    assert not store.itemsets("d", min="value=21.20001", max="value=30.19999")
    best = store.rules("d", sort="consequent_value", max="value=42.2")
    assert [one.consequent_value for one in best[:3]] == [Decimal("30.2"), 26, Decimal("13.2")]

    store.ingest("d", PROFITS, basket="customer", item="item", replace=True)
    assert len(store.update("d")) == 1
    assert store.rules("d")[0].value is None
    assert store.rules("d", version=1, sort="value")[0].value == Decimal("47.2")
    with pytest.raises(miner.UsageError, match="again with --value"):
        store.itemsets("d", sort="value")


def test_a_row_that_would_count_twice_leaves_no_value(store):
    rows = pandas.DataFrame([(1, "a", 1), (1, "d", 2), (2, "b", 4), (2, "e", 8)], columns=["basket", "item", "price"])
    store.ingest("d", rows, **LONG, value="price", groups=GROUPS)
    store.mine("d", min_count=1, max_size=2, level=["aisle", "brand"])
    pairs = {one.items: one.value for one in store.itemsets("d", min_size=2, sort="value")}
    assert list(pairs.items())[:2] == [(("aisle=x", "brand=q"), 15), (("aisle=x", "aisle=y"), 3)]
    assert pairs["aisle=y", "brand=p"] == 3  # They share c, which this basket lacks.
    assert pairs["aisle=x", "brand=p"] is None
    assert len(store.itemsets("d", min_size=2, max="value=99")) == 4


def test_money_is_read_as_people_write_it_and_the_rest_is_counted(store, tmp_path, caplog):
    cells = ["$3.00", "1.234,50 €", "(2.50)", "0.00005", "", "free", "free"]
    (path := tmp_path / "money.csv").write_text("basket;item;Unit Price;n\n" + "".join(f"1;a;{c};1\n" for c in cells))
    for value, total in (("unit price", "1235.0001"), ('coalesce("Unit Price", 0) * n / 2', "617.5")):
        load = store.ingest("d", path, **LONG, value=value, replace=True)
        assert load.left_out == {"cells of --value that are no number": 2}
        assert "in 2 cells" in caplog.text
        store.mine("d", min_count=1)
        assert store.itemsets("d")[0].value == Decimal(total)


@pytest.mark.no_store
@pytest.mark.parametrize("value", ["proft", '"proft" * 2', "sum(profit)", "profit *"])
def test_a_bad_expression_stores_nothing(store, sqlite_url, value):
    owner.run(sqlite_url, "CREATE TABLE lines (customer, item, profit)")
    for load in (partial(store.ingest, "d", PROFITS), partial(store.attach, "d", table="lines")):
        with pytest.raises(miner.MinerError, match="--value"):
            load(basket="customer", item="item", value=value)
    assert owner.run(sqlite_url, "SELECT name FROM sqlite_master") == [("lines",)]


def test_sums_are_exact_up_to_the_limit_and_refused_past_it(cli, tmp_path):
    (path := tmp_path / "large.csv").write_text("k,item,price\n1,a,400000000000000.0001\n2,a,500000000000000.0002\n")
    cli("ingest", "d", path, "--basket", "k", "--item", "item", "--value", "price")
    cli("mine", "d", "--min-count", 1)
    assert '"value": 900000000000000.0003' in cli("itemsets", "d", "--format", "json").stdout
    assert ",900000000000000.0003" in cli("itemsets", "d", "--format", "csv").stdout
    for rows in ("1,b,1\n2,b,30000000000000\n", "3,a,30000000000000\n"):  # Past it in Python's sum, then in SQL's.
        path.write_text(f"k,item,price\n{rows}")
        cli("ingest", "d", path)
        assert "too large for --value" in cli("update", "d", status=1).stderr
    assert len(cli("versions", "d", "--format", "jsonl").stdout.splitlines()) == 1


@pytest.mark.large
def test_the_richest_bundles_of_online_retail(store, data):
    flags = {"basket": "InvoiceNo", "item": "StockCode", "where": "Quantity > 0", "value": "Quantity * UnitPrice"}
    store.ingest("d", data / "online_retail.parquet", **flags)
    assert store.mine("d", min_support="1%", no_rules=True).itemset_count == 1840
    richest = store.itemsets("d", min_size=2, sort="value")[0]
    assert (richest.items, richest.value, richest.support_count) == (("85099B", "DOT"), Decimal("167839.17"), 485)

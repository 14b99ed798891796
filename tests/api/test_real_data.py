"""Public data with known answers, from the files as they are.

Groceries: Hahsler, Hornik and Reutterer; GoodsOrder is its Chinese translation. retail (Brijs), T10I4D100K (IBM Quest),
mushroom and chess (UCI, prepared by Bayardo): the FIMI repository. Online Retail (Chen) and vote: UCI. Titanic: R's
datasets, as arranged by Zhao. Northwind: Microsoft. Groceries_dataset and BreadBasket_DMS: Kaggle.
book: Shmueli and others.
"""

import csv
import random
from collections import Counter
from pathlib import Path

import pandas
import pytest

import miner
from tests import oracle

WEATHER = Path(__file__).parents[2] / "examples/weather.csv"
RETAIL = {"basket": "InvoiceNo", "item": "StockCode"}

RULES = [
    ("groceries.csv", {"layout": "baskets"}, 0.001, 0.5, (9835, 13492, 5829, 5668)),
    ("groceries.csv", {"layout": "baskets"}, 0.006, 0.25, (9835, 747, 467, 463)),
    ("GoodsOrder.csv", {"basket": "id", "item": "Goods", "encoding": "gbk"}, 0.001, 0.5, (9835, 13492, 5829, 5668)),
    (
        "Groceries_dataset.csv",
        {"basket": ["Member_number", "Date"], "item": "itemDescription"},
        0.001,
        0.1,
        (14963, 750, 131, 131),
    ),
    (
        "BreadBasket_DMS.csv",
        {"basket": "Transaction", "item": "Item", "ignore_item": "NONE"},
        0.01,
        0.5,
        (9531, 59, 11, 11),
    ),
    ("book.csv", {"layout": "onehot"}, 0.05, 0.8, (2000, 100, 63, 62)),
    ("titanic.csv", {"layout": "table"}, 0.005, 0.8, (2201, 107, 80, 71)),
    ("online_retail.parquet", RETAIL, 0.01, 0.5, (25900, 1087, 375, 359)),
]
FIMI = [
    ("retail.dat.gz", 0.001, [88162, 7589, 7572, 3452]),
    ("T10I4D100K.dat.gz", 0.001, [100000, 27532, 26806, 4054]),
    ("mushroom.dat.gz", 0.2, [8124, 53583, 1197, 158]),
    ("chess.dat.gz", 0.7, [3196, 48731, 23892, 891]),
]


def by_size(store, name):
    sizes = store.sql(f"SELECT count(*) AS n FROM miner_itemsets WHERE ruleset = '{name}' GROUP BY size ORDER BY size")
    return [row["n"] for row in sizes]


@pytest.mark.parametrize("strategy", ["bitmap", "join"])
def test_weather(store, strategy):
    store.ingest("weather", WEATHER, layout="table")
    assert store.mine("weather", min_count=2, min_confidence=1, strategy=strategy).rule_count == 58
    assert by_size(store, "weather") == [12, 47, 39, 6]
    version = store.mine("weather", min_count=3, min_confidence=1)
    assert (version.itemset_count, version.rule_count) == (42, 8)
    (best,) = store.cover("weather", size=3)
    assert (best.items, best.covered) == (("humidity=normal", "play=yes", "windy=false"), 4)


@pytest.mark.parametrize(
    ("file", "options", "support", "confidence", "expected"),
    RULES,
)
def test_rules(store, data, file, options, support, confidence, expected):
    store.ingest("d", data / file, **options, packed=True)
    assert_rules(store, support, confidence, expected)


def assert_rules(store, support, confidence, expected):
    version = store.mine("d", min_support=support, min_confidence=confidence)
    single = store.sql("SELECT count(*) AS n FROM miner_rules WHERE consequent_size = 1")[0]["n"]
    assert (version.basket_count, version.itemset_count, version.rule_count, single) == expected


def test_vote(store, data):
    assert store.ingest("vote", data / "vote.arff").basket_count == 435
    store.mine("vote", min_count=196)
    assert by_size(store, "vote") == [20, 17, 6, 1]


def test_titanic_survival(store, data):
    store.ingest("t", data / "titanic.csv", layout="table")
    settings = {"min_support": 0.005, "min_confidence": 0.8, "consequent": "Survived=*"}
    assert store.mine("t", **settings).rule_count == 12
    assert store.mine("t", **settings, drop_redundant=True).rule_count == 8


def test_northwind_as_a_source(store, data):
    store.attach("n", source=data / "northwind.sqlite", table="Order Details", basket="OrderID", item="ProductID")
    version = store.mine("n", min_count=4, min_confidence=0.1)
    assert (version.basket_count, version.itemset_count, version.rule_count) == (830, 135, 76)


@pytest.mark.parametrize(
    ("file", "support", "expected"),
    FIMI,
)
def test_fimi(store, data, file, support, expected):
    store.ingest("d", data / file, packed=True)
    assert_itemsets(store, support, expected)


def assert_itemsets(store, support, expected):
    found = [
        store.mine("d", min_support=support, no_rules=True, kind=kind) for kind in ("frequent", "closed", "maximal")
    ]
    assert [found[0].basket_count, *(version.itemset_count for version in found)] == expected


def test_a_few_similar_rows(store, data):
    store.ingest("d", data / "similar24.dat", packed=True)
    assert_similar_rows(store)


def assert_similar_rows(store):
    with pytest.raises(miner.BudgetError, match="before level 3, since one frequent itemset has"):
        store.mine("d", min_count=4)
    assert [store.mine("d", min_count=4, kind=kind).itemset_count for kind in ("closed", "maximal")] == [16061, 946]


def test_mushroom_has_too_many_rules(sqlite_url, data):
    store = miner.connect(sqlite_url)
    store.ingest("d", data / "mushroom.dat.gz")
    with pytest.raises(miner.BudgetError, match="over --max-rules 2,000,000"):
        store.mine("d", min_support=0.2)
    assert list(store.sql("SELECT * FROM miner_versions")) == []


def test_online_retail_month_by_month_ends_as_one_load(store, data):
    frame = pandas.read_parquet(data / "online_retail.parquet", columns=["InvoiceNo", "StockCode", "InvoiceDate"])
    methods = []
    for number, (_, month) in enumerate(frame.groupby(pandas.to_datetime(frame["InvoiceDate"]).dt.to_period("M"))):
        store.ingest("monthly", month[["InvoiceNo", "StockCode"]], **RETAIL, packed=True)
        if number == 3:  # One month alone has a threshold of 21 baskets, which its wholesale orders exceed by far.
            store.mine("monthly", min_support=0.01)
        methods += [version.method for version in store.update("monthly")]
    store.ingest("whole", data / "online_retail.parquet", **RETAIL)
    assert store.mine("whole", min_support=0.01).rule_count == 375
    assert oracle.stored(store, "monthly") == oracle.stored(store, "whole")
    assert "incremental" in methods


def test_online_retail_cleaned_and_labelled_in_one_ingest(sqlite_url, data):
    store = miner.connect(sqlite_url)
    where = "Country = 'United Kingdom' AND InvoiceNo NOT LIKE 'C%'"
    cleaning = {"where": where, "ignore_item": ["POST", "DOT"], "max_basket_size": 100, "label": "Description"}
    load = store.ingest("uk", data / "online_retail.parquet", **RETAIL, **cleaning)
    frame = pandas.read_parquet(data / "online_retail.parquet")
    frame = frame[(frame["Country"] == "United Kingdom") & ~frame["InvoiceNo"].str.startswith("C")]
    baskets = [set(codes) - {"POST", "DOT"} for _, codes in frame.groupby("InvoiceNo")["StockCode"]]
    baskets = [basket for basket in baskets if len(basket) <= 100]
    store.mine("uk", min_support=0.01)
    best = store.rules("uk")[0]
    assert load.basket_count == best.basket_count == len(baskets)
    assert best.support_count == sum({*best.antecedent, *best.consequent} <= basket for basket in baskets)
    assert best.consequent_labels[0] == frame[frame["StockCode"] == best.consequent[0]]["Description"].mode()[0].strip()


@pytest.mark.parametrize(("file", "staple"), [("groceries.csv", "whole milk"), ("BreadBasket_DMS.csv", "Coffee")])
def test_the_preset_finds_more_than_the_staple_and_nothing_in_shuffled_data(sqlite_url, data, caplog, file, staple):
    store, rows = miner.connect(sqlite_url), list(csv.reader((data / file).read_text().splitlines()))
    if file != "groceries.csv":
        rows = [list(items) for _, items in pandas.read_csv(data / file).groupby("Transaction")["Item"]]
    baskets = [sorted(set(row)) for row in rows]
    store.ingest("real", baskets)
    store.mine("real")
    consequents = Counter(rule.consequent for rule in store.rules("real", limit=20))
    assert consequents[staple,] <= 7
    assert len(consequents) >= 6
    # Each item goes to as many baskets as before, chosen at random.
    rng, shuffled = random.Random(0), [[] for _ in baskets]
    for item, count in sorted(Counter(item for basket in baskets for item in basket).items()):
        for basket in rng.sample(shuffled, count):
            basket.append(item)
    store.ingest("shuffled", shuffled)
    assert store.mine("shuffled").rule_count == 0
    assert "Nothing beats chance" in caplog.text


def test_frames_agree_with_mlxtend(sqlite_url, data):
    from mlxtend.frequent_patterns import association_rules, fpgrowth
    from mlxtend.preprocessing import TransactionEncoder

    baskets = [[item.strip() for item in row] for row in csv.reader((data / "groceries.csv").read_text().splitlines())]
    encoder = TransactionEncoder()
    onehot = pandas.DataFrame(encoder.fit_transform(baskets), columns=encoder.columns_)
    itemsets = fpgrowth(onehot, min_support=0.005, use_colnames=True)
    rules = association_rules(itemsets, metric="confidence", min_threshold=0.20001)
    store = miner.connect(sqlite_url)
    store.ingest("d", onehot)
    store.mine("d", min_support=0.005, min_confidence=0.20001)
    for theirs, ours, keys in [
        (itemsets, store.itemsets("d"), ["itemsets"]),
        (rules, store.rules("d"), ["antecedents", "consequents"]),
    ]:
        frames = [
            frame.sort_values(keys, key=lambda sets: sets.map(lambda one: "|".join(sorted(one))), ignore_index=True)
            for frame in (theirs, ours.to_pandas().iloc[:, : theirs.shape[1]])
        ]
        assert len(theirs) > 500
        pandas.testing.assert_frame_equal(*frames)

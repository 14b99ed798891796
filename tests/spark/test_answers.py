"""Spark gives what SQLite and brute force give."""

import csv
import gzip
from pathlib import Path

import pytest

import miner
from tests import oracle
from tests.spark.lake import LOCAL, LONG, random_baskets

pytestmark = [pytest.mark.spark, pytest.mark.usefixtures("spark")]

WEATHER = Path(__file__).parents[2] / "examples" / "weather.csv"


def assert_as_on_sqlite(store, expected, **settings):
    version = store.mine("spark", **settings)
    store.mine("sqlite", **settings)
    assert (version.basket_count, version.itemset_count, version.rule_count) == expected
    assert oracle.stored(store, "spark") == oracle.stored(store, "sqlite")


def test_weather(url, lake):
    with WEATHER.open() as file:
        lake.write(items=[[f"{name}={value}" for name, value in row.items()] for row in csv.DictReader(file)])
    with miner.connect(url) as store:
        store.attach("spark", source=LOCAL, table=lake.path, items="items")
        store.ingest("sqlite", WEATHER, layout="table")
        assert_as_on_sqlite(store, (14, 104, 58), min_count=2, min_confidence=1)


def test_groceries(store, lake, data):
    with (data / "groceries.csv").open() as file:
        lake.write(items=[[cell.strip() for cell in row] for row in csv.reader(file) if row])
    store.attach("spark", source=LOCAL, table=lake.path, items="items")
    store.ingest("sqlite", data / "groceries.csv", layout="baskets")
    assert_as_on_sqlite(store, (9_835, 13_492, 5_829), min_support=0.001)


def test_online_retail(store, data):
    columns = {"basket": "InvoiceNo", "item": "StockCode"}
    store.attach("spark", source=LOCAL, query=f"SELECT * FROM parquet.`{data / 'online_retail.parquet'}`", **columns)
    store.ingest("sqlite", data / "online_retail.parquet", **columns)
    assert_as_on_sqlite(store, (25_900, 1_087, 375), min_support=0.01)


def test_retail(store, lake, data):
    with gzip.open(data / "retail.dat.gz", "rt") as file:
        lake.add([map(int, line.split()) for line in file])
    store.attach("spark", source=LOCAL, table=lake.path, **LONG)
    store.ingest("sqlite", data / "retail.dat.gz")
    assert_as_on_sqlite(store, (88_162, 7_589, 6_192), min_support=0.001)


@pytest.mark.parametrize(
    "settings",
    [
        {"min_count": 20, "kind": "closed"},
        {"min_count": 20, "min_confidence": 0.2, "consequent": ["a"], "exclude": ["g"]},
        {"top": 9, "no_rules": True},
    ],
)
def test_other_searches(store, lake, monkeypatch, settings):
    monkeypatch.setattr("miner.backends.spark.counter._FEW_ITEMS", 0)
    monkeypatch.setattr("miner.backends.spark.counter._CANDIDATES_AT_ONCE", 60)
    lake.add(baskets := random_baskets(2_500))
    store.attach("shop", source=LOCAL, table=lake.path, **LONG)
    store.mine("shop", **settings)
    assert oracle.stored(store, "shop") == oracle.mine(baskets, **settings)


def test_both_ways_to_count_pairs_keep_to_anchors_and_limit(spark, lake, monkeypatch):
    import numpy as np

    from miner.backends.spark.cluster import Cluster
    from miner.backends.spark.database import Spark
    from miner.baskets.gather.entry_rows import EntryRows
    from miner.baskets.storage.copies import Span, take_copy
    from miner.itemsets.counter import TooManyPairs
    from miner.itemsets.vocabulary import Vocabulary
    from miner.options.description import Description
    from miner.readers.tables.source import Source
    from miner.readers.tables.table import SourceTable

    lake.add(baskets := random_baskets(300))
    database, vocabulary = Spark(Cluster(spark)), Vocabulary()
    entries = EntryRows(database, SourceTable(database, Source(table=lake.path)), Description("long", ("id",), "item"))
    counter = take_copy(entries, Span(), vocabulary).scope.counter
    order, counts = vocabulary.encode("gcabdef"), oracle.supports(baskets)
    expected = {
        (first, second): counts[frozenset(first + second)]
        for first, others in (("g", "cabdef"), ("c", "abdef"))
        for second in others
        if counts[frozenset(first + second)] >= 35
    }
    assert 2 < len(expected) < 11
    for at_once in (1_000, 1):  # Bitmaps, and then the self-join.
        monkeypatch.setattr("miner.backends.spark.counter._CANDIDATES_AT_ONCE", at_once)
        pairs = counter.pairs(order, 2, 35, len(expected))
        names = map(tuple, np.array(vocabulary.items)[pairs.itemsets].tolist())
        assert dict(zip(names, pairs.counts.tolist(), strict=True)) == expected
        with pytest.raises(TooManyPairs):
            counter.pairs(order, 2, 35, len(expected) - 1)


def test_commands_that_go_back_to_the_baskets(store, lake):
    file = lake.add(random_baskets(120))
    store.attach("spark", source=LOCAL, table=lake.path, **LONG)
    store.ingest("sqlite", file, **LONG)
    answers = []
    for name in ("spark", "sqlite"):
        store.mine(name, min_count=10, min_confidence=0.3, max_size=2)
        explained = store.explain(name, next(iter(store.rules(name))).rule_id)
        covers = list(store.cover(name, size=2, mode="any", target="a"))
        profile = vars(store.profile(name)) | {"dataset": None}
        keys = [list(store.explain(name, explained.rule, baskets=side)) for side in ("for", "against")]
        answers.append((explained.baskets_for, explained.baskets_against, keys, covers, profile))
    assert answers[0] == answers[1]
    compared = list(store.compare("spark", "sqlite"))
    assert compared and all(one.left == one.right for one in compared)


def test_the_default_preset_adjusts_as_on_sqlite(store, lake):
    baskets = [[*basket, *"xy" * (number % 5 == 0)] for number, basket in enumerate(random_baskets(400))]
    lake.add(baskets)
    store.attach("spark", source=LOCAL, table=lake.path, **LONG)
    store.ingest("sqlite", baskets)
    assert store.mine("spark").settings == store.mine("sqlite").settings
    here, there = (
        {one.antecedent + one.consequent: one.adjusted_lift for one in store.rules(name)}
        for name in ("sqlite", "spark")
    )
    assert here == there
    assert here["x", "y"] > 2

"""The known answers of tests/api/test_real_data.py, counted in place from a table of each engine."""

from functools import cache

import duckdb
import pandas
import pytest

import miner
from tests import owner
from tests.api.test_real_data import FIMI, RULES, WEATHER, assert_itemsets, assert_rules, assert_similar_rows, by_size

pytestmark = pytest.mark.large

ROWS = "SELECT basket, item FROM miner_store_rows LEFT JOIN miner_store_items ON id = item_id"


@cache
def lines_of(path, options):
    with miner.connect(":memory:") as reader:
        reader.ingest("d", path, **dict(options), packed=True)
        return pandas.DataFrame(list(reader.sql(ROWS)), dtype=object)


@pytest.fixture(params=["sqlite", "postgres", "duckdb"])
def attached(request, tmp_path):
    """Gives a store in which `d` is a table with the baskets of a file."""
    url = request.getfixturevalue("postgres_url" if request.param == "postgres" else "sqlite_url")

    def attach(path, **options):
        lines = lines_of(path, tuple((k, tuple(v) if isinstance(v, list) else v) for k, v in options.items()))
        source = {}
        if request.param == "duckdb":
            with duckdb.connect(source.setdefault("source", tmp_path / "shop.duckdb")) as connection:
                connection.from_df(lines).create("lines")
        else:
            with owner.connection(url) as connection:
                connection.exec_driver_sql("CREATE TABLE lines (basket text, item text)")
                driver, rows = connection.connection.driver_connection, lines.itertuples(index=False, name=None)
                if owner.is_postgres(url):
                    with driver.cursor().copy("COPY lines FROM STDIN") as copy:
                        for row in rows:
                            copy.write_row(row)
                else:
                    driver.executemany("INSERT INTO lines VALUES (?, ?)", rows)
        store = miner.connect(url)
        assert store.attach("d", table="lines", basket="basket", item="item", in_place=True, **source).in_place
        return store

    return attach


@pytest.mark.parametrize(("file", "options", "support", "confidence", "expected"), RULES)
def test_rules(attached, data, file, options, support, confidence, expected):
    assert_rules(attached(data / file, **options), support, confidence, expected)


@pytest.mark.parametrize(("file", "support", "expected"), FIMI)
def test_fimi(attached, data, file, support, expected):
    assert_itemsets(attached(data / file), support, expected)


def test_a_few_similar_rows(attached, data):
    assert_similar_rows(attached(data / "similar24.dat"))


def test_weather(attached):
    store = attached(WEATHER, layout="table")
    versions = [store.mine("d", min_count=count, min_confidence=1) for count in (3, 2)]
    assert [(one.itemset_count, one.rule_count) for one in versions] == [(42, 8), (104, 58)]
    assert by_size(store, "d") == [12, 47, 39, 6]


def test_vote(attached, data):
    store = attached(data / "vote.arff")
    assert store.mine("d", min_count=196).basket_count == 435
    assert by_size(store, "d") == [20, 17, 6, 1]


def test_northwind(attached, data, tmp_path):
    lines = owner.run(f"sqlite:///{data / 'northwind.sqlite'}", 'SELECT OrderID, ProductID FROM "Order Details"')
    pandas.DataFrame(lines, columns=["basket", "item"]).to_csv(path := tmp_path / "lines.csv", index=False)
    assert_rules(attached(path, basket="basket", item="item"), "4/830", 0.1, (830, 135, 76, 76))

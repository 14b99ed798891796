"""What is an item and a basket in Spark, and what is refused."""

import logging
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa
import pytest

import miner
from miner.errors import InputError, UsageError
from miner.text.values import text_of
from tests import oracle
from tests.spark.lake import LOCAL, LONG, Lake

pytestmark = [pytest.mark.spark, pytest.mark.usefixtures("spark")]

ROWS = "SELECT 1 AS id, 'a' AS item, array('a') AS items, CAST(1 AS FLOAT) AS single, array(array(1)) AS nested"


def test_values_have_the_one_text_form(spark):
    import sqlalchemy as sa

    from miner.backends.spark.cluster import Cluster
    from miner.backends.spark.database import Spark
    from miner.readers.tables.source import Source
    from miner.readers.tables.table import SourceTable

    values = {
        "17850.0D": 17850.0,
        "1e21D": 1e21,
        "1e-7D": 1e-7,
        "-0.0D": 0,
        "double('nan')": None,
        "double('-inf')": float("-inf"),
        "CAST(2.50 AS DECIMAL(9, 3))": Decimal("2.5"),
        "CAST(100 AS DECIMAL(9, 0))": 100,
        "-9223372036854775808L": -(2**63),
        "7Y": 7,
        "true": True,
        "DATE '2024-02-29'": date(2024, 2, 29),
        "TIMESTAMP '2024-03-01 01:00:00.25+02:00'": datetime(2024, 2, 29, 23, 0, 0, 250_000, UTC),
        "TIMESTAMP_NTZ '2024-03-01 01:00:00.5'": datetime(2024, 3, 1, 1, 0, 0, 500_000),
        "' Café? :x' COLLATE UTF8_LCASE": " Café? :x",
        "''": None,
    }
    query = "SELECT " + ", ".join(f"{sql} AS `c.{n}`" for n, sql in enumerate(values))
    table = SourceTable(database := Spark(Cluster(spark)), Source(query=query))
    form = database.forms(table.rows)
    spark.conf.set("spark.sql.session.timeZone", "Asia/Tokyo")
    try:
        (row,) = database.fetch(
            "read", sa.select(*(form(c).key(table.column(c)).label(f"n{c[2:]}") for c in table.columns))
        )
    finally:
        spark.conf.unset("spark.sql.session.timeZone")
    texts = [form(name).spell(plain) for name, plain in zip(table.columns, row, strict=True)]
    assert texts == list(map(text_of, values.values()))


def test_keys_filters_and_labels(store, lake, caplog):
    rows = [
        *[("x", 1, item) for item in ("a", "a", "A", "it's; --", "junk1")],
        *[("X", 1, item) for item in ("a", None, "")],
        *[("x", 2, item) for item in "bcde"],
        ("x", 3, None),
        ("x", 4, "hidden"),
        ("x", None, "lost"),
        ("", 1, "lost"),
    ]
    lake.write(**dict(zip(("shop", "day", "name"), map(list, zip(*rows, strict=True)), strict=True)))
    store.attach(
        "shop",
        source=LOCAL,
        query=f"SELECT shop COLLATE UTF8_LCASE AS `a shop`, day, name COLLATE UTF8_LCASE AS `a``b` "
        f"FROM parquet.`{lake.path}` -- a comment",
        basket=["a shop", "DAY"],
        item="a`b",
        where="day IS NULL OR day <> 4 AND 'why?' LIKE '%?'",
        ignore_item="junk*",
        max_basket_size=3,
        labels="SELECT * FROM VALUES ('a', 'Apple'), ('A', NULL)",
    )
    with caplog.at_level(logging.INFO, "miner"):
        store.mine("shop", min_count=1)
    assert oracle.stored(store, "shop") == oracle.mine([["a", "A", "it's; --"], ["a"], []], min_count=1)
    assert "2 rows with no key, 3 empty values, 1 ignored items, 1 baskets over --max-basket-size" in caplog.text
    assert "--fold-case" in caplog.text
    assert list(store.sql("SELECT label FROM miner_items WHERE item = 'a'")) == [{"label": "Apple"}]
    assert [one.item_count for one in store.datasets()] == [3]


def test_arrays_in_a_view_of_the_callers_session(store, spark, tmp_path, sqlite_url):
    own = spark.newSession()
    rows = {"id": [1, 1, 2, 3, 4], "items": [["a", "B", None], ["b", "c"], [], None, ["A", "a"]]}
    own.createDataFrame(pa.table(rows)).createOrReplaceTempView("orders")
    (labels := tmp_path / "labels.csv").write_text("item,name\na,Apple\n")
    store.attach("shop", source=own, table="orders", basket="id", items="items", fold_case=True, labels=str(labels))
    store.mine("shop", min_count=1)
    assert oracle.stored(store, "shop") == oracle.mine(["abc", "", "", "a"], min_count=1)
    assert list(store.sql("SELECT label FROM miner_items WHERE item = 'a'")) == [{"label": "Apple"}]
    assert [table.name for table in own.catalog.listTables()] == ["orders"]
    with pytest.raises(UsageError, match="--strategy join"):
        store.mine("shop", min_count=1, strategy="join")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "table"}, "does not support --layout table"),
        (LONG | {"time": "id", "keep_last": "9d", "null": "x"}, "does not support --null, --time, --keep-last"),
        (LONG | {"groups": "kind=kinds.csv", "label": "id"}, "does not support --label, --groups"),
        (LONG | {"track": "t.id"}, "--track"),
        (LONG | {"cursor": "id", "overlap": 5}, "--overlap"),
        ({"items": "items", "cursor": "id"}, "Give --basket"),
        ({}, "needs --basket COL with --item COL"),
        ({"basket": "id", "item": "itme"}, "Did you mean 'item'"),
        ({"basket": "id", "item": "items"}, "Name it with --items"),
        ({"basket": "id", "item": "single"}, "'single' holds float"),
        ({"items": "item"}, "needs a flat array"),
        ({"items": "nested"}, "needs a flat array"),
        (LONG | {"where": "nope > 1"}, "with --where.*`nope`"),
        (LONG | {"labels": "SELECT 1"}, "Select two"),
        (LONG | {"query": None, "table": "absent"}, "`absent` cannot be found"),
        (LONG | {"query": "CREATE TABLE made (id INT)"}, "cannot read the query"),
        (LONG | {"source": "spark:local[3]"}, r"already runs Spark on local\[2\]"),
    ],
)
def test_refusals(store, options, message):
    with pytest.raises(miner.MinerError, match=message):
        store.attach("shop", **{"source": LOCAL, "query": ROWS} | options)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT 7 AS id, id AS item FROM range(100001)", "Basket '7' has 100,001 items"),
        ("SELECT 7 AS id, repeat('x', 2001) AS item", "the limit is 2,000"),
        ("SELECT 7 AS id, CAST(X'ff' AS STRING) AS item", "not UTF-8"),
        ("SELECT 7 AS id, 'a' AS item WHERE false", "has no baskets"),
        ("SELECT 7 AS id, 1 DIV id AS item FROM range(2)", "Division by zero"),
    ],
)
def test_rows_that_cannot_be_mined(store, query, message):
    store.attach("shop", source=LOCAL, query=query, **LONG)
    with pytest.raises(miner.MinerError, match=message) as raised:
        store.mine("shop", min_count=2)
    assert "\n" not in str(raised.value)


def test_a_dataset_cannot_leave_spark(store, sqlite_url):
    store.attach("shop", source=LOCAL, query=ROWS, **LONG)
    with pytest.raises(UsageError, match="into or out of Spark"):
        store.attach("shop", query="SELECT 1 AS id, 2 AS item", **LONG)


def test_a_column_that_has_gone(store, lake):
    file = lake.add(["ab"])
    store.attach("shop", source=LOCAL, table=lake.path, **LONG)
    file.unlink()
    lake.write(id=[1], product=["a"])
    with pytest.raises(InputError, match="no longer has the column 'item'"):
        store.mine("shop", min_count=1)


def test_a_delta_folder_is_refused(store, lake):
    lake.add([["a", "b"]])
    store.attach("shop", source=LOCAL, table=lake.path, **LONG)
    (lake.folder / "_delta_log").mkdir()
    (lake.folder / "_delta_log" / "00000000000000000000.json").write_text("{}")
    with pytest.raises(InputError, match="is a Delta table"):
        store.mine("shop", min_count=1)
    with pytest.raises(InputError, match="is a Delta table"):
        store.attach("other", source=LOCAL, table=lake.folder.as_uri(), **LONG)


def test_a_table_with_a_log_is_refused_from_above_and_below(store, tmp_path):
    (tmp_path / "lake/region=eu").mkdir(parents=True)
    lake = Lake(tmp_path / "lake/region=eu/data=1")
    lake.add(["ab"])
    (metadata := lake.folder.with_name("metadata")).mkdir()
    (metadata / "v1.metadata.json").write_text("{}")
    for table in (lake.path, f"{tmp_path}/lake/*/data=1", f"{tmp_path}/lake"):
        with pytest.raises(InputError, match="is an Iceberg table"):
            store.attach("shop", source=LOCAL, table=table, **LONG)


def test_every_file_has_the_columns_and_its_items_are_cleaned(store, tmp_path):
    lake = Lake(tmp_path / "my lake")
    lake.add([["a", "b"], [" a"]])
    lake.write(id=[2], item=pa.array([None], pa.string()))
    store.attach("shop", source=LOCAL, table=lake.path, **LONG)
    store.mine("shop", min_count=1)
    assert oracle.stored(store, "shop") == oracle.mine(["ab", "a", ""], min_count=1)
    lake.write(id=[3], product=["a"])
    with pytest.raises(InputError, match=r"3\.parquet has no column 'item'"):
        store.update("shop")

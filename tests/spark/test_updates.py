"""Updates equal brute force, whether they follow a cursor or recount."""

import json
import logging
from datetime import UTC, datetime, timedelta

import pyarrow as pa
import pytest

from miner.errors import InputError, NotFoundError
from tests import oracle
from tests.spark.lake import LOCAL, LONG, random_baskets

pytestmark = [pytest.mark.spark, pytest.mark.usefixtures("spark")]

SETTINGS = {"min_count": 20, "min_confidence": 0.3, "max_size": 3}


@pytest.fixture(autouse=True)
def notices(caplog):
    caplog.set_level(logging.DEBUG, "miner")


def updated(store, baskets, caplog, **options):
    caplog.clear()
    (version,) = store.update("shop", **options)
    assert oracle.stored(store, "shop") == oracle.mine(baskets, **SETTINGS)
    return version


def test_without_a_cursor_it_recounts(store, lake, caplog):
    first = lake.add(baskets := random_baskets(200))
    store.attach("shop", source=LOCAL, table=lake.path, **LONG)
    store.mine("shop", **SETTINGS)
    first.unlink()
    lake.add(baskets[100:], 100)
    lake.add([[*reversed(basket), basket[0]] for basket in baskets[:100]])
    assert not store.update("shop")
    lake.add(["abz"], 200)
    with pytest.raises(InputError, match="have changed since they were counted"):
        store.explain("shop", next(iter(store.rules("shop"))).rule_id)
    version = updated(store, [*baskets, "abz"], caplog)
    assert (version.method, version.verified, version.baskets_added, version.baskets_removed) == (
        "full",
        True,
        201,
        200,
    )
    assert "no --cursor tells which are new, so Spark recounts them all" in caplog.text
    store.attach("shop", source=LOCAL, table=lake.path, cursor="at", **LONG)
    assert not store.update("shop")


def test_a_cursor_counts_only_new_baskets(store, lake, caplog):
    lake.add(baskets := [*random_baskets(200), *["a", "x"] * 25, *["ax"] * 10])
    store.attach("shop", source=LOCAL, table=lake.path, cursor="at", **LONG)
    store.mine("shop", **SETTINGS)
    assert not store.update("shop")

    lake.add(came := ["abc", "bcd", "z"], len(baskets))
    version = updated(store, baskets := baskets + came, caplog)
    assert (version.method, version.verified, version.baskets_added) == ("incremental", False, 3)
    assert "read 7 rows" in caplog.text
    assert caplog.text.count(" s  gather the baskets") == 1

    # The pair ax was under the watch's floor, so it has to be counted on the old baskets too.
    lake.add(came := ["ax"] * 10 + ["yz"] * 20, len(baskets))
    assert updated(store, baskets + came, caplog).method == "incremental"
    assert oracle.stored(store, "shop")[0][frozenset("ax")] == 20
    assert [one.item_count for one in store.datasets()] == [10]
    assert not store.update("shop", verify=True)


def test_what_a_cursor_cannot_follow_is_recounted(store, lake, caplog):
    lake.add(baskets := random_baskets(200))
    store.attach("shop", source=LOCAL, table=lake.path, cursor="at", **LONG)
    store.mine("shop", **SETTINGS)

    lake.add(["abc"], 0, at=500)
    baskets[0] = [*baskets[0], *"abc"]
    assert updated(store, baskets, caplog).method == "full"
    assert "New rows belong to baskets that were counted before" in caplog.text

    late = lake.add(["abz"], 300, at=3)
    assert updated(store, [*baskets, "abz"], caplog).verified
    assert "Rows behind the cursor" in caplog.text

    late.unlink()
    assert updated(store, baskets, caplog).method == "full"
    assert [one.item_count for one in store.datasets()] == [7]


def test_a_rule_set_that_fell_behind(store, lake, caplog):
    def add(baskets, first):
        keys = list(range(first, first + len(baskets)))
        times = [datetime(2024, 1, 1, tzinfo=UTC) + timedelta(microseconds=key) if key else None for key in keys]
        return lake.write(id=keys, items=list(map(list, baskets)), at=times)

    add(baskets := random_baskets(200), 0)
    store.attach("shop", source=LOCAL, table=lake.path, basket="id", items="items", cursor="at")
    store.mine("shop", **SETTINGS)
    for came in (["ab"], ["bc", ""]):
        last = add(came, len(baskets))
        baskets += came
        store.mine("shop", name="other", min_count=50, max_size=1)
    version = updated(store, baskets, caplog)
    assert (version.method, version.baskets_added) == ("incremental", 3)
    last.unlink()
    store.mine("shop", name="other", min_count=50, max_size=1)
    with pytest.raises(NotFoundError, match="Run `update` first"):
        store.compare("shop", "other")


def test_a_run_counts_one_copy_while_the_source_changes(store, spark, monkeypatch):
    from miner.backends.spark.cluster import Cluster

    baskets, arrow = random_baskets(200), Cluster.arrow
    moment = []

    def change_after_each_step(cluster, step, statement, **options):
        result = arrow(cluster, step, statement, **options)
        if step == "list the distinct values" and not moment:
            baskets.extend(["az"] * 20)
            moment.append(list(baskets))
        elif step.startswith("count level"):
            baskets.append("abc")
        publish()
        return result

    def publish():
        rows = [{"id": key, "item": item} for key, basket in enumerate(baskets) for item in basket]
        spark.createDataFrame(pa.Table.from_pylist(rows)).createOrReplaceTempView("moving")

    publish()
    store.attach("shop", source=spark, table="moving", **LONG)
    monkeypatch.setattr(Cluster, "arrow", change_after_each_step)
    store.mine("shop", **SETTINGS)
    assert len(baskets) > 220
    assert oracle.stored(store, "shop") == oracle.mine(moment[0], **SETTINGS)


def test_checksums_are_those_that_the_first_release_stored(store):
    lines = "SELECT * FROM VALUES (1, 'a', 1), (1, 'b', 2), (2, 'a', 3), (3, NULL, 4) AS t(id, item, at)"
    store.attach("long", source=LOCAL, query=lines, **LONG, cursor="at")
    store.attach(
        "lists", source=LOCAL, query="SELECT * FROM VALUES (array('b', 'a')), (array('a')) AS t(items)", items="items"
    )
    for name, released in [
        ("long", [2, 3, -13048096743599234047, -24141202154, "4", "int"]),
        ("lists", [2, 2, -4978719128942435126, 0, None, None]),
    ]:
        store.update(name)
        (row,) = store.sql(f"SELECT progress FROM miner_store_datasets WHERE name = '{name}'")
        keys = ["revision", "basket_count", "checksum", "row_checksum", "position", "cursor_type"]
        assert json.loads(row["progress"])["states"] == [dict(zip(keys, released, strict=True))]


def test_a_query_sees_the_new_files_of_a_catalog_table(store, lake, spark):
    lake.add(["ab"])
    spark.sql(f"CREATE TABLE queried_lines USING parquet LOCATION '{lake.path}'")
    try:
        store.attach("shop", source=spark, query="WITH l AS (SELECT * FROM queried_lines) SELECT * FROM l", **LONG)
        store.mine("shop", min_count=1)
        lake.add(["bc"], 1)
        store.update("shop")
        assert oracle.stored(store, "shop") == oracle.mine(["ab", "bc"], min_count=1)
    finally:
        spark.sql("DROP TABLE queried_lines")

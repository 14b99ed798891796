"""Postgres as other people have set it up."""

import logging
import time

import pytest
import sqlalchemy as sa

import miner
from tests import oracle, owner
from tests.databases import new_database, with_settings
from tests.safety.statements import before_each, once_before

LINES = {"table": "lines", "basket": "basket", "item": "item"}


def items_of(store, **options):
    store.attach("d", **options)
    store.mine("d", min_count=1, max_size=1)
    return {one.items[0] for one in store.itemsets("d")}


def test_output_settings_change_no_value(postgres_url):
    owner.run(
        postgres_url,
        "CREATE TABLE t (a timestamptz, b date, c interval, d float8, e bytea)",
        r"INSERT INTO t VALUES ('2024-03-01 09:30Z', '2024-03-01', '90 minutes', 0.1::float8 + 0.2, '\x01ff')",
    )
    settings = ("DateStyle=SQL,DMY", "IntervalStyle=iso_8601", "extra_float_digits=-3", "bytea_output=escape")
    store = miner.connect(with_settings(postgres_url, *settings, "TimeZone=Asia/Tokyo"))
    found = items_of(store, table="t", layout="table", column=list("abcde"), where="b = '01/03/2024'")
    assert found == {"a=2024-03-01T09:30:00Z", "b=2024-03-01", "c=1:30:00", "d=0.30000000000000004", "e=01ff"}
    assert store.sql("SELECT a FROM t")[0]["a"].timestamp() == 1709285400


@pytest.mark.large
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_other_encodings(postgres_server, tmp_path, encoding):
    (path := tmp_path / "lines.csv").write_text("basket,item\né1,thé\né2,thé\n", encoding="utf-8")
    with new_database(postgres_server, f"TEMPLATE template0 ENCODING '{encoding}' LOCALE 'C'") as url:
        in_latin1 = sa.make_url(url).update_query_dict({"client_encoding": "latin1"})
        users_engine = sa.create_engine(in_latin1, poolclass=sa.NullPool)
        for schema, db in (("ours", url), ("theirs", users_engine)):
            store = miner.connect(db, schema=schema)
            store.ingest("d", path, basket="basket", item="item")
            assert store.remove("d", basket="é1").baskets_removed == 1
            assert store.sql("SELECT basket, item FROM miner_basket_items") == [{"basket": "é2", "item": "thé"}]
        store = miner.connect(url, schema="ours")
        if encoding == "LATIN1":
            with pytest.raises(miner.StoreError, match="whose encoding is UTF8"):
                store.ingest("e", [["€"]])
        else:
            owner.create_lines(in_latin1, [["thé"]])
            with pytest.raises(miner.StoreError, match="client_encoding=latin1"):
                store.attach("e", **LINES), store.mine("e")
            assert items_of(miner.connect(":memory:"), source=in_latin1, **LINES) == {"thé"}


def test_arrays_of_any_type_are_lists(postgres_url):
    owner.run(
        postgres_url,
        "CREATE TYPE food AS ENUM ('NULL', '{a', ' b, c')",
        "CREATE DOMAIN money2 AS numeric(9, 2)",
        "CREATE DOMAIN price AS money2",
        "CREATE TABLE t (foods food[], prices price[], codes char(4)[])",
        """INSERT INTO t VALUES ('[0:3]={"NULL","{a"," b, c",NULL}', '{1.5,2}', '{ab,c}')""",
    )
    store = miner.connect(":memory:")
    for column, expected in {"foods": {"NULL", "{a", " b, c"}, "prices": {"1.5", "2"}, "codes": {"ab", "c"}}.items():
        assert items_of(store, source=postgres_url, table="t", items=column) == expected


def test_a_server_that_ends_idle_sessions(postgres_url):
    owner.create_lines(postgres_url, [["a"]])
    store = miner.connect(with_settings(postgres_url, "idle_session_timeout=400"))
    store.attach("d", source=postgres_url, **LINES)
    with once_before("string_agg", lambda: time.sleep(0.6)):
        store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine([["a"]], min_count=1)


@pytest.mark.large
def test_a_lost_server_is_reported_once(postgres_url, caplog):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    store = miner.connect(postgres_url)
    store.ingest("d", [["a"]])
    for moment in ("SHOW", "BEGIN", "COPY", "COMMIT"):
        with (
            once_before(moment, lambda: owner.run(postgres_url, f"SELECT pg_terminate_backend(pid, 5000) {others}")),
            pytest.raises(miner.StoreError, match="connection was lost"),
        ):
            store.ingest("d", [["b"]])
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING] == []


def test_labels_whose_columns_have_one_name(store, url):
    owner.create_lines(url, [["a"]])
    owner.run(url, "CREATE TABLE names AS SELECT ' a' AS id, 'Ale ' AS name")
    query = "SELECT trim(id), trim(name) FROM names -- padded\n;"
    items_of(store, **LINES, labels=query, groups="kind=SELECT n.item, n.item FROM lines n")
    assert store.itemsets("d")[0].labels == ("Ale",)


def test_the_locks_on_a_source_do_not_grow_with_the_segments(postgres_url, sqlite_url):
    def most_locks(by):
        def note(text, _):
            if "HAVING" in text:
                counts.append(owner.run(postgres_url, locks)[0][0])

        counts = []
        with before_each(note):
            versions = store.mine("d", by=by, min_baskets=1, min_count=1, level="kind")
            assert store.compare("d", by=by, min_baskets=1)
        for value, version in enumerate(versions):
            rows = owner.run(
                postgres_url, f"SELECT array_agg('kind=' || item) FROM lines WHERE {by} = {value} GROUP BY basket"
            )
            assert oracle.stored(store, version.ruleset) == oracle.mine([items for (items,) in rows], min_count=1)
        return max(counts)

    locks = "SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database AND datname = current_database()"
    owner.run(
        postgres_url,
        "CREATE TABLE lines AS SELECT basket, item, basket % 2 AS few, basket % 8 AS many "
        "FROM generate_series(1, 24) basket, generate_series(1, 2 + basket % 3) item",
    )
    store, kinds = miner.connect(sqlite_url), {"kind": {item: item for item in "1234"}}
    store.attach("d", source=postgres_url, in_place=True, segment=["few", "many"], groups=kinds, **LINES)
    store.mine("d", min_count=1)
    assert most_locks("many") < 1.5 * most_locks("few")


@pytest.mark.large
def test_segments_in_place_share_the_baskets_that_an_update_reads(postgres_url, sqlite_url):
    def add(first, last):
        rows = f"generate_series({first}, {last}) basket, generate_series(1, 2 + basket % 4) item"
        owner.run(postgres_url, f"INSERT INTO lines SELECT basket, item, basket % 3 FROM {rows}")

    owner.run(postgres_url, "CREATE TABLE lines (basket integer, item text, till integer)")
    add(1, 90)
    store = miner.connect(sqlite_url)
    store.attach("d", source=postgres_url, in_place=True, segment="till", cursor="basket", **LINES)
    store.mine("d", by="till", min_baskets=1, min_count=1)
    for first in (91, 97):
        add(first, first + 5)
        versions = store.update("d")
        assert [version.method for version in versions] == ["incremental"] * 3
        for till, version in enumerate(versions):
            rows = owner.run(postgres_url, f"SELECT array_agg(item) FROM lines WHERE till = {till} GROUP BY basket")
            assert oracle.stored(store, version.ruleset) == oracle.mine([items for (items,) in rows], min_count=1)

"""Where the source changes and no trigger fires, everything is compared."""

import pytest

import miner
from tests import owner
from tests.backends.test_tracking import TRACK, assert_found, on_postgres, on_sqlite, remaking_triggers
from tests.safety import shop

pytestmark = pytest.mark.usefixtures("no_spot_check")


@on_sqlite
@pytest.mark.parametrize(
    ("columns", "plain", "displacing"),
    [
        ("code AS (lower(id)) UNIQUE", "comparison", "UPDATE OR REPLACE lines SET id = 'X' WHERE basket = 2"),
        ("code NOT NULL DEFAULT 'x', UNIQUE (code, id)", "triggers", "REPLACE INTO lines VALUES ('x', 9, 'z', NULL)"),
    ],
)
def test_rows_displaced_by_a_value_that_comes_later(store, url, columns, plain, displacing):
    owner.run(url, f"CREATE TABLE lines (id, basket, item, {columns})")
    owner.insert(url, "lines (id, basket, item)", [("x", 1, "a"), ("y", 2, "b")])
    store.attach("d", **shop.LINES, **TRACK)
    store.mine("d", min_count=1)
    for change, by in (("INSERT INTO lines (id, basket) VALUES ('z', 3)", plain), (displacing, "comparison")):
        owner.run(url, change)
        assert_found(store, url, by)


@on_sqlite
def test_only_additions_to_the_schema_leave_the_triggers_trusted(store, url):
    shop.mined(store, url, **TRACK)
    drop, create = remaking_triggers(url)
    for changes, by in [
        (["CREATE TABLE a (x)", *drop, "DELETE FROM lines WHERE basket = 1", *create], "comparison"),
        (["CREATE TABLE b (id INTEGER PRIMARY KEY AUTOINCREMENT, x UNIQUE)"], "triggers"),
        (["CREATE TABLE c AS SELECT 1", "CREATE VIEW v AS SELECT 1", "CREATE INDEX i ON lines (basket)"], "triggers"),
        (["ALTER TABLE lines DROP item", "ALTER TABLE lines ADD item text", "CREATE TABLE d (x)"], "comparison"),
    ]:
        owner.run(url, *changes, "INSERT INTO lines SELECT max(basket) + 1, 'z' FROM lines")
        assert_found(store, url, by)


@on_postgres
def test_definitions_that_change_how_rows_read(store, url):
    named = "CREATE OR REPLACE FUNCTION named(sold) RETURNS text LANGUAGE sql AS 'SELECT {}(concat($1))'".format
    owner.run(
        url,
        "CREATE TYPE product AS ENUM ('a', 'b', 'c'); CREATE DOMAIN sold AS product",
        "CREATE TABLE lines (basket integer, item sold)",
        named("lower"),
        "CREATE VIEW sales AS SELECT basket, named(item) AS item FROM lines",
    )
    shop.mined(store, url, table="sales", **TRACK)
    for change, by in [
        ("ALTER TYPE product RENAME VALUE 'a' TO 'ale'", "comparison"),
        ("CREATE TYPE other AS ENUM ('x'); INSERT INTO lines VALUES (6, 'b')", "triggers"),
        (named("upper"), "comparison"),
    ]:
        owner.run(url, change)
        assert_found(store, url, by, rows="SELECT * FROM sales")


@pytest.mark.large
def test_row_level_policies(postgres_url, role):
    url = role("SELECT, TRIGGER ON lines", "ALL ON DATABASE {database}")
    store = miner.connect(url)
    store.attach("d", **shop.LINES, **TRACK)
    store.mine("d", min_count=1)
    listed = "CREATE TABLE hidden (id integer); GRANT SELECT ON hidden TO PUBLIC"
    for change, by in [
        ("ALTER TABLE lines ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON lines USING (basket > 1)", "comparison"),
        ("INSERT INTO lines VALUES (6, 'z')", "triggers"),
        ("ALTER POLICY p ON lines USING (basket > 2)", "comparison"),
        (f"{listed}; ALTER POLICY p ON lines USING (basket NOT IN (SELECT id FROM hidden))", "comparison"),
        ("INSERT INTO hidden VALUES (3)", "comparison"),
    ]:
        owner.run(postgres_url, change)
        assert_found(store, url, by)


@on_postgres
def test_a_table_that_was_a_partition_for_a_while(store, url):
    shop.mined(store, url, **TRACK)
    attach = "ALTER TABLE parent ATTACH PARTITION lines DEFAULT"
    for change, by in [
        ("CREATE TABLE parent (LIKE lines) PARTITION BY RANGE (basket); INSERT INTO lines VALUES (6, 'a')", "triggers"),
        (f"{attach}; INSERT INTO parent VALUES (7, 'a'); ALTER TABLE parent DETACH PARTITION lines", "comparison"),
        (f"{attach}; INSERT INTO parent VALUES (8, 'a')", "comparison"),
        ("INSERT INTO parent VALUES (9, 'a')", "triggers"),
    ]:
        owner.run(url, change)
        assert_found(store, url, by)


@on_postgres
def test_an_unlogged_and_a_foreign_partition(store, url, caplog):
    caplog.set_level("INFO", "miner")
    owner.run(
        url,
        "CREATE TABLE lines (basket integer, item text) PARTITION BY RANGE (basket)",
        "CREATE UNLOGGED TABLE low PARTITION OF lines FOR VALUES FROM (0) TO (9)",
    )
    shop.mined(store, url, **TRACK)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    assert_found(store, url, "comparison")
    owner.run(
        url,
        "ALTER TABLE low SET LOGGED; CREATE EXTENSION file_fdw; CREATE SERVER files FOREIGN DATA WRAPPER file_fdw",
        "CREATE FOREIGN TABLE far PARTITION OF lines DEFAULT SERVER files OPTIONS (program 'echo 9,y', format 'csv')",
    )
    store.update("d")
    owner.run(url, "ALTER FOREIGN TABLE far OPTIONS (SET program 'echo 9,z')")
    assert_found(store, url, "comparison")
    assert "low is unlogged" in caplog.text and "far is a foreign table" in caplog.text


@on_postgres
@pytest.mark.parametrize(("virtual", "stored"), [("basket", "item"), ("item", "basket")])
def test_a_virtual_column(store, url, virtual, stored):
    if int(owner.run(url, "SHOW server_version_num")[0][0]) < 180000:
        pytest.skip("Postgres has virtual columns from 18")
    owner.run(url, f"CREATE TABLE lines (a text, b text, {stored} text, {virtual} text GENERATED ALWAYS AS (a))")
    owner.run(url, "INSERT INTO lines VALUES ('1', '3', 'x'), ('2', '3', 'y')")
    store.attach("d", **shop.LINES, **TRACK)
    store.mine("d", min_count=1)
    owner.run(url, "INSERT INTO lines VALUES ('4', '5', 'z')")
    assert_found(store, url, "comparison" if virtual == "basket" else "triggers")
    owner.run(url, f"ALTER TABLE lines ALTER {virtual} SET EXPRESSION AS (b)")
    assert_found(store, url, "comparison")

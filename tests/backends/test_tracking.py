"""Triggers never fail a write of the owner's, and never lose one."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import sqlalchemy as sa

import miner
from tests import owner
from tests.safety import shop
from tests.safety.statements import before_each, once_before
from tests.safety.test_upgrades import restore

on_postgres = pytest.mark.parametrize("url", ["postgres"], indirect=True)
on_sqlite = pytest.mark.parametrize("url", ["sqlite"], indirect=True)
pytestmark = pytest.mark.usefixtures("no_spot_check")
TRACK = {"track": "lines.basket"}


def assert_found(store, url, by, name="d", **rows):
    (version,) = store.update(name)
    assert version.changes_found_by == by
    shop.assert_exact(store, url, name, **rows)


def logged(store):
    return store.sql("SELECT count(*) AS n FROM miner_store_change_log")[0]["n"]


@on_postgres
@pytest.mark.parametrize(
    ("way", "by"), [(TRACK, "triggers"), ({"cursor": "basket", "overlap": 5}, "cursor"), ({}, "comparison")]
)
def test_a_row_that_commits_late_with_a_lower_id(store, url, way, by):
    shop.mined(store, url, **way)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    with owner.connection(url) as slow:
        slow.exec_driver_sql("INSERT INTO lines VALUES (7, 'late')")
        owner.run(url, "INSERT INTO lines VALUES (8, 'b')")
        assert_found(store, url, by)
    assert_found(store, url, by)


@on_postgres
@pytest.mark.parametrize("moment", ['FROM "lines"', "min(miner.miner_store_change_log.id", "DELETE FROM miner"])
def test_a_write_in_flight_during_an_update(store, url, moment):
    shop.mined(store, url, **TRACK)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    with owner.connection(url) as slow:
        slow.exec_driver_sql("INSERT INTO lines VALUES (6, 'in flight')")
        owner.run(url, "INSERT INTO lines VALUES (7, 'b')")
        with once_before(moment, slow.commit):
            store.update("d")
    store.update("d")
    shop.assert_exact(store, url)
    assert (store.versions("d")[-1].changes_found_by, logged(store)) == ("triggers", 0)


@on_sqlite
def test_a_write_between_reading_the_log_and_consuming_it(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    with once_before("BEGIN IMMEDIATE", partial(owner.run, url, "INSERT INTO lines VALUES (6, 'b')")):
        store.update("d")
    assert_found(store, url, "triggers")


def test_a_changed_key_leaves_one_basket_and_joins_another(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "UPDATE lines SET basket = 4 WHERE basket = 3", "UPDATE lines SET basket = NULL WHERE basket = 1")
    assert_found(store, url, "triggers", rows="SELECT * FROM lines WHERE basket IS NOT NULL")


@on_postgres
def test_truncate(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "TRUNCATE lines", "INSERT INTO lines VALUES (9, 'z')")
    assert_found(store, url, "comparison")


@pytest.mark.large
@on_postgres
def test_partitions_that_come_and_go(store, url):
    owner.run(
        url,
        "CREATE TABLE lines (basket integer, item text) PARTITION BY RANGE (basket)",
        "CREATE TABLE low PARTITION OF lines FOR VALUES FROM (0) TO (3)",
        "CREATE TABLE high PARTITION OF lines FOR VALUES FROM (3) TO (9)",
    )
    shop.mined(store, url, **TRACK)
    for change, by in [
        ("UPDATE lines SET basket = 7 WHERE basket = 1", "triggers"),
        ("ALTER TABLE lines DETACH PARTITION low", "comparison"),
        ("ALTER TABLE lines ATTACH PARTITION low FOR VALUES FROM (0) TO (3)", "comparison"),
        ("INSERT INTO low VALUES (1, 'z')", "triggers"),
        ("TRUNCATE high", "comparison"),
    ]:
        owner.run(url, change)
        assert_found(store, url, by)


@on_sqlite
@pytest.mark.parametrize(
    ("table", "index", "by"),
    [
        ("(id INTEGER PRIMARY KEY, basket, item)", None, "triggers"),
        ("(id PRIMARY KEY, basket, item) WITHOUT ROWID", None, "triggers"),
        ("(id UNIQUE, basket, item, UNIQUE (basket, item))", None, "triggers"),
        ("(id, basket, item)", "(id + 0)", "comparison"),
        ("(id, basket, item)", "(id) WHERE id > 0", "comparison"),
        ("(id UNIQUE, basket, item)", "(basket, lower(item))", "triggers"),
    ],
)
def test_rows_that_replace_displaces(store, url, table, index, by):
    owner.run(url, f"CREATE TABLE lines {table}", *([f"CREATE UNIQUE INDEX i ON lines {index}"] if index else []))
    owner.insert(url, "lines", [(1, 1, "a"), (2, 1, "b"), (3, 2, "a"), (4, 3, "c")])
    store.attach("d", **shop.LINES, **TRACK)
    store.mine("d", min_count=1)
    for change in (
        "INSERT OR REPLACE INTO lines VALUES (2, 9, 'z')",
        "UPDATE OR REPLACE lines SET id = 4 WHERE id = 3",
    ):
        owner.run(url, change)
        assert_found(store, url, by)


@on_sqlite
def test_a_key_that_is_a_number_in_one_row_and_text_in_another(store, url):
    owner.run(url, "CREATE TABLE lines (basket, item)")
    shop.mined(store, url, **TRACK)
    for row in ("('1', 'y')", "(1, 'z')"):
        owner.run(url, f"INSERT INTO lines VALUES {row}")
        store.update("d")
        shop.assert_exact(store, url, rows="SELECT CAST(basket AS text), item FROM lines")


def remaking_triggers(url):
    """Statements that drop the triggers, and that make them again."""
    if owner.is_postgres(url):
        ((name, definition),) = owner.run(
            url, "SELECT tgname, pg_get_triggerdef(oid) FROM pg_trigger WHERE tgenabled = 'O'"
        )
        return [f"DROP TRIGGER {name} ON lines"], [definition]
    found = owner.run(url, "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' ORDER BY rowid")
    return [f"DROP TRIGGER {name}" for name, _ in found], [definition for _, definition in found]


@pytest.mark.parametrize("restored", [False, True])
def test_a_dropped_trigger(store, url, restored, caplog):
    shop.mined(store, url, **TRACK)
    drop, create = remaking_triggers(url)
    owner.run(url, *drop, "INSERT INTO lines VALUES (6, 'unseen')", *(create if restored else []))
    assert_found(store, url, "comparison")
    assert ("made again" in caplog.text) != restored
    owner.run(url, "INSERT INTO lines VALUES (7, 'seen')")
    assert_found(store, url, "triggers")


@on_postgres
def test_triggers_that_were_off_for_a_moment(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "SET session_replication_role = replica", "INSERT INTO lines VALUES (6, 'y')")
    assert_found(store, url, "triggers")
    switch = "ALTER TABLE lines {} TRIGGER ALL".format
    owner.run(url, switch("DISABLE"), "INSERT INTO lines VALUES (7, 'z')", switch("ENABLE"))
    assert_found(store, url, "comparison")


def test_a_table_that_is_swapped_for_another(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "ALTER TABLE lines RENAME TO old")
    owner.create_lines(url, [["y", "z"]])
    assert_found(store, url, "comparison")
    owner.run(url, "INSERT INTO old VALUES (1, 'a')")
    assert logged(store) == 0


def test_a_renamed_key_column(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "ALTER TABLE lines RENAME basket TO sale", "INSERT INTO lines VALUES (6, 'z'), (7, 'z')")
    with pytest.raises(miner.InputError, match="no longer has the column 'basket'"):
        store.update("d")
    owner.run(url, "DELETE FROM lines WHERE sale = 1", "ALTER TABLE lines RENAME sale TO basket")
    assert_found(store, url, "comparison")


@on_postgres
def test_no_row_and_no_change_of_type_fails_the_owner(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "ALTER TABLE lines ADD note json", r"""INSERT INTO lines VALUES (6, 'y', '["\u0000", 1e999999]')""")
    owner.run(
        url,
        "INSERT INTO lines VALUES (7, 'z')",
        "ALTER TABLE lines ALTER basket TYPE text",
        "INSERT INTO lines VALUES ('eight', 'z')",
    )
    assert_found(store, url, "comparison")
    owner.run(url, "ALTER TABLE lines DROP basket", "INSERT INTO lines VALUES ('z')")


@on_postgres
def test_a_composite_key_whatever_the_settings_of_the_writer(store, url):
    owner.run(url, "CREATE TABLE lines (day date, till float8, item text)")
    owner.run(url, "INSERT INTO lines VALUES ('2024-02-01', 0.1::float8 + 0.2, 'a')")
    store.attach("d", table="lines", basket=["day", "till"], item="item", track=["lines.day", "lines.till"])
    store.mine("d", min_count=1)
    settings = ("SET DateStyle = 'SQL, DMY'", "SET extra_float_digits = 0")
    owner.run(url, *settings, "INSERT INTO lines SELECT day, till, 'b' FROM lines")
    assert_found(store, url, "triggers", rows="SELECT 1, item FROM lines")


def test_a_query_on_two_tracked_tables(store, url):
    owner.create_lines(url, shop.BASKETS)
    owner.run(url, "CREATE TABLE sales AS SELECT DISTINCT basket AS id, 1 AS paid FROM lines")
    query = "SELECT basket, item FROM lines JOIN sales ON id = basket WHERE paid = 1"
    store.attach("d", query=query, basket="basket", item="item", track=["lines.basket", "sales.id"])
    store.mine("d", min_count=1)
    owner.run(url, "UPDATE sales SET paid = 0 WHERE id = 2", "INSERT INTO lines VALUES (4, 'z')")
    assert_found(store, url, "triggers", rows=query)


def test_two_datasets_on_one_table(store, url):
    owner.create_lines(url, shop.BASKETS)
    for name in ("d", "e"):
        store.attach(name, **shop.LINES, **TRACK)
    for name in ("d", "e"):
        store.mine(name, min_count=1)
    for key in (6, 7):
        owner.run(url, f"INSERT INTO lines VALUES ({key}, 'a'), ({key}, 'z')")
        assert_found(store, url, "triggers")
    assert_found(store, url, "triggers", "e")
    owner.run(url, "DELETE FROM lines WHERE item = 'z'")
    store.drop("d")
    assert logged(store) == 2
    store.update("e")
    shop.assert_exact(store, url, "e")


@on_postgres
def test_the_owner_can_write_while_drop_deletes(store, url):
    def write(text, _):
        if text.startswith("DELETE") and ("segments" in text or "rules" in text):
            writes.append(owner.run(url, "SET lock_timeout = '1s'", "INSERT INTO lines VALUES (6, 'a')"))

    writes = []
    shop.mined(store, url, **TRACK)
    with before_each(write):
        store.drop("d")
    assert writes and logged(store) == 0


@pytest.mark.no_store
def test_uninstall_leaves_the_schema_as_it_was(store, url, tmp_path):
    owner.create_lines(url, shop.BASKETS)
    owner.run(url, "CREATE TABLE alembic_version (version_num text)", "CREATE TABLE miner_notes (note text)")
    before = shop.objects(url), owner.run(url, "SELECT * FROM lines"), list(tmp_path.iterdir())
    store.attach("d", **shop.LINES, **TRACK)
    store.mine("d", min_count=1)
    store.ingest("e", shop.BASKETS)
    store.uninstall()
    assert (shop.objects(url), owner.run(url, "SELECT * FROM lines"), list(tmp_path.iterdir())) == before
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")


@on_postgres
def test_uninstall_takes_no_view_of_the_owners_with_it(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "CREATE VIEW best AS SELECT * FROM miner.miner_rules")
    with pytest.raises(miner.StoreError, match="Drop those objects of yours first"):
        store.uninstall()
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    assert_found(store, url, "triggers")


@on_postgres
def test_a_key_is_logged_once_running_and_again_after_a_rollback_or_a_commit(store, url):
    shop.mined(store, url, **TRACK)
    with owner.connection(url) as connection:
        application = connection.connection.driver_connection
        application.execute("SAVEPOINT s; UPDATE lines SET basket = 6 WHERE basket = 4; ROLLBACK TO s")
        application.execute(
            "INSERT INTO lines VALUES (6, 'a'), (6, 'b'); UPDATE lines SET item = item WHERE basket = 6"
        )
        application.commit()
        assert logged(store) == 2  # Once for the insert, and once for both rows of the update.
        assert_found(store, url, "triggers")
        application.execute("UPDATE lines SET item = 'c' WHERE basket = 6")
    assert_found(store, url, "triggers")


@on_postgres
def test_every_way_to_insert(store, url):
    owner.run(url, "CREATE TABLE lines (basket integer, item text, UNIQUE (basket, item))")
    shop.mined(store, url, **TRACK)
    with owner.connection(url) as connection:
        run = (application := connection.connection.driver_connection).execute
        with application.cursor().copy("COPY lines FROM STDIN") as copy:
            copy.write("6\ta\n7\tb\n6\tc\n\\N\td\n")
        run("INSERT INTO lines VALUES (10, 'a'); INSERT INTO lines VALUES (10, 'b'); INSERT INTO lines VALUES (NULL)")
        assert run("SELECT count(*) FROM miner.miner_store_change_log").fetchone() == (3,)
        run("INSERT INTO lines VALUES (1, 'a'), (8, 'a') ON CONFLICT (basket, item) DO UPDATE SET item = 'z'")
        run("WITH gone AS (DELETE FROM lines WHERE basket = 2 RETURNING item) INSERT INTO lines SELECT 9, * FROM gone")
    assert_found(store, url, "triggers", rows="SELECT * FROM lines WHERE basket IS NOT NULL")


def test_the_owner_adds_partitions_whoever_made_the_triggers(postgres_url, role):
    mining, application = role("ALL ON DATABASE {database}"), role("ALL ON SCHEMA public")
    partition = "CREATE TABLE s{0} PARTITION OF sales FOR VALUES IN ({0}); INSERT INTO sales VALUES ({0}, 'a')".format
    owner.run(application, "CREATE TABLE sales (basket integer, item text) PARTITION BY LIST (basket)", partition(1))
    owner.run(application, "GRANT SELECT, TRIGGER ON sales, s1 TO PUBLIC")
    store = miner.connect(mining)
    store.attach("d", table="sales", basket="basket", item="item", track="sales.basket")
    owner.run(application, partition(2))
    store.mine("d", min_count=1)
    heir = role("ALL ON SCHEMA public")
    owner.run(postgres_url, f"ALTER TABLE sales OWNER TO {sa.make_url(heir).username}")
    owner.run(application, "INSERT INTO s2 VALUES (2, 'b')")
    assert_found(store, heir, "triggers", rows="SELECT * FROM sales")
    owner.run(heir, "CREATE TABLE later (LIKE sales); ALTER TABLE sales ATTACH PARTITION later DEFAULT")


@on_postgres
def test_an_index_that_is_built_during_a_reading(store, url):
    shop.mined(store, url)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a')")
    with ThreadPoolExecutor(1) as pool, owner.connection(url) as connection:
        (application := connection.connection.driver_connection).autocommit = True

        def build():
            pool.submit(application.execute, "CREATE INDEX CONCURRENTLY i ON lines (basket)")
            shop.until(lambda: owner.run(url, "SELECT 1 FROM pg_index WHERE indrelid = to_regclass('lines')"))

        with once_before('FROM "lines"', build):
            assert_found(store, url, "comparison")
        pool.shutdown()


@on_postgres
def test_attach_says_what_a_dump_of_one_table_holds(store, url, caplog):
    caplog.set_level("INFO", "miner")
    shop.mined(store, url, **TRACK)
    assert "pg_dump -t" in caplog.text


@pytest.mark.no_store
def test_an_upgrade_replaces_old_triggers_and_loses_no_write(store, url, caplog):
    restore(url, "0001")
    store.datasets()
    owner.run(url, "DELETE FROM lines WHERE basket = 1")
    for by, change in (("comparison", "INSERT INTO lines VALUES (20, 'a'), (21, 'b')"), ("triggers", "SELECT 1")):
        assert {one.changes_found_by for one in store.update("tracked")} == {by}
        shop.assert_exact(store, url, "tracked")
        owner.run(url, change)
    assert [record.message for record in caplog.records if record.levelname == "WARNING"] == []
    if owner.is_postgres(url):
        assert owner.run(url, "SELECT proname FROM pg_proc WHERE proname ~ '^miner_' AND prosrc ~ 'jsonb'") == []

"""Triggers are trusted only where they follow all that a source reads."""

import re
import shlex

import pytest
import sqlalchemy as sa

import miner
from miner.backends.connect import opened
from tests import owner
from tests.backends.test_tracking import TRACK, assert_found, on_postgres, on_sqlite
from tests.databases import engine_for
from tests.safety import shop

pytestmark = pytest.mark.usefixtures("no_spot_check")

COLUMNS = {"basket": "basket", "item": "item"}
BOTH = ["lines.basket", "orders.id"]
PAID = "SELECT basket, item FROM lines JOIN orders ON orders.id = basket WHERE status = 'paid'"
CANCEL = "UPDATE orders SET status = 'cancelled' WHERE id = {}".format


@pytest.fixture
def orders(url):
    owner.create_lines(url, shop.BASKETS)
    owner.run(
        url,
        "CREATE TABLE orders (id integer PRIMARY KEY, status text, customer integer)",
        "INSERT INTO orders SELECT DISTINCT basket, 'paid', basket / 2 FROM lines",
        f"CREATE VIEW paid AS {PAID}",
        "CREATE VIEW renamed (sale, product) AS SELECT * FROM paid",
    )


def mined(store, query, track=BOTH):
    store.attach("d", query=query, **COLUMNS, track=track)
    store.mine("d", min_count=1)


def test_attach_names_the_missing_track_and_it_works(cli, store, url, orders, keeping):
    attach = ["attach", "d", "--query", PAID, "--basket", "basket", "--item", "item", "--track", "lines.basket"]
    said = " ".join(cli(*attach).output.split())
    assert "every update compares everything" in said and "changes are found by comparison" in said
    store.mine("d", min_count=1)
    owner.run(url, CANCEL(2))
    assert_found(store, url, "comparison", rows=PAID)

    said = cli(*attach, *shlex.split(re.search("Attach again with (.*) too", said)[1])).output
    assert "compares everything" not in said and "changes are found by triggers" in said
    store.update("d")
    owner.run(url, CANCEL(3))
    assert_found(store, url, "triggers", rows=PAID)
    assert all(version.verified for version in store.versions("d"))


FOLLOWED = {
    "view": "SELECT * FROM paid",
    "view of a view": "SELECT sale AS basket, product AS item FROM renamed",
    "in": "SELECT * FROM lines WHERE basket IN (SELECT id FROM orders WHERE status LIKE 'p%')",
    "not in": "SELECT * FROM lines WHERE basket NOT IN (SELECT id FROM orders WHERE status <> 'paid')",
    "exists": "SELECT * FROM lines l WHERE EXISTS (SELECT 1 FROM orders WHERE id = l.basket AND status = 'paid')",
    "scalar": "SELECT basket, item || (SELECT max(status) FROM orders WHERE id = basket) AS item FROM lines",
    "comma": "SELECT O.ID AS basket, item FROM LINES, Orders O WHERE (O.id = basket AND status = 'paid')",
    "left": "SELECT basket, item || status AS item FROM lines LEFT JOIN orders ON id = basket",
    "left, reversed": "SELECT basket, item || status AS item FROM orders LEFT JOIN lines ON id = basket",
    "using": "WITH o (basket) AS (SELECT id FROM orders WHERE status = 'paid')"
    " SELECT * FROM lines JOIN o USING (basket)",
    "union": "SELECT basket, item FROM lines UNION ALL SELECT id, status FROM orders",
    "grouped": "SELECT basket, min(item) AS item FROM paid GROUP BY 1",
    "window": "SELECT basket, max(item) OVER (PARTITION BY basket) AS item FROM paid",
}


@pytest.mark.parametrize("query", FOLLOWED.values(), ids=FOLLOWED)
def test_a_second_table_needs_its_own_track(store, url, orders, query, caplog):
    mined(store, query, ["lines.basket"])
    assert caplog.text.count("Attach again with --track orders.id too") == 1
    owner.run(url, CANCEL(2))
    assert_found(store, url, "comparison", rows=query)
    owner.run(url, f"CREATE VIEW stored AS {query}")  # Postgres spells it anew.
    mined(store, query)
    assert store.attach("e", table="stored", **COLUMNS, track=BOTH).changes_found_by == "triggers"
    owner.run(url, CANCEL(3))
    assert_found(store, url, "triggers", rows=query)


@pytest.mark.parametrize(
    "options",
    [
        {"where": "basket IN (SELECT id FROM orders WHERE status = 'paid')"},
        {"value": "(SELECT customer FROM orders WHERE id = basket)"},
        {"segment": "status=(SELECT status FROM orders WHERE id = basket)"},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_subquery_in_a_flag(store, url, orders, options, caplog):
    assert store.attach("d", **shop.LINES, **TRACK, **options).changes_found_by == "comparison"
    assert "--track orders.id" in caplog.text


# Cancelling one order changes another basket, or the key is not the tracked column's value.
ENTANGLED = {
    "other column": "SELECT basket, item FROM lines JOIN orders ON id = basket + 1 WHERE status = 'paid'",
    "either": "SELECT basket, item FROM lines JOIN orders ON id = basket OR id = 2 WHERE status = 'paid' AND id < 3",
    "computed key": "SELECT basket + 1 AS basket, item FROM paid",
    "second use": "SELECT * FROM paid WHERE basket >= (SELECT count(*) FROM paid) - 8",
    "self-join": "SELECT basket, item FROM lines JOIN orders a ON a.id = basket JOIN orders b USING (customer)"
    " WHERE b.status = 'paid' AND b.id <> a.id",
    "key as text": "SELECT CAST(basket AS text) AS basket, item FROM paid",
    "named window": "SELECT basket, item || count(*) OVER w AS item FROM paid WINDOW w AS (ORDER BY basket)",
    "limit": "SELECT * FROM paid ORDER BY basket, item LIMIT 7",
    "window": "SELECT basket, item || count(*) OVER () AS item FROM paid",
    "grouped": "SELECT min(basket) AS basket, item FROM paid GROUP BY item",
}


@pytest.mark.parametrize("query", ENTANGLED.values(), ids=ENTANGLED)
def test_a_write_that_changes_other_baskets(store, url, orders, query, caplog):
    mined(store, query)
    assert "No --track can follow" in caplog.text
    owner.run(url, CANCEL(2))
    assert_found(store, url, "comparison", rows=query)


def test_a_tracked_column_that_does_not_hold_the_key(store, url, orders, caplog):
    mined(store, PAID, ["lines.basket", "orders.customer"])
    assert "Attach again with --track orders.id in its place" in caplog.text
    owner.run(url, CANCEL(3))
    assert_found(store, url, "comparison", rows=PAID)


@pytest.mark.parametrize(
    ("url", "line_type", "order_type", "line_key", "order_key"),
    [
        ("sqlite", "text", "integer", "007", "7"),
        ("sqlite", "text COLLATE NOCASE", "text", "a7", "A7"),
        ("postgres", "text COLLATE folded", "text", "a7", "A7"),
    ],
    indirect=["url"],
)
def test_a_join_on_keys_that_are_spelt_differently(store, url, line_type, order_type, line_key, order_key):
    if owner.is_postgres(url):
        owner.run(url, "CREATE COLLATION folded (provider = icu, locale = 'und-u-ks-level2', deterministic = false)")
    owner.run(
        url,
        f"CREATE TABLE lines (basket {line_type}, item text)",
        f"CREATE TABLE orders (id {order_type}, status text)",
        f"INSERT INTO lines VALUES ('1', 'a'), ('{line_key}', 'b')",
        f"INSERT INTO orders VALUES ('1', 'paid'), ('{order_key}', 'paid')",
    )
    mined(store, query := "SELECT basket, item FROM lines JOIN orders ON basket = id WHERE status = 'paid'")
    owner.run(url, CANCEL(f"'{order_key}'"))
    assert_found(store, url, "comparison", rows=query)


def test_a_composite_key_and_names_that_need_quotes(store, url, caplog):
    owner.run(
        url,
        "CREATE TABLE lines (till varchar(9), basket integer, item text)",
        'CREATE TABLE "Sales. 100%" ("No" integer, "it\'s" varchar(9))',
        'CREATE VIEW v AS SELECT l.* FROM lines l JOIN "Sales. 100%" ON "No" = basket AND "it\'s" = till',
    )
    options = {"table": "v", "basket": ["till", "basket"], "item": "item"}
    store.attach("d", **options, track=(track := ["lines.till", "lines.basket"]))
    missing = shlex.split(re.search("Attach again with (.*) too", caplog.text)[1])[1::2]
    assert store.attach("d", **options, track=track + missing).changes_found_by == "triggers"


def test_a_view_that_comes_to_read_another_table_and_stops(store, url, orders, caplog):
    def redefine(query):
        owner.run(url, "DROP VIEW sales", f"CREATE VIEW sales AS {query}")

    owner.run(url, "CREATE VIEW sales AS SELECT * FROM lines")
    mined(store, "SELECT * FROM sales", ["lines.basket"])
    redefine(PAID)
    for key in (2, 3):
        owner.run(url, CANCEL(key))
        assert_found(store, url, "comparison", rows=PAID)
    assert caplog.text.count("--track orders.id") == 1
    redefine("SELECT * FROM lines")
    assert_found(store, url, "comparison")
    owner.run(url, "DELETE FROM lines WHERE basket = 1")
    assert_found(store, url, "triggers")


@pytest.mark.parametrize(
    ("url", "where", "reason"),
    [
        ("sqlite", "date('now') > item", "the present time"),
        ("sqlite", "julianday() > basket", "the present time"),
        ("sqlite", "current_date > item", "current_date()"),
        ("sqlite", "random() > basket", "random()"),
        ("sqlite", "date(item) IS NULL AND item NOT IN (SELECT value FROM json_each('[1]'))", None),
        ("postgres", "CAST(now() AS text) > item", "now()"),
        ("postgres", "CAST(current_date AS text) > item", "CURRENT_DATE"),
        ("postgres", "random() < basket", "random()"),
        ("postgres", "concat(item, to_char(basket, '9')) <> 'now() or CURRENT_DATE'", None),
    ],
    indirect=["url"],
)
def test_what_changes_with_no_write(store, url, where, reason, caplog):
    owner.create_lines(url, shop.BASKETS)
    owner.run(url, f"CREATE VIEW sales AS SELECT * FROM lines WHERE {where}")
    for source in ({"table": "lines", "where": where}, {"table": "sales"}):
        caplog.clear()
        attached = store.attach("d", **source, **COLUMNS, **TRACK)
        assert attached.changes_found_by == ("comparison" if reason else "triggers")
        assert reason in caplog.text if reason else "compares" not in caplog.text


@pytest.mark.parametrize(
    ("url", "made", "condition", "changes", "reason"),
    [
        (
            "postgres",
            "CREATE MATERIALIZED VIEW kept AS SELECT id FROM orders WHERE status = 'paid'",
            "basket IN (SELECT id FROM kept)",
            [CANCEL(2), "REFRESH MATERIALIZED VIEW kept"],
            "the materialized view kept",
        ),
        (
            "postgres",
            """CREATE FUNCTION "Is paid"(int) RETURNS bool STABLE LANGUAGE sql
            AS $$SELECT status = 'paid' FROM orders WHERE id = $1$$""",
            '"Is paid"(basket)',
            [CANCEL(2)],
            "the function Is paid()",
        ),
        (
            "sqlite",
            "CREATE VIRTUAL TABLE notes USING fts5(note)",
            "basket NOT IN (SELECT rowid FROM notes)",
            ["INSERT INTO notes VALUES ('void')"],
            "the virtual table notes",
        ),
    ],
    indirect=["url"],
    ids=["materialized view", "function", "virtual table"],
)
def test_what_can_have_no_trigger(store, url, orders, made, condition, changes, reason, caplog):
    owner.run(url, made)
    mined(store, query := f"SELECT * FROM lines WHERE {condition}")
    assert reason in caplog.text
    owner.run(url, *changes)
    assert_found(store, url, "comparison", rows=query)


@on_postgres
def test_a_function_that_only_the_query_names_is_replaced(store, url, orders):
    named = "CREATE OR REPLACE FUNCTION named(text) RETURNS text IMMUTABLE LANGUAGE sql AS 'SELECT {}($1)'".format
    owner.run(url, named("lower"))
    mined(store, query := "SELECT basket, named(item) AS item FROM lines")
    owner.run(url, named("upper"))
    assert_found(store, url, "comparison", rows=query)


@on_sqlite
def test_a_trigger_of_the_owners_that_cuts_ours_off(store, url):
    shop.mined(store, url, **TRACK)
    owner.run(url, "CREATE TRIGGER quiet AFTER DELETE ON lines BEGIN SELECT RAISE(IGNORE); END")
    for key in (1, 2):
        owner.run(url, f"DELETE FROM lines WHERE basket = {key}")
        assert_found(store, url, "comparison")


def test_replicated_writes_to_another_roles_table(postgres_url, role):
    store = miner.connect(role("SELECT, TRIGGER ON lines", "ALL ON DATABASE {database}"))
    store.attach("d", **shop.LINES, **TRACK)
    assert store.mine("d", min_count=1).verified
    owner.run(postgres_url, "SET LOCAL session_replication_role = replica", "DELETE FROM lines WHERE basket = 1")
    owner.run(postgres_url, "DELETE FROM lines WHERE basket = 2")
    assert [(one.changes_found_by, one.verified) for one in store.update("d")] == [("triggers", False)]
    assert [one.verified for one in store.update("d", verify=True)] == [True]
    shop.assert_exact(store, postgres_url)


@pytest.mark.large
def test_another_roles_table_with_a_subscription(postgres_url, role, caplog):
    server = sa.make_url(postgres_url).set(drivername="postgresql").render_as_string(hide_password=False)
    settings = "create_slot = false, enabled = false, slot_name = NONE"
    owner.run(postgres_url, "CREATE PUBLICATION p FOR TABLE lines")
    owner.run(postgres_url, f"CREATE SUBSCRIPTION s CONNECTION '{server}' PUBLICATION p WITH ({settings})")
    try:
        store = miner.connect(role("SELECT, TRIGGER ON lines", "ALL ON DATABASE {database}"))
        assert store.attach("d", **shop.LINES, **TRACK).changes_found_by == "comparison"
        assert "lines takes replicated writes" in caplog.text
    finally:
        owner.run(postgres_url, "DROP SUBSCRIPTION s")


def test_the_engine_lists_the_tables_behind_a_query(url, orders):
    owner.run(url, "CREATE TABLE notes (basket integer)", "CREATE TABLE unread (basket integer)")
    with opened(engine_for(url), "miner", "") as database, database.reading():
        reads = database.reads("SELECT item FROM paid JOIN notes USING (basket)")
    assert (reads.tables, reads.others) == (((None, "lines"), (None, "notes"), (None, "orders")), ())


@on_postgres
@pytest.mark.parametrize(
    ("query", "other"),
    [
        ("SELECT item FROM lines TABLESAMPLE BERNOULLI (50)", "a TABLESAMPLE"),
        ("SELECT count(*) FROM far", "a foreign table"),  # The other server would count, so the plan names no table.
    ],
)
def test_the_plan_shows_what_no_trigger_can_follow(url, orders, tmp_path, query, other):
    owner.run(
        url,
        "CREATE EXTENSION postgres_fdw",
        f"CREATE SERVER never_reached FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host '{tmp_path}')",
        "CREATE FOREIGN TABLE far (basket integer) SERVER never_reached",
    )
    with opened(engine_for(url), "miner", "") as database, database.reading():
        assert database.reads(query).others == (other,)

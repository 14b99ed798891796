"""Tables as people have them."""

import getpass
import random
import shutil
import sqlite3
import subprocess
import time
from contextlib import contextmanager, nullcontext

import pytest
import sqlalchemy as sa

import miner
from miner.backends.sqlite.scans import twinned
from tests import oracle, owner
from tests.requirements import missing

BASKETS = [["a", "b"], ["a", "b", "c"], ["b"], []]
EXPECTED = oracle.mine(BASKETS, min_count=1)
LONG = {"basket": "basket", "item": "item"}


def mined(store, **options):
    store.attach("d", **options)
    store.mine("d", min_count=1)
    return oracle.stored(store, "d")


def items_of(store, **options):
    return {next(iter(itemset)): count for itemset, count in mined(store, **options)[0].items() if len(itemset) == 1}


def test_tables_views_and_queries(store, url, small_pieces):
    owner.create_lines(url, BASKETS)
    owner.insert(url, "lines", [(None, "a"), (2, "a"), (1, "")])
    owner.run(
        url,
        "CREATE VIEW seen AS SELECT * FROM lines",
        'CREATE TABLE "Order Details" AS SELECT basket AS "Order ID", item AS "select" FROM lines',
    )
    assert mined(store, table="lines", **LONG) == EXPECTED
    assert mined(store, table="seen", **LONG) == EXPECTED
    assert (
        mined(store, query="SELECT * FROM lines WHERE coalesce(item, '') NOT LIKE ':x%' -- all of them\n;", **LONG)
        == EXPECTED
    )
    for name in (
        "Order Details",
        '"Order Details"',
        "order details",
        f'{"public" if owner.is_postgres(url) else "main"}."Order Details"',
    ):
        assert mined(store, table=name, basket="order id", item="select") == EXPECTED
    assert mined(store, table="lines", where="basket = 1 OR basket = 3", **LONG) == oracle.mine(
        [["a", "b"], ["b"]], min_count=1
    )


def test_rows_of_a_basket_may_lie_anywhere(store, url, small_pieces):
    rng = random.Random(4)
    baskets = {
        f"key-{'x' * rng.randint(0, 80)}-{n}": rng.sample(["a", "é" * 40, "c", "long item name"], rng.randint(1, 4))
        for n in range(300)
    }
    rows = [(key, item) for key, items in baskets.items() for item in items]
    rng.shuffle(rows)
    owner.run(url, "CREATE TABLE lines (basket text, item text)")
    owner.insert(url, "lines", rows)
    assert mined(store, table="lines", **LONG) == oracle.mine(list(baskets.values()), min_count=1)


def test_a_value_may_hold_the_separator_of_the_fast_path(store, url):
    owner.create_lines(url, [["a\x1fb", "c"], ["c"]])
    assert items_of(store, table="lines", **LONG) == {"a\x1fb": 1, "c": 2}


def test_sparse_rowids_and_tables_without_them(sqlite_url, small_pieces):
    store, rows = miner.connect(sqlite_url), [((n - 20) * 10**17, n // 2, "ab"[n % 2]) for n in range(60)]
    for name, suffix in (("sparse", ""), ("clustered", "WITHOUT ROWID")):
        owner.run(sqlite_url, f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, basket INTEGER, item TEXT) {suffix}")
        owner.insert(sqlite_url, name, rows)
        assert items_of(store, table=name, **LONG) == {"a": 30, "b": 30}


def test_a_second_connection_scans_only_in_the_same_snapshot(sqlite_url, tmp_path):
    owner.run(sqlite_url, "PRAGMA journal_mode = WAL")
    owner.create_lines(sqlite_url, [["a"]])

    @contextmanager
    def snapshot_then_a_commit():
        owner.insert(sqlite_url, "lines", [(2, "late")])
        yield

    with twinned(tmp_path / "store.db", snapshot_then_a_commit()) as twin:
        assert twin is None
    with twinned(tmp_path / "store.db", nullcontext()) as twin:
        owner.insert(sqlite_url, "lines", [(3, "later")])
        assert twin.execute("SELECT count(*) FROM lines").fetchall() == [(2,)]


def test_the_other_layouts(store, url):
    owner.run(url, "CREATE TABLE t (id integer, listed text, js text, a boolean, b integer, c text)")
    rows = [
        (n, ";".join(one), str(one).replace("'", '"'), "a" in one, int("b" in one), "yes" if "c" in one else "no")
        for n, one in enumerate(BASKETS)
    ]
    owner.insert(url, "t", rows)
    assert mined(store, table="t", items="listed", delimiter=";") == EXPECTED
    assert mined(store, table="t", items="js", basket="id") == EXPECTED
    assert mined(store, table="t", layout="onehot", column=["a", "b", "c"]) == EXPECTED
    expected = {"a=true": 2, "a=false": 2, "id=(-inf,2)": 2, "id=[2,inf)": 2}
    assert items_of(store, table="t", layout="table", column="a", bin="id=2") == expected


def test_postgres_arrays_and_json(postgres_url):
    owner.run(
        postgres_url,
        'CREATE SCHEMA "Sales"',
        'CREATE TABLE "Sales".t (a text[], j jsonb)',
        """INSERT INTO "Sales".t VALUES ('{a,b}', '["a","b"]'),
            ('{a,b,c,NULL}', '["a","b","c",null]'), ('{b}', '["b"]'), (NULL, '[]')""",
    )
    for column in "aj":
        assert mined(miner.connect(postgres_url, schema="Other Schema"), table="Sales.t", items=column) == EXPECTED


VALUES = [
    ("bigint", "17850", "17850"),
    ("double precision", "17850.0", "17850"),
    ("double precision", "0.1", "0.1"),
    ("numeric(9,2)", "17850.00", "17850"),
    ("numeric(9,2)", "1.50", "1.5"),
    ("boolean", "true", "true"),
    ("date", "'2024-03-01'", "2024-03-01"),
    ("timestamp", "'2024-03-01 09:30:00'", "2024-03-01T09:30:00Z"),
    ("timestamp with time zone", "'2024-03-01 10:30:00+01:00'", "2024-03-01T09:30:00Z"),
    ("uuid", "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'", "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
    ("char(5)", "'ab'", "ab"),
    ("text", "' Ab '", " Ab "),
]


@pytest.mark.parametrize(("kind", "literal", "text"), VALUES)
def test_one_text_form_for_items_and_tracked_keys(store, url, kind, literal, text):
    owner.run(url, f"CREATE TABLE t (v {kind}, other text)", f"INSERT INTO t VALUES ({literal}, 'x')")
    assert items_of(store, table="t", basket="other", item="v") == {text: 1}
    assert items_of(store, table="t", basket="v", item="other", track="t.v") == {"x": 1}
    owner.run(url, f"INSERT INTO t VALUES ({literal}, 'y')")
    (version,) = store.update("d")
    is_compared = text.endswith("Z") and not owner.is_postgres(url)  # On SQLite a moment has many spellings.
    assert (version.basket_count, version.rule_count) == (1, 2)
    assert version.changes_found_by == ("comparison" if is_compared else "triggers")
    assert store.explain("d", store.rules("d")[0].rule_id).baskets_for == (text,)


def test_collation_makes_no_difference(store, url, caplog):
    if owner.is_postgres(url):
        owner.run(url, "CREATE COLLATION nocase (provider = icu, locale = 'und-u-ks-level2', deterministic = false)")
    owner.run(url, "CREATE TABLE lines (basket text COLLATE nocase, item text COLLATE nocase)")
    owner.insert(url, "lines", [("k", "tea"), ("k", "Tea"), ("K", "tea")])
    for rows in ({"table": "lines"}, {"query": "SELECT * FROM lines"}, {"table": "lines", "track": "lines.basket"}):
        assert items_of(store, **rows, **LONG) == {"tea": 2, "Tea": 1}
    assert "--fold-case" in caplog.text
    owner.run(url, "DELETE FROM lines")
    owner.insert(url, "lines", [("z", "tea")])
    assert store.update("d")[0].basket_count == 1


def test_a_composite_key_is_tracked(store, url):
    owner.run(url, "CREATE TABLE t (member integer, day date, item text)")
    owner.insert(
        url, "t", [(1, "2024-01-01", "a"), (1, "2024-01-02", "a"), (2, "2024-01-01", "b"), (None, "2024-01-01", "c")]
    )
    assert items_of(store, table="t", basket=["member", "day"], item="item", track=["t.member", "t.day"]) == {
        "a": 2,
        "b": 1,
    }
    owner.run(url, "DELETE FROM t WHERE day = '2024-01-02'", "INSERT INTO t VALUES (2, '2024-01-01', 'a')")
    assert store.update("d")[0].changes_found_by == "triggers"
    assert oracle.stored(store, "d") == oracle.mine([["a"], ["a", "b"]], min_count=1)


def test_bin_edges_are_frozen_until_replace(store, url):
    owner.run(url, "CREATE TABLE t (age integer)")
    owner.insert(url, "t", [(age,) for age in range(10, 50)])
    first = items_of(store, table="t", bin="age=2")
    owner.insert(url, "t", [(age,) for age in range(50, 90)])
    assert items_of(store, table="t", bin="age=2").keys() == first.keys()
    assert items_of(store, table="t", bin="age=2", replace=True) == {"age=(-inf,50)": 40, "age=[50,inf)": 40}


def test_the_most_frequent_label_wins_after_an_update_too(store, url, caplog):
    owner.run(url, "CREATE TABLE t (basket integer, item text, name text)")
    owner.insert(url, "t", [(1, "a", "Ale"), (2, "a", "Ale"), (3, "a", "Beer")])
    mined(store, table="t", label="name", track="t.basket", **LONG)
    assert store.itemsets("d")[0].labels == ("Ale",)
    assert "several labels" in caplog.text
    owner.insert(url, "t", [(4, "a", "Beer"), (5, "a", "Beer"), (5, "b", "Brie")])
    store.update("d")
    assert [one.labels for one in store.itemsets("d", max_size=1)] == [("Beer",), ("Brie",)]


def test_a_read_only_file_as_the_source(store, tmp_path):
    owner.create_lines(f"sqlite:///{(path := tmp_path / 'odd ?#% name.db').with_name('plain.db')}", BASKETS)
    path.with_name("plain.db").rename(path).chmod(0o444)
    before = path.read_bytes()
    assert mined(store, source=path, table="lines", **LONG) == EXPECTED
    assert path.read_bytes() == before


def test_a_postgres_role_with_only_select_as_the_source(postgres_url, sqlite_url):
    role = f"reader_{sa.make_url(postgres_url).database}"
    owner.create_lines(postgres_url, BASKETS)
    owner.run(postgres_url, f"CREATE ROLE {role} LOGIN PASSWORD 'p'", f"GRANT SELECT ON lines TO {role}")
    source = sa.make_url(postgres_url).set(username=role)
    assert mined(miner.connect(sqlite_url), source=source, table="lines", **LONG) == EXPECTED
    assert owner.run(postgres_url, "SELECT count(*) FROM pg_class WHERE relname LIKE 'miner%'") == [(0,)]


@pytest.fixture
def mariadb(tmp_path_factory):
    server = shutil.which("mariadbd") or shutil.which("mariadbd", path="/usr/sbin")
    if not server:
        missing("MariaDB's server")
    folder = tmp_path_factory.mktemp("m")
    common = ["--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}", "--innodb-log-file-size=4M"]
    subprocess.run(
        ["mariadb-install-db", *common, "--auth-root-authentication-method=normal"], check=True, capture_output=True
    )
    with subprocess.Popen(
        [server, *common, "--skip-networking", f"--socket={folder}/s"], stderr=subprocess.DEVNULL
    ) as process:
        while not (folder / "s").exists() and process.poll() is None:
            time.sleep(0.05)
        try:
            yield f"mysql+pymysql://root@localhost/test?unix_socket={folder}/s"
        finally:
            process.terminate()


@pytest.mark.large
def test_mariadb_as_the_source(mariadb, sqlite_url, monkeypatch):
    store = miner.connect(sqlite_url)
    owner.create_lines(mariadb, BASKETS, table="sales")
    owner.run(
        mariadb, "CREATE USER reader@localhost IDENTIFIED BY 'sesame'", "GRANT SELECT ON test.* TO reader@localhost"
    )
    source = mariadb.replace("root@", "reader@")
    with pytest.raises(miner.StoreError, match="MINER_SOURCE_PASSWORD"):
        mined(store, source=source, table="sales", **LONG)
    monkeypatch.setenv("MINER_SOURCE_PASSWORD", "sesame")
    assert (
        mined(store, source=source, table="sales", cursor="basket", where="item IS NULL OR item NOT LIKE '%x'", **LONG)
        == EXPECTED
    )
    owner.insert(mariadb, "sales", [(4, "A")])
    assert store.update("d")[0].changes_found_by == "cursor"
    assert oracle.stored(store, "d") == oracle.mine([*BASKETS[:3], ["A"]], min_count=1)
    owner.run(
        mariadb,
        "CREATE TABLE t (a boolean, b decimal(9,2), c datetime, d bit(1), e bit(12), f time, g tinyint)",
        "INSERT INTO t VALUES (1, 17850, '2024-03-01 09:30:00', 0, 258, '09:30:00', 1)",
    )
    expected = ["a=true", "b=17850", "c=2024-03-01T09:30:00Z", "d=false", "e=258", "f=09:30:00", "g=1"]
    for rows in ({"table": "t"}, {"query": "SELECT * FROM t"}):
        assert sorted(items_of(store, source=source, **rows, layout="table", column=list("abcdefg"))) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "line", **LONG}, "no table or view 'line'. Did you mean 'lines'"),
        ({"table": "lines", "basket": "basket", "item": "itme"}, "no column 'itme'. Did you mean 'item'"),
        ({"table": "lines", "where": "\"itme\" = 'a'", **LONG}, "--where .* fails on lines: .*itme"),
        ({"query": "SELECT nothing FROM lines", **LONG}, "Cannot read the query"),
        ({"query": "DELETE FROM lines", **LONG}, "Cannot read the query"),
        ({"table": "lines", "labels": "SELECT 1", **LONG}, "Select two"),
        ({"table": "lines", "track": "lines.baskt", **LONG}, "no column 'baskt'"),
        ({"table": "lines", "track": "lines.item", **LONG}, "Give --track lines.basket"),
        ({"table": "lines", "cursor": "item", **LONG}, "numbers or ISO times"),
        ({"table": "lines"}, "--basket basket --item item"),
        ({"source": "absent.db", "table": "lines", **LONG}, "There is no SQLite file"),
        (LONG, "either --table NAME or --query SQL"),
    ],
)
@pytest.mark.no_store
def test_a_wrong_attach_says_why_and_stores_nothing(store, url, options, message):
    owner.create_lines(url, BASKETS)
    with pytest.raises(miner.MinerError, match=message):
        store.attach("d", **options)
    with pytest.raises(miner.NotFoundError, match="no store"):
        store.datasets()
    assert owner.run(url, "SELECT count(*) FROM lines") == [(7,)]


def test_a_users_engine_gets_its_connection_back_as_it_was(url):
    engine = sa.create_engine(url, pool_size=2)
    owner.create_lines(url, BASKETS)
    assert mined(miner.connect(engine), table="lines", **LONG) == EXPECTED
    with engine.connect() as connection:
        connection.exec_driver_sql("DELETE FROM lines")
        connection.rollback()
    assert owner.run(url, "SELECT count(*) FROM lines") == [(7,)]
    engine.dispose()


def test_an_engine_in_memory():
    engine = sa.create_engine("sqlite://", creator=lambda: sqlite3.connect(":memory:"), poolclass=sa.StaticPool)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    with engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE lines AS SELECT 1 AS basket, 'a' AS item")
    assert items_of(miner.connect(engine), table="lines", **LONG) == {"a": 1}


@pytest.mark.parametrize("odd", [0, 2**31 - 1, 2**31, 2**32 + 1, -1, -(2**63), 2**63 - 1, None])
def test_whole_numbers_of_any_size_late_in_a_table(store, url, small_pieces, odd):
    rows = [(n // 2, n % 3) for n in range(2, 700)] + [(1, odd), (odd, 1)]
    owner.run(url, "CREATE TABLE lines (basket bigint, item bigint)")
    owner.insert(url, "lines", rows)
    baskets = {key: [str(i) for k, i in rows if k == key and i is not None] for key, _ in rows if key is not None}
    assert mined(store, table="lines", **LONG) == oracle.mine(list(baskets.values()), min_count=1)
    some = mined(store, table="lines", where="basket % 1000 = 2 AND basket < 1000", **LONG)
    assert some == oracle.mine([["1", "2"]], min_count=1)


@pytest.mark.parametrize(("kind", "odd"), [("integer", -1), ("integer", None), ("text", "1,2"), ("text", "01")])
def test_a_value_that_ends_the_quick_reading_late_in_a_table(store, url, small_pieces, kind, odd):
    rows = [(str(n // 2), str(n % 3)) for n in range(2, 700)] + [("1", odd), (odd, "1"), ("999", "1")]
    owner.run(url, f"CREATE TABLE lines (basket {kind}, item {kind})")
    owner.insert(url, "lines", [[cell and (int if kind == "integer" else str)(cell) for cell in row] for row in rows])
    baskets = {key: [str(i) for k, i in rows if k == key and i] for key, _ in rows if key}
    assert mined(store, table="lines", packed=True, **LONG) == oracle.mine(list(baskets.values()), min_count=1)

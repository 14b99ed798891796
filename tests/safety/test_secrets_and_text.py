"""No password is shown or stored, text stays text, and what should only read cannot write."""

from pathlib import Path

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

import miner
from miner.cli.app import app
from tests import oracle, owner
from tests.safety import shop
from tests.safety.shop import BASKETS


def said(*arguments):
    result = CliRunner().invoke(app, [*arguments, "--debug"])
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result.output


@pytest.mark.parametrize("place", ["user", "query"])
def test_no_password_in_any_output_or_in_the_store(postgres_url, sqlite_url, place, monkeypatch):
    url = sa.make_url(postgres_url)
    password = url.password or "hunter2"
    url = url.set(password=password) if place == "user" else url.update_query_dict({"password": password})
    good, bad = (one.render_as_string(hide_password=False) for one in (url, url.set(database="absent")))
    owner.create_lines(postgres_url, BASKETS)
    monkeypatch.setenv("MINER_SOURCE_PASSWORD", password)
    lines, long = ("--table", "lines"), ("--basket", "basket", "--item", "item")
    for arguments, expected in [
        (("attach", "d", *lines, "--source", good), "--layout"),
        (("attach", "d", "--table", "absent", "--source", good), "no table"),
        (("attach", "d", *lines, "--source", bad), "Cannot connect"),
        (("attach", "d", *lines, *long, "--source", good), "not stored"),
        (("mine", "d", "--min-count", "1", "--show-sql"), "HAVING"),
        (("datasets", "--format", "json"), url.database),
        (("ingest", "e", good), "Error"),
        (("rules", "d", "--db", good), "no store"),
        (("rules", "d", "--db", bad), "Cannot connect"),
        (("rules", "d", "--db", good.replace("+psycopg", "+absent")), "knows no database"),
    ]:
        output = said(*arguments, *["--db", sqlite_url] * ("--db" not in arguments))
        assert expected in output and password not in output, arguments
    assert password not in repr(miner.connect(good))
    assert password.encode() not in Path(sa.make_url(sqlite_url).database).read_bytes()


@pytest.mark.parametrize(
    "target",
    [
        "postgresql://me:hun@ter2@/db",
        "postgresql://me:hun@ter2/more@/db",
        "postgresql://me:hun@ter2?more@/db",
        "postgresql://me:hunter2",
        "postgresql://:5432/db?password=hun@ter2",
        "postgresql:/me:hunter2@/db",
        "me:hun/ter2@/db",
        "user=me password=hunter2",
        "sqlite://me:hunter2@/db",
    ],
)
def test_a_mistyped_url_is_refused_and_not_quoted(target):
    with pytest.raises(miner.UsageError) as refusal:
        miner.connect(target)
    assert "ter2" not in str(refusal.value) and not refusal.value.__cause__


def test_names_and_values_stay_text(url):
    odd = "x'\"; --%s %(a)s :b ? \\ $$`"
    table, key, item = ('"' + f"{name}{odd}".replace('"', '""') + '"' for name in "tki")

    def run(statement):
        with owner.connection(url) as connection:
            connection.connection.driver_connection.execute(statement)
            connection.connection.commit()

    def add(basket, items):
        for one in items:
            run(f"INSERT INTO {table} VALUES ('{(basket + odd).replace(*quotes)}', '{one.replace(*quotes)}')")

    store, quotes = miner.connect(url, schema="Odd schema-name"), ("'", "''")
    run(f"CREATE TABLE {table} ({key} text, {item} text)")
    add("1", [odd, "b"])
    store.attach(odd, table=table, basket=f"k{odd}", item=f"i{odd}", track=f"{table}.{key}")
    store.tag(odd, store.mine(odd, min_count=1, require=odd, show_sql=True).version, odd)
    add("2", [odd])
    assert store.update(odd)[0].changes_found_by == "triggers"
    assert oracle.stored(store, odd) == oracle.mine([[odd, "b"], [odd]], min_count=1, require=[odd])
    assert len(store.rules(odd, version=odd, antecedent=odd)) == 1
    store.uninstall()


def test_an_argument_that_is_not_unicode(store):
    store.ingest("d", BASKETS)
    for verb in (store.update, store.sql, store.batches):
        with pytest.raises(miner.MinerError):
            verb("caf\udce9")


def test_neither_sql_nor_a_source_can_write(store, url, tmp_path):
    shop.mined(store, url)
    writes = [
        "DELETE FROM lines",
        "DELETE FROM lines RETURNING *",
        "WITH gone AS (DELETE FROM lines RETURNING *) SELECT * FROM gone",
        "SELECT 1; COMMIT; DELETE FROM lines",
        "DROP TABLE lines",
        "CREATE TEMP TABLE t (a integer)",
    ]
    if owner.is_postgres(url):
        owner.run(url, "CREATE FUNCTION wipe() RETURNS integer LANGUAGE sql AS 'DELETE FROM lines RETURNING 1'")
        writes += ["SELECT wipe() AS basket, 'a' AS item", "SELECT * INTO t FROM lines"]
    else:
        other = tmp_path / "other.db"
        writes += ["PRAGMA user_version = 1", f"ATTACH '{other}' AS other", f"VACUUM INTO '{other}'"]
    before = shop.objects(url), owner.run(url, "SELECT * FROM lines"), sorted(tmp_path.iterdir())
    for write in writes:
        with pytest.raises(miner.MinerError):
            store.sql(write)
        with pytest.raises(miner.MinerError):
            store.attach("e", query=write, basket="basket", item="item")
            store.update("e")
        with pytest.raises(miner.MinerError):
            store.attach("e", **shop.LINES, labels=write)
    assert (shop.objects(url), owner.run(url, "SELECT * FROM lines"), sorted(tmp_path.iterdir())) == before


def test_a_sqlite_url_that_asks_for_read_only(sqlite_url):
    miner.connect(sqlite_url).ingest("d", BASKETS)
    store = miner.connect(f"sqlite:///file:{sa.make_url(sqlite_url).database}?mode=ro&uri=true")
    assert len(store.datasets()) == 1
    with pytest.raises(miner.StoreError, match="readonly"):
        store.drop("d")

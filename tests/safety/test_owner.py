"""The owner's application keeps working, and miner needs few rights."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
import threading
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
import sqlalchemy as sa

import miner
from miner.backends.postgres.scans import PostgresScan
from tests import oracle, owner
from tests.databases import with_settings
from tests.requirements import missing
from tests.safety import shop
from tests.safety.shop import BASKETS, COUNTING
from tests.safety.statements import before_each

STRATEGIES = ["join", "bitmap"]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_counting_holds_no_lock_that_writes_or_ddl_wait_for(store, url, strategy):
    impatient = "SET lock_timeout = '1s'" if owner.is_postgres(url) else "PRAGMA busy_timeout = 0"

    def write(text, _):
        if COUNTING in text:
            add_column = f"ALTER TABLE lines ADD extra_{next(writes)} text"
            owner.run(url, impatient, "INSERT INTO lines (basket, item) VALUES (9, 'z')", add_column)
            if not owner.is_postgres(url):
                owner.run(url, "VACUUM")

    writes = count()
    owner.create_lines(url, BASKETS)
    store.attach("d", **shop.LINES, track="lines.basket")
    with before_each(write):
        store.mine("d", min_count=1, strategy=strategy)
    assert next(writes) > 1
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
    store.update("d")
    shop.assert_exact(store, url)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_any_statement_outlasts_a_lock_of_the_owners(sqlite_url, strategy, monkeypatch):
    """The owner changes the schema and locks the file whenever it can, and lets go only when we try again."""

    def lock(text, _):
        if theirs.in_transaction:
            theirs.commit()
        if text not in tried[-1:]:
            with suppress(sqlite3.OperationalError):  # We hold the lock.
                theirs.executescript(f"BEGIN EXCLUSIVE; CREATE TABLE t{next(locks)} (a); COMMIT; BEGIN EXCLUSIVE")
        tried.append(text)

    store, tried, locks = miner.connect(sqlite_url), [], count()
    owner.create_lines(sqlite_url, BASKETS)
    store.attach("d", **shop.LINES, track="lines.basket")
    monkeypatch.setattr("miner.backends.sqlite.database._PRAGMAS", {"busy_timeout": 0})
    monkeypatch.setenv("MINER_WAIT", "20")
    with closing(sqlite3.connect(sa.make_url(sqlite_url).database, timeout=0)) as theirs:
        theirs.execute("PRAGMA synchronous = OFF")
        with before_each(lock):
            store.mine("d", min_count=1, strategy=strategy)
            assert store.compare("d", "d")
            assert store.cover("d", size=2)[0].covered == 3
    shop.assert_exact(store, sqlite_url)


def test_a_lock_that_the_owner_never_gives_up(sqlite_url, monkeypatch):
    shop.mined(store := miner.connect(sqlite_url), sqlite_url)
    monkeypatch.setenv("MINER_WAIT", "0")
    with closing(sqlite3.connect(sa.make_url(sqlite_url).database)) as theirs:
        theirs.execute("BEGIN IMMEDIATE")
        with pytest.raises(miner.StoreError, match="Another connection holds a lock"):
            store.mine("d", min_count=2)


def everything(store, url):
    """Most verbs, on an ingested dataset and a tracked one."""
    store.ingest("i", BASKETS)
    store.attach("d", **shop.LINES, track="lines.basket")
    for strategy in STRATEGIES:
        store.mine("i", min_count=1, strategy=strategy, kind="closed")
    store.mine("d", min_count=1)
    owner.run(url, "INSERT INTO lines VALUES (6, 'a'), (6, 'z')")
    assert store.update("d")[0].changes_found_by == "triggers"
    shop.assert_exact(store, url)
    assert store.compare("d", "i") and store.sql("SELECT * FROM miner_rules") and store.prune("i", keep=1)
    store.drop("i")
    store.uninstall()


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_sqlite_connection_is_handed_back_as_it_came(sqlite_url, journal):
    def settings():
        names = ("journal_mode", "busy_timeout", "cache_size", "foreign_keys", "synchronous", "user_version")
        with engine.connect() as connection:
            found = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in (*names, "query_only")]
            temporary = connection.exec_driver_sql("SELECT * FROM sqlite_temp_master").all()
            return found, temporary, connection.connection.driver_connection.isolation_level

    owner.run(sqlite_url, f"PRAGMA journal_mode = {journal}")
    owner.create_lines(sqlite_url, BASKETS)
    engine = sa.create_engine(sqlite_url, pool_size=1)
    before = settings()
    everything(miner.connect(engine), sqlite_url)
    assert settings() == before


@pytest.mark.large
def test_a_database_that_publishes_all_its_tables(postgres_url):
    owner.create_lines(postgres_url, BASKETS)
    owner.run(postgres_url, "CREATE PUBLICATION changes FOR ALL TABLES")
    everything(miner.connect(postgres_url), postgres_url)


@pytest.mark.large
def test_the_least_privileges(postgres_url, role):
    owner.run(postgres_url, "CREATE SCHEMA miner")
    before, temporary = shop.objects(postgres_url), f"TEMPORARY ON DATABASE {sa.make_url(postgres_url).database}"
    store = miner.connect(role("USAGE, CREATE ON SCHEMA miner", temporary, "SELECT, TRIGGER ON lines"))
    application = role("SELECT, INSERT ON lines")
    everything(store, application)
    assert shop.objects(postgres_url) == before


def test_a_reader_needs_only_select_and_a_missing_right_is_named(postgres_url, role):
    shop.mined(miner.connect(postgres_url), postgres_url)
    reader = miner.connect(role("USAGE ON SCHEMA miner", "SELECT ON ALL TABLES IN SCHEMA miner"))
    assert reader.explain("d", reader.rules("d")[0].rule_id).baskets_for
    with pytest.raises(miner.StoreError, match=r"permission denied for table lines\. docs/safety\.md"):
        reader.update("d")


def test_a_source_needs_only_select_on_its_columns(postgres_url, sqlite_url, role, monkeypatch):
    source, store = role("SELECT (basket, item) ON lines"), miner.connect(sqlite_url)
    owner.run(postgres_url, "ALTER TABLE lines ADD card_number text")
    monkeypatch.setenv("MINER_SOURCE_PASSWORD", sa.make_url(source).password)
    store.attach("d", source=source, query="SELECT basket, item FROM lines", basket="basket", item="item")
    store.mine("d", min_count=1)
    shop.assert_exact(store, postgres_url)


@pytest.fixture
def pooled_url(postgres_url):
    """Through PgBouncer in transaction mode, which hands out its two connections in turn."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        missing("PgBouncer")
    url = sa.make_url(postgres_url)
    server = {"host": url.query.get("host", url.host), "port": url.port, "user": url.username, "password": url.password}
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = {' '.join(f'{name}={value}' for name, value in server.items() if value)}\n"
            f"[pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = 5432\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\nquery_wait_timeout = 30\n"
        )
        with subprocess.Popen([program, "-q", settings], user=user) as pooler:
            try:
                shop.until(Path(folder, ".s.PGSQL.5432").exists)
                yield f"postgresql+psycopg://{url.username}@/{url.database}?host={folder}"
            finally:
                pooler.terminate()


@pytest.mark.large
def test_through_a_pooler_nothing_is_left_on_its_connections(postgres_url, pooled_url):
    def sessions():
        left = """SELECT pg_backend_pid(), (SELECT count(*) FROM pg_prepared_statements),
            (SELECT count(*) FROM pg_class WHERE relnamespace = pg_my_temp_schema()),
            (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()),
            ARRAY(SELECT name || '=' || setting FROM pg_settings WHERE source = 'session' ORDER BY 1)"""
        with owner.connection(pooled_url) as one, owner.connection(pooled_url) as other:
            return sorted(connection.exec_driver_sql(left).one() for connection in (one, other))

    owner.create_lines(postgres_url, BASKETS)
    before = sessions()
    everything(miner.connect(pooled_url), pooled_url)
    assert sessions() == before


def readers_of_a_long_table(direct, url, meanwhile):
    """Mines it exactly, as it was before `meanwhile`, and says how many connections read it."""

    def watch(text, _):
        if "SET TRANSACTION SNAPSHOT" in text:
            meanwhile()

    def fetch(scan, driver, *arguments, fetch=PostgresScan._fetch):
        readers.add(driver)
        return fetch(scan, driver, *arguments)

    baskets, readers = [[f"i{n % 3}", f"i{n % 5}"] for n in range(600)], set()
    owner.create_lines(direct, baskets)
    store = miner.connect(url)
    store.attach("d", **shop.LINES, packed=True)
    with before_each(watch), patch.object(PostgresScan, "_fetch", fetch):
        store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_count=1)
    return len(readers)


def test_a_second_reader_shares_the_snapshot(postgres_url, small_pieces):
    delete = partial(owner.run, postgres_url, "DELETE FROM lines WHERE basket % 7 = 0")
    assert readers_of_a_long_table(postgres_url, postgres_url, delete) == 2


def test_a_second_reader_does_not_queue_behind_the_owners_ddl(postgres_url, small_pieces):
    def alter():
        ddl.start()
        shop.until(lambda: owner.run(postgres_url, "SELECT 1 FROM pg_locks WHERE NOT granted"))

    ddl = threading.Thread(target=owner.run, args=[postgres_url, "ALTER TABLE lines ADD note text"])
    assert readers_of_a_long_table(postgres_url, postgres_url, alter) == 1
    ddl.join()


def test_a_pool_of_two_does_without_a_second_reader(postgres_url, pooled_url, small_pieces):
    assert readers_of_a_long_table(postgres_url, pooled_url, pytest.fail) == 1


def test_a_role_that_may_not_share_its_snapshot_reads_alone(postgres_url, role, small_pieces):
    url = role("SELECT ON lines", "CREATE, TEMPORARY ON DATABASE {database}")
    owner.run(postgres_url, "TRUNCATE lines", "REVOKE EXECUTE ON FUNCTION pg_export_snapshot() FROM PUBLIC")
    assert readers_of_a_long_table(postgres_url, url, pytest.fail) == 1


@pytest.mark.parametrize("differs", ["table", "role"])
def test_a_second_reader_that_would_see_other_rows_is_not_used(postgres_url, role, small_pieces, differs):
    """A hook of the user's engine sets up the first connection only."""
    if differs == "table":
        url, setting = postgres_url, "SET search_path = tenant"
        owner.run(url, "CREATE SCHEMA tenant", "CREATE TABLE tenant.lines (LIKE lines)")
        direct = with_settings(url, "search_path=tenant")
    else:
        direct, url = postgres_url, role("SELECT ON lines")
        analyst = sa.make_url(role("SELECT ON lines", "CREATE, TEMPORARY ON DATABASE {database}")).username
        setting, rights = f"SET ROLE {analyst}", f"GRANT {analyst} TO {sa.make_url(url).username}"
        owner.run(direct, "TRUNCATE lines", "ALTER TABLE lines ENABLE ROW LEVEL SECURITY")
        owner.run(direct, f"ALTER ROLE {analyst} BYPASSRLS", rights)
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    sa.event.listen(engine, "engine_connect", lambda opened: (opened.exec_driver_sql(setting), opened.commit()))
    assert readers_of_a_long_table(direct, engine, lambda: None) == 1

"""Several of our processes, and a source that moves."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing import Barrier
from pathlib import Path

import pytest
import sqlalchemy as sa

import miner
from tests import oracle, owner
from tests.safety import shop
from tests.safety.shop import BASKETS, COUNTING
from tests.safety.statements import before_each, die, fork, once_before


def test_a_second_writer_waits_and_then_names_the_holder(store, url, monkeypatch, caplog):
    def meanwhile():
        for verb in (store.update, store.mine, store.drop, partial(store.prune, keep=1)):
            with pytest.raises(miner.BusyError, match=rf"miner mine \(process {os.getpid()} on .* after 0.05 s"):
                verb("d")
        assert "Waiting for miner mine" in caplog.text
        assert store.ingest("another", BASKETS).basket_count == 5
        assert store.datasets()[1].basket_count == 5

    store.ingest("d", BASKETS)
    store.mine("d", min_count=4)
    monkeypatch.setenv("MINER_WAIT", "0.05")
    with once_before(COUNTING, meanwhile):
        assert store.mine("d", min_count=1).version == 2


def test_a_writer_that_has_waited_sees_what_the_holder_did(store, caplog):
    def start_second():
        waiting.append(pool.submit(store.update, "d"))
        shop.until(lambda: "Waiting for" in caplog.text)

    waiting = []
    store.ingest("d", BASKETS)
    store.mine("d", min_count=1)
    store.ingest("d", [["c", "d"]])
    with ThreadPoolExecutor() as pool, once_before("INSERT INTO miner", start_second):
        assert len(store.update("d")) == 1
        assert waiting[0].result(60) == []


def test_a_dead_holder_blocks_nobody(store):
    def work():
        with once_before(COUNTING, die):
            store.mine("d", min_count=1)

    store.ingest("d", BASKETS)
    assert fork(work)() == -signal.SIGKILL
    assert store.mine("d", min_count=1).version == 1


def test_a_writer_that_lost_its_lock_stores_nothing(postgres_url):
    def take_over():
        holders = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
        owner.run(
            postgres_url,
            f"SELECT pg_terminate_backend(pid, 9000) FROM ({holders} AND application_name LIKE 'miner mine%') AS one",
        )
        store.prune("d", keep=1)  # It deletes rules that the first writer has found stored, and will not add.

    store = miner.connect(postgres_url)
    shop.mined(store, postgres_url)
    store.mine("d", min_count=4)
    with once_before("FOR UPDATE", take_over), pytest.raises(miner.StoreError, match="Run it again"):
        store.mine("d", min_count=1)
    assert store.mine("d", min_count=1).version == 3
    shop.assert_exact(store, postgres_url)


@pytest.mark.no_store
def test_two_first_runs_migrate_once(store, url):
    def first_run(name):
        # Both have seen that there is no store when they begin to write.
        with once_before("READ COMMITTED" if owner.is_postgres(url) else "IMMEDIATE", partial(together.wait, 60)):
            store.ingest(name, BASKETS)

    together = Barrier(2)
    runs = [fork(partial(first_run, name)) for name in "de"]
    assert [wait() for wait in runs] == [0, 0]
    assert [one.basket_count for one in store.datasets()] == [5, 5]
    assert len(store.sql("SELECT * FROM miner_store_migration")) == 1


def test_threads_that_each_create_a_store(tmp_path):
    def first_run(number):
        return miner.connect(tmp_path / f"{number}.db").ingest("d", BASKETS).basket_count

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(first_run, range(4))) == [5] * 4


def test_whoever_may_write_a_sqlite_file_may_take_its_locks(sqlite_url):
    owner.create_lines(sqlite_url, BASKETS)
    (path := Path(sa.make_url(sqlite_url).database)).chmod(0o660)
    miner.connect(path).ingest("d", BASKETS)
    (folder,) = path.parent.glob("*-miner-locks")
    assert folder.stat().st_mode & 0o777 == 0o770
    assert all(lock.stat().st_mode & 0o777 == 0o660 for lock in folder.iterdir())


def test_a_source_that_is_being_written_gives_one_snapshot(store, url, keeping, small_pieces):
    def rewrite(text, _):
        if '"lines"' in text and any(words in text for words in ("_agg(", "group_concat(", "SELECT DISTINCT")):
            slices.append(owner.run(url, "UPDATE lines SET item = item || 'x'"))

    slices, baskets = [], [["a", "b"]] * (300 if owner.is_postgres(url) else 30)
    if not owner.is_postgres(url):
        owner.run(url, "PRAGMA journal_mode = WAL")
    owner.create_lines(url, baskets)
    store.attach("d", **shop.LINES)
    with before_each(rewrite):
        store.mine("d", min_count=1)
    assert len(slices) > 1
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_count=1)


@pytest.mark.parametrize(
    "reload",
    [
        ["TRUNCATE more", "INSERT INTO more VALUES (9, 'z')"],
        ["DROP TABLE more", "CREATE TABLE more AS SELECT 9 AS basket, 'z' AS item"],
    ],
    ids=["truncated", "replaced"],
)
def test_a_table_that_is_reloaded_under_the_snapshot(postgres_url, reload):
    # Postgres shows such a table as empty to a snapshot that is older than its contents.
    store, query = miner.connect(postgres_url), "SELECT * FROM lines UNION ALL SELECT * FROM more"
    owner.run(postgres_url, "CREATE TABLE more AS SELECT 8 AS basket, 'y' AS item")
    shop.mined(store, postgres_url, table=None, query=query)
    seen = []

    def reload_once_the_snapshot_is_taken(text, connection):
        if query in text and not seen:
            seen.append(connection.execute("SELECT 1"))
            owner.run(postgres_url, *reload)

    with before_each(reload_once_the_snapshot_is_taken), pytest.raises(miner.BusyError, match=r"more.*Run it again"):
        store.update("d")
    assert len(store.versions("d")) == 1
    store.update("d")
    shop.assert_exact(store, postgres_url, rows=query)

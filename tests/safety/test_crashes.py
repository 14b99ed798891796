"""Whatever ends a command, readers see whole versions, and a rerun equals an uninterrupted run."""

import operator
import os
import random
import resource
import signal
import sqlite3
from contextlib import suppress
from functools import partial
from itertools import count, cycle
from pathlib import Path

import pytest
import sqlalchemy as sa

import miner
from tests import oracle, owner
from tests.postgres import Cluster, find_programs
from tests.requirements import missing
from tests.safety import shop
from tests.safety.shop import BASKETS
from tests.safety.statements import before_each, die, fork, once_before

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")

SCRATCH = "SELECT FROM pg_class WHERE relpersistence = 't'"


def fails_at(number, fault, command, reaches=operator.eq):
    """Whether the command got as far as that statement."""
    numbers = count(1)
    with before_each(lambda _, connection: reaches(next(numbers), number) and fault(connection)):
        command()
    return next(numbers) > number


def break_down(url, number, command):
    def fault(connection):
        if owner.is_postgres(url):
            if not connection.closed:
                connection.pgconn.exec_(b"SELECT pg_terminate_backend(pg_backend_pid())")
        else:
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR
            raise error

    try:
        # It lasts: a command that got over one failure would commit, and its later statements go untried.
        return fails_at(number, fault, command, operator.ge)
    except miner.StoreError as error:
        assert "it again" in str(error) or "Is the database there" in str(error)
        return True


def interrupt(url, number, command):
    with suppress(KeyboardInterrupt):
        assert not fails_at(number, lambda _: signal.raise_signal(signal.SIGINT), command)
        return False
    return True


def kill(url, number, command):
    code = fork(partial(fails_at, number, die, command))()
    assert code in (0, -signal.SIGKILL)
    return bool(code)


FAULTS = [break_down, interrupt] * 4 + [kill]  # They take turns. A kill costs the most.


@pytest.fixture(params=[pytest.param(1, marks=pytest.mark.large, id="every"), pytest.param(11, id="some")])
def stride(request):
    """Each fault runs the command again from its start, so trying every statement is slow."""
    return request.param


def fail_everywhere(url, command, check, stride, *, commits):
    """Fails at each statement in turn, until the command has made its last commit.

    A failure that leaves every row as it was is as if nothing had run. After any other, the count starts again.
    """
    engine, faults = sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT"), cycle(FAULTS)
    with engine.connect() as watcher:
        for _ in range(commits):
            before, number = shop.contents(watcher), 0
            while shop.contents(watcher) == before:
                failed = next(faults)(url, number := number + stride, command)
                assert failed or shop.contents(watcher) != before
            assert number > 10
            check()
            if owner.is_postgres(url):
                shop.until(lambda: not watcher.exec_driver_sql(SCRATCH).all())


@pytest.mark.no_store
def test_a_migration_and_an_ingest(store, url, stride):
    def check():
        assert [one.basket_count for one in store.datasets()] in ([], [5])

    fail_everywhere(url, lambda: store.ingest("d", BASKETS), check, stride, commits=2)
    assert len(store.batches("d")) == 1
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)


def test_a_first_mine(store, url, stride):
    def check():
        if store.datasets()[0].rulesets:
            assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1, max_size=2)

    store.ingest("d", BASKETS)
    fail_everywhere(url, lambda: store.mine("d", min_count=1, max_size=2, strategy="bitmap"), check, stride, commits=1)
    assert [version.version for version in store.versions("d")] == [1]


def test_a_tracked_update(store, url, stride):
    def check():
        assert oracle.stored(store, "d", version=1) == oracle.mine(BASKETS, min_count=1, max_size=2)

    owner.create_lines(url, BASKETS)
    store.attach("d", **shop.LINES, track="lines.basket")
    store.mine("d", min_count=1, max_size=2, strategy="bitmap")
    owner.create_lines(url, [["a", "b"]], first=6)
    fail_everywhere(url, lambda: store.update("d"), check, stride, commits=2)
    _, last = store.versions("d")
    assert (last.baskets_added, last.method, last.changes_found_by) == (1, "incremental", "triggers")
    assert oracle.stored(store, "d") == oracle.mine([*BASKETS, ["a", "b"]], min_count=1, max_size=2)
    assert store.update("d") == []


def test_a_prune(store, url, stride):
    def check():
        assert [version.version for version in store.versions("d")] == [2]
        assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=3)

    shop.mined(store, url)
    store.mine("d", min_count=3)
    fail_everywhere(url, lambda: store.prune("d", keep=1), check, stride, commits=1)


def many_baskets():
    rng = random.Random(1)
    return [rng.sample(range(300), 10) for _ in range(3000)]


def assert_recovers(store):
    assert [one.basket_count for one in store.datasets()] == [5]
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
    assert store.ingest("d", many_baskets()).basket_count == 3005


def test_a_kill_after_pages_have_reached_the_file(sqlite_url, monkeypatch):
    def work():
        with once_before("COMMIT", die):
            store.ingest("d", many_baskets())

    store, path = miner.connect(sqlite_url), Path(sa.make_url(sqlite_url).database)
    store.ingest("d", BASKETS)
    store.mine("d", min_count=1)
    size = path.stat().st_size
    monkeypatch.setattr("miner.backends.sqlite.database._PRAGMAS", {"cache_size": 10})
    assert fork(work)() == -signal.SIGKILL
    assert path.stat().st_size > size
    assert_recovers(store)
    assert owner.run(sqlite_url, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("full", ["store", "temporary file"])
def test_a_file_that_cannot_grow(sqlite_url, monkeypatch, full):
    def work():
        if full == "temporary file":
            monkeypatch.setattr("miner.compute.tuning.tuning.spool_bytes", 1)
        size = os.path.getsize(sa.make_url(sqlite_url).database) if full == "store" else 20_000
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        with pytest.raises(miner.StoreError, match=f"{full}.*Free some space"):
            store.ingest("d", many_baskets())

    store = miner.connect(sqlite_url)
    store.ingest("d", BASKETS)
    store.mine("d", min_count=1)
    assert fork(work)() == 0
    assert_recovers(store)


@pytest.mark.parametrize("strategy", ["join", "bitmap"])
@pytest.mark.parametrize(("moment", "part"), [("BEGIN IMMEDIATE", "main"), ("INSERT INTO", "miner_scratch")])
def test_a_full_sqlite_database(sqlite_url, moment, part, strategy):
    def stop_growth(text, connection):
        if text.startswith(moment) and (part == "main" or part in text):
            connection.execute(f"PRAGMA {part}.max_page_count = 1").close()

    store = miner.connect(sqlite_url)
    store.ingest("d", many_baskets())
    with before_each(stop_growth), pytest.raises(miner.StoreError, match=r"disk is full\. Free some space"):
        store.mine("d", min_count=5, max_size=2, strategy=strategy)
    assert store.datasets()[0].rulesets == ()
    assert store.mine("d", min_count=9).version == 1


def test_postgres_without_room_for_temporary_files(postgres_url):
    name, store = sa.make_url(postgres_url).database, miner.connect(postgres_url)
    shop.mined(store, postgres_url)
    owner.run(
        postgres_url,
        "CREATE TABLE more AS SELECT n AS basket, 'a' AS item FROM generate_series(1, 20000) n",
        f"ALTER DATABASE {name} SET work_mem = 64",
        f"ALTER DATABASE {name} SET temp_file_limit = 0",
    )
    store.attach("d", query="SELECT * FROM more", basket="basket", item="item", packed=True)
    with pytest.raises(miner.StoreError, match=r"temp_file_limit.*Free some space"):
        store.update("d")
    assert len(store.versions("d")) == 1
    owner.run(postgres_url, f"ALTER DATABASE {name} RESET ALL")
    assert store.update("d")[0].basket_count == 20_000


@pytest.mark.large
def test_a_server_that_crashes_and_restarts():
    if not find_programs():
        missing("Postgres's programs")
    with Cluster(fsync="off") as cluster:
        store = miner.connect(url := cluster.url())
        shop.mined(store, url, track="lines.basket")
        owner.create_lines(url, [["c", "d"]], first=6)
        crash = partial(cluster.control, "stop", "-m", "immediate")
        with once_before("version_rules", crash), pytest.raises(miner.StoreError, match="connection was lost"):
            store.update("d")
        with pytest.raises(miner.StoreError, match="Is the database there and running"):
            store.versions("d")
        cluster.control("start")
        assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
        assert [(one.version, one.baskets_added) for one in store.update("d")] == [(2, 1)]
        shop.assert_exact(store, url)

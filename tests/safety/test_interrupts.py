"""Ctrl-C ends a query that would never end, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import threading

import pytest
import sqlalchemy as sa

import miner
from tests import owner
from tests.safety import shop
from tests.safety.shop import BASKETS, COUNTING
from tests.safety.statements import before_each, fork, once_before

ENDLESS = "WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT max(n) AS n FROM endless"
RUNNING = """SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND state = 'active' AND pid <> pg_backend_pid() AND query LIKE 'FETCH%'"""


def test_a_running_query_stops(store, url):
    def work():
        press = threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT])
        with once_before("endless", press.start), pytest.raises(KeyboardInterrupt):
            store.sql(ENDLESS)

    store.ingest("d", BASKETS)
    assert fork(work)() == 0


@pytest.mark.large
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "kill"])
def test_the_command_stops_its_query_on_the_server(postgres_url, how):
    miner.connect(postgres_url).ingest("d", BASKETS)
    command = [sys.executable, "-m", "miner", "sql", "SELECT pg_sleep(600)", "--db", postgres_url]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            shop.until(lambda: owner.run(postgres_url, RUNNING))
            process.send_signal(how)
            assert process.communicate(timeout=60)[1] == "Error: Interrupted. Nothing half-done was kept.\n"
        finally:
            process.kill()
    assert process.returncode == 1
    assert not owner.run(postgres_url, RUNNING)


@pytest.mark.parametrize("strategy", ["join", "bitmap"])
def test_no_scratch_table_stays_on_a_connection_that_lives_on(url, strategy):
    store = miner.connect(engine := sa.create_engine(url, pool_size=2))
    with once_before(COUNTING, lambda: signal.raise_signal(signal.SIGINT)), pytest.raises(KeyboardInterrupt):
        store.ingest("d", BASKETS)
        store.mine("d", min_count=1, strategy=strategy)
    scratch = (
        "pg_class WHERE relpersistence = 't'"
        if owner.is_postgres(url)
        else "pragma_table_list WHERE schema <> 'main' AND name LIKE 'miner%'"
    )
    with engine.connect() as one, engine.connect() as other:
        assert [connection.exec_driver_sql(f"SELECT 1 FROM {scratch}").all() for connection in (one, other)] == [[], []]
    assert store.mine("d", min_count=1, strategy=strategy).version == 1
    engine.dispose()


def test_a_command_left_half_sent_does_not_hide_the_interrupt(postgres_url):
    def interrupt(text, connection):
        if text.startswith("COPY") and not pressed:
            pressed.append(connection.pgconn.send_query(b"SELECT 1"))
            signal.raise_signal(signal.SIGINT)

    store, pressed = miner.connect(postgres_url), []
    store.ingest("d", BASKETS)
    with before_each(interrupt), pytest.raises(KeyboardInterrupt):
        store.mine("d", min_count=1)
    assert store.mine("d", min_count=1).version == 1


def test_a_store_in_memory_survives():
    store = miner.connect(":memory:")
    with once_before(COUNTING, lambda: signal.raise_signal(signal.SIGINT)), pytest.raises(KeyboardInterrupt):
        store.ingest("d", BASKETS)
        store.mine("d", min_count=1)
    assert store.mine("d", min_count=1).basket_count == 5

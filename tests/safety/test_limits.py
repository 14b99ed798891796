"""Too much is refused, and nothing is stored. Endless files are in tests/sources/files/test_limits.py."""

import subprocess
import sys

import numpy as np
import pytest

import miner
from miner.engine.memory import memory_bound
from tests import owner
from tests.safety import shop
from tests.safety.statements import fork

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces --memory")


@pytest.mark.parametrize("row", ["(6, '{}')", "('{}', 'a')"], ids=["item", "key"])
def test_a_text_past_the_limit_in_a_table(store, url, row):
    owner.run(url, "CREATE TABLE lines (basket text, item text)")
    shop.mined(store, url)
    owner.run(url, f"INSERT INTO lines VALUES {row.format('é' * 1000)}")
    assert store.update("d")[0].basket_count == 6
    owner.run(url, f"INSERT INTO lines VALUES {row.format('é' * 1000 + 'a')}")
    with pytest.raises(miner.InputError, match="2,000"):
        store.update("d")
    assert len(store.versions("d")) == 2


def test_a_basket_past_the_limit_in_a_table(store, url):
    owner.create_lines(url, [])
    numbers = "WITH RECURSIVE t (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM t WHERE n < 100000)"
    store.attach("d", query=f"{numbers} SELECT 7 AS basket, n AS item FROM t", basket="basket", item="item")
    with pytest.raises(miner.InputError, match=r"'7'.*100,000"):
        store.update("d")


def test_an_explosive_threshold(store):
    store.ingest("d", [range(200)] * 2)
    with pytest.raises(miner.BudgetError, match="Nothing was stored"):
        store.mine("d", min_count=2)
    assert store.datasets()[0].rulesets == ()


@pytest.mark.large
@on_linux
def test_memory_bounds_the_reading_of_the_source_too(sqlite_url):
    numbers = "WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 200000)"
    owner.create_lines(sqlite_url, [])
    query = f"{numbers} SELECT n AS basket, n || hex(zeroblob(900)) AS item FROM t"
    miner.connect(sqlite_url).attach("d", query=query, basket="basket", item="item")
    command = [sys.executable, "-m", "miner", "mine", "d", "--memory", "200MB", "--db", sqlite_url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and "needs more than --memory 200MB" in done.stderr, done.stderr
    assert miner.connect(sqlite_url).datasets()[0].basket_count is None


@on_linux
def test_memory_past_the_limit_is_refused_and_the_limit_is_lifted_afterwards():
    def work():
        with pytest.raises(miner.BudgetError, match="--memory"), memory_bound(2**30, enforce=True):
            np.empty(2**30, np.uint8)
        np.empty(2**30, np.uint8)

    assert fork(work)() == 0

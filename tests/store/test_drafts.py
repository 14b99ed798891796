"""On SQLite a large version is written in turns with the owner, and nobody sees it before the last."""

import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest

import miner
from miner.backends.sqlite.database import Sqlite
from miner.compute.tuning import tuning
from miner.store.schema import VIEWS
from tests import oracle, owner
from tests.safety import shop
from tests.safety.statements import before_each

BASKETS = [*shop.BASKETS, ["a", "b", "c", "d"]]
TABLES = [f"miner_store_{name}" for name in ("rules", "itemsets", "itemset_items", "version_rules", "version_itemsets")]


@pytest.fixture
def client(sqlite_url, monkeypatch):
    """The owner's connection, which waits for no lock. Miner ends a turn after every few rows."""
    monkeypatch.setattr(Sqlite, "rows_per_turn", 12)
    monkeypatch.setattr(tuning, "busy_turn", (0, 0))
    monkeypatch.setattr(tuning, "quiet_turn", (0, 0))
    owner.run(sqlite_url, "CREATE TABLE visits (n integer)")
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"), timeout=0, isolation_level=None)) as connection:
        yield connection


@pytest.fixture
def store(sqlite_url, client):
    store = miner.connect(sqlite_url)
    store.ingest("d", BASKETS)
    store.mine("d", min_count=3)
    return store


def seen(client):
    return {view: sorted(map(repr, client.execute(f"SELECT * FROM {view}"))) for view in VIEWS}


def sizes(client):
    return [client.execute(f"SELECT count(*) FROM {table}").fetchone() for table in TABLES]


def between_turns(action):
    return before_each(lambda text, _: text == "BEGIN IMMEDIATE" and action())


def stop_at(turn, store, **settings):
    def stop():
        if next(turns) == turn:
            raise KeyboardInterrupt

    turns = count(1)
    with between_turns(stop), suppress(KeyboardInterrupt):
        miner.connect(store._session.engine.url).mine("d", **settings)
        pytest.fail("it has fewer turns")


def test_turns_get_short_once_the_owner_has_written(store, client, sqlite_url, monkeypatch):
    def pause(seconds):
        pauses.append(seconds)
        if len(pauses) == 3:
            client.execute("INSERT INTO visits VALUES (1)")

    pauses = []
    monkeypatch.setattr(tuning, "quiet_turn", (0, "long"))
    monkeypatch.setattr(tuning, "busy_turn", (0, "short"))
    monkeypatch.setattr("miner.backends.sqlite.database.time.sleep", pause)
    miner.connect(sqlite_url).mine("d", min_count=1)
    assert (pauses[:3], set(pauses[3:])) == (["long"] * 3, {"short"})


def test_the_owner_writes_between_turns_and_sees_nothing(store, client, sqlite_url):
    def visit():
        client.execute("INSERT INTO visits VALUES (1)")
        assert seen(client) == before
        written.append(sizes(client))

    before, written = seen(client), []
    with between_turns(visit):
        miner.connect(sqlite_url).mine("d", min_count=1)
    assert all(len(set(steps)) > 1 for steps in zip(*written, strict=True))
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
    assert len(seen(client)["miner_rule_items"]) == sum(len(r.antecedent + r.consequent) for r in store.rules("d"))


def test_a_run_that_stops_at_any_turn_leaves_nothing_that_lasts(store, client):
    before, rows = seen(client), sizes(client)
    for turn in range(3, 13):
        stop_at(turn, store, min_count=1)
        assert (seen(client), sizes(client) != rows) == (before, True)
        store.drop(store.mine("d", name="other", min_count=3).ruleset)
        assert sizes(client) == rows
    stop_at(12, store, min_count=1)
    stop_at(3, store, min_count=1)  # While it discards the first draft.
    assert seen(client) == before
    assert store.mine("d", min_count=1).version == 2
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
    stop_at(3, store, min_count=1)
    store.drop("d")
    assert sizes(client) == [(0,)] * len(TABLES)
    assert not client.execute("SELECT * FROM miner_store_versions").fetchall()


@pytest.mark.parametrize("rival", ["rule set", "lists"])
def test_a_name_that_is_taken_between_turns(store, sqlite_url, rival):
    def take():
        if next(turns) == 4:
            if rival == "lists":
                store.recommend("e", each="item", save="same")
            else:
                store.mine("e", name="same", min_count=3)

    turns = count(1)
    store.ingest("e", BASKETS)
    store.mine("e", min_count=3)
    with between_turns(take), pytest.raises(miner.UsageError, match=r"'same'.*Choose another"):
        miner.connect(sqlite_url).mine("d", name="same", min_count=1)
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)

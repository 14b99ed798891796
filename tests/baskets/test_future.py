"""One mistyped year must not move a window."""

from datetime import UTC, datetime, timedelta

import pytest

from miner.store import snapshot
from tests import oracle
from tests.baskets import worlds

FAR = (datetime(2204, 1, 1) - worlds.START).days
KINDS = [("sqlite", worlds.Ingested), ("sqlite", worlds.Tracked), ("postgres", worlds.Attached), ("", worlds.Duck)]


def mined(store):
    store.update("d")
    return oracle.stored(store, "d")


@pytest.mark.parametrize(("engine", "kind"), KINDS)
def test_a_basket_in_the_future_waits_outside_the_window(request, engine, kind, keeping, caplog, monkeypatch):
    store, world = worlds.open_world(request, engine, kind, {"time": "at", "keep_last": "2d"})
    world.add([(day, "ab"[day % 2], day) for day in range(6)])
    store.mine("d", min_count=1)
    world.add([(77, "z", FAR), (6, "c", 6)])
    assert mined(store) == oracle.mine(["a", "b", "c"], min_count=1)
    assert "Basket '77' is dated 2204-01-01, in the future" in caplog.text
    assert store.profile("d").basket_count == 3
    world.add([(7, "c", 7)])
    assert mined(store) == oracle.mine(["b", "c", "c"], min_count=1)
    assert list(store.update("d")) == []

    eve = datetime(2204, 1, 1, tzinfo=UTC) - timedelta(hours=23)
    monkeypatch.setattr(snapshot, "_now", lambda: int(eve.timestamp()) * 10**6)
    assert mined(store) == oracle.mine(["z"], min_count=1)


def test_baskets_that_are_all_in_the_future_have_their_own_window(request, keeping):
    store, world = worlds.open_world(request, "sqlite", worlds.Ingested, {"time": "at", "keep_last": "2d"})
    world.add([(day, "a", FAR + day) for day in range(6)])
    assert store.mine("d", min_count=1).basket_count == 3


def test_a_holdout_is_counted_back_from_the_present(request, caplog):
    store, world = worlds.open_world(request, "sqlite", worlds.Ingested, {"time": "at"})
    world.add([(day, item, day) for day in (*range(10), FAR) for item in "ab"])
    store.mine("d", min_count=1)
    assert store.evaluate("d", holdout="2d")[0].trials == 2 * 4


def test_a_window_does_not_jump_to_the_future_when_prune_has_dropped_all_else(request, keeping):
    store, world = worlds.open_world(request, "sqlite", worlds.Attached, {"time": "at", "keep_last": "9d"})
    world.add([(1, "a", 0), (2, "b", 1), (3, "c", 150), (4, "z", FAR)])
    store.mine("d", min_count=1)
    store.prune("d", keep=1)
    world.delete([3])
    assert mined(store) == oracle.mine(["a", "b"], min_count=1)

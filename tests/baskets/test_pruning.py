"""After `prune`, the store holds little more of an attached source than its window."""

import logging
import random
from contextlib import suppress

import pytest

import miner
from tests import oracle, owner


@pytest.mark.parametrize("way", ["packed", "in_place"])
def test_baskets_behind_the_window_go_and_come_back(store, url, way, small_pieces, caplog):
    track = None if owner.is_postgres(url) else "lines.day"
    chance = random.Random(0)
    baskets = {day: chance.sample("abcd", 2) + ["old"] * (day < 5) for day in range(60)}
    table = "miner." * owner.is_postgres(url) + ("miner_store_chunks" if way == "packed" else "miner_store_baskets")

    def add(days):
        owner.insert(url, "lines", [(day, item, 86_400 * (20_000 + day)) for day in days for item in baskets[day]])

    def kept():
        return owner.run(url, f"SELECT {'sum(basket_count)' if way == 'packed' else 'count(*)'} FROM {table}")[0][0]

    def check(first, last):
        (version,) = store.update("d")
        assert oracle.stored(store, "d") == oracle.mine([baskets[day] for day in range(first, last + 1)], min_count=2)
        return version.changes_found_by

    owner.run(url, "CREATE TABLE lines (day integer, item text, at integer)")
    add(range(50))
    options = {"table": "lines", "basket": "day", "item": "item", "time": "at", "track": track, way: True}
    store.attach("d", keep_last="10d", **options)
    store.mine("d", min_count=2)
    with caplog.at_level(logging.INFO, "miner"):
        assert store.prune("d", keep=1) == []
    assert (kept(), store.datasets()[0].item_count) == (12, 4)
    assert "VACUUM" in caplog.text

    add(range(50, 55))
    owner.run(url, "UPDATE lines SET item = 'older' WHERE item = 'old'")
    assert check(44, 54) == ("triggers" if track else "comparison")
    assert kept() == 17
    store.prune("d", keep=1)
    owner.run(url, "DELETE FROM lines WHERE day > 47")
    assert check(37, 47) == "comparison"

    store.prune("d", keep=1)
    store.attach("d", keep_last="30d", **options)
    check(17, 47)


def test_a_rule_set_that_is_behind_keeps_its_baskets(store, url):
    owner.run(url, "CREATE TABLE lines (day integer, item text, at integer)")
    owner.insert(url, "lines", [(day, "a", 86_400 * (20_000 + day)) for day in range(5)])
    store.attach("d", table="lines", basket="day", item="item", time="at", keep_last="3d")
    store.mine("d", min_count=1, name="behind")
    owner.insert(url, "lines", [(day, "b", 86_400 * (20_000 + day)) for day in range(20, 25)])
    store.mine("d", min_count=1)
    store.prune("d", keep=1)
    (version,) = store.update("d")
    assert (version.baskets_added, version.baskets_removed) == (4, 4)
    assert oracle.stored(store, "behind") == oracle.mine([["b"]] * 4, min_count=1)


@pytest.mark.parametrize("left_behind_by", ["min_baskets", "budget"])
def test_a_rule_set_that_update_leaves_behind_does_not_stop_prune(store, url, keeping, left_behind_by):
    def add(days, shop, items="a"):
        owner.insert(url, "lines", [(f"{shop}{day}", i, 86_400 * (20_000 + day), shop) for day in days for i in items])

    def kept():
        prefix = "miner." * owner.is_postgres(url) + "miner_store_"
        counts = f"SELECT count(*) FROM {prefix}baskets UNION ALL SELECT sum(basket_count) FROM {prefix}chunks"
        return sum(count or 0 for (count,) in owner.run(url, counts))

    owner.run(url, "CREATE TABLE lines (id text, item text, at integer, shop text)")
    add(range(3), "x")
    add(range(3), "y")
    store.attach("d", table="lines", basket="id", item="item", time="at", segment="shop", keep_last="4d")
    store.mine("d", min_count=1, by="shop", min_baskets=1, max_itemsets=3)
    add(range(3, 30), "x")
    add([29] * (left_behind_by == "budget"), "y", "abc")
    with suppress(miner.IncompleteUpdateError):
        store.update("d")
    assert len(store.versions("d/shop=y")) == 1
    store.prune("d/shop", keep=1)
    assert kept() == 5 + (left_behind_by == "budget")
    add(range(34, 36), "y", "b")
    assert [one.ruleset for one in store.update("d")] == ["d/shop=y"]
    assert oracle.stored(store, "d/shop=y") == oracle.mine(["b", "b"], min_count=1)

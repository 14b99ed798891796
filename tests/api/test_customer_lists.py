"""`recommend --each customer`, against a plain loop that asks `recommend` about each customer's latest basket."""

import json
import random
from dataclasses import replace
from datetime import datetime, timedelta

import duckdb
import pandas
import pytest

import miner
from miner.options.offering import Offering
from miner.store.lists import find_lists
from tests import owner

START = datetime(2024, 1, 1)
FLAGS = {"basket": "id", "item": "item", "customer": "who", "time": "day"}
VIEW = "SELECT key, item FROM miner_recommendations ORDER BY key, place"
# Baskets with no customer, from which a ⇒ x, b ⇒ y and c ⇒ z follow.
HABITS = [(100 + n, None, 0, items) for n, items in enumerate(["ax", "by", "cz"] * 2)]


def frame(orders):
    """Each order is (key, customer, day, items)."""
    rows = [
        (key, who, None if day is None else START + timedelta(day), item)
        for key, who, day, items in orders
        for item in items
    ]
    return pandas.DataFrame(rows, columns=["id", "who", "day", "item"])


def pairs(store, **options):
    return [(one.key, one.item) for one in store.recommend("d", each="customer", **options)]


def plain_loop(store, orders, days, is_new_only, limit=5, **options):
    in_order = sorted(orders, key=lambda one: (-1 if one[2] is None else one[2], one[0]))
    latest, newest = {who: (day, items) for _, who, day, items in in_order if who}, in_order[-1][2]
    recommend, rows = store.recommender("d", **options).recommend, []
    for who, (day, items) in sorted(latest.items()):
        if days is None or (day is not None and day >= newest - days):
            bought = {item for _, other, _, some in orders if other == who and is_new_only for item in some}
            offers = [one for one in recommend(items) if one.item not in bought][:limit]
            rows += [replace(one, key=who, place=place) for place, one in enumerate(offers, 1)]
    return rows


@pytest.fixture
def local(sqlite_url):
    with miner.connect(sqlite_url) as store:
        yield store


def test_lists_equal_a_plain_loop(store, keeping, monkeypatch):
    rng, names = random.Random(3), [None, "é", "B", "x" * 200, *map(str, range(5, 25))]
    orders = [
        (key, rng.choice(names), rng.choice([None, *range(6)]), rng.sample("abcdefghij", rng.randint(1, 3)))
        for key in range(-5, 115)
    ]
    orders.append((200, "undated", None, ["a"]))
    monkeypatch.setattr("miner.compute.tuning.tuning.chunk_weight", 150)
    monkeypatch.setattr("miner.compute.tuning.tuning.run_stride", 12)
    monkeypatch.setattr("miner.offers.ranking._OFFERS_AT_ONCE", 100)
    store.ingest("d", frame(orders), **FLAGS)
    for settings, days in [({}, None), ({"later": "1d"}, 1), ({"later": "any", "new_only": True}, None)]:
        store.mine("d", min_count=1, min_confidence=0, max_size=3, **settings)
        for options in {}, {"fill": True, "limit": 2}, {"only": ["a", "b", "c"], "exclude": "b"}:
            for new_only in False, True:
                expected = plain_loop(store, orders, days, new_only or "new_only" in settings, **options)
                assert store.recommend("d", each="customer", new_only=new_only, **options) == expected != []


@pytest.mark.parametrize(("other_key", "offer"), [(11, "y"), ("A11", "x")])
def test_equal_times_go_by_key_and_as_numbers_only_if_all_are(keeping, small_pieces, local, other_key, offer):
    orders = [(9, "ann", 1, "a"), (10, "ann", 1, "b"), (12, "ann", 0, "c"), (other_key, None, 0, "c"), *HABITS]
    local.ingest("d", frame((str(key), *rest) for key, *rest in orders), **FLAGS)
    local.mine("d", min_count=2, min_confidence=0)
    assert pairs(local) == [("ann", offer)]


def test_a_mistyped_year_does_not_move_the_span(local):
    orders = [(1, "ann", 0, "a"), (2, "ann", 1, "x"), (3, "bo", 3, "a"), (4, "cy", 2, "a"), (5, None, 5, "a")]
    local.ingest("d", frame([*orders, (6, "di", 60_000, "b")]), **FLAGS)
    local.mine("d", later="2d", min_count=1, min_confidence=0)
    assert pairs(local) == [("bo", "x")]


@pytest.mark.parametrize("way", ["rows", "packed", "duckdb"])
def test_baskets_with_no_key_and_one_time_count_as_one(local, sqlite_url, tmp_path, way):
    visits = [("ann", 1, "c"), ("ann", 2, "a"), ("ann", 2, "b"), *[("", 1, pair) for pair in ("a,x", "b,y", "c,z") * 2]]
    values = ", ".join(f"('{who}', '2024-01-0{day}', '{items}')" for who, day, items in visits)
    statements = "CREATE TABLE visits (who text, day date, items text)", f"INSERT INTO visits VALUES {values}"
    if source := str(tmp_path / "visits.duckdb") if way == "duckdb" else None:
        with duckdb.connect(source) as connection:
            connection.execute("; ".join(statements))
    else:
        owner.run(sqlite_url, *statements)
    local.attach("d", table="visits", source=source, items="items", customer="who", time="day", packed=way == "packed")
    local.mine("d", min_count=2, min_confidence=0)
    assert pairs(local) == [("ann", "x"), ("ann", "y")]


def test_saved_lists_follow_the_customers(store, keeping):
    def saved():
        return [tuple(row.values()) for row in store.sql(VIEW)]

    store.ingest("d", frame([*HABITS, (1, "ann", 1, "ab"), (2, "bo", 1, "c")]), **FLAGS, on_repeat="replace")
    store.mine("d", min_count=2, min_confidence=0)
    store.recommend("d", each="customer", new_only=True, save="letters")
    before = [("ann", "x"), ("ann", "y"), ("bo", "z")]
    store.ingest("d", frame([(2, "cy", 1, "c"), (3, "ann", 0, "x")]))
    assert saved() == pairs(store) == before
    store.update("d")
    assert saved() == [("ann", "y"), ("cy", "z")]
    store.ingest("d", frame([(4, "cy", 2, "a")]))
    store.mine("d", min_count=2, min_confidence=0)
    assert saved() == [("ann", "y"), ("cy", "x")]


def test_saved_lists_are_renewed_where_no_version_is_made(local):
    local.ingest("d", frame([(1, "ann", 0, "a"), (2, "ann", 1, "x"), (3, "bo", 1, "a")]), **FLAGS)
    local.mine("d", later="any", new_only=True, min_count=1, min_confidence=0)
    local.recommend("d", each="customer", save="letters")
    assert local.sql(VIEW) == [{"key": "bo", "item": "x"}]
    local.ingest("d", frame([(4, "bo", None, "x"), (5, "cy", None, "a")]))  # With no time, they change no count.
    assert local.update("d") == []
    assert local.sql(VIEW) == [{"key": "cy", "item": "x"}]


def test_a_segments_saved_lists_follow_a_source_on_another_engine(local, tmp_path):
    def write(statement, orders):
        with duckdb.connect(tmp_path / "lines.duckdb") as connection:
            connection.register("new", frame(orders))
            connection.execute(statement)

    write("CREATE TABLE lines AS FROM new", [*HABITS, (1, "ann", 1, "a"), (2, "ann", 40, "b")])
    local.attach("d", table="lines", source=tmp_path / "lines.duckdb", **FLAGS)
    local.mine("d", by="month", min_baskets=5, min_count=2, min_confidence=0)
    local.recommend("d/month=2024-01", each="customer", save="letters")
    assert local.sql(VIEW) == [{"key": "ann", "item": "x"}]
    for orders, offer in ([(3, "ann", 41, "b")], "x"), ([(4, "ann", 2, "c")], "z"):
        write("INSERT INTO lines FROM new", orders)
        local.update("d")
        assert local.sql(VIEW) == [{"key": "ann", "item": offer}]


def test_lists_of_an_earlier_release_are_unchanged(local, sqlite_url):
    local.ingest("d", frame(HABITS), **FLAGS)
    local.mine("d", min_count=2)
    local.recommend("d", each="item", save="together")
    options = {"fill": False, "only": [], "exclude": [], "each": "item", "baskets": None, "limit": 5}
    owner.run(sqlite_url, f"UPDATE miner_store_lists SET options = '{json.dumps(options)}'".replace(":", r"\:"))
    before = local.sql(VIEW)
    with local._session.snapshot() as database:
        assert find_lists(database, "together").offering == Offering.parse({"each": "item"})
    local.update("d")
    assert local.sql(VIEW) == before != []


def test_a_mined_level_named_customer_wins(local):
    groups = {"customer": {"a": "trade", "x": "retail"}}
    local.ingest("d", frame([*HABITS, (1, "ann", 1, "a")]), **FLAGS, groups=groups)
    local.mine("d", min_count=2)
    assert pairs(local) == [("ann", "x")]
    local.mine("d", min_count=2, level="customer")
    assert pairs(local) == [("customer=retail", "customer=trade"), ("customer=trade", "customer=retail")]
    with pytest.raises(miner.UsageError, match=r"--new-only.*level"):
        pairs(local, new_only=True)


def test_only_the_latest_baskets_are_kept(local):
    local.ingest("d", frame([*HABITS, (1, "ann", 1, "a")]), **FLAGS)
    local.mine("d", min_count=2)
    local.mine("d", min_count=3)
    assert (pairs(local), pairs(local, version=1)) == ([], [("ann", "x")])
    local.ingest("d", frame([(2, "ann", 2, "b")]))
    local.update("d")
    with pytest.raises(miner.NotFoundError, match=r"version 1.*without --version"):
        pairs(local, version=1)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_on_the_command_line(cli, store):
    store.ingest("d", frame(HABITS), **FLAGS)
    store.mine("d", min_count=2, min_confidence=0)
    command = ("recommend", "d", "--each", "customer", "--new-only")
    assert "0 offers" in cli(*command).stdout
    store.ingest("d", frame([(1, "ann", 0, "x"), (2, "ann", 1, "ab"), (3, "bo", 1, "q")]))
    store.update("d")
    assert [(row["key"], row["item"]) for row in json.loads(cli(*command, "--format", "json").stdout)] == [("ann", "y")]
    for others in ("a",), ("--each", "item"), ("--baskets", "SELECT 1, 'a'"):
        assert "Give --each customer too" in cli("recommend", "d", *others, "--new-only", status=2).stderr
    assert "Did you mean 'customer'" in cli("recommend", "d", "--each", "customers", status=2).stderr

"""The manual's queries for a cart give what `recommend` does."""

import random
import re
from itertools import combinations, pairwise

import pytest

import miner
from tests import owner
from tests.databases import new_database
from tests.test_docs import blocks

(CART,) = (query for query in blocks("docs/sql.md", "sql") if query.startswith("WITH cart"))
LATER = CART.replace(" AND item NOT IN (SELECT item FROM cart)\nORDER", "\nORDER")

# Their order by code point is not that of a dictionary, of numbers or of their labels.
AISLES = {"10": "x", "9": "x", "Z": "x", "a": "y", "a, b": "y", "it's": "z", "é": "z"}
LABELS = {"10": "ten", "9": "nine", "Z": "same", "a": "same"}
CARTS = [cart for size in (1, 2, 3, 6) for cart in combinations(AISLES, size)] + [("a", "a", "9"), ("unknown", "Z")]
EVERY_RULE = {"min_count": 2, "min_confidence": 0, "max_consequent": 2}


def add_orders(url, seed):
    """So few that many rules tie. Each customer orders on three days."""
    draw = random.Random(seed)
    rows = [
        (order, item, order // 3, f"2024-03-0{order % 3 + 1}")
        for order in range(seed * 24, seed * 24 + 24)
        for item in draw.sample(list(AISLES), draw.randint(1, 5))
    ]
    owner.run(url, "CREATE TABLE IF NOT EXISTS lines (basket integer, item text, customer integer, day date)")
    owner.insert(url, "lines", rows)


def open_shop(url):
    add_orders(url, seed=1)
    store = miner.connect(url)
    columns = {name: name for name in ("basket", "item", "customer")}
    store.attach("shop", table="lines", time="day", labels=LABELS, groups={"aisle": AISLES}, **columns)
    return store


def assert_scores(url, query, recommender, *, with_groups=False):
    """Gives each cart's offers."""
    found = {}
    with owner.connection(url) as connection:
        if owner.is_postgres(url):
            connection.exec_driver_sql("SET LOCAL search_path = miner")
        for cart in CARTS:
            groups = [f"aisle={AISLES[item]}" for item in cart if with_groups and item in AISLES]
            values = ", ".join("('{}')".format(item.replace("'", "''")) for item in (*cart, *groups))
            rows = connection.exec_driver_sql(re.sub(r"VALUES .*(?=\),\n)", f"VALUES {values}", query)).all()
            offers = found[cart] = list(recommender.recommend(*cart))
            assert rows == [(one.item, one.label, one.confidence, one.lift) for one in offers], cart
    assert any(len(one.antecedent) > 1 for offers in found.values() for one in offers)
    return found


def assert_has_ties(found):
    neighbours = [pair for offers in found.values() for pair in pairwise(offers)]
    assert {a.lift == b.lift for a, b in neighbours if a.confidence == b.confidence} == {True, False}


def test_the_latest_version_and_an_earlier_one(url):
    store = open_shop(url)
    store.mine("shop", **EVERY_RULE)
    add_orders(url, seed=2)
    store.update("shop")
    store.mine("shop", name="other", min_count=1, min_confidence=0.9)
    latest = assert_scores(url, CART, store.recommender("shop"))
    history = CART.replace("miner_rules", "miner_rule_history").replace("'shop'", "'shop' AND r.version = 1")
    first = assert_scores(url, history, store.recommender("shop", version=1))
    assert_has_ties(first)
    assert first != latest
    assert latest["a", "a", "9"] == list(store.recommend("shop", "a", "9"))


def test_levels(url):
    store = open_shop(url)
    store.mine("shop", level=["item", "aisle"], max_size=3, **EVERY_RULE)
    found = assert_scores(url, CART, store.recommender("shop"), with_groups=True)
    assert any(one.item.startswith("aisle=") for offers in found.values() for one in offers)


@pytest.mark.parametrize("new_only", [False, True])
def test_later_orders(url, new_only):
    store = open_shop(url)
    name, query = "shop", CART if new_only else LATER
    store.mine("shop", name=name, later="any", new_only=new_only, min_count=1, min_confidence=0)
    found = assert_scores(url, query, store.recommender(name))
    assert_has_ties(found)
    assert any(one.antecedent == (one.item,) for offers in found.values() for one in offers) != new_only


def test_ties_ignore_the_collation_of_the_database(postgres_server):
    if owner.run(postgres_server, "SELECT current_setting('server_version_num')::int < 150000")[0][0]:
        pytest.skip("a database can have an ICU collation from Postgres 15 on")
    with new_database(postgres_server, "TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'") as url:
        assert owner.run(url, "SELECT 'a' < 'Z'") == [(True,)]
        with open_shop(url) as store:
            store.mine("shop", **EVERY_RULE)
            assert_has_ties(assert_scores(url, CART, store.recommender("shop")))

"""A small shop, and ways to look at its database from outside."""

import time
from collections import defaultdict

import sqlalchemy as sa

from tests import oracle, owner

BASKETS = [["a", "b"], ["a", "b", "c"], ["a", "c"], ["b"], ["a", "b", "c"]]
LINES = {"table": "lines", "basket": "basket", "item": "item"}
COUNTING = "HAVING"  # Only statements that count have it.


def mined(store, url, **options):
    """The dataset and rule set `d`, on the table `lines`."""
    owner.create_lines(url, BASKETS)
    store.attach("d", **LINES | options)
    return store.mine("d", min_count=1)


def assert_exact(store, url, name="d", rows="SELECT basket, item FROM lines"):
    baskets = defaultdict(set)
    for key, item in owner.run(url, rows):
        baskets[key].update([item] if item else [])
    assert oracle.stored(store, name) == oracle.mine(list(baskets.values()), min_count=1)


def objects(url):
    """Every schema, table, index, view, trigger and function."""
    if not owner.is_postgres(url):
        return owner.run(url, "SELECT name, sql FROM sqlite_master ORDER BY 1")
    return owner.run(
        url,
        """SELECT nspname FROM pg_namespace WHERE nspname NOT LIKE 'pg%temp%'
        UNION ALL SELECT relname FROM pg_class WHERE oid >= 16384
        UNION ALL SELECT proname FROM pg_proc WHERE oid >= 16384
        UNION ALL SELECT tgname FROM pg_trigger ORDER BY 1""",
    )


def contents(connection):
    """Every row of every table of the store."""
    if connection.dialect.name == "sqlite":
        names = connection.scalars(sa.text("SELECT name FROM sqlite_master WHERE type = 'table'")).all()
        return {name: sorted(map(repr, connection.exec_driver_sql(f"SELECT * FROM {name}"))) for name in names}
    names = connection.scalars(sa.text("SELECT tablename FROM pg_tables WHERE schemaname = 'miner'")).all()
    rows = " UNION ALL ".join(
        f"SELECT '{name}', ARRAY(SELECT t::text FROM miner.{name} t ORDER BY 1)" for name in names
    )
    return dict(connection.exec_driver_sql(rows).all()) if names else {}


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)

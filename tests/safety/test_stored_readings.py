"""A dataset reads its source as the release that stored it did."""

import json
from fnmatch import fnmatchcase

import pytest

from tests import owner
from tests.safety.test_upgrades import restore

pytestmark = pytest.mark.no_store

ITEMS = ["size s", "size m", "size xl", "b1", "d1", "xy", "zy", "[new] tea", "n tea", "*", "[*]", "q"]
PATTERNS = ["Size [SML]", " [a-c]1", "[!x]y", "[[]new]*", "[*]"]


def describe(url, name, **changes):
    """As other flags would have left it."""
    table = "miner." * owner.is_postgres(url) + "miner_store_datasets"
    with owner.connection(url) as connection:
        text = connection.exec_driver_sql(f"SELECT CAST(description AS text) FROM {table} WHERE name = '{name}'")
        changed = json.dumps(json.loads(text.scalar_one()) | changes)
    owner.run(url, f"UPDATE {table} SET description = '{changed}' WHERE name = '{name}'")


def held(store):
    return {one["item"] for one in store.sql("SELECT item FROM miner_basket_items")} & set(ITEMS)


def test_a_stored_pattern_keeps_its_sets_of_characters(store, url):
    restore(url, "0006")
    describe(url, "ingested", ignore_item=PATTERNS, fold_case=True)
    sets = [one.strip().lower() for one in PATTERNS]
    kept = {item for item in ITEMS if not any(item == one or fnmatchcase(item, one) for one in sets)}
    assert kept == {"size xl", "d1", "xy", "n tea", "q"}
    for again in ({}, {"ignore_item": PATTERNS}, {"replace": True}):
        store.ingest("ingested", [ITEMS], **again)
        assert held(store) == kept
    store.ingest("ingested", [ITEMS], replace=True, ignore_item=PATTERNS)
    assert held(store) == set(ITEMS) - {"[*]"}


def test_a_stored_dataset_keeps_seconds(store, url):
    restore(url, "0006")
    describe(url, "tracked", time="basket", keep_last="1s")
    with owner.connection(url) as connection:
        keys = set(connection.exec_driver_sql("SELECT basket FROM lines").scalars())
    assert store.update("tracked")[0].basket_count == len(keys & {max(keys), max(keys) - 1}) > 0

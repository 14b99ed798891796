"""Every release lists, queries and updates the stores of all earlier formats. `freeze.py` made them."""

import json
from collections import Counter
from itertools import chain

import pytest

from miner.store.schema import VIEWS
from tests import oracle, owner
from tests.safety.freeze import FIRST, PENDING, PRODUCTS, SECOND, STORES

FORMATS = sorted({path.name.partition("_")[0] for path in STORES.iterdir()})


def restore(url, revision):
    script = (STORES / f"{revision}_{'postgres' if owner.is_postgres(url) else 'sqlite'}.sql").read_text("utf-8")
    with owner.connection(url) as connection:
        driver = connection.connection.driver_connection
        (driver.execute if owner.is_postgres(url) else driver.executescript)(script)


def assert_holds(store, name, baskets, **selection):
    kinds = {item: f"kind={kind}" for item, _, kind in PRODUCTS}
    assert oracle.stored(store, name, **selection) == oracle.mine(baskets, min_count=1)
    if not selection:
        grouped = [[kinds[item] for item in basket] for basket in baskets]
        assert oracle.stored(store, f"{name} kinds") == oracle.mine(grouped, min_count=1)


@pytest.mark.parametrize("revision", FORMATS)
@pytest.mark.no_store
def test_a_stored_format_opens_whole(store, url, revision):
    restore(url, revision)
    for name in ("ingested", "tracked"):
        assert [(one.version, one.tags) for one in store.versions(name)] == [(1, ("first",)), (2, ())]
        assert_holds(store, name, FIRST, version="first")
        assert_holds(store, name, FIRST + SECOND)
        assert store.itemsets(name, item="c")[0].labels == ("Crème",)
    filled = store.recommend("ingested", fill=True)
    assert {one.item: one.support_count for one in filled} == Counter(chain(*FIRST, *SECOND))
    store.recommend("ingested", each="item", fill=True, save="together")
    assert all(store.sql(f"SELECT * FROM {view}") for view in VIEWS)

    store.remove("ingested", batch=2)
    store.ingest("ingested", PENDING)
    for name, baskets in (("ingested", FIRST + PENDING), ("tracked", FIRST + SECOND + PENDING)):
        assert [(one.version, one.baskets_added) for one in store.update(name)] == [(3, 1), (3, 1)]
        assert_holds(store, name, baskets)
    owner.run(url, "DELETE FROM lines WHERE basket = 8")
    assert store.update("tracked")[0].changes_found_by == "triggers"
    rule_ids = {rule.rule_id: [list(rule.antecedent), list(rule.consequent)] for rule in store.rules("tracked")}
    assert rule_ids == json.loads((STORES / f"{revision}_rule_ids.json").read_text())
    store.uninstall()

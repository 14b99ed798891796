"""Every release lists, queries and updates the stores of all earlier formats. `freeze.py` made them."""

import json
from collections import Counter, defaultdict
from itertools import chain

import pytest

from miner.store.schema import VIEWS
from tests import oracle, owner
from tests.later import oracle as later_oracle
from tests.safety import sales
from tests.safety.freeze import FIRST, PENDING, PRODUCTS, SECOND, STORES

FORMATS = sorted({path.name.partition("_")[0] for path in STORES.iterdir()})
OTHER = {"food": "drink", "drink": "food"}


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


def assert_sales(store, name, rows):
    """The plain rule set with its values, those by store, and the one for later orders."""
    baskets = defaultdict(list)
    for row in rows:
        baskets[row[0]].append(dict(zip(sales.COLUMNS, row, strict=True)))
    items = {key: {row["item"] for row in some} for key, some in baskets.items()}
    assert oracle.stored(store, name) == oracle.mine(list(items.values()), min_count=1)
    for itemset in store.itemsets(name):
        held = (row for key, some in baskets.items() if items[key] >= set(itemset.items) for row in some)
        assert itemset.value == sum(row["price"] for row in held if row["item"] in itemset.items)
    for shop in ("east", "west"):
        there = [items[key] for key, some in baskets.items() if some[0]["store"] == shop]
        assert oracle.stored(store, f"{name}/store={shop}") == oracle.mine(there, min_count=1)
    visits = [(some[0]["customer"], int(some[0]["day"][-2:]), items[key]) for key, some in baskets.items()]
    assert oracle.stored(store, f"{name} later")[1] == later_oracle.mine(visits, later="any")[1]
    expected = {
        (rule.rule_id, side, item)
        for rule in store.rules(f"{name} later")
        for side in ("antecedent", "consequent")
        for item in getattr(rule, side)
    }
    joined = f"miner_rule_items JOIN miner_rules USING (rule_id) WHERE ruleset = '{name} later'"
    assert [
        tuple(row.values()) for row in store.sql(f"SELECT rule_id, side, item FROM {joined} ORDER BY 1, 2, 3")
    ] == sorted(expected)
    assert any(rule.antecedent == rule.consequent for rule in store.rules(f"{name} later"))


@pytest.mark.no_store
def test_values_customers_and_segments_open_whole_with_their_changes_waiting(store, url, tmp_path, monkeypatch):
    restore(url, "0006_sales")
    if not owner.is_postgres(url):  # SQLite renames nothing while a view is broken.
        owner.run(url, "CREATE VIEW broken AS SELECT * FROM dropped_long_ago")
    monkeypatch.chdir(tmp_path)
    before = sales.FIRST + sales.SECOND
    after = [row for row in before + sales.WAITING if row[0] != sales.GONE]
    for name in (f"{kind} {way}" for kind in ("tracked", "ingested") for way in sales.WAYS):
        assert_sales(store, name, before)
        assert store.explain(name, "a => c").baskets_for == ("2", "3", "5")
        (version,) = (one for one in store.update(name) if one.ruleset == name)
        assert (version.method, version.baskets_added, version.baskets_removed) == ("incremental", 1, 1)
        assert_sales(store, name, after)
        assert list(store.update(name, verify=True)) == []
    for way in sales.WAYS:
        store.ingest(f"ingested {way}", sales.write_csv("again.csv", sales.WAITING))
        assert list(store.update(f"ingested {way}")) == []
        store.remove(f"ingested {way}", batch=2)
        store.update(f"ingested {way}")
        assert_sales(store, f"ingested {way}", [row for row in sales.FIRST + sales.WAITING if row[0] != sales.GONE])
        assert store.itemsets(f"ingested {way}", item="c")[0].labels == ("Crème",)

    store.update("window")
    assert oracle.stored(store, "window") == oracle.mine(["b", "abc", "ad", "cd"], min_count=1)
    assert list(store.update("keyless")) == []
    (tmp_path / "lines.dat").write_text("a b\nb c\nd\n")
    assert store.ingest("numbered", "lines.dat").basket_count == 3


@pytest.mark.no_store
def test_every_version_of_the_first_format_gets_its_counts_of_items(store, url):
    restore(url, "0001")
    filled = store.recommend("ingested", fill=True, version="first")
    assert {one.item: one.support_count for one in filled} == Counter(chain(*FIRST))
    offers = store.recommend("ingested kinds", each="item", fill=True)
    assert {(one.key, one.item) for one in offers} == {(item, f"kind={OTHER[kind]}") for item, _, kind in PRODUCTS}

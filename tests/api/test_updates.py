"""After any change, `update` equals mining from scratch."""

import random

import pytest

import miner
from tests import oracle, owner


def test_an_update_reads_only_what_changed(store, monkeypatch):
    from miner.baskets.storage.chunk_table import ChunkTable

    rng = random.Random(2)
    baskets = [[item for item in "abcdefgh" if rng.random() < 0.4] for _ in range(3020)]
    store.ingest("d", baskets[:3000], packed=True)
    store.mine("d", min_support=0.12)
    store.ingest("d", baskets[3000:])
    read, original = [], ChunkTable.baskets
    monkeypatch.setattr(ChunkTable, "baskets", lambda *a, **k: (read.append(len(s)) or s for s in original(*a, **k)))
    (version,) = store.update("d")
    assert (version.method, version.baskets_added, sum(read)) == ("incremental", 20, 20)
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_support=0.12)


def test_no_change_no_version(store):
    store.ingest("d", [["a", "b"], ["a"]])
    store.mine("d", min_count=1)
    store.ingest("d", [["a", "b"], ["a"]], replace=True)
    store.remove("d", batch=store.ingest("d", [["c"]]).batch)
    assert list(store.update("d")) == list(store.update("d", verify=True)) == []


def test_a_higher_threshold_or_other_filters_count_nothing(store, capsys):
    rng = random.Random(3)
    store.ingest("d", baskets := [[item for item in "abcdef" if rng.random() < 0.5] for _ in range(200)])
    assert store.mine("d", min_count=20).method == "full"
    for settings in ({"min_count": 40}, {"min_count": 20, "min_lift": 1, "consequent": "a"}, {"min_count": 18}):
        assert store.mine("d", name="another", show_sql=True, **settings).method == "incremental"
        assert oracle.stored(store, "another") == oracle.mine(baskets, **settings)
    assert capsys.readouterr().err == ""
    assert store.mine("d", min_count=5, show_sql=True).method == "full"
    assert "GROUP BY" in capsys.readouterr().err


def test_a_rule_set_over_its_budget_stops_no_other_and_catches_up(store):
    store.ingest("d", first := [["a", "b"]] * 3)
    store.mine("d", name="a tight one", min_count=2, max_itemsets=5)
    store.mine("d", name="roomy", min_count=2)
    big = store.ingest("d", [list("cdef")] * 2).batch
    with pytest.raises(miner.IncompleteUpdateError, match="'a tight one' stays behind") as refusal:
        store.update("d")
    assert [version.ruleset for version in refusal.value.versions] == ["roomy"]
    store.ingest("d", [["a"]])
    store.remove("d", batch=big)
    assert [(v.ruleset, v.baskets_added, v.baskets_removed) for v in store.update("d")] == [
        ("a tight one", 1, 0),
        ("roomy", 1, 2),
    ]
    assert oracle.stored(store, "a tight one") == oracle.mine([*first, ["a"]], min_count=2)


def test_a_source_with_no_key_is_compared_as_a_multiset(store, url, keeping, small_pieces):
    owner.run(url, "CREATE TABLE t (colour text, size text)")
    owner.insert(url, "t", [("red", "s")] * 30 + [("blue", "m")] * 5)
    store.attach("d", table="t", layout="table")
    store.mine("d", min_count=1)
    owner.run(url, "DELETE FROM t")
    owner.insert(url, "t", [("blue", "m")] * 7 + [("red", "s")] * 29)
    (version,) = store.update("d")
    assert (version.baskets_added, version.baskets_removed, version.method) == (2, 1, "incremental")
    baskets = [["colour=red", "size=s"]] * 29 + [["colour=blue", "size=m"]] * 7
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_count=1)


def test_changed_groups_give_a_new_version_and_changed_labels_do_not(store, url):
    owner.create_lines(url, [["a", "b"], ["a", "c"]])
    owner.run(url, "CREATE TABLE products (id text, name text, kind text)")
    owner.insert(url, "products", [("a", "Ale", "x"), ("b", "Brie", "y"), ("c", "Cod", "z")])
    names = {"labels": "SELECT id, name FROM products", "groups": "kind=SELECT id, kind FROM products"}
    store.attach("d", table="lines", basket="basket", item="item", **names)
    store.mine("d", min_count=1)
    store.mine("d", min_count=1, level="kind", name="kinds")
    owner.run(url, "UPDATE products SET name = 'Stout' WHERE id = 'a'")
    assert list(store.update("d")) == []
    assert store.itemsets("d")[0].labels == ("Stout",)
    owner.run(url, "UPDATE products SET kind = 'y' WHERE id = 'c'")
    assert [version.ruleset for version in store.update("d")] == ["kinds"]
    assert oracle.stored(store, "kinds") == oracle.mine([["kind=x", "kind=y"]] * 2, min_count=1)


def test_the_kept_copy_does_not_grow_with_churn(store, url, keeping, small_pieces):
    owner.create_lines(url, [["a", "b"]] * 20)
    store.attach("d", table="lines", basket="basket", item="item")
    store.mine("d", min_count=1)
    for round_ in range(8):
        owner.run(url, f"UPDATE lines SET item = 'v{round_}' WHERE item <> 'a'")
        store.update("d")
    kept = (
        "count(*) AS n FROM miner_store_baskets"
        if keeping == "in_place"
        else "sum(basket_count) AS n FROM miner_store_chunks"
    )
    assert 20 <= store.sql(f"SELECT {kept}")[0]["n"] <= 60


def test_a_pattern_whose_label_is_gone_stops_its_rule_set(store, tmp_path):
    (labels := tmp_path / "labels.csv").write_text("a,Ale\n")
    store.ingest("d", [["a", "b"]], labels=labels)
    store.mine("d", min_count=1, exclude="Ale")
    labels.write_text("a,Stout\n")
    store.ingest("d", [["a"]])
    with pytest.raises(miner.IncompleteUpdateError, match="--exclude 'Ale' matches no item or label"):
        store.update("d")


def test_a_cursor_reads_rows_where_it_is_null(store, url):
    owner.run(url, "CREATE TABLE t (basket integer, item text, changed integer)", "INSERT INTO t VALUES (1, 'a', 5)")
    store.attach("d", table="t", basket="basket", item="item", cursor="changed")
    store.mine("d", min_count=1)
    owner.run(url, "INSERT INTO t VALUES (2, 'a', NULL)")
    assert [(one.basket_count, one.changes_found_by) for one in store.update("d")] == [(2, "cursor")]


def test_a_group_appears_with_its_first_item(store, tmp_path):
    (kinds := tmp_path / "kinds.csv").write_text("product,kind\na,x\nb,y\n")
    store.ingest("d", [["a"]] * 9, groups={"kind": kinds})
    store.mine("d", min_count=1, level="kind")
    assert {row["item"] for row in store.sql("SELECT item FROM miner_items")} == {"a", "kind=x"}
    with pytest.raises(miner.NotFoundError, match="Add --level kind"):
        store.mine("d", min_count=1, consequent="kind=x")
    store.ingest("d", [["a", "b"]])
    assert store.update("d")[0].method == "incremental"
    assert oracle.stored(store, "d") == oracle.mine([["kind=x"]] * 9 + [["kind=x", "kind=y"]], min_count=1)

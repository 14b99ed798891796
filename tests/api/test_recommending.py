"""The single call, the recommender, lists and saved lists, against each other and a plain loop."""

import csv
import io
import json
import logging
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import miner
from miner.store import lists as stored_lists
from tests import oracle, owner

ITEMS = ["a", "a b", 'a, "c"', "B", "c", "é", "=z", *"defghijk"]
SHOP = [["Ale", "Brie"]] * 4 + [["Ale", "Cod"]] * 2 + [["Dram", "Brie"], ["Cod"], ["Cod"], ["Egg"]]
KINDS = {"Ale": "drink", "Dram": "drink", "Gin": "drink", "Brie": "dairy", "Egg": "dairy", "Cod": "fish"}
VIEW = "SELECT * FROM miner_recommendations ORDER BY name, key, place"


def random_baskets(rng, count, most=5):
    weights = [1 / (rank + 2) for rank in range(len(ITEMS))]
    return [sorted(set(rng.choices(ITEMS, weights, k=rng.randint(0, most)))) for _ in range(count)]


def brief(offers):
    return [(one.item, one.antecedent, one.support_count) for one in offers]


@pytest.fixture
def shop(sqlite_url):
    store = miner.connect(sqlite_url)
    store.ingest("shop", SHOP, groups={"kind": KINDS}, labels={"Ale": "Pale Ale"})
    store.mine("shop", preset="recommend", min_count=1)
    return store


@pytest.mark.parametrize("settings", [{"min_confidence": 0.2}, {"preset": "recommend", "per_antecedent": 9}])
def test_every_way_to_ask_equals_a_plain_loop(sqlite_url, settings, monkeypatch, small_pieces):
    monkeypatch.setattr("miner.offers.ranking._OFFERS_AT_ONCE", 300)
    monkeypatch.setattr("miner.offers.ranking._SPARE", 0)
    rng, store = random.Random(str(settings)), miner.connect(sqlite_url)
    baskets = random_baskets(rng, 60)
    store.ingest("d", baskets)
    store.mine("d", min_count=1, strategy="join", **settings)
    mined = oracle.stored(store, "d")[1]
    asked = {f"{n:02}": basket or [None] for n, basket in enumerate([*random_baskets(rng, 24, 12), ITEMS, []])}
    for options in ({}, {"fill": True}, {"fill": True, "only": ["a*", "c", "d"], "exclude": "a b"}):
        rules = mined | (oracle.best_sellers(baskets) if options else {})
        allowed = {"a", 'a, "c"', "c", "d"} if "only" in options else ITEMS
        recommender, whole = store.recommender("d", **options), {}
        for key, basket in asked.items():
            basket = list(filter(None, basket))
            whole[key] = list(recommender.recommend(basket))
            assert brief(whole[key]) == [one for one in oracle.offers(rules, basket) if one[0] in allowed]
            assert recommender.recommend(*basket, limit=2) == whole[key][:2]
            if key < "04":
                assert store.recommend("d", basket, **options) == whole[key]
        assert sum(map(len, whole.values())) > 40
        for limit in (0, 1, None, 10**12):
            found = store.recommend("d", baskets=asked, limit=limit, **options)
            expected = [
                replace(one, key=key, place=place)
                for key in asked
                for place, one in enumerate(whole[key][: 5 if limit is None else limit], 1)
            ]
            assert found == expected
            assert found[7:31] == expected[7:31]
        assert [replace(one, key=None, place=None) for one in store.recommend("d", each="item", **options)] == [
            one for item in sorted(ITEMS) for one in recommender.recommend(item, limit=5)
        ]


def test_threads_share_a_recommender_that_has_no_database(shop, tmp_path):
    recommender, expected = shop.recommender("shop", fill=True), shop.recommend("shop", "Cod", fill=True)
    shop.uninstall()
    with ThreadPoolExecutor(4) as pool:
        assert all(one == expected for one in pool.map(recommender.recommend, ["Cod"] * 200))
    assert isinstance(recommender, miner.Recommender)
    assert [(one.item, one.rule_id, one.confidence, one.lift) for one in expected[:1]] == [("Ale", None, 0.6, 1.0)]


def test_best_sellers_are_those_of_the_version_and_obey_its_settings(keeping, shop):
    shop.mine("shop", name="r", min_count=5, exclude="Brie")
    shop.ingest("shop", [["Egg", "Fig"]] * 2)
    shop.remove("shop", basket=[7, 8, 9])
    assert [one.method for one in shop.update("shop")] == ["incremental", "full"]
    assert brief(shop.recommend("r", fill=True)) == [("Ale", (), 6), ("Egg", (), 3), ("Cod", (), 2), ("Fig", (), 2)]
    assert [one.item for one in shop.recommend("r", fill=True, version=1)] == ["Ale", "Cod", "Dram", "Egg"]
    assert "Dram" not in {one.key for one in shop.recommend("r", each="item", fill=True)}


def test_a_basket_holds_the_groups_of_its_items(keeping, shop):
    shop.mine("shop", name="kinds", min_count=2, min_confidence=0.1, level="kind")
    expected = [("kind=dairy", ("kind=drink",), 5), ("kind=fish", (), 4)]
    for name in ("Dram", "Pale Ale", "kind=drink", "Gin"):  # Gin was never sold.
        assert brief(shop.recommend("kinds", name, fill=True)) == expected
    assert brief(shop.recommend("kinds", "Dram", "Egg")) == [("kind=fish", ("kind=drink",), 2)]
    assert brief(one for one in shop.recommend("kinds", each="item", fill=True) if one.key == "Dram") == expected
    assert {one.key for one in shop.recommend("kinds", each="kind")} == {"kind=dairy", "kind=drink", "kind=fish"}


def test_notices(shop, caplog):
    caplog.set_level(logging.INFO, "miner")
    shop.recommend("shop", "PALE ALE", "brei")
    assert "Did you mean 'Pale Ale'?" in caplog.text
    assert "Did you mean 'Brie'?" in caplog.text
    shop.recommend("shop", each="item", limit=2)
    assert "4 of 5 keys (80.0%) have a list, and 2 a full one of 2. Rules make 6 of the 6 offers" in caplog.text
    shop.recommend("shop", baskets={"Ale": 1})
    assert "Is the key first" in caplog.text
    assert "--preset recommend" not in caplog.text
    shop.mine("shop")
    shop.recommend("shop", "Ale")
    assert "--preset recommend" in caplog.text
    shop.mine("shop", preset="recommend")
    assert "no two items are together in 5 baskets. Lower --min-count" in caplog.text


@pytest.mark.parametrize(
    ("text", "picked"),
    [
        ("who,what\nx,Ale\ny,Cod\nx,Brie\n", ""),
        ("x,Ale\ny,Cod\nx,Brie\n", ""),
        ("x;Unheard of\r\ny;Cod\r\nx;Brie\r\nx; Pale Ale\r\n", ""),
        ("n,what,who\n1,Ale,x\n1,Cod,y\n2,Brie,x\n", ":who,what"),
    ],
)
def test_a_file_of_baskets_needs_no_header(shop, tmp_path, text, picked):
    (tmp_path / "carts.csv").write_text(text)
    expected = shop.recommend("shop", baskets={"x": ["Ale", "Brie"], "y": "Cod"}, fill=True)
    assert shop.recommend("shop", baskets=f"{tmp_path / 'carts.csv'}{picked}", fill=True) == expected != []


def test_wrong_calls(shop):
    shop.mine("shop", name="other", min_count=1)
    shop.recommend("other", each="item", save="taken")
    for options, message in [
        ({"each": "item", "baskets": "x.csv"}, "--each and --baskets"),
        ({"each": "items"}, "Did you mean 'item'"),
        ({"save": "x"}, "--each item, --each customer or --baskets"),
        ({"each": "item", "save": "x", "version": 1}, "--save.*--version"),
        ({"each": "item", "save": "other"}, "names a dataset or rule set"),
        ({"each": "item", "save": "taken"}, "lists of the rule set 'other'"),
        ({"baskets": {"x": "Ale"}, "save": "x"}, "a query or a file"),
        ({"baskets": "SELECT 1"}, "the key, then the item"),
        ({"baskets": "DELETE FROM miner_store_items RETURNING id, item"}, "neither a file nor a query"),
        ({"only": "Brei"}, "Did you mean 'Brie'"),
    ]:
        with pytest.raises(miner.MinerError, match=message):
            shop.recommend("shop", **options)
    for take in (lambda: shop.mine("shop", name="taken"), lambda: shop.ingest("taken", SHOP)):
        with pytest.raises(miner.UsageError, match="names saved lists"):
            take()


def test_saved_lists_follow_their_rules_and_their_source(store, url, monkeypatch):
    def as_in_view(name, version, **options):
        own = ("key", "place", "item", "label", "rule_id", "confidence", "lift")
        first = {"name": name, "ruleset": "shop", "version": version}
        return [first | {key: getattr(one, key) for key in own} for one in store.recommend("shop", **options)]

    def expected(version):
        return as_in_view("carts", version, **carts) + as_in_view("together", version, each="item")

    carts = {"baskets": "SELECT basket, item FROM lines", "fill": True, "limit": 2}
    owner.create_lines(url, [["Ale"], ["Cod", "Dram"]])
    store.ingest("shop", SHOP, labels={"Ale": "Pale Ale"})
    store.mine("shop", preset="recommend", min_count=1)
    store.recommend("shop", save="carts", **carts)
    store.recommend("shop", each="item", limit=1, save="together")
    store.recommend("shop", each="item", save="together")
    assert store.sql(VIEW) == expected(1) != []
    assert store.datasets()[0].saved_lists == ("carts", "together")

    owner.create_lines(url, [["Egg"]], first=9)
    assert store.update("shop") == []
    assert store.sql(VIEW) == expected(1)
    assert "9" in {row["key"] for row in store.sql(VIEW)}

    before, delete = expected(1), stored_lists._delete_rows
    store.ingest("shop", [["Egg", "Fig"]] * 9)

    def interrupted(database, ids):
        delete(database, ids)
        assert store.sql(VIEW) == before  # From another connection.
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(stored_lists, "_delete_rows", interrupted)
        store.update("shop")
    assert store.sql(VIEW) == before
    store.update("shop")
    assert store.sql(VIEW) == expected(2)
    store.mine("shop", min_count=3)
    assert store.sql(VIEW) == (before := expected(3))

    owner.run(url, "DROP TABLE lines")
    with pytest.raises(miner.IncompleteUpdateError, match="'carts' stay as they were"):
        store.update("shop")
    assert store.sql(VIEW) == before
    store.drop("carts")
    assert {row["name"] for row in store.sql(VIEW)} == {"together"}
    store.drop("shop", ruleset=True)
    assert not any(store.sql(f"SELECT 1 FROM miner_store_{name}") for name in ("lists", "list_offers", "list_places"))


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_lists_on_the_command_line(cli, store):
    store.ingest("d", random_baskets(random.Random(1), 40))
    cli("mine", "d", "--preset", "recommend", "--min-count", 2)
    command = ("recommend", "d", "--each", "item", "--fill", "--limit", 2)
    rows = [json.loads(json.dumps(vars(one))) for one in store.recommend("d", each="item", fill=True, limit=2)]
    assert json.loads(cli(*command, "--format", "json").stdout) == rows
    assert list(map(json.loads, cli(*command, "--format", "jsonl").stdout.splitlines())) == rows
    found = list(csv.DictReader(io.StringIO(cli(*command, "--format", "csv").stdout)))
    assert [(row["key"].lstrip("'"), int(row["place"]), row["item"].lstrip("'")) for row in found] == [
        (row["key"], row["place"], row["item"]) for row in rows
    ]
    assert found[0]["key"] == "'=z"
    plain = ("recommend", "d", "--baskets", "SELECT 10, 'a'", "--limit", 1, "--format")
    assert json.loads(cli(*plain, "jsonl").stdout)["key"] == "10"
    assert cli(*plain, "csv").stdout.endswith(",10,1\n")
    assert json.loads(cli(*command[:-1], 0, "--format", "json").stdout) == []
    assert f"20 of {len(rows)} offers" in cli(*command, "--save", "together").stdout
    assert "Deleted the saved lists together" in cli("drop", "together", "--yes").stdout
    assert cli("evaluate", "d").stdout.splitlines()[-1].startswith("rules_filled cannot be told apart from")
    assert "--each item" in cli("recommend", "d", status=2).stderr

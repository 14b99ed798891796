"""Picking a product: its lists begin as the commands' do, whatever the page has room for."""

import csv
import random
import shlex

import pytest

from miner.api.reporting import products, version
from tests.report.reading import address, cells, chromium_only, downloaded, rule_ids, said, sides, texts, visible
from tests.report.shops import add, content_of, run

ITEMS = ["-x", "a b", *"cdefghijkl"]


def test_a_product_is_picked_by_name_or_code(view, named_page):
    page = view(named_page)
    page.fill("#pick", "cream")
    assert texts(page, "#offers li") == ["sour cream code 85099B", "ice cream code 007"]
    page.press("#pick", "ArrowDown")
    page.press("#pick", "Enter")
    assert (said(page, "#product h2"), address(page)) == ("ice cream code 007", "#product=007")
    page.fill("#pick", "1")
    assert texts(page, "#offers li")[:2] == ["RED SHOPPER BAG code 1", "rice code 1e5"]
    page.fill("#pick", "85099b")
    page.click("#offers li")
    assert "In 13 of 19 baskets: 68.4%." in said(page, "#product")
    page.fill("#pick", "caviar")
    assert said(page, "#offers") == "No product of that name is frequent with these settings."


def test_a_product_shows_its_rules_share_and_trend(shared, view, changed_page):
    page = view(changed_page, "#search=tea")
    page.click("#items a:has-text('bread')")
    assert "In 13 of 25 baskets: 52.0%." in said(page, "#product")
    assert "No rule starts from it alone" in said(page, "#product-antecedent")
    assert sides(page, "#product-consequent") == [("butter", "bread"), ("jam", "bread")]
    assert [row[1:] for row in cells(page, "#product .trend")] == [["13", "52.0%"], ["8", "44.4%"], ["8", "50.0%"]]
    assert visible(page, "#product .support circle") == 3
    assert rule_ids(page) == [rule.rule_id for rule in shared.rules("changed", item="bread")]
    page.click("#product-consequent tbody tr:last-child")
    page.click("#rule h3 a")
    assert not visible(page, "#detail")
    assert "No rule leads to it" in said(page, "#product")


def test_closing_a_product_gives_the_focus_back(page):
    page.click("#items a:has-text('milk')")
    page.click("#product .close")
    assert (visible(page, "#product"), texts(page, ":focus"), len(cells(page))) == (0, ["milk"], 9)
    page.fill("#pick", "tea")
    page.press("#pick", "Enter")
    page.click("#product .close")
    assert page.evaluate("document.activeElement.id") == "pick"


@chromium_only
def test_the_download_of_a_product_has_its_rules(shared, view, shop_page):
    _, rows = downloaded(view(shop_page, "#product=milk"))
    assert [row["rule_id"].lstrip("'") for row in rows] == [rule.rule_id for rule in shared.rules("shop", item="milk")]


@pytest.fixture(scope="session")
def mixed(shared, tmp_path_factory):
    rng, groups = random.Random(5), tmp_path_factory.mktemp("groups") / "aisles.csv"
    groups.write_text("item,aisle\nc,one\nd,one\ne,two\nf,two\ng,two\nh,three\n")
    baskets = [rng.sample(ITEMS, rng.randint(1, 5)) for _ in range(60)] + [["p", "q", "r"]] * 3
    shared.ingest("mixed", baskets, groups=f"aisle={groups}")
    return shared


def listed(store, ruleset, item):
    """The commands' own lists."""
    return {
        "antecedent": store.recommend(ruleset, item),
        "consequent": store.rules(ruleset, consequent=item, max_size=2),
        "longer": store.rules(ruleset, item=item, min_size=3),
        "item": store.rules(ruleset, item=item),
    }


@pytest.mark.parametrize(
    "settings",
    [
        {"min_count": 2, "min_confidence": 0},
        pytest.param({"preset": "recommend"}, marks=pytest.mark.large),
        pytest.param({"min_count": 3, "min_confidence": 0.2, "level": ["aisle", "item"]}, marks=pytest.mark.large),
        pytest.param({"top": 40}, marks=pytest.mark.large),
    ],
    ids=str,
)
def test_every_list_begins_as_its_command_does(mixed, monkeypatch, settings):
    monkeypatch.setattr(version, "MAX_ROWS", 3)
    monkeypatch.setattr("miner.store.ranked._STEP", 17)
    total = mixed.mine("mixed", name="lists", **settings).rule_count
    content = content_of(mixed, "lists")
    assert 6 < len(content.rules) <= total
    for (item,) in (one.items for one in content.items):
        for key, expected in listed(mixed, "lists", item).items():
            found = content.lists[key].get(item)
            assert (found.total if found else 0) == len(expected), (item, key)
            if found:
                assert [content.rules[place].rule_id for place in found.first] == [one.rule_id for one in expected[:5]]
                assert found.offered == [one.item for one in expected[:5] if key == "antecedent"]


def test_the_lists_of_itemsets_begin_as_the_command_does(mixed, monkeypatch):
    monkeypatch.setattr(version, "MAX_ROWS", 3)
    mixed.mine("mixed", name="mixed sets", min_count=2, no_rules=True)
    content = content_of(mixed, "mixed sets")
    for item, found in content.lists["members"].items():
        expected = mixed.itemsets("mixed sets", item=item, min_size=2)
        assert (found.total, [content.itemsets[place] for place in found.first]) == (len(expected), expected[:5])
    assert len(content.lists["members"]) == len(ITEMS) + 3


def test_where_room_runs_out_the_page_names_the_commands(mixed, monkeypatch, write, view):
    monkeypatch.setattr(version, "MAX_ROWS", 3)
    monkeypatch.setattr(products, "MAX_PRODUCT_ROWS", 40)
    monkeypatch.setattr(version, "MAX_PRODUCTS", len(ITEMS))
    mixed.mine("mixed", name="tight", min_count=2, min_confidence=0)
    content, page = content_of(mixed, "tight"), view(write(mixed, "tight"))
    assert len(content.rules) <= 3 + 5 + 40
    outcomes = set()
    for item in dict.fromkeys([*content.items[0].items, "-x", "a b", *content.items[-1].items]):
        page.fill("#pick", f'"{item}"')
        page.press("#pick", "Enter")
        for key, expected in listed(mixed, "tight", item).items():
            place, ids = "#rest" if key == "item" else f"#product-{key}", [one.rule_id for one in expected]
            if key != "item":
                outcomes.add(has_room := "no room" not in said(page, place))
                assert rule_ids(page, place) == ids[:5] * has_room
            _, *words = shlex.split(texts(page, f"{place} .command")[0])
            assert [one["rule_id"] for one in csv.DictReader(run(mixed, *words).stdout.splitlines())] == ids
    assert outcomes == {True, False}
    page.fill("#pick", "nothing")
    assert "room only for the most frequent" in said(page, "#offers")


def test_an_offer_is_one_item_of_its_rule(shared, write, view):
    add(shared, "sets of three", ["abc"] * 2 + ["b", "c"])
    shared.mine("sets of three", min_count=2)
    page = view(write(shared, "sets of three"), "#product=a")
    assert sides(page, "#product-antecedent") == [("a", "b"), ("a", "c")]
    assert rule_ids(page, "#product-antecedent") == [one.rule_id for one in shared.recommend("sets of three", "a")]

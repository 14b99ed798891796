"""The page of `mine --by` says what `compare --by` and `update` say."""

import json
import re
import shlex

import pytest

from miner.report.page import MAX_COLUMNS
from tests.report.reading import cells, each, overflowing, said, texts, visible
from tests.report.shops import add_rows, run

ODD = '<b a="1">='
SHOPS = {
    "north": ["mt"] * 50 + ["m", "t"] * 10 + ["j"] + ["jb"] * 2 + ["x"] * 60,
    ODD: ["mt"] * 10 + ["m", "t"] * 50 + ["jb", "j"] * 10,
    "west": ["mt"] * 30 + ["m", "t"] * 30 + ["jb"] * 10 + ["ms"] * 40 + ["x"] * 60,
    "zoo": ["jb"] * 10 + ["mt"] * 40 + ["ms"] * 20 + ["j"] * 60,
    "kiosk": ["mt"] * 7,
}


def add_shops(store, dataset, shops, **options):
    rows = [{"items": items, "shop": shop} for shop, baskets in shops.items() for items in baskets]
    add_rows(store, dataset, rows, segment="shop", **options)


@pytest.mark.parametrize("has_whole", [True, False])
def test_the_differences_are_those_of_compare(shared, write, view, has_whole):
    add_shops(shared, name := f"shops{has_whole}", SHOPS)
    for by in [None] * has_whole + ["shop"]:
        shared.mine(name, min_count=5, min_confidence=0.2, by=by)
    page, found = view(write(shared, f"{name}/shop")), shared.compare(name, by="shop")
    shown = [one for one in found.findings(limit=20) if one.shift]
    assert each(page, "#findings li", "[one.dataset.id, one.dataset.segment]") == [
        [one.rule_id, one.segment] for one in shown
    ]
    assert {one.shift for one in shown} == {"habit", "sales"}
    assert [re.search(r"A difference in (\w+)", text)[1] for text in texts(page, "#findings li")] == [
        one.shift for one in shown
    ]
    _, *words = shlex.split(texts(page, "#findings .command")[0])
    rows = {(one["rule_id"], one["segment"]): one for one in json.loads(run(shared, *words, "--format", "json").stdout)}
    assert len(rows) == len(found)
    marks = set()
    for rule_id, shop, text in each(
        page, "#matrix td.number", "[one.parentNode.dataset.id, one.dataset.label, one.innerText]"
    ):
        row = rows[rule_id, f"shop={shop}"]
        marks.add(is_marked := "▲" in text or "▼" in text)
        assert is_marked == (row["p_value"] <= 0.05)
        assert not is_marked or ("▲" in text) == (row["left"]["confidence"] > row["right"]["confidence"])
        assert ("†" in text) == bool(row["unsold"])
        counts = "{support_count} of {antecedent_count}".format(**row["left"])
        assert text.split("\n")[1:] == [counts, *filter(None, [row["shift"]])]
    assert marks == {True, False}
    assert texts(page, "#matrix th") == ["Rule", ODD, "north", "west", "zoo"]
    assert said(page, "#skipped").startswith("Skipped, with fewer than 100 baskets: kiosk (7).")
    assert "Of the 60 baskets with m, 50 also have t" in cells(page, "#segments")[1][1]


def test_a_segment_that_has_shrunk_is_not_shown_as_current(store, write, view, caplog):
    rows = [{"basket": f"{shop}{n}", "items": "ab", "shop": shop} for shop in "nsw" for n in range(30)]
    add_rows(store, "shop", rows, segment="shop")
    store.mine("shop", min_count=2, by="shop", min_baskets=25)
    store.remove("shop", basket=[*(f"n{n}" for n in range(8)), *(f"w{n}" for n in range(30))])
    store.update("shop")
    notices = [one.replace("`", "") for one in caplog.messages if "keeps its last version" in one]
    assert len(notices) == 2 and "has 22 baskets now" in notices[0]
    page = view(write(store, "shop/shop"))
    assert texts(page, "#left-behind p") == notices
    assert "across 1 segment" in said(page, "header")
    assert [row[3] for row in cells(page, "#segments")] == ["was 30", "30", "was 30"]
    assert notices[0] in said(view(write(store, "shop/shop=n")), "#left-behind")
    assert not visible(view(write(store, "shop/shop=s")), "#left-behind")


def test_later_orders_have_a_page_of_their_segments(shared, write, view):
    rows = [
        {"items": items, "shop": shop, "who": f"{shop}{who}", "day": f"2024-01-0{day}"}
        for shop, bought in (("north", "ab"), ("west", "ac"))
        for who in range(3)
        for day, items in enumerate(bought, 1)
    ]
    add_rows(shared, "returning", rows, segment="shop", customer="who", time="day")
    shared.mine("returning", later="next", min_count=2, by="shop", min_baskets=1)
    page = view(write(shared, "returning/shop"))
    assert "Of the 3 customers who had a in one order, 3 bought c in their next order" in said(page, "#segments")
    assert not visible(page, "#matrix")


@pytest.mark.parametrize("width", [390, pytest.param(770, marks=pytest.mark.large)])
def test_many_segments_fit_and_say_what_is_left_out(shared, write, view, width):
    shops = {f"Land {n:02}": ["ab", "a", "b", "c"] * (12 - n // 13) for n in range(MAX_COLUMNS + 1)}
    add_shops(shared, name := f"lands{width}", shops | {"Small": ["ab"] * 20 + ["c"] * 10})
    shared.mine(name, min_count=2, min_confidence=0.1)
    shared.mine(name, min_count=2, by="shop", min_baskets=1)
    page = view(write(shared, f"{name}/shop"), width=width)
    assert texts(page, "#matrix th")[1:] == [*list(shops)[: MAX_COLUMNS - 1], "Small"]
    assert f"{MAX_COLUMNS} of {MAX_COLUMNS + 2} segments" in said(page, "#left-out")
    assert overflowing(page) == []


def test_segments_with_no_rules(shared, write):
    add_shops(shared, "quiet", {"north": ["a", "b"], "west": ["a"]})
    shared.mine("quiet", min_count=1, by="shop", min_baskets=1)
    assert "There are no rules to compare" in write(shared, "quiet/shop").read_text(encoding="utf-8")

"""Questions that a shop manager would put to the page."""

import pytest

from tests.report.reading import cells, said, sides, visible


def test_groceries(shared, groceries, view):
    page = view(groceries("fine", min_support=0.001))
    assert said(page, "#items li") == "whole milk 2,513 25.6%"
    dots = visible(page, "#scatter circle")
    assert said(page, "#dots").startswith(f"{dots} dots for 5,829 rules")
    for search, bound, filters in [
        ("ice cream", "", {"item": "ice cream"}),
        ("whole milk", "70", {"item": "whole milk", "min_confidence": 0.7}),
    ]:
        page.fill("#search", search)
        page.fill("[name=confidence]", bound)
        assert said(page, "#matches") == f"{len(shared.rules('fine', **filters)):,} of 5,829 rules"


@pytest.mark.parametrize(
    ("name", "settings", "listed"),
    [("no rules", {"no_rules": True}, "333 itemsets"), ("maximal", {"kind": "maximal"}, "243 itemsets")],
)
def test_groceries_as_itemsets(groceries, view, name, settings, listed):
    page = view(groceries(name, min_support=0.01, **settings))
    assert said(page, "#matches") == listed
    assert len(cells(page)) == 20
    assert said(page, "#items li") == "whole milk 2,513 25.6%"


def test_groceries_in_chinese(data, shared, write, view):
    shared.ingest("goods", data / "GoodsOrder.csv", basket="id", item="Goods", encoding="gbk")
    shared.mine("goods", min_support=0.005)
    page = view(write(shared, "goods"))
    assert said(page, "#items li") == "全脂牛奶 2,513 25.6%"
    page.select_option("#side", "consequent")
    page.fill("#search", "全脂牛奶")
    expected = sum("全脂牛奶" in rule.consequent for rule in shared.rules("goods"))
    assert said(page, "#matches") == f"{expected} of 120 rules"


def test_online_retail(data, shared, write, view):
    shared.ingest("retail", data / "online_retail.parquet", basket="InvoiceNo", item="StockCode", label="Description")
    shared.mine("retail", min_support=0.01)
    page = view(write(shared, "retail"))
    page.fill("#search", "RED RETROSPOT SHOPPER BAG")
    (found,) = sides(page)
    assert "RED RETROSPOT SHOPPER BAG" in found

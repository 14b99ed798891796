"""Questions that a shop manager would put to the page."""

from collections import defaultdict

import pytest

from tests.report.reading import cells, each, in_view, overflowing, rule_ids, said, sides, texts, visible
from tests.report.shops import content_of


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


@pytest.fixture(scope="module")
def sales(data, shared):
    columns = {"basket": "InvoiceNo", "item": "StockCode", "label": "Description", "time": "InvoiceDate"}
    more = {"where": "Quantity > 0", "value": "Quantity * UnitPrice", "segment": "Country", "customer": "CustomerID"}
    shared.ingest("sales", data / "online_retail.parquet", **columns, **more)
    shared.mine("sales")
    return shared


def test_every_product_of_online_retail_has_the_offers_of_recommend(sales, write, view):
    sales.mine("sales", name="offers", preset="recommend")
    expected = defaultdict(list)
    for offer in sales.recommend("offers", each="item"):
        expected[offer.key].append(offer.rule_id)
    assert len(expected) == 3263
    content = content_of(sales, "offers")
    assert expected == {
        item: [content.rules[place].rule_id for place in found.first]
        for item, found in content.lists["antecedent"].items()
    }
    page = view(write(content))
    for item in ("22752", "22487", content.items[3000].items[0]):
        page.fill("#pick", item)
        page.press("#pick", "Enter")
        assert rule_ids(page, "#product-antecedent") == [
            one.rule_id for one in sales.recommend("offers", item, limit=5)
        ]


def test_a_rare_product_of_online_retail_has_its_rules(sales, write, view):
    page = view(write(sales, "sales"))
    page.fill("#search", "teacup")
    for _ in range(2):
        page.click("#forward")
    assert in_view(page, "#table tbody tr")
    page.fill("#pick", "21801")
    page.press("#pick", "Enter")
    assert rule_ids(page) == [rule.rule_id for rule in sales.rules("sales", item="21801")]
    assert len(rule_ids(page)) == 4


@pytest.mark.parametrize("settings", [{"min_confidence": 0.7}, {"no_rules": True}], ids=str)
def test_the_richest_bundle_of_online_retail(sales, write, view, settings):
    sales.mine("sales", name="rich", min_support=0.02, **settings)
    assert said(view(write(sales, "rich")), "#richest").endswith("DOTCOM POSTAGE, 167,839.17 in 485 baskets.")


def test_the_countries_of_online_retail(sales, write, view):
    sales.mine("sales", by="Country")
    page = view(write(sales, "sales/Country"), width=390)
    expected = [[one.rule_id, one.segment] for one in sales.compare("sales", by="Country").findings(limit=20)]
    assert each(page, "#findings li", "[one.dataset.id, one.dataset.segment]") == expected
    assert len(texts(page, "#skipped bdi")) == 34
    assert overflowing(page) == []

"""Searching, filtering, sorting, picking a product, the address and the download."""

import pytest

from tests.report.reading import (
    address,
    cells,
    chromium_only,
    downloaded,
    each,
    in_view,
    open_rule,
    rule_ids,
    said,
    sides,
    visible,
)
from tests.report.shops import NAMES, add


def test_search_narrows_the_table_and_both_charts(shared, page):
    page.fill("#search", " MIL ")
    assert sides(page) == [("milk", "tea"), ("tea", "milk")]
    assert said(page, "#matches") == "2 of 9 rules"
    assert (visible(page, "#graph path"), visible(page, "#scatter circle")) == (1, 2)
    page.select_option("#side", "consequent")
    assert sides(page) == [("tea", "milk")]
    page.fill("#search", "butter, bread")
    assert sides(page) == [("jam", "bread + butter")]
    page.fill("#search", next(rule.rule_id for rule in shared.rules("shop") if rule.antecedent == ("milk",)))
    assert sides(page) == [("milk", "tea")]
    page.fill("#search", ".*(")
    assert said(page, "#matches") == "None of 9 rules"
    assert not visible(page, "#table")
    page.click("#clear")
    assert (len(sides(page)), page.input_value("#search")) == (9, "")


def test_the_words_of_a_search_are_of_one_item(view, named_page):
    page = view(named_page)
    page.select_option("#side", "antecedent")
    for text in ("red shopper bag", "bag red", '"1"'):
        page.fill("#search", text)
        assert sides(page) == [("RED SHOPPER BAG", "ice cream")], text
    page.select_option("#side", "")
    for text, found in [("ice cream", 2), ("red shopper bag", 2), ("blue shopper bag", 2), ("red + shopper", 4)]:
        page.fill("#search", text)
        assert len(sides(page)) == found, text
    page.fill("#search", "mug blue")
    assert "put a comma between" in said(page, "#hint")
    page.fill("#search", "mug, blue")
    assert len(sides(page)) == 2
    assert not visible(page, "#hint")


def test_every_figure_takes_an_inclusive_bound(shared, page):
    # Each is the very figure of some rule.
    for name, text, flag in [
        ("support_count", "4", "support_count=4"),
        ("support", "37.5", "support=0.375"),
        ("confidence", "80", "confidence=0.8"),
        ("lift", "2", "lift=2"),
        ("excess_baskets", "1.8125", "excess_baskets=1.8125"),
    ]:
        page.fill(f"[name={name}]", text)
        expected = [(" + ".join(r.antecedent), " + ".join(r.consequent)) for r in shared.rules("shop", min=flag)]
        assert sides(page) == expected, name
        assert said(page, "#matches") == f"{len(expected)} of 9 rules" != "9 of 9 rules"
        page.fill(f"[name={name}]", "")
    page.locator("[name=lift]").press_sequentially("2.50")
    assert page.input_value("[name=lift]") == "2.50"
    page.fill("#search", "bread")
    assert set(sides(page)) == {("jam", "bread + butter"), ("bread + jam", "butter")}


def test_every_column_sorts_both_ways(page):
    for column, button in enumerate(page.locator("#table th button").all()):
        read = str if column < 2 else lambda text: float(text.rstrip("%"))
        for descending in (column >= 2, column < 2):
            button.dispatch_event("click")
            values = [read(row[column]) for row in cells(page)]
            assert len(set(values)) > 1
            assert values == sorted(values, reverse=descending)


def test_dots_stand_at_their_support_and_confidence_and_darken_with_lift(shared, page):
    page.fill("#search", "milk")
    assert said(page, "#dots") == "A dot for each rule."
    ticks = dict(each(page, "#scatter text", "[one.textContent, [+one.getAttribute('x'), +one.getAttribute('y')]]"))
    dot = page.locator("#scatter circle").first
    dot.click()
    assert said(page, "#rule h3") == "milk → tea"
    assert float(dot.get_attribute("cx")) == pytest.approx((ticks["20%"][0] + ticks["30%"][0]) / 2, abs=1)
    assert float(dot.get_attribute("cy")) == pytest.approx(ticks["80%"][1], abs=5)
    page.click("#close")
    page.fill("#search", "")
    brightness = page.locator("#scatter circle, #graph path").evaluate_all(
        r"""marks => marks.filter(mark => mark.dataset.rule).map(mark => [mark.dataset.rule,
            getComputedStyle(mark)[mark.matches("path") ? "stroke" : "fill"].match(/\d+/g)
                .reduce((sum, part) => sum + +part, 0)])"""
    )
    lifts = {rule.rule_id: rule.lift for rule in shared.rules("shop")}
    by_lift = [bright for _, bright in sorted(brightness, key=lambda mark: lifts[mark[0]])]
    assert by_lift == sorted(by_lift, reverse=True)
    assert by_lift[0] > by_lift[-1]


def test_a_dot_of_several_rules_says_so_and_lists_them(page):
    assert said(page, "#dots").startswith("5 dots for 9 rules. Rules on one spot share a larger dot")
    dot = page.locator("#scatter .shared")
    assert float(dot.get_attribute("r")) > float(page.get_attribute("#scatter [data-rule]", "r"))
    dot.hover()
    assert dot.text_content() == "5 rules, with lifts from 2.00 to 2.67"
    dot.click()
    assert {tuple(row[3:5]) for row in cells(page)} == {("12.5%", "100%")}
    assert said(page, "#matches") == "5 of 9 rules, on one dot"
    assert in_view(page, "#table tbody tr")


def test_every_row_is_in_view_when_focused_and_opens_from_the_keyboard(view, busy_page):
    page = view(busy_page, height=600)
    page.focus("#forward")
    for _ in range(20):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("""async () => {
            await new Promise(requestAnimationFrame);
            const row = document.activeElement, { left, top } = row.getBoundingClientRect();
            const isOutlined = getComputedStyle(row).outlineStyle === "solid";
            return row.matches("tr") && isOutlined && row.contains(document.elementFromPoint(left + 5, top + 2));
        }""")
    scrolled, first = page.evaluate("scrollY"), " → ".join(sides(page)[0])
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
        assert said(page, "#rule h3") == first
        assert visible(page, "#detail")
        page.keyboard.press("Escape")
        assert not visible(page, "#detail")
        assert page.evaluate("scrollY") == scrolled


def test_the_view_is_in_the_address(view, busy_page):
    page = view(busy_page)
    page.fill("#search", "a")
    page.fill("[name=confidence]", "70")
    page.click("th button:text-is('If a basket has')")
    page.click("#forward")
    shown, sent = cells(page), address(page)
    assert sent == "#confidence=70&order=up&page=2&search=a&sort=antecedent"
    page.reload()
    assert cells(page) == shown
    assert (page.input_value("#search"), page.input_value("[name=confidence]")) == ("a", "70")
    assert cells(view(busy_page, sent)) == shown
    assert page.locator("#search").bounding_box()["y"] < 50
    view(busy_page, "#sort=__proto__&page=-3&lift=x&side=y&rule=nothing&product=%E0%A4")
    assert said(page, "#range") == "1–20 of 52"
    assert "This page has no rule nothing" in said(page, "#rule")
    assert "This page has no product" in said(page, "#product")


def test_back_closes_a_rule_and_closing_leaves_no_step_behind(page):
    page.fill("#search", "tea")
    open_rule(page, "milk", "tea")
    assert "That is 80.0%, against 43.8% of all baskets: 1.83 times" in said(page, "#rule")
    page.reload()
    assert said(page, "#rule h3") == "milk → tea"
    page.evaluate("history.back()")
    page.wait_for_selector("#detail", state="hidden")
    assert (address(page), len(sides(page))) == ("#search=tea", 2)
    open_rule(page, "tea", "milk")
    page.click("#close")
    page.wait_for_function("() => history.state === null && location.hash === '#search=tea'")


@pytest.mark.parametrize("width", [390, 1200])
def test_the_rows_stay_in_view_when_they_become_fewer(view, busy_page, width):
    page = view(busy_page, width=width, height=700)
    page.focus("#search")
    page.keyboard.type("a")
    assert in_view(page, "#table tbody tr")
    page.fill("#search", "")
    for _ in range(2):
        page.click("#forward")
        assert in_view(page, "#table tbody tr")
    assert said(page, "#range") == "41–52 of 52"
    if width > 390:  # On a phone the field scrolls away.
        page.locator("#table tbody tr").last.scroll_into_view_if_needed()
        page.fill("#search", "x")
        assert in_view(page, "#table tbody tr") and len(cells(page)) == 2
        page.fill("#search", "no such thing")
        assert in_view(page, "#search")


def test_back_undoes_a_link_to_a_section_and_an_address_opens_at_it(view, busy_page):
    page = view(busy_page)
    page.click("nav a:text-is('Frequent items')")
    assert in_view(page, "#items h2")
    sent = address(page)
    page.evaluate("history.back()")
    page.wait_for_function("() => scrollY === 0 && !location.hash")
    assert in_view(page, "h1")
    assert in_view(view(busy_page, sent), "#items h2")
    assert in_view(view(busy_page, "#product=a"), "#product h2")
    assert in_view(view(busy_page, "#product=a&lift=2"), "#table tbody tr")


def test_a_double_click_opens_a_rule_and_leaves_it_open(page):
    for target in ("#table tbody tr td", "#findings li a"):
        page.dblclick(target, position={"x": 3, "y": 5})
        assert visible(page, "#detail"), target
        page.mouse.click(3, 3)
        assert not visible(page, "#detail")


def test_a_search_ignores_accents_and_the_shape_of_quotes(shared, write, view):
    names = ["PAPER CHAIN 50'S", "Crème brûlée", "酸奶", "酸奶油", "Ann’s jam"]
    add(shared, "spelt", [[name, "tea"] for name in names] * 2)
    shared.mine("spelt", min_count=2)
    page = view(write(shared, "spelt"))
    for text, name in zip(["50’s", "creme", "“酸奶”", "「酸奶油」", "ann's"], names, strict=True):
        page.fill("#search", text)
        assert sides(page) == [(name, "tea")], text


def test_items_can_be_left_out(shared, page):
    page.fill("#exclude", "jam, milk")
    assert rule_ids(page) == [rule.rule_id for rule in shared.rules("shop", exclude=["jam", "milk"])] != []


def test_a_minimum_keeps_the_row_that_shows_it(page):
    tea_to_milk = next(row for row in cells(page) if row[:2] == ["tea", "milk"])
    assert tea_to_milk[4:] == ["57.1%", "1.83", "1.8"]  # The lift is 1.8286.
    for lift, is_kept in [("1.83", True), ("1.84", False)]:
        page.fill("[name=lift]", lift)
        assert (tea_to_milk in cells(page)) == is_kept


@chromium_only
def test_the_filtered_table_downloads_whole_and_in_its_order(shared, view, busy_page):
    name, rows = downloaded(view(busy_page, "#search=a&sort=lift"))
    expected = shared.rules("busy", item="a")
    assert name == "busy-rules-v2.csv"
    assert len(rows) == len(expected) > 20
    for row, rule in zip(rows, expected, strict=True):
        assert row.pop("rule_id").lstrip("'") == rule.rule_id
        for key, text in row.items():
            value = getattr(rule, key)
            assert text == ", ".join(value) if isinstance(value, tuple) else float(text) == value, key


@chromium_only
def test_text_stays_text_in_a_spreadsheet(view, named_page):
    _, rows = downloaded(view(named_page))
    assert {row["antecedent"]: row["antecedent_labels"] for row in rows} == {
        **{code: NAMES[code] for code in ("1", "2", "3", "85099B")},
        **{f"'{code}": NAMES[code] for code in ("007", "1e5", "@x")},
        "'3-4": "'=1+1",
    }

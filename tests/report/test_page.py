"""The report, made through the API and opened in Chromium."""

from itertools import pairwise

import pytest

from miner.report import MAX_CHANGES, MAX_RULES, MAX_VERSIONS

# 16 baskets: bread 8, butter 6, jam 2, tea 7, milk 5.
BASKETS = (
    [["bread", "butter"]] * 4
    + [["bread", "butter", "jam"]] * 2
    + [["bread"], ["bread", "tea"], ["milk"], ["tea"], ["tea"]]
    + [["tea", "milk"]] * 4
    + [["salt"]]
)
AWKWARD = [
    "<img src=x onerror=console.error(1)>",
    "</script><script>console.error(2)</script>",
    "<!--<script>",
    "</style></title></svg>",
    "\"double\" 'single' `back`",
    "&amp; &lt; \\u003c \\",
    "{{ 7 * 7 }} {% raw %} ${1}",
    "=1+1 [bold]x[/bold]",
    "__proto__",
    "a, b + c",
    "line\u2028separator",
    "全脂牛奶 🥛 חלב",
]
CONTROLS = {"\x1b[31mred": r"\x1b[31mred", "two\nlines": r"two\nlines", "a\u202eb": r"a\u202eb"}


def cells(page, table="#table"):
    rows = page.locator(f"{table} tbody tr")
    return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")


def sides(page, table="#table"):
    return [tuple(row[:2]) for row in cells(page, table)]


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def open_rule(page, antecedent, consequent):
    page.locator("#table tbody tr").nth(sides(page).index((antecedent, consequent))).click()


@pytest.fixture
def page(shop, add, view):
    add(shop, BASKETS)
    shop.mine("shop", min_count=2, min_confidence=0.5)
    return view(shop)


def test_a_first_version_shows_its_rules_items_and_settings(store, add, view):
    add(store, BASKETS)
    store.mine("shop", min_count=2, min_confidence=0.5)
    page = view(store)
    assert "9 rules about which items go together, from 16 baskets" in page.inner_text("header")
    assert set(sides(page)) == {(" + ".join(r.antecedent), " + ".join(r.consequent)) for r in store.rules("shop")}
    assert cells(page)[0] == ["butter", "bread", "6", "37.5%", "100%", "2.00", "3.0"]
    assert page.inner_text("#items li").split() == ["bread", "8", "50.0%"]
    assert "--min-count 2" in page.inner_text("#about")
    assert "may be luck" in page.inner_text("#findings")
    assert "first version" in page.inner_text("#changes")
    assert page.locator(".notice").count() == 0


def test_findings_and_graph_do_not_repeat_themselves(page):
    assert [text.splitlines()[0] for text in page.locator("#findings li p").all_inner_texts()] == [
        "Of the 6 baskets with butter, 6 also have bread",
        "Of the 5 baskets with milk, 4 also have tea",
        "Of the 2 baskets with jam, 2 also have butter",
        "Of the 2 baskets with jam, 2 also have bread",
    ]
    assert sorted(texts(page, "#graph div.if")) == ["butter", "jam", "milk"]
    assert sorted(texts(page, "#graph div.then")) == ["bread", "butter", "tea"]
    assert page.locator("#graph path").count() == 4


def test_search_narrows_the_table_and_both_charts(shop, page):
    page.fill("#search", " MIL ")
    assert sides(page) == [("milk", "tea"), ("tea", "milk")]
    assert page.inner_text("#matches") == "2 of 9 rules"
    assert (page.locator("#graph path").count(), page.locator("#scatter circle").count()) == (1, 2)
    page.select_option("#side", "consequent")
    assert sides(page) == [("tea", "milk")]
    page.fill("#search", "butter bread")
    assert sides(page) == [("jam", "bread + butter")]
    page.fill("#search", next(rule.rule_id for rule in shop.rules("shop") if rule.antecedent == ("milk",)))
    assert sides(page) == [("milk", "tea")]
    page.fill("#search", ".*(")
    assert page.inner_text("#matches") == "None of 9 rules"
    assert not page.is_visible("#table")
    page.fill("#search", "")
    assert len(sides(page)) == 9


def test_every_column_sorts_both_ways(page):
    for column, button in enumerate(page.locator("#table th button").all()):
        read = str if column < 2 else lambda text: float(text.rstrip("%"))
        for descending in (column >= 2, column < 2):
            button.click()
            values = [read(row[column]) for row in cells(page)]
            assert len(set(values)) > 1
            assert values == sorted(values, reverse=descending)


def test_dots_stand_at_their_support_and_confidence_and_darken_with_lift(page):
    page.fill("#search", "milk")
    ticks = {tick.text_content(): tick for tick in page.locator("#scatter text").all()}
    dot = page.locator("#scatter circle").first
    dot.click()
    assert page.inner_text("#rule h3") == "milk → tea"
    assert float(dot.get_attribute("cx")) == pytest.approx(
        (float(ticks["20%"].get_attribute("x")) + float(ticks["30%"].get_attribute("x"))) / 2, abs=1
    )
    assert float(dot.get_attribute("cy")) == pytest.approx(float(ticks["80%"].get_attribute("y")), abs=5)
    page.click("#close")
    page.fill("#search", "")
    brightness = page.locator("#scatter circle").evaluate_all(
        r"dots => dots.map(dot => getComputedStyle(dot).fill.match(/\d+/g).reduce((sum, part) => sum + +part, 0))"
    )
    assert brightness == sorted(brightness, reverse=True)
    assert brightness[0] > brightness[-1]


def test_a_rule_opens_from_the_keyboard(page):
    page.locator("#table tbody tr").first.press("Enter")
    assert "That is 100%, against 50.0% of all baskets: 2.00 times" in page.inner_text("#rule")
    page.keyboard.press("Escape")
    assert not page.is_visible("#detail")


def test_changes_and_trends(store, add, view):
    add(store, BASKETS)
    store.mine("shop", min_count=2, min_confidence=0.5)
    add(store, [["tea"]] * 2)
    store.update("shop")
    add(store, [["tea", "milk"]] * 2 + [["bread"]] * 5)
    store.update("shop")
    page = view(store)
    assert "Since version 2: 1 added, 1 removed, 1 changed." in page.inner_text("header")
    assert cells(page, "#added") == [["tea", "milk", "6", "54.5%", "1.95"]]
    assert cells(page, "#removed") == [["bread", "butter", "6", "75.0%", "2.25"]]
    assert cells(page, "#changed") == [["milk", "tea", "4 → 6", "80.0% → 85.7%", "1.60 → 1.95"]]
    open_rule(page, "tea", "milk")
    assert [row[1:] for row in cells(page, "#rule")] == [
        ["6", "24.0%", "54.5%", "1.95"],
        ["did not meet the settings"],
        ["4", "25.0%", "57.1%", "1.83"],
    ]
    assert page.locator("#rule .confidence circle").count() == 2
    assert "L" not in page.get_attribute("#rule .confidence path", "d")


def test_it_says_when_settings_changed_and_versions_are_left_out(shop, add, view):
    add(shop, BASKETS)
    for step in range(MAX_VERSIONS + 1):
        shop.mine("shop", min_count=2, min_confidence=f"{40 + step}%")
    page = view(shop)
    assert "The settings changed" in page.inner_text("#changes")
    assert len(cells(page, "#versions")) == MAX_VERSIONS
    assert "Versions before 2 are left out" in page.inner_text("#about")


def test_a_large_version_says_what_it_leaves_out(shop, add, view):
    add(shop, [["x", "y"]] * 3)
    shop.mine("shop", min_count=2, min_confidence=0.5)
    add(shop, ["abcdefghi"] * 2)
    shop.update("shop")
    added = 3**9 - 2 * 2**9 + 1
    page = view(shop)
    notice = page.inner_text("#left-out")
    assert f"{MAX_RULES:,} strongest of {added + 2:,} rules" in notice
    assert f"other {added + 2 - MAX_RULES:,}" in notice
    assert f"{added:,} rules added" in page.inner_text("#added")
    assert f"The {MAX_CHANGES} most notable" in page.inner_text("#added")
    assert len(cells(page, "#added")) == MAX_CHANGES
    first = sides(page)
    page.click("#forward")
    assert page.inner_text("#range") == f"21–40 of {MAX_RULES:,}"
    assert not set(first) & set(sides(page))
    page.click("#back")
    assert sides(page) == first


def test_no_rules(shop, add, view):
    add(shop, ["a", "a", "b", "b"])
    shop.mine("shop", min_count=2)
    page = view(shop)
    assert page.inner_text("#rules h2") == "No rules"
    assert texts(page, "#items bdi") == ["a", "b"]


def test_rules_that_are_all_alike_and_no_better_than_chance(shop, add, view):
    add(shop, ["ab", "ab"])
    shop.mine("shop", min_count=2)
    page = view(shop)
    assert "Nothing does" in page.inner_text("#findings")
    assert page.is_visible("#scatter circle")
    assert texts(page, "#legend span") == ["≤ 1"]


@pytest.mark.parametrize("as_labels", [False, True])
def test_names_stay_text(shop, add, view, as_labels):
    shown = {name: name for name in AWKWARD} | CONTROLS
    items = {f"item{number}" if as_labels else name: name for number, name in enumerate(shown)}
    labels = items if as_labels else None
    add(shop, [["other"]] * 2, labels)
    shop.mine("shop", min_count=2, min_confidence=0.5)
    add(shop, [[item, "milk"] for item in items] * 2, labels)
    shop.update("shop")
    page = view(shop)
    for place in ("#table", "#graph", "#added", "#items"):
        assert set(texts(page, f"{place} bdi")) - {"milk", "other"} == set(shown.values()), place
    assert len(texts(page, "#findings bdi")) == 10
    assert set(texts(page, "#findings bdi")) <= {"milk", *shown.values()}
    for name in shown.values():
        page.fill("#search", name)
        open_rule(page, name, "milk")
        assert page.text_content("#rule h3") == f"{name} → milk"
        page.keyboard.press("Escape")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


def test_items_that_share_a_label_can_be_told_apart(shop, add, view):
    add(shop, [["17", "23"]] * 2 + [["23", "42"]] * 2, {"17": "Mug", "23": "Mug", "42": "Tea"})
    shop.mine("shop", min_count=2, min_confidence=1)
    page = view(shop)
    assert set(sides(page)) == {("Mug (17)", "Mug (23)"), ("Tea", "Mug (23)")}
    page.fill("#search", "42")
    assert sides(page) == [("Tea", "Mug (23)")]


@pytest.mark.parametrize(("width", "media"), [(340, "screen"), (1200, "screen"), (720, "print")])
def test_long_names_neither_widen_the_page_nor_cover_each_other(shop, add, view, width, media):
    add(shop, BASKETS)
    shop.mine("shop", min_count=2, min_confidence=0.5)
    add(shop, [["W" * 2000, "蔬菜" * 300, "many words " * 100 + "end"]] * 3)
    shop.update("shop")
    page = view(shop, viewport={"width": width, "height": 800})
    page.emulate_media(media=media)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    boxes = sorted((label.bounding_box() for label in page.locator("#graph div.if").all()), key=lambda box: box["y"])
    assert len(boxes) > 3
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))


def test_without_javascript_the_summary_still_reads(shop, add, view):
    add(shop, BASKETS)
    shop.mine("shop", min_count=2, min_confidence=0.5)
    page = view(shop, java_script_enabled=False)
    assert "Of the 6 baskets with butter" in page.inner_text("#findings")
    assert page.is_visible("noscript .notice")
    assert not page.is_visible("#search")


def test_the_policy_stops_other_scripts_and_loads(page, view, tmp_path):
    other = tmp_path / "other.css"
    other.write_text("h1 { display: none }")
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
    with pytest.raises(Exception, match="Content Security Policy"):
        page.add_style_tag(url=other.as_uri())
    assert page.is_visible("h1")
    assert view.complaints
    view.complaints.clear()


@pytest.mark.parametrize(
    ("file", "reading", "milk"),
    [
        ("groceries.csv", {"layout": "baskets"}, "whole milk"),
        ("GoodsOrder.csv", {"basket": "id", "item": "Goods", "encoding": "gbk"}, "全脂牛奶"),
    ],
)
def test_groceries(data, shop, view, file, reading, milk):
    shop.ingest("shop", data / file, **reading)
    shop.mine("shop", min_support=0.001, min_confidence=0.5)
    page = view(shop)
    assert page.inner_text("#items li").split() == [*milk.split(), "2,513", "25.6%"]
    page.select_option("#side", "consequent")
    page.fill("#search", milk)
    expected = sum(milk in rule.consequent for rule in shop.rules("shop"))
    assert page.inner_text("#matches") == f"{expected:,} of 5,829 rules"

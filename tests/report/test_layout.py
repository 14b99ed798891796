"""The page on a phone, in the dark and on paper."""

import re
from itertools import pairwise

import pytest

from tests.report.reading import cells, chromium_only, each, overflowing, said, texts, visible
from tests.report.shops import BASKETS, add


@pytest.fixture
def emulate(tab):
    yield tab.emulate_media
    tab.emulate_media(media="screen", color_scheme="light")


@pytest.fixture(scope="session")
def long_page(shared, write):
    add(shared, "long names", BASKETS)
    shared.mine("long names", min_count=2, min_confidence=0.5)
    add(shared, "long names", [["W" * 2000, "蔬菜" * 300, "many words " * 100 + "end"]] * 3)
    shared.update("long names")
    return write(shared, "long names")


@pytest.mark.parametrize("width", [390, 770])
def test_every_figure_is_on_a_narrow_screen(view, changed_page, width):
    page = view(changed_page, "#product=bread", width=width)
    assert overflowing(page) == []
    figure = page.locator("#changed td.number").nth(1)
    assert figure.inner_text() == "80.0% → 85.7%"
    label = figure.evaluate("cell => getComputedStyle(cell, '::before').content")
    assert visible(page, "#changed thead") == (label == "none") == (width > 390)
    page.click("th button:text-is('Lift')")
    page.click("#table tbody tr")
    assert overflowing(page) == []


@pytest.mark.parametrize("width", [390, 1200])
def test_picking_a_product_takes_no_room_on_the_first_screen(view, changed_page, width):
    page = view(changed_page, width=width)
    assert visible(page, "#pick")
    top = page.locator("#findings").bounding_box()["y"]
    page.evaluate("document.querySelector('#picker').remove()")
    assert top == pytest.approx(page.locator("#findings").bounding_box()["y"], abs=2)


@pytest.mark.parametrize(("width", "media"), [(340, "screen"), (1200, "screen"), (720, "print")])
def test_long_names_neither_widen_the_page_nor_cover_each_other(view, long_page, emulate, width, media):
    page = view(long_page, f"#product={'W' * 2000}", width=width)
    if media == "print":
        emulate(media=media)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.dispatch_event("#clear", "click")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    boxes = sorted(each(page, "#graph div.if", "one.getBoundingClientRect().toJSON()"), key=lambda box: box["y"])
    assert len(boxes) > 3
    assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))


def test_long_names_can_be_told_apart_in_the_graph(shared, write, view):
    filler = "of the finest hand-finished porcelain " * 8
    names = [f"Teacup {filler}{end}" for end in ("pink", "green")] + [f"Jug {filler}{n} l {filler}" for n in (1, 2)]
    add(shared, "teacups", [[name, "saucer"] for name in names] * 2 + [["other"]])
    shared.mine("teacups", min_count=2)
    page = view(write(shared, "teacups"), width=390)
    labels = texts(page, "#graph div.if")
    assert len(set(labels)) == 4
    assert max(map(len, labels)) < 100
    assert all(each(page, "#graph div", "one.scrollHeight <= one.clientHeight + 2"))


@chromium_only
def test_all_that_is_listed_prints(view, busy_page, emulate):
    page = view(busy_page)
    assert visible(page, "#added tbody tr") == 5
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    emulate(media="print")
    shown = [visible(page, rows) for rows in ("#table tbody tr", "#added tbody tr", "#items li")]
    assert shown == [52, 25, 26]  # The 50 added rules are 25 pairs.
    assert visible(page, "input, .pager, summary") == 0
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert len(cells(page)) == 20


@chromium_only
@pytest.mark.parametrize(
    ("address", "sections", "conditions"),
    [
        ("#search=x", ["rules"], "2 of 52 rules: “x” on either side."),
        ("#product=x", ["product", "rules"], "2 of 52 rules: with x on either side."),
    ],
)
def test_a_search_or_a_product_prints_alone(view, busy_page, emulate, address, sections, conditions):
    page = view(busy_page, address)
    emulate(media="print")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1
    assert list(filter(None, each(page, "section", "one.checkVisibility() && one.id"))) == sections
    assert said(page, "#conditions") == conditions


def luminance(colour):
    parts = [float(part) / 255 for part in re.findall(r"[\d.]+", colour)[:3]]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@chromium_only
def test_the_dark_theme_follows_the_system_and_stays_readable(view, changed_page, emulate):
    page = view(changed_page)
    emulate(color_scheme="dark")

    def light(selector, part):
        return luminance(each(page, selector, f"getComputedStyle(one).{part}")[0])

    for surface in ("body", "#controls", "#search", "#table bdi", "dialog"):
        assert light(surface, "backgroundColor") < 0.03, surface
    for text in ("h1", ".muted", "nav a", "th", "#search"):
        assert (light(text, "color") + 0.05) / (light("#table bdi", "backgroundColor") + 0.05) >= 4.5, text
    for key in ("#legend span:first-of-type circle", "#legend span:last-of-type circle"):
        assert (light(key, "fill") + 0.05) / (light("body", "backgroundColor") + 0.05) >= 3, key

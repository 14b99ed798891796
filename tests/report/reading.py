"""Reading a page that is open in the browser."""

import csv
import io
import os

import pytest

BROWSER = os.environ.get("MINER_TEST_BROWSER", "chromium")
chromium_only = pytest.mark.skipif(
    BROWSER != "chromium", reason="in a stock Firefox, Playwright sees no downloads and emulates no media or settings"
)


def each(page, selector, expression):
    """An expression of `one`, for every match. A locator would load Playwright's own script into each page first."""
    return page.evaluate(f"selector => [...document.querySelectorAll(selector)].map(one => {expression})", selector)


def cells(page, table="#table"):
    return each(page, f"{table} tbody tr", "[...one.cells].map(cell => cell.textContent)")


def sides(page, table="#table"):
    return [tuple(row[:2]) for row in cells(page, table)]


def texts(page, selector):
    return each(page, selector, "one.textContent")


def said(page, selector):
    """The visible text of the first match, on one line."""
    return " ".join(each(page, selector, "one.checkVisibility() ? one.innerText : ''")[0].split())


def visible(page, selector):
    """How many matches can be seen."""
    return sum(each(page, selector, "one.checkVisibility()"))


def open_rule(page, antecedent, consequent):
    page.locator("#table tbody tr").nth(sides(page).index((antecedent, consequent))).click()


def address(page):
    return page.evaluate("location.hash")


def in_view(page, selector):
    """Whether the first match is in the window, with nothing over it."""
    seen = """(({ left, top }) => one.contains(document.elementFromPoint(left + 5, top + 5)))
        (one.getBoundingClientRect())"""
    return each(page, selector, seen)[0]


def rule_ids(page, place="#table"):
    return each(page, f"{place} [data-rule]", "one.dataset.rule")


def overflowing(page):
    """The text of whatever ends beyond the window, or beyond its own cell."""
    is_cut = """one.getBoundingClientRect().right > document.documentElement.clientWidth + 0.5
        || (one.matches("td") && one.scrollWidth > one.clientWidth + 1)"""
    return list(filter(None, each(page, "td, th, li, p, input, button", f"({is_cut}) && one.outerHTML.slice(0, 80)")))


def downloaded(page):
    """The name and rows of the CSV file."""
    with page.expect_download() as waiting:
        page.click("#download")
    text = waiting.value.path().read_bytes().decode()
    assert text.startswith("\ufeff")
    return waiting.value.suggested_filename, list(csv.DictReader(io.StringIO(text[1:], newline="")))

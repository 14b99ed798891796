import csv
import itertools
import shutil

import pytest

import miner
from tests.requirements import missing

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        missing("chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def shop(sqlite_url):
    """A store on one engine: the page is the same on both."""
    with miner.connect(sqlite_url) as connected:
        yield connected


@pytest.fixture
def add(tmp_path):
    """Ingests baskets into the dataset `shop`, as one more file."""
    keys = itertools.count()

    def add(store, baskets, labels=None):
        path = tmp_path / f"batch{next(keys)}.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["basket", "item", "label"])
            for basket, key in zip(baskets, keys, strict=False):
                writer.writerows([key, item, (labels or {}).get(item, item)] for item in basket)
        store.ingest("shop", path, basket="basket", item="item", **({"label": "label"} if labels else {}))

    return add


@pytest.fixture
def view(browser, tmp_path):
    """Opens a report. The test fails if the page logs anything, throws, or asks for anything but itself."""
    path = tmp_path / "report.html"
    complaints, pages = [], []

    def view(store, ruleset="shop", **options):
        store.report(ruleset, output=path)
        page = browser.new_page(**options)
        pages.append(page)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("request", lambda request: request.url == path.as_uri() or complaints.append(request.url))
        page.goto(path.as_uri())
        return page

    view.complaints = complaints
    yield view
    for page in pages:
        page.close()
    assert complaints == []

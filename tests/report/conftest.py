"""One browser tab, and a few stores and pages that are made once."""

import itertools
import shutil
from functools import cache

import pytest

import miner
from miner.report.page import render
from tests.report.reading import BROWSER
from tests.report.shops import BASKETS, NAMES, add, three_versions
from tests.requirements import missing

# The headless shell has no window to keep up, and so is much cheaper.
PROGRAMS = {
    "chromium": ["chromium-headless-shell", "chromium", "chromium-browser"],
    "firefox": ["firefox", "firefox-esr"],
}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_visits = itertools.count()


@pytest.fixture(scope="session")
def browser():
    """Chromium, or with MINER_TEST_BROWSER=firefox a stock Firefox, which Playwright drives by WebDriver BiDi."""
    program = next(filter(None, map(shutil.which, PROGRAMS[BROWSER])), None)
    if not program:
        missing(f"{BROWSER} on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if BROWSER == "firefox":
            yield playwright.firefox.launch(executable_path=program, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="session")
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(20_000)
    page.complaints = []
    page.on("console", lambda message: page.complaints.append(message.text))
    page.on("pageerror", lambda error: page.complaints.append(str(error)))
    page.on("request", lambda request: request.is_navigation_request() or page.complaints.append(request.url))
    return page


@pytest.fixture(scope="session")
def write(tmp_path_factory):
    """Writes a page, from a store and a rule set's name or from its content."""
    folder, numbers = tmp_path_factory.mktemp("pages"), itertools.count()

    def write(source, ruleset="shop", **options):
        path = folder / f"{next(numbers)}.html"
        if isinstance(source, miner.Miner):
            return source.report(ruleset, path, **options)
        path.write_text(render(source), encoding="utf-8")
        return path

    return write


@pytest.fixture
def view(tab):
    """Opens a page. The test fails if it logs anything, throws, or asks for anything but itself."""

    def view(path, address="", *, width=1200, height=800):
        if tab.viewport_size != {"width": width, "height": height}:
            tab.set_viewport_size({"width": width, "height": height})
        tab.goto(f"{path.as_uri()}?{next(_visits)}{address}")  # The query makes it a new visit.
        return tab

    yield view
    complaints, tab.complaints[:] = list(tab.complaints), []
    assert complaints == []


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """A store on one engine, since the page is the same on both. A test that adds a dataset names it anew."""
    with miner.connect(tmp_path_factory.mktemp("store") / "store.db") as store:
        add(store, "shop", BASKETS)
        store.mine("shop", min_count=2, min_confidence=0.5)
        yield store


@pytest.fixture(scope="session")
def shop_page(shared, write):
    return write(shared)


@pytest.fixture
def page(view, shop_page):
    return view(shop_page)


@pytest.fixture(scope="session")
def named_page(shared, write):
    """Four pairs, each in two baskets, and 11 baskets with sour cream alone."""
    add(shared, "named", [["1", "007"], ["2", "3"], ["1e5", "85099B"], ["3-4", "@x"]] * 2 + [["85099B"]] * 11, NAMES)
    shared.mine("named", min_count=2, min_confidence=0.1)
    return write(shared, "named")


@pytest.fixture(scope="session")
def changed_page(shared, write):
    three_versions(shared, "changed")
    return write(shared, "changed")


@pytest.fixture(scope="session")
def busy_page(shared, write):
    """Several pages of rules, and more changes and items than are shown at first."""
    add(shared, "busy", [["x", "y"]] * 3)
    shared.mine("busy", min_count=2, min_confidence=0.5)
    add(shared, "busy", ["abcd"] * 2 + [[f"item {n}"] for n in range(20)] * 2)
    shared.update("busy")
    return write(shared, "busy")


@pytest.fixture(scope="session")
def groceries(data, shared, write):
    """The page of the groceries, mined with these settings as the rule set `name`."""
    shared.ingest("groceries", data / "groceries.csv", layout="baskets")

    @cache
    def groceries(name, **settings):
        shared.mine("groceries", name=name, **settings)
        return write(shared, name)

    return groceries

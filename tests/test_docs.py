"""The commands, SQL and Python in the README and the manual run as they are written."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest

import miner
from tests import owner
from tests.shell import run_script

ROOT = Path(__file__).parent.parent
add_month = runpy.run_path(str(ROOT / "examples/shop.py"))["add_month"]


def blocks(page, kind):
    found = re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)
    assert found
    return found


def shell(page, folder, kind="sh", *, installed=False, **variables):
    return run_script("\n".join(blocks(page, kind)), folder, variables, installed=installed)


def assert_prints_what_it_shows(page, folder, *, installed=False):
    """A plain block that follows commands has lines of their output, or their beginnings. Gives all the output."""
    shutil.copytree(ROOT / "examples", folder / "examples")
    found = re.findall(r"^```sh\n(.*?)^```\n(?:\n```\n(.*?)^```)?", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)
    assert any(shown for _, shown in found)
    outputs = []
    for commands, shown in found:
        outputs.append(run_script(f"exec 2>&1\n{commands}", folder, {}, installed=installed))
        assert [line for line in shown.splitlines() if f"\n{line}" not in f"\n{outputs[-1]}"] == []
    return "".join(outputs)


def open_shop(url):
    store = miner.connect(url)
    add_month(url)
    store.attach(
        "shop", table="order_lines", basket="order_id", item="product_id", labels="SELECT id, name FROM products"
    )
    store.mine("shop", min_support=0.02, min_confidence=0.3)
    add_month(url)
    store.update("shop")
    return store


@pytest.fixture(scope="module")
def shop_file(tmp_path_factory):
    """The shop with a month that is not mined yet, and the weather."""
    path = str(tmp_path_factory.mktemp("shop") / "shop.db")
    open_shop(path).ingest("weather", ROOT / "examples/weather.csv", layout="table")
    add_month(path)
    return path


@pytest.mark.large
def test_the_readme(tmp_path, monkeypatch, capsys):
    shown = assert_prints_what_it_shows("README.md", tmp_path, installed=True)
    assert "58 rules and 104 itemsets" in shown
    assert "rules_filled beats" in shown
    assert "flour" in (tmp_path / "shop.html").read_text()
    monkeypatch.chdir(tmp_path)
    exec(*blocks("README.md", "python"), {})
    assert "tomato sauce" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("suggest", "--basket order_id --item product_id"),
        ("databases", "aisle=dairy"),
        ("mining", "4 of 14"),
        ("measures", "phi"),
        ("results", "Baskets against it"),
        ("change", "he last 30d"),
        ("worth", "store=Station"),
        ("recommending", "rules_filled beats"),
        ("later", "Customers against it"),
        ("report", "Wrote shop.html"),
        ("updates", "tagged launch"),
    ],
)
def test_the_commands_of_a_page(shop_file, sqlite_url, tmp_path, page, expected):
    shutil.copy(shop_file, sqlite_url.removeprefix("sqlite:///"))
    assert expected in shell(f"docs/{page}.md", tmp_path, MINER_DB=sqlite_url)


def test_the_project_page(tmp_path):
    add_month(db := str(tmp_path / "shop.db"))
    assert "order_lines, version 1" in shell("docs/project.md", tmp_path, MINER_DB=db)
    (tmp_path / "miner.toml").write_text(*blocks("docs/project.md", "toml"))
    for made in ([1, 1], [2, 2], []):
        if made:
            add_month(db)
        shell("docs/project.md", tmp_path, "sh nightly")
        assert [one["version"] for one in json.loads(max(tmp_path.glob("made-*")).read_text())] == made
    assert "habit" in max(tmp_path.glob("alert-*")).read_text()


@pytest.mark.parametrize("page", ["tutorial", "outcomes"])
def test_a_page_shows_what_it_prints(tmp_path, page):
    assert_prints_what_it_shows(f"docs/{page}.md", tmp_path)


def test_the_python_page(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for block in blocks("docs/python.md", "python"):
        exec(block, {})
    assert "('bread',) ('butter',) 1.0" in capsys.readouterr().out


def test_northwind_by_product_and_category(data, tmp_path):
    path = str(shutil.copyfile(data / "northwind.sqlite", tmp_path / "northwind.db"))
    shown = shell("docs/databases.md", tmp_path, "sh northwind", MINER_DB=path)
    assert "76 rules and 135 itemsets in 830 baskets" in shown
    assert "Sirop d'érable" in shown
    assert "category=Beverages" in shown
    assert len(owner.run(f"sqlite:///{path}", *blocks("docs/databases.md", "sql northwind"))) == 76


def test_the_recipes_run_in_a_plain_client(url):
    open_shop(url).recommend("shop", each="item", save="bought_together")
    path = ["SET search_path = miner, public"] if owner.is_postgres(url) else []
    assert all(owner.run(url, *path, query) for query in blocks("docs/sql.md", "sql"))


def test_the_recommender_of_the_manual(shop_file, monkeypatch, capsys):
    monkeypatch.chdir(Path(shop_file).parent)
    exec(*blocks("docs/recommending.md", "python"), {})
    assert len(capsys.readouterr().out.splitlines()) == 3


def test_the_shown_sql_is_what_the_shop_runs(sqlite_url, capsys):
    add_month(sqlite_url)
    store = miner.connect(sqlite_url)
    store.attach("shop", table="order_lines", basket="order_id", item="product_id")
    store.mine("shop", show_sql=True)
    (excerpt,) = blocks("docs/in-place.md", "sql shown")
    assert re.search(".*".join(map(re.escape, excerpt.split("…\n"))), capsys.readouterr().err, re.DOTALL)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text()):
            target = page.parent / (file or page.name)
            assert target.exists(), f"{page.name} links to {file}"
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]
            assert anchor in anchors, f"{page.name} links to {file}#{anchor}"

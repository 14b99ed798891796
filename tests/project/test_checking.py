"""The whole file is checked before any work."""

import pytest

import miner
from miner.options.declaring import declared
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS
from miner.options.offering import Offering
from miner.options.settings import Settings
from tests.project.files import ORDERS, export

GOOD = '[datasets.shop]\nfiles = ["a.csv"]\nbasket = "basket"\nitem = "item"\n[rulesets.shop]\nmin_count = 2\n'
SECRET = "hunter2"


def refusal(folder, text, db=None, kind=miner.UsageError):
    export(folder / "a.csv", ORDERS)
    (path := folder / "miner.toml").write_text(text, encoding="utf-8")
    with pytest.raises(kind) as raised:
        miner.connect(db).run(path)
    assert sorted(one.name for one in folder.iterdir()) == ["a.csv", "miner.toml"]
    return str(raised.value)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("[rulesets.b]\nmin_suport = 0.1", "[rulesets.b]: There is no key 'min_suport'. Did you mean 'min_support'?"),
        (
            '[rulesets."a b"]\nmin-count = 1',
            "[rulesets.\"a b\"]: There is no key 'min-count'. Did you mean 'min_count'",
        ),
        ("[datasets.b]\nfile = 'a.csv'", "[datasets.b]: There is no key 'file'. Did you mean 'files'?"),
        ("[lists.b]\nrulset = 'shop'", "[lists.b]: There is no key 'rulset'. Did you mean 'ruleset'?"),
        ("[ruleset.b]", "There is no key 'ruleset'. Did you mean 'rulesets'?"),
        ("db = 'x.db'", "Move it above the first table"),
        ("[datasets.b]\nfiles = 'a.csv'\nreplace = true", "There is no key 'replace'"),
        ("[lists]\neach = 'item'", "needs a table with its name"),
        ("[[lists.b]]\neach = 'item'", "needs a table with its name"),
        ("[rulesets.shop]", "not valid TOML"),
        ("[datasets.b]\nfiles = ['C:\\data']\nitem = \"C:\\data\"", "a backslash needs single ones"),
        ("no_rules = 'false'", "no_rules takes true or false"),
        ("max_size = 2.5", "max_size takes a whole number"),
        ("max_size = true", "max_size takes a whole number"),
        ("kind = ['closed']", "kind takes one text or number"),
        ("exclude = [['a']]", "Each of exclude takes one text or number"),
        ("min_confidence = 50", "[rulesets.shop]: min_confidence 50 is out of range"),
        ("min_support = 0.1", "min_support and min_count each set the threshold"),
        ("preset = 'recomend'", "Did you mean 'recommend'?"),
        ("preset = 'causes'", "Name it with consequent"),
        ("min_baskets = 5", "needs by NAME"),
        ("keep = 0", "keep 0 is out of range"),
        ("dataset = 'shp'", "There is no dataset 'shp'. Did you mean 'shop'?"),
        ("report = 'a.html'\n[rulesets.b]\ndataset = 'shop'\nreport = './a.html'", "Give each its own file"),
        ("[datasets.b]\nitem = 'x'", "with table, query or files"),
        ("[datasets.b]\nfiles = []", "files is empty"),
        ("[datasets.b]\nfiles = 'a.csv'\ntable = 't'", "table is for a database"),
        ("[datasets.b]\ntable = 't'\nsheet = 's'", "sheet is for files"),
        ("[datasets.b]\ntable = 't'\ntrack = 't.a'\ncursor = 'a'", "track and cursor are two ways"),
        ("[datasets.b]\ntable = 't'\nkeep_last = 90", "keep_last '90'"),
        ("[lists.b]\nruleset = 'shop'", 'each = "item"'),
        ("[lists.b]\nruleset = 'shp'\neach = 'item'", "There is no rule set 'shp'. Did you mean 'shop'?"),
        ("[lists.b]\nruleset = 'shop'\neach = 'itme'", "each cannot be 'itme'. Did you mean 'item'?"),
        ("by = 'month'\n[lists.b]\nruleset = 'shop'\neach = 'item'", "has a rule set for each month"),
        ("[lists.shop]\nruleset = 'shop'\neach = 'item'", "names a dataset or rule set"),
    ],
)
def test_a_mistake_anywhere_stops_everything(tmp_path, more, expected):
    assert expected in refusal(tmp_path, GOOD + more)


@pytest.mark.parametrize(
    "text",
    [
        f"db = 'postgresql://me:{SECRET}@localhost/shop'\n{GOOD}",
        f"db = 'postgresql://me@localhost/shop?password={SECRET}'\n{GOOD}",
        f"db = 'host=localhost password={SECRET}'\n{GOOD}",
        f"password = '{SECRET}'\n{GOOD}",
        f"{GOOD}[datasets.b]\ntable = 't'\nsource = 'mysql://me:{SECRET}@localhost/shop'",
        f"{GOOD}[datasets.b]\ntable = 't'\nsource = 'sc://localhost:1/;token={SECRET}'",
        f"{GOOD}[datasets.b]\ntable = 't'\nsource_password = '{SECRET}'",
    ],
)
@pytest.mark.parametrize("db", [None, ":memory:"])
def test_a_password_is_refused_and_not_shown(tmp_path, text, db):
    message = refusal(tmp_path, text, db)
    assert ("MINER_DB" in message, "MINER_SOURCE_PASSWORD" in message, SECRET in message) == (True, True, False)


def test_a_broken_file_does_not_stop_a_command_that_names_its_store(tmp_path):
    (tmp_path / "miner.toml").write_text("[rulesets.x")
    assert miner.connect(tmp_path / "shop.db", project=tmp_path / "miner.toml").ingest("shop", [["a"]]).basket_count
    with pytest.raises(miner.UsageError, match="not valid TOML"):
        miner.connect(project=tmp_path / "miner.toml")


def test_an_empty_file_is_no_project(tmp_path):
    assert "names nothing" in refusal(tmp_path, "# to do\n")


def test_a_missing_file_names_the_command_that_writes_one(tmp_path):
    with pytest.raises(miner.InputError, match="miner suggest --format toml"):
        miner.connect().run(tmp_path / "miner.toml")


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("datasets", FILE_OPTIONS),
        ("datasets", TABLE_OPTIONS),
        ("rulesets", declared(Settings)),
        ("lists", declared(Offering)),
    ],
)
def test_every_declared_option_is_a_key(tmp_path, table, options):
    for name in options:
        assert f"{name} takes " in refusal(tmp_path, f"[{table}.b]\n{name} = 2024-01-01")


def test_a_file_from_notepad_and_a_decimal_are_read_as_written(tmp_path):
    export(tmp_path / "a.csv", {key: "ab" if key <= 7 else "c" for key in range(1, 26)})
    text = GOOD.replace("min_count = 2", "min_support = 0.2_8\nmin_confidence = 1e-1")
    (path := tmp_path / "miner.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (version,) = miner.connect().run(path)
    assert (version.itemset_count, version.settings) == (4, {"min_support": 0.28, "min_confidence": 0.1})

"""What holds for every flag: one language of patterns, and no value is dropped."""

import json

import pytest
import typer
from typer.testing import CliRunner

import miner
from miner.cli.app import app
from tests import owner

LINES = "id,day,item\n1,1,a\n2,1,b\n3,2,c\n4,2,d\n"
MUGS = ["Mug [L] blue", "Mug Large", "Tea"]


def test_every_condition_applies(cli, url, tmp_path):
    (path := tmp_path / "lines.csv").write_text(LINES)
    owner.run(url, "CREATE TABLE lines (id integer, day integer, item text)")
    owner.insert(url, "lines", [(1, 1, "a"), (2, 1, "b"), (3, 2, "c"), (4, 2, "d")])
    flags = ["--basket", "id", "--item", "item", "--where", "id = 1 OR id = 4 -- two", "--where=day > 1"]
    cli("ingest", "file", path, *flags)
    cli("attach", "table", "--table", "lines", *flags)
    for name in ("file", "table"):
        cli("mine", name, "--min-count", 1)
        assert [one["items"] for one in json.loads(cli("itemsets", name, "--format", "json").stdout)] == [["d"]]


def test_python_takes_a_list_of_conditions(tmp_path):
    (path := tmp_path / "lines.csv").write_text(LINES)
    with miner.connect(":memory:") as store:
        assert store.ingest("d", path, basket="id", item="item", where=["id > 1", "id < 4"]).basket_count == 2
        assert store.ingest("d", path, replace=True, where="").basket_count == 4


@pytest.mark.parametrize("name", list(typer.main.get_command(app).commands))
def test_a_flag_that_takes_one_value_is_refused_when_repeated(name, tmp_path):
    command = typer.main.get_command(app).commands[name]
    flags = [one for one in command.params if one.param_type_name == "option" and not (one.multiple or one.is_flag)]
    for flag in (flags[0].opts[0], "--schema"):
        result = CliRunner().invoke(app, [name, flag, "1", f"{flag}=2"], env={"MINER_DB": str(tmp_path / "new.db")})
        assert (result.exit_code, result.stderr) == (
            2,
            f"Error: {flag} takes one value, and was given 2 times. Give it once.\n",
        )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("pattern", "kept"),
    [("Mug [L]*", MUGS[1:]), ("* [?] *", MUGS[1:]), ("Mug [L] blue", MUGS[1:]), ("Mug [*", MUGS[1:]), ("M*", ["Tea"])],
)
def test_a_pattern_means_the_same_in_every_flag(pattern, kept, caplog):
    with miner.connect(":memory:") as store:
        store.ingest("ignoring", [MUGS], ignore_item=pattern)
        store.mine("ignoring", min_count=1, max_size=1)
        store.ingest("excluding", [MUGS])
        store.mine("excluding", min_count=1, max_size=1, exclude=pattern)
        for name in ("ignoring", "excluding"):
            assert sorted(one.items[0] for one in store.itemsets(name)) == kept
    assert "bracket" not in caplog.text

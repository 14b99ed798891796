import csv
import io
import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from miner.cli.app import app
from miner.options.declaring import declared
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS
from miner.options.filters import ItemsetFilters, RuleFilters
from miner.options.settings import Settings

WEATHER = Path(__file__).parents[2] / "examples/weather.csv"
COMMANDS = get_command(app).commands
HOSTILE = ["<b>x</b>", 'it\'s "q"', "\x1b[31mred\x9b", "[bold]b[/bold]", "=1+1", "a\rb", ":smile:"]
COUNTS = {"support_count", "antecedent_count", "consequent_count", "basket_count"}
VERSION = {
    "ruleset",
    "version",
    "created_at",
    "basket_count",
    "itemset_count",
    "rule_count",
    "method",
    "settings",
    "tags",
}


@pytest.fixture
def weather(cli):
    cli("ingest", "weather", WEATHER, "--layout", "table")
    return cli("mine", "weather", "--min-count", 2, "--min-confidence", 1)


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_groups_its_options(name):
    assert f"Example: miner {name}" in CliRunner().invoke(app, [name, "--help"]).output
    own = [one for one in COMMANDS[name].params if one.param_type_name == "option" and one.name != "help"]
    assert all(one.rich_help_panel and one.help for one in own)


def test_every_keyword_is_a_flag():
    for name, keywords in [
        ("ingest", FILE_OPTIONS),
        ("attach", TABLE_OPTIONS),
        ("mine", declared(Settings)),
        ("rules", declared(RuleFilters)),
        ("itemsets", declared(ItemsetFilters)),
    ]:
        flags = {flag for parameter in COMMANDS[name].params for flag in parameter.opts}
        assert {f"--{keyword.replace('_', '-')}" for keyword in keywords} <= flags


def test_every_listing_in_every_format(cli, weather):
    assert "20 of 58 rules" in weather.stdout
    cli("ingest", "weather", "-", stdin="outlook,temperature,humidity,windy,play\novercast,cool,high,true,no\n")
    (made,) = json.loads(cli("update", "weather", "--format", "json").stdout)
    assert made.keys() >= VERSION
    assert (made["version"], made["settings"]) == (2, {"min_count": 2, "min_confidence": 1})
    assert json.loads(cli("update", "weather", "--format", "json").stdout) == []
    rule_id = json.loads(cli("rules", "weather", "--format", "json").stdout)[0]["rule_id"]
    for arguments, keys in [
        (
            ["rules", "weather"],
            {"rule_id", "antecedent", "consequent", "support", "confidence", "lift", "leverage", "conviction", *COUNTS},
        ),
        (["itemsets", "weather"], {"items", "support_count", "basket_count", "support"}),
        (["versions", "weather"], VERSION),
        (["diff", "weather", 1, 2], {"change", "rule_id", "antecedent", "consequent", "old", "new"}),
        (["cover", "weather", "--size", 2], {"items", "covered", "basket_count"}),
        (["recommend", "weather", "outlook=sunny", "humidity=high"], {"item", "rule_id", "confidence", "lift"}),
        (["compare", "weather", "weather"], {"found_in", "left", "right"}),
        (["explain", "weather", rule_id], {"rule", "history", "baskets_for"}),
        (["profile", "weather"], {"top_items", "supports"}),
        (["datasets"], {"dataset", "rulesets"}),
        (["batches", "weather"], {"batch", "files"}),
        (
            ["sql", "SELECT created_at, avg(rule_count) AS x, 1 AS x FROM miner_versions GROUP BY 1"],
            {"created_at", "x", "x_2"},
        ),
    ]:
        rows = json.loads(cli(*arguments, "--format", "json").stdout)
        assert rows[0].keys() >= keys
        assert [json.loads(line) for line in cli(*arguments, "--format", "jsonl").stdout.splitlines()] == rows
        assert len(list(csv.DictReader(io.StringIO(cli(*arguments, "--format", "csv").stdout)))) == len(rows)
        assert "─" in cli(*arguments).stdout


def test_show_sql_and_notices_stay_out_of_stdout(cli, weather):
    result = cli("mine", "weather", "--min-count", 2, "--kind", "closed", "--show-sql", "--format", "json")
    assert json.loads(result.stdout)[0]["version"] == 2
    assert all(re.search(rf"-- count level {size}\n[^;]*GROUP BY[^;]*HAVING", result.stderr) for size in (1, 2, 3))
    assert "settings of 'weather' changed from: --min-count 2" in result.stderr


def test_the_presets_flags_give_the_same_result(cli, weather):
    flags = re.search("stands for: (.*)", cli("mine", "weather").stderr)[1].split()
    cli("mine", "weather", *flags)
    preset, spelt = json.loads(cli("versions", "weather", "--format", "json").stdout)[1:]
    assert preset["settings"] == spelt["settings"] != {}


def test_users_text_stays_text(cli):
    cli("ingest", "d", "-", "--layout", "baskets", stdin=json.dumps(HOSTILE) + "\n")
    cli("mine", "d", "--min-count", 1, "--max-size", 2)
    rule_id = json.loads(cli("rules", "d", "--item", "\x1b*", "--format", "json").stdout)[0]["rule_id"]
    for arguments in (
        ["itemsets", "d"],
        ["profile", "d"],
        ["sql", "SELECT item FROM miner_items"],
        ["cover", "d", "--size", 7],
    ):
        shown = cli(*arguments).stdout
        assert all(text in shown for text in ("[bold]b[/bold]", r"\x1b[31mred\x9b", r"a\rb", ":smile:", "<b>x</b>"))
    for result in (
        cli("explain", "d", rule_id),
        cli("rules", "d", "--format", "json"),
        cli("rules", "d", "--item", "\x1b[31mre", status=1),
    ):
        assert not re.search("[\x1b\x9b\r]", result.output)
    for raw, formula in [([], "'=1+1"), (["--raw"], "=1+1")]:
        text = cli("itemsets", "d", "--max-size", 1, "--format", "csv", *raw).stdout_bytes.decode()
        assert {row["items"] for row in csv.DictReader(io.StringIO(text, newline=""))} == {*HOSTILE, formula} - (
            {"=1+1"} - {formula}
        )


def test_errors_are_short_give_the_way_out_and_store_nothing(cli, weather):
    for arguments, status, message in [
        (["mine", "weather", "--min-support", 5], 2, "For a percentage write 5%"),
        (["mine", "weather", "--min-support", 0], 2, "above 0"),
        (["mine", "weather", "--min-confidence", "high"], 2, "'high' is not a number"),
        (["mine", "weather", "--min-count", 2, "--top", 5], 2, "Give one of them"),
        (["mine", "weather", "--min-count", 2, "--format", "xml"], 2, "--format cannot be 'xml'"),
        (["mine", "weather", "--level", "aisle"], 1, "--groups NAME=SOURCE adds one"),
        (["mine", "wether"], 1, "Did you mean 'weather'"),
        (["rules", "weather", "--sort", "lfit"], 2, "Did you mean 'lift'"),
        (["diff", "weather"], 1, "no version before 1"),
        (["tag", "weather", 1, 2], 2, "Put a letter in it"),
        (["ingest", "d", "absent.csv"], 1, "There is no file 'absent.csv'"),
        (["ingest", "d", WEATHER, "--basket", "day", "--item", "play"], 1, "no column 'day'"),
        (["sql", "SELEC 1"], 1, "syntax error"),
        (["datasets", "--db", f"postgresql://someone@/shop?host={WEATHER.parent}"], 1, "--db"),
    ]:
        result = cli(*arguments, status=status)
        assert message in result.stderr
        assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert "Traceback" in cli("mine", "wether", "--debug", status=1).stderr
    assert [(one["dataset"], one["rulesets"]) for one in json.loads(cli("datasets", "--format", "json").stdout)] == [
        ("weather", ["weather"])
    ]
    assert "1 version." in cli("versions", "weather").stdout


def test_deleting_asks_first(cli, weather):
    cli("mine", "weather", "--min-count", 3)
    for arguments in (["prune", "weather", "--keep", 1], ["drop", "weather"], ["uninstall"]):
        for answer in ("n\n", ""):
            assert "--yes" in cli(*arguments, stdin=answer, status=1).stderr
    assert "Deleted 1 version" in cli("prune", "weather", "--keep", 1, stdin="y\n").stdout
    assert "12 baskets" in cli("remove", "weather", "--basket", 1, 2, "--yes").stdout
    cli("drop", "weather", "--yes")
    assert "0 datasets" in cli("datasets").stdout
    cli("uninstall", "--yes")
    assert "no store" in cli("datasets", status=1).stderr


@pytest.mark.large
def test_a_terminal_shows_each_level_and_a_pipe_does_not(tmp_path):
    command = [sys.executable, "-m", "miner"]
    subprocess.run([*command, "ingest", "w", WEATHER, "--layout", "table"], cwd=tmp_path, check=True)
    mine = [*command, "mine", "w", "--min-count", "2"]
    assert subprocess.run(mine, cwd=tmp_path, check=True, capture_output=True).stderr == b""
    screen, terminal = pty.openpty()
    subprocess.run(mine, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL, stderr=terminal)
    os.close(terminal)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    assert re.findall(r"level \d: (\d+) frequent", shown) == ["12", "47", "39", "6"]

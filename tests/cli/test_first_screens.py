"""Help, and listings in a notebook."""

import re

import pytest
from typer.testing import CliRunner

import miner
from miner.cli.app import app


@pytest.mark.parametrize("command", [[], ["ingest"], ["mine"]])
def test_help_shows_no_python_types(command):
    shown = CliRunner().invoke(app, [*command, "--help"]).stdout
    assert "--help" in shown
    assert not any(name in shown for name in ("<bool>", "<str>", "<list"))


@pytest.mark.parametrize(("command", "first"), [("mine", "--preset"), ("attach", "--db"), ("ingest", "--basket")])
def test_help_begins_with_what_most_people_need_and_ends_with_tuning(command, first):
    shown = CliRunner().invoke(app, [command, "--help"]).stdout
    panels = re.findall(r"╭─ ([\w ]+) ─", shown)
    assert (panels[2], panels[-1]) == ("Most used", "Tuning")
    assert re.search(r"Most used.*?(--[\w-]+)", shown, re.DOTALL)[1] == first


def test_a_notebook_shows_a_table_in_which_text_stays_text():
    store = miner.connect(":memory:")
    store.ingest("d", [list("abcd")], labels={"a": "<script>"})
    store.mine("d", min_count=1)
    shown = store.rules("d")._repr_html_()
    assert (shown.count("<tr>"), shown.count("<th>")) == (21, 8)
    assert "<td>&lt;script&gt;</td>" in shown and "<script>" not in shown
    assert "20 of 50 rows" in shown
    assert "<th>&lt;</th>" in store.sql('SELECT 1 AS "<"')._repr_html_()

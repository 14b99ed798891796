"""What a command meets on Windows: output that is not UTF-8, and a shell that expands no wildcard."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

import miner
from miner.cli.app import app


@pytest.mark.parametrize(("encoding", "tea"), [("cp1252", "thé"), ("ascii", r"th\xe9")])
def test_output_that_is_not_utf_8(sqlite_url, encoding, tea):
    def shown(*arguments):
        result = CliRunner(charset=encoding).invoke(app, [*arguments, "--db", sqlite_url], catch_exceptions=False)
        assert result.exit_code == 0
        return result.stdout_bytes.decode(encoding)

    store = miner.connect(sqlite_url)
    store.ingest("d", [["thé", "茶"], ["thé"]])
    assert rf"\u8336 => {tea}" in shown("mine", "d", "--min-count", "1")
    store.ingest("d", [["茶"]])
    assert "(+1 -0)" in shown("update", "d")
    assert "->" in shown("diff", "d")
    assert "=>" in shown("explain", "d", store.rules("d")[0].rule_id)
    assert "table" in shown("explain", "--help")
    *table, _ = shown("rules", "d").splitlines()
    assert len(set(map(len, table))) == 1


def test_wildcards_are_expanded_in_files_and_nowhere_else(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"a[1].dat": "1 gift_x", "a1.dat": "2", "b.dat": "3", "gift_list": ""}.items():
        Path(name).write_text(text)
    for module in ("typer.core", "miner.cli.data"):
        monkeypatch.setattr(f"{module}.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["miner", "ingest", "d", "a[1].dat", "b*.dat", "--ignore-item", "gift_*"])
    app(standalone_mode=False)
    assert {row["item"] for row in miner.connect().sql("SELECT item FROM miner_basket_items")} == {"1", "3"}

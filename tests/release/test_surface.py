"""A program that follows the released docs keeps working: names may be added, and none removed or moved."""

import json
from pathlib import Path

import pytest

import miner
from tests import owner
from tests.release import surface

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def breaks(released, today, path=""):
    """A list may grow at its end, and a dictionary anywhere. A flag may become repeatable."""
    if isinstance(released, dict):
        gone = [f"{path}/{key} is gone" for key in released if key not in today]
        return gone + [
            one for key in released if key in today for one in breaks(released[key], today[key], f"{path}/{key}")
        ]
    kept = today[: len(released)] if isinstance(released, list) else today
    return [] if kept == released or (released, today) == ("one", "several") else [f"{path} was {released}: {today}"]


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ({"keys": ["a", "b", "c"], "flags": {"-y": "one", "-x": "several"}, "new": []}, False),
        ({"keys": ["a", "c", "b"], "flags": {"-x": "one"}}, True),
        ({"keys": ["a"], "flags": {"-x": "one"}}, True),
        ({"keys": ["a", "b"], "flags": {}}, True),
        ({"keys": ["a", "b"], "flags": {"-x": "none"}}, True),
    ],
)
def test_only_additions_pass(today, broken):
    assert bool(breaks({"keys": ["a", "b"], "flags": {"-x": "one"}}, today)) == broken


def test_released_flags_and_names_stay():
    assert breaks(RELEASED["flags"], surface.flags()) == []
    assert breaks(RELEASED["python"], surface.python_names()) == []


def test_released_keys_are_printed_and_keywords_taken(tmp_path):
    assert breaks(RELEASED["outputs"], surface.outputs(tmp_path)) == []
    with miner.connect(tmp_path / "json.db") as store:
        for verb, keywords in RELEASED["keywords"].items():
            assert [one for one in [*keywords, "misspelt"] if not surface.takes(store, verb, one)] == ["misspelt"], verb


def test_released_view_columns_stay_in_order(store, url):
    store.ingest("shop", [["a"]])
    assert breaks(RELEASED["views"], surface.views(url, "miner" if owner.is_postgres(url) else None)) == []

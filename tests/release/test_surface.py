"""A program written against the release keeps working: names may be added, and none removed or moved."""

import json
from pathlib import Path

import pytest

import miner
from tests import owner
from tests.release import surface
from tests.safety import shop

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def breaks(released, today, path=""):
    """A list may grow at its end, and a dictionary anywhere. A required argument may become optional."""
    if isinstance(released, dict) and isinstance(today, dict):
        gone = [f"{path}/{key} is gone" for key in released if key not in today]
        return gone + [
            one for key in released if key in today for one in breaks(released[key], today[key], f"{path}/{key}")
        ]
    fits = today == released
    if isinstance(released, list) and isinstance(today, list) and len(today) >= len(released):
        fits = all(
            new in (old, str(old).replace(" required", ""), str(old).replace(" required", " None"))
            for old, new in zip(released, today, strict=False)
        )
    return [] if fits else [f"{path} was {released}, and is {today}"]


def new_demands(released, today, path=""):
    """What has been added that an old call would have to give."""
    if isinstance(today, str):
        return [f"{path} is new, and required"] if released is None and "required" in today.split() else []
    if isinstance(today, list):
        released, today = dict(enumerate(released or [])), dict(enumerate(today))
    if not isinstance(today, dict):
        return []
    old = {key for key in today if key in released or isinstance(today[key], str)}
    return [one for key in old for one in new_demands(released.get(key), today[key], f"{path}/{key}")]


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ({"fields": ["a", "b", "c"], "flags": {"-y": "text", "-x": "text"}, "new": ["required"]}, False),
        ({"fields": ["a", "c", "b"], "flags": {"-x": "text"}}, True),
        ({"fields": ["a"], "flags": {"-x": "text"}}, True),
        ({"fields": ["a", "b"], "flags": {}}, True),
        ({"fields": ["a", "b"], "flags": {"-x": "integer"}}, True),
        ({"fields": ["a", "b", "c required"], "flags": {"-x": "text"}}, True),
        ({"fields": ["a", "b"], "flags": {"-x": "text", "-y": "text required"}}, True),
    ],
)
def test_only_optional_additions_pass(today, broken):
    released = {"fields": ["a", "b"], "flags": {"-x": "text"}}
    assert bool(breaks(released, today) + new_demands(released, today)) == broken


@pytest.mark.parametrize(("part", "gather"), [("command line", surface.command_line), ("python", surface.python_names)])
def test_released_calls_still_fit(part, gather):
    today = gather()
    assert breaks(RELEASED[part], today) + new_demands(RELEASED[part], today) == []


def test_released_keyword_options_are_known(sqlite_url):
    owner.create_lines(sqlite_url, [["a", "b"]])
    with miner.connect(sqlite_url) as store:
        calls = {
            "ingest": lambda options: store.ingest("shop", [["a", "b"]], **options),
            "attach": lambda options: store.attach("lines", **options | shop.LINES),
            "mine": lambda options: store.mine("shop", **options),
            "rules": lambda options: store.rules("shop", **options),
            "itemsets": lambda options: store.itemsets("shop", **options),
        }
        assert calls.keys() == RELEASED["keyword options"].keys()
        for verb, call in calls.items():
            call(dict.fromkeys(RELEASED["keyword options"][verb]))
            with pytest.raises(miner.UsageError, match="no option 'misspelt'"):
                call({"misspelt": None})


def test_released_keys_are_printed_and_stored(tmp_path):
    assert breaks(RELEASED["outputs"], surface.outputs(tmp_path)) == []
    assert breaks(RELEASED["stored json"], surface.stored_json(tmp_path)) == []


def test_released_view_columns_stay_in_order(store, url):
    store.ingest("shop", [["a"]])
    assert breaks(RELEASED["views"], surface.views(url, "miner" if owner.is_postgres(url) else None)) == []

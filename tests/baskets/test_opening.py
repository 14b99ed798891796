"""Which way baskets are kept, and changing it."""

import json
import logging

import pytest

import miner
from miner.compute.tuning import tuning
from tests import oracle, owner
from tests.safety.shop import BASKETS, LINES

KEPT = "SELECT (SELECT count(*) FROM miner_store_baskets) AS in_place, count(*) AS packed FROM miner_store_chunks"


def kept(store):
    (row,) = store.sql(KEPT)
    return {way for way, rows in row.items() if rows}


def test_the_default_goes_by_size_and_says_when_it_is_outgrown(sqlite_url, tmp_path, monkeypatch, caplog):
    store = miner.connect(sqlite_url)
    owner.create_lines(sqlite_url, BASKETS)
    caplog.set_level(logging.INFO, "miner")
    for most, in_place in ((10, False), (11, True)):
        monkeypatch.setattr(tuning, "in_place_rows", most)
        store.ingest(f"ingested {most}", BASKETS)
        assert store.attach(f"attached {most}", **LINES).in_place == in_place
        store.update(f"attached {most}")
    assert [one.in_place for one in store.datasets()] == [False, True, False, True]
    assert "outgrown" not in caplog.text
    store.ingest("ingested 11", [["z"]])
    owner.create_lines(sqlite_url, [["z"]], first=9)
    store.update("attached 11")
    assert caplog.text.count("has outgrown 11 rows in place") == caplog.text.count("--packed") == 2
    assert not store.attach("attached 11", **LINES).in_place
    assert not miner.connect(tmp_path / "apart.db").attach("d", source=sqlite_url, **LINES).in_place


def test_a_dataset_changes_its_way_and_keeps_its_versions(store, url):
    owner.create_lines(url, baskets := list(BASKETS))
    store.ingest("ingested", baskets, packed=True)
    store.attach("attached", **LINES, packed=True)
    for name in ("ingested", "attached"):
        store.mine(name, min_count=2)
    for flags, way in [({"in_place": True}, "in_place"), ({"packed": True}, "packed"), ({}, "packed")]:
        baskets.append(["a", "z"])
        store.ingest("ingested", baskets[-1:], **flags)
        owner.create_lines(url, baskets[-1:], first=len(baskets))
        store.attach("attached", **LINES, **flags)
        if flags:
            with pytest.raises(miner.NotFoundError, match="Run `update` first"):
                store.compare("ingested", "attached")
        for name in ("ingested", "attached"):
            assert store.update(name)[0].method == ("full" if flags else "incremental")
            assert oracle.stored(store, name) == oracle.mine(baskets, min_count=2)
        assert kept(store) == {way}
        assert [one.item_count for one in store.datasets()] == [4, 4]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_the_flags_and_their_refusals(cli, url, tmp_path):
    owner.create_lines(url, BASKETS)
    lines = ["--table", "lines", "--basket", "basket", "--item", "item"]
    assert "in place" in cli("attach", "a", *lines).stdout
    assert "packed copy" in cli("attach", "b", *lines, "--packed").stdout
    assert [one["in_place"] for one in json.loads(cli("datasets", "--format", "json").stdout)] == [True, False]
    assert "Give one of them" in cli("attach", "c", *lines, "--packed", "--in-place", status=2).stderr
    assert (
        "--in-place cannot count in a SQLite --source"
        in cli("attach", "c", *lines, "--source", url, "--in-place", status=2).stderr
    )

"""Labels are read again only when they, or the items, may have changed."""

import pytest

from miner.baskets import names
from miner.store.datasets import get_dataset, load_vocabulary
from tests import owner


@pytest.mark.parametrize("in_file", [False, True])
def test_unchanged_labels_are_not_read_again(store, url, tmp_path, monkeypatch, in_file):
    def name(*pairs):
        (tmp_path / "names.csv").write_text("".join(f'{item},"{label}"\n' for item, label in pairs))
        owner.run(url, "DROP TABLE IF EXISTS names", "CREATE TABLE names (item text, name text)")
        owner.insert(url, "names", pairs)

    def labels():
        store.update("d")
        return [row["label"] for row in store.sql("SELECT label FROM miner_items ORDER BY item")]

    readings, pairs_from = [], names.pairs_from
    monkeypatch.setattr(names, "pairs_from", lambda *given: readings.append(given) or pairs_from(*given))
    name(("a", "Ale"), ("b", "Brie"))
    store.ingest("d", [["a"]], labels=tmp_path / "names.csv" if in_file else "SELECT item, name FROM names")
    assert (labels(), len(readings)) == (["Ale"], 1)
    store.ingest("d", [["b"]])
    assert (labels(), len(readings)) == (["Ale", "Brie"], 2)
    name(("a", "Brie"), ("b", "Ale"))
    assert (labels(), labels(), len(readings)) == (["Brie", "Ale"], ["Brie", "Ale"], 3)


def test_items_and_labels_are_read_back_whole_in_slices(store, monkeypatch):
    monkeypatch.setattr("miner.store.datasets._ITEMS_AT_ONCE", 2)
    labels = {'"a"': "[1]", "b\\\x1f\n": "null", "é😀": "\\u0041", "7": "7"}
    store.ingest("d", [[*labels]], labels={item: label for item, label in labels.items() if item != "7"})
    store.mine("d", min_count=1, max_size=1)
    with store._session.snapshot() as database:
        vocabulary = load_vocabulary(database, get_dataset(database, "d").id)
    rows = store.sql("SELECT item, label FROM miner_items")
    assert len(rows) == 4
    assert dict(zip(*vocabulary.spell(range(4)), strict=True)) == {
        row["item"]: row["label"] or row["item"] for row in rows
    }

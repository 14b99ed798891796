"""Frames that speak Arrow, in and out."""

import duckdb
import pandas as pd
import pyarrow as pa
import pytest

import miner

LINES = pd.DataFrame(
    {
        "id": ["1", "1", "2", "2", "3", None, "Total"],
        "item": [" tea", "bun", "tea", "bun", "tea", "jam", None],
        "price": pd.array([0.1, 2.5, 0.1, None, 0.3, 1, 4], "Float32"),
    }
)
FRAMES = {
    "table": pa.table,
    "stream": lambda frame: pa.table(frame).to_reader(max_chunksize=2),
    "categories, as Polars gives them": lambda frame: pa.table(
        {
            name: one.cast(pa.string_view()).dictionary_encode() if name == "item" else one
            for name, one in zip(frame, pa.table(frame).columns, strict=True)
        }
    ),
    "duckdb": lambda frame: duckdb.from_arrow(pa.table(frame)),
}


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


def mined(store, name, data, **flags):
    load = store.ingest(name, data, **flags)
    store.mine(name, min_count=1)
    return load.left_out, [(one.items, one.support_count, one.value) for one in store.itemsets(name)]


@pytest.mark.parametrize("kind", FRAMES)
@pytest.mark.parametrize(
    ("frame", "flags"),
    [
        (LINES, {"basket": "id", "item": "item", "value": "price"}),
        (pd.DataFrame({"tea": [True, True, False], "bun": [True, False, False]}), {}),
        (pd.DataFrame({"items": [["tea", "bun"], ["tea"], []]}), {"items": "items"}),
    ],
    ids=["long", "onehot", "lists"],
)
def test_a_frame_is_read_as_that_of_pandas(store, kind, frame, flags):
    found = mined(store, "arrow", FRAMES[kind](frame), **flags)
    assert found == mined(store, "pandas", frame, **flags)
    assert len(found[1]) == 3


def test_listings_become_tables(store):
    mined(store, "d", LINES, basket="id", item="item", value="price")
    store.mine("d", name="other", min_support="1/3")
    rules = store.rules("d")
    table = rules.to_arrow()
    assert table.column_names == list(rules.columns)
    assert table.select(["antecedent", "confidence", "value"]).to_pylist() == [
        {"antecedent": list(one.antecedent), "confidence": one.confidence, "value": one.value} for one in rules
    ]
    assert store.compare("d", "other").to_arrow()["left"][0]["basket_count"].as_py() == 3
    assert '"min_count": 1' in store.versions("d").to_arrow()["settings"][0].as_py()
    assert store.sql("SELECT 1 AS n WHERE 0").to_arrow().shape == (0, 1)
    with pytest.raises(miner.UsageError, match="several types"):
        store.sql("SELECT 1 AS n UNION ALL SELECT 'a'").to_arrow()


def test_no_other_number_is_offered_for_an_unknown_one(store, caplog):
    store.ingest("d", [["22752", "22753"]])
    store.mine("d", min_count=1)
    store.recommend("d", "22754")
    with pytest.raises(miner.NotFoundError) as raised:
        store.explain("d", "22754 => 22752")
    assert "'22754' is no item" in caplog.text
    assert "Did you mean" not in caplog.text + str(raised.value)

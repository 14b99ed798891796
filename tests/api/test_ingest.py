"""Batches: all or nothing, remembered, and removable."""

import gzip

import numpy
import pandas
import pytest

import miner
from tests import oracle

LONG = {"basket": "order", "item": "product"}


@pytest.fixture
def file(tmp_path):
    def write(name, *rows, header="order,product"):
        (path := tmp_path / name).write_text("\n".join([header, *rows, ""]))
        return path

    return write


def rows(store):
    return sorted(
        (row["basket"], row["item"]) for row in store.sql("SELECT * FROM miner_basket_items WHERE dataset = 'd'")
    )


def test_later_batches_remember_the_layout_and_add_to_baskets(store, file):
    load = store.ingest("d", file("a.csv", "1,tea", "1,tea", "2,", ",jam", "é,jam"), **LONG)
    assert (load.batch, load.rows_read, load.basket_count, load.item_count) == (1, 5, 3, 2)
    assert load.left_out == {"rows with no key": 1, "empty values": 1}
    load = store.ingest("d", file("b.csv", "jam,1", "tea,1", header="Product,Order"))
    assert (load.batch, load.baskets_added, load.baskets_removed, load.basket_count) == (2, 1, 1, 3)
    assert rows(store) == [("1", "jam"), ("1", "tea"), ("é", "jam")]
    store.remove("d", batch=1)
    assert rows(store) == [("1", "jam"), ("1", "tea")]
    assert store.mine("d", min_count=1).basket_count == 1
    assert [batch.batch for batch in store.batches("d")] == [2]


def test_a_file_in_a_live_batch_is_skipped(store, file, caplog):
    first, copy = file("a.csv", "1,tea"), file("copy.csv", "1,tea")
    assert store.ingest("d", [first, copy], **LONG).skipped_files == (str(copy),)
    assert store.ingest("d", copy).batch is None
    assert "already in batch 1" in caplog.text
    store.remove("d", batch=1)
    assert store.ingest("d", copy).batch == 2


def test_one_file_can_be_fed_in_parts_with_where(store, file):
    path = file("a.csv", "9,tea", "10,jam")
    store.ingest("d", path, where='"order" < 10', **LONG)
    store.ingest("d", path, where='"order" >= 10')
    assert rows(store) == [("10", "jam"), ("9", "tea")]


@pytest.mark.parametrize("replace", [False, True])
def test_a_bad_file_stores_nothing(store, file, tmp_path, replace):
    store.ingest("d", file("a.csv", "1,tea"), **LONG)
    (cut := tmp_path / "cut.csv.gz").write_bytes(gzip.compress(b"order,product\n" + b"2,jam\n" * 999)[:-12])
    for bad, message in [
        (file("quote.csv", "2,jam", '3,"open', "4,tea"), r"quote.csv, line \d"),
        (file("header.csv", "2,jam", header="order,thing"), "header.csv"),
        (file("long.csv", "2," + "x" * 2001), "long.csv, line 2.*2,000"),
        (cut, "cut.csv.gz"),
        (tmp_path / "absent.csv", "There is no file"),
    ]:
        with pytest.raises(miner.InputError, match=message):
            store.ingest("d", file("good.csv", "5,ale"), bad, replace=replace)
    assert rows(store) == [("1", "tea")]
    assert [row["item"] for row in store.sql("SELECT item FROM miner_items")] == ["tea"]


def test_an_empty_file_neither_founds_nor_replaces_a_dataset(store, file):
    with pytest.raises(miner.InputError, match="no baskets"):
        store.ingest("d", file("empty.csv"), **LONG)
    store.ingest("d", file("a.csv", "1,tea"), **LONG)
    assert store.ingest("d", file("empty.csv")).batch is None
    with pytest.raises(miner.InputError, match="no baskets"):
        store.ingest("d", file("empty.csv"), replace=True)
    assert rows(store) == [("1", "tea")]


def test_another_layout_needs_replace(store, file):
    store.ingest("d", file("a.csv", "1,tea"), **LONG)
    with pytest.raises(miner.UsageError, match=r"first read with --layout long, not --layout baskets.*--replace"):
        store.ingest("d", [["x"]], layout="baskets")
    assert store.ingest("d", [["x"]], layout="baskets", replace=True).item_count == 1
    assert rows(store) == [("1", "x")]


def test_the_basket_limit_holds_across_batches(store, keeping, monkeypatch, file):
    for module in ("chunks.chunk", "storage.chunk_table", "gather.grouping"):
        monkeypatch.setattr(f"miner.baskets.{module}.MAX_BASKET_ITEMS", 2)
    store.ingest("d", file("a.csv", "7,a", "7,b"), **LONG)
    with pytest.raises(miner.InputError, match="Basket '7' has 3 items"):
        store.ingest("d", file("b.csv", "7,c"))


def test_removing_an_unknown_basket_removes_none(store):
    store.ingest("d", [["a"], ["b"]])
    with pytest.raises(miner.NotFoundError, match="no basket '3'"):
        store.remove("d", basket=[1, 3])
    store.remove("d", basket=[1, 2])
    with pytest.raises(miner.InputError, match="has no baskets"):
        store.mine("d", min_count=1)


@pytest.mark.large
def test_more_items_than_sixteen_bits_hold(store):
    baskets = [[f"i{n}" for n in range(start, start + 7000)] for start in range(0, 70_000, 7000)]
    store.ingest("d", [*baskets, *[["zy", "zz", "i5"]] * 2])
    store.mine("d", min_count=2)
    store.ingest("d", [["zz", "i9999"]])
    store.update("d")
    expected = oracle.mine([["i5"], ["i9999"], *[[]] * 8, *[["zy", "zz", "i5"]] * 2, ["zz", "i9999"]], min_count=2)
    assert oracle.stored(store, "d") == expected


def test_remembered_flags_can_be_cleared_and_are_never_lost_silently(store, file, caplog):
    store.ingest("d", file("a.csv", "1,tea", "2,jam"), where="product = 'tea'", ignore_item="bag", **LONG)
    assert "--ignore-item matched no item" in caplog.text
    assert store.ingest("d", file("b.csv", "3,jam"), where="").basket_count == 2
    store.ingest("d", file("c.csv", "4,bag"), replace=True, **LONG)
    assert "no longer hold: --ignore-item bag" in caplog.text


def test_labels_keep_their_own_encoding(store, tmp_path, file):
    (labels := tmp_path / "labels.csv").write_text("tea,茶\n", encoding="gbk")
    with pytest.raises(miner.InputError, match="--names-encoding"):
        store.ingest("d", file("a.csv", "1,tea"), labels=labels, **LONG)
    store.ingest("d", file("a.csv", "1,tea"), labels=labels, encoding="gbk", **LONG)
    store.ingest("d", file("b.csv", "2,tea"), encoding="utf-8")
    assert list(store.sql("SELECT label FROM miner_items")) == [{"label": "茶"}]


def test_python_values_mean_what_they_do_in_the_data(store):
    for _ in range(2):
        store.ingest("d", [[1, 4.0]])
    store.mine("d", min_support=numpy.float64(0.25), max_size=numpy.int64(2), consequent=numpy.array([4.0]))
    assert [(one.item, one.support_count) for one in store.recommend("d", 1.0)] == [("4", 2)]
    assert store.explain("d", store.rules("d")[0]).both == store.cover("d", size=1, target=1)[0].covered == 2
    assert store.remove("d", basket=1.0).basket_count == 1
    assert store.ingest("e", pandas.DataFrame([[7, "a"]]), basket=0, item=1).basket_count == 1
    assert store.ingest("f", numpy.eye(2, dtype=bool)).commonest == {"0": 1, "1": 1}


def test_a_frame_with_no_layout_gets_advice_for_python(sqlite_url):
    import pandas as pd

    store, frame = miner.connect(sqlite_url), pd.DataFrame({"order": [1, 1, 2], "item": ["a", "b", "a"]})
    with pytest.raises(miner.UsageError, match=r"fits:\n  basket='order', item='item'$"):
        store.ingest("d", frame)
    assert store.ingest("d", frame, basket="order", item="item").basket_count == 2

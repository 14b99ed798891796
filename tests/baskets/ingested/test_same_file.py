"""Ingesting a file again."""

import pytest

import miner
from tests import owner
from tests.safety.test_upgrades import restore


def baskets(store):
    rows = store.sql("SELECT DISTINCT basket, item FROM miner_basket_items WHERE dataset = 'd'")
    return sorted(f"{row['basket']}{row['item']}" for row in rows)


@pytest.fixture
def file(tmp_path):
    def write(name, *lines):
        (path := tmp_path / name).write_text("".join(f"{line}\n" for line in lines))
        return path

    return write


def test_a_skipped_file_leaves_no_flag_for_the_next(sqlite_url, file, caplog):
    with miner.connect(sqlite_url) as store:
        store.ingest("d", first := file("a.dat", "a b c", "a"))
        load = store.ingest("d", first, skip_rows=1, null="b", max_basket_size=2)
        assert (len(load.skipped_files), load.basket_count) == (1, 1)
        assert "not remembered: --null, --skip-rows." in caplog.text
        store.ingest("d", file("b.dat", "b", "c"))
        assert baskets(store) == ["1a", "1b", "1c", "2a", "3b", "4c"]


@pytest.mark.parametrize("keyed", [True, False])
def test_a_file_gives_back_the_baskets_that_were_removed(store, file, keyed):
    files = [file("a.csv", "id,items", "1,a", "2,b"), file("b.csv", "id,items", "3,c", "4,d")]
    store.ingest("d", *files, items="items", basket="id" if keyed else None)
    store.ingest("d", other := file("c.csv", "id,items", "5,e"))
    store.remove("d", basket=3)
    load = store.ingest("d", files[1], other)
    assert (load.baskets_added, load.baskets_removed, load.skipped_files) == (1, 0, (str(other),))
    assert store.ingest("d", files[1]).skipped_files
    store.ingest("d", file("e.csv", "id,items", "6,f"))
    assert baskets(store) == ["1a", "2b", "3c", "4d", "5e", "6f"]


def test_rows_are_not_numbered_into_another_file(sqlite_url, file):
    with miner.connect(sqlite_url) as store:
        store.ingest("d", first := file("a.dat", "a", "b", "c"), skip_rows=1)
        store.ingest("d", file("b.dat", "title", "d"))
        store.remove("d", basket=1)
        with pytest.raises(miner.InputError, match="another number of rows"):
            store.ingest("d", first, skip_rows=0)
        assert baskets(store) == ["2c", "3d"]


@pytest.mark.no_store
def test_an_upgrade_finds_the_batches_that_lost_baskets(store, url):
    restore(url, "0001")
    prefix = "miner." * owner.is_postgres(url)
    owner.run(url, f"DELETE FROM {prefix}miner_store_rows WHERE basket IN ('3', '6')")
    whole = store.sql(f"SELECT is_whole FROM {prefix}miner_store_batches ORDER BY number")
    assert [bool(row["is_whole"]) for row in whole] == [False, True]  # The second no longer shows its first number.

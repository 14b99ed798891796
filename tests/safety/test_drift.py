"""When the source or the store is no longer what it was, the refusal is clear and the last version stays."""

import pytest

import miner
from tests import oracle, owner
from tests.safety import shop
from tests.safety.shop import BASKETS

WAYS = {"comparison": {}, "triggers": {"track": "lines.basket"}, "cursor": {"cursor": "basket"}}


def assert_refused(store, message):
    with pytest.raises(miner.InputError, match=message):
        store.update("d")
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)


@pytest.mark.parametrize("way", WAYS)
def test_a_source_that_falls_apart_and_comes_back(store, url, way):
    shop.mined(store, url, **WAYS[way])
    for change, message in [
        ("DELETE FROM lines", "has no baskets"),
        ("ALTER TABLE lines RENAME item TO product", "no longer has the column 'item'"),
        ("ALTER TABLE lines DROP product", "no longer has the column 'item'"),
        ("DROP TABLE lines", "has no table or view 'lines'"),
    ]:
        owner.run(url, change)
        assert_refused(store, message)
    owner.create_lines(url, [*BASKETS, ["z"]])
    assert store.update("d")[0].version == 2
    shop.assert_exact(store, url)


def test_a_quoted_column_that_is_gone_is_not_taken_for_a_string(store, url):
    shop.mined(store, url, table=None, query='SELECT basket, "item" AS product FROM lines', item="product")
    store.attach("filtered", table="lines", layout="table", column="basket", where="\"item\" <> 'z'")
    owner.run(url, "ALTER TABLE lines RENAME item TO article")
    assert_refused(store, "column.*item")
    with pytest.raises(miner.InputError, match=r"--where .*column.*item"):
        store.update("filtered")


def test_a_warning_when_most_baskets_vanish(store, url, caplog):
    shop.mined(store, url)
    owner.run(url, "DELETE FROM lines WHERE basket > 4")
    store.update("d")
    assert "gone" not in caplog.text
    owner.run(url, "DELETE FROM lines WHERE basket > 1")
    store.update("d")
    assert "Most baskets of 'd' are gone: 1 of 4 remain" in caplog.text


def test_a_store_from_a_newer_release(store, url):
    shop.mined(store, url)
    owner.run(url, f"UPDATE {'miner.' * owner.is_postgres(url)}miner_store_migration SET version_num = '9000'")
    with owner.connection(url) as connection:
        before = shop.contents(connection)
    for verb in (store.datasets, store.uninstall, lambda: store.update("d"), lambda: store.ingest("e", BASKETS)):
        with pytest.raises(miner.StoreError, match="format 9000, from a newer release"):
            verb()
    with owner.connection(url) as connection:
        assert shop.contents(connection) == before

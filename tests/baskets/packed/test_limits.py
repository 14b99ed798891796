"""Keys of very unequal lengths, and baskets past the limit."""

import random
import tracemalloc

import numpy as np
import pytest

import miner
from miner.baskets.chunks.keys import encode_keys, fingerprints, from_padded
from miner.baskets.gather.by_numpy import sort_entries
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.rows import Entries
from tests import oracle, owner

LONG = {"basket": "basket", "item": "item", "packed": True}


def sorting_peak(keys):
    entries = Entries(keys, ["a"], np.arange(len(keys)), np.zeros(len(keys), np.int64))
    tracemalloc.start()
    try:
        assert sum(map(len, sort_entries([entries], Vocabulary()))) == len(keys)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_one_long_key_does_not_widen_the_others_in_memory():
    keys = list(map(str, range(5_000)))
    assert sorting_peak([*keys, "x" * 1900]) < 3 * sorting_peak(keys)


def test_keys_that_were_padded_to_a_long_one_open_with_their_fingerprints():
    padded = np.array([b"1", b"22", b"x" * 1900])
    keys = from_padded(padded.tobytes(), 3)
    assert keys.tolist() == padded.tolist()
    assert fingerprints(keys).tolist() == fingerprints(padded).tolist()
    assert fingerprints(keys)[1] == fingerprints(encode_keys(["22"]))[0]


def test_long_keys_take_no_room_from_others_and_stay_exact(store, url, small_pieces):
    chance = random.Random(0)
    keys = [f"{n}{'é' * chance.choice([0, 0, 0, 0, 30, 70, 900])}" for n in range(60)]
    baskets = {key: chance.sample("abcde", 2) for key in keys}
    owner.run(url, "CREATE TABLE lines (basket text, item text)")
    owner.insert(url, "lines", [(key, item) for key in keys[::2] for item in baskets[key]])
    store.attach("d", table="lines", track="lines.basket", **LONG)
    store.mine("d", min_count=1)
    owner.insert(url, "lines", [(key, item) for key in keys[1::2] for item in baskets[key]])
    owner.run(url, "DELETE FROM lines WHERE basket LIKE '1%'")
    store.update("d")
    kept = {key: items for key, items in baskets.items() if key[0] != "1"}
    assert oracle.stored(store, "d") == oracle.mine(list(kept.values()), min_count=1)
    assert store.update("d", verify=True) == []
    store.mine("d", min_count=1, min_confidence=0)
    rule = store.rules("d", antecedent="a", consequent="b")[0]
    holders = [key for key, items in kept.items() if {"a", "b"} == set(items)]
    assert store.explain("d", rule, examples=60).baskets_for == tuple(
        sorted(holders, key=lambda k: (len(k.encode()), k))
    )


def test_one_long_key_takes_only_its_own_room_in_the_store(store, url, tmp_path):
    (path := tmp_path / "a.csv").write_text("basket,item\n" + "".join(f"{n},a\n" for n in [*range(999), "5" * 1900]))
    store.ingest("d", path, **LONG)
    table = "miner." * owner.is_postgres(url) + "miner_store_chunks"
    assert owner.run(url, f"SELECT sum(length(keys)) FROM {table}") == [(999 * 3 + 1900,)]
    assert store.remove("d", basket=["5" * 1900, "5"]).basket_count == 998
    store.mine("d", min_count=1)
    assert store.update("d", verify=True) == []


def test_max_basket_size_leaves_out_a_basket_past_the_limit(sqlite_url, monkeypatch):
    for module in ("readers.keys", "baskets.chunks.chunk", "baskets.storage.chunk_table", "store.snapshot"):
        monkeypatch.setattr(f"miner.{module}.MAX_BASKET_ITEMS", 3)
    baskets = [["a", "b"], list("abcde")]
    owner.create_lines(sqlite_url, baskets)
    with miner.connect(sqlite_url) as store:
        load = store.ingest("d", baskets, max_basket_size=2, packed=True)
        assert (load.basket_count, load.left_out) == (1, {"baskets over --max-basket-size": 1})
        assert store.ingest("d", [["a"]], max_basket_size=4).basket_count == 2
        with pytest.raises(miner.InputError, match="Basket '2' has 5 items"):
            store.ingest("d", [["a"]], max_basket_size=5)
        store.attach("lines", table="lines", **LONG, max_basket_size=2)
        assert store.profile("lines").basket_count == store.mine("lines", min_count=1).basket_count == 1
        store.attach("lines", table="lines", **LONG)
        with pytest.raises(miner.InputError, match=r"over 3 items.*--max-basket-size"):
            store.update("lines")

"""SQLite lets a text or integer column hold blobs and floats. They have their one text form there too."""

from collections import defaultdict

import pytest

import miner
from tests import oracle, owner

BLOBS = {b"ab": "6162", "ab": "ab", "6162": "6162", b"\xff\x00": "ff00", b"12": "3132", 12: "12", b"": ""}
FLOATS = {
    1.2345678901234567: "1.2345678901234567",
    1.2345678901234569: "1.234567890123457",
    1e19: "10000000000000000000",
    0.00001: "0.00001",
}
STRAYS = {
    "text": ("TEXT", BLOBS),
    "required": ("CHAR(16) NOT NULL", BLOBS),
    "integer": ("INT", BLOBS),
    "floats": ("INT NOT NULL", FLOATS),
    "infinities": ("INT", {float("inf"): "inf", float("-inf"): "-inf"}),
}


@pytest.mark.parametrize("way", [{}, {"time": "at", "track": "lines.basket"}], ids=["compared", "tracked"])
@pytest.mark.parametrize(("kind", "texts"), STRAYS.values(), ids=STRAYS)
def test_as_keys_and_as_items(sqlite_url, keeping, small_pieces, kind, texts, way):
    def add(rows):
        owner.insert(sqlite_url, "lines", [(*row, "2024-01-01") for row in rows])
        for key, item in ([texts.get(cell, str(cell)) for cell in row] for row in rows):
            if key:
                baskets[key] |= {item} - {""}

    baskets = defaultdict(set)
    owner.run(sqlite_url, f"CREATE TABLE lines (basket {kind}, item {kind}, at DATETIME)")
    owner.run(sqlite_url, "CREATE INDEX by_basket ON lines (basket)")
    add([(n, n % 3) for n in range(100, 140)] + [(100 + n, stray) for n, stray in enumerate(texts)])
    store = miner.connect(sqlite_url)
    store.attach("d", table="lines", basket="basket", item="item", **way)
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(list(baskets.values()), min_count=1)
    for rows in ([(n + 101, stray) for n, stray in enumerate(texts)], [(stray, n) for n, stray in enumerate(texts)]):
        add(rows)
        store.update("d")
        assert oracle.stored(store, "d") == oracle.mine(list(baskets.values()), min_count=1)

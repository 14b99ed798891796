"""What a first load shows, and when it doubts its result."""

import pytest

import miner
from tests import owner

SHOWN = ["Basket 2 holds 'Ale', 'b'.", "The commonest items: 'Ale' (3), 'b' (2), 'c' (1)."]


@pytest.fixture
def notices(caplog):
    caplog.set_level("INFO", "miner")
    return lambda: [message for message in caplog.messages if "holds" in message or "commonest" in message]


@pytest.mark.parametrize("way", ["in_place", "packed"])
def test_only_a_first_ingest_shows_a_basket(notices, way):
    store = miner.connect(":memory:")
    load = store.ingest("d", [["a"], ["b", "a"], ["d", "c", "b", "a"]], labels={"a": "Ale"}, **{way: True})
    assert (load.example, load.commonest) == (("Ale", "b"), {"Ale": 3, "b": 2, "c": 1})
    assert store.ingest("d", [["a"]]).example is None
    assert notices() == SHOWN


def test_an_attached_table_is_shown_when_it_is_first_read(store, url, notices):
    rows = "(1, 'Ale'), (2, 'b'), (2, 'Ale'), (10, 'Ale'), (10, 'b'), (10, 'c')"
    owner.run(url, "CREATE TABLE t (k INT, i TEXT)", f"INSERT INTO t VALUES {rows}")
    store.attach("d", table="t", basket="k", item="i")
    store.mine("d", min_count=1)
    store.update("d")
    assert notices() == SHOWN


@pytest.mark.parametrize(
    ("baskets", "warning"),
    [
        ([[n % 3] for n in range(19)] + [[0, 1]], "has one item (19 of 20)"),
        ([[f"id{n}", n % 3] for n in range(20)], "has an item of its own"),
        ([[0, 1]] * 19 + [list(range(100))], None),
        ([[n % 3] for n in range(16)] + [[0, 1]] * 4, None),
    ],
)
def test_doubts(caplog, baskets, warning):
    miner.connect(":memory:").ingest("d", baskets)
    doubts = [message for message in caplog.messages if message.startswith("Nearly every")]
    assert [warning in doubt for doubt in doubts] == [True] * bool(warning)


def test_baskets_that_are_left_out_do_not_decide_the_commonest_items(sqlite_url, keeping):
    load = miner.connect(sqlite_url).ingest("d", [["a"], ["a", "b"], *[["x", "y", "z"]] * 3], max_basket_size=2)
    assert load.commonest == {"a": 2, "b": 1}

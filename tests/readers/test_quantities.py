"""Lists whose column has quantities, lists whose names only look so, and lists that were not split."""

from itertools import combinations

import pandas as pd
import pytest

import miner
from miner.errors import InputError
from tests import oracle, owner
from tests.readers.loading import advised, load_memory

LENSES = ["10x Zoom Lens, Tripod", "20x Zoom Lens, Tripod"]
COUNTED = ["1× Soap, 2× Comb", "3× Soap"]


def read(cells, **flags):
    return load_memory(pd.DataFrame({"cart": cells}), items="cart", **flags)


def counts(store, name):
    return {one.items[0]: one.support_count for one in store.profile(name).top_items}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (LENSES, "10x Zoom Lens+Tripod | 20x Zoom Lens+Tripod"),
        (["10x Zoom Lens", "20x Zoom Lens"], "10x Zoom Lens | 20x Zoom Lens"),
        (["1x Lens, Bag", "10x Lens, Cap", "Lens"], "1x Lens+Bag | 10x Lens+Cap | Lens"),
        (["10× Lens, Bag", "20× Lens, Cap"], "10× Lens+Bag | 20× Lens+Cap"),
        (["4 x AA, Torch", "Bulb, 8 x AA"], "4 x AA+Torch | 8 x AA+Bulb"),
        (["2 x Latte (Large, Oat), Scone", "Latte (Large, Oat)"], "Latte (Large, Oat)+Scone | Latte (Large, Oat)"),
        (["2 x Soap, 10x Zoom Lens", "Soap"], "10x Zoom Lens+Soap | Soap"),
        (["2× Soap, Comb", "Soap"], "Comb+Soap | Soap"),
        (["2x Soap, Comb", "Soap, 3x Comb"], "Comb+Soap | Comb+Soap"),
        (["1x Comb, Large, 12x 7 Up", "2x Comb, Large"], "7 Up+Comb, Large | Comb, Large"),
        (["1× 10x Zoom Lens, 2× 20x Zoom Lens"], "10x Zoom Lens+20x Zoom Lens"),
        (["1×\xa0Soap, 2\xa0x\xa0Comb"], "Comb+Soap"),
        (["1× Comb, Large", "3× Soap", "Gift card, Wrap"], "Comb, Large | Soap | Gift card+Wrap"),
        (["1x Soap, Comb", "2x Comb, Soap"], "Comb+Soap | Comb+Soap"),
        (["Soap × 2, Comb × 1, Frame 10 × 15"], "Comb+Frame 10 × 15+Soap"),
        (["1× Comb, -1× Soap", "-2× Comb, 1× Soap", "−1× Soap"], "Comb | Soap | "),
    ],
)
def test_the_column_decides(cells, expected):
    assert " | ".join(map("+".join, read(cells).lists)) == expected
    assert read(cells[::-1]).lists == read(cells).lists[::-1]


def test_what_is_dropped_is_counted():
    left_out = read([*COUNTED, "-1× Soap"]).stats.left_out
    assert left_out == {"quantities in lists": 3, "items with a quantity of 0 or less": 1}


def test_the_flag_overrules_the_column():
    cells = ["2x Soap, Comb", "Soap"]
    drop, keep = advised(read(cells).warnings, "--quantities")
    assert read(cells, quantities=drop).lists == [["Comb", "Soap"], ["Soap"]]
    assert read(cells, quantities=keep).warnings == ""
    assert read(COUNTED, quantities=keep).lists == [["1× Soap", "2× Comb"], ["3× Soap"]]


def test_a_later_file_is_read_like_the_earlier_ones():
    store = miner.connect(":memory:")
    for cells in (["Tea"], ["2 x Soap, Comb", "Soap"], ["3 x Tea, Comb"]):
        store.ingest("d", pd.DataFrame({"cart": cells}), items="cart")
    assert counts(store, "d") == {"Tea": 2, "Soap": 2, "Comb": 2}


@pytest.mark.parametrize("flags", [{}, {"in_place": False}, {"track": "t.id"}, {"customer": "id", "time": "day"}])
def test_an_update_equals_a_fresh_run(store, url, flags):
    flags = {"table": "t", "basket": "id", "items": "cart", **flags}
    owner.run(url, "CREATE TABLE t (id integer PRIMARY KEY, cart text, day text DEFAULT '2024-01-01')")
    steps = [
        ("Comb,Tea", {"Comb": 1, "Tea": 1}),
        ("2 x Soap,10x Lens", {"Comb": 1, "Tea": 1, "2 x Soap": 1, "10x Lens": 1}),
        ("Soap", {"Comb": 1, "Tea": 1, "Soap": 2, "10x Lens": 1}),
        ("3 x Tea,20x Lens", {"Comb": 1, "Tea": 2, "Soap": 2, "10x Lens": 1, "20x Lens": 1}),
    ]
    for key, (cell, expected) in enumerate(steps):
        owner.run(url, f"INSERT INTO t (id, cart) VALUES ({key}, '{cell}')")
        if not key:
            store.attach("d", **flags)
            store.mine("d", min_count=1)
        store.update("d")
        assert {one.items[0]: one.support_count for one in store.itemsets("d") if len(one.items) == 1} == expected
    store.attach("fresh", **flags)
    store.mine("fresh", min_count=1)
    assert oracle.stored(store, "d") == oracle.stored(store, "fresh")


def test_attaching_says_so_and_kept_names_are_read_in_place(store, url, caplog):
    owner.run(url, "CREATE TABLE t (cart text)", *(f"INSERT INTO t VALUES ('{cell}')" for cell in COUNTED))
    store.attach("dropped", table="t", items="cart")
    assert counts(store, "dropped") == {"Soap": 2, "Comb": 1}
    for in_place in (True, False):
        store.attach(
            "kept", table="t", items="cart", in_place=in_place, quantities=advised(caplog.text, "--quantities")[0]
        )
        assert counts(store, "kept") == {"1× Soap": 1, "2× Comb": 1, "3× Soap": 1}


@pytest.mark.parametrize("mark", ";| ")
def test_lists_with_another_separator_are_refused(mark):
    cells = list(map(mark.join, combinations("abcde", 2)))
    with pytest.raises(InputError, match="would be one item") as error:
        read(cells)
    split, whole = (read(cells, delimiter=one).lists[0] for one in advised(error.value, "--delimiter"))
    assert (split, whole) == (["a", "b"], [cells[0]])


def test_lines_in_quotes_are_refused(load):
    text = "".join(f'"{a},{b}"\n' for a, b in combinations("abcde", 2))
    with pytest.raises(InputError, match="--no-header --items column1"):
        load(text, layout="baskets")
    assert load(text, no_header=True, items="column1").lists[0] == ["a", "b"]
    assert load(text, layout="baskets", delimiter=",").lists[0] == ["a,b"]


def test_no_basket_is_lost_when_sql_can_no_longer_split_the_lists(store, url):
    owner.run(url, "CREATE TABLE t (id integer, cart text, day text)", "INSERT INTO t VALUES (1, 'a,b', '2024-01-01')")
    assert store.attach("d", table="t", basket="id", items="cart", customer="id", time="day").in_place
    store.mine("d", min_count=1)
    owner.run(url, "INSERT INTO t VALUES (2, 'c (1, 2)', '2024-01-02')")
    assert store.update("d")[0].basket_count == 2


@pytest.mark.parametrize("flags", [{}, {"customer": "id", "time": "day"}])
def test_a_profile_sees_quantities_that_came_after_attaching(store, url, flags):
    owner.run(url, "CREATE TABLE t (id integer, cart text, day text)")
    store.attach("d", table="t", basket="id", items="cart", **flags)
    owner.run(url, *(f"INSERT INTO t VALUES ({key}, '{cell}', '2024-01-01')" for key, cell in enumerate(COUNTED)))
    assert counts(store, "d") == {"Soap": 2, "Comb": 1}

"""Files in the shapes that shops, notebooks and other miners save."""

from pathlib import Path

import pandas as pd
import pytest

import miner
from miner.errors import InputError, UsageError
from miner.readers.files import streams
from miner.readers.lists import items_of
from miner.readers.numerals import number_of
from tests.readers.loading import LONG, load_file, load_memory

CASES = Path(__file__).parent / "cases"
SHOPIFY = {"basket": ("Name",), "item": "Lineitem name", "where": "\"Financial Status\" = 'paid'"}


@pytest.mark.parametrize(
    ("name", "flags", "expected"),
    [
        ("leading_id.csv", {"layout": "baskets", "skip_columns": 1}, "11+12 11+12+13 1+2 11 12+13 1+11+2"),
        ("woo_quantities.csv", {"items": "Product(s)"}, "Flannel+Oat Soap " * 3 + "Comb, Large"),
        ("bracket_lists.csv", {"items": "toppings"}, "Beans+Rice+Salsa Beans+Rice Rice"),
        ("printed_lists.csv", {"items": "items"}, " ".join(["jam+tea"] * 5)),
        ("numpy_lists.csv", {"items": "items"}, "jam+tea tea"),
        ("newline_cell.csv", {"items": "cart"}, "bun+rye loaf bun+rye loaf bun"),
        ("shopify.csv", {**SHOPIFY, "fill_down": ("financial status",)}, "Mug+Teapot Mug+Teapot Tray Spoon Mug"),
        (
            "quantity_pivot.csv",
            {"layout": "onehot", "basket": ("receipt",)},
            "scone+tea scone+tea jam jam+scone+tea",
        ),
        ("currency.csv", {"basket": ("Transaction ID",), "item": "Item", "where": '"Net Sales" > 0'}, "Scone+Tea Jam"),
        ("spmf_named.txt", {"layout": "baskets"}, "1+2 1+2+3 3 1+2"),
        ("orange.tab", {"layout": "onehot"}, "Bread+Milk Bread+Jam"),
    ],
)
def test_cases(name, flags, expected):
    loaded = load_file(CASES / name, **flags)
    assert (" ".join(map("+".join, loaded.lists)), loaded.warnings) == (expected, "")


@pytest.mark.parametrize(
    ("name", "flags", "advice"),
    [
        ("semicolon_cell.csv", {"items": "cart"}, "--delimiter ';'"),
        ("shopify.csv", SHOPIFY, "--fill-down 'Financial Status'"),
        ("shopify.csv", {"basket": ("Id",), "item": "Lineitem name"}, "--fill-down Id"),
    ],
)
def test_a_likely_misreading_is_refused_with_its_flag(name, flags, advice):
    with pytest.raises(InputError, match=advice):
        load_file(CASES / name, **flags)


def test_a_few_quoted_lines_may_be_lists():
    assert "--no-header --items column1" in load_file(CASES / "quoted_lines.csv", layout="baskets").warnings


def test_advice_on_a_repeated_name_suits_the_format():
    with pytest.raises(InputError, match=r"two columns are named 'a'\. Rename one\.$"):
        load_file(CASES / "duplicate_attribute.arff")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("[a]", ["a"]),
        ("{a}", ["a"]),
        ("('a',)", ["a"]),
        ("(1, 2)", ["1", "2"]),
        ("[ 1  22\n 3]", ["1", "22", "3"]),
        ("[rye loaf]", ["rye loaf"]),
        ("['a b'\n 'c']", ["a b", "c"]),
        ("array(['a', 'b'], dtype=object)", ["a", "b"]),
        ("[np.str_('a'), np.int64(2)]", ["a", 2]),
        ("[u'caf\\xe9', \"Ben's\", None, nan, 'None']", ["café", "Ben's", "None"]),
        ('{"a, b",NA,NULL,"NULL","say \\"hi\\""}', ["a, b", "NA", "NULL", 'say "hi"']),
        ("{{a,b},{c,d}}", ["a", "b", "c", "d"]),
        ("WrappedArray(a, b)", ["a", "b"]),
        ("[Salsa (Mild, Red), Ben's, Mug [red]]", ["Salsa (Mild, Red)", "Ben's", "Mug [red]"]),
        ('"Comb, Large", Soap', ["Comb, Large", "Soap"]),
        *((empty, []) for empty in ("set()", "frozenset()", "()", "character(0)", "[ ]")),
        ("(none)", ["(none)"]),
        ("[new] mug, cup [red]", ["[new] mug", "cup [red]"]),
        ("[a], [b]", ["[a]", "[b]"]),
        ('"Deluxe" mug, cup', ['"Deluxe" mug', "cup"]),
        ("c(2) clip, tape", ["c(2) clip", "tape"]),
        ("2 x 4 plank, 4x4 kit", ["2 x 4 plank", "4x4 kit"]),
    ],
)
def test_spellings_of_a_list(cell, expected):
    assert [item for item in items_of(cell, ",") if item != ""] == expected


@pytest.mark.parametrize(
    "cell", ["['a', 'b'", "[('a', 2), ('b', 1)]", "{'a': 2}", "['a' 'b' ... 'y' 'z']", "['a', 'b]"]
)
def test_what_is_no_list_of_items_is_refused(cell):
    with pytest.raises(InputError):
        items_of(cell, ",")


def test_lines_in_a_cell_can_be_the_only_separator(load):
    assert load('id,cart\n1,"a, b\nc"\n', items="cart", delimiter="newline").lists == [["a, b", "c"]]


def test_amounts_of_money():
    texts = ["$1,234.50", "-$3", "$-3", "($3.00)", "1 234,50 €", "-2,5 zł", "R$ 4,5", "¥980"]
    texts += ["(2.50)", "$(1,200.5)", "(3) €", "$", "(3", "(-3)", "$3 off"]
    assert [number_of(text, lambda _: ".") for text in texts] == [
        1234.5,
        -3,
        -3,
        -3,
        1234.5,
        -2.5,
        4.5,
        980,
        -2.5,
        -1200.5,
        -3,
        *[None] * 4,
    ]


def test_quotes_between_tabs_and_spaces_in_arff(load):
    text = 'order\titem\n1\t"Deluxe" mug\n1\t"two\nlines ""x"" y"\n2\t12" tray\n'
    assert load(text, "a.tsv", **LONG).lists == [['"Deluxe" mug', 'two\nlines "x" y'], ['12" tray']]
    head = "@relation r\n@attribute a string\n@attribute b string\n@attribute c string\n@data\n"
    assert load(head + "x y,z\n'p q', r ?\n", "a.arff").lists == [["a=x", "b=y", "c=z"], ["a=p q", "b=r"]]


def test_a_tab_file_with_no_type_rows_keeps_its_rows(load):
    assert len(load("a\tb\nbig cup\thot tea\nx\ty\n", "a.tab", layout="table").baskets) == 2


def test_a_column_that_every_basket_would_hold(load):
    assert "'total' is above 0 in every row" in load("a,total\n1,3\n0,2\n-1,2\n", layout="onehot").warnings


def test_filling_down_carries_over_chunks_and_works_on_frames(load, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK_BYTES", 12)
    text = "order,item\n,z\n1,a\n" + ",b\n" * 9 + " ,c\n2,d\nNA,e\n"
    assert load(text, fill_down=("order",), null=("NA",), **LONG).baskets == {"1": set("abc"), "2": set("de")}
    frame = pd.DataFrame({"order": [1, None, 2], "item": list("abc")})
    assert load_memory(frame, fill_down=("order",), **LONG).lists == [["a", "b"], ["c"]]
    assert load_memory(frame, layout="baskets", skip_columns=1).lists == [["a"], ["b"], ["c"]]


@pytest.mark.parametrize("flags", [{"skip_columns": 1, **LONG}, {"fill_down": ("order",), "layout": "baskets"}])
def test_flags_for_another_layout_are_refused(load, flags):
    with pytest.raises(UsageError, match=next(iter(flags)).replace("_", "-")):
        load("order,item\n1,a\n", **flags)


def test_names_from_wider_files_mappings_frames_and_the_file_itself(sqlite_url, write):
    store = miner.connect(sqlite_url)

    def spelt(name, **flags):
        return {one.items[0]: one.labels[0] for one in store.profile(name, **flags).top_items}

    wide = write('kind,"name, short",ID\ndrink,Tea,1\nfood,Bun,2\n', "wide.csv")
    store.ingest("file", [[1, 2]], labels=f'{wide}:id,"name, short"', groups={"kind": f"{wide}:ID,kind"})
    assert spelt("file") == {"1": "Tea", "2": "Bun"}
    assert set(spelt("file", level="kind")) == {"kind=drink", "kind=food"}
    kinds = pd.DataFrame({"id": [1.0, 2.0], "kind": ["drink", "food"]})
    store.ingest("python", [[1]], labels={1: "Tea", 2: "Bun"}, groups={"kind": kinds})
    store.ingest("python", [[2]])
    assert (spelt("python"), spelt("python", level="kind")) == (spelt("file"), spelt("file", level="kind"))
    store.ingest("spmf", CASES / "spmf_named.txt", layout="baskets")
    assert spelt("spmf") == {"1": "tea", "2": "scone", "3": "jam"}
    for wrong, message in [(f"{wide}:id", "FILE:KEY,NAME"), (kinds.assign(more=1), "Pick two"), ([1], "mapping")]:
        with pytest.raises(UsageError, match=message):
            store.ingest("wrong", [[1]], labels=wrong)

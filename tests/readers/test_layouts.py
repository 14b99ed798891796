from datetime import UTC, datetime
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.columns import Places, RowBatch
from miner.readers.items import normal_item
from miner.readers.keys import basket_key
from miner.readers.layouts import Encoder
from miner.readers.resolving import needed_columns, resolve_columns
from miner.readers.rows import NO_TIME, Column, LoadStats
from tests.readers.loading import LONG, NativeTable, load_table


def test_long_keeps_empty_baskets_and_counts_what_it_leaves_out(load):
    loaded = load("order,item\n1,a\n2,\n,b\nNA,c\n3,POST\n4,NA\n1,a\n", null=("NA",), ignore_item=("POST",), **LONG)
    assert loaded.baskets == {"1": {"a"}, "2": set(), "3": set(), "4": set()}
    assert loaded.stats.rows == 7
    assert loaded.stats.left_out == {"rows with no key": 2, "empty values": 2, "ignored items": 1}


def test_composite_keys(load):
    assert load("a,b,i\n1,x,p\n1,y,q\n1,,r\n1,x,s\n", basket=("a", "b"), item="i").baskets == {
        "1|x": {"p", "s"},
        "1|y": {"q"},
    }


@given(st.sets(st.tuples(st.text("a|\\", max_size=2), st.text("a|\\", max_size=2)), min_size=30))
def test_different_parts_give_different_keys(parts):
    assert len(set(map(basket_key, parts))) == len(parts)


def test_a_database_is_taken_byte_for_byte():
    rows = [(1, True), (1.0, 1), (Decimal("2.0"), " a"), (2, "TRUE"), (None, "x"), (3, None)]
    assert load_table(NativeTable(["order", "item"], rows), **LONG).baskets == {
        "1": {"true", "1"},
        "2": {" a", "TRUE"},
        "3": set(),
    }


@pytest.mark.parametrize(
    "cell", [["a", 1, None], ("a", 1.0), np.array(["a", "1"]), '["a", 1]', "['a', 1]", '{"a",1,NULL}', "a, 1,"]
)
def test_forms_of_a_list(cell):
    table = NativeTable(["id", "items"], [(7, cell), (8, None), (9, "[]")])
    assert load_table(table, items="items", basket=("id",)).baskets == {"7": {"a", "1"}, "8": set(), "9": set()}


def test_a_broken_list_names_its_row():
    with pytest.raises(InputError, match=r"t, row 3: .*JSON array"):
        load_table(NativeTable(["items"], [("a",), ("b",), ('["a", "b',)]), items="items")


@pytest.mark.parametrize(
    ("text", "delimiter"),
    [('id,items\n1,"a,b"', None), ("id,items\n1,a;b", ";"), ("id;items\n1;a,b", ";"), ('id;items\n1;"a;b"', ";")],
)
def test_delimited_lists_in_a_file(load, text, delimiter):
    assert load(text, items="items", delimiter=delimiter).lists == [["a", "b"]]


def test_table(load):
    text = "id,a,b\n7,x,\n8,y,z\n"
    assert load(text, layout="table", basket=("ID",)).baskets == {"7": {"a=x"}, "8": {"a=y", "b=z"}}
    assert load(text, layout="table", column=("B",)).baskets == {"1": set(), "2": {"b=z"}}
    assert load(text, layout="table", exclude_column=("id", "b")).lists == [["a=x"], ["a=y"]]


def test_onehot(load):
    assert load("a,b,c\n1.0,TRUE,no\n0,,0E+00\nYes,f,1\n", layout="onehot").lists == [["a", "b"], [], ["a", "c"]]
    with pytest.raises(InputError, match=r"line 3: column 'b' holds 'two'.*--exclude-column"):
        load("a,b\n1,0\n1,two\n", layout="onehot")


def test_rows_are_numbered_on_from_the_last_key():
    stats = LoadStats(last_key=10)
    chunks = Encoder(Description(layout="baskets", items="i"), stats).entries(NativeTable(["i"], ["a", "b", "c"]))
    assert [key for entries in chunks for key in entries.keys] == ["11", "12", "13"]
    assert stats.last_key == 13


def test_ignoring_by_name_or_glob(load):
    loaded = load("gift_1,[x]*?,keep,GIFT_2\n", layout="baskets", ignore_item=("gift_*", "[x]*?"))
    assert loaded.lists == [["GIFT_2", "keep"]]


def test_case(load):
    assert "--fold-case" in load("Milk,MILK\n", layout="baskets").warnings
    folded = load("Milk,MILK,Post\n", layout="baskets", fold_case=True, ignore_item=("POST",))
    assert (folded.lists, folded.warnings) == ([[normal_item("MILK", folded.description)]], "")


def test_items_that_differ_only_in_spaces(load):
    assert "only in their spaces" in load("a b,a\u00a0b\n", layout="baskets").warnings


@pytest.mark.parametrize("placeholder", ["NONE", "NULL", "N/A", "nan"])
def test_placeholders(load, placeholder):
    assert f"--ignore-item '{placeholder}'" in load(f"a,{placeholder}\n", layout="baskets").warnings
    assert not load(f"a,{placeholder}\n", layout="baskets", ignore_item=(placeholder,)).warnings


def test_labels_are_tallied(load):
    loaded = load("order,item,name\n1,a,Tea\n2,a,Tea \n3,a,tea\n4,a,\n5,,Jam\n", label="name", **LONG)
    assert loaded.stats.labels == {("a", "Tea"): 2, ("a", "tea"): 1}


def test_a_basket_takes_its_latest_time_and_the_column_settles_the_order(load):
    loaded = load("order,item,at\n1,a,01/02/2024\n1,b,13/01/2024\n2,a,\n", time="at", **LONG)
    assert loaded.times == {"1": datetime(2024, 2, 1, tzinfo=UTC).timestamp() * 10**6, "2": NO_TIME}
    for others in ["", "1,b,13/01/2024\n1,b,01/13/2024\n"]:
        with pytest.raises(InputError, match="line 2: '01/02/2024' could have the day or the month first"):
            load("order,item,at\n1,a,01/02/2024\n" + others, time="at", **LONG)


@given(st.lists(st.tuples(st.sampled_from(["", "1", "2", "NA"]), st.sampled_from(["", "a", "A", "b", "x", "NA"]))))
def test_encoded_columns_give_what_rows_give(rows):
    flags = {"null": ("NA",), "ignore_item": ("x",), "fold_case": True, **LONG}
    expected = load_table(NativeTable(["order", "item"], rows), **flags)
    cells = {name: Column([row[n] for row in rows], np.arange(len(rows))) for n, name in enumerate(["order", "item"])}
    entries_of = Encoder(expected.description, stats := LoadStats()).for_batches(NativeTable(list(cells), []))
    entries = entries_of(RowBatch(cells, Places("t"), len(rows), cleaned=False))
    baskets = {key: set() for key in entries.keys}
    for key, item in zip(entries.key_codes, entries.item_codes, strict=True):
        baskets[entries.keys[key]].add(entries.items[item])
    assert (baskets, stats) == (expected.baskets, expected.stats)


@pytest.mark.parametrize(
    "flags",
    [
        {"basket": ("a",)},
        {"item": "a"},
        {"basket": ("a",), "item": "A"},
        {"layout": "wide"},
        {"layout": "table", "item": "a"},
        {"layout": "onehot", "bin": ("a",)},
        {"layout": "table", "column": ("a",), "exclude_column": ("b",)},
        {"layout": "table", "exclude_column": ("a", "b")},
        {"layout": "table", "keep_last": "9d"},
        {"layout": "baskets", "time": "a"},
    ],
)
def test_flags_that_do_not_go_together(load, flags):
    with pytest.raises(UsageError):
        load("a,b\n1,0\n", **flags)


@pytest.mark.parametrize(
    ("cell", "fix"),
    [(lambda n: n * 1.37, "--bin x"), (lambda n: n, "--exclude-column x"), (lambda n: f"u{n}", "--exclude-column x")],
)
def test_numeric_and_id_like_columns_must_be_chosen(load, cell, fix):
    text = "x,code\n" + "".join(f"{cell(n)},{n % 12}\n" for n in range(40))
    with pytest.raises(InputError, match=f"Try {fix}\\. "):
        load(text, layout="table")
    assert len(load(text, layout="table", column=("x", "code")).baskets) == 40


def test_settling_reads_one_chunk_and_closes_the_reader():
    table = NativeTable(["Id", "a", "b"], [(1, "x", "y")] * 10)
    description = resolve_columns(Description(layout="table", basket=("id",), exclude_column=("B",)), [table], None)
    assert (table.chunks_read, table.closed) == (1, True)
    assert needed_columns(description, ["new", "b", "A", "Id"]) == ["Id", "A"]

import gzip
import io
import sys
from datetime import datetime
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files import open_file, read_pairs
from tests.readers.loading import LONG, load_file, shape

ARFF = """% A comment
@RELATION 'a test'
@attribute 'the sky' { 'very blue', grey}  % another
@ATTRIBUTE windy{TRUE,FALSE}
@attribute n numeric
@data
"""
ORDERS = [["order", "item"], [1, "milk"], [1, "café"], [2, 17850]]
BASKETS = {"1": {"milk", "café"}, "2": {"17850"}}


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def parquet(**columns):
    pq.write_table(pa.table(columns), saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("name", ["a.ARFF", "unnamed"])
def test_arff(load, name):
    rows = "'very blue',TRUE,1\n% gone\n\ngrey, ?, 2\n'it\\'s, 5%' FALSE ? % note\n{1 FALSE}\n{0 ?, 2 3}\n?,?,?\n"
    assert load(ARFF + rows, name).lists == [
        ["n=1", "the sky=very blue", "windy=true"],
        ["n=2", "the sky=grey"],
        ["the sky=it's, 5%", "windy=false"],
        ["n=0", "the sky=very blue", "windy=false"],
        ["n=3", "windy=true"],
        [],
    ]


@pytest.mark.parametrize("row", ["grey,TRUE", "'grey,TRUE,1", "{3 x}", "{1}", "grey,TRUE,1,{5}", "grey,TRUE,1,2"])
def test_a_bad_arff_row_is_named(load, row):
    with pytest.raises(InputError, match=r"a.arff, line 7"):
        load(ARFF + row, "a.arff")


def test_json_lines_of_objects(load):
    text = '{"order": 1, "item": "milk"}\n\n{"item": " café", "order": 1.0}\n{"order": 2, "item": 17850, "x": 1}\n'
    assert load(text, "a.jsonl", **LONG).baskets == load(text, "unnamed", **LONG).baskets == BASKETS


def test_a_json_key_may_appear_late_or_be_absent_from_a_later_file(load, write):
    loaded = load('{"a": true}\n{"a": 1, "b": "x"}\n', "a.jsonl", layout="table")
    assert loaded.lists == [["a=true"], ["a=1", "b=x"]]
    with open_file(str(write('{"b": "y"}', "b.jsonl")), loaded.description) as table:
        assert shape(table, loaded.description).lists == [["b=y"]]


def test_json_lines_of_arrays(load):
    assert load('["a", 1, null]\n[]\n', "a.ndjson").lists == [["1", "a"], []]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["a"]\n["b"\n', "line 2: this is not JSON"),
        ('["a"]\n{"a": 1}\n', "line 2: .*all be"),
        ('["a"]\n["b", ["c"]]\n', "line 2: .*not a single item"),
        ('["a"]\n["\\ud800"]\n', "line 2: .*surrogate"),
        ('["a"]\n' + "[" * 100_000, "line 2: .*nested"),
        ('[{"a": 1}, {"a": 2}]', "one JSON array"),
    ],
    ids=range(6),
)
def test_bad_json(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text, "a.jsonl")


def test_xlsx_and_xls(load):
    assert load(workbook(Orders=ORDERS), "a.XLSX", **LONG).baskets == BASKETS
    assert load_file(Path(__file__).with_name("orders.xls"), **LONG).baskets == BASKETS


def test_rows_of_a_sheet_keep_their_numbers(load):
    content = workbook(Orders=[[], [None, "Sales"], [], *([None, *row] for row in ORDERS)])
    with pytest.raises(InputError, match=r"row 2: .*--skip-rows 3"):
        load(content, "a.xlsx", layout="table")
    assert load(content, "a.xlsx", **LONG).baskets == BASKETS
    assert load(content, "a.xlsx", skip_rows=3, **LONG).baskets == BASKETS


def test_choosing_a_sheet(load, write):
    assert load(workbook(Notes=[["Read me"]], Orders=ORDERS), "a.xlsx", **LONG).baskets == BASKETS
    path = write(workbook(May=ORDERS, June=ORDERS[:2]), "a.xlsx")
    with pytest.raises(InputError, match=r"'May' and 'June'.*--sheet"):
        load_file(path, **LONG)
    with pytest.raises(InputError, match="Did you mean 'June'"):
        load_file(path, sheet="Juen", **LONG)
    assert load_file(path, sheet="june", **LONG).lists == [["milk"]]
    with open_file(str(path), Description(sheet="May")) as may, open_file(str(path), Description(sheet="June")) as june:
        assert may.digest != june.digest


def test_parquet_values(load):
    content = parquet(
        order=[1.0, 2.0, None],
        text=["a ", None, "a "],
        single=pa.array([0.1, None, 1], pa.float32()),
        at=pa.array([datetime(2024, 2, 1, 9), None, None], pa.timestamp("ns", "Asia/Tokyo")),
    )
    expected = {"1": {"text=a", "single=0.1", "at=2024-02-01T09:00:00Z"}, "2": set()}
    assert load(content, "a.parquet", layout="table", basket=("order",)).baskets == expected
    assert load(gzip.compress(content), "unnamed", layout="table", basket=("order",)).baskets == expected


def test_parquet_lists(load):
    content = parquet(order=[1, 2, 3], item=[["a", "b"], [], None])
    assert load(content, "a.parquet", items="item").lists == [["a", "b"], [], []]
    with pytest.raises(UsageError, match="--items"):
        load(content, "a.parquet", layout="baskets")
    with pytest.raises(InputError, match="--items"):
        load(content, "a.parquet", **LONG)


@pytest.mark.parametrize("list_of", [pa.list_, pa.large_list, lambda kind: pa.list_(kind, 1)])
def test_values_in_a_parquet_list_take_the_one_text_form(load, list_of):
    for kind, value, text in [
        (pa.float32(), 0.1, "0.1"),
        (pa.timestamp("ns", "Asia/Tokyo"), 1_001, "1970-01-01T00:00:00.000001Z"),
        (pa.time64("ns"), 1_001, "00:00:00.000001"),
    ]:
        content = parquet(item=pa.array([[value], [None]], list_of(kind)))
        assert load(content, "a.parquet", items="item").lists == [[text], []]


def test_a_parquet_index_is_not_data(write):
    path = write(pd.DataFrame({"a": ["x", "y"], "b": pd.Categorical(["p", "q"])}, index=["i", "j"]).to_parquet())
    assert list(read_pairs(str(path), Description())) == [("x", "p"), ("y", "q")]


def test_parquet_names_its_extra(load, monkeypatch):
    content = parquet(a=[1])
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r"basket-miner\[parquet\]"):
        load(content, "a.parquet")


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet"])
def test_a_truncated_binary_file(load, name):
    content = workbook(Orders=ORDERS) if name == "a.xlsx" else parquet(a=[1])
    with pytest.raises(InputError, match=f"{name} cannot be read"):
        load(content[:-30], name, **LONG)

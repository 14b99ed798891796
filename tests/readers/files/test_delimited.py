import csv
import gzip
import hashlib
import io
import os
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files import is_data_file, open_file, read_pairs, streams
from tests.readers.loading import LONG, load_file, shape

CLEAN = "order,item\n1,café\n1,true\n2,17850\n"
BASKETS = {"1": {"café", "true"}, "2": {"17850"}}
FORMS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "declared": "sep=:\n" + CLEAN.replace(",", ":"),
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN[:-1],
    "quoted": '\ufeff"order","item"\n"1","café"\n"1","true"\n"2","17850"\n',
    "spaces": ' order , item \n 1 , "café" \n"1" ,true\n2, 17850\n',
    "empty rows": "\n,\norder,item\n1,café\n\n , \n1,true\n2,17850\n,\n\n",
    "trailing separator": CLEAN.replace("\n", ",\n"),
    "trailing separator in rows": "order,item\n1,café,\n1,true,\n2,17850,\n",
    "index": ",order,item\n0,1,café\n1,1,true\n2,2,17850\n",
    "index saved twice": ",Unnamed: 0,order,item\n0,0,1,café\n1,1,1,true\n2,2,2,17850\n",
    "header case": CLEAN.replace("order,item", "ORDER,Item"),
    "spelling": "order,item\n1.0,cafe\u0301\n1,TRUE\n1,True\n2,17850.0\n",
    "joined files": "order,item\n1,café\n1,true\n\ufefforder,item\n2,17850\norder,item\n",
}


@pytest.mark.parametrize("block_bytes", [streams.BLOCK_BYTES, 24])
@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_equals_the_clean_one(load, monkeypatch, form, block_bytes):
    monkeypatch.setattr(streams, "BLOCK_BYTES", block_bytes)
    assert load(FORMS[form], **LONG).baskets == BASKETS


@pytest.mark.parametrize("name", ["DATA.CSV", "data.txt", "data", "data.CSV.GZ"])
def test_names_and_gzip(load, name):
    assert load(CLEAN, name, **LONG).baskets == load(gzip.compress(CLEAN.encode()), name, **LONG).baskets == BASKETS


@given(st.lists(st.lists(st.text('ab ,"\n', max_size=5), min_size=2, max_size=2), max_size=30), st.integers(9, 60))
def test_rows_and_lines_do_not_depend_on_where_blocks_end(tmp_path, monkeypatch, rows, block_bytes):
    monkeypatch.setattr(streams, "BLOCK_BYTES", block_bytes)
    text, expected = io.StringIO("x,y\n"), []
    text.seek(0, io.SEEK_END)
    for row in rows:
        if "".join(row).strip():
            expected.append((text.getvalue().count("\n") + 1, [cell.strip() for cell in row]))
        csv.writer(text).writerow(row)
    (path := tmp_path / "data.csv").write_bytes(text.getvalue().encode())
    with open_file(str(path), Description(layout="table", delimiter=",")) as table:
        found = [pair for cells, lines in table.read(["x", "y"]) for pair in zip(lines, cells, strict=True)]
    assert [(line, [cell.strip() for cell in row]) for line, row in found] == expected


def test_commas_inside_the_cells_of_a_semicolon_file(load):
    assert load("order;item\n1;bread, white\n", **LONG).lists == [["bread, white"]]
    assert load("a, b;c\nd, e;c\n", layout="baskets").lists == [["a, b", "c"], ["c", "d, e"]]


@pytest.mark.parametrize(
    ("text", "name", "flags"),
    [
        ("1 2  3 \n\n4\t1\n", "a.DAT", {}),
        ("1,2,3\n\n4,1\n", "a.dat", {}),
        ("1 2 3\n\n4 1\n", "a.txt", {"layout": "baskets"}),
        ("1,2,3\n,,\n4,1,\n", "a.csv", {"layout": "baskets"}),
        ("1\t2\t3\n\n4\t1\n", "a.csv", {"layout": "baskets", "delimiter": "\\t"}),
    ],
)
def test_blank_lines_are_counted_and_are_no_baskets(load, text, name, flags):
    loaded = load(text, name, **flags)
    assert loaded.baskets == {"1": {"1", "2", "3"}, "2": {"1", "4"}}
    assert (loaded.stats.rows, loaded.stats.left_out, loaded.warnings) == (2, {"blank lines": 1}, "")


@pytest.mark.parametrize("title", ["Sales\n\n", "Sales,,\n,,\n", "Sales,2024\nBy,us\n", "Sales\nBy,us\n"])
def test_a_title_is_passed_over(load, title):
    assert load(title + CLEAN, **LONG).baskets == BASKETS
    assert load(title + CLEAN, skip_rows=2, **LONG).baskets == BASKETS


def test_a_title_is_noticed_in_the_table_layout(load):
    with pytest.raises(InputError, match="--skip-rows 2"):
        load("Survey\n\na,b,c\nx,y,z\nx,y,z\n", layout="table")


def test_no_header(load):
    body = CLEAN.partition("\n")[2]
    assert load(body, no_header=True, column_names=("order", "item"), **LONG).baskets == BASKETS
    assert load(body, no_header=True, basket=("column1",), item="column2").baskets == BASKETS
    assert "--no-header" in load(body, column_names=("order", "item"), **LONG).warnings
    with pytest.raises(InputError, match="--no-header"):
        load(body, **LONG)
    with pytest.raises(InputError, match="3 names for 2 columns"):
        load(body, no_header=True, column_names=("order", "item", "more"), **LONG)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "gbk"])
def test_another_encoding_must_be_named(load, encoding):
    with pytest.raises(InputError, match=r"data.csv, line \d: .*--encoding"):
        load(CLEAN.encode(encoding), **LONG)
    assert load(CLEAN.encode(encoding), encoding=encoding, **LONG).baskets == BASKETS


@pytest.mark.parametrize("flags", [{"encoding": "zip"}, {"encoding": "nope"}, {"delimiter": "ab"}, {"skip_rows": -1}])
def test_wrong_flags(load, flags):
    with pytest.raises(UsageError, match=next(iter(flags)).replace("_", "-")):
        load(CLEAN, **LONG, **flags)


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (b'3,"open\n4,a\n', "quote is never closed"),
        (b'3,"open\n4,"a"\n', "quote is not closed"),
        (b"3,a,b\n", "3 cells for 2 columns"),
        (b"Exported today\n", "stands alone"),
        (b"3,\xff\n", "not UTF-8"),
        (b"3,a\0\n", "NUL"),
        (b"3," + "é".encode() * 1001 + b"\n", "item .* 2,002 bytes"),
        (b"k" * 2001 + b",a\n", "key .* 2,001 bytes"),
    ],
)
def test_a_fault_names_file_and_line(load, tail, message):
    with pytest.raises(InputError, match=rf"data.csv, line 6: .*{message}"):
        load(b'order,item\n1,"two\nlines"\n\n2,' + b"b" * 2000 + b"\n" + tail, **LONG)


def test_a_truncated_gzip(load):
    with pytest.raises(InputError, match=r"data.csv.gz, line 5: .*truncated"):
        load(gzip.compress(CLEAN.encode())[:-6], "data.csv.gz", **LONG)


@pytest.mark.parametrize(
    ("text", "flags", "warning"),
    [
        ("order,item,note\n1,a\n", LONG, "fewer than 3 cells, first line 2"),
        ("a,,c\nx,y,z\n", {"layout": "table"}, "named column2"),
        ("Item1,Item2\na,b\n", {"layout": "baskets"}, "--skip-rows"),
        ("Sales\n\na,b\na\nb\n", {"layout": "baskets"}, "--skip-rows"),
        ("a b\nb c\n", {"layout": "baskets"}, "--delimiter ' '"),
    ],
)
def test_what_is_read_in_doubt_is_warned_of(load, text, flags, warning):
    assert warning in load(text, **flags).warnings


def test_a_later_file_may_reorder_the_header_but_not_change_it(load, write):
    description = load("a,b\nx,y\n", layout="table").description
    with open_file(str(write("B,A\nq,p\n")), description) as table:
        assert shape(table, description).lists == [["a=p", "b=q"]]
    with (
        open_file(str(write("\na,c\np,q\n")), description) as table,
        pytest.raises(InputError, match=r"data.csv, line 2: .*lacks 'b' and adds 'c'"),
    ):
        shape(table, description)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\n,\n", "is empty"),
        (b"SQLite format 3\0", "miner attach"),
        (b"\xfd7zXZ\0", "Unpack"),
        (b"order,item,item\n1,a,b\n", "two columns are named 'item'"),
    ],
)
def test_files_that_hold_no_table(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content, **LONG)


def test_a_missing_file_suggests_its_neighbour(write):
    path = write(CLEAN, "orders.csv")
    with pytest.raises(InputError, match=r"Did you mean 'orders.csv'"):
        load_file(path.with_name("order.csv"))
    with pytest.raises(InputError, match="folder"):
        load_file(path.parent)


def test_standard_input_can_be_read_twice(monkeypatch):
    packed = gzip.compress(CLEAN.encode())
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(packed)))
    description = Description(layout="long", **LONG)
    with open_file("-", description) as table:
        assert shape(table, description).baskets == shape(table, description).baskets == BASKETS
        assert table.digest == hashlib.sha256(packed).hexdigest()


def test_a_pipe():
    reader, writer = os.pipe()
    os.write(writer, CLEAN.encode())
    os.close(writer)
    assert load_file(f"/dev/fd/{reader}", **LONG).baskets == BASKETS
    os.close(reader)


@pytest.mark.parametrize(
    "text", ["1,milk\n2,牛奶\n", "id;name\n1.0; milk\n3;\n2;牛奶\n", ",id,name\n0,1,milk\n1,2,牛奶\n"]
)
def test_pairs(write, text):
    pairs = dict(read_pairs(str(write(text.encode("gbk"))), Description(names_encoding="gbk", skip_rows=5, where="0")))
    pairs.pop("id", None)
    assert pairs == {"1": "milk", "2": "牛奶"}


@pytest.mark.parametrize(("text", "message"), [("a,b,c\n", "more than two"), ("a\nb\n", "no row with two")])
def test_pairs_need_two_columns(write, text, message):
    with pytest.raises(InputError, match=message):
        list(read_pairs(str(write(text)), Description()))


def test_a_source_is_a_file_or_a_query(write):
    assert is_data_file(str(write("", "names"))) and is_data_file("missing names.CSV")
    assert not any(map(is_data_file, ["SELECT id, name FROM old.csv", "products", "SELECT " + "a, " * 5000]))

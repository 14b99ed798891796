"""Titles, totals and details on first rows only: a report reads alike as text, as a sheet and as a frame."""

import csv
import io
from pathlib import Path

import pandas as pd
import pytest

import miner
from miner.errors import InputError
from miner.readers.files import streams
from tests.readers.files.test_formats import workbook
from tests.readers.loading import LONG, advised, load_memory

ORDERS = "order,item,price\n1,tea,2\n1,jam,3\n2,tea,2\n"
BASKETS = {"1": {"tea", "jam"}, "2": {"tea"}}
STATUSES = "order,status,item\n1,paid,a\n1,,b\n2,refunded,a\n2,,c\n3,paid,d\n"


@pytest.fixture(params=["text", "short blocks", "sheet", "frame"])
def report(request, load, monkeypatch):
    def read(text, **flags):
        rows = [[cell or None for cell in row] for row in csv.reader(io.StringIO(text))]
        if request.param == "sheet":
            return load(workbook(Orders=rows), "a.xlsx", **flags)
        if request.param == "frame":
            width = max(map(len, rows))
            padded = "".join(line + "," * (width - 1 - line.count(",")) + "\n" for line in text.splitlines())
            return load_memory(pd.read_csv(io.StringIO(padded)), **flags)
        return load(text, **flags)

    if request.param == "short blocks":
        monkeypatch.setattr(streams, "BLOCK_BYTES", 16)
    return read


@pytest.mark.parametrize("title", ["Sales\n", "Sales by item\nFrom,2024-01-01\n", "Report\norder\nitem,all\n"])
def test_the_row_with_the_named_columns_is_the_header(report, title):
    loaded = report(title + ORDERS, **LONG)
    assert (loaded.baskets, loaded.warnings) == (BASKETS, "")
    assert loaded.stats.left_out == {"title rows": title.count("\n")}


def test_a_title_may_be_a_columns_name(load):
    assert load('Cart\n\nid,Cart\n1,"a,b"\n', items="cart").lists == [["a", "b"]]


def test_a_value_is_not_taken_for_the_header(load):
    with pytest.raises(InputError):
        load("1,tea\n2,jam\n3,bun\n", items="jam")


def test_two_rows_that_could_be_the_header(load):
    text = "Sales\nBy,order,item\n" + ORDERS
    with pytest.raises(InputError, match="both have the named columns") as error:
        load(text, **LONG)
    assert load(text, skip_rows=int(advised(error.value, "--skip-rows")[1]), **LONG).baskets == BASKETS


def test_later_files_may_have_other_titles(write):
    store = miner.connect(":memory:")
    store.ingest("d", write("a,b\nx,y\n"), layout="table")
    assert store.ingest("d", write("June\nAll stores\nb,a\ny,z\n")).item_count == 3


@pytest.mark.parametrize(
    "totals", ["Total,,7\n", "Grand Total:,3,7\n", ",TOTAL,7\n", "Total\n", "Subtotal,,7\nTotal (3 rows),-,$7.00\n"]
)
def test_totals_are_left_out_and_counted(report, totals):
    loaded = report(ORDERS + totals, fill_down=("order",), **LONG)
    assert (loaded.baskets, loaded.warnings) == (BASKETS, "")
    assert loaded.stats.left_out == {"rows of totals": totals.count("\n")}


@pytest.mark.parametrize(
    "totals", ["Total sales,,7\n", "January total,,7\n", "Total,3,7\nPrinted on Monday,,\n", ",Total,7\nPage 1,,\n"]
)
def test_totals_with_more_words_or_a_note_below(report, totals):
    loaded = report(ORDERS + totals, **LONG)
    assert (loaded.baskets, loaded.stats.left_out) == (BASKETS, {"rows of totals": totals.count("\n")})


def test_totals_in_other_layouts_and_between_the_rows(report, load):
    assert report("id,a,b\nx,1,0\ny,1,1\nTotal,2,1\n", layout="onehot", basket=("id",)).lists == [["a"], ["a", "b"]]
    assert report("id,cart\n1,a\nTotal,\n", items="cart").lists == [["a"]]
    assert load("a,b\nb\nTotal,3\n", layout="baskets").lists == [["a", "b"], ["b"]]
    assert load("order,item,price\n1,tea,2\n1,jam,3\nTotal,,5\n2,tea,2\nTotal,,2\n", **LONG).baskets == BASKETS
    frame = pd.DataFrame({"order": [1, 1, 2], "item": ["tea", "jam", "tea"]})
    frame.loc["Total"] = frame.sum()
    assert load_memory(frame, **LONG).baskets == BASKETS


@pytest.mark.parametrize(
    ("text", "flags", "last"),
    [
        ("item,order\ntea,1\nTotal,2\n", LONG, ["Total"]),
        ("order,item\nShell,oil\nTotal,diesel\n", LONG, ["diesel"]),
        ("order,item\nShell,5\nTotal,7\nTotal,8\n", LONG, ["7", "8"]),
        ("order,item\nTotal Oil,tea\nTotal Oil,\n", LONG, ["tea"]),
        ("order,item\n1,tea\n2,Colgate Total\n", LONG, ["Colgate Total"]),
        ("loss,age\nPartial,1\nTotal,2\nTotal,1\n", {"layout": "table"}, ["age=1", "loss=Total"]),
        ("tea,jam\nTotal,tea\n", {"layout": "baskets", "no_header": True}, ["Total", "tea"]),
    ],
)
def test_a_product_or_a_customer_may_be_named_total(report, text, flags, last):
    assert report(text, **flags).lists[-1] == last


def test_a_key_on_first_rows_is_refused_with_both_readings(report):
    text = "order,item\n1,a\n,b\n2,c\n"
    with pytest.raises(InputError, match="first row") as error:
        report(text, **LONG)
    assert report(text, fill_down=tuple(advised(error.value, "--fill-down")), **LONG).lists == [["a", "b"], ["c"]]
    assert report(text, where=advised(error.value, "--where")[0], **LONG).lists == [["a"], ["c"]]


@pytest.mark.parametrize(
    ("text", "where", "filled", "as_they_stand"),
    [
        (STATUSES, "status = 'paid'", "ab d", "a d"),
        (STATUSES, "status IS NOT 'refunded'", "ab d", "ab c d"),
        (STATUSES, "\"status\" = 'paid' OR item = 'c' -- why", "ab c d", "a c d"),
        (STATUSES.replace("1,,", ",,").replace("2,,", ",,"), "status = 'paid'", "ab d", "a d"),
        ("order,void,item\n1,yes,a\n1,,b\n2,,c\n3,yes,d\n3,,e\n4,,f\n", "void IS NULL", "c f", "b c e f"),
        ("order,paid,item\n1,yes,a\n1,,b\n2,,c\n3,yes,d\n3,,e\n4,,f\n", "paid IS NOT NULL", "ab de", "a d"),
    ],
)
def test_a_condition_on_first_rows_is_refused_with_both_readings(report, text, where, filled, as_they_stand):
    def read(**flags):
        return " ".join(map("".join, report(text, **LONG, **flags).lists))

    with pytest.raises(InputError, match="first row") as error:
        read(where=where)
    assert read(where=where, fill_down=tuple(advised(error.value, "--fill-down"))) == filled
    assert read(where=advised(error.value, "--where")[0]) == as_they_stand


def test_the_advice_runs_and_nothing_was_stored(cli, write):
    command = ["ingest", "d", write(STATUSES), "--basket", "order", "--item", "item"]
    refusal = " ".join(cli(*command, "--where", "status = 'paid'", status=1).stderr.split())
    assert "There is no dataset" in cli("profile", "d", status=1).stderr
    filled = cli(*command, "--where", "status = 'paid'", "--fill-down", *advised(refusal, "--fill-down"))
    assert "3 items" in filled.output
    assert "2 items" in cli("ingest", "e", *command[2:], "--where", *advised(refusal, "--where")).output


def test_customers_that_come_again_on_first_rows(load):
    with pytest.raises(InputError, match="--fill-down order"):
        load("order,item\n" + "ann,a\n,b\nbob,a\n,c\n" * 3, **LONG)


def test_gaps_that_are_only_missing_values(load):
    assert load("order,item\n1,a\n1,b\n,c\n2,d\n", **LONG).lists == [["a", "b"], ["d"]]
    assert load("order,item\n1,a\n2,b\n,\n", **LONG).lists == [["a"], ["b"]]
    assert load("order,cart\n1,a\n,b\n2,c\n", basket=("order",), items="cart").lists == [["a"], ["c"]]
    assert load("order,back,item\n1,y,a\n1,,b\n2,,a\n2,,c\n", where="back IS NULL", **LONG).lists == [["b"], ["a", "c"]]


@pytest.mark.parametrize("heading", ["Item1,Item2\n", "# Exported today\n", "Sales\n\n", "# Sales\nItem(s)\n"])
def test_a_heading_is_no_basket(load, heading):
    text = heading + "a,b\na\nb\n"
    assert load(text, layout="baskets").lists == [["a", "b"], ["a"], ["b"]]
    assert len(load(text, layout="baskets", no_header=True).lists) > 3


def test_a_basket_is_no_heading(load):
    assert len(load("item1,item2\nitem3\n", layout="baskets").lists) == 2
    assert len(load("a\n\na,b\nb\nc\n", layout="baskets").lists) == 4


def test_names_do_not_replace_a_row_of_data(load):
    flags = {"column_names": ("order", "item"), **LONG}
    assert load("1,tea\n1,jam\n2,tea\n", **flags).baskets == BASKETS
    assert load("0,1\n1,tea\n1,jam\n2,tea\n", **flags).baskets == BASKETS
    text = "7,bun\n1,tea\n1,jam\n2,tea\n"
    with pytest.raises(InputError, match=r"add --no-header\. .* --no-header --skip-rows 1"):
        load(text, **flags)
    assert load(text, no_header=True, **flags).baskets == {"7": {"bun"}, **BASKETS}
    assert load(text, no_header=True, skip_rows=1, **flags).baskets == BASKETS


def test_two_separators_in_a_file_of_baskets(load):
    text = "a,b;c\nd,e;c\n"
    with pytest.raises(InputError, match="both") as error:
        load(text, layout="baskets")
    readings = [load(text, layout="baskets", delimiter=mark).lists[0] for mark in advised(error.value, "--delimiter")]
    assert readings == [["a,b", "c"], ["a", "b;c"]]
    assert load("milk 1,5 l;tea\ncola 0,33;tea\n", layout="baskets").lists[0] == ["milk 1,5 l", "tea"]


@pytest.mark.parametrize("name", ["a.txt", "a.dat"])
@pytest.mark.parametrize("head", ["", "@CONVERTED_FROM_TEXT\n@ITEM=1=tea\n"])
def test_spmf_files_that_hold_no_baskets(load, name, head):
    sequences = (Path(__file__).parents[1] / "cases" / "spmf_sequences.txt").read_text()
    for text, kind in [(sequences, "sequences"), ("<0> 1 -1 <2> 3 -1 -2\n", "sequences"), ("3 5:9:6 3\n", "utilities")]:
        with pytest.raises(InputError, match=kind):
            load(head + text, name, layout="baskets")
    assert load(head + "1 -1 2\n-2 3\n", name, layout="baskets", delimiter=" ").lists == [["-1", "1", "2"], ["-2", "3"]]


def test_a_heading_that_was_left_out_is_not_also_called_misread(write, caplog):
    path = write("Item1,Item2,Item3\ntea,jam,bun\ntea,jam,\nbun,,\njam,bun,\ntea,,\n")
    assert miner.connect(":memory:").ingest("d", path, layout="baskets").basket_count == 5
    assert "left out as a title" in caplog.text and "misread" not in caplog.text

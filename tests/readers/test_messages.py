"""Untidy exports are read, or refused in words that suit their format."""

import sqlite3
import subprocess
import sys
import warnings
from contextlib import closing
from pathlib import Path

import pytest

from miner.backends.catalog import declared_keys
from miner.backends.sources import open_source
from miner.errors import InputError
from miner.readers.moments import moment_of
from miner.readers.numerals import marks_column
from tests.readers.loading import LONG, load_file
from tests.readers.test_expressions import counts, run

CASES = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    ("text", "iso"),
    [
        ("2022/03/01 10:10:14.055000000", "2022-03-01T10:10:14.055"),
        ("3/21/2022 1:10:14.5 PM", "2022-03-21T13:10:14.5"),
        ("[03/Mar/2022:08:10:00", "2022-03-03T08:10"),
        ("03/Mar/2022:08:10:00", "2022-03-03T08:10"),
        ("[03/Mar/2022:08:10:00 +0100]", "2022-03-03T07:10"),
        ("03/Mar/2022:08:10:00 -0330", "2022-03-03T11:40"),
    ],
)
def test_spellings_of_time(text, iso):
    assert moment_of(text) == moment_of(iso)


def test_which_cells_mark_their_column():
    assert marks_column("sleeping  BAG", "Pack? - Sleeping bag")
    assert marks_column("Tent", "Tent")
    assert marks_column("No", "Did you? - No")
    for cell, name in [("tent", "Content"), ("", "Tent"), ("0", "Item 0"), ("no", "Yes or no"), ("n", "n")]:
        assert not marks_column(cell, name)


def test_a_survey_with_a_repeated_header_that_no_flag_names(load):
    text = "id,Pack - Tent,Pack - Map,Other,Other\n1,Tent,,,\n2,tent,Map,,\n"
    flags = {"layout": "onehot", "basket": ("id",)}
    expected = [["Pack - Tent"], ["Pack - Map", "Pack - Tent"]]
    assert load(text, **flags, column=("Pack - Tent", "Pack - Map")).lists == expected
    assert load(text, **flags, exclude_column=("Other",)).lists == expected
    assert load(text, basket=("id",), item="Pack - Map").lists == [[], ["Map"]]
    with pytest.raises(InputError, match="two columns are named 'Other'"):
        load(text, **flags)
    with pytest.raises(InputError, match="'Pack - Map' holds 'Tent'"):
        load(text.replace(",Map,", ",Tent,"), **flags, exclude_column=("Other",))


@pytest.mark.parametrize("mode", ["in_place", "packed"])
def test_a_survey_in_a_table(store, url, mode):
    run(url, "CREATE TABLE t (q_tent TEXT, q_map TEXT)", "INSERT INTO t VALUES ('Tent', NULL), ('Tent', 'Map')")
    store.attach("shop", table="t", layout="onehot", **{mode: True})
    store.mine("shop", min_count=1)
    assert counts(store) == {("q_tent",): 2, ("q_map",): 1, ("q_map", "q_tent"): 1}


@pytest.mark.parametrize("dashes", ["--", "---"])
def test_dashes_are_placeholders(load, dashes):
    assert "looks like a placeholder" in load(f"order,item\n1,{dashes}\n", **LONG).warnings


@pytest.mark.parametrize("flags", [{}, LONG, {"layout": "table"}, {"layout": "baskets"}])
def test_a_printed_report(flags):
    with pytest.raises(InputError, match="a printed report and no table"):
        load_file(CASES / "till-journal.xlsx", **flags)


def test_a_stray_line_in_a_padded_log():
    loaded = load_file(
        CASES / "weblog-stray-line.csv", no_header=True, basket=("column1", "date(column2)"), item="column3"
    )
    assert (len(loaded.baskets), len(set().union(*loaded.lists))) == (120, 7)
    assert "line 401: 'tool:, could, not, open, file'" in loaded.warnings
    with pytest.raises(InputError, match="line 401"):
        load_file(CASES / "weblog-stray-line.csv", no_header=True, layout="table", exclude_column=("column2",))


def test_a_stray_line_under_a_header(load):
    text = "order,item,,\n1,tea,,\ncould,not,open,\n"
    with pytest.raises(InputError, match=r"line 3: 'could, not, open' has a value in column 3.*all 4 .*--column-names"):
        load(text, **LONG)
    assert load(text, **LONG, column_names=("order", "item", "c", "d"), where="c IS NULL").lists == [["tea"]]


def test_reflection_is_quiet(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "shop.sqlite")) as connection:
        connection.executescript(
            "CREATE TABLE a (id PRIMARY KEY); CREATE TABLE b (x, FOREIGN KEY (X) REFERENCES a (id))"
        )
    with open_source(f"sqlite:///{path}", "miner", {}, None) as database, warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        assert declared_keys(database)[None, "b"].foreign
    assert not seen


def test_no_library_writes_to_the_commands_screen():
    program = """
import logging, warnings
from miner.cli.command import _reporting
with _reporting(False):
    warnings.warn("raw")
    logging.getLogger("sqlglot").warning("raw")
    logging.getLogger("miner").warning("ours")
"""
    assert (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr
        == "Warning: ours\n"
    )

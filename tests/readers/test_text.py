from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from uuid import UUID

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.errors import InputError
from miner.readers.moments import moment_of
from miner.readers.numerals import is_number
from miner.readers.rows import NO_TIME
from miner.readers.text import clean, clean_all, find_column
from miner.text.values import text_of


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("", [None, float("nan"), np.float32("nan"), Decimal("NaN"), pd.NaT, pd.NA, np.datetime64("NaT", "s")]),
        (" TRUE ", [" TRUE ", np.str_(" TRUE ")]),
        ("true", [True, np.True_]),
        ("17850", [17850, 17850.0, Decimal("17850.00"), Decimal("1.785E4"), np.int16(17850), np.float64(17850)]),
        ("1.5", [1.5, Decimal("1.50")]),
        ("0.1", [0.1, np.float32(0.1)]),
        ("0", [-0.0, Decimal("-0.00")]),
        ("0.0000001", [1e-7, Decimal("1e-7")]),
        ("1" + "0" * 22, [1e22, 10**22]),
        ("2024-02-01", [date(2024, 2, 1), np.datetime64("2024-02-01")]),
        (
            "2024-02-01T09:30:00Z",
            [
                datetime(2024, 2, 1, 9, 30),
                datetime(2024, 2, 1, 11, 30, tzinfo=timezone(timedelta(hours=2))),
                pd.Timestamp("2024-02-01 09:30"),
                np.datetime64("2024-02-01T09:30", "ns"),
            ],
        ),
        ("09:30:00", [time(9, 30)]),
        ("00000000-0000-0000-0000-0000000000ab", [UUID(int=0xAB)]),
        ("00ff", [b"\0\xff", memoryview(b"\0\xff")]),
    ],
)
def test_equal_values_have_one_text(text, values):
    assert [text_of(value) for value in values] == [text] * len(values)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_float_reads_as_its_decimal_and_loses_nothing(number):
    assert text_of(number) == text_of(Decimal(repr(number)))
    assert float(text_of(number)) == number


def test_clean():
    changed = {" a\u00a0": "a", "e\u0301": "é", "TRUE": "true", "False": "false", "17850.0": "17850", "-0.0": "0"}
    assert {cell: clean(cell) for cell in changed} == changed
    assert clean("\ufeffTRUE") == "true"
    for cell in ["1.10", "007", "007.0", "1.05", "v1.0", "a  b"]:
        assert clean(cell) == cell


@given(st.lists(st.sampled_from([" a", "TRUE ", "1.0", "1.", "0", "e\u0301", "", "\u200b1.0"]) | st.text()))
def test_cleaning_in_bulk_equals_cleaning_each_and_is_final(cells):
    assert clean_all(cells) == [clean(cell) for cell in cells] == clean_all(clean_all(cells))


@pytest.mark.parametrize(
    "value",
    [
        datetime(2024, 2, 13),
        date(2024, 2, 13),
        np.datetime64("2024-02-13"),
        1707782400,
        20240213,
        *["1707782400", "2024-02-13", "2024-02-13T01:00:00+01:00", "2024-02-13 00:00:00 UTC", "2024/2/13"],
        *["13.02.2024", "2/13/2024 12:00 AM", "13 Feb 2024", "February 13, 2024"],
    ],
)
def test_forms_of_one_moment(value):
    assert moment_of(text_of(value)) == datetime(2024, 2, 13, tzinfo=UTC).timestamp() * 10**6


@pytest.mark.parametrize(
    ("text", "iso"), [("26-Dec-69", "1969-12-26"), ("[10/Oct/2000:13:55:36 -0700]", "2000-10-10T20:55:36Z")]
)
def test_a_short_year_and_a_web_logs_time(text, iso):
    assert moment_of(text) == moment_of(iso)


def test_no_moment():
    assert {moment_of(text_of(value)) for value in [None, "", " ", float("nan"), pd.NaT]} == {NO_TIME}


@pytest.mark.parametrize("text", ["01/02/2024", "yesterday", "2024-02-30", "01/02/24", "1 2 3", "13/2/2024 10:00 EST"])
def test_an_unclear_moment_is_named_with_the_fix(text):
    with pytest.raises(InputError, match=f"{text}.*ISO"):
        moment_of(text)


@pytest.mark.parametrize("text", ["1 2", "12 34", "1_000"])
def test_digits_that_are_not_grouped_as_thousands_are_no_number(text):
    assert not is_number(text)


def test_find_column():
    assert find_column("item", ["Item", "item"], "f") == "item"
    assert find_column("ITEM", ["id", " Item "], "f") == " Item "
    with pytest.raises(InputError, match="'Item' or 'item'"):
        find_column("ITEM", ["Item", "item"], "f")
    with pytest.raises(InputError, match="Did you mean 'item'"):
        find_column("itme", ["id", "item"], "f")

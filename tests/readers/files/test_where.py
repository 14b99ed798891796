from datetime import date
from itertools import zip_longest

import pandas as pd
import pytest

from miner.errors import InputError, UsageError
from tests.readers.loading import LONG, load_memory

TEXT = """order;item;code;Unit Price;paid;date
1;a;007;9,5;TRUE;2010-12-01
2;b;7;10;FALSE;2011-01-01
C3;c;1.10;1.200,5;true;2011-02-01
4;d;1.1;;false;
5;e;x;n/a;true;2011-03-01
"""


@pytest.mark.parametrize(
    ("where", "items"),
    [
        ('"Unit Price" > 9.7', "bc"),
        ("[unit price] * 2 BETWEEN 19 AND 20", "ab"),
        ('coalesce("Unit Price", 0) < 10', "ad"),
        ('"Unit Price" IS NULL', "d"),
        ("code = '007'", "a"),
        ("code IN ('7', '1.10')", "bc"),
        ("code = 7", "ab"),
        ("code <> 7", "cde"),
        ("code LIKE '00%' AND code > 5", "a"),
        ("substr(code, 1, 2) = '00'", "a"),
        ("\"order\" NOT LIKE 'C%' -- cancelled", "abde"),
        ("paid", "ace"),
        ("paid = 'TRUE'", "ace"),
        ("paid = false", "bd"),
        ("date >= '2011'", "bce"),
        ("date(date) = '2011-01-01' OR item = 'e'", "be"),
        ("CAST(code AS TEXT) = '007'", "a"),
        ("order = 2 OR (code) = ('007')", "ab"),
        ("code COLLATE NOCASE = 'X' OR CASE code WHEN '1.10' THEN 1 END", "ce"),
        ("9.7 < `Unit Price` AND item NOTNULL AND item IS NOT 'it''s'", "bc"),
        ("ifnull(code, '') = '007'", "a"),
        ("coalesce(nullif(code, 'x'), item) IN ('007', 'e')", "ae"),
        ("iif(paid, code, '') = '1.10' OR CASE WHEN 1 THEN code END = '7'", "bc"),
        ("ifnull(code, '') = lower('007')", "a"),
        ("nullif(code, '007') IS NULL", "a"),
        ("trim(code) = '007'", "a"),
        ("(code, item) = ('007', 'a') OR (code, paid) IN (('1.10', true))", "ac"),
        ('ifnull("Unit Price", 0) > 9.7', "bc"),
        ("code", "abcd"),
        ("1 = 1", "abcde"),
        ("1 = 0", ""),
    ],
)
def test_where(load, where, items):
    loaded = load(TEXT, where=where, **LONG)
    assert loaded.lists == [[item] for item in items]
    assert (loaded.stats.rows, loaded.stats.left_out["rows that do not match --where"]) == (5, 5 - len(items))


DAYS = [date(2010, 12, 13), date(2011, 2, 3), date(2011, 6, 1), date(2011, 6, 30), date(2011, 11, 20)]
SPELLINGS = ["%m/%d/%Y", "%d.%m.%y", "%d-%b-%Y 00:00", "%B %d, %Y", "%Y/%m/%d", "%Y%m%d", "%Y-%m-%dT02:00+02:00"]
COUNTS = {
    "milliseconds": lambda day: (day - date(1970, 1, 1)).days * 86_400_000,
    "spreadsheet": lambda day: (day - date(1899, 12, 30)).days,
}
ON_DATES = {
    "day >= '2011-06-01'": "cde",
    "day >= '2011-06'": "cde",
    "'2011-06-01' > day": "ab",
    "day = '2011-06-01'": "c",
    "day IN ('2011-02-03 00:00:00', '20 Nov 2011')": "be",
    "day BETWEEN '2011-02-03' AND '06/30/2011'": "bcd",
    "day >= datetime('2011-07-01', '-1 day')": "de",
    "day <= date('2011-02-03')": "ab",
    "ifnull(day, '2030-01-01') > '2011-06-30'": "ef",
    "strftime('%Y', day) = '2010' OR date(day) = '2011-11-20'": "ae",
    "julianday(day) - julianday('2011-06-01') = 29": "d",
}


def dated(spell):
    return "order;item;day;due\n" + "".join(
        f"{item};{item};{spell(day) if day else ''};15 Jun 2011\n" for item, day in zip_longest("abcdef", DAYS)
    )


@pytest.mark.parametrize("spelling", [*SPELLINGS, *COUNTS])
def test_dates_compare_as_dates(load, spelling):
    text = dated(COUNTS.get(spelling, lambda day: day.strftime(spelling)))
    more = {} if spelling in COUNTS else {"day > due": "de", "day < '2011'": "a", "day >= '20110630'": "de"}
    for where, items in (ON_DATES | more).items():
        assert "".join(load(text, where=where, **LONG).baskets) == items, where


@pytest.mark.parametrize(
    ("where", "items"),
    [
        ("day >= date('2011-12-01', '-6 months')", "cde"),
        ("day BETWEEN date('now', '-100 years') AND date('2011-07-01', '-1 day')", "abcd"),
        ("date(day, 'start of month') = '2011-06-01'", "cd"),
        ("day >= strftime('%Y-%m-01', '2011-06-15')", "cde"),
        ("day >= strftime('%Y-%m', '2011-07-15', '-1 month')", "cde"),
        ("trim(day) >= '2011-06-01'", "cde"),
        ("date(trim(day)) < '2011-06-01'", "ab"),
    ],
)
def test_dates_that_are_worked_out_or_trimmed(load, where, items):
    text = dated(lambda day: day.strftime("%m/%d/%Y"))
    assert "".join(load(text, where=where, **LONG).baskets) == items


def test_a_frame_and_the_unit_of_time():
    frame = pd.DataFrame({"order": list("abcde"), "item": "x", "day": pd.to_datetime(DAYS), "age": range(5)})
    assert "".join(load_memory(frame, where="day <= '2011-06-01'", **LONG).baskets) == "abc"
    by_age = {"time": "age", "time_unit": "s", "where": "age > '1970-01-01 00:00:02'"}
    assert "".join(load_memory(frame, **by_age, **LONG).baskets) == "de"


@pytest.mark.parametrize(
    ("cells", "where", "items"),
    [
        (["1.2.10", "01.02.10", "x1"], "day = '1.2.10'", "a"),
        (["01/02/2024", "02/01/2024"], "day = '01/02/2024'", "a"),
        (["2011-05", "2011-07", "0000-00-00"], "day >= '2011-06'", "b"),
        (["11/20/2011", "pending", "11/20/2010"], "day >= '2011-06'", "a"),
        (["11/20/2011", "pending", "no 2"], "day <> '2011-11-20'", "bc"),
        (["1700000000", "1600000000"], "date(day, 'unixepoch') > '2023'", "a"),
        (["A12", "B7"], "day >= 'B'", "b"),
    ],
)
def test_cells_that_are_no_dates(load, cells, where, items):
    text = "order,item,day\n" + "".join(f"{item},x,{cell}\n" for item, cell in zip("abc", cells, strict=False))
    assert "".join(load(text, where=where, **LONG).baskets) == items


@pytest.mark.parametrize(
    ("cell", "where", "problem"),
    [
        ("01/02/2024", "day >= '2024-01-15'", "line 2: '01/02/2024' could have the day or the month first"),
        ("3 Mai 2011", "day >= '2011-06-01'", "line 2: '3 Mai 2011' is not a time"),
        ("2011-06-01", "day >= '01/02/2011'", "In --where, '01/02/2011' could have the day or the month first"),
        ("11/20/2011", "day >= 'June 2011'", "In --where, 'June 2011' is not a time"),
        ("11/20/2011", "CAST(day AS DATE) < '2011-06-01'", r"Use date\(COL\)"),
    ],
)
def test_a_date_with_no_one_reading_is_refused(load, cell, where, problem):
    with pytest.raises((InputError, UsageError), match=problem):
        load(f"order,item,day\n1,a,{cell}\n", where=where, **LONG)


def test_money_is_compared_as_numbers(load):
    text = "order;item;price\n1;a;$3.00\n2;b;1.234,50 €\n3;c;(2.50)\n4;d;free\n5;e;free\n"
    assert load(text, where="price < 0", **LONG).lists == [["c"]]
    loaded = load(text, where="price BETWEEN 3 AND 1234.5", **LONG)
    assert loaded.lists == [["a"], ["b"]]
    assert "2 cells" in loaded.warnings


def test_text_among_numbers_is_warned_of_unless_declared_null(load):
    assert "'n/a'" in load(TEXT, where='"Unit Price" > 1', **LONG).warnings
    assert not load(TEXT, where='"Unit Price" > 1', null=("n/a",), **LONG).warnings


@pytest.mark.parametrize("where", ["\"cdoe\" <> 'x'", "cdoe = 1"])
def test_a_misspelt_column_is_no_string(load, where):
    with pytest.raises(InputError, match="Did you mean 'code'"):
        load(TEXT, where=where, **LONG)


@pytest.mark.parametrize(
    "where",
    ["", "code =", "1) UNION SELECT (9", "1; SELECT 1", "nope(code)", "code = 'x", "code = ?", "max(code)", "1) OR (1"],
)
def test_a_bad_condition(load, where):
    with pytest.raises((UsageError, InputError), match="--where"):
        load(TEXT, where=where, **LONG)


def test_lists_have_no_columns_to_test(load):
    with pytest.raises(UsageError, match="--where needs"):
        load("a,b\n", layout="baskets", where="1")

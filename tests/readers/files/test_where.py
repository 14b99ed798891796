import pytest

from miner.errors import InputError, UsageError
from tests.readers.loading import LONG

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
        ("code", "abcd"),
        ("1 = 1", "abcde"),
        ("1 = 0", ""),
    ],
)
def test_where(load, where, items):
    loaded = load(TEXT, where=where, **LONG)
    assert loaded.lists == [[item] for item in items]
    assert (loaded.stats.rows, loaded.stats.left_out["rows that do not match --where"]) == (5, 5 - len(items))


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

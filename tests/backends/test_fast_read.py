"""An engine that joins a column into one text gives what reading it row by row does."""

from decimal import Decimal

import pytest

import miner
from miner.backends.packing import is_self_contained
from miner.readers.tables.table import SourceTable
from tests import oracle, owner

HALVES = {"0.00005": "0.0001", "-0.00005": "-0.0001", "1.15 * 0.001": "0.0012", "0.000049": "0", "2.675": "2.675"}
LARGE = {"123456789012.3456": "123456789012.346", "NULL": "0", "-7": "-7", "1e-30": "0"}


@pytest.fixture
def no_row_by_row(monkeypatch):
    monkeypatch.delattr(SourceTable, "read")


def values(store):
    store.mine("d", min_count=1, max_size=1)
    return {one.items[0]: one.value for one in store.itemsets("d")}


def test_floats_round_as_their_first_15_digits_do(store, url, no_row_by_row):
    cases = HALVES | LARGE
    floats = (" * ".join(f"CAST({part} AS double precision)" for part in one.split(" * ")) for one in cases)
    rows = ", ".join(f"(1, '{name}', {value})" for name, value in zip(cases, floats, strict=True))
    owner.run(url, "CREATE TABLE t (k integer, i text, v double precision)", f"INSERT INTO t VALUES {rows}")
    store.attach("d", table="t", basket="k", item="i", value="v", packed=True)
    assert values(store) == {name: Decimal(amount) for name, amount in cases.items()}
    infinity = "'Infinity'" if owner.is_postgres(url) else "9e999"
    owner.run(url, f"INSERT INTO t VALUES (2, 'x', {infinity})")
    with pytest.raises(miner.InputError, match="too large"):
        store.update("d")


def test_amounts_that_are_written_as_text(store, url, no_row_by_row, caplog):
    owner.run(url, "CREATE TABLE t (k integer, i text, v text)")
    owner.insert(url, "t", [(1, "a", "12"), (1, "b", "$1,234.50"), (1, "c", "=3"), (1, "d", "-"), (1, "e", None)])
    store.attach("d", table="t", basket="k", item="i", value="v", null="-", packed=True)
    assert values(store) == {"a": 12, "b": Decimal("1234.5"), "c": 0, "d": 0, "e": 0}
    assert "no number in 1 cell of t, such as '=3'" in caplog.text


def test_a_composite_key_with_labels_and_an_expression(store, url, small_pieces, no_row_by_row):
    owner.run(url, "CREATE TABLE t (who numeric, day date, i text, name text)")
    owner.insert(url, "t", [(n % 7, f"2024-01-0{n % 3 + 1}", "ab"[n % 2], "AB"[n % 2]) for n in range(40)])
    options = {"basket": ["who", "day"], "item": "i", "label": "name", "time": "day", "customer": "who"}
    store.attach("d", table="t", segment="low=CASE WHEN who < 2 THEN 'y' ELSE 'n' END", packed=True, **options)
    store.mine("d", min_count=1, by="low", min_baskets=1)
    baskets = [{"ab"[n % 2] for n in range(key, 40, 21)} for key in range(21) if key % 7 < 2]
    assert oracle.stored(store, "d/low=y") == oracle.mine(baskets, min_count=1)
    assert store.itemsets("d/low=y", item="a")[0].labels == ("A",)


@pytest.mark.parametrize("key", ["k, i", "i, k", "i COLLATE NOCASE, k", "k DESC, i"])
def test_a_table_without_rowids(sqlite_url, small_pieces, no_row_by_row, key):
    baskets = [[item for place, item in enumerate("abc") if n >> place & 1] or ["d"] for n in range(60)]
    owner.run(sqlite_url, f"CREATE TABLE lines (k integer, i text, PRIMARY KEY ({key})) WITHOUT ROWID")
    owner.create_lines(sqlite_url, baskets)
    with miner.connect(sqlite_url) as store:
        store.attach("d", table="lines", basket="k", item="i", packed=True)
        store.mine("d", min_count=1)
        assert oracle.stored(store, "d") == oracle.mine(baskets, min_count=1)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ('round("Unit Price" * (1 - coalesce(discount, 0)), 2)', True),
        ("status IN ('paid', 'sent') AND (quantity > 0)", True),
        ("my_rate(currency) * price", False),
        ('"my rate"(currency)', False),
        ("day > current_date - 7", False),
        ("day > 'today'", False),
        ("id IN (SELECT id FROM chosen)", False),
    ],
)
def test_only_plain_expressions_are_read_on_two_connections(sql, expected):
    assert is_self_contained(sql) == expected

"""SQL reads a source exactly as Python does, in every layout and for every type that it takes."""

import logging
import re

import duckdb
import pytest

import miner
from miner.baskets.opening import open_baskets
from miner.store.datasets import get_dataset
from tests import oracle, owner

COMMON = {
    "bigint": ["1", "-7", "9007199254740993"],
    "text": ["'a'", "'A'", "' a|b\\'", "''", "'é'", "'n/a'"],
    "boolean": ["true", "false"],
    "double precision": ["1.0", "17850.0", "-0.0", "0.0", "0.1", "1e21", "1e-7"],
    "numeric(9, 3)": ["2.50", "100", "0"],
    "date": ["'2024-02-29'"],
    "timestamp": ["'2024-03-01 01:00:00.25'", "'2024-03-01 01:00:00'"],
}
TYPED = {
    "timestamptz": ["'2024-03-01 01:00:00+02:00'"],
    "uuid": ["'A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11'"],
    "real": ["0.1", "'nan'", "'-inf'"],
    "bytea": ["'\\x01'"],
    "mood": ["'glad'", "'sad'"],
}
TYPES = {
    "sqlite": COMMON | {"": ["1", "'1'", "1.0", "x'01'", "'01'", "2.5"]},
    "postgres": COMMON | TYPED | {"char(4)": ["'ab'"]},
    "duckdb": COMMON | {name: values for name, values in TYPED.items() if name != "real"},
}


class Shop:
    def __init__(self, request, engine):
        self.engine = engine
        self.url = request.getfixturevalue("postgres_url" if engine == "postgres" else "sqlite_url")
        self.store = miner.connect(self.url)
        self.source = {"source": request.getfixturevalue("tmp_path") / "shop.duckdb"} if engine == "duckdb" else {}

    def run(self, *statements):
        if not self.source:
            return owner.run(self.url, *(statement.replace(":", r"\:") for statement in statements))
        with duckdb.connect(self.source["source"]) as connection:
            return connection.execute(";".join(statements))

    def read(self, caplog, **options):
        """The baskets, their keys and all that is said of them."""
        caplog.clear()
        with caplog.at_level(logging.INFO, "miner"):
            self.store.attach("d", **self.source, **options)
            self.store.mine("d", min_count=1, max_size=2, no_rules=True)
        notices = (
            line.partition("Left out: ")[2] or line
            for line in caplog.messages
            if re.search("Left out|differ only|--delimiter", line)
        )
        said = {part for line in notices for part in line.rstrip(".").split(", ")}
        with self.store._session.store() as database, database.scratch():
            baskets = open_baskets(self.store._session, database, get_dataset(database, "d"))
            scope = baskets.seen_by(baskets.snapshot, keys=True)
            keys = scope.keys(100) if "basket" in options else None
        found = [(one.items, one.labels, one.support_count, one.basket_count) for one in self.store.itemsets("d")]
        self.store.drop("d")
        return found, keys, said

    def assert_as_packed(self, caplog, **options):
        expected = self.read(caplog, **options, packed=True)
        assert self.read(caplog, **options, in_place=True) == expected
        assert expected[0]


@pytest.fixture(params=["sqlite", "postgres", "duckdb"])
def shop(request):
    return Shop(request, request.param)


def test_every_type_as_an_item_and_as_a_key(shop, caplog):
    types = TYPES[shop.engine]
    if "mood" in types:
        shop.run("CREATE TYPE mood AS ENUM ('sad', 'glad')")
    rows = (", ".join(values[row % len(values)] for values in types.values()) for row in range(7))
    shop.run(
        f"CREATE TABLE t (x text, {', '.join(f'c{n} {kind}' for n, kind in enumerate(types))})",
        f"INSERT INTO t VALUES {', '.join(f'({str(n)!r}, {row})' for n, row in enumerate(rows))}",
        "INSERT INTO t (x) VALUES ('only nulls')",
    )
    columns = [f"c{n}" for n in range(len(types))]
    shop.assert_as_packed(caplog, table="t", layout="table", column=columns, null="n/a")
    shop.assert_as_packed(caplog, table="t", basket=columns, item="x", null="n/a")


def test_the_long_layout_with_all_its_options(shop, caplog):
    shop.run(
        "CREATE TABLE t (k integer, item text, name text, day text, quantity integer)",
        """INSERT INTO t VALUES (1, 'Tea', 'Green', '2024-01-30', 1), (1, 'tea', 'Black', '31/01/2024', 1),
            (1, 'mug', NULL, NULL, 1), (2, 'TEA', 'Black', '2024-02-01', 1), (2, 'junk1', 'Junk', '2024-02-01', 1),
            (3, NULL, NULL, '1706745600', 1), (4, 'old', 'Old', '2020-01-01', 1), (5, 'back', NULL, '2024-02-01', -1),
            (NULL, 'lost', 'Lost', NULL, 1), (6, 'a', NULL, '2024-02-01', 1), (6, 'b', NULL, '2024-02-01', 1),
            (6, 'c', NULL, '2024-02-01', 1), (7, '-', NULL, '2024-02-01', 1), (8, 'never', NULL, NULL, 1)""",
    )
    cleaning = {"where": "quantity > 0", "fold_case": True, "ignore_item": "junk*", "null": "-", "max_basket_size": 2}
    shop.assert_as_packed(
        caplog, table="t", basket="k", item="item", label="name", time="day", keep_last="2d", **cleaning
    )


def test_wide_layouts(shop, caplog):
    shop.run(
        "CREATE TABLE t (k integer, age integer, tea text, mug integer, never boolean)",
        """INSERT INTO t VALUES (1, 20, 'yes', 1, false), (1, 35, 'no', 2, false), (2, NULL, 'Y', 0, NULL),
            (3, 60, NULL, NULL, false), (3, 60, NULL, NULL, false)""",
    )
    shop.assert_as_packed(caplog, table="t", layout="table", bin="age=2", exclude_column="k")
    shop.assert_as_packed(caplog, table="t", layout="onehot", basket="k", exclude_column="age")


def test_lists(shop, caplog):
    cells = [
        "'a, b,,a'",
        """'["a", "b, c", 7, null, "\\u00e9"]'""",
        "'[]'",
        "''",
        "NULL",
        "'Latte (large), a\\b, 5\" nail'",
    ]
    shop.run("CREATE TABLE t (cell text)", f"INSERT INTO t VALUES {', '.join(f'({cell})' for cell in cells)}")
    shop.assert_as_packed(caplog, table="t", items="cell")
    shop.run("CREATE TABLE tabs (cell text)", "INSERT INTO tabs VALUES ('a\tb\\t c'), ('a,b')")
    shop.assert_as_packed(caplog, table="tabs", items="cell", delimiter="tab")
    if shop.engine != "sqlite":
        shop.run(
            "CREATE TABLE arrays (k integer, cell numeric(4, 1)[])",
            "INSERT INTO arrays VALUES (1, ARRAY[1.0, 2.5, NULL]), (1, ARRAY[3]), (2, NULL), (3, ARRAY[2.5, 2.5])",
        )
        shop.assert_as_packed(caplog, table="arrays", basket="k", items="cell")


@pytest.mark.parametrize("cell", ["[''x'', ''y'']", "x (1, 2), y", "2× x, 1× y", "x\ny", "[1.5, true]"])
def test_cells_that_sql_cannot_split_are_packed_unless_that_is_forbidden(sqlite_url, cell):
    store, rows = miner.connect(sqlite_url), {"table": "t", "items": "cell"}
    owner.run(sqlite_url, "CREATE TABLE t (cell text)", "INSERT INTO t VALUES ('x,y')")
    assert store.attach("chosen", **rows).in_place and store.attach("told", **rows, in_place=True).in_place
    store.mine("chosen", min_count=1)
    owner.run(sqlite_url, f"INSERT INTO t VALUES ('{cell}')")
    assert store.profile("chosen").basket_count == 2
    assert store.update("chosen")[0].basket_count == 2
    assert not store.attach("new", **rows).in_place
    store.mine("new", min_count=1)
    assert oracle.stored(store, "chosen") == oracle.stored(store, "new")
    assert [one.dataset for one in store.datasets() if one.in_place] == ["told"]
    with pytest.raises(miner.InputError, match=r"--in-place can no longer read t\. A cell of 'cell'.*--packed"):
        store.mine("told", min_count=1)
    with pytest.raises(miner.UsageError, match=r"--in-place cannot read t\. A cell of 'cell'.*--packed"):
        store.attach("told", **rows)


def test_a_query_that_gives_other_rows_each_time_is_read_once(sqlite_url):
    store = miner.connect(sqlite_url)
    owner.create_lines(sqlite_url, [["a"]] * 30)
    store.attach("d", query="SELECT basket, random() AS item FROM lines LIMIT 30", basket="basket", item="item")
    version = store.mine("d", min_count=1)
    assert (version.basket_count, version.itemset_count) == (30, 30)


def test_the_users_query_cannot_write_on_postgres(postgres_url):
    owner.create_lines(postgres_url, [["a"]])
    owner.run(postgres_url, "CREATE SEQUENCE theirs")
    store = miner.connect(postgres_url)
    for source in ({}, {"source": postgres_url}):
        query = "SELECT basket, item FROM lines WHERE nextval('theirs') > 0"
        store.attach("d", query=query, basket="basket", item="item", in_place=True, **source)
        with pytest.raises(miner.InputError, match="read-only transaction"):
            store.mine("d", min_count=1)
    assert owner.run(postgres_url, "SELECT is_called FROM theirs") == [(False,)]

"""DuckDB as a source: its files, and Parquet or CSV with no file of its own."""

import sys

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import miner
from tests import oracle, owner
from tests.safety.shop import BASKETS

LONG = {"basket": "basket", "item": "item"}
ROWS = [(key, item) for key, basket in enumerate(BASKETS) for item in basket]


@pytest.fixture
def store(sqlite_url):
    return miner.connect(sqlite_url)


def test_a_file_is_only_read_and_found_from_any_folder(store, tmp_path, monkeypatch):
    (folder := tmp_path / "data").mkdir()
    with duckdb.connect(path := folder / "shop.duckdb") as connection:
        connection.execute('CREATE SCHEMA sales; CREATE TABLE sales."Order Lines" (basket int, item text)')
        connection.executemany('INSERT INTO sales."Order Lines" VALUES (?, ?)', ROWS)
        connection.execute("CREATE TABLE products AS SELECT 'a' AS id, 'Ale' AS name")
    before = path.read_bytes()
    monkeypatch.chdir(folder)
    for source in ("shop.duckdb", "duckdb:///shop.duckdb"):
        assert store.attach("d", source=source, table="sales.order lines", **LONG, labels="products").in_place
    monkeypatch.chdir(tmp_path)
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine(BASKETS, min_count=1)
    assert store.itemsets("d")[0].labels == ("Ale",)
    assert (list(folder.iterdir()), path.read_bytes()) == ([path], before)
    for options, message in [
        ({"source": "absent.duckdb", "table": "t"}, "There is no file"),
        ({"source": path, "table": "product"}, "Did you mean 'products'"),
        ({"source": path, "query": "DROP TABLE products"}, "Cannot read the query"),
        ({"source": path, "table": "products", "where": "nope"}, "--where 'nope' fails"),
    ]:
        with pytest.raises(miner.InputError, match=message):
            store.attach("e", **options, **LONG)
    assert not (tmp_path / "absent.duckdb").exists()


def test_a_folder_of_parquet_is_read_again_with_its_new_files(store, tmp_path, monkeypatch):
    def write(name, rows):
        (path := tmp_path / "lake [1]" / name).parent.mkdir(parents=True, exist_ok=True)
        pq.write_table(pa.table(dict(zip(LONG, zip(*rows, strict=True), strict=True))), path)

    write("day=1/a.parquet", ROWS)
    write("_temporary/b.parquet", [(50, "half written")])
    monkeypatch.chdir(tmp_path)
    store.attach("d", source="duckdb:", table="lake [1]", **LONG, cursor="day")
    monkeypatch.chdir("/")
    store.mine("d", min_count=1)
    write("day=2/a.parquet", [(9, "a"), (9, "z")])
    assert store.update("d")[0].method == "incremental"
    assert oracle.stored(store, "d") == oracle.mine([*BASKETS, "az"], min_count=1)
    (tmp_path / "lake [1]/_delta_log").mkdir()
    with pytest.raises(miner.InputError, match="is a Delta table"):
        store.update("d")


def test_csv_keeps_a_late_code_as_it_is_written(store, tmp_path):
    (path := tmp_path / "lines.csv").write_text("basket,item\n" + "1,7\n" * 30_000 + "1,007\n2,x\n")
    store.attach("d", source="duckdb:", table=str(path), **LONG, where="basket > 0")
    store.mine("d", min_count=1)
    assert oracle.stored(store, "d") == oracle.mine([["7", "007"], ["x"]], min_count=1)
    with pytest.raises(miner.InputError, match="no Parquet or CSV file"):
        store.attach("e", source="duckdb:", table=str(tmp_path / "absent"), **LONG)


def test_without_the_extra(store, monkeypatch):
    monkeypatch.setitem(sys.modules, "duckdb", None)
    with pytest.raises(miner.MinerError, match=r"\[duckdb\]"):
        store.attach("d", source="duckdb:", query="SELECT 1 AS basket, 2 AS item", **LONG)


def test_a_file_of_another_engine_asks_for_no_extension(store, tmp_path):
    owner.create_lines(f"sqlite:///{tmp_path}/shop.db", BASKETS)
    with pytest.raises(miner.StoreError, match="not a valid DuckDB database file"):
        store.attach("d", source=f"duckdb:///{tmp_path}/shop.db", table="lines", **LONG)
    query = "SELECT 1 AS basket, current_setting('autoinstall_known_extensions') AS item"
    store.attach("d", source="duckdb:", query=query, **LONG)
    store.mine("d", min_count=1)
    assert store.itemsets("d")[0].items == ("false",)


def test_the_callers_own_connection_keeps_its_settings(store, tmp_path):
    with duckdb.connect(path := tmp_path / "my shop.v2.duckdb") as connection:
        connection.execute("CREATE TABLE lines AS SELECT 1 AS basket, 'a' AS item")
        with pytest.raises(miner.StoreError, match="open for writing"):
            store.attach("d", source=path, table="lines", **LONG)
    with duckdb.connect(path, read_only=True) as connection:
        before = connection.execute("FROM duckdb_settings()").fetchall()
        ((name,),) = connection.execute("SELECT current_database()").fetchall()
        store.attach("d", source=path, query=f'FROM "{name}".main.lines', **LONG)
        store.mine("d", min_count=1)
        assert connection.execute("FROM duckdb_settings()").fetchall() == before


@pytest.mark.parametrize("way", ["in_place", "packed"])
@pytest.mark.parametrize("kind", ["DECIMAL(3,3)", "FLOAT"])
def test_fractions_are_spelt_as_they_were_written(store, kind, way):
    rows = f"SELECT 1 AS basket, CAST(x AS {kind}) AS item, [item] AS list FROM (VALUES (0.1), (-0.25), (0)) t(x)"
    for flags in ({"item": "item"}, {"items": "list"}):
        store.attach("d", source="duckdb:", query=rows, basket="basket", **flags, **{way: True})
        store.mine("d", min_count=1)
        assert oracle.stored(store, "d") == oracle.mine([["0.1", "-0.25", "0"]], min_count=1)

"""DuckDB reads files as `ingest` does, in place and packed, or refuses them."""

import gzip
import os
import re
import shlex
import subprocess
import sys
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import miner

CASES = Path(__file__).parents[1] / "readers" / "cases"
LONG = {"basket": "basket", "item": "item"}
WAYS = ("in_place", "packed")


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


@pytest.fixture
def write(tmp_path):
    """Text, or the columns of a Parquet file."""

    def write(name, content):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            pq.write_table(pa.table(content), path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def mined(store):
    try:
        store.mine("d", min_count=1, max_size=2, no_rules=True)
        found = store.itemsets("d")
        return {one.items: (one.support_count, one.basket_count, one.labels, one.value) for one in found}
    finally:
        store.drop("d")


def ingested(store, files, **flags):
    store.ingest("d", *files, **flags)
    return mined(store)


def attached(store, table, way=None, **flags):
    store.attach("d", source="duckdb:", table=str(table), **flags, **({way: True} if way else {}))
    return mined(store)


def assert_as_ingested(store, table, files, ways=WAYS, **flags):
    expected = ingested(store, files, **flags)
    assert expected
    for way in ways:
        assert attached(store, table, way, **flags) == expected, way
    return {" + ".join(items): count for items, (count, *_) in expected.items()}


def assert_refused(store, table, message, **flags):
    for way in WAYS:
        with pytest.raises(miner.MinerError, match=message):
            attached(store, table, way, **flags)


FIXTURES = {
    "bracket_lists.csv": {"items": "toppings"},
    "cp1252.csv": {"basket": "order", "item": "item", "encoding": "cp1252"},
    "currency.csv": {"basket": "Transaction ID", "item": "Item", "where": '"Net Sales" > 0', "value": "Net Sales"},
    "leading_count.csv": {"layout": "table", "column": ["Item 1", "Item 2"]},
    "loans.csv": {"basket": "student_name", "item": "book_title"},
    "newline_cell.csv": {"items": "cart"},
    "numpy_lists.csv": {"items": "items"},
    "pandas_header.csv": {"layout": "table", "column": ["0", "1"]},
    "printed_lists.csv": {"items": "items"},
    "quantity_pivot.csv": {"layout": "onehot", "basket": "receipt"},
    "semicolon_cell.csv": {"items": "cart", "delimiter": ";"},
    "shopify.csv": {"basket": "Name", "item": "Lineitem name", "value": '"Lineitem quantity" * "Lineitem price"'},
    "title_rows.csv": {"basket": "Bon", "item": "Artikel", "value": "Preis"},
    "woo_quantities.csv": {"items": "Product(s)", "time": "Date"},
}


@pytest.mark.parametrize("name", FIXTURES)
def test_the_readers_fixtures(store, name):
    flags = FIXTURES[name]
    ways = (None, "packed") if "items" in flags else WAYS  # SQL cannot split every list.
    assert_as_ingested(store, CASES / name, [CASES / name], ways, **flags)


ROWS = "1,tea\n1,jam\n2,tea\n"
SAVED = {
    "semicolons": f"basket,item\n{ROWS}".replace(",", ";"),
    "declared delimiter": f"sep=|\nbasket,item\n{ROWS}".replace(",", "|"),
    "windows": f"\ufeffbasket,item\n{ROWS}".replace("\n", "\r\n"),
    "padding": 'Basket , item\n1,  "tea"\n 1 ,jam\u00a0\n2,tea \n',
    "keys as floats": "basket,item\n1.0,tea\n1,jam\n2.00,tea\n",
    "blank and short rows": "\nbasket,item,note\n1,tea\n\n,,\n1,jam,x,\n2,tea,\n",
    "joined files": "basket,item\n1,tea\n1,jam\nbasket,item\n2,tea\n",
    "an index": ",basket,item\n0,1,tea\n1,1,jam\n2,2,tea\n",
    "a title and a total": "Till report\n\nbasket,item,price\n1,tea,2\n1,jam,3\n2,tea,2\nTotal,,7\n",
    "gzip": gzip.compress(f"basket,item\n{ROWS}".encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_csv_as_people_save_it(store, write, name):
    path = write("a.csv.gz" if name == "gzip" else "a.csv", SAVED[name])
    assert assert_as_ingested(store, path, [path], **LONG) == {"tea": 2, "jam": 1, "jam + tea": 1}


@pytest.mark.parametrize(
    ("rows", "item", "count"),
    [
        ([f"#{n},tea" for n in range(1001, 1102)] + [f"{n},tea" for n in range(10)], "tea", 111),
        (["1,'Tis tea", *(f"{n},tea" for n in range(2, 103)), "103,bakers'"], "tea", 101),
        (["1,1.1", "2,1.10", "3,1.10"], "1.10", 2),
        (["1.1,tea", "1.10,tea"], "tea", 2),
        (["89014103211118510720,tea", "89014103211118510721,tea"], "tea", 2),
        (["1,yes", "2,no", "3,yes"], "yes", 2),
        (["1,03/01/2024", "2,03/01/2024"], "03/01/2024", 2),
    ],
)
def test_no_cell_is_guessed_at(store, write, rows, item, count):
    path = write("a.csv", "\n".join(["basket,item", *rows]))
    assert assert_as_ingested(store, path, [path], **LONG)[item] == count


SALES = """basket;item;day;price;code;paid;version
1;1.1;03/01/2024;1.234;007;TRUE;1.1
2;1.10;03/10/2024;2,5;7;FALSE;1.10
9;b;03/13/2024;n/a;8;TRUE;2.5
10;c;03/12/2024;12;9;TRUE;2.5
"""


@pytest.mark.parametrize(
    ("flags", "items"),
    [
        ({"where": "price > 3"}, "1.1 c"),
        ({"where": "code = '007'"}, "1.1"),
        ({"where": "version = '1.10'"}, "1.10"),
        ({"where": "version > 2 AND paid AND basket > 9"}, "c"),
        ({"time": "day", "keep_last": "5d"}, "1.10 b c"),
        ({"where": "day >= '2024-03-11'"}, "b c"),
        ({"time": "day", "keep_last": "5d", "segment": "day"}, "1.10 b c"),
        ({"value": "price"}, "1.1 1.10 b c"),
        ({"value": "2 * price"}, "1.1 1.10 b c"),
    ],
)
def test_texts_that_spell_numbers_and_dates(store, write, flags, items):
    path = write("a.csv", SALES)
    assert sorted(assert_as_ingested(store, path, [path], **LONG, null="n/a", **flags)) == items.split()


def test_a_stray_text_among_numbers_names_its_flag(store, write):
    path = write("a.csv", SALES)
    assert_refused(store, path, "'price' is text, since it holds 'n/a'.* add --null n/a", **LONG, where="price > 3")
    assert len(attached(store, path, **LONG, where="price > 3", null="n/a")) == 2


def test_dates_compare_as_dates_unless_they_have_two_readings(store, write):
    days = {"basket": [1, 2, 3], "item": list("abc"), "day": ["11/20/2011", "03/01/2012", "05/01/2011"]}
    text = "basket,item,day\n" + "".join(f"{a},{b},{c}\n" for a, b, c in zip(*days.values(), strict=True))
    for path in (write("a.csv", text), write("a.parquet", days)):
        assert sorted(attached(store, path, **LONG, where="day >= '2011-06-01'")) == [("a",), ("b",)]
    path = write("b.csv", "basket,item,day\n" + "".join(f"{n},a,03/{n:02}/2024\n" for n in range(1, 11)))
    for flags in ({"time": "day"}, {"where": "day > '2024-03-05'"}):
        assert_refused(store, path, "the day or the month first", **LONG, **flags)


def test_bins_and_lists(store, write):
    path = write("a.csv", 'size;cart\n1.234;7.0, TRUE\n2,5;"7,e\u0301"\n900;true,\u00e9\n')
    assert assert_as_ingested(store, path, [path], items="cart")["7"] == 2
    assert "size=[1234,inf)" in assert_as_ingested(store, path, [path], bin="size=3", exclude_column="cart")
    assert_refused(store, path, "Leave --delimiter out", items="cart", delimiter=";")


@pytest.mark.parametrize("way", WAYS)
def test_a_cursor_in_csv_rises_as_a_number(store, write, way):
    folder = write("lake/a.csv", "basket,item\n" + "".join(f"{n},tea\n" for n in range(1, 100))).parent
    store.attach("d", source="duckdb:", table=str(folder), **LONG, cursor="basket", **{way: True})
    store.mine("d", min_count=1)
    write("lake/b.csv", "item,basket,note\ntea,100,\n")
    assert store.update("d")[0].method == "incremental"
    assert mined(store)["tea",][0] == 100


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_column_that_one_file_lacks(store, write, suffix):
    def lines(name, **cells):
        text = f"{','.join(cells)}\n{','.join(cells.values())}\n"
        return write(f"{name}.{suffix}", text if suffix == "csv" else {k: [v] for k, v in cells.items()})

    folder = lines("a", basket="1", item="tea").parent
    lines("b", ITEM="tea", basket="2", channel="web")
    assert attached(store, folder, **LONG)["tea",][0] == 2
    assert_refused(store, folder, rf"a\.{suffix} has no column 'channel'", **LONG, where="channel <> 'till'")
    lines("c", basket="3", product="tea")
    assert_refused(store, folder, rf"c\.{suffix} has no column 'item'", **LONG)


def test_parquet_is_cleaned_as_any_file_is(store, write):
    texts = [" a", "a\u00a0", "\ufeffa", "e\u0301", "\u00e9", "7.00", "7", "-0.0", "0", "07.0", " True", "true", " "]
    path = write("a.parquet", {"basket": texts, "item": texts[::-1], "list": [[text] for text in texts]})
    assert_as_ingested(store, path, [path], **LONG)
    assert_as_ingested(store, path, [path], basket="item", items="list")


@pytest.mark.parametrize(
    "columns",
    [
        (pa.array([1, 2]), pa.array([2.0, 2.5])),
        (pa.array([0.1, 2], pa.float32()), pa.array([0.1, 3.0])),
        (pa.array([16777217, 1], pa.int32()), pa.array([1, 2], pa.float32())),
        (pa.array([Decimal("0.500"), Decimal("0.001")]), pa.array([1, 2])),
        (pa.array([7, 8]), pa.array(["007", "8.0"])),
        (pa.array([None, None]), pa.array([2.5, 1.0])),
        (pa.array([datetime(2024, 1, 1, 12)] * 2), pa.array([datetime(2024, 1, 1, 12, tzinfo=UTC)] * 2)),
    ],
)
def test_files_whose_types_differ(store, write, columns):
    files = [write(f"{n}.parquet", {"basket": [n, n + 2], "item": cells}) for n, cells in enumerate(columns)]
    assert_as_ingested(store, files[0].parent, files, **LONG)


@pytest.mark.parametrize(
    "columns",
    [
        ([10**18 + 1, 10**18 + 2], [1.0, 2.0]),
        ([True, False], [1, 2]),
        ([date(2024, 1, 1)] * 2, [datetime(2024, 1, 1)] * 2),
    ],
)
def test_types_that_cannot_meet(store, write, columns):
    files = [write(f"{n}.parquet", {"basket": cells, "item": ["a", "b"]}) for n, cells in enumerate(columns)]
    assert_refused(store, files[0].parent, r"Column 'basket' is \w+ in .*0\.parquet and", **LONG)


@pytest.mark.large
def test_the_machines_time_zone_does_not_matter(write, tmp_path):
    for n, zone in enumerate((None, UTC)):
        write(f"lake/{n}.parquet", {"basket": [n], "item": [datetime(2024, 1, 1, 12, tzinfo=zone)]})
    program = (
        "import miner; store = miner.connect(':memory:');"
        "store.attach('d', source='duckdb:', table='lake', basket='basket', item='item');"
        "store.mine('d', min_count=1); print(*(one.items[0] for one in store.itemsets('d')))"
    )
    zoned = os.environ | {"TZ": "Asia/Tokyo"}  # DuckDB looks at it once in a process.
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=zoned, capture_output=True, text=True)
    assert done.stdout == "2024-01-01T12:00:00Z\n"


def basket(key, **more):
    return {"basket": [key], "item": ["tea"], **{name: [value] for name, value in more.items()}}


@pytest.mark.parametrize("pattern", ["", "**/*.parquet", "day=*", "*/*"])
def test_which_files_are_data(store, write, tmp_path, pattern):
    lake = write("lake/day=1/a.parquet", basket(1)).parents[1]
    write("lake/_temporary/b.parquet", basket(2))
    write("lake/day=1/_SUCCESS", "")
    (lake / "day=2").symlink_to(write("elsewhere/c.parquet", basket(3)).parent)
    (lake / "day=0").symlink_to(lake / "day=1")
    assert attached(store, lake / pattern, **LONG, value="day") == {("tea",): (2, 2, ("tea",), 3)}


def test_odd_files_and_links(store, write):
    lake = write("lake/a.parquet", basket(1)).parent
    write("lake/000000_0", basket(2))
    write("lake/README.md", "Sales")
    (lake / "again").symlink_to(lake)
    assert attached(store, lake, **LONG)["tea",][0] == 2
    (lake / "day=3").symlink_to(lake / "unmounted")
    assert_refused(store, lake, "Cannot read .*day=3", **LONG)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_folders_give_columns_but_overwrite_none(store, write, tmp_path, suffix):
    for key, day in enumerate(["9", "10", "__HIVE_DEFAULT_PARTITION__"]):
        content = f"basket,item,store\n{key},tea,s{key}\n" if suffix == "csv" else basket(key, store=f"s{key}")
        write(f"store=all/lake/store=x/day={day}/kind=a%2Fb/a.{suffix}", content)
    found = attached(store, tmp_path / "store=all/lake", basket="basket", item="store", where="day > 9 OR day IS NULL")
    assert sorted(found) == [("s1",), ("s2",)]
    assert list(attached(store, tmp_path / "store=all/lake", basket=["day", "basket"], item="kind")) == [("a/b",)]


@pytest.mark.parametrize(
    ("log", "kind"), [("_delta_log/0.json", "Delta"), (".hoodie/a", "Hudi"), ("metadata/v1.metadata.json", "Iceberg")]
)
def test_a_table_with_a_log_is_refused_from_above_and_below(store, write, tmp_path, log, kind):
    file = write("lake/sales/data/2024/a.parquet", basket(1))
    write(f"lake/sales/{log}", "{}")
    (tmp_path / "link").symlink_to(file.parent)
    for table in ("lake", "lake/sales", "lake/sales/data", "lake/*/data/**/*.parquet", file, "link"):
        with pytest.raises(miner.InputError, match=re.escape(f"{tmp_path}/lake/sales is a") + f"n? {kind} table"):
            attached(store, tmp_path / table, **LONG)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_details_on_first_rows_only(store, write, suffix):
    cells = {"basket": list("1122"), "id": ["1", "", "2", ""], "item": list("abac"), "status": ["paid", "", "paid", ""]}
    text = "\n".join(map(",".join, [cells, *zip(*cells.values(), strict=True)]))
    path = write(f"a.{suffix}", text if suffix == "csv" else cells)
    for flags in ({"basket": "id"}, {"basket": "basket", "where": "status = 'paid'"}):
        with pytest.raises(miner.InputError, match=r"only on the first row.*`miner ingest`") as refusal:
            attached(store, path, item="item", **flags)
        where = shlex.split(re.search(r"give --where (.*)\. ", str(refusal.value))[1])[0]
        assert assert_as_ingested(store, path, [path], item="item", **flags | {"where": where}) == {"a": 2}


def test_iso_times_in_parquet_text_compare_as_times(store, write):
    times = ["2024-03-05T01:00:00Z", "2024-03-05 13:00:00", "2024-03-05T13:00:00+09:00"]
    path = write("a.parquet", {"basket": [1, 2, 3], "item": list("abc"), "sold": times})
    assert assert_as_ingested(store, path, [path], **LONG, where="sold > '2024-03-05 12:00'") == {"b": 1}
    assert len(attached(store, path, **LONG, where="sold LIKE '2024-03%'")) == 3


def test_with_no_layout_the_first_rows_are_shown(store, write):
    for path in (write("a.csv", SALES), write("a.parquet", basket(1, price=2))):
        with pytest.raises(miner.UsageError, match=r"(?s)is laid out.*basket, item"):
            store.attach("d", source="duckdb:", table=str(path), where="basket > 0")


def test_columns_that_differ_only_in_case(store, write):
    path = write("a.csv", "Tea,tea,jam\n1,0,1\n1,1,0\n")
    assert assert_as_ingested(store, path, [path], layout="onehot")["Tea"] == 2


def exports(write, suffix, *texts, header="basket,item,price"):
    """A file for each text, which has a row in each word."""
    files = []
    for month, text in enumerate(texts, 1):
        rows = [header, *text.split()]
        columns = {name: cells for name, *cells in zip(*(row.split(",") for row in rows), strict=True)}
        files.append(write(f"lake/{month}.{suffix}", "\n".join(rows) if suffix == "csv" else columns))
    return files[0].parent, files


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_exports_that_overlap_do_not_double_the_money(store, write, suffix):
    lake, files = exports(write, suffix, "1,tea,10 2,tea,10", "2,tea,10 3,tea,10")
    message = rf"Basket '2' .*1\.{suffix} and .*2\.{suffix}.*`miner ingest`.*--query with read_{suffix}"
    assert_refused(store, lake, message, **LONG, value="price")
    assert ingested(store, files, **LONG, value="price")["tea",][3] == 30
    store.attach("d", source="duckdb:", query=f"FROM read_{suffix}('{lake}/*')", **LONG, value="price")
    assert mined(store)["tea",][3] == 40
    assert assert_as_ingested(store, lake, files, **LONG) == {"tea": 3}
    assert assert_as_ingested(store, lake, files, **LONG, value="price", where="basket <> '2'") == {"tea": 2}


@pytest.mark.parametrize("way", WAYS)
def test_an_overlap_that_comes_later_stops_the_update(store, write, way):
    lake, _ = exports(write, "csv", "1,tea,10 2,tea,10")
    store.attach("d", source="duckdb:", table=str(lake), **LONG, value="price", cursor="basket", **{way: True})
    store.mine("d", min_count=1)
    write("lake/2.csv", "basket,item,price\n2,tea,10\n3,tea,10\n")
    with pytest.raises(miner.InputError, match="Basket '2'"):
        store.update("d")


@pytest.mark.parametrize(("later", "flags"), [("1,tea,12 1,jam,3", {"value": "price"}), ("1,tea,10 1,bun,3", {})])
def test_a_corrected_csv_export_is_refused_as_by_ingest(store, write, later, flags):
    lake, files = exports(write, "csv", "1,tea,10 1,jam,3", later)
    assert_refused(store, lake, r"Basket '1' .*1\.csv and .*2\.csv", **LONG, **flags)
    with pytest.raises(miner.InputError, match="came again"):
        store.ingest("d", *files, **LONG, **flags)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_basket_may_go_on_in_the_next_file(store, write, suffix):
    lake, files = exports(write, suffix, "1,tea,10 1,tea,10 1,,0 -,tea,1", "1,jam,3 1,,0 -,tea,1")
    assert assert_as_ingested(store, lake, files, **LONG, value="price", null="-")["jam + tea"] == 1


def test_parquet_parts_may_hold_other_lines_of_one_item(store, write):
    lake, _ = exports(write, "parquet", "1,tea,10,1", "1,tea,10,2", header="basket,item,price,line")
    assert attached(store, lake, **LONG, value="price")["tea",][3] == 20
    write("lake/3.parquet", {"line": ["2"], "basket": [1], "item": ["tea"], "price": ["10"], "note": ["new"]})
    assert_refused(store, lake, r"2\.parquet and .*3\.parquet", **LONG, value="price")


@pytest.mark.parametrize(
    "where", ["t >= '2011-06'", "item <> 'x' AND '2011-06' <= \"T\"", "t BETWEEN '2011' AND now()"]
)
def test_part_of_a_date_names_the_whole_one(store, write, where):
    days = {"basket": [1, 2], "item": ["a", "b"], "t": [date(2010, 5, 31), date(2011, 6, 1)]}
    for path in (write("a.csv", "basket,item,t\n1,a,2010-05-31\n2,b,2011-06-01\n"), write("a.parquet", days)):
        with pytest.raises(miner.UsageError, match="needs a whole date") as refusal:
            attached(store, path, **LONG, where=where)
        part, whole = re.findall(r"'2011.*?'", str(refusal.value))
        assert list(attached(store, path, **LONG, where=where.replace(part, whole))) == [("b",)]
        assert list(attached(store, path, **LONG, where="strftime(t, '%Y-%m') = '2011-06'")) == [("b",)]

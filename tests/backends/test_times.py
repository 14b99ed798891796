"""A time that the engine joins into a long text is the moment that Python would have read."""

import duckdb
import pytest

import miner
from miner.baskets.columns import TIMES
from miner.options.description import Description
from miner.readers.layouts import Encoder
from miner.readers.rows import NO_TIME, LoadStats
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from tests import owner
from tests.databases import with_settings

CLOCKS = ["2024-01-02 10:00:00", "2024-02-01T00:00:00.5", "2024-01-02 12:00:00+02:00", "1890-03-04", "20240506", None]
SECONDS = [1_700_000_000, 20240506, -5, 0, None]
MIXED = [*CLOCKS, *SECONDS, 1_700_000_000.123456, 1e-5, "", "Mar 4, 2024"]
TYPES = {
    "postgres": dict.fromkeys(["date", "timestamp", "timestamptz", "text", "char(30)"], CLOCKS) | {"bigint": SECONDS},
    "sqlite": dict.fromkeys(["", "DATETIME", "DATE", "INTEGER", "REAL"], MIXED) | {"TEXT": CLOCKS},
}


def read(table, description, packed):
    """Each basket's time, and whether the engine joined the columns."""
    times, joined = {}, False
    for entries in table.entries(description, Encoder(description, LoadStats()), packed=packed):
        joined = callable(entries)
        entries = entries() if joined else entries
        for key, time in zip(entries.keys, entries.attributes.get(TIMES.attribute, []), strict=True):
            times[key] = max(time, times.get(key, NO_TIME))
    return times, joined


def test_every_type_of_time(url, small_pieces):
    types = TYPES["postgres" if owner.is_postgres(url) else "sqlite"]
    for number, (kind, values) in enumerate(types.items()):
        owner.run(url, f"CREATE TABLE t{number} (k integer, item text, at {kind})")
        # Enough pages for a second connection. A basket may have two times, and a row no key or no item.
        rows = [(n if n > 20 else n // 2, "a" if n % 11 else None, values[n % len(values)]) for n in range(600)]
        owner.insert(url, f"t{number}", [(None, "a", values[0]), *rows])
    if owner.is_postgres(url):
        url = with_settings(url, "DateStyle=SQL,DMY", "TimeZone=Asia/Kolkata")
    description = Description(
        layout="long", basket=("k",), item="item", time="at", time_unit="s", header=("k", "item", "at")
    )
    with miner.connect(url)._session.store(create=True) as database:
        for number, kind in enumerate(types):
            with database.scanning():
                table = SourceTable(database, Source(f"t{number}"))
                for some in (table, table.only(table.column("k") < 40)):
                    expected, _ = read(some, description, packed=False)
                    assert len(set(expected.values())) > 3
                    assert read(some, description, packed=True) == (expected, True), kind


def test_a_time_that_stands_for_none_and_one_that_is_none(store, url):
    owner.run(url, "CREATE TABLE lines (k integer, item text, at timestamp, note text)")
    owner.insert(url, "lines", [(1, "a", "2024-01-01 00:00:00", "soon"), (2, "b", "9999-12-31 00:00:00", None)])
    lines = {"table": "lines", "basket": "k", "item": "item", "packed": True, "keep_last": "30d"}
    store.attach("d", **lines, time="at", null="9999-12-31T00:00:00Z")
    store.mine("d", min_count=1)
    assert [one.items for one in store.itemsets("d")] == [("a",)]
    store.attach("e", **lines, time="note")
    with pytest.raises(miner.InputError, match=r"lines.* 'soon' is not a time"):
        store.mine("e", min_count=1)


def in_window(store, name="d"):
    store.mine(name, min_count=1)
    return sorted(one.items[0] for one in store.itemsets(name))


LINES = {"table": "lines", "basket": "k", "item": "item", "time": "at", "keep_last": "2d"}


@pytest.fixture(params=["store", "duckdb"])
def lines(request, store, url, tmp_path):
    """Makes a table whose items are a, b, c, … with these times, and gives the options that attach it."""
    if request.param == "duckdb" and owner.is_postgres(url):
        pytest.skip("one store is enough for a source")

    def create(kind, times):
        definition = f'CREATE TABLE lines (k integer, item text, "at" {kind})'
        rows = [(n, chr(97 + n), time) for n, time in enumerate(times)]
        if request.param == "store":
            owner.run(url, definition)
            owner.insert(url, "lines", rows)
            return LINES
        with duckdb.connect(tmp_path / "lines.duckdb") as connection:
            connection.execute(definition).executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
        return LINES | {"source": f"duckdb:///{tmp_path / 'lines.duckdb'}"}

    return create


@pytest.mark.parametrize(
    ("kind", "times", "unit"),
    [
        ("bigint", [1_700_000_000_000, 1_700_400_000_000, 1_700_500_000_000, None], None),
        ("text", ["1700000000000000", "1700400000000000", "1700500000000000", ""], None),
        ("float8", [45292, 45299.25, 45300.5], "spreadsheet"),
        ("text", ["12/26/21", "01/02/22", "01/03/22"], None),
        ("timestamp", ["2024-01-01 00:00:00", "2024-01-08 00:00:00", "2024-01-09 00:00:00", "infinity"], None),
        ("date", ["-infinity", "2024-01-08", "2024-01-09", "infinity"], None),
    ],
)
def test_a_table_gives_one_window_however_it_is_kept(store, lines, kind, times, unit):
    options = lines(kind, times)
    # --null takes Postgres off its fast read.
    for way in ({"in_place": True}, {"packed": True}, {"packed": True, "null": "NA"}):
        store.attach("d", **options, **way, time_unit=unit)
        assert in_window(store) == ["b", "c"], way


@pytest.mark.parametrize(
    ("kind", "times", "problem"),
    [
        ("integer", [45292, 45299], "--time-unit spreadsheet"),
        ("bigint", [*[1_700_000_000] * 1500, 1_700_000_000_000], "--time-unit s, ms"),
        ("text", [f"21/12/{day:02}" for day in range(1, 20)], "day or the year first"),
        ("text", ["01/02/2024", "03/02/2024"], "day or the month first"),
    ],
)
def test_attach_refuses_times_with_no_one_reading(store, lines, kind, times, problem):
    options = lines(kind, times)
    with pytest.raises(miner.InputError, match=problem):
        store.attach("d", **options)
    assert not store.datasets()


def test_a_table_keeps_its_unit(store, url, keeping):
    owner.run(url, "CREATE TABLE lines (k integer, item text, at bigint)")
    owner.insert(url, "lines", [(1, "a", 1_700_000_000_000)])
    store.attach("d", **LINES)
    owner.insert(url, "lines", [(2, "b", 0)])
    assert in_window(store) == ["a"]
    owner.insert(url, "lines", [(3, "c", 1_700_000_000)])
    with pytest.raises(miner.InputError, match="1700000000 is out of range for milliseconds"):
        store.update("d")


def test_infinity_is_an_ordinary_value_elsewhere(postgres_url, keeping):
    owner.run(postgres_url, "CREATE TABLE lines (k integer, until timestamptz, day date)")
    owner.insert(postgres_url, "lines", [(1, "infinity", "-infinity")])
    store = miner.connect(postgres_url)
    store.attach("d", table="lines", basket="k", layout="table")
    store.mine("d", min_count=1, max_size=1)
    assert sorted(one.items for one in store.itemsets("d")) == [("day=-infinity",), ("until=infinity",)]
    with pytest.raises(miner.InputError, match="--cursor until holds 'infinity'"):
        store.attach("e", table="lines", basket="k", item="day", cursor="until", packed=True)


def in_new_york(url):
    return miner.connect(with_settings(url, "TimeZone=America/New_York"))


def test_the_hour_that_comes_twice(postgres_url, keeping):
    owner.run(postgres_url, "CREATE TABLE lines (k integer, item text, at timestamptz, clock timetz)")
    rows = [(1, "a", "2024-11-03 05:30Z", "10:00+00"), (2, "b", "2024-11-03 06:30Z", "12:00+02")]
    owner.insert(postgres_url, "lines", rows)
    store = in_new_york(postgres_url)
    store.attach("d", table="lines", basket="k", item="item", time="at", keep_last="30min", null="NA")
    store.mine("d", min_count=1)
    assert [one.items for one in store.itemsets("d")] == [("b",)]
    for key in ("at", "clock"):
        store.attach(key, table="lines", basket=key, item="item")
        assert store.mine(key, min_count=1).basket_count == 2


def test_a_cursor_steps_back_over_the_hour_that_never_comes(postgres_url, keeping, no_spot_check):
    owner.run(postgres_url, "CREATE TABLE lines (k integer, item text, at timestamptz)")
    owner.insert(postgres_url, "lines", [(1, "a", "2024-03-10 07:05Z")])
    store = in_new_york(postgres_url)
    store.attach("d", table="lines", basket="k", item="item", cursor="at", overlap="10min")
    store.mine("d", min_count=1)
    owner.insert(postgres_url, "lines", [(2, "a", "2024-03-10 06:58Z"), (3, "a", "2024-03-10 09:00Z")])
    (version,) = store.update("d")
    assert (version.basket_count, version.changes_found_by) == (3, "cursor")

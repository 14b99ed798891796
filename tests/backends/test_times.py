"""A time that the engine joins into a long text is the moment that Python would have read."""

import pytest

import miner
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
        for key, time in zip(entries.keys, entries.times.tolist(), strict=True):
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
    description = Description(layout="long", basket=("k",), item="item", time="at", header=("k", "item", "at"))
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

"""What triggers and cursors cannot see is found in other ways, or the user is told."""

from datetime import UTC, datetime, timedelta

import pytest

from tests import owner
from tests.backends.test_tracking import TRACK, assert_found, on_postgres, on_sqlite
from tests.safety import shop


@on_postgres
def test_a_spot_check_finds_what_no_trigger_saw(store, url, keeping, caplog):
    visible = "SELECT basket, item FROM lines WHERE NOT is_hidden(basket)"
    owner.run(
        url,
        "CREATE TABLE hidden AS SELECT 5 AS id",
        # Its declaration is a lie, which no catalog can show.
        "CREATE FUNCTION is_hidden(int) RETURNS bool IMMUTABLE LANGUAGE sql AS 'SELECT $1 IN (SELECT id FROM hidden)'",
    )
    shop.mined(store, url, table=None, query=visible, **TRACK)
    for change, by in [
        ("INSERT INTO lines VALUES (1, 'z')", "triggers"),
        ("INSERT INTO hidden VALUES (2)", "comparison"),
        ("DELETE FROM hidden WHERE id = 5", "comparison"),
    ]:
        owner.run(url, change)
        assert_found(store, url, by, rows=visible)
    assert [f"Basket '{key}' changed unseen by the triggers" in caplog.text for key in "125"] == [False, True, True]


@on_sqlite
def test_a_spot_check_reads_a_sample(store, url, keeping, monkeypatch):
    monkeypatch.setattr("miner.compute.tuning.tuning.spot_checks", 3)
    owner.run(url, "CREATE TABLE lines (till, basket, item, at)")
    owner.insert(url, "lines", [(key % 2, key, "x", key) for key in range(50)])
    store.attach("d", table="lines", basket=["till", "basket"], item="item", cursor="at", overlap=1)
    store.mine("d", min_count=1)
    for change, by in [
        ("INSERT INTO lines VALUES (0, 50, 'y', 50)", "cursor"),
        ("UPDATE lines SET item = 'z'", "comparison"),
    ]:
        owner.run(url, change)
        assert_found(store, url, by)


@on_postgres
def test_a_label_goes_with_its_rows(store, url):
    def labels():
        store.update("d")
        return {row["item"]: row["label"] for row in store.sql("SELECT item, label FROM miner_items")}

    owner.run(url, "CREATE TABLE lines (basket integer, item text, name text)")
    rows = [(1, "a", "Old"), (1, "a", "Old"), (1, "a", "Old"), (2, "a", "New"), (2, "b", "Brie"), (3, "b", None)]
    owner.insert(url, "lines", [*rows, (None, "a", "Keyless"), (None, "a", "Keyless")])
    store.attach("d", **shop.LINES, **TRACK, label="name")
    assert labels() == {"a": "Old", "b": "Brie"}
    owner.run(url, "UPDATE lines SET name = NULL WHERE basket = 1")
    assert labels() == {"a": "New", "b": "Brie"}
    owner.run(url, "DELETE FROM lines WHERE name = 'Brie'")
    assert labels()["b"] in (None, "b")


def cursored(store, url, kind, values):
    """A basket for each value of the cursor."""
    owner.run(url, f"CREATE TABLE lines (basket integer, item text, at {kind})")
    owner.run(url, *(f"INSERT INTO lines VALUES ({key}, 'a', '{value}')" for key, value in enumerate(values, 1)))
    store.attach("d", **shop.LINES, cursor="at")
    store.mine("d", min_count=1)


@pytest.mark.parametrize(
    ("url", "kind", "values", "later", "warning"),
    [
        ("sqlite", "text", ["2024-01-01 10:00:00", "2204-01-01 10:00:00"], "2024-01-02 10:00:00", "in the future"),
        ("postgres", "timestamptz", ["2024-01-01", "2204-01-01"], "2024-01-02", "in the future"),
        ("postgres", "date", ["2024-01-01", "2024-01-03"], "2024-01-02", None),
        ("sqlite", "integer", [1, 2, 3, 99_999_999], 4, "far above the rest, which end at 3"),
        ("sqlite", "integer", [10_000, 20_000, 30_000, 50_000], 60_000, None),
    ],
    indirect=["url"],
)
def test_a_row_behind_the_highest_cursor(store, url, kind, values, later, warning, no_spot_check, caplog):
    cursored(store, url, kind, values)
    assert warning in caplog.text if warning else "--cursor" not in caplog.text
    owner.run(url, f"INSERT INTO lines VALUES (9, 'z', '{later}')")
    assert_found(store, url, "cursor")


@on_sqlite
def test_a_local_time_ahead_of_utc(store, url, no_spot_check, caplog):
    cursored(store, url, "text", [f"{datetime.now(UTC) + timedelta(hours=9):%F %T}"])
    assert "--cursor" not in caplog.text
    owner.run(url, "INSERT INTO lines VALUES (9, 'z', datetime())")
    assert_found(store, url, "cursor")


@on_postgres
def test_a_cursor_after_a_move_and_after_a_change_of_the_keys_type(store, url):
    cursored(store, url, "integer", [1000, 3000, 5000])
    owner.run(url, "UPDATE lines SET basket = 3, item = 'z', at = 5001 WHERE basket = 1")
    assert_found(store, url, "comparison")
    owner.run(url, "ALTER TABLE lines ALTER basket TYPE uuid USING CAST(md5(CAST(basket AS text)) AS uuid)")
    assert_found(store, url, "comparison")

"""--basket and --time as expressions."""

from datetime import UTC, datetime

import duckdb
import pandas as pd
import pytest
import sqlalchemy as sa

from miner.errors import InputError, UsageError
from tests.readers.loading import LONG, load_memory

DAY = {"basket": ("who", 'date("Sold at")'), "item": "item"}
SALES = [("a", "11/20/2023 8:05 PM", "tea"), ("a", "11/20/2023 9:00 AM", "bun"), ("a", "12/01/2023 9:00 AM", "tea")]
DAYS = {"a|2023-11-20": {"tea", "bun"}, "a|2023-12-01": {"tea"}}


def test_a_customers_day_in_a_file_under_a_title(load):
    lines = ["Sales", "who,Sold at,item", *map(",".join, SALES)]
    assert load("\n".join(lines), **DAY).baskets == DAYS


def test_a_customers_day_in_a_frame():
    frame = pd.DataFrame(SALES, columns=["who", "Sold at", "item"])
    assert load_memory(frame, **DAY).baskets == load_memory(frame.set_index("Sold at"), **DAY).baskets == DAYS


def test_a_joined_time_has_the_order_of_the_whole_column(load):
    text = "order,Date,Time,item\n1,11/20/2023,8:05 PM,tea\n2,12/01/2023,8:05 PM,tea\n2,,,bun\n"
    loaded = load(text, **LONG, time="Date || ' ' || Time", where='"order" = 2', fill_down=("Date", "Time"))
    assert loaded.times == {"2": datetime(2023, 12, 1, 20, 5, tzinfo=UTC).timestamp() * 1e6}


def test_a_key_on_first_rows_needs_filling(load):
    text = "at,item\n" + "".join(f"2024-01-{day} 10:00,tea\n,bun\n" for day in range(10, 20))
    with pytest.raises(InputError, match="--fill-down at"):
        load(text, basket=("date(at)",), item="item")
    assert load(text, basket=("date(at)",), item="item", fill_down=("at",)).lists == [["bun", "tea"]] * 10


def test_a_column_wins_and_a_plain_name_is_no_expression(load):
    text = "Order (no),item\n007,tea\n"
    assert load(text, basket=("order (no)",), item="item").baskets == {"007": {"tea"}}
    assert load(text, basket=('coalesce("Order (no)", item)',), item="item").baskets == {"007": {"tea"}}
    with pytest.raises(InputError, match="has no column 'Order no'"):
        load(text, basket=("Order no",), item="item")


def counts(store):
    return {tuple(sorted(one.items)): one.support_count for one in store.itemsets("shop")}


def test_later_files(store, write):
    for name, rows in [("1.csv", SALES), ("2.csv", [("b", "11/20/2023", "tea")])]:
        path = write("\n".join(["who,Sold at,item", *map(",".join, rows)]), name)
        store.ingest("shop", path, **(DAY if name == "1.csv" else {}))
    store.mine("shop", min_count=1)
    assert counts(store) == {("tea",): 3, ("bun",): 1, ("bun", "tea"): 1}


def run(url, *statements):
    engine = sa.create_engine(url)
    with engine.begin() as connection:
        for statement in statements:
            connection.execute(sa.text(statement))
    engine.dispose()


TABLE = (
    "CREATE TABLE sales (id INTEGER, who TEXT, day TEXT, clock TEXT, item TEXT)",
    "INSERT INTO sales VALUES (1, 'a', '2024-01-01', '09:00', 'tea'), (2, 'a', '2024-01-01', '10:00', 'bun'), "
    "(3, 'b', '2024-01-02', '09:00', 'tea')",
)
JOINED = "day || ' ' || clock"


@pytest.mark.parametrize("mode", ["in_place", "packed"])
@pytest.mark.parametrize(
    "flags",
    [
        {"basket": ["who", f"date({JOINED})"], "cursor": "id"},
        {"basket": ["who", f"date({JOINED})"], "track": ["sales.who", "sales.day"]},
        {"basket": "who", "track": "sales.who"},
    ],
    ids=["cursor", "tracked key", "tracked time"],
)
def test_a_table_is_updated_exactly(store, url, mode, flags):
    run(url, *TABLE)
    store.attach("shop", table="sales", item="item", time=JOINED, where="sales.id > 0", **flags, **{mode: True})
    store.mine("shop", min_count=1)
    assert counts(store) == {("tea",): 2, ("bun",): 1, ("bun", "tea"): 1}
    run(url, "INSERT INTO sales VALUES (4, 'b', '2024-01-02', '18:00', 'bun')")
    store.update("shop")
    assert counts(store) == {("tea",): 2, ("bun",): 2, ("bun", "tea"): 2}


@pytest.mark.parametrize("mode", ["in_place", "packed"])
def test_duckdb(store, tmp_path, mode):
    with duckdb.connect(tmp_path / "shop.duckdb") as connection:
        connection.execute(";".join(TABLE))
    source = f"duckdb:///{tmp_path / 'shop.duckdb'}"
    store.attach(
        "shop", source=source, table="sales", basket="CAST(day AS DATE)", item="item", time=JOINED, **{mode: True}
    )
    store.mine("shop", min_count=1)
    assert counts(store) == {("tea",): 2, ("bun",): 1, ("bun", "tea"): 1}


def test_refusals(store, url, write):
    run(url, *TABLE)
    with pytest.raises(InputError, match=r"--basket .* fails on sales"):
        store.attach("shop", table="sales", basket='date("dya")', item="item")
    path = write("at,item\n2024-01-01,tea\n")
    with pytest.raises(UsageError, match="--query"):
        store.attach("shop", source="duckdb://", table=str(path), basket="date(at)", item="item")

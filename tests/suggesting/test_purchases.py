"""A suggestion counts what was bought, at what was paid for it."""

import json
import re
import shlex
from decimal import Decimal

import pytest

import miner
from tests import owner
from tests.suggesting.made_up import NOUNS, export, sales
from tests.suggesting.test_databases import create

ROWS = sales()
CANCELLED = set(range(5003, 5120, 10))


def loaded(store, *files):
    """The suggestion, and each item's baskets and value by its label."""
    best = store.suggest(*files)[0]
    store.ingest("d", *files, **best.options) if files else store.attach("d", **best.options)
    store.mine("d", min_count=1, max_size=1, no_rules=True)
    return best, {one.labels[0]: (one.support_count, one.value) for one in store.itemsets("d")}


def bought(rows, paid=lambda row: row["total"]):
    found = {}
    for row in rows:
        count, value = found.get(row["name"], (0, 0))
        found[row["name"]] = count + 1, value + Decimal(str(paid(row)))
    return found


def fees(name):
    return [row | {"name": name, "product": 1, "quantity": 1, "price": 4.5} for row in ROWS[::3] if row["line"] == 1]


@pytest.fixture
def files_store(sqlite_url):
    with miner.connect(sqlite_url) as store:
        yield store


def test_shopify_with_the_status_on_first_rows_and_a_discount_on_each(files_store, tmp_path):
    def line(row):
        is_first = row["line"] == 1 and row["name"] != "Tip"
        status = "refunded" if row["order"] in CANCELLED else ["paid", "partially_refunded"][row["order"] % 7 == 0]
        cancelled = row["time"] * (row["order"] % 20 == 1)
        first = {"status": status, "cancelled": cancelled, "whole": "5.00"}
        return row | {name: value * is_first for name, value in first.items()} | {"off": 0.25 * (row["row"] % 5 == 0)}

    rows = [line(row) for row in sorted(ROWS + fees("Tip"), key=lambda row: row["order"])]
    columns = {"Name": "order", "Financial Status": "status", "Discount Amount": "whole", "Created at": "time"}
    columns |= {f"Lineitem {name}": name for name in ("quantity", "name", "price")}
    columns |= {"Cancelled at": "cancelled", "Lineitem discount": "off"}
    best, found = loaded(files_store, export(tmp_path / "orders.csv", rows, columns))
    kept = [row for row in rows if row["order"] not in CANCELLED and row["order"] % 20 != 1 and row["name"] != "Tip"]
    assert found == bought(kept, lambda row: row["total"] - row["off"])
    refunded = sum(row["order"] in CANCELLED for row in rows) / len(rows)
    assert f"'refunded', by Financial Status: {refunded:.1%} of the sample's rows" in best.notes[0]
    assert [note.split()[0] for note in best.notes] == ["--where", "--where", "--ignore-item"]
    assert best.command.count("--where") == 2


def test_square_has_its_clock_in_a_column_of_its_own(files_store, tmp_path):
    rows = [row | {"clock": row["time"][11:], "net": f"${row['total']:.2f}"} for row in ROWS]
    columns = {"Date": "day", "Time": "clock", "Item": "name", "Qty": "quantity", "Net Sales": "net"}
    _, found = loaded(files_store, export(tmp_path / "items.csv", rows, columns | {"Transaction ID": "order"}))
    assert found == bought(ROWS)
    hours = files_store.mine("d", by="hour", min_baskets=1, min_count=1, max_size=1, no_rules=True)
    assert {one.segment for one in hours} == {f"hour={row['clock'][:2]}" for row in rows}


def test_products_that_only_sound_like_fees_stay(files_store, tmp_path):
    names = ["Beef tips", "Shipping box", "Baby carriage", "Toffee", "NAN", "Carriage clock"]
    rows = [row | {"name": names[row["product"] - 100]} if row["product"] < 106 else row for row in ROWS]
    rows = [row | {"kind": ["Returning", "New"][row["order"] % 3 > 0]} for row in rows]
    keys = ("order", "kind", "name", "quantity", "price")
    best, found = loaded(files_store, export(tmp_path / "a.csv", rows, dict(zip(keys, keys, strict=True))))
    assert (found, best.notes) == (bought(rows), ())


def test_case_and_placeholders_are_mended_and_the_flags_in_notes_work(files_store, tmp_path):
    rows = [row | {"name": row["name"].upper()} if row["row"] % 9 == 0 else row for row in ROWS] + fees("--")
    rows += [ROWS[0] | {"order": 1, "name": f"Part {n}"} for n in range(90)]
    rows = [row | {"customer": "guest"} if row["order"] % 3 == 0 else row for row in rows]
    keys = ("order", "time", "customer", "name")
    best, found = loaded(files_store, path := export(tmp_path / "a.csv", rows, dict(zip(keys, keys, strict=True))))
    assert found.keys() == {row["name"].lower() for row in rows} - {"--"}
    flags = dict(map(shlex.split, re.findall(r"[:.] (--.*) leaves (?:it|them) out", "\n".join(best.notes))))
    more = {"where": flags["--where"], "max_basket_size": int(flags["--max-basket-size"])}
    files_store.ingest("e", path, **best.options | more)
    assert files_store.mine("e", top=1).basket_count == 80


def test_a_normalised_shop_and_its_updates(store, url, cli):
    orders = {(row["order"], row["time"], 2 if row["order"] in CANCELLED else 1) for row in ROWS}
    returns = [row | {"order": 5119, "quantity": -1} for row in ROWS[:2]]
    lines = sorted((row["order"], row["product"], row["quantity"], row["price"]) for row in ROWS + fees("") + returns)
    products = {(row["product"], row["name"], 10 + NOUNS.index(row["category"][:-1])) for row in ROWS}
    kinds = [(1, "Home", None), (2, "Gifts", None), *((10 + n, f"{noun}s", 1 + n % 2) for n, noun in enumerate(NOUNS))]
    create(
        url,
        states=("states (id INT PRIMARY KEY, name TEXT)", [(1, "Shipped"), (2, "Cancelled")]),
        kinds=("categories (id INT PRIMARY KEY, name TEXT, parent_id INT REFERENCES categories)", kinds),
        goods=("products (id INT PRIMARY KEY, name TEXT, category_id INT)", [(1, "Postage", None), *products]),
        heads=("orders (id INT PRIMARY KEY, placed TEXT, state_id INT)", sorted(orders)),
        lines=("lines (order_id INT, product_id INT, quantity INT, price REAL)", lines),
    )
    best, found = loaded(store)
    assert found == bought(row for row in ROWS if row["order"] not in CANCELLED)
    assert "each update compares everything" in best.why
    assert all("Cancelled" in str(one.options["where"]) for one in store.suggest() if "item" in one.options)
    store.mine("d", name="parents", level="parent", min_count=1, max_size=1, no_rules=True)
    assert {one.items for one in store.itemsets("parents")} == {("parent=Home",), ("parent=Gifts",)}
    owner.run(url, "UPDATE orders SET state_id = 2 WHERE id = 5000")
    assert {(one.baskets_removed, one.verified) for one in store.update("d")} == {(1, True)}


def test_the_tracking_that_a_join_needs_is_named_whole(url, cli):
    status = [(order, "cancelled" if order in CANCELLED else "paid") for order in range(5000, 5120)]
    create(
        url,
        heads=("orders (id INT PRIMARY KEY, status TEXT)", status),
        lines=("lines (order_id INT, product TEXT)", "order", "name"),
    )
    best = json.loads(cli("suggest", "--format", "json").stdout)[0]
    tracks = shlex.split(best["why"].partition("track both tables: ")[2].rstrip("."))
    cli(*best["command"], *tracks)
    cli("mine", "lines", "--min-count", 2)
    owner.run(url, "UPDATE orders SET status = 'cancelled' WHERE id = 5000")
    (version,) = json.loads(cli("update", "lines", "--format", "json").stdout)
    assert (version["changes_found_by"], version["basket_count"]) == ("triggers", 119 - len(CANCELLED))


def test_online_retail(files_store, data):
    best = files_store.suggest(data / "online_retail.parquet")[0]
    load = files_store.ingest("d", data / "online_retail.parquet", **best.options)
    assert best.sure
    assert 19_900 < load.basket_count <= 20_728
    items = {row["item"].upper() for row in files_store.sql("SELECT DISTINCT item FROM miner_basket_items")}
    assert items.isdisjoint({"POST", "DOT"})


@pytest.mark.parametrize(
    ("column", "values"),
    [
        ("category", ["Granulated sugar", "Cannulas", "Noise cancelling"]),
        ("fare", ["Return", "Single"]),
        ("rate", ["Free cancellation"]),
        ("Cancellation policy", ["Full refund"]),
        ("Return visit", ["yes"]),
    ],
)
def test_words_that_only_sound_like_returns_filter_nothing(files_store, tmp_path, column, values):
    rows = [row | {"word": (values + ["no"] * 7)[row["order"] % 8]} for row in ROWS]
    path = export(tmp_path / "a.csv", rows, {"order": "order", "name": "name", column: "word"})
    assert "where" not in files_store.suggest(path)[0].options


@pytest.mark.parametrize(("kind", "flag"), [("BOOLEAN", bool), ("TEXT", lambda one: str(int(one)))])
def test_booleans_and_numbers_kept_as_text(store, url, kind, flag):
    rows = [row | {"quantity": -1} if row["order"] == 5000 else row for row in ROWS]
    lines = [(r["order"], r["name"], str(r["quantity"]), str(r["price"]), flag(r["order"] in CANCELLED)) for r in rows]
    create(url, lines=(f"lines (order_id INT, product TEXT, quantity TEXT, price TEXT, cancelled {kind})", lines))
    assert loaded(store)[1] == bought(row for row in ROWS if row["order"] not in {5000, *CANCELLED})

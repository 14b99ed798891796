"""`suggest` on files, and the hints and doubts of `ingest`."""

import shlex
import subprocess
from itertools import groupby

import pandas as pd
import pytest

import miner
from miner.options.declaring import parsed
from miner.options.description import FILE_OPTIONS
from miner.text.shell import pasteable
from tests.readers.loading import load_file
from tests.readers.test_exports import CASES
from tests.suggesting.made_up import export, sales, shuffled

ROWS = sales()
BASKETS = [[row["name"] for row in rows] for _, rows in groupby(ROWS, lambda row: row["order"])]


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


@pytest.fixture
def store(tmp_path):
    return miner.connect(tmp_path / "new.db")


def unnamed(*keys):
    """Headings that say nothing, from which a test can still tell the column."""
    return {key[::-1].upper(): key for key in keys}


def loaded(path, suggestion):
    return load_file(path, **parsed(suggestion.options, FILE_OPTIONS)).lists


@pytest.mark.parametrize(
    ("name", "counts", "example"),
    [
        ("leading_id.csv", (6, 5), "11 12"),
        ("leading_count.csv", (5, 4), "scone tea"),
        ("pandas_header.csv", (5, 4), "jam scone tea"),
        ("quoted_lines.csv", (4, 4), "jam scone tea"),
        ("semicolon_cell.csv", (6, 2), "bun rye"),
        ("newline_cell.csv", (3, 2), "bun rye loaf"),
        ("bracket_lists.csv", (3, 3), "Beans Rice Salsa"),
        ("woo_quantities.csv", (4, 3), "Flannel Oat Soap"),
        ("shopify.csv", (5, 4), "Mug Teapot"),
        ("currency.csv", (2, 3), "Scone Tea"),
        ("loans.csv", (4, 3), "Algebra Geometry"),
        ("title_rows.csv", (3, 3), "Brot Butter"),
        ("noheader_long.csv", (3, 3), "40 41"),
        ("quantity_pivot.csv", (4, 3), "scone tea"),
        ("spmf_named.txt", (4, 3), "scone tea"),
        ("orange.tab", (2, 3), "Bread Milk"),
        ("single_format.dat", (3, 3), "page_a page_b"),
    ],
)
def test_the_first_suggestion_loads_as_it_says(store, name, counts, example):
    best = store.suggest(CASES / name)[0]
    assert (best.basket_count, best.item_count, " ".join(best.example)) == (*counts, example)
    baskets = loaded(CASES / name, best)
    assert (len(baskets), len(set().union(*baskets))) == counts
    assert store._session.is_missing


@pytest.mark.parametrize(
    ("rows", "keys", "header"),
    [
        (ROWS, ("row", "time", "customer", "country", "line", "quantity", "price", "category", "name", "order"), True),
        (shuffled(ROWS), ("time", "customer", "line", "quantity", "name", "order"), True),
        (shuffled(ROWS), ("name", "order"), True),
        (sorted(ROWS, key=lambda row: row["name"]), ("name", "price", "order", "day"), True),
        (sorted(ROWS, key=lambda row: row["customer"]), ("customer", "order", "name"), True),
        (ROWS, ("order", "line", "quantity", "name"), False),
        (ROWS, ("time", "name", "quantity"), True),
        ([row if row["line"] == 1 else row | {"order": ""} for row in ROWS], ("order", "name", "quantity"), True),
        ([row | {"order": row["order"] % 12} for row in ROWS], ("day", "order", "name"), True),
    ],
)
def test_order_lines_are_known_by_their_shape(store, tmp_path, rows, keys, header):
    path = export(tmp_path / "lines.csv", rows, unnamed(*keys), header=header, delimiter=";")
    assert sorted(loaded(path, store.suggest(path)[0])) == sorted(map(sorted, BASKETS))


def test_the_other_columns_get_their_roles(store, tmp_path):
    keys = ("order", "time", "customer", "country", "sku", "name", "quantity", "price")
    found = store.suggest(export(tmp_path / "a.csv", ROWS, unnamed(*keys)))[0].options
    assert found["segment"] == ("YRTNUOC",)
    roles = {"item": "UKS", "label": "EMAN", "time": "EMIT", "customer": "REMOTSUC", "value": '"YTITNAUQ" * "ECIRP"'}
    assert found.items() >= roles.items()


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"2024-01-{1 + n // 9:02},{','.join(basket)}\n" for n, basket in enumerate(BASKETS)),
        "".join(f"{n}\t{n}\t{len(basket)}\t" + "\t".join(basket) + "\n" for n, basket in enumerate(BASKETS)),
        "Bon,Artikel\n" + "".join(f"T{n},{','.join(basket)}\n" for n, basket in enumerate(BASKETS)),
        pd.DataFrame([basket + [None] * (5 - len(basket)) for basket in BASKETS]).to_csv(na_rep="NaN"),
        "a,b\n" + "".join(f'"{n} Elm Row, Flat {n % 4}",{"|".join(basket)}\n' for n, basket in enumerate(BASKETS)),
        pd.DataFrame(ROWS).pivot_table(index="order", columns="name", values="quantity").to_csv(),
    ],
    ids=["dates", "ids and a count", "header", "pandas", "bars beside addresses", "pivot"],
)
def test_a_basket_on_each_row(store, tmp_path, text):
    (path := tmp_path / "rows.txt").write_text(text)
    assert loaded(path, store.suggest(path)[0]) == list(map(sorted, BASKETS))


def test_a_table_has_its_measurements_binned_and_never_its_keys(store, tmp_path):
    rows = [row | {"user_id": 7 * n % 90 + 100, "ms": n * 37 % 101 + 0.5} for n, row in enumerate(shuffled(ROWS))]
    keys = ("user_id", "ms", "country", "category", "quantity")
    found = store.suggest(export(tmp_path / "log.csv", rows, dict(zip(keys, keys, strict=True))), layout="table")
    assert [(one.options["bin"], one.options["exclude_column"]) for one in found] == [(("ms",), ("user_id",))]


def test_nothing_is_offered_that_fails_its_trial(store, tmp_path, caplog):
    (path := tmp_path / "names.csv").write_text("name\n" + "".join(f"n{n}\n" for n in range(30)))
    assert not store.suggest(path)
    assert "Nothing here reads as baskets" in caplog.text
    with pytest.raises(miner.InputError, match="two columns are named"):
        store.suggest(CASES / "duplicate_attribute.arff")


def test_close_readings_are_not_sure_and_the_table_asks_which(store, tmp_path, cli):
    rows = [row | {"other": ROWS[n * 7 % len(ROWS)]["name"]} for n, row in enumerate(ROWS)]
    first, second, *_ = store.suggest(path := export(tmp_path / "a.csv", rows, unnamed("order", "name", "other")))
    assert not first.sure and not second.sure
    said = " ".join(cli("suggest", path).stdout.split())
    assert "1. Not sure." in said
    assert "Is an item a value of EMAN (1), or a value of REHTO (2)?" in said
    assert all(", ".join(one.example) in said for one in (first, second))
    assert store.suggest(CASES / "loans.csv")[0].sure


def test_each_sheet_is_tried(store, tmp_path):
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        pd.DataFrame(ROWS)[["sku", "name"]].drop_duplicates().to_excel(book, sheet_name="Stamm", index=False)
        pd.DataFrame(ROWS[:40])[["order", "name"]].to_excel(book, sheet_name="Verkauf", index=False)
    assert store.suggest(path)[0].options["sheet"] == "Verkauf"


@pytest.mark.parametrize(
    ("name", "flags", "kept"),
    [
        ("cp1252.csv", {"encoding": "cp1252"}, "--encoding cp1252"),
        ("noheader_long.csv", {"no_header": True, "ignore_item": "9"}, "--ignore-item 9 --no-header"),
        ("shopify.csv", {"where": "\"Financial Status\" = 'paid'"}, "--fill-down 'Financial Status'"),
        ("shopify.csv", {"basket": "id"}, "--basket id --item 'Lineitem name' --fill-down Id"),
    ],
)
def test_the_hint_is_the_first_suggestion_and_keeps_the_flags(store, name, flags, kept):
    flags = dict(sorted(flags.items()))
    with pytest.raises(miner.UsageError, match="It begins") as raised:
        store.ingest("shop", CASES / name, **flags)
    hint = str(raised.value).splitlines()[-1]
    assert kept in hint
    assert shlex.split(hint) == ["miner", "ingest", "shop", *store.suggest(CASES / name, **flags)[0].command[2:]]


def test_a_frame_gets_arguments(store):
    frame = pd.DataFrame(ROWS)[["order", "name"]].rename(columns={"name": "\x1b[31m"})
    with pytest.raises(miner.UsageError) as raised:
        store.ingest("shop", frame)
    assert str(raised.value).endswith(r"basket='order', item='\x1b[31m'")
    assert "\x1b" not in str(raised.value)


def test_a_command_survives_the_shell():
    words = ["it's", "$(exit 1)", "`x` !!", "two\nlines", "\x1b[2J'%s\\", "=ls", "~", "*", "", "-n\t茶\u202e"]
    command = pasteable(["printf", r"%s\0", *words])
    assert command.isprintable()
    assert subprocess.run(["sh", "-c", command], capture_output=True).stdout.decode().split("\0")[:-1] == words


def test_a_file_of_baskets_gets_a_second_opinion(store, caplog):
    store.ingest("a", CASES / "single_format.dat")
    assert "--replace --basket column1 --item column2 --no-header" in caplog.text
    store.ingest("b", CASES / "leading_id.csv", layout="baskets")
    assert "--layout baskets --skip-columns 1" in caplog.text
    caplog.clear()
    store.ingest("b", CASES / "leading_id.csv", layout="baskets", skip_columns=1, replace=True)
    assert "misread" not in caplog.text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Groceries_dataset.csv", {"basket": ("Member_number", "Date"), "item": "itemDescription"}),
        ("BreadBasket_DMS.csv", {"basket": ("Transaction",), "item": "Item"}),
        ("titanic.csv", {"layout": "table"}),
        ("book.csv", {"layout": "onehot"}),
    ],
)
def test_real_files(store, data, name, expected):
    assert store.suggest(data / name)[0].options.items() >= expected.items()


def test_a_fault_in_the_data_is_named_and_not_read_around(store, tmp_path):
    rows = [*ROWS, ROWS[-1] | {"name": "x" * 3000}]
    with pytest.raises(miner.InputError, match=f"line {len(rows) + 1}: .*3,000 bytes"):
        store.suggest(export(tmp_path / "a.csv", rows, unnamed("order", "name", "country", "quantity")))


def test_keys_that_a_spreadsheet_has_formatted(store, tmp_path):
    rows = [row | {"order": f"{row['order']:,}"} for row in ROWS]
    assert store.suggest(export(tmp_path / "a.csv", rows, unnamed("order", "day", "name")))[0].basket_count == 120

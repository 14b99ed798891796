"""`suggest` on databases."""

import json
import shlex

import pytest
import sqlalchemy as sa

import miner
from tests.suggesting.made_up import NOUNS, sales, shuffled

ROWS = sales()


def create(url, **tables):
    """Each table is its definition, then the keys of its columns in a row of sales, or else its rows."""
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        for definition, *content in tables.values():
            connection.execute(sa.text(f"CREATE TABLE {definition}".replace(":", r"\:")))
            keyed = isinstance(content[0], str)
            rows = list(dict.fromkeys(tuple(row[key] for key in content) for row in ROWS) if keyed else content[0])
            values = ", ".join(f":p{n}" for n in range(len(rows[0])))
            insert = sa.text(f"INSERT INTO {definition.partition(' (')[0]} VALUES ({values})")
            connection.execute(insert, [{f"p{n}": one for n, one in enumerate(row)} for row in rows])


@pytest.mark.no_store
def test_declared_keys_lead_to_names_groups_dates_and_customers(url, cli):
    create(
        url,
        kinds=("kinds (k TEXT PRIMARY KEY, caption TEXT)", [(f"{noun}s", f"All {noun}s") for noun in NOUNS]),
        goods=(
            '"my ""goods""" (n INT PRIMARY KEY, "50% name" TEXT, kind TEXT REFERENCES kinds, price REAL)',
            *("product", "name", "category", "price"),
        ),
        people=("people (n INT PRIMARY KEY, country TEXT)", "customer", "country"),
        heads=('heads (n INT PRIMARY KEY, who INT REFERENCES people, "it\'s" TEXT)', "order", "customer", "time"),
        lines=(
            '"a.b; $x" (head INT REFERENCES heads, "Select" INT REFERENCES "my ""goods""", quantity INT)',
            *("order", "product", "quantity"),
        ),
    )
    best, *others = json.loads(cli("suggest", "--format", "json").stdout)
    assert list(best)[:5] == ["command", "why", "basket_count", "item_count", "example"]
    assert best["example"] == sorted(row["name"] for row in ROWS if row["order"] == 5000)
    assert (best["options"]["time"], others[0]["options"]["basket"]) == ("it's", ["who"])
    assert "no store" in cli("datasets", status=1).stderr
    printed = next(line for line in cli("suggest").stdout.splitlines() if line.lstrip().startswith("miner "))
    assert shlex.split(printed)[1:] == best["command"]
    cli(*best["command"])
    found = json.loads(cli("profile", best["command"][1], "--level", "kind", "--format", "json").stdout)[0]
    assert found["basket_count"] == best["basket_count"] == 120
    assert {one["items"][0] for one in found["top_items"]} == {f"kind={noun}s" for noun in NOUNS}


def test_names_stand_in_for_keys_among_other_tables(sqlite_url):
    create(
        sqlite_url,
        goods=("Artikel (Nr INT, Bezeichnung TEXT, Warengruppe TEXT)", "product", "name", "category"),
        heads=("Bestellungen (BestellNr INT, KundenNr INT, Datum TEXT)", "order", "customer", "time"),
        lines=("Positionen (BestellNr INT, Pos INT, ArtikelNr INT, Menge INT)", "order", "line", "product", "quantity"),
        **{
            f"t{n}": (f"roles{n} (user_id INT, role_id INT)", [(a, b) for a in range(200) for b in (a % 7, 7 + a % 3)])
            for n in range(8)
        },
    )
    options = miner.connect(sqlite_url).suggest()[0].options
    assert (options["basket"], options["item"], options["time"]) == (("BestellNr",), "ArtikelNr", "Datum")
    assert options["labels"] == 'SELECT "Nr", "Bezeichnung" FROM "Artikel"'
    assert options["groups"] == ('warengruppe=SELECT "Nr", "Warengruppe" FROM "Artikel"',)


def test_customer_and_item_two_tables_apart(sqlite_url):
    create(
        sqlite_url,
        people=("patients (id INTEGER PRIMARY KEY)", "customer"),
        drugs=("drugs (id INTEGER PRIMARY KEY, title TEXT)", "product", "name"),
        packs=("packs (id INTEGER PRIMARY KEY, drug_id INT)", "row", "product"),
        calls=("calls (id INTEGER PRIMARY KEY, patient_id INT)", "row", "customer"),
        given=("handed (call_id INT, pack_id INT)", "row", "row"),
    )
    best = miner.connect(sqlite_url).suggest()[0]
    assert (best.options["basket"], best.options["item"]) == (("patient_id",), "drug_id")
    assert best.basket_count == len({row["customer"] for row in ROWS})


def test_only_samples_are_read_even_of_rows_in_no_order(sqlite_url, monkeypatch):
    monkeypatch.setattr("miner.suggesting.databases.ROWS", 1000)
    rows = shuffled(sales(1500))
    create(sqlite_url, lines=("lines (order_id INT, name TEXT)", [(row["order"], row["name"]) for row in rows]))
    store, statements = miner.connect(sqlite_url), []
    sa.event.listen(store._session.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    best = store.suggest()[0]
    assert (best.options["basket"], best.options["item"]) == (("order_id",), "name")
    assert best.basket_count < 500
    reads = [text for text in statements if "FROM" in text and '"lines"' in text and "sqlite_" not in text]
    assert reads and all("LIMIT" in text for text in reads)


def test_the_hint_of_attach_keeps_the_table_and_every_flag(sqlite_url, tmp_path):
    create(
        sqlite_url,
        goods=("products (id INTEGER PRIMARY KEY, name TEXT)", "product", "name"),
        lines=("lines (id INT, order_id INT, product_id INT, quantity INT)", "row", "order", "product", "quantity"),
    )
    store = miner.connect(tmp_path / "other.db")
    with pytest.raises(miner.UsageError) as raised:
        store.attach("shop", source=sqlite_url, table="lines", cursor="id", where="quantity < 6")
    assert (
        f"miner attach shop --source {sqlite_url} --table lines --cursor id --where 'quantity < 6' "
        "--basket order_id --item product_id --labels 'SELECT id, name FROM products'"
    ) in str(raised.value)
    assert store.suggest(tmp_path / "store.db") == store.suggest(source=sqlite_url) != []
    assert store._session.is_missing


def test_northwind(data, sqlite_url):
    best = miner.connect(sqlite_url).suggest(source=data / "northwind.sqlite")[0]
    assert (best.basket_count, best.item_count, best.options["time"]) == (830, 77, "OrderDate")
    assert (best.options["customer"], best.options["segment"]) == ("CustomerID", ("ShipCountry",))
    assert "Queso Cabrales" in best.example
    assert '"Order Details"' in best.options["query"] and "CategoryName" in best.options["groups"][0]


def test_a_declared_key_is_never_binned(sqlite_url):
    rows = [(n, 100 + n * 7 % 53, NOUNS[n * n % 5], n * 1.5 % 17, NOUNS[n % 3]) for n in range(100, 300)]
    create(sqlite_url, t=("staff (n INT PRIMARY KEY, boss INT REFERENCES staff, team TEXT, pay REAL, site TEXT)", rows))
    options = miner.connect(sqlite_url).suggest(layout="table")[0].options
    assert (options["basket"], options["bin"], options["exclude_column"]) == (("n",), ("pay",), ("boss",))


def test_sql_needs_no_store_and_makes_none(url):
    create(url, t=("t (n INT)", [(7,)]))
    store = miner.connect(url)
    assert store.sql("SELECT n FROM t") == [{"n": 7}]
    with pytest.raises(miner.NotFoundError, match="no store"):
        store.datasets()


def test_duckdb_declares_its_keys_too(tmp_path, sqlite_url):
    duckdb = pytest.importorskip("duckdb")
    with duckdb.connect(path := tmp_path / "shop.duckdb") as database:
        database.execute("""
            CREATE TABLE goods (n INT PRIMARY KEY, title TEXT);
            CREATE TABLE sold (head INT, what INT REFERENCES goods);
            INSERT INTO goods SELECT n, 'Thing ' || n FROM range(7) t(n);
            INSERT INTO sold SELECT n // 3, n % 7 FROM range(60) t(n)""")
    assert miner.connect(sqlite_url).suggest(path)[0].example == ("Thing 0", "Thing 1", "Thing 2")

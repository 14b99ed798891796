"""Normalised shops in SQLite."""

import sqlite3
from contextlib import closing

from tests.suggesting.corpus.truth import truth_of

TABLES = {
    "German": ("Artikel", "Kunden", "Bestellungen", "Positionen", "Zustaende"),
    "French": ("articles", "clients", "commandes", "lignes", "statuts"),
    "Spanish": ("productos", "clientes", "pedidos", "detalles", "estados"),
    "terse": ("stk", "acct", "inv_hdr", "inv_dtl", "inv_state"),
    "Welsh": ("nwyddau", "cwsmeriaid", "archebion", "llinellau", "cyflyrau"),
}
ENGLISH_TABLES = ("products", "customers", "orders", "order_lines", "statuses")


def shop(business, path, status=None):
    """`status` says where an order's status is spelled out: in "orders", or in a table of "statuses"."""
    random, names = business.random, business.headers
    products, customers, orders, details, statuses = TABLES.get(business.language, ENGLISH_TABLES)
    lines = business.lines(cancelled=bool(status), fees=bool(status) and random.random() < 0.5)
    declared, keys = random.random() < 0.5, {products: "code", customers: "customer", orders: "order"}
    tables = {
        products: (("code", "name", "category", "weight"), business.products.values()),
        customers: (("customer", "address", "kind"), lines),
        orders: (("order", "customer", "moment", "payment", *["status"] * bool(status)), lines),
        details: (("line", "order", "code", "quantity", "price"), lines),
    }
    stands = business.statuses[0]
    if status == "statuses":
        keys[statuses], stands = "status", 1
        tables[statuses] = (
            ("status", "label"),
            [{"status": n, "label": s} for n, s in enumerate(business.statuses, 1)],
        )
        for line in lines:
            line["status"] = business.statuses.index(line["status"]) + 1
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA synchronous = OFF")
        for table, (roles, source) in tables.items():
            rows = list(dict.fromkeys(tuple(row[role] for role in roles) for row in source))
            columns = []
            for role, cell in zip(roles, rows[0], strict=True):
                parent = next((other for other, key in keys.items() if key == role), None)
                key = " PRIMARY KEY" if role == roles[0] else f' REFERENCES "{parent}"' if parent else ""
                kind = {int: "INTEGER", float: "REAL", str: "TEXT"}[type(cell)]
                columns.append(f'"{names.get(role, role)}" {kind}{key * declared}')
            database.execute(f'CREATE TABLE "{table}" ({", ".join(columns)})')
            database.executemany(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(roles))})', rows)
        for table in business.some(["user_roles", "page_tags", "audit_log"]):
            database.execute(f"CREATE TABLE {table} (owner_id INTEGER, entry_id INTEGER)")
            rows = [(n // 2, random.randrange(6)) for n in range(random.randint(20, 120))]
            database.executemany(f"INSERT INTO {table} VALUES (?, ?)", rows)
    truth = truth_of(business, lines, valued=True)
    options = {
        "query": f'SELECT * FROM "{details}" JOIN "{orders}" USING ("{names["order"]}")',
        "basket": (names["order"],),
        "item": names["code"],
        "value": '"{quantity}" * "{price}"'.format(**names),
        "ignore_item": tuple(business.products[fee]["code"] for fee in sorted(truth["fees"])),
    }
    return {"options": options | ({"where": f""""{names["status"]}" = {stands!r}"""} if status else {}), **truth}

"""Saves two small stores of today's format for each engine: `python -m tests.safety.freeze`.

Run it once for each release. The files of a released format are never changed, since users have such stores.
"""

import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import chdir, closing
from pathlib import Path

import miner
from miner.store.schema import REVISION
from tests import owner
from tests.postgres import Cluster
from tests.safety import sales, shop

STORES = Path(__file__).with_name("stores")
FIRST, SECOND, PENDING = shop.BASKETS, [["a", "d"], ["b", "c"]], [["c", "d"]]
PRODUCTS = [("a", "Ale", "drink"), ("b", "Brie", "food"), ("c", "Crème", "food"), ("d", "Dram", "drink")]


def fill(url):
    store = miner.connect(url)
    owner.create_lines(url, FIRST)
    owner.run(url, "CREATE TABLE products (id text, name text, kind text)")
    owner.insert(url, "products", PRODUCTS)
    names = {"labels": "SELECT id, name FROM products", "groups": "kind=SELECT id, kind FROM products"}
    store.ingest("ingested", FIRST, **names)
    store.attach("tracked", **shop.LINES, track="lines.basket", **names)
    for name in ("ingested", "tracked"):
        store.tag(name, store.mine(name, min_count=1).version, "first")
        store.mine(name, min_count=1, level="kind", name=f"{name} kinds")
    store.ingest("ingested", SECOND)
    owner.create_lines(url, SECOND, first=6)
    for name in ("ingested", "tracked"):
        store.update(name)
    owner.create_lines(url, PENDING, first=8)  # It stays in the log.
    return {rule.rule_id: [rule.antecedent, rule.consequent] for rule in store.rules("tracked")}


def freeze(fill, prefix=""):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        made = fill(f"sqlite:///{folder}/store.db")
        with closing(sqlite3.connect("store.db")) as connection:
            save(f"{prefix}sqlite.sql", "\n".join(connection.iterdump()))
        with Cluster() as cluster:
            assert fill(cluster.url()) == made
            dump = [cluster.programs / "pg_dump", "-h", cluster.folder, "-U", "postgres", "--inserts", "--no-owner"]
            text = subprocess.run(dump, check=True, capture_output=True, encoding="utf-8").stdout
            without_psql_commands = re.sub(r"^(--.*|\\.*|)\n", "", text, flags=re.MULTILINE)
            save(f"{prefix}postgres.sql", without_psql_commands)
    return made


def main():
    save("rule_ids.json", json.dumps(freeze(fill), sort_keys=True))
    freeze(sales.fill, "sales_")


def save(name, text):
    (STORES / f"{REVISION}_{name}").write_text(text.rstrip() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

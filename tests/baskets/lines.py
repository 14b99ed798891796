"""Order lines with a price and a customer, loaded in each way that keeps those."""

import duckdb
import pandas

import miner
from tests import owner

COLUMNS = ["basket", "item", "day", "who", "price", "units"]
FLAGS = {"basket": "basket", "item": "item", "time": "day", "customer": "who", "value": "price * units"}


class Lines:
    """The dataset `d`. Rows have the COLUMNS. A way names their engine, and how they are reached."""

    def __init__(self, request, way):
        self.way, self.rows, folder = way, [], request.getfixturevalue("tmp_path")
        engine = way.split()[0]
        self.url = str(folder / "lines.duckdb") if engine == "duckdb" else request.getfixturevalue(f"{engine}_url")
        self.store = miner.connect(folder / "apart.db" if "--source" in way else self.url)
        request.addfinalizer(self.store.close)
        self.is_ingested = "ingested" in way
        if not self.is_ingested:
            self.run("CREATE TABLE lines (basket int, item text, day date, who float8, price float8, units float8)")

    def run(self, statement):
        if not self.way.startswith("duckdb"):
            return owner.run(self.url, statement)
        with duckdb.connect(self.url) as connection:
            return connection.execute(statement).fetchall()

    def load(self, rows, **flags):
        """Starts afresh."""
        flags = FLAGS | flags | {"packed": "--packed" in self.way, "in_place": "--in-place" in self.way}
        self.rows = []
        if self.is_ingested:
            return self.add(rows, replace=True, **flags)
        self.run("DELETE FROM lines")
        self.add(rows)
        flags["source"] = self.url if "--source" in self.way else None
        flags["track"] = "lines.basket" if "--track" in self.way else None
        return self.store.attach("d", table="lines", cursor="basket" if "--cursor" in self.way else None, **flags)

    def add(self, rows, **flags):
        self.rows += rows
        if self.is_ingested:
            return self.store.ingest("d", pandas.DataFrame(rows, columns=COLUMNS), on_repeat="add", **flags)
        return self.run(f"INSERT INTO lines VALUES {', '.join(map(str, rows)).replace('None', 'NULL')}")

    def delete(self, key):
        self.rows = [row for row in self.rows if row[0] != key]
        if self.is_ingested:
            return self.store.remove("d", basket=key)
        return self.run(f"DELETE FROM lines WHERE basket = {key}")

    def reprice(self, row, price):
        """Changes no basket's items. An ingested row cannot change, so one more makes up the difference."""
        if self.is_ingested:
            return self.add([(*row[:4], price, 1)])
        self.rows = [(*one[:4], price, one[5]) if one[:2] == row[:2] else one for one in self.rows]
        return self.run(f"UPDATE lines SET price = {price} WHERE basket = {row[0]} AND item = '{row[1]}'")

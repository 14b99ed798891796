"""Every way of keeping baskets and of finding their changes. Each keeps its own record of the rows, for the oracle."""

from datetime import datetime, timedelta

import duckdb
import pandas

from tests import owner

START = datetime(2024, 1, 1)
LONG = {"basket": "basket", "item": "item"}


class Ingested:
    """Rows are (basket, item, day)."""

    can_delete, keeps_baskets, found_by = True, True, {"batches"}

    def __init__(self, store, url, options):
        self.store, self.options, self.batches = store, options, {}

    @property
    def rows(self):
        return [row for rows in self.batches.values() for row in rows]

    def add(self, rows):
        frame = pandas.DataFrame([(k, i, START + timedelta(d)) for k, i, d in rows], columns=["basket", "item", "at"])
        if batch := self.store.ingest("d", frame, **LONG, on_repeat="add", **self.options).batch:
            self.batches[batch] = rows

    def delete(self, keys):
        self.store.remove("d", basket=keys)
        self.batches = {number: [row for row in rows if row[0] not in keys] for number, rows in self.batches.items()}

    def disturb(self, rng, items):
        if len(self.batches) > 2:
            self.store.remove("d", batch=(number := rng.choice(list(self.batches)[1:])))
            del self.batches[number]


class Attached:
    can_delete, keeps_baskets, found_by = True, True, {"comparison"}
    way = {}  # noqa: RUF012

    def __init__(self, store, url, options):
        self.url, self.clock = url, 0
        self.run('CREATE TABLE lines (basket integer, item text, "at" timestamp, changed integer)')
        source = {} if self.keeps_baskets else {"source": url}
        store.attach("d", table="lines", **LONG, **options, **self.way, **source)

    def run(self, statement):
        return owner.run(self.url, statement.replace(":", r"\:"))

    @property
    def rows(self):
        rows = self.run('SELECT basket, item, CAST("at" AS text) FROM lines')
        return [(key, item, (datetime.fromisoformat(at) - START).days) for key, item, at in rows]

    def add(self, rows):
        self.clock += 10
        values = (f"({k}, {repr(i) if i else 'NULL'}, '{START + timedelta(d)}', {self.clock})" for k, i, d in rows)
        self.run(f"INSERT INTO lines VALUES {', '.join(values)}")

    def delete(self, keys):
        self.run(f"DELETE FROM lines WHERE basket IN ({', '.join(map(str, keys))})")

    def disturb(self, rng, items):
        self.clock += 10
        key, item, _ = rng.choice(sorted(row for row in self.rows if row[1]))
        change = f"basket = {key + 1}" if self.can_delete and rng.random() < 0.5 else f"item = '{rng.choice(items)}'"
        self.run(f"UPDATE lines SET {change}, changed = {self.clock} WHERE basket = {key} AND item = '{item}'")


class Tracked(Attached):
    found_by = {"triggers"}  # noqa: RUF012
    way = {"track": "lines.basket"}  # noqa: RUF012


class Cursored(Attached):
    can_delete, found_by = False, {"cursor"}
    way = {"cursor": "changed", "overlap": 1}  # noqa: RUF012


class Remote(Attached):
    """Another Postgres. Its cursor notices deletes and edits too, and then everything is recounted."""

    keeps_baskets, found_by = False, {"cursor", "comparison"}
    way = {"cursor": "changed"}  # noqa: RUF012


class Duck(Remote):
    def run(self, statement):
        with duckdb.connect(self.url) as connection:
            return connection.execute(statement).fetchall()


def open_world(request, engine, kind, options):
    """A store on this engine, with the dataset `d`."""
    import miner

    if kind.keeps_baskets:
        store = miner.connect(url := request.getfixturevalue(f"{engine}_url"))
    else:
        store = miner.connect(request.getfixturevalue("sqlite_url"))
        folder = request.getfixturevalue("tmp_path")
        url = str(folder / "lines.duckdb") if issubclass(kind, Duck) else request.getfixturevalue("postgres_url")
    return store, kind(store, url, options)

"""Baskets stay in their database: what travels does not grow with them."""

import random
import re
import selectors
import socket
import tempfile
import threading
from contextlib import contextmanager, suppress

import pytest
import sqlalchemy as sa

import miner
from tests import oracle, owner

LINES = {"table": "lines", "basket": "basket", "item": "item"}


class Meter:
    """Stands between a client and the test's Postgres, on a Unix socket, and counts the bytes."""

    def __init__(self, url, folder):
        self.url, self.sent, self.received = sa.make_url(url), 0, 0
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.bind(f"{folder}/.s.PGSQL.{self.url.port or 5432}")
        self.listener.listen()
        self.through = self.url._replace(host=None).update_query_dict({"host": folder}).render_as_string(False)

    def server(self):
        host, port = self.url.host or self.url.query["host"], self.url.port or 5432
        if not host.startswith("/"):
            return socket.create_connection((host, port))
        (connected := socket.socket(socket.AF_UNIX)).connect(f"{host}/.s.PGSQL.{port}")
        return connected

    def serve(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self.relay, args=[self.listener.accept()[0]], daemon=True).start()

    def relay(self, client):
        with client, self.server() as server, selectors.DefaultSelector() as ready, suppress(OSError):
            ready.register(client, selectors.EVENT_READ, (server, "sent"))
            ready.register(server, selectors.EVENT_READ, (client, "received"))
            while True:
                for key, _ in ready.select():
                    if not (data := key.fileobj.recv(2**16)):
                        return
                    setattr(self, key.data[1], getattr(self, key.data[1]) + len(data))
                    key.data[0].sendall(data)

    def during(self, work):
        self.sent = self.received = 0
        work()
        return self.sent, self.received


@contextmanager
def metered(url):
    with tempfile.TemporaryDirectory() as folder, (meter := Meter(url, folder)).listener:
        threading.Thread(target=meter.serve, daemon=True).start()
        yield meter
        meter.listener.shutdown(socket.SHUT_RDWR)


@pytest.mark.large
@pytest.mark.parametrize("way", ["triggers", "source"])
def test_twenty_times_the_baskets_put_no_more_on_the_wire(postgres_url, sqlite_url, way):
    rng, items = random.Random(1), [f"item {n}" for n in range(8)]
    baskets = [rng.sample(items, rng.randint(1, 4)) for _ in range(400)]
    owner.create_lines(postgres_url, baskets, table="pattern")
    owner.run(postgres_url, "CREATE TABLE lines (LIKE pattern)", "CREATE INDEX ON lines (basket)")

    def add(copies, first, below):
        copied = f"SELECT basket + {first} + 400 * n, item FROM pattern, generate_series(0, {copies - 1}) n"
        owner.run(postgres_url, f"INSERT INTO lines {copied} WHERE basket <= {below}")

    def traffic(meter, copies, **keeping):
        store = miner.connect(meter.through if way == "triggers" else sqlite_url)
        owner.run(postgres_url, "TRUNCATE lines")
        add(copies, 0, 400)
        how = {"track": "lines.basket"} if way == "triggers" else {"source": meter.through}
        store.attach("d", **LINES, **how, **keeping)
        mined = meter.during(lambda: store.mine("d", min_support=0.05))
        add(copies, 10**6, 100)
        updated = meter.during(lambda: store.update("d"))
        assert store.versions("d")[-1].basket_count == 500 * copies
        store.drop("d")
        return *mined, *updated

    with metered(postgres_url) as meter:
        few, many = (traffic(meter, copies, in_place=True) for copies in (1, 20))
        assert all(more <= 1.3 * less for less, more in zip(few, many, strict=True)), (few, many)
        assert traffic(meter, 20, packed=True)[1] > 3 * many[1]  # So the meter would notice.


def test_show_sql_reads_from_the_users_table_to_each_level(store, url, capsys):
    owner.create_lines(url, baskets := [list("abc"), list("abd"), list("acd"), list("bcd"), list("abc")])
    store.attach("d", **LINES)
    store.mine("d", min_count=2, show_sql=True)
    steps = dict(re.findall(r"^-- (.*)\n((?:.*\n)*?.*);$", capsys.readouterr().err, re.MULTILINE))
    assert oracle.stored(store, "d") == oracle.mine(baskets, min_count=2)
    assert all('FROM "lines"' in steps[name] for name in ("list the distinct values", "gather the baskets"))
    for level in (1, 2, 3):
        assert re.search(r"GROUP BY .*\nHAVING .* >= \d", steps[f"count level {level}"])
    # Each statement reads the user's table, or one that an earlier statement filled.
    filled = {'"lines"'}
    for statement in steps.values():
        assert any(name in statement.partition("SELECT")[2] for name in filled), statement
        filled.update(re.findall(r"^INSERT INTO (\S+)", statement))

"""A touched key finds all its rows, whatever its type, or else everything is compared."""

import random
from collections import defaultdict

import pytest

from miner.baskets.changes import tracking
from miner.baskets.changes.key_list import touched_keys
from miner.baskets.gather.by_numpy import read_baskets
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from tests import owner
from tests.safety import shop

TEXTS = ["k1", "K1", "k1 ", "a|b", "a\\", "{x,y}", '"', "NULL", "é", "1", "01"]
NUMBERS = ["0", "1", "1.0", "1.10", "1.1", "-0.0", "0.30000000000000004", "1e20", "1e-7", "NaN", "Infinity"]
MOMENTS = ["2024-01-02 10:00:00", "2024-01-02T10:00:00", "2024-01-02 12:00:00+02:00", "2024-02-01 00:00:00.5"]
MIXED = [*TEXTS, 1, 1.0, 0, "true", 12, "12", "6b31", 2**63 - 1]
FLOATS, BLOBS = [1.5, "1.5", 0.1 + 0.2, 1e20, float("inf")], [b"\x12", b"k1"]
BY_KEY = {
    "postgres": {
        **dict.fromkeys(["text", "varchar(5)", "char(5)", "name", "text COLLATE folded"], TEXTS),
        **dict.fromkeys(["smallint", "integer", "bigint", "oid", "counted"], ("1", "2", "0", "32767")),
        **dict.fromkeys(["numeric", "real", "double precision"], NUMBERS),
        **dict.fromkeys(["date", "timestamp", "timestamptz"], MOMENTS),
        **dict.fromkeys(["time", "timetz"], ("10:00", "10:00:00.25", "12:00+02")),
        **dict.fromkeys(["mood", "feeling"], ("glad", "so, so")),
        "boolean": ["t", "f"],
        "bytea": ["k1", "k2", r"\x00ff", r"\x5c"],
        "uuid": ["A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "0" * 32],
        "inet": ["10.0.0.1", "10.0.0.1/8", "::1"],
        "macaddr": ["08:00:2b:01:02:03", "0800.2b01.0204"],
        "bit(3)": ["101", "001"],
    },
    "sqlite": {
        **dict.fromkeys(["", "REAL", "NUMERIC", "BLOB", "BOOL", "DATE"], MIXED + FLOATS + BLOBS),
        **dict.fromkeys(["INTEGER", "TEXT", "TEXT COLLATE NOCASE", "TEXT COLLATE RTRIM"], MIXED),
        "VARCHAR": MIXED + BLOBS,
        "BIGINT": FLOATS,
    },
}
IN_FULL = {
    "postgres": {
        **dict.fromkeys(["json", "jsonb"], ('"1"', "1", '{"a": 1}')),
        "integer[]": ["{1,2}", "{}"],
        "interval": ["1 mon", "30 days"],
        "point": ["(1,2)"],
        "int4range": ["[1,3)"],
        "money": ["1.5"],
    },
    "sqlite": dict.fromkeys(["DATETIME", "TIMESTAMP"], MOMENTS),
}
POSTGRES_TYPES = """
    CREATE TYPE mood AS ENUM ('glad', 'so, so'); CREATE DOMAIN feeling AS mood; CREATE DOMAIN counted AS integer;
    CREATE COLLATION folded (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
    SET DateStyle = 'SQL, DMY'; SET TimeZone = 'Asia/Kolkata'; SET bytea_output = escape; SET extra_float_digits = 0"""


def baskets_in(table, description):
    vocabulary, baskets = Vocabulary(), defaultdict(set)
    for chunk in read_baskets(table, description, vocabulary)[0]:
        for row, item in zip(chunk.owners, chunk.items, strict=True):
            baskets[chunk.keys[row].decode()].add(vocabulary.items[item])
    return dict(baskets)


def follow(database, application, number, kind, values, key):
    """Writes at random. Says how often the touched keys were enough, having checked what they gave."""
    rng, name, mark = random.Random(f"{kind} {key}"), f"t{number}", "%s" if database.schema else "?"
    description = Description(layout="long", basket=key, item="item", header=("k", "till", "item"))
    application.execute(f"CREATE TABLE {name} (k {kind}, till text, item text)")
    triggers, by_key = database.triggers(number, {(None, name): key}), 0
    with database.writing():
        triggers.install()
    for step in range(4):
        for row, value in enumerate(rng.sample(values, len(values) // 4 + 1) if step else values):
            cells = [value, rng.choice(["a|", "\\"]), f"{step}.{row}"]
            application.execute(f"INSERT INTO {name} VALUES ({mark}, {mark}, {mark})", cells)
        if step % 2:
            application.execute(f"DELETE FROM {name} WHERE item IN ('0.{rng.randrange(len(values))}', '{step - 1}.1')")
        with database.reading():
            table = SourceTable(database, Source(name))
            log, everything = tracking.read_log(database, number, key), baskets_in(table, description)
            if not step:
                kept = everything
            elif touched := touched_keys(table, key, tracking.logged_keys(number, triggers, table, key)):
                kept = {one: items for one, items in kept.items() if one not in touched.keys}
                assert kept | baskets_in(table.only(touched.rows), description) == everything, (kind, key, step)
                by_key += 1
            kept = everything
        with database.writing():
            log.consume(database)
    return by_key


@pytest.mark.large
def test_every_type_of_key(store, url):
    engine = "postgres" if owner.is_postgres(url) else "sqlite"
    with store._session.store(create=True) as database, owner.connection(url) as connection:
        application = connection.connection.driver_connection
        if engine == "postgres":
            application.autocommit = True
            application.execute(POSTGRES_TYPES)
        else:
            application.isolation_level = None
            application.execute("PRAGMA synchronous = OFF")
        cases = [(kind, values, ("k",)) for kind, values in (BY_KEY[engine] | IN_FULL[engine]).items()]
        cases += [(kind, values, ("till", "k")) for kind, values, _ in cases[:2]]
        for number, (kind, values, key) in enumerate(cases):
            by_key = follow(database, application, number, kind, values, key)
            assert by_key == (0 if kind in IN_FULL[engine] else 3), kind


@pytest.mark.parametrize("way", [{"track": "lines.basket"}, {"cursor": "id"}], ids=["triggers", "cursor"])
def test_a_key_that_once_lost_its_basket(store, url, way, caplog):
    kind, old, new = (
        ("bytea", "k3", "k3") if owner.is_postgres(url) else ("DATETIME", "2024-01-01 10:00:00", "2024-01-01T10:00:00")
    )
    owner.run(url, f"CREATE TABLE lines (id integer, basket {kind}, item text)")
    owner.run(url, f"INSERT INTO lines VALUES (1, '{old}', 'a'), (2, '{old}', 'b'), (5, '2025-01-01', 'a')")
    store.attach("d", **shop.LINES, **way, **({"overlap": 0} if "cursor" in way else {}))
    assert ("every update compares everything" in caplog.text) == (kind == "DATETIME")
    store.mine("d", min_count=1)
    owner.run(url, f"INSERT INTO lines VALUES (6, '{new}', 'c')")
    assert (store.update("d")[0].changes_found_by == "comparison") == (kind == "DATETIME")
    shop.assert_exact(store, url, rows="SELECT id = 5, item FROM lines")

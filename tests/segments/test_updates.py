"""After any change, each segment's rule set equals brute force on that segment, and only changed ones get a version."""

import random
from collections import defaultdict
from datetime import datetime, timedelta

import duckdb
import pandas
import pytest

import miner
from tests import oracle, owner

START = datetime(2023, 12, 27)
STORES = ["a/b=c", "Zürich's", '"北"', None]
KINDS = {"a": "x", "b": "x", "c": "y", "d": "y", "e": "z"}
COLUMNS = ["basket", "item", "at", "store", "till", "price"]
FAMILIES = {
    "d/store": {"by": "store", "min_count": 2},
    "d/side": {"by": "side", "min_support": 0.3, "kind": "closed"},
    "kinds/store": {"by": "store", "name": "kinds", "min_count": 2, "level": "kind"},
    "d/month": {"by": "month", "min_count": 2},
}
MIN_BASKETS, WINDOW, LARGEST = 3, 9, 4


def segments(rows):
    """{name: {value: {key: all that is known of the basket}}}, of the baskets that count."""
    by_key, found = defaultdict(list), defaultdict(lambda: defaultdict(dict))
    for key, *row in rows:
        by_key[key].append(row)
    newest = max(row[2] for row in rows)
    for key, some in by_key.items():
        items, days, stores, tills, _ = zip(*some, strict=True)
        values = {
            "store": min(filter(None, stores), default=None),
            "side": min("left" if till < 2 else "right" for till in tills),
            "month": f"{START + timedelta(max(days)):%Y-%m}",
        }
        if max(days) >= newest - WINDOW and len(set(items)) <= LARGEST:
            for name, value in values.items():
                if value:
                    found[name][value][key] = (set(items), max(days), values)
    return found


class Table:
    def __init__(self, store, url, options):
        self.url, self.rows = url, []
        self.run(
            'CREATE TABLE lines (basket integer, item text, "at" timestamp, store text, till integer, price integer)'
        )
        store.attach("d", table="lines", **options)

    def run(self, statement):
        if not self.url.endswith(".duckdb"):
            return owner.run(self.url, statement.replace(":", r"\:"))
        with duckdb.connect(self.url) as connection:
            return connection.execute(statement)

    def put(self, rows, without=()):
        def cell(value):
            return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"

        if without:
            self.run(f"DELETE FROM lines WHERE basket IN ({', '.join(map(str, without))})")
        values = (", ".join(map(cell, (key, item, START + timedelta(day), *more))) for key, item, day, *more in rows)
        self.run(f"INSERT INTO lines VALUES ({'), ('.join(values)})")


class Batches:
    def __init__(self, store, _, options):
        self.store, self.options = store, options

    def put(self, rows, without=()):
        if without:
            self.store.remove("d", basket=without)
        dated = [(key, item, START + timedelta(day), *more) for key, item, day, *more in rows]
        self.store.ingest("d", pandas.DataFrame(dated, columns=COLUMNS), on_repeat="add", **self.options)


WORLDS = {
    "sqlite in place": ("sqlite", Table, {"in_place": True}),
    "sqlite packed, tracked": ("sqlite", Table, {"packed": True, "track": "lines.basket"}),
    "sqlite ingested, packed": ("sqlite", Batches, {"packed": True}),
    "sqlite ingested, with values": ("sqlite", Batches, {"value": "price"}),
    "postgres in place, tracked": ("postgres", Table, {"in_place": True, "track": "lines.basket"}),
    "duckdb": ("sqlite", Table, {"source": "lines.duckdb"}),
    "postgres ingested, in place": ("postgres", Batches, {"in_place": True}),
}


QUICK = ("sqlite ingested, packed", "postgres in place, tracked", "duckdb")


@pytest.mark.parametrize("name", [pytest.param(one, marks=() if one in QUICK else pytest.mark.large) for one in WORLDS])
def test_segments_equal_brute_force(request, name, tmp_path):
    engine, kind, options = WORLDS[name]
    if "packed" in options or name not in QUICK:
        request.getfixturevalue("small_pieces")
    rng, url = random.Random(name), request.getfixturevalue(f"{engine}_url")
    store = miner.connect(url)
    if "source" in options:
        options = {"source": (url := str(tmp_path / options["source"]))}
    described = {
        "basket": "basket",
        "item": "item",
        "time": "at",
        "keep_last": f"{WINDOW}d",
        "max_basket_size": LARGEST,
        "groups": {"kind": KINDS},
        "segment": ["store", "side=CASE WHEN till < 2 THEN 'left' ELSE 'right' END"],
    }
    world = kind(store, url, described | options)

    def baskets(keys, days, stores):
        made = [(key, rng.choice(days), rng.choice(stores), rng.randrange(4)) for key in keys]
        rows = [(key, item, *more, 1) for key, *more in made for item in rng.sample("abcde", rng.randint(1, 5))]
        return rng.sample(rows, len(rows))

    def moved():
        """One basket changes its store and nothing else."""
        key = min(segments(rows)["store"][STORES[0]])
        return [(key, item, day, STORES[1], *more) for own, item, day, _, *more in rows if own == key], [key]

    steps = [
        lambda: (baskets(range(30), range(8), STORES), []),
        moved,
        # Rows join old baskets and disagree with them, a new store opens, and the window leaves December.
        lambda: (baskets(range(22, 34), [14], STORES[1:]) + baskets(range(34, 41), [13], ["new"]), [0, 1]),
    ]
    others = list(FAMILIES)[1:]
    families = {one: FAMILIES[one] for one in ("d/store", others[list(WORLDS).index(name) % len(others)])}
    rows, mined, before = [], {}, None
    for step in steps:
        new, without = step()
        world.put(new, without)
        rows = [row for row in rows if row[0] not in without] + new
        now, changed = segments(rows), set()
        if before is None:
            made = [one for flags in families.values() for one in store.mine("d", min_baskets=MIN_BASKETS, **flags)]
        else:
            made = store.update("d")
        for family, flags in families.items():
            settings = {flag: value for flag, value in flags.items() if flag not in ("by", "name", "level")}
            for value, some in now[flags["by"]].items():
                if len(some) >= MIN_BASKETS and some != (before and before[flags["by"]].get(value)):
                    items = [[f"kind={KINDS[i]}" if "level" in flags else i for i in one[0]] for one in some.values()]
                    mined[f"{family}={value}"] = oracle.mine(items, **settings)
                    changed.add((f"{family}={value}", f"{flags['by']}={value}", len(some)))
        assert {(one.ruleset, one.segment, one.basket_count) for one in made} == changed
        assert {ruleset: oracle.stored(store, ruleset) for ruleset in mined} == mined
        before = now
    assert "d/store=new" in mined and not now["month"].get("2023-12")
    assert {row["item"] for row in store.sql("SELECT item FROM miner_items")} == {*KINDS, *map("kind={}".format, "xyz")}

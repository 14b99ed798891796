"""Later orders against brute force, through every kind of change."""

import random
from datetime import datetime, timedelta

import duckdb
import pytest

import miner
from miner.compute.tuning import tuning
from tests import owner
from tests.later import oracle
from tests.oracle import stored

START = datetime(2024, 1, 1)
COLUMNS = {"basket": "basket", "item": "item", "customer": "customer", "time": "day"}
MORE_SEEDS = [
    pytest.param(engine, seed, marks=pytest.mark.large) for engine in ("sqlite", "postgres") for seed in range(2, 8)
]


class Shop:
    """A table, and a record of its baskets by key."""

    def __init__(self, store, run, baskets, **options):
        self.run, self.baskets, self.written = run, {}, 0
        run("CREATE TABLE lines (basket integer, item text, customer text, day date, written integer)")
        self.put(dict(enumerate(baskets)))
        store.attach("d", table="lines", **COLUMNS, **options)

    def put(self, baskets):
        """Adds these baskets or replaces them. None deletes one."""
        self.baskets = {key: one for key, one in (self.baskets | baskets).items() if one}
        self.written += 1
        self.run(f"DELETE FROM lines WHERE basket IN ({', '.join(map(str, baskets))})")
        rows = [
            f"({key}, '{item}', {'NULL' if who is None else repr(who)}, "
            f"{'NULL' if day is None else repr(str((START + timedelta(day)).date()))}, {self.written})"
            for key in baskets.keys() & self.baskets.keys()
            for who, day, items in [baskets[key]]
            for item in items
        ]
        if rows:
            self.run(f"INSERT INTO lines VALUES {', '.join(rows)}")

    def disturb(self, rng):
        """An order moves to another customer or day, or to none; one goes; some arrive, in time or late."""
        moved, dated, gone = rng.sample(sorted(self.baskets), 3)
        (_, day, items), (other, _, bought) = self.baskets[moved], self.baskets[dated]
        changes = {
            moved: (rng.choice([f"c{rng.randrange(12)}"] * 4 + [None]), day, items),
            dated: (other, rng.choice([*range(10), None]), bought),
            gone: None,
        }
        arrivals = oracle.random_baskets(rng, rng.randrange(4), 12, "abcdef", range(10))
        self.put(dict(rng.sample(sorted(changes.items()), 2)) | dict(enumerate(arrivals, max(self.baskets) + 1)))

    def window(self, days):
        dated = [one for one in self.baskets.values() if one[1] is not None]
        return [one for one in dated if one[1] >= max(day for _, day, _ in dated) - days]


def open_shop(store, url, baskets, **options):
    return Shop(store, lambda statement: owner.run(url, statement), baskets, **options)


def follow(store, shop, rng, all_settings, steps, window=99):
    for name, settings in enumerate(all_settings):
        store.mine("d", name=str(name), **settings)
    methods = set()
    for step in range(steps + 1):
        if step:
            shop.disturb(rng)
            methods |= {version.method for version in store.update("d")}
        for name, settings in enumerate(all_settings):
            assert stored(store, str(name)) == oracle.mine(shop.window(window), **settings), (step, settings)
    return methods


@pytest.mark.parametrize(("url", "seed"), [("sqlite", 1), ("postgres", 0), *MORE_SEEDS], indirect=["url"])
def test_any_settings_through_any_changes(store, url, small_pieces, monkeypatch, seed):
    monkeypatch.setattr(tuning, "few_items", 2)
    rng = random.Random(f"{seed} {owner.is_postgres(url)}")
    options = {"keep_last": "6d"} if seed % 2 else {"track": "lines.basket"}
    shop = open_shop(store, url, oracle.random_baskets(rng, 40, 10), **options)
    all_settings = [oracle.random_settings(rng) for _ in range(2)]
    all_settings[0] = {"min_count": 3, "max_size": 3} | {name: all_settings[0][name] for name in ("later", "strategy")}
    assert "incremental" in follow(store, shop, rng, all_settings, 2 if seed < 2 else 4, 6 if seed % 2 else 99)


def test_on_duckdb(sqlite_url, tmp_path):
    def run(statement):
        with duckdb.connect(tmp_path / "shop.duckdb") as connection:
            connection.execute(statement)

    rng, store = random.Random(2), miner.connect(sqlite_url)
    shop = Shop(store, run, oracle.random_baskets(rng, 30, 8), source=tmp_path / "shop.duckdb", cursor="written")
    settings = {"later": "2d", "min_count": 2, "min_confidence": 0.3, "max_antecedent": 2, "strategy": "bitmap"}
    follow(store, shop, rng, [settings], 0)
    shop.put({99: ("c1", 3, "abc")})
    assert [version.method for version in store.update("d")] == ["incremental"]
    assert stored(store, "0") == oracle.mine(shop.window(99), **settings)


@pytest.mark.parametrize(
    "settings", [{"later": "next"}, pytest.param({"later": "any", "new_only": True}, marks=pytest.mark.large)]
)
def test_a_rule_that_grows_only_by_deletions_over_several_updates(sqlite_url, settings):
    """Each update alone brings too few customers to tell, so it takes those of all the updates since the full run."""
    store = miner.connect(sqlite_url)
    between = "b" if settings.get("new_only") else "x"
    histories = [
        [(f"c{n}", 0 if between == "b" else 2, between), (f"c{n}", 1, "a"), (f"c{n}", 3, "b")] for n in range(10)
    ]
    shop = open_shop(store, sqlite_url, [basket for history in histories for basket in history])
    store.mine("d", min_count=10, **settings)
    for some in (range(7), range(7, 9), range(9, 10)):
        shop.put(dict.fromkeys(3 * n for n in some))
        (version,) = store.update("d")
        assert (version.method, version.baskets_added, version.baskets_removed) == ("incremental", len(some), len(some))
    assert [(rule.antecedent, rule.consequent, rule.support_count) for rule in store.rules("d")] == [
        (("a",), ("b",), 10)
    ]


def test_an_update_counts_only_the_customers_that_changed(sqlite_url, monkeypatch):
    from miner.counting.later.counter import CustomerCounter

    store = miner.connect(sqlite_url)
    shop = open_shop(store, sqlite_url, oracle.random_baskets(random.Random(3), 600, 200, "abc"))
    store.mine("d", later="2d", min_count=20, min_confidence=0)
    counted, original = [], CustomerCounter.__init__
    monkeypatch.setattr(CustomerCounter, "__init__", lambda *given: counted.append(given[2]) or original(*given))
    shop.put({1000: (None, 3, "a")})
    assert list(store.update("d")) == []
    shop.put({0: ("new", 3, "ab"), 1001: ("new", 4, "c")})
    assert [version.method for version in store.update("d")] == ["incremental"]
    assert 0 < max(counted) <= 2
    assert stored(store, "d") == oracle.mine(shop.window(99), later="2d", min_count=20, min_confidence=0)


def test_counts_are_not_borrowed_from_another_question(sqlite_url):
    store, baskets = miner.connect(sqlite_url), oracle.random_baskets(random.Random(4), 30, 8, "abc")
    open_shop(store, sqlite_url, baskets)
    ids = []
    for later, method in [({}, "full"), ({"later": "7d"}, "full"), ({"later": "1w"}, "incremental")]:
        assert store.mine("d", min_count=2, **later).method == method
        ids.append({rule.rule_id for rule in store.rules("d")})
    for later in ({"later": "7d", "new_only": True}, {"later": "next"}):
        assert store.mine("d", min_count=1, min_confidence=0, **later).method == "full"
        assert stored(store, "d") == oracle.mine(baskets, min_confidence=0, **later)
        ids.append({rule.rule_id for rule in store.rules("d")})
    assert all(ids)
    assert ids.pop(1) == ids[1]
    assert len(set().union(*ids)) == sum(map(len, ids))
    assert store.mine("d", min_count=2).method == "full"

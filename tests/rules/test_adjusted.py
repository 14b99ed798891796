"""--adjusted finds what was planted, and nothing in baskets that were shuffled."""

import csv
import random
import runpy
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
import pandas
import pytest
from scipy.stats import binom

import miner
from miner.rules.fisher import binomial_p
from miner.rules.shuffled import Shuffled
from tests.baskets.orders import AISLES, FIRST, WAYS, Shop
from tests.rules import chance

EXAMPLES = Path(__file__).parents[2] / "examples"
ITEMS = [f"i{number:02}" for number in range(30)]


def uneven(rng, count, items=ITEMS, weights=None):
    """Many small baskets and a few large ones, with no association."""
    weights = weights or [1 / (3 + place) for place in range(len(items))]
    return [set(rng.choices(items, weights, k=1 + int(rng.expovariate(1 / 4)))) for _ in range(count)]


def seasons(rng, weeks=8, each=70):
    """A list of baskets for each week. Ten items are launched halfway, and ten sell best in one fortnight."""
    weights = [[1] * 10 + [week >= weeks // 2] * 10 + [6 if week in (1, 2) else 0.3] * 10 for week in range(weeks)]
    return [uneven(rng, each, weights=some) for some in weights]


def load(store, weeks, **flags):
    baskets = [
        (date(2024, 1, 1) + timedelta(7 * week + n % 7), one)
        for week, some in enumerate(weeks)
        for n, one in enumerate(some)
    ]
    rows = [(key, item, str(day)) for key, (day, basket) in enumerate(baskets) for item in sorted(basket)]
    store.ingest(
        "d", pandas.DataFrame(rows, columns=["key", "item", "day"]), basket="key", item="item", replace=True, **flags
    )


def found(store, name="d"):
    return {(rule.antecedent, rule.consequent) for rule in store.rules(name)}


@pytest.fixture
def sqlite_store(sqlite_url):
    with miner.connect(sqlite_url) as store:
        yield store


@pytest.mark.parametrize("seed", range(6))
def test_the_baseline_is_the_sum_over_every_possible_basket(seed):
    rng = random.Random(seed)
    baskets = uneven(rng, rng.choice([30, 300]), list(range(rng.randint(6, 9)))) + [set()] * seed
    counts, expected = np.bincount([item for one in baskets for item in one]), chance.expected_baskets(baskets)
    model = Shuffled(counts, *np.unique(list(map(len, baskets)), return_counts=True))
    for size in (2, 3, 4):
        itemsets = list(combinations(range(len(counts)), size))
        wanted = [sum(times for one, times in expected.items() if one.issuperset(items)) for items in itemsets]
        assert model.expected(np.searchsorted(model.counts, counts)[itemsets]) == pytest.approx(wanted, rel=2e-3)


SHAPES = {
    "a long tail, and baskets of hundreds": lambda rng: {
        int(rng.paretovariate(0.3)) % 3000 for _ in range(1 + int(rng.lognormvariate(2, 1.2)))
    },
    "an item in every basket": lambda rng: {0, *rng.choices(range(1, 10), k=rng.randrange(6))},
    "baskets that hold everything": lambda rng: set(rng.sample(range(8), rng.choice([1, 2, 8]))),
    "two items each": lambda rng: set(rng.sample(range(8), 2)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_baseline_is_what_shuffling_gives(shape):
    rng = random.Random(0)
    baskets = [SHAPES[shape](rng) for _ in range(300)]
    counts, met = Counter(item for one in baskets for item in one), 0
    commonest = dict(counts.most_common(6))
    model = Shuffled(np.array(list(counts.values())), *np.unique(list(map(len, baskets)), return_counts=True))
    for _ in range(20):
        baskets = chance.shuffled(baskets, rng, rounds=4)
        met += sum(len(list(combinations(one & commonest.keys(), 2))) for one in baskets) / 20
    pairs = np.searchsorted(model.counts, list(combinations(commonest.values(), 2)))
    assert model.expected(pairs).sum() == pytest.approx(met, rel=0.03)


def test_the_binomial_tail_is_scipys():
    rng = np.random.default_rng(0)
    trials = rng.integers(1, 10 ** rng.integers(1, 7, 500))
    chances = rng.random(500) ** 3
    successes = np.minimum(trials, (trials * chances + rng.random(500) * 8 * np.sqrt(trials * chances)).astype(int) + 1)
    assert binomial_p(successes, trials, chances) == pytest.approx(binom.sf(successes - 1, trials, chances), rel=1e-6)


@pytest.mark.parametrize(
    ("weeks", "flags", "settings"),
    [
        pytest.param(lambda rng: [uneven(rng, 400)], {}, {}, id="sizes"),
        pytest.param(seasons, {"time": "day"}, {}, id="launches and seasons", marks=pytest.mark.quick),
        pytest.param(
            lambda rng: [uneven(rng, 400)],
            {"groups": {"aisle": {item: f"aisle {place % 7}" for place, item in enumerate(ITEMS)}}},
            {"level": ["item", "aisle"]},
            id="groups",
        ),
    ],
)
def test_shuffled_baskets_have_no_rules(sqlite_store, weeks, flags, settings):
    rng, runs_with_rules = random.Random(1), 0
    weeks = weeks(rng)
    for _ in range(40):
        weeks = [chance.shuffled(baskets, rng, rounds=5) for baskets in weeks]
        load(sqlite_store, weeks, **flags)
        runs_with_rules += sqlite_store.mine("d", **settings).rule_count > 0
    assert runs_with_rules <= 4
    assert sqlite_store.mine("d", min_count=5, min_confidence=0.1, max_size=3, significance=0.05, **settings).rule_count


def test_seasons_look_like_habits_where_the_time_is_not_known(sqlite_store):
    load(sqlite_store, seasons(random.Random(1), each=400))
    assert sqlite_store.mine("d").rule_count


def test_a_new_menu_is_no_habit_and_the_next_step_works(cli):
    cli(
        "ingest",
        "d",
        Path(__file__).parent / "cases" / "menu-relaunch.csv",
        "--basket",
        "receipt",
        "--item",
        "item",
        "--time",
        "date",
    )
    said = cli("mine", "d")
    assert "0 rules" in said.output
    assert "Nothing beats chance" in said.stderr
    assert "give --preset recommend" in said.stderr
    assert " 0 rules" not in cli("mine", "d", "--preset", "recommend").output


def test_planted_pairs_and_triples_are_found_and_nothing_else(sqlite_store):
    rng = random.Random(2)
    weeks = seasons(rng, each=300)
    for baskets in weeks:
        for basket in baskets:
            basket.update(item for item in "abxyz" if rng.random() < 0.08)
            basket.update("ab" if rng.random() < 0.03 else "xyz" if rng.random() < 0.03 else "")
    load(sqlite_store, weeks, time="day")
    sqlite_store.mine("d")
    rules = found(sqlite_store)
    assert rules >= {(("a",), ("b",)), (("b",), ("a",)), (("x", "y"), ("z",)), (("y", "z"), ("x",))}
    assert all(set(left) & set(planted) for left, (right,) in rules for planted in ("ab", "xyz") if right in planted)
    assert {right for _, (right,) in rules} == set("abxyz")


def test_the_example_shop_keeps_what_it_plants(sqlite_store, sqlite_url):
    shop = runpy.run_path(EXAMPLES / "shop.py")
    shop["add_month"](sqlite_url)
    sqlite_store.attach("d", table="order_lines", basket="order_id", item="product_id", time="ordered_at")
    sqlite_store.mine("d")
    meals = shop["ALL_YEAR"] + shop["SEASONS"][0]
    planted = {pair for meal in meals for pair in permutations((str(shop["NAMES"].index(one) + 1) for one in meal), 2)}
    assert {left + right for left, right in found(sqlite_store) if len(left) == 1} == planted


def test_groceries(sqlite_store, data):
    sqlite_store.ingest("d", data / "groceries.csv", layout="baskets")
    assert sqlite_store.mine("d").rule_count >= 70
    assert found(sqlite_store) >= {(("flour",), ("sugar",)), (("ham",), ("processed cheese",))}
    with (data / "groceries.csv").open() as file:
        load(sqlite_store, [chance.shuffled(list(csv.reader(file)), random.Random(0))])
    assert sqlite_store.mine("d").rule_count == 0


def habits(keys, days):
    """Orders in which a goes with c."""
    rng, orders = random.Random(keys[0]), {}
    for key in keys:
        items = {*rng.choices("bdefg", k=rng.randint(1, 3)), *rng.choice(["", "", "", "", "a", "ac", "ac", "ac"])}
        lines = tuple((item, 1.0, 1) for item in sorted(items))
        orders[key] = replace(
            FIRST[1], key=key, day=rng.choice(days), store=rng.choice(["North", "South"]), lines=lines
        )
    return orders


@pytest.mark.parametrize("attributes", ["none", "window"])
@pytest.mark.parametrize("way", WAYS, ids="-".join)
def test_every_storage_gives_the_adjusted_lift_and_an_update_equals_a_fresh_run(request, tmp_path, way, attributes):
    db = url = request.getfixturevalue("postgres_url" if way.engine == "postgres" else "sqlite_url")
    if way.reach == "source":
        db, url = (
            f"sqlite:///{tmp_path / 'apart.db'}",
            str(tmp_path / "lines.duckdb") if way.engine == "duckdb" else url,
        )
    with miner.connect(db) as store:
        shop, settings = Shop(store, url, way, attributes), {"min_count": 5, "max_size": 3, "adjusted": True}
        shop.put(habits(range(200, 1000), range(22)))
        store.mine("d", **settings)
        store.mine("d", name="aisles", level="aisle", min_confidence=0.1, **settings)
        if attributes == "window":
            store.mine("d", by="store", **settings)
        shop.put(habits([*range(200, 205), *range(1000, 1010)], [22]))
        shop.delete(range(300, 305))
        methods = {version.ruleset: version.method for version in store.update("d")}
        assert methods["d"] == "incremental" or way.reach == "source"

        for name in methods:
            orders = [one for one in shop.orders if name.partition("=")[2] in ("", one.store)]
            baskets = [
                {f"aisle={AISLES[item]}" for item in one.items & AISLES.keys()} if name == "aisles" else one.items
                for one in orders
            ]
            times = [one.time if attributes == "window" else None for one in orders]
            rules = list(store.rules(name))
            assert rules
            lifts = chance.adjusted_lifts(zip(times, baskets, strict=True), rules)
            assert [rule.adjusted_lift for rule in rules] == pytest.approx(lifts, rel=1e-3)
        store.ingest(
            "fresh",
            pandas.DataFrame([row[:3] for one in shop.orders for row in one.rows]),
            basket=0,
            item=1,
            time=2 if attributes == "window" else None,
        )
        store.mine("fresh", **settings)
        fresh, updated = (
            [
                replace(rule, rule_id="", value=None, antecedent_value=None, consequent_value=None)
                for rule in store.rules(name)
            ]
            for name in ("fresh", "d")
        )
        assert updated == fresh


@pytest.mark.parametrize(
    "settings",
    [{"top": 2}, {"min_count": 5, "per_antecedent": 1}, {"min_count": 5, "kind": "closed"}],
)
def test_other_searches_keep_the_same_lifts(sqlite_store, settings):
    load(sqlite_store, [[one.items for one in habits(range(400), [0]).values()]])
    sqlite_store.mine("d", min_count=5, max_consequent=1, adjusted=True)
    sqlite_store.mine("d", name="other", max_consequent=1, adjusted=True, **settings)
    every, some = ({one.rule_id: one.adjusted_lift for one in sqlite_store.rules(name)} for name in ("d", "other"))
    assert some
    assert some.items() <= every.items()


def test_adjusted_lift_is_sorted_filtered_shown_and_in_the_views(store, cli, url):
    load(store, [[one.items for one in habits(range(400), [0]).values()]])
    assert "adjusted" in cli("mine", "d", "--format", "table").stdout
    lifts = {rule.rule_id: rule.adjusted_lift for rule in store.rules("d", sort="adjusted_lift")}
    ordered = list(lifts.values())
    assert ordered == sorted(ordered, reverse=True)
    assert ordered[0] > ordered[-1]
    assert len(store.rules("d", min={"adjusted_lift": ordered[0]})) == ordered.count(ordered[0])
    assert len(store.rules("d", max={"adjusted_lift": ordered[-1]})) == ordered.count(ordered[-1])
    for view in ("miner_rules", "miner_rule_history"):
        assert {row["rule_id"]: row["adjusted_lift"] for row in store.sql(f"SELECT * FROM {view}")} == lifts
    store.mine("d", min_count=5, significance=0.05)
    assert {rule.adjusted_lift for rule in store.rules("d")} == {None}
    with pytest.raises(miner.UsageError, match="Mine with --adjusted"):
        store.rules("d", sort="adjusted_lift")


def test_a_table_and_later_orders_are_not_adjusted(sqlite_store):
    sqlite_store.ingest("d", EXAMPLES / "weather.csv", layout="table")
    assert "adjusted" not in sqlite_store.mine("d").settings
    with pytest.raises(miner.UsageError, match=r"--adjusted .* --layout table"):
        sqlite_store.mine("d", adjusted=True)
    with pytest.raises(miner.UsageError, match="--later cannot be combined with --adjusted"):
        sqlite_store.mine("d", adjusted=True, later="30d")


def test_python_can_turn_the_presets_flag_off(sqlite_store):
    load(sqlite_store, [uneven(random.Random(0), 400)])
    version = sqlite_store.mine("d", adjusted=False)
    assert "adjusted" not in version.settings
    assert version.rule_count

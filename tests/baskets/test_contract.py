"""What every way of keeping and counting baskets must do, against brute force."""

import random
from collections import Counter
from contextlib import contextmanager
from itertools import combinations

import numpy as np
import pytest

from miner.baskets.opening import open_baskets
from miner.compute.tuning import tuning
from miner.itemsets.counter import TooManyPairs
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.lists import load_item_counts
from miner.store.rulesets import get_version
from tests import oracle
from tests.baskets.worlds import Attached, Cursored, Duck, Ingested, Remote, Tracked, open_world
from tests.samples import ITEMS, random_baskets, random_settings

WINDOW_DAYS, MAX_SIZE = 12, 7
WINDOW = {"time": "at", "keep_last": f"{WINDOW_DAYS}d", "max_basket_size": MAX_SIZE}
STORES = [(engine, keeping) for engine in ("sqlite", "postgres") for keeping in ("packed", "in_place")]
ELSEWHERE = [("duckdb", "in_place", Duck), ("postgres", "in_place", Remote)]
ONE_OF_EACH = [*((*store, Attached) for store in STORES), *ELSEWHERE]
# Each way of finding changes meets a window on one engine, and none on the other.
HISTORIES = [
    *(
        (engine, keeping, kind, (number + (engine == "sqlite") + (keeping == "packed")) % 2 == 0)
        for engine, keeping in STORES
        for number, kind in enumerate((Ingested, Attached, Tracked, Cursored))
    ),
    *((*way, windowed) for way in ELSEWHERE for windowed in (False, True)),
    ("duckdb", "packed", type("PackedDuck", (Duck,), {"way": {}, "found_by": {"comparison"}}), False),
]


def name_of(value):
    return getattr(value, "__name__", None)


def baskets_of(rows, windowed):
    items, days = {}, {}
    for key, item, day in rows:
        items.setdefault(key, set()).update([item] if item else [])
        days[key] = max(day, days.get(key, day))
    if not windowed:
        return items
    return {k: v for k, v in items.items() if days[k] >= max(days.values()) - WINDOW_DAYS and len(v) <= MAX_SIZE}


def stored_item_counts(store, name):
    with store._session.store() as database, database.reading():
        items = load_vocabulary(database, get_dataset(database, "d").id).items
        counts = load_item_counts(database, get_version(database, name).id, len(items))
    return {item: count for item, count in zip(items, counts.tolist(), strict=True) if count}


@pytest.mark.parametrize(("engine", "keeping", "kind", "windowed"), HISTORIES, ids=name_of)
def test_updates_equal_brute_force(request, engine, keeping, kind, windowed, small_pieces):
    rng = random.Random(f"{engine} {keeping} {kind.__name__} {windowed}")
    store, world = open_world(request, engine, kind, {keeping: True} | (WINDOW if windowed else {}))
    items, keys, day = list(ITEMS), iter(range(1, 10_000)), 0

    def arrivals(count):
        chances = [rng.choice([0.1, 0.35, 0.7]) for _ in items]  # Tastes drift, so itemsets rise and fall.
        return [
            (key, item, day)
            for key in [next(keys) for _ in range(count)]
            for item in [item for item, p in zip(items, chances, strict=True) if rng.random() < p] or [None]
        ]

    world.add(arrivals(40) + [(next(keys), item, 0) for item in ITEMS])
    # Real data is counted by bitmaps, which so few baskets would not get unasked.
    plans = {"plain": ({"min_support": 0.15}, "bitmap"), "random": (random_settings(rng), rng.choice(["auto", "join"]))}
    for name, (settings, strategy) in plans.items():
        store.mine("d", name=name, strategy=strategy, **settings)
    assert store.datasets()[0].in_place == (keeping == "in_place")
    actions = ["slide", "slide", "edit", "delete", "disturb", "new item", "fall behind"]
    made, before = [], baskets_of(world.rows, windowed)
    for step, action in enumerate(["insert", *rng.sample(actions, len(actions)), "flood"]):
        known = sorted({row[0] for row in world.rows})
        items += [f"new {step}"] * (action == "new item")
        day += 7 * (action == "slide")
        if action == "edit":
            world.add([(key, rng.choice(items), day) for key in rng.sample(known, 3)])
        elif action == "delete" and world.can_delete:
            world.delete([*rng.sample(known[:-1], 3), known[-1]])
        elif action in ("delete", "disturb"):
            world.disturb(rng, ITEMS)
        else:
            world.add(arrivals(4 * len(before) if action == "flood" else rng.randint(3, 14)))
        if action == "fall behind":  # One rule set moves on, with other settings, and the other stays.
            plans["random"] = (random_settings(rng), "auto")
            store.mine("d", name="random", **plans["random"][0])
            continue
        made += (versions := [one for one in store.update("d") if one.ruleset == "plain"])
        baskets = baskets_of(world.rows, windowed)
        for name, (settings, _) in plans.items():
            assert oracle.stored(store, name) == oracle.mine(list(baskets.values()), **settings), (step, action, name)
        assert stored_item_counts(store, "plain") == Counter(item for basket in baskets.values() for item in basket)
        for version in versions:
            assert version.basket_count == len(baskets) == len(before) + version.baskets_added - version.baskets_removed
            assert version.changes_found_by in world.found_by
            assert version.verified == (version.changes_found_by != "cursor")
        before = baskets
    assert made[-1].method == "full"  # After the flood, an update does not pay.
    if world.keeps_baskets or not windowed:
        assert made[0].method == "incremental"
    if world.keeps_baskets:
        assert sum(version.method == "incremental" for version in made) > 2


@contextmanager
def scope_of(store, strategy="auto", level=()):
    """All the baskets of `d`, and the number of each item."""
    with store._session.store() as database:
        with database.reading():
            baskets = open_baskets(store._session, database, get_dataset(database, "d"))
        with database.scratch():
            yield (
                baskets.seen_by(baskets.snapshot, keys=True).at(baskets.taxonomy(level), strategy),
                baskets.names.vocabulary,
            )


def assert_counts(scope, vocabulary, baskets, rng):
    counter, supports, names = scope.counter, oracle.supports(baskets), np.array(vocabulary.items)

    def spelt(level):
        return dict(zip(map(frozenset, names[level.itemsets].tolist()), level.counts.tolist(), strict=True))

    assert scope.basket_count == len(baskets)
    assert {size: n for size, n in enumerate(scope.sizes().tolist()) if n} == Counter(map(len, baskets))
    assert spelt(counter.items(4)) == {one: count for one, count in supports.items() if len(one) == 1 and count >= 4}
    order = rng.sample(range(len(names)), len(names))
    wanted = (frozenset(names[[first, second]]) for first, second in combinations(order, 2) if first in order[:3])
    pairs = {pair: supports[pair] for pair in wanted if supports[pair] >= 3}
    assert spelt(counter.pairs(np.array(order), 3, 3, len(pairs))) == pairs
    if pairs:
        with pytest.raises(TooManyPairs):
            counter.pairs(np.array(order), 3, 3, len(pairs) - 1)
    for size in (1, 2, 3, 5):
        itemsets = np.array(list(combinations(order, size))[:40])
        expected = [supports[frozenset(one)] for one in names[itemsets].tolist()]
        assert counter.count(itemsets).tolist() == expected
        assert counter.extend(itemsets, 5).tolist() == [count * (count >= 5) for count in expected]


@pytest.mark.parametrize(("engine", "keeping", "kind"), ONE_OF_EACH, ids=name_of)
def test_scopes_and_counters_equal_brute_force(request, tmp_path, monkeypatch, engine, keeping, kind, small_pieces):
    rng, groups = random.Random(f"{engine} {keeping}"), {"a": "x", "a b": "x", "c": "y", "z": "y"}
    (tmp_path / "kinds.csv").write_text("item,kind\n" + "".join(f"{k},{v}\n" for k, v in groups.items()))
    store, world = open_world(request, engine, kind, {keeping: True, "groups": {"kind": tmp_path / "kinds.csv"}})
    keyed = dict(enumerate([set(), *(basket for _ in range(8) for basket in random_baskets(rng))], 1))
    world.add([(key, item, 0) for key, basket in keyed.items() for item in basket or [None]])
    store.update("d")
    assert len(keyed) > 128  # So that bitmaps have several parts.
    for strategy, rows_per_bitmap in (("bitmap", 0), ("bitmap", 10**9), ("join", 0)):  # The second makes pairs sparse.
        monkeypatch.setattr(tuning, "rows_per_bitmap", rows_per_bitmap)
        with scope_of(store, strategy) as (scope, vocabulary):
            assert_counts(scope, vocabulary, list(keyed.values()), rng)
    lifted = {key: {*basket, *(f"kind={groups[i]}" for i in basket & groups.keys())} for key, basket in keyed.items()}
    for level, baskets, pair in (((), keyed, ["a", "z"]), (("item", "kind"), lifted, ["kind=x", "B"])):
        with scope_of(store, "bitmap", level) as (scope, vocabulary):
            numbers = [vocabulary.numbers[item] for item in pair]
            for narrowed, holds in ((scope.having(numbers), True), (scope.lacking(numbers), False)):
                some = {key: basket for key, basket in baskets.items() if (set(pair) <= basket) == holds}
                assert list(narrowed.keys(12).items()) == [(str(key), len(some[key])) for key in sorted(some)[:12]]
                largest = sorted(some, key=lambda key: (-len(some[key]), key))[:3]
                assert list(narrowed.keys(3, largest=True)) == list(map(str, largest))
            assert_counts(narrowed, vocabulary, list(some.values()), rng)


@pytest.mark.large
def test_commands_that_go_back_to_the_baskets_agree(request, tmp_path):
    rng, answers = random.Random(4), []
    rows = [(key, item, key % 20) for key, basket in enumerate(random_baskets(rng) * 3, 1) for item in basket or [None]]
    for engine, keeping, kind in (("sqlite", "packed", Attached), ("postgres", "in_place", Attached), ELSEWHERE[0]):
        if engine == "duckdb":
            answers[0][0].uninstall()
        store, world = open_world(request, engine, kind, {keeping: True, **WINDOW})
        world.add(rows)
        profile, covers = (
            store.profile("d"),
            [list(store.cover("d", mode=mode, target="a")) for mode in ("any", "contrast")],
        )
        store.mine("d", min_count=3, max_size=2)
        store.mine("d", name="closed", min_count=3, kind="closed", max_consequent=1)
        explained = store.explain("d", store.rules("d")[0])
        examples = (explained.rule, explained.baskets_for, explained.baskets_against)
        answers.append((store, profile, covers, examples, list(store.compare("d", "closed"))))
    assert answers[0][1:] == answers[1][1:] == answers[2][1:]
    assert answers[0][3][1]

"""The searches for itemsets, and keeping their counts through changes, against brute force and with no store."""

import random

import pytest

from miner.itemsets.vocabulary import Vocabulary
from miner.itemsets.watch import Watch, WatchedCounter, floor_for
from miner.rules.search import search
from tests import oracle
from tests.in_memory import SetScope, mine, spelt, task_of
from tests.samples import ITEMS, random_baskets


@pytest.mark.parametrize("kind", ["closed", "maximal"])
def test_closed_and_maximal_sets_equal_brute_force(kind, small_pieces):
    rng = random.Random(kind)
    for _ in range(16):
        baskets, min_count = random_baskets(rng), rng.randint(1, 4)
        assert mine(baskets, min_count=min_count, kind=kind) == oracle.mine(baskets, min_count=min_count, kind=kind)


@pytest.mark.parametrize("settings", [{"min_support": 0.15}, {"min_count": 8, "require": ["a"]}])
@pytest.mark.parametrize("seed", range(4))
def test_near_frequent_itemsets_keep_counts_exact_through_changes(seed, settings, small_pieces):
    rng, vocabulary, items = random.Random(seed), Vocabulary(), list(ITEMS)

    def arrivals(count):
        chances = [rng.choice([0.1, 0.35, 0.7]) for _ in items]  # Tastes drift, so itemsets rise and fall.
        return [{item for item, p in zip(items, chances, strict=True) if rng.random() < p} for _ in range(count)]

    old, recent, watch, followed = [*arrivals(40), set(ITEMS)], [], None, 0
    for step in range(22):
        items += [f"new {step}"] * (step in (5, 12))
        came = arrivals(rng.randint(0, 14))
        left = [some.pop(rng.randrange(len(some))) for some in (old, old, recent) if some and rng.random() < 0.6]
        recent += came
        everything = SetScope(old + recent, vocabulary)
        task = task_of(vocabulary, **settings)
        total, min_count = everything.basket_count, task.settings.threshold(everything.basket_count)
        if watch and watch.covers(task.constraints, min_count):
            watch, followed = watch.after(SetScope(came, vocabulary), SetScope(left, vocabulary)), followed + 1
            result = search(WatchedCounter(watch, SetScope(recent, vocabulary), everything), total, task, min_count)
        else:
            result = search(everything, total, task, min_count, floor_for(min_count))
            old, recent, watch = old + recent, [], Watch(result.lattice.supports, result.floor - 1, task.constraints)
        assert spelt(result, vocabulary) == oracle.mine(old + recent, **settings), step
    assert followed > 15

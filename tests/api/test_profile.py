"""`cover` and `profile`."""

import random
from itertools import combinations

import pandas
import pytest

import miner
from tests import oracle, owner
from tests.api.test_mining import names
from tests.samples import ITEMS, random_baskets


def test_cover_all_equals_brute_force(store, small_pieces):
    rng = random.Random(6)
    for _ in range(6):
        store.ingest(name := next(names), baskets := [*random_baskets(rng)[:-1], {"a", "z"}])
        for size, target in [(1, None), (2, "z"), (3, None), (4, "a"), (7, None)]:
            counts = oracle.supports([basket - {target} for basket in baskets if target is None or target in basket])
            best = sorted((-count, sorted(itemset)) for itemset, count in counts.items() if len(itemset) == size)[:1]
            found = store.cover(name, size=size, target=target)
            assert [(-one.covered, list(one.items)) for one in found] == best
            for one in found if target else ():
                assert one.other_covered == sum(set(one.items) <= basket for basket in baskets if target not in basket)


def test_cover_any_takes_the_best_step_each_time(store):
    rng = random.Random(7)
    for _ in range(4):
        store.ingest(name := next(names), baskets := [set(rng.sample(ITEMS, rng.randint(0, 2))) for _ in range(40)])

        def covered(items, baskets=baskets):
            return sum(bool(basket & set(items)) for basket in baskets)

        steps, chosen = store.cover(name, size=3, mode="any"), ()
        for step in steps[::-1]:
            assert step.covered == covered(step.items) == max(covered([*chosen, item]) for item in ITEMS)
            assert step.added == step.covered - covered(chosen)
            chosen = step.items
        assert len(chosen) == 3
        assert steps[0].covered >= 0.63 * max(map(covered, combinations(ITEMS, 3)))


def requests(rng, causes):
    values = {
        "region": (["eu", "us", "asia", "sa"], [5, 3, 1, 1]),
        "browser": (["chrome", "safari", "firefox"], [7, 2, 1]),
        "version": (["1.1", "1.2", "1.3", "1.4"], [1, 2, 6, 1]),
        "endpoint": ([f"/api/{n}" for n in "abcdefghijkl"], None),
        "host": ([f"web{n}" for n in range(40)], None),
        "tls": (["yes", "no"], [97, 3]),
        "plan": (["free", "paid"], [9, 1]),
    }
    frame = pandas.DataFrame({name: rng.choices(*choices, k=60_000) for name, choices in values.items()})
    hit = pandas.DataFrame(
        {n: frame[list(cause)].eq(cause).all(axis=1) for n, cause in enumerate(causes)}, frame.index
    ).any(axis=1)
    return frame.assign(status=["failed" if rng.random() < (0.85 if caused else 0.01) else "ok" for caused in hit])


@pytest.mark.large
def test_contrast_finds_the_planted_causes_and_no_others(store):
    causes = [
        {"host": "web7"},
        {"browser": "safari", "version": "1.4"},
        {"endpoint": "/api/c", "plan": "free", "region": "us"},
    ]
    frame = requests(random.Random(9), causes)
    store.ingest("requests", frame, layout="table", column=list(frame))
    found = store.cover("requests", size=5, mode="contrast", target="status=failed")
    assert {one.items for one in found} == {
        tuple(f"{name}={value}" for name, value in cause.items()) for cause in causes
    }
    assert all(one.share > 20 * one.other_share and 0 < one.added <= one.covered for one in found)


@pytest.mark.large
def test_contrast_finds_nothing_in_noise(sqlite_url):
    store, frame = miner.connect(sqlite_url), requests(random.Random(9), [])
    store.ingest("requests", frame, layout="table", column=list(frame))
    assert list(store.cover("requests", mode="contrast", target="status=failed")) == []


def test_profile_reads_an_attached_table_and_stores_nothing(store, url):
    owner.create_lines(url, [["a", "b"]] * 6 + [["a"]] * 2 + [[], [f"i{n}" for n in range(40)]])
    store.attach("d", table="lines", basket="basket", item="item")
    found = store.profile("d", limit=2)
    assert (found.basket_count, found.item_count, found.empty_baskets, found.mean_size) == (10, 42, 1, 5.4)
    assert (found.size_percentiles["median"], found.outsized_count, next(iter(found.largest_baskets.items()))) == (
        2,
        1,
        ("10", 40),
    )
    assert [(one.items, one.support_count) for one in found.top_items] == [(("a",), 8), (("b",), 6)]
    assert [(one.min_count, one.itemset_count) for one in found.supports] == [(5, 3), (2, 3), (1, None)]
    assert store.datasets()[0].basket_count is None

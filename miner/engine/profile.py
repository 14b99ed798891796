"""What baskets look like, and what several supports would give."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints
from miner.errors import BudgetError
from miner.itemsets.apriori import Apriori
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Scope
from miner.itemsets.outsized import outsized_above, percentile
from miner.itemsets.vocabulary import Vocabulary
from miner.records import Itemset, Profile, SupportTrial

TRIAL_ITEMSETS = 100_000

_SUPPORTS = [Fraction(per_mille, 1000) for per_mille in (900, 500, 200, 100, 50, 20, 10, 5, 2, 1)]

_PERCENTILES = {"min": 1e-12, "p25": 0.25, "median": 0.5, "p75": 0.75, "p90": 0.9, "p99": 0.99, "max": 1.0}


def _trials(scope: Scope, item_count: int, frequencies: Ints) -> Iterator[SupportTrial]:
    """Falling supports, up to the first that gives too much."""
    constraints, last = Constraints.of(np.ones(item_count, dtype=bool)), None
    for support in _SUPPORTS:
        min_count = math.ceil(support * scope.basket_count)
        if min_count == last or not (items := int((frequencies >= min_count).sum())):
            continue
        last = min_count
        try:
            found = sum(map(len, Apriori(scope.counter, constraints, Budget(TRIAL_ITEMSETS), min_count).levels()))
        except BudgetError:
            yield SupportTrial(float(support), min_count, items, None)
            return
        yield SupportTrial(float(support), min_count, items, found)


def profile_of(database: StoreDatabase, name: str, scope: Scope, vocabulary: Vocabulary, limit: int) -> Profile:
    total, sizes = scope.basket_count, scope.sizes()
    with database.scratch():
        items = scope.counter.items(1)
        supports = tuple(_trials(scope, len(vocabulary), items.counts))
    top = items[np.lexsort((vocabulary.ranks()[items.itemsets[:, 0]], -items.counts))[:limit]]
    fence = outsized_above(sizes)
    return Profile(
        dataset=name,
        basket_count=total,
        item_count=len(items),
        empty_baskets=int(sizes[0]),
        mean_size=float(sizes @ np.arange(len(sizes))) / total,
        size_percentiles={label: percentile(sizes, share) for label, share in _PERCENTILES.items()},
        outsized_above=fence,
        outsized_count=int(sizes[fence + 1 :].sum()),
        largest_baskets=scope.keys(5, largest=True),
        top_items=tuple(
            Itemset(*vocabulary.spell(item), count, total, count / total)
            for item, count in zip(top.itemsets.tolist(), top.counts.tolist(), strict=True)
        ),
        supports=supports,
    )

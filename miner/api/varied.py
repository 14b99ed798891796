"""`rules --varied`: an order in which one family of items cannot fill the first screen."""

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, distinct, locate, slices
from miner.store.contents import Spellings
from miner.store.ranked import RankedRules

_STEP = 5_000  # Items are read for so many rules at a time, as a screen is usually full long before the end.


def varied_order(database: StoreDatabase, ranked: RankedRules, limit: int | None) -> Ints:
    """Positions of the rules that share no item with one placed before them, then of the rest, each in rank order."""
    first = ranked[:1].consequents
    has_one_consequent = all((some.consequents == first).all() for some in ranked.batches())
    is_repeat = np.ones(len(ranked), dtype=bool)
    shown: set[str] = set()
    # Itemsets known to hold a shown item. On dense data they soon settle every rule, whose items need not be read.
    taken = np.zeros(0, np.int64)
    for part in slices(len(ranked), _STEP):
        if limit is not None and np.count_nonzero(~is_repeat) >= limit:
            break
        some = ranked[part]
        sides = np.array([some.antecedents] if has_one_consequent else [some.antecedents, some.consequents])
        rows = np.flatnonzero((locate(taken, sides.ravel()) < 0).reshape(sides.shape).all(axis=0))
        ids = distinct(sides[:, rows].ravel())
        items = {one: spelt[0] for one, spelt in zip(ids.tolist(), Spellings(database, ids).of(ids), strict=True)}
        for row, rule in zip(rows.tolist(), sides[:, rows].T.tolist(), strict=True):
            if all(shown.isdisjoint(items[side]) for side in rule):
                shown.update(*(items[side] for side in rule))
                is_repeat[part.start + row] = False
        taken = distinct(np.append(taken, ids[[not shown.isdisjoint(held) for held in items.values()]]))
    return np.argsort(is_repeat, kind="stable")[:limit]

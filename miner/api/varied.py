"""`rules --varied`: an order in which one family of items cannot fill the first screen."""

from itertools import chain

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, slices
from miner.store.contents import Spellings, StoredRules

_STEP = 20_000  # Items are read for so many rules at a time, as a screen is usually full long before the end.


def varied_order(database: StoreDatabase, ranked: StoredRules, limit: int | None) -> Ints:
    """Positions of the rules that share no item with one placed before them, then of the rest, each in rank order."""
    has_one_consequent = bool((ranked.consequents == ranked.consequents[:1]).all())
    sides = [ranked.antecedents] if has_one_consequent else [ranked.antecedents, ranked.consequents]
    is_repeat = np.ones(len(ranked), dtype=bool)
    shown: set[str] = set()
    for part in slices(len(ranked), _STEP):
        if limit is not None and np.count_nonzero(~is_repeat) >= limit:
            break
        spellings = Spellings(database, *(side[part] for side in sides))
        spelt = [[items for items, _ in spellings.of(side[part])] for side in sides]
        for position, rule in enumerate(zip(*spelt, strict=True), part.start):
            if shown.isdisjoint(chain(*rule)):
                shown.update(*rule)
                is_repeat[position] = False
    return np.argsort(is_repeat, kind="stable")[:limit]

"""`--varied`: an order in which one family of items cannot fill the first screen."""

from collections.abc import Callable

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, distinct, locate, slices
from miner.listing import as_cells
from miner.store.contents import Spellings
from miner.store.ranked import RankedRules

_STEP = 5_000  # Items are read for so many rows at a time, as a screen is usually full long before the end.


def varied_rules(database: StoreDatabase, ranked: RankedRules, limit: int | None) -> Ints:
    """A consequent that all the rules have does not count as shared."""
    first = ranked[:1].consequents
    has_one_consequent = all((some.consequents == first).all() for some in ranked.batches())

    def sides(part: slice) -> Ints:
        some = ranked[part]
        return np.array([some.antecedents] if has_one_consequent else [some.antecedents, some.consequents])

    return _varied_order(database, len(ranked), sides, limit)


def varied_itemsets(database: StoreDatabase, ids: Ints, limit: int | None) -> Ints:
    return _varied_order(database, len(ids), lambda part: ids[None, part], limit)


def _varied_order(database: StoreDatabase, length: int, sides_in: Callable[[slice], Ints], limit: int | None) -> Ints:
    """Positions of the rows that share no item with one placed before them, then of the rest, each in rank order.

    `sides_in` gives the ids of the itemsets that make up some rows, with a column for each row.
    """
    is_repeat = np.ones(length, dtype=bool)
    shown: set[str] = set()
    # Itemsets known to hold a shown item. On dense data they soon settle every rule, whose items need not be read.
    taken = np.zeros(0, np.int64)
    for part in slices(length, _STEP):
        if limit is not None and np.count_nonzero(~is_repeat) >= limit:
            break
        sides = sides_in(part)
        rows = np.flatnonzero((locate(taken, sides.ravel()) < 0).reshape(sides.shape).all(axis=0))
        ids = distinct(sides[:, rows].ravel())
        items = dict(zip(ids.tolist(), as_cells(Spellings(database, ids).columns(ids)[0]), strict=True))
        for row, own in zip(rows.tolist(), sides[:, rows].T.tolist(), strict=True):
            if all(shown.isdisjoint(items[side]) for side in own):
                shown.update(*(items[side] for side in own))
                is_repeat[part.start + row] = False
        taken = distinct(np.append(taken, ids[[not shown.isdisjoint(held) for held in items.values()]]))
    return np.argsort(is_repeat, kind="stable")[:limit]

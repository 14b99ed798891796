"""A `SupportCounter` of customers, for itemsets in two steps (see itemsets/steps.py)."""

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import constant
from miner.compute.arrays import Ints, Mask, slices
from miner.compute.tuning import tuning
from miner.counting.later import joins
from miner.counting.later.histories import Histories
from miner.counting.rows import RowBitmapCounter
from miner.itemsets.counter import Level, TooManyPairs
from miner.itemsets.steps import as_earlier, as_later, by_step, is_later, items_of
from miner.options.settings import Strategy

_SAMPLE = 3_000


def _pairs_at(places: Ints, later: Ints, earlier: Ints) -> Ints:
    """Some of all the pairs, which are in order of the later item."""
    return np.column_stack([later[places // len(earlier)], earlier[places % len(earlier)]])


class CustomerCounter:
    """A customer who bears a rule out has bought all its items, whatever the order. So bitmaps of customers rule most
    candidates out, and a join of purchases counts the rest.
    """

    def __init__(self, histories: Histories, customer_count: int, item_count: int, strategy: Strategy) -> None:
        self._histories, self._database = histories, histories.database
        self._customer_count, self._item_count, self._strategy = customer_count, item_count, strategy
        self._loaded = np.zeros(item_count, dtype=bool)

    def items(self, min_count: int) -> Level:
        self._load(np.arange(self._item_count))
        return Level(np.arange(len(self._singles), dtype=np.int32)[:, None], self._singles).at_least(min_count)

    def pairs(self, items: Ints, anchors: int, min_count: int, limit: int) -> Level:
        """The anchors are later items, and only earlier items pair with them."""
        self._load(items_of(items))
        usable = self._in_rules[items] >= min_count
        later, earlier = items[:anchors][usable[:anchors]], items[usable & ~is_later(items)]
        if not (len(later) and len(earlier)):
            return Level.empty(2)
        joined_rows = self._joined_rows(items_of(earlier), items_of(later))
        if self._strategy == "bitmap" or (
            self._strategy == "auto" and self._ruling_out_pays(later, earlier, min_count, int(joined_rows.sum()))
        ):
            parts = []
            for some in slices(len(later) * len(earlier), tuning.candidates_at_once):
                pairs = _pairs_at(np.arange(some.start, some.stop), later, earlier)
                pairs = pairs[self._hopeful(pairs, min_count)]
                parts.append(Level(pairs, self._count(pairs, min_count)).at_least(min_count))
                if sum(map(len, parts)) > limit:
                    raise TooManyPairs
            return Level.concat(parts)
        found = joins.frequent_pairs(self._histories, items_of(earlier), items_of(later), joined_rows, min_count, limit)
        return Level(np.column_stack([as_later(found.itemsets[:, 0]), as_earlier(found.itemsets[:, 1])]), found.counts)

    def extend(self, candidates: Ints, min_count: int) -> Ints:
        """Each row has one later item."""
        counts, rows = np.zeros(len(candidates), np.int64), np.arange(len(candidates))
        if len(rows):
            self._load(items_of(candidates))
            is_costly = self._look_ups(candidates) > self._purchases.sum()
            if self._strategy == "bitmap" or (self._strategy == "auto" and is_costly):
                rows = rows[self._hopeful(candidates, min_count)]
            counts[rows] = self._count(candidates[rows], min_count)
        return counts

    def count(self, itemsets: Ints) -> Ints:
        if not len(itemsets):
            return np.zeros(0, np.int64)
        self._load(items_of(itemsets))
        return self._singles[itemsets[:, 0]] if itemsets.shape[1] == 1 else self._count(itemsets, 1)

    def _load(self, items: Ints) -> None:
        """An update asks all customers about few items, and is spared the purchases of the others."""
        if self._loaded[items].all():
            return
        self._loaded[items] = True
        self._loaded |= self._loaded.sum() > tuning.few_items
        self._histories.load(None if self._loaded.all() else np.flatnonzero(self._loaded))
        ids, *found = self._database.integers("count level 1", joins.count_items(self._histories), show=True)
        counts = np.zeros((len(found), self._item_count), np.int64)
        counts[:, ids] = found
        self._purchases, customers, leading, following = counts
        self._singles, self._in_rules = by_step(customers, following), by_step(leading, following)
        self._joins = [kind(self._histories, self._purchases) for kind in (joins.SameBasket, joins.LaterBasket)]
        self._in_any_order: RowBitmapCounter | None = None

    def _count(self, itemsets: Ints, min_count: int) -> Ints:
        """With the rarest item first, and a later item last."""
        items = items_of(itemsets)
        columns = np.lexsort((items, self._purchases[items], is_later(itemsets)), axis=1)
        items, counts = np.take_along_axis(items, columns, axis=1), np.zeros(len(items), np.int64)
        order, later_items = np.lexsort(items.T[::-1]), is_later(itemsets).sum(axis=1)
        for how_many, join in enumerate(self._joins):
            if len(rows := order[later_items[order] == how_many]):
                counts[rows] = join.extend(items[rows], min_count)
        return counts

    def _ruling_out_pays(self, later: Ints, earlier: Ints, min_count: int, joined_rows: int) -> bool:
        """Costs are in rows of the self-join. At a low threshold few pairs are ruled out, which a sample shows."""
        count = len(later) * len(earlier)
        cost = count * (tuning.rows_per_bitmap + self._customer_count / 4000) / 2
        if cost >= joined_rows:
            return False
        sample = _pairs_at(np.sort(np.random.default_rng(0).integers(count, size=min(count, _SAMPLE))), later, earlier)
        look_ups = self._look_ups(sample[self._hopeful(sample, min_count)]) * count / len(sample)
        return cost + look_ups / 2 < joined_rows

    def _hopeful(self, candidates: Ints, min_count: int) -> Mask:
        if self._in_any_order is None:
            bought = self._histories.bought.c
            steps = (
                sa.select(
                    bought.customer.label("basket"), (bought.id * constant(2) + constant(step)).label("id")
                ).where(bought[name] == 1)
                for step, name in enumerate(("leads", "follows"))
            )
            rows = sa.union_all(*steps).subquery("customer_items")
            self._in_any_order = RowBitmapCounter(self._database, rows, self._customer_count)
        return self._in_any_order.extend(candidates, min_count) > 0

    def _look_ups(self, candidates: Ints) -> int:
        """At most: one for each purchase of a candidate's rarest earlier item."""
        return int(np.where(is_later(candidates), 2**40, self._purchases[items_of(candidates)]).min(axis=1).sum())

    def _joined_rows(self, earlier: Ints, later: Ints) -> Ints:
        """About how many rows a self-join makes for each later item."""
        orders = self._histories.orders.c
        sums = sa.select(sa.func.sum(orders.size * orders.ahead), sa.func.sum(orders.size * orders.follows))
        ((joined, following),) = self._database.fetch("size up the self-join", sums)
        share = self._purchases[earlier].sum() / self._purchases.sum()
        # Purchases stand to customers among the later baskets about as they do among all.
        rows = self._in_rules[as_later(later)] * self._purchases.sum() / max(1, self._singles[::2].sum())
        return np.asarray(float(joined) * share * rows / float(following), np.int64)

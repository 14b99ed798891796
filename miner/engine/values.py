"""What the itemsets and rules of a result are worth."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.baskets.scopes.base import BasketScope
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints, Mask, locate
from miner.rules.table import Lattice
from miner.text.amounts import MAX_AMOUNT, NO_VALUE, too_large

Exact: TypeAlias = NDArray[Any]  # Of Python's integers, which cannot overflow.


@dataclass(frozen=True)
class _Wholes:
    """The distinct itemsets of one size, and how some rows of sides map to them."""

    itemsets: Ints
    rows: Ints
    places: Ints  # For each of those rows, its itemset.
    is_second: Mask  # For each of those rows, which items of its itemset are on its second side.


class Valuer:
    """It takes rows of two sides, as references into a lattice. An itemset is a row whose second side is 0.

    For each side it gives the sum of its items' amounts, over the baskets that hold both sides.
    """

    def __init__(self, lattice: Lattice, taxonomy: Taxonomy, everything: Callable[[Taxonomy], BasketScope]) -> None:
        self._lattice, self._taxonomy, self._everything = lattice, taxonomy, everything

    def values(self, sides: Ints, earlier: Ints | None = None, changes: Sequence[BasketScope] = ()) -> Ints:
        """`earlier` values are brought up to date from the `changes`: the baskets that came, and those that left."""
        known = np.zeros(len(sides), bool) if earlier is None else earlier[:, 0] != NO_VALUE
        values = np.zeros(sides.shape, object)
        values[~known] = self._sums(self._everything(self._taxonomy), sides[~known])
        if earlier is not None:
            came, left = (self._sums(scope, sides[known]) for scope in changes)
            values[known] = earlier[known].astype(object) + came - left
        doubled = self._doubled(sides)
        values[doubled] = 0
        if any((abs(some) > MAX_AMOUNT).any() for some in (values, values.sum(axis=1))):
            raise too_large("The value of an itemset")
        return np.where(doubled[:, None], NO_VALUE, values.astype(np.int64))

    def _sums(self, scope: BasketScope, sides: Ints) -> Exact:
        sums = np.zeros(sides.shape, object)
        if len(sides):
            wholes = list(self._wholes(sides))
            for some, by_item in zip(wholes, scope.sums([one.itemsets for one in wholes]), strict=True):
                amounts = by_item.astype(object)[some.places]
                for side, is_on_it in enumerate((~some.is_second, some.is_second)):
                    sums[some.rows, side] = np.where(is_on_it, amounts, 0).sum(axis=1)
        return sums

    def _doubled(self, sides: Ints) -> Mask:
        """Where two groups share a row in a basket that holds the whole, so that it would count twice."""
        doubled = np.zeros(len(sides), bool)
        marked, pairs = self._taxonomy.with_marks()
        if not len(pairs):
            return doubled
        scope = self._everything(marked)
        for some in self._wholes(sides):
            for one, other in combinations(some.itemsets.T.astype(np.int64), 2):
                found = locate(pairs, one << 32 | other)
                if len(places := np.flatnonzero(found >= 0)):
                    asked = np.column_stack([some.itemsets[places], self._taxonomy.item_count + found[places]])
                    doubled[some.rows] |= np.isin(some.places, places[scope.counter.count(asked) > 0])
        return doubled

    def _wholes(self, sides: Ints) -> Iterator[_Wholes]:
        by_size = defaultdict(list)
        for rows, firsts in self._lattice.by_size(sides[:, 0]):
            is_rule = sides[rows, 1] != 0
            parts = [(np.flatnonzero(~is_rule), firsts[~is_rule][:, :0])]
            parts += [
                (np.flatnonzero(is_rule)[some], seconds)
                for some, seconds in self._lattice.by_size(sides[rows[is_rule], 1])
            ]
            for some, seconds in parts:
                if len(some):
                    both = np.column_stack([firsts[some], seconds])
                    by_size[both.shape[1]].append((rows[some], np.sort(both), np.argsort(both) >= firsts.shape[1]))
        for found in by_size.values():
            rows, itemsets, is_second = map(np.concatenate, zip(*found, strict=True))
            itemsets, places = np.unique(itemsets, axis=0, return_inverse=True)
            yield _Wholes(itemsets, rows, places.ravel(), is_second)

"""The same rules, counted on several sets of baskets."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Floats, Ints
from miner.itemsets.counter import Scope, counts_in
from miner.itemsets.vocabulary import Vocabulary
from miner.rules.measures import Counts
from miner.rules.shifts import chance_counts

Fields: TypeAlias = tuple[Any, ...]  # Of `Sides`, in order.


@dataclass(frozen=True)
class Tally:
    """Some rules, in one set of baskets."""

    sides: Ints  # For each rule, where `itemsets` has all its items, its antecedent and its consequent.
    itemsets: Ints
    sold: Ints  # The count of every item of the dataset.
    sizes: Ints  # How many baskets hold 0, 1, 2, … items.

    @property
    def basket_count(self) -> int:
        return int(self.sizes.sum())

    def counts(self, rules: Ints | slice = slice(None)) -> Counts:
        both, antecedents, consequents = self.itemsets[self.sides[:, rules]]
        return Counts(both, antecedents, consequents, self.basket_count)

    def without(self, part: "Tally") -> "Tally":
        sizes = self.sizes.copy()
        sizes[: len(part.sizes)] -= part.sizes
        return Tally(self.sides, self.itemsets - part.itemsets, self.sold - part.sold, sizes)


class ComparedRules:
    """Ids differ between datasets, so the items identify a rule here. The rules are in the order that breaks ties."""

    def __init__(self, rules: Iterable[Fields]) -> None:
        first: dict[Fields, Fields] = {}
        for fields in rules:
            first.setdefault(fields[1:3], fields)
        self.fields = [first[key] for key in sorted(first, key=lambda key: (len(key[0]) + len(key[1]), key))]
        places: dict[tuple[str, ...], int] = {}

        def place(itemset: Iterable[str]) -> int:
            return places.setdefault(tuple(sorted(itemset)), len(places))

        sides = [(place(one[1] + one[2]), place(one[1]), place(one[2])) for one in self.fields]
        self.sides = np.array(sides, np.int64).reshape(-1, 3).T
        items = {item for one in self.fields for item in one[1] + one[2]}
        self._items = {item: n for n, item in enumerate(sorted(items))}
        self._singles = np.array([place([item]) for item in self._items], np.int64)
        by_size = defaultdict(list)
        for itemset, row in places.items():
            by_size[len(itemset)].append([row, *map(self._items.__getitem__, itemset)])
        self._itemsets, self._itemset_count = [np.array(some) for some in by_size.values()], len(places)

    def __len__(self) -> int:
        return len(self.fields)

    def tally(self, database: StoreDatabase, scope: Scope, vocabulary: Vocabulary) -> Tally:
        """An itemset with an item that this side has never seen is in no basket."""
        numbers = np.array([vocabulary.numbers.get(item, -1) for item in self._items], np.int64)
        counts = np.zeros(self._itemset_count, np.int64)
        with database.scratch():
            for some in self._itemsets:
                rows, itemsets = some[:, 0], numbers[some[:, 1:]]
                if (known := (itemsets >= 0).all(axis=1)).any():
                    counts[rows[known]] = scope.counter.count(itemsets[known])
            return Tally(self.sides, counts, counts_in(scope, len(vocabulary)), scope.sizes())

    def unsold(self, rule: int, *sides: Tally) -> tuple[str, ...]:
        items = sorted(self.fields[rule][1] + self.fields[rule][2])
        return tuple(one for one in items if not all(side.itemsets[self._singles[self._items[one]]] for side in sides))

    def log_lift_by_sizes(self, tally: Tally) -> Floats:
        """What basket sizes alone give each rule, going by all other itemsets. Not finite where there are none."""
        excess, total = np.zeros(self._itemset_count), tally.basket_count
        with np.errstate(divide="ignore", invalid="ignore"):
            shares = tally.itemsets[self._singles] / total
            for some in self._itemsets:
                if (size := some.shape[1] - 1) > 1:
                    rows, (held, expected) = some[:, 0], chance_counts(tally.sizes, tally.sold, size)
                    own = total * shares[some[:, 1:]].prod(axis=1)
                    excess[rows] = np.log((held - tally.itemsets[rows]) / (expected - own))
            both, antecedents, consequents = excess[self.sides]
            return np.asarray(both - antecedents - consequents)

"""Rules in bulk. A side is a reference to an itemset among the known supports: size << 32 | position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.itemsets.counter import SupportCounter
from miner.itemsets.supports import Supports
from miner.rules.measures import Counts


@dataclass(frozen=True)
class Rules:
    antecedents: Ints
    consequents: Ints
    counts: Counts

    @classmethod
    def concat(cls, parts: Sequence["Rules"], basket_count: int) -> "Rules":
        columns = [
            (p.antecedents, p.consequents, p.counts.support_count, p.counts.antecedent_count, p.counts.consequent_count)
            for p in parts
        ]
        joined = [np.concatenate([np.zeros(0, np.int64), *(part[i] for part in columns)]) for i in range(5)]
        return cls(joined[0], joined[1], Counts(joined[2], joined[3], joined[4], basket_count))

    def __len__(self) -> int:
        return len(self.antecedents)

    @property
    def sizes(self) -> Ints:
        return (self.antecedents >> 32) + (self.consequents >> 32)

    def __getitem__(self, rows: Ints | Mask | slice) -> "Rules":
        return Rules(self.antecedents[rows], self.consequents[rows], self.counts[rows])


class Lattice:
    """The itemsets that rules are made of. A subset that the search passed over is counted when first asked for."""

    def __init__(self, counter: SupportCounter, basket_count: int) -> None:
        self.supports = Supports()
        self.basket_count = basket_count
        self._counter = counter

    def afresh(self) -> "Lattice":
        """An empty one on the same baskets."""
        return Lattice(self._counter, self.basket_count)

    def look_up(self, itemsets: Ints) -> tuple[Ints, Ints]:
        """The reference and the count of each itemset, whose items are in rising order."""
        size = itemsets.shape[1]
        positions = self.supports.learn(itemsets, self._counter.count)
        return size << 32 | positions.astype(np.int64), self.supports.level(size).counts[positions]

    def by_size(self, references: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For each size, which of the references have it, and their itemsets."""
        sizes = references >> 32
        for size in np.flatnonzero(np.bincount(sizes)).tolist():
            rows = np.flatnonzero(sizes == size)
            yield rows, self.supports.level(size).itemsets[references[rows] & 0xFFFFFFFF]

    def by_shape(self, rules: Rules) -> Iterator[tuple[Ints, Ints, Ints]]:
        """For each pair of sizes, which of the rules have it, and their antecedents and consequents."""
        for rows, antecedents in self.by_size(rules.antecedents):
            for within, consequents in self.by_size(rules.consequents[rows]):
                yield rows[within], antecedents[within], consequents

    def places(self, references: Ints, ranks: Ints) -> Ints:
        """Numbers that sort itemsets as their lists of items sort, in code-point order."""
        distinct, inverse = np.unique(references, return_inverse=True)
        # Big-endian bytes compare as the lists do, and the padding puts a prefix first.
        lists = np.zeros((len(distinct), int(distinct.max(initial=1 << 32)) >> 32), dtype=">u4")
        for rows, itemsets in self.by_size(distinct):
            lists[rows, : itemsets.shape[1]] = np.sort(ranks[itemsets], axis=1) + 1
        return np.argsort(np.argsort(lists.view(f"S{4 * lists.shape[1]}")[:, 0]))[inverse]

    def tie_order(self, rules: Rules, ranks: Ints) -> Ints:
        """The order that breaks ties: fewer items, then antecedent, then consequent."""
        places = self.places(np.concatenate([rules.antecedents, rules.consequents]), ranks)
        order = np.argsort(places[: len(rules)] << 32 | places[len(rules) :])
        return order[np.argsort(rules.sizes[order], kind="stable")]

    def by_leverage(self, rules: Rules, ranks: Ints) -> Rules:
        """In the order that `rules` lists them."""
        rules = rules[self.tie_order(rules, ranks)]
        return rules[np.argsort(-rules.counts.measure("leverage"), kind="stable")]

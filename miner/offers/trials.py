"""What a trial is, and scoring a ranking on trials."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from miner.compute.arrays import Ints, batches, locate, spans, starts_of
from miner.itemsets.block import Block
from miner.offers.ranking import Ranking

FEWEST_ITEMS, MOST_ITEMS = 2, 50
_ENTRIES_AT_ONCE = 500_000
_EXACT_UP_TO = 500  # Units that differ. Past that, the normal curve is as good.


class Trials(NamedTuple):
    """A trial is a hit if an offer to its basket is one of its wanted items."""

    baskets: Block
    wanted: Block
    units: Ints  # Numbers from 0. The trials of one unit are not independent of each other.


def hidden_items(baskets: Block) -> Iterator[Trials]:
    """Hides each item of each basket in turn."""
    usable = (baskets.sizes >= FEWEST_ITEMS) & (baskets.sizes <= MOST_ITEMS)
    all_starts, all_sizes = starts_of(baskets.sizes)[usable], baskets.sizes[usable].astype(np.int64)
    for rows in batches(all_sizes**2, _ENTRIES_AT_ONCE):
        units = np.repeat(np.arange(rows.stop - rows.start), all_sizes[rows])
        hidden, sizes = spans(all_starts[rows], all_sizes[rows]), all_sizes[rows][units]
        entries = spans(all_starts[rows][units], sizes)
        others = Block(sizes - 1, baskets.items[entries[entries != np.repeat(hidden, sizes)]])
        yield Trials(others, Block(np.ones(len(hidden), np.int64), baskets.items[hidden]), units)


@dataclass
class Score:
    ranking: Ranking
    limit: int
    trials: int = 0
    answered: int = 0
    offered: set[int] = field(default_factory=set)
    _hits: list[Ints] = field(default_factory=list)

    def add(self, trials: Trials) -> None:
        wanted = np.sort(trials.wanted.owners.astype(np.int64) << 32 | trials.wanted.items)
        is_hit = np.zeros(len(trials.units), dtype=bool)
        for rows, lists in self.ranking.lists(trials.baskets, self.limit):
            owners, items = lists.owners.astype(np.int64) + rows.start, self.ranking.items[lists.items]
            is_hit[owners[locate(wanted, owners << 32 | items) >= 0]] = True
            self.answered += int(np.count_nonzero(lists.sizes))
            self.offered.update(np.flatnonzero(np.bincount(items)).tolist())
        self.trials += len(is_hit)
        self._hits.append(np.bincount(trials.units, is_hit).astype(np.int64))

    @property
    def hits_by_unit(self) -> Ints:
        return np.concatenate([np.zeros(0, np.int64), *self._hits])

    @property
    def hits(self) -> int:
        return int(self.hits_by_unit.sum())


def sign_flip_p(differences: Ints) -> float:
    """The two-sided chance of so large a sum, were each unit's difference as likely to have the other sign."""
    sizes, total = np.abs(differences[differences != 0]), abs(int(differences.sum()))
    if len(sizes) > _EXACT_UP_TO:
        return math.erfc(total / math.sqrt(2 * int(sizes @ sizes)))
    chances = np.ones(1)  # Of each sum of the sizes that come out positive.
    for size in sizes.tolist():
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    return min(1.0, 2 * float(chances[: (int(sizes.sum()) - total) // 2 + 1].sum()))

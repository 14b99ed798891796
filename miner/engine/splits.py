"""A dataset cut in two for `evaluate`, and the trials that it gives."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.scopes.customers import Customers
from miner.baskets.scopes.timeline import Timeline
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import ITEM_LEVEL
from miner.compute.arrays import Ints
from miner.engine.run import search_afresh
from miner.errors import InputError
from miner.itemsets.block import Block
from miner.itemsets.counter import Population, counts_in
from miner.itemsets.steps import as_earlier, as_later, earlier_and_later
from miner.offers.catalog import translated
from miner.offers.trials import FEWEST_ITEMS, MOST_ITEMS, Trials, hidden_items
from miner.options.settings import Settings
from miner.rules.later import in_items, in_two_steps
from miner.rules.patterns import resolve
from miner.rules.search import MiningResult
from miner.text.phrases import counted
from miner.text.quantities import Number


class Holdout(NamedTuple):
    size: Fraction | timedelta
    typed: Number

    def count(self, timeline: Timeline) -> int:
        size = self.size
        return timeline.count_within(size) if isinstance(size, timedelta) else math.floor(size * len(timeline))


class Split(ABC):
    no_trial: str

    def __init__(
        self, baskets: BasketStore, settings: Settings, holdout: Holdout, timeline: Timeline, count: int
    ) -> None:
        total = len(timeline)
        if not 0 < count < total:
            raise InputError(
                f"--holdout {holdout.typed} takes {count:,} of {counted(total, 'basket')}, which leaves none "
                f"{'to mine. Hold less' if count else 'to test on. Hold more'} out."
            )
        self.baskets, self.settings, self._timeline = baskets, settings, timeline
        self.earlier, self.held_out = range(total - count), range(total - count, total)
        self._taxonomy = baskets.taxonomy(settings.level)
        self._task = resolve(settings, baskets.names.vocabulary, self._taxonomy.related)

    def scope(self, places: range) -> ChunkScope:
        return self._timeline.scope(places).at(self._taxonomy, self.settings.strategy)

    def population(self, places: range) -> Population:
        return self.scope(places)

    def counted_as(self, antecedents: Ints, consequents: Ints) -> tuple[Ints, Ints]:
        """The sides of rules, as a population's counter takes them."""
        return antecedents, consequents

    @abstractmethod
    def mine(self) -> tuple[MiningResult, Ints, Ints]:
        """The earlier baskets' rules and, for each item, its count as a consequent and its baskets."""

    @abstractmethod
    def trials(self) -> Iterator[Trials]: ...


class _BasketSplit(Split):
    no_trial = f"No held-out basket has {FEWEST_ITEMS} to {MOST_ITEMS} items"

    def __init__(self, baskets: BasketStore, settings: Settings, holdout: Holdout) -> None:
        timeline = Timeline(baskets.read_out())
        super().__init__(baskets, settings, holdout, timeline, holdout.count(timeline))

    def mine(self) -> tuple[MiningResult, Ints, Ints]:
        earlier = self.scope(self.earlier)
        task = self._task.against(earlier.margins()) if self.settings.adjusted else self._task
        result = search_afresh(earlier.counter, earlier.basket_count, replace(task, baskets=earlier))
        sold = counts_in(earlier, len(self._task.ranks))
        return result, sold, sold

    def trials(self) -> Iterator[Trials]:
        """One level is hidden, and the others follow from what is left: a hidden item's group would give it away."""
        baskets, levels = self.baskets, self.settings.level
        names, hidden = baskets.names, baskets.taxonomy(() if ITEM_LEVEL in levels else levels[:1])
        meanings = names.catalog(baskets.dataset.description).meanings(names.vocabulary.items)
        for chunk in filter(len, self._timeline.scope(self.held_out).at(hidden).read_once()):
            for trials in hidden_items(Block(chunk.sizes, chunk.items)):
                yield trials._replace(baskets=translated(trials.baskets, meanings)) if len(levels) > 1 else trials


class _CustomerSplit(Split):
    no_trial = "No customer has baskets on both sides of the cut"

    def __init__(self, baskets: BasketStore, settings: Settings, holdout: Holdout) -> None:
        timeline = Timeline(baskets.read_out().with_customers())
        super().__init__(baskets, settings, holdout, timeline, timeline.with_equal_times(holdout.count(timeline)))

    def population(self, places: range) -> Customers:
        assert self.settings.later_orders
        return Customers(
            self._timeline.scope(places), self.settings.later_orders, self._taxonomy, self.settings.strategy
        )

    def counted_as(self, antecedents: Ints, consequents: Ints) -> tuple[Ints, Ints]:
        return as_earlier(antecedents), as_later(consequents)

    def mine(self) -> tuple[MiningResult, Ints, Ints]:
        earlier, item_count = self.population(self.earlier), len(self._task.ranks)
        result = search_afresh(earlier.counter, earlier.basket_count, in_two_steps(self._task))
        _, followed = earlier_and_later(counts_in(earlier, 2 * item_count))
        return in_items(result), followed, counts_in(self.scope(self.earlier), item_count)

    def trials(self) -> Iterator[Trials]:
        for last, following in self.population(range(self.held_out.stop)).across(self.held_out.start):
            yield Trials(last, following, np.arange(len(last.sizes)))


def split_of(baskets: BasketStore, settings: Settings, holdout: Holdout) -> Split:
    """The source is read afresh. Count on the split inside a scratch."""
    return (_CustomerSplit if settings.later else _BasketSplit)(baskets, settings, holdout)

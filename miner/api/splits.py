"""A dataset cut in two for `evaluate`, and the trials that it gives."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from miner.api.recommending import catalog_of
from miner.backends.base import StoreDatabase
from miner.baskets.in_place.customers import Customers, taking_part
from miner.baskets.in_place.timeline import CustomerTimeline
from miner.baskets.opening import open_baskets
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.store import PackedBaskets
from miner.baskets.packed.timeline import Timeline
from miner.baskets.segments import narrowed
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import ITEM_LEVEL
from miner.compute.arrays import Ints
from miner.engine.run import search_afresh
from miner.errors import InputError
from miner.itemsets.block import Block
from miner.itemsets.counter import Population, Scope, counts_in
from miner.itemsets.steps import as_earlier, as_later, earlier_and_later
from miner.offers.catalog import translated
from miner.offers.trials import FEWEST_ITEMS, MOST_ITEMS, Trials, hidden_items
from miner.options.settings import Settings
from miner.rules.later import in_items, in_two_steps
from miner.rules.patterns import resolve
from miner.rules.search import MiningResult
from miner.store.datasets import StoredDataset
from miner.store.rulesets import Segment
from miner.store.session import Session
from miner.text.phrases import counted
from miner.text.quantities import Number


class Holdout(NamedTuple):
    size: Fraction | timedelta
    typed: Number

    def count(self, timeline: Timeline | CustomerTimeline) -> int:
        size = self.size
        return timeline.count_within(size) if isinstance(size, timedelta) else math.floor(size * len(timeline))


class Split(ABC):
    no_trial: str

    def __init__(self, baskets: BasketStore, settings: Settings, holdout: Holdout, count: int, total: int) -> None:
        if not 0 < count < total:
            raise InputError(
                f"--holdout {holdout.typed} takes {count:,} of {counted(total, 'basket')}, which leaves none "
                f"{'to mine. Hold less' if count else 'to test on. Hold more'} out."
            )
        self.baskets, self.settings = baskets, settings
        self.earlier, self.held_out = range(total - count), range(total - count, total)
        self._taxonomy = baskets.taxonomy(settings.level)
        self._task = resolve(settings, baskets.names.vocabulary, self._taxonomy.related)

    @abstractmethod
    def scope(self, places: range) -> Scope: ...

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
        scope = baskets.preview(())
        assert isinstance(scope, PackedScope)
        self._timeline = timeline = Timeline(baskets.database, len(baskets.names.vocabulary), scope.chunks)
        super().__init__(baskets, settings, holdout, holdout.count(timeline), len(timeline))

    def scope(self, places: range) -> Scope:
        return self._timeline.scope(places, self._taxonomy, self.settings.strategy)

    def mine(self) -> tuple[MiningResult, Ints, Ints]:
        earlier = self.scope(self.earlier)
        result = search_afresh(earlier.counter, earlier.basket_count, self._task)
        sold = counts_in(earlier, len(self._task.ranks))
        return result, sold, sold

    def trials(self) -> Iterator[Trials]:
        """One level is hidden, and the others follow from what is left: a hidden item's group would give it away."""
        baskets, levels = self.baskets, self.settings.level
        names, hidden = baskets.names, baskets.taxonomy(() if ITEM_LEVEL in levels else levels[:1])
        meanings = catalog_of(names, baskets.dataset.description).meanings(names.vocabulary.items)
        for chunk in self._timeline.chunks(self.held_out, hidden):
            for trials in hidden_items(Block(chunk.sizes, chunk.items)):
                yield trials._replace(baskets=translated(trials.baskets, meanings)) if len(levels) > 1 else trials


class _CustomerSplit(Split):
    no_trial = "No customer has baskets on both sides of the cut"

    def __init__(self, baskets: BasketStore, customers: Customers, settings: Settings, holdout: Holdout) -> None:
        self._timeline = timeline = CustomerTimeline(customers)
        super().__init__(baskets, settings, holdout, timeline.with_equal_times(holdout.count(timeline)), len(timeline))

    def scope(self, places: range) -> Scope:
        return self._timeline.baskets(places)

    def population(self, places: range) -> Population:
        return self._timeline.customers(places)

    def counted_as(self, antecedents: Ints, consequents: Ints) -> tuple[Ints, Ints]:
        return as_earlier(antecedents), as_later(consequents)

    def mine(self) -> tuple[MiningResult, Ints, Ints]:
        earlier, item_count = self.population(self.earlier), len(self._task.ranks)
        result = search_afresh(earlier.counter, earlier.basket_count, in_two_steps(self._task))
        _, followed = earlier_and_later(counts_in(earlier, 2 * item_count))
        return in_items(result), followed, counts_in(self.scope(self.earlier), item_count)

    def trials(self) -> Iterator[Trials]:
        for last, following in self._timeline.across(self.held_out.start):
            yield Trials(last, following, np.arange(len(last.sizes)))


@contextmanager
def open_split(
    session: Session,
    database: StoreDatabase,
    dataset: StoredDataset,
    segment: Segment | None,
    settings: Settings,
    holdout: Holdout,
) -> Iterator[Split]:
    """The source is read afresh. The split's counters last as long as the context."""
    if later := settings.later_orders:
        baskets = narrowed(open_baskets(session, database, dataset), segment)
        rows = replace(taking_part(baskets.preview(())), strategy=settings.strategy)
        customers = Customers(rows, later, baskets.taxonomy(settings.level), len(baskets.names.vocabulary))
        with database.scratch():
            yield _CustomerSplit(baskets, customers, settings, holdout)
    else:
        split = _BasketSplit(narrowed(PackedBaskets(session, database, dataset), segment), settings, holdout)
        with database.scratch():
            yield split

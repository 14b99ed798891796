"""A dataset's baskets, wherever they are kept, ready to be counted."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from miner.api import refreshing, spark
from miner.api.loading import Loader, Names, mark_of, window_of
from miner.api.session import Session
from miner.api.spark import is_on_spark
from miner.baskets.changes import Reading, check_sizes
from miner.baskets.kept import KeptCopy, Mark, window_start
from miner.baskets.levels import Levels
from miner.baskets.scope import SegmentScope
from miner.baskets.segment import Segment, encode_keys
from miner.baskets.sorting import Runs
from miner.database.base import StoreDatabase
from miner.itemsets.counter import Scope
from miner.limits import MAX_BASKET_ITEMS
from miner.phrases import describe_load
from miner.settings import Strategy
from miner.sources.rows import NO_TIME, Tally
from miner.store.datasets import StoredDataset

log = logging.getLogger("miner")


class Holding(Protocol):
    """The baskets of a dataset at each revision that a rule set may have seen."""

    @property
    def dataset(self) -> StoredDataset: ...

    @property
    def names(self) -> Names: ...

    @property
    def mark(self) -> Mark:
        """The latest."""

    def recalls(self, mark: Mark) -> bool:
        """Whether it can still tell which baskets an earlier mark saw."""

    def scope(
        self, levels: Levels, strategy: Strategy, mark: Mark, without: Mark | None = None, *, keys: bool = False
    ) -> Scope:
        """The baskets that `mark` sees and `without` does not. Only with `keys` can the scope name them."""


@dataclass(frozen=True)
class KeptHolding:
    database: StoreDatabase
    dataset: StoredDataset
    names: Names
    mark: Mark

    def recalls(self, mark: Mark) -> bool:
        return True

    def scope(
        self, levels: Levels, strategy: Strategy, mark: Mark, without: Mark | None = None, *, keys: bool = False
    ) -> Scope:
        def read() -> Iterator[Segment]:
            with self.database.reading():
                yield from map(levels.apply, KeptCopy(self.database, self.dataset.id).baskets(mark, without, keys=keys))

        return SegmentScope(self.database, strategy, len(self.names.vocabulary), read)


def as_kept(session: Session, database: StoreDatabase, dataset: StoredDataset, names: Names | None = None) -> Holding:
    """As the last load left them."""
    if is_on_spark(dataset):
        return spark.SparkHolding(session, dataset, Names.stored(database, dataset))
    with database.reading():
        return KeptHolding(database, dataset, names or Names.stored(database, dataset), mark_of(database, dataset))


def refreshed(session: Session, database: StoreDatabase, dataset: StoredDataset, *, verify: bool) -> Holding:
    """Brought up to date. The caller holds the dataset's writer's lock."""
    if is_on_spark(dataset):
        return spark.refreshed(session, database, dataset, verify=verify)
    loader = Loader(database, dataset)
    if dataset.source:
        dataset, load = refreshing.refresh(session, loader, dataset.source, verify=verify)
        log.info("%s", describe_load(load))
    elif verify:
        dataset = refreshing.verify_ingested(loader)
    else:
        loader.names.refresh(dataset.description, database, None, strict=False)
        if loader.names_changed:
            change = loader.compare(Reading(Runs(), touched=encode_keys([])))
            with database.writing():
                dataset = loader.save(dataset, change)
    return as_kept(session, database, dataset, loader.names)


def as_they_are(
    session: Session, database: StoreDatabase, dataset: StoredDataset, level: tuple[str, ...]
) -> tuple[Scope, Names]:
    """For a command that stores nothing: an attached source is read afresh, and set aside for this call alone."""
    if is_on_spark(dataset):
        return spark.as_they_are(session, database, dataset, level)
    description = dataset.description
    if not dataset.source:
        with database.reading():
            holding = as_kept(session, database, dataset)
            levels = Levels(level, holding.names.memberships, holding.names.vocabulary)
            return loaded(holding.scope(levels, "auto", holding.mark, keys=True)), holding.names
    names, tally = Names.stored(database, dataset), Tally()
    with session.source(dataset.source.url, database) as source:
        with source.reading():
            table = refreshing.checked_table(source, dataset.source, description)
            runs = refreshing.read_baskets(table, description, names.vocabulary, tally)
        names.refresh(description, source, tally.labels, strict=False)
    levels = Levels(level, names.memberships, names.vocabulary)
    newest = max((int(segment.times.max()) for segment in runs.spool), default=NO_TIME)
    cutoff, max_size = window_start(newest, window_of(description)), description.max_basket_size or MAX_BASKET_ITEMS

    def read() -> Iterator[Segment]:
        for segment in runs:
            check_sizes(segment)
            yield levels.apply(segment[(segment.times >= cutoff) & (segment.sizes <= max_size)])

    return SegmentScope(database, "auto", len(names.vocabulary), read), names


def loaded(scope: Scope) -> Scope:
    """Has the scope read its baskets now, inside the caller's snapshot."""
    _ = scope.basket_count
    return scope

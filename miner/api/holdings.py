"""A dataset's baskets, wherever they are kept, ready to be counted."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from miner.api import refreshing, spark
from miner.api.loading import Loader, Names, snapshot_of, window_of
from miner.api.session import Session
from miner.api.spark import is_on_spark
from miner.backends.base import StoreDatabase
from miner.baskets.packed.chunk import Chunk, encode_keys
from miner.baskets.packed.comparison import Reading, check_sizes
from miner.baskets.packed.copy import PackedCopy, Snapshot, window_start
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.sorting import SortedRuns
from miner.baskets.taxonomy import Taxonomy
from miner.itemsets.counter import Scope
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME, LoadStats
from miner.store.datasets import StoredDataset
from miner.text.limits import MAX_BASKET_ITEMS
from miner.text.phrases import describe_load

log = logging.getLogger("miner")


class BasketStore(Protocol):
    """The baskets of a dataset at each revision that a rule set may have seen."""

    @property
    def dataset(self) -> StoredDataset: ...

    @property
    def names(self) -> Names: ...

    @property
    def snapshot(self) -> Snapshot:
        """The latest."""

    def recalls(self, snapshot: Snapshot) -> bool:
        """Whether it can still tell which baskets an earlier mark saw."""

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        """The baskets that `mark` sees and `without` does not. Only with `keys` can the scope name them."""


@dataclass(frozen=True)
class PackedBaskets:
    database: StoreDatabase
    dataset: StoredDataset
    names: Names
    snapshot: Snapshot

    def recalls(self, snapshot: Snapshot) -> bool:
        return True

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        def read() -> Iterator[Chunk]:
            with self.database.reading():
                yield from map(
                    taxonomy.apply, PackedCopy(self.database, self.dataset.id).baskets(snapshot, without, keys=keys)
                )

        return PackedScope(self.database, strategy, len(self.names.vocabulary), read)


def as_kept(
    session: Session, database: StoreDatabase, dataset: StoredDataset, names: Names | None = None
) -> BasketStore:
    """As the last load left them."""
    if is_on_spark(dataset):
        return spark.SparkBaskets(session, dataset, Names.stored(database, dataset))
    with database.reading():
        return PackedBaskets(
            database, dataset, names or Names.stored(database, dataset), snapshot_of(database, dataset)
        )


def refreshed(session: Session, database: StoreDatabase, dataset: StoredDataset, *, verify: bool) -> BasketStore:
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
            change = loader.compare(Reading(SortedRuns(), touched=encode_keys([])))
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
            baskets = as_kept(session, database, dataset)
            taxonomy = Taxonomy(level, baskets.names.memberships, baskets.names.vocabulary)
            return loaded(baskets.scope(taxonomy, "auto", baskets.snapshot, keys=True)), baskets.names
    names, stats = Names.stored(database, dataset), LoadStats()
    with session.source(dataset.source.url, database) as source:
        with source.reading():
            table = refreshing.checked_table(source, dataset.source, description)
            runs = refreshing.read_baskets(table, description, names.vocabulary, stats)
        names.refresh(description, source, stats.labels, strict=False)
    taxonomy = Taxonomy(level, names.memberships, names.vocabulary)
    newest = max((int(chunk.times.max()) for chunk in runs.spool), default=NO_TIME)
    cutoff, max_size = window_start(newest, window_of(description)), description.max_basket_size or MAX_BASKET_ITEMS

    def read() -> Iterator[Chunk]:
        for chunk in runs:
            check_sizes(chunk)
            yield taxonomy.apply(chunk[(chunk.times >= cutoff) & (chunk.sizes <= max_size)])

    return PackedScope(database, "auto", len(names.vocabulary), read), names


def loaded(scope: Scope) -> Scope:
    """Has the scope read its baskets now, inside the caller's snapshot."""
    _ = scope.basket_count
    return scope

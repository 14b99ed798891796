"""Datasets whose baskets stay in Spark. The store keeps their items, and checksums in place of a copy."""

import logging
from dataclasses import asdict, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.spark import address
from miner.backends.spark.cluster import Cluster
from miner.backends.spark.connecting import connect
from miner.backends.spark.copy import source_changed, take_copy
from miner.backends.spark.entries import Entries, Span
from miner.backends.spark.history import Finding, State, find_changes
from miner.backends.spark.scope import UnreadScope
from miner.backends.spark.table import SparkTable, anchored, labels_from
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import Taxonomy
from miner.errors import NotFoundError, UsageError
from miner.itemsets.counter import Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import flag_of
from miner.options.description import Description
from miner.options.settings import Strategy
from miner.readers.files import names_file, read_pairs
from miner.readers.layouts import resolve_columns
from miner.readers.names import is_query
from miner.readers.tables.source import PASSWORD_VARIABLE, Source
from miner.readers.text import find_column
from miner.store import datasets
from miner.store.datasets import StoredDataset
from miner.store.rulesets import all_rulesets
from miner.store.session import Session
from miner.store.snapshot import Snapshot
from miner.text.phrases import describe_load

log = logging.getLogger("miner")

_SUPPORTED = {
    "layout",
    "basket",
    "item",
    "items",
    "where",
    "ignore_item",
    "fold_case",
    "max_basket_size",
    "labels",
    "names_encoding",
}


def is_on_spark(dataset: StoredDataset) -> bool:
    return dataset.source is not None and address.is_spark(dataset.source.url)


def checked(
    session: Session, name: str, source: Source, description: Description, given: object
) -> tuple[Source, Description]:
    """What `attach` records. `given` is the caller's own SparkSession, if any."""
    _refuse_unsupported(source, description)
    url = str(source.url)
    source = replace(source, url=address.without_secrets(url))
    if source.table and not url.startswith("sc://") and not given:  # Otherwise the path is another process's.
        source = replace(source, table=anchored(source.table))
    if address.secrets(url):
        log.warning("The secrets in --source are not stored. For later runs, put the token in %s.", PASSWORD_VARIABLE)
    cluster = Cluster(given) if given else connect(url)
    table = SparkTable(cluster, source, description.where)
    description = resolve_columns(description, [table], None, "miner attach")
    if source.cursor:
        source = replace(source, cursor=find_column(source.cursor, table.columns, table.name))
    Entries(table, description, source.cursor)
    if description.labels and names_file(description.labels):
        list(read_pairs(description.labels, description))
    elif description.labels and is_query(description.labels, description):
        labels_from(cluster, description.labels, description)
    if given or url.startswith("sc://"):
        session.clusters[name, str(source.url)] = cluster
    return source, description


def without_cursor(states: list[dict[str, Any]] | None) -> list[dict[str, Any]] | None:
    """What still holds once a dataset is attached again: the checksum of its last baskets."""
    return [states[-1] | {"position": None, "cursor_type": None}] if states else None


def _refuse_unsupported(source: Source, description: Description) -> None:
    plain = Description()
    flags = [
        flag_of(one.name)
        for one in fields(plain)
        if one.name not in _SUPPORTED and getattr(description, one.name) != getattr(plain, one.name)
    ]
    if description.layout in ("table", "onehot"):
        flags.insert(0, f"--layout {description.layout}")
    if flags:
        raise UsageError(f"A Spark dataset does not support {', '.join(flags)}. Shape the rows in a --query instead.")
    if source.overlap:
        raise UsageError("A Spark dataset does not support --overlap: it notices any late row. Leave it out.")
    if not description.item and not description.items:
        raise UsageError("A Spark dataset needs --basket COL with --item COL, or --items COL for a column of arrays.")
    if source.cursor and not description.basket:
        raise UsageError("--cursor finds baskets by their key. Give --basket COLUMN too.")


class SparkBaskets(BasketStore):
    limits_memory = False  # The JVM would inherit the limit.

    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset) -> None:
        super().__init__(session, database, dataset)
        self._scopes: dict[tuple[int, int | None], Scope] = {}

    def preview(self, level: tuple[str, ...]) -> Scope:
        self.taxonomy(level)  # Refuses any level of groups.
        copy = take_copy(self.entries, Span(), self.names.vocabulary)
        self.relabel(self.database)
        return copy.scope

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(max(self._states, default=0))

    def recalls(self, snapshot: Snapshot) -> bool:
        return snapshot.revision in self._states

    def scope(
        self,
        taxonomy: Taxonomy,
        strategy: Strategy,
        snapshot: Snapshot,
        without: Snapshot | None = None,
        *,
        keys: bool = False,
    ) -> Scope:
        if strategy == "join":
            raise UsageError("A Spark dataset does not support --strategy join. Leave it out.")
        if not self.recalls(snapshot):
            raise NotFoundError(
                f"{self.dataset.name!r} has changed since this rule set was mined, and a Spark dataset keeps no "
                "earlier baskets. Run `update` first."
            )
        last = self._states[snapshot.revision]
        first = self._states[min(without.revision, snapshot.revision)] if without else None
        count = last.basket_count - (first.basket_count if first else 0)
        unread = UnreadScope(count, lambda: self._read(last, first))
        return self._scopes.setdefault((last.revision, first.revision if first else None), unread)

    def refresh(self, *, verify: bool) -> None:
        database = self.database
        before, vocabulary = self.dataset, self.names.vocabulary
        known, labels, revision = len(vocabulary), dict(vocabulary.labels), self.snapshot.revision
        found = find_changes(self.entries, list(self._states.values()), vocabulary, before.revision + 1, verify=verify)
        self.relabel(database)
        latest, since = found.history[-1], found.since
        self._scopes[latest.revision, since.revision if since else None] = found.copy.scope
        with database.reading():
            seen = [ruleset.seen for ruleset in all_rulesets(database, before.id)]
        needed = {latest.revision, *(snapshot.revision for one in seen for snapshot in (one.latest, one.full_run))}
        states = [asdict(state) for state in found.history if state.revision in needed]
        progress = replace(before.progress, states=states, found_by="cursor" if since else "comparison")
        dataset = replace(before, progress=progress, basket_count=latest.basket_count)
        changed = latest.revision != revision
        items = found.copy.scope.counter.items(1) if changed else None
        if dataset != before or (len(vocabulary), vocabulary.labels) != (known, labels):
            with database.writing():
                datasets.check_unchanged(database, before)
                datasets.save_vocabulary(database, dataset.id, vocabulary, known, labels)
                if items is not None:
                    gains = np.zeros(len(vocabulary), np.int64)
                    gains[items.itemsets[:, 0]] = items.counts
                    dataset = replace(
                        dataset, item_count=datasets.add_tallies(database, dataset.id, gains, afresh=not since)
                    )
                self.dataset = datasets.save_dataset(database, replace(dataset, revision=before.revision + 1))
        self._report(found, before.basket_count or 0, changed=changed)

    def relabel(self, database: StoreDatabase) -> None:
        description, tallies = self.dataset.description, None
        if description.labels and is_query(description.labels, description):
            # They come as tallies, like those of a --label column, since the query is not the store's to run.
            tallies = labels_from(self.entries.table.cluster, description.labels, description)
            description = replace(description, labels=None, label=description.labels)
        self.names.refresh(description, database, tallies, strict=False)

    @cached_property
    def entries(self) -> Entries:
        source, description = self.dataset.source, self.dataset.description
        assert source and source.url
        cluster = self.session.clusters.get((self.dataset.name, source.url)) or connect(source.url)
        if source.url.startswith("sc://"):
            self.session.clusters[self.dataset.name, source.url] = cluster
        return Entries(SparkTable(cluster, source, description.where), description, source.cursor)

    @property
    def _states(self) -> dict[int, State]:
        return {state["revision"]: State(**state) for state in self.dataset.progress.states or ()}

    def _read(self, last: State, first: State | None) -> Scope:
        """The source may have moved on, so the baskets must prove to be those that were counted."""
        if last.position is not None and last.cursor_type != self.entries.cursor_type:
            raise source_changed(self.entries)
        span = Span(first.position if first else None, last.position)
        copy = take_copy(self.entries, span, Vocabulary(self.names.vocabulary.items))
        if copy.summary.checksum != last.checksum - (first.checksum if first else 0):
            raise source_changed(self.entries)
        return copy.scope

    def _report(self, found: Finding, before: int, *, changed: bool) -> None:
        self.stats, recounted = found.copy.stats, changed and not found.since
        load = self.report(found.copy.summary.basket_count if changed else 0, before if recounted else 0)
        log.info("%s", describe_load(load))
        if recounted and before:
            has_cursor = self.entries.cursor_type is not None
            why = "The baskets have changed" + ("" if has_cursor else ", and no --cursor tells which are new")
            log.info("%s, so Spark recounts them all.", found.obstacle or why)

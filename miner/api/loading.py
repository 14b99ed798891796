"""What every load shares: names for the items, one commit, and the report of it."""

import logging
from collections import Counter
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from miner.backends.base import Database, StoreDatabase
from miner.baskets.packed.comparison import Change, Reading, compare, kept_counterparts
from miner.baskets.packed.copy import PackedCopy, Snapshot
from miner.baskets.taxonomy import Membership, group_item
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.files import is_data_file
from miner.readers.names import most_frequent, pairs_from, split_groups
from miner.readers.rows import LoadStats
from miner.records import Load
from miner.store import datasets
from miner.store.datasets import StoredDataset
from miner.store.rulesets import all_rulesets
from miner.text.quantities import duration

log = logging.getLogger("miner")


def window_of(description: Description) -> timedelta | None:
    return duration("--keep-last", description.keep_last) if description.keep_last else None


def snapshot_of(database: StoreDatabase, dataset: StoredDataset) -> Snapshot:
    description = dataset.description
    return PackedCopy(database, dataset.id).snapshot(
        dataset.revision, window_of(description), description.max_basket_size
    )


@dataclass
class Names:
    """A dataset's items, labels and groups."""

    vocabulary: Vocabulary
    memberships: frozenset[Membership]

    @classmethod
    def stored(cls, database: StoreDatabase, dataset: StoredDataset) -> "Names":
        with database.reading():
            return cls(datasets.load_vocabulary(database, dataset.id), datasets.load_groups(database, dataset.id))

    def refresh(
        self, description: Description, source: Database, tallies: Counter[tuple[str, str]] | None, *, strict: bool
    ) -> None:
        """Reads labels and groups again. `tallies` are those of --label, or None to keep what is known.

        Unless `strict`, a file that has gone leaves what it gave before.
        """

        def has_gone(text: str) -> bool:
            if gone := not strict and is_data_file(text) and not Path(text).exists():
                log.warning("%s is gone, so the names that it gave stay as they were.", text)
            return gone

        memberships: set[Membership] = set()
        for level, text in map(split_groups, description.groups):
            if has_gone(text):
                memberships.update(member for member in self.memberships if member[0] == level)
            else:
                memberships.update((level, *pair) for pair in pairs_from(text, source, description, "--groups"))
        self.memberships = frozenset(memberships)
        held = [(level, value) for level, item, value in memberships if item in self.vocabulary.numbers]
        for level in {level for level, _, _ in memberships}.difference(dict(held)) if self.vocabulary else ():
            log.warning("--groups %s names no item of the dataset. Put the item first, then its group.", level)
        self.vocabulary.encode([group_item(*group) for group in held])
        if description.labels:
            gone = has_gone(description.labels)
            tallies = None if gone else pairs_from(description.labels, source, description, "--labels")
        elif not description.label:
            tallies = Counter()
        if tallies is not None:
            self._relabel(tallies)

    def _relabel(self, tallies: Counter[tuple[str, str]]) -> None:
        labels, contested = most_frequent(tallies)
        numbers, before = self.vocabulary.numbers, self.vocabulary.labels
        self.vocabulary.labels = {numbers[item]: label for item, label in labels.items() if item in numbers}
        if labels and numbers and not self.vocabulary.labels:
            log.warning("No label is for an item of the dataset: one is for %r. Is the item first?", min(labels))
        if contested := [item for item in contested if item in numbers and before.get(numbers[item]) != labels[item]]:
            count, item = f"{len(contested):,}", contested[0]
            log.warning(
                "%s item(s) have several labels; the most frequent wins, as %r for %r.", count, labels[item], item
            )


def warn_if_most_are_gone(dataset: StoredDataset, before: int) -> None:
    now = dataset.basket_count or 0
    if 0 < 2 * now < before:
        log.warning("Most baskets of %r are gone: %s of %s remain.", dataset.name, f"{now:,}", f"{before:,}")


class Loader:
    """One load of a dataset, by the process that holds its writer's lock."""

    def __init__(self, database: StoreDatabase, dataset: StoredDataset) -> None:
        self.database, self.before = database, dataset
        self.names = Names.stored(database, dataset)
        self.stats = LoadStats(last_key=dataset.progress.last_key)
        self._known, self._labels = len(self.names.vocabulary), dict(self.names.vocabulary.labels)
        self._memberships = self.names.memberships

    def compare(self, reading: Reading) -> Change:
        with self.database.reading():
            counterparts = kept_counterparts(PackedCopy(self.database, self.before.id), reading)
        return compare(reading, counterparts, len(self.names.vocabulary))

    @property
    def names_changed(self) -> bool:
        vocabulary = self.names.vocabulary
        return (len(vocabulary), vocabulary.labels, self.names.memberships) != (
            self._known,
            self._labels,
            self._memberships,
        )

    def save(self, dataset: StoredDataset, change: Change) -> StoredDataset:
        """Inside a write."""
        database = self.database
        datasets.check_unchanged(database, self.before)
        dataset = datasets.save_dataset(database, replace(dataset, revision=dataset.revision + 1))
        datasets.save_vocabulary(database, dataset.id, self.names.vocabulary, self._known, self._labels)
        if self.names.memberships != self._memberships:
            datasets.save_groups(database, dataset.id, self.names.memberships)
        kept = PackedCopy(database, dataset.id)
        kept.retire(change.died, dataset.revision)
        for chunk in change.born:
            kept.add(chunk, dataset.revision)
        seen = [ruleset.seen.latest.revision for ruleset in all_rulesets(database, dataset.id)]
        kept.compact(min(seen, default=dataset.revision))
        basket_count = kept.count(snapshot_of(database, dataset))
        self._count_hidden(kept, dataset, basket_count)
        item_count = datasets.add_tallies(database, dataset.id, change.tallies)
        return datasets.save_dataset(database, replace(dataset, basket_count=basket_count, item_count=item_count))

    def _count_hidden(self, kept: PackedCopy, dataset: StoredDataset, basket_count: int) -> None:
        snapshot = snapshot_of(self.database, dataset)
        in_window = kept.count(Snapshot(snapshot.revision, snapshot.cutoff))
        self.stats.left_out["baskets outside --keep-last"] = kept.count(Snapshot(snapshot.revision)) - in_window
        self.stats.left_out["baskets over --max-basket-size"] = in_window - basket_count

    def report(
        self, dataset: StoredDataset, change: Change, batch: int | None = None, skipped: tuple[str, ...] = ()
    ) -> Load:
        for warning in self.stats.warnings:
            log.warning("%s", warning)
        warn_if_most_are_gone(dataset, self.before.basket_count or 0)
        return Load(
            dataset=dataset.name,
            batch=batch,
            rows_read=self.stats.rows,
            baskets_added=change.born.basket_count,
            baskets_removed=change.removed,
            basket_count=dataset.basket_count or 0,
            item_count=dataset.item_count or 0,
            left_out=dict(+self.stats.left_out),
            skipped_files=skipped,
        )

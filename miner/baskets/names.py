"""A dataset's items, labels and groups."""

import logging
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from miner.backends.base import StoreDatabase
from miner.backends.database import Database
from miner.baskets.taxonomy import Membership, group_item
from miner.itemsets.vocabulary import Vocabulary
from miner.offers.catalog import Catalog
from miner.options.description import Description
from miner.readers.files import names_file
from miner.readers.items import normal_item
from miner.readers.names import labels_digest, most_frequent, pairs_from, split_groups
from miner.store import datasets
from miner.store.datasets import StoredDataset
from miner.text.conditions import condition_of

log = logging.getLogger("miner")


@dataclass
class Names:
    vocabulary: Vocabulary
    memberships: frozenset[Membership]
    labels_digest: str | None = None  # Of what --labels held, and of how many items there were to name.

    @classmethod
    def stored(cls, database: StoreDatabase, dataset: StoredDataset) -> "Names":
        with database.reading():
            vocabulary = datasets.load_vocabulary(database, dataset.id)
            return cls(vocabulary, datasets.load_groups(database, dataset.id), dataset.progress.labels_digest)

    def copy(self) -> "Names":
        return Names(Vocabulary(self.vocabulary.items, self.vocabulary.labels), self.memberships, self.labels_digest)

    def catalog(self, description: Description) -> Catalog:
        groups = ((item, group_item(level, value)) for level, item, value in self.memberships)
        return Catalog(self.vocabulary, groups, partial(normal_item, description=description))

    def refresh(
        self, description: Description, source: Database, tallies: Counter[tuple[str, str]] | None, *, strict: bool
    ) -> None:
        """Reads labels and groups again. `tallies` are those of --label, or None to keep what is known.

        Unless `strict`, a file that has gone leaves what it gave before.
        """

        def has_gone(text: str) -> bool:
            file = names_file(text)
            if gone := not strict and file is not None and not Path(file.path).exists():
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
        if description.labels and not has_gone(description.labels):
            self._read_labels(description.labels, source, description)
        elif not description.labels:
            self.labels_digest = None
            if tallies is not None or description.outcome:
                self.take_labels(description, tallies or Counter())

    def take_labels(self, description: Description, tallies: Counter[tuple[str, str]]) -> None:
        """From the rows, unless --labels gives them. A file of baskets has no --label, but may name its items."""
        if description.outcome and not description.labels:
            conditions = ((item, condition_of(item)) for item in self.vocabulary.items)
            self._relabel(Counter((item, label) for item, label in conditions if label != item))
        elif not description.labels:
            self._relabel(tallies if description.label or description.layout == "baskets" else Counter())

    def _read_labels(self, text: str, source: Database, description: Description) -> None:
        with source.reading():
            digest = labels_digest(text, source, description)
            digest = digest and f"{digest} {len(self.vocabulary)}"
            if digest is None or digest != self.labels_digest:
                self._relabel(pairs_from(text, source, description, "--labels"))
        self.labels_digest = digest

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

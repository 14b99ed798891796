"""The counts of rules in a version that lacks them, as far as its itemsets tell."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query
from miner.compute.arrays import Ints, distinct, locate, starts_of
from miner.itemsets.vocabulary import Vocabulary
from miner.store.contents import StoredRules, load_items
from miner.store.datasets import load_vocabulary
from miner.store.identity import Identities
from miner.store.lists import load_item_counts
from miner.store.rulesets import StoredVersion
from miner.store.schema import rules, version_itemsets, version_rules


class KnownCounts:
    """A count of 0 stands for one that is not known: no stored count is 0."""

    def __init__(self, database: StoreDatabase, version: StoredVersion) -> None:
        self._database, self._version = database, version

    def of(self, some: StoredRules) -> Ints:
        """A row for each rule: the baskets with both sides, the antecedent and the consequent. All or none is known."""
        counts = np.zeros((len(some), 3), np.int64)
        # The itemsets of later orders are antecedents. None of them says what followed.
        if not len(some) or self._version.record.later or not some.counts.has_cells:
            return counts
        sides = np.column_stack([some.antecedents, some.consequents])
        sizes, items = load_items(self._database, sides.ravel())
        counts[:, 0] = self._listed(self._ids(sizes[::2] + sizes[1::2], items))
        is_wanted = np.repeat(counts[:, 0] > 0, 2)
        found = np.where(is_wanted & (sizes == 1), self._item_counts[items[starts_of(sizes)]], 0)
        for look_up in (self._listed, self._as_antecedents):
            if len(rows := np.flatnonzero(is_wanted & (found == 0))):
                found[rows] = look_up(sides.ravel()[rows])
        counts[:, 1:] = found.reshape(-1, 2)
        return np.asarray(counts * counts.all(axis=1, keepdims=True))

    def _ids(self, sizes: Ints, items: Ints) -> Ints:
        ids, starts = np.zeros(len(sizes), np.int64), starts_of(sizes)
        for size, rows in _by_size(sizes):
            ids[rows] = self._identities.itemset_ids(items[starts[rows, None] + np.arange(size)])
        return ids

    def _listed(self, ids: Ints) -> Ints:
        member = version_itemsets.c
        wanted = sa.select(member.itemset_id, member.support_count).where(member.version_id == self._version.id)
        return self._counts(wanted, member.itemset_id, ids)

    def _as_antecedents(self, ids: Ints) -> Ints:
        """Closed and maximal sets, and those with a required item, leave out subsets that their rules still count."""
        wanted = sa.select(rules.c.antecedent_id, version_rules.c.antecedent_count).distinct()
        wanted = wanted.join_from(rules, version_rules, rules.c.id == version_rules.c.rule_id)
        return self._counts(wanted.where(version_rules.c.version_id == self._version.id), rules.c.antecedent_id, ids)

    def _counts(self, wanted: Query, column: sa.Column[int], ids: Ints) -> Ints:
        chosen = wanted.where(self._database.among(column, distinct(ids).tolist()))
        found, counts = self._database.integers("read the counts of itemsets", chosen)
        order = np.argsort(found)
        return np.append(counts[order], 0)[locate(found[order], ids)]

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return load_vocabulary(self._database, self._version.ruleset.dataset_id)

    @cached_property
    def _identities(self) -> Identities:
        return Identities(self._version.record.dataset, self._vocabulary)

    @cached_property
    def _item_counts(self) -> Ints:
        return load_item_counts(self._database, self._version.id, len(self._vocabulary))


def _by_size(sizes: Ints) -> Iterator[tuple[int, Ints]]:
    return ((size, np.flatnonzero(sizes == size)) for size in distinct(sizes).tolist())

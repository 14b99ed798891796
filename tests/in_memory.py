"""Baskets as Python sets, so that the searches can be tested with no store."""

from itertools import combinations

import numpy as np

from miner.itemsets.counter import Level, TooManyPairs
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.rules.patterns import resolve
from miner.rules.per_antecedent import search_per_antecedent
from miner.rules.search import search
from miner.rules.top import search_top
from tests import oracle


class SetScope:
    """A scope that is its own counter."""

    def __init__(self, baskets, vocabulary):
        self._supports = oracle.supports([vocabulary.encode(sorted(basket)).tolist() for basket in baskets])
        self.basket_count, self.counter, self.counted = len(baskets), self, 0

    def items(self, min_count):
        return self._level([one for one in self._supports if len(one) == 1], 1, min_count)

    def pairs(self, items, anchors, min_count, limit):
        wanted = [pair for pair in combinations(items.tolist(), 2) if pair[0] in items[:anchors]]
        if len(level := self._level(wanted, 2, min_count)) > limit:
            raise TooManyPairs
        return level

    def extend(self, candidates, min_count):
        counts = self.count(candidates)
        return np.where(counts >= min_count, counts, 0)

    def count(self, itemsets):
        self.counted += len(itemsets)
        return np.array([self._supports[frozenset(one)] for one in itemsets.tolist()], np.int64)

    def _level(self, itemsets, size, min_count):
        rows = np.array(list(map(list, itemsets)), np.int32).reshape(-1, size)
        return Level(rows, self.count(rows)).at_least(min_count)


def task_of(vocabulary, **settings):
    return resolve(Settings.parse(settings), vocabulary, np.zeros(0, np.int64))


def mine(baskets, **settings):
    """As `oracle.mine`, by the product's searches."""
    scope = SetScope(baskets, vocabulary := Vocabulary())
    task = task_of(vocabulary, **settings)
    if keep := task.settings.per_antecedent:
        return spelt(search_per_antecedent(scope, len(baskets), task, keep), vocabulary)
    if top := task.settings.top:
        return spelt(search_top(scope, len(baskets), task, top), vocabulary)
    return spelt(search(scope, len(baskets), task, task.settings.threshold(len(baskets))), vocabulary)


def spelt(result, vocabulary):
    def named(numbers):
        return frozenset(vocabulary.items[number] for number in numbers)

    def side(reference):
        return named(result.lattice.supports.level(reference >> 32).itemsets[reference & 0xFFFFFFFF])

    rules, itemsets = result.rules, {}
    for level in result.itemsets:
        itemsets.update(zip(map(named, level.itemsets), level.counts.tolist(), strict=True))
    sides = zip(map(side, rules.antecedents.tolist()), map(side, rules.consequents.tolist()), strict=True)
    found = dict(zip(sides, zip(*(column.tolist() for column in rules.counts.columns()[:4]), strict=True), strict=True))
    assert (len(itemsets), len(found)) == (sum(map(len, result.itemsets)), len(rules))
    return itemsets, found

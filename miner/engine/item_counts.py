"""How many baskets hold each item. Every version keeps these, for best sellers."""

from collections.abc import Sequence

import numpy as np

from miner.baskets.names import Names
from miner.baskets.store import BasketStore
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import Ints, Mask
from miner.itemsets.counter import Population
from miner.options.settings import Settings
from miner.rules.patterns import resolve
from miner.store.snapshot import Snapshot


def counts_in(scope: Population, item_count: int) -> Ints:
    counts = np.zeros(item_count, np.int64)
    if scope.basket_count:
        items = scope.counter.items(1)
        counts[items.itemsets[:, 0]] = items.counts
    return counts


def counted_levels(levels: Sequence[str]) -> tuple[str, ...]:
    """The items are counted even where only their groups are mined, since each of them can be given a list."""
    return (*levels, ITEM_LEVEL) if levels and ITEM_LEVEL not in levels else tuple(levels)


def count_items(
    baskets: BasketStore, levels: Sequence[str], snapshot: Snapshot, without: Snapshot | None = None
) -> Ints:
    scope = baskets.scope(baskets.taxonomy(counted_levels(levels)), "auto", snapshot, without)
    return counts_in(scope, len(baskets.names.vocabulary))


def sellable(names: Names, settings: Settings) -> Mask:
    """A best seller is a rule too, so it offers only what these settings allow in a consequent."""
    taxonomy = Taxonomy((), names.memberships, names.vocabulary)
    task = resolve(settings, names.vocabulary, taxonomy.related)
    return task.constraints.allowed & task.roles.consequent & taxonomy.at(settings.level or [ITEM_LEVEL])

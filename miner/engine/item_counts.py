"""How many baskets hold each item. Every version keeps these, for best sellers."""

from collections.abc import Sequence

from miner.baskets.names import Names
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import Mask
from miner.options.settings import Settings
from miner.rules.patterns import resolve


def counted_levels(levels: Sequence[str]) -> tuple[str, ...]:
    """The items are counted even where only their groups are mined, since each of them can be given a list."""
    return (*levels, ITEM_LEVEL) if levels and ITEM_LEVEL not in levels else tuple(levels)


def sellable(names: Names, settings: Settings) -> Mask:
    """A best seller is a rule too, so it offers only what these settings allow in a consequent."""
    taxonomy = Taxonomy((), names.memberships, names.vocabulary)
    task = resolve(settings, names.vocabulary, taxonomy.related)
    return task.constraints.allowed & task.roles.consequent & taxonomy.at(settings.level or [ITEM_LEVEL])

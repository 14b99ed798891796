"""A stored version as offers."""

import logging
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from miner.backends.base import StoreDatabase
from miner.baskets.names import Names
from miner.baskets.taxonomy import ITEM_LEVEL
from miner.engine.item_counts import sellable
from miner.itemsets.block import Block
from miner.itemsets.steps import earlier_and_later
from miner.offers.catalog import Catalog
from miner.offers.ranking import Ranking, RuleTable
from miner.offers.recommender import Offers
from miner.options.offering import Offering
from miner.options.settings import Settings
from miner.rules.patterns import matching
from miner.rules.preset import keeps_only_surprises
from miner.store import schema
from miner.store.contents import ItemFilter, StoredRules, load_items, load_rules, size_of
from miner.store.datasets import get_dataset
from miner.store.lists import load_item_counts
from miner.store.rulesets import get_version

log = logging.getLogger("miner")


class OfferedVersion:
    """A version, with all that `recommend` needs of it read in one snapshot."""

    def __init__(
        self,
        database: StoreDatabase,
        name: str,
        wanted: int | str | None,
        offering: Offering,
        basket: Sequence[str] | None = None,
    ) -> None:
        """It reads only the rules that can apply to the `basket`, or to one item with --each item."""
        with database.reading():
            self.version = version = get_version(database, name, wanted)
            self.dataset = get_dataset(database, version.ruleset.dataset)
            self.names = Names.stored(database, self.dataset)
            self.settings, vocabulary = Settings.parse(version.record.settings), self.names.vocabulary
            catalog = self.names.catalog(self.dataset.description)
            offerable = ~matching(vocabulary, offering.exclude, "--exclude")
            if offering.only:
                offerable &= matching(vocabulary, offering.only, "--only")
            self.held = {number for one in basket or () for number in catalog.held(one)}
            antecedent, conditions = schema.rules.c.antecedent_id, []
            if basket is not None:
                held = np.isin(np.arange(len(vocabulary)), list(self.held))
                conditions.append(ItemFilter(database, self.dataset.id, held).holds_only(antecedent))
            elif offering.each == ITEM_LEVEL and not self.settings.level:
                conditions.append(size_of(antecedent) == 1)
            table, rule_ids = _rules(database, load_rules(database, version, *conditions))
            counts = load_item_counts(database, version.id, len(vocabulary) * (2 if self.settings.later else 1))
        self.item_counts, as_consequent = earlier_and_later(counts) if self.settings.later else (counts, counts)
        if offering.fill:
            table = table.filled(as_consequent * sellable(self.names, self.settings))
            rule_ids = np.append(np.zeros(len(table.counts) - len(rule_ids), "S1"), rule_ids)
        ranking = Ranking(table, vocabulary.ranks(), offerable, repeats=self.settings.has_repurchases)
        self.offers = Offers(ranking, catalog, rule_ids)

    def advise(self) -> None:
        if keeps_only_surprises(self.settings):
            log.info(
                "These rules were chosen for beating chance, not for predicting. `mine --preset recommend` "
                "usually predicts better, and `evaluate` tells."
            )


def _rules(database: StoreDatabase, found: StoredRules) -> tuple[RuleTable, NDArray[np.bytes_]]:
    found = found[np.argsort(found.ties)]
    left, right = (Block(*load_items(database, side)) for side in (found.antecedents, found.consequents))
    return RuleTable(left, right, found.counts), found.ids


def hint(catalog: Catalog, name: str) -> str:
    return f" Did you mean {nearest!r}?" if (nearest := catalog.nearest(name)) else ""

"""For `explain`: a rule that the latest version lacks, counted on that version's baskets."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.scopes.base import BasketScope
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import Ints
from miner.engine.exclusion import CountedRule, Kept, Reason
from miner.errors import UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.records import Rule
from miner.rules.patterns import matches_digest
from miner.rules.written import NamedItems
from miner.store import schema
from miner.store.contents import load_rules, stream_rules
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.rulesets import StoredVersion
from miner.text.amounts import as_decimal


@dataclass(frozen=True)
class Recount:
    rule: Rule
    expected: float | None  # With --adjusted: the baskets that would hold both sides by chance.
    reasons: list[Reason]


@dataclass(frozen=True)
class MissingRule:
    latest: StoredVersion
    vocabulary: Vocabulary
    taxonomy: Taxonomy
    antecedent: list[int]
    consequent: list[int]

    def means(self, rule: Rule) -> bool:
        """False if the rule set has turned to other levels, or to other orders, since it held this rule."""
        is_mined = self.taxonomy.at(self._settings.level or [ITEM_LEVEL])[self.antecedent + self.consequent].all()
        return bool(is_mined) and rule.rule_id == self._rule_id

    def kept(self, database: StoreDatabase) -> Kept:
        """Inside the transaction that found the version."""
        settings, version = self._settings, self.latest
        least_support, greatest_p = version.record.basket_count, -1.0
        for some in stream_rules(database, version) if settings.top or settings.significance else ():
            least_support = min(least_support, int(some.counts.support_count.min()))
            greatest_p = max(greatest_p, float(some.counts.measure("fisher_p").max()))
        alike = load_rules(database, version, schema.rules.c.antecedent_id == int(self._side_ids[0][0]))
        return Kept(version.record.rule_count, least_support, greatest_p, alike.counts.support_count.tolist())

    def recount(self, scope: BasketScope, kept: Kept, *, has_values: bool) -> Recount:
        """Inside a scratch."""
        settings, vocabulary, seen = self._settings, self.vocabulary, self.latest.ruleset.seen
        now = CountedRule(scope, settings, vocabulary, self.taxonomy.related, self.antecedent, self.consequent)
        (left, left_labels), (right, right_labels) = map(vocabulary.spell, (self.antecedent, self.consequent))
        values = now.values() if has_values else None
        worth = map(as_decimal, (sum(values), *values) if values else ())
        rule = Rule(
            *(self._rule_id, left, right, left_labels, right_labels), *vars(now.counts.records()[0]).values(), *worth
        )
        rule = replace(rule, adjusted_lift=rule.support_count / now.expected if now.expected else None)
        # After a change of labels the patterns may mean other items than they did in the run.
        can_tell = seen.matches_digest == matches_digest(settings, vocabulary, seen.item_count)
        return Recount(rule, now.expected, now.reasons(kept) if can_tell else [])

    @cached_property
    def _settings(self) -> Settings:
        return Settings.parse(self.latest.record.settings)

    @cached_property
    def _side_ids(self) -> tuple[Ints, Ints]:
        ids_of = Identities(self.latest.record.dataset, self.vocabulary).itemset_ids
        return ids_of(np.array([self.antecedent])), ids_of(np.array([self.consequent]))

    @property
    def _rule_id(self) -> str:
        return str(rule_ids(rule_hashes(*self._side_ids, self._settings.later_orders)).astype(str)[0])


def countable(
    sides: tuple[NamedItems, NamedItems], written: str, settings: Settings, vocabulary: Vocabulary, taxonomy: Taxonomy
) -> tuple[list[int], list[int]]:
    """The items of a rule that is not stored. Refuses what is no rule for these settings."""
    is_mined = taxonomy.at(settings.level or [ITEM_LEVEL])

    def item(numbers: list[int]) -> int:
        taxonomy.check_mined(numbers, f"In the rule {written!r}, {vocabulary.spell(numbers)[1][0]!r}")
        first, *others = mined = sorted({number for number in numbers if is_mined[number]})
        if others:
            items = ", ".join(vocabulary.spell(mined)[0][:5])
            raise UsageError(f"Several items share a label in {written!r}. Name the item itself: {items}.")
        return first

    antecedent, consequent = (sorted(set(map(item, side))) for side in sides)
    if settings.later and len(consequent) > 1:
        raise UsageError(
            f"A rule of --later has one item on the right, and {written!r} has more. Ask for each in turn."
        )
    if not settings.later and (shared := set(antecedent) & set(consequent)):
        raise UsageError(
            f"{vocabulary.spell(shared)[1][0]!r} is on both sides of {written!r}. Leave it out of one, "
            "or mine with --later for what customers buy again."
        )
    return antecedent, consequent

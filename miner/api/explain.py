"""`explain`: a stored rule, taken back to the baskets."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.scopes.customers import Customers
from miner.baskets.taxonomy import Taxonomy
from miner.engine.later import check_customers
from miner.engine.recall import baskets_of, scope_of
from miner.errors import NotFoundError, UsageError
from miner.options.settings import Settings
from miner.records import Explanation, RuleAtVersion
from miner.rules.written import ARROW, sides_of
from miner.store import schema
from miner.store.contents import ItemFilter, Spellings, load_rules
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.rulesets import StoredVersion, all_versions, get_ruleset
from miner.store.session import Session
from miner.text.phrases import describe_later_rule, describe_rule, when_later


def _id_of(database: StoreDatabase, versions: Sequence[StoredVersion], written: str) -> str:
    ruleset = versions[-1].ruleset
    vocabulary = load_vocabulary(database, ruleset.dataset_id)
    sides, conditions = sides_of(written, vocabulary), []
    for side, column in zip(sides, (schema.rules.c.antecedent_id, schema.rules.c.consequent_id), strict=True):
        named = [np.isin(np.arange(len(vocabulary)), numbers) for numbers in side]
        conditions.append(ItemFilter(database, ruleset.dataset_id, np.any(named, axis=0)).holds_only(column))
        conditions += [ItemFilter(database, ruleset.dataset_id, one).holds_any(column) for one in named]
    for version in reversed(versions):
        found = load_rules(database, version, *conditions)
        rules = Spellings(database, found.antecedents, found.consequents).rules(found)
        size = sum(map(len, sides))
        ids = sorted(rule.rule_id for rule in rules if len(rule.antecedent + rule.consequent) <= size)
        if len(ids) > 1:
            raise UsageError(f"Several items share a label in {written!r}. Give an id: {', '.join(ids[:5])}.")
        if ids:
            return ids[0]
    raise NotFoundError(
        f"No version of {ruleset.name!r} has the rule {written!r}: it may fall under a threshold. "
        "`rules --item` lists those that an item is in."
    )


def explain(session: Session, database: StoreDatabase, name: str, rule_id: str, examples: int) -> Explanation:
    with database.reading():
        versions = all_versions(database, get_ruleset(database, name))
        rule_id = _id_of(database, versions, rule_id) if ARROW.search(rule_id) else rule_id.strip().lower()
        found = [load_rules(database, version, schema.version_rules.c.rule_id == rule_id) for version in versions]
        if not any(found):
            raise NotFoundError(
                f"No version of {name!r} has a rule {rule_id!r}. Give an id from `rules`, or 'a, b => c'."
            )
        version, last = next((v, one) for v, one in reversed(list(zip(versions, found, strict=True))) if len(one))
        (rule,) = Spellings(database, last.antecedents, last.consequents).rules(last)
        scope, vocabulary = scope_of(baskets_of(session, database, versions[-1]), versions[-1], keys=True)
        dataset = get_dataset(database, version.ruleset.dataset)
    antecedent, consequent = (
        [vocabulary.numbers[item] for item in side] for side in (rule.antecedent, rule.consequent)
    )
    history = tuple(
        RuleAtVersion(v.record.version, v.record.created_at, next(iter(one.counts.records()), None))
        for v, one in zip(versions, found, strict=True)
    )
    explanation = partial(Explanation, ruleset=name, version=version.record.version, rule=rule, history=history)
    if later := Settings.parse(version.record.settings).later_orders:
        check_customers(dataset)
        customers = Customers(scope.with_customers(), later, Taxonomy((), (), vocabulary))
        with database.scratch():
            for_it, against, wait = customers.evidence(antecedent, consequent[0], examples)
        return explanation(
            both=None,
            antecedent_only=None,
            consequent_only=None,
            neither=None,
            in_words=describe_later_rule(rule, when_later(later.span, new_only=later.new_only), wait),
            baskets_for=for_it,
            baskets_against=against,
            median_wait_days=None if wait is None else wait / 86_400,
        )
    applies, both = scope.having(antecedent), rule.support_count
    return explanation(
        both=both,
        antecedent_only=rule.antecedent_count - both,
        consequent_only=rule.consequent_count - both,
        neither=rule.basket_count - rule.antecedent_count - rule.consequent_count + both,
        in_words=describe_rule(rule),
        baskets_for=tuple(applies.having(consequent).keys(examples)),
        baskets_against=tuple(applies.lacking(consequent).keys(examples)),
    )

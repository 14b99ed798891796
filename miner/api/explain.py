"""`explain`: a rule, stored or not, taken back to the baskets."""

from collections.abc import Sequence

import numpy as np

from miner.api.recounting import MissingRule, countable
from miner.backends.base import StoreDatabase
from miner.baskets.scopes.customers import Customers
from miner.baskets.taxonomy import Taxonomy
from miner.engine.exclusion import Reason
from miner.engine.later import check_customers
from miner.engine.recall import baskets_of, scope_of
from miner.errors import NotFoundError, UsageError
from miner.options.settings import Settings
from miner.records import Explanation, Rule, RuleAtVersion
from miner.rules.written import ARROW, Side, sides_of
from miner.store import schema
from miner.store.contents import ItemFilter, Spellings, load_rules
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.rulesets import StoredVersion, all_versions, get_ruleset
from miner.store.session import Session
from miner.text.phrases import counted, describe_cause, describe_later_rule, describe_rule, when_later


def explain(session: Session, database: StoreDatabase, name: str, wanted: str, examples: int) -> Explanation:
    with database.reading():
        versions = all_versions(database, get_ruleset(database, name))
        latest = versions[-1]
        dataset = get_dataset(database, latest.ruleset.dataset)
        sides = sides_of(wanted, load_vocabulary(database, dataset.id)) if ARROW.search(wanted) else None
        rule_id = _stored_id(database, versions, sides, wanted) if sides else wanted.strip().lower()
        found = [load_rules(database, version, schema.version_rules.c.rule_id == rule_id) for version in versions]
        held = [(version, one) for version, one in zip(versions, found, strict=True) if len(one)]
        if not (held or sides):
            raise NotFoundError(
                f"No version of {name!r} has a rule {rule_id!r}. Give an id from `rules`, or 'a, b => c'."
            )
        baskets = baskets_of(session, database, latest)
        scope, vocabulary = scope_of(baskets, latest, keys=True)
        settings = Settings.parse(latest.record.settings)
        version, rule, taxonomy = latest, None, baskets.taxonomy(settings.level)
        if held:
            version, last = held[-1]
            (rule,) = Spellings(database, last.antecedents, last.consequents).rules(last)
            left, right = ([vocabulary.numbers[item] for item in side] for side in (rule.antecedent, rule.consequent))
        else:
            assert sides
            left, right = countable(sides, wanted, settings, vocabulary, taxonomy)
        missing = MissingRule(latest, vocabulary, taxonomy, left, right)
        kept = missing.kept(database) if rule is None or (version is not latest and missing.means(rule)) else None
    if later := Settings.parse(version.record.settings).later_orders:
        check_customers(dataset)
        customers = Customers(scope.with_customers(), later, Taxonomy((), (), vocabulary))
        with database.scratch():
            for_it, against, wait = customers.evidence(left, right[0], examples)
    else:
        applies, wait = scope.having(left), None
        for_it, against = (tuple(some(right).keys(examples)) for some in (applies.having, applies.lacking))
    reasons: list[Reason] = []
    status: tuple[str, ...] = ()
    expected = rule.support_count / rule.adjusted_lift if rule and rule.adjusted_lift else None
    if kept:
        with database.scratch():
            now = missing.recount(scope, kept, has_values=rule is None and bool(dataset.description.value))
        reasons = now.reasons
        status = (_status(latest, now.rule, was_stored=bool(held)), *(reason.sentence for reason in reasons))
        rule, expected = (rule, expected) if rule else (now.rule, now.expected)
    assert rule
    words = (
        describe_later_rule(rule, when_later(later.span, new_only=later.new_only), wait)
        if later
        else describe_cause(rule)
        if dataset.description.outcome
        else describe_rule(rule, expected, has_weeks=bool(dataset.description.time))
    )
    history = tuple(
        RuleAtVersion(v.record.version, v.record.created_at, next(iter(one.counts.records()), None))
        for v, one in zip(versions, found, strict=True)
    )
    return Explanation(
        name,
        version.record.version,
        rule,
        *_cells(rule, is_later=bool(later)),
        in_words=(*words, *status) if held else (*status, *words),
        history=history,
        baskets_for=for_it,
        baskets_against=against,
        median_wait_days=None if wait is None else wait / 86_400,
        stored=bool(held),
        kept_out_by=tuple(flag for reason in reasons if len(reason.flags) == 1 for flag in reason.flags),
    )


def _cells(rule: Rule, *, is_later: bool) -> tuple[int | None, int | None, int | None, int | None]:
    if is_later:
        return None, None, None, None
    both, antecedent, consequent = rule.support_count, rule.antecedent_count, rule.consequent_count
    return both, antecedent - both, consequent - both, rule.basket_count - antecedent - consequent + both


def _stored_id(
    database: StoreDatabase, versions: Sequence[StoredVersion], sides: tuple[Side, Side], written: str
) -> str:
    """Empty if no version holds the rule."""
    dataset_id, conditions = versions[-1].ruleset.dataset_id, []
    every = np.arange(1 + max(number for side in sides for numbers in side for number in numbers))
    for side, column in zip(sides, (schema.rules.c.antecedent_id, schema.rules.c.consequent_id), strict=True):
        named = [np.isin(every, numbers) for numbers in side]
        conditions.append(ItemFilter(database, dataset_id, np.any(named, axis=0)).holds_only(column))
        conditions += [ItemFilter(database, dataset_id, one).holds_any(column) for one in named]
    for version in reversed(versions):
        found = load_rules(database, version, *conditions)
        rules = Spellings(database, found.antecedents, found.consequents).rules(found)
        size = sum(map(len, sides))
        ids = sorted(rule.rule_id for rule in rules if len(rule.antecedent + rule.consequent) <= size)
        if len(ids) > 1:
            raise UsageError(f"Several items share a label in {written!r}. Give an id: {', '.join(ids[:5])}.")
        if ids:
            return ids[0]
    return ""


def _status(latest: StoredVersion, now: Rule, *, was_stored: bool) -> str:
    number, unit = latest.record.version, "customer" if latest.record.later else "basket"
    if not was_stored:
        return f"This rule is not stored: no version holds it. It was counted on the {unit}s of version {number}."
    holds = f"{now.support_count:,} of {counted(now.antecedent_count, unit)}"
    return f"Version {number}, the latest, lacks it. There it holds for {holds}."

"""`explain`: a rule, stored or not, taken back to the baskets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.scopes.customers import Customers
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.engine.exclusion import CountedRule, Kept, Reason
from miner.engine.later import check_customers
from miner.engine.recall import baskets_of, scope_of
from miner.errors import NotFoundError, UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.records import Explanation, Rule, RuleAtVersion
from miner.rules.patterns import matches_digest
from miner.rules.written import ARROW, Side, sides_of
from miner.store import schema
from miner.store.contents import ItemFilter, Spellings, load_rules, stream_rules
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.identity import Identities, rule_hashes, rule_ids
from miner.store.rulesets import StoredVersion, all_versions, get_ruleset
from miner.store.session import Session
from miner.text.amounts import as_decimal
from miner.text.phrases import counted, describe_later_rule, describe_rule, when_later


def explain(session: Session, database: StoreDatabase, name: str, wanted: str, examples: int) -> Explanation:
    with database.reading():
        versions = all_versions(database, get_ruleset(database, name))
        latest = versions[-1]
        settings, dataset = Settings.parse(latest.record.settings), get_dataset(database, latest.ruleset.dataset)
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
        taxonomy = baskets.taxonomy(settings.level)
        version, rule = latest, None
        if held:
            version, last = held[-1]
            (rule,) = Spellings(database, last.antecedents, last.consequents).rules(last)
            antecedent, consequent = ([vocabulary.numbers[i] for i in s] for s in (rule.antecedent, rule.consequent))
        else:
            assert sides
            antecedent, consequent = _countable(sides, wanted, settings, vocabulary, taxonomy)
        own_settings = Settings.parse(version.record.settings)
        ids = [Identities(dataset.name, vocabulary).itemset_ids(np.array([side])) for side in (antecedent, consequent)]
        (id_now,) = rule_ids(rule_hashes(ids[0], ids[1], settings.later_orders)).astype(str).tolist()
        # A rule that has gone is counted again, unless the rule set has turned to other levels or to other orders.
        is_mined = taxonomy.at(settings.level or [ITEM_LEVEL])[antecedent + consequent].all()
        is_recounted = rule is None or (version is not latest and rule.rule_id == id_now and is_mined)
        kept = _kept(database, latest, int(ids[0][0])) if is_recounted else None
    if later := own_settings.later_orders:
        check_customers(dataset)
        customers = Customers(scope.with_customers(), later, Taxonomy((), (), vocabulary))
        with database.scratch():
            for_it, against, wait = customers.evidence(antecedent, consequent[0], examples)
    else:
        applies, wait = scope.having(antecedent), None
        for_it, against = (tuple(some(consequent).keys(examples)) for some in (applies.having, applies.lacking))
    reasons: list[Reason] = []
    status: tuple[str, ...] = ()
    expected = rule.support_count / rule.adjusted_lift if rule and rule.adjusted_lift else None
    if kept:
        with database.scratch():
            now = CountedRule(scope, settings, vocabulary, taxonomy.related, antecedent, consequent)
            seen = latest.ruleset.seen
            if seen.matches_digest == matches_digest(settings, vocabulary, seen.item_count):
                reasons = now.reasons(kept)  # Otherwise labels have changed, and the patterns mean other items.
            status = (_status(latest, now, was_stored=bool(held)), *(reason.sentence for reason in reasons))
            if rule is None:
                values = now.values() if dataset.description.value else None
                rule = _as_rule(id_now, vocabulary, antecedent, consequent, now, values)
                expected = now.expected
    assert rule
    words = (
        describe_later_rule(rule, when_later(later.span, new_only=later.new_only), wait)
        if later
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


def _countable(
    sides: tuple[Side, Side], written: str, settings: Settings, vocabulary: Vocabulary, taxonomy: Taxonomy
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


def _kept(database: StoreDatabase, version: StoredVersion, antecedent_id: int) -> Kept:
    settings, record = Settings.parse(version.record.settings), version.record
    least_support, greatest_p = record.basket_count, -1.0
    for some in stream_rules(database, version) if settings.top or settings.significance else ():
        least_support = min(least_support, int(some.counts.support_count.min()))
        greatest_p = max(greatest_p, float(some.counts.measure("fisher_p").max()))
    alike = load_rules(database, version, schema.rules.c.antecedent_id == antecedent_id)
    return Kept(record.rule_count, least_support, greatest_p, alike.counts.support_count.tolist())


def _as_rule(
    rule_id: str,
    vocabulary: Vocabulary,
    antecedent: list[int],
    consequent: list[int],
    now: CountedRule,
    values: tuple[int, int] | None,
) -> Rule:
    (left, left_labels), (right, right_labels) = vocabulary.spell(antecedent), vocabulary.spell(consequent)
    worth = map(as_decimal, (sum(values), *values) if values else ())
    rule = Rule(*(rule_id, left, right, left_labels, right_labels), *now.counts.rows()[0], *worth)
    return replace(rule, adjusted_lift=rule.support_count / now.expected if now.expected else None)


def _status(latest: StoredVersion, now: CountedRule, *, was_stored: bool) -> str:
    number, unit = latest.record.version, "customer" if latest.record.later else "basket"
    if not was_stored:
        return f"This rule is not stored: no version holds it. It was counted on the {unit}s of version {number}."
    support, antecedent = int(now.counts.support_count[0]), int(now.counts.antecedent_count[0])
    return f"Version {number}, the latest, lacks it. There it holds for {support:,} of {counted(antecedent, unit)}."

"""`explain`: a rule, stored or not, taken back to the baskets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

import numpy as np

from miner.api.recounting import MissingRule, countable
from miner.backends.base import StoreDatabase
from miner.backends.query_rows import QueryRows
from miner.baskets.scopes.base import BasketScope
from miner.baskets.scopes.customers import Customers, Evidence
from miner.baskets.taxonomy import Taxonomy
from miner.engine.exclusion import Reason
from miner.engine.later import check_customers
from miner.engine.recall import baskets_of, has_latest_baskets, scope_of
from miner.errors import NotFoundError, UsageError
from miner.listing import Listing
from miner.options.settings import Settings
from miner.records import Explanation, Key, Rule, RuleAtVersion
from miner.rules.written import ARROW, NamedItems, sides_of
from miner.store import schema
from miner.store.contents import ItemFilter, Spellings, load_rules
from miner.store.datasets import get_dataset, load_vocabulary
from miner.store.rulesets import StoredVersion, all_versions, get_ruleset
from miner.store.session import Session
from miner.text.phrases import counted, describe_cause, describe_later_rule, describe_rule, when_later


class _WantedRule:
    """`version` is the last that holds it. If none does, that is the latest, and `stored` is None."""

    def __init__(self, database: StoreDatabase, name: str, wanted: str) -> None:
        """Inside a transaction."""
        self._database, self._wanted = database, wanted
        self.versions = versions = all_versions(database, get_ruleset(database, name))
        self.latest = versions[-1]
        self.dataset = get_dataset(database, self.latest.ruleset.dataset)
        self._sides = sides_of(wanted, load_vocabulary(database, self.dataset.id)) if ARROW.search(wanted) else None
        rule_id = _stored_id(database, versions, self._sides, wanted) if self._sides else wanted.strip().lower()
        self.found = [load_rules(database, version, schema.version_rules.c.rule_id == rule_id) for version in versions]
        held = [(version, one) for version, one in zip(versions, self.found, strict=True) if len(one)]
        if not (held or self._sides):
            raise NotFoundError(
                f"No version of {name!r} has a rule {rule_id!r}. Give an id from `rules`, or 'a, b => c'."
            )
        self.version, self.stored = self.latest, None
        if held:
            self.version, last = held[-1]
            (self.stored,) = Spellings(database, last.antecedents, last.consequents).rules(last)
        self.later = Settings.parse(self.version.record.settings).later_orders
        if self.later:
            check_customers(self.dataset)

    def recall(self, session: Session) -> tuple[BasketScope, MissingRule]:
        """In the same transaction: the latest version's baskets, and the rule in their item numbers."""
        baskets = baskets_of(session, self._database, self.latest)
        settings, vocabulary = Settings.parse(self.latest.record.settings), baskets.names.vocabulary
        taxonomy = baskets.taxonomy(settings.level)
        if rule := self.stored:
            left, right = ([vocabulary.numbers[item] for item in side] for side in (rule.antecedent, rule.consequent))
        else:
            assert self._sides
            left, right = countable(self._sides, self._wanted, settings, vocabulary, taxonomy)
        return scope_of(baskets, self.latest, keys=True)[0], MissingRule(self.latest, vocabulary, taxonomy, left, right)

    @contextmanager
    def evidence(self, scope: BasketScope, rule: MissingRule) -> Iterator[Evidence]:
        """After that transaction, since it may need a scratch."""
        if self.later:
            customers = Customers(scope.with_customers(), self.later, Taxonomy((), (), rule.vocabulary))
            with self._database.scratch():
                yield customers.evidence(rule.antecedent, rule.consequent[0])
        else:
            applies = scope.having(rule.antecedent)
            yield Evidence(applies.having(rule.consequent), applies.lacking(rule.consequent))


def keys(session: Session, name: str, wanted: str, side: str) -> Listing[Key]:
    """They wait in a temporary file, so that the listing holds no lock and little memory."""
    with session.store() as database:
        with database.reading():
            asked = _WantedRule(database, name, wanted)
            _check_listable(asked)
            scope, numbered = asked.recall(session)
        with asked.evidence(scope, numbered) as evidence:
            found = (evidence.for_it if side == "for" else evidence.against).all_keys()
    rows = QueryRows(lambda count: [(key,) for key in islice(found, count)])
    if rule := asked.stored:
        expected = rule.support_count if side == "for" else rule.antecedent_count - rule.support_count
        if len(rows) != expected:
            raise NotFoundError(
                f"Version {asked.version.record.version} of {name!r} counted {expected:,} {side} this rule, and its "
                f"baskets or groups have changed since, to give {len(rows):,}. Mine again, with settings that keep it."
            )
    later = asked.version.record.later
    return Listing(Key, len(rows), lambda some: [Key(key) for (key,) in rows[some]], later=later)


def _check_listable(asked: _WantedRule) -> None:
    dataset = asked.dataset
    if dataset.source and not (dataset.description.basket or asked.later):
        raise UsageError(
            f"--baskets lists keys, and the rows of {dataset.name!r} have none. "
            "Attach it again with --basket COL, and run `update`."
        )
    if not has_latest_baskets(asked.version, asked.versions):
        raise NotFoundError(
            f"Version {asked.version.record.version} of {asked.latest.ruleset.name!r} is the last to hold this rule, "
            f"and --baskets can list only the baskets of the latest, {asked.latest.record.version}, which differ. "
            "Mine with settings that keep the rule; `explain` without --baskets says what keeps it out."
        )


def explain(session: Session, database: StoreDatabase, name: str, wanted: str, examples: int) -> Explanation:
    with database.reading():
        asked = _WantedRule(database, name, wanted)
        version, latest, rule, dataset, later = asked.version, asked.latest, asked.stored, asked.dataset, asked.later
        scope, missing = asked.recall(session)
        kept = missing.kept(database) if rule is None or (version is not latest and missing.means(rule)) else None
    with asked.evidence(scope, missing) as evidence:
        for_it, against = (tuple(side.keys(examples)) for side in (evidence.for_it, evidence.against))
    held, wait = rule is not None, evidence.median_wait
    reasons: list[Reason] = []
    status: tuple[str, ...] = ()
    expected = rule.support_count / rule.adjusted_lift if rule and rule.adjusted_lift else None
    if kept:
        with database.scratch():
            now = missing.recount(scope, kept, has_values=rule is None and bool(dataset.description.value))
        reasons = now.reasons
        status = (_status(latest, now.rule, was_stored=held), *(reason.sentence for reason in reasons))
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
        for v, one in zip(asked.versions, asked.found, strict=True)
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
        stored=held,
        kept_out_by=tuple(flag for reason in reasons if len(reason.flags) == 1 for flag in reason.flags),
    )


def _cells(rule: Rule, *, is_later: bool) -> tuple[int | None, int | None, int | None, int | None]:
    if is_later:
        return None, None, None, None
    both, antecedent, consequent = rule.support_count, rule.antecedent_count, rule.consequent_count
    return both, antecedent - both, consequent - both, rule.basket_count - antecedent - consequent + both


def _stored_id(
    database: StoreDatabase, versions: Sequence[StoredVersion], sides: tuple[NamedItems, NamedItems], written: str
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

"""What a latest version's page says of its baskets. A reader who cannot count them still gets the rest of the page."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from miner.api.comparing import compare_last
from miner.backends.base import StoreDatabase
from miner.baskets.opening import open_baskets
from miner.baskets.segments import Division
from miner.engine.diagnosis import describe_reach
from miner.engine.recall import baskets_of, scope_of
from miner.errors import MinerError
from miner.options.settings import Settings
from miner.report.content import Content, Lately
from miner.rules import alerts
from miner.store.datasets import StoredDataset
from miner.store.families import all_families
from miner.store.rulesets import RuleSet, StoredVersion
from miner.store.session import Session
from miner.text.phrases import describe_shrunk, describe_too_recent

_SPANS = ("30d", "7d")
_MAX_RULES = 50_000  # Counting more of them again would take longer than the rest of the page.


def added_to(content: Content, session: Session, latest: StoredVersion, dataset: StoredDataset) -> Content:
    ruleset, later = latest.ruleset, Settings.parse(latest.record.settings).later_orders
    is_nearby = not (dataset.in_place and dataset.source and dataset.source.url)
    if ruleset.seen.is_stalled:
        counts, least = None, 0
        if (segment := ruleset.segment) and is_nearby:
            with suppress(MinerError), session.snapshot() as database:
                (least,) = (one.min_baskets for one in all_families(database) if one.id == segment.family_id)
                counts = counts_now(session, database, dataset, segment.name)
        return replace(content, left_behind=left_behind(ruleset, counts, least))
    if is_nearby and later and later.length:
        with suppress(MinerError), session.store() as database:
            with database.reading():
                scope = baskets_of(session, database, latest).seen_by(ruleset.seen.latest).with_customers().loaded()
            if too_recent := scope.census(later.length).too_recent:
                content = replace(
                    content, too_recent=describe_too_recent(str(latest.record.later), too_recent, scope.basket_count)
                )
    if is_nearby and content.outcome and content.rules and latest.record.settings.get("drop_explained"):
        with suppress(MinerError), session.store() as database:
            with database.reading():
                scope, vocabulary = scope_of(baskets_of(session, database, latest), latest)
            sides = [content.outcome.items, *(rule.antecedent for rule in content.rules)]
            target, *antecedents = ([vocabulary.numbers[item] for item in side] for side in sides)
            with database.scratch():
                content = replace(content, reach=describe_reach(scope, target, antecedents, vocabulary))
    if is_nearby and not later and dataset.description.time and 0 < latest.record.rule_count <= _MAX_RULES:
        content = replace(
            content, lately=next(filter(None, (_lately(session, ruleset.name, span) for span in _SPANS)), None)
        )
    return content


def counts_now(session: Session, database: StoreDatabase, dataset: StoredDataset, segment: str) -> Counter[str]:
    """The baskets of each value, as the last load left them."""
    baskets = open_baskets(session, database, dataset)
    return Division(baskets, segment).parts(baskets.snapshot).counts


def left_behind(ruleset: RuleSet, counts: Counter[str] | None, min_baskets: int) -> str:
    if ruleset.segment and counts is not None and (now := counts[ruleset.segment.value]) < min_baskets:
        return describe_shrunk(ruleset.name, now)
    return f"`update` has left {ruleset.name!r} behind, and says why."


def _lately(session: Session, name: str, span: str) -> Lately | None:
    with suppress(MinerError), session.store() as database:
        found = compare_last(session, database, name, span, None, None)
        assert found.span
        habits, sales = alerts.changed_habits(found.findings("habit")), alerts.changed_sales(found.findings("sales"))
        return Lately(span, found.span, found[0].left.basket_count, found[0].right.basket_count, habits, sales)
    return None

"""`profile` and `cover`: questions about the baskets themselves, which store nothing."""

import logging
from collections.abc import Sequence

from miner.api.arguments import Mode
from miner.backends.base import StoreDatabase
from miner.baskets.opening import open_baskets
from miner.baskets.refresh import previewed
from miner.engine.cover import covers
from miner.engine.profile import profile_of
from miner.engine.recipes import outcome_of
from miner.errors import InputError, NotFoundError, UsageError, suggest
from miner.itemsets.counter import Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.records import Cover, Profile
from miner.rules.patterns import matching
from miner.store.datasets import get_dataset
from miner.store.session import Session

log = logging.getLogger("miner")


def _baskets(session: Session, database: StoreDatabase, name: str, level: tuple[str, ...]) -> tuple[Scope, Vocabulary]:
    with database.reading():
        baskets = open_baskets(session, database, get_dataset(database, name))
    baskets, scope = previewed(baskets, level)
    if not scope.basket_count:
        raise InputError(f"{name!r} has no baskets. Check its source and any --where, or ingest some.")
    return scope, baskets.names.vocabulary


def profile(session: Session, name: str, level: tuple[str, ...], limit: int) -> Profile:
    with session.store() as database:
        scope, vocabulary = _baskets(session, database, name, level)
        return profile_of(database, name, scope, vocabulary, limit)


def cover(
    session: Session,
    name: str,
    size: int,
    mode: Mode,
    target: str | None,
    exclude: Sequence[str],
    level: tuple[str, ...],
) -> list[Cover]:
    if target is None and (known := session.peek(name)):
        target = outcome_of(known.description)
    if mode == "contrast" and target is None:
        raise UsageError("--mode contrast tells the baskets with an item from the others. Name it with --target ITEM.")
    with session.store() as database:
        scope, vocabulary = _baskets(session, database, name, level)
        allowed, numbers = ~matching(vocabulary, exclude, "--exclude"), []
        if target is not None:
            numbers = vocabulary.named(target)
            if len(numbers) > 1:
                raise UsageError(
                    f"--target {target!r} labels {' and '.join(vocabulary.spell(numbers)[0])}. Name one item."
                )
            if not numbers or not scope.having(numbers).basket_count:
                advice = "If it is a group, give its --level." if numbers else suggest(target, vocabulary.items)
                raise NotFoundError(f"--target {target!r} is in no basket. {advice}")
            allowed[numbers] = mode == "contrast"  # There it is the consequent.
        with database.scratch():
            found = list(covers(scope, next(iter(numbers), None), vocabulary, allowed, size, mode))
    if mode == "any":
        log.info("This is a greedy choice: each step takes the best next one, and the whole may not be the best.")
    if not found:
        log.warning(
            "Nothing tells these baskets from the others better than chance."
            if mode == "contrast"
            else "No basket has that many items. Lower --size."
        )
    return found

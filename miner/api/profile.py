"""`profile` and `cover`: questions about the baskets themselves, which store nothing."""

import logging
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

import numpy as np

from miner.api.arguments import Mode
from miner.backends.base import StoreDatabase
from miner.baskets.opening import open_baskets, previewed
from miner.compute.arrays import Ints, Mask
from miner.engine import diagnosis
from miner.errors import BudgetError, InputError, NotFoundError, UsageError, suggest
from miner.itemsets.apriori import Apriori
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Scope
from miner.itemsets.cover import cover_all, cover_any, cover_contrast
from miner.itemsets.vocabulary import Vocabulary
from miner.records import Cover, Itemset, Profile, SupportTrial
from miner.rules.measures import Counts
from miner.rules.patterns import matching
from miner.store.datasets import get_dataset
from miner.store.session import Session

log = logging.getLogger("miner")

TRIAL_ITEMSETS = 100_000
_SUPPORTS = [Fraction(per_mille, 1000) for per_mille in (900, 500, 200, 100, 50, 20, 10, 5, 2, 1)]
_PERCENTILES = {"min": 1e-12, "p25": 0.25, "median": 0.5, "p75": 0.75, "p90": 0.9, "p99": 0.99, "max": 1.0}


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
        total, sizes = scope.basket_count, scope.sizes()
        with database.scratch():
            items = scope.counter.items(1)
            supports = tuple(_trials(scope, len(vocabulary), items.counts))
        top = items[np.lexsort((vocabulary.ranks()[items.itemsets[:, 0]], -items.counts))[:limit]]
        fence = diagnosis.outsized_above(sizes)
        return Profile(
            dataset=name,
            basket_count=total,
            item_count=len(items),
            empty_baskets=int(sizes[0]),
            mean_size=float(sizes @ np.arange(len(sizes))) / total,
            size_percentiles={label: diagnosis.percentile(sizes, share) for label, share in _PERCENTILES.items()},
            outsized_above=fence,
            outsized_count=int(sizes[fence + 1 :].sum()),
            largest_baskets=scope.keys(5, largest=True),
            top_items=tuple(
                Itemset(*vocabulary.spell(item), count, total, count / total)
                for item, count in zip(top.itemsets.tolist(), top.counts.tolist(), strict=True)
            ),
            supports=supports,
        )


def _trials(scope: Scope, item_count: int, frequencies: Ints) -> Iterator[SupportTrial]:
    """Falling supports, up to the first that gives too much."""
    constraints, last = Constraints.of(np.ones(item_count, dtype=bool)), None
    for support in _SUPPORTS:
        min_count = math.ceil(support * scope.basket_count)
        if min_count == last or not (items := int((frequencies >= min_count).sum())):
            continue
        last = min_count
        try:
            found = sum(map(len, Apriori(scope.counter, constraints, Budget(TRIAL_ITEMSETS), min_count).levels()))
        except BudgetError:
            yield SupportTrial(float(support), min_count, items, None)
            return
        yield SupportTrial(float(support), min_count, items, found)


def cover(
    session: Session,
    name: str,
    size: int,
    mode: Mode,
    target: str | None,
    exclude: Sequence[str],
    level: tuple[str, ...],
) -> list[Cover]:
    if mode == "contrast" and target is None:
        raise UsageError("--mode contrast tells the baskets with an item from the others. Name it with --target ITEM.")
    with session.store() as database:
        scope, vocabulary = _baskets(session, database, name, level)
        allowed, others = ~matching(vocabulary, exclude, "--exclude"), None
        if target is not None:
            numbers = vocabulary.named(target)
            if len(numbers) > 1:
                raise UsageError(
                    f"--target {target!r} labels {' and '.join(vocabulary.spell(numbers)[0])}. Name one item."
                )
            if not numbers or not (inside := scope.having(numbers)).basket_count:
                advice = "If it is a group, give its --level." if numbers else suggest(target, vocabulary.items)
                raise NotFoundError(f"--target {target!r} is in no basket. {advice}")
            allowed[numbers], scope, others = False, inside, scope.lacking(numbers)
        with database.scratch():
            found = list(_covers(scope, others, vocabulary, allowed, size, mode))
    if mode != "all":
        log.info("This is a greedy choice: each step takes the best next one, and the whole may not be the best.")
    if not found:
        log.warning(
            "Nothing tells these baskets from the others better than chance."
            if mode == "contrast"
            else "No basket has that many items. Lower --size."
        )
    return found


def _covers(
    scope: Scope, others: Scope | None, vocabulary: Vocabulary, allowed: Mask, size: int, mode: Mode
) -> Iterator[Cover]:
    ranks, total = vocabulary.ranks(), scope.basket_count

    def record(items: Sequence[int], covered: int, added: int, elsewhere: int | None) -> Cover:
        count = others.basket_count if others else None
        share = elsewhere / count if count and elsewhere is not None else None
        return Cover(*vocabulary.spell(items), covered, total, covered / total, added, elsewhere, count, share)

    def together(baskets: Scope | None, items: Sequence[int]) -> int | None:
        return None if baskets is None else int(baskets.counter.count(np.array([items]))[0])

    if mode == "all":
        if best := cover_all(scope, allowed, ranks, size):
            yield record(best[0], best[1], best[1], together(others, best[0]))
    elif mode == "any":
        # Each longer choice covers more, so the whole answer comes first, and then the steps that led to it.
        chosen: list[int] = []
        steps, covered, elsewhere = [], 0, None if others is None else 0
        rest = others
        for item, added in cover_any(scope, allowed, ranks, size):
            chosen, covered = [*chosen, item], covered + added
            if rest is not None:
                elsewhere, rest = (elsewhere or 0) + (together(rest, [item]) or 0), rest.lacking([item])
            steps.append(record(chosen, covered, added, elsewhere))
        yield from reversed(steps)
    elif others is not None:
        for items, added in cover_contrast(scope, others, allowed, ranks, size):
            yield _with_rates(record(items, together(scope, items) or 0, added, together(others, items)))


def _with_rates(cover: Cover) -> Cover:
    inside = cover.covered + (cover.other_covered or 0)
    total = cover.basket_count + (cover.other_count or 0)
    rate, other_rate = cover.covered / inside, (cover.basket_count - cover.covered) / max(total - inside, 1)
    counts = Counts(np.array([cover.covered]), np.array([inside]), np.array([cover.basket_count]), total)
    return replace(
        cover,
        rate=rate,
        other_rate=other_rate,
        risk_ratio=rate / other_rate if other_rate else None,
        p_value=float(counts.measure("fisher_p")[0]),
    )

"""The few items that cover the most baskets, as records."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from miner.compute.arrays import Mask
from miner.itemsets.counter import Scope, counts_in
from miner.itemsets.cover import CONJUNCTION, cover_all, cover_any, cover_contrast
from miner.itemsets.vocabulary import Vocabulary
from miner.records import Cover
from miner.rules.measures import Counts


def covers(
    scope: Scope, others: Scope | None, vocabulary: Vocabulary, allowed: Mask, size: int, mode: str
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
        item_count = np.count_nonzero((counts_in(scope, len(allowed)) + counts_in(others, len(allowed)))[allowed])
        for items, added in cover_contrast(scope, others, allowed, ranks, size):
            # It was picked from every conjunction of its size, and each size has an equal share of the level.
            tests = CONJUNCTION * math.comb(item_count, len(items))
            yield _with_rates(record(items, together(scope, items) or 0, added, together(others, items)), tests)


def _with_rates(cover: Cover, tests: int) -> Cover:
    inside = cover.covered + (cover.other_covered or 0)
    total = cover.basket_count + (cover.other_count or 0)
    rate, other_rate = cover.covered / inside, (cover.basket_count - cover.covered) / max(total - inside, 1)
    counts = Counts(np.array([cover.covered]), np.array([inside]), np.array([cover.basket_count]), total)
    return replace(
        cover,
        rate=rate,
        other_rate=other_rate,
        risk_ratio=rate / other_rate if other_rate else None,
        p_value=min(1.0, tests * float(counts.measure("fisher_p")[0])),
    )

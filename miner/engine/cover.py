"""The few items that cover the most baskets, as records."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from miner.compute.arrays import Mask
from miner.errors import BudgetError
from miner.itemsets.counter import Scope
from miner.itemsets.cover import cover_all, cover_any
from miner.itemsets.vocabulary import Vocabulary
from miner.options.settings import Settings
from miner.records import Cover
from miner.rules.measures import Counts
from miner.rules.patterns import resolve
from miner.rules.preset import Survey, preset_named
from miner.rules.search import corrections, search


def covers(
    baskets: Scope, target: int | None, vocabulary: Vocabulary, allowed: Mask, size: int, mode: str
) -> Iterator[Cover]:
    scope, others = (baskets, None) if target is None else (baskets.having([target]), baskets.lacking([target]))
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
    elif target is not None:
        missed = scope
        for items, tests in _causes(baskets, target, vocabulary, allowed)[:size]:
            found = record(
                items, together(scope, items) or 0, missed.having(items).basket_count, together(others, items)
            )
            yield _with_rates(found, tests)
            missed = missed.lacking(items)


def _causes(baskets: Scope, target: int, vocabulary: Vocabulary, allowed: Mask) -> list[tuple[list[int], float]]:
    """The antecedents of --preset causes in the order of `rules`, each with the correction for its p-value."""
    preset = preset_named("causes")
    flags = preset.filled_in(
        {"consequent": [vocabulary.items[target]], "exclude": np.array(vocabulary.items, object)[~allowed].tolist()}
    )
    for threshold in preset.thresholds(Settings.parse(flags), Survey(baskets, vocabulary, len(vocabulary))):
        settings = Settings.parse(flags | {"max_itemsets": preset.max_itemsets, **threshold})
        task = replace(resolve(settings, vocabulary, np.zeros(0, np.int64)), baskets=baskets)
        with suppress(BudgetError):
            result = search(baskets.counter, baskets.basket_count, task, settings.threshold(baskets.basket_count))
            rules = result.lattice.by_leverage(result.rules, task.ranks)
            found = {
                row: items
                for rows, some in result.lattice.by_size(rules.antecedents)
                for row, items in zip(rows.tolist(), some.tolist(), strict=True)
            }
            return [
                (found[row], tests)
                for row, tests in enumerate(corrections(result.itemsets, task, rules.antecedents >> 32).tolist())
            ]
    raise BudgetError("The target's baskets hold too many itemsets at any threshold. Leave items out with --exclude.")


def _with_rates(cover: Cover, tests: float) -> Cover:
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

"""Presets: settings that are chosen from the data. They stand for flags, which are stored in their place."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import UsageError, suggest
from miner.itemsets.counter import Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import declared, parsed
from miner.options.settings import Settings
from miner.rules.patterns import matching


@dataclass(frozen=True)
class Survey:
    """What a preset may look at."""

    baskets: Scope
    vocabulary: Vocabulary
    item_count: int
    customer_count: int = 0
    consequent_counts: Ints | None = None  # With --later: the customers who have each item in a later basket.


@dataclass(frozen=True)
class Preset:
    flags: Callable[[Settings], Mapping[str, Any]]  # All but the threshold, for what the user asked.
    thresholds: Callable[[Settings, Survey], Iterator[Mapping[str, Any]]]  # To try, from the lowest up.
    max_itemsets: int = 100_000  # Past this, the next threshold is tried.

    def filled_in(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Flags that the user gave win over the preset's."""
        return {**self.flags(Settings(**parsed(given, declared(Settings)))), **given}


_BEATING_CHANCE = {
    "min_confidence": Fraction(1, 10),
    "max_size": 3,
    "max_consequent": 1,
    "drop_redundant": True,
    "significance": Fraction(1, 20),
    "adjusted": True,
}
_SUPPORTS = [Fraction(per_mille, 1000) for per_mille in (1, 2, 5, 10, 20, 50, 100, 200, 300, 500, 700, 900)]
_LEAST_COUNT = 5
_TARGETS = 100
_DENSE = Fraction(1, 10)  # The share of all items that the mean basket holds.


def _default_flags(asked: Settings) -> Mapping[str, Any]:
    """Short rules that beat chance."""
    if asked.kind != "frequent":
        return {}
    return {"max_size": _BEATING_CHANCE["max_size"]} if asked.no_rules else _BEATING_CHANCE


def _default_thresholds(_: Settings, survey: Survey) -> Iterator[Mapping[str, Any]]:
    sizes, basket_count = survey.baskets.sizes(), survey.baskets.basket_count
    density = float(sizes @ np.arange(len(sizes))) / basket_count / max(1, survey.item_count)
    supports = [support for support in _SUPPORTS if density < _DENSE or support >= Fraction(1, 100)]
    if supports[0] * basket_count < _LEAST_COUNT:
        yield {"min_count": _LEAST_COUNT}
    yield from ({"min_support": support} for support in supports if support * basket_count >= _LEAST_COUNT)


def _later_flags(asked: Settings) -> Mapping[str, Any]:
    """Nothing foretells an item like the same item, so repurchases would fill the screen."""
    longest = asked.max_size - 1 if asked.max_size and asked.max_size > 2 else 1
    return {"min_confidence": Fraction(1, 20), "max_antecedent": longest, "drop_redundant": True, "new_only": True}


def _later_thresholds(asked: Settings, survey: Survey) -> Iterator[Mapping[str, Any]]:
    """From a fifth of the customers of the commonest consequent: there is no test to keep noise out."""
    assert survey.consequent_counts is not None
    counts = survey.consequent_counts[matching(survey.vocabulary, asked.consequent or ["*"])]
    least, total = int(counts.max(initial=0)) / 5, survey.customer_count
    lowest = max((support for support in _SUPPORTS if support * total <= least), default=_SUPPORTS[0])
    if lowest * total < _LEAST_COUNT:
        yield {"min_count": _LEAST_COUNT}
    yield from ({"min_support": one} for one in _SUPPORTS if one >= lowest and one * total >= _LEAST_COUNT)


def _recommend_flags(asked: Settings) -> Mapping[str, Any]:
    """A rule that is no surprise still predicts well, so nothing is tested. Longer rules mostly fit noise."""
    if asked.no_rules:
        raise UsageError("--preset recommend makes rules, and --no-rules stores none. Give one of them.")
    return {
        "min_confidence": 0,
        "max_antecedent": asked.max_size - 1 if asked.max_size and asked.max_size > 2 else 1,
        "max_consequent": 1,
        "per_antecedent": 20,
    }


def _recommend_thresholds(_: Settings, survey: Survey) -> Iterator[Mapping[str, Any]]:
    for doublings in range(max(1, (survey.baskets.basket_count // _LEAST_COUNT).bit_length())):
        yield {"min_count": _LEAST_COUNT << doublings}


def _causes_flags(asked: Settings) -> Mapping[str, Any]:
    """However rare the target, a cause raises its rate. So there is no least confidence, and the tests do the work."""
    if not asked.consequent:
        raise UsageError("--preset causes looks for what leads to a target. Name it with --consequent ITEM.")
    if asked.no_rules:
        raise UsageError("--preset causes makes rules, and --no-rules stores none. Give one of them.")
    return {
        "min_confidence": 0,
        "max_antecedent": asked.max_size - 1 if asked.max_size and asked.max_size > 1 else 3,
        "max_consequent": 1,
        "significance": Fraction(1, 20),
        "drop_explained": True,
    }


def _causes_thresholds(asked: Settings, survey: Survey) -> Iterator[Mapping[str, Any]]:
    targets = np.flatnonzero(matching(survey.vocabulary, asked.consequent)).tolist()
    if len(targets) > _TARGETS:
        raise UsageError(f"--preset causes takes up to {_TARGETS} targets, and --consequent matches {len(targets):,}.")
    counts = [count for item in targets if (count := survey.baskets.having([item]).basket_count)] or [0]
    # With many baskets, whatever merely goes along with a cause is significant too, but its lift is small.
    lift = {"min_lift": 2} if asked.min_lift is None and 10 * max(counts) <= survey.baskets.basket_count else {}
    least = max(_LEAST_COUNT, -(-min(counts) // 100))
    for doublings in range(max(1, (max(counts) // least).bit_length())):
        yield {"min_count": least << doublings, **lift}


PRESETS = {
    "default": Preset(_default_flags, _default_thresholds),
    "recommend": Preset(_recommend_flags, _recommend_thresholds, max_itemsets=1_000_000),
    "causes": Preset(_causes_flags, _causes_thresholds),
}
_DEFAULT_FOR_LATER = Preset(_later_flags, _later_thresholds)


def preset_named(name: str, *, later: bool = False) -> Preset:
    if later and name == "default":
        return _DEFAULT_FOR_LATER
    if name not in PRESETS:
        raise UsageError(f"--preset cannot be {name!r}. {suggest(str(name), PRESETS)}")
    return PRESETS[name]


def keeps_only_surprises(settings: Settings) -> bool:
    """Whether these have the default preset's filters, which drop the rules that predict best."""
    return settings.drop_redundant and settings.significance is not None

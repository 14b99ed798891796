"""The options that pick from a stored version's itemsets and rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from miner.options.declaring import assignments, count, repeated, single
from miner.text.quantities import fraction, share

_PANEL = "Selection"


def _bounds(flag: str, value: object) -> tuple[str, ...]:
    if isinstance(value, Mapping):  # As text, a computed float would pass for a decimal that someone typed.
        value = {name: fraction(f"{flag} {name}", bound) for name, bound in value.items()}
    return assignments(value)


@dataclass(frozen=True)
class ItemsetFilters:
    item: tuple[str, ...] = repeated(
        _PANEL, "Must hold this item, label or glob. Repeat to ask for several.", "PATTERN"
    )
    require: tuple[str, ...] = repeated(_PANEL, "Must hold at least one of these. Repeatable.", "PATTERN")
    exclude: tuple[str, ...] = repeated(_PANEL, "Must hold none of these. Repeatable.", "PATTERN")
    min_support: Fraction | None = single(_PANEL, "The least support, such as 0.01 or 1%.", "SHARE", share)
    min_count: int | None = count(_PANEL, "The least number of baskets.")
    min_size: int | None = count(_PANEL, "At least this many items.")
    max_size: int | None = count(_PANEL, "At most this many items.")
    min: tuple[str, ...] = repeated(
        _PANEL, "The least of any measure, as in value=500. Repeatable.", "MEASURE=X", _bounds
    )
    max: tuple[str, ...] = repeated(
        _PANEL, "The most of any measure, as in support=0.1. Repeatable.", "MEASURE=X", _bounds
    )


@dataclass(frozen=True)
class RuleFilters(ItemsetFilters):
    antecedent: tuple[str, ...] = repeated(_PANEL, "Only these may stand on the left. Repeatable.", "PATTERN")
    consequent: tuple[str, ...] = repeated(_PANEL, "Only these may stand on the right. Repeatable.", "PATTERN")
    min_confidence: Fraction | None = single(_PANEL, "The least confidence.", "SHARE", share)
    min_lift: Fraction | None = single(_PANEL, "The least lift.", "X", fraction)

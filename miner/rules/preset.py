"""What `mine` does with no threshold: look for short rules that beat chance."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from miner.options.settings import Settings

MAX_ITEMSETS = 100_000  # Past this, the preset tries the next support up.

_FILTERS = {
    "min_confidence": Fraction(1, 10),
    "max_size": 3,
    "max_consequent": 1,
    "drop_redundant": True,
    "significance": Fraction(1, 20),
}
_SUPPORTS = [Fraction(per_mille, 1000) for per_mille in (1, 2, 5, 10, 20, 50, 100, 200, 300, 500, 700, 900)]
_LEAST_COUNT = 5
_DENSE = Fraction(1, 10)  # The share of all items that the mean basket holds.


def presets(given: Mapping[str, Any], basket_count: int, density: float) -> Iterator[Settings]:
    """Settings to try, from the lowest support up. Flags that the user gave win over the preset's."""
    chosen = {name: value for name, value in given.items() if value is not None}
    lists_itemsets = chosen.get("no_rules") or chosen.get("kind", "frequent") != "frequent"
    if not lists_itemsets:
        chosen = {**_FILTERS, **chosen}
    elif chosen.get("kind", "frequent") == "frequent":
        chosen = {"max_size": _FILTERS["max_size"], **chosen}
    supports = [support for support in _SUPPORTS if density < _DENSE or support >= Fraction(1, 100)]
    if supports[0] * basket_count < _LEAST_COUNT:
        yield Settings.parse({**chosen, "min_count": _LEAST_COUNT})
    for support in supports:
        if support * basket_count >= _LEAST_COUNT:
            yield Settings.parse({**chosen, "min_support": support})

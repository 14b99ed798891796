"""What is known about an example."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Example:
    shape: str
    path: Path
    options: dict | None = None  # One right way to load it. None if it holds no baskets.
    baskets: Counter = field(default_factory=Counter)  # The purchases, as sets of names.
    undone: Counter = field(default_factory=Counter)  # Returns and cancelled orders.
    fees: frozenset = frozenset()
    other_readings: tuple[Counter, ...] = ()  # Right only if the suggestion is not sure.
    twins: dict = field(default_factory=dict)  # Other spellings of an item, with its name.
    optional: tuple[str, ...] = ()  # Columns that may give items or not.
    paid: float | None = None


def grouped(lines, *key):
    baskets = defaultdict(set)
    for line in lines:
        baskets[tuple(line[role] for role in key)].add(line["name"])
    return Counter(map(frozenset, baskets.values()))


def truth_of(business, lines, key=("basket",), *, valued=False):
    goods = [line for line in lines if line["name"] not in business.fees]
    bought = [line for line in goods if line["stands"]]
    return {
        "baskets": grouped(bought, *key),
        "undone": grouped([line for line in goods if not line["stands"]], *key),
        "fees": frozenset(line["name"] for line in lines) & frozenset(business.fees),
        "twins": {product["code"]: name for name, product in business.products.items()},
        "paid": sum(line["net"] for line in bought) if valued else None,
    }

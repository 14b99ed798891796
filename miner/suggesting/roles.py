"""What else a row says. A column that is constant within a basket is a time, a customer or a segment."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations

import numpy as np

from miner.suggesting.lines import numbers_lines
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.trial import Options

_SEGMENTS = 2
_SEGMENT_VALUES = 50
_FROM_TIME = ("year", "quarter", "month", "weekday", "hour")


def basket_roles(
    baskets: Grouping, fields: Iterable[Field], key: Sequence[Field], far: Sequence[Field] = ()
) -> Options:
    """--time, --customer and --segment. `far` columns, such as a customer's own, can only be segments."""
    constant = [field for field in fields if field.count > 1 and not field.is_amount and _is_constant(baskets, field)]
    near = [field for field in constant if field not in far]
    times = [field for field in near if field.kind == "time" and _reach(baskets, field) > 0.9]
    time = min(times, key=lambda field: (field.says("later"), not field.says("basket")), default=None)
    is_dated_key = any(field.kind == "time" for field in key)  # A customer's day.
    customer = customer_among(baskets, [one for one in near if is_dated_key or one not in key]) if time else None
    segments = _segments(baskets, [field for field in constant if field is not customer and field not in key])
    return {
        "time": time and time.name,
        "customer": customer and customer.name,
        "segment": tuple(field.name for field in segments),
    }


def value_of(baskets: Grouping, item: Field, fields: Iterable[Field], spell: Callable[[Field], str]) -> str | None:
    """What a row is worth: its total, or its quantity times its price. An order's total would count on every line."""
    amounts = [
        field
        for field in fields
        if field.kind in ("whole", "decimal") and field is not item and not field.is_id and not field.placeholders
        if 10 * field.rows >= 9 * len(field.codes)
    ][:12]
    varying = [field for field in amounts if baskets.variety(field) != 0]
    for quantity, price, total in permutations(varying[:6], 3):
        if quantity.kind == "whole" and quantity.count > 1 and price.count > 1 and total.count > 1:
            product = quantity.numbers[:500] * price.numbers[:500]
            if np.mean(np.abs(product - total.numbers[:500]) < 0.011) > 0.9:
                return spell(total)
    totals = [field for field in varying if field.says("total") and not field.says("quantity")]
    quantities = [field for field in amounts if field.says("quantity")]
    named = [field for field in amounts if field.says("price") and not field.says("total")]
    prices = [field for field in named if field in varying or field.count == 1]
    prices = prices or [field for field in varying if field.kind == "decimal" and item.determines(field)]
    if prices and not quantities:
        counted = (field for field in varying if field.looks_counted and not numbers_lines(baskets, field))
        quantities = [field for field in counted if field.values[int(np.argmax(field.sizes))] == "1"]
    if quantities and prices and quantities[0] is not prices[0]:
        return f"{spell(quantities[0])} * {spell(prices[0])}"
    return next((spell(field) for field in [*totals, *named, *quantities] if field in varying), None)


def _is_constant(baskets: Grouping, field: Field) -> bool:
    variety = baskets.variety(field)
    return variety is None or variety <= (0.02 if field.kind == "time" else 0)


def _reach(baskets: Grouping, field: Field) -> float:
    """The share of baskets that have a value."""
    return np.count_nonzero(np.bincount(baskets.codes[(baskets.codes >= 0) & (field.codes >= 0)])) / baskets.count


def customer_among(baskets: Grouping, fields: Iterable[Field]) -> Field | None:
    """Many, and yet some come back."""
    fields = [one for one in fields if one.kind in ("whole", "text") and one.count > 1 and _is_constant(baskets, one)]
    fields = [field for field in fields if not field.is_amount]
    named = [field for field in fields if field.says("customer") and not field.says("segment", "group")]
    named = [field for field in named if field.is_id or field.count > min(_SEGMENT_VALUES, baskets.count / 5)]
    unnamed = [
        field
        for field in fields
        if field.looks_coded and not field.says("segment", "item", "basket")
        if min(_SEGMENT_VALUES, baskets.count / 5) < field.count < 0.95 * baskets.count * _reach(baskets, field)
    ]
    found = [field for field in named or unnamed if _reach(baskets, field) > 0.3]
    return max(found, key=lambda field: (field.is_linked, field.is_id, field.count), default=None)


def _segments(baskets: Grouping, fields: Sequence[Field]) -> list[Field]:
    few = [
        field
        for field in fields
        if field.count <= min(_SEGMENT_VALUES, baskets.count / 5) and field.mean_length < 30
        if (field.kind == "text" and not field.is_id and not field.says("name", "customer")) or field.says("segment")
        if field.kind in ("whole", "text") and _reach(baskets, field) > 0.9
        if "=" not in field.name and field.name.lower() not in _FROM_TIME
    ]
    chosen: list[Field] = []
    for field in sorted(few, key=lambda field: not field.says("segment")):
        if not any(other.determines(field) or field.determines(other) for other in chosen):
            chosen.append(field)
        if len(chosen) == _SEGMENTS:
            break
    return chosen

"""What else a row says: its worth, and its basket's time, customer and segments."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from miner.compute.arrays import Floats
from miner.suggesting.cleaning import Extra, guest_note, on_first_rows, row_cleanings
from miner.suggesting.keys import times_among
from miner.suggesting.lines import numbers_lines
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.weights import Features, score_of

_SEGMENTS = 2
_SEGMENT_VALUES = 50
_RATES = 12  # Discounts under 1 with more values than this are amounts.
_FROM_TIME = ("year", "quarter", "month", "weekday", "hour")


def extras_of(
    baskets: Grouping, key: Sequence[Field], item: Field | None, fields: Sequence[Field], far: Sequence[Field] = ()
) -> list[Extra]:
    """`item` is None where a row is a basket. `far` columns, such as a customer's own, can only be segments."""
    numbers = [one for one in fields if one.kind in ("whole", "decimal") and not one.is_id and one not in key]
    quantity = _quantity(baskets, numbers) if item else None
    money, value = _value(baskets, item, quantity, numbers) if item else (None, None)
    cleanings = dict(row_cleanings(baskets, fields, quantity, money))
    constant = [one for one in (*fields, *far) if one.count > 1 and not one.is_amount and _is_constant(baskets, one)]
    near = [field for field in constant if field not in far]
    time = next((field for field in times_among(near) if baskets.reach(field) > 0.9), None)
    clock = next((field for field in fields if field.kind == "clock" and not field.missing), None)
    moment = f"{time.sql} || ' ' || {clock.sql}" if time and clock and time.days is time else time and time.name
    is_visit = key[1:] and key[1].kind == "time" and not key[0].says("basket")
    customer = customer_among(baskets, [one for one in near if is_visit or one not in key]) if time else None
    segments = _segments(baskets, [one for one in constant if one not in (customer, *key, *cleanings)])
    roles = {"time": moment, "customer": customer and customer.name, "segment": segments, "value": value}
    extras = [Extra({flag: one}) for flag, one in roles.items() if one]
    return [*extras, *cleanings.values(), *(guest_note(baskets, customer) if customer else ())]


def _quantity(baskets: Grouping, numbers: Sequence[Field]) -> Field | None:
    numbers = [one for one in numbers if one.missing < 0.5 and not one.says("later", "price", "expense", "discount")]
    counted = (one for one in numbers if one.looks_counted and one.values[int(np.argmax(one.sizes))] == "1")
    counted = (one for one in counted if baskets.variety(one) and not numbers_lines(baskets, one))
    return next(chain((one for one in numbers if one.says("quantity")), counted), None)


def _value(
    baskets: Grouping, item: Field, quantity: Field | None, numbers: Sequence[Field]
) -> tuple[Field | None, str | None]:
    """The column of a row's money, and what the customer paid. An order's total would count on every row."""
    own = [one for one in numbers if baskets.variety(one) or one.count == 1 or one.says("item") or item.determines(one)]
    own = [one for one in own if one is not quantity and not on_first_rows(one, baskets)][:12]
    units = quantity.numbers if quantity else np.ones(len(item.codes))

    def prices(values: Floats) -> int:
        return len(np.unique(item.codes + 1j * np.nan_to_num(values).round(2)))

    def is_product(money: Field) -> bool:
        return any(np.mean(abs(one.numbers * units - money.numbers) < 0.011) > 0.97 for one in own if one is not money)

    def is_total(money: Field) -> bool:
        """Whether it grows with the quantity."""
        as_total, as_price = prices(money.numbers / np.where(units == 0, 1, units)), prices(money.numbers)
        return bool(quantity) and (is_product(money) or as_total < as_price * (1.1 if money.says("total") else 1))

    def features(money: Field) -> Features:
        return {
            "money_named_amount": money.says("price", "total"),
            "money_named_net": money.says("net"),
            "money_named_list_price": money.says("list price"),
            "money_named_otherwise": money.says("expense", "discount", "time", "rate"),
            "money_is_a_count": (money.says("quantity") or money.looks_counted) and not money.says("price"),
            "money_is_a_price": money.kind == "decimal" and bool(quantity) and item.determines(money),
            "money_is_a_total": is_total(money),
            "money_is_missing": float(np.mean(np.nan_to_num(money.numbers) == 0)),
        }

    scores = {one: score_of(features(one)) for one in own if np.nanmax(one.numbers, initial=0) > 0}
    if not scores or scores[money := max(scores, key=scores.__getitem__)] < 1:
        return None, None
    value = f"{quantity.number_sql} * {money.number_sql}" if quantity and not is_total(money) else money.sql
    is_gross = not money.says("net") and (value != money.sql or money.says("list price", "price") or is_product(money))
    discounts = [one for one in own if one.says("discount") and not one.says("expense")]
    if not is_gross or not (off := max(discounts, key=lambda one: one.says("item"), default=None)):
        return money, value
    value = money.number_sql if value == money.sql else value
    amount = f"coalesce({off.number_sql}, 0)" if off.missing else off.number_sql
    most = np.nanmax(abs(off.numbers), initial=0)
    if off.says("rate") or (0 < most < 1 and off.count <= _RATES and not off.says("item", "total")):
        return money, f"{value} * (1 - {amount}{' / 100.0' * bool(most > 1)})"
    return money, f"{value} {'+' if np.nansum(off.numbers * np.sign(units)) < 0 else '-'} {amount}"


def _is_constant(baskets: Grouping, field: Field) -> bool:
    variety = baskets.variety(field.days if field.kind == "time" else field)
    return variety is None or variety <= (0.02 if field.kind == "time" else 0)


def customer_among(baskets: Grouping, fields: Iterable[Field]) -> Field | None:
    """Many, and yet some come back."""
    many = min(_SEGMENT_VALUES, baskets.count / 5)
    fields = [
        one for one in fields if one.kind in ("whole", "text") and not one.is_amount and _is_constant(baskets, one)
    ]
    named = [one for one in fields if one.says("customer") and not one.says("segment", "group", "status")]
    named = [one for one in named if one.count > (1 if one.is_id else many) and not one.says("basket", "total")]
    unnamed = [one for one in fields if one.looks_coded and not one.says("segment", "item", "basket", "status")]
    unnamed = [one for one in unnamed if many < one.count < 0.95 * baskets.count * baskets.reach(one)]
    found = [field for field in named or unnamed if baskets.reach(field) > 0.3]
    return max(found, key=lambda field: (field.is_linked, field.is_id, field.count), default=None)


def _segments(baskets: Grouping, fields: Sequence[Field]) -> tuple[str, ...]:
    few = [
        field
        for field in fields
        if field.count <= min(_SEGMENT_VALUES, baskets.count / 5) and field.mean_length < 30
        if (field.kind == "text" and not field.is_id and not field.says("name", "customer")) or field.says("segment")
        if field.kind in ("whole", "text") and baskets.reach(field) > 0.9
        if "=" not in field.name and field.name.lower() not in _FROM_TIME
    ]
    chosen: list[Field] = []
    for field in sorted(few, key=lambda field: (not field.says("segment"), field.says("status"))):
        if len(chosen) < _SEGMENTS and not any(other.determines(field) or field.determines(other) for other in chosen):
            chosen.append(field)
    return tuple(field.name for field in chosen)

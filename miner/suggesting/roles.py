"""What else a row says: its worth, and its basket's time, customer and segments."""

from collections.abc import Iterable, Sequence

import numpy as np

from miner.compute.arrays import Floats
from miner.suggesting.cleaning import Extra, Options, guest_note, row_cleanings
from miner.suggesting.lines import numbers_lines
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.weights import Features, score_of

_SEGMENTS = 2
_SEGMENT_VALUES = 50
_FROM_TIME = ("year", "quarter", "month", "weekday", "hour")


def extras_of(
    baskets: Grouping,
    key: Sequence[Field],
    item: Field | None,
    fields: Sequence[Field],
    given: Options,
    far: Sequence[Field] = (),
) -> list[Extra]:
    """`item` is None where a row is a basket. `far` columns, such as a customer's own, can only be segments."""
    numbers = [
        one
        for one in fields
        if one.kind in ("whole", "decimal") and not one.is_id and one not in key and one.missing < 0.5
    ]
    quantity = _quantity(baskets, numbers) if item else None
    money, value = (
        _value(baskets, item, quantity, [one for one in numbers if one is not quantity]) if item else (None, None)
    )
    cleanings = list(row_cleanings(baskets, fields, quantity, money, given))
    constant = [one for one in (*fields, *far) if one.count > 1 and not one.is_amount and _is_constant(baskets, one)]
    near = [field for field in constant if field not in far]
    times = [field for field in near if field.kind == "time" and _reach(baskets, field) > 0.9]
    time = min(times, key=lambda field: (field.says("later"), not field.says("basket")), default=None)
    clock = next((field for field in fields if field.kind == "clock" and not field.missing), None)
    moment = f"{time.sql} || ' ' || {clock.sql}" if time and clock and time.days is time else time and time.name
    is_customers_day = key[1:] and key[1].kind == "time" and not key[0].says("basket")
    customer = customer_among(baskets, [one for one in near if is_customers_day or one not in key]) if time else None
    tested = " ".join(extra.options["where"][0] for extra in cleanings)
    segments = _segments(
        baskets, [one for one in constant if one is not customer and one not in key and one.sql not in tested]
    )
    roles = {"time": moment, "customer": customer and customer.name, "segment": segments, "value": value}
    return [
        *(Extra({flag: one}) for flag, one in roles.items() if one),
        *cleanings,
        *(guest_note(baskets, customer) if customer else ()),
    ]


def _quantity(baskets: Grouping, numbers: Sequence[Field]) -> Field | None:
    named = [one for one in numbers if one.says("quantity") and not one.says("later", "price", "undone")]
    counted = [
        one
        for one in numbers
        if one.looks_counted and one.values[int(np.argmax(one.sizes))] == "1" and not numbers_lines(baskets, one)
        if baskets.variety(one) and not one.says("undone", "expense", "discount", "price", "total", "time")
    ]
    return next(iter([*named, *counted]), None)


def _value(
    baskets: Grouping, item: Field, quantity: Field | None, numbers: Sequence[Field]
) -> tuple[Field | None, str | None]:
    """What the customer paid for a row, and the column that it starts from. An order's total would count on every row."""
    numbers = [
        one for one in numbers if baskets.variety(one) or one.count == 1 or one.says("item") or item.determines(one)
    ]
    units = quantity.numbers if quantity else np.ones(len(item.codes))

    def prices(values: Floats) -> int:
        return len(np.unique(item.codes + 1j * np.nan_to_num(values, posinf=0, neginf=0).round(2)))

    def is_total(money: Field) -> bool:
        """Whether it grows with the quantity."""
        with np.errstate(divide="ignore", invalid="ignore"):
            as_total, as_price = prices(money.numbers / units), prices(money.numbers)
        is_product = any(one is not money and _equal(one.numbers * units, money.numbers) for one in numbers)
        return is_product or as_total < as_price or (money.says("total") and as_total < 1.1 * as_price)

    def features(money: Field) -> Features:
        return {
            "money_named_amount": money.says("price", "total"),
            "money_named_net": money.says("net"),
            "money_named_list_price": money.says("list price"),
            "money_named_otherwise": money.says("expense", "discount", "quantity", "time", "rate"),
            "money_is_a_price": money.kind == "decimal" and bool(quantity) and item.determines(money),
            "money_is_a_total": bool(quantity) and is_total(money),
            "money_is_missing": money.missing,
        }

    scores = {one: score_of(features(one)) for one in numbers[:12] if np.nanmax(one.numbers, initial=0) > 0}
    if not scores or scores[money := max(scores, key=scores.__getitem__)] < 1:
        return None, None
    is_price = bool(quantity) and not is_total(money)
    value = f"{quantity.sql} * {money.sql}" if quantity and is_price else money.sql
    is_gross = (
        is_price
        or money.says("list price")
        or any(one is not money and _equal(one.numbers * units, money.numbers) for one in numbers)
    )
    discount = next((one for one in numbers if one.says("discount") and not one.says("expense")), None)
    if discount and (is_gross or money.says("price")) and not money.says("net"):
        amount = f"coalesce({discount.sql}, 0)" if discount.missing else discount.sql
        if discount.says("rate") or 0 < np.nanmax(np.abs(discount.numbers), initial=0) < 1:
            return money, f"{value} * (1 - {amount}{' / 100.0' * bool(np.nanmax(discount.numbers, initial=0) > 1)})"
        return money, f"{value} {'+' if np.nansum(discount.numbers * np.sign(units)) < 0 else '-'} {amount}"
    return money, value


def _equal(one: Floats, other: Floats) -> bool:
    return bool(np.mean(np.abs(one - other) < 0.011) > 0.97)


def _is_constant(baskets: Grouping, field: Field) -> bool:
    variety = baskets.variety(field.days if field.kind == "time" else field)
    return variety is None or variety <= (0.02 if field.kind == "time" else 0)


def _reach(baskets: Grouping, field: Field) -> float:
    """The share of baskets that have a value."""
    return np.count_nonzero(np.bincount(baskets.codes[(baskets.codes >= 0) & (field.codes >= 0)])) / baskets.count


def customer_among(baskets: Grouping, fields: Iterable[Field]) -> Field | None:
    """Many, and yet some come back."""
    many = min(_SEGMENT_VALUES, baskets.count / 5)
    fields = [
        one for one in fields if one.kind in ("whole", "text") and not one.is_amount and _is_constant(baskets, one)
    ]
    named = [one for one in fields if one.says("customer") and not one.says("segment", "group", "status")]
    named = [one for one in named if one.count > (1 if one.is_id else many)]
    unnamed = [one for one in fields if one.looks_coded and not one.says("segment", "item", "basket", "status")]
    unnamed = [one for one in unnamed if many < one.count < 0.95 * baskets.count * _reach(baskets, one)]
    found = [field for field in named or unnamed if _reach(baskets, field) > 0.3]
    return max(found, key=lambda field: (field.is_linked, field.is_id, field.count), default=None)


def _segments(baskets: Grouping, fields: Sequence[Field]) -> tuple[str, ...]:
    few = [
        field
        for field in fields
        if field.count <= min(_SEGMENT_VALUES, baskets.count / 5) and field.mean_length < 30
        if (field.kind == "text" and not field.is_id and not field.says("name", "customer")) or field.says("segment")
        if field.kind in ("whole", "text") and _reach(baskets, field) > 0.9
        if "=" not in field.name and field.name.lower() not in _FROM_TIME
    ]
    chosen: list[Field] = []
    for field in sorted(few, key=lambda field: (not field.says("segment"), field.says("status"))):
        if len(chosen) < _SEGMENTS and not any(other.determines(field) or field.determines(other) for other in chosen):
            chosen.append(field)
    return tuple(field.name for field in chosen)

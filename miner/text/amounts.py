"""What rows are worth. Amounts are whole ten-thousandths in 64 bits, so that every sum is exact."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Context, Decimal

from miner.errors import InputError

PLACES = 4
MAX_AMOUNT = 2**63 - 1
NO_VALUE = -(2**63)  # NULL, in an array.
_EXACT = Context(prec=40, rounding=ROUND_HALF_UP)


def too_large(what: str) -> InputError:
    return InputError(
        f"{what} is too large for --value, whose limit is {MAX_AMOUNT // 10**PLACES:,} either way. "
        "Check the expression, or divide it to count in a larger unit."
    )


def amount_of(digits: str) -> int:
    """Rounded half away from zero."""
    size = abs(float(digits))  # Unlike Decimal, it takes any exponent.
    if size < 1e-6:
        return 0
    if size < 1e15:
        rounded = _EXACT.quantize(Decimal(digits), Decimal(f"1e-{PLACES}"))
        if abs(amount := int(_EXACT.scaleb(rounded, PLACES))) <= MAX_AMOUNT:
            return amount
    raise too_large(digits[:60])


def as_decimal(amount: int) -> Decimal | None:
    return None if amount == NO_VALUE else _EXACT.scaleb(Decimal(amount), -PLACES)


def places_for(values: Iterable[Decimal | None]) -> int:
    """How many decimals to show: none for units, two for money, and all where two would show nothing."""
    known = [value for value in values if value is not None]
    if all(value == int(value) for value in known):
        return 0
    return PLACES if max(map(abs, known)) < 1 else 2

"""Numbers as the page shows them. static/figures.js must write them the same way."""

import math
from datetime import UTC, datetime
from decimal import Decimal


def counted(number: int, noun: str = "") -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}" if noun else f"{number:,}"


def fixed(number: float | Decimal, places: int = 2) -> str:
    """An exact tie goes to the even digit, as in the terminal."""
    return f"{number:,.{places}f}"


def percent(share: float | None) -> str:
    """At least two significant digits. Only none reads 0%, and only all reads 100%."""
    if share is None:
        return "–"
    if share in (0, 1):
        return f"{share:.0%}"
    places = max(1, 1 - math.floor(math.log10(share * 100)))
    return f"{fixed(min(share * 100, 99.9), places)}%"


def p_value(p: float) -> str:
    return "p < 1e-99" if p < 1e-99 else f"p = {p:.2g}"


def moment(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M} UTC"

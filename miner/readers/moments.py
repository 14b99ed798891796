"""Times as people write them, in microseconds since 1970."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, TypeAlias

import numpy as np

from miner.errors import InputError
from miner.readers.rows import NO_TIME

DateOrder: TypeAlias = Literal["day first", "month first"]

_EPOCH, _NAIVE_EPOCH = datetime(1970, 1, 1, tzinfo=UTC), datetime(1970, 1, 1)
_MAX_SECONDS = 10**11  # The year 5138. Larger numbers are milliseconds, or no times at all.
_COMPACT = re.compile(r"(19|20)[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])")
_SECONDS = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?")
_CLOCK = r"(?:[ T,]+(\d\d?):(\d\d)(?::(\d\d))? ?([AP]M)?)?"
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})" + _CLOCK, re.I | re.A)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)" + _CLOCK, re.I | re.A)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY_MONTH = re.compile(rf"(\d\d?)[- ]{_MONTH}[- ,]+(\d{{4}}){_CLOCK}", re.I | re.A)
_MONTH_DAY = re.compile(rf"{_MONTH} (\d\d?),? (\d{{4}}){_CLOCK}", re.I | re.A)
_FIX = "Write it as an ISO date or time, such as 2024-02-01 or 2024-02-01T09:30:00Z."


def moment_of(value: Any, order: Callable[[], DateOrder | None] = lambda: None) -> int:
    """Microseconds since 1970 in UTC, or NO_TIME. `order` is asked only about a date such as 01/02/2024."""
    if isinstance(value, np.datetime64):
        value = value.astype("datetime64[us]").item()
    if value is None or type(value).__name__ in ("NaTType", "NAType") or value != value:
        return NO_TIME
    if isinstance(value, datetime):
        return _microseconds(value)
    if isinstance(value, date):
        return _microseconds(datetime(value.year, value.month, value.day))
    text = str(value).strip()
    if not text:
        return NO_TIME
    if _SECONDS.fullmatch(text) and not _COMPACT.fullmatch(text):
        if abs(Decimal(text)) >= _MAX_SECONDS:
            raise InputError(f"{text[:60]!r} is too large for a time in seconds since 1970. {_FIX}")
        return int(Decimal(text) * 1_000_000)
    with suppress(ValueError):
        return _microseconds(datetime.fromisoformat(text.removesuffix(" UTC")))
    with suppress(ValueError):
        return _microseconds(_local_form(text, order))
    raise InputError(f"{text[:60]!r} is not a time. {_FIX}")


def doubtful_seconds(column: str, latest: str) -> str | None:
    """A warning, if a column's latest time is a number before 1973: it likely counts something other than seconds."""
    if not _SECONDS.fullmatch(latest) or moment_of(latest) >= _microseconds(datetime(1973, 1, 1)):
        return None
    return (
        f"--time reads numbers as seconds since 1970, and all of {column!r} then fall before 1973: the latest is "
        f"{latest}. If they are days, save them as dates, or convert them in a --query: (day - 2440587.5) * 86400 for "
        "Julian days, (day - 25569) * 86400 for a spreadsheet's, and day * 86400 for days since 1970."
    )


def proven_order(text: str) -> DateOrder | None:
    """The order that a date such as 21/07/2015 can only have."""
    if match := _YEAR_LAST.fullmatch(text):
        if int(match[1]) > 12:
            return "day first"
        if int(match[2]) > 12:
            return "month first"
    return None


def _local_form(text: str, order: Callable[[], DateOrder | None]) -> datetime:
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, match.groups()[:3])
    elif match := _YEAR_LAST.fullmatch(text):
        day, month, year = map(int, match.groups()[:3])
        known = "day first" if day == month else proven_order(text) or order()
        if known is None:
            raise InputError(f"{text!r} could have the day or the month first. {_FIX}")
        if known == "month first":
            day, month = month, day
    elif match := _DAY_MONTH.fullmatch(text):
        day, month, year = int(match[1]), _MONTHS.index(match[2].lower()) + 1, int(match[3])
    elif match := _MONTH_DAY.fullmatch(text):
        month, day, year = _MONTHS.index(match[1].lower()) + 1, int(match[2]), int(match[3])
    else:
        raise ValueError(text)
    hour, minute, second = (int(part or 0) for part in match.groups()[3:6])
    if match[7] and hour <= 12:
        hour = hour % 12 + (12 if match[7].upper() == "PM" else 0)
    return datetime(year, month, day, hour, minute, second)


def _microseconds(moment: datetime) -> int:
    return (moment - (_NAIVE_EPOCH if moment.utcoffset() is None else _EPOCH)) // timedelta.resolution

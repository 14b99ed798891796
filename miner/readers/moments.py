"""Times as people write them, in microseconds since 1970."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import InputError
from miner.options.description import DateOrder
from miner.readers.rows import NO_TIME
from miner.readers.time_units import TimeScale, is_count

_EPOCH, _NAIVE_EPOCH = datetime(1970, 1, 1, tzinfo=UTC), datetime(1970, 1, 1)
_INFINITE = ("infinity", "-infinity")  # How Postgres and DuckDB say "never".
_YEAR = r"(\d{4}|\d\d)"
_FIRST_SHORT_YEAR = 1969  # As in POSIX: 68 is 2068, and 69 is 1969.
_NO_SCALE = TimeScale()
_HOURS = r"(\d\d?):(\d\d)(?::(\d\d)(?:[.,](?P<fraction>\d+))?)? ?(?P<half>[AP]M)?(?: (?P<zone>[-+]\d\d:?\d\d))?"
_CLOCK = rf"(?:[ T,]+{_HOURS})?"
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.]{_YEAR}{_CLOCK}", re.I | re.A)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)" + _CLOCK, re.I | re.A)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
_DAY_MONTH = re.compile(rf"(\d\d?)[- ]{_MONTH}[- ,]+{_YEAR}{_CLOCK}", re.I | re.A)
_MONTH_DAY = re.compile(rf"{_MONTH} (\d\d?),? {_YEAR}{_CLOCK}", re.I | re.A)
_WEB_LOG = re.compile(rf"\[?(\d\d?)/{_MONTH}/(\d{{4}}):{_HOURS}\]?", re.I | re.A)
_FIX = "Write it as an ISO date or time, such as 2024-02-01 or 2024-02-01T09:30:00Z."
_UTC = re.compile(r"(Z|\+00(:00)?)\n")
_ISO = r"[12]\d{3}-\d\d-\d\d(?:[T ]\d\d:\d\d:\d\d(?:\.\d{1,6})?(?:Z|\+00(?::00)?)?)?"
_ISO_LINES = re.compile(rf"(?:(?:{_ISO})?\n)*+", re.ASCII)


def moment_of(text: str, order: Callable[[], DateOrder | None] = lambda: None, scale: TimeScale = _NO_SCALE) -> int:
    """Microseconds since 1970 in UTC, or NO_TIME. `order` is asked only about a date such as 01/02/2024."""
    text = text.strip()
    if not text or text in _INFINITE:
        return NO_TIME
    if is_count(text):
        return scale.moment(text)
    with suppress(ValueError):
        return _microseconds(datetime.fromisoformat(text.removesuffix(" UTC")))
    with suppress(ValueError):
        return _microseconds(_local_form(text, order))
    raise InputError(f"{text[:60]!r} is not a time. {_FIX}")


def iso_moments(texts: Sequence[str]) -> Ints | None:
    """If all are plain ISO dates or times in UTC, as a database's are. NumPy reads them ten times as fast."""
    joined = "\n".join([*texts, ""])
    if not _ISO_LINES.fullmatch(joined) or joined.count("\n") != len(texts):
        return None
    try:
        return np.array(_UTC.sub("\n", joined).split("\n")[:-1], "datetime64[us]").view(np.int64)  # NaT is NO_TIME.
    except ValueError:
        return None


def is_date(text: str) -> bool:
    """Whether it spells a date, with or without a time of day, in either order of day and month."""
    with suppress(InputError):
        return not is_count(text) and moment_of(text, lambda: "day first") != NO_TIME
    return False


def as_sql_time(moment: int) -> str:
    """As SQLite's datetime() writes it, with any microseconds."""
    return str(np.datetime64(moment, "us")).replace("T", " ").removesuffix(".000000")


def ends_with_year(text: str) -> bool:
    """Whether it is written like 01/02/2024."""
    return bool(_YEAR_LAST.fullmatch(text))


def date_order_of(texts: Iterable[str]) -> DateOrder | None:
    """The one order that a column's dates prove. It refuses a column whose short years seem to stand first."""
    dates = {match.groups()[:3]: text for text in texts if (match := _YEAR_LAST.fullmatch(text))}
    orders = set(map(proven_order, dates.values())) - {None}
    firsts, lasts = ({int(parts[place]) for parts in dates} for place in (0, 2))
    # 21/12/01 to 21/12/31 is one December, and not one day in each of 31 years.
    if "month first" not in orders and len(lasts) > max(len(firsts), 2) and max(lasts) <= 31:
        raise InputError(f"{min(dates.values())!r} could have the day or the year first. {_FIX}")
    return orders.pop() if len(orders) == 1 else None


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
        usual = order() if len(match[3]) == 2 else None  # The column may show that the year stands first.
        known = "day first" if day == month else proven_order(text) or usual or order()
        if known is None:
            raise InputError(f"{text!r} could have the day or the month first. {_FIX}")
        if known == "month first":
            day, month = month, day
    elif match := _DAY_MONTH.fullmatch(text) or _WEB_LOG.fullmatch(text):
        day, month, year = int(match[1]), _MONTHS.index(match[2].lower()) + 1, int(match[3])
    elif match := _MONTH_DAY.fullmatch(text):
        month, day, year = _MONTHS.index(match[1].lower()) + 1, int(match[2]), int(match[3])
    else:
        raise ValueError(text)
    if match.re is not _YEAR_FIRST and len(match[3]) == 2:
        year = _FIRST_SHORT_YEAR + (year - _FIRST_SHORT_YEAR) % 100
    hour, minute, second = (int(part or 0) for part in match.groups()[3:6])
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"].upper() == "PM" else 0)
    microsecond = int((match["fraction"] or "")[:6].ljust(6, "0"))
    zone = datetime.strptime(match["zone"], "%z").tzinfo if match["zone"] else None
    return datetime(year, month, day, hour, minute, second, microsecond, zone)


def _microseconds(moment: datetime) -> int:
    return (moment - (_NAIVE_EPOCH if moment.utcoffset() is None else _EPOCH)) // timedelta.resolution

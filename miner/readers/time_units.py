"""Times that are written as numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from miner.errors import InputError
from miner.options.description import TimeUnit

_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]+)?")
_COMPACT_DATE = re.compile(r"(19|20)[0-9]{2}(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])")
_COMPACT_TIME = re.compile(_COMPACT_DATE.pattern + r"([01][0-9]|2[0-3])([0-5][0-9])?")
_SECOND = 10**6
_DAY = 86_400 * _SECOND
# From 1973 to 2100, no number is a time in two units.
_USUAL = range(94_694_400 * _SECOND, 4_133_980_800 * _SECOND)
_POSSIBLE = range(-(10**11) * _SECOND, 253_402_300_800 * _SECOND)  # Until the year 9999 ends.
_CHOICES = "--time-unit s, ms, us, spreadsheet or julian"


class _Unit(NamedTuple):
    meaning: str
    microseconds: int
    at_1970: Decimal = Decimal(0)

    def moment(self, number: Decimal) -> int:
        exact = (number - self.at_1970) * self.microseconds
        # A float cannot say 10:00 as a part of a day.
        return round(exact / 1000) * 1000 if self.microseconds == _DAY else int(exact)


_UNITS: dict[TimeUnit, _Unit] = {
    "s": _Unit("seconds since 1970", _SECOND),
    "ms": _Unit("milliseconds since 1970", 1000),
    "us": _Unit("microseconds since 1970", 1),
    "spreadsheet": _Unit("a spreadsheet's days", _DAY, Decimal(25_569)),
    "julian": _Unit("Julian days", _DAY, Decimal("2440587.5")),
}
_INFERRED = ("s", "ms", "us")  # A count of days could as well be an id, or count from another day.


@dataclass(frozen=True)
class TimeScale:
    """What a column's numbers count. With neither unit, each number has to be clear by itself."""

    given: TimeUnit | None = None
    inferred: TimeUnit | None = None
    may_count_days: bool = False  # As where the number is compared with a date.

    def moment(self, text: str) -> int:
        number = Decimal(text)
        name = self.given or self.inferred or (_usual_unit(number, number) if self.may_count_days else None)
        if name is None:
            return _UNITS[_inferred_unit(number, number, f"the time {text} is")].moment(number)
        moment = _UNITS[name].moment(number)
        if moment in _USUAL or (moment in _POSSIBLE and (self.given or not _usual_unit(number, number))):
            return moment
        raise InputError(
            f"the time {text} is out of range for {_UNITS[name].meaning}, in which --time is read. "
            + _way_out(number, number)
        )


def is_count(text: str) -> bool:
    """Whether a time is a number, and no date such as 20240201."""
    return bool(_NUMBER.fullmatch(text)) and not _COMPACT_DATE.fullmatch(text)


def settled_unit(numbers: Sequence[str], given: TimeUnit | None, column: str) -> TimeUnit | None:
    """The unit that is inferred from a column's numbers. One that is given is only checked."""
    if not numbers:
        return None
    least, most = min(map(Decimal, numbers)), max(map(Decimal, numbers))
    if not given:
        if all(map(_COMPACT_TIME.fullmatch, numbers)):
            raise InputError(
                f"the numbers in {column!r}, such as {most:f}, look like a date with its time of day. "
                f"If so, write them as ISO times, such as 2024-02-01T09:30. {_way_out(least, most)}"
            )
        return _inferred_unit(least, most, f"the numbers in {column!r}, from {least:f} to {most:f}, are")
    for number in (least, most):
        TimeScale(given).moment(f"{number:f}")
    return None


def _usual_unit(least: Decimal, most: Decimal) -> TimeUnit | None:
    fitting = (name for name, unit in _UNITS.items() if unit.moment(least) in _USUAL and unit.moment(most) in _USUAL)
    return next(fitting, None)


def _inferred_unit(least: Decimal, most: Decimal, subject: str) -> TimeUnit:
    if (name := _usual_unit(least, most)) and name in _INFERRED:
        return name
    raise InputError(
        f"{subject} not between 1973 and 2100 as seconds, milliseconds or microseconds since 1970. "
        + _way_out(least, most)
    )


def _way_out(least: Decimal, most: Decimal) -> str:
    if name := _usual_unit(least, most):
        return f"For {_UNITS[name].meaning}, load it with --time-unit {name}."
    return f"Say what the numbers count with {_CHOICES}. If one stands for no time, name it with --null."

"""What baskets can be told apart by: each --segment, and the calendar that --time brings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, TypeAlias

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import Expression, constant
from miner.compute.arrays import Ints
from miner.errors import NotFoundError, suggest
from miner.readers.rows import NO_TIME
from miner.readers.segments import declared_segments
from miner.readers.text import loosely
from miner.store.datasets import StoredDataset

_HOUR = 3_600_000_000
_DAY = 24 * _HOUR
_UNTIL_1970 = 719_162 * _DAY  # From the first day of year 1, which is a Monday.
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@dataclass(frozen=True)
class Declared:
    name: str
    place: int  # Among a basket's segments.


@dataclass(frozen=True)
class Calendar:
    """In UTC. The moments of one slot have the same value."""

    name: str
    value_at: Callable[[datetime], str]
    slot_length: int = _DAY
    cycle: int | None = None

    def slots(self, moments: Any, number: Callable[[int], Any] = int) -> Any:
        """For an array or an expression. It does without dividing, which some engines do in floats."""
        since = moments + number(_UNTIL_1970)
        since = since % number(self.cycle) if self.cycle else since
        return since - since % number(self.slot_length)

    def slots_of(self, moments: Ints) -> Ints:
        """NO_TIME stays."""
        return np.where(moments == NO_TIME, NO_TIME, self.slots(moments))

    def slot_in_sql(self, moment: Expression) -> Expression:
        """NULL for NO_TIME."""
        slot = sa.case((moment > sa.literal(NO_TIME, sa.BigInteger), self.slots(moment, constant)))
        return sa.type_coerce(slot, sa.BigInteger)

    def value_of(self, slot: int) -> str:
        # An offset can carry a time just past the years that Python has.
        return self.value_at(datetime.min + timedelta(microseconds=min(max(slot, 0), 3_652_058 * _DAY)))


Dimension: TypeAlias = Declared | Calendar

WEEK = Calendar("week", lambda time: time.date().isoformat(), 7 * _DAY)  # From Monday.
_CALENDAR = (
    Calendar("year", lambda time: f"{time.year:04}"),
    Calendar("quarter", lambda time: f"{time.year:04}-Q{(time.month + 2) // 3}"),
    Calendar("month", lambda time: f"{time.year:04}-{time.month:02}"),
    Calendar("weekday", lambda time: _WEEKDAYS[time.weekday()], cycle=7 * _DAY),
    Calendar("hour", lambda time: f"{time.hour:02}", _HOUR, _DAY),
)


def week_numbers(mondays: Ints) -> Ints:
    """From the slots of `WEEK`. They rise with time, from 1; a basket with no time has 0."""
    return np.where(mondays == NO_TIME, 0, np.maximum(mondays, 0) // WEEK.slot_length + 1)


def dimension_named(dataset: StoredDataset, name: str) -> Dimension:
    """A --segment wins over the calendar, so that `hour` can be local time."""
    dataset.abilities.require("segment", "--by")
    description = dataset.description
    known: list[Dimension] = [Declared(one, place) for place, one in enumerate(declared_segments(description))]
    known += _CALENDAR if description.time is not None else ()
    if found := next((one for one in known if loosely(one.name) == loosely(name)), None):
        return found
    way = "Attach it again" if dataset.source else "Ingest it again with --replace and"
    flag = "--time COL" if loosely(name) in (one.name for one in _CALENDAR) else "--segment COL"
    raise NotFoundError(
        f"{dataset.name!r} has no segment {name!r}. {suggest(name, (one.name for one in known))} "
        f"{way} {'with ' * bool(dataset.source)}{flag} to add it."
    )


def in_order(values: Iterable[str]) -> list[str]:
    """Weekdays by the week, and anything else by code points."""
    ordered = sorted(values)
    return sorted(ordered, key=_WEEKDAYS.index) if set(ordered) <= set(_WEEKDAYS) else ordered

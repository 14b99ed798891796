"""Finding changed baskets from a column that only rises, such as an id or a time of change."""

import logging
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from miner.backends.expressions import Query
from miner.errors import InputError
from miner.readers.tables.table import SourceTable
from miner.text.quantities import duration, fraction

log = logging.getLogger("miner")

# A transaction may commit after one that took a later value, so each reading goes back this far.
DEFAULT_IDS, DEFAULT_TIME = "1000", "1h"
_TOP_ROWS = 1000  # Among which outlying numbers are looked for.

_PARSERS: dict[str, Callable[[str], Any]] = {
    "int": int,
    "float": float,
    "Decimal": Decimal,
    "date": date.fromisoformat,
    "datetime": datetime.fromisoformat,
    "str": str,
}


@dataclass(frozen=True)
class Position:
    """Where the next reading starts, in a form for JSON."""

    kind: str
    since: str

    @property
    def value(self) -> Any:
        return _PARSERS[self.kind](self.since)


def position_of(table: SourceTable, column: str, overlap: str | None) -> Position | None:
    """Starts from the highest value but for outliers, behind which every later row would fall."""
    values = table.column(column)

    def highest_of(*conditions: sa.ColumnElement[bool]) -> Any:
        return table.database.run("read the cursor", sa.select(sa.func.max(values)).where(*conditions)).scalar()

    with table.blamed():
        if (highest := highest_of()) is None:
            return None
        position = step_back(highest, column, overlap)
        if (present := _now_like(highest)) is None:
            top = sa.select(values).where(values.is_not(None)).order_by(values.desc()).limit(_TOP_ROWS)
            usual = _below_outliers(table.database.run("look for outliers", top).scalars().all(), highest, position)
            is_odd = usual != highest
        elif highest > present:
            usual = highest_of(values <= present) or present
            is_odd = highest > _now_like(highest, timedelta(1))  # Local times are less than a day ahead.
        else:
            return position
    if is_odd:
        where = "in the future" if present else f"far above the rest, which end at {usual}"
        log.warning("--cursor %s holds %s, %s. If that is a mistake, correct it.", column, highest, where)
    return step_back(usual, column, overlap)


def _now_like(value: Any, ahead: timedelta = timedelta()) -> Any:
    """The present in the form of this value; None for a number."""
    now = datetime.now(UTC) + ahead
    if isinstance(value, datetime):
        return now if value.tzinfo else now.replace(tzinfo=None)
    if isinstance(value, date):
        return now.date()
    return _written_like(value, now) if isinstance(value, str) else None


def _below_outliers(top: Sequence[Any], highest: Any, position: Position) -> Any:
    """The number below a gap that is past the overlap, and ten times the spread of the more numerous ones beneath."""
    numbers: list[Any] = sorted({number for number in top if isinstance(number, int | float | Decimal)})
    for place in range(len(numbers) // 2, len(numbers) - 1):
        if numbers[place + 1] - numbers[place] > max(highest - position.value, 10 * (numbers[place] - numbers[0])):
            return numbers[place]
    return highest


def step_back(highest: Any, column: str, overlap: str | None) -> Position:
    try:
        since = _earlier(highest, overlap)
    except (TypeError, ValueError, IndexError, ArithmeticError):
        raise InputError(
            f"--cursor {column} holds {highest!r}. Name a column of ordinary numbers or ISO times."
        ) from None
    return Position(type(since).__name__, str(since))


def _earlier(highest: Any, overlap: str | None) -> Any:
    if isinstance(highest, int | float | Decimal) and not isinstance(highest, bool):
        back = math.ceil(abs(fraction("--overlap", overlap or DEFAULT_IDS)))
        if not math.isfinite(highest):
            raise ValueError
        return max(highest - back, -(2**63)) if isinstance(highest, int) else min(highest, highest - back)
    span = duration("--overlap", overlap or DEFAULT_TIME)
    if isinstance(highest, datetime):
        return (highest.astimezone(UTC) if highest.tzinfo else highest) - span  # A zone's clock may skip an hour.
    if isinstance(highest, date):
        return highest - timedelta(math.ceil(span / timedelta(1)))  # A date would ignore a part of a day.
    moment = datetime.fromisoformat(highest)
    if highest[4] != "-":
        raise ValueError
    return _written_like(highest, moment - span)


def _written_like(text: str, moment: datetime) -> str:
    """The database compares these as text, so keep their form. Whole seconds sort before their fractions."""
    return moment.replace(tzinfo=None).isoformat(text[10:11] or " ", "seconds")[: len(text)]


def keys_since(table: SourceTable, key: Sequence[str], column: str, position: Position) -> "Query | None":
    """Whatever --where says: a row may just have stopped matching it."""
    moved = table.column(column) >= position.value
    with table.blamed():
        # The row that set the position would be among them. If it is gone, the source was emptied or put back.
        if not table.database.run("check the cursor", sa.select(table.column(column)).where(moved).limit(1)).first():
            return None
    parts = (table.column(name).label(f"key_{n}") for n, name in enumerate(key))
    return sa.select(*parts).where(moved | table.column(column).is_(None)).correlate(None)

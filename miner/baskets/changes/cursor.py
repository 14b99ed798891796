"""Finding changed baskets from a column that only rises, such as an id or a time of change."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from miner.backends.expressions import Query
from miner.errors import InputError
from miner.readers.tables.table import SourceTable
from miner.text.quantities import duration, fraction

# A transaction may commit after one that took a later value, so each reading goes back this far.
DEFAULT_IDS, DEFAULT_TIME = "1000", "1h"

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
    with table.blamed():
        highest = table.database.run("read the cursor", sa.select(sa.func.max(table.column(column)))).scalar()
    return None if highest is None else step_back(highest, column, overlap)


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
    if isinstance(highest, date):
        return highest - duration("--overlap", overlap or DEFAULT_TIME)
    moment = datetime.fromisoformat(highest)
    if highest[4] != "-":
        raise ValueError
    # The database compares these as text, so keep their form. Whole seconds sort before their fractions.
    earlier = (moment - duration("--overlap", overlap or DEFAULT_TIME)).replace(tzinfo=None)
    return earlier.isoformat(highest[10:11] or " ", "seconds")[: len(highest)]


def keys_since(table: SourceTable, key: Sequence[str], column: str, position: Position) -> "Query | None":
    """Whatever --where says: a row may just have stopped matching it."""
    moved = table.column(column) >= position.value
    with table.blamed():
        # The row that set the position would be among them. If it is gone, the source was emptied or put back.
        if not table.database.run("check the cursor", sa.select(table.column(column)).where(moved).limit(1)).first():
            return None
    parts = (table.column(name).label(f"key_{n}") for n, name in enumerate(key))
    return sa.select(*parts).where(moved | table.column(column).is_(None)).correlate(None)

"""Finding changed baskets from a column that only rises, such as an id or a time of change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from miner.errors import InputError
from miner.quantities import duration, fraction
from miner.sources.tables.table import SourceTable
from miner.sources.tables.touched import Touched, touched_keys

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
    since: Any
    if isinstance(highest, int | float | Decimal) and not isinstance(highest, bool):
        back: Any = type(highest)(abs(float(fraction("--overlap", overlap or DEFAULT_IDS))))
        since = highest - back
    elif isinstance(highest, date):
        since = highest - duration("--overlap", overlap or DEFAULT_TIME)
    else:
        try:
            moment = datetime.fromisoformat(highest)
            if highest[4] != "-":
                raise ValueError
        except (TypeError, ValueError):
            raise InputError(f"--cursor {column} holds {highest!r}. Name a column of numbers or ISO times.") from None
        # The database compares these as text, so keep their form. Whole seconds sort before their fractions.
        earlier = (moment - duration("--overlap", overlap or DEFAULT_TIME)).replace(tzinfo=None)
        since = earlier.isoformat(highest[10:11] or " ", "seconds")[: len(highest)]
    return Position(type(since).__name__, str(since))


def touched_since(table: SourceTable, key: Sequence[str], column: str, position: Position) -> Touched | None:
    """Whatever --where says: a row may just have stopped matching it."""
    return touched_keys(table, key, sa.select(*map(table.column, key)).where(table.column(column) >= position.value))

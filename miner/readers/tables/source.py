"""Where an attached dataset's rows are. It is stored as JSON with the dataset, and holds no password."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from miner.backends import address
from miner.backends.database import Database
from miner.errors import InputError, UsageError, suggest


@dataclass(frozen=True)
class Source:
    table: str | None = None
    query: str | None = None
    url: str | None = None  # None for the store's own database.
    track: Sequence[str] = ()
    cursor: str | None = None
    overlap: str | None = None

    def __post_init__(self) -> None:
        if (self.table is None) == (self.query is None):
            raise UsageError("Say where the rows are with either --table NAME or --query SQL.")
        if self.track and self.cursor:
            raise UsageError("--track and --cursor are two ways to find changes. Give one of them.")
        if self.track and self.url:
            raise UsageError("--track needs triggers, and a --source is never written to. Use --cursor, or neither.")
        if self.overlap and not self.cursor:
            raise UsageError("--overlap says how far behind --cursor to look. Give --cursor COLUMN too.")

    @property
    def way(self) -> str:
        """How changes are found."""
        return "triggers" if self.track else "cursor" if self.cursor else "comparison"

    def __str__(self) -> str:
        rows = self.table or " ".join(str(self.query).split())
        return f"{rows} in {self.url}" if self.url else rows


def dotted(name: str) -> list[str]:
    """The parts of a name such as sales."Order Details"."""
    try:
        return next(csv.reader([name], delimiter="."), [name]) or [name]
    except csv.Error:
        return [name]


def find_table(database: Database, parts: Sequence[str]) -> sa.TableClause:
    """The table or view with this name, or the only one that differs just in case."""
    whole = ".".join(parts)
    places: list[tuple[str | None, str]] = [(None, whole)]
    if len(parts) == 2:
        places += [(parts[0], parts[1]), (parts[0].lower(), parts[1])]
    known: list[str] = []
    for schema, name in places:
        names = database.table_names(schema)
        matches = [name] if name in names else [other for other in names if other.lower() == name.lower()]
        if len(matches) == 1:
            return sa.table(_quoted(matches[0]), schema=schema and _quoted(schema))
        known += [f"{schema}.{other}" if schema else other for other in names if not other.startswith("miner_")]
    where = address.shown(database.connection.engine.url)
    raise InputError(f"{where} has no table or view {whole!r}. {suggest(whole, known)}")


def _quoted(name: str) -> Any:
    return sa.quoted_name(name, quote=True)

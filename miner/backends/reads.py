"""What an engine says of a query: which tables it reads, and what else its rows depend on."""

from dataclasses import dataclass
from typing import TypeAlias

Place: TypeAlias = tuple[str | None, str]  # A table's schema, unless it is the default, and its name.


@dataclass(frozen=True)
class Reads:
    tables: tuple[Place, ...]  # Also those behind views. A partition stands as the table that it is part of.
    others: tuple[str, ...]  # In words, whatever can change the rows with no write to those tables.


@dataclass(frozen=True)
class CatalogEntry:
    """A table or a view, as the engine's catalog has it."""

    place: Place
    root: Place  # The table that a partition is part of; otherwise its own place.
    columns: tuple[str, ...]
    definition: str | None = None  # A view's SQL.

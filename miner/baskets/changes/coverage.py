"""Whether --track or --cursor can find what changes in a source, and telling the user where they cannot."""

import logging
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from miner.backends.base import StoreDatabase, Triggers
from miner.backends.quoting import quoted
from miner.backends.reads import Place
from miner.baskets.changes.key_list import unfindable
from miner.baskets.changes.tracking import tracked_columns, triggers_for
from miner.options.description import Description
from miner.readers.layouts import sources_read
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable

log = logging.getLogger("miner")

_SUBQUERY = re.compile(r"\b(select|table)\b", re.IGNORECASE)
# Engines take these for constants, so neither a plan nor a program shows that they read the clock.
_CLOCK = re.compile(
    r"""['"]\s*(now|today|tomorrow|yesterday)\b[\s\d:]*['"]
    | \b(date|time|datetime|julianday|unixepoch)\s*\(\s*\) | \bstrftime\s*\(\s*'[^']*'\s*\)""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Coverage:
    """How much of a source its triggers cover."""

    blind_spot: str | None  # A message: why its baskets can change unseen, and any way out.
    views: Sequence[str] = ()  # Their definitions, for which the verdict holds.


def check_source(table: SourceTable, source: Source, description: Description) -> str | None:
    """For `attach`: says why every update will compare everything, if it will."""
    database = table.database
    if source.way == "comparison" or not isinstance(database, StoreDatabase):
        return None
    if source.track:
        triggers = triggers_for(database, 0, source, description.basket)
        blind_spot = coverage_of(database, triggers, table, source, description).blind_spot
    else:
        blind_spot = _unfindable_key(table, description)
    if blind_spot:
        log.warning("%s", blind_spot)
    return blind_spot


def coverage_of(
    database: StoreDatabase, triggers: Triggers, table: SourceTable, source: Source, description: Description
) -> Coverage:
    if blind_spot := triggers.blind_spot():
        return Coverage(_since(blind_spot))
    if blind_spot := _unfindable_key(table, description):
        return Coverage(blind_spot)
    key, query = description.basket, _query_of(table, description)
    with table.blamed():
        reads = database.reads(query)
    tracked = {
        entry.place: columns
        for place, columns in tracked_columns(database, source).items()
        if (entry := database.catalog_entry(place))
    }
    is_one_table = source.table and len(_SUBQUERY.findall(query)) == 1 and len(reads.tables) == 1
    own = database.catalog_entry((table.rows.schema, table.rows.description)) if is_one_table else None
    views: list[str] = []
    if own and not own.definition:
        holders = {own.place: [[name] for name in key]}
    else:
        from miner.baskets.changes.lineage import Lineage  # Its parser is slow to import.

        lineage = Lineage(database, query)
        parts, views = [lineage.holders(part) for part in range(len(key))], lineage.views
        holders = {
            place: [part.get(root, []) for part in parts]
            for root in reads.tables
            for place in ([root] if root in tracked else sorted(lineage.named(root), key=str) or [root])
        }
    others = [*reads.others, *(["the present time"] if any(map(_CLOCK.search, [query, *views])) else [])]
    if others:
        return Coverage(_since(f"the source depends on {others[0]}, which no trigger can follow"))
    return Coverage(_untracked(holders, tracked), views)


def _query_of(table: SourceTable, description: Description) -> str:
    """All that is read of the source, with the key first."""
    read = map(table.computed, [*description.basket, *sources_read(description, table).values()])
    statement = table.select(*(cell.label(f"cell_{n}") for n, cell in enumerate(read)))
    dialect = type(table.database.connection.dialect)(paramstyle="named")  # type: ignore[call-arg]
    return str(statement.compile(dialect=dialect))  # With another style, each % would be doubled.


def _unfindable_key(table: SourceTable, description: Description) -> str | None:
    name = unfindable(table, description.basket)
    return _since(f"baskets cannot be looked up by values such as those of {name!r}") if name else None


def _untracked(holders: dict[Place, list[list[str]]], tracked: dict[Place, list[str]]) -> str | None:
    """`holders` has, for each table and each part of the key, the columns that a --track could name."""
    for place, parts in holders.items():
        if not all(parts):
            why = f"the source reads {_spelt(place)} and is not known to match its rows to baskets by key"
            return _since(why, "No --track can follow such a table.")
    for place, parts in holders.items():
        if place in tracked and not all(map(list.__contains__, parts, tracked[place])):
            given, wanted = _flags(place, tracked[place]), _flags(place, [part[0] for part in parts])
            return _since(f"{given} does not hold the basket's key", f"Attach again with {wanted} in its place.")
    if missing := [place for place in holders if place not in tracked]:
        wanted = " ".join(_flags(place, [part[0] for part in holders[place]]) for place in missing)
        names = " and ".join(map(_spelt, missing))
        return _since(f"the source reads {names}, which no --track names", f"Attach again with {wanted} too.")
    return None


def _since(why: str, way_out: str = "") -> str:
    return f"Since {why}, every update compares everything. {way_out}".strip()


def _flags(place: Place, columns: Sequence[str]) -> str:
    return " ".join(f"--track {shlex.quote(_spelt((*place, column)))}" for column in columns)


def _spelt(names: Sequence[str | None]) -> str:
    """As `dotted` reads it."""
    return ".".join(quoted(name) if {*name} & {*'."'} else name for name in names if name)

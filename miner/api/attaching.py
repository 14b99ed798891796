"""`attach`."""

import json
import logging
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from miner.api import suggesting
from miner.api.arguments import asked_mode, described
from miner.backends.address import PASSWORD_VARIABLE
from miner.backends.change_log import change_log
from miner.backends.sources import Abilities, Located, abilities_of, locate
from miner.baskets.changes import cursor, tracking
from miner.baskets.changes.coverage import check_source
from miner.baskets.names import Names
from miner.baskets.opening import choose_mode
from miner.errors import UsageError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import declared, flag_of, parsed
from miner.options.description import TABLE_OPTIONS, Description
from miner.options.sources import SourceOptions
from miner.readers.files.base import implied_layout
from miner.readers.list_columns import with_source_quantities
from miner.readers.outcomes import name_unused
from miner.readers.resolving import NoLayout, resolve_columns
from miner.readers.tables.source import Source
from miner.readers.tables.table import SourceTable
from miner.readers.tables.times import settle_times
from miner.readers.tables.value_counts import ValueCounts
from miner.readers.text import find_column
from miner.store.datasets import StorageMode, StoredDataset, check_unchanged, find_dataset
from miner.store.retention import next_revision
from miner.store.session import Session, holder

log = logging.getLogger("miner")


@dataclass(frozen=True)
class Attachment:
    """What `attach` is asked for."""

    source: Source
    located: Located | None
    options: Mapping[str, Any]  # Fields of a `Description`.
    mode: StorageMode | None

    @classmethod
    def parse(cls, keywords: Mapping[str, Any], folder: Path = Path()) -> "Attachment":
        options = dict(keywords)
        place = parsed({name: options.pop(name, None) for name in declared(SourceOptions)}, declared(SourceOptions))
        located = locate(source, folder) if (source := place.pop("source", None)) else None
        if located:
            place |= {"url": located.stored, "table": located.table(place.get("table"), folder)}
        mode = asked_mode(in_place=options.pop("in_place", False), packed=options.pop("packed", False))
        return cls(Source(**place), located, described(options, TABLE_OPTIONS, folder), mode)

    def as_json(self) -> dict[str, Any]:
        """Equal for two that mean the same."""
        given = {**asdict(self.source), **self.options, **suggesting.mode_flags(self.mode)}
        stored: dict[str, Any] = json.loads(json.dumps({name: value for name, value in given.items() if value}))
        return stored


def attach(session: Session, name: str, asked: Attachment, *, afresh: bool = False) -> None:
    """Checks and records. The rows are first read by `mine` or `update`, which would have to read them again anyway."""
    try:
        _record(session, name, asked, *settled(session, name, asked), afresh=afresh)
    except NoLayout as error:
        source = asked.source
        flags = {"track": list(source.track), "cursor": source.cursor, "overlap": source.overlap, "replace": afresh}
        flags |= {**asked.options, **suggesting.mode_flags(asked.mode)}
        place = suggesting.Place(asked.located, source.table, source.query)
        raise suggesting.attach_hint(session, error, name, place, flags) from None


def settled(session: Session, name: str, asked: Attachment) -> tuple[Source, Description, StorageMode, str | None]:
    """What the source itself decides. The last is why --track or --cursor is of no use."""
    source, located = asked.source, asked.located
    description, abilities = Description(**asked.options), abilities_of(source.url)
    _refuse_unsupported(abilities, description)
    if located and located.has_secrets:
        log.warning(
            "The password in --source is not stored. For later runs, set %s or use the driver's own file, "
            "such as ~/.pgpass.",
            PASSWORD_VARIABLE,
        )
    may_not_read = asked.mode and asked.mode.in_place and implied_layout(description, None) in ("table", "onehot")
    with session.source(located and located.full, None, name) as database, database.reading():
        table = SourceTable(database, source, description.where, description)
        description = resolve_columns(description, [ValueCounts(table) if may_not_read else table], None)
        name_unused(description)
        description = settle_times(description, table)
        if source.way != "comparison" and not description.basket:
            raise UsageError("--track and --cursor find baskets by their key. Give --basket COLUMN too.")
        if source.track and (computed := [part for part in description.basket if part in table.expressions]):
            log.warning(
                "Since triggers cannot log --basket %r, --track is left out, and every update compares everything.",
                computed[0],
            )
            source = replace(source, track=())
        if source.cursor:
            source = replace(source, cursor=find_column(source.cursor, table.columns, table.name))
        mode = choose_mode(table, source, description, asked.mode)
        if not mode.in_place:
            description = with_source_quantities(description, table)
        by_checksum = mode.in_place and source.url is not None
        if source.cursor and not by_checksum:
            cursor.position_of(table, source.cursor, source.overlap)
        blind_spot = check_source(table, source, description)
        Names(Vocabulary(), frozenset()).refresh(description, database, None, strict=True)
    return source, description, mode, blind_spot


def _refuse_unsupported(abilities: Abilities, description: Description) -> None:
    if abilities.options is None:
        return
    plain = vars(Description())
    flags = [
        flag_of(name)
        for name, value in vars(description).items()
        if name not in abilities.options and value != plain[name]
    ]
    if description.layout and description.layout not in abilities.layouts:
        flags.insert(0, f"--layout {description.layout}")
    abilities.refuse(flags, "Shape the rows in a --query instead.")
    if not description.item and not description.items:
        raise UsageError(
            f"A {abilities.name} dataset needs --basket COL with --item COL, or --items COL for a column of arrays."
        )


def _bins(description: Description) -> object:
    return description.bin, description.outcome


def _kept_edges(old: Description, new: Description) -> dict[str, list[float]]:
    return {name: old.edges.get(name, edges) for name, edges in new.edges.items()}


def _record(
    session: Session,
    name: str,
    asked: Attachment,
    source: Source,
    description: Description,
    mode: StorageMode,
    blind_spot: str | None,
    *,
    afresh: bool,
) -> None:
    with session.store(create=True) as database, database.writer(name, holder("attach")), database.writing():
        found = find_dataset(database, name)
        if found and not found.source:
            raise UsageError(f"{name!r} holds ingested baskets. Attach under another name, or drop it first.")
        if (
            found
            and found.source
            and (old := abilities_of(found.source.url)).can_be_packed != (new := abilities_of(source.url)).can_be_packed
        ):
            raise UsageError(
                f"{name!r} is attached to {found.source}, and a dataset cannot move into or out of "
                f"{(new if old.can_be_packed else old).name}. Attach under another name, or drop it first."
            )
        if found and not afresh and _bins(found.description) == _bins(description):
            description = replace(description, edges=_kept_edges(found.description, description))
        dataset = found or StoredDataset(name, description)
        check_unchanged(database, dataset)
        # With its progress forgotten, the next reading compares everything. Only the last checksum still holds.
        before = dataset.progress
        states = [before.states[-1] | {"position": None, "cursor_type": None}] if before.states else None
        progress = replace(before, found_by="", signature=None, cursor=None, states=states, may_miss_writes=False)
        dataset = replace(dataset, progress=replace(progress, blind_spot=blind_spot))
        moved = mode.in_place and bool(dataset.source and dataset.source.url) != bool(source.url)
        moved |= dataset.description.carried != description.carried
        dataset = replace(dataset.kept(mode, moved=moved), description=description, source=source)
        dataset = next_revision(database, replace(dataset, attached_with=asked.as_json()))
        triggers = tracking.triggers_for(database, dataset.id, source, description.basket)
        if source.track:
            triggers.install()
        else:
            triggers.remove()
        database.run("clear the log", change_log.delete().where(change_log.c.dataset_id == dataset.id))

"""Checking the arguments of the verbs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, TypeAlias

from miner.errors import UsageError
from miner.options.declaring import Option, parsed
from miner.readers.names import anchored, split_groups
from miner.text.quantities import whole

Texts: TypeAlias = str | Sequence[str]
File: TypeAlias = str | PathLike[str]


def described(options: Mapping[str, Any], known: Mapping[str, Option]) -> dict[str, Any]:
    """The fields of a `Description` that these options set."""
    values = parsed({name: None if value is False else value for name, value in options.items()}, known)
    if "groups" in values:
        values["groups"] = tuple(f"{name}={anchored(source)}" for name, source in map(split_groups, values["groups"]))
    if "labels" in values:
        if not isinstance(values["labels"], str | PathLike):
            raise UsageError("labels takes a file or a query. For a column of a frame, give label=COLUMN.")
        values["labels"] = anchored(str(values["labels"]))
    if values.keys() & {"labels", "groups"}:
        # They are read again at every load, whatever the encoding of that load's files.
        values.setdefault("names_encoding", values.get("encoding", ""))
    # The empty text clears what an earlier load set.
    return {name: None if value == "" else value for name, value in values.items()}


def check_name(what: str, name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > 200 or not name.isprintable():
        raise UsageError(f"{str(name)[:60]!r} cannot name a {what}. Use 1 to 200 printable characters.")
    return name


def check_limit(limit: int | None) -> int | None:
    return None if limit is None else whole("--limit", limit, 0)

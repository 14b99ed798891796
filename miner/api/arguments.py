"""Checking the arguments of the verbs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias

from miner.errors import UsageError
from miner.options.declaring import Option, parsed
from miner.store.datasets import StorageMode
from miner.text.quantities import whole

Texts: TypeAlias = str | Sequence[str]
File: TypeAlias = str | PathLike[str]
Mode: TypeAlias = Literal["all", "any", "contrast"]  # Of `cover`.

MIN_BASKETS = 100


def described(options: Mapping[str, Any], known: Mapping[str, Option], folder: Path = Path()) -> dict[str, Any]:
    """The fields of a `Description` that these options set. Relative paths start at `folder`."""
    from miner.readers.names import Pairs, anchored, as_source, split_groups  # Only a load needs the readers.

    options, labels, groups = dict(options), options.get("labels"), options.get("groups")
    given_labels: dict[str, Pairs] = {}
    given_groups: dict[str, Pairs] = {}
    if labels is not None and labels is not False:
        options["labels"] = as_source("labels", labels, given_labels)
    if isinstance(groups, Mapping):
        options["groups"] = {name: as_source(f"groups[{name!r}]", one, given_groups) for name, one in groups.items()}
    values = parsed({name: None if value is False else value for name, value in options.items()}, known)
    if "groups" in values:
        levels = map(split_groups, values["groups"])
        values["groups"] = tuple(f"{name}={anchored(source, folder)}" for name, source in levels)
        values["given_groups"] = given_groups
    if "labels" in values:
        values["labels"], values["given_labels"] = anchored(values["labels"], folder), given_labels
    if values.keys() & {"labels", "groups"}:
        # They are read again at every load, whatever the encoding of that load's files.
        values.setdefault("names_encoding", values.get("encoding", ""))
    # The empty text clears what an earlier load set.
    return {name: None if value == "" else value for name, value in values.items()}


def asked_mode(*, in_place: bool, packed: bool) -> StorageMode | None:
    if in_place and packed:
        raise UsageError("--in-place and --packed are two ways to keep the baskets. Give one of them.")
    return StorageMode(bool(in_place)) if in_place or packed else None


def check_name(what: str, name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > 200 or not name.isprintable():
        raise UsageError(f"{str(name)[:60]!r} cannot name a {what}. Use 1 to 200 printable characters.")
    return name


def check_limit(limit: int | None) -> int | None:
    return None if limit is None else whole("--limit", limit, 0)


def least_baskets(by: str | None, min_baskets: int | None) -> int:
    if by is None and min_baskets is not None:
        raise UsageError("--min-baskets says which segments to skip, so it needs --by NAME.")
    return MIN_BASKETS if min_baskets is None else whole("--min-baskets", min_baskets)

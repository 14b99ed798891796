"""The keyword arguments of the verbs, named like the flags."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from os import PathLike
from typing import Any, TypeAlias, TypedDict

from miner.errors import UsageError, suggest
from miner.quantities import Number, duration, whole
from miner.settings import Correction, Kind, Strategy, texts
from miner.sources.description import Description, Layout
from miner.sources.names import anchored, split_groups
from miner.values import text_of

Texts: TypeAlias = str | Sequence[str]
File: TypeAlias = str | PathLike[str]


class DataOptions(TypedDict, total=False):
    layout: Layout | None
    basket: Texts | None
    item: str | None
    items: str | None
    column: Texts | None
    exclude_column: Texts | None
    where: str | None
    ignore_item: Texts | None
    null: Texts | None
    fold_case: bool
    max_basket_size: int | None
    bin: Texts | None
    label: str | None
    labels: File | None
    groups: Texts | Mapping[str, File] | None
    time: str | None
    keep_last: str | None
    delimiter: str | None
    encoding: str | None
    names_encoding: str | None


class FileOptions(DataOptions, total=False):
    sheet: str | None
    skip_rows: int | None
    no_header: bool
    column_names: Texts | None


class MiningOptions(TypedDict, total=False):
    min_support: Number | None
    min_count: int | None
    top: int | None
    min_confidence: Number | None
    min_lift: Number | None
    max_size: int | None
    max_antecedent: int | None
    max_consequent: int | None
    no_rules: bool | None
    kind: Kind | None
    consequent: Texts | None
    antecedent: Texts | None
    require: Texts | None
    exclude: Texts | None
    drop_redundant: bool | None
    min_improvement: Number | None
    significance: Number | None
    correction: Correction | None
    level: Texts | None
    strategy: Strategy | None
    max_itemsets: int | None
    max_rules: int | None
    memory: str | int | None


class ItemsetFilters(TypedDict, total=False):
    item: Texts | None
    require: Texts | None
    exclude: Texts | None
    min_support: Number | None
    min_count: int | None
    min_size: int | None
    max_size: int | None


class RuleFilters(ItemsetFilters, total=False):
    antecedent: Texts | None
    consequent: Texts | None
    min_confidence: Number | None
    min_lift: Number | None
    min: Texts | Mapping[str, Number] | None
    max: Texts | Mapping[str, Number] | None


def given(options: Mapping[str, Any], allowed: Any) -> dict[str, Any]:
    """The options that have a value. A misspelt one is an error, as it would be for a plain argument."""
    known = sorted(allowed.__optional_keys__)
    for name in options.keys() - known:
        raise UsageError(f"There is no option {name!r}. {suggest(name, known)}")
    return {
        name: value
        for name, value in options.items()
        if value is not None and not (isinstance(value, list | tuple) and not value)
    }


def assignments(value: Any) -> tuple[str, ...]:
    """A repeatable NAME=VALUE, which Python may give as a dictionary."""
    return tuple(f"{name}={one}" for name, one in value.items()) if isinstance(value, Mapping) else texts(value)


def described(options: Mapping[str, Any], allowed: Any) -> dict[str, Any]:
    """The fields of a `Description` that these options set."""
    repeatable = {field.name for field in fields(Description) if field.default == ()}
    values = {name: value for name, value in given(options, allowed).items() if value is not False}
    if "groups" in values:
        specs = map(split_groups, assignments(values["groups"]))
        values["groups"] = [f"{name}={anchored(source)}" for name, source in specs]
    if "labels" in values:
        if not isinstance(values["labels"], str | PathLike):
            raise UsageError("labels takes a file or a query. For a column of a frame, give label=COLUMN.")
        values["labels"] = anchored(str(values["labels"]))
    if values.keys() & {"labels", "groups"}:
        # They are read again at every load, whatever the encoding of that load's files.
        values.setdefault("names_encoding", values.get("encoding", ""))
    if values.get("keep_last"):
        duration("--keep-last", values["keep_last"])
    if "max_basket_size" in values:
        values["max_basket_size"] = whole("--max-basket-size", values["max_basket_size"])
    if len(names := texts(values.get("column_names"))) == 1:
        values["column_names"] = [name.strip() for name in names[0].split(",")]
    for name in values.keys() & {"item", "items", "label", "time"}:
        values[name] = text_of(values[name])  # A frame's columns may be named by numbers.
    # The empty text clears what an earlier load set.
    return {name: texts(one) if name in repeatable else None if one == "" else one for name, one in values.items()}


def check_name(what: str, name: str) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > 200 or not name.isprintable():
        raise UsageError(f"{str(name)[:60]!r} cannot name a {what}. Use 1 to 200 printable characters.")
    return name


def check_limit(limit: int | None) -> int | None:
    return None if limit is None else whole("--limit", limit, 0)

"""A line table's reading, with the names, groups, dates and customers that its keys lead to."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from miner.options.declaring import texts
from miner.readers.files.evaluator import columns_in
from miner.readers.rows import Formula
from miner.suggesting.catalog import stem_of
from miner.suggesting.cleaning import STATUSES, Options, undone
from miner.suggesting.joining import Joined, Path
from miner.suggesting.lines import Lines
from miner.suggesting.roles import customer_among, extras_of
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.trial import Reading, offered
from miner.suggesting.words import meanings_of, words_of
from miner.text.shell import as_words, pasteable

_GROUPS = 3


def around(joined: Joined, lines: Lines, *, may_join: bool) -> tuple[Grouping, list[Field], list[Field]]:
    """The baskets whose parent row was found, the columns that tell of them, and those that tell of their customer."""
    key, orders = lines.key, joined.beyond(lines.key.fields)
    near = [field for field in joined.at(()) if field not in (lines.item, lines.label)]
    if not (orders and may_join and (details := joined.at(orders))):
        return key.baskets, near, []
    codes = [field for field in details if joined.origins[field.name].column in orders[-1].parent_columns]
    baskets = Grouping(np.where(codes[0].codes < 0, -1, key.baskets.codes))
    details = [field for field in details if field not in codes]
    if meanings_of(" ".join([orders[-1].parent.short_name, *key.names])) & {"customer", "basket"} == {"customer"}:
        return baskets, near, details  # Their dates are those of birth and joining.
    customer = None if any(field.says("segment") for field in details) else customer_among(baskets, details)
    path = customer and joined.beyond([customer])
    return baskets, near + details, [field for field in joined.at(path) if field.says("segment")] if path else []


def line_reading(joined: Joined, lines: Lines, given: Options, *, may_join: bool) -> Reading:
    key, products = lines.key, joined.beyond([lines.item])
    baskets, near, far = around(joined, lines, may_join=may_join)
    if may_join:  # A price may be the product's.
        near = list(dict.fromkeys([*near, *_statuses(joined, near)]))
        is_priced = any(field.says("price", "total") for field in joined.at(()))
        near += [field for field in (joined.at(products) if products and not is_priced else ()) if field.says("price")]
    extras = extras_of(baskets, key.fields, lines.item, near, far)
    extras = [one for one in extras if "where" in one.options or offered(one.options, given) == one.options]
    names, labels = _names(joined, lines, products)
    lines = replace(lines, label=None) if "labels" in names else lines
    flags = [*key.names, lines.item.name, *texts(lines.label and lines.label.name)]
    flags += [text for extra in extras for one in extra.options.values() for text in texts(one)]
    used = [name for text in flags for name in _columns(joined, text)]
    paths = [path for path in joined.paths_to(used) if path]
    used += [name for one in given.values() for name in texts(one) if paths and name in joined.origins]
    place = {"query": joined.select(list(dict.fromkeys(used)))} if paths else {"table": joined.relation.name}
    reading = lines.reading(joined.sample([*joined.own.names, *used]), extras)
    tables = " and ".join(dict.fromkeys(path[-1].parent.name for path in paths))
    why = f"{joined.relation.name}{f', joined to {tables}' * bool(tables)}. {reading.why}"
    return replace(reading, why=why + _tracking(joined, lines, paths), untried=place | names, labels=labels)


def _statuses(joined: Joined, fields: Iterable[Field], depth: int = 2) -> Iterator[Field]:
    """Those that mark cancelled orders, in the table of orders or of their statuses."""
    for field in (one for one in fields if depth and not one.says("customer")):
        if (field.count <= STATUSES or field.says("basket")) and (path := joined.beyond([field])):
            yield from (*filter(undone, joined.at(path)), *_statuses(joined, joined.at(path), depth - 1))


def _columns(joined: Joined, text: str) -> list[str]:
    return [text] if text in joined.origins else columns_in(Formula("--where", text), list(joined.origins), "")


def _tracking(joined: Joined, lines: Lines, paths: list[Path]) -> str:
    """Triggers can follow a join only if each of its tables holds the key."""
    if not paths:
        return ""
    if paths != [joined.beyond(lines.key.fields)] or len(paths[0]) > 1:
        return " Not all of these tables hold the key, so each update compares everything."
    (link,) = paths[0]
    ends = (joined.relation.name, link.columns), (link.parent.name, link.parent_columns)
    flags = pasteable(as_words({"track": [f"{table}.{column}" for table, columns in ends for column in columns]}))
    return f" With the store in this database, updates are quick if you track both tables: {flags}."


def _names(joined: Joined, lines: Lines, products: Path | None) -> tuple[Options, dict[str, str]]:
    """--labels and --groups, and the labels of the sample's items."""
    item, options, labels = lines.item, {}, {}
    if products and (fields := joined.at(products)):
        code = next(one for one in fields if joined.origins[one.name].column == products[-1].parent_columns[0])
        others = [field for field in fields if field is not code]
    else:
        products, code = (), item
        others = [field for field in joined.at(()) if field is not item and item.determines(field)]
        if joined.origins[item.name].path or not isinstance(joined.relation.table.rows, sa.TableClause):
            return {}, {}
    name = name_among(others, code.count) if products else lines.label
    if products and name and (name.is_wordy or not item.is_wordy):
        options["labels"] = joined.select([code.name, name.name], products)
        pairs = zip(item.codes.tolist(), name.codes.tolist(), strict=True)
        labels = {item.values[one]: name.values[its] for one, its in set(pairs) if its >= 0}
    groups: dict[str, str] = {}
    for field, shown in _groups(
        joined, [one for one in others if one is not name], code.count, may_follow=bool(products)
    ):
        query = joined.select([code.name, shown.name], products, distinct=not products)
        groups.setdefault(_level_name(joined.origins[field.name].column), query)
    return options | {"groups": tuple(f"{level}={query}" for level, query in groups.items())[:_GROUPS]}, labels


def _groups(joined: Joined, fields: list[Field], things: int, *, may_follow: bool) -> Iterator[tuple[Field, Field]]:
    """The columns that put these things in groups, and those groups in larger ones; each with the one that names it."""
    for field in sorted(fields, key=lambda one: not one.says("group")):
        is_named, is_few = field.says("group") and field.count > 0, 1 < field.count <= things / 2
        path = joined.beyond([field]) if may_follow and (is_named or 1 < field.count < things) else None
        if path and len(path) <= _GROUPS and (name := name_among(above := joined.at(path), field.count)):
            yield field, name
            parents = [one for one in above if one is not name and (one.is_linked or one.says("group"))]
            yield from _groups(
                joined, [one for one in parents if one.count < field.count], field.count, may_follow=True
            )
        elif (is_named and field.looks_coded) or ((is_named or is_few) and field.is_wordy and field.mean_length < 40):
            yield field, field


def _level_name(column: str) -> str:
    words = [word for word in words_of(column) if stem_of(word) and word.isalnum()]
    name = re.sub(r"^\d+", "", "_".join(words))
    return name if name.isidentifier() and name != "item" else "group"


def name_among(fields: Iterable[Field], things: int | None = None) -> Field | None:
    """The column that best names a table's rows."""
    texts = [
        field
        for field in fields
        if field.kind == "text" and not field.is_linked and 0 < field.mean_length < 150
        if field.count >= 0.7 * (things or len(field.codes))
    ]
    return min(texts, key=lambda one: (not one.is_wordy, not one.says("name"), one.mean_length > 60), default=None)

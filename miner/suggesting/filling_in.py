"""A line table's reading, with the names, groups, dates and customers that its keys lead to."""

import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from miner.suggesting.catalog import stem_of
from miner.suggesting.joining import Joined, Path
from miner.suggesting.lines import Lines
from miner.suggesting.roles import basket_roles, customer_among, value_of
from miner.suggesting.sample import Field, Grouping
from miner.suggesting.trial import Options, Reading, offered
from miner.suggesting.words import meanings_of, words_of

_GROUPS = 2


def around(joined: Joined, lines: Lines, *, may_join: bool) -> tuple[Grouping, list[Field], list[Field]]:
    """The baskets whose parent row was found, the columns that tell of them, and those that tell of their customer."""
    key, orders = lines.key, joined.beyond(lines.key.fields)
    near = [field for field in joined.at(()) if field not in (lines.item, lines.label)]
    if not (orders and may_join and (details := joined.at(orders))):
        return key.baskets, near, []
    codes = [field for field in details if joined.origins[field.name].column in orders[-1].parent_columns]
    baskets = Grouping(np.where(codes[0].codes < 0, -1, key.baskets.codes))
    details = [field for field in details if field not in codes]
    if "customer" in meanings_of(" ".join([orders[-1].parent.short_name, *key.names])):
        return baskets, near, details  # Their dates are those of birth and joining.
    customer = None if any(field.says("segment") for field in details) else customer_among(baskets, details)
    path = customer and joined.beyond([customer])
    return baskets, near + details, [field for field in joined.at(path) if field.says("segment")] if path else []


def line_reading(joined: Joined, lines: Lines, given: Options, *, may_join: bool) -> Reading:
    key, item, products = lines.key, lines.item, joined.beyond([lines.item])
    baskets, near, far = around(joined, lines, may_join=may_join)
    roles = offered(basket_roles(baskets, near + far, key.fields, far), given)
    priced = [field for field in (joined.at(products) if products and may_join else ()) if field.says("price")]
    valued: list[str] = []

    def spell(field: Field) -> str:
        valued.append(field.name)
        return joined.quoted(field.name)

    value = offered({"value": value_of(key.baskets, item, [*joined.at(()), *priced], spell)}, given)
    names, labels = _names(joined, lines, products)
    roles_named = [name for one in roles.values() for name in ([one] if isinstance(one, str) else one)]
    used = [*key.names, item.name, *roles_named, *(valued if value else ())]
    if lines.label and "labels" not in names:
        used.append(lines.label.name)
    else:
        lines = replace(lines, label=None)
    paths = [joined.origins[name].path for name in used]
    tables = list(dict.fromkeys(link.parent.name for path in paths for link in path))
    if tables:
        used += [name for name in _named_by(given) if name in joined.origins]
    place = {"query": joined.select(list(dict.fromkeys(used)))} if tables else {"table": joined.relation.name}
    reading = lines.reading(joined.sample([*joined.own.names, *used]), roles)
    where = joined.relation.name + (f", joined to {' and '.join(tables)}" if tables else "")
    return replace(reading, why=f"{where}. {reading.why}", untried=place | names | value, labels=labels)


def _named_by(given: Options) -> list[str]:
    return [
        name for one in given.values() for name in (one if isinstance(one, tuple) else [one]) if isinstance(name, str)
    ]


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
    for field in sorted(others, key=lambda one: not one.says("group")):
        if field is name or not (1 < field.count <= code.count / 2 or (field.says("group") and field.count)):
            continue
        shown: Field | None = field if field.is_wordy and field.mean_length < 40 else None
        if products and not shown and (path := joined.beyond([field])):
            shown = name_among(joined.at(path), field.count) or field
        elif field.says("group") and field.looks_coded:
            shown = field
        if shown and len(groups) < _GROUPS:
            query = joined.select([code.name, shown.name], products, distinct=not products)
            groups[_level_name(joined.origins[field.name].column)] = query
    return options | {"groups": tuple(f"{level}={query}" for level, query in groups.items())}, labels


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

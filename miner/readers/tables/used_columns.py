"""Which of a lake's columns a description uses, and for what."""

import re
from collections.abc import Sequence

from miner.options.description import Description
from miner.readers.files.base import implied_layout
from miner.readers.resolving import item_columns
from miner.readers.text import loosely


def used_columns(description: Description, columns: Sequence[str], cursor: str | None) -> list[str]:
    named = [*spelt_columns(description, columns), *computed_columns(description, columns, cursor)]
    return among(columns, *named, description.time, description.value)


def among(columns: Sequence[str], *names: str | None) -> list[str]:
    wanted = {loosely(name) for name in names if name}
    return [column for column in columns if loosely(column) in wanted]


def spelt_columns(description: Description, columns: Sequence[str]) -> list[str]:
    """Those whose text becomes a key, an item or a name."""
    named = [*description.basket, description.item, description.items, description.label]
    named += (name for option, name in description.attribute_columns.items() if option != "time")
    if implied_layout(description, None) not in ("long", "baskets"):
        named += item_columns(description, columns) if description.header else columns
    return among(columns, *named, *description.segment, *(one.partition("=")[2] for one in description.segment))


def user_sql_of(description: Description) -> str:
    return "\n".join([description.where or "", description.value or "", *description.segment])


def computed_columns(description: Description, columns: Sequence[str], cursor: str | None) -> list[str]:
    """Those that the user's SQL may mention, and the cursor."""
    parts = (description.value, *(one.partition("=")[2] for one in description.segment))
    sql = "\n".join([description.where or "", *(part for part in parts if part and not among(columns, part))])
    return among(columns, cursor, *mentioned_in(sql, columns))


def mentioned_in(sql: str, columns: Sequence[str]) -> list[str]:
    """By their words, since any engine's SQL may be given. One too many does little harm."""
    sql = loosely(re.sub(r"""("[^"]*")|'[^']*'""", r"\1", sql).replace('""', '"'))
    return [name for name in columns if re.search(rf"(?<!\w){re.escape(loosely(name))}(?!\w)", sql)]

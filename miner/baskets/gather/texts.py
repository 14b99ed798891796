"""A basket's texts, such as its customer and segments, from those of its rows, in SQL."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, constant, spelling
from miner.options.description import Attribute, Description
from miner.readers.attributes import two_values
from miner.readers.segments import Disputes

# An aggregate, and the function that makes one of its results over parts of a basket.
Aggregate: TypeAlias = tuple[Expression, Callable[[Any], Expression]]


def text_names(attribute: Attribute, description: Description) -> list[str]:
    count = len(getattr(description, attribute.option)) if attribute.kind == "texts" else 1
    return [f"{attribute.column}_{place}" for place in range(count)]


def _texts(description: Description) -> Iterator[tuple[Attribute, list[str]]]:
    return ((one, text_names(one, description)) for one in description.attributes if one.kind in ("text", "texts"))


def ingested_texts(rows: sa.FromClause, description: Description) -> dict[str, Expression]:
    return {
        name: functions.text_at(rows.c[one.column], constant(place))
        if one.kind == "texts"
        else sa.func.nullif(rows.c[one.column], "")
        for one, names in _texts(description)
        for place, name in enumerate(names)
    }


def extremes(texts: Mapping[str, Expression]) -> dict[str, Aggregate]:
    """The least wins, and the greatest only shows that rows disagree."""

    def least(value: Expression) -> Expression:
        return sa.func.min(spelling(value), type_=Text)

    def greatest(value: Expression) -> Expression:
        return sa.func.max(spelling(value), type_=Text)

    return {f"{of.__name__}_{name}": (of(text), of) for name, text in texts.items() for of in (least, greatest)}


def winners(grouped: sa.FromClause, description: Description) -> Iterator[Expression]:
    for attribute, names in _texts(description):
        least = [grouped.c[f"least_{name}"] for name in names]
        yield (functions.json_array_of(*least) if attribute.kind == "texts" else least[0]).label(attribute.column)


def disputes_in(executor: Executor, baskets: sa.FromClause, key: Expression, description: Description) -> Disputes:
    """It refuses a basket whose rows have to agree, and do not."""
    disputes = set()
    for attribute, names in _texts(description):
        for place, name in enumerate(names):
            least, greatest = baskets.c[f"least_{name}"], baskets.c[f"greatest_{name}"]
            shown = (key, least, greatest) if attribute.kind == "text" else (constant(1),)
            disputed = sa.select(*shown).where(spelling(least) != spelling(greatest)).limit(1)
            for found in executor.fetch(f"check each basket's {attribute.option}", disputed):
                if attribute.kind == "text":
                    raise two_values(attribute, *found)
                disputes.add(place)
    return disputes

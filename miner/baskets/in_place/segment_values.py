"""A basket's value of each --segment, from those of its rows, in SQL."""

from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, constant, spelling
from miner.options.description import Description
from miner.readers.segments import Disputes


def values_in(segments: Expression, description: Description) -> list[Expression]:
    return [functions.text_at(segments, constant(place)) for place in range(len(description.segment))]


def extremes(values: Sequence[Expression]) -> dict[str, tuple[Expression, Callable[[Any], Expression]]]:
    """As aggregates. The least wins, and the greatest only shows that rows disagree."""

    def least(value: Expression) -> Expression:
        return sa.func.min(spelling(value), type_=Text)

    def greatest(value: Expression) -> Expression:
        return sa.func.max(spelling(value), type_=Text)

    ends = {"least": least, "greatest": greatest}
    return {f"{end}_{n}": (of(value), of) for n, value in enumerate(values) for end, of in ends.items()}


def winners(grouped: sa.FromClause, description: Description) -> list[Expression]:
    """The column `segments`, if there are any."""
    least = [grouped.c[f"least_{place}"] for place in range(len(description.segment))]
    return [functions.json_array_of(*least).label("segments")] if least else []


def disputes_in(executor: Executor, baskets: sa.FromClause, description: Description) -> Disputes:
    places = range(len(description.segment))
    if not places:
        return set()
    differ = (spelling(baskets.c[f"least_{n}"]) != spelling(baskets.c[f"greatest_{n}"]) for n in places)
    counts = sa.select(*(sa.func.count(sa.case((one, constant(1)))) for one in differ)).select_from(baskets)
    return {place for place, count in enumerate(executor.fetch("check the segments", counts)[0]) if count}

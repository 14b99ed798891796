"""How a table writes its times, found at `attach` without fetching its rows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import sqlalchemy as sa

from miner.backends.expressions import Query
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.columns import reading
from miner.readers.items import null_texts
from miner.readers.moments import date_order_of, ends_with_year, moment_of
from miner.readers.resolving import with_time_unit
from miner.readers.tables.table import SourceTable
from miner.readers.time_units import is_count
from miner.text.values import text_of

_FIRST_VALUES = 1_000


def settle_times(description: Description, table: SourceTable) -> Description:
    """With the unit of its numbers, and its order of day and month. Later readings see only some of the rows."""
    if description.time is None:
        return description
    column, nulls = table.column(description.time), null_texts(description)
    text = sa.cast(column, sa.Text)
    keyed = (table.column(name).is_not(None) for name in description.basket)
    timed = table.select().where(text.not_in(sorted(nulls)), *keyed)

    def texts(statement: Query) -> Iterator[str]:
        with table.blamed(), reading(table.database.stream("look at the times", statement)) as chunks:
            cells = (text_of(cell).strip() for row in chain.from_iterable(chunks) for cell in row)
            yield from (cell for cell in cells if cell not in nulls)

    first = list(texts(timed.add_columns(column).limit(_FIRST_VALUES)))
    if any(map(is_count, first)):
        # By length, so that texts sort as numbers do, and no date or word hides a number.
        ends = timed.add_columns(sa.func.min(column), sa.func.max(column)).group_by(sa.func.length(text))
        description = with_time_unit(description, chain(first, texts(ends)), table.name)
    if any(map(ends_with_year, first)):
        # One for each day, whatever the times of day.
        days = {text.split()[0]: text for text in texts(timed.add_columns(column).distinct()) if ends_with_year(text)}
        try:
            order = date_order_of(days.values())
            for day in days.values():
                moment_of(day, lambda: order)
        except InputError as error:
            raise InputError(f"In {table.name}, {error}") from None
        description = replace(description, date_order=order)
    return description

"""The GROUP BY that makes baskets of rows, whether those are the user's or ingested."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, Query
from miner.baskets.gather.texts import Aggregate, winners
from miner.options.description import Description
from miner.readers.keys import too_many_items
from miner.readers.rows import NO_TIME
from miner.text.amounts import too_large
from miner.text.limits import MAX_BASKET_ITEMS

# How SQLite, Postgres and DuckDB say that a number does not fit 64 bits.
_OVERFLOWS = ("integer overflow", "bigint out of range", "infinity to bigint", "type INT64", "to DECIMAL(38,4)")


def contents_of(description: Description) -> tuple[str, ...]:
    """Two baskets with one key are the same if they agree in all of these."""
    return ("items", "size", "moment", *(one.basket_column for one in description.attributes if one.kind != "time"))


def by_basket(
    rows: sa.FromClause,
    keys: Sequence[Expression],
    number: Expression,
    amount: Expression | None,
    aggregates: Mapping[str, Aggregate],
    *conditions: Expression,
    has_repeats: bool = True,
) -> Query:
    """The keys, `items`, the aggregates, and with an amount `amounts`, in which an item's rows add up.

    That takes a second sort, unless no item `has_repeats` in a basket.
    """
    named = [aggregate.label(name) for name, (aggregate, _) in aggregates.items()]
    chosen = sa.select(*keys).select_from(rows).where(*conditions).group_by(*keys)
    if amount is None or not has_repeats:
        amounts = [] if amount is None else [functions.collect_amounts(number, amount).label("amounts")]
        return chosen.add_columns(functions.collect(number).label("items"), *amounts, *named)
    by_item = chosen.add_columns(number.label("number"), functions.total(amount).label("amount"), *named)
    parts = by_item.group_by(number).subquery("by_item").c
    keys = list(parts)[: len(keys)]
    return sa.select(
        *keys,
        functions.collect(parts.number).label("items"),
        functions.collect_amounts(parts.number, parts.amount).label("amounts"),
        *(again(parts[name]).label(name) for name, (_, again) in aggregates.items()),
    ).group_by(*keys)


def finished(grouped: sa.FromClause, description: Description) -> Query:
    """With each basket's `size`, and its texts."""
    return sa.select(grouped, functions.size_of(grouped.c["items"]).label("size"), *winners(grouped, description))


def keyed_by_contents(executor: Executor, baskets: sa.FromClause, description: Description) -> sa.FromClause:
    """For a source with no key: the n-th basket with some contents has the same key in whatever order rows come."""
    text = sa.cast(baskets.c["items"], sa.Text).concat(sa.cast(baskets.c.moment, sa.Text))
    for attribute in description.attributes:
        if attribute.kind == "text":
            text = text.concat(" ").concat(sa.func.coalesce(baskets.c[attribute.column], ""))
        elif attribute.kind == "texts":
            text = text.concat(baskets.c[attribute.column])
    contents = (baskets.c[name] for name in contents_of(description))
    digest, *others = sa.select(functions.digest_of(text).label("digest"), *contents).subquery("digested").c
    number = sa.cast(sa.func.row_number().over(partition_by=digest), sa.Text)
    keyed = sa.select(sa.type_coerce(digest.concat("-").concat(number), Text).label("key"), *others)
    return executor.keep("key the baskets by their contents", "keyed", keyed)


@contextmanager
def refusing_overflow() -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        if any(words in str(error.orig) for words in _OVERFLOWS):
            raise too_large("A row's value, or a sum of them,") from error
        raise


def latest(moment: Expression) -> Aggregate:
    return sa.func.coalesce(sa.func.max(moment), sa.literal(NO_TIME, sa.BigInteger)), sa.func.max


def newest_until(executor: Executor, baskets: sa.FromClause, moment: int) -> int:
    newest = sa.select(latest(baskets.c.moment)[0]).where(baskets.c.moment <= sa.literal(moment, sa.BigInteger))
    return int(executor.fetch("find the newest basket", newest)[0][0])


def check_sizes(executor: Executor, baskets: sa.FromClause, key: Expression, description: Description) -> None:
    """A basket past the limit is refused, unless --max-basket-size leaves it out."""
    too_large = baskets.c.size.between(MAX_BASKET_ITEMS + 1, description.max_basket_size or 2**31 - 1)
    for name, size in executor.fetch("check the sizes", sa.select(key, baskets.c.size).where(too_large).limit(1)):
        raise too_many_items(name, size)

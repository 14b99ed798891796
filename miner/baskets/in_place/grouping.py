"""The GROUP BY that makes baskets of rows, whether those are the user's, ingested or read out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, Query
from miner.baskets.in_place.segment_values import extremes, values_in, winners
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.customers import two_customers
from miner.readers.rows import NO_TIME
from miner.readers.text import shown
from miner.text.amounts import too_large
from miner.text.limits import MAX_BASKET_ITEMS

# An aggregate, and the function that makes one of its results over parts of a basket.
Aggregate: TypeAlias = tuple[Expression, Callable[[Any], Expression]]

# How SQLite, Postgres and DuckDB say that a number does not fit 64 bits.
_OVERFLOWS = ("integer overflow", "bigint out of range", "infinity to bigint", "type INT64", "to DECIMAL(38,4)")


def contents_of(description: Description) -> tuple[str, ...]:
    """Two baskets with one key are the same if they agree in all of these."""
    return ("items", "size", "moment", *description.row_columns, *("segments",) * bool(description.segment))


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


def keep_baskets(
    executor: Executor,
    rows: sa.FromClause,
    number: Expression,
    description: Description,
    *conditions: Expression,
    has_repeats: bool = True,
) -> sa.FromClause:
    """A `key` and its contents, from rows that Python has read. Their columns are those of ingested rows."""
    columns = rows.c
    aggregates = {"moment": latest(columns.moment)}
    aggregates |= {} if description.customer is None else customers(sa.func.nullif(columns.customer, "", type_=Text))
    aggregates |= extremes(values_in(columns.segments, description))
    amount = None if description.value is None else columns.amount
    key = [columns.basket.label("key")]
    grouped = by_basket(rows, key, number, amount, aggregates, *conditions, has_repeats=has_repeats).subquery("grouped")
    sized = sa.select(grouped, functions.size_of(grouped.c["items"]).label("size"), *winners(grouped, description))
    with refusing_overflow():
        baskets = executor.keep("gather the baskets", "baskets", sized)
    check_sizes(executor, baskets, baskets.c.key, description)
    if description.customer is not None:
        check_customers(executor, baskets, baskets.c.key)
    return baskets


def keyed_by_contents(executor: Executor, baskets: sa.FromClause, description: Description) -> sa.FromClause:
    """For a source with no key: the n-th basket with some contents has the same key in whatever order rows come."""
    text = sa.cast(baskets.c["items"], sa.Text).concat(sa.cast(baskets.c.moment, sa.Text))
    if description.customer is not None:
        text = text.concat(" ").concat(sa.func.coalesce(baskets.c.customer, ""))
    if description.segment:
        text = text.concat(baskets.c.segments)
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


def customers(customer: Expression) -> dict[str, Aggregate]:
    """The two differ only in a basket that `check_customers` refuses."""
    return {"customer": (sa.func.min(customer), sa.func.min), "other_customer": (sa.func.max(customer), sa.func.max)}


def check_customers(executor: Executor, baskets: sa.FromClause, key: Expression) -> None:
    both = (baskets.c.customer, baskets.c.other_customer)
    disputed = sa.select(key, *both).where(both[0] != both[1]).limit(1)
    for name, one, other in executor.fetch("check the customers", disputed):
        raise two_customers(name, one, other)


def check_sizes(executor: Executor, baskets: sa.FromClause, key: Expression, description: Description) -> None:
    """A basket past the limit is refused, unless --max-basket-size leaves it out."""
    too_large = baskets.c.size.between(MAX_BASKET_ITEMS + 1, description.max_basket_size or 2**31 - 1)
    for name, size in executor.fetch("check the sizes", sa.select(key, baskets.c.size).where(too_large).limit(1)):
        raise InputError(
            f"Basket {'with no key' if name is None else shown(name)} has {size:,} items, and the limit is "
            f"{MAX_BASKET_ITEMS:,}. Check the columns, or leave it out with --max-basket-size."
        )

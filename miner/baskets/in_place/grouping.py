"""The GROUP BY that makes baskets of rows, whether those are the user's, ingested or read out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import Executor
from miner.backends.expressions import Expression, Query
from miner.readers.customers import two_customers
from miner.readers.rows import NO_TIME
from miner.text.amounts import too_large

# An aggregate, and the function that makes one of its results over parts of a basket.
Aggregate: TypeAlias = tuple[Expression, Callable[[Any], Expression]]

# How SQLite, Postgres and DuckDB say that a number does not fit 64 bits.
_OVERFLOWS = ("integer overflow", "bigint out of range", "infinity to bigint", "type INT64", "to DECIMAL(38,4)")


def by_basket(
    rows: sa.FromClause,
    keys: Sequence[Expression],
    number: Expression,
    amount: Expression | None,
    aggregates: Mapping[str, Aggregate],
    *conditions: Expression,
) -> Query:
    """The keys, `items`, the aggregates, and with an amount `amounts`, in which an item's rows add up."""
    named = [aggregate.label(name) for name, (aggregate, _) in aggregates.items()]
    chosen = sa.select(*keys).select_from(rows).where(*conditions).group_by(*keys)
    if amount is None:
        return chosen.add_columns(functions.collect(number).label("items"), *named)
    by_item = chosen.add_columns(number.label("number"), total(amount).label("amount"), *named).group_by(number)
    parts = by_item.subquery("by_item").c
    keys = list(parts)[: len(keys)]
    return sa.select(
        *keys,
        functions.collect(parts.number).label("items"),
        functions.collect_amounts(parts.number, parts.amount).label("amounts"),
        *(again(parts[name]).label(name) for name, (_, again) in aggregates.items()),
    ).group_by(*keys)


def total(amount: Expression) -> Expression:
    """Exact, or else an error that `refusing_overflow` words."""
    return sa.cast(sa.func.coalesce(sa.func.sum(amount), sa.literal_column("0")), sa.BigInteger)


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


def customers(customer: Expression) -> dict[str, Aggregate]:
    """The two differ only in a basket that `check_customers` refuses."""
    return {"customer": (sa.func.min(customer), sa.func.min), "other_customer": (sa.func.max(customer), sa.func.max)}


def check_customers(executor: Executor, baskets: sa.FromClause, key: Expression) -> None:
    both = (baskets.c.customer, baskets.c.other_customer)
    disputed = sa.select(key, *both).where(both[0] != both[1]).limit(1)
    for name, one, other in executor.fetch("check the customers", disputed):
        raise two_customers(name, one, other)

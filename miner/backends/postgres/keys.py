"""Finding rows on Postgres by the text form of their key."""

from collections.abc import Collection
from typing import Any

import psycopg
import sqlalchemy as sa

from miner.backends.expressions import Named

# Types that read the text form as their input, and hold values equal if their texts are: booleans, dates and times,
# enums, addresses, strings and bits, and these. The text of an interval, an array or JSON is Python's own.
_FINDABLE = """
    SELECT format_type(oid, -1) FROM pg_type WHERE oid = %s AND (typcategory IN ('B', 'D', 'E', 'I', 'S', 'V')
        OR typname IN ('int2', 'int4', 'int8', 'oid', 'numeric', 'float4', 'float8', 'uuid', 'bytea', 'macaddr'))"""


def findable_type(driver: psycopg.Connection[Any], type_oid: int) -> str | None:
    return next((name for (name,) in driver.execute(_FINDABLE, [type_oid])), None)


def spelt_as(
    driver: psycopg.Connection[Any], column: sa.ColumnElement[Any], type_oid: int, texts: Collection[str]
) -> sa.ColumnElement[bool] | None:
    if not (name := findable_type(driver, type_oid)):
        return None
    values = [rf"\x{text}" if name == "bytea" else text for text in texts]
    try:
        with driver.transaction():  # A stored key may be of a type, or an enum's label, that the column has lost.
            driver.execute(f"SELECT cardinality(CAST(%s AS {name.replace('%', '%%')}[]))", [values])
    except psycopg.DataError:
        return None
    # An array, since the planner cannot tell how few keys a query gives. A domain is cast to its base at no cost.
    array = sa.cast(sa.bindparam(None, values, sa.types.NullType()), Named(f"{name}[]"))
    return sa.cast(column, Named(name)) == sa.any_(array)

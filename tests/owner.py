"""The user's side of a database: their connection and their tables."""

from contextlib import contextmanager

import sqlalchemy as sa

from tests.databases import engine_for


@contextmanager
def connection(url):
    """A transaction that commits when it ends."""
    with engine_for(url).begin() as opened:
        yield opened


def run(url, *statements):
    """The rows of the last statement, if it gives any."""
    with connection(url) as opened:
        for statement in statements:
            result = opened.execute(sa.text(statement))
        return [tuple(row) for row in result] if result.returns_rows else None


def insert(url, table, rows):
    if rows:
        marks = ", ".join(f":c{n}" for n in range(len(rows[0])))
        with connection(url) as opened:
            values = [{f"c{n}": cell for n, cell in enumerate(row)} for row in rows]
            opened.execute(sa.text(f"INSERT INTO {table} VALUES ({marks})"), values)


def create_lines(url, baskets, first=1, table="lines"):
    """A table `lines (basket, item)`."""
    run(url, f"CREATE TABLE IF NOT EXISTS {table} (basket integer, item text)")
    insert(url, table, [(key, item) for key, basket in enumerate(baskets, first) for item in basket or [None]])


def is_postgres(url):
    return url.startswith("postgresql")

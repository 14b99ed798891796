"""A second connection in the first one's snapshot, so that two of the server's cores can read."""

import selectors
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.postgres.settings import ALWAYS

_PATIENCE = 0.2  # Seconds. A pooler with no connection free makes a client wait, and says nothing.
_MAY_SHARE = "SELECT has_function_privilege('pg_export_snapshot()', 'EXECUTE')"
_SESSION = "SELECT current_user, to_regclass(%s)::oid"


@contextmanager
def twin_of(database: StoreDatabase, table: str) -> Iterator[psycopg.Connection[Any] | None]:
    """Inside a reading. None unless it is to be had at once, and the first connection can do without."""
    engine, first, twin = database.connection.engine, database.driver, None
    with ExitStack() as stack:
        # A user's pool is for their application.
        if isinstance(engine.pool, sa.NullPool) and first.execute(_MAY_SHARE).fetchone()[0]:
            (snapshot,) = first.execute("SELECT pg_export_snapshot()").fetchone()
            session = first.execute(_SESSION, [table]).fetchone()
            with suppress(psycopg.Error, sa.exc.DBAPIError):
                stack.callback((opened := engine.raw_connection()).invalidate)
                twin = _joined(opened.driver_connection, snapshot, table, session)
        yield twin
        if twin:
            twin.rollback()  # Or a pooler would close its own connection too.


def _joined(driver: Any, snapshot: str, table: str, session: tuple[str, int]) -> psycopg.Connection[Any] | None:
    driver.autocommit, driver.prepare_threshold = True, None
    driver.pgconn.send_query(b"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    with selectors.DefaultSelector() as answer:
        answer.register(driver.pgconn.socket, selectors.EVENT_READ)
        if not answer.select(_PATIENCE):
            return None
    while driver.pgconn.get_result():
        pass
    # To queue for the lock behind DDL that waits for the first connection would be a deadlock that no server sees.
    twin: psycopg.Connection[Any] = driver.execute(
        f"SET TRANSACTION SNAPSHOT '{snapshot}'; LOCK {table} IN ACCESS SHARE MODE NOWAIT; {ALWAYS}; "
        "SET LOCAL max_parallel_workers_per_gather = 0"
    ).connection
    # A hook or a pooler may have given only one of them a role or a search path.
    return twin if twin.execute(_SESSION, [table]).fetchone() == session else None

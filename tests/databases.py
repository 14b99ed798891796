"""A clean database for each test, at a fraction of the cost of a new one.

Creating a database, migrating it, warming a server process and compiling SQL take longer than most tests' own work.
"""

import os
import uuid
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache

import psycopg
import sqlalchemy as sa

import miner
from miner.store.schema import VERSION_TABLE

_USES = 50  # Then its catalogs are full of dead rows.
# {0} is the last object of the clean database.
_CLEAR = r"""
    SELECT format('DROP SCHEMA %I CASCADE', nspname) FROM pg_namespace
    WHERE nspname = 'public' OR oid > {0} AND nspname NOT LIKE 'pg\_%'
    UNION ALL SELECT 'CREATE SCHEMA public AUTHORIZATION pg_database_owner; GRANT USAGE ON SCHEMA public TO PUBLIC'
    UNION ALL SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure) FROM pg_proc
    WHERE oid > {0} AND pronamespace = to_regnamespace('miner')
    UNION ALL SELECT format(CASE
        WHEN oid > {0} THEN 'DROP TABLE IF EXISTS %s CASCADE'
        WHEN relkind = 'S' THEN 'SELECT setval(%L, 1, false)'
        ELSE 'DELETE FROM %s' END, oid::regclass) FROM pg_class
    WHERE oid >= 16384 AND relnamespace = to_regnamespace('miner') AND relname <> '{1}'
        AND (relkind = 'r' OR relkind = 'S' AND oid <= {0})"""
# What clearing may have missed. A row of a catalog gets a new xmin when it is changed.
_STATE = """
    SELECT ARRAY(SELECT xmin::text FROM pg_class WHERE oid >= 16384 ORDER BY oid),
        ARRAY(SELECT xmin::text FROM pg_attribute WHERE attrelid >= 16384 ORDER BY attrelid, attnum),
        ARRAY(SELECT xmin::text FROM pg_namespace WHERE nspname = 'miner'),
        ARRAY(SELECT xmin::text FROM pg_database WHERE datname = current_database()),
        ARRAY(SELECT oid FROM pg_class WHERE oid >= 16384 AND pg_relation_size(oid) > 200000),
        ARRAY(SELECT oid FROM pg_proc WHERE oid >= 16384 UNION ALL SELECT oid FROM pg_trigger
            UNION ALL SELECT oid FROM pg_publication UNION ALL SELECT oid FROM pg_event_trigger
            UNION ALL SELECT oid FROM pg_foreign_data_wrapper UNION ALL SELECT oid FROM pg_extension
            UNION ALL SELECT oid FROM pg_default_acl UNION ALL SELECT oid FROM pg_policy
            UNION ALL SELECT oid FROM pg_constraint WHERE oid >= 16384
            UNION ALL SELECT oid FROM pg_roles WHERE strpos(rolname, current_database()) > 0 ORDER BY 1)"""
_SETTINGS = """SELECT ARRAY(SELECT setconfig::text FROM pg_db_role_setting
    WHERE setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database()) ORDER BY 1)"""

_pooled = {}  # By URL.


def engine_for(url):
    """One with warm connections, if the database is reused."""
    return _pooled.get(url) or _unpooled(url)


@lru_cache(20)
def _unpooled(url):
    return sa.create_engine(url, poolclass=sa.NullPool)


def _leave_connections_to_the_parent():
    for engine in _pooled.values():
        engine.dispose(close=False)


os.register_at_fork(after_in_child=_leave_connections_to_the_parent)


def with_settings(url, *settings):
    options = " ".join(f"-c {setting}" for setting in settings)
    return sa.make_url(url).update_query_dict({"options": options}).render_as_string(hide_password=False)


def migrate(url):
    with miner.connect(url)._session.store(create=True):
        pass


@contextmanager
def new_database(server, options=""):
    name = f"miner_test_{uuid.uuid4().hex[:12]}"
    with engine_for(server).connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} {options}")
    yield server.set(database=name).render_as_string(hide_password=False)
    with engine_for(server).connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


class ReusedDatabase(ExitStack):
    """A Postgres database that is cleared after each test, and replaced if that leaves any trace of the test."""

    def __init__(self, server, *, with_store):
        super().__init__()
        self._server, self._with_store, self._uses_left = server, with_store, 0

    @contextmanager
    def lent(self):
        if not self._uses_left:
            self._replace()
        uses_left, self._uses_left = self._uses_left - 1, 0
        yield self._url
        with suppress(psycopg.Error, sa.exc.DBAPIError):
            if self._clear() == self._clean:
                self._uses_left = uses_left

    def _replace(self):
        self.close()
        self._url, self._uses_left = self.enter_context(new_database(self._server)), _USES
        self._engine = _pooled[self._url] = _warm_engine(self._url)
        self.callback(lambda: _pooled.pop(self._url).dispose())
        if self._with_store:
            migrate(self._url)
        with self._engine.connect() as connection:
            self._last = connection.scalar(sa.text("SELECT greatest(max(oid), 16383) FROM pg_class"))
        self._clean = self._clear()

    def _clear(self):
        if self._engine.pool.checkedout():
            return None
        with self._engine.connect() as connection:
            driver = connection.connection.driver_connection
            # A connection that the test left open may hold a lock.
            driver.execute("SET LOCAL lock_timeout = '100ms'")
            statements = driver.execute(_CLEAR.format(self._last, VERSION_TABLE)).fetchall()
            driver.execute("; ".join(statement for (statement,) in statements))
            queries = [_STATE, _SETTINGS, *[f"TABLE miner.{VERSION_TABLE}"] * self._with_store]
            state = [driver.execute(query).fetchall() for query in queries]
            driver.commit()
            return state


def _warm_engine(url):
    """Its connections come as good as new. It talks past the cursors, which tests watch."""
    engine = sa.create_engine(url, pool_size=3, max_overflow=-1, connect_args={"prepare_threshold": None})

    @sa.event.listens_for(engine, "checkout")
    def replace_if_dead_or_outdated(driver, record, _):
        with suppress(psycopg.Error):
            result = driver.pgconn.exec_(_SETTINGS.encode())
            if result.ntuples and record.info.setdefault("settings", found := result.get_value(0, 0)) == found:
                return
        raise sa.exc.DisconnectionError

    @sa.event.listens_for(engine, "checkin")
    def forget(driver, _):
        if driver and not driver.closed:
            driver.pgconn.exec_(b"DISCARD ALL")

    return engine


class SharedStatements(sa.util.LRUCache):
    """Compiled SQL for all engines. SQLAlchemy's keys start with the engine's own instance of its dialect."""

    def get(self, key, default=None):
        return super().get((type(key[0]), *key[1:]), default)

    def __setitem__(self, key, compiled):
        super().__setitem__((type(key[0]), *key[1:]), compiled)

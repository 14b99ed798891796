"""Opening a database, and turning its driver's errors into ours."""

import errno
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager

import sqlalchemy as sa

from miner.backends import address
from miner.backends.database import Database, driver_errors
from miner.errors import InputError, MinerError, StoreError, UsageError

_RIGHTS = "docs/safety.md lists the rights that miner needs."
_LOST = "The connection was lost, and nothing half-done was kept. Run it again."
_ADVICE = {
    "disk is full|No space left|disk I/O error|could not extend|too large|temp_file_limit": (
        "Free some space, there or in the folder for temporary files, and run it again."
    ),
    "out of memory": "Raise --memory or the threshold, and run it again.",
    "canceling statement due to (statement|user|conflict)": "Run it again, with a longer timeout if one ended it.",
    "is locked|lock timeout": "Another connection holds a lock. Run it again when that ends.",
    "permission denied|must be owner": _RIGHTS,
    "readonly database|read-only": _RIGHTS,
    "not a database": "Give the path of a SQLite file, or a database's URL.",
    "closed the connection|terminating connection|connection is (lost|closed)|consuming input": _LOST,
    "Lost connection|has gone away": _LOST,
    "has no equivalent in encoding": "Keep the store in a SQLite file or in a database whose encoding is UTF8.",
    "invalid byte sequence for encoding": "Name the text's encoding in the URL, as in ?client_encoding=latin1.",
    "Could not set lock|file handle conflict": "Close the program that has it open for writing.",
    "other objects depend": "Drop those objects of yours first.",
}


@contextmanager
def opened(engine: sa.Engine, schema_name: str, advice: str) -> Iterator[Database]:
    """A connection for one call. `advice` is for when it cannot be made."""
    try:
        try:
            connection = engine.connect()
        except sa.exc.DBAPIError as error:
            raise StoreError(
                f"Cannot connect to {address.shown(engine.url)}: {reason(error, engine)}. "
                f"Is the database there and running? {advice}."
            ) from None
        with connection, closing(_wrap(connection, schema_name)) as database:
            yield database
    except MinerError:
        raise
    except UnicodeEncodeError as error:
        near = error.object[max(0, error.start - 30) : error.end + 30]
        raise UsageError(f"{near!a} cannot be written as {error.encoding}. Check the text's encoding.") from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EACCES, errno.EROFS):
            raise
        raise StoreError(
            f"Cannot write {error.filename or 'a temporary file'}: {error.strerror}. Nothing half-done was kept. "
            "Free some space or check the permissions; TMPDIR names the folder for temporary files."
        ) from error
    except driver_errors(engine) as error:
        if not isinstance(getattr(error, "orig", None) or error, driver_errors(engine)):
            raise  # Of another engine, which is open around this one.
        cause = reason(error, engine)
        way_out = next((text for pattern, text in _ADVICE.items() if re.search(pattern, cause)), "")
        raise StoreError(f"{address.shown(engine.url)}: {cause}. {way_out}".strip()) from error


@contextmanager
def blaming_input(database: Database, what: str, way_out: str) -> Iterator[None]:
    """Around SQL that the user wrote or named, where a refusal is more likely its fault than the database's."""
    try:
        yield
    except database.driver_errors as error:
        cause = reason(error, database.connection.engine)
        if any(re.search(pattern, cause) for pattern in _ADVICE if "read-only" not in pattern):
            raise
        raise InputError(f"{what}: {cause}. {way_out}") from error


def reason(error: BaseException, engine: sa.Engine) -> str:
    """The first line of what the driver said. Raises KeyboardInterrupt if that is what it means."""
    text = str(getattr(error, "orig", None) or error).strip().partition("\n")[0].rstrip(".")
    # SQLite swallows an exception in a callback, and only Ctrl-C can raise one in ours.
    if engine.name == "sqlite" and text in ("interrupted", "user-defined function raised exception"):
        raise KeyboardInterrupt from None
    # Ctrl-C can leave a command half sent, and then the clean-up fails.
    earlier = error.__context__
    while earlier and not isinstance(earlier, KeyboardInterrupt):
        earlier = earlier.__context__
    if earlier:
        raise KeyboardInterrupt from None
    for secret in address.secrets(engine.url):
        text = text.replace(secret, "***")
    return text


def _wrap(connection: sa.Connection, schema_name: str) -> Database:
    if connection.dialect.name == "sqlite":
        from miner.backends.sqlite.database import Sqlite

        return Sqlite(connection)
    if connection.dialect.name == "postgresql":
        from miner.backends.postgres.database import Postgres

        return Postgres(connection, schema_name)
    if connection.dialect.name == "duckdb":
        from miner.backends.duckdb.database import Duckdb

        return Duckdb(connection)
    if connection.dialect.name in ("mysql", "mariadb"):
        from miner.backends.mysql.database import Mysql

        return Mysql(connection)
    return Database(connection)

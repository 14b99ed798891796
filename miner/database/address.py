"""From what the user typed to an engine, without ever showing a password."""

import re
import sqlite3
from pathlib import Path

import sqlalchemy as sa

from miner.errors import StoreError, UsageError

_SECRET = re.compile(r"pass|pwd|secret|token", re.IGNORECASE)
_EXTRAS = {"postgresql": 'pip install ".[postgres]" in a checkout of miner, or pip install "psycopg[binary]"'}


def parse(target: str | Path, flag: str) -> sa.URL:
    """A SQLAlchemy URL, or the path of a SQLite file."""
    text = str(target)
    malformed = UsageError(
        f"{flag} is neither a file's path nor a URL such as postgresql://user@host:5432/database. "
        "In a URL's password, write @ as %40."
    )
    if "://" not in text:
        if not text or re.search(r"password\s*=|:[^/\\]*@|^\w\w+:/", text):
            raise malformed
        text = text if text == ":memory:" else str(Path(text).expanduser().absolute())
        return sa.URL.create("sqlite", database=text)
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise malformed from None  # The cause would quote the URL.
    if "@" in (url.host or ""):
        raise malformed
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and (path := file_of(url)):
        return url.set(database=str(path), query={})
    return url


def file_of(url: sa.URL) -> Path | None:
    """The file behind a SQLite URL; None for a database in memory."""
    if url.database in (None, "", ":memory:") or url.query.get("mode") == "memory":
        return None
    return Path(str(url.database).removeprefix("file:")).expanduser().absolute()


def secrets(url: sa.URL) -> list[str]:
    hidden = [value for name, values in url.normalized_query.items() if _SECRET.search(name) for value in values]
    return [str(secret) for secret in (url.password, *hidden) if secret]


def shown(url: sa.URL) -> str:
    if url.get_backend_name() == "sqlite":
        return url.database or ":memory:"
    return url.difference_update_query([name for name in url.query if _SECRET.search(name)]).render_as_string()


def engine_for(url: sa.URL, *, read_only: bool = False) -> sa.Engine:
    """No connection outlives the call that opened it, unless it is all there is of the database."""
    backend = url.get_backend_name()
    try:
        if backend != "sqlite":
            patience = {"connect_timeout": 10} if backend == "postgresql" and "connect_timeout" not in url.query else {}
            return sa.create_engine(url, poolclass=sa.NullPool, connect_args=patience)
        if not (path := file_of(url)):
            return sa.create_engine(url, poolclass=sa.StaticPool)
        if read_only:
            uri = f"{path.as_uri()}?mode=ro"
            return sa.create_engine(url, poolclass=sa.NullPool, creator=lambda: sqlite3.connect(uri, uri=True))
        return sa.create_engine(url, poolclass=sa.NullPool)
    except sa.exc.NoSuchModuleError:
        raise UsageError(f"SQLAlchemy knows no database {url.drivername!r}. Try postgresql:// or sqlite:///.") from None
    except ImportError as error:
        way_out = _EXTRAS.get(backend, "pip install it, or name another in the URL, as in mysql+pymysql://")
        raise StoreError(f"The driver {error.name or url.drivername} is not installed: {way_out}.") from error

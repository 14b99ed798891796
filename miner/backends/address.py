"""From what the user typed to an engine, without ever showing a password."""

import os
import re
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import sqlalchemy as sa

from miner.backends.sqlite import opening
from miner.errors import StoreError, UsageError

PASSWORD_VARIABLE = "MINER_SOURCE_PASSWORD"
_SECRET = re.compile(r"pass(?!file)|pwd|secret|token", re.IGNORECASE)
_NESTED_SECRET = re.compile(r"(password|pwd)\s*=", re.IGNORECASE)  # Inside a value, as in ODBC's connection string.
_PASSWORD_IN_TEXT = re.compile(r"(://[^\s:/]*:)\S*(?=@)|([?&;]\w*(?:password|pwd|secret|token)=)[^\s&;']*", re.I)
_SERVERS = ("postgresql", "mysql", "mariadb", "mssql", "oracle")
_EXTRAS = {
    "duckdb": 'pip install ".[duckdb]" in a checkout of miner',
    "postgresql": 'pip install ".[postgres]" in a checkout of miner, or pip install "psycopg[binary]"',
}


def parse(target: str | Path, flag: str, folder: Path = Path()) -> sa.URL:
    """A SQLAlchemy URL, or the path of a SQLite file. A relative path starts at `folder`."""
    text = str(target)
    malformed = UsageError(
        f"{flag} is neither a file's path nor a URL such as postgresql://user@host:5432/database. "
        "In a URL's password, write @ as %40."
    )
    if "://" not in text:
        if not text or re.search(r"password\s*=|:[^/\\]*@|^\w\w+:(/|.*@)", text):
            raise malformed
        url = sa.URL.create("sqlite", database=text)
    else:
        try:
            url = sa.make_url(text)
        except (sa.exc.ArgumentError, ValueError):
            raise malformed from None  # The cause would quote the URL.
        # A bare @ ends a password early, and its rest would be shown as the host, or sent there.
        if "@" in (url.host or "") or (url.password is not None and re.search(r"@.*@|[?&]password=.*@", text, re.S)):
            raise malformed
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        return url.set(database=str(path)) if (path := file_of(url, folder)) else url
    if url.username or url.password or url.host or url.port or "\0" in (url.database or ""):
        raise malformed
    path, query = file_of(url, folder), {"mode": "ro"} if url.query.get("mode") == "ro" else {}
    return url.set(database=str(path), query=query) if path else url


def parse_source(text: str, folder: Path = Path()) -> sa.URL:
    """Also `duckdb:`, which has no file of its own, and the path of a DuckDB file."""
    if text == "duckdb:":
        return sa.URL.create("duckdb")
    url = parse(text, "--source", folder)
    return url.set(drivername="duckdb") if "://" not in text and text.lower().endswith(".duckdb") else url


def file_of(url: sa.URL, folder: Path = Path()) -> Path | None:
    """The file behind a URL; None for a database in memory or on a server."""
    backend, name = url.get_backend_name(), (url.database or "").removeprefix("file:")
    if name in ("", ":memory:") or url.query.get("mode") == "memory" or backend in _SERVERS or url.host:
        return None
    path = Path(os.path.expanduser(name))
    # Other dialects do not say whether they open files, so the name has to. One such as md:sales is a service's.
    is_path = backend == "duckdb" or path.suffix or len(path.parts) > 1 or os.path.isfile(folder / path)
    return (folder / path).absolute() if backend == "sqlite" or (is_path and not re.match(r"\w\w+:|:", name)) else None


def _secret_options(url: sa.URL) -> dict[str, Sequence[str]]:
    options = url.normalized_query.items()
    return {name: texts for name, texts in options if _SECRET.search(name) or any(map(_NESTED_SECRET.search, texts))}


def secrets(url: sa.URL) -> list[str]:
    return [str(secret) for secret in (url.password, *chain(*_secret_options(url).values())) if secret]


def shown(url: sa.URL) -> str:
    if url.get_backend_name() == "sqlite":
        return url.database or ":memory:"
    return (
        url.set(drivername=url.drivername.removesuffix("+miner"))
        .difference_update_query(_secret_options(url))
        .render_as_string()
    )


def masked(text: str) -> str:
    """For a message that may quote a URL which was typed where none belongs."""
    return _PASSWORD_IN_TEXT.sub(lambda match: f"{match[1] or match[2]}***", text)


def _postgres_options(url: sa.URL) -> dict[str, str]:
    # Under SQL_ASCII the driver gives bytes for text. Only the user knows if such a database holds other than UTF-8.
    encoding = str(url.query.get("client_encoding") or os.environ.get("PGCLIENTENCODING") or "UTF8")
    return {
        "client_encoding": "UTF8" if "ascii" in encoding.lower() else encoding,
        "connect_timeout": str(url.query.get("connect_timeout", 10)),
    }


def engine_for(url: sa.URL, *, read_only: bool = False) -> sa.Engine:
    """No connection outlives the call that opened it, unless it is all there is of the database."""
    backend = url.get_backend_name()
    try:
        if backend == "duckdb":
            from miner.backends.duckdb import dialect

            return dialect.engine_for(url, file_of(url))
        if backend != "sqlite":
            options = _postgres_options(url) if backend == "postgresql" else {}
            return sa.create_engine(url, poolclass=sa.NullPool, connect_args=options)
        if not (path := file_of(url)):
            engine = sa.create_engine("sqlite://", poolclass=sa.StaticPool)
            # SQLAlchemy would drop the connection at Ctrl-C, and the database with it.
            sa.event.listen(engine, "handle_error", lambda context: setattr(context, "is_disconnect", False))
            return engine
        connect = partial(opening.connect, path, read_only=read_only or url.query.get("mode") == "ro")
        return sa.create_engine(url.set(query={}), poolclass=sa.NullPool, creator=connect)
    except sa.exc.NoSuchModuleError:
        raise UsageError(f"SQLAlchemy knows no database {url.drivername!r}. Try postgresql:// or sqlite:///.") from None
    except (sa.exc.ArgumentError, ValueError, TypeError):
        raise UsageError(f"The driver cannot use {shown(url)}. Check its name, host, port and options.") from None
    except ImportError as error:
        way_out = _EXTRAS.get(backend, "pip install it, or name another in the URL, as in mysql+pymysql://")
        raise StoreError(f"The driver {error.name or url.drivername} is not installed: {way_out}.") from error

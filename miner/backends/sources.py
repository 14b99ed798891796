"""What each kind of --source can do, and opening one."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from miner.backends import address
from miner.backends.address import PASSWORD_VARIABLE
from miner.backends.connect import opened
from miner.backends.database import Database
from miner.backends.lakes import anchored
from miner.backends.spark import address as spark
from miner.errors import InputError, UsageError


@dataclass(frozen=True)
class Abilities:
    name: str
    counts_in_place: bool = False
    prefers_in_place: bool = False  # Whatever the size.
    can_be_packed: bool = True
    shares_our_memory: bool = False  # It runs in our process or inherits its limits, so --memory cannot be enforced.
    strategies: tuple[str, ...] = ("auto", "bitmap", "join")
    layouts: tuple[str, ...] = ("long", "baskets", "table", "onehot")
    options: tuple[str, ...] | None = None  # Of a description, where it does not take all.

    def require(self, option: str, flag: str) -> None:
        """Refuses a flag that needs an option of the description which this engine lacks."""
        if self.options is not None and option not in self.options:
            self.refuse([flag])

    def refuse(self, flags: Sequence[str], way_out: str = "Leave it out.") -> None:
        if flags:
            raise UsageError(f"A {self.name} dataset does not support {', '.join(flags)}. {way_out}")


_SPARK = Abilities(
    "Spark",
    counts_in_place=True,
    prefers_in_place=True,
    can_be_packed=False,
    shares_our_memory=True,
    strategies=("auto", "bitmap"),
    layouts=("long", "baskets"),
    options=(
        "layout",
        "basket",
        "item",
        "items",
        "where",
        "ignore_item",
        "fold_case",
        "max_basket_size",
        "labels",
        "names_encoding",
    ),
)
_BY_BACKEND = {
    "postgresql": Abilities("Postgres", counts_in_place=True),
    "duckdb": Abilities("DuckDB", counts_in_place=True, prefers_in_place=True, shares_our_memory=True),
    "sqlite": Abilities("SQLite"),
}


def abilities_of(url: str | None) -> Abilities:
    """Of a source as it is stored. None is the store's own database."""
    if url is None:
        return Abilities("the store's database", counts_in_place=True)
    if spark.is_spark(url):
        return _SPARK
    backend = sa.make_url(url).get_backend_name()
    return _BY_BACKEND.get(backend, Abilities(backend))


@dataclass(frozen=True)
class Located:
    """A --source as it was given."""

    stored: str  # With no secret.
    full: Any  # What `open_source` takes.
    has_secrets: bool = False
    reads_our_files: bool = False
    has_no_tables: bool = False

    def table(self, name: str | None, folder: Path = Path()) -> str | None:
        """A path is made absolute, since `update` may run from any folder."""
        return anchored(name, folder, has_no_tables=self.has_no_tables) if name and self.reads_our_files else name


def locate(source: Any, folder: Path = Path()) -> Located:
    """`source` is a URL, a path or a SparkSession."""
    if isinstance(source, sa.Engine):
        raise UsageError("A source is opened again by later runs, so give its URL, as in source=engine.url.")
    if spark.is_session(source):
        return Located(spark.GIVEN_SESSION, source)
    text = source.render_as_string(hide_password=False) if isinstance(source, sa.URL) else str(source)
    if spark.is_spark(text):
        return Located(spark.without_secrets(text), text, bool(spark.secrets(text)), not text.startswith("sc://"))
    url = address.parse_source(text, folder)
    stored = (
        url.render_as_string() if url.get_backend_name() == "sqlite" else address.shown(url._replace(password=None))
    )
    is_duckdb = url.get_backend_name() == "duckdb"
    return Located(stored, url, bool(address.secrets(url)), is_duckdb, is_duckdb and not address.file_of(url))


@contextmanager
def open_source(source: Any, schema: str, remembered: dict[Any, Any], key: object) -> Iterator[Database]:
    """`source` is a stored URL, or the `full` one. A Spark session is remembered under `key`."""
    if spark.is_session(source) or (isinstance(source, str) and spark.is_spark(source)):
        from miner.backends.spark.connecting import cluster_for

        yield cluster_for(source, remembered, key)
        return
    advice = f"Check --source. A password comes from {PASSWORD_VARIABLE} or the driver's own file, such as ~/.pgpass"
    if sa.make_url(source).get_backend_name() == "duckdb":
        advice = "Check --source, and close any connection that has the file open for writing"
    with opened(source_engine(sa.make_url(source)), schema, advice) as database:
        yield database


def source_engine(url: sa.URL) -> sa.Engine:
    path = address.file_of(url)
    if url.get_backend_name() == "sqlite":
        if not path or not path.is_file():
            raise InputError(f"There is no SQLite file {address.shown(url)}. Check --source.")
    elif path:
        if not path.exists():  # Its driver would create it.
            raise InputError(f"There is no file {path}. Check --source.")
    elif not url.password and os.environ.get(PASSWORD_VARIABLE) and url.get_backend_name() != "duckdb":
        url = url.set(password=os.environ[PASSWORD_VARIABLE])
    return address.engine_for(url, read_only=True)

"""Opening the store for one call."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from miner.backends import address
from miner.backends.base import Database, StoreDatabase
from miner.backends.connect import opened
from miner.backends.sources import open_source
from miner.errors import NotFoundError, StoreError, UsageError
from miner.store import migrate
from miner.store.datasets import StoredDataset, find_dataset
from miner.store.schema import VERSION_TABLE


@dataclass
class Session:
    engine: sa.Engine
    schema: str
    owns_process: bool = False  # True on the command line, where --memory may limit the whole process.
    typed_flags: dict[str, str] = field(default_factory=dict)  # --db and --schema, for commands that we print.
    clusters: dict[Any, Any] = field(default_factory=dict)  # Spark sessions, by dataset and source.

    @property
    def is_missing(self) -> bool:
        """Whether connecting would create a file."""
        path = address.file_of(self.engine.url) if self.engine.name == "sqlite" else None
        return path is not None and not os.path.exists(path)

    @contextmanager
    def connected(self) -> Iterator[StoreDatabase]:
        """The database, which need not hold a store."""
        with opened(self.engine, self.schema, "Check --db or MINER_DB") as database:
            if not isinstance(database, StoreDatabase):
                raise UsageError(
                    f"A store lives in SQLite or Postgres, not {self.engine.name}. Read that database with --source."
                )
            with database.held:
                yield database

    @contextmanager
    def store(self, *, create: bool = False) -> Iterator[StoreDatabase]:
        """The store, in today's format."""
        absent = NotFoundError(
            f"There is no store in {address.shown(self.engine.url)}. "
            "Start with `miner ingest` or `miner attach`, or point --db at another database."
        )
        if self.is_missing and not create:
            raise absent
        with self.connected() as database:
            if not migrate.upgrade(database, create=create):
                raise absent
            yield database

    @contextmanager
    def store_if_any(self) -> Iterator[StoreDatabase]:
        """The database, with any store in it brought to today's format. A reader of the views takes it as it is."""
        if self.is_missing:
            raise NotFoundError(f"There is no database {address.shown(self.engine.url)}, and so no store. Check --db.")
        with self.connected() as database:
            if not database.withholds(VERSION_TABLE):
                migrate.upgrade(database, create=False)
            yield database

    @contextmanager
    def snapshot(self) -> Iterator[StoreDatabase]:
        with self.store() as database, database.reading():
            yield database

    def peek(self, name: str) -> StoredDataset | None:
        """A dataset, if there is a store and it has one of this name."""
        with suppress(NotFoundError), self.snapshot() as database:
            return find_dataset(database, name)
        return None

    @contextmanager
    def source(self, url: Any, store: StoreDatabase | None, dataset: str = "") -> Iterator[Database]:
        """Where a dataset's rows and names are read from."""
        if url is not None:
            with open_source(url, self.schema, self.clusters, dataset) as database:
                yield database
        elif store is not None:
            yield store
        elif self.is_missing:
            raise StoreError(
                f"There is no database {address.shown(self.engine.url)}. "
                "Give the one that holds the rows as --db, or as --source to keep the store apart."
            )
        else:
            with self.connected() as database:
                yield database


def holder(verb: str) -> str:
    """How a writer is named to one that waits for it."""
    return f"miner {verb} (process {os.getpid()} on {socket.gethostname()[:24]})"

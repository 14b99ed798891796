"""A database that can hold the store: writing, locks, triggers, and reading packed."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, ClassVar, Protocol, TypeAlias

import sqlalchemy as sa

from miner.backends import quoting
from miner.backends.change_log import SCHEMA
from miner.backends.database import Database
from miner.backends.expressions import Condition, Query
from miner.backends.packing import PackedCell, PackedRows
from miner.backends.query_rows import Fetch
from miner.backends.reads import CatalogEntry, Place, Reads
from miner.backends.scratch import ScratchDatabase

__all__ = ["Bitmap", "Database", "StoreDatabase", "Triggers"]

Bitmap: TypeAlias = tuple[int, int, bytes]  # id, part, bits


class Triggers(Protocol):
    """Triggers that log the basket keys which a dataset's tables touch."""

    def installed(self) -> bool:
        """Whether all are there, switched on, and as `install` would make them."""

    def install(self) -> None: ...

    def remove(self) -> None: ...

    def allow_partitions(self) -> None:
        """Sees to it that the owner can add partitions, even if the table has changed hands."""

    def blind_spot(self) -> str | None:
        """What lets these tables change unseen at any time, if anything does."""

    def see_replicated_writes(self) -> bool:
        """If not, a write may have passed them by without a trace."""

    def signature(self) -> str:
        """The state of the triggers and their tables, to be stored with a reading."""

    def saw_all_since(self, signature: str) -> bool:
        """False whenever they may have missed a change."""

    def logged_key(self, part: int, like: Query) -> sa.ColumnElement[Any]:
        """One part of the logged key, in the type of the column that `like` selects."""


class StoreDatabase(ScratchDatabase):
    """A database that can hold the store. We begin and end its transactions ourselves, in SQL."""

    bitmap_bytes: ClassVar[int]  # The most that one row of a bitmap should hold.
    array_text: ClassVar[str]  # How an array is written around its elements.
    rows_per_turn: ClassVar[int] = 200_000  # Of a long write, between two calls of `give_way`.

    def __init__(self, connection: sa.Connection, schema_name: str | None) -> None:
        super().__init__(
            connection.execution_options(isolation_level="AUTOCOMMIT", schema_translate_map={SCHEMA: schema_name})
        )
        self.schema = schema_name
        self.driver: Any = connection.connection.driver_connection

    def writing(self) -> AbstractContextManager[None]:
        return self._transaction("write")

    def give_way(self) -> None:
        """Inside a write, where all of it so far may be committed: lets in any writer that it keeps waiting."""

    def insert(self, table: sa.Table, values: Mapping[str, Any]) -> int:
        """One row, whose new id it returns."""
        key: Any = self.run(f"add to {table.name}", table.insert().values(values)).inserted_primary_key
        return int(key[0])

    @abstractmethod
    def load_bitmaps(self, table: sa.Table, bitmaps: Iterable[Bitmap]) -> None: ...

    def analyze(self, *tables: sa.Table) -> None:
        """Refreshes the planner's statistics, where that touches nothing of the user's."""

    def looked_up(self, column: sa.ColumnElement[Any], keys: Query) -> sa.ColumnElement[bool]:
        """`column IN keys`, by the column's index, whatever the planner's statistics say."""
        return column.in_(keys)

    @abstractmethod
    def among(self, column: sa.ColumnElement[Any], values: Sequence[Any]) -> sa.ColumnElement[bool]:
        """`column IN values`, for any number of whole numbers or texts, as one parameter."""

    @abstractmethod
    def can_look_up(self, rows: sa.FromClause, name: str) -> bool:
        """Whether the text form of this column's values is sure to find them."""

    @abstractmethod
    def spelt_as(self, rows: sa.FromClause, name: str, texts: Collection[str]) -> sa.ColumnElement[bool] | None:
        """Finds by index all rows where a column has one of these text forms. None if one cannot be of its type."""

    @abstractmethod
    def writer(self, name: str, holder: str) -> AbstractContextManager[None]:
        """The one right to write to this dataset. It ends with the process, however that ends."""

    @abstractmethod
    def how_to_shrink(self) -> str:
        """A sentence on giving the store's free space back to the disk."""

    def withholds(self, table: str) -> bool:
        """Whether this role was let into the store's schema, but may not read this table of it."""
        return False

    def prepare_migration(self) -> None:
        """Inside a write: keeps other migrations out."""

    def migrating(self, views: Collection[str], *, has_inherited_rights: bool) -> AbstractContextManager[None]:
        """Around a migration: makes room for the store, and settles who may use what the migration makes."""
        return nullcontext()

    def remove_traces(self) -> None:
        """Inside a write, once the tables are dropped: removes whatever else we made."""

    @abstractmethod
    def triggers(self, dataset_id: int, tables: Mapping[tuple[str | None, str], Sequence[str]]) -> Triggers:
        """`tables` gives the key's columns for each (schema, table)."""

    @abstractmethod
    def reads(self, query: str) -> Reads:
        """What a SELECT reads, without running it. Call it inside a transaction."""

    @abstractmethod
    def catalog_entry(self, place: Place) -> CatalogEntry | None:
        """The table or view that SQL means by this name."""

    @abstractmethod
    def query(self, text: str) -> AbstractContextManager[tuple[list[str], Fetch]]:
        """A user's query: its columns, and its rows. The database itself refuses it if it would write."""

    @abstractmethod
    def packed(
        self, rows: sa.FromClause, cells: Sequence[PackedCell], where: Condition, *, scan: bool, shared: bool
    ) -> PackedRows | None:
        """These cells, of which the first is the key, joined into long texts; None where their types need Python.

        Without `scan`, `where` picks few rows, and an index should find them. With `shared`, two connections read.
        """

    def quoted(self, table: sa.Table) -> str:
        """A name for SQL that goes straight to the driver."""
        return self.qualified(self.schema if table.schema == SCHEMA else table.schema, table.name)

    @staticmethod
    def qualified(*names: str | None) -> str:
        return ".".join(quoting.quoted(name) for name in names if name)

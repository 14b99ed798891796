"""What counting in place asks of an engine: to hold small and large tables for a while, and to spell its types."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.change_log import Text
from miner.backends.expressions import Expression, Query, Spelled
from miner.compute.arrays import Ints
from miner.errors import InputError
from miner.itemsets.counter import Level, SupportCounter
from miner.text.values import text_of


class NotInPlace(InputError):
    """SQL cannot read the rows as Python does. The message says why."""


@dataclass(frozen=True)
class ColumnForm:
    """How SQL reads one type of column. Each text is a template, with {0} for the value."""

    plain: str  # An integer or a text that is equal exactly where the text forms are; NULL for no value.
    is_integer: bool = False
    is_bare: bool = False  # The plain value is the column itself, which on SQLite may hold a float or a blob too.
    native: Callable[[Any], Any] = lambda value: value  # What Python makes of a fetched value, or of its text.
    text: str = "CAST({0} AS TEXT)"  # Of the plain value. Where keys are stored, it is the one text form.
    moment: str | None = None  # Microseconds since 1970, for a type of times.
    amount: str | None = None  # In ten-thousandths, half away from zero, for a type of numbers.
    element: "ColumnForm | None" = None  # For a type of arrays.
    lists_only: bool = False  # For a type that can be read only as a cell of --items.
    type_name: str = ""
    # What an index is asked for, to find the rows of a key from its text. With none, updates compare in full.
    look_ups: tuple[str, ...] = ()
    # A cursor's value as text that means the same in any session, and back.
    position: tuple[str, str] = ("{0}", "{0}")
    # Cheaper than `plain`, where an engine has such: a value that is equal only where the texts are, and a test.
    listed: str | None = None
    present: str | None = None

    def key(self, value: Expression) -> Expression:
        if self.is_bare:  # A scratch column of text would round a float.
            return Spelled(self.plain, sa.LargeBinary(), value)
        return Spelled(self.plain, sa.BigInteger() if self.is_integer else Text, value)

    def key_text(self, key: Expression) -> Expression:
        return Spelled(self.text, Text, key)

    def item(self, value: Expression) -> Expression:
        return Spelled(self.listed, sa.LargeBinary(), value) if self.listed else self.key(value)

    def has_value(self, value: Expression) -> sa.ColumnElement[bool]:
        return Spelled(self.present, sa.types.NullType(), value) if self.present else self.key(value).is_not(None)

    def spell(self, fetched: Any) -> str:
        return "" if fetched is None else text_of(self.native(fetched))


class Executor(Protocol):
    """Its tables last until the outermost `scratch` ends."""

    generation: int  # Differs from one `scratch` to the next.
    retries: bool  # Whether it may run part of a statement twice.
    splits_text: bool  # Whether it can take apart a text that holds a list.

    def scratch(self) -> AbstractContextManager[None]: ...

    def staging(self) -> AbstractContextManager[None]:
        """A `scratch` in which the user's rows are read, in one snapshot."""

    def reading(self) -> AbstractContextManager[None]: ...

    def check_snapshot(self) -> None: ...

    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]:
        """The form of each column, by its name. It raises NotInPlace for a type that has none."""

    def send(
        self, name: str, columns: Mapping[str, NDArray[Any] | list[Any]], key: Sequence[str] = ()
    ) -> sa.FromClause:
        """A small table from Python. Integers come as arrays."""

    def keep(self, step: str, name: str, statement: Query, key: Sequence[str] = ()) -> sa.FromClause:
        """The result as a table, which stays in the engine."""

    def fetch(self, step: str, statement: Query, *, show: bool = False) -> Sequence[Sequence[Any]]: ...

    def stream(self, step: str, statement: Query) -> Generator[Sequence[Sequence[Any]], None, None]:
        """The rows, some at a time. Call it inside a `reading`."""

    def integers(self, step: str, statement: Query, *, show: bool = False) -> Ints:
        """A result of whole numbers, with a row of the array for each of its columns."""

    def spread(self, statement: Query, array: Expression, name: str) -> Query:
        """With a row for each element of the array, in one more column."""

    def broadcasting(self, statement: Query, *names: str) -> Query:
        """With a hint that these tables are small, for an engine that takes one."""

    def guard(self, table: sa.FromClause, check: Callable[[], None]) -> None:
        """An engine that can lose a kept table, and makes it again, calls `check` each time that it has."""


@runtime_checkable
class CountsByItself(Protocol):
    """An engine whose tables cannot grow, as those of the usual counters do."""

    def counter(self, baskets: sa.FromClause, basket_count: int, items: Level) -> SupportCounter: ...

"""SQLAlchemy Core, spelled for Spark."""

import uuid
from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import IdentifierPreparer, SQLCompiler

from miner.backends.expressions import Expression, Query


class SparkTable(sa.TableClause):
    """A DataFrame as a table. It is made when a statement first needs it, and again if Spark loses it."""

    inherit_cache = False

    def __init__(self, name: str, columns: Iterable[str], make: Callable[[], Any]) -> None:
        # The session may be the user's own, and Spark Connect resolves names late.
        super().__init__(f"miner_{name}_{uuid.uuid4().hex[:8]}", *map(sa.column, columns))
        self.make = make
        self.frame: Any = None
        self.check: Callable[[], None] | None = None  # Runs whenever it has been made again.


class Element(sa.ColumnElement[Any]):
    """array[index], counted from 0."""

    inherit_cache = False
    __visit_name__ = "element"

    def __init__(self, array: Expression, index: Expression) -> None:
        self.array, self.index = array, index


class _Compiler(SQLCompiler):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.relations: dict[str, SparkTable] = {}
        super().__init__(*arguments, **options)

    def visit_table(self, table: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(table, SparkTable):
            self.relations[table.name] = table
        return super().visit_table(table, *arguments, **options)  # type: ignore[no-untyped-call]

    def visit_element(self, element: Element, **options: Any) -> str:
        return f"{self.process(element.array, **options)}[{self.process(element.index, **options)}]"


class _Preparer(IdentifierPreparer):
    def __init__(self, dialect: sa.Dialect) -> None:
        super().__init__(dialect, initial_quote="`", escape_quote="`")


class _Dialect(DefaultDialect):
    name = "spark"
    preparer = _Preparer  # type: ignore[assignment]
    supports_native_boolean = True


def compiled(statement: Query) -> tuple[str, list[Any], list[SparkTable]]:
    """The text, the values of its ? marks, and the relations that it reads."""
    done = _Compiler(_Dialect(paramstyle="qmark"), statement)
    values = done.params
    return done.string, [values[name] for name in done.positiontup or ()], list(done.relations.values())


def quoted(name: str) -> str:
    return f"`{name.replace('`', '``')}`"


def broadcasting(statement: Query, *names: str) -> Query:
    """Sends these small tables to every executor, so that the baskets stay where they are."""
    return statement.prefix_with(f"/*+ BROADCAST({', '.join(names)}) */")

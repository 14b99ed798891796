"""One connection, and the one place where statements run. Engines override what differs."""

import logging
import re
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from itertools import chain
from typing import Any, ClassVar

import numpy as np
import sqlalchemy as sa

from miner.backends.executor import Executor, NotInPlace
from miner.backends.expressions import Query, Row
from miner.compute.arrays import Ints

SCRATCH_SCHEMA = "miner_scratch"

counting_log = logging.getLogger("miner.sql")
timing_log = logging.getLogger("miner.timing")


def driver_errors(engine: sa.Engine) -> tuple[type[Exception], ...]:
    return (sa.exc.DBAPIError, sa.exc.PendingRollbackError, engine.dialect.loaded_dbapi.Error)


class Database:
    """Any SQLAlchemy database, which can be read as a source."""

    streams: ClassVar[bool] = True  # Whether a result of any size can be read.
    computes_keys = True  # Whether --basket and --time may be expressions.

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.held = ExitStack()  # What stays open until the command ends.
        self.driver_errors: tuple[type[Exception], ...] = driver_errors(connection.engine)
        self._depth = 0

    def close(self) -> None:
        self.connection.close()

    def run(
        self,
        step: str,
        statement: sa.Executable,
        many: Sequence[Mapping[str, Any]] | None = None,
        *,
        show: bool = False,
    ) -> "sa.CursorResult[*tuple[Any, ...]]":
        if show and counting_log.isEnabledFor(logging.INFO):
            counting_log.info("-- %s\n%s;", step, self._spelt_out(statement))
        with self.timed(step):
            return self.connection.execute(statement, many)

    def _spelt_out(self, statement: Any) -> str:
        """For a reader. SQLite finds a scratch table without the name of its schema too."""
        schemas = {SCRATCH_SCHEMA: None, **self.connection.get_execution_options().get("schema_translate_map", {})}
        options = {"schema_translate_map": schemas, "render_schema_translate": True}
        text = str(statement.compile(self.connection, compile_kwargs={"literal_binds": True}, **options))
        return re.sub(r"(?<![\w.])main\.(?=miner_)", "", text).replace(" \n", "\n")

    def integers(self, step: str, statement: Query, *, show: bool = False) -> Ints:
        """A result of whole numbers, with a row of the array for each of its columns."""
        with self.timed(f"{step}, with its rows"), self.run(step, statement, show=show) as result:
            rows = result.cursor.fetchall()  # The driver's own tuples take half the time.
        width = len(statement.selected_columns)
        return np.fromiter(chain.from_iterable(rows), np.int64, len(rows) * width).reshape(-1, width).T

    def stream(self, step: str, statement: Query, size: int = 20_000) -> Generator[Sequence[Row], None, None]:
        """The rows, some at a time, in flat memory."""
        result = self.run(step, statement.execution_options(yield_per=size))
        try:
            yield from result.partitions()
        finally:
            with suppress(Exception):  # After a failure the cursor is gone, and the failure is what matters.
                result.close()

    def reading(self) -> AbstractContextManager[None]:
        """One snapshot, in which nothing can be written."""
        return self._transaction("read")

    def scanning(self) -> AbstractContextManager[None]:
        """`reading`, where a whole source may be read."""
        return self.reading()

    def check_snapshot(self) -> None:
        """After reading a source: refuses if what was read may not be of one moment."""

    def column_names(self, rows: sa.FromClause) -> list[str]:
        nothing = sa.select(sa.text("*")).select_from(rows).where(sa.false()).limit(1)
        with self.run("list columns", nothing) as result:
            return [column[0] for column in result.cursor.description]  # `keys()` may be cached from an older table.

    def column_kinds(self, rows: sa.FromClause) -> dict[str, str]:
        """For columns that the driver's values do not describe, or that SQL can spell in the one text form."""
        return {}

    def check_names(self, statement: Query) -> None:
        """Has the database refuse a statement that names something unknown, without running it."""
        self.run("check a statement", statement.limit(0)).close()

    def executor(self) -> Executor:
        """For counting in place."""
        raise NotInPlace(f"miner cannot count inside {self.connection.engine.name}.")

    def special_table(self, name: str) -> sa.FromClause | None:
        """The rows that a --table names, where the engine has a way of its own to find them."""
        return None

    def names_files(self, table: str) -> bool:
        """Whether a --table is a file, a folder or a glob."""
        return False

    def require_in_every_file(self, table: str, columns: Sequence[str]) -> None:
        """For an engine that would read a column as NULL in the files that lack it."""

    def table_names(self, schema_name: str | None) -> list[str]:
        inspector = sa.inspect(self.connection)
        if schema_name and schema_name not in inspector.get_schema_names():
            return []
        return [*inspector.get_table_names(schema_name), *inspector.get_view_names(schema_name)]

    @contextmanager
    def _transaction(self, mode: str) -> Iterator[None]:
        if self._depth:
            yield
            return
        self._depth = 1
        try:
            self._begin(mode)
            yield
            if mode == "write":
                self._commit()
        finally:
            self._depth = 0
            if not self.connection.invalidated:
                self._rollback()

    def _begin(self, mode: str) -> None:
        """SQLAlchemy begins with the first statement."""

    def _commit(self) -> None:
        raise NotImplementedError("a source is never written to")

    def _rollback(self) -> None:
        self.connection.rollback()

    @contextmanager
    def timed(self, step: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        timing_log.debug("%7.3f s  %s", time.perf_counter() - start, step)

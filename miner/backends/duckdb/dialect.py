"""As much of a SQLAlchemy dialect as reading and counting take. Nothing is reflected."""

import tempfile
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import IdentifierPreparer, SQLCompiler

from miner.backends.quoting import literal, quoted


class _Connection:
    """A cursor of DuckDB's own is another connection, which would not see the temporary tables."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def cursor(self) -> "_Cursor":
        return _Cursor(self.driver)

    def rollback(self) -> None:
        """Every statement stands alone. Nobody can write to a file while it is open here."""

    def close(self) -> None:
        self.driver.close()


class _Cursor:
    rowcount = -1

    def __init__(self, driver: Any) -> None:
        self._driver = driver

    def execute(self, statement: str, values: Sequence[Any] = ()) -> None:
        try:
            self._driver.execute(statement, values)
        except RuntimeError as error:
            if "interrupted" not in str(error):
                raise
            raise KeyboardInterrupt from None

    def fetchmany(self, size: int = 1) -> list[Any]:
        return self._as_written(self._driver.fetchmany(size))

    def fetchall(self) -> list[Any]:
        return self._as_written(self._driver.fetchall())

    def close(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(self._driver, name)

    def _as_written(self, rows: list[Any]) -> list[Any]:
        """The driver widens a FLOAT, so that 0.1 would read 0.10000000149."""
        is_short = [str(kind).partition("[")[0] == "FLOAT" for _, kind, *_ in self._driver.description]
        if not any(is_short):
            return rows
        return [tuple(_shortest(v) if short else v for v, short in zip(row, is_short, strict=True)) for row in rows]


def _shortest(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_shortest, value))
    return value and float(str(np.float32(value)))


class _DuckCompiler(SQLCompiler):
    def visit_floordiv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return f"{self.process(binary.left, **options)} // {self.process(binary.right, **options)}"


class _DuckPreparer(IdentifierPreparer):
    def _requires_quotes(self, value: str) -> bool:
        return value in ("at", "first", "position", "second") or super()._requires_quotes(value)


class DuckDialect(DefaultDialect):
    name = "duckdb"
    driver = "miner"
    default_paramstyle = "qmark"
    statement_compiler = _DuckCompiler
    preparer = _DuckPreparer
    supports_statement_cache = True
    supports_native_boolean = True

    @classmethod
    def import_dbapi(cls) -> Any:
        import duckdb

        return duckdb

    def get_driver_connection(self, connection: Any) -> Any:
        return connection.driver


def engine_for(url: sa.URL, path: Path | None) -> sa.Engine:
    def connect() -> _Connection:
        # Connections to one file share their settings, so the file is attached to an instance of our own.
        settings = {
            "autoinstall_known_extensions": False,
            "temp_directory": str(Path(tempfile.gettempdir(), f"miner-duckdb-{uuid.uuid4().hex}")),
            "preserve_insertion_order": False,
        }
        driver = DuckDialect.import_dbapi().connect(":memory:", config=settings)
        driver.execute("SET enable_progress_bar = false; SET TimeZone = 'UTC'")
        if path:
            # With no type, DuckDB would look for an extension that reads another engine's file.
            alias = " AS memory_db" if path.name.lower().partition(".")[0] == "memory" else ""
            driver.execute(f"ATTACH {literal(str(path))}{alias} (TYPE duckdb, READ_ONLY)")
            (name,) = driver.execute("SELECT database_name FROM duckdb_databases() WHERE path IS NOT NULL").fetchone()
            driver.execute(f"USE {quoted(name)}")
        return _Connection(driver)

    sa.dialects.registry.impls["duckdb.miner"] = lambda: DuckDialect
    return sa.create_engine(
        url.set(drivername="duckdb+miner"), poolclass=sa.NullPool, creator=connect, paramstyle="qmark"
    )

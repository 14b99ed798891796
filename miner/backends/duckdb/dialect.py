"""As much of a SQLAlchemy dialect as reading and counting take. Nothing is reflected."""

import tempfile
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import IdentifierPreparer, SQLCompiler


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

    def close(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        return getattr(self._driver, name)


class _Compiler(SQLCompiler):
    def visit_floordiv_binary(self, binary: Any, operator: Any, **options: Any) -> str:
        return f"{self.process(binary.left, **options)} // {self.process(binary.right, **options)}"


class _Preparer(IdentifierPreparer):
    def _requires_quotes(self, value: str) -> bool:
        return value in ("at", "first", "position", "second") or super()._requires_quotes(value)


class DuckDialect(DefaultDialect):
    name = "duckdb"
    driver = "miner"
    default_paramstyle = "qmark"
    statement_compiler = _Compiler
    preparer = _Preparer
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
        # Extensions would download themselves, and spills would land beside the user's file.
        driver = DuckDialect.import_dbapi().connect(str(path or ":memory:"), read_only=path is not None)
        spills = str(Path(tempfile.gettempdir(), f"miner-duckdb-{uuid.uuid4().hex}")).replace("'", "''")
        driver.execute(
            f"SET autoinstall_known_extensions = false; SET temp_directory = '{spills}'; "
            "SET enable_progress_bar = false; SET preserve_insertion_order = false"
        )
        return _Connection(driver)

    sa.dialects.registry.impls["duckdb.miner"] = lambda: DuckDialect
    return sa.create_engine(
        url.set(drivername="duckdb+miner"), poolclass=sa.NullPool, creator=connect, paramstyle="qmark"
    )

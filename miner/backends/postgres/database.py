"""Postgres as a store, a counter and a source. Nothing outlives a transaction, so a pooler is safe."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
import psycopg
import sqlalchemy as sa
from numpy.typing import NDArray
from psycopg.types import TypeInfo
from sqlalchemy.dialects.postgresql import ARRAY

from miner.backends import waiting
from miner.backends.base import Bitmap, StoreDatabase, Triggers
from miner.backends.executor import ColumnForm, NotInPlace
from miner.backends.expressions import Condition, Expression, Query, Spelled, column_of
from miner.backends.packing import AS_WRITTEN, PackedCell, PackedRows
from miner.backends.postgres import keys, reads
from miner.backends.postgres.arrays import odd_arrays, read_as_lists
from miner.backends.postgres.copy import copy_of_bitmaps, copy_of_columns
from miner.backends.postgres.forms import forms_of
from miner.backends.postgres.rights import OURS, Rights
from miner.backends.postgres.scans import PostgresScan
from miner.backends.postgres.settings import ALWAYS, PATIENT
from miner.backends.postgres.times import TIME_TYPES, read_any_time
from miner.backends.postgres.triggers import PostgresTriggers
from miner.backends.query_rows import Fetch
from miner.backends.reads import CatalogEntry, Place, Reads
from miner.backends.scratch import as_list
from miner.errors import BusyError, StoreError

_BEGIN = {
    "read": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL cursor_tuple_fraction = 1",
    "write": "BEGIN ISOLATION LEVEL READ COMMITTED",
    "stage": "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL work_mem = '64MB'",
    "scratch": "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL work_mem = '64MB'",
}
_JOIN_METHODS = [f"enable_{name}" for name in ("hashjoin", "mergejoin", "bitmapscan", "material", "memoize")]
_BIGINT = 20
_INTEGERS = {_BIGINT, 21, 23}
_AMOUNT = f"""CASE WHEN {{0}} BETWEEN -900000000000000 AND 900000000000000 THEN CAST(SCALED AS text)
    ELSE '{AS_WRITTEN}' || replace(NULLIF(CAST({{0}} AS text), 'NaN'), 'Infinity', '1e99') END"""
# Types, by oid, whose cast to text is the one text form: the integers, bool, text, varchar and uuid.
_KINDS = {**dict.fromkeys((*_INTEGERS, 16, 25, 1043, 2950), "plain"), 1042: "padded"}


class Postgres(StoreDatabase):
    bitmap_bytes = 8_000  # With its header, a row then fills one page.
    array_text = "{%s}"
    groups_by_key = False
    scratch_options = {"prefixes": ["TEMPORARY"], "postgresql_on_commit": "DROP"}  # noqa: RUF012
    bitmap_width = 4096
    _is_staging = _is_guarded = _plans_lookups = _plans_in_order = False

    def __init__(self, connection: sa.Connection, schema_name: str) -> None:
        super().__init__(connection, schema_name)
        if not isinstance(self.driver, psycopg.Connection):
            raise StoreError("Postgres needs the psycopg 3 driver. Start the URL with postgresql+psycopg://.")
        if self.driver.info.server_version < 140000:
            raise StoreError(f"This is Postgres {self.driver.info.server_version // 10000}; miner needs 14 or later.")
        self._lock_holders: list[Postgres] = []
        self._prepare_threshold, self.driver.prepare_threshold = self.driver.prepare_threshold, None
        self._arrays: dict[int, TypeInfo] = {}
        sa.event.listen(self.connection, "before_cursor_execute", self._prepare_cursor)
        try:
            self._may_idle = self.driver.execute("SHOW idle_session_timeout").fetchone() == ("0",)
            self._stay_connected()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._may_idle = True
        self._rollback()
        self.driver.prepare_threshold = self._prepare_threshold
        if self.driver.closed:  # Or SQLAlchemy would try to reset it, and log the failure at length.
            self.connection.invalidate()
        super().close()

    def _prepare_cursor(self, _: sa.Connection, cursor: psycopg.Cursor[Any], *__: object) -> None:
        read_as_lists(cursor, self._arrays.values())
        read_any_time(cursor)

    def _stay_connected(self) -> None:
        """Where idle sessions are ended, waits in an empty transaction. It has no snapshot and no lock."""
        if not self._may_idle:
            self.driver.execute(f"BEGIN; {PATIENT}")

    def _begin(self, mode: str) -> None:
        self.driver.execute(f"{'' if self._may_idle else 'COMMIT; '}{_BEGIN[mode]}; {ALWAYS}")

    def check_snapshot(self) -> None:
        # A table that was truncated, rewritten or made after the snapshot began looks empty in it.
        # An index that was built since is locked too, and holds all that the snapshot needs.
        query = """
            SELECT relation::regclass::text FROM pg_locks LEFT JOIN pg_class c ON c.oid = relation
            WHERE pid = pg_backend_pid() AND locktype = 'relation' AND pg_get_indexdef(relation) IS NULL
                AND (c.oid IS NULL OR relkind IN ('r', 'm') AND relfilenode NOT IN (0, pg_relation_filenode(c.oid)))"""
        if found := self.driver.execute(query).fetchone():
            raise BusyError(f"{found[0]} was truncated or rebuilt during the reading. Run it again.")

    def _commit(self) -> None:
        for holder in self._lock_holders:  # A lock ends with its connection, and another writer may have it by now.
            holder.driver.execute("SELECT 1")
        self.driver.execute("COMMIT")

    def _rollback(self) -> None:
        with suppress(psycopg.OperationalError):  # A lost connection has been rolled back for us.
            self.driver.rollback()
            self._stay_connected()

    @contextmanager
    def _scratch(self, mode: str) -> Iterator[None]:
        with self._transaction(mode):
            # A session that has already used temporary tables refuses this, and does without.
            with suppress(psycopg.errors.InvalidParameterValue), self.driver.transaction():
                self.driver.execute("SET LOCAL temp_buffers = '256MB'")
            self._is_staging, self._plans_lookups = mode == "stage", False
            try:
                yield
            finally:
                self._is_staging = self._is_guarded = False

    @contextmanager
    def discarding(self, unless: Callable[[], bool]) -> Iterator[None]:
        # A dropped table keeps its locks until the transaction ends. Only a rollback frees them.
        self.plan_freely()
        self.driver.execute("SAVEPOINT miner_discarded")
        try:
            yield
        finally:
            if self.driver.info.transaction_status == psycopg.pq.TransactionStatus.INTRANS and not unless():
                self.driver.execute("ROLLBACK TO miner_discarded; RELEASE miner_discarded")
                self._is_guarded = self._plans_lookups = self._plans_in_order = False
                self.generation += 1

    @contextmanager
    def reading(self) -> Iterator[None]:
        if not self._is_staging or self._is_guarded:
            with super().reading():
                yield
            return
        self._guard(True)
        yield
        self._guard(False)

    @contextmanager
    def writing(self) -> Iterator[None]:
        with super().writing():
            yield
            if self._is_staging:
                self._commit()

    def _guard(self, is_on: bool) -> None:
        """The user's SQL runs in a read-only part of the transaction, where temporary tables can still be filled."""
        self.driver.execute("SAVEPOINT miner; SET LOCAL transaction_read_only = on" if is_on else "RELEASE miner")
        self._is_guarded = is_on

    @contextmanager
    def _making_tables(self) -> Iterator[None]:
        if not self._is_guarded:
            yield
            return
        self._guard(False)
        yield
        self._guard(True)

    def forms(self, rows: sa.FromClause) -> Callable[[str], ColumnForm]:
        return forms_of(self.driver, self._types(rows))

    def looked_up(self, column: sa.ColumnElement[Any], keys: Query) -> sa.ColumnElement[bool]:
        return column == sa.any_(sa.func.array(keys.scalar_subquery()))

    def plan_in_order(self) -> None:
        self.driver.execute("SET LOCAL join_collapse_limit = 1")
        self._plans_in_order = True

    def plan_freely(self) -> None:
        if self._plans_in_order:
            self.driver.execute(
                "; ".join(f"SET LOCAL {name} TO DEFAULT" for name in (*_JOIN_METHODS, "join_collapse_limit"))
            )
            self._plans_lookups = self._plans_in_order = False

    def bitmap_table(self, name: str) -> sa.Table:
        table = super().bitmap_table(name)
        self.driver.execute(f"ALTER TABLE {self.quoted(table)} ALTER bits SET STORAGE PLAIN")
        return table

    def empty(self, table: sa.Table) -> None:
        self.driver.execute(f"TRUNCATE {self.quoted(table)}")

    def plan_for(self, *tables: sa.Table, lookups: bool) -> None:
        if not lookups:
            self.plan_freely()
            self.analyze(*tables)
        elif not self._plans_lookups:
            settings = [f"{method} = off" for method in _JOIN_METHODS] + ["join_collapse_limit = 1"]
            self.driver.execute("; ".join(f"SET LOCAL {setting}" for setting in settings))
            self._plans_lookups = self._plans_in_order = True

    def analyze(self, *tables: sa.Table) -> None:
        # A small sample is enough to tell a big table from an empty one.
        names = ", ".join(map(self.quoted, tables))
        with self.timed("analyze"):
            self.driver.execute(f"SET LOCAL default_statistics_target = 10; ANALYZE (SKIP_LOCKED) {names}")

    def _load(self, table: sa.Table, columns: Mapping[str, NDArray[Any] | Sequence[Any]]) -> None:
        statement = f"COPY {self.quoted(table)} ({', '.join(map(self.qualified, columns))}) FROM STDIN"
        arrays = {name: values for name, values in columns.items() if isinstance(values, np.ndarray)}
        has_text = any(values.dtype.kind == "S" for values in arrays.values())
        # The server takes the bytes of a text to be in the client's encoding.
        if len(arrays) < len(columns) or (has_text and self.driver.info.encoding != "utf-8"):
            listed = map(as_list, columns.values())
            with self.driver.cursor().copy(statement) as copy:
                for row in zip(*listed, strict=True):
                    copy.write_row(row)
            return
        with self.driver.cursor().copy(f"{statement} (FORMAT BINARY)") as copy:
            for piece in copy_of_columns(table, arrays):
                copy.write(piece)

    def load_bitmaps(self, table: sa.Table, bitmaps: Iterable[Bitmap]) -> None:
        statement = f"COPY {self.quoted(table)} FROM STDIN (FORMAT BINARY)"
        with self.timed("load bitmaps"), self.driver.cursor().copy(statement) as copy:
            for piece in copy_of_bitmaps(bitmaps):
                copy.write(piece)

    def among(self, column: sa.ColumnElement[Any], values: Sequence[Any]) -> sa.ColumnElement[bool]:
        return column == sa.any_(
            sa.literal(list(values), ARRAY(sa.Text if isinstance(column.type, sa.String) else sa.BigInteger))
        )

    def can_look_up(self, rows: sa.FromClause, name: str) -> bool:
        return bool(keys.findable_type(self.driver, self._types(rows)[name]))

    def spelt_as(self, rows: sa.FromClause, name: str, texts: Collection[str]) -> sa.ColumnElement[bool] | None:
        return keys.spelt_as(self.driver, column_of(rows, name), self._types(rows)[name], texts)

    def _lock_key(self, name: str) -> int:
        return int.from_bytes(hashlib.sha256(f"miner\0{self.schema}\0{name}".encode()).digest()[:7])

    @contextmanager
    def writer(self, name: str, holder: str) -> Iterator[None]:
        # A transaction's lock, on a connection of its own: a session's lock would stay with a pooler's server.
        key = self._lock_key(name)
        other = Postgres(self.connection.engine.connect(), str(self.schema))

        def ask(query: str, *values: object) -> Any:
            return (other.driver.execute(query, values).fetchone() or [None])[0]

        def current_holder() -> str | None:
            other.driver.execute("SELECT pg_stat_clear_snapshot()")
            found: str | None = ask(
                "SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid) "
                "WHERE locktype = 'advisory' AND granted AND (classid::bigint << 32 | objid::bigint) = %s",
                key,
            )
            return found

        try:
            with other._transaction("scratch"):
                ask("SELECT set_config('application_name', %s, true)", holder)
                waiting.wait_for(name, lambda: bool(ask("SELECT pg_try_advisory_xact_lock(%s)", key)), current_holder)
                other.driver.execute("SELECT 1")  # Drops the last statement's snapshot, which would hold up vacuum.
                self._lock_holders.append(other)
                try:
                    yield
                finally:
                    self._lock_holders.remove(other)
        finally:
            other.close()

    def withholds(self, table: str) -> bool:
        with self.reading():
            return Rights(self.driver, self.schema).withholds(table)

    def prepare_migration(self) -> None:
        self.driver.execute("SELECT pg_advisory_xact_lock(%s)", [self._lock_key("")])

    @contextmanager
    def migrating(self, views: Collection[str], *, has_inherited_rights: bool) -> Iterator[None]:
        rights = Rights(self.driver, self.schema, views)
        if has_inherited_rights:
            rights.revoke_inherited()
        with rights.guarding():
            # Not IF NOT EXISTS: that needs the right to create schemas even when this one exists.
            if not self.driver.execute("SELECT FROM pg_namespace WHERE nspname = %s", [self.schema]).rowcount:
                name = self.qualified(self.schema)
                self.driver.execute(f"CREATE SCHEMA {name}; COMMENT ON SCHEMA {name} IS '{OURS}'")
            yield

    def how_to_shrink(self) -> str:
        return (
            f"To give it back to the disk, run VACUUM FULL on the tables of the schema {self.schema}, "
            "which locks each meanwhile."
        )

    def remove_traces(self) -> None:
        ours = "SELECT FROM pg_namespace WHERE nspname = %s AND obj_description(oid, 'pg_namespace') = %s"
        if self.driver.execute(ours, [self.schema, OURS]).rowcount:
            with suppress(psycopg.errors.DependentObjectsStillExist), self.driver.transaction():
                self.driver.execute(f"DROP SCHEMA {self.qualified(self.schema)}")

    def triggers(self, dataset_id: int, tables: Mapping[tuple[str | None, str], Sequence[str]]) -> Triggers:
        return PostgresTriggers(self, dataset_id, {self.qualified(*name): key for name, key in tables.items()})

    def reads(self, query: str) -> Reads:
        return reads.reads_of(self.driver, query)

    def catalog_entry(self, place: Place) -> CatalogEntry | None:
        return reads.catalog_entry(self.driver, *place)

    @contextmanager
    def query(self, text: str) -> Iterator[tuple[list[str], Fetch]]:
        with self.reading():
            path = "SELECT set_config('search_path', %s || ', ' || current_setting('search_path'), true)"
            self.driver.execute(path, [self.qualified(self.schema)])
            # A cursor takes one statement, and only a query: no COMMIT, no COPY to a file.
            with self.driver.cursor("miner_sql") as cursor:
                cursor.execute(text)
                yield [column.name for column in cursor.description or ()], cursor.fetchmany

    def table_names(self, schema_name: str | None) -> list[str]:
        query = """
            SELECT relname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace
            WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
                AND coalesce(nspname = %s, pg_table_is_visible(pg_class.oid) AND nspname <> 'pg_catalog')"""
        return [name for (name,) in self.driver.execute(query, [schema_name])]

    def column_kinds(self, rows: sa.FromClause) -> dict[str, str]:
        return {name: _KINDS[oid] for name, oid in self._types(rows).items() if oid in _KINDS}

    def _types(self, rows: sa.FromClause) -> dict[str, int]:
        with self.run("find column types", sa.select(sa.text("*")).select_from(rows).limit(0)) as result:
            columns: Any = result.cursor.description
        self._arrays |= odd_arrays(self.driver, {column.type_code for column in columns})
        return {column.name: column.type_code for column in columns}

    def packed(
        self, rows: sa.FromClause, cells: Sequence[PackedCell], where: Condition, *, scan: bool, shared: bool
    ) -> PackedRows | None:
        named = sa.select(*(cell.expression.label(f"cell_{n}") for n, cell in enumerate(cells))).select_from(rows)
        types = self._types(named.subquery("cells"))
        forms = forms_of(self.driver, types)

        def text(cell: PackedCell, name: str) -> Expression:
            text: Expression = sa.cast(cell.expression, sa.Text)
            if cell.role == "amount" and (scaled := forms(name).amount):
                return Spelled(_AMOUNT.replace("SCALED", scaled), sa.Text(), cell.expression)
            if types[name] not in _KINDS and not (cell.role == "time" and types[name] in TIME_TYPES):
                if (form := forms(name)).element or form.lists_only:
                    raise NotInPlace
                text = form.key_text(form.key(cell.expression))
            return sa.literal_column(f"'{AS_WRITTEN}'", sa.Text).concat(text) if cell.role == "amount" else text

        try:
            reader = PostgresScan(self, rows, [cell.expression for cell in cells], list(map(text, cells, types)), where)
        except NotInPlace:
            return None
        if not scan or (pages := reader.pages()) is None:
            return reader.by_basket()
        used = set(types.values())
        return reader.by_page(
            pages, integers=len(cells) == 2 and used <= _INTEGERS, wide=_BIGINT in used, shared=shared
        )

"""Reading a key and a few other columns out of Postgres, some pages at a time where the table has its own."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeAlias

import numpy as np
import psycopg
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Expression, column_of
from miner.backends.packing import (
    PACKED_BASKETS,
    SEPARATOR,
    Packed,
    PackedIntegers,
    PackedRows,
    packed_by_basket,
)
from miner.backends.postgres.twin import twin_of
from miner.compute.arrays import slices
from miner.compute.tuning import tuning

Driver: TypeAlias = psycopg.Connection[Any]

_TWIN_FROM = 3  # Slices.


class PostgresScan:
    def __init__(
        self,
        database: StoreDatabase,
        rows: sa.FromClause,
        cells: Sequence[Expression],
        texts: Sequence[Expression],
        where: sa.ColumnElement[bool],
    ) -> None:
        self._database, self._rows, self._where, self._columns = database, rows, where, cells
        self._texts = [sa.func.coalesce(text, "") for text in texts]

    def pages(self) -> int | None:
        """The size of a plain table; None for what has no pages of its own, or hides them from this role."""
        if not isinstance(self._rows, sa.TableClause):
            return None
        query = """
            SELECT pg_relation_size(oid) / current_setting('block_size')::int FROM pg_class
            WHERE oid = to_regclass(%s) AND relkind IN ('r', 'm') AND NOT relhassubclass
                AND relam = (SELECT oid FROM pg_am WHERE amname = 'heap') AND has_table_privilege(oid, 'SELECT')"""
        found = self._database.driver.execute(query, [self._name]).fetchone()
        return int(found[0]) if found else None

    def by_basket(self) -> PackedRows:
        key, *others = self._texts
        cells = (sa.func.string_agg(text, SEPARATOR) for text in others)
        statement = sa.select(key.collate("C").label("miner_key"), sa.func.count(), *cells)
        statement = statement.select_from(self._rows).where(self._where).group_by(sa.text("1"))
        return packed_by_basket(self._database.stream("read the source by basket", statement, PACKED_BASKETS))

    def by_page(self, pages: int, *, integers: bool, wide: bool, shared: bool) -> PackedRows:
        """Two columns of `integers` are read as such until a value is NULL, negative or too large. `wide` is bigint."""
        self._database.driver.execute("SET LOCAL max_parallel_workers_per_gather = 0")  # Or each slice may scan it all.
        parts = list(slices(pages, max(1, tuning.scan_rows // 200)))  # A page holds about 200 narrow rows.
        self._integers = integers

        def read(driver: Driver, part: slice) -> Packed | PackedIntegers | None:
            first, after = (sa.text(f"CAST('({page},0)' AS tid)") for page in (part.start, part.stop))
            where = sa.and_(self._where, (place := column_of(self._rows, "ctid")) >= first, place < after)
            if self._integers and (numbers := self._as_integers(driver, where, wide=wide)) is not None:
                return numbers if len(numbers.keys) else None
            self._integers = False
            return self._as_texts(driver, where)

        with (
            self._twin() if shared and len(parts) >= _TWIN_FROM else nullcontext() as twin,
            ThreadPoolExecutor(1) as second_core,
        ):
            for some in slices(len(parts), 2 if twin else 1):
                ours, *others = parts[some]
                aside = [second_core.submit(read, twin, part) for part in others if twin]
                yield from filter(None, [read(self._database.driver, ours), *(future.result() for future in aside)])

    def _twin(self) -> AbstractContextManager[Driver | None]:
        """A policy may ask for the time, which differs in another transaction."""
        (has_policy,) = self._database.driver.execute("SELECT row_security_active(%s::text)", [self._name]).fetchone()
        return nullcontext() if has_policy else twin_of(self._database, self._name)

    @property
    def _name(self) -> str:
        assert isinstance(self._rows, sa.TableClause)
        return self._database.qualified(self._rows.schema, self._rows.name)

    def _fetch(self, driver: Driver, where: sa.ColumnElement[bool], *joined: sa.ColumnElement[Any]) -> Any:
        """A count of rows, and these. Through SQLAlchemy, bytes would be sent as hexadecimal text."""
        statement = sa.select(sa.func.count(), *joined).select_from(self._rows).where(where)
        compiled = statement.compile(self._database.connection)
        with self._database.timed("read a slice of the source"):
            return driver.execute(str(compiled), compiled.params, binary=True).fetchone()

    def _as_texts(self, driver: Driver, where: sa.ColumnElement[bool]) -> Packed | None:
        count, *texts = self._fetch(driver, where, *(sa.func.string_agg(text, SEPARATOR) for text in self._texts))
        return Packed(count, texts[0].encode(), list(map(str.encode, texts[1:]))) if count else None

    def _as_integers(self, driver: Driver, where: sa.ColumnElement[bool], *, wide: bool) -> PackedIntegers | None:
        """One number for each row takes half as long as two texts."""
        key, item = (sa.cast(column, sa.BigInteger) for column in self._columns)
        number: sa.ColumnElement[int] = key.bitwise_lshift(sa.literal_column("32")).bitwise_or(item)
        if wide:
            fits = key.bitwise_or(item).bitwise_rshift(sa.literal_column("31")) == sa.literal_column("0")
            number = sa.case((fits, number))
        count, octets = self._fetch(
            driver, where, sa.func.string_agg(sa.func.int8send(number), sa.literal_column("''"))
        )
        halves = np.frombuffer(octets or b"", ">i4").reshape(-1, 2)
        # A negative item sets all of the key's bits.
        return PackedIntegers(*halves.T) if len(halves) == count and halves.min(initial=0) >= 0 else None

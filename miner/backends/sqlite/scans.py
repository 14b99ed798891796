"""Reading a key and a few other columns out of SQLite, in slices and on two cores where that is safe."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Query, column_of
from miner.backends.packing import PACKED_BASKETS, SEPARATOR, Packed, PackedRows, packed_by_basket
from miner.backends.sqlite.opening import uri_of
from miner.compute.tuning import tuning
from miner.text.values import text_of

# Bound as a parameter, it would be copied for each row, and double the time of a scan.
_SEPARATOR = sa.literal_column(f"'{SEPARATOR}'", sa.Text)
_NOTHING = sa.literal_column("''", sa.Text)
_ANY_BLOB = sa.literal_column("x''", sa.LargeBinary)  # Blobs sort after all else.
_SLICE_BYTES = 4 * 2**20
_LAST_ROWID = 2**63 - 1


@contextmanager
def twinned(path: Path | None, snapshot: AbstractContextManager[None]) -> Iterator[sqlite3.Connection | None]:
    """Enters the snapshot, and gives a second connection in the very same one, if nothing commits in between."""
    with ExitStack() as stack:
        twin, before, after = None, None, None
        with suppress(sqlite3.OperationalError):  # It never waits for a lock: one connection will do.
            if path:
                opened = sqlite3.connect(uri_of(path, "mode=ro"), timeout=0, uri=True, check_same_thread=False)
                twin = stack.enter_context(closing(opened))
                twin.create_function("miner_text", 1, text_of, deterministic=True)
                before = twin.execute("PRAGMA data_version").fetchall()
        stack.enter_context(snapshot)
        with suppress(sqlite3.OperationalError):
            if twin and before:
                twin.execute("BEGIN")
                twin.execute("SELECT count(*) FROM sqlite_master").fetchall()
                after = twin.execute("PRAGMA data_version").fetchall()
        yield twin if after and after == before else None


class Scan:
    def __init__(self, database: StoreDatabase, rows: sa.FromClause, kinds: Mapping[str, str]) -> None:
        self._database, self._rows, self._kinds = database, rows, kinds
        self.has_rowid = self._has_rowid()

    def by_basket(self, key: str, others: Sequence[str], where: sa.ColumnElement[bool]) -> PackedRows:
        cells = (sa.func.coalesce(sa.func.group_concat(self._spelt(name), _SEPARATOR), "") for name in others)
        statement = sa.select(sa.cast(self._spelt(key), sa.Text), sa.func.count(), *cells).select_from(self._rows)
        statement = statement.where(where).group_by(column_of(self._rows, key).collate("BINARY"))
        return packed_by_basket(self._database.stream("read the source by basket", statement, PACKED_BASKETS))

    def by_rowid(
        self, key: str, others: Sequence[str], where: sa.ColumnElement[bool], twin: sqlite3.Connection | None
    ) -> PackedRows:
        """Joining by the default comma is a third quicker, so that is done until a value holds one.

        Likewise SQLite spells a text or integer column by itself, until a float turns up, of which it drops digits.
        """
        names = [key, *others]
        plain = {name for name in names if self._kinds.get(name) == "plain"}
        integers = self._integer_columns()

        def joined(*separator: sa.ColumnElement[str]) -> Query:
            columns = (self._unless_blob(name) if name in plain else self._spelt(name) for name in names)
            texts = (sa.func.group_concat(column, *separator) for column in columns)
            return sa.select(sa.func.count(), *texts).select_from(self._rows).where(where)

        rowid, length, by_comma = column_of(self._rows, "_rowid_"), max(1, tuning.scan_rows // 200), True
        start = self._first_from(-_LAST_ROWID - 1)
        with ThreadPoolExecutor(1) as second_core:
            while start is not None:
                first, statement = start, joined() if by_comma else joined(_SEPARATOR)
                slices: list[Query] = []
                while start is not None and len(slices) < (2 if twin else 1):
                    last = self._last_of(start, length)
                    slices.append(statement.where(rowid.between(start, last)))
                    start = self._first_from(last + 1) if last < _LAST_ROWID else None
                aside = [second_core.submit(_fetch, twin, self._spelt_out(one)) for one in slices[1:] if twin]
                rows = [tuple(self._database.run("read a slice of the source", slices[0]).one())]
                rows += (future.result() for future in aside)
                fetched = [(count, [(text or "").encode() for text in texts]) for count, *texts in rows]
                if by_comma and any(text.count(b",") >= count > 0 for count, texts in fetched for text in texts):
                    start, by_comma = first, False
                    continue
                spelt = (pair for _, texts in fetched for pair in zip(names, texts, strict=True))
                floats = {name for name, text in spelt if name in integers and (b"." in text or b"Inf" in text)}
                if floats & plain:
                    start, plain = first, plain - floats
                    continue
                for count, (keys, *cells) in fetched:
                    # Slices start small and grow, since only the values tell how long they are.
                    length = min(tuning.scan_rows, 16 * length)
                    if count:
                        yield Packed(count, keys, cells, separator="," if by_comma else SEPARATOR)
                        length = max(1, min(length, _SLICE_BYTES * count // (len(keys) + sum(map(len, cells)) + 1)))

    def _spelt_out(self, statement: Query) -> tuple[str, list[Any]]:
        compiled = statement.compile(self._database.connection)
        return str(compiled), list(compiled.params.values())

    def _first_from(self, least: int) -> int | None:
        rowid = column_of(self._rows, "_rowid_")
        first: int | None = self._database.run(
            "find a row", sa.select(sa.func.min(rowid)).where(rowid >= least)
        ).scalar()
        return first

    def _last_of(self, start: int, length: int) -> int:
        """The end of a slice of at most `length` rows. Counting them off is only needed where rowids have gaps."""
        rowid, last = column_of(self._rows, "_rowid_"), min(start + length - 1, _LAST_ROWID)
        ahead = sa.select(rowid).where(rowid >= start).order_by(rowid).limit(1)
        sample = min(length - 1, 100)
        if (self._database.run("sample rowids", ahead.offset(sample)).scalar() or _LAST_ROWID) - start <= 4 * sample:
            return last
        found: int | None = self._database.run("count off a slice", ahead.offset(length - 1)).scalar()
        return _LAST_ROWID if found is None else found

    def _spelt(self, name: str) -> sa.ColumnElement[Any]:
        column = column_of(self._rows, name)
        is_plain = sa.func.typeof(column).in_([sa.literal_column("'integer'"), sa.literal_column("'text'")])
        return sa.case((is_plain, column), else_=sa.func.miner_text(column))

    def _unless_blob(self, name: str) -> sa.ColumnElement[Any]:
        """Far quicker than asking for each value's type. Only a table's own types hold: a view may be a UNION."""
        column = column_of(self._rows, name)
        return sa.case((column < _ANY_BLOB, column), (column.is_(None), _NOTHING), else_=sa.func.miner_text(column))

    def _integer_columns(self) -> set[str]:
        declared = "SELECT name FROM pragma_table_xinfo(?) WHERE upper(type) GLOB '*INT*'"
        return {name for (name,) in self._database.driver.execute(declared, [self._rows.description])}

    def _has_rowid(self) -> bool:
        if not isinstance(self._rows, sa.TableClause) or self._rows.schema:
            return False
        query = "SELECT sql FROM sqlite_master WHERE type = 'table' AND name = ?"
        (definition,) = self._database.driver.execute(query, [self._rows.name]).fetchone() or ["VIRTUAL TABLE"]
        words = " ".join(definition.upper().split())
        return not any(sign in words for sign in ("WITHOUT ROWID", "VIRTUAL TABLE", "_ROWID_"))


def _fetch(twin: sqlite3.Connection, statement: tuple[str, list[Any]]) -> tuple[Any, ...]:
    return tuple(twin.execute(*statement).fetchall()[0])

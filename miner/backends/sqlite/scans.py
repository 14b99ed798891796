"""Reading a key and a few other cells out of SQLite, in slices and on two cores where that is safe."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Condition, Expression, Query, Spelled, column_of
from miner.backends.packing import (
    AS_WRITTEN,
    PACKED_BASKETS,
    SEPARATOR,
    Packed,
    PackedCell,
    PackedRows,
    packed_by_basket,
)
from miner.backends.sqlite.opening import uri_of
from miner.compute.tuning import tuning
from miner.text.values import text_of

# Bound as a parameter, it would be copied for each row, and double the time of a scan.
_SEPARATOR = sa.literal_column(f"'{SEPARATOR}'", sa.Text)
_NOTHING = sa.literal_column("''", sa.Text)
_ANY_BLOB = sa.literal_column("x''", sa.LargeBinary)  # Blobs sort after all else.
_SLICE_BYTES = 4 * 2**20
_LAST_ROWID = 2**63 - 1
# Writing a float out takes three times as long. Near a half, or with many digits, only its first 15 digits can decide.
_IS_SCALABLE = "(+{0} BETWEEN -1e9 AND 1e9 AND abs(CAST({0} * 1e6 AS INTEGER)) % 100 NOT BETWEEN 49 AND 50)"
_SCALED = "CAST(round({0} * 1e4) AS INTEGER)"
_FLOAT = "replace(printf('%.15g', {0}), 'Inf', '1e99')"

_Place: TypeAlias = tuple[Any, ...]  # A row's values of the columns by which its table is stored.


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


class SqliteScan:
    def __init__(self, database: StoreDatabase, rows: sa.FromClause, kinds: Mapping[str, str]) -> None:
        self._database, self._rows, self._kinds = database, rows, kinds
        self._definition = self._table_definition()
        self.is_table = self._definition is not None

    def order(self) -> list[Expression]:
        """The columns by which a table's rows are stored, if a range of them can be asked for."""
        if self._definition is None or "_ROWID_" in self._definition:
            return []
        primary_key = """SELECT x.name, x.coll, x."desc" FROM pragma_index_list(?) l, pragma_index_xinfo(l.name) x
            WHERE l.origin = 'pk' AND x.key AND NOT EXISTS (SELECT 1 FROM pragma_index_xinfo(l.name) WHERE cid = -1)"""
        if not (parts := self._database.driver.execute(primary_key, [self._rows.description]).fetchall()):
            return [column_of(self._rows, "_rowid_")]
        is_plain = all(collation.upper() == "BINARY" and not is_falling for _, collation, is_falling in parts)
        return [column_of(self._rows, name) for name, *_ in parts] if is_plain else []

    def by_basket(self, cells: Sequence[PackedCell], where: Condition) -> PackedRows:
        key, *others = cells
        joined = (sa.func.coalesce(sa.func.group_concat(_spelt(cell), _SEPARATOR), "") for cell in others)
        statement = sa.select(sa.cast(_spelt(key), sa.Text), sa.func.count(), *joined).select_from(self._rows)
        statement = statement.where(where).group_by(key.expression.collate("BINARY"))
        return packed_by_basket(self._database.stream("read the source by basket", statement, PACKED_BASKETS))

    def in_slices(
        self,
        order: Sequence[Expression],
        cells: Sequence[PackedCell],
        where: Condition,
        twin: sqlite3.Connection | None,
    ) -> PackedRows:
        """Joining by the default comma is a third quicker, so that is done until a value holds one.

        Likewise SQLite spells a text or integer column by itself, until a float turns up, of which it drops digits.
        """
        names = [cell.column for cell in cells]
        plain = {cell.column for cell in cells if self._kinds.get(cell.column or "") in ("plain", "time")}
        integers = self._numeric_columns()

        def joined(*separator: sa.ColumnElement[str]) -> Query:
            columns = (
                _unless_blob(cell.expression) if cell.column in plain and cell.role != "amount" else _spelt(cell)
                for cell in cells
            )
            texts = (sa.func.group_concat(column, *separator) for column in columns)
            return sa.select(sa.func.count(), *texts).select_from(self._rows).where(where)

        place, length, by_comma = sa.tuple_(*order), max(1, tuning.scan_rows // 200), True
        start = self._row_at(order, None, 0)
        with ThreadPoolExecutor(1) as second_core:
            while start is not None:
                first, statement = start, joined() if by_comma else joined(_SEPARATOR)
                slices: list[Query] = []
                while start is not None and len(slices) < (2 if twin else 1):
                    some, start = statement.where(place >= _bound(start)), self._next_start(order, start, length)
                    slices.append(some if start is None else some.where(place < _bound(start)))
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
                for count, (keys, *others) in fetched:
                    # Slices start small and grow, since only the values tell how long they are.
                    length = min(tuning.scan_rows, 16 * length)
                    if count:
                        yield Packed(count, keys, others, separator="," if by_comma else SEPARATOR)
                        length = max(1, min(length, _SLICE_BYTES * count // (len(keys) + sum(map(len, others)) + 1)))

    def _spelt_out(self, statement: Query) -> tuple[str, list[Any]]:
        compiled = statement.compile(self._database.connection)
        return str(compiled), [compiled.params[name] for name in compiled.positiontup or ()]

    def _row_at(self, order: Sequence[Expression], start: _Place | None, offset: int) -> _Place | None:
        ahead = sa.select(*order).order_by(*order).limit(1).offset(offset)
        ahead = ahead if start is None else ahead.where(sa.tuple_(*order) >= _bound(start))
        found = self._database.run("count off a slice", ahead).first()
        return None if found is None else tuple(found)

    def _next_start(self, order: Sequence[Expression], start: _Place, length: int) -> _Place | None:
        """The row after a slice of at most `length`. Counting them off is not needed where rowids have no gaps."""
        if order[0].description == "_rowid_" and start[0] + length <= _LAST_ROWID:
            sample = min(length - 1, 100)
            if (self._row_at(order, start, sample) or [_LAST_ROWID])[0] - start[0] <= 4 * sample:
                return self._row_at(order, (start[0] + length,), 0)
        return self._row_at(order, start, length)

    def _numeric_columns(self) -> set[str]:
        """Those that keep a float as it is."""
        declared = """SELECT name FROM pragma_table_xinfo(?)
            WHERE upper(type) GLOB '*INT*' OR NOT (upper(type) GLOB '*CHAR*' OR upper(type) GLOB '*TEXT*')"""
        return {name for (name,) in self._database.driver.execute(declared, [self._rows.description])}

    def _table_definition(self) -> str | None:
        if not isinstance(self._rows, sa.TableClause) or self._rows.schema:
            return None
        query = "SELECT sql FROM sqlite_master WHERE type = 'table' AND name = ?"
        (definition,) = self._database.driver.execute(query, [self._rows.name]).fetchone() or ["VIRTUAL TABLE"]
        words = " ".join(definition.upper().split())
        return None if "VIRTUAL TABLE" in words else words


def _bound(place: _Place) -> Expression:
    return sa.tuple_(*(sa.literal(value, sa.types.NullType()) for value in place))


def _spelt(cell: PackedCell) -> Expression:
    value, kind = cell.expression, sa.func.typeof(cell.expression)
    is_plain = kind.in_([sa.literal_column("'integer'"), sa.literal_column("'text'")])
    text = sa.case((is_plain, value), (value.is_(None), _NOTHING), else_=sa.func.miner_text(value))
    if cell.role != "amount":
        return text
    is_scalable, scaled, digits = (Spelled(one, sa.Text(), value) for one in (_IS_SCALABLE, _SCALED, _FLOAT))
    text = sa.case((kind == sa.literal_column("'real'"), digits), else_=text)
    return sa.case((is_scalable, scaled), else_=sa.literal_column(f"'{AS_WRITTEN}'", sa.Text).concat(text))


def _unless_blob(column: Expression) -> Expression:
    """Far quicker than asking for each value's type. Only a table's own types hold: a view may be a UNION."""
    return sa.case((column < _ANY_BLOB, column), (column.is_(None), _NOTHING), else_=sa.func.miner_text(column))


def _fetch(twin: sqlite3.Connection, statement: tuple[str, list[Any]]) -> tuple[Any, ...]:
    return tuple(twin.execute(*statement).fetchall()[0])

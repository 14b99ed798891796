"""A Spark table as (key, item, cursor) rows, in either layout."""

from dataclasses import dataclass

import sqlalchemy as sa

from miner.backends.expressions import Named, Query, column_of, user_sql
from miner.backends.spark.dialect import Expression, constant, quoted
from miner.backends.spark.forms import family, form_of
from miner.backends.spark.table import SparkTable
from miner.errors import InputError
from miner.options.description import Description


@dataclass(frozen=True)
class Span:
    """The rows whose cursor is past `after` and no further than `until`. A NULL cursor comes before any other."""

    after: str | None = None
    until: str | None = None


class Entries:
    def __init__(self, table: SparkTable, description: Description, cursor: str | None) -> None:
        self.table, self.description, self._cursor = table, description, cursor
        self.key_forms = [table.form(name) for name in description.basket]
        self.key_names = [f"key_{part}" for part in range(max(1, len(description.basket)))]
        if name := description.items:
            kind = table.type_of(name)
            if family(kind) != "array" or kind.startswith("array<array"):
                raise InputError(
                    f"--items {name} holds {kind}, and a Spark dataset needs a flat array there. "
                    "Make one in a --query, with split(), from_json() or flatten()."
                )
            self.item_form = form_of(name, kind.removeprefix("array<").removesuffix(">"))
        else:
            self.item_form = table.form(str(description.item))
        if cursor:
            table.form(cursor)

    def select(self, span: Span) -> Query:
        """`starts` is 1 in the first entry of each row. A row with no key of its own is numbered in its partition."""
        table, description = self.table, self.description
        parts = [table.plain(name) for name in description.basket] or [sa.func.monotonically_increasing_id()]
        columns = [part.label(name) for part, name in zip(parts, self.key_names, strict=True)]
        columns.append((table.column(self._cursor) if self._cursor else constant(0)).label("mark"))
        if not description.items:
            item = table.plain(str(description.item))
            return table.select(*columns, item.label("item"), constant(1).label("starts")).where(*self._within(span))
        lists = table.select(*columns, table.column(description.items).label("elements"))
        rows = lists.where(*self._within(span)).subquery("lists")
        spread = sa.select(rows, user_sql(f"posexplode_outer({quoted('elements')})")).subquery("spread")
        starts = sa.cast(sa.func.coalesce(column_of(spread, "pos"), constant(0)) == constant(0), Named("INT"))
        item = self.item_form.plain(column_of(spread, "col"))
        return sa.select(*(spread.c[one.name] for one in columns), item.label("item"), starts.label("starts"))

    def keys(self, rows: sa.FromClause) -> list[Expression]:
        return [rows.c[name] for name in self.key_names]

    def is_keyed(self, rows: sa.FromClause) -> Expression:
        return sa.and_(*(part.is_not(None) for part in self.keys(rows)))

    def row_hash(self, rows: sa.FromClause) -> Expression:
        """Of 40 bits, so that a basket's sum fits a BIGINT. Only a cursor needs it."""
        if not self._cursor:
            return constant(0)
        return sa.func.shiftright(sa.func.xxhash64(*self.keys(rows), rows.c.item, rows.c.mark), constant(24))

    def position(self, mark: Expression) -> Expression:
        """A cursor's value as text, which means the same in any time zone."""
        if not self._cursor:
            return sa.cast(sa.null(), Named("STRING"))
        is_instant = self.table.type_of(self._cursor) == "timestamp"
        return sa.cast(sa.func.unix_micros(mark) if is_instant else mark, Named("STRING"))

    @property
    def cursor_type(self) -> str | None:
        return self.table.type_of(self._cursor) if self._cursor else None

    def _within(self, span: Span) -> list[Expression]:
        def value(position: str) -> Expression:
            if self.cursor_type == "timestamp":
                return sa.func.timestamp_micros(sa.cast(sa.literal(position), Named("BIGINT")))
            return sa.cast(sa.literal(position), Named(str(self.cursor_type)))

        column = self.table.column(self._cursor or "")
        conditions = [] if span.after is None else [column > value(span.after)]
        if span.until is not None:
            conditions.append((column <= value(span.until)) | column.is_(None))
        return conditions

"""A table, view or query as rows. Use it inside a transaction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing
from copy import copy
from functools import partial
from typing import Any, cast

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.connect import blaming_input
from miner.backends.database import Database
from miner.backends.expressions import Expression, Query, Spelled, column_of, finite, spelling, user_sql
from miner.backends.meanings import MEANINGS
from miner.backends.packing import Packed, PackedCell, PackedIntegers, PackedRows, Role, is_self_contained
from miner.errors import UsageError
from miner.options.description import Description
from miner.readers.columns import Places, RowBatch
from miner.readers.items import normal_item, null_texts
from miner.readers.layouts import Encoder, sources_read
from miner.readers.numerals import is_number
from miner.readers.resolving import attribute_sources, check_formulas, expressions_in, needed_columns
from miner.readers.rows import Column, Entries, Formula, Pending, Rows
from miner.readers.tables.joined import unpack
from miner.readers.tables.lake import lake_in
from miner.readers.tables.source import Source, dotted, find_table
from miner.readers.tables.used_columns import used_columns
from miner.readers.text import require_column
from miner.text.values import text_of


class SourceTable:
    _scans = True
    _time: str | None = None

    def __init__(
        self, database: Database, source: Source, where: str | None = None, description: Description | None = None
    ) -> None:
        """Of files, only the columns that the `description` uses are read; with none, all."""
        self.database = database
        self.name = source.table or "the query"
        self.rows: sa.FromClause
        lake = None
        if source.table:
            with self.blamed():
                lake = lake_in(database, source.table, description or Description(where=where), source.cursor)
                special = lake.rows if lake else database.special_table(source.table)
            self.rows = find_table(database, dotted(source.table)) if special is None else special
        else:
            self.rows = user_sql(str(source.query)).columns().subquery("source")
        self.where: sa.ColumnElement[bool] = sa.and_(sa.true(), user_sql(f"({where}\n)")) if where else sa.true()
        self.from_file = database.names_files(source.table or "")
        self._cells, self._hints = (lake.cells, lake.hints) if lake else ({}, "")
        with self.blamed():
            self.columns = lake.columns if lake else database.column_names(self.rows)
            if description and self.from_file:
                database.require_in_every_file(self.name, used_columns(description, self.columns, source.cursor))
            self._kinds = database.column_kinds(self.rows)
            if source.query:
                database.check_names(sa.select(sa.literal_column("1")).select_from(self.rows))
        self.expressions = expressions_in(description, self.columns) if description else {}
        if self.expressions:
            self._add_expressions()
        if where:
            self.check(Formula("--where", where), self.where)
        if lake:
            with self.blamed():
                lake.refuse_overlaps()

    def _add_expressions(self) -> None:
        """As columns, so that every way to read the rows finds them."""
        for formula in self.expressions.values():
            if self.from_file or not self.database.computes_keys:
                raise UsageError(
                    f"{formula} is no column of {self.name}, and this source takes no expression there. "
                    "Add it as a column in a --query, and name that column."
                )
            self.check(formula)
        # An expression's text may be too long for a name.
        self._cells = {text: f"miner_computed_{number}" for number, text in enumerate(self.expressions)}
        added = (self.computed(one).label(self._cells[text]) for text, one in self.expressions.items())
        self.rows = sa.select(sa.text("*"), *added).select_from(self.rows).subquery(self.rows.description)
        self.columns = [*self.columns, *self.expressions]
        with self.blamed():
            kinds = self.database.column_kinds(self.rows)
        self._kinds |= {text: kinds[name] for text, name in self._cells.items() if name in kinds}

    def check(self, formula: Formula, condition: sa.ColumnElement[bool] | None = None) -> None:
        """As a condition, since there no engine allows an aggregate."""
        tested = self.computed(formula).is_(None) if condition is None else condition
        columns = f"Its columns are {', '.join(self.columns)}.{self._hints}"
        with blaming_input(self.database, f"{formula} fails on {self.name}", columns):
            self.database.check_names(sa.select(sa.literal_column("1")).select_from(self.rows).where(tested))

    def blamed(self) -> AbstractContextManager[None]:
        return blaming_input(self.database, f"Cannot read {self.name}", "Correct it, or attach the dataset again.")

    def require(self, names: Sequence[str]) -> None:
        for name in names:
            require_column(name, self.columns, self.name)

    def only(self, condition: sa.ColumnElement[bool]) -> "SourceTable":
        """Some of the rows, to be found by index rather than in slices."""
        some = copy(self)
        some.where, some._scans = sa.and_(self.where, condition), False
        return some

    def column(self, name: str) -> sa.ColumnClause[Any]:
        return column_of(self.rows, self._cells.get(name, name))

    def computed(self, column: str | Formula) -> Expression:
        if isinstance(column, str):
            return self.column(column)
        return Spelled("({0})", sa.types.NullType(), cast(Expression, user_sql(column.text)))

    def select(self, *columns: sa.ColumnElement[Any]) -> Query:
        return sa.select(*columns).select_from(self.rows).where(self.where)

    def meant(self, names: Sequence[str | Formula], rows: Sequence[Sequence[Any]]) -> Sequence[Sequence[Any]]:
        """Rows of these columns, with each value as its declared type means it."""
        meanings = [MEANINGS.get(self._kinds.get(str(name), "")) for name in names]
        if not any(meanings) or not rows:
            return rows
        columns = zip(meanings, zip(*rows, strict=True), strict=True)
        return list(zip(*(map(meaning, values) if meaning else values for meaning, values in columns), strict=True))

    def read(self, columns: Sequence[str | Formula]) -> Iterator[Rows]:
        seen = 0
        statement = self.select(
            *(finite(self.computed(one)) if one == self._time else self.computed(one) for one in columns)
        )
        with self.blamed(), closing(self.database.stream("read the source", statement)) as chunks:
            for rows in chunks:
                yield Rows(self.meant(columns, rows), range(seen + 1, (seen := seen + len(rows)) + 1))

    def entries(self, description: Description, encoder: Encoder, *, packed: bool) -> Iterator[Entries | Pending]:
        """With `packed`, the long layout never becomes a Python object for each row."""
        sources = sources_read(description, self)
        roles = _roles(description, self) if packed and description.layout == "long" else None
        if roles and isinstance(self.database, StoreDatabase):
            cells = [PackedCell(self.computed(one), one if isinstance(one, str) else None, roles[one]) for one in roles]
            own_sql = [description.where or "", *(one.text for one in roles if isinstance(one, Formula))]
            with self.blamed():
                shared = all(map(is_self_contained, own_sql))
                chunks = self.database.packed(self.rows, cells, self.where, scan=self._scans, shared=shared)
                if chunks is not None:
                    yield from self._unpacked(
                        chunks, encoder, {name: list(roles).index(one) for name, one in sources.items()}
                    )
                    return
        timed = copy(self)
        timed._time = description.time
        yield from encoder.entries(timed)

    def _unpacked(self, chunks: PackedRows, encoder: Encoder, places: dict[str | Formula, int]) -> Iterator[Pending]:
        entries_of = encoder.for_batches(self)

        def decoded(chunk: Packed | PackedIntegers) -> Entries:
            columns = unpack(chunk)
            cells: dict[Any, Column] = {name: columns[place] for name, place in places.items()}
            return entries_of(RowBatch(cells, Places(self.name), len(columns[0].codes), cleaned=False))

        with closing(chunks):
            yield from (partial(decoded, chunk) for chunk in chunks)

    def tallies(self, first: str, second: str) -> Iterator[Sequence[Any]]:
        """Each pair of values in two columns, with its number of rows."""
        columns = [self.column(first), self.column(second)]
        statement = self.select(*columns, sa.func.count()).group_by(*columns, *map(spelling, columns))
        with self.blamed():
            for rows in self.database.stream("count pairs of values", statement):
                yield from self.meant([first, second, ""], rows)

    def label_tallies(self, description: Description) -> Counter[tuple[str, str]]:
        """The rows of each item and label, for --label."""
        nulls = null_texts(description)
        keyed = (spelling(sa.cast(self.column(name), sa.Text)).not_in(sorted(nulls)) for name in description.basket)
        tallies: Counter[tuple[str, str]] = Counter()
        for item, label, count in self.only(sa.and_(*keyed)).tallies(str(description.item), str(description.label)):
            if text_of(label) not in nulls:
                tallies[normal_item(text_of(item), description), text_of(label)] += count
        return tallies


def _roles(description: Description, table: SourceTable) -> dict[str | Formula, Role] | None:
    """How each source is to be spelt, with the key's first column first. None if Python has to read the rows."""
    texts = [*description.basket, description.item, description.label]
    roles: dict[str | Formula, Role] = {one: "text" for one in texts if one is not None}
    for attribute, some in attribute_sources(description, table.columns, table.name).items():
        if attribute.kind == "amount" and any(map(is_number, description.null)):
            return None
        is_time = attribute.kind == "time" and not description.null  # --null names a time by its one text form.
        role: Role = "amount" if attribute.kind == "amount" else "time" if is_time else "text"
        for one in some:
            if roles.setdefault(one, role) != role:
                if "amount" in (role, roles[one]):
                    return None
                roles[one] = "text"
    return roles


def checked_table(database: Database, source: Source, description: Description) -> SourceTable:
    table = SourceTable(database, source, description.where, description)
    table.require([*needed_columns(description, description.header), *([source.cursor] if source.cursor else [])])
    check_formulas(description, table)
    return table

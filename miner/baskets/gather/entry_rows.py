"""The user's rows, in any layout, as a SELECT with a row for each value that may be an item."""

from collections.abc import Sequence
from functools import cached_property, reduce

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.change_log import Text
from miner.backends.executor import ColumnForm, Executor, NotInPlace
from miner.backends.expressions import Condition, Expression, LookUp, Named, Query, Spelled, constant
from miner.baskets.gather.texts import text_names
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.items import no_outcomes, null_texts
from miner.readers.lists import separator_of
from miner.readers.resolving import attribute_sources, item_columns
from miner.readers.rows import Formula
from miner.readers.tables.table import SourceTable

LISTED, DELIMITED = 0, 1  # The slots of a text that holds a list.


class EntryRows:
    """The columns are the parts of the key, `value`, and where they apply `slot`, `time`, `mark`, `amount` and
    the texts of the other attributes.

    A slot says how Python is to read the value: it is the number of its column, or the way its list was written.
    Making one raises NotInPlace if SQL cannot read the rows.
    """

    def __init__(
        self, executor: Executor, table: SourceTable, description: Description, cursor: str | None = None
    ) -> None:
        """`cursor` names the column to carry along as `mark`."""
        self.executor, self.table, self.description, self.cursor = executor, table, description, cursor
        self._forms = executor.forms(table.rows)
        self.key_forms = [self._key_form(name) for name in description.basket]
        self.key_names = [f"key_{part}" for part in range(max(1, len(description.basket)))]
        self.time_form = None if description.time is None else self.form(description.time)
        self.cursor_form = None if cursor is None else self.form(cursor)
        self._worth: Expression | None = None
        self._texts: dict[str, Expression] = {}
        for attribute, sources in attribute_sources(description, table.columns, table.name).items():
            if attribute.kind == "amount":
                self._worth = table.computed(sources[0])
            elif attribute.kind != "time":
                self._texts.update(zip(text_names(attribute, description), map(self._text, sources), strict=True))
        self.amount_form = None if self._worth is None else self._amount_form(self._worth)
        self.text_names = list(self._texts)
        self.is_wide = description.layout in ("table", "onehot")
        self.columns = item_columns(description, table.columns) if self.is_wide else [str(description.item)]
        self.splits = False
        if description.items is None:
            self.value_forms = [self.form(name) for name in self.columns]
        else:
            self.value_forms = self._list_forms(description.items)
        if description.label is not None:
            self.form(description.label)

    def _form(self, name: str) -> ColumnForm:
        return self._forms(self.table.column(name).name)

    def form(self, name: str) -> ColumnForm:
        form = self._form(name)
        if form.element or form.lists_only:
            way_out = "Name it with --items, not --item" if name == self.description.item else "Cast it in a --query"
            raise NotInPlace(f"Column {name!r} holds {form.type_name}, which SQL cannot read as one value. {way_out}.")
        return form

    def _key_form(self, name: str) -> ColumnForm:
        """Grouping by the bare column would part a blob from the text that spells it."""
        form, column = self.form(name), self.table.column(name)
        blob = sa.select(column).where(column >= b"").limit(1)  # Blobs sort last.
        if form.is_bare and self.executor.fetch("look for blobs", blob):
            return self._computed_form("--basket", column)
        return form

    def _computed_form(self, flag: str, cell: Expression) -> ColumnForm:
        return self.executor.forms(sa.select(cell.label(flag)).select_from(self.table.rows).subquery("computed"))(flag)

    def _amount_form(self, worth: Expression) -> ColumnForm:
        form = self._computed_form("--value", worth)
        if form.element or form.lists_only or form.moment:
            raise InputError(f"--value {self.description.value!r} gives {form.type_name}. Give a number.")
        return form

    def _text(self, source: str | Formula) -> Expression:
        """Its text, or NULL."""
        cell = self.table.computed(source)
        if isinstance(source, str):
            form = self.form(source)
        else:
            form = self._computed_form(source.flag, cell)
            if form.element or form.lists_only:
                raise NotInPlace(f"{source} gives {form.type_name}, which SQL cannot read as one value. Cast it.")
        return self._unless_null(form, cell, sa.case((form.has_value(cell), form.key_text(form.key(cell)))))

    def _unless_null(self, form: ColumnForm, column: Expression, value: Expression) -> Expression:
        """NULL where the column holds a text of --null."""
        others = sorted(null_texts(self.description) - {""})
        return sa.case((form.key_text(form.key(column)).not_in(others), value)) if others else value

    @property
    def cursor_type(self) -> str | None:
        return self.cursor_form.type_name if self.cursor_form else None

    @property
    def has_slots(self) -> bool:
        return self.is_wide or self.splits

    @property
    def is_keyed(self) -> Condition:
        """Whether a row has its key, and any --outcome."""
        parts = zip(self.description.basket, self.key_forms, strict=True)
        return sa.and_(self.has_outcome, *(self._has_value(*part, null_texts(self.description)) for part in parts))

    @property
    def has_outcome(self) -> Condition:
        column = self.description.outcome_parts[0]
        return self._has_value(column, self.form(column), no_outcomes(self.description)) if column else sa.true()

    def _has_value(self, name: str, form: ColumnForm, nulls: set[str]) -> Condition:
        column, others = self.table.column(name), sorted(nulls - {""})
        return sa.and_(form.has_value(column), *[form.key_text(form.key(column)).not_in(others)] * bool(others))

    def keys(self, rows: sa.FromClause) -> list[Expression]:
        return [rows.c[name] for name in self.key_names]

    def key_texts(self, parts: Sequence[Expression]) -> list[Expression]:
        """Of the key's columns, in the source's types."""
        return [form.key_text(form.key(part)) for form, part in zip(self.key_forms, parts, strict=True)]

    def select(self, *only: Condition) -> Query:
        """The entries of the rows that have a key. Rows of a source with none are numbered."""
        table, description = self.table, self.description
        keys = [form.key(table.column(name)) for name, form in zip(description.basket, self.key_forms, strict=True)]
        carried = [key.label(name) for key, name in zip(keys or [functions.row_number()], self.key_names, strict=True)]
        if self.time_form:
            time, moment = table.column(str(description.time)), self.time_form.moment
            carried.append(
                (Spelled(moment, sa.BigInteger(), time) if moment else self.time_form.item(time)).label("time")
            )
        if self.cursor_form:
            carried.append(
                Spelled("{0}", Named(self.cursor_form.type_name), table.column(str(self.cursor))).label("mark")
            )
        if (form := self.amount_form) and self._worth is not None:  # Where SQL cannot read it, a dictionary will.
            amount = Spelled(form.amount, sa.BigInteger(), self._worth) if form.amount else form.item(self._worth)
            carried.append(self._unless_null(form, self._worth, amount).label("amount"))
        carried += (one.label(name) for name, one in self._texts.items())
        rows = table.select(*carried).where(self.is_keyed, *only)
        if description.items is not None:
            return self._of_lists(rows, description.items)
        values = [form.item(table.column(name)) for name, form in zip(self.columns, self.value_forms, strict=True)]
        return self._of_columns(rows, values) if self.is_wide else rows.add_columns(values[0].label("value"))

    def _of_columns(self, rows: Query, values: Sequence[Expression]) -> Query:
        texts = (sa.cast(value, Text) if isinstance(value.type, sa.Integer) else value for value in values)
        if self.description.outcome:  # NULL would meet no entry of the dictionary, and an empty cell is an item.
            texts = (sa.func.coalesce(text, "") for text in texts)
        cells = rows.add_columns(*(text.label(f"cell_{n}") for n, text in enumerate(texts))).subquery("cells")
        carried, slots = list(cells.c)[: -len(values)], self._slots

        def pick(first: int, stop: int) -> Expression:
            """By halves, since a table may have a thousand columns."""
            if stop - first == 1:
                return cells.c[f"cell_{first}"]
            half = (first + stop) // 2
            return sa.case((slots.c.slot < constant(half), pick(first, half)), else_=pick(half, stop))

        entries = sa.select(*carried, slots.c.slot, pick(0, len(values)).label("value"))
        return entries.select_from(LookUp(cells, slots, sa.true()))

    @cached_property
    def _slots(self) -> sa.FromClause:
        return self.executor.send("columns", {"slot": np.arange(len(self.columns), dtype=np.int32)})

    def _list_forms(self, name: str) -> list[ColumnForm]:
        form, separator = self._form(name), separator_of(self.description)
        if form.element:
            return [form.element]
        if not self.executor.splits_text:
            raise NotInPlace(
                f"--items {name} holds {form.type_name}, and this engine needs a flat array there. "
                "Make one in a --query, with split(), from_json() or flatten()."
            )
        if any(character.isalnum() or character == "\\" for character in separator):
            raise NotInPlace(f"SQL cannot split cells at --delimiter {separator!r}.")
        self.splits = True
        return [ColumnForm("NULLIF({0}, '')", listed=form.listed)] * 2

    def _of_lists(self, rows: Query, name: str) -> Query:
        form, cell = self._form(name), self.table.column(name)
        cells = rows.add_columns((form.key_text(form.key(cell)) if self.splits else cell).label("cell")).subquery(
            "cells"
        )
        array: Expression = cells.c.cell
        lists = sa.select(*list(cells.c)[:-1])
        if self.splits:
            is_json, pieces = functions.is_json_list(array), functions.split(array, separator_of(self.description))
            lists = lists.add_columns(sa.case((is_json, constant(LISTED)), else_=constant(DELIMITED)).label("slot"))
            array = sa.case((is_json, functions.json_list(array)), else_=pieces)
        *others, element = self.executor.spread(lists, functions.padded(array), "element").subquery("elements").c
        return sa.select(*others, self.value_forms[0].item(element).label("value"))


def joined_key(texts: Sequence[Expression]) -> Expression:
    """As `basket_key` joins the parts of a key."""
    if len(texts) == 1:
        return texts[0]
    escaped: list[Expression] = [
        sa.func.replace(sa.func.replace(text, "\\", "\\\\"), "|", "\\|", type_=Text) for text in texts
    ]
    return reduce(lambda left, right: left.concat("|").concat(right), escaped)

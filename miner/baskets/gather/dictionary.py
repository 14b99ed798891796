"""Distinct values come out of the database, Python reads them as it reads any cell, and numbers go back."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.backends.executor import ColumnForm, NotInPlace
from miner.backends.expressions import Condition
from miner.baskets.gather.entry_rows import DELIMITED, EntryRows
from miner.compute.arrays import Ints
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.amounts import read_amounts
from miner.readers.attributes import moments_of
from miner.readers.columns import Places
from miner.readers.conventions import Conventions
from miner.readers.items import IGNORED, NULL, normal_item, null_texts
from miner.readers.layouts import Encoder
from miner.readers.lists import is_plain_piece
from miner.readers.rows import Column
from miner.readers.text import check_texts, clean_all, shown


@dataclass(frozen=True)
class Dictionary:
    table: sa.FromClause  # value, number, and any slot. The number is an item's, or NULL or IGNORED.
    has_nulls: bool
    has_ignored: bool


def distinct_values(entries: EntryRows, rows: sa.FromClause) -> dict[int, dict[Any, str]]:
    """For each slot, the text of each value."""
    listed = sa.select(rows.c.value, *([rows.c.slot] if entries.has_slots else [])).distinct()
    found: dict[int, dict[Any, str]] = defaultdict(dict)
    for value, *slot in entries.executor.fetch("list the distinct values", listed, show=True):
        number = slot[0] if slot else 0
        found[number][value] = value if value == "" else entries.value_forms[number].spell(value)
    if entries.splits:
        for piece in found[DELIMITED].values():
            if not is_plain_piece(piece, entries.description):
                raise NotInPlace(
                    f"A cell of {entries.description.items!r} holds {shown(piece)}, and SQL can split only plainly "
                    "delimited text and JSON arrays of texts and whole numbers of up to 18 digits."
                )
        found[DELIMITED] = {value: piece.strip() for value, piece in found[DELIMITED].items()}
    if entries.table.from_file:
        found.update({slot: dict(zip(one, clean_all(list(one.values())), strict=True)) for slot, one in found.items()})
    return found


def item_dictionary(entries: EntryRows, rows: sa.FromClause, encoder: Encoder, vocabulary: Vocabulary) -> Dictionary:
    """New items join the vocabulary."""
    slots: list[int] = []
    values: list[Any] = []
    parts: list[Ints] = [np.zeros(0, np.int64)]
    has_nulls = False
    for slot, texts in sorted(distinct_values(entries, rows).items()):
        has_nulls |= texts.pop(None, None) is not None
        column = entries.columns[slot] if entries.is_wide else None
        parts.append(encoder.numbers_of(list(texts.values()), column, entries.table.name))
        slots += [slot] * len(texts)
        values += texts
    numbers = np.concatenate(parts)
    numbers[numbers >= 0] = vocabulary.encode(encoder.items)[numbers[numbers >= 0]]
    columns: dict[str, Any] = {"slot": np.array(slots, np.int32)} if entries.has_slots else {}
    columns["value"] = _sendable(values, rows.c.value)
    table = entries.executor.send("dictionary", columns | {"number": numbers.astype(np.int32)}, list(columns))
    return Dictionary(table, has_nulls or bool((numbers == NULL).any()), bool((numbers == IGNORED).any()))


def time_dictionary(entries: EntryRows, rows: sa.FromClause, form: ColumnForm) -> sa.FromClause:
    """For times that are written as texts or numbers."""
    listed = sa.select(rows.c.time).where(rows.c.time.is_not(None)).distinct()
    values = [value for (value,) in entries.executor.fetch("list the distinct times", listed, show=True)]
    texts = Column(list(map(form.spell, values)), np.arange(len(values)))
    dates = Conventions().of_time(entries.description)
    moments = moments_of(texts, dates, null_texts(entries.description), Places(entries.table.name))
    return entries.executor.send("times", {"time": _sendable(values, rows.c.time), "moment": moments}, ["time"])


def amount_dictionary(entries: EntryRows, rows: sa.FromClause, form: ColumnForm) -> tuple[sa.FromClause, str | None]:
    """For values that are written as texts, and any on SQLite. Also gives one that is no number."""
    listed = sa.select(rows.c.amount).where(rows.c.amount.is_not(None)).distinct()
    values = [value for (value,) in entries.executor.fetch("list the distinct amounts", listed, show=True)]
    nulls, places = null_texts(entries.description), Places(entries.table.name)
    read = read_amounts(list(map(form.native, values)), nulls, Conventions(), places)
    columns: dict[str, Any] = {"written": values, "amount": read.amounts, "unread": read.unread.astype(np.int32)}
    return entries.executor.send("amounts", columns, ["written"]), read.example


def label_tallies(entries: EntryRows, *only: Condition) -> Counter[tuple[str, str]]:
    """The rows of each item and label, for --label."""
    description, table = entries.description, entries.table
    names = (str(description.item), str(description.label))
    item_form, label_form = map(entries.form, names)
    item, label = item_form.item(table.column(names[0])), label_form.item(table.column(names[1]))
    pairs = table.select(item.label("item"), label.label("label")).where(entries.is_keyed, *only).subquery("pairs")
    tallies: Counter[tuple[str, str]] = Counter()
    nulls = null_texts(description)
    for one, name, rows in entries.executor.fetch("count labels", sa.select(pairs, sa.func.count()).group_by(*pairs.c)):
        if (text := label_form.spell(name)) not in nulls:
            tallies[normal_item(item_form.spell(one), description), text] += rows
    check_texts([text for _, text in tallies], "label")
    return tallies


def _sendable(values: Sequence[Any], like: sa.ColumnElement[Any]) -> Any:
    return np.array(values, np.int64) if isinstance(like.type, sa.Integer) else list(values)

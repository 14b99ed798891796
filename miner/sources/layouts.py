"""Rows in any of the four layouts, turned into (basket, item) entries."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress
from typing import Any, TypeAlias

import numpy as np

from miner.arrays import Ints
from miner.errors import InputError
from miner.sources.advice import TRUTH
from miner.sources.bins import binner
from miner.sources.columns import Places, combine, encode, keep, pick, reading
from miner.sources.conventions import Conventions
from miner.sources.description import Description
from miner.sources.files.base import FileTable, conventions_of, places_of
from miner.sources.items import IGNORED, NULL, Vocabulary, normal_item, null_texts
from miner.sources.keys import SizeGuard, basket_key, key_column, keyed_rows
from miner.sources.lists import first_nested, items_of, separator_of
from miner.sources.numerals import number_of
from miner.sources.rows import NO_TIME, Column, Entries, Rows, Table, Tally
from miner.sources.settling import check_header, item_columns, needed_columns, settle, spellings
from miner.sources.text import check_texts, shown, text_of

__all__ = ["Shaper", "basket_key", "needed_columns", "normal_item", "settle"]

Found: TypeAlias = tuple[Ints, Ints]  # For each value in a chunk: its row, and its number in the vocabulary.


@dataclass(frozen=True)
class Chunk:
    """Some rows, by the settled names of their columns. Ragged rows are one column, named None."""

    cells: Mapping[str | None, Sequence[Any]]
    places: Places
    length: int
    cleaned: bool

    def column(self, name: str | None) -> Column:
        return encode(self.cells[name], self.cleaned)


class Shaper:
    """Applies a settled description to the tables of one load, and keeps the tally."""

    def __init__(self, description: Description, tally: Tally) -> None:
        self._description = description
        self._tally = tally
        self._nulls = null_texts(description)
        self._vocabulary = Vocabulary(description)
        self._sizes = SizeGuard()
        self._longest_list = 0

    def entries(self, table: Table) -> Iterator[Entries]:
        description = self._description
        check_header(description, table)
        names = spellings(description, table.columns, table.name)
        if table.columns and not names:
            raise InputError(f"{table.name} has named columns, but this dataset is read as a list of items per row.")
        wanted = list(dict.fromkeys(names.values()))
        positions = {name: position for position, name in enumerate(wanted)}
        find = self._finder(table)
        dates = conventions_of(table, description.time) if description.time is not None else None
        with reading(table.scan(wanted, self._tally) if isinstance(table, FileTable) else table.read(wanted)) as chunks:
            for rows in chunks:
                self._tally.rows += len(rows.lines)
                chunk, keys = self._keyed(_chunk(table, rows, names, positions))
                if chunk.length:
                    found, numbers = find(chunk)
                    entries = self._entries(keys, keys.codes[found], numbers, chunk.places.only(found))
                    yield replace(entries, times=self._times(chunk, keys, dates)) if dates else entries

    def long_entries(self, keys: Column, items: Column, where: str) -> Entries:
        """The long layout from columns that are in text form already."""
        places = Places(where)
        self._tally.rows += len(keys.codes)
        keyed = keyed_rows([keys], self._nulls)
        rows = slice(None) if keyed is None else keyed
        self._leave_out("rows with no key", 0 if keyed is None else np.count_nonzero(~keyed))
        keys = key_column([keep(keys, rows)], places)
        return self._entries(keys, keys.codes, self._vocabulary.numbers(keep(items, rows), places), places)

    def finish(self) -> None:
        """Adds the warnings that need the whole load."""
        warnings = self._vocabulary.warnings()
        if self._longest_list == 1 and self._description.delimiter is None:
            items = self._vocabulary.items
            for mark in ";|\t ":
                if 2 * sum(mark in item for item in items) > len(items):
                    warnings.append(f"No basket has two items. If {mark!r} separates them, pass --delimiter {mark!r}.")
                    break
        self._tally.warnings.extend(warning for warning in warnings if warning not in self._tally.warnings)

    def _leave_out(self, reason: str, count: int | np.integer[Any]) -> None:
        if count:
            self._tally.left_out[reason] += int(count)

    def _keyed(self, chunk: Chunk) -> tuple[Chunk, Column]:
        """The rows that have a key, and their keys."""
        if not self._description.basket:
            first = self._tally.last_key + 1
            self._tally.last_key += chunk.length
            return chunk, Column(list(map(str, range(first, first + chunk.length))), np.arange(chunk.length))
        parts = [chunk.column(name) for name in self._description.basket]
        if (keyed := keyed_rows(parts, self._nulls)) is not None:
            self._leave_out("rows with no key", np.count_nonzero(~keyed))
            marks = keyed.tolist()
            cells = {name: list(compress(column, marks)) for name, column in chunk.cells.items()}
            chunk = Chunk(cells, chunk.places.only(keyed), sum(marks), chunk.cleaned)
            parts = [keep(part, keyed) for part in parts]
        return chunk, key_column(parts, chunk.places)

    def _times(self, chunk: Chunk, keys: Column, dates: Conventions) -> Ints:
        column = chunk.column(self._description.time)
        moments = chunk.places.convert(column, lambda text: NO_TIME if text in self._nulls else dates.moment(text))
        times = np.full(len(keys.values), NO_TIME, dtype=np.int64)
        np.maximum.at(times, keys.codes, np.array(moments, dtype=np.int64)[column.codes])
        return times

    def _entries(self, keys: Column, key_codes: Ints, numbers: Ints, places: Places) -> Entries:
        if not (kept := numbers >= 0).all():
            self._leave_out("ignored items", np.count_nonzero(numbers == IGNORED))
            if self._description.layout in ("long", "table"):  # Elsewhere an empty cell is only padding.
                self._leave_out("empty values", np.count_nonzero(numbers == NULL))
            key_codes, numbers, places = key_codes[kept], numbers[kept], places.only(kept)
        self._sizes.check(keys.values, key_codes, numbers, places)
        items = keep(Column(self._vocabulary.items, numbers))
        return Entries(keys.values, list(items.values), key_codes, items.codes)

    def _finder(self, table: Table) -> Callable[[Chunk], Found]:
        description = self._description
        if description.layout == "long":
            return self._long
        if description.layout == "baskets":
            separator = self._separator(table)
            return lambda chunk: self._baskets(chunk, separator)
        names = item_columns(description, table.columns)
        if description.layout == "onehot":
            return lambda chunk: self._onehot(chunk, names)
        bins = {
            name: binner(name, edges, conventions_of(table, name), self._nulls)
            for name, edges in description.edges.items()
        }
        return lambda chunk: self._table(chunk, names, bins)

    def _separator(self, table: Table) -> str:
        """A --delimiter that separates a file's columns also separates its lists only if they hold it."""
        separator, name = separator_of(self._description), self._description.items
        if name is None or not isinstance(table, FileTable) or table.delimiter != separator or separator == ",":
            return separator
        with reading(table.read([name])) as chunks:
            return separator if any(separator in "".join(pick(rows.cells, [0])[0]) for rows in chunks) else ","

    def _long(self, chunk: Chunk) -> Found:
        name = self._description.item
        if first_nested(chunk.cells[name][:1]) == 0:
            raise chunk.places.error(0, f"column {name!r} holds lists. Name it with --items, not --item.")
        items = chunk.column(name)
        numbers = self._vocabulary.numbers(items, chunk.places)
        if self._description.label is not None:
            labels = chunk.column(self._description.label)
            chunk.places.convert(labels, lambda label: check_texts([label], "label"))
            firsts, pairs = combine([items, labels], chunk.length)
            counted = zip(
                *(ints.tolist() for ints in (numbers[firsts], labels.codes[firsts], np.bincount(pairs))), strict=True
            )
            for number, code, count in counted:
                if number >= 0 and labels.values[code] not in self._nulls:
                    self._tally.labels[self._vocabulary.items[number], labels.values[code]] += count
        return np.arange(chunk.length), numbers

    def _baskets(self, chunk: Chunk, separator: str) -> Found:
        name = self._description.items
        lists: Sequence[Collection[Any]] = chunk.cells[name]
        if name is not None:
            split: list[Collection[Any]] = []
            try:
                split.extend(items_of(cell, separator) for cell in chunk.cells[name])
            except InputError as error:
                raise chunk.places.error(len(split), error) from None
            lists = split
        lengths = np.fromiter(map(len, lists), np.int64, chunk.length)
        self._longest_list = max(self._longest_list, int(lengths.max()))
        rows = np.repeat(np.arange(chunk.length), lengths)
        values = list(chain.from_iterable(lists))
        if (nested := first_nested(values)) >= 0:
            problem = f"{shown(text_of(values[nested]))} is not a single item. Give a flat list of text or numbers."
            raise chunk.places.error(rows[nested], problem)
        return rows, self._vocabulary.numbers(encode(values, chunk.cleaned), chunk.places.only(rows))

    def _table(self, chunk: Chunk, names: list[str], bins: dict[str, Callable[[str], str]]) -> Found:
        numbers = []
        for name in names:
            column = chunk.column(name)
            if name in bins:
                column = Column(chunk.places.convert(column, bins[name]), column.codes)
            numbers.append(self._vocabulary.numbers(column, chunk.places, f"{name}="))
        return np.repeat(np.arange(chunk.length), len(names)), np.column_stack(numbers).ravel()

    def _onehot(self, chunk: Chunk, names: list[str]) -> Found:
        cells = encode(list(chain.from_iterable(chunk.cells[name] for name in names)), cleaned=True)
        truths = [0 if text in self._nulls else _truth(text) for text in cells.values]
        marks = np.array(truths, dtype=np.int8)[cells.codes].reshape(len(names), chunk.length).T
        if len(wrong := np.argwhere(marks < 0)):
            row, position = wrong[0]
            value = cells.values[cells.codes[position * chunk.length + row]]
            raise chunk.places.error(
                row,
                f"column {shown(names[position])} holds {shown(value)}, not 1/0, true/false or yes/no. "
                "Leave it out with --exclude-column, make it the key with --basket, or name the value with --null.",
            )
        rows, positions = np.nonzero(marks)
        return rows, self._vocabulary.numbers(keep(Column(names, positions)), chunk.places.only(rows))


def _truth(text: str) -> int:
    """1, 0, or -1 for a text that is neither."""
    if text.lower() in TRUTH:
        return TRUTH[text.lower()]
    number = number_of(text, lambda _: ".")
    return int(number == 1) if number in (0, 1) else -1


def _chunk(table: Table, rows: Rows, names: dict[str, str], positions: dict[str, int]) -> Chunk:
    columns = pick(rows.cells, range(len(positions)))
    cells: dict[str | None, Sequence[Any]] = {name: columns[positions[real]] for name, real in names.items()}
    return Chunk(cells or {None: rows.cells}, places_of(table, rows), len(rows.lines), table.from_file)

"""Rows in any of the four layouts, turned into (basket, item) entries."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress
from typing import Any, TypeAlias

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.amounts import read_amounts, report_unread
from miner.readers.bins import binner
from miner.readers.columns import Places, combine, encode, keep, line_numbers, pick, reading
from miner.readers.conventions import Conventions
from miner.readers.customers import customers_of
from miner.readers.files.base import FileTable, conventions_of, places_of
from miner.readers.items import IGNORED, NULL, Vocabulary, normal_item, null_texts
from miner.readers.keys import SizeGuard, basket_key, key_column, keyed_rows
from miner.readers.list_columns import list_separator
from miner.readers.lists import Unsplit, first_nested, items_of, unsplit
from miner.readers.matrices import Matrix
from miner.readers.numerals import truth_of
from miner.readers.quantities import counted_item
from miner.readers.resolving import check_header, item_columns, needed_columns, resolve_columns, spellings, value_in
from miner.readers.rows import NO_TIME, Column, Entries, Formula, LoadStats, Rows, Table
from miner.readers.segments import segments_in, segments_of
from miner.readers.text import check_texts, shown, text_of

__all__ = ["Encoder", "basket_key", "needed_columns", "normal_item", "resolve_columns"]

Found: TypeAlias = tuple[Ints, Ints]  # For each value in a chunk: its row, and its number in the vocabulary.


@dataclass(frozen=True)
class RowBatch:
    """Some rows, by the settled names of their columns. Ragged rows are one column, named None."""

    cells: Mapping[str | Formula | None, Sequence[Any]]
    places: Places
    length: int
    cleaned: bool

    def column(self, name: str | Formula | None) -> Column:
        return encode(self.cells[name], self.cleaned)


class Encoder:
    """Applies a settled description to the tables of one load, and keeps the tally."""

    def __init__(self, description: Description, stats: LoadStats) -> None:
        self._description = description
        self._stats = stats
        self._nulls = null_texts(description)
        self._vocabulary = Vocabulary(description)
        self._sizes = SizeGuard()
        self._dates = Conventions().of_time(description)
        self._longest_list = 0
        self._measured: set[str] | None = None  # One-hot columns that hold more than 1 somewhere, and never 0.

    def entries(self, table: Table) -> Iterator[Entries]:
        description = self._description
        check_header(description, table)
        names = spellings(description, table.columns, table.name)
        if table.columns and not names:
            raise InputError(f"{table.name} has named columns, but this dataset is read as a list of items per row.")
        has_roles = description.basket or description.time or description.segment or description.where
        if isinstance(table, Matrix) and description.layout == "onehot" and not (has_roles or description.null):
            yield from self._marked(table, names)
            return
        real = dict[str | Formula, str | Formula](names.items())
        if (value := value_in(description, table.columns, table.name)) is not None:
            real[value] = value
        segments = segments_in(description, table.columns, table.name)
        real.update({one: one for one in segments})
        wanted = list(dict.fromkeys(real.values()))
        positions = {name: position for position, name in enumerate(wanted)}
        find = self._finder(table)
        if isinstance(table, FileTable):
            if table.ambiguity:
                raise InputError(table.ambiguity)
            self._stats.labels.update((normal_item(item, description), name) for item, name in table.labels.items())
        dates = conventions_of(table, description.time).of_time(description) if description.time is not None else None
        marks, unread, example = conventions_of(table, value) if value is not None else Conventions(), 0, None
        with reading(table.scan(wanted, self._stats) if isinstance(table, FileTable) else table.read(wanted)) as chunks:
            for rows in chunks:
                self._stats.rows += len(rows.lines)
                batch, keys = self._keyed(_batch(table, rows, real, positions))
                if not batch.length:
                    continue
                found, numbers = find(batch)
                entries = self._entries(keys, keys.codes[found], numbers, batch.places.only(found))
                if value is not None:
                    read = read_amounts(batch.cells[value], self._nulls, marks, batch.places)
                    unread, example = unread + int(read.unread.sum()), example or read.example
                    entries = replace(entries, amounts=read.amounts[numbers >= 0])
                if description.customer is not None:
                    whose = customers_of(keys, batch.column(description.customer), self._nulls, batch.places)
                    entries = replace(entries, customers=whose)
                entries = self._segmented(entries, keys, list(map(batch.column, segments)), batch.places)
                if dates:
                    moments = self._moments(batch.column(description.time), dates, batch.places)
                    entries = replace(entries, times=_latest(keys, moments), row_times=moments[found[numbers >= 0]])
                if description.label is not None and description.layout == "long":
                    labels = batch.column(description.label)
                    named = ["" if label in self._nulls else label for label in labels.values]
                    entries = replace(entries, labels=Column(named, labels.codes[numbers >= 0]))
                yield entries
        if example is not None:
            report_unread(self._stats, unread, example, table.name)

    def _marked(self, matrix: Matrix, names: Mapping[str, str]) -> Iterator[Entries]:
        """One-hot with no step for each empty cell, of which a sparse matrix may have billions."""
        items = {real: name for name, real in names.items()}
        texts = [items.get(column, "") for column in matrix.columns]
        for lines, rows, columns in matrix.marks():
            self._stats.rows += len(lines)
            places = Places(matrix.name, matrix.unit, line_numbers(Rows([], lines)))
            _, keys = self._keyed(RowBatch({}, places, len(lines), cleaned=True))
            numbers = self._vocabulary.numbers(keep(Column(texts, columns)), places.only(rows))
            yield self._entries(keys, rows, numbers, places.only(rows))

    def long_entries(
        self, keys: Column, items: Column, where: str, segments: Sequence[Column] = (), time: Column | None = None
    ) -> Entries:
        """The long layout from columns that are in text form already."""
        places = Places(where)
        self._stats.rows += len(keys.codes)
        keyed = keyed_rows([keys], self._nulls)
        rows = slice(None) if keyed is None else keyed
        self._leave_out("rows with no key", 0 if keyed is None else np.count_nonzero(~keyed))
        keys = key_column([keep(keys, rows)], places)
        entries = self._entries(keys, keys.codes, self._vocabulary.numbers(keep(items, rows), places), places)
        if time:
            entries = replace(entries, times=_latest(keys, self._moments(keep(time, rows), self._dates, places)))
        return self._segmented(entries, keys, [keep(column, rows) for column in segments], places)

    @property
    def items(self) -> list[str]:
        return self._vocabulary.items

    def numbers_of(self, texts: list[str], name: str | None, where: str) -> Ints:
        """For distinct values, each one's place in `items`, or NULL or IGNORED. `name` is for a column among many."""
        description, places = self._description, Places(where)
        column = Column(texts, np.arange(len(texts)))
        if name is None:
            return self._vocabulary.numbers(column, places)
        if description.layout == "table":
            if name in description.edges:
                texts = places.convert(column, binner(name, description.edges[name], Conventions(), self._nulls))
            return self._vocabulary.numbers(Column(texts, column.codes), places, f"{name}=")
        numbers = np.full(len(texts), NULL)
        if texts:
            rows, found = self._onehot(RowBatch({name: texts}, places, len(texts), cleaned=False), [name])
            numbers[rows] = found
            self._measured = None
        return numbers

    def moments_of(self, texts: list[str], where: str) -> Ints:
        """For the distinct values of the time's column."""
        each = Column(texts, np.arange(len(texts)))
        return self._moments(each, self._dates, Places(where))

    def finish(self, longest_list: int = 0) -> None:
        """Adds the warnings that need the whole load. `longest_list` is for cells that were split elsewhere."""
        self._longest_list = max(self._longest_list, longest_list)
        warnings = self._vocabulary.warnings()
        if self._longest_list and (found := unsplit(self._vocabulary.items, all_single=self._longest_list == 1)):
            warnings += self._unsplit_warning(found)
        warnings += self._quantity_warning()
        if self._measured:
            warnings.append(
                f"Column {shown(min(self._measured))} is above 0 in every row, so every basket holds it. "
                "If it is an id or a total, name it with --basket or --exclude-column, and --replace."
            )
        self._stats.warnings.extend(one for one in dict.fromkeys(warnings) if one not in self._stats.warnings)

    def _unsplit_warning(self, found: Unsplit) -> list[str]:
        mark, description = found.separator, self._description
        if description.delimiter is not None or (mark == "," and description.items is not None):
            return []
        if mark == ",":  # Each line is in quotes.
            doubt = f"{shown(found.item)} would be one item. If it is a list, pass --no-header --items column1."
        else:
            doubt = f"{shown(found.item)} would be one item. If {mark!r} separates items, pass --delimiter {mark!r}."
        if found.is_clear:
            raise InputError(f"{doubt} If it is one item, pass --delimiter ','.")
        return [doubt.replace("would be", "is", 1)]

    def _quantity_warning(self) -> list[str]:
        """Of the items that look counted, though their column does not, names one that also stands alone."""
        if self._description.items is None or self._description.quantities:
            return []
        items = set(self._vocabulary.items)
        counted = {item: one.name for item in items if (one := counted_item(item))}
        self._stats.has_counted_names |= bool(counted)
        return [
            f"{shown(item)} and {shown(counted[item])} are two items, since their column as a whole has no "
            "quantities. --quantities drop makes them one, and --quantities keep ends this warning."
            for item in sorted(item for item, name in counted.items() if name in items)[:1]
        ]

    def _leave_out(self, reason: str, count: int | np.integer[Any]) -> None:
        if count:
            self._stats.left_out[reason] += int(count)

    def _keyed(self, batch: RowBatch) -> tuple[RowBatch, Column]:
        """The rows that have a key, and their keys."""
        if not self._description.basket:
            first = self._stats.last_key + 1
            self._stats.last_key += batch.length
            return batch, Column(list(map(str, range(first, first + batch.length))), np.arange(batch.length))
        parts = [batch.column(name) for name in self._description.basket]
        if (keyed := keyed_rows(parts, self._nulls)) is not None:
            self._leave_out("rows with no key", np.count_nonzero(~keyed))
            marks = keyed.tolist()
            cells = {name: list(compress(column, marks)) for name, column in batch.cells.items()}
            batch = RowBatch(cells, batch.places.only(keyed), sum(marks), batch.cleaned)
            parts = [keep(part, keyed) for part in parts]
        return batch, key_column(parts, batch.places)

    def _segmented(self, entries: Entries, keys: Column, columns: Sequence[Column], places: Places) -> Entries:
        if not columns:
            return entries
        return replace(entries, segments=segments_of(keys, columns, self._nulls, places, self._stats.disputes))

    def _moments(self, column: Column, dates: Conventions, places: Places) -> Ints:
        moments = places.convert(column, lambda text: NO_TIME if text in self._nulls else dates.moment(text))
        return np.array(moments, dtype=np.int64)[column.codes]

    def _entries(self, keys: Column, key_codes: Ints, numbers: Ints, places: Places) -> Entries:
        if not (kept := numbers >= 0).all():
            self._leave_out("ignored items", np.count_nonzero(numbers == IGNORED))
            if self._description.layout in ("long", "table"):  # Elsewhere an empty cell is only padding.
                self._leave_out("empty values", np.count_nonzero(numbers == NULL))
            key_codes, numbers, places = key_codes[kept], numbers[kept], places.only(kept)
        if not self._description.max_basket_size:  # Otherwise only a basket's whole size tells whether it counts.
            self._sizes.check(keys.values, key_codes, numbers, places)
        items = keep(Column(self._vocabulary.items, numbers))
        return Entries(keys.values, list(items.values), key_codes, items.codes)

    def _finder(self, table: Table) -> Callable[[RowBatch], Found]:
        description = self._description
        if description.layout == "long":
            return self._long
        if description.layout == "baskets":
            separator = list_separator(description, table)
            return lambda batch: self._baskets(batch, separator)
        names = item_columns(description, table.columns)
        if description.layout == "onehot":
            return lambda batch: self._onehot(batch, names)
        bins = {
            name: binner(name, edges, conventions_of(table, name), self._nulls)
            for name, edges in description.edges.items()
        }
        return lambda batch: self._table(batch, names, bins)

    def _long(self, batch: RowBatch) -> Found:
        name = self._description.item
        if first_nested(batch.cells[name][:1]) == 0:
            raise batch.places.error(0, f"column {name!r} holds lists. Name it with --items, not --item.")
        items = batch.column(name)
        numbers = self._vocabulary.numbers(items, batch.places)
        if self._description.label is not None:
            labels = batch.column(self._description.label)
            batch.places.convert(labels, lambda label: check_texts([label], "label"))
            firsts, pairs = combine([items, labels], batch.length)
            counted = zip(
                *(ints.tolist() for ints in (numbers[firsts], labels.codes[firsts], np.bincount(pairs))), strict=True
            )
            for number, code, count in counted:
                if number >= 0 and labels.values[code] not in self._nulls:
                    self._stats.labels[self._vocabulary.items[number], labels.values[code]] += count
        return np.arange(batch.length), numbers

    def _baskets(self, batch: RowBatch, separator: str) -> Found:
        name = self._description.items
        lists: Sequence[Collection[Any]] = batch.cells[name]
        if name is not None:
            split: list[Collection[Any]] = []
            try:
                forms, left_out = self._description.quantity_forms, self._stats.left_out
                split.extend(items_of(cell, separator, forms, left_out) for cell in batch.cells[name])
            except InputError as error:
                raise batch.places.error(len(split), error) from None
            lists = split
        lengths = np.fromiter(map(len, lists), np.int64, batch.length)
        self._longest_list = max(self._longest_list, int(lengths.max()))
        rows = np.repeat(np.arange(batch.length), lengths)
        values = list(chain.from_iterable(lists))
        if (nested := first_nested(values)) >= 0:
            problem = f"{shown(text_of(values[nested]))} is not a single item. Give a flat list of text or numbers."
            raise batch.places.error(rows[nested], problem)
        return rows, self._vocabulary.numbers(encode(values, batch.cleaned), batch.places.only(rows))

    def _table(self, batch: RowBatch, names: list[str], bins: dict[str, Callable[[str], str]]) -> Found:
        numbers = []
        for name in names:
            column = batch.column(name)
            if name in bins:
                column = Column(batch.places.convert(column, bins[name]), column.codes)
            numbers.append(self._vocabulary.numbers(column, batch.places, f"{name}="))
        return np.repeat(np.arange(batch.length), len(names)), np.column_stack(numbers).ravel()

    def _onehot(self, batch: RowBatch, names: list[str]) -> Found:
        cells = encode(list(chain.from_iterable(batch.cells[name] for name in names)), cleaned=True)
        truths = [0 if text in self._nulls else truth_of(text) for text in cells.values]
        marks = np.array(truths, dtype=np.int8)[cells.codes].reshape(len(names), batch.length).T
        if len(wrong := np.argwhere(marks < 0)):
            row, position = wrong[0]
            value = cells.values[cells.codes[position * batch.length + row]]
            raise batch.places.error(
                row,
                f"column {shown(names[position])} holds {shown(value)}, not a number, true/false or yes/no. "
                "Leave it out with --exclude-column, make it the key with --basket, or name the value with --null.",
            )
        if self._measured is None:
            self._measured = set(compress(names, marks.max(axis=0) > 1)) if batch.length > 2 else set()
        self._measured.intersection_update(compress(names, marks.min(axis=0)))
        rows, positions = np.nonzero(marks)
        return rows, self._vocabulary.numbers(keep(Column(names, positions)), batch.places.only(rows))


def _latest(keys: Column, moments: Ints) -> Ints:
    times = np.full(len(keys.values), NO_TIME, dtype=np.int64)
    np.maximum.at(times, keys.codes, moments)
    return times


def _batch(
    table: Table, rows: Rows, names: Mapping[str | Formula, str | Formula], positions: Mapping[str | Formula, int]
) -> RowBatch:
    columns = pick(rows.cells, range(len(positions)))
    cells: dict[str | Formula | None, Sequence[Any]] = {name: columns[positions[real]] for name, real in names.items()}
    return RowBatch(cells or {None: rows.cells}, places_of(table, rows), len(rows.lines), table.from_file)

"""Rows in any of the four layouts, turned into (basket, item) entries."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, compress
from typing import Any, TypeAlias

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.attributes import AttributeReader
from miner.readers.bins import binner
from miner.readers.columns import Places, RowBatch, combine, encode, keep, line_numbers, pick, reading, values_at
from miner.readers.conventions import Conventions
from miner.readers.files.base import FileTable, conventions_of, places_of
from miner.readers.items import IGNORED, NULL, ItemReader, no_outcomes, normal_item, null_texts
from miner.readers.keys import SizeGuard, key_column, keyed_rows
from miner.readers.list_columns import list_separator
from miner.readers.lists import Unsplit, first_nested, items_of, unsplit
from miner.readers.matrices import MatrixTable
from miner.readers.numerals import marks_column, truth_of
from miner.readers.quantities import counted_item
from miner.readers.resolving import attribute_sources, check_header, item_columns, spellings
from miner.readers.rows import Column, Entries, Formula, LoadStats, Rows, Table
from miner.readers.text import shown
from miner.text.values import text_of

NO_OUTCOME = "rows with no outcome"
Found: TypeAlias = tuple[Ints, Ints]  # For each value in a chunk: its row, and its number in the vocabulary.


class Encoder:
    """Applies a settled description to the tables of one load, and keeps the tally."""

    def __init__(
        self,
        description: Description,
        stats: LoadStats,
        *,
        needs_outcome: bool = True,
        only_keys: Callable[[Sequence[str]], Mask] | None = None,
    ) -> None:
        self._description, self._only_keys = description, only_keys
        self._outcome = description.outcome_parts[0] if needs_outcome else ""
        self._unknown = no_outcomes(description)
        self._stats = stats
        self._nulls = null_texts(description)
        self._vocabulary = ItemReader(description)
        self._sizes = SizeGuard()
        self._attributes: list[AttributeReader] = []
        self._longest_list, self._has_python_lists = 0, False  # Python has no other way to say that a text is one item.
        self._measured: set[str] | None = None  # One-hot columns that hold more than 1 somewhere, and never 0.

    def entries(self, table: Table) -> Iterator[Entries]:
        description = self._description
        check_header(description, table)
        names = spellings(description, table.columns, table.name)
        if table.columns and not names:
            raise InputError(f"{table.name} has named columns, but this dataset is read as a list of items per row.")
        has_roles = description.basket or description.attributes or description.where
        if isinstance(table, MatrixTable) and description.layout == "onehot" and not (has_roles or description.null):
            yield from self._marked(table, names)
            return
        real = sources_read(description, table)
        wanted = list(dict.fromkeys(real.values()))
        positions = {name: position for position, name in enumerate(wanted)}
        if isinstance(table, FileTable):
            self._has_python_lists |= table.is_in_memory and not table.columns
            if table.ambiguity:
                raise InputError(table.ambiguity)
            self._stats.labels.update((normal_item(item, description), name) for item, name in table.labels.items())
        entries_of = self.for_batches(table)
        with reading(table.scan(wanted, self._stats) if isinstance(table, FileTable) else table.read(wanted)) as chunks:
            for rows in chunks:
                if (entries := entries_of(batch_of(table, rows, real, positions))).keys:
                    yield entries

    def keys(self, table: Table) -> Iterator[Sequence[str]]:
        """The keys of some rows at a time. No other column is read, so none has to make sense."""
        sources = sources_read(self._description, table)
        real: dict[str | Formula, str | Formula] = {name: sources[name] for name in self._description.basket}
        positions = {name: position for position, name in enumerate(dict.fromkeys(real.values()))}
        with reading(table.read(list(positions))) as chunks:
            for rows in chunks:
                yield self._keyed(batch_of(table, rows, real, positions))[1].values

    def for_batches(self, table: Table) -> Callable[[RowBatch], Entries]:
        """A function for batches of the table's rows, which have the columns of `sources_read`."""
        find, attributes = self._finder(table), AttributeReader(self._description, table, self._stats)
        self._attributes.append(attributes)

        def entries_of(batch: RowBatch) -> Entries:
            self._stats.rows += batch.length
            if self._outcome and (known := keyed_rows([batch.column(self._outcome)], self._unknown)) is not None:
                self._leave_out(NO_OUTCOME, np.count_nonzero(~known))
                batch = batch.only(known)
            batch, keys = self._keyed(batch)
            if self._only_keys:
                wanted = self._only_keys(keys.values)[keys.codes]
                batch, keys = batch.only(wanted), keep(keys, wanted)
            if not batch.length:
                return Entries([], [], keys.codes, keys.codes)
            found, numbers = find(batch)
            entries = self._entries(keys, keys.codes[found], numbers, batch.places.only(found))
            if self._description.attributes:
                entries = attributes.added_to(entries, batch, keys, found[numbers >= 0])
            return self._labelled(entries, batch, numbers >= 0) if self._description.label is not None else entries

        return entries_of

    def _marked(self, matrix: MatrixTable, names: Mapping[str, str]) -> Iterator[Entries]:
        """One-hot with no step for each empty cell, of which a sparse matrix may have billions."""
        items = {real: name for name, real in names.items()}
        texts = [items.get(column, "") for column in matrix.columns]
        for lines, rows, columns in matrix.marks():
            self._stats.rows += len(lines)
            places = Places(matrix.name, matrix.unit, line_numbers(Rows([], lines)))
            _, keys = self._keyed(RowBatch({}, places, len(lines), cleaned=True))
            numbers = self._vocabulary.numbers(keep(Column(texts, columns)), places.only(rows))
            yield self._entries(keys, rows, numbers, places.only(rows))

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
                texts = places.convert(column, binner(name, description, Conventions()))
            return self._vocabulary.numbers(Column(texts, column.codes), places, f"{name}=")
        numbers = np.full(len(texts), NULL)
        if texts:
            rows, found = self._onehot(RowBatch({name: texts}, places, len(texts), cleaned=False), [name])
            numbers[rows] = found
            self._measured = None
        return numbers

    def finish(self, longest_list: int = 0) -> None:
        """Adds the warnings that need the whole load. `longest_list` is for cells that were split elsewhere."""
        while self._attributes:
            self._attributes.pop(0).finish()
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
        if found.is_clear and not self._has_python_lists:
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
            batch, parts = batch.only(keyed), [keep(part, keyed) for part in parts]
        return batch, key_column(parts, batch.places)

    def _labelled(self, entries: Entries, batch: RowBatch, kept: Mask) -> Entries:
        """In the long layout, where each row that is `kept` is an entry."""
        if self._description.layout != "long":
            return entries
        texts, codes = labels = batch.column(self._description.label)
        batch.places.check(labels, "label")
        both = (
            Column(entries.items, entries.item_codes),
            Column(["" if one in self._nulls else one for one in texts], codes[kept]),
        )
        firsts, pairs = combine(both, len(entries.item_codes))
        for item, label, count in zip(
            *(values_at(one, firsts) for one in both), np.bincount(pairs).tolist(), strict=True
        ):
            if label:
                self._stats.labels[item, label] += count
        return replace(entries, labels=both[1])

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
        bins = {name: binner(name, description, conventions_of(table, name)) for name in description.edges}
        return lambda batch: self._table(batch, names, bins)

    def _long(self, batch: RowBatch) -> Found:
        name = self._description.item
        if not isinstance(cells := batch.cells[name], Column) and first_nested(cells[:1]) == 0:
            raise batch.places.error(0, f"column {name!r} holds lists. Name it with --items, not --item.")
        return np.arange(batch.length), self._vocabulary.numbers(batch.column(name), batch.places)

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
        codes = cells.codes.reshape(len(names), batch.length)
        for code, text in enumerate(cells.values):
            if text not in self._nulls and (truths[code] < 0 or text.lower() == "no"):
                for position in (place for place, name in enumerate(names) if marks_column(text, name)):
                    marks[codes[position] == code, position] = 1
        if len(wrong := np.argwhere(marks < 0)):
            row, position = wrong[0]
            value = cells.values[codes[position, row]]
            raise batch.places.error(
                row,
                f"column {shown(names[position])} holds {shown(value)}, not a number, true/false or yes/no, "
                "nor the end of its name. "
                "Leave it out with --exclude-column, make it the key with --basket, or name the value with --null.",
            )
        if self._measured is None:
            self._measured = set(compress(names, marks.max(axis=0) > 1)) if batch.length > 2 else set()
        self._measured.intersection_update(compress(names, marks.min(axis=0)))
        rows, positions = np.nonzero(marks)
        return rows, self._vocabulary.numbers(keep(Column(names, positions)), batch.places.only(rows))


def sources_read(description: Description, table: Table) -> dict[str | Formula, str | Formula]:
    """The table's own column or formula behind each column of a batch."""
    carried = chain.from_iterable(attribute_sources(description, table.columns, table.name).values())
    return {**{one: one for one in carried}, **dict[Any, Any](spellings(description, table.columns, table.name))}


def batch_of(
    table: Table, rows: Rows, names: Mapping[str | Formula, str | Formula], positions: Mapping[str | Formula, int]
) -> RowBatch:
    columns = pick(rows.cells, range(len(positions)))
    cells: dict[str | Formula | None, Sequence[Any]] = {name: columns[positions[real]] for name, real in names.items()}
    return RowBatch(cells or {None: rows.cells}, places_of(table, rows), len(rows.lines), table.from_file)

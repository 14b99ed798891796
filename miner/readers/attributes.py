"""From the cells of some rows to what their baskets carry: a time, amounts, a customer, segments."""

from dataclasses import replace

import numpy as np

from miner.compute.arrays import Ints
from miner.errors import InputError
from miner.options.description import Attribute, Description
from miner.readers.amounts import read_amounts, report_unread
from miner.readers.columns import Places, RowBatch, combine, values_at
from miner.readers.conventions import Conventions
from miner.readers.files.base import conventions_of
from miner.readers.items import null_texts
from miner.readers.moments import iso_moments
from miner.readers.resolving import attribute_sources
from miner.readers.rows import NO_TIME, Column, Entries, Formula, LoadStats, RowTimes, Table
from miner.readers.segments import joined_values
from miner.readers.text import shown


class AttributeReader:
    """For one table. It reads each attribute by its kind."""

    def __init__(self, description: Description, table: Table, stats: LoadStats) -> None:
        self._stats, self._where, self._nulls = stats, table.name, null_texts(description)
        self._sources = attribute_sources(description, table.columns, table.name)
        self._conventions = {one: conventions_of(table, sources[0]) for one, sources in self._sources.items()}
        for attribute in (one for one in self._sources if one.kind == "time"):
            self._conventions[attribute].of_time(description)
        self._unread, self._example = 0, ""

    def added_to(self, entries: Entries, batch: RowBatch, keys: Column, rows: Ints) -> Entries:
        """`rows` has each entry's row in the batch."""
        found: dict[Attribute, Ints | Column] = {}
        for attribute, sources in self._sources.items():
            if attribute.kind == "time":
                moments = moments_of(batch.column(sources[0]), self._conventions[attribute], self._nulls, batch.places)
                found[attribute] = _latest(keys, moments)
                entries = replace(entries, row_times=RowTimes(keys.codes, moments, rows))
            elif attribute.kind == "amount":
                found[attribute] = self._amounts(batch, sources[0], self._conventions[attribute])[rows]
            elif attribute.kind == "text":
                found[attribute] = self._least(attribute, 0, batch, keys)
            else:
                parts = [self._least(attribute, place, batch, keys) for place in range(len(sources))]
                firsts, codes = combine(parts, len(keys.values))
                arrays = zip(*(values_at(part, firsts) for part in parts), strict=True)
                found[attribute] = Column(list(map(joined_values, arrays)), codes)
        return replace(entries, attributes=found)

    def finish(self) -> None:
        if self._unread:
            report_unread(self._stats, self._unread, self._example, self._where)

    def _amounts(self, batch: RowBatch, source: str | Formula, conventions: Conventions) -> Ints:
        read = read_amounts(batch.cells[source], self._nulls, conventions, batch.places)
        self._unread, self._example = self._unread + int(read.unread.sum()), self._example or read.example or ""
        return read.amounts

    def _least(self, attribute: Attribute, place: int, batch: RowBatch, keys: Column) -> Column:
        """For each key. A row with no value leaves it to the basket's other rows."""
        column = batch.column(self._sources[attribute][place])
        batch.places.check(column, attribute.option)
        ordered = sorted(set(column.values) - self._nulls)
        ranks = dict(zip(ordered, range(len(ordered)), strict=True))
        ranked = np.array([ranks.get(value, len(ranks)) for value in column.values])[column.codes]
        least = np.full(len(keys.values), len(ranks))
        np.minimum.at(least, keys.codes, ranked)
        for row in np.flatnonzero((ranked != least[keys.codes]) & (ranked < len(ranks)))[:1]:
            if attribute.kind == "text":
                key = keys.codes[row]
                problem = two_values(attribute, keys.values[key], ordered[least[key]], ordered[ranked[row]])
                raise batch.places.error(row, problem)
            self._stats.disputes.add(place)
        return Column([*ordered, ""], least)


def moments_of(column: Column, dates: Conventions, nulls: set[str], places: Places) -> Ints:
    """For each row."""
    moments = iso_moments(column.values) if (nulls - {""}).isdisjoint(column.values) else None
    if moments is None:
        moments = np.array(
            places.convert(column, lambda text: NO_TIME if text in nulls else dates.moment(text)), np.int64
        )
    return moments[column.codes]


def _latest(keys: Column, moments: Ints) -> Ints:
    times = np.full(len(keys.values), NO_TIME, dtype=np.int64)
    np.maximum.at(times, keys.codes, moments)
    return times


def two_values(attribute: Attribute, key: str, one: str, other: str) -> InputError:
    return InputError(
        f"Basket {shown(key)} has rows of two {attribute.option}s, {shown(one)} and {shown(other)}. Correct them, "
        f"or make the {attribute.option} a part of the key with one more --basket."
    )

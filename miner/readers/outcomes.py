"""--outcome: which columns are measurements, ids or times, and the edges that separate the outcome."""

import logging
import math
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from miner.compute.arrays import Floats, Ints
from miner.errors import InputError, suggest
from miner.options.description import Description
from miner.readers.bins import DEFAULT_BINS, equal_frequency, is_word, sorting_values
from miner.readers.columns import encode, pick
from miner.readers.conventions import Conventions
from miner.readers.files.base import conventions_of
from miner.readers.items import PLACEHOLDERS, no_outcomes, normal_item, null_texts
from miner.readers.moments import is_date
from miner.readers.rows import Column, Table
from miner.readers.text import find_column, shown

log = logging.getLogger("miner")

_CATEGORIES = 12  # A column of numbers with more values is a measurement,
_NUMBERED_CATEGORIES = 50  # unless it is named as an id. With more than these, that is left out.
_MOST_TEXTS = 20_000
_ID_NAME = re.compile(r"(?i:(^|[^a-z])(id|uuid|key)$)|[a-z](Id|ID)$")
_TIME_NAME = re.compile(r"(?i)timestamp|epoch|date|(^|[^a-z])(ts|at|time)$")


@dataclass
class _Census:
    """Of one column. Its numbers are in the temporary table."""

    conventions: Conventions
    rows: int = 0
    rows_with_numbers: int = 0
    texts: set[str] = field(default_factory=set)  # Those that are no numbers, up to about _MOST_TEXTS.


def fitted_to_outcome(description: Description, tables: Sequence[Table], names: Sequence[str]) -> Description:
    """With edges for the measurements among these columns, and without the ids and times. It reads every row."""
    censuses, edges, unused = [_Census(Conventions()) for _ in names], {}, []
    with sorting_values() as database:
        outcomes = {one for table in tables for one in _count(database, table, description, names, censuses)}
        _check_outcomes(description, outcomes)
        query = "SELECT value, sum(count), sum(cases) FROM seen WHERE position = ? GROUP BY value ORDER BY value"
        database.execute("CREATE INDEX by_column ON seen (position)")
        for position, (name, census) in enumerate(zip(names, censuses, strict=True)):
            values, counts, cases = np.fromiter(database.execute(query, [position]), np.dtype((float, 3))).T
            kind = _kind(name, census, values)
            if kind == "measurement":
                edges[name] = separating_edges(values, counts, cases) or _usual_edges(values, counts)
            elif kind != "category" and not description.column:
                unused.append(name)
    return replace(description, edges=description.edges | edges, unused_columns=tuple(unused))


def name_unused(description: Description) -> None:
    if named := ", ".join(map(shown, description.unused_columns)):
        log.info("These columns are ids or times, and give no conditions: %s. To choose, give --column.", named)


def _count(
    database: sqlite3.Connection, table: Table, description: Description, names: Sequence[str], censuses: list[_Census]
) -> set[str]:
    """Gives the outcomes that occur."""
    nulls, outcomes, (column, wanted) = null_texts(description), set[str](), description.outcome_parts
    real = [find_column(name, table.columns, table.name) for name in (column, *names)]
    unknown = no_outcomes(description)
    for name, census in zip(real[1:], censuses, strict=True):
        census.conventions = conventions_of(table, name)
    for position, cells, outcome, weights in _pairs(table, real):
        texts = [normal_item(text, description) for text in outcome.values]
        is_case = np.array([text == normal_item(wanted, description) for text in texts])[outcome.codes]
        weights = weights * np.array([text not in unknown for text in outcome.values])[outcome.codes]
        counts, cases = (np.bincount(cells.codes, some, len(cells.values)) for some in (weights, weights * is_case))
        if not position:
            outcomes.update(text for text, count in zip(texts, counts.tolist(), strict=True) if count)
            continue
        census, numbers = censuses[position - 1], []
        for text, count, its_cases in zip(cells.values, counts.tolist(), cases.tolist(), strict=True):
            if not count or text in nulls or text.lower() in PLACEHOLDERS:
                continue
            census.rows += count
            if (number := _number(census.conventions, text)) is not None:
                census.rows_with_numbers += count
                numbers.append((position - 1, number, count, its_cases))
            elif len(census.texts) <= _MOST_TEXTS:
                census.texts.add(text)
        database.executemany("INSERT INTO seen VALUES (?, ?, ?, ?)", numbers)
    return outcomes


def _pairs(table: Table, names: Sequence[str]) -> Iterator[tuple[int, Column, Column, Ints]]:
    """Some of a column's cells beside those of the first column, with the rows that have each pair."""
    if tallies := getattr(table, "tallies", None):  # A database counts them, and its rows stay there.
        for position, name in enumerate(names):
            found = tallies(name, names[0])
            while some := list(islice(found, 50_000)):
                cells, outcomes, counts = zip(*some, strict=True)
                yield position, encode(cells, table.from_file), encode(outcomes, table.from_file), np.array(counts)
        return
    for rows in table.read(names):
        columns = [encode(cells, table.from_file) for cells in pick(rows.cells, range(len(names)))]
        yield from ((n, one, columns[0], np.ones(len(rows.lines), np.int64)) for n, one in enumerate(columns))


def _number(conventions: Conventions, text: str) -> float | None:
    with suppress(InputError, OverflowError):
        if (number := conventions.number(text)) is not None and math.isfinite(number):
            return float(number) + 0.0
    return None


def _check_outcomes(description: Description, outcomes: set[str]) -> None:
    column, value = description.outcome_parts
    if normal_item(value, description) not in outcomes:
        raise InputError(f"--outcome: no row has {value!r} in {column!r}. {suggest(value, sorted(outcomes)[:1000])}")
    if len(alike := sorted(one for one in outcomes if one.casefold() == value.casefold())) > 1:
        raise InputError(f"--outcome: {column!r} has both {alike[0]!r} and {alike[1]!r}. --fold-case merges them.")
    if len(outcomes) == 1:
        raise InputError(
            f"--outcome: {column!r} is {value!r} or empty in every row, and a row with no outcome is left out. "
            "Give the other rows a value too, such as 0 or ok."
        )


def _kind(name: str, census: _Census, values: Floats) -> str:
    distinct = len(values) + len(census.texts)
    has_few_words = len(values) > _CATEGORIES >= len(census.texts) and all(map(is_word, census.texts))
    if not len(values) or (10 * census.rows_with_numbers < 9 * census.rows and not has_few_words):
        if len(census.texts) > _CATEGORIES and all(map(is_date, sorted(census.texts)[:: 1 + len(census.texts) // 50])):
            return "time"
        is_id = len(census.texts) > _MOST_TEXTS or (census.rows >= 10 and 10 * distinct > 9 * census.rows)
        return "id" if is_id else "category"
    if _TIME_NAME.search(name) and values[0] >= 19_000_000:  # Past 20240201, or seconds since 1970.
        return "time"
    if _ID_NAME.search(name):
        return "id" if distinct > min(_NUMBERED_CATEGORIES, census.rows / 2) else "category"
    if distinct == census.rows >= 10 and (values % 1 == 0).all() and values[-1] - values[0] < 1.2 * distinct:
        return "id"
    return "measurement" if distinct > _CATEGORIES or (distinct >= 5 and 2 * distinct > census.rows) else "category"


def _usual_edges(values: Floats, counts: Floats) -> list[float]:
    pairs = list(zip(values.tolist(), counts.astype(int).tolist(), strict=True))
    return equal_frequency(lambda: pairs, int(counts.sum()), DEFAULT_BINS)


def separating_edges(values: Floats, counts: Floats, cases: Floats) -> list[float]:
    """Fayyad and Irani's splits: each where the outcome's entropy falls most, while that pays for describing it.

    `values` are distinct and rising, each with its rows and those of them that have the outcome.
    """
    edges, parts = [], [slice(0, len(values))]
    while parts:
        part = parts.pop()
        rows, hits = np.cumsum(counts[part]), np.cumsum(cases[part])
        if len(rows) < 2:
            continue
        sides = [(rows[:-1], hits[:-1]), (rows[-1] - rows[:-1], hits[-1] - hits[:-1])]
        place = int(np.argmin((sum(n * _entropy(k / n) for n, k in sides) / rows[-1]).round(12)))
        (n, k), *halves = (rows[-1], hits[-1]), *((n[place], k[place]) for n, k in sides)
        gain = n * _entropy(k / n) - sum(n * _entropy(k / n) for n, k in halves)
        # In the paper each entropy is weighted by the classes present. That is two, wherever it is not 0.
        cost = math.log2(n - 1) + math.log2(7) - 2 * (_entropy(k / n) - sum(_entropy(k / n) for n, k in halves))
        if gain > cost:
            cut = part.start + place + 1
            edges.append(_between(values[cut - 1], values[cut]))
            parts += [slice(part.start, cut), slice(cut, part.stop)]
    return sorted(edges)


def _entropy(rate: Floats) -> Floats:
    return np.asarray(-sum(share * np.log2(np.maximum(share, 1e-300)) for share in (rate, 1 - rate)))


def _between(low: float, high: float) -> float:
    """Halfway, without the digits that floats add."""
    middle = float(f"{low / 2 + high / 2:.14g}")
    return middle + 0.0 if low < middle <= high else float(high)

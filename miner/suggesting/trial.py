"""A reading is a guess until the readers have made baskets of a sample with it."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from miner.compute.arrays import distinct
from miner.errors import InputError, MinerError
from miner.options.description import Description
from miner.readers.files.base import implied_layout
from miner.readers.layouts import Encoder, resolve_columns
from miner.readers.names import most_frequent
from miner.readers.rows import LoadStats
from miner.readers.text import loosely
from miner.suggesting.sample import Sample
from miner.text.shell import printable

log = logging.getLogger("miner")

Options = dict[str, Any]

FEW_ROWS = 10  # Too few for anything to have to recur.
_FAR_BEHIND, _HOPELESS = 0.3, 0.2  # Of the best score of its table, and of all.
_TRIALS = 12
_TAKEN_AS_GIVEN = ("layout", "basket", "item", "items")
_ADDED_TO = ("bin", "exclude_column", "null", "fill_down")
_OTHER_SPELLING = {"label": "labels", "labels": "label", "exclude_column": "column", "query": "table"}


class Implausible(InputError):
    """The readers took it, but these are no baskets."""


@dataclass(frozen=True)
class Reading:
    """`score` is about 1 where everything speaks for it. Only its order among other scores means anything."""

    sample: Sample
    score: float
    why: str
    options: Options
    extras: Options = field(default_factory=dict)  # Each is dropped if the trial fails with it.
    untried: Options = field(default_factory=dict)  # What a sample cannot be asked: a table's name, SQL.
    labels: Mapping[str, str] = field(default_factory=dict)
    is_trusted: bool = False  # Whether baskets of one item are no sign of a mistake.


@dataclass(frozen=True)
class Passed:
    reading: Reading
    options: Options
    basket_count: int
    item_count: int
    example: tuple[str, ...]


def passing(readings: Iterable[Reading], given: Options, failures: list[MinerError]) -> Iterator[Passed]:
    """The readings that agree with the given flags and pass their trial, best first."""
    best: dict[str, float] = {}  # By table, since another table is another subject.
    seen = []
    agreeing = [reading for reading in readings if _agrees(reading, given)]
    for reading in sorted(agreeing, key=lambda one: -one.score)[:_TRIALS]:
        table = reading.sample.name
        if reading.score < max(_FAR_BEHIND * best.get(table, 0), _HOPELESS * max(best.values(), default=0)):
            continue
        try:
            passed = _with_extras(reading, given)
        except MinerError as error:
            failures.append(error)
            if type(error) is InputError and not best:  # A fault in the data must not hand the lead to nonsense.
                log.warning("The likeliest reading fails. %s %s", printable(reading.why), error)
                best[table] = reading.score
            continue
        if (outcome := (passed.basket_count, passed.item_count, passed.example)) not in seen:
            best.setdefault(table, reading.score)
            seen.append(outcome)
            yield passed


def offered(options: Options, given: Options) -> Options:
    """The options that the user has left open."""
    return {
        name: value
        for name, value in options.items()
        if value and name not in given and _OTHER_SPELLING.get(name) not in given
    }


def _agrees(reading: Reading, given: Options) -> bool:
    def form(value: Any) -> list[str]:
        return [loosely(one) for one in ([value] if isinstance(value, str) else value)]

    own = Description(**reading.options)
    if implied_layout(Description(**given), None) not in (None, implied_layout(own, None)):
        return False
    return all(
        form(given[name]) == form(getattr(own, name) or given[name]) for name in _TAKEN_AS_GIVEN if name in given
    )


def _with_extras(reading: Reading, given: Options) -> Passed:
    options, extras = offered(reading.options, given) | given, offered(reading.extras, given)
    spoken_for = {loosely(one.split("=")[0]) for name in _ADDED_TO for one in given.get(name, ())}
    for name in given.keys() & _ADDED_TO:
        options[name] += tuple(one for one in reading.options.get(name, ()) if loosely(one) not in spoken_for)
    try:
        return _tried(reading, options | extras)
    except MinerError:
        if not extras:
            raise
    passed = _tried(reading, options)
    for name, value in extras.items():
        try:
            passed = _tried(reading, passed.options | {name: value})
        except MinerError:
            continue
    return passed


def _tried(reading: Reading, options: Options) -> Passed:
    stats = LoadStats()
    sample = reading.sample.described_as(Description(**options))
    if not sample.from_file:  # The database has applied it.
        sample.description = replace(sample.description, where=None)
    encoder = Encoder(resolve_columns(sample.description, [sample], sample.default_layout), stats)
    entries = next(encoder.entries(sample), None)
    if entries is None or not entries.items:
        raise Implausible(f"The first rows of {sample.name} give no items. Check the flags.")
    keys, key_codes = np.unique(np.array(entries.keys, object), return_inverse=True)
    baskets, items = np.divmod(
        distinct(key_codes[entries.key_codes] * len(entries.items) + entries.item_codes), len(entries.items)
    )
    sizes = np.bincount(baskets)
    if not reading.is_trusted and 50 * np.count_nonzero(sizes > 1) < len(keys):
        raise Implausible(f"Read so, nearly every basket of {sample.name} has one item.")
    with_own = len(distinct(baskets[np.bincount(items)[items] == 1]))
    if not reading.is_trusted and "item" not in options and FEW_ROWS <= 0.9 * len(keys) <= with_own:
        raise Implausible(f"Read so, nearly every basket of {sample.name} has an item of its own.")
    labels = {**reading.labels, **most_frequent(stats.labels)[0]}
    unlabelled = np.bincount(baskets, np.array([item not in labels for item in entries.items])[items])
    telling = 4 * (sizes > 1) + 2 * (unlabelled == 0) + (sizes <= 8)
    in_order = key_codes[entries.key_codes]
    shown = in_order[np.argmax(telling[in_order])]
    example = sorted(labels.get(entries.items[item], entries.items[item]) for item in items[baskets == shown].tolist())
    return Passed(reading, options, len(keys), len(entries.items), tuple(example))

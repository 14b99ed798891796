"""A reading is a guess until the readers have made baskets of a sample with it."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from miner.compute.arrays import distinct
from miner.errors import InputError, MinerError, UsageError
from miner.options.declaring import all_of, flag_of, texts
from miner.options.description import Description
from miner.readers.files.base import implied_layout
from miner.readers.layouts import Encoder
from miner.readers.names import most_frequent
from miner.readers.resolving import resolve_columns
from miner.readers.rows import LoadStats
from miner.readers.text import loosely
from miner.suggesting.cleaning import Extra, Options, TrialBaskets, item_cleanings, share, some_of
from miner.suggesting.sample import Sample
from miner.suggesting.weights import FAR_BEHIND, HOPELESS, Features, score_of
from miner.text.shell import printable

log = logging.getLogger("miner")

FEW_ROWS = 10  # Too few for anything to have to recur.
_TRIALS = 12
_TAKEN_AS_GIVEN = ("layout", "basket", "item", "items")
_ADDED_TO = {"bin", "exclude_column", "null", "fill_down", "where", "ignore_item"}
_OTHER_SPELLING = {"label": "labels", "labels": "label", "exclude_column": "column", "query": "table"}


class Implausible(InputError):
    """The readers took it, but these are no baskets."""


@dataclass(frozen=True)
class Reading:
    sample: Sample
    features: Features
    why: str
    basket_is: str  # As in "Is a basket …?"
    item_is: str
    options: Options
    extras: Sequence[Extra] = ()  # Each is dropped if the trial fails with it.
    untried: Options = field(default_factory=dict)  # What a sample cannot be asked: a table's name, queries.
    labels: Mapping[str, str] = field(default_factory=dict)
    is_trusted: bool = False  # Whether baskets of one item are no sign of a mistake.

    @cached_property
    def score(self) -> float:
        return score_of(self.features)


@dataclass(frozen=True)
class Passed:
    reading: Reading
    options: Options
    baskets: TrialBaskets
    notes: tuple[str, ...] = ()


def passing(readings: Iterable[Reading], given: Options, failures: list[MinerError]) -> Iterator[Passed]:
    """The readings that agree with the given flags and pass their trial, best first."""
    least, seen = -np.inf if given.keys() & _TAKEN_AS_GIVEN else HOPELESS, set[object]()
    agreeing = [reading for reading in readings if _agrees(reading, given)]
    for reading in sorted(agreeing, key=lambda one: -one.score)[:_TRIALS]:
        if reading.score < least:
            return
        try:
            passed = _with_extras(reading, given)
        except MinerError as error:
            failures.append(error)
            if type(error) is InputError and not seen:  # A fault in the data must not hand the lead to nonsense.
                log.warning("The likeliest reading fails. %s %s", printable(reading.why), error)
                least = max(least, reading.score - FAR_BEHIND / 2)
            continue
        if (outcome := (passed.baskets.count, len(passed.baskets.items), passed.baskets.example)) not in seen:
            least = max(least, reading.score - FAR_BEHIND)
            seen.add(outcome)
            yield passed


def offered(options: Options, given: Options) -> Options:
    """The options that the user has left open."""
    return {
        name: value
        for name, value in options.items()
        if value and name not in given and _OTHER_SPELLING.get(name) not in given
    }


def _agrees(reading: Reading, given: Options) -> bool:
    own = Description(**reading.options)
    if implied_layout(Description(**given), None) not in (None, implied_layout(own, None)):
        return False
    return all(
        [*map(loosely, texts(given[name]))] == [*map(loosely, texts(getattr(own, name) or given[name]))]
        for name in given.keys() & _TAKEN_AS_GIVEN
    )


def _added(options: Options, more: Options) -> Options:
    """What is there wins, and a flag that is repeatable gets the rest."""
    options = options | offered(more, options)
    binned = {loosely(one.split("=")[0]) for name in ("bin", "exclude_column") for one in options.get(name, ())}
    for name in options.keys() & more.keys() & _ADDED_TO:
        new = [one for one in more[name] if one not in texts(options[name]) and loosely(one) not in binned]
        options[name] = (*texts(options[name]), *new) if new else options[name]
    return options


def _with_extras(reading: Reading, given: Options) -> Passed:
    def tried(options: Options) -> Passed:
        own = [one for one in texts(options.get("where")) if reading.sample.from_file or one != given.get("where")]
        return Passed(reading, options, _baskets(reading, options | {"where": all_of("--where", own) or None}))

    def with_all(options: Options, extras: Sequence[Extra]) -> Passed:
        for extra in extras:
            options = _added(options, extra.options)
        return replace(tried(options), notes=tuple(extra.note for extra in extras if extra.note))

    options = _added(dict(given), reading.options)
    try:
        passed = with_all(options, reading.extras)
    except MinerError:
        passed = tried(options)
        for extra in reading.extras:
            try:
                passed = replace(more := with_all(passed.options, [extra]), notes=passed.notes + more.notes)
            except UsageError:  # It needs a flag that was dropped.
                continue
            except MinerError as error:
                passed = replace(passed, notes=(*passed.notes, f"No {flag_of(next(iter(extra.options)))}: {error}"))
    _check_plausible(passed)
    cleanings = list(item_cleanings(passed.baskets, passed.options))
    more = with_all(passed.options, cleanings) if cleanings else replace(passed, notes=())
    return replace(more, notes=passed.notes + more.notes + more.baskets.notes)


def _baskets(reading: Reading, options: Options) -> TrialBaskets:
    stats, sample = LoadStats(), reading.sample.described_as(Description(**options))
    encoder = Encoder(description := resolve_columns(sample.description, [sample], sample.default_layout), stats)
    entries = next(encoder.entries(sample), None)
    if entries is None or not entries.items:
        raise Implausible(f"The first rows of {sample.name} give no items. Check the flags.")
    keys: dict[str, int] = {}
    numbers = np.array([keys.setdefault(key, len(keys)) for key in entries.keys])
    owners, members = np.divmod(
        distinct(numbers[entries.key_codes] * len(entries.items) + entries.item_codes), len(entries.items)
    )
    left_out = {why: count for why, count in stats.left_out.items() if count and why.startswith("rows with no")}
    notes = tuple(
        f"{why.capitalize()} are left out: {share(count, reading.sample.length)}." for why, count in left_out.items()
    )
    if unused := description.unused_columns:
        notes += (f"Ids and times give no items: {some_of(unused)}.",)
    return TrialBaskets(
        len(keys), entries.items, {**reading.labels, **most_frequent(stats.labels)[0]}, owners, members, notes
    )


def _check_plausible(passed: Passed) -> None:
    baskets, name = passed.baskets, passed.reading.sample.name
    if passed.reading.is_trusted:
        return
    if 50 * np.count_nonzero(baskets.sizes > 1) < baskets.count:
        raise Implausible(f"Read so, nearly every basket of {name} has one item.")
    with_own = len(distinct(baskets.owners[baskets.tallies[baskets.members] == 1]))
    if "item" not in passed.options and FEW_ROWS <= 0.9 * baskets.count <= with_own:
        raise Implausible(f"Read so, nearly every basket of {name} has an item of its own.")

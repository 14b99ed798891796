"""Which columns could name baskets. A key comes in runs, or fixes a time, or is at least a code that repeats."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product

import numpy as np

from miner.suggesting.sample import Field, Grouping, Sample
from miner.suggesting.trial import FEW_ROWS
from miner.suggesting.weights import Features, ramp, score_of

_KEYS = 8
_EVIDENCE = {
    "key_on_first_rows": "stands on the first row of each",
    "key_with_day": "give each one's day",
    "key_in_runs": "comes in runs",
    "key_has_one_time": "has one date each",
}


@dataclass(frozen=True)
class Key:
    fields: tuple[Field, ...]
    baskets: Grouping
    features: Features
    is_scattered: bool = False  # Most rows of its baskets may lie beyond the sample.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields)

    @property
    def score(self) -> float:
        return score_of(self.features)

    @property
    def evidence(self) -> str:
        return next((words for name, words in _EVIDENCE.items() if self.features.get(name, 0) > 0.5), "repeats")


def likely_keys(sample: Sample, declared: Sequence[Sequence[str]] = ()) -> list[Key]:
    """Best first, without twins. `declared` are keys to judge whatever they look like."""
    fields = [field for field in sample.fields.values() if field.rows and not field.is_amount]
    times = sorted(
        (one for one in fields if one.kind == "time" and one.missing < 0.5), key=lambda one: one.says("later")
    )[:2]
    keys = [
        key
        for field in dict.fromkeys([*fields, *(time.days for time in times[:1])])
        for key in _single(sample, field, fields, times)
    ]
    keys = sorted(keys, key=lambda key: -key.score)[:_KEYS]
    firsts = [key.fields[0] for key in keys if key.baskets is key.fields[0] and key.fields[0].kind in ("whole", "text")]
    seconds = [
        *(time.days for time in times[:1]),
        *(one for one in fields if one.kind != "time" and _changes_rarely(one)),
    ]
    keys += [key for pair in product(firsts, seconds[:4]) for key in _composite(sample, pair, fields, times)]
    keys = [
        replace(key, features={**key.features, "key_merges_baskets": any(_cuts(one, key) for one in keys)})
        for key in keys
    ]
    best: list[Key] = []
    for key in sorted(keys, key=lambda key: -key.score):
        if len(best) < _KEYS and not any(key.baskets.is_like(one.baskets, 0.93) for one in best):
            best.append(key)
    for names in filter(None, map(tuple, declared)):
        if names not in [key.names for key in best]:
            parts = tuple(sample.fields[name] for name in names)
            best.append(_key(sample, parts, crossed(parts), fields, times))
    return best


def is_dated(group: Grouping, times: Sequence[Field]) -> bool:
    """Whether each group has one date, as an order does."""
    return any(time is not group and time.count > 2 and group.determines(time) for time in times)


def crossed(parts: Sequence[Grouping]) -> Grouping:
    return reduce(Grouping.crossed, parts)


def _key(
    sample: Sample, parts: tuple[Field, ...], baskets: Grouping, fields: Sequence[Field], times: Sequence[Field]
) -> Key:
    first, is_time = parts[0], parts[0].kind in ("time", "clock")
    is_scattered = sample.is_partial and baskets.in_runs < 0.5 and first.looks_coded
    has_day = len(parts) > 1 and parts[1].kind == "time"
    is_named = first.says("basket") and not first.says("item", "customer", "status") and not is_time
    others = [one for one in fields[:40] if one not in parts and one.kind in ("whole", "text") and one.missing < 0.5]
    features = {
        "key_in_runs": baskets.in_runs,
        "key_has_one_time": not (has_day or is_time) and is_dated(baskets, times),
        "key_fixes_another_column": any(baskets.determines(one) and one.count < 0.9 * baskets.count for one in others),
        "key_has_many_codes": first.looks_coded and (first.is_id or first.count > min(100, sample.length / 8)),
        "key_is_linked": first.is_linked,
        "key_named_basket": is_named,
        "key_named_customer": first.says("customer"),
        "key_named_otherwise": not (is_named or is_time) and first.says("item", "group", "segment", "status", "time"),
        "key_is_wordy": first.is_wordy,
        "key_is_a_time": is_time,
        "key_is_a_day": first.kind == "time" and first.days is first,
        "key_on_first_rows": len(parts) == 1 and baskets is not first,
        "key_has_two_columns": len(parts) > 1,
        "key_with_day": has_day,
        "key_spans_days": bool(times) and (baskets.variety(times[0].days) or 0) > 0.05,
        "key_is_missing": baskets.missing,
        "baskets_are_huge": max(0, math.log10(max(baskets.mean_size, 1) / (50 if is_named else 15))),
        "baskets_are_single": not is_scattered and ramp(baskets.mean_size, 1.3, 1),
        "day_baskets_are_small": has_day and not (is_named or is_scattered) and ramp(baskets.mean_size, 2.2, 1.6),
    }
    return Key(parts, baskets, features, is_scattered)


def _single(sample: Sample, field: Field, fields: Sequence[Field], times: Sequence[Field]) -> Iterator[Key]:
    is_sparse = field.count == field.rows < sample.length < 50 * field.rows
    if sample.from_file and field.codes[0] >= 0 and is_sparse and (field.is_id or field.name == sample.names[0]):
        yield _key(sample, (field,), Grouping(np.maximum.accumulate(field.codes)), fields, times)
    repeats = field.mean_size > 1 or (sample.is_partial and field.is_linked)
    if repeats and (field.count > 1 or sample.length < FEW_ROWS):
        yield _key(sample, (field,), field, fields, times)


def _changes_rarely(field: Field) -> bool:
    is_steady = 2 * int(np.count_nonzero(np.diff(field.codes))) < field.rows
    return not field.missing and field.count > 1 and (is_steady or field.says("segment"))


def _composite(
    sample: Sample, parts: tuple[Field, Field], fields: Sequence[Field], times: Sequence[Field]
) -> Iterator[Key]:
    """A customer's day, or a receipt's number that starts again each day or in each store."""
    first, second = parts
    baskets = first.crossed(second)
    is_finer = 1.2 * max(first.count, second.count) <= baskets.count <= min(baskets.rows / 1.1, baskets.rows - 3)
    is_whole = first.says("basket") and first.in_runs > 0.9  # An order whose lines have several dates is still one.
    if is_finer and not is_whole and (second.kind == "time" or baskets.in_runs > 0.85 or is_dated(baskets, times)):
        yield _key(sample, parts, baskets, fields, times)


def _cuts(finer: Key, coarser: Key) -> bool:
    is_rival = finer.baskets.count >= 1.2 * coarser.baskets.count and finer.score > coarser.score - 1
    return is_rival and not finer.features["key_on_first_rows"] and finer.baskets.variety(coarser.baskets) == 0

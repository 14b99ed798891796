"""Which columns could name baskets. A key comes in runs, or fixes a time, or is at least a code that repeats."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from miner.suggesting.sample import Field, Grouping, Sample
from miner.suggesting.trial import FEW_ROWS
from miner.suggesting.weights import CLOSE, WEAK, Features, ramp, score_of

_KEYS = 8
_PLACES = 50  # The most stores or tills.
_EVIDENCE = {
    "key_on_first_rows": "stands on the first row of each",
    "key_with_time": "repeat together",
    "key_in_runs": "comes in runs",
    "key_has_one_time": "has one date each",
}


@dataclass(frozen=True)
class KeyCandidate:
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


class KeyFinder:
    def __init__(self, sample: Sample) -> None:
        self._sample, self._fields = sample, [one for one in sample.fields.values() if one.rows and not one.is_amount]
        self._times = times_among(one for one in self._fields if one.missing < 0.5)[:2]
        self._days = [time.days for time in self._times[:1]]

    def likely(self, declared: Sequence[Sequence[str]]) -> list[KeyCandidate]:
        """Best first, without twins. `declared` are keys to judge whatever they look like."""
        singles = [key for field in dict.fromkeys(self._fields + self._days) for key in self._single(field)]
        keys = sorted(singles, key=lambda key: -key.score)[:_KEYS]
        keys += [one for key in keys if key.baskets is key.fields[0] for one in self._composite(key.fields[0])]
        has_id = any(key.features["key_named_basket"] and key.score > WEAK for key in keys)
        best: list[KeyCandidate] = []
        for key in sorted((_beside(key, keys, has_id=has_id) for key in keys), key=lambda key: -key.score):
            if len(best) < _KEYS and not any(key.baskets.is_like(one.baskets, 0.93) for one in best):
                best.append(key)
        for names in sorted({tuple(names) for names in declared if names} - {key.names for key in best}):
            known = (key for key in singles if key.names == names)
            best.append(next(known, None) or self._key(*(self._sample.fields[name] for name in names)))
        return best

    def _single(self, field: Field) -> Iterator[KeyCandidate]:
        sample = self._sample
        is_sparse = field.count == field.rows < sample.length < 50 * field.rows
        if (
            sample.from_file
            and field.codes[0] >= 0
            and is_sparse
            and (field.looks_coded or field.name == sample.names[0])
        ):
            yield self._key(field, filled=Grouping(np.maximum.accumulate(field.codes)))
        repeats = field.mean_size > 1 or (sample.is_partial and field.is_linked)
        if repeats and (field.count > 1 or sample.length < FEW_ROWS):
            yield self._key(field)

    def _composite(self, first: Field) -> Iterator[KeyCandidate]:
        """A customer's day or visit, or a receipt's number that starts again each day or in each store."""
        is_whole = first.says("basket") and first.in_runs > 0.9  # An order whose lines have several dates is still one.
        if first.kind not in ("whole", "text") or is_whole or is_dated(first, self._times):
            return
        clocks = [(day, one) for day in self._days for one in self._fields if one.kind == "clock"][:1]
        places = [one for one in self._fields if 1 < one.count <= _PLACES and not one.says("customer", "status")]
        places = sorted(places, key=lambda one: (not one.says("segment"), -one.in_runs))[:3]
        reuse = 3 if first.says("basket") and first.kind == "text" else 1.2  # It is plain numbers that start again.
        if any(days.variety(first) == 0 for days in self._days):  # With one a day, the day alone would do.
            return
        for rest in [*((one,) for one in dict.fromkeys([*self._days, *self._times[:1], *places])), *clocks]:
            baskets = crossed([first, *rest])
            if max(reuse * first.count, rest[0].count) <= baskets.count <= min(baskets.rows / 1.1, baskets.rows - 3):
                key = self._key(first, *rest)
                if key.features["key_with_time"] or key.features["key_has_one_time"] or baskets.in_runs > 0.85:
                    yield key

    def _key(self, *parts: Field, filled: Grouping | None = None) -> KeyCandidate:
        first, is_time, baskets = parts[0], parts[0].kind in ("time", "clock"), filled or crossed(parts)
        is_scattered = self._sample.is_partial and baskets.in_runs < 0.5 and first.looks_coded
        with_time = any(part.kind == "time" for part in parts[1:])
        is_named = first.says("basket") and not first.says("item", "customer", "status") and not is_time
        others = (one for one in self._fields[:40] if one.kind in ("whole", "text") and one not in parts)
        features = {
            "key_in_runs": baskets.in_runs,
            "key_has_one_time": not (with_time or is_time) and is_dated(baskets, self._times),
            "key_fixes_a_column": any(
                one.mean_size > 1.1 * baskets.mean_size and baskets.determines(one) for one in others
            ),
            "key_is_a_code": first.looks_coded and (first.is_id or first.count > min(100, len(first.codes) / 8)),
            "key_is_linked": first.is_linked,
            "key_named_basket": is_named,
            "key_named_customer": first.says("customer"),
            "key_named_otherwise": not (is_named or is_time)
            and first.says("item", "group", "segment", "status", "time"),
            "key_is_wordy": first.is_wordy,
            "key_is_a_day": first.kind == "time" and first.days is first,
            "key_is_computed": any(part not in self._fields for part in parts),
            "key_on_first_rows": bool(filled),
            "key_has_several_columns": len(parts) > 1,
            "key_with_time": with_time,
            "key_is_a_visit": with_time and (is_named or first.says("customer")),
            "key_spans_days": any((baskets.variety(days) or 0) > 0.05 for days in self._days),
            "key_is_missing": baskets.missing,
            "baskets_are_huge": max(0, math.log10(max(baskets.mean_size, 1) / (50 if is_named else 15))),
            "baskets_are_single": not is_scattered and ramp(baskets.mean_size, 1.3, 1),
            "visits_are_small": with_time and not (is_named or is_scattered) and ramp(baskets.mean_size, 2.1, 1.6),
        }
        return KeyCandidate(parts, baskets, features, is_scattered)


def times_among(fields: Iterable[Field]) -> list[Field]:
    """That of the purchase first, and then those of shipping and the like."""
    times = (field for field in fields if field.kind == "time")
    return sorted(times, key=lambda one: (one.says("later"), not one.says("basket"), round(one.missing, 2)))


def is_dated(group: Grouping, times: Sequence[Field]) -> bool:
    """Whether each group has one date, as an order does."""
    return any(time is not group and time.count > 2 and group.determines(time) for time in times)


def crossed(parts: Sequence[Grouping]) -> Grouping:
    return reduce(Grouping.crossed, parts)


def _beside(key: KeyCandidate, rivals: Sequence[KeyCandidate], *, has_id: bool) -> KeyCandidate:
    finer = (one.baskets for one in rivals if one.baskets.count > key.baskets.count and one.score > key.score - CLOSE)
    features = {
        "key_merges_baskets": any(one.variety(key.baskets) == 0 and key.baskets.variety(one) for one in finer),
        "key_passes_over_an_id": has_id and not key.features["key_named_basket"],
    }
    return replace(key, features={**key.features, **features})

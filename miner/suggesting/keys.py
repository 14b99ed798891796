"""Which columns could name baskets. A key comes in runs, or fixes a date, or is at least a code that repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from miner.suggesting.sample import Field, Grouping, Sample
from miner.suggesting.trial import FEW_ROWS

_KEYS = 8


@dataclass(frozen=True)
class Key:
    fields: tuple[Field, ...]
    baskets: Grouping
    score: float
    evidence: str
    needs_filling: bool = False
    is_scattered: bool = False  # Most rows of its baskets may lie beyond the sample.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(field.name for field in self.fields)


def likely_keys(sample: Sample, declared: Sequence[Sequence[str]] = ()) -> list[Key]:
    """Best first. `declared` are keys to judge whatever they look like."""
    fields = [field for field in sample.fields.values() if field.rows and not field.is_amount]
    times = [field for field in fields if field.kind == "time" and 2 * field.rows > sample.length][:3]
    keys = [key for field in fields for key in _single(sample, field, times)]
    keys = sorted(keys, key=lambda key: -key.score)[:_KEYS]
    keys += _composite(sample, keys, [field for field in fields if field in times or _changes_rarely(field)][:6])
    keys = [replace(key, score=key.score * 0.7) if any(_refines(one, key) for one in keys) else key for key in keys]
    for names in declared:
        if names and tuple(names) not in [key.names for key in keys]:
            parts = tuple(sample.fields[name] for name in names)
            baskets = crossed(parts)
            keys.append(Key(parts, baskets, 0.7 + 0.4 * baskets.in_runs, "is a key", is_scattered=sample.is_partial))
    return sorted(keys, key=lambda key: -key.score)


def is_dated(group: Grouping, times: Sequence[Field]) -> bool:
    """Whether each group has one date, as an order does."""
    return any(time is not group and time.count > 2 and group.determines(time) for time in times)


def crossed(parts: Sequence[Grouping]) -> Grouping:
    return parts[0] if len(parts) == 1 else parts[0].crossed(crossed(parts[1:]))


def _single(sample: Sample, field: Field, times: Sequence[Field]) -> Iterator[Key]:
    named = 1.3 if field.says("basket") and not field.says("item") else 0.4 if field.says("item", "group") else 1
    weight = named * (0.5 if field.kind in ("time", "clock") else 0.8 if field.is_wordy else 1)
    if sample.from_file and field.codes[0] >= 0 and field.count == field.rows < sample.length < 50 * field.rows:
        baskets = Grouping(np.maximum.accumulate(field.codes))
        likely = 0.8 if field.is_id or field.name == sample.names[0] else 0.3
        yield Key((field,), baskets, likely * weight, "stands on the first row of each", needs_filling=True)
    is_scattered = sample.is_partial and field.in_runs < 0.5 and field.looks_coded
    if field.mean_size == 1 and not (is_scattered and field.is_linked):
        return
    if field.count < 2 and sample.length >= FEW_ROWS:
        return
    many = field.count > min(100, sample.length / 5) and field.looks_coded
    repeats = 0.7 if field.is_linked else 0.6 if field.says("basket", "customer") else 0.5 if many else 0.15
    strength, evidence = max(
        (field.in_runs, "comes in runs"),
        (0.9 * (field.kind != "time" and is_dated(field, times)), "has one date each"),
        (repeats, "repeats"),
    )
    score = strength * weight * _size_weight(field, is_scattered) * field.rows / sample.length
    yield Key((field,), field, score, evidence, is_scattered=is_scattered)


def _size_weight(baskets: Grouping, is_scattered: bool) -> float:
    large = min(1, 50 / baskets.mean_size)
    small = 1 if is_scattered else min(1, (baskets.mean_size - 1) / 0.3)
    return float((large * small) ** 0.3)


def _changes_rarely(field: Field) -> bool:
    return field.is_complete and field.count > 1 and 2 * int(np.count_nonzero(np.diff(field.codes))) < field.rows


def _composite(sample: Sample, singles: Sequence[Key], others: Sequence[Field]) -> list[Key]:
    """A customer's day, or a receipt's number that starts again in each store."""
    firsts = [key.fields[0] for key in singles if not key.needs_filling and key.fields[0].kind in ("whole", "text")]
    found: dict[frozenset[str], Key] = {}
    for first, second in permutations(dict.fromkeys([*firsts, *others]), 2):
        if first not in firsts or second not in others or first.says("item", "group"):
            continue
        baskets = first.crossed(second)
        if baskets.count < 1.2 * max(first.count, second.count) or baskets.rows < max(
            1.1 * baskets.count, baskets.count + 3
        ):
            continue
        by_chance = _pairs(first) * _pairs(second) / (sample.length * (sample.length - 1))
        is_tight = second.kind == "time" and first.looks_coded and _pairs(baskets) > 3 * by_chance
        if not is_tight and baskets.in_runs < 0.85:
            continue
        # An order whose lines have several dates is still one order.
        strength = max(baskets.in_runs, 0.8 * is_tight) * (0.5 if first.in_runs > 0.9 and first.says("basket") else 1)
        named = 1.3 if first.says("basket", "customer") else 1 if first.looks_coded else 0.5
        score = 0.9 * strength * named * _size_weight(baskets, is_scattered=False) * baskets.rows / sample.length
        key = Key((first, second), baskets, score, "come in runs" if baskets.in_runs > 0.8 else "repeat together")
        found[frozenset(key.names)] = max(found.get(frozenset(key.names), key), key, key=lambda one: one.score)
    return sorted(found.values(), key=lambda key: -key.score)[:2]


def _pairs(groups: Grouping) -> float:
    return float(groups.sizes @ (groups.sizes - 1))


def _refines(finer: Key, coarser: Key) -> bool:
    """Whether one key cuts the baskets of another into smaller ones, as orders do a customer's rows."""
    if finer.baskets.count < 1.2 * coarser.baskets.count or finer.score < 0.75 * coarser.score:
        return False
    return not finer.needs_filling and finer.baskets.variety(coarser.baskets) == 0

"""Data with a row for each item of a basket. An item varies within baskets, and recurs across them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from miner.suggesting.keys import Key, is_dated, likely_keys
from miner.suggesting.sample import Field, Grouping, Sample
from miner.suggesting.trial import FEW_ROWS, Options, Reading

_LEAST_VARIETY = 0.4
_LEAST_SCORE, _FAIR_SCORE = 0.24, 0.42
_CANDIDATES = 25  # Columns tried as the item, those with most values first.


@dataclass(frozen=True)
class Lines:
    key: Key
    item: Field
    label: Field | None
    score: float

    def reading(self, sample: Sample, extras: Options) -> Reading:
        names = self.key.names
        why = (
            f"A row for each item: {' and '.join(names)} {self.key.evidence}, "
            f"and {self.item.name} varies within those baskets."
        )
        options = {"basket": names, "item": self.item.name, "fill_down": names * self.key.needs_filling}
        extras = {"label": self.label and self.label.name, **extras}
        return Reading(sample, self.score, why, options, extras, is_trusted=self.key.is_scattered)


def likely_lines(
    sample: Sample, keys: Sequence[Sequence[str]] = (), item: str | None = None, joined: Sequence[str] = ()
) -> list[Lines]:
    """Best first. `keys` and `item` are judged whatever they look like, and `joined` columns are another table's."""
    own = [field for field in sample.fields.values() if field.name not in joined and field.count]
    times = [field for field in own if field.kind == "time"][:3]
    fields = [field for field in sample.fields.values() if field.kind in ("whole", "text") and field.count]
    candidates = sorted(fields, key=lambda field: -field.count * (not field.is_unique))[:_CANDIDATES]
    weights = {field: _weight(field, own, times) for field in ([sample.fields[item]] if item else candidates)}
    found: list[Lines] = []
    for key in likely_keys(sample, keys):
        if key.score > 0.1 or key.names in keys:
            found += sorted(_with_key(sample, key, weights, own, is_given=bool(item)), key=lambda one: -one.score)[:3]
    scores = {(one.key.names, one.item.name): one.score for one in found}
    found = [one for one in found if one.score > 0.7 * scores.get(((one.item.name,), one.key.names[0]), 0)]
    is_asked_for = item or any(keys)
    return sorted((one for one in found if one.score >= _LEAST_SCORE or is_asked_for), key=lambda one: -one.score)


def keys_among(found: Sequence[Lines]) -> set[Field]:
    """The columns that stand for baskets or items in a fair reading."""
    return {field for one in found if one.score > _FAIR_SCORE for field in (*one.key.fields, one.item)}


def _with_key(
    sample: Sample, key: Key, weights: dict[Field, float], own: Sequence[Field], *, is_given: bool
) -> Iterator[Lines]:
    variety = {field: key.baskets.variety(field) for field in dict.fromkeys([*weights, *own[: 3 * _CANDIDATES]])}
    scores = {}
    for item, weight in weights.items():
        varies = 0.8 if variety[item] is None and key.is_scattered else variety[item] or 0
        if item in key.fields or (varies < _LEAST_VARIETY and not is_given):
            continue
        recurs = _recurrence(key.baskets, item)
        if sample.length < FEW_ROWS or (sample.is_partial and item.is_linked) or is_given:
            recurs = max(recurs, 0.2)
        if recurs >= 0.05 and not numbers_lines(key.baskets, item):
            scores[item] = weight * varies**1.5 * min(1, 2 * recurs) ** 0.5 * (item.rows / sample.length) ** 0.5
            if key.fields[0].is_wordy and item.looks_coded and item.count > 3 * key.baskets.count:
                scores[item] *= 0.7  # More likely the orders of each product.
    if not scores:
        return
    # In a log, many columns vary freely. Among order lines, most follow the order or the item.
    best = max(scores, key=scores.__getitem__)
    free = sum(
        (varies or 0) > 0.05 and field.kind == "text" and field is not best and not best.determines(field)
        for field, varies in variety.items()
        if field in own and not field.is_unique
    )
    for item, score in scores.items():
        code, label = (
            _code_and_label(item, [field for field in scores if field in own]) if item in own else (item, None)
        )
        yield Lines(
            key, item if is_given else code, None if is_given else label, key.score * score * 0.8 ** min(free, 4)
        )


def _weight(item: Field, others: Sequence[Field], times: Sequence[Field]) -> float:
    """How much a column looks like items, whatever the key."""
    weight = (1 - 0.5 / math.log2(item.count + 2)) * (1.3 if item.is_linked else 1)
    weight *= 1.1 if item.is_wordy else 1.05 if item.kind == "text" or item.is_id else 1
    if item.is_amount or item.mean_length > 150:
        return weight * 0.15
    if item.says("item"):
        weight *= 1.3
    elif item.says("basket", "customer") or is_dated(item, times) or _is_customer_attribute(item, others):
        weight *= 0.3
    elif item.kind == "whole" and not item.is_id and item.looks_counted:
        weight *= 0.5
    has_details = any(other is not item and item.determines(other) for other in others[: 2 * _CANDIDATES])
    return weight * (0.8 if item.says("group") else 1) * (1.1 if has_details else 1)


def _is_customer_attribute(field: Field, others: Sequence[Field]) -> bool:
    """Such as an address."""
    return any(other.says("customer") and other.is_id and other.determines(field) for other in others)


def _recurrence(baskets: Grouping, item: Field) -> float:
    """The share of entries whose item is in another basket too."""
    entries = baskets.crossed(item).codes
    items = np.zeros(entries.max() + 1, np.int64)
    items[entries[entries >= 0]] = item.codes[entries >= 0]
    return float(np.mean(np.bincount(items)[items] > 1)) if len(items) else 0


def numbers_lines(baskets: Grouping, field: Field) -> bool:
    """Whether it counts each basket's rows: 1, 2, 3 or 10, 20, 30."""
    rows = (baskets.codes >= 0) & (field.codes >= 0)
    if field.kind != "whole" or field.is_linked or baskets.count < 3 or not rows.any():
        return False
    numbers, codes = field.numbers[rows], baskets.codes[rows]
    steps = np.unique(numbers)
    highest = np.full(len(baskets.sizes), -np.inf)
    np.fmax.at(highest, codes, numbers)
    sizes = np.bincount(codes, minlength=len(highest))
    return bool(np.mean(np.searchsorted(steps, highest[sizes > 0]) + 1 == sizes[sizes > 0]) > 0.9)


def _code_and_label(item: Field, others: Sequence[Field]) -> tuple[Field, Field | None]:
    """Where a code and a name go hand in hand, the code is the item, as it outlasts a new name."""
    for other in sorted(others, key=lambda field: (not field.says("item", "name"), -field.count)):
        code, label = (other, item) if item.is_wordy else (item, other)
        is_code = code.looks_coded and not code.is_wordy and (code.kind == "text" or code.is_id or code is item)
        is_its_name = label.is_wordy and code.rows >= label.rows and label.count >= 0.7 * code.count
        if is_code and is_its_name and code.determines(label):
            return code, label
    return item, None

"""Data with a row for each item of a basket. An item varies within baskets, and recurs across them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from miner.suggesting.cleaning import Extra
from miner.suggesting.keys import KeyCandidate, KeyFinder, is_dated
from miner.suggesting.sample import Field, Grouping, Sample
from miner.suggesting.trial import FEW_ROWS, Reading
from miner.suggesting.weights import Features, ramp, score_of

_CANDIDATES = 25  # Columns tried as the item, those with most values first.


@dataclass(frozen=True)
class Lines:
    key: KeyCandidate
    item: Field
    label: Field | None
    features: Features

    @property
    def score(self) -> float:
        return score_of(self.features)

    def reading(self, sample: Sample, extras: Sequence[Extra]) -> Reading:
        key, names = self.key, " and ".join(self.key.names)
        why = f"A row for each item: {names} {key.evidence}, and {self.item.name} varies within those baskets."
        fill_down = key.names * bool(key.features.get("key_on_first_rows"))
        options = {
            "basket": key.names,
            "item": self.item.name,
            "fill_down": fill_down,
            "null": tuple(key.fields[0].placeholders),
        }
        extras = [Extra({"label": self.label and self.label.name}), *extras]
        meanings = f"the rows with one {names}", f"a value of {self.item.name}"
        is_trusted = key.is_scattered or bool(key.features.get("key_named_basket"))
        return Reading(sample, self.features, why, *meanings, options, extras, is_trusted=is_trusted)


def likely_lines(
    sample: Sample, keys: Sequence[Sequence[str]] = (), item: str | None = None, joined: Sequence[str] = ()
) -> list[Lines]:
    """Best first. `keys` and `item` are judged whatever they look like, and `joined` columns are another table's."""
    own = [field for field in sample.fields.values() if field.name not in joined and field.count][: 3 * _CANDIDATES]
    fields = [one for one in sample.fields.values() if _may_be_items(one)]
    candidates = [sample.fields[item]] if item else sorted(fields, key=lambda field: -field.count)[:_CANDIDATES]
    items, likely = {field: _features(field, own) for field in candidates}, KeyFinder(sample).likely(keys)
    found = [one for key in likely for one in _with_key(sample, key, items, own, is_given=bool(item))]
    return sorted(found, key=lambda one: -one.score)


def _may_be_items(field: Field) -> bool:
    is_row_id = field.is_unique and field.rows >= FEW_ROWS and not (field.says("item") or field.is_linked)
    return field.kind in ("whole", "text") and field.count > 0 and not (field.is_amount or is_row_id)


def _features(item: Field, others: Sequence[Field]) -> Features:
    """How much a column looks like items, whatever the key."""
    times, is_named = [field for field in others if field.kind == "time"][:3], item.says("item")
    is_other = item.says("customer", "segment", "status", "time") or (item.says("basket") and not item.says("name"))
    return {
        "item_has_many_values": ramp(math.log2(item.count), 1, 4.5),
        "item_fixes_a_column": any(other is not item and item.determines(other) for other in others),
        "item_is_wordy": item.is_wordy,
        "item_is_linked": item.is_linked,
        "item_named_item": is_named and not item.says("group", "status"),
        "item_named_name": item.says("name"),
        "item_named_group": item.says("group"),
        "item_named_otherwise": item.says("expense", "quantity", "price") or (is_other and not is_named),
        "item_is_unique": item.is_unique and item.rows >= FEW_ROWS,
        "item_is_a_count": item.looks_counted,
        "item_has_one_time": not is_named and is_dated(item, times),
        "item_belongs_to_customer": any(one.says("customer") and one.is_id and one.determines(item) for one in others),
        "item_is_prose": ramp(item.mean_length, 120, 250),
    }


def _with_key(
    sample: Sample, key: KeyCandidate, items: dict[Field, Features], own: Sequence[Field], *, is_given: bool
) -> Iterator[Lines]:
    baskets, found = key.baskets, {}
    variety = {field: baskets.variety(field) for field in dict.fromkeys([*items, *own])}
    for item, features in items.items():
        # A basket of more rows than there are items has to repeat some.
        room = np.maximum(np.minimum(baskets.sizes, item.count) - 1, 0).sum() / max(baskets.rows - baskets.count, 1)
        varies = (variety[item] or 0) / max(room, 0.01)
        varies = max(key.is_scattered, item.says("item") / 2) if variety[item] is None else min(1, varies)
        if item not in key.fields and (is_given or (varies > 0.3 and not numbers_lines(baskets, item))):
            recurs = sample.length < FEW_ROWS or (sample.is_partial and item.is_linked) or _recurrence(baskets, item)
            found[item] = {**features, "item_varies": varies, "item_recurs": ramp(recurs, 0, 0.5)}
            found[item]["item_is_missing"] = 1 - baskets.reach(item)
    best: list[Field] = []
    for item in sorted(found, key=lambda one: -score_of(found[one])):
        twins = (one for one in best if item.determines(one) or one.determines(item))
        best += [item] * (len(best) < 3 and not any(item.is_like(one, 0.4) for one in twins))
    texts = [field for field in own if field.kind == "text" and not field.is_unique and (variety[field] or 0) > 0.05]
    free = sum(field is not one and not one.determines(field) for field in texts for one in best[:1])
    for item in best:
        code, label = (
            (item, None) if is_given or item not in own else _code_and_label(item, [one for one in found if one in own])
        )
        yield Lines(
            key, code, label, {"lines": 1, **key.features, **found[item], "other_columns_vary": ramp(free, 0, 4)}
        )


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
    highest = np.full(len(baskets.sizes), -np.inf)
    np.fmax.at(highest, codes, numbers)
    sizes = np.bincount(codes, minlength=len(highest))
    return bool(np.mean(np.searchsorted(np.unique(numbers), highest[sizes > 0]) + 1 == sizes[sizes > 0]) > 0.9)


def _code_and_label(item: Field, others: Sequence[Field]) -> tuple[Field, Field | None]:
    """Where a code and a name go hand in hand, the code is the item, as it outlasts a new name."""
    for other in sorted(others, key=lambda field: (not field.says("item", "name"), -field.count)):
        code, label = (other, item) if item.is_wordy else (item, other)
        is_code = code.looks_coded and not code.is_wordy and (code.kind == "text" or code.is_id or code is item)
        is_its_name = label.is_wordy and code.rows >= label.rows and label.count >= 0.7 * code.count
        if is_code and is_its_name and code.determines(label):
            return code, label
    return item, None

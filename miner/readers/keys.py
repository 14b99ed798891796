"""The keys that name baskets, and the limits on both."""

import re
from collections.abc import Sequence

import numpy as np

from miner.compute.arrays import Ints, Mask, distinct
from miner.errors import InputError
from miner.readers.columns import Places, combine, values_at
from miner.readers.rows import Column, PlainTexts
from miner.readers.text import shown
from miner.text.limits import MAX_BASKET_ITEMS


def basket_key(parts: Sequence[str]) -> str:
    """One part is its own key. Several are joined by |, escaped so that different parts never give the same key."""
    if len(parts) == 1:
        return parts[0]
    return "|".join(part.replace("\\", "\\\\").replace("|", "\\|") for part in parts)


def key_parts(key: str, count: int) -> list[str]:
    """The parts that `basket_key` joined."""
    if count == 1:
        return [key]
    return [re.sub(r"\\(.)", r"\1", part) for part in re.findall(r"(?:[^|\\]|\\.)+", key)]


def keyed_rows(parts: Sequence[Column], nulls: set[str]) -> Mask | None:
    """The rows in which no part of the key is NULL, or None if that is all of them."""
    missing = [
        np.fromiter(map(nulls.__contains__, part.values), bool, len(part.values))[part.codes]
        for part in parts
        if not (isinstance(part.values, PlainTexts) and nulls == {""}) and not nulls.isdisjoint(part.values)
    ]
    return ~np.any(missing, axis=0) if missing else None


def key_column(parts: Sequence[Column], places: Places) -> Column:
    """Each row's key, checked against the limits."""
    keys = parts[0]
    if len(parts) > 1:
        firsts, codes = combine(parts, len(keys.codes))
        keys = Column(list(map(basket_key, zip(*(values_at(part, firsts) for part in parts), strict=True))), codes)
    if not isinstance(keys.values, PlainTexts):
        places.check(keys, "key")
    return keys


class SizeGuard:
    """Refuses a basket past the limit while its row is still known.

    To stay in flat memory it follows only the baskets that fill much of a chunk or touch its ends. One that is spread
    thinly through the whole source can only be measured once its entries have been gathered.
    """

    def __init__(self) -> None:
        self._open: dict[str, Ints] = {}

    def check(self, keys: Sequence[str], key_codes: Ints, items: Ints, places: Places) -> None:
        if not len(key_codes):
            return
        large = np.flatnonzero(np.bincount(key_codes) > min(MAX_BASKET_ITEMS, max(len(key_codes) // 16, 1_000)))
        followed: dict[str, Ints] = {}
        for code in sorted({*large.tolist(), int(key_codes[0]), int(key_codes[-1])}):
            key, rows = keys[code], np.flatnonzero(key_codes == code)
            before = followed.get(key, self._open.get(key, items[:0]))
            together = np.concatenate([before, items[rows]])
            followed[key] = distinct(together)
            if len(followed[key]) > MAX_BASKET_ITEMS:
                one_too_many = np.sort(np.unique(together, return_index=True)[1])[MAX_BASKET_ITEMS]
                raise places.error(
                    rows[one_too_many - len(before)],
                    f"basket {shown(key)} has over {MAX_BASKET_ITEMS:,} items, which is the limit. "
                    "Check the columns and the layout, or leave it out with --max-basket-size.",
                )
        self._open = followed


def too_many_items(key: str | None, size: int) -> InputError:
    return InputError(
        f"Basket {'with no key' if key is None else shown(key)} has {size:,} items, and the limit is "
        f"{MAX_BASKET_ITEMS:,}. Check the columns, or leave it out with --max-basket-size or --where."
    )

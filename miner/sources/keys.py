"""The keys that name baskets."""

from collections.abc import Sequence

import numpy as np

from miner.arrays import Mask
from miner.errors import InputError
from miner.sources.columns import Places, combine, values_at
from miner.sources.rows import Column
from miner.sources.text import check_texts


def basket_key(parts: Sequence[str]) -> str:
    """One part is its own key. Several are joined by |, escaped so that different parts never give the same key."""
    if len(parts) == 1:
        return parts[0]
    return "|".join(part.replace("\\", "\\\\").replace("|", "\\|") for part in parts)


def keyed_rows(parts: Sequence[Column], nulls: set[str]) -> Mask | None:
    """The rows in which no part of the key is NULL, or None if that is all of them."""
    missing = [
        np.fromiter(map(nulls.__contains__, part.values), bool, len(part.values))[part.codes]
        for part in parts
        if not nulls.isdisjoint(part.values)
    ]
    return ~np.any(missing, axis=0) if missing else None


def key_column(parts: Sequence[Column], places: Places) -> Column:
    """Each row's key, checked against the limits."""
    keys = parts[0]
    if len(parts) > 1:
        firsts, codes = combine(parts, len(keys.codes))
        keys = Column(list(map(basket_key, zip(*(values_at(part, firsts) for part in parts), strict=True))), codes)
    try:
        check_texts(keys.values, "key")
    except InputError:
        places.convert(keys, lambda key: check_texts([key], "key"))  # Again one by one, to name the row.
        raise
    return keys

"""Exports that write an order's details on its first row only: --fill-down, and noticing that it is needed."""

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.readers.rows import Column


def filled(column: Column, nulls: set[str]) -> Mask:
    return np.array([value not in nulls for value in column.values], dtype=bool)[column.codes]


def filled_down(column: Column, nulls: set[str], above: str) -> list[str]:
    """The cells, each empty one with the value above it. `above` is the last value of the chunk before."""
    sources = np.maximum.accumulate(np.where(filled(column, nulls), np.arange(len(column.codes)), -1))
    values = [*column.values, above]
    return list(map(values.__getitem__, np.where(sources < 0, -1, column.codes[sources]).tolist()))


def key_is_on_first_rows(key: Column, nulls: set[str]) -> bool:
    """Whether each key stands just once, with keyless rows below some."""
    has_key = filled(key, nulls)
    return bool(has_key[0]) and not has_key.all() and np.bincount(key.codes[has_key]).max() == 1


def is_on_first_rows(column: Column, baskets: Ints, nulls: set[str]) -> bool:
    """Whether a column is empty wherever a row goes on with the basket above, but not where such a basket begins."""
    has_value, goes_on = filled(column, nulls), baskets[1:] == baskets[:-1]
    return bool(has_value[:-1][goes_on].any()) and not has_value[1:][goes_on].any()

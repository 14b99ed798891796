"""Exports that write an order's details on its first row only: --fill-down, and noticing that it is needed."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from miner.backends.quoting import quoted
from miner.compute.arrays import Ints, Mask
from miner.errors import InputError
from miner.options.declaring import as_flags
from miner.readers.columns import values_at
from miner.readers.rows import Column
from miner.readers.text import shown

_ENOUGH_BASKETS = 5  # With fewer, a sparse column may fall on first rows by chance.
_QUOTED = "'[^']*'|\"[^\"]*\""
_MAY_KEEP_NULL = re.compile(r"\(|\b(OR|IS|ISNULL|CASE)\b", re.IGNORECASE)
_PROOF_BASKETS = 1_000  # No need to read further.


def filled(column: Column, nulls: set[str]) -> Mask:
    return np.array([value not in nulls for value in column.values], dtype=bool)[column.codes]


def filled_down(column: Column, nulls: set[str], above: str, stops: Mask | None = None) -> list[str]:
    """The cells, each empty one with the value above it, unless it is in `stops`.

    `above` is the last value of the chunk before.
    """
    is_source = filled(column, nulls) if stops is None else filled(column, nulls) | stops
    sources = np.maximum.accumulate(np.where(is_source, np.arange(len(column.codes)), -1))
    values = [*column.values, above]
    return list(map(values.__getitem__, np.where(sources < 0, -1, column.codes[sources]).tolist()))


def is_on_first_rows(column: Column, baskets: Ints, nulls: set[str]) -> bool:
    """Whether a column is empty wherever a row goes on with the basket above, but not where such a basket begins."""
    has_value, goes_on = filled(column, nulls), baskets[1:] == baskets[:-1]
    return bool(has_value[:-1][goes_on].any()) and not has_value[1:][goes_on].any()


def keys_on_first_rows(chunks: Iterable[Sequence[Column]], nulls: set[str], *, is_long: bool) -> list[int]:
    """The parts of a key that are missing below the rows that have them, while no key stands twice in a row.

    A chunk has the key's columns, then one that a row with items fills. A few rows with no key prove nothing if
    keys come again further down, or in a layout whose baskets are usually one row.
    """
    gaps: Counter[int] = Counter()
    keys: list[tuple[str, ...]] = []
    for *parts, items in chunks:
        has_part = np.array([filled(part, nulls) for part in parts])
        has_key = np.logical_and.reduce(has_part)
        if (has_key[1:] & np.all([part.codes[1:] == part.codes[:-1] for part in parts], axis=0)).any():
            return []
        is_below = np.maximum.accumulate(has_key) | bool(keys)
        keys += zip(*(values_at(part, np.flatnonzero(has_key)) for part in parts), strict=True)
        gaps.update(dict(enumerate((~has_part & is_below & filled(items, nulls)).sum(axis=1).tolist())))
        if len(keys) >= _PROOF_BASKETS:
            break
    least = 1 if is_long and len(set(keys)) == len(keys) else max(_ENOUGH_BASKETS, len(keys) // 2)
    return [part for part, count in sorted(gaps.items()) if count >= least]


def columns_on_first_rows(chunks: Iterable[tuple[Ints, Sequence[Column]]], nulls: set[str]) -> list[int]:
    """The columns that no further row of a basket fills. A chunk has each row's basket, or -1, and the columns."""
    longer, firsts, further = 0, Counter[int](), set[int]()
    for baskets, columns in chunks:
        goes_on = np.append(False, (baskets[1:] == baskets[:-1]) & (baskets[1:] >= 0))
        begins = ~goes_on & np.append(goes_on[1:], False)
        longer += int(begins.sum())
        for place, column in enumerate(columns):
            has_value = filled(column, nulls)
            firsts[place] += int(has_value[begins].sum())
            further.update([place] * bool(has_value[goes_on].any()))
        if all(place in further or count >= _PROOF_BASKETS for place, count in firsts.items()):
            break
    least = max(1, min(longer, _ENOUGH_BASKETS))
    return [place for place, count in firsts.items() if place not in further and count >= least]


def null_tests(where: str | None, name: str) -> list[str]:
    """For each mention of a column: `null` or `not null` if the condition tests that there, and else the empty text."""
    plain = re.escape(name)
    spelt = "|".join([re.escape(quoted(name)), f"`{plain}`", rf"\[{plain}\]", rf"(?<!\w){plain}(?!\w)"])
    pattern = rf"({spelt})(?:\s*IS\s+(NOT\s+NULL|NULL)\b)?|{_QUOTED}"
    return [" ".join(test.lower().split()) for named, test in re.findall(pattern, where or "", re.IGNORECASE) if named]


def needs_filling(source: str, keys: Sequence[str], tested: Sequence[str], where: str | None) -> InputError:
    """The refusal, with a flag for each of the two readings."""
    names = [*keys, *tested]
    guards = [f"{quoted(name)} IS NOT NULL" for name in keys]
    where = re.sub(rf"({_QUOTED})|--[^\n]*", r"\1", where or "").strip()  # A comment would swallow the guards.
    may_keep_empty = _MAY_KEEP_NULL.search(re.sub(rf"{_QUOTED}|\bIN\s*\(", " ", where, flags=re.IGNORECASE))
    for name in map(quoted, () if keys else tested):
        guards.append(f"({name} IS NULL OR {name} IS NOT NULL)" if may_keep_empty else f"{name} IS NOT NULL")
    if where:
        guards.insert(0, f"({where})" if may_keep_empty else where)
    return InputError(
        f"{source} has {' and '.join(map(shown, names))} only on the first row of each basket. "
        f"Add {as_flags({'fill_down': tuple(names)})} if that holds for the rows below too. "
        f"Or give {as_flags({'where': ' AND '.join(guards)})} to take those rows as they stand."
    )

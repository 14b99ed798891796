"""NumPy types, and the index arithmetic that ragged baskets and itemset tables share."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]
Hashes: TypeAlias = NDArray[np.uint64]


def starts_of(lengths: Ints) -> Ints:
    """Where each run begins when runs of these lengths lie end to end."""
    return np.cumsum(lengths, dtype=np.int64) - lengths


def spans(starts: Ints, lengths: Ints) -> Ints:
    """range(start, start + length) for each pair, end to end."""
    indices = np.repeat(starts - starts_of(lengths), lengths)
    indices += np.arange(len(indices))
    return indices


def heads(values: NDArray[Any]) -> Mask:
    """Marks each value that differs from the one before it."""
    marks = np.ones(len(values), dtype=bool)
    marks[1:] = values[1:] != values[:-1]
    return marks


def places_in_runs(values: NDArray[Any]) -> Ints:
    """For each value, how many equal ones stand right before it."""
    rows = np.arange(len(values))
    return rows - np.maximum.accumulate(rows * heads(values))


def distinct(values: NDArray[Any]) -> NDArray[Any]:
    """Sorted distinct values. np.unique hashes, which is several times slower on large integer arrays."""
    ordered = np.sort(values)
    return ordered[heads(ordered)]


def in_order(first: Ints, second: Ints) -> tuple[Ints, int]:
    """Sorted pairs, each as first << bits | second, and those bits. It is quicker than any sort that is stable."""
    bits = int(second.max(initial=0)).bit_length()
    kind = np.uint32 if int(first.max(initial=0)) << bits < 2**32 else np.int64  # Half the width sorts twice as fast.
    pairs: NDArray[Any] = first.astype(kind)
    pairs <<= kind(bits)
    np.bitwise_or(pairs, second, out=pairs, casting="unsafe", dtype=kind)
    pairs.sort()
    return pairs, bits


def order_of_pairs(first: Ints, second: Ints) -> tuple[Ints, int, Ints]:
    """As `in_order`, and where each pair came from."""
    bits = int(second.max(initial=0)).bit_length()
    pairs = first.astype(np.int64) << bits | second
    if int(pairs.max(initial=0)) * len(pairs) >= 2**62:
        order = np.argsort(pairs)
        return pairs[order], bits, order
    placed, place_bits = in_order(pairs, np.arange(len(pairs)))
    return placed >> place_bits, bits, placed & (1 << place_bits) - 1


def locate(ordered: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """The position of each wanted value in a sorted array, or -1."""
    if not len(ordered):
        return np.full(len(wanted), -1)
    positions = np.minimum(np.searchsorted(ordered, wanted), len(ordered) - 1)
    return np.where(ordered[positions] == wanted, positions, -1)


def any_in_row(mask: Mask, rows: Ints) -> Mask:
    """Marks the rows that hold at least one marked value."""
    return np.asarray(mask[rows].any(axis=1))


def batches(weights: Ints, limit: int) -> Iterator[slice]:
    """Consecutive slices that each weigh at most `limit`, or hold one element."""
    totals = np.cumsum(weights, dtype=np.int64)
    start = 0
    while start < len(totals):
        before = int(totals[start - 1]) if start else 0
        stop = max(start + 1, int(np.searchsorted(totals, before + limit, side="right")))
        yield slice(start, stop)
        start = stop


def slices(length: int, size: int) -> Iterator[slice]:
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def scramble(values: Hashes) -> Hashes:
    """A fixed bijection on 64 bits (the SplitMix64 finaliser) that keeps zero. Stored ids depend on it."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))

"""Baskets' keys as arrays of UTF-8.

Keys of a fixed width sort fastest, but one long key would widen all the others. So an array that holds a long key
is one of `bytes` objects, and NumPy gives the same when it joins or compares the two kinds.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints, Mask, distinct, scramble
from miner.readers.rows import PlainTexts

Keys: TypeAlias = NDArray[Any]

_WIDEST = 128  # Bytes, of keys that are padded to a fixed width.
_OBJECT_BYTES = 48


def as_keys(keys: Sequence[bytes]) -> Keys:
    return np.array(keys, dtype=np.bytes_ if max(map(len, keys), default=0) <= _WIDEST else object)


def encode_keys(keys: Sequence[str]) -> Keys:
    return keys.encoded if isinstance(keys, PlainTexts) else as_keys(list(map(str.encode, keys)))


def distinct_keys(some: Iterable[Keys]) -> Keys:
    """The keys of all these arrays, sorted."""
    return distinct(np.concatenate([as_keys([]), *some]))


def from_padded(stored: bytes, count: int) -> Keys:
    keys = np.frombuffer(stored, f"S{len(stored) // count}")
    return keys if keys.itemsize <= _WIDEST else as_keys(keys.tolist())


def lengths_of(keys: Keys) -> Ints:
    return np.fromiter(map(len, keys), np.int64, len(keys)) if keys.dtype == object else np.strings.str_len(keys)


def key_bytes(keys: Keys) -> Ints | int:
    """The memory that each key takes."""
    return lengths_of(keys) + _OBJECT_BYTES if keys.dtype == object else keys.itemsize


def of_like_length(keys: Keys) -> Iterator[tuple[Mask, Keys]]:
    """Groups of keys that padding does not much more than double, each with its keys padded."""
    lengths, groups = lengths_of(keys), [np.ones(len(keys), dtype=bool)] if len(keys) else []
    while groups:
        rows = groups.pop()
        if (long := rows & (lengths > 2 * lengths[rows].mean() + 16)).any():
            groups += [long, rows & ~long]
        else:
            yield rows, keys[rows].astype(f"S{lengths[rows].max(initial=1)}")


def fingerprints(keys: Keys) -> NDArray[np.uint32]:
    """A stored hash of each key, the same at any width of the array. It only rules keys out."""
    if keys.dtype == object:
        prints = np.zeros(len(keys), np.uint32)
        for rows, padded in of_like_length(keys):
            prints[rows] = fingerprints(padded)
        return prints
    words = keys.astype(f"S{-(-keys.itemsize // 8) * 8}").view("<u8").reshape(len(keys), -(-keys.itemsize // 8))
    odd = np.arange(1, 2 * words.shape[1], 2, dtype=np.uint64)
    return (scramble((scramble(words) * odd).sum(axis=1)) >> np.uint64(32)).astype(np.uint32)

"""What a key that comes again does to its basket.

A *part* is what one file or batch holds of a basket. Its tag numbers that file or batch, in the order of loading.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.compute.arrays import Ints, Mask, heads, locate, places_in_runs
from miner.options.description import OnRepeat


class Cancellation(NamedTuple):
    """Of these baskets, the parts with a lower tag no longer count."""

    tag: int
    keys: Keys  # Sorted.


def counting_parts(
    parts: Chunk,
    on_repeat: Mapping[int, OnRepeat | None],
    cancellations: Iterable[Cancellation],
    check: Callable[[Chunk, Chunk], None] | None = None,
) -> Mask:
    """Marks the parts that no later one replaces or cancels. They come in order of key and tag; `on_repeat` is by tag.

    With no --on-repeat, a part replaces its basket if they share an item. `check` is then given the two.
    """
    counts = np.ones(len(parts), dtype=bool)
    for tag, keys in cancellations:
        counts &= (parts.tags >= tag) | (locate(keys, parts.keys) < 0)
    counts[counts.copy()] = _unreplaced(parts[counts], on_repeat, check)
    return counts


def _unreplaced(
    parts: Chunk, on_repeat: Mapping[int, OnRepeat | None], check: Callable[[Chunk, Chunk], None] | None
) -> Mask:
    is_first, ranks = heads(parts.keys), places_in_runs(parts.keys)
    if is_first.all():
        return is_first
    replaces = np.isin(parts.tags, [tag for tag, way in on_repeat.items() if way == "replace"])
    is_open = np.isin(parts.tags, [tag for tag, way in on_repeat.items() if way is None])
    baskets = parts[is_first & np.append(~is_first[1:], False)]
    for rank in range(1, int(ranks[is_open].max(initial=0)) + 1):
        rows = np.flatnonzero(ranks == rank)
        new = parts[rows]
        old = baskets[locate(new.keys, baskets.keys) >= 0]
        overlaps = is_open[rows] & (shared_items(old, new) > 0)
        if check and overlaps.any():
            check(old[overlaps], new[overlaps])
        replaces[rows] |= overlaps
        baskets = Chunk.concat([old[~replaces[rows]], new]).united(set())
    places = np.arange(len(parts))
    last_start = np.maximum.reduceat(places * (replaces | is_first), np.flatnonzero(is_first))
    counts: Mask = places >= last_start[np.cumsum(is_first) - 1]
    return counts


def entry_codes(chunk: Chunk) -> Ints:
    """Each entry as its basket << 32 | its item, which is in rising order."""
    return chunk.owners << 32 | chunk.items


def shared_items(old: Chunk, new: Chunk) -> Ints:
    """Basket by basket, how many items both hold."""
    return np.bincount(old.owners[locate(entry_codes(new), entry_codes(old)) >= 0], minlength=len(old))

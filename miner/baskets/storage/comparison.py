"""Comparing baskets that were just read with the kept ones."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.runs import SortedBaskets, SortedRuns
from miner.baskets.chunks.spool import Spool
from miner.baskets.storage.base import Change
from miner.compute.arrays import Ints, heads, locate
from miner.compute.tuning import tuning


@dataclass(frozen=True)
class ChunkChange(Change):
    born: Spool
    died: dict[int, Ints]  # Positions, by chunk.
    example: str | None  # A touched key whose basket has changed.


def compare(read: SortedBaskets, kept: SortedRuns, item_count: int, horizon: int) -> ChunkChange:
    """`kept` has at least the baskets that `read` speaks of. Baskets from before the horizon are not kept."""
    gains, born, example = np.zeros(item_count, np.int64), Spool(), None
    waiting, dying = Chunk.empty(), defaultdict(list)
    for keys in read.runs.ranges(kept):
        new, old = read.runs.within(keys).united(read.runs.disputes), kept.within(keys).in_key_order()
        if len(old):
            new, old = _differences(read, new, old)
            places = np.sort(old.tags)
            for part in np.split(places, np.flatnonzero(heads(places >> 32))[1:]) if len(places) else ():
                dying[int(part[0] >> 32)].append((part & 0xFFFFFFFF).astype(np.int32))
        new = new[new.times >= horizon]
        if read.touched is not None and not example:
            changed = np.concatenate([old.keys, new.keys])
            example = next((key.decode() for key in changed[locate(read.touched, changed) >= 0]), None)
        gains += np.bincount(new.items, minlength=item_count) - np.bincount(old.items, minlength=item_count)
        waiting = Chunk.concat([waiting, new]) if len(waiting) else new
        if waiting.weights.sum() > tuning.chunk_weight // 2:
            born.append(waiting)
            waiting = Chunk.empty()
    born.append(waiting)
    died: dict[int, Ints] = {chunk: np.concatenate(parts) for chunk, parts in dying.items()}
    return ChunkChange(born.basket_count, sum(map(len, died.values())), gains, born, died, example)


def _differences(read: SortedBaskets, new: Chunk, old: Chunk) -> tuple[Chunk, Chunk]:
    """The baskets to be born, and those to die."""
    partners = locate(new.keys, old.keys)
    matched = partners >= 0
    same = old[matched].equals(new[partners[matched]])
    is_new = np.ones(len(new), dtype=bool)
    is_new[partners[matched][same]] = False
    dies = np.ones(len(old), dtype=bool) if read.touched is None else locate(read.touched, old.keys) >= 0
    dies[matched] = ~same
    return new[is_new], old[dies]

"""Comparing baskets that were just read with the kept ones."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.copy import PackedCopy
from miner.baskets.packed.keys import Keys
from miner.baskets.packed.sorting import SortedRuns
from miner.baskets.packed.spool import Spool
from miner.compute.arrays import Ints, distinct, heads, locate
from miner.compute.tuning import tuning

FEW_KEYS = 300_000  # Up to here keys are looked up one by one; past it, going through everything is as quick.


@dataclass(frozen=True)
class Reading:
    """Baskets, and what they say about the kept ones."""

    runs: SortedRuns
    touched: Keys | None = None  # The sorted keys that were read again; None when all were.

    def keys(self) -> Keys:
        """All that it speaks of, unless that is every key."""
        assert self.touched is not None
        return distinct(np.concatenate([self.touched, *(chunk.keys for chunk in self.runs.spool)]))


@dataclass
class Change:
    tallies: Ints  # For each item, the baskets that it gains.
    born: Spool = field(default_factory=Spool)
    died: dict[int, Ints] = field(default_factory=dict)  # Positions, by chunk.

    @property
    def removed(self) -> int:
        return sum(map(len, self.died.values()))

    def __bool__(self) -> bool:
        return bool(self.born.basket_count or self.died)


def kept_counterparts(kept: PackedCopy, reading: Reading) -> SortedRuns:
    """The kept baskets that the reading may speak of. This is the only part of a comparison that needs the store."""
    keys = None
    if reading.touched is not None and reading.runs.spool.basket_count <= FEW_KEYS:
        keys = reading.keys()
    runs = SortedRuns()
    for chunk in kept.living(keys):
        runs.add(chunk)
    return runs


def compare(reading: Reading, counterparts: SortedRuns, item_count: int, horizon: int) -> Change:
    """Baskets from before the horizon are not kept."""
    change = Change(np.zeros(item_count, np.int64))
    waiting, dying = Chunk.empty(), defaultdict(list)
    for keys in reading.runs.ranges(counterparts):
        new, old = reading.runs.within(keys).united(reading.runs.disputes), counterparts.within(keys).in_key_order()
        if len(old):
            new, old = _differences(reading, new, old)
            places = np.sort(old.tags)
            for part in np.split(places, np.flatnonzero(heads(places >> 32))[1:]) if len(places) else ():
                dying[int(part[0] >> 32)].append((part & 0xFFFFFFFF).astype(np.int32))
        new = new[new.times >= horizon]
        change.tallies += np.bincount(new.items, minlength=item_count) - np.bincount(old.items, minlength=item_count)
        waiting = Chunk.concat([waiting, new]) if len(waiting) else new
        if waiting.weights.sum() > tuning.chunk_weight // 2:
            change.born.append(waiting)
            waiting = Chunk.empty()
    change.born.append(waiting)
    change.died = {chunk: np.concatenate(parts) for chunk, parts in dying.items()}
    return change


def _differences(reading: Reading, new: Chunk, old: Chunk) -> tuple[Chunk, Chunk]:
    """The baskets to be born, and those to die."""
    partners = locate(new.keys, old.keys)
    matched = partners >= 0
    same = old[matched].equals(new[partners[matched]])
    is_new = np.ones(len(new), dtype=bool)
    is_new[partners[matched][same]] = False
    dies = np.ones(len(old), dtype=bool) if reading.touched is None else locate(reading.touched, old.keys) >= 0
    dies[matched] = ~same
    return new[is_new], old[dies]

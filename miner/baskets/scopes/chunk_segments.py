"""Chunks, sorted by a dimension in one pass."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.spool import Spool
from miner.baskets.columns import SEGMENTS
from miner.baskets.dimensions import Declared, Dimension
from miner.compute.arrays import Ints
from miner.readers.rows import NO_TIME

Read: TypeAlias = Callable[[], Iterable[Chunk]]
S = TypeVar("S")


class _Stretch(NamedTuple):
    """Baskets of one value, as the spool finds them."""

    number: int
    baskets: slice
    entries: slice


class ChunkSegments(Generic[S]):
    def __init__(self, read: Read, dimension: Dimension, scope_of: Callable[[Read], S]) -> None:
        self._read, self._dimension, self._scope_of, self._spool = read, dimension, scope_of, Spool()
        self.checksums: dict[str, int] = {}  # Chunks are recalled, and need none.

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(
            {
                value: sum(one.baskets.stop - one.baskets.start for one in some)
                for value, some in self._stretches.items()
            }
        )

    def scope(self, value: str) -> S:
        return self._scope_of(lambda: (self._spool.read(*one) for one in self._stretches.get(value, ())))

    @cached_property
    def _stretches(self) -> dict[str, list[_Stretch]]:
        stretches = defaultdict(list)
        for number, chunk in enumerate(filter(len, self._read())):
            values, codes = _values(chunk, self._dimension)
            self._spool.append(chunk := chunk[np.argsort(codes, kind="stable")])
            baskets = np.append(0, np.cumsum(np.bincount(codes)))
            entries = np.append(0, np.cumsum(chunk.sizes))[baskets]
            for n, value in enumerate(values):
                if value:
                    stretches[value].append(
                        _Stretch(number, *(slice(*map(int, at[n : n + 2])) for at in (baskets, entries)))
                    )
        return stretches


def _values(chunk: Chunk, dimension: Dimension) -> tuple[list[str], Ints]:
    """The distinct values, of which the empty one is none, and the code of each basket's."""
    if isinstance(dimension, Declared):
        found, inverse = np.unique(chunk.values(SEGMENTS), return_inverse=True)
        texts = [json.loads(one)[dimension.place] or "" for one in found.tolist()]
    else:
        slots = dimension.slots_of(chunk.times)
        found, inverse = np.unique(slots, return_inverse=True)
        texts = ["" if slot == NO_TIME else dimension.value_of(slot) for slot in found.tolist()]
    codes: dict[str, int] = {}
    numbered = np.array([codes.setdefault(text, len(codes)) for text in texts])
    return list(codes), numbered[inverse]

"""Packed baskets, sorted by an attribute in one pass."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.attributes import Attribute, Declared
from miner.baskets.columns import SEGMENTS
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.scope import PackedScope
from miner.baskets.packed.spool import Spool
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME


class _Stretch(NamedTuple):
    """Baskets of one value, as the spool finds them."""

    number: int
    baskets: slice
    entries: slice


class PackedParts:
    def __init__(
        self, database: StoreDatabase, item_count: int, attribute: Attribute, read: Callable[[], Iterable[Chunk]]
    ) -> None:
        self._database, self._item_count, self._attribute, self._read = database, item_count, attribute, read
        self._spool = Spool()

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(
            {
                value: sum(one.baskets.stop - one.baskets.start for one in some)
                for value, some in self._stretches.items()
            }
        )

    def scope(self, value: str, taxonomy: Taxonomy, strategy: Strategy) -> PackedScope:
        def read() -> Iterator[Chunk]:
            return (taxonomy.apply(self._spool.read(*one)) for one in self._stretches.get(value, ()))

        return PackedScope(self._database, strategy, self._item_count, read)

    @cached_property
    def _stretches(self) -> dict[str, list[_Stretch]]:
        stretches = defaultdict(list)
        for number, chunk in enumerate(filter(len, self._read())):
            values, codes = _values(chunk, self._attribute)
            self._spool.append(chunk := chunk[np.argsort(codes, kind="stable")])
            baskets = np.append(0, np.cumsum(np.bincount(codes)))
            entries = np.append(0, np.cumsum(chunk.sizes))[baskets]
            for n, value in enumerate(values):
                if value:
                    stretches[value].append(
                        _Stretch(number, *(slice(*map(int, at[n : n + 2])) for at in (baskets, entries)))
                    )
        return stretches


def _values(chunk: Chunk, attribute: Attribute) -> tuple[list[str], Ints]:
    """The distinct values, of which the empty one is none, and the code of each basket's."""
    if isinstance(attribute, Declared):
        found, inverse = np.unique(chunk.values(SEGMENTS), return_inverse=True)
        texts = [json.loads(one)[attribute.place] or "" for one in found.tolist()]
    else:
        slots = np.where(chunk.times == NO_TIME, NO_TIME, attribute.slots(chunk.times))
        found, inverse = np.unique(slots, return_inverse=True)
        texts = ["" if slot == NO_TIME else attribute.value_of(slot) for slot in found.tolist()]
    codes: dict[str, int] = {}
    numbered = np.array([codes.setdefault(text, len(codes)) for text in texts])
    return list(codes), numbered[inverse]

"""Chunks as a scope that can be counted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.keys import lengths_of
from miner.baskets.packed.spool import Spool
from miner.baskets.packed.strategy import open_counter
from miner.baskets.packed.tallies import Tallies
from miner.compute.arrays import Ints
from miner.compute.tuning import tuning
from miner.itemsets.block import Block
from miner.itemsets.counter import SupportCounter
from miner.options.settings import Strategy
from miner.readers.columns import reading


class PackedScope:
    """Reads its chunks once, when first asked, so that counting holds no snapshot open."""

    def __init__(
        self, database: StoreDatabase, strategy: Strategy, item_count: int, read: Callable[[], Iterable[Chunk]]
    ) -> None:
        self._database, self._strategy, self._item_count, self._read = database, strategy, item_count, read

    @cached_property
    def chunks(self) -> Spool:
        spool = Spool()
        for chunk in self._read():
            spool.append(chunk)
        return spool

    def read_once(self) -> Iterator[Chunk]:
        """For a caller that keeps them itself."""
        return iter(self._read())

    @property
    def basket_count(self) -> int:
        return self.chunks.basket_count

    @cached_property
    def counter(self) -> SupportCounter:
        tallies = Tallies(self._database, self._blocks, self._item_count)
        return open_counter(self._database, self._strategy, self._blocks, tallies, self.sizes())

    def having(self, items: Sequence[int]) -> "PackedScope":
        return self._narrowed(items, True)

    def lacking(self, items: Sequence[int]) -> "PackedScope":
        return self._narrowed(items, False)

    def sizes(self) -> Ints:
        baskets: Ints = np.zeros(1, np.int64)
        for chunk in self.chunks:
            more = np.bincount(chunk.sizes, minlength=len(baskets))
            more[: len(baskets)] += baskets
            baskets = more
        return baskets

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        best = Chunk.empty()
        for chunk in self.chunks:
            both = Chunk.concat([best, chunk])
            # Shorter first, so that keys which are numbers come in their order.
            best = both[np.lexsort((both.keys, lengths_of(both.keys), -both.sizes * largest))[:limit]]
        return {key.decode(): size for key, size in zip(best.keys.tolist(), best.sizes.tolist(), strict=True)}

    def some(self, limit: int) -> list[tuple[str, list[int]]]:
        with reading(self._read()) as chunks:
            chunk = next(filter(len, chunks), Chunk.empty())
        chunk = chunk[np.lexsort((chunk.keys, lengths_of(chunk.keys)))[:limit]]
        return [(key.decode(), chunk.items[chunk.owners == n].tolist()) for n, key in enumerate(chunk.keys.tolist())]

    def _narrowed(self, items: Sequence[int], wanted: bool) -> "PackedScope":
        def read() -> Iterator[Chunk]:
            for chunk in self.chunks:
                held = np.bincount(chunk.owners[np.isin(chunk.items, items)], minlength=len(chunk))
                yield chunk[(held == len(items)) == wanted]

        return PackedScope(self._database, self._strategy, self._item_count, read)

    def _blocks(self) -> Iterator[Block]:
        parts: list[Block] = []
        for chunk in self.chunks:
            parts.append(Block(chunk.sizes, chunk.items))
            if (
                sum(len(p.items) for p in parts) > tuning.block_entries
                or sum(len(p.sizes) for p in parts) > tuning.block_baskets
            ):
                yield Block(*map(np.concatenate, zip(*parts, strict=True)))
                parts = []
        if parts:
            yield Block(*map(np.concatenate, zip(*parts, strict=True)))

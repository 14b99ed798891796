"""Segments as a scope that can be counted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from miner.arrays import Ints
from miner.baskets.segment import Segment
from miner.baskets.spool import Spool
from miner.counting.blocks import BLOCK_BASKETS, BLOCK_ENTRIES, Block
from miner.counting.strategy import open_counter
from miner.database.base import StoreDatabase
from miner.itemsets.counter import SupportCounter
from miner.settings import Strategy


class SegmentScope:
    """Reads its segments once, when first asked, so that counting holds no snapshot open."""

    def __init__(
        self, database: StoreDatabase, strategy: Strategy, item_count: int, read: Callable[[], Iterable[Segment]]
    ) -> None:
        self._database, self._strategy, self._item_count, self._read = database, strategy, item_count, read

    @cached_property
    def _segments(self) -> Spool:
        spool = Spool()
        for segment in self._read():
            spool.append(segment)
        return spool

    @property
    def basket_count(self) -> int:
        return self._segments.basket_count

    @cached_property
    def counter(self) -> SupportCounter:
        frequencies = np.zeros(self._item_count, np.int64)
        for segment in self._segments:
            frequencies += np.bincount(segment.items, minlength=self._item_count)
        return open_counter(self._database, self._strategy, self._blocks, frequencies, self.sizes())

    def having(self, items: Sequence[int]) -> "SegmentScope":
        return self._narrowed(items, True)

    def lacking(self, items: Sequence[int]) -> "SegmentScope":
        return self._narrowed(items, False)

    def sizes(self) -> Ints:
        baskets: Ints = np.zeros(1, np.int64)
        for segment in self._segments:
            more = np.bincount(segment.sizes, minlength=len(baskets))
            more[: len(baskets)] += baskets
            baskets = more
        return baskets

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        best = Segment.empty()
        for segment in self._segments:
            both = Segment.concat([best, segment])
            # Shorter first, so that keys which are numbers come in their order.
            best = both[np.lexsort((both.keys, np.strings.str_len(both.keys), -both.sizes * largest))[:limit]]
        return {key.decode(): size for key, size in zip(best.keys.tolist(), best.sizes.tolist(), strict=True)}

    def _narrowed(self, items: Sequence[int], wanted: bool) -> "SegmentScope":
        def read() -> Iterator[Segment]:
            for segment in self._segments:
                held = np.bincount(segment.owners[np.isin(segment.items, items)], minlength=len(segment))
                yield segment[(held == len(items)) == wanted]

        return SegmentScope(self._database, self._strategy, self._item_count, read)

    def _blocks(self) -> Iterator[Block]:
        parts: list[Block] = []
        for segment in self._segments:
            parts.append(Block(segment.sizes, segment.items))
            if sum(len(p.items) for p in parts) > BLOCK_ENTRIES or sum(len(p.sizes) for p in parts) > BLOCK_BASKETS:
                yield Block(*map(np.concatenate, zip(*parts, strict=True)))
                parts = []
        if parts:
            yield Block(*map(np.concatenate, zip(*parts, strict=True)))

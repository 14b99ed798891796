"""Chunks as a scope."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.base import StoreDatabase
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Query
from miner.baskets.bitmaps.strategy import open_counter
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, lengths_of
from miner.baskets.chunks.spool import Spool
from miner.baskets.columns import CUSTOMERS
from miner.baskets.dimensions import WEEK, Dimension, week_numbers
from miner.baskets.scopes.base import BasketScope, CustomerCensus
from miner.baskets.scopes.chunk_segments import ChunkSegments
from miner.baskets.scopes.sums import item_sums
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints, Mask, distinct, locate
from miner.compute.tuning import tuning
from miner.itemsets.block import Block
from miner.itemsets.counter import SupportCounter
from miner.itemsets.margins import Margins, WeeklyCounts
from miner.options.settings import Strategy
from miner.readers.columns import reading
from miner.readers.rows import NO_TIME
from miner.store.snapshot import NO_END, newest_by_now, newest_in


@dataclass(frozen=True)
class ChunkScope(BasketScope):
    """It reads its chunks once, when first asked, so that counting holds no snapshot open."""

    database: StoreDatabase
    item_count: int
    read: Callable[[], Iterable[Chunk]]
    strategy: Strategy = "auto"
    is_numbered: bool = False  # Whether each basket's tag is its number.

    @cached_property
    def chunks(self) -> Spool:
        spool = Spool()
        for chunk in self.read():
            spool.append(chunk)
        return spool

    def read_once(self) -> Iterable[Chunk]:
        return self.chunks if "chunks" in vars(self) else self.read()

    @property
    def basket_count(self) -> int:
        return self.chunks.basket_count

    @cached_property
    def counter(self) -> SupportCounter:
        return open_counter(self.database, self.strategy, self._blocks, self.item_count, self.sizes())

    def having(self, items: Sequence[int]) -> "ChunkScope":
        return self.loaded()._where(lambda chunk: _holds(chunk, items))

    def lacking(self, items: Sequence[int]) -> "ChunkScope":
        return self.loaded()._where(lambda chunk: ~_holds(chunk, items))

    def sizes(self) -> Ints:
        baskets: Ints = np.zeros(1, np.int64)
        for block in self.chunks.blocks():
            more = np.bincount(block.sizes, minlength=len(baskets))
            more[: len(baskets)] += baskets
            baskets = more
        return baskets

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        best = Chunk.empty()
        for chunk in self.chunks:
            best = _first(Chunk.concat([best, chunk]), limit, largest=largest)
        return {key.decode(): size for key, size in zip(best.keys.tolist(), best.sizes.tolist(), strict=True)}

    def _read_keys(self) -> Iterator[Keys]:
        return (chunk.keys for chunk in self.read_once())

    def some(self, limit: int) -> list[tuple[str, list[int]]]:
        with reading(self.read_once()) as chunks:
            chunk = _first(next(filter(len, chunks), Chunk.empty()), limit)
        return [(key.decode(), chunk.items[chunk.owners == n].tolist()) for n, key in enumerate(chunk.keys.tolist())]

    def at(self, taxonomy: Taxonomy, strategy: Strategy = "auto") -> "ChunkScope":
        if taxonomy.is_identity and strategy == self.strategy:
            return self
        lifted = replace(self, read=lambda: map(taxonomy.apply, self.read_once()))
        return replace(lifted, item_count=taxonomy.item_count, strategy=strategy)

    def sums(self, levels: Sequence[Ints]) -> list[Ints]:
        return item_sums(self.read_once(), levels, self.item_count)

    def margins(self) -> Margins:
        margins = Margins()
        for chunk in self.chunks:
            weeks = week_numbers(WEEK.slots_of(chunk.times))
            items = WeeklyCounts.tally(weeks, chunk.items, chunk.sizes)
            margins = margins.plus(Margins(items, WeeklyCounts.tally(weeks, chunk.sizes)))
        return margins

    def split(self, dimension: Dimension) -> "ChunkSegments[ChunkScope]":
        return ChunkSegments(self.read_once, dimension, lambda read: replace(self, read=read))

    def newest_until(self, moment: int) -> int:
        return max((newest_in(chunk.times, moment) for chunk in self.chunks), default=NO_TIME)

    def between(self, start: int, end: int) -> "ChunkScope":
        return self._where(lambda chunk: (chunk.times >= start) & (chunk.times <= end))

    def with_customers(self) -> "ChunkScope":
        return self._where(lambda chunk: (chunk.values(CUSTOMERS) != b"") & (chunk.times != NO_TIME))

    def of_customers_in(self, others: Sequence["ChunkScope"]) -> "ChunkScope":
        wanted = distinct(np.concatenate([Chunk.empty().keys, *(one._customers[0] for one in others)]))
        if not len(wanted):
            return replace(self, read=tuple)
        return self._where(lambda chunk: locate(wanted, chunk.values(CUSTOMERS)) >= 0)

    def customer_count(self) -> int:
        return len(self._customers[0])

    def census(self, span: int) -> CustomerCensus:
        (customers, counts), times = self._customers, np.concatenate([chunk.times for chunk in self.chunks])
        newest = newest_by_now(partial(newest_in, times), newest_in(times, NO_END))
        return CustomerCensus(
            int(np.count_nonzero(times > newest - span)), customers[counts.argmax()].decode(), int(counts.max())
        )

    def as_rows(self) -> tuple[Executor, Query]:
        types = {"basket": sa.Integer, "items": functions.Array, "size": sa.Integer, "moment": sa.BigInteger}
        table = self.database.keyed_table("baskets", types | {"customer": Text}, ())
        numerals, first = np.array(list(map(str, range(self.item_count))), object), 0
        for chunk in self.chunks:
            items, ends = numerals[chunk.items].tolist(), np.cumsum(chunk.sizes).tolist()
            columns = {
                "basket": chunk.tags if self.is_numbered else np.arange(first, first := first + len(chunk)),
                "items": [self.database.array_text % ",".join(items[a:b]) for a, b in pairwise([0, *ends])],
                "size": chunk.sizes,
                "moment": chunk.times,
                "customer": [one.decode() for one in chunk.values(CUSTOMERS).tolist()],
            }
            self.database.load(table, columns)
        self.database.plan_for(table, lookups=False)
        return self.database, sa.select(table)

    @cached_property
    def _customers(self) -> tuple[Keys, Ints]:
        """In order, and the baskets of each."""
        each = [Chunk.empty().keys, *(chunk.values(CUSTOMERS).copy() for chunk in self.chunks)]
        return np.unique(np.concatenate(each), return_counts=True)

    def _where(self, condition: Callable[[Chunk], Mask]) -> "ChunkScope":
        return replace(self, read=lambda: (chunk[condition(chunk)] for chunk in self.read_once()))

    def _blocks(self) -> Iterator[Block]:
        parts: list[Block] = []
        for block in self.chunks.blocks():
            parts.append(block)
            if (
                sum(len(p.items) for p in parts) > tuning.block_entries
                or sum(len(p.sizes) for p in parts) > tuning.block_baskets
            ):
                yield Block(*map(np.concatenate, zip(*parts, strict=True)))
                parts = []
        if parts:
            yield Block(*map(np.concatenate, zip(*parts, strict=True)))


def _holds(chunk: Chunk, items: Sequence[int]) -> Mask:
    holds: Mask = np.bincount(chunk.owners[np.isin(chunk.items, items)], minlength=len(chunk)) == len(items)
    return holds


def _first(chunk: Chunk, limit: int, *, largest: bool = False) -> Chunk:
    """Shorter keys come first, so that numbers are in their order."""
    return chunk[np.lexsort((chunk.keys, lengths_of(chunk.keys), -chunk.sizes * largest))[:limit]]

"""Chunks as a scope."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.base import StoreDatabase
from miner.backends.change_log import Text
from miner.backends.executor import Executor
from miner.backends.expressions import Query
from miner.baskets.bitmaps.strategy import open_counter
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys, lengths_of
from miner.baskets.chunks.spool import Spool
from miner.baskets.columns import CUSTOMERS, SEGMENTS
from miner.baskets.dimensions import WEEK, Declared, Dimension, week_numbers
from miner.baskets.scopes.base import BasketScope, CustomerCensus
from miner.baskets.scopes.sums import item_sums
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints, Mask, locate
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

    def split(self, dimension: Dimension) -> "ChunkSegments":
        return ChunkSegments(self, dimension)

    def newest_until(self, moment: int) -> int:
        return max((newest_in(chunk.times, moment) for chunk in self.chunks), default=NO_TIME)

    def between(self, start: int, end: int) -> "ChunkScope":
        return self._where(lambda chunk: (chunk.times >= start) & (chunk.times <= end))

    def with_customers(self) -> "ChunkScope":
        return self._where(lambda chunk: (chunk.values(CUSTOMERS) != b"") & (chunk.times != NO_TIME))

    def of_customers_in(self, others: Sequence["ChunkScope"]) -> "ChunkScope":
        wanted = distinct_keys(one._customers[0] for one in others)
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


class _Stretch(NamedTuple):
    """Baskets of one value, as the spool finds them."""

    number: int
    baskets: slice
    entries: slice


class ChunkSegments:
    """A scope's chunks, sorted by a dimension in one pass."""

    def __init__(self, whole: ChunkScope, dimension: Dimension) -> None:
        self._whole, self._dimension, self._spool = whole, dimension, Spool()
        self.checksums: dict[str, int] = {}  # Chunks are recalled, and need none.

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(
            {
                value: sum(one.baskets.stop - one.baskets.start for one in some)
                for value, some in self._stretches.items()
            }
        )

    def scope(self, value: str) -> ChunkScope:
        return replace(self._whole, read=lambda: (self._spool.read(*one) for one in self._stretches.get(value, ())))

    @cached_property
    def _stretches(self) -> dict[str, list[_Stretch]]:
        stretches = defaultdict(list)
        for number, chunk in enumerate(filter(len, self._whole.read_once())):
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


def _holds(chunk: Chunk, items: Sequence[int]) -> Mask:
    holds: Mask = np.bincount(chunk.owners[np.isin(chunk.items, items)], minlength=len(chunk)) == len(items)
    return holds


def _first(chunk: Chunk, limit: int, *, largest: bool = False) -> Chunk:
    """Shorter keys come first, so that numbers are in their order."""
    return chunk[np.lexsort((chunk.keys, lengths_of(chunk.keys), -chunk.sizes * largest))[:limit]]

"""A SELECT of baskets as a scope."""

import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import ColumnForm, Executor
from miner.backends.expressions import Expression, LookUp, Named, Query, constant, spelling
from miner.backends.scratch import ScratchDatabase
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, encode_keys
from miner.baskets.columns import CUSTOMERS, TIMES
from miner.baskets.dimensions import WEEK, Declared, Dimension, week_numbers
from miner.baskets.gather.entry_rows import joined_key
from miner.baskets.gather.grouping import by_basket, newest_until, refusing_overflow
from miner.baskets.scopes.base import BasketScope, CustomerCensus
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.counting.rows import open_row_counter
from miner.counting.sums import item_sums
from miner.errors import BusyError
from miner.itemsets.counter import SupportCounter
from miner.itemsets.margins import Margins, WeeklyCounts
from miner.options.settings import Strategy
from miner.readers.keys import basket_key
from miner.readers.rows import NO_TIME
from miner.readers.text import check_texts
from miner.store.snapshot import NO_END, newest_by_now

progress = logging.getLogger("miner.progress")


@dataclass(frozen=True)
class _Filtered:
    """One subquery for any number of conditions, since an engine parses only so many levels."""

    select: Callable[[], Query]
    conditions: tuple[Callable[[sa.FromClause], sa.ColumnElement[bool]], ...] = ()

    def __call__(self) -> Query:
        baskets = self.select().subquery("baskets")
        return sa.select(baskets).where(*(condition(baskets) for condition in self.conditions))


@dataclass(frozen=True)
class RowScope(BasketScope):
    """`select` gives `items`, `size`, `moment`, the parts of the key, and the description's other attributes. It is
    called only when rows are needed.

    Baskets in a scratch table also have their number, `basket`. Others are copied to one before they are counted, so
    that counting holds no snapshot open.
    """

    executor: Executor
    select: Callable[[], Query]
    key_forms: Sequence[ColumnForm]  # None, where the baskets have no key.
    strategy: Strategy = "auto"
    known_count: int | None = None
    needs_scratch: bool = False

    @cached_property
    def basket_count(self) -> int:
        if self.known_count is not None:
            return self.known_count
        with self.opened() as baskets:
            return int(self.executor.fetch("count the baskets", sa.select(sa.func.count()).select_from(baskets))[0][0])

    @cached_property
    def counter(self) -> SupportCounter:
        return open_row_counter(self.executor, self.numbered("items"), self.basket_count, self.strategy)

    def having(self, items: Sequence[int]) -> "RowScope":
        return self.where(lambda baskets: _holds(baskets, items))

    def lacking(self, items: Sequence[int]) -> "RowScope":
        return self.where(lambda baskets: ~_holds(baskets, items))

    def where(self, condition: Callable[[sa.FromClause], sa.ColumnElement[bool]]) -> "RowScope":
        select = self.select if isinstance(self.select, _Filtered) else _Filtered(self.select)
        return replace(self, select=replace(select, conditions=(*select.conditions, condition)), known_count=None)

    def sizes(self) -> Ints:
        with self.opened() as baskets:
            statement = sa.select(baskets.c.size, sa.func.count()).group_by(baskets.c.size)
            sizes, counts = self.executor.integers("count baskets by size", statement)
        found = np.zeros(sizes.max(initial=0) + 1, np.int64)
        found[sizes] = counts
        return found

    def keys(self, limit: int, *, largest: bool = False) -> dict[str, int]:
        if not self.key_forms or not limit:
            return {}
        with self.opened() as baskets:
            first = self._first(baskets, "size", limit, *([baskets.c.size.desc()] if largest else []))
            rows = self.executor.fetch("name baskets", first)
        return {self._spelt(key): size for size, *key in rows}

    def some(self, limit: int) -> list[tuple[str, list[int]]]:
        with self.opened() as baskets:
            first = self._first(baskets, "items", limit).subquery("first_baskets")
            numbered = sa.select(first, functions.row_number().label("basket")).subquery("numbered")
            entries = self.executor.spread(sa.select(*list(numbered.c)[1:]), numbered.c["items"], "item")
            rows = self.executor.fetch("show a few baskets", entries)
        found: dict[int, tuple[str, list[int]]] = {}
        for *key, number, item in rows:
            found.setdefault(number, (self._spelt(key), []))[1].append(item)
        return sorted(found.values(), key=lambda one: (len(one[0]), one[0]))

    def _first(self, baskets: sa.FromClause, column: str, limit: int, *order: Expression) -> Query:
        """One column and the parts of the key. Shorter keys come first, so that numbers are in their order."""
        if parts := self._key_parts(baskets):
            text = joined_key(list(map(ColumnForm.key_text, self.key_forms, parts)))
            order = (*order, functions.byte_length(text), text)
        return sa.select(baskets.c[column], *parts).order_by(*order).limit(limit)

    def _key_parts(self, baskets: sa.FromClause) -> list[Expression]:
        return [baskets.c[f"key_{part}"] for part in range(len(self.key_forms))]

    def read_once(self) -> Iterator[Chunk]:
        def columns(baskets: sa.FromClause) -> list[Expression]:
            own = baskets.c.size, sa.cast(baskets.c["items"], sa.Text), baskets.c.moment
            return [*own, baskets.c.get("customer", sa.null()), *self._key_parts(baskets)]

        for rows in self._streamed("read the baskets", columns):
            sizes, arrays, times, customers, *_ = zip(*rows, strict=True)
            items = np.fromstring(",".join(one[1:-1] for one in arrays if len(one) > 2), np.int64, sep=",")
            carried = {TIMES: TIMES.from_cells(times), CUSTOMERS: CUSTOMERS.from_cells(customers)}
            keys = encode_keys([self._spelt(row[4:]) for row in rows])
            chunk = Chunk(keys, np.array(sizes), items, np.zeros(len(rows), np.int64), carried)
            yield chunk.holding(chunk.owners, items)

    def _read_keys(self) -> Iterator[Keys]:
        return (encode_keys(list(map(self._spelt, rows))) for rows in self._streamed("list the keys", self._key_parts))

    def _streamed(self, step: str, columns: Callable[[sa.FromClause], list[Expression]]) -> Iterator[Sequence[Any]]:
        with self.opened() as baskets, closing(self.executor.stream(step, sa.select(*columns(baskets)))) as batches:
            yield from batches

    def _spelt(self, key: Sequence[object]) -> str:
        return basket_key(list(map(ColumnForm.spell, self.key_forms, key)))

    def sums(self, levels: Sequence[Ints]) -> list[Ints]:
        if not self.basket_count:
            return [np.zeros(level.shape, np.int64) for level in levels]
        assert isinstance(self.executor, ScratchDatabase)
        progress.info("summing values")
        rows = _spread(self.executor, self.numbered("items", "amounts")).subquery("basket_amounts")
        with refusing_overflow():
            return item_sums(self.executor, rows, levels)

    def margins(self) -> Margins:
        def counted(step: str, statement: Query) -> WeeklyCounts:
            rows = statement.subquery("by_week")
            mondays, numbers, counts = self.executor.integers(
                step, sa.select(rows, sa.func.count()).group_by(*rows.c), show=True
            )
            return WeeklyCounts.of(week_numbers(mondays), numbers, counts)

        if not self.basket_count:
            return Margins()
        with self.opened() as baskets:
            monday = sa.func.coalesce(WEEK.slot_in_sql(baskets.c.moment), sa.literal(NO_TIME, sa.BigInteger))
            weeks = sa.select(monday.label("week"))
            items = counted("count each week's items", self.executor.spread(weeks, baskets.c["items"], "item"))
            return Margins(items, counted("count each week's sizes", weeks.add_columns(baskets.c.size)))

    def split(self, dimension: Dimension) -> "RowSegments":
        return RowSegments(self, dimension)

    def newest_until(self, moment: int) -> int:
        with self.opened() as baskets:
            return newest_until(self.executor, baskets, moment)

    def between(self, start: int, end: int) -> "RowScope":
        first, last = sa.literal(start, sa.BigInteger), sa.literal(end, sa.BigInteger)
        return self.where(lambda rows: rows.c.moment.between(first, last))

    def with_customers(self) -> "RowScope":
        if self.known_count == 0:
            return self
        return self.where(lambda rows: rows.c.customer.is_not(None) & (rows.c.moment > NO_TIME))

    def of_customers_in(self, others: Sequence["RowScope"]) -> "RowScope":
        def is_theirs(rows: sa.FromClause) -> sa.ColumnElement[bool]:
            return rows.c.customer.in_(sa.union_all(*(sa.select(one.select().subquery().c.customer) for one in others)))

        return self.where(is_theirs) if others else replace(self.where(lambda _: sa.false()), known_count=0)

    def customer_count(self) -> int:
        if self.known_count == 0:
            return 0
        with self.opened() as rows:
            return int(
                self.executor.fetch("count the customers", sa.select(sa.func.count(rows.c.customer.distinct())))[0][0]
            )

    def census(self, span: int) -> CustomerCensus:
        with self.opened() as rows:
            until = partial(newest_until, self.executor, rows)
            recent = sa.select(sa.func.count()).where(
                rows.c.moment > constant(newest_by_now(until, until(NO_END)) - span)
            )
            busiest = sa.select(rows.c.customer, sa.func.count()).group_by(rows.c.customer)
            busiest = busiest.order_by(sa.func.count().desc(), spelling(rows.c.customer)).limit(1)
            ((too_recent,),) = self.executor.fetch("count the recent baskets", recent)
            return CustomerCensus(too_recent, *self.executor.fetch("find the busiest customer", busiest)[0])

    def as_rows(self) -> tuple[Executor, Query]:
        return self.executor, sa.select(self.numbered("items", "size", "moment", "customer"))

    def at(self, taxonomy: Taxonomy, strategy: Strategy = "auto") -> "RowScope":
        if taxonomy.is_identity:
            return replace(self, strategy=strategy)
        executor, made = self.executor, dict[int, sa.FromClause]()

        def lift(baskets: sa.FromClause) -> sa.FromClause:
            items, groups = taxonomy.pairs()
            pairs = executor.send("taxonomy", {"item": items, "stands_for": groups}, ["item", "stands_for"])
            rows = _spread(executor, baskets).subquery("rows")
            joined = LookUp(rows, pairs, pairs.c.item == rows.c.item)
            lifted = by_basket(joined, [rows.c.basket], pairs.c.stands_for, rows.c.get("amount"), {})
            with refusing_overflow():
                found = executor.keep("put groups in place of items", "groups", lifted, ["basket"])
            held = sa.func.coalesce(found.c["items"], functions.no_items())
            others = (
                found.c.amounts if one.name == "amounts" else one
                for one in baskets.c
                if one.name not in ("items", "size")
            )
            every = sa.select(*others, held.label("items"), functions.size_of(held).label("size"))
            every = every.select_from(baskets.outerjoin(found, found.c.basket == baskets.c.basket))
            return executor.keep("keep the baskets that are left empty", "baskets", every)

        def select() -> Query:
            if executor.generation not in made:
                baskets = self.numbered()
                with executor.reading():
                    made[executor.generation] = lift(baskets)
            return sa.select(made[executor.generation])

        return replace(self, select=select, strategy=strategy, known_count=self.basket_count, needs_scratch=True)

    @contextmanager
    def opened(self) -> Iterator[sa.FromClause]:
        with self.executor.scratch() if self.needs_scratch else nullcontext():
            baskets = self.select().subquery("baskets")
            with self.executor.reading():
                yield baskets

    def numbered(self, *names: str) -> sa.FromClause:
        """With these columns at least, or with all."""
        statement = self.select()
        if "basket" in (columns := statement.selected_columns):
            return statement.subquery("baskets")
        numbered = statement.with_only_columns(
            functions.row_number().label("basket"), *(columns[name] for name in names or columns.keys())
        )
        expected = self.basket_count
        with self.executor.reading():
            table = self.executor.keep("choose the baskets to count", "baskets", numbered)
        if self.executor.fetch("count the baskets", sa.select(sa.func.count()).select_from(table))[0][0] != expected:
            raise BusyError("Another process updated the dataset while its baskets were read. Run it again.")
        return table


class RowSegments:
    """SQL groups the baskets by slot, which is the value itself, or a day or an hour that Python then names."""

    def __init__(self, whole: RowScope, dimension: Dimension) -> None:
        self._whole, self._dimension = whole, dimension

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter({value: sum(slots.values()) for value, slots in self._slots.items()})

    @cached_property
    def checksums(self) -> dict[str, int]:
        """Sums of hashes, on an engine that holds no store."""
        baskets = self._whole.select().subquery("baskets")
        unstable = ("basket",) if self._whole.key_forms else ("basket", "key_0")
        hashes = functions.hash_of(*(column for column in baskets.c if column.name not in unstable))
        totals = self._summed("take each segment's checksum", baskets, sa.cast(hashes, Named("DECIMAL(20, 0)")))
        return {value: sum(slots.values()) for value, slots in totals.items()}

    def scope(self, value: str) -> RowScope:
        slots = self._slots.get(value, {})

        def select() -> Query:
            baskets = self._whole.select().subquery("baskets")
            slot = self._slot(baskets)
            inside = slot.between(min(slots), max(slots)) if len(slots) > 1 else slot.in_(slots)
            # Numbered anew, the baskets lie close together in their bitmaps.
            return sa.select(*(column for column in baskets.c if column.name != "basket")).where(inside)

        return replace(self._whole, select=select, known_count=self.counts[value])

    @cached_property
    def _slots(self) -> dict[str, dict[Any, int]]:
        if self._whole.known_count == 0:
            return {}
        return self._summed("count each segment's baskets", self._whole.select().subquery("baskets"), constant(1))

    def _slot(self, baskets: sa.FromClause) -> Expression:
        if isinstance(self._dimension, Declared):
            return functions.text_at(baskets.c.segments, constant(self._dimension.place))
        return self._dimension.slot_in_sql(baskets.c.moment)

    def _summed(self, step: str, baskets: sa.FromClause, term: Expression) -> dict[str, dict[Any, int]]:
        """By value, and then by slot."""
        dimension, executor = self._dimension, self._whole.executor
        rows = sa.select(self._slot(baskets).label("slot"), term.label("term")).subquery("slots")
        summed = sa.select(rows.c.slot, sa.func.sum(rows.c.term)).where(rows.c.slot.is_not(None)).group_by(rows.c.slot)
        with executor.reading():
            found: Sequence[Sequence[Any]] = executor.fetch(step, summed, show=True)
        totals: dict[str, dict[Any, int]] = defaultdict(dict)
        for slot, total in found:
            totals[slot if isinstance(dimension, Declared) else dimension.value_of(slot)][slot] = int(total)
        check_texts(list(totals), "segment")
        return totals


def item_tallies(executor: Executor, baskets: sa.FromClause, item_count: int) -> Ints:
    """How many of these baskets hold each item."""
    rows = executor.spread(sa.select().select_from(baskets), baskets.c["items"], "item").subquery("basket_items")
    items, counts = executor.integers("tally the items", sa.select(rows.c.item, sa.func.count()).group_by(rows.c.item))
    tallies = np.zeros(item_count, np.int64)
    tallies[items] = counts
    return tallies


def _spread(executor: Executor, baskets: sa.FromClause) -> Query:
    """Rows of `basket` and `item`, with the `amount` where baskets have such."""
    if "amounts" not in baskets.c:
        return executor.spread(sa.select(baskets.c.basket), baskets.c["items"], "item")
    assert isinstance(executor, ScratchDatabase)
    return executor.spread_amounts(sa.select(baskets.c.basket), baskets)


def _holds(baskets: sa.FromClause, items: Sequence[int]) -> Expression:
    return sa.and_(sa.true(), *(functions.holds(baskets.c["items"], constant(int(item))) for item in items))

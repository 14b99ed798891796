"""A SELECT of baskets as a scope that can be counted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.executor import Executor, Form
from miner.backends.expressions import Expression, LookUp, Query, constant
from miner.backends.scratch import ScratchDatabase
from miner.baskets.in_place.entries import joined_key
from miner.baskets.in_place.grouping import by_basket, refusing_overflow
from miner.baskets.taxonomy import Taxonomy
from miner.compute.arrays import Ints
from miner.counting.rows import open_row_counter
from miner.counting.sums import item_sums
from miner.errors import BusyError
from miner.itemsets.counter import SupportCounter
from miner.options.settings import Strategy
from miner.readers.keys import basket_key


@dataclass(frozen=True)
class RowScope:
    """`select` gives `items`, `size`, `moment`, the parts of the key, and the description's `row_columns`. It is
    called only when rows are needed.

    Baskets in a scratch table also have their number, `basket`. Others are copied to one before they are counted, so
    that counting holds no snapshot open.
    """

    executor: Executor
    select: Callable[[], Query]
    key_forms: Sequence[Form]  # None, where the baskets have no key.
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
        def select() -> Query:
            baskets = self.select().subquery("baskets")
            return sa.select(baskets).where(condition(baskets))

        return replace(self, select=select, known_count=None)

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
        parts = [baskets.c[f"key_{part}"] for part in range(len(self.key_forms))]
        if parts:
            text = joined_key(list(map(Form.key_text, self.key_forms, parts)))
            order = (*order, functions.byte_length(text), text)
        return sa.select(baskets.c[column], *parts).order_by(*order).limit(limit)

    def _spelt(self, key: Sequence[object]) -> str:
        return basket_key(list(map(Form.spell, self.key_forms, key)))

    def sums(self, levels: Sequence[Ints], marks: tuple[Ints, Ints] | None = None) -> list[Ints]:
        """For each item of each itemset, the sum of its amounts in the baskets that hold the itemset.

        `marks` pairs items, as they were before groups took their place, with further items that are each worth 1.
        """
        database = self.executor
        assert isinstance(database, ScratchDatabase)
        baskets = self.numbered("items", "amounts")
        rows = _spread(database, baskets).subquery("basket_amounts")
        if marks:
            sent = database.send("marks", dict(zip(("item", "mark"), marks, strict=True)), ["item", "mark"])
            members = database.spread(sa.select(baskets.c.basket), baskets.c.members, "item").subquery("members")
            marked = sa.select(members.c.basket, sent.c.mark, constant(1)).distinct()
            marked = marked.select_from(LookUp(members, sent, sent.c.item == members.c.item))
            rows = sa.union_all(sa.select(rows), marked).subquery("marked")
        with refusing_overflow():
            return item_sums(database, rows, levels)

    def at(self, taxonomy: Taxonomy) -> "RowScope":
        """The same baskets, with what each item stands for in a run."""
        if taxonomy.is_identity:
            return self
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
            if "amounts" in baskets.c:
                every = every.add_columns(baskets.c["items"].label("members"))
            every = every.select_from(baskets.outerjoin(found, found.c.basket == baskets.c.basket))
            return executor.keep("keep the baskets that are left empty", "baskets", every)

        def select() -> Query:
            if executor.generation not in made:
                baskets = self.numbered()
                with executor.reading():
                    made[executor.generation] = lift(baskets)
            return sa.select(made[executor.generation])

        return replace(self, select=select, known_count=self.basket_count, needs_scratch=True)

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

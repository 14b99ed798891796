"""Baskets that are not promised to stay in place, but carry more than a packed copy has room for.

They are kept in the store's table of baskets, and packed only to be counted.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.executor import NotInPlace
from miner.backends.expressions import Query
from miner.baskets.changes.shortcut import Shortcut
from miner.baskets.changes.touched import highest_keys, rows_of, touched_keys
from miner.baskets.in_place.grouping import keep_baskets, keyed_by_contents
from miner.baskets.in_place.lasting import STORED_KEY, LastingBaskets
from miner.baskets.in_place.scope import RowScope
from miner.baskets.in_place.segment_values import disputes_in
from miner.baskets.in_place.staging import StagedEntries
from miner.baskets.in_place.table import Change
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.scope import PackedScope
from miner.compute.tuning import tuning
from miner.itemsets.counter import SupportCounter
from miner.options.settings import Strategy
from miner.readers.layouts import Encoder
from miner.readers.rows import LoadStats
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import shown


@dataclass(frozen=True)
class ReadOutScope(RowScope):
    item_count: int = 0

    @cached_property
    def counter(self) -> SupportCounter:
        database, listed = self.executor, sa.select(sa.cast(self.numbered("items").c["items"], sa.Text))
        assert isinstance(database, StoreDatabase)

        def read() -> Iterator[Chunk]:
            for rows in database.stream("read the baskets", listed):
                yield _packed([text[1:-1] for (text,) in rows])

        return PackedScope(database, self.strategy, self.item_count, read).counter


def _packed(baskets: Sequence[str]) -> Chunk:
    """Each basket is the numbers of its items, with commas between them."""
    sizes = np.array([one.count(",") + 1 if one else 0 for one in baskets])
    items = np.fromstring(",".join(filter(None, baskets)), np.int32, sep=",")
    zeros = np.zeros(len(sizes), np.int64)
    unsorted = Chunk(np.zeros(len(sizes), "S1"), sizes, items, zeros)
    return unsorted.holding(unsorted.owners, items)


class ReadOutBaskets(LastingBaskets):
    def _scope_of(self, chosen: Query, strategy: Strategy) -> RowScope:
        return ReadOutScope(self.database, lambda: chosen, STORED_KEY, strategy, item_count=len(self.names.vocabulary))

    @contextmanager
    def _source(self) -> Iterator[SourceTable]:
        source = self.dataset.source
        assert source
        with self.session.source(source.url, self.database) as database, self.database.reading(), database.reading():
            yield checked_table(database, source, self.dataset.description)

    def _read_all(self, table: SourceTable) -> sa.FromClause:
        if table.database is self.database:
            with suppress(NotInPlace):  # SQL reads them faster, where it can.
                return super()._read_all(table)
        database, description, self.stats = self.database, self.dataset.description, LoadStats()
        encoder = Encoder(description, self.stats)
        staged = StagedEntries(encoder.entries(table), self.names.vocabulary)
        table.database.check_snapshot()
        encoder.finish()
        rows = staged.load(database)
        read = keep_baskets(database, rows, rows.c.number, description)
        self.stats.disputes |= disputes_in(database, read, description)
        return read if description.basket else keyed_by_contents(database, read, description)

    def _label_tallies(self, table: SourceTable) -> Counter[tuple[str, str]]:
        return table.label_tallies(self.dataset.description)

    def _by_shortcut(self, table: SourceTable, shortcut: Shortcut) -> Change | None:
        touched = None if shortcut.keys is None else touched_keys(table, self.dataset.description.basket, shortcut.keys)
        if touched is None:
            return None
        if missed := self._spot_check(table, touched.keys):
            self._warn_of_missed(f"Basket {shown(missed)}", shortcut)
            return None
        return self._compare_some(table.only(touched.rows), touched.keys)

    def _spot_check(self, table: SourceTable, touched: Sequence[str]) -> str | None:
        """The key of an untouched basket that is not as it was stored, if a sample holds one."""
        if not isinstance(table.database, StoreDatabase):  # Other engines cannot find a stored key.
            return None
        key, count = self.dataset.description.basket, tuning.spot_checks
        stored = [one for (one,) in self.database.fetch("sample the keys", self._table.some_keys(count))]
        if not (sample := sorted({*stored, *highest_keys(table, key, count)}.difference(touched))):
            return None
        if (rows := rows_of(table, key, sample)) is None:
            return sample[0]
        change = self._compare_some(table.only(rows), sample)
        changed = (sa.select(some.c.key).limit(1) for some in (change.born, change.dying) if some is not None)
        return next((one for keys in changed for (one,) in self.database.fetch("check the sample", keys)), None)

    def _compare_some(self, table: SourceTable, keys: Sequence[str]) -> Change:
        """The table may have the rows of other baskets too."""
        database, read = self.database, self._read_all(table)
        wanted = database.keyed_table("touched", {"key": read.c.key.type}, ["key"])
        database.load(wanted, {"key": sorted(set(keys))})
        return self._compare(sa.select(read).where(read.c.key.in_(sa.select(wanted.c.key))).subquery("some"), wanted)

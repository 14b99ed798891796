"""Baskets that need a table of rows, from a source that is not counted in place: Python reads it, and SQL gathers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.baskets.changes.shortcut import Shortcut
from miner.baskets.changes.touched import highest_keys, rows_of, touched_keys
from miner.baskets.in_place.grouping import keep_baskets, keyed_by_contents
from miner.baskets.in_place.lasting import LastingBaskets
from miner.baskets.in_place.segment_values import disputes_in
from miner.baskets.in_place.staging import StagedEntries
from miner.baskets.in_place.table import Change
from miner.compute.tuning import tuning
from miner.readers.layouts import Encoder
from miner.readers.rows import LoadStats
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import shown


class ReadOutBaskets(LastingBaskets):
    @contextmanager
    def _source(self) -> Iterator[SourceTable]:
        source = self.dataset.source
        assert source
        with self.session.source(source.url, self.database) as database, self.database.reading(), database.reading():
            yield checked_table(database, source, self.dataset.description)

    def _read_all(self, table: SourceTable) -> sa.FromClause:
        database, description, self.stats = self.database, self.dataset.description, LoadStats()
        encoder = Encoder(description, self.stats)
        staged = StagedEntries(encoder.entries(table), self.names.vocabulary)
        table.database.check_snapshot()
        encoder.finish()
        rows = staged.load(database)
        read = keep_baskets(database, rows, rows.c, rows.c.number, description)
        self.stats.disputes |= disputes_in(database, read, description)
        return read if description.basket else keyed_by_contents(database, read, description)

    def _label_tallies(self, table: SourceTable, *, is_whole: bool) -> Counter[tuple[str, str]]:
        return self.stats.labels if is_whole else table.label_tallies(self.dataset.description)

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

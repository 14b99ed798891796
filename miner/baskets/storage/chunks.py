"""Packed baskets: NumPy gathers them, and the store keeps them as chunks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from miner.backends.expressions import Query
from miner.baskets.changes.key_list import KeyList, other_keys, touched_keys
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.runs import SortedBaskets, SortedRuns
from miner.baskets.gather.by_numpy import read_baskets
from miner.baskets.ingested.rows import read_parts
from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.storage.chunk_table import ChunkTable
from miner.baskets.storage.comparison import ChunkChange, compare
from miner.baskets.storage.lasting import LastingStorage
from miner.compute.tuning import tuning
from miner.readers.rows import LoadStats
from miner.readers.tables.table import SourceTable, checked_table
from miner.readers.text import shown
from miner.records import Load
from miner.store.datasets import StoredDataset
from miner.store.schema import rows
from miner.store.snapshot import Snapshot


class ChunkStorage(LastingStorage[KeyList, SortedBaskets, ChunkChange]):
    def seen_by(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> ChunkScope:
        def read() -> Iterator[Chunk]:
            with self.database.reading():
                yield from self.kept.baskets(snapshot, without, keys=keys)

        return ChunkScope(self.database, len(self.names.vocabulary), read)

    def preview(self) -> ChunkScope:
        return self.read_out()

    @contextmanager
    def source(self) -> Iterator[SourceTable]:
        assert self.dataset.source
        with self.session.source(self.dataset.source.url, self.database) as database, database.scanning():
            yield checked_table(database, self.dataset.source, self.dataset.description)

    def touched(self, table: SourceTable, keys: Query) -> KeyList | None:
        return touched_keys(table, self.dataset.description.basket, keys)

    def sample(self, table: SourceTable, touched: KeyList) -> KeyList | None:
        key = self.dataset.description.basket
        with self.database.reading():
            # A key's parts are looked up one by one, so scattered keys would find every combination of them.
            return other_keys(table, key, touched, lambda: self.kept.some_keys(tuning.spot_checks, len(key) == 1))

    def read(self, table: SourceTable, keys: KeyList | None) -> tuple[SortedBaskets, LoadStats]:
        runs, stats = read_baskets(
            table.only(keys.rows) if keys else table, self.dataset.description, self.names.vocabulary
        )
        return SortedBaskets(runs, keys.encoded if keys else None), stats

    def compare(self, read: SortedBaskets) -> ChunkChange:
        stored = SortedRuns()
        if self.dataset.progress.kept_since is not None:  # Otherwise the next revision drops whatever is there.
            with self.database.reading():
                for chunk in self.kept.living(read.keys_if_few()):
                    stored.add(chunk)
        return compare(read, stored, len(self.names.vocabulary), self.dataset.progress.horizon)

    def changed_basket(self, change: ChunkChange) -> str | None:
        return change.example and f"Basket {shown(change.example)}"

    def holds_any(self, keys: KeyList) -> bool:
        with self.database.reading():
            return any(map(len, self.kept.living(keys.encoded)))

    def edit(self, dataset: StoredDataset, baskets: SortedBaskets | None, write: Callable[[int], None]) -> Load:
        if baskets is None:
            with self.database.reading():
                ours = self.database.among(rows.c.batch_id, self._batch_ids())
                baskets = SortedBaskets(read_parts(self.database, dataset.description, ours, ~rows.c.is_replaced))
        change = self.compare(baskets)
        with self.database.writing():
            self.begin_revision(dataset)
            self._write_rows(write)
            self.apply(change)
        return self.report(change)

    @property
    def kept(self) -> ChunkTable:
        return ChunkTable(self.database, self.dataset.id)

    def _store(self, change: ChunkChange, seen_by_all: int) -> None:
        table, revision = self.kept, self.dataset.revision
        table.retire(change.died, revision)
        for chunk in change.born:
            table.add(chunk, revision)
        table.check_sizes(self.dataset.description.max_basket_size)
        table.compact(seen_by_all)

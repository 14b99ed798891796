"""The files of one call of `ingest`, read and set against the stored baskets."""

import hashlib
import logging
import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from uuid import uuid4

import numpy as np

from miner.backends.expressions import Row
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys
from miner.baskets.chunks.runs import SortedBaskets, SortedRuns
from miner.baskets.chunks.spool import Spool
from miner.baskets.gather.by_numpy import sort_entries
from miner.baskets.ingested.cancellations import LeftOutRows, cancelled_by, find_cancellations
from miner.baskets.ingested.conflicts import Conflicts
from miner.baskets.ingested.labels import VOTES, Ballot, store_tallies
from miner.baskets.ingested.numbering import Numbers, RowNumbering
from miner.baskets.ingested.repeats import Cancellation, counting_parts
from miner.baskets.ingested.rows import add_rows, has_replaced, keys_in, set_replaced
from miner.baskets.opening import EditableBaskets
from miner.compute.arrays import locate
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.files import FileTable
from miner.readers.files.base import UNMATCHED
from miner.readers.layouts import Encoder
from miner.readers.rows import Entries, LoadStats
from miner.store import batches
from miner.store.schema import rows

log, progress = logging.getLogger("miner"), logging.getLogger("miner.progress")

_STORED = -1  # The tag of a basket as the store has it.


def file_digest(table: FileTable, description: Description) -> str:
    """What a batch knows a file by."""
    return hashlib.sha256(f"{table.digest} {description.where or ''}".encode()).hexdigest()


def unread_files(
    stored: EditableBaskets, tables: Sequence[FileTable], earlier: Sequence[Row], description: Description
) -> tuple[dict[str, FileTable], list[str]]:
    """The files to read, by their digests, and the names of those that a batch still holds whole."""
    new, skipped = dict[str, FileTable](), []
    whole = {digest: batch for batch in earlier if batch.is_whole for digest in batch.files}
    for table in tables:
        digest = file_digest(table, description)
        if table.is_in_memory:  # Its digest is of a sample, so it cannot show that two are the same.
            digest = digest[:32] + uuid4().hex
        # It may undo a correction. An earlier file of the call must not, since a glob names old and corrected ones.
        may_undo = digest in whole and table is tables[-1] and description.on_repeat == "replace"
        if digest in new or (digest in whole and not (may_undo and has_replaced(stored.database, whole[digest].id))):
            log.warning(
                "Skipped %s: it is already in %s.",
                table.name,
                f"batch {whole[digest].number}" if digest in whole else "this batch",
            )
            skipped.append(table.name)
        else:
            new[digest] = table
    return new, skipped


class NewBatch:
    """Call `read`, and then `store` inside the write that gives the dataset its `baskets`."""

    def __init__(
        self, stored: EditableBaskets, description: Description, files: dict[str, FileTable], earlier: Sequence[Row]
    ) -> None:
        self._stored, self._description, self._files, self._earlier = stored, description, files, earlier
        self._database, self._stats, self._vocabulary = stored.database, stored.stats, stored.names.vocabulary
        self._ballot, self._numbers = Ballot(), dict[str, Numbers]()
        numbered = (numbers for batch in earlier for numbers in batch.numbering.values())
        self._numbering = RowNumbering(numbered, self._stats.last_key, self._living)
        self._still_held: dict[int, Keys] = {}  # For a file that is read again: its baskets that were not removed.
        self._rows, self._replaced = Spool(), list[Keys]()
        self.baskets = SortedRuns()  # Each basket that the files name, as it now stands.
        self.cancelled = Chunk.empty().keys  # Baskets that are gone, unless they are among those.
        self.corrected: list[str] = []  # Files with no key that repeat most of an earlier one, and would all be added.

    @property
    def basket_count(self) -> int:
        return self._rows.basket_count

    def read(self) -> None:
        parts, encoder = SortedRuns(), Encoder(self._description, self._stats)
        may_cancel, left_out = self._description.basket and self._description.on_repeat != "add", {}
        for file, (digest, table) in enumerate(self._files.items()):
            self._stats.last_key = 0  # Rows with no key come with their places in the file.
            unmatched = self._stats.left_out[UNMATCHED]
            runs = sort_entries(encoder.entries(table), self._vocabulary, self._stats.disputes, self._ballot.votes)
            holders = [batch for batch in self._earlier if digest in batch.files]
            if holders and not holders[-1].is_whole:
                log.info(
                    "%s is in batch %d, which has lost baskets, so it is read again.", table.name, holders[-1].number
                )
                with self._database.reading():
                    theirs = self._database.among(rows.c.batch_id, [batch.id for batch in holders])
                    self._still_held[file] = distinct_keys([keys_in(self._database, theirs), cancelled_by(holders)])
            elif may_cancel and (file or self._earlier) and self._stats.left_out[UNMATCHED] > unmatched:
                left_out[file] = LeftOutRows(table, self._description, runs.spool)
            for chunk in runs.spool if self._description.basket else self._numbered(digest, runs, holders):
                parts.add(chunk.tagged(file))
        self._stats.last_key = self._numbering.last_key
        encoder.finish()
        self._meet_stored(parts, self._cancellations(left_out, parts) if left_out else [])

    def store(self, dataset_id: int, number: int) -> None:
        database, names = self._database, {digest: table.name for digest, table in self._files.items()}
        progress.info("storing %s baskets", f"{self.basket_count:,}")
        replaced = np.concatenate([self.cancelled, *self._replaced])
        set_replaced(database, [batch.id for batch in self._earlier], replaced, replaced=True)
        facts = {
            "files": names,
            "numbering": {digest: asdict(numbers) for digest, numbers in self._numbers.items()},
            "row_count": self._stats.rows,
            "basket_count": self.basket_count,
            "on_repeat": self._description.on_repeat,
            "condition": self._description.where,
            "cancelled": [key.decode() for key in self.cancelled.tolist()],
        }
        batch_id = batches.add_batch(database, dataset_id, number, facts)
        add_rows(database, dataset_id, batch_id, (chunk.without(VOTES) for chunk in self._rows))
        if self._ballot.numbers:
            self._ballot.store(database, batch_id, self._rows)
        else:
            store_tallies(database, batch_id, self._stats.labels)

    def _living(self, keys: Keys | None) -> Iterator[Chunk]:
        if self._earlier:
            with self._database.reading():
                yield from self._stored.kept.living(keys)

    def _numbered(self, digest: str, runs: SortedRuns, holders: Sequence[Row]) -> Iterator[Chunk]:
        table, digests = self._files[digest], np.zeros(runs.spool.basket_count, np.uint64)
        for chunk in runs.spool:
            digests[chunk.keys.astype(np.int64) - 1] = chunk.digests()
        if holders:
            numbers = Numbers(**holders[-1].numbering[digest])
            if len(numbers) != len(digests):
                raise InputError(
                    f"{table.name} now gives another number of rows than it did. Read it with the flags of that time, "
                    "or remove its batch first."
                )
        else:
            path = os.path.realpath(table.name) if not table.is_in_memory and os.path.isfile(table.name) else None
            may_continue, last = self._description.on_repeat != "add", self._numbering.last_key
            is_corrected = may_continue and self._numbering.is_corrected(path, digests)
            numbers = self._numbering.numbers(path, digests, may_continue=may_continue)
            self.corrected += [table.name] * (is_corrected and len(numbers) == self._numbering.last_key - last)
            self._say_what_repeats(digest, len(numbers) - (self._numbering.last_key - last), may_continue)
        self._numbers[digest], keys = numbers, numbers.keys()
        width = f"S{len(str(keys.max(initial=0)))}"
        for chunk in runs.spool:
            yield replace(chunk, keys=keys[chunk.keys.astype(np.int64) - 1].astype(width)).in_key_order()

    def _say_what_repeats(self, digest: str, known: int, may_continue: bool) -> None:
        name = self._files[digest].name
        twins = [batch.number for batch in self._earlier for other in batch.files if other[:32] == digest[:32]]
        if known:
            log.info("The first %s baskets of %s were loaded before, so only the rest are added.", f"{known:,}", name)
        elif twins and may_continue:
            log.warning(
                "It looks as if %s is already in batch %d. So few baskets may be alike by chance, so they are added "
                "again; replace=True starts afresh.",
                name,
                twins[0],
            )

    def _cancellations(self, left_out: dict[int, LeftOutRows], parts: SortedRuns) -> list[Cancellation]:
        def parts_of(keys: Keys) -> Chunk:
            few = SortedBaskets(SortedRuns(), keys).keys_if_few()
            stored = Chunk.concat([chunk[locate(keys, chunk.keys) >= 0] for chunk in self._living(few)])
            # A basket that came in under another --where may be left out by this one, and yet be unchanged.
            if others := [batch.id for batch in self._earlier if batch.condition != self._description.where]:
                among, texts = self._database.among, [key.decode() for key in stored.keys.tolist()]
                with self._database.reading():
                    theirs = among(rows.c.batch_id, others), among(rows.c.basket, texts), ~rows.c.is_replaced
                    stored = stored[locate(keys_in(self._database, *theirs), stored.keys) < 0]
            new = (chunk[locate(keys, chunk.keys) >= 0].without(VOTES) for chunk in parts.spool)
            return Chunk.concat([stored.tagged(_STORED), *new]).united(set(), by_tag=True)

        found = find_cancellations(left_out, parts_of, cancelled_by(self._earlier), self._description, self._vocabulary)
        self.cancelled = distinct_keys(one.keys for one in found)
        return found

    def _meet_stored(self, parts: SortedRuns, cancellations: Sequence[Cancellation]) -> None:
        stored, disputes, tables = SortedRuns(), self._stats.disputes, list(self._files.values())
        for chunk in self._living(SortedBaskets(parts, Chunk.empty().keys).keys_if_few()):
            stored.add(chunk.tagged(_STORED))

        def read_again(file: int) -> Iterator[Entries]:
            return Encoder(self._description, LoadStats()).entries(tables[file])

        conflicts = Conflicts([table.name for table in tables], self._vocabulary, read_again)
        on_repeat = dict.fromkeys(range(len(tables)), self._description.on_repeat)
        for keys_range in parts.ranges(stored):
            old = stored.within(keys_range).in_key_order()
            new = self._given_back(parts.within(keys_range).united(disputes, by_tag=True), old)
            old = old[locate(new.keys, old.keys) >= 0]
            both = Chunk.concat([old, new]).in_key_order() if len(old) else new
            counts, is_stored = counting_parts(both, on_repeat, cancellations, conflicts.check), both.tags == _STORED
            self._replaced.append(both.keys[is_stored & ~counts])
            self._rows.append(own := both[counts & ~is_stored].united(disputes))
            self.baskets.add((both[counts].united(disputes) if len(old) else own).without(VOTES))
        conflicts.refuse()

    def _given_back(self, new: Chunk, old: Chunk) -> Chunk:
        """A file that is read again gives back its removed baskets, and must change no other."""
        for file, held in self._still_held.items():
            rows = np.flatnonzero((new.tags == file) & (locate(held, new.keys) >= 0))
            if self._description.on_repeat != "add":  # The same rows replace themselves, so that the batch is whole.
                living = rows[locate(old.keys, new.keys[rows]) >= 0]
                same = new[living].without(VOTES).equals(old[locate(old.keys, new.keys[living])])
                rows = np.setdiff1d(rows, living[same])
            new = new[np.delete(np.arange(len(new)), rows)]
        return new

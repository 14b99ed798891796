"""Files that a dataset has had before: one is skipped, unless baskets were removed from its batch."""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Sequence
from uuid import uuid4

from miner.backends.expressions import Row
from miner.errors import InputError
from miner.options.description import Description
from miner.readers.files import FileTable
from miner.readers.layouts import Encoder
from miner.readers.rows import Entries, LoadStats

log = logging.getLogger("miner")


class BatchFiles:
    """The files of one call of `ingest`, by their digests."""

    def __init__(self, tables: Iterable[FileTable], earlier: Sequence[Row], description: Description) -> None:
        self.new: dict[str, FileTable] = {}
        self.skipped: list[str] = []
        self.numbering: dict[str, Sequence[int]] = {}
        self._numbers_rows = not description.basket
        holders = {digest: batch for batch in sorted(earlier, key=lambda one: one.is_whole) for digest in batch.files}
        for table in tables:
            # Another --where makes other rows of the same file.
            digest = hashlib.sha256(f"{table.digest} {description.where or ''}".encode()).hexdigest()
            if table.is_in_memory:  # It may be meant to count again, so it gets a digest of its own that begins alike.
                if twin := next((batch for known, batch in holders.items() if known[:32] == digest[:32]), None):
                    log.warning(
                        "It looks as if %s is already in batch %d. It is added again; replace=True starts afresh.",
                        table.name,
                        twin.number,
                    )
                digest = digest[:32] + uuid4().hex
            if reason := self._reason_to_skip(digest, batch := holders.get(digest)):
                log.warning("Skipped %s: %s", table.name, reason)
                self.skipped.append(table.name)
                continue
            self.new[digest] = table
            if batch:
                log.info("%s is in batch %d, which has lost baskets, so it is read again.", table.name, batch.number)
                if self._numbers_rows:
                    self.numbering[digest] = batch.numbering[digest]["spans"][0]

    def _reason_to_skip(self, digest: str, batch: "Row | None") -> str | None:
        if digest in self.new:
            return "it is already in this batch."
        if batch and batch.is_whole:
            return f"it is already in batch {batch.number}."
        return None

    def entries(self, encoder: Encoder, stats: LoadStats) -> Iterator[Entries]:
        """Rows with no key get the numbers that they had, so that only the removed baskets are new."""
        for digest, table in self.new.items():
            last_key, had = stats.last_key, self.numbering.get(digest)
            stats.last_key = had[0] - 1 if had else last_key
            yield from encoder.entries(table)
            if had and stats.last_key != had[1]:
                raise InputError(
                    f"{table.name} now gives another number of rows than it did. Read it with the flags of that time, "
                    "or remove its batch first."
                )
            if had:
                stats.last_key = last_key
            elif self._numbers_rows:
                self.numbering[digest] = [last_key + 1, stats.last_key]

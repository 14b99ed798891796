"""A list of offers for every item, or for every basket of a source."""

import logging
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.sources import abilities_of
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import encode_keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.chunks.spool import Spool
from miner.baskets.gather.by_numpy import read_baskets, sort_entries
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import places_in_runs
from miner.compute.threads import on_two_cores
from miner.engine.offers import OfferedVersion, hint
from miner.errors import UsageError, suggest
from miner.itemsets.block import Block
from miner.itemsets.vocabulary import Vocabulary
from miner.listing import Listing
from miner.offers.catalog import translated
from miner.offers.recommender import Offers
from miner.options.offering import Offering
from miner.readers.files import names_file
from miner.readers.keyed import file_entries, long_layout, pair_entries
from miner.readers.names import Pairs, as_source, two_columns
from miner.readers.rows import LoadStats
from miner.records import Recommendation
from miner.store.session import Session
from miner.text.phrases import counted

log = logging.getLogger("miner")
progress = logging.getLogger("miner.progress")


class Lists(Listing[Recommendation]):
    """The rows of every key's list. They wait on disk, as chunks whose items are offers."""

    def __init__(self, offers: Offers, baskets: Iterator[Chunk], limit: int) -> None:
        self.offers, self.chunks, self._bounds = offers, Spool(), [0]
        self.uses = np.zeros(len(offers.ranking.items), np.int64)  # Of each offer.
        self.served = self.full = 0

        def listed(chunk: Chunk) -> Chunk:
            made = [lists for _, lists in offers.ranking.lists(Block(chunk.sizes, chunk.items), limit)]
            sizes, found = (np.concatenate(column).astype(np.int32) for column in zip(*made, strict=True))
            return replace(chunk, sizes=sizes, items=found)

        for chunk in on_two_cores(listed, baskets):
            sizes, found = chunk.sizes, chunk.items
            self.chunks.append(chunk)
            self._bounds.append(self._bounds[-1] + len(found))
            self.uses += np.bincount(found, minlength=len(self.uses))
            self.served += int(np.count_nonzero(sizes))
            self.full += int(np.count_nonzero(sizes == limit))
            progress.info("%s so far", counted(self.chunks.basket_count, "list"))
        super().__init__(Recommendation, self._bounds[-1], self._records)

    def _records(self, rows: slice) -> list[Recommendation]:
        records: list[Recommendation] = []
        for number in range(bisect_right(self._bounds, rows.start) - 1, bisect_right(self._bounds, rows.stop - 1)):
            chunk, first = self.chunks.read(number, slice(None), slice(None)), self._bounds[number]
            some, owners = slice(max(0, rows.start - first), rows.stop - first), chunk.owners
            keys, places = chunk.keys[owners[some]].tolist(), (places_in_runs(owners)[some] + 1).tolist()
            records += map(self.offers.record, chunk.items[some].tolist(), map(bytes.decode, keys), places)
        return records

    def coverage(self, limit: int) -> str:
        ranking, keys = self.offers.ranking, self.chunks.basket_count
        by_rule = int(self.uses[ranking.table.antecedents.sizes[ranking.rules] > 0].sum())
        return (
            f"{self.served:,} of {counted(keys, 'key')} ({self.served / max(1, keys):.1%}) have a list, and "
            f"{self.full:,} a full one of {limit:,}. Rules make {by_rule:,} of the {counted(len(self), 'offer')}, "
            f"which name {counted(len(np.unique(ranking.items[self.uses > 0])), 'item')}."
        )


def lists_for(session: Session, database: StoreDatabase, loaded: OfferedVersion, offering: Offering) -> Lists:
    catalog, names = loaded.offers.catalog, Vocabulary()
    if offering.each is not None:
        runs = _each(loaded, offering.each, names)
    else:
        runs = _read(session, database, loaded, offering.baskets, names)
    meanings = catalog.meanings(names.items)
    if unknown := [names.items[number] for number in np.flatnonzero(meanings.sizes == 0).tolist()]:
        log.warning(
            "%s of the %s in --baskets are no item or label, such as %r.%s",
            f"{len(unknown):,}",
            counted(len(names), "name"),
            min(unknown),
            " Is the key first, and then the item?" if len(unknown) == len(names) else hint(catalog, min(unknown)),
        )

    def baskets() -> Iterator[Chunk]:
        for chunk in filter(len, runs):
            sizes, items = translated(Block(chunk.sizes, chunk.items), meanings)
            yield replace(chunk, sizes=sizes, items=items)

    return Lists(loaded.offers, baskets(), offering.limit)


def _each(loaded: OfferedVersion, level: str, names: Vocabulary) -> SortedRuns:
    """A basket for each item of the version's baskets, under its own name."""
    if level not in (levels := {ITEM_LEVEL, *loaded.settings.level}):
        raise UsageError(f"--each cannot be {level!r}. {suggest(str(level), sorted(levels))}")
    vocabulary = loaded.names.vocabulary
    wanted = Taxonomy((), loaded.names.memberships, vocabulary).at([level]) & (loaded.item_counts > 0)
    items = sorted(vocabulary.items[number] for number in np.flatnonzero(wanted).tolist())
    runs, zeros = SortedRuns(), np.zeros(len(items), np.int64)
    runs.add(Chunk(encode_keys(items), zeros + 1, names.encode(items), zeros))
    return runs


def _read(
    session: Session, database: StoreDatabase, loaded: OfferedVersion, source: object, names: Vocabulary
) -> SortedRuns:
    dataset, stats = loaded.dataset, LoadStats()
    given: dict[str, Pairs] = {}
    text = as_source("baskets", source, given)
    if given:
        runs = sort_entries(pair_entries(given[text], dataset.description, stats), names)
    elif names_file(text):
        entries = file_entries(text, dataset.description, stats, lambda name: bool(loaded.offers.catalog.held(name)))
        runs = sort_entries(entries, names)
    else:
        url = dataset.source.url if dataset.source and abilities_of(dataset.source.url).can_be_packed else None
        with session.source(url, database) as rows, rows.scanning():
            table = two_columns(text, rows, "--baskets", "the key, then the item")
            runs, stats = read_baskets(table, long_layout(dataset.description, *table.columns), names)
    if keyless := stats.left_out["rows with no key"]:
        log.warning("Left out %s of --baskets with no key.", counted(keyless, "row"))
    return runs

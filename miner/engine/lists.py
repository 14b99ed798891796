"""A list of offers for every item or customer, or for every basket of a source."""

import logging
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import encode_keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.chunks.spool import Spool
from miner.baskets.gather.by_numpy import read_baskets, sort_entries
from miner.baskets.scopes.timeline import LatestBaskets
from miner.baskets.taxonomy import ITEM_LEVEL, Taxonomy
from miner.compute.arrays import places_in_runs
from miner.compute.threads import on_two_cores
from miner.engine.later import check_customers
from miner.engine.offers import OfferedVersion, hint
from miner.engine.recall import baskets_of, has_latest_baskets
from miner.errors import NotFoundError, UsageError, suggest
from miner.itemsets.block import Block
from miner.itemsets.vocabulary import Vocabulary
from miner.listing import Listing
from miner.offers.catalog import translated
from miner.offers.recommender import Offers
from miner.options.offering import CUSTOMER, Offering
from miner.readers.files import names_file
from miner.readers.keyed import file_entries, long_layout, pair_entries
from miner.readers.names import Pairs, as_source, two_columns
from miner.readers.rows import LoadStats
from miner.records import Recommendation
from miner.store.rulesets import all_versions, get_ruleset
from miner.store.session import Session
from miner.text.phrases import counted

log = logging.getLogger("miner")
progress = logging.getLogger("miner.progress")


class Lists(Listing[Recommendation]):
    """The rows of every key's list. They wait on disk, as chunks whose items are offers."""

    def __init__(self, offers: Offers, baskets: Iterator[tuple[Chunk, Block | None]], limit: int) -> None:
        """Beside some baskets stands what each is not offered, if that is more than its own items."""
        self.offers, self.chunks, self._bounds = offers, Spool(), [0]
        self.uses = np.zeros(len(offers.ranking.items), np.int64)  # Of each offer.
        self.served = self.full = 0

        def listed(some: tuple[Chunk, Block | None]) -> Chunk:
            chunk, barred = some
            made = [lists for _, lists in offers.ranking.lists(Block(chunk.sizes, chunk.items), limit, barred)]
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
    if offering.each == CUSTOMER and CUSTOMER not in loaded.settings.level:
        return _for_customers(session, database, loaded, offering)
    if offering.new_only:
        raise UsageError(
            f"--new-only looks at customers, and --each {CUSTOMER} means the mined level of that name here. "
            "Leave --new-only out, or give the level another name in --groups."
        )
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
    return Lists(loaded.offers, ((_holding(chunk, meanings), None) for chunk in filter(len, runs)), offering.limit)


def _holding(chunk: Chunk, meanings: Block) -> Chunk:
    sizes, items = translated(Block(chunk.sizes, chunk.items), meanings)
    return replace(chunk, sizes=sizes, items=items)


def _for_customers(session: Session, database: StoreDatabase, loaded: OfferedVersion, offering: Offering) -> Lists:
    dataset, later, name = loaded.dataset, loaded.settings.later_orders, loaded.version.ruleset.name
    check_customers(dataset, "--each customer")
    if dataset.in_place and not dataset.progress.by_default:
        raise UsageError(
            f"--each customer reads baskets out, and --in-place keeps those of {dataset.name!r} in their database. "
            "Make the lists from a second dataset, made without --in-place, or select the rows with --baskets QUERY."
        )
    with database.reading():
        versions = all_versions(database, get_ruleset(database, name))
        if not has_latest_baskets(loaded.version, versions):
            raise NotFoundError(
                f"--each customer needs the baskets of version {loaded.version.record.version} of {name!r}, and only "
                f"those of the latest, {versions[-1].record.version}, are kept. Run it without --version."
            )
        baskets = baskets_of(session, database, versions[-1])
        scope = baskets.seen_by(versions[-1].ruleset.seen.latest, keys=True)
        latest = LatestBaskets(scope, has_keys=bool(dataset.description.basket or not dataset.source))
    meanings = loaded.offers.catalog.meanings(baskets.names.vocabulary.items)
    found = latest.within(later.length if later else None, with_bought=offering.new_only or loaded.settings.new_only)
    customers = (
        (_holding(last, meanings), None if bought is None else translated(Block(bought.sizes, bought.items), meanings))
        for last, bought in found
    )
    return Lists(loaded.offers, customers, offering.limit)


def check_each(each: str | None, mined_levels: Sequence[str]) -> None:
    if each is not None and each not in (known := {ITEM_LEVEL, CUSTOMER, *mined_levels}):
        raise UsageError(f"--each cannot be {each!r}. {suggest(str(each), sorted(known))}")


def _each(loaded: OfferedVersion, level: str, names: Vocabulary) -> SortedRuns:
    """A basket for each item of the version's baskets, under its own name."""
    check_each(level, loaded.settings.level)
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
        url = dataset.source.url if dataset.source and dataset.abilities.can_be_packed else None
        with session.source(url, database) as rows, rows.scanning():
            table = two_columns(text, rows, "--baskets", "the key, then the item")
            runs, stats = read_baskets(table, long_layout(dataset.description, *table.columns), names)
    if keyless := stats.left_out["rows with no key"]:
        log.warning("Left out %s of --baskets with no key.", counted(keyless, "row"))
    return runs

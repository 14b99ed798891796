"""Which rules or itemsets a page holds: the strongest, and the first few of every list about each product."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints, distinct, locate, places_in_runs, slices, spans, starts_of
from miner.engine.offers import OfferedVersion
from miner.itemsets.block import Block
from miner.offers.catalog import translated
from miner.report.content import MAX_PRODUCT_ROWS, PRODUCT_ROWS, ProductList, ProductLists
from miner.store.contents import load_items
from miner.store.ranked import RankedRules

_LOW = 0xFFFFFFFF


@dataclass
class Shortlist:
    """For every item, how long one of its lists is, and how it begins. A row is a place in the version's order."""

    totals: Ints
    items: Ints
    rows: Ints
    offered: Ints | None = None  # Which item of its consequent each row offers.

    @classmethod
    def empty(cls, item_count: int) -> "Shortlist":
        return cls(np.zeros(item_count, np.int64), np.zeros(0, np.int64), np.zeros(0, np.int64))

    def extend(self, entries: Ints) -> None:
        """`entries` are sorted item << 32 | row, of rows that follow all earlier ones."""
        items = entries >> 32
        first = entries[self.totals[items] + places_in_runs(items) < PRODUCT_ROWS]
        self.items, self.rows = np.append(self.items, first >> 32), np.append(self.rows, first & _LOW)
        self.totals += np.bincount(items, minlength=len(self.totals))


class _Members:
    """The items of some itemsets, read once."""

    def __init__(self, database: StoreDatabase, ids: Ints) -> None:
        self._ids = distinct(ids)
        self._sizes, self._items = load_items(database, self._ids)
        self._starts = starts_of(self._sizes)

    def of(self, ids: Ints, first_row: int) -> tuple[Ints, Ints]:
        """Their sizes, and item << 32 | row for each of their items."""
        places = locate(self._ids, ids)
        sizes = self._sizes[places]
        rows = np.repeat(np.arange(first_row, first_row + len(ids)), sizes)
        return sizes, self._items[spans(self._starts[places], sizes)] << 32 | rows


def rule_lists(database: StoreDatabase, ranked: RankedRules, offered: OfferedVersion) -> dict[str, Shortlist]:
    """One pass over the rules gives what `rules` would list for each item, and finds the rules of its offers."""
    names, ranking = offered.names.vocabulary.items, offered.offers.ranking
    lists = {name: Shortlist.empty(len(names)) for name in ("antecedent", "consequent", "longer", "item")}
    alone = translated(
        Block(np.ones(len(names), np.int64), np.arange(len(names))), offered.offers.catalog.meanings(names)
    )
    made = [some for _, some in ranking.lists(alone, len(ranking.items))]
    offers = Block(*(np.concatenate(column) for column in zip(*made, strict=True)))
    is_first = places_in_runs(offers.owners) < PRODUCT_ROWS
    wanted = np.array(offered.offers.rule_ids(offers.items[is_first]), "S16")
    ids, at = np.unique(wanted, return_inverse=True)
    rows_of_ids, members, start = np.zeros(len(ids), np.int64), _Members(database, ranked.itemset_ids()), 0
    for some in ranked.batches():
        (left_sizes, left), (right_sizes, right) = (
            members.of(side, start) for side in (some.antecedents, some.consequents)
        )
        is_pair, both = left_sizes + right_sizes == 2, distinct(np.append(left, right))
        lists["consequent"].extend(np.sort(right[is_pair[(right & _LOW) - start]]))
        lists["longer"].extend(both[~is_pair[(both & _LOW) - start]])
        lists["item"].extend(both)
        found = locate(ids, some.ids)
        rows_of_ids[found[found >= 0]] = start + np.flatnonzero(found >= 0)
        start += len(some)
    first = Shortlist(offers.sizes, offers.owners[is_first], rows_of_ids[at], ranking.items[offers.items[is_first]])
    return lists | {"antecedent": first}


def itemset_lists(database: StoreDatabase, ids: Ints, item_count: int) -> dict[str, Shortlist]:
    lists = {name: Shortlist.empty(item_count) for name in ("members", "item")}
    for part in slices(len(ids), 50_000):
        sizes, entries = _Members(database, ids[part]).of(ids[part], part.start)
        entries.sort()
        lists["members"].extend(entries[sizes[(entries & _LOW) - part.start] > 1])
        lists["item"].extend(entries)
    return lists


def choose_rows(
    lists: Mapping[str, Shortlist], leading: Ints, products: Ints, names: Sequence[str]
) -> tuple[Ints, dict[str, ProductLists]]:
    """The rows that the page holds, and its lists. Where room runs out, the last `products` get no rows."""
    turns = np.full(len(names), len(products))
    turns[products] = np.arange(len(products))
    items, rows = (np.concatenate([getattr(one, part) for one in lists.values()]) for part in ("items", "rows"))
    entries = np.sort((turns[items] << 32 | rows)[locate(leading, rows) < 0])
    first_needed = np.sort(entries[np.unique(entries & _LOW, return_index=True)[1]])
    served = min([len(products), *(first_needed[MAX_PRODUCT_ROWS:][:1] >> 32).tolist()])
    held = distinct(np.append(leading, rows[turns[items] < served]))

    def for_page(one: Shortlist) -> ProductLists:
        places = locate(held, one.rows)
        first: dict[str, list[int]] = defaultdict(list)
        offered: dict[str, list[str]] = defaultdict(list)
        is_whole = np.bincount(one.items[places < 0], minlength=len(names)) == 0
        for entry in np.flatnonzero(is_whole[one.items]).tolist():
            first[name := names[one.items[entry]]].append(int(places[entry]))
            offered[name] += [] if one.offered is None else [names[one.offered[entry]]]
        return {
            names[item]: ProductList(total, first[names[item]], offered[names[item]])
            for item, total in enumerate(one.totals.tolist())
            if total
        }

    return held, {name: for_page(one) for name, one in lists.items()}

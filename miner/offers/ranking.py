"""Ranking offers. An offer is a rule and one item of its consequent, and is known by its place in one order:
confidence, then lift, then the item, then the rule's tie. A basket's list is the first offer of each item.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from miner.compute.arrays import Ints, Mask, batches, heads, locate, places_in_runs, spans, starts_of
from miner.itemsets.block import Block
from miner.rules.measures import Counts

_LOW = 0xFFFFFFFF
_SPARE = 3  # Offers to look at past the limit, since a basket often holds some of them.
_OFFERS_AT_ONCE = 1_000_000


@dataclass(frozen=True)
class RuleTable:
    """Rules in the order that breaks ties, a row each."""

    antecedents: Block
    consequents: Block
    counts: Counts

    def filled(self, item_counts: Ints) -> "RuleTable":
        """With a rule for each item that was sold, whose antecedent is empty. Being shortest, these come first."""
        sellers, total = np.flatnonzero(item_counts), self.counts.basket_count
        ones, sold, counts = np.ones(len(sellers), np.int64), item_counts[sellers], self.counts
        return RuleTable(
            Block(np.append(0 * ones, self.antecedents.sizes), self.antecedents.items),
            Block(np.append(ones, self.consequents.sizes), np.append(sellers, self.consequents.items)),
            Counts(
                np.append(sold, counts.support_count),
                np.append(total * ones, counts.antecedent_count),
                np.append(sold, counts.consequent_count),
                total,
            ),
        )

    @classmethod
    def empty(cls, basket_count: int) -> "RuleTable":
        none = np.zeros(0, np.int64)
        return cls(Block(none, none), Block(none, none), Counts(none, none, none, basket_count))


class Antecedents:
    """A trie, rarest item first. Node 0 is the empty set, and edge e leads to node e + 1."""

    def __init__(self, antecedents: Block, item_count: int) -> None:
        uses = np.bincount(antecedents.items, minlength=item_count)
        items = antecedents.items[np.lexsort((antecedents.items, uses[antecedents.items], antecedents.owners))]
        starts = starts_of(antecedents.sizes)
        self.nodes = np.zeros(len(starts), np.int64)  # Each rule's.
        self.edges: Ints = np.zeros(0, np.int64)  # Sorted parent << 32 | item.
        self.reach = np.zeros(item_count, np.int64)  # How many nodes lie under each item.
        for depth in range(int(antecedents.sizes.max(initial=0))):
            rows = np.flatnonzero(antecedents.sizes > depth)
            steps = self.nodes[rows] << 32 | items[starts[rows] + depth]
            edges, first, inverse = np.unique(steps, return_index=True, return_inverse=True)
            self.nodes[rows] = inverse + len(self.edges) + 1
            self.edges = np.append(self.edges, edges)
            self.reach += np.bincount(items[starts[rows[first]]], minlength=item_count)
        self._first_edges = np.searchsorted(self.edges, np.arange(len(self.edges) + 2) << 32)
        self._singles = locate(self.edges, np.arange(item_count)) + 1

    def within(self, basket_count: int, entries: Ints) -> tuple[Ints, Ints]:
        """Each basket with each node that it holds. `entries` are sorted basket << 32 | item."""
        found = [(np.arange(basket_count), np.zeros(basket_count, np.int64))]
        nodes = self._singles[entries & _LOW]
        baskets, nodes = entries[nodes > 0] >> 32, nodes[nodes > 0]
        while len(nodes):
            found.append((baskets, nodes))
            widths = self._first_edges[nodes + 1] - self._first_edges[nodes]
            baskets, nodes = baskets[widths > 0], nodes[widths > 0]
            widths = widths[widths > 0]
            baskets, edges = np.repeat(baskets, widths), spans(self._first_edges[nodes], widths)
            held = locate(entries, baskets << 32 | self.edges[edges] & _LOW) >= 0
            baskets, nodes = baskets[held], edges[held] + 1
        return np.concatenate([one[0] for one in found]), np.concatenate([one[1] for one in found])


class Ranking:
    """For each offer, `rules` has its row of the table, and `items` its item."""

    def __init__(self, table: RuleTable, ranks: Ints, offerable: Mask, *, repeats: bool = False) -> None:
        """`ranks` has each item's place in code-point order. With `repeats`, a basket is offered its own items too."""
        self.repeats = repeats
        self.table, self.antecedents = table, Antecedents(table.antecedents, len(ranks))
        allowed = offerable[table.consequents.items]
        rules, items = table.consequents.owners[allowed], table.consequents.items[allowed].astype(np.int64)
        confidence, lift = table.counts.measure("confidence"), table.counts.measure("lift")
        order = np.lexsort((ranks[items], -lift[rules], -confidence[rules]))
        # Of one antecedent's offers of an item, only the first can ever be made.
        order = order[np.sort(np.unique((self.antecedents.nodes[rules] << 32 | items)[order], return_index=True)[1])]
        self.rules, self.items = rules[order], items[order]
        self.confidence, self.lift = confidence[self.rules], lift[self.rules]
        self._codes = np.sort(self.antecedents.nodes[self.rules] << 32 | np.arange(len(order)))
        self.by_node = self._codes & _LOW  # Each node's offers, best first, from its entry of `starts`.
        self.starts = np.searchsorted(self._codes, np.arange(len(self.antecedents.edges) + 2) << 32)
        self._lengths = np.diff(self.starts)
        self._by_item = np.argsort(self.items, kind="stable")
        self._item_places = np.argsort(self._by_item)[self.by_node]
        self._sorted_items = self.items[self._by_item]

    def lists(self, baskets: Block, limit: int, barred: Block | None = None) -> Iterator[tuple[slice, Block]]:
        """For some baskets at a time, the first offers to each. The items of each row must rise.

        `barred` has what each basket is not offered, in place of its own items.
        """
        if barred is None:
            barred = Block(0 * baskets.sizes, baskets.items[:0]) if self.repeats else baskets
        limit = min(limit, len(self.items))
        depth = min(limit + _SPARE, int(self._lengths.max()) + 1)
        bounds, barred_bounds = (np.append(0, np.cumsum(one.sizes)) for one in (baskets, barred))
        nodes = np.diff(np.append(0, np.cumsum(self.antecedents.reach[baskets.items]))[bounds]) + 1
        for rows in batches(nodes * depth + baskets.sizes + barred.sizes, _OFFERS_AT_ONCE):
            entries = _entries(baskets, bounds, rows), _entries(barred, barred_bounds, rows)
            yield rows, self._lists(rows.stop - rows.start, *entries, limit, depth)

    def _lists(self, count: int, entries: Ints, barred: Ints, limit: int, depth: int) -> Block:
        """Looks no further than where the first of a basket's nodes is `depth` offers deep, and deeper if need be."""
        owners, nodes = self.antecedents.within(count, entries)
        going_on = self._lengths[nodes] > 0
        finished = [np.zeros(0, np.int64)]
        while going_on.any():
            owners, nodes = owners[going_on], nodes[going_on]
            last, deep = np.full(count, _LOW), self._lengths[nodes] >= depth
            np.minimum.at(last, owners[deep], self.by_node[self.starts[nodes[deep]] + depth - 1])
            offers = self._offers_up_to(last, owners, nodes, barred)
            is_done = (np.bincount(offers >> 32, minlength=count) >= limit) | (last == _LOW)
            finished.append(offers[is_done[offers >> 32]])
            going_on, depth = ~is_done[owners], 2 * depth
        offers = np.sort(np.concatenate(finished))
        offers = offers[places_in_runs(offers >> 32) < limit]
        return Block(np.bincount(offers >> 32, minlength=count), offers & _LOW)

    def _offers_up_to(self, last: Ints, owners: Ints, nodes: Ints, barred: Ints) -> Ints:
        """basket << 32 | offer, for the first offer of each item that may be offered."""
        useful = self.by_node[self.starts[nodes]] <= last[owners]
        owners, nodes = owners[useful], nodes[useful]
        starts = self.starts[nodes]
        lengths = np.searchsorted(self._codes, nodes << 32 | last[owners], "right") - starts
        offers = np.sort(np.repeat(owners << 32, lengths) | self._item_places[spans(starts, lengths)])
        items = offers & ~_LOW | self._sorted_items[offers & _LOW]
        first = heads(items)
        offers = offers[first][locate(barred, items[first]) < 0]
        return np.asarray(offers & ~_LOW | self._by_item[offers & _LOW])


def _entries(block: Block, bounds: Ints, rows: slice) -> Ints:
    """row << 32 | item, with these rows numbered from 0."""
    some = Block(block.sizes[rows], block.items[bounds[rows.start] : bounds[rows.stop]])
    return some.owners.astype(np.int64) << 32 | some.items

"""Offers for one basket at a time, in plain Python: for so little, NumPy's calls would cost more than its loops."""

import logging
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Ints
from miner.listing import Listing
from miner.offers.catalog import Catalog
from miner.offers.ranking import Ranking
from miner.options.declaring import texts
from miner.records import Recommendation
from miner.text.quantities import whole

log = logging.getLogger("miner")


class Offers:
    """A version's ranking, with the names and ids that make records of it."""

    def __init__(self, ranking: Ranking, catalog: Catalog, rule_ids: NDArray[np.bytes_]) -> None:
        """`rule_ids` has a row for each of the ranking's table, which is empty for a best seller."""
        self.ranking, self.catalog, self._rule_ids = ranking, catalog, rule_ids
        antecedents = ranking.table.antecedents
        self._bounds, self._antecedents = np.append(0, np.cumsum(antecedents.sizes)), antecedents.items

    def rule_ids(self, offers: Ints) -> list[str | None]:
        return [one or None for one in self._rule_ids[self.ranking.rules[offers]].astype(str).tolist()]

    def records(self, offers: Ints) -> list[Recommendation]:
        return list(map(self.record, offers.tolist()))

    def record(self, offer: int, key: str | None = None, place: int | None = None) -> Recommendation:
        ranking, vocabulary = self.ranking, self.catalog.vocabulary
        rule, item = ranking.rules.item(offer), ranking.items.item(offer)
        return Recommendation(
            vocabulary.items[item],
            vocabulary.labels.get(item, vocabulary.items[item]),
            self._rule_ids.item(rule).decode() or None,
            ranking.confidence.item(offer),
            ranking.lift.item(offer),
            ranking.table.counts.support_count.item(rule),
            *vocabulary.spell(self._antecedents[self._bounds.item(rule) : self._bounds.item(rule + 1)].tolist()),
            key,
            place,
        )

    def first(self, held: set[int], limit: int | None) -> list[int]:
        """The offers to a basket, best first."""
        (children, starts, by_node, items), nodes = self._plain, [0]
        for node in nodes:
            if edges := children.get(node):
                nodes += [edges[item] for item in edges.keys() & held]
        depth = len(by_node) if limit is None else limit + len(held)
        lists = (by_node[starts[node] : min(starts[node] + depth, starts[node + 1])] for node in nodes)
        found: list[int] = []
        seen = set() if self.ranking.repeats else set(held)
        for offer in sorted(chain.from_iterable(lists)):
            if len(found) == limit:
                break
            if items[offer] not in seen:
                seen.add(items[offer])
                found.append(offer)
        return found

    @cached_property
    def _plain(self) -> tuple[dict[int, dict[int, int]], Sequence[int], Sequence[int], Sequence[int]]:
        ranking = self.ranking
        children: dict[int, dict[int, int]] = {}
        for child, edge in enumerate(ranking.antecedents.edges.tolist(), 1):
            children.setdefault(edge >> 32, {})[edge & 0xFFFFFFFF] = child
        return children, ranking.starts.data, ranking.by_node.data, ranking.items.data


class Recommender:
    """Made by `Miner.recommender`. It holds one version in memory, and threads may share it."""

    def __init__(self, offers: Offers, ruleset: str, version: int) -> None:
        self.ruleset, self.version, self._offers = ruleset, version, offers
        self._record = lru_cache(100_000)(offers.record)
        offers.first(set(), 0)  # So that the first request is as quick as any.

    def __repr__(self) -> str:
        return f"<Recommender of {self.ruleset!r}, version {self.version}>"

    def recommend(self, *items: str | int | Iterable[str | int], limit: int | None = None) -> Listing[Recommendation]:
        """Items to add to a basket, as `Miner.recommend` gives them."""
        held: set[int] = set()
        for name in chain.from_iterable(map(texts, items)):
            if not (numbers := self._offers.catalog.held(name)):
                log.warning("%r is no item or label.", name)  # A search for the nearest would stall the request.
            held.update(numbers)
        found = self._offers.first(held, None if limit is None else whole("--limit", limit, 0))
        return Listing.of(Recommendation, list(map(self._record, found)))

"""The same rules, counted on two sets of baskets."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np

from miner.backends.base import StoreDatabase
from miner.baskets.segments import Division
from miner.compute.arrays import Floats, Ints
from miner.itemsets.counter import Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.listing import Listing
from miner.records import RuleComparison
from miner.rules.fisher import two_sided_p
from miner.rules.measures import NAMES, Counts
from miner.rules.significance import holm
from miner.store.rulesets import Segment, StoredVersion

progress = logging.getLogger("miner.progress")

Fields: TypeAlias = tuple[Any, ...]  # Of `Sides`, in order.

FoundIn: TypeAlias = Literal["left", "right", "both"]


@dataclass(frozen=True)
class Tally:
    """Some rules, in one set of baskets."""

    rules: Counts
    items: Ints  # For each item that any of them has.

    def without(self, part: "Tally") -> "Tally":
        counts = (getattr(self.rules, name) - getattr(part.rules, name) for name in NAMES[:4])
        return Tally(Counts(*counts), self.items - part.items)


class ComparedRules:
    """Ids differ between datasets, so the items identify a rule here. The rules are in the order that breaks ties."""

    def __init__(self, rules: Iterable[Fields]) -> None:
        first: dict[Fields, Fields] = {}
        for fields in rules:
            first.setdefault(fields[1:3], fields)
        self.fields = [first[key] for key in sorted(first, key=lambda key: (len(key[0]) + len(key[1]), key))]
        places: dict[tuple[str, ...], int] = {}

        def place(itemset: Iterable[str]) -> int:
            return places.setdefault(tuple(sorted(itemset)), len(places))

        sides = [(place(one[1] + one[2]), place(one[1]), place(one[2])) for one in self.fields]
        self._sides = np.array(sides, np.int64).reshape(-1, 3).T
        items = {item for one in self.fields for item in one[1] + one[2]}
        self._items = {item: n for n, item in enumerate(sorted(items))}
        self._singles = np.array([place([item]) for item in self._items], np.int64)
        by_size = defaultdict(list)
        for itemset, row in places.items():
            by_size[len(itemset)].append([row, *map(self._items.__getitem__, itemset)])
        self._itemsets, self._itemset_count = [np.array(some) for some in by_size.values()], len(places)

    def __len__(self) -> int:
        return len(self.fields)

    def tally(self, database: StoreDatabase, scope: Scope, vocabulary: Vocabulary) -> Tally:
        """An itemset with an item that this side has never seen is in no basket."""
        numbers = np.array([vocabulary.numbers.get(item, -1) for item in self._items], np.int64)
        counts = np.zeros(self._itemset_count, np.int64)
        with database.scratch():
            for some in self._itemsets:
                rows, itemsets = some[:, 0], numbers[some[:, 1:]]
                if (known := (itemsets >= 0).all(axis=1)).any():
                    counts[rows[known]] = scope.counter.count(itemsets[known])
        both, antecedents, consequents = counts[self._sides]
        return Tally(Counts(both, antecedents, consequents, scope.basket_count), counts[self._singles])

    def unsold(self, rule: int, *sides: Tally) -> tuple[str, ...]:
        items = self.fields[rule][1] + self.fields[rule][2]
        return tuple(item for item in sorted(items) if not all(side.items[self._items[item]] for side in sides))


@dataclass(frozen=True)
class TallyPair:
    left: Tally
    right: Tally
    segment: str | None = None

    def p_values(self) -> Floats:
        sides = (self.left.rules, self.right.rules)
        return two_sided_p(*(side.measure(name) for side in sides for name in ("support_count", "antecedent_count")))

    def gaps(self, measure: str) -> Floats:
        return np.nan_to_num(self.left.rules.measure(measure) - self.right.rules.measure(measure))


def across_segments(
    database: StoreDatabase,
    rules: ComparedRules,
    version: StoredVersion,
    whole: Scope,
    division: Division,
    values: Sequence[str],
    limit: int | None = None,
) -> Listing[RuleComparison]:
    """Inside each segment and outside it, as of `version`. The surest difference comes first."""
    baskets, pairs = division.whole, []
    vocabulary, taxonomy = baskets.names.vocabulary, baskets.taxonomy(version.record.settings.get("level", ()))
    everywhere = rules.tally(database, whole, vocabulary)
    for number, value in enumerate(values, 1):
        progress.info("counting segment %d of %d", number, len(values))
        with division.whole.discarding_scratch():
            scope = division.parts(version.ruleset.seen.latest).scope(value).at(taxonomy)
            inside = rules.tally(database, scope, vocabulary)
        pairs.append(TallyPair(inside, everywhere.without(inside), str(Segment(division.name, value))))
    p_values, gaps = (
        np.concatenate([np.zeros(0), *some])
        for some in ([pair.p_values() for pair in pairs], [pair.gaps("confidence") for pair in pairs])
    )
    # Two segments mirror each other. The one in which the rule holds better comes first.
    order = np.lexsort((gaps < 0, -np.abs(gaps), p_values))
    return listed_comparisons(rules, ["both"] * len(rules), pairs, p_values, order[:limit])


def listed_comparisons(
    rules: ComparedRules, found_in: Sequence[FoundIn], pairs: Sequence[TallyPair], p_values: Floats, order: Ints
) -> Listing[RuleComparison]:
    """Row i is rule i % len(rules) in pair i // len(rules)."""
    corrected = holm(p_values)

    def make(rows: slice) -> list[RuleComparison]:
        made = {}
        for number in set((order[rows] // len(rules)).tolist()):
            pair, some = pairs[number], order[rows][order[rows] // len(rules) == number]
            measures = (side.rules[some % len(rules)].records() for side in (pair.left, pair.right))
            for row, left, right in zip(some.tolist(), *measures, strict=True):
                rule = row % len(rules)
                more = (float(corrected[row]), pair.segment, rules.unsold(rule, pair.left, pair.right))
                made[row] = RuleComparison(*rules.fields[rule], found_in[rule], left, right, *more)  # type: ignore[call-arg]
        return [made[row] for row in order[rows].tolist()]

    return Listing(RuleComparison, len(order), make, len(p_values))

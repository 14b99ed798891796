"""What a name in a basket stands for: an item, by its text or label, and the groups that hold it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property
from itertools import chain

import numpy as np

from miner.compute.arrays import distinct, spans, starts_of
from miner.itemsets.block import Block
from miner.itemsets.vocabulary import Vocabulary


class Catalog:
    def __init__(
        self, vocabulary: Vocabulary, groups: Iterable[tuple[str, str]] = (), normal: Callable[[str], str] = str
    ) -> None:
        """`groups` pairs an item with a group, and `normal` spells a name as the dataset does."""
        self.vocabulary, self._normal = vocabulary, normal
        self._labelled: dict[str, list[str]] = defaultdict(list)
        for number, label in vocabulary.labels.items():
            self._labelled[label].append(vocabulary.items[number])
        self._groups_of: dict[str, set[str]] = defaultdict(set)
        members = defaultdict(list)
        for item, group in groups:
            self._groups_of[item].add(group)
            members[group].append(item)
        for group, items in members.items():
            self._groups_of[group] |= set.intersection(*(self._groups_of[item] for item in items))

    def held(self, name: str) -> list[int]:
        """Empty for an unknown name. An item that was never sold still brings its groups."""
        numbers = self.vocabulary.numbers
        items = self._named(name) or self._named(self._normal(name))
        return [numbers[one] for item in items for one in {item, *self._groups_of.get(item, ())} if one in numbers]

    def meanings(self, names: Sequence[str]) -> Block:
        """A row for each name, with what it holds."""
        held = list(map(self.held, names))
        return Block(np.array(list(map(len, held)), np.int64), np.fromiter(chain.from_iterable(held), np.int64))

    def nearest(self, name: str) -> str | None:
        """The most similar label or item, whatever its case. A number has none, since a near id is another product."""
        if name.isdecimal():
            return None
        folded, known = name.casefold(), self._folded
        close = get_close_matches(folded, known, n=1, cutoff=0.8) if folded not in known else [folded]
        within = sorted((other for other in known if folded in other), key=lambda other: (len(other), other))
        found = close or within or get_close_matches(folded, known, n=1)
        return known[found[0]] if found else None

    def _named(self, name: str) -> list[str]:
        if name in self.vocabulary.numbers:
            return [name]
        return self._labelled.get(name) or [name] * (name in self._groups_of)

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {name.casefold(): name for name in (*self.vocabulary.items, *self._labelled)}


def translated(baskets: Block, meanings: Block) -> Block:
    """With each entry replaced by its row of `meanings`. A basket's items rise, and come once."""
    lengths = meanings.sizes[baskets.items]
    items = meanings.items[spans(starts_of(meanings.sizes)[baskets.items], lengths)]
    entries = distinct(np.repeat(baskets.owners.astype(np.int64), lengths) << 32 | items)
    return Block(np.bincount(entries >> 32, minlength=len(baskets.sizes)), entries & 0xFFFFFFFF)

"""Mining groups in place of items, or beside them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from typing import TypeAlias

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.compute.arrays import Ints, Mask, distinct, locate, spans, starts_of
from miner.errors import NotFoundError, suggest
from miner.itemsets.vocabulary import Vocabulary
from miner.text.shell import pasteable

Membership: TypeAlias = tuple[str, str, str]  # level, item, value

ITEM_LEVEL = "item"


def group_item(level: str, value: str) -> str:
    return f"{level}={value}"


class Taxonomy:
    """What each item stands for in a run."""

    def __init__(self, names: Sequence[str], memberships: Iterable[Membership], vocabulary: Vocabulary) -> None:
        members: dict[int, set[str]] = defaultdict(set)
        known = {ITEM_LEVEL}
        self._names, self._level_of = names or [ITEM_LEVEL], {}
        for level, item, value in memberships:
            known.add(level)
            # A group is numbered once the dataset holds one of its items.
            if (group := vocabulary.numbers.get(group_item(level, value))) is not None:
                self._level_of[group] = level
                if level in names:
                    members[group].add(item)
        if unknown := [name for name in names if name not in known]:
            raise NotFoundError(
                f"There is no level {unknown[0]!r}. {suggest(unknown[0], sorted(known))} --groups NAME=SOURCE adds one."
            )
        numbers = vocabulary.numbers
        pairs = [numbers[item] << 32 | group for group, items in members.items() for item in items if item in numbers]
        related = _containments(members, self._level_of)
        self.is_identity = set(self._names) == {ITEM_LEVEL}
        if ITEM_LEVEL in names and not self.is_identity:
            related += pairs
            pairs = pairs + [number << 32 | number for number in range(len(vocabulary))]
        self._pairs = distinct(np.array(pairs, np.int64))
        self._lengths = np.bincount(self._pairs >> 32, minlength=len(vocabulary))
        one_way = np.array(related, np.int64)
        self.related: Ints = distinct(np.concatenate([one_way, (one_way & 0xFFFFFFFF) << 32 | one_way >> 32]))

    def check_mined(self, numbers: Sequence[int], what: str) -> None:
        """Refuses items that all belong to levels which this run leaves out."""
        levels = {self._level_of.get(number, ITEM_LEVEL) for number in numbers}
        if levels.isdisjoint(self._names):
            raise NotFoundError(
                f"{what} is not at a level that is being mined. Add --level {pasteable([min(levels)])}."
            )

    def at(self, levels: Sequence[str]) -> Mask:
        """Marks the items and groups of these levels."""
        marks = np.full(len(self._lengths), ITEM_LEVEL in levels)
        marks[list(self._level_of)] = [level in levels for level in self._level_of.values()]
        return marks

    def digest(self, known: int) -> str:
        """Equal for two runs if the first `known` items mean the same in both."""
        pairs = self._pairs[self._pairs >> 32 < known]
        related = self.related[(self.related >> 32 < known) & (self.related & 0xFFFFFFFF < known)]
        return "" if self.is_identity else hashlib.sha256(pairs.tobytes() + b"|" + related.tobytes()).hexdigest()

    def pairs(self) -> tuple[Ints, Ints]:
        """Items, and what each stands for."""
        return (self._pairs >> 32).astype(np.int32), (self._pairs & 0xFFFFFFFF).astype(np.int32)

    @property
    def item_count(self) -> int:
        return len(self._lengths)

    def with_marks(self) -> tuple["Taxonomy", Ints]:
        """Where an item stands for two things at once, it stands for a mark too, which is numbered after all items.

        Also gives the two things of each mark, as one << 32 | other in rising order.
        """
        items, things = self._pairs >> 32, self._pairs & 0xFFFFFFFF
        parts = [np.zeros((2, 0), np.int64)]
        for gap in range(1, int(self._lengths.max(initial=0))):
            is_same = items[:-gap] == items[gap:]
            parts.append(np.array([items[gap:], things[:-gap] << 32 | things[gap:]])[:, is_same])
        items, pairs = np.concatenate(parts, axis=1)
        can_meet = locate(self.related, pairs) < 0
        pairs, marks = np.unique(pairs[can_meet], return_inverse=True)
        marked = copy(self)
        marked._pairs = distinct(np.concatenate([self._pairs, items[can_meet] << 32 | self.item_count + marks]))
        marked._lengths = np.bincount(marked._pairs >> 32, minlength=self.item_count + len(pairs))
        return marked, pairs

    def apply(self, chunk: Chunk) -> Chunk:
        if self.is_identity:
            return chunk
        lengths = self._lengths[chunk.items]
        items = self._pairs[spans(starts_of(self._lengths)[chunk.items], lengths)] & 0xFFFFFFFF
        return chunk.holding(np.repeat(chunk.owners, lengths), items, np.repeat(np.arange(len(lengths)), lengths))


def _containments(members: dict[int, set[str]], level_of: dict[int, str]) -> list[int]:
    """Pairs of groups at different levels of which the second holds every item of the first."""
    groups_of: dict[str, list[int]] = defaultdict(list)
    for group, items in members.items():
        for item in items:
            groups_of[item].append(group)
    return [
        group << 32 | other
        for group, items in members.items()
        for other in groups_of[next(iter(items))]
        if level_of[other] != level_of[group] and items <= members[other]
    ]

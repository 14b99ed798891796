"""Mining groups in place of items, or beside them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np

from miner.arrays import Ints, distinct, spans, starts_of
from miner.baskets.segment import Segment
from miner.errors import NotFoundError, suggest
from miner.vocabulary import Vocabulary

Membership: TypeAlias = tuple[str, str, str]  # level, item, value

ITEM_LEVEL = "item"


def group_item(level: str, value: str) -> str:
    return f"{level}={value}"


class Levels:
    """What each item stands for in a run."""

    def __init__(self, names: Sequence[str], memberships: Iterable[Membership], vocabulary: Vocabulary) -> None:
        members: dict[int, set[str]] = defaultdict(set)
        known = {ITEM_LEVEL}
        level_of = {}
        for level, item, value in memberships:
            known.add(level)
            if level in names:
                group = vocabulary.numbers[group_item(level, value)]
                members[group].add(item)
                level_of[group] = level
        if unknown := [name for name in names if name not in known]:
            raise NotFoundError(
                f"There is no level {unknown[0]!r}. {suggest(unknown[0], sorted(known))} --groups NAME=SOURCE adds one."
            )
        numbers = vocabulary.numbers
        pairs = [numbers[item] << 32 | group for group, items in members.items() for item in items if item in numbers]
        related = _containments(members, level_of)
        self.is_identity = not members
        if ITEM_LEVEL in names or not names:
            related += pairs
            pairs = pairs + [number << 32 | number for number in range(len(vocabulary)) if members]
        self._pairs = distinct(np.array(pairs, np.int64))
        self._lengths = np.bincount(self._pairs >> 32, minlength=len(vocabulary))
        one_way = np.array(related, np.int64)
        self.related: Ints = distinct(np.concatenate([one_way, (one_way & 0xFFFFFFFF) << 32 | one_way >> 32]))

    def dropped(self) -> Ints:
        """The items that stand for nothing."""
        return np.zeros(0, np.int64) if self.is_identity else np.flatnonzero(self._lengths == 0)

    def digest(self, known: int) -> str:
        """Equal for two runs if the first `known` items mean the same in both."""
        pairs = self._pairs[self._pairs >> 32 < known]
        related = self.related[(self.related >> 32 < known) & (self.related & 0xFFFFFFFF < known)]
        return "" if self.is_identity else hashlib.sha256(pairs.tobytes() + b"|" + related.tobytes()).hexdigest()

    def apply(self, segment: Segment) -> Segment:
        if self.is_identity:
            return segment
        lengths = self._lengths[segment.items]
        items = self._pairs[spans(starts_of(self._lengths)[segment.items], lengths)] & 0xFFFFFFFF
        return segment.holding(np.repeat(segment.owners, lengths), items)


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

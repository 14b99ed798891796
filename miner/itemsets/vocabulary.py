"""A dataset's items, numbered in the order in which they were first seen. A number never changes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from miner.compute.arrays import Ints


class Vocabulary:
    def __init__(self, items: Iterable[str] = (), labels: Mapping[int, str] | None = None) -> None:
        self.items = list(items)
        self.labels = dict(labels or {})

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.items, range(len(self.items)), strict=True))

    def __len__(self) -> int:
        return len(self.items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vocabulary) and (self.items, self.labels) == (other.items, other.labels)

    def encode(self, items: Sequence[str]) -> Ints:
        """The number of each item. New items get the next ones."""
        for item in sorted(set(items).difference(self.numbers)):
            self.numbers[item] = len(self.items)
            self.items.append(item)
        return np.fromiter(map(self.numbers.__getitem__, items), np.int32, len(items))

    def named(self, name: str) -> list[int]:
        """The item with exactly this text, or else the items with exactly this label."""
        if name in self.numbers:
            return [self.numbers[name]]
        return [number for number, label in self.labels.items() if label == name]

    def ranks(self) -> Ints:
        """Each item's place in code-point order."""
        return np.argsort(np.array(sorted(range(len(self)), key=self.items.__getitem__), np.int64))

    def spell(self, numbers: Iterable[int]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """These items in code-point order, and their labels."""
        ordered = sorted(numbers, key=self.items.__getitem__)
        return tuple(self.items[n] for n in ordered), tuple(self.labels.get(n, self.items[n]) for n in ordered)

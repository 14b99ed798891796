"""Keys for rows that have none. A file that begins with an earlier one's baskets takes their keys."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys
from miner.compute.arrays import Hashes, Ints, Mask, distinct, locate, scramble, spans

ENOUGH = 20  # Baskets that no other file begins with by chance.


@dataclass(frozen=True)
class Numbers:
    """The keys of a file's baskets, in its order. It is stored as JSON with the batch."""

    path: str | None
    spans: Sequence[Sequence[int]]  # The first and the last of each run.

    def __len__(self) -> int:
        return sum(last + 1 - first for first, last in self.spans)

    def is_at(self, path: str | None) -> bool:
        return self.path is not None and os.path.realpath(self.path) == path

    def keys(self, limit: int | None = None) -> Ints:
        firsts, lasts = np.array(self.spans, np.int64).reshape(-1, 2).T
        return spans(firsts, np.minimum(lasts + 1 - firsts, limit or len(self)))[:limit]


class RowNumbering:
    def __init__(
        self, earlier: Iterable[Mapping[str, Any]], last_key: int, living: Callable[[Keys], Iterable[Chunk]]
    ) -> None:
        """`living` gives the stored baskets that have these keys."""
        self.last_key, self._living = last_key, living
        self._earlier = [Numbers(**stored) for stored in earlier]
        self._unstored: list[tuple[Ints, Hashes]] = []

    def numbers(self, path: str | None, digests: Hashes, *, may_continue: bool) -> Numbers:
        """For a file whose baskets have these digests."""
        begun = self._continued(path, digests) if may_continue else Numbers(path, [])
        runs, first = [list(span) for span in begun.spans], self.last_key + 1
        self.last_key += len(digests) - len(begun)
        if runs and runs[-1][1] == first - 1:
            first = runs.pop()[0]
        numbers = Numbers(path, runs + [[first, self.last_key]] * (first <= self.last_key))
        self._earlier.append(numbers)
        self._unstored.append((numbers.keys(), digests))
        return numbers

    def is_corrected(self, path: str | None, digests: Hashes) -> bool:
        """Whether a file repeats most of what its path last held. It compares runs, since rows may have moved."""
        last = next((one for one in self._earlier[::-1] if one.is_at(path)), None)
        if not last or min(len(last), len(digests)) < ENOUGH:
            return False
        keys, known = self._digests([last.keys()])
        found = locate(keys, last.keys())
        earlier = known[found[found >= 0]]
        return len(earlier) >= ENOUGH and bool(np.isin(_runs(earlier), _runs(digests)).mean() > 0.5)

    def _continued(self, path: str | None, digests: Hashes) -> Numbers:
        """The longest earlier file that this one begins with. Its removed baskets can no longer be compared."""
        fitting = [one for one in self._earlier if (1 if one.is_at(path) else ENOUGH) <= len(one) <= len(digests)]
        beginnings = self._comparer([one.keys(ENOUGH) for one in fitting], digests)
        for one in sorted(fitting, key=len)[::-1]:
            if beginnings(one.keys(ENOUGH)).all():
                same = self._comparer([one.keys()], digests)(one.keys())
                if same.all() and (one.is_at(path) or 2 * len(same) > len(one)):
                    return one
        return Numbers(path, [])

    def _comparer(self, wanted: Sequence[Ints], digests: Hashes) -> Callable[[Ints], Mask]:
        """For some of the wanted keys, in a file's order: whether each basket that is left has its place's digest."""
        keys, theirs = self._digests(wanted)

        def compare(some: Ints) -> Mask:
            found = locate(keys, some)
            same: Mask = theirs[found[found >= 0]] == digests[: len(some)][found >= 0]
            return same

        return compare

    def _digests(self, wanted: Sequence[Ints]) -> tuple[Ints, Hashes]:
        """Sorted keys, among them those of the wanted that are left, and their baskets' digests."""
        known = [(np.zeros(0, np.int64), np.zeros(0, np.uint64)), *self._unstored]
        if wanted:
            stored = self._living(distinct(np.concatenate(wanted).astype(np.bytes_)))
            known += [(chunk.keys.astype(np.int64), chunk.digests()) for chunk in stored]
        keys, digests = map(np.concatenate, zip(*known, strict=True))
        order = np.argsort(keys)
        return keys[order], digests[order]


def _runs(digests: Hashes) -> Hashes:
    """A hash of every eight baskets in a row."""
    for step in (1, 2, 4):
        digests = scramble(digests[:-step]) + digests[step:]
    return digests

"""All frequent pairs, some at a time, for a search that keeps few of them."""

from collections.abc import Iterator
from typing import Protocol, runtime_checkable

from miner.compute.arrays import Ints
from miner.itemsets.counter import Level, SupportCounter, TooManyPairs

_PAIRS_AT_ONCE = 1_000_000


@runtime_checkable
class PairFilter(Protocol):
    """A counter that can tally pairs far faster than it counts them."""

    def tallied_pairs(self, items: Ints, anchors: int, min_count: int) -> Iterator[Level]:
        """What `pairs` would give, in batches. A tally only rules pairs out: it is never reported."""


def pairs_in_batches(counter: SupportCounter, items: Ints, anchors: int, min_count: int) -> Iterator[Level]:
    """As `SupportCounter.pairs`, with no limit. The caller counts the tallied ones that it keeps."""
    if anchors and isinstance(counter, PairFilter):
        yield from counter.tallied_pairs(items, anchors, min_count)
        return
    first, step = 0, anchors
    while first < anchors:
        try:
            yield counter.pairs(items[first:], min(step, anchors - first), min_count, max(_PAIRS_AT_ONCE, len(items)))
            first += step
        except TooManyPairs:
            step = max(1, step // 2)

"""X ⇒ Y and Y ⇒ X mirror each other, and one of them is enough to show."""

import numpy as np

from miner.compute.arrays import Ints, heads, scramble
from miner.store.ranked import RankedRules


def without_mirrors(ranked: RankedRules, *, by_rank: bool = False) -> Ints:
    """Positions of the rules that remain. Of two mirrors that is the more confident, or with `by_rank` the first."""
    pairs, confidences, ties = (np.empty(len(ranked), kind) for kind in (np.uint64, float, np.int32))
    start = 0
    for some in ranked.batches():
        part = slice(start, start := start + len(some))
        low, high = np.sort([some.antecedents, some.consequents], axis=0).astype(np.uint64)
        pairs[part], confidences[part], ties[part] = low + scramble(high), some.counts.measure("confidence"), some.ties
    order = np.argsort(pairs, kind="stable")
    is_second = ~heads(pairs[order])
    first, second = order[np.roll(is_second, -1)], order[is_second]
    if not by_rank:
        gain = confidences[second] - confidences[first]
        second = np.where((gain > 0) | ((gain == 0) & (ties[second] < ties[first])), first, second)
    return np.delete(np.arange(len(ranked)), second)

"""Baskets so large that they hold most of the itemsets."""

import numpy as np

from miner.compute.arrays import Floats, Ints
from miner.text.phrases import counted


def percentile(sizes: Ints, share: float) -> int:
    """`sizes` counts the baskets of each size."""
    return int(np.searchsorted(np.cumsum(sizes), share * sizes.sum()))


def _far_fence(sizes: Ints) -> int:
    low, high = percentile(sizes, 0.25), percentile(sizes, 0.75)
    return high + 3 * (high - low)


def outsized_above(sizes: Ints) -> int:
    """Tukey's far fence, but never so low that a shop's ordinary large orders would count."""
    return max(30, _far_fence(sizes))


def outsized_baskets(sizes: Ints, min_count: int, max_size: int) -> str:
    """A sentence, if a few large baskets hold most pairs, or most itemsets and are enough to make them frequent."""
    held = {"pairs": sizes * _subsets(len(sizes), 2), "itemsets": sizes * _subsets(len(sizes), max_size)}
    far, outsized = max(_far_fence(sizes), 10), outsized_above(sizes)  # Ten items hold only a thousand itemsets.
    for fence, noun in [(outsized, "pairs"), (outsized, "itemsets"), (far, "itemsets")]:
        count, theirs = int(sizes[fence + 1 :].sum()), held[noun][fence + 1 :].sum()
        if 2 * theirs > held[noun].sum() and (noun == "pairs" or count >= min_count):
            return (
                f" The likely cause is {counted(count, 'outsized basket')}, of up to {len(sizes) - 1:,} items, "
                f"with {theirs / held[noun].sum():.0%} of all {noun}: "
                f"{'`profile` names them, and ' * (fence == outsized)}"
                f"--max-basket-size {fence} on `ingest` or `attach` leaves them out."
            )
    return ""


def _subsets(length: int, largest: int) -> Floats:
    """For baskets of each size under `length`: their subsets of 2 to `largest` items, as far as a float holds them."""
    sizes = np.arange(length, dtype=np.float64)
    ways, total = sizes, np.zeros(length)
    for size in range(2, min(largest, 40) + 1):
        ways = ways * np.maximum(sizes - size + 1, 0) / size
        total += ways
    return total

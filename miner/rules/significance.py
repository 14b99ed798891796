"""Corrections for testing many rules."""

import numpy as np

from miner.compute.arrays import Floats, Mask
from miner.options.settings import Correction


def significant(p_values: Floats, tests: int, alpha: float, correction: Correction) -> Mask:
    """Marks the discoveries among `tests` tests. Those with no p-value here failed another filter, and count as 1."""
    ordered = np.sort(p_values)
    alpha *= 1 + 1e-9  # The level is inclusive, and a p-value right on it may have been rounded up.
    rank = np.arange(len(ordered))
    if correction == "bonferroni":
        passed = int((ordered * tests <= alpha).sum())
    elif correction == "holm":
        passed = int(np.logical_and.accumulate(ordered * (tests - rank) <= alpha).sum())
    else:
        passed = int((rank + 1)[ordered * tests <= alpha * (rank + 1)].max(initial=0))
    return p_values <= ordered[passed - 1] if passed else np.zeros(len(p_values), dtype=bool)


def holm(p_values: Floats) -> Floats:
    """Each p-value, corrected for all the others."""
    order, corrected = np.argsort(p_values), np.empty(len(p_values))
    corrected[order] = np.maximum.accumulate(p_values[order] * np.arange(len(p_values), 0, -1))
    return np.minimum(1, corrected)

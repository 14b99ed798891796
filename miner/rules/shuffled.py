"""How many baskets would hold an itemset if items were shuffled, keeping each basket's size and each item's count.

Each item gets a weight w, and a basket of size s is any s items, with a chance in proportion to the product of their
weights. The weights are fitted to give the items' counts. The sum over all such baskets is the coefficient of t^s in
the product of (1 + wt) over the items, and a few points on a circle give that coefficient, as in a Fourier series.
At each point an item is in a basket with "chance" wt / (1 + wt), so an itemset's count is a weighted sum of products.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Floats, Ints, slices

Complexes: TypeAlias = NDArray[np.complex128]

_POINTS = np.arange(16) + 0.5  # On the upper half of a circle. The lower half mirrors it.
_BAND = 6  # Sizes within so many standard deviations share a circle.
_MOST_ROUNDS = 60
_CELLS = 1_000_000


class Shuffled:
    """Items with equal counts are of one *class*, and have one weight."""

    def __init__(self, item_counts: Ints, sizes: Ints, basket_counts: Ints) -> None:
        """`sizes` are distinct and rising, each with its number of baskets."""
        self.counts, self._members = np.unique(item_counts, return_counts=True)
        self._sizes, self._baskets = sizes[sizes > 0], basket_counts[sizes > 0]
        wanted = np.minimum(self.counts, self._baskets.sum() - 1e-6)  # An item in every basket has no finite weight.
        log_weights = np.log(wanted / (self._baskets.sum() - wanted))
        log_radii = np.log(self._sizes * self._baskets.sum() / (self._sizes @ self._baskets))
        for _ in range(_MOST_ROUNDS):
            log_radii, chances = self._radii(log_weights, log_radii)
            variances = chances * (1 - chances)
            self._chances, self._weights = self._points(log_weights, log_radii, np.sqrt(self._members @ variances))
            errors, spread = wanted - (self._chances @ self._weights).real, variances @ self._baskets + 1e-9
            if (np.abs(errors) < 1e-4 * np.minimum(wanted, 100 * np.sqrt(spread)) + 1e-4).all():
                break
            log_weights += np.clip(0.85 * errors / spread, -1, 1)  # Newton's step, damped as the items compete.

    def expected(self, classes: Ints) -> Floats:
        """For rows of at least two classes. Rows that differ only in their last share one product."""
        classes = np.sort(classes, axis=1)
        prefixes = np.zeros(len(classes), np.int64)
        for column in classes.T[:-1]:
            _, firsts, prefixes = np.unique(
                prefixes * len(self.counts) + column, return_index=True, return_inverse=True
            )
        lasts, places = np.unique(classes[:, -1], return_inverse=True)
        mirrored, expected = self._chances[lasts].conj().view(np.float64).T, np.zeros(len(classes))
        for part in slices(len(firsts), max(1, _CELLS // max(len(lasts), len(self._weights)))):
            products = self._weights
            for column in classes[firsts[part], :-1].T:
                products = products * self._chances[column]
            rows = np.flatnonzero((prefixes >= part.start) & (prefixes < part.stop))
            expected[rows] = (products.view(np.float64) @ mirrored)[prefixes[rows] - part.start, places[rows]]
        return np.maximum(expected, 0)

    def _radii(self, log_weights: Floats, log_radii: Floats) -> tuple[Floats, Floats]:
        """For each size, a radius at which the items' chances add up to about that size; and those chances."""
        wanted = np.minimum(self._sizes, self._members.sum() - 0.3)
        for _ in range(_MOST_ROUNDS):
            chances = _logistic(log_weights[:, None] + log_radii)
            errors = wanted - self._members @ chances
            if np.abs(errors).max() < 0.1:
                break
            log_radii = log_radii + np.clip(errors / (self._members @ (chances * (1 - chances)) + 1e-9), -1, 1)
        return log_radii, chances

    def _points(self, log_weights: Floats, log_radii: Floats, deviations: Floats) -> tuple[Complexes, Complexes]:
        """Each class's chance at each point, and each point's weight."""
        firsts, sizes = [0], self._sizes
        for place in range(1, len(sizes)):
            if sizes[place] - sizes[firsts[-1]] > _BAND * min(deviations[firsts[-1]], deviations[place]):
                firsts.append(place)
        lasts = np.append(firsts[1:], len(sizes)).astype(int) - 1
        real = _logistic(log_weights[:, None] + (log_radii[firsts] + log_radii[lasts]) / 2)[:, :, None]
        # Where sizes spread widely, only the points near the real axis matter.
        deviation = np.sqrt(np.tensordot(self._members, real * (1 - real), 1))
        angles = 2 * np.pi * _POINTS / np.maximum(2 * len(_POINTS), (2 * _BAND + 0.5) * deviation)
        turned = real * np.exp(1j * angles)
        factors = 1 - real + turned
        logs = (np.tensordot(self._members, part, 1) for part in (np.log(np.abs(factors)), np.angle(factors)))
        bands = np.searchsorted(firsts, np.arange(len(sizes)), "right") - 1
        terms = np.exp((next(logs) + 1j * next(logs))[bands] - 1j * angles[bands] * sizes[:, None])
        terms *= (self._baskets / terms.real.sum(axis=1))[:, None]
        return (turned / factors).reshape(len(real), -1), np.add.reduceat(terms, firsts).ravel()


def _logistic(log_odds: Floats) -> NDArray[Any]:
    return np.asarray(1 / (1 + np.exp(-log_odds)))

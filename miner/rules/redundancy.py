"""Whether a rule is better than every simpler one, by looking its subsets up."""

from itertools import combinations, islice

import numpy as np

from miner.compute.arrays import Ints, Mask
from miner.options.settings import Settings
from miner.rules.measures import Counts, ratio_at_least
from miner.rules.table import Lattice

_BATCH = 200_000


def improves(lattice: Lattice, antecedents: Ints, consequents: Ints, counts: Counts, settings: Settings) -> Mask:
    """Marks rules whose confidence beats that of each proper subset of the antecedent, the empty one included."""

    def beats(rows: Ints, support: Ints, antecedent_count: Ints | int) -> Mask:
        own = counts.antecedent_count[rows]
        gain = counts.support_count[rows] * antecedent_count - support * own
        better = gain > 0 if settings.drop_redundant else gain >= 0
        if settings.min_improvement:
            better &= ratio_at_least(gain, own * antecedent_count, settings.min_improvement)
        return better

    alive = beats(np.arange(len(counts)), counts.consequent_count, counts.basket_count)
    width = antecedents.shape[1]
    # The largest subsets come first: they end most rules, and the few that remain are short.
    for size in range(width - 1, 0, -1):
        subsets = combinations(range(width), size)
        while alive.any() and (columns := list(islice(subsets, max(1, _BATCH // int(alive.sum()))))):
            simpler = antecedents[alive][:, columns].reshape(-1, size)
            rows = np.repeat(np.flatnonzero(alive), len(columns))
            _, support = lattice.look_up(np.sort(np.column_stack([simpler, consequents[rows]]), axis=1))
            alive[rows[~beats(rows, support, lattice.look_up(simpler)[1])]] = False
    return alive

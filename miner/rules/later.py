"""Into the two-step numbers that the searches use for later orders, and back to items."""

from dataclasses import replace

import numpy as np

from miner.itemsets.constraints import Constraints
from miner.itemsets.counter import Level
from miner.itemsets.steps import as_earlier, as_later, by_step, items_of
from miner.rules.generation import Roles
from miner.rules.search import MiningResult, MiningTask
from miner.rules.table import Rules


def in_two_steps(task: MiningTask) -> MiningTask:
    """A later item may be an earlier one, or its group: neither follows from the other."""
    settings, space = task.settings, task.constraints
    none = np.zeros_like(space.allowed)
    roles = Roles(
        antecedent=by_step(task.roles.antecedent & space.allowed, none),
        consequent=by_step(none, task.roles.consequent & space.allowed),
    )
    constraints = Constraints(
        allowed=roles.antecedent | roles.consequent,
        required=roles.consequent,
        max_size=min(space.max_size, (settings.max_antecedent or space.max_size) + 1),
        related=as_earlier(space.related >> 32) << 32 | as_earlier(space.related & 0xFFFFFFFF),
        infers_counts=False,
    )
    required = tuple(by_step(mask, mask) for mask in (space.required, *task.also_required))
    ranks = by_step(as_earlier(task.ranks), as_later(task.ranks))
    return MiningTask(replace(settings, max_consequent=1), constraints, roles, required, ranks)


def in_items(result: MiningResult) -> MiningResult:
    """The same rules in the same order, with their antecedents as the itemsets."""
    rules, lattice = result.rules, result.lattice.afresh()
    sides, itemsets = np.zeros((2, len(rules)), np.int64), []
    _, first = np.unique(rules.antecedents, return_index=True)
    for rows, numbers in result.lattice.by_size(rules.antecedents[first]):
        itemsets.append(Level(items_of(numbers), rules.counts.antecedent_count[first[rows]]))
        lattice.supports.add(itemsets[-1])
    for side, references in zip(sides, (rules.antecedents, rules.consequents), strict=True):
        for rows, numbers in result.lattice.by_size(references):
            # A consequent needs only a reference: its count is in its rules.
            lattice.supports.learn(items_of(numbers), lambda new: np.zeros(len(new), np.int64))
            side[rows] = lattice.look_up(items_of(numbers))[0]
    return MiningResult(lattice, itemsets, Rules(sides[0], sides[1], replace(rules.counts, has_cells=False)), 1)

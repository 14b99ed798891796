"""One mining run: from a counter and settings to itemsets and rules."""

from dataclasses import dataclass, replace

import numpy as np

from miner.compute.arrays import Floats, Ints, Mask, any_in_row, distinct, heads
from miner.itemsets.apriori import Apriori
from miner.itemsets.closed import closed_itemsets
from miner.itemsets.constraints import Budget, Constraints
from miner.itemsets.counter import Level, Scope, SupportCounter
from miner.itemsets.margins import Margins
from miner.itemsets.supports import RowIndex
from miner.options.settings import Settings
from miner.rules.adjusted import Baseline
from miner.rules.explained import conjunctions, unexplained
from miner.rules.generation import Roles, RuleGenerator, Thin
from miner.rules.significance import significant
from miner.rules.table import Lattice, Rules


@dataclass(frozen=True)
class MiningTask:
    """Settings, with their patterns resolved to items."""

    settings: Settings
    constraints: Constraints
    roles: Roles
    also_required: tuple[Mask, ...]  # An itemset holds an item of each. The search can push only one, the space's.
    ranks: Ints  # Each item's place in code-point order.
    baseline: Baseline | None = None  # For --adjusted.
    baskets: Scope | None = None  # For --drop-explained, which counts parts of them.

    def against(self, margins: Margins) -> "MiningTask":
        """With the baseline of the baskets that are to be mined."""
        return replace(self, baseline=Baseline(margins, self.settings, self.constraints, self.roles))

    @property
    def budget(self) -> Budget:
        settings = self.settings
        return Budget(settings.max_itemsets, settings.max_rules, settings.memory_bytes, bool(settings.later))


@dataclass(frozen=True)
class MiningResult:
    lattice: Lattice
    itemsets: list[Level]
    rules: Rules
    floor: int  # The lattice holds every itemset of the space that has this count, if the kind is "frequent".


def search(
    counter: SupportCounter,
    basket_count: int,
    task: MiningTask,
    min_count: int,
    floor: int | None = None,
    thin: Thin | None = None,
) -> MiningResult:
    if task.settings.significance is None:
        return search_untested(counter, basket_count, task, min_count, task.budget, floor, thin)
    result = search_untested(counter, basket_count, task, min_count, task.budget, floor)
    return replace(result, rules=result.rules[Tests(result, task).passed_at(min_count)])


def search_untested(
    counter: SupportCounter,
    basket_count: int,
    task: MiningTask,
    min_count: int,
    budget: Budget,
    floor: int | None = None,
    thin: Thin | None = None,
) -> MiningResult:
    """All but the test of significance, which depends on the threshold."""
    settings, constraints = task.settings, task.constraints
    if settings.kind == "frequent":
        apriori = Apriori(counter, constraints, budget, min_count, floor)
        levels = list(apriori.levels())
        floor = apriori.floor
    else:
        levels = closed_itemsets(
            counter, constraints, budget, min_count, basket_count, maximal=settings.kind == "maximal"
        )
    lattice = Lattice(counter, basket_count)
    itemsets = []
    for found in levels:
        lattice.supports.add(found)
        level = lattice.supports.level(found.size).at_least(min_count)
        for mask in (constraints.required, *task.also_required):
            level = level[any_in_row(mask, level.itemsets)]
        if len(level):
            itemsets.append(level)
    rules = RuleGenerator(lattice, settings, task.roles, budget).rules(itemsets if settings.makes_rules else [], thin)
    return MiningResult(lattice, itemsets, rules, floor or min_count)


def merged(results: list[MiningResult], lattice: Lattice) -> MiningResult:
    """One answer in this lattice, with each rule once, and the itemsets that those rules split."""
    parts: list[Rules] = []
    wholes: dict[int, list[Ints]] = {}
    for result in results:
        for rows, left, right in result.lattice.by_shape(result.rules):
            parts.append(Rules(lattice.look_up(left)[0], lattice.look_up(right)[0], result.rules.counts[rows]))
            whole = np.sort(np.column_stack([left, right]), axis=1)
            wholes.setdefault(whole.shape[1], []).append(whole)
    rules = Rules.concat(parts, lattice.basket_count)
    order = np.lexsort((rules.consequents, rules.antecedents))
    rules = rules[order[heads(rules.antecedents[order]) | heads(rules.consequents[order])]]
    itemsets = [RowIndex(np.concatenate(wholes[size])).distinct() for size in sorted(wholes)]
    return MiningResult(lattice, [Level(rows, lattice.look_up(rows)[1]) for rows in itemsets], rules, 1)


class Tests:
    """The significance of an answer's rules. Every split of a frequent itemset that the limits allow is a test."""

    def __init__(self, result: MiningResult, task: MiningTask) -> None:
        self._settings = task.settings
        self._support = result.rules.counts.support_count
        self._lattice, self._rules = result.lattice, result.rules
        self._task, self._itemsets = task, result.itemsets
        self._p_values = result.rules.counts.measure("fisher_p")
        self._alpha = float(task.settings.significance or 1)
        self.passed_alone = self._p_values <= self._alpha
        self._baseline, self._adjusted_p = task.baseline, np.ones(len(result.rules))
        if self._baseline:
            hopeful = self.passed_alone
            self._adjusted_p[hopeful] = self._baseline.p_values(result.lattice, result.rules[hopeful])
            self.passed_alone = self._adjusted_p <= self._alpha
        generator = RuleGenerator(result.lattice, task.settings, task.roles, task.budget)
        self._splits = [(level.counts, generator.splits(level)) for level in result.itemsets]

    def passed_at(self, min_count: int) -> Mask:
        """The rules that a run at this threshold would keep."""
        tests = sum(int(splits[counts >= min_count].sum()) for counts, splits in self._splits)
        passed = self._support >= min_count
        passed[passed] = significant(self._p_values[passed], tests, self._alpha, self._settings.correction)
        if self._baseline:
            passed[passed] = self._baseline.passes(self._adjusted_p[passed], self._rules.sizes[passed], min_count)
        if self._settings.drop_explained:
            task, rules = self._task, self._rules[passed]
            assert task.baskets
            limits = self._alpha / corrections(self._itemsets, task, np.append(1, rules.antecedents >> 32))
            passed[passed] = unexplained(self._lattice, rules, task.baskets, limits[1:], limits[0], task.ranks)
        return passed


def corrections(itemsets: list[Level], task: MiningTask, sizes: Ints) -> Floats:
    """For antecedents of these sizes: they were picked from all that the items of the itemsets could form."""
    items = distinct(np.concatenate([np.zeros(0, np.int64), *(level.itemsets.ravel() for level in itemsets)]))
    count, longest = int(task.roles.antecedent[items].sum()), max((level.size for level in itemsets), default=2) - 1
    return np.array([max(1, conjunctions(count, size, longest)) for size in range(longest + 2)])[sizes]

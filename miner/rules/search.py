"""One mining run: from a counter and settings to itemsets and rules."""

from dataclasses import dataclass, replace

from miner.arrays import Floats, Ints, Mask, any_in_row
from miner.itemsets.apriori import Apriori
from miner.itemsets.closed import closed_itemsets
from miner.itemsets.counter import Level, SupportCounter
from miner.itemsets.space import Budget, Space
from miner.rules.generation import Roles, RuleGenerator
from miner.rules.significance import significant
from miner.rules.table import Lattice, Rules
from miner.settings import Settings


@dataclass(frozen=True)
class Question:
    """Settings, with their patterns resolved to items."""

    settings: Settings
    space: Space
    roles: Roles
    also_required: tuple[Mask, ...]  # An itemset holds an item of each. The search can push only one, the space's.
    ranks: Ints  # Each item's place in code-point order.

    @property
    def budget(self) -> Budget:
        return Budget(self.settings.max_itemsets, self.settings.max_rules, self.settings.memory_bytes)


@dataclass(frozen=True)
class Answer:
    lattice: Lattice
    itemsets: list[Level]
    rules: Rules
    floor: int  # The lattice holds every itemset of the space that has this count, if the kind is "frequent".


def search(
    counter: SupportCounter, basket_count: int, question: Question, min_count: int, floor: int | None = None
) -> Answer:
    answer = search_untested(counter, basket_count, question, min_count, question.budget, floor)
    if question.settings.significance is None:
        return answer
    return replace(answer, rules=answer.rules[Tests(answer, question).passed_at(min_count)])


def search_untested(
    counter: SupportCounter,
    basket_count: int,
    question: Question,
    min_count: int,
    budget: Budget,
    floor: int | None = None,
) -> Answer:
    """All but the test of significance, which depends on the threshold."""
    settings, space = question.settings, question.space
    if settings.kind == "frequent":
        apriori = Apriori(counter, space, budget, min_count, floor)
        levels = list(apriori.levels())
        floor = apriori.floor
    else:
        levels = closed_itemsets(counter, space, budget, min_count, basket_count, maximal=settings.kind == "maximal")
    lattice = Lattice(counter, basket_count)
    itemsets = []
    for found in levels:
        lattice.supports.add(found)
        level = lattice.supports.level(found.size).at_least(min_count)
        for mask in (space.required, *question.also_required):
            level = level[any_in_row(mask, level.itemsets)]
        if len(level):
            itemsets.append(level)
    rules = RuleGenerator(lattice, settings, question.roles, budget).rules(itemsets if settings.makes_rules else [])
    return Answer(lattice, itemsets, rules, floor or min_count)


class Tests:
    """The significance of an answer's rules. Every split of a frequent itemset that the limits allow is a test."""

    def __init__(self, answer: Answer, question: Question) -> None:
        self._settings = question.settings
        self._support = answer.rules.counts.support_count
        self._p_values: Floats = answer.rules.counts.measure("fisher_p")
        self._alpha = float(question.settings.significance or 1)
        self.passed_alone = self._p_values <= self._alpha
        generator = RuleGenerator(answer.lattice, question.settings, question.roles, question.budget)
        self._splits = [(level.counts, generator.splits(level)) for level in answer.itemsets]

    def passed_at(self, min_count: int) -> Mask:
        """The rules that a run at this threshold would keep."""
        tests = sum(int(splits[counts >= min_count].sum()) for counts, splits in self._splits)
        passed = self._support >= min_count
        passed[passed] = significant(self._p_values[passed], tests, self._alpha, self._settings.correction)
        return passed

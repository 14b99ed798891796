"""`--top K`: lower the threshold until K results pass every filter."""

from dataclasses import replace

import numpy as np

from miner.arrays import Ints
from miner.errors import BudgetError
from miner.itemsets.counter import Level, SupportCounter
from miner.itemsets.supports import RowIndex
from miner.rules.search import Answer, Question, Tests, search_untested
from miner.rules.table import Lattice, Rules


def search_top(counter: SupportCounter, basket_count: int, question: Question, top: int) -> Answer:
    settings, space = question.settings, question.space
    items = counter.items(1)
    items = items[space.allowed[items.itemsets[:, 0]]]
    highest = int(items.counts.max(initial=1))
    if not settings.makes_rules:
        return _descend(counter, basket_count, question, top, highest)
    if not settings.consequent:
        answers = [_descend(counter, basket_count, question, top, highest)]
    else:
        # One search for each consequent, so that a rare one does not drag the threshold down for the common ones.
        answers = []
        targets = items[question.roles.consequent[items.itemsets[:, 0]]]
        for item, count in zip(targets.itemsets[:, 0].tolist(), targets.counts.tolist(), strict=True):
            only = np.arange(len(space.allowed)) == item
            narrowed = replace(
                question,
                space=replace(space, required=only),
                roles=replace(question.roles, antecedent=question.roles.antecedent & ~only),
                also_required=(*question.also_required, space.required),
            )
            answers.append(_merge([_descend(counter, basket_count, narrowed, top, count)], counter, basket_count))
    return _merge(answers, counter, basket_count)


def _descend(counter: SupportCounter, basket_count: int, question: Question, top: int, min_count: int) -> Answer:
    """Halves the threshold, and bisects when a step would bring far more than the last: dense data explodes fast."""
    budget = question.budget
    too_high, too_low, room = min_count + 1, 0, 20_000 + 20 * top
    while True:
        no_smaller_step = min_count == too_high - 1
        trial = replace(budget, itemsets=min(budget.itemsets, room), rules=min(budget.rules, 10 * room))
        try:
            answer = search_untested(counter, basket_count, question, min_count, budget if no_smaller_step else trial)
        except BudgetError:
            if no_smaller_step:
                raise
            too_low = min_count
        else:
            best = _best(answer, question, top, min_count)
            found = len(best.rules) if question.settings.makes_rules else sum(map(len, best.itemsets))
            if found == top or min_count == 1:
                return best
            too_high = min_count
            if (wider := 4 * sum(map(len, answer.itemsets))) > room:
                room, too_low = wider, too_low * 3 // 4
        min_count = max(1, min((too_high + too_low) // 2, too_high - 1))


def _best(answer: Answer, question: Question, top: int, min_count: int) -> Answer:
    lattice, rules = answer.lattice, answer.rules
    if not question.settings.makes_rules:
        found = [lattice.look_up(level.itemsets) for level in answer.itemsets]
        references, counts = (np.concatenate([np.zeros(0, np.int64), *(one[i] for one in found)]) for i in (0, 1))
        best = np.lexsort((lattice.places(references, question.ranks), references >> 32, -counts))[:top]
        itemsets = [Level(items, counts[best[rows]]) for rows, items in lattice.by_size(references[best])]
        return replace(answer, itemsets=itemsets)
    if question.settings.significance is not None:
        # The number of tests grows as the threshold falls, so take the highest threshold that gives enough.
        tests = Tests(answer, question)
        enough = np.sort(rules.counts.support_count[tests.passed_alone])[::-1][top - 1 :]
        thresholds = np.unique(enough)[::-1].tolist()
        rules = rules[tests.passed_at(next((t for t in thresholds if tests.passed_at(t).sum() >= top), min_count))]
    rules = rules[lattice.tie_order(rules, question.ranks)]
    return replace(answer, rules=rules[np.argsort(-rules.counts.support_count, kind="stable")[:top]])


def _merge(answers: list[Answer], counter: SupportCounter, basket_count: int) -> Answer:
    """One answer with each rule once, and the itemsets that those rules split."""
    lattice = Lattice(counter, basket_count)
    parts: list[Rules] = []
    wholes: dict[int, list[Ints]] = {}
    for answer in answers:
        for rows, antecedents in answer.lattice.by_size(answer.rules.antecedents):
            for within, right in answer.lattice.by_size(answer.rules.consequents[rows]):
                left, counts = antecedents[within], answer.rules.counts[rows[within]]
                parts.append(Rules(lattice.look_up(left)[0], lattice.look_up(right)[0], counts))
                whole = np.sort(np.column_stack([left, right]), axis=1)
                wholes.setdefault(whole.shape[1], []).append(whole)
    rules = Rules.concat(parts, basket_count)
    _, first = np.unique(np.column_stack([rules.antecedents, rules.consequents]), axis=0, return_index=True)
    itemsets = [RowIndex(np.concatenate(wholes[size])).distinct() for size in sorted(wholes)]
    return Answer(lattice, [Level(rows, lattice.look_up(rows)[1]) for rows in itemsets], rules[first], 1)

"""Why a run found nothing, or how much its causes account for."""

from collections.abc import Iterable
from functools import reduce

from miner.itemsets.counter import Population, Scope
from miner.itemsets.vocabulary import Vocabulary
from miner.options.declaring import as_flags
from miner.rules.search import MiningResult, MiningTask
from miner.text.phrases import counted

_RULE_FILTERS = (
    "min_confidence",
    "min_lift",
    "min_improvement",
    "drop_redundant",
    "consequent",
    "antecedent",
    "max_size",
)


def reach(result: MiningResult, task: MiningTask, vocabulary: Vocabulary) -> str | None:
    """For rules with one consequent, from which --drop-explained has taken the echoes."""
    rules, lattice = result.rules, result.lattice
    if not task.baskets or len(set(rules.consequents.tolist())) != 1:
        return None
    ((_, (target,)),) = lattice.by_size(rules.consequents[:1])
    antecedents = [items for _, some in lattice.by_size(rules.antecedents) for items in some.tolist()]
    return describe_reach(task.baskets, target.tolist(), antecedents, vocabulary)


def describe_reach(baskets: Scope, target: list[int], antecedents: Iterable[list[int]], vocabulary: Vocabulary) -> str:
    cases = baskets.having(target)
    missed = reduce(lambda scope, items: scope.lacking(items), antecedents, cases)
    total, name = cases.basket_count, " and ".join(vocabulary.spell(target)[1])
    found = total - missed.basket_count
    return (
        f"The rules account for {found / total:.0%} of all cases: {found:,} of the {total:,} with {name}, "
        f"whose overall rate is {total / baskets.basket_count:.1%}."
    )


def why_empty(result: MiningResult, task: MiningTask, everything: Population) -> str | None:
    settings, basket_count = task.settings, result.lattice.basket_count
    if len(result.rules) or (result.itemsets and not settings.makes_rules):
        return None
    min_count = settings.threshold(basket_count)
    flag = "--min-support" if settings.min_support else "--min-count"
    lower = f"Lower {flag}" if min_count > 1 else "No threshold is lower, so check the data and the limits"
    has_all_itemsets = not (settings.top or settings.per_antecedent)
    if settings.later and has_all_itemsets and all(level.size == 1 for level in result.itemsets):
        new = ", the second being new to them" if settings.new_only else ""
        return (
            f"No rules: with --later {settings.later}, no two allowed items follow one another for "
            f"{counted(min_count, 'customer')}{new}. {lower}."
        )
    if not result.itemsets and has_all_itemsets:
        items = everything.counter.items(1)
        highest = int(items.counts[task.constraints.required[items.itemsets[:, 0]]].max(initial=0))
        if highest < min_count:
            most = f"the most frequent item that may appear is in {highest:,} ({highest / basket_count:.2%})"
            return f"No itemset is in {counted(min_count, 'basket')}: {most}. {lower}."
        return f"No itemset in {counted(min_count, 'basket')} fits the limits. Loosen them."
    if settings.adjusted:
        return (
            "Nothing beats chance: no rule is stronger than basket sizes and each week's sales explain, at "
            f"{float(settings.significance or 0):g} after correction. More baskets, or a --level of groups, may show "
            "a habit. For offers, give --preset recommend. To see untested rules, give --min-support."
        )
    if settings.significance is not None:
        return (
            f"Nothing beats chance: no rule is significant at {float(settings.significance):g} after correction. "
            "To see rules anyway, give --min-support without --significance."
        )
    filters = as_flags({name: value for name, value in settings.as_json().items() if name in _RULE_FILTERS and value})
    has_no_pairs = has_all_itemsets and all(level.size == 1 for level in result.itemsets)
    if (has_no_pairs and task.constraints.max_size > 1) or not filters:
        return f"No rules: no two items are together in {counted(min_count, 'basket')}. {lower}."
    return f"No rules: none passes {filters}. Lower {'it' if min_count == 1 else f'that, or {flag}'}."

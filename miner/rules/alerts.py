"""Of many comparisons of now and before, the few that a person should read."""

from collections import Counter
from collections.abc import Callable, Iterable

from miner.records import RuleComparison
from miner.rules.shifts import share_moved

_ROWS_PER_ITEM = 3


def changed_habits(rows: Iterable[RuleComparison]) -> list[RuleComparison]:
    return _varied(_simplest(rows, lambda one: one.antecedent + one.consequent))


def changed_sales(rows: Iterable[RuleComparison]) -> list[RuleComparison]:
    """A row for each consequent."""
    return sorted(_simplest(rows, lambda one: one.consequent), key=is_steady)


def habit_word(one: RuleComparison) -> str:
    return "stronger" if (one.left.lift or 0) > (one.right.lift or 0) else "weaker"


def sales_word(one: RuleComparison) -> str:
    if not one.left.consequent_count:
        return "not sold"
    if is_steady(one):
        return "steady"
    return "new" if not one.right.consequent_count else "up" if one.left.usual_rate > one.right.usual_rate else "down"


def is_steady(one: RuleComparison) -> bool:
    now, before = one.left, one.right
    return not share_moved(now.consequent_count, now.basket_count, before.consequent_count, before.basket_count)


def _simplest(
    rows: Iterable[RuleComparison], subject: Callable[[RuleComparison], tuple[str, ...]]
) -> list[RuleComparison]:
    """The first row about each subject. One about more items only echoes a row about some of them."""
    first: dict[frozenset[str], RuleComparison] = {}
    for one in rows:
        first.setdefault(frozenset(subject(one)), one)
    plain: set[frozenset[str]] = set()
    for items in sorted(first, key=len):
        if not any(map(items.issuperset, plain)):
            plain.add(items)
    return [one for items, one in first.items() if items in plain]


def _varied(rows: Iterable[RuleComparison]) -> list[RuleComparison]:
    """An item that already has a few rows waits until the others have had theirs."""
    seen, first, rest = Counter[str](), [], []
    for one in rows:
        if all(seen[item] < _ROWS_PER_ITEM for item in one.antecedent + one.consequent):
            seen.update(one.antecedent + one.consequent)
            first.append(one)
        else:
            rest.append(one)
    return first + rest

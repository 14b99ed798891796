"""Records in words, for notices and for the terminal."""

import re
from collections.abc import Sequence

from miner.records import Load, Rule
from miner.text.amounts import places_for

_UNITS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "w": "week", "y": "year"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 'es' if noun.endswith('ch') else 's'}"


def first_few(texts: Sequence[str], most: int) -> str:
    return ", ".join(texts[:most]) + f" and {len(texts) - most:,} more" * (len(texts) > most)


def describe_load(load: Load) -> str:
    done = [f"read {counted(load.rows_read, 'row')}"] if load.rows_read or not load.baskets_removed else []
    done.append(f"{counted(load.baskets_added, 'basket')} in")
    if load.baskets_removed:
        done.append(f"{load.baskets_removed:,} out")
    batch = f", batch {load.batch}" if load.batch else ""
    text = (
        f"{load.dataset}{batch}: {', '.join(done)}. "
        f"It has {counted(load.basket_count, 'basket')} and {counted(load.item_count, 'item')}."
    )
    left_out = ", ".join(f"{count:,} {reason}" for reason, count in load.left_out.items())
    return f"{text} Left out: {left_out}." if left_out else text


def _and(labels: Sequence[str]) -> str:
    return " and ".join(labels)


def describe_rule(rule: Rule, expected: float | None = None, *, has_weeks: bool = False) -> tuple[str, ...]:
    """`expected` is how many baskets would hold both sides by the baseline of --adjusted."""
    left, right = _and(rule.antecedent_labels), _and(rule.consequent_labels)
    if not (rule.antecedent_count and rule.consequent_count):
        return (
            f"None of the {counted(rule.basket_count, 'basket')} holds {right if rule.antecedent_count else left}.",
        )
    base, lift, excess = rule.usual_rate, rule.lift or 0, rule.excess_baskets
    p_value = f"{rule.fisher_p:.2g}" if (rule.fisher_p or 0) > 1e-300 else "under 1e-300"
    lines = [
        f"Support: {rule.support_count:,} of {counted(rule.basket_count, 'basket')} "
        f"({rule.support:.2%}) hold both sides.",
        f"Confidence: of the {counted(rule.antecedent_count, 'basket')} with {left}, "
        f"{rule.confidence:.1%} also hold {right}.",
        f"Lift: that is {lift:.2f} times the {base:.1%} among all baskets.",
        f"Leverage: {abs(excess):,.1f} {'more' if excess >= 0 else 'fewer'} baskets hold both "
        "than if the sides were independent.",
        f"Fisher's p: if they were, this many or more would hold both with probability {p_value}. "
        "That does not allow for basket sizes, seasons, or the other rules tried.",
    ]
    if expected is not None:
        lines.append(
            f"Adjusted lift: {rule.adjusted_lift:.2f}. Both sides are in {counted(rule.support_count, 'basket')}, and "
            f"chance would give {f'{expected:,.1f}' if expected >= 0.05 else 'under 0.1'} among baskets of such sizes"
            f"{' and in such weeks' if has_weeks else ''}."
        )
    return (*lines, *_value_in_words(rule, left, right))


def describe_cause(rule: Rule) -> tuple[str, ...]:
    """For a table with --outcome."""
    left, right = _and(rule.antecedent_labels), _and(rule.consequent_labels)
    if not (rule.antecedent_count and rule.consequent_count):
        return (f"None of the {counted(rule.basket_count, 'row')} has {right if rule.antecedent_count else left}.",)
    cases, rows, excess = rule.support_count, rule.antecedent_count, rule.excess_baskets
    elsewhere = (rule.consequent_count - cases) / max(rule.basket_count - rows, 1)
    return (
        f"Rate: of the {counted(rows, 'row')} with {left}, {cases:,} have {right}. That is {rule.confidence:.1%}.",
        f"Lift: {rule.lift:.2f} times the overall rate of {rule.usual_rate:.1%}. "
        f"In the other rows the rate is {elsewhere:.1%}.",
        f"Cases: these rows hold {rule.case_share:.1%} of all {rule.consequent_count:,}, "
        f"which is {abs(excess):,.0f} {'more' if excess >= 0 else 'fewer'} than at the overall rate.",
    )


def _value_in_words(rule: Rule, left: str, right: str) -> tuple[str, ...]:
    if rule.consequent_value is None:
        return ()
    values = (rule.consequent_value, rule.antecedent_value, rule.value)
    then, given, both = (f"{value:,.{places_for(values)}f}" for value in values)
    return (
        f"Value: in the {counted(rule.support_count, 'basket')} with both sides, {right} brought {then}. "
        f"With {given} from {left}, that makes {both}.",
    )


def when_later(span: str, *, new_only: bool) -> str:
    first = " for the first time" if new_only else ""
    if length := re.fullmatch(rf"([\d.]+)\s*({'|'.join(_UNITS)})", span.lower()):
        return f"within {length[1]} {_UNITS[length[2]]}{'' if length[1] == '1' else 's'}{first}"
    return {"next": "in their next order", "any": "later"}[span] + first


def describe_too_recent(span: str, too_recent: int, basket_count: int) -> str:
    return (
        f"Too recent for {span} to have passed: {too_recent:,} of {counted(basket_count, 'basket')} "
        f"({too_recent / basket_count:.0%}). They lower confidence."
    )


def describe_shrunk(ruleset: str, basket_count: int) -> str:
    has = counted(basket_count, "basket") if basket_count else "no baskets"
    return f"{ruleset!r} has {has} now, so it keeps its last version until `drop`."


def describe_later_rule(rule: Rule, when: str, wait: float | None) -> tuple[str, ...]:
    """`wait` is in seconds."""
    left, right, excess = _and(rule.antecedent_labels), _and(rule.consequent_labels), rule.excess_baskets
    if not (rule.antecedent_count and rule.consequent_count):
        missing = f"bought {right} {when}" if rule.antecedent_count else f"had {left} in one order"
        return (f"None of the {counted(rule.basket_count, 'customer')} {missing}.",)
    lines = (
        f"Support: {rule.support_count:,} of {counted(rule.basket_count, 'customer')} ({rule.support:.2%}) "
        "bear it out, in one order and a later one.",
        f"Confidence: of the {counted(rule.antecedent_count, 'customer')} who had {left} in one order, "
        f"{rule.confidence:.1%} bought {right} {when}.",
        f"Lift: that is {rule.lift:.2f} times the {rule.usual_rate:.1%} of all customers "
        "who did so after any order. Customers who buy much inflate it.",
        f"Leverage: {abs(excess):,.1f} {'more' if excess >= 0 else 'fewer'} customers bear it out than at that rate.",
    )
    if wait is None:
        return lines
    units = {"days": 86_400, "hours": 3600, "minutes": 60}
    unit, length = next((one for one in units.items() if wait >= 2 * one[1]), ("seconds", 1))
    return (*lines, f"Wait: {wait / length:,.1f} {unit}, the median of each such customer's shortest.")

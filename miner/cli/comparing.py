"""`compare`, and its three tables."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.formats import Columns, Printer, print_records
from miner.cli.options import BySegment, Limit, Output, Text, flag, option
from miner.cli.terminal import say
from miner.records import Measures, RuleComparison
from miner.text.phrases import counted
from miner.text.quantities import whole

if TYPE_CHECKING:
    from miner import Miner
    from miner.engine.comparison import Comparisons

_ALERT_ROWS = 10  # Of each kind.
_ROWS_PER_ITEM = 3
_MIDNIGHT = " 00:00"


class _Change:
    last: Annotated[
        Text, option("Change", "Set the newest span, such as 30d, beside the baskets before it.", "SPAN")
    ] = None
    shift: Annotated[Text, option("Change", "Keep the rows with this shift: habit or sales.", "KIND")] = None
    exit_code: Annotated[bool, flag("Change", "--exit-code", "Exit with 3 if a listed row has a shift.")] = False


@takes(_Change, BySegment, Output)
def compare(
    store: "Miner",
    left: Annotated[str, typer.Argument(metavar="RULESET", help="One rule set.")],
    right: Annotated[
        Text, typer.Argument(metavar="[OTHER]", help="The rule set to compare it with.", show_default=False)
    ] = None,
    limit: Limit = None,
    **options: Any,
) -> None:
    """Tell changed habits from changed sales: lately with --last, in each segment with --by, or between two rule sets.

    Example: miner compare shop --last 30d
    """
    printer, wants_status = Printer(options), options.pop("exit_code")
    if not printer.is_table:
        printer.export(listed := store.compare(left, right, limit=limit, **options))
    else:
        limit = None if limit is None else whole("--limit", limit, 0)
        found = store.compare(left, right, **options)
        listed = found.findings(limit=printer.limit(limit))
        if found.span:
            _print_alert(found, options["last"], options["shift"], _ALERT_ROWS if limit is None else limit)
        else:
            _print_sides(found, listed, (left, right) if right is not None else None, options["shift"])
    if wants_status and listed.exit_code:
        raise typer.Exit(listed.exit_code)


def _print_sides(found: "Comparisons", shown: "Comparisons", names: tuple[str, str] | None, shift: str | None) -> None:
    if shift and not found:
        say(f"No rule has a shift in {shift}.")
        return
    figures = tables.comparison_columns(*names or ("", ""))
    columns: Columns[RuleComparison] = {
        **({} if names else {"segment": lambda one: str(one.segment)}),
        **{name: cell for name, cell in figures.items() if names or name != "=mined in"},
        "rule": lambda one: tables.arrow(one) + " †" * bool(one.unsold),
        ">p": lambda one: "<1e-99" if (one.p_value or 0) < 1e-99 else tables.number(one.p_value, ".2g"),
        "=shift": lambda one: one.shift or "",
    }
    if shown:
        if names:
            say(f"Each pair of figures is {' | '.join(names)}. The greatest difference in leverage comes first.")
        else:
            say("Each pair of figures is inside | outside the segment. Habits come first, and the surest of them.")
        print_records(shown, columns)
        if shown.exit_code:
            say("habit: the items go together more, or less. sales: the right side sells more, or less, overall.")
        elif found.exit_code:
            say("Only rows further down have a shift. --shift habit and --shift sales list them.")
        else:
            say("None of these differences is beyond chance.")
    if any(one.unsold for one in shown):
        say("With †, an item was never sold on one side.")
    if len(shown) < len(found):
        more = "--limit N shows more, and " * (len(shown) < shown.total) + "--format csv or json gives all"
        say(f"{len(shown):,} of {counted(len(found), 'comparison')}, with mirror images left out. {more}.")
    else:
        say(f"{counted(len(found), 'comparison')}.")


def _print_alert(found: "Comparisons", last: str, shift: str | None, limit: int) -> None:
    assert found.span
    ends = list(map(tables.moment, found.span))
    if all(one.endswith(_MIDNIGHT) for one in ends):
        ends = [one.removesuffix(_MIDNIGHT) for one in ends]
    period = f"the last {last} ({' to '.join(ends)})"
    if not found.exit_code:
        if shift:
            say(f"No rule has a shift in {shift} in {period}.")
        elif found:
            say(f"Nothing changed beyond chance in {period}: {_sizes(found[0])}, on {counted(len(found), 'rule')}.")
        else:
            say("The rule set has no rules, so there is nothing to compare. Mine it with lower thresholds.")
        return
    say(f"In {period}: {_sizes(found[0])}. Figures are before → now.")
    if shift != "sales":
        habits = _varied(_simplest(found.findings("habit"), lambda one: one.antecedent + one.consequent))
        say()
        say("Changed habits: these items go together more, or less, than they did." if habits else "No habit changed.")
        _print_some(habits, _HABITS, limit)
    if sales := sorted(_simplest(found.findings("sales"), lambda one: one.consequent), key=_is_steady):
        say()
        say("Changed sales: these items sell more, or less, and the rules that lead to them follow.")
        _print_some(sales, _SALES, limit)
        if any(map(_is_steady, sales[:limit])):
            say("Where sales are steady, baskets changed in size, or a habit is changing but that is not yet sure.")


def _print_some(rows: Sequence[RuleComparison], columns: Columns[RuleComparison], limit: int) -> None:
    if rows[:limit]:
        print_records(rows[:limit], columns)
    if len(rows) > limit:
        say(f"{limit:,} of {len(rows):,}. --limit N shows more, and --format csv or json gives every rule.")


def _sizes(one: RuleComparison) -> str:
    return f"{counted(one.left.basket_count, 'basket')} against {one.right.basket_count:,} before"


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


def _then_and_now(figure: Callable[[Measures], str]) -> Callable[[RuleComparison], str]:
    return lambda one: f"{figure(one.right)} → {figure(one.left)}"


def _overall(side: Measures) -> float:
    return side.consequent_count / side.basket_count


def _is_steady(one: RuleComparison) -> bool:
    from miner.rules.shifts import share_moved  # Most commands start without it.

    now, before = one.left, one.right
    return not share_moved(now.consequent_count, now.basket_count, before.consequent_count, before.basket_count)


def _sales_word(one: RuleComparison) -> str:
    if not one.left.consequent_count:
        return "not sold"
    if _is_steady(one):
        return "steady"
    return "new" if not one.right.consequent_count else "up" if _overall(one.left) > _overall(one.right) else "down"


_CONFIDENCE = _then_and_now(lambda side: tables.percent(side.confidence))
_HABITS: Columns[RuleComparison] = {
    "rule": tables.arrow,
    "=habit": lambda one: "stronger" if (one.left.lift or 0) > (one.right.lift or 0) else "weaker",
    ">confidence": _CONFIDENCE,
    ">lift": _then_and_now(lambda side: tables.number(side.lift, ".1f")),
    ">baskets now": lambda one: f"{one.left.support_count:,} of {one.left.antecedent_count:,}",
}
_SALES: Columns[RuleComparison] = {
    "item": lambda one: tables.joined(one.consequent_labels),
    "=sales": _sales_word,
    ">share of baskets": _then_and_now(lambda side: tables.percent(_overall(side))),
    "among buyers of": lambda one: tables.joined(one.antecedent_labels),
    ">share of theirs": _CONFIDENCE,
}

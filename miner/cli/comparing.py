"""`compare`, and its three tables."""

from collections.abc import Callable, Sequence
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
_MIDNIGHT = " 00:00"


class _Change:
    last: Annotated[
        Text, option("Change", "Set the newest span, such as 30d, beside the baskets before it.", "SPAN")
    ] = None
    shift: Annotated[Text, option("Change", "Keep the rows with this shift: habit or sales.", "KIND")] = None
    exit_code: Annotated[bool, flag("Change", "--exit-code", "Exit with 3 if a listed row has a shift.")] = False


@takes(_Change, BySegment, Output, first="--last --by --db")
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
    from miner.rules import alerts  # Most commands start without it.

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
        habits = alerts.changed_habits(found.findings("habit"))
        say()
        say("Changed habits: these items go together more, or less, than they did." if habits else "No habit changed.")
        _print_some(habits, _habit_columns(alerts.habit_word), limit)
    if sales := alerts.changed_sales(found.findings("sales")):
        say()
        say("Changed sales: these items sell more, or less, and the rules that lead to them follow.")
        _print_some(sales, _sales_columns(alerts.sales_word), limit)
        if any(map(alerts.is_steady, sales[:limit])):
            say("Where sales are steady, baskets changed in size, or a habit is changing but that is not yet sure.")


def _print_some(rows: Sequence[RuleComparison], columns: Columns[RuleComparison], limit: int) -> None:
    if rows[:limit]:
        print_records(rows[:limit], columns)
    if len(rows) > limit:
        say(f"{limit:,} of {len(rows):,}. --limit N shows more, and --format csv or json gives every rule.")


def _sizes(one: RuleComparison) -> str:
    return f"{counted(one.left.basket_count, 'basket')} against {one.right.basket_count:,} before"


def _then_and_now(figure: Callable[[Measures], str]) -> Callable[[RuleComparison], str]:
    return lambda one: f"{figure(one.right)} → {figure(one.left)}"


def _habit_columns(way: Callable[[RuleComparison], str]) -> Columns[RuleComparison]:
    return {
        "rule": tables.arrow,
        "=habit": way,
        ">confidence": _then_and_now(lambda side: tables.percent(side.confidence)),
        ">lift": _then_and_now(lambda side: tables.number(side.lift, ".1f")),
        ">baskets now": lambda one: f"{one.left.support_count:,} of {one.left.antecedent_count:,}",
    }


def _sales_columns(way: Callable[[RuleComparison], str]) -> Columns[RuleComparison]:
    return {
        "item": lambda one: tables.joined(one.consequent_labels),
        "=sales": way,
        ">share of baskets": _then_and_now(lambda side: tables.percent(side.usual_rate)),
        "among buyers of": lambda one: tables.joined(one.antecedent_labels),
        ">share of theirs": _then_and_now(lambda side: tables.percent(side.confidence)),
    }

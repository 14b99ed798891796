"""Commands that put stored rules to work."""

from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from miner.cli import tables
from miner.cli.cells import as_text
from miner.cli.command import takes
from miner.cli.formats import Printer
from miner.cli.options import Limit, Output, RulesetName, Text, VersionName, flag, flags_of, option
from miner.cli.terminal import print_table, say
from miner.errors import UsageError
from miner.options.declaring import declared
from miner.options.filters import ItemsetFilters, RuleFilters
from miner.records import Side

if TYPE_CHECKING:
    from miner import Miner

Varied = Annotated[bool, flag("Output", "--varied", "First those that share no item with one above.")]


@takes(flags_of(declared(RuleFilters)), Output, first="--item --sort --limit --format --db")
def rules(
    store: "Miner",
    ruleset: RulesetName,
    version: VersionName = None,
    sort: Annotated[
        str, option("Output", "leverage (the default), lift, confidence, value, or any other measure.", "MEASURE")
    ] = "leverage",
    varied: Varied = False,
    one_way: Annotated[bool, flag("Selection", "--one-way", "Of X => Y and Y => X, only the more confident.")] = False,
    limit: Limit = None,
    **options: Any,
) -> None:
    """List a version's rules, best first.

    Example: miner rules shop --item milk --sort lift
    """
    printer = Printer(options)
    limit = printer.limit(limit)
    found = store.rules(ruleset, version=version, sort=sort, limit=limit, varied=varied, one_way=one_way, **options)
    printer.listing(
        found, tables.rule_columns(sort, found, store._outcome(ruleset) if printer.is_table else None), "rule"
    )


@takes(flags_of(declared(ItemsetFilters)), Output, first="--item --min-size --sort --limit --format --db")
def itemsets(
    store: "Miner",
    ruleset: RulesetName,
    version: VersionName = None,
    sort: Annotated[str, option("Output", "support (the default), size or value.", "ORDER")] = "support",
    varied: Varied = False,
    limit: Limit = None,
    **options: Any,
) -> None:
    """List a version's itemsets, most frequent first.

    Example: miner itemsets shop --min-size 3
    """
    printer = Printer(options)
    found = store.itemsets(ruleset, version=version, sort=sort, limit=printer.limit(limit), varied=varied, **options)
    printer.listing(found, tables.itemset_columns(found), "itemset")


@takes(Output)
def explain(
    store: "Miner",
    ruleset: RulesetName,
    rule_id: Annotated[
        str, typer.Argument(metavar="RULE_ID", help="The id that `rules` shows, or the rule by items or labels.")
    ],
    examples: Annotated[
        int | None, option("Output", "How many keys to show for and against; 5 by default.", "N")
    ] = None,
    baskets: Annotated[
        Text, option("Output", "'for' or 'against' lists the key of every such basket, or customer.", "SIDE")
    ] = None,
    **options: Any,
) -> None:
    """Show a rule's 2×2 table, its history, and baskets or customers for and against it.

    A rule that is not stored is counted, with the setting that keeps it out.

    Example: miner explain shop 'bread => butter'
    """
    printer = Printer(options)
    if baskets is not None:
        if examples is not None:
            raise UsageError("--baskets lists every key, and --examples a few. Give one of them.")
        keys = store.explain(ruleset, rule_id, baskets=cast(Side, baskets))
        noun = "customer" if keys.later else "row" if store._outcome(ruleset) else "basket"
        shown = keys._first(printer.limit(None))
        printer.listing(shown, {"key": lambda one: one.key}, noun, "These sort first as text")
        return
    found = store.explain(ruleset, rule_id, examples=5 if examples is None else examples)
    if not printer.is_table:
        printer.one(found)
        return
    say(f"{tables.arrow(found.rule)}  ({ruleset}, version {found.version}{'' if found.stored else ', not stored'})")
    unit = "customers" if found.both is None else "rows" if store._outcome(ruleset) else "baskets"
    if found.both is not None:
        rule = found.rule
        cells = [
            ("antecedent", found.both, found.antecedent_only),
            ("no antecedent", found.consequent_only, found.neither),
            ("all", rule.consequent_count, rule.basket_count - rule.consequent_count),
        ]
        say()
        print_table(
            [f"{unit} with", ">consequent", ">no consequent", ">all"],
            ([name, *map(tables.number, (a, b, (a or 0) + (b or 0)))] for name, a, b in cells),
        )
    for line in ("", *found.in_words, ""):
        say(line)
    history = [
        [str(one.version), tables.moment(one.created_at)]
        + (
            [f"{m.support_count:,}", tables.percent(m.confidence), tables.number(m.lift, ".2f")]
            if (m := one.measures)
            else ["–"] * 3
        )
        for one in found.history
    ]
    if found.stored:
        names = [">cases", ">rate"] if unit == "rows" else [f">{unit}", ">conf."]
        print_table([">version", "=made (UTC)", *names, ">lift"], history)
        say()
    say(f"{unit.title()} for it: {tables.joined(found.baskets_for) or 'none'}")
    say(f"{unit.title()} against it: {tables.joined(found.baskets_against) or 'none'}")


def report(
    store: "Miner",
    ruleset: RulesetName,
    output: Annotated[
        str, option("Output", "The file to write; report.html by default, and - for stdout.", "FILE", "--output", "-o")
    ] = "report.html",
    version: VersionName = None,
) -> None:
    """Write one HTML page that needs no network.

    Example: miner report shop -o shop.html
    """
    path = store.report(ruleset, output, version=version)
    if output != "-":
        say(f"Wrote {path}.")


@takes(Output)
def sql(
    store: "Miner",
    query: Annotated[str, typer.Argument(metavar="QUERY", help="One SELECT; docs/sql.md lists the views.")],
    limit: Limit = None,
    **options: Any,
) -> None:
    """Run a read-only query on the store.

    Example: miner sql "SELECT antecedent, consequent, lift FROM miner_rules ORDER BY lift DESC"
    """
    printer = Printer(options)
    if not printer.is_table and limit is None:
        _export_query(store, printer, query)
        return
    found = store.sql(query)
    rows = found._first(printer.limit(limit))
    first = found[0] if found else {}

    def header(name: str) -> str:
        return f">{name}" if isinstance(first.get(name), int | float) else f" {name}" if name[:1] in ">=" else name

    def cell(value: Any) -> str:
        return f"{value:.6g}" if isinstance(value, float) else as_text(value)

    printer.listing(rows, {header(name): lambda row, name=name: cell(row[name]) for name in found.columns}, "row")


def _export_query(store: "Miner", printer: Printer, query: str) -> None:
    """A second core spells a long result while the engine runs. The text waits until the query's locks have ended."""
    from miner.backends.query_rows import BATCH
    from miner.compute.spill import Spill
    from miner.compute.threads import in_another_process

    with store._querying(query) as (names, fetch):
        spill, first, spell = Spill(), fetch(BATCH), partial(printer.spelt, names)
        batches = chain([first] * bool(first), iter(partial(fetch, BATCH), []))
        is_long = len(first) == BATCH and store._session.owns_process
        texts = in_another_process(spell, batches) if is_long else map(spell, batches)
        places = [(spill.append(text), len(text)) for text in texts]
    printer.write(names, (spill.read(*place).decode(errors="surrogatepass") for place in places))

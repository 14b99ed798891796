"""Commands that offer items, and test the offers."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.formats import TABLE_ROWS, Columns, Printer, print_records
from miner.cli.options import Output, RulesetName, Text, Texts, VersionName, flag, flags_of, option
from miner.cli.terminal import say, status
from miner.errors import UsageError
from miner.options.declaring import declared
from miner.options.offering import LIST_LENGTH, Offering
from miner.records import Evaluation, Recommendation

if TYPE_CHECKING:
    from miner import Miner
    from miner.engine.lists import Lists

_OFFERS: Columns[Recommendation] = {
    "item": lambda one: one.label,
    "because of": lambda one: tables.joined(one.antecedent_labels) or "(a best seller)",
    ">conf.": lambda one: tables.percent(one.confidence),
    ">lift": lambda one: tables.number(one.lift, ".2f"),
    "=rule": lambda one: one.rule_id or "–",
}
_LISTS: Columns[Recommendation] = {"key": lambda one: str(one.key), ">place": lambda one: str(one.place), **_OFFERS}
_EVALUATIONS: Columns[Evaluation] = {
    "=method": lambda one: one.method,
    ">trials": lambda one: tables.number(one.trials),
    ">hits": lambda one: tables.number(one.hits),
    ">hit rate": lambda one: tables.percent(one.hit_rate),
    ">answered": lambda one: tables.percent(one.answered),
    ">items offered": lambda one: tables.number(one.items_offered),
}


@takes(flags_of(declared(Offering)), Output)
def recommend(
    store: "Miner",
    ruleset: RulesetName,
    items: Annotated[
        Texts, typer.Argument(metavar="ITEM", help="What the basket holds: items or labels.", show_default=False)
    ] = None,
    version: VersionName = None,
    limit: Annotated[
        int | None, option("Output", "At most this many offers: 20 in a table, and 5 in each of many lists.", "N")
    ] = None,
    save: Annotated[
        Text, option("Lists", "Keep the lists in the view miner_recommendations; `update` renews them.", "NAME")
    ] = None,
    **options: Any,
) -> None:
    """Rank next items for a basket, or for every item, customer or basket, each with the rule behind it.

    Example: miner recommend shop --each item --fill --save bought_together
    """
    printer, items = Printer(options), items or []
    if not Offering.parse(options).is_bulk:
        if not items and not options["fill"]:
            raise UsageError(
                "Name what the basket holds, or ask for many lists with --each item, "
                "--each customer or --baskets SOURCE."
            )
        found = store.recommend(ruleset, items, version=version, limit=printer.limit(limit), save=save, **options)
        printer.listing(found, _OFFERS, "item")
        return
    lists: Any = store.recommend(ruleset, items, version=version, limit=limit, save=save, **options)
    if printer.is_table:
        more = "The view miner_recommendations has them" if save else "--save NAME stores them"
        printer.listing(lists._first(TABLE_ROWS), _LISTS, "offer", more)
    else:
        printer.write(lists.columns, map(printer.joined, _lines(printer, lists)))


def _lines(printer: Printer, lists: "Lists") -> Iterator[list[str]]:
    """Millions of rows are made of few offers, so each offer, key and place is put into text once."""
    import numpy as np

    from miner.compute.arrays import places_in_runs, slices

    def texts(**columns: Any) -> Any:
        return np.array(printer.cells(columns), dtype=object)

    own, used = lists.columns[:-2], np.flatnonzero(lists.uses)
    offers = np.empty(len(lists.uses), dtype=object)
    for some in slices(len(used), 10_000):
        records = lists.offers.records(used[some])
        offers[used[some]] = texts(**{name: [getattr(one, name) for one in records] for name in own}) + printer.comma
    for chunk in lists.chunks:
        status(f"writing the lists up to {chunk.keys[-1].decode()!a}" * (not sys.stdout.isatty()))
        owners = chunk.owners
        keys = texts(key=list(map(bytes.decode, chunk.keys.tolist()))) + printer.comma
        places = texts(place=range(1, int(chunk.sizes.max()) + 1))
        numbers = places_in_runs(owners)
        for some in slices(len(owners), 20_000):
            yield (offers[chunk.items[some]] + (keys[owners[some]] + places[numbers[some]])).tolist()
    status()


@takes(Output)
def evaluate(
    store: "Miner",
    ruleset: RulesetName,
    holdout: Annotated[
        str, option("Test", "The last baskets, to test on: a share, 20% by default, or a span such as 60d.", "SIZE")
    ] = "20%",
    limit: Annotated[int, option("Test", "How many offers a trial gets; 5 by default.", "N")] = LIST_LENGTH,
    rules: Annotated[bool, flag("Test", "--rules", "List each rule in the earlier and the held-out baskets.")] = False,
    **options: Any,
) -> None:
    """Mine the earlier baskets, and test on the rest whether the offers beat best sellers. It stores nothing.

    Example: miner evaluate shop --holdout 20% --limit 5
    """
    printer = Printer(options)
    if rules:
        compared = store.evaluate(ruleset, holdout=holdout, limit=limit, rules=True)
        if printer.is_table:
            say("Each pair of figures is earlier | held out.")
        columns = {name: cell for name, cell in tables.comparison_columns("", "").items() if name != "=mined in"}
        shown = compared._first(printer.limit(None))
        printer.listing(shown, columns, "rule", "The greatest leverage comes first")
        return
    found = store.evaluate(ruleset, holdout=holdout, limit=limit)
    if printer.is_table:
        print_records(found, _EVALUATIONS)
        say(found.verdict)
    else:
        printer.export(found)
        print(found.verdict, file=sys.stderr)

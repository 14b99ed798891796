"""`predict`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.formats import Columns, Printer
from miner.cli.options import Limit, Output, RulesetName, VersionName
from miner.records import Prediction
from miner.text.conditions import condition_of

if TYPE_CHECKING:
    from miner import Miner

_PREDICTIONS: Columns[Prediction] = {
    "key": lambda one: one.key,
    ">rate": lambda one: tables.percent(one.rate),
    "because of": lambda one: tables.joined(list(map(condition_of, one.antecedent))) or "(no rule applies)",
    "=actual": lambda one: {True: "yes", False: "no", None: "–"}[one.actual],
    "=rule": lambda one: one.rule_id or "–",
}


@takes(Output)
def predict(
    store: "Miner",
    ruleset: RulesetName,
    rows: Annotated[str, typer.Argument(metavar="SOURCE", help="The new rows: a file, a table or a query.")],
    version: VersionName = None,
    limit: Limit = None,
    **options: Any,
) -> None:
    """Give each new row the rate of the outcome, by the most confident rule that applies. It stores nothing.

    Example: miner predict requests today.csv
    """
    from miner.api.arguments import check_limit

    printer = Printer(options)
    limit = check_limit(printer.limit(limit))
    found = store.predict(ruleset, rows, version=version)
    printer.listing(found._first(limit), _PREDICTIONS, "row")

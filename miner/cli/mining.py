"""Commands that count."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

from miner.cli import segments, tables
from miner.cli.command import takes
from miner.cli.formats import TABLE_ROWS, Printer, print_records
from miner.cli.options import BySegment, DatasetName, LevelNames, Output, ShowSql, Text, Texts, flag, flags_of, option
from miner.cli.terminal import say
from miner.errors import IncompleteUpdateError
from miner.listing import Listing
from miner.options.declaring import declared
from miner.options.settings import PresetOption, Settings
from miner.records import Version

if TYPE_CHECKING:
    from miner import Miner


Verify = Annotated[bool, flag("Changes", "--verify", "Compare everything, whatever the triggers or the cursor say.")]


class Naming:
    name: Annotated[Text, option("Output", "The rule set's name; the dataset's by default.", "NAME", "--name")] = None
    show_sql: ShowSql = False


@takes(
    flags_of(declared(Settings) | declared(PresetOption)),
    BySegment,
    Naming,
    Output,
    first="--preset --min-support --min-confidence --consequent --name --db",
)
def mine(store: "Miner", dataset: DatasetName, **options: Any) -> None:
    """Mine a dataset, store a version, and show its top rules.

    No flag is needed: by default it looks for short rules that are stronger than chance.
    With a threshold, such as --min-support, it keeps every rule that meets it.

    Example: miner mine shop --min-support 1% --min-confidence 0.5
    """
    printer = Printer(options)
    if options["by"] is not None:
        segments.mine(store, dataset, printer, options)
        return
    version = store.mine(dataset, **options)
    if not printer.is_table:
        printer.one(version)
        return
    outcome = store._outcome(version.ruleset)
    say(tables.headline(version, outcome))
    shown: dict[str, Any] = {"version": version.version, "limit": TABLE_ROWS}
    if version.rule_count:
        found = store.rules(version.ruleset, varied=not outcome, **shown)
        more = f"`rules{' --varied' * (not outcome)}` goes on from here"
        printer.listing(found, tables.rule_columns(shown=found, outcome=outcome), "rule", more)
    elif version.itemset_count and not Settings.parse(version.settings).makes_rules:
        itemsets = store.itemsets(version.ruleset, **shown)
        printer.listing(itemsets, tables.itemset_columns(itemsets), "itemset", "`itemsets` shows more")


@takes(Output)
def update(
    store: "Miner", dataset: DatasetName, verify: Verify = False, show_sql: ShowSql = False, **options: Any
) -> None:
    """Find what changed, and add a version to each rule set that is behind.

    Example: miner update shop --format json
    """
    printer = Printer(options)
    try:
        show_versions(store, printer, store.update(dataset, verify=verify, show_sql=show_sql))
    except IncompleteUpdateError as error:
        show_versions(store, printer, error.versions)
        raise


def show_versions(store: "Miner", printer: Printer, versions: Sequence[Version]) -> None:
    if not printer.is_table:
        printer.export(Listing.of(Version, versions))
        return
    outcomes = {name: store._outcome(one) for name, one in {v.dataset: v.ruleset for v in versions}.items()}
    for version in versions:
        say(tables.headline(version, outcomes[version.dataset]))


@takes(Output)
def cover(
    store: "Miner",
    dataset: DatasetName,
    size: Annotated[int, option("Question", "How many items, or conjunctions; 3 by default.", "K")] = 3,
    mode: Annotated[
        str,
        option("Question", "all: together (the default). any: at least one. contrast: what marks the target.", "MODE"),
    ] = "all",
    target: Annotated[Text, option("Question", "Look at the baskets with this item.", "ITEM")] = None,
    exclude: Annotated[Texts, option("Items", "Leave these out of the answer. Repeatable.", "PATTERN")] = None,
    level: LevelNames = None,
    **options: Any,
) -> None:
    """Find the few items that cover the most baskets. It needs no threshold.

    Example: miner cover requests --target status=failed --mode contrast
    """
    printer = Printer(options)
    found = store.cover(dataset, size=size, mode=mode, target=target, exclude=exclude, level=level)  # type: ignore[arg-type]
    columns = tables.cover_columns(has_target=any(one.other_count is not None for one in found), mode=mode)
    if not printer.is_table:
        printer.export(found)
    elif found:
        print_records(found, columns)

"""Commands that count."""

from typing import TYPE_CHECKING, Annotated, Any

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.formats import TABLE_ROWS, Printer, print_records
from miner.cli.options import DatasetName, LevelNames, Output, ShowSql, Text, Texts, flag, option
from miner.cli.terminal import say
from miner.errors import IncompleteUpdateError
from miner.listing import Listing
from miner.records import Rule, Version
from miner.settings import Settings

if TYPE_CHECKING:
    from miner import Miner

Count = int | None


class Mining:
    min_support: Annotated[Text, option("Threshold", "The least share of baskets, such as 0.01 or 1%.", "SHARE")] = None
    min_count: Annotated[Count, option("Threshold", "The least number of baskets.", "N")] = None
    top: Annotated[
        Count, option("Threshold", "The K best-supported rules; for each consequent, with --consequent.", "K")
    ] = None
    min_confidence: Annotated[Text, option("Rules", "The least confidence; 0.5 by default.", "SHARE")] = None
    min_lift: Annotated[Text, option("Rules", "The least lift.", "X")] = None
    drop_redundant: Annotated[
        bool | None, flag("Rules", "--drop-redundant", "Drop a rule that a simpler one matches.")
    ] = None
    min_improvement: Annotated[
        Text, option("Rules", "The least gain in confidence over every simpler rule.", "SHARE")
    ] = None
    significance: Annotated[Text, option("Rules", "Keep rules that pass Fisher's test at this level.", "ALPHA")] = None
    correction: Annotated[Text, option("Rules", "holm (the default), bonferroni or bh.", "NAME")] = None
    no_rules: Annotated[bool | None, flag("Rules", "--no-rules", "Store itemsets only.")] = None
    kind: Annotated[Text, option("Size", "frequent (the default), closed or maximal.", "KIND")] = None
    max_size: Annotated[Count, option("Size", "The most items in an itemset or rule.", "N")] = None
    max_antecedent: Annotated[Count, option("Size", "The most items on the left.", "N")] = None
    max_consequent: Annotated[Count, option("Size", "The most items on the right.", "N")] = None
    consequent: Annotated[
        Texts, option("Items", "Only these may stand on the right: an item, label or glob. Repeatable.", "PATTERN")
    ] = None
    antecedent: Annotated[Texts, option("Items", "Only these may stand on the left. Repeatable.", "PATTERN")] = None
    require: Annotated[Texts, option("Items", "At least one of these must appear. Repeatable.", "PATTERN")] = None
    exclude: Annotated[Texts, option("Items", "None of these may appear. Repeatable.", "PATTERN")] = None
    level: LevelNames = None
    strategy: Annotated[Text, option("Budgets", "How SQL counts: auto (the default), bitmap or join.", "NAME")] = None
    max_itemsets: Annotated[Count, option("Budgets", "Refuse a run with more itemsets; 2,000,000 by default.", "N")] = (
        None
    )
    max_rules: Annotated[Count, option("Budgets", "Refuse a run with more rules; 2,000,000 by default.", "N")] = None
    memory: Annotated[Text, option("Budgets", "Refuse a run that needs more; 1GB by default.", "SIZE")] = None
    name: Annotated[Text, option("Output", "The rule set's name; the dataset's by default.", "NAME", "--name")] = None
    show_sql: ShowSql = False


@takes(Mining, Output)
def mine(store: "Miner", dataset: DatasetName, **options: Any) -> None:
    """Mine a dataset, store a version, and show its top rules.

    With no threshold, a preset looks for short rules that beat chance.

    Example: miner mine shop --min-support 1% --min-confidence 0.5
    """
    printer = Printer(options)
    version = store.mine(dataset, **options)
    if not printer.is_table:
        printer.one(version)
        return
    say(tables.headline(version))
    shown: dict[str, Any] = {"version": version.version, "limit": TABLE_ROWS}
    if version.rule_count and not any(options[name] for name in ("min_support", "min_count", "top")):
        _show_strongest(store, version)
    elif version.rule_count:
        printer.listing(
            store.rules(version.ruleset, **shown), tables.rule_columns(), "rule", "`rules` sorts and filters them"
        )
    elif version.itemset_count and not Settings.parse(version.settings).makes_rules:
        printer.listing(store.itemsets(version.ruleset, **shown), tables.ITEMSETS, "itemset", "`itemsets` shows more")


def _show_strongest(store: "Miner", version: Version) -> None:
    """By leverage, a low confidence gives a page of best-sellers, each rule beside its mirror. Phi does not."""
    best: dict[frozenset[str], Rule] = {}
    for rule in store.rules(version.ruleset, version=version.version, sort="phi", limit=6 * TABLE_ROWS):
        items = frozenset(rule.antecedent + rule.consequent)
        best[items] = max(best.get(items, rule), rule, key=lambda one: one.confidence or 0)
    shown = list(best.values())[:TABLE_ROWS]
    print_records(shown, tables.rule_columns())
    say(f"The {len(shown)} most correlated sets of items, each with its most confident rule. `rules` lists all.")


@takes(Output)
def update(
    store: "Miner",
    dataset: DatasetName,
    verify: Annotated[
        bool, flag("Changes", "--verify", "Compare everything, whatever the triggers or the cursor say.")
    ] = False,
    show_sql: ShowSql = False,
    **options: Any,
) -> None:
    """Find what changed, and add a version to each rule set that is behind.

    Example: miner update shop --format json
    """
    printer = Printer(options)

    def show(versions: Listing[Version]) -> None:
        if printer.is_table:
            for version in versions:
                say(tables.headline(version))
        else:
            printer.export(versions)

    try:
        show(store.update(dataset, verify=verify, show_sql=show_sql))
    except IncompleteUpdateError as error:
        show(Listing.of(Version, error.versions))
        raise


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
    columns = tables.cover_columns(has_target=target is not None, is_greedy=mode != "all")
    if not printer.is_table:
        printer.export(found)
    elif found:
        print_records(found, columns)

"""Groups of options that several commands share."""

from typing import Annotated, Any

import typer

Text = str | None
Texts = list[str] | None


def option(panel: str, text: str, metavar: str | None = None, *names: str) -> Any:
    return typer.Option(*names, help=text, metavar=metavar, rich_help_panel=panel, show_default=False)


def flag(panel: str, name: str, text: str) -> Any:
    return option(panel, text, None, name)


DatasetName = Annotated[str, typer.Argument(metavar="DATASET", help="The dataset's name.", show_default=False)]
RulesetName = Annotated[str, typer.Argument(metavar="RULESET", help="The rule set's name.", show_default=False)]
VersionName = Annotated[Text, option("Selection", "A version's number or tag; the latest by default.", "V")]
Limit = Annotated[int | None, option("Output", "At most this many rows. A table shows 20 by default.", "N")]
LevelNames = Annotated[
    Texts, option("Items", "Use a level of --groups in place of items; 'item' names those. Repeatable.", "NAME")
]
ShowSql = Annotated[bool, flag("Output", "--show-sql", "Print each level's SQL to stderr.")]


class Output:
    format: Annotated[str, option("Output", "table (the default), csv, json or jsonl.", "FORMAT")] = "table"
    raw: Annotated[bool, flag("Output", "--raw", "In CSV, leave text that looks like a formula as it is.")] = False


class Deleting:
    yes: Annotated[bool, option("Deleting", "Do not ask first.", None, "--yes", "-y")] = False


class Describing:
    layout: Annotated[Text, option("Layout", "long, baskets, table or onehot.", "LAYOUT")] = None
    basket: Annotated[Texts, option("Layout", "The column of the basket's key. Repeat for a composite key.", "COL")] = (
        None
    )
    item: Annotated[Text, option("Layout", "The column of the item; implies the long layout.", "COL")] = None
    items: Annotated[Text, option("Layout", "An array, JSON or delimited column with a basket's items.", "COL")] = None
    column: Annotated[Texts, option("Layout", "Use only this column (table, onehot). Repeatable.", "COL")] = None
    exclude_column: Annotated[Texts, option("Layout", "Leave this column out (table, onehot). Repeatable.", "COL")] = (
        None
    )
    bin: Annotated[
        Texts, option("Layout", "Cut numbers into bins: COL, COL=N or COL=EDGE,EDGE. Repeatable.", "COL")
    ] = None
    delimiter: Annotated[
        Text, option("Layout", "What separates a file's columns, or the items in --items.", "CHAR")
    ] = None
    where: Annotated[Text, option("Cleaning", "Keep the rows that match this condition.", "SQL")] = None
    ignore_item: Annotated[
        Texts, option("Cleaning", "Leave out this item, or a glob of items. Repeatable.", "PATTERN")
    ] = None
    null: Annotated[Texts, option("Cleaning", "Read this text as a missing value. Repeatable.", "TEXT")] = None
    fold_case: Annotated[bool, flag("Cleaning", "--fold-case", "Treat items that differ only in case as one.")] = False
    max_basket_size: Annotated[int | None, option("Cleaning", "Leave out baskets with more items.", "N")] = None
    label: Annotated[Text, option("Names", "The column of each item's display name.", "COL")] = None
    labels: Annotated[Text, option("Names", "A two-column file or query: item, display name.", "SOURCE")] = None
    groups: Annotated[
        Texts, option("Names", "A level, and a two-column file or query: item, group. Repeatable.", "NAME=SOURCE")
    ] = None
    names_encoding: Annotated[
        Text, option("Names", "The encoding of those files; that of --encoding by default.", "NAME")
    ] = None
    time: Annotated[Text, option("Window", "The column of the basket's time.", "COL")] = None
    keep_last: Annotated[
        Text, option("Window", "Count only baskets this close to the newest, such as 90d.", "DURATION")
    ] = None
    encoding: Annotated[Text, option("Files", "The files' encoding; UTF-8 by default.", "NAME")] = None


class ItemFilters:
    item: Annotated[
        Texts, option("Selection", "Must hold this item, label or glob. Repeat to ask for several.", "PATTERN")
    ] = None
    require: Annotated[Texts, option("Selection", "Must hold at least one of these. Repeatable.", "PATTERN")] = None
    exclude: Annotated[Texts, option("Selection", "Must hold none of these. Repeatable.", "PATTERN")] = None
    min_support: Annotated[Text, option("Selection", "The least support, such as 0.01 or 1%.", "SHARE")] = None
    min_count: Annotated[int | None, option("Selection", "The least number of baskets.", "N")] = None
    min_size: Annotated[int | None, option("Selection", "At least this many items.", "N")] = None
    max_size: Annotated[int | None, option("Selection", "At most this many items.", "N")] = None

"""Groups of options that several commands share."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from miner.options.declaring import Option, flag_of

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


def flags_of(options: Mapping[str, Option]) -> type:
    """Declared options as a group for `takes`. One that is left out arrives as None."""
    hints = {
        name: Annotated[one.typed_as | None, option(one.panel, one.help, one.metavar, flag_of(name))]
        for name, one in options.items()
    }
    return type("Flags", (), {"__annotations__": hints, **dict.fromkeys(options)})


class BySegment:
    by: Annotated[
        Text, option("Segments", "Take each value of a --segment, or year, quarter, month, weekday or hour.", "NAME")
    ] = None
    min_baskets: Annotated[int | None, option("Segments", "Skip values with fewer baskets; 100 by default.", "N")] = (
        None
    )

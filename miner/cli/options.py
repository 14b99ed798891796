"""Groups of options that several commands share."""

from collections.abc import Mapping
from typing import Annotated, Any

import typer

from miner.options.declaring import Option, declared, flag_of
from miner.options.settings import SegmentOptions
from miner.options.sources import StorageOptions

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
ShowSql = Annotated[bool, flag("Tuning", "--show-sql", "Print each level's SQL to stderr.")]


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


BySegment = flags_of(declared(SegmentOptions))
StorageFlags = flags_of(declared(StorageOptions))

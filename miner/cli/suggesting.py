"""`suggest`."""

import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.formats import Printer
from miner.cli.options import Output, StorageFlags, Text, Texts, flags_of, option
from miner.cli.terminal import say
from miner.options.description import FILE_OPTIONS
from miner.text.phrases import counted

if TYPE_CHECKING:
    from miner import Miner

_EXAMPLE_ITEMS = 8


class Searching:
    source: Annotated[Text, option("Source", "Look at this database's tables, in place of --db's.", "URL")] = None
    table: Annotated[Text, option("Source", "Look only at this table or view.", "NAME")] = None
    query: Annotated[Text, option("Source", "Look only at the rows of this SELECT.", "SQL")] = None


@takes(Searching, flags_of(FILE_OPTIONS), StorageFlags, Output, first="--db --source --table --format")
def suggest(
    store: "Miner",
    files: Annotated[
        Texts,
        typer.Argument(metavar="[FILE...]", help="With none, the tables of --db or --source.", show_default=False),
    ] = None,
    **options: Any,
) -> None:
    """List ways to load a file or a database, best first, each tried on a sample. It writes nothing.

    It takes the flags of `ingest` and `attach`, and keeps them. --format toml prints the first way as a project file.

    Example: miner suggest orders.csv
    """
    from miner.api.suggesting import project_file, to_paste

    if as_toml := options["format"] == "toml":
        options["format"] = "table"
    printer = Printer(options)
    found = store.suggest(*files or (), **options)
    if as_toml:
        if not found:
            raise typer.Exit(1)
        sys.stdout.write(project_file(store._session, found[0]))
    elif not printer.is_table:
        printer.export(found)
    else:
        for number, one in enumerate(found, 1):
            example = tables.joined(one.example[:_EXAMPLE_ITEMS]) + ", …" * (len(one.example) > _EXAMPLE_ITEMS)
            say(f"{number}. {'Not sure. ' * (number == 1 and not one.sure)}{one.why}")
            counts = f"{counted(one.basket_count, 'basket')} and {counted(one.item_count, 'item')}"
            say(f"   A sample gave {counts}, as in: {example}")
            for note in one.notes:
                if number == 1 or note not in found[0].notes:
                    say(f"   - {note}")
            say(f"   {to_paste(store._session, one)}")
            say()

"""`suggest`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import takes
from miner.cli.data import StorageFlags
from miner.cli.formats import Printer
from miner.cli.options import Output, Text, Texts, flags_of, option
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


@takes(Searching, flags_of(FILE_OPTIONS), StorageFlags, Output)
def suggest(
    store: "Miner",
    files: Annotated[
        Texts,
        typer.Argument(metavar="[FILE...]", help="With none, the tables of --db or --source.", show_default=False),
    ] = None,
    **options: Any,
) -> None:
    """List ways to load a file or a database, best first, each tried on a sample. It writes nothing.

    It takes the flags of `ingest` and `attach`, and keeps them.

    Example: miner suggest orders.csv
    """
    from miner.api.suggesting import to_paste

    printer = Printer(options)
    found = store.suggest(*files or (), **options)
    if not printer.is_table:
        printer.export(found)
        return
    for number, one in enumerate(found, 1):
        example = tables.joined(one.example[:_EXAMPLE_ITEMS]) + ", …" * (len(one.example) > _EXAMPLE_ITEMS)
        say(f"{number}. {one.why}")
        counts = f"{counted(one.basket_count, 'basket')} and {counted(one.item_count, 'item')}"
        say(f"   A sample gave {counts}, as in: {example}")
        say(f"   {to_paste(store._session, one)}")
        say()

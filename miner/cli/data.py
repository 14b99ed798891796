"""Commands about datasets."""

import os
import sys
from glob import glob
from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import confirm, takes
from miner.cli.formats import Printer, print_records
from miner.cli.options import DatasetName, LevelNames, Output, StorageFlags, Texts, flag, flags_of, option
from miner.cli.terminal import print_table, say
from miner.errors import UsageError
from miner.options.declaring import as_flags, declared
from miner.options.description import FILE_OPTIONS, TABLE_OPTIONS
from miner.options.sources import SourceOptions
from miner.records import Load
from miner.text.phrases import counted, describe_load

if TYPE_CHECKING:
    from miner import Miner


class FileReading:
    replace: Annotated[bool, flag("Files", "--replace", "Swap the dataset's contents for these files.")] = False


class Refitting:
    replace: Annotated[bool, flag("Source", "--replace", "Fit the edges of bins again.")] = False


def _matching(name: str) -> list[str]:
    """Windows's shells leave ~ and wildcards to the program."""
    if os.name != "nt" or os.path.exists(name):
        return [name]
    return sorted(glob(os.path.expanduser(name), recursive=True)) or [name]


def _report(printer: Printer, load: Load) -> None:
    if printer.is_table:
        say(describe_load(load))
    else:
        printer.one(load)


@takes(
    flags_of(FILE_OPTIONS),
    FileReading,
    StorageFlags,
    Output,
    first="--basket --item --label --time --value --where --layout --db",
)
def ingest(
    store: "Miner",
    dataset: DatasetName,
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="CSV, TSV, .dat, ARFF, Excel, Parquet or JSON Lines; - is stdin."),
    ],
    **options: Any,
) -> None:
    """Add files to a dataset as one batch, all or nothing.

    Later calls remember the flags. If you are not sure of them, `miner suggest FILE` prints the command.

    Example: miner ingest shop orders.csv --basket order_id --item product
    """
    printer = Printer(options)
    _report(printer, load := store.ingest(dataset, *(file for name in files for file in _matching(name)), **options))
    if printer.is_table and load.batch == 1:
        (made,) = (one for one in store.datasets() if one.dataset == dataset)
        say("`mine` counts it in place, in SQL." if made.in_place else "`mine` counts a packed copy of its baskets.")


@takes(
    flags_of(declared(SourceOptions)),
    Refitting,
    flags_of(TABLE_OPTIONS),
    StorageFlags,
    Output,
    first="--db --table --basket --item --labels --time --value --where",
)
def attach(store: "Miner", dataset: DatasetName, **options: Any) -> None:
    """Point a dataset at a table or query. Your rows are only ever read.

    If you are not sure of the flags, `miner suggest` prints the command.

    Example: miner attach shop --db shop.db --table order_lines --basket order_id --item product_id
    """
    printer = Printer(options)
    attached = store.attach(dataset, **options)
    if not printer.is_table:
        printer.one(attached)
        return
    say(f"{dataset}: attached to {attached.source}; changes are found by {attached.changes_found_by}.")
    if attached.in_place:
        say("`mine` counts it in place: no basket leaves its database.")
    else:
        say("`mine` reads it, and keeps a packed copy of its baskets so that updates are quick.")


@takes(Output)
def remove(
    store: "Miner",
    dataset: DatasetName,
    more: Annotated[
        Texts, typer.Argument(metavar="[KEY...]", help="More keys, after --basket.", show_default=False)
    ] = None,
    basket: Annotated[Texts, option("Selection", "The key of a basket to remove. Repeatable.", "KEY")] = None,
    batch: Annotated[int | None, option("Selection", "The number of a batch to remove; see `batches`.", "N")] = None,
    yes: Annotated[bool, option("Selection", "Do not ask first.", None, "--yes", "-y")] = False,
    **options: Any,
) -> None:
    """Take ingested baskets, or one batch's rows, out.

    Example: miner remove shop --basket 1001 1002
    """
    printer, keys = Printer(options), [*(basket or ()), *(more or ())]
    if more and not basket:
        or_batch = f" or --batch {more[0]}" if len(more) == 1 and more[0].isdecimal() else ""
        raise UsageError(f"Say what {more[0]!r} is: {as_flags({'basket': more})}{or_batch}.")
    if (
        keys or batch is not None
    ) and sys.stdin.isatty():  # The files still hold these rows, so a script need not be asked.
        confirm(f"Remove {counted(len(keys), 'basket') if keys else f'batch {batch}'} from {dataset}?", {"yes": yes})
    _report(printer, store.remove(dataset, basket=keys, batch=batch))


@takes(Output)
def datasets(store: "Miner", **options: Any) -> None:
    """List the datasets and their rule sets.

    Example: miner datasets --format json
    """
    Printer(options).listing(store.datasets(), tables.DATASETS, "dataset")


@takes(Output)
def batches(store: "Miner", dataset: DatasetName, **options: Any) -> None:
    """List the batches of an ingested dataset.

    Example: miner batches shop
    """
    Printer(options).listing(store.batches(dataset), tables.BATCHES, "batch")


@takes(Output)
def profile(
    store: "Miner",
    dataset: DatasetName,
    level: LevelNames = None,
    limit: Annotated[int, option("Output", "How many items to show; 10 by default.", "N")] = 10,
    **options: Any,
) -> None:
    """Show item frequencies, basket sizes, and what several supports would give.

    Example: miner profile shop
    """
    printer = Printer(options)
    found = store.profile(dataset, level=level, limit=limit)
    if not printer.is_table:
        printer.one(found)
        return
    say(
        f"{dataset}: {counted(found.basket_count, 'basket')} ({found.empty_baskets:,} empty) "
        f"and {counted(found.item_count, 'item')}."
    )
    sizes = ", ".join(f"{name} {size:,}" for name, size in found.size_percentiles.items())
    say(f"Basket sizes: mean {found.mean_size:.1f}, {sizes}.")
    if found.outsized_count:
        largest = ", ".join(
            f"{key} ({size:,})" for key, size in found.largest_baskets.items() if size > found.outsized_above
        )
        say(
            f"Outsized: {counted(found.outsized_count, 'basket')} with over {found.outsized_above} items. "
            f"The largest: {largest}."
        )
        say("--max-basket-size on `ingest` or `attach` leaves such baskets out.")
    say()
    print_records(found.top_items, tables.ITEMSETS)
    say()
    print_table(
        [">--min-support", ">baskets", ">items", ">itemsets"],
        (
            [
                f"{trial.min_support * 100:g}%",
                f"{trial.min_count:,}",
                f"{trial.item_count:,}",
                f"{trial.itemset_count:,}" if trial.itemset_count else "over 100,000",
            ]
            for trial in found.supports
        ),
    )

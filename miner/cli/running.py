"""`run`."""

from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli.command import takes
from miner.cli.formats import Printer, print_records
from miner.cli.mining import Verify, show_versions
from miner.cli.options import Output, flag
from miner.cli.terminal import say
from miner.errors import IncompleteUpdateError, MinerError
from miner.listing import Listing
from miner.options.declaring import as_flags
from miner.records import Version
from miner.text.shell import command_line

if TYPE_CHECKING:
    from miner import Miner


@takes(Output)
def run(
    store: "Miner",
    project: Annotated[str, typer.Argument(metavar="[FILE]", help="The project file.")] = "miner.toml",
    dry_run: Annotated[bool, flag("Changes", "--dry-run", "Say what would be done, and store nothing.")] = False,
    verify: Verify = False,
    **options: Any,
) -> None:
    """Make the store match a project file, and bring all that it names up to date.

    `miner suggest --format toml > miner.toml` writes a first project file.

    Example: miner run --dry-run
    """
    printer, path = Printer(options), Path(project).expanduser()
    # A query may name files too, as DuckDB's do.
    folder, path = (path.parent, Path(path.name)) if path.is_file() else (Path(), path)
    with chdir(folder):
        if dry_run:
            _show_steps(store, printer, path)
            return
        try:
            made = store.run(path, verify=verify)
        except IncompleteUpdateError as error:
            if printer.is_table:
                show_versions(store, printer, error.versions)
            else:
                printer.export(_with_failures(error))
            raise
    show_versions(store, printer, made)
    if printer.is_table and (first := next((one for one in made if one.version == 1 and one.rule_count), None)):
        way = command_line("rules", first.ruleset, flags=as_flags(store._session.typed_flags))
        say(f"To list the rules{f', in {folder}' * (folder != Path())}: {way}")


def _show_steps(store: "Miner", printer: Printer, path: Path) -> None:
    steps = store.run(path, dry_run=True)
    if printer.is_table:
        print_records(steps, {"entry": lambda one: one.entry, "would": lambda one: one.action})
    else:
        printer.export(steps)
    if failures := [f"[{one.entry}] {one.error}" for one in steps if one.error]:
        raise MinerError("\n".join(failures))


def _with_failures(error: IncompleteUpdateError) -> Listing[dict[str, Any]]:
    """The versions that were made, and then a row for each entry that failed."""
    blank = dict.fromkeys([*Listing.of(Version, []).columns, "entry", "error"])
    rows = [blank | vars(version) for version in error.versions]
    rows += [blank | {"entry": entry, "error": message} for entry, message in error.failures.items()]
    return Listing.of(list(blank), rows)

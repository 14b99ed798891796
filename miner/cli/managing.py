"""Commands about stored versions."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from miner.cli import tables
from miner.cli.command import confirm, takes
from miner.cli.formats import Printer
from miner.cli.options import Deleting, Limit, Output, RulesetName, Text, flag, option
from miner.cli.terminal import say
from miner.listing import Listing
from miner.records import Version
from miner.text.phrases import counted

if TYPE_CHECKING:
    from miner import Miner

Tag = Annotated[str, typer.Argument(metavar="TAG", help="A name with at least one letter.")]


@takes(Output)
def versions(store: "Miner", ruleset: RulesetName, limit: Limit = None, **options: Any) -> None:
    """List a rule set's versions, oldest first. A limit keeps the latest.

    Example: miner versions shop
    """
    printer = Printer(options)
    found = store.versions(ruleset)
    latest = found[::-1][: printer.limit(limit)][::-1]
    printer.listing(
        Listing(Version, len(latest), latest.__getitem__, len(found), found[-1].later), tables.VERSIONS, "version"
    )
    if printer.is_table and not all(version.verified for version in latest):
        say("A method with ? is unverified: its update may have missed changes. `update --verify` compares in full.")


@takes(Output)
def diff(
    store: "Miner",
    ruleset: RulesetName,
    old: Annotated[
        Text,
        typer.Argument(metavar="[OLD]", help="A number or tag; the one before NEW by default.", show_default=False),
    ] = None,
    new: Annotated[Text, typer.Argument(metavar="[NEW]", help="The latest by default.", show_default=False)] = None,
    min_change: Annotated[
        str, option("Selection", "How far confidence must move to count; 0.05 by default.", "SHARE")
    ] = "0.05",
    limit: Limit = None,
    **options: Any,
) -> None:
    """Show the rules added, removed and changed between two versions.

    Example: miner diff shop 3 5 --min-change 0.1
    """
    printer = Printer(options)
    found = store.diff(ruleset, old, new, min_change=min_change, limit=printer.limit(limit), brief=printer.is_table)
    if not printer.is_table:
        printer.export(found)
        return
    grouped = sorted(found, key=lambda one: ("added", "removed", "changed").index(one.change))
    rows = Listing(found.columns, len(grouped), grouped.__getitem__, found.total, found.later)
    printer.listing(rows, tables.CHANGES, "change")
    if found.borderline_left_out:
        say(
            f"Left out: {counted(found.borderline_left_out, 'borderline rule')}, which came or went though "
            f"confidence moved by less than --min-change {min_change}."
        )
    if found.mirrors_left_out:
        say(f"Left out: {counted(found.mirrors_left_out, 'mirror')}, where a rule's reverse has the same change.")


def tag(
    store: "Miner",
    ruleset: RulesetName,
    version: Annotated[str, typer.Argument(metavar="VERSION", help="A number or tag.")],
    name: Tag,
) -> None:
    """Name a version, and so keep it from `prune`. A tag in use moves.

    Example: miner tag shop 12 december
    """
    say(f"Version {store.tag(ruleset, version, name).version} of {ruleset} is tagged {name}.")


def untag(store: "Miner", ruleset: RulesetName, name: Tag) -> None:
    """Take a tag off its version.

    Example: miner untag shop december
    """
    say(f"Version {store.untag(ruleset, name).version} of {ruleset} is no longer tagged {name}.")


@takes(Deleting)
def prune(
    store: "Miner",
    ruleset: RulesetName,
    keep: Annotated[int, option("Deleting", "How many of the latest versions to keep.", "N")],
    **options: Any,
) -> None:
    """Delete old versions, apart from tagged ones, and copies of baskets that a window has left behind.

    Example: miner prune shop --keep 30 --yes
    """
    if old := store.prune(ruleset, keep=keep, dry_run=True):
        confirm(
            f"Delete {counted(len(old), 'version')} of {ruleset}, up to version {max(one.version for one in old)}?",
            options,
        )
    old = store.prune(ruleset, keep=keep)
    say(f"Deleted {counted(len(old), 'version')} of {ruleset}.")


@takes(Deleting)
def drop(
    store: "Miner",
    name: Annotated[str, typer.Argument(metavar="NAME", help="A dataset, a rule set or saved lists.")],
    ruleset: Annotated[
        bool, flag("Deleting", "--ruleset", "Drop the rule set, and spare a dataset of the same name.")
    ] = False,
    **options: Any,
) -> None:
    """Delete a dataset with its rule sets, one rule set, or saved lists. An attached table stays as it is.

    Example: miner drop shop --yes
    """
    known, what, too = store.datasets(), None, ", with every version and saved list"
    for dataset in known:
        if dataset.dataset == name and not ruleset:
            what = f"the dataset {name} and its {counted(len(dataset.rulesets), 'rule set')}"
            break
        if name in dataset.mined_by and not what:
            what = f"the rule set of each value of {name}"
        if name in dataset.rulesets:
            what = f"the rule set {name}"
        if name in dataset.saved_lists and not ruleset:
            what, too = f"the saved lists {name}", ""
    if what:
        confirm(f"Delete {what}{too}?", options)
    store.drop(name, ruleset=ruleset)
    say(f"Deleted {what}.")


@takes(Deleting)
def uninstall(store: "Miner", **options: Any) -> None:
    """Remove every table, view and trigger that miner made in the database.

    Example: miner uninstall --db shop.db --yes
    """
    confirm(f"Delete the store, with {counted(len(store.datasets()), 'dataset')} and every version?", options)
    store.uninstall()
    say("Removed the store.")

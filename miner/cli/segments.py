"""What `mine --by` shows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from miner.cli import tables
from miner.cli.formats import Columns, Printer, in_customers, print_records
from miner.cli.terminal import say
from miner.errors import IncompleteUpdateError
from miner.listing import Listing
from miner.options.declaring import as_flags
from miner.records import Version
from miner.text.phrases import counted
from miner.text.shell import command_line

if TYPE_CHECKING:
    from miner import Miner


def mine(store: "Miner", dataset: str, printer: Printer, options: dict[str, Any]) -> None:
    def show(versions: Sequence[Version]) -> None:
        if not printer.is_table:
            printer.export(Listing.of(Version, versions))
        elif versions:
            print_records(versions, in_customers(_columns(store), versions[0].later))
            way = command_line("rules", versions[0].ruleset, flags=as_flags(store._session.typed_flags))
            say(f"{counted(len(versions), 'rule set')}. To list the rules of one: {way}")
        else:
            say("No rule set was made.")

    try:
        show(store.mine(dataset, by=str(options.pop("by")), **options))
    except IncompleteUpdateError as error:
        show(error.versions)
        raise


def _columns(store: "Miner") -> Columns[Version]:
    def leading_rule(version: Version) -> str:
        return "".join(map(tables.arrow, store.rules(version.ruleset, version=version.version, limit=1))) or "–"

    return {
        "segment": lambda one: str(one.segment),
        ">version": lambda one: str(one.version),
        ">baskets": lambda one: tables.number(one.basket_count),
        ">rules": lambda one: tables.number(one.rule_count),
        "leading rule": leading_rule,
    }

"""Every failure that a caller can act on."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from miner.records import Version


class MinerError(Exception):
    """The base of every error that miner raises. The message gives the bad value and the way out."""


class UsageError(MinerError):
    """The call itself is wrong, whatever the data."""


class InputError(MinerError):
    """A file or a source table cannot be read as described."""


class NotFoundError(MinerError):
    """No such store, dataset, rule set, version, rule or item."""


class BudgetError(MinerError):
    """The run would pass one of its budgets, so it stored nothing."""


class IncompleteUpdateError(BudgetError):
    """Some rule sets could not be updated, and will catch up later. `versions` has those that were.

    After `run`, `failures` has the message of each entry that failed, by its table, such as "rulesets.offers".
    """

    def __init__(self, message: str, versions: Sequence[Version] = (), failures: dict[str, str] | None = None) -> None:
        super().__init__(message)
        self.versions, self.failures = versions, failures or {}


class StoreError(MinerError):
    """The database could not be reached, or refused the work."""


class BusyError(StoreError):
    """Another process is writing to the dataset."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that names the closest of `known`, or lists them."""
    names = list(known)
    if not name.isdecimal() and (closest := get_close_matches(name, names[:5000], n=1)):  # A near id is another thing.
        return f"Did you mean {closest[0]!r}?"
    if not names:
        return "There are none."
    return f"There are: {', '.join(map(repr, names[:12]))}{', …' if len(names) > 12 else ''}."

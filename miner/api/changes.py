"""`diff`: the changes between two versions, as a listing."""

import logging
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

import numpy as np

from miner.backends.base import StoreDatabase
from miner.compute.arrays import Ints
from miner.errors import NotFoundError
from miner.listing import Listing
from miner.records import RuleChange
from miner.store.contents import Spellings
from miner.store.diff import ChangedRules, ChangeKind, Difference, difference
from miner.store.rulesets import StoredVersion, all_versions, get_version
from miner.text.phrases import counted

log = logging.getLogger("miner")


class Changes(Listing[RuleChange]):
    """`borderline_left_out` and `mirrors_left_out` count the rows that a brief listing lacks. `total` omits them."""

    def __init__(
        self,
        length: int,
        make: Callable[[slice], Sequence[RuleChange]],
        found: Difference,
        listed: Difference,
        *,
        brief: bool,
    ) -> None:
        super().__init__(RuleChange, length, make, sum(map(len, listed.values())), found["added"].rules.version.later)
        self.borderline_left_out = sum(some.borderline_count for some in found.values()) if brief else 0
        self.mirrors_left_out = sum(map(len, found.values())) - self.total - self.borderline_left_out


def diff(
    database: StoreDatabase,
    old: StoredVersion,
    new: StoredVersion,
    min_change: Fraction,
    limit: int | None,
    *,
    brief: bool,
) -> Changes:
    found = difference(database, old, new, min_change)
    numbers = (f"{len(some):,}" for some in found.values())
    log.info(
        "From version %d to %d: %s added, %s removed, %s changed.", old.record.version, new.record.version, *numbers
    )
    if revalued := found["changed"].revalued_count:
        log.info("%s changed in value alone. `rules --version N` gives the values.", counted(revalued, "more rule"))
    return listed_changes(database, found, limit, brief=brief)


def versions_to_diff(
    database: StoreDatabase, name: str, old: int | str | None, new: int | str | None
) -> tuple[StoredVersion, StoredVersion]:
    later = get_version(database, name, new)
    if old is not None:
        return get_version(database, name, old), later
    earlier = [one for one in all_versions(database, later.ruleset) if one.record.version < later.record.version]
    if not earlier:
        raise NotFoundError(
            f"{name!r} has no version before {later.record.version}. `update` adds one when the data changes."
        )
    return earlier[-1], later


def listed_changes(
    database: StoreDatabase, found: Difference, limit: int | None = None, *, brief: bool = False
) -> Changes:
    """The kinds take turns, so that the first page shows the most notable of all three."""
    kinds: Mapping[ChangeKind, ChangedRules] = {name: some.brief() for name, some in found.items()} if brief else found
    kind, place = (turns[:limit] for turns in _turns([len(range(len(some))[:limit]) for some in kinds.values()]))
    shown = (some.rules.picked(slice(np.count_nonzero(kind == n))) for n, some in enumerate(kinds.values()))
    spellings = Spellings(database, *(some.itemset_ids() for some in shown))

    def make(rows: slice) -> list[RuleChange]:
        places = (place[rows][kind[rows] == n] for n in range(len(kinds)))
        made = [iter(some.records(spellings, at)) for some, at in zip(kinds.values(), places, strict=True)]
        return [next(made[n]) for n in kind[rows].tolist()]

    return Changes(len(kind), make, found, kinds, brief=brief)


def _turns(lengths: Sequence[int]) -> tuple[Ints, Ints]:
    """Lists of these lengths take turns until each runs out. For every turn: which list, and the place in it."""
    places, lists = np.nonzero(np.arange(max(lengths), dtype=np.int32)[:, None] < lengths)
    return lists.astype(np.int8), places.astype(np.int32)

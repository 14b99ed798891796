"""A rule set for each value of a segment. One that fails does not stop the others."""

import logging
from dataclasses import dataclass, field, replace
from typing import Any

from miner.baskets.segments import Division, SegmentBaskets, large_values
from miner.baskets.store import BasketStore
from miner.engine.recipes import Recipe, catch_up, latest_version
from miner.errors import BudgetError, InputError, NotFoundError, UsageError
from miner.records import Version
from miner.store.datasets import all_datasets, check_unchanged
from miner.store.families import Family, members_of, save_family
from miner.store.lists import all_lists
from miner.store.rulesets import all_rulesets, mark_stalled
from miner.text.phrases import describe_shrunk

log = logging.getLogger("miner")


@dataclass
class Outcome:
    versions: list[Version] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class FamilyRun:
    """The caller is the dataset's writer, and has refreshed its baskets."""

    def __init__(self, baskets: BasketStore, family: Family) -> None:
        self._baskets, self._family, database = baskets, family, baskets.database
        self._recipe, self._division = Recipe(family.flags, family.preset), Division(baskets, family.segment_name)
        self._counts = self._division.parts(baskets.snapshot).counts
        self._values = large_values(family.segment_name, self._counts, family.min_baskets)
        with database.reading():
            self._members = members_of(database, family)
            named: list[Any] = [*all_datasets(database), *all_rulesets(database), *all_lists(database)]
        self._taken = {one.name for one in named}

    def mine(self) -> Outcome:
        """Whatever would fail for all is refused before the family's flags are replaced."""
        baskets, database = self._baskets, self._baskets.database
        self._recipe.run(baskets, self._family.name, None)
        for value in self._values:
            self._check_name(value)
        outdated = tuple(map(self._made_at, self._members))
        with database.writing():
            check_unchanged(database, baskets.dataset)
            self._family = save_family(database, replace(self._family, outdated=outdated))
        return self.update()

    def update(self) -> Outcome:
        outcome = Outcome()
        for value in self._values:
            try:
                with self._division.whole.discarding_scratch():
                    outcome.versions += self._update_member(value)
            except (BudgetError, InputError, NotFoundError, UsageError) as error:
                fate = "stays behind" if value in self._members else "was not made"
                outcome.failures.append(f"The rule set {self._family.name_for(value)!r} {fate}. {error}")
                if value in self._members:
                    mark_stalled(self._baskets.database, self._members[value])
        for value in sorted(self._members.keys() - self._values):
            log.warning("%s", describe_shrunk(self._members[value].name, self._counts[value]))
            mark_stalled(self._baskets.database, self._members[value])
        return outcome

    def _update_member(self, value: str) -> list[Version]:
        baskets, member = SegmentBaskets(self._division, value, self._family.id), self._members.get(value)
        if member and self._made_at(value) not in self._family.outdated:
            return catch_up(baskets, member)
        self._check_name(value)
        return [self._recipe.mine(baskets, self._family.name_for(value), member)]

    def _made_at(self, value: str) -> str:
        return latest_version(self._baskets, self._members[value]).created_at.isoformat()

    def _check_name(self, value: str) -> None:
        if value not in self._members and (name := self._family.name_for(value)) in self._taken:
            raise UsageError(f"The name {name!r} is in use. Drop what has it, or mine with another --name.")

"""`mine` and `update`."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from miner.api import lists
from miner.api.arguments import check_name, least_baskets
from miner.backends.base import StoreDatabase
from miner.baskets.dimensions import dimension_named
from miner.baskets.first_look import first_look
from miner.baskets.opening import open_baskets
from miner.baskets.refresh import refreshed
from miner.baskets.store import BasketStore
from miner.engine.families import FamilyRun, Outcome
from miner.engine.memory import memory_bound
from miner.engine.recipes import Recipe, catch_up, check_fit
from miner.errors import BudgetError, IncompleteUpdateError, InputError, NotFoundError, UsageError
from miner.options.declaring import as_flags, declared, given
from miner.options.description import Description
from miner.options.settings import Settings
from miner.records import Version
from miner.store.datasets import StoredDataset, get_dataset
from miner.store.families import Family, all_families, check_family_name, find_family, members_of
from miner.store.lists import SavedLists, all_lists, check_no_lists_named
from miner.store.rulesets import RuleSet, all_versions, find_ruleset, mark_stalled, rulesets_on
from miner.store.session import Session, holder
from miner.text.values import text_of

log = logging.getLogger("miner")

_PASSING = (BudgetError, InputError, NotFoundError, UsageError)  # These concern one rule set, so the others go on.


@dataclass(frozen=True)
class Request:
    """What `mine` is asked for."""

    name: str
    options: Mapping[str, Any]
    preset: str | None
    by: str | None
    min_baskets: int

    @classmethod
    def parse(cls, name: str, keywords: Mapping[str, Any]) -> "Request":
        options = dict(keywords)
        preset, by, least = (options.pop(one, None) for one in ("preset", "by", "min_baskets"))
        options = given(options, declared(Settings))
        name, least = check_name("rule set", name), least_baskets(by, least)
        return cls(name, options, preset, None if by is None else text_of(by), least)


@dataclass(frozen=True)
class Target:
    """A rule set, or a family of them. With no recipe it keeps its stored settings, and only catches up."""

    name: str
    settings: Settings
    ruleset: RuleSet | None = None
    family: Family | None = None
    recipe: Recipe | None = None

    def advance(self, baskets: BasketStore) -> Outcome:
        if self.family:
            run = FamilyRun(baskets, self.family)
            return run.mine() if self.recipe else run.update()
        if self.recipe:
            return Outcome([self.recipe.mine(baskets, self.name, self.ruleset)])
        assert self.ruleset
        return Outcome(catch_up(baskets, self.ruleset))

    def attempt(self, baskets: BasketStore) -> Outcome:
        """As `advance`, but a failure is part of the outcome."""
        try:
            return self.advance(baskets)
        except _PASSING as error:
            with baskets.database.reading():
                behind = list(members_of(baskets.database, self.family).values()) if self.family else [self.ruleset]
            for ruleset in filter(None, behind):
                mark_stalled(baskets.database, ruleset)
            if self.family:
                return Outcome(failures=[f"The rule sets of {self.name!r} stay behind. {error}"])
            fate = "stays behind" if self.ruleset else "was not made"
            return Outcome(failures=[f"The rule set {self.name!r} {fate}. {error}"])


def planned(database: StoreDatabase, dataset: StoredDataset, request: Request, *, only_if_edited: bool) -> Target:
    """Inside a transaction. With `only_if_edited`, what was last mined as it is now asked for only catches up."""
    recipe, name = Recipe.asked(request.options, request.preset, dataset.description), request.name
    check_fit(dataset, settings := recipe.settings)
    if request.by is not None:
        by = dimension_named(dataset, request.by).name
        family = Family(f"{name}/{by}", dataset.id, by, request.min_baskets, dict(recipe.flags), recipe.preset)
        check_family_name(database, family)
        known = find_family(database, family.name)
        if only_if_edited and known and replace(known, outdated=(), id=0) == family:
            return Target(family.name, settings, family=known)
        return Target(family.name, settings, family=family, recipe=recipe)
    check_no_lists_named(database, name)
    ruleset = find_ruleset(database, name)
    if ruleset and (ruleset.dataset_id != dataset.id or ruleset.segment):
        owner = f"a segment of {ruleset.dataset!r}" if ruleset.segment else f"the dataset {ruleset.dataset!r}"
        raise UsageError(f"The rule set {name!r} belongs to {owner}. Choose another --name.")
    is_kept = only_if_edited and ruleset and recipe.made(ruleset, all_versions(database, ruleset)[-1].record)
    return Target(name, settings, ruleset, recipe=None if is_kept else recipe)


def mine(session: Session, dataset_name: str, request: Request) -> list[Version]:
    if not session.peek(dataset_name):  # A mistake in the flags comes before a missing store.
        Recipe.asked(request.options, request.preset, Description())
    with session.store() as database, database.writer(dataset_name, holder("mine")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            target = planned(database, dataset, request, only_if_edited=False)
            previous = all_versions(database, target.ruleset)[-1].record if target.ruleset else None
        if (settings := target.settings).kind != "frequent" and not settings.makes_rules and not settings.no_rules:
            log.info("--kind %s stores itemsets only. For their rules too, give --max-consequent.", settings.kind)
        outcome = target.advance(refreshed_for(session, database, dataset, [target], verify=False))
        mined = {version.ruleset for version in outcome.versions}
        for failure in renew_lists(session, database, dataset, lambda saved: saved.ruleset in mined):
            log.warning("%s", failure)
    explain_preset(target, request, outcome.versions)
    if previous and previous.settings != outcome.versions[0].settings:
        log.info("The settings of %r changed from: %s", request.name, as_flags(previous.settings))
    if outcome.failures:
        raise IncompleteUpdateError("\n".join(outcome.failures), outcome.versions)
    return outcome.versions


def update(session: Session, dataset_name: str, *, verify: bool) -> list[Version]:
    with session.store() as database, database.writer(dataset_name, holder("update")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            targets = [
                Target(one.name, Settings.parse(all_versions(database, one)[-1].record.settings), one)
                for one in rulesets_on(database, dataset.id, None)
            ]
            families = all_families(database, dataset.id)
            targets += [Target(one.name, Settings.parse(one.flags), family=one) for one in families]
        baskets = refreshed_for(session, database, dataset, targets, verify=verify)
        outcomes = [target.attempt(baskets) for target in targets]
        made = [version for outcome in outcomes for version in outcome.versions]
        failures = [failure for outcome in outcomes for failure in outcome.failures]
        failures += renew_lists(session, database, dataset, lambda _: True)
    if failures:
        raise IncompleteUpdateError("\n".join(failures), made)
    if not made:
        log.info(
            "Nothing changed, so there is no new version." if targets else "It has no rule set yet; `mine` makes one."
        )
    return made


def explain_preset(target: Target, request: Request, versions: Sequence[Version]) -> None:
    if not (target.recipe and target.recipe.preset and versions):
        return
    which = f"--preset {request.preset}" if request.preset else "With no threshold given, the preset"
    first = versions[0].settings
    shared = {name: one for name, one in first.items() if all(v.settings.get(name) == one for v in versions)}
    rest = "" if shared == first else ", and a threshold for each segment, which `versions` shows"
    log.info("%s stands for: %s%s", which, as_flags(shared), rest)
    if target.settings.new_only and not request.options.get("new_only"):
        log.info("For repurchases too, give a threshold, such as --min-support 1%.")
    if request.preset is None and target.recipe.preset == "default" and target.settings.consequent:
        log.info("For what leads to a rare target, try --preset causes: its thresholds follow the target's baskets.")


def renew_lists(
    session: Session, database: StoreDatabase, dataset: StoredDataset, wanted: Callable[[SavedLists], bool]
) -> list[str]:
    """Says what failed."""
    with database.reading():
        found = list(filter(wanted, all_lists(database, dataset.id)))
    return lists.renew(session, database, found) if found else []


def refreshed_for(
    session: Session, database: StoreDatabase, dataset: StoredDataset, targets: Sequence[Target], *, verify: bool
) -> BasketStore:
    """The dataset's baskets, brought up to date within the largest --memory of these."""
    memory = max((one.settings.memory_bytes for one in targets), default=Settings().memory_bytes)
    baskets = open_baskets(session, database, dataset)
    with memory_bound(memory, enforce=session.owns_process and baskets.limits_memory):
        baskets = refreshed(baskets, verify=verify)
        if dataset.source and not dataset.progress.found_by:  # It has not been read since it was attached.
            first_look(baskets)
    if not baskets.dataset.basket_count:
        way_out = f"Check {dataset.source} and any --where." if dataset.source else "Ingest some first."
        raise InputError(
            f"{dataset.name!r} has no baskets, so there is nothing to mine; any last version stays. {way_out}"
        )
    return baskets

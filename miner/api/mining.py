"""`mine` and `update`."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from miner.api import lists
from miner.backends.base import StoreDatabase
from miner.baskets.dimensions import dimension_named
from miner.baskets.first_look import first_look
from miner.baskets.opening import open_baskets
from miner.baskets.refresh import refreshed
from miner.baskets.store import BasketStore
from miner.engine.families import FamilyRun
from miner.engine.later import check_customers
from miner.engine.memory import memory_bound
from miner.engine.recipes import Recipe, catch_up, outcome_of
from miner.errors import BudgetError, IncompleteUpdateError, InputError, NotFoundError, UsageError
from miner.options.declaring import as_flags
from miner.options.settings import Settings
from miner.records import Version
from miner.store.datasets import StoredDataset, get_dataset
from miner.store.families import Family, all_families, check_family_name, members_of
from miner.store.lists import all_lists, check_no_lists_named
from miner.store.rulesets import all_versions, find_ruleset, mark_stalled, rulesets_on
from miner.store.session import Session, holder

log = logging.getLogger("miner")


def mine(session: Session, dataset_name: str, name: str, options: Mapping[str, Any], preset: str | None) -> Version:
    recipe = _recipe(options, preset, session.peek(dataset_name))
    with session.store() as database, database.writer(dataset_name, holder("mine")):
        with database.reading():
            dataset, ruleset = get_dataset(database, dataset_name), find_ruleset(database, name)
            previous = all_versions(database, ruleset)[-1].record if ruleset else None
            check_no_lists_named(database, name)
        recipe = recipe.fitted_to(dataset, options)
        if ruleset and (ruleset.dataset_id != dataset.id or ruleset.segment):
            owner = f"a segment of {ruleset.dataset!r}" if ruleset.segment else f"the dataset {ruleset.dataset!r}"
            raise UsageError(f"The rule set {name!r} belongs to {owner}. Choose another --name.")
        baskets = _prepared(session, database, dataset, recipe.settings)
        version = recipe.mine(baskets, name, ruleset)
        for failure in _renew_lists(session, database, dataset, [name]):
            log.warning("%s", failure)
    _explain_preset(recipe, preset, options, [version])
    if previous and previous.settings != version.settings:
        log.info("The settings of %r changed from: %s", name, as_flags(previous.settings))
    return version


def mine_by(
    session: Session,
    dataset_name: str,
    base: str,
    by: str,
    min_baskets: int,
    options: Mapping[str, Any],
    preset: str | None,
) -> list[Version]:
    recipe = _recipe(options, preset, session.peek(dataset_name))
    with session.store() as database, database.writer(dataset_name, holder("mine")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            recipe = recipe.fitted_to(dataset, options)
            by = dimension_named(dataset, by).name
            family = Family(f"{base}/{by}", dataset.id, by, min_baskets, recipe.settings.as_json(), recipe.preset)
            check_family_name(database, family)
        baskets = _prepared(session, database, dataset, recipe.settings)
        outcome = FamilyRun(baskets, family).mine()
        for failure in _renew_lists(session, database, dataset, [one.ruleset for one in outcome.versions]):
            log.warning("%s", failure)
    _explain_preset(recipe, preset, options, outcome.versions)
    if outcome.failures:
        raise IncompleteUpdateError("\n".join(outcome.failures), outcome.versions)
    return outcome.versions


def _recipe(options: Mapping[str, Any], preset: str | None, dataset: StoredDataset | None) -> Recipe:
    settings = (recipe := Recipe.asked(options, preset, outcome_of(dataset))).settings
    if settings.kind != "frequent" and not settings.makes_rules and not settings.no_rules:
        log.info("--kind %s stores itemsets only. For their rules too, give --max-consequent.", settings.kind)
    return recipe


def _prepared(session: Session, database: StoreDatabase, dataset: StoredDataset, settings: Settings) -> BasketStore:
    if settings.later:
        check_customers(dataset)
    return _refreshed(session, database, dataset, settings.memory_bytes, verify=False)


def _explain_preset(recipe: Recipe, asked: str | None, options: Mapping[str, Any], versions: Sequence[Version]) -> None:
    if recipe.preset and versions:
        which = f"--preset {asked}" if asked else "With no threshold given, the preset"
        shared = {
            name: one
            for name, one in versions[0].settings.items()
            if all(v.settings.get(name) == one for v in versions)
        }
        rest = "" if shared == versions[0].settings else ", and a threshold for each segment, which `versions` shows"
        log.info("%s stands for: %s%s", which, as_flags(shared), rest)
        if recipe.settings.new_only and not options.get("new_only"):
            log.info("For repurchases too, give a threshold, such as --min-support 1%.")
        if asked is None and recipe.preset == "default" and recipe.settings.consequent:
            log.info(
                "For what leads to a rare target, try --preset causes: its thresholds follow the target's baskets."
            )


def update(session: Session, dataset_name: str, *, verify: bool) -> list[Version]:
    made, failures = [], []
    with session.store() as database, database.writer(dataset_name, holder("update")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            rulesets, families = rulesets_on(database, dataset.id, None), all_families(database, dataset.id)
            flags = [all_versions(database, one)[-1].record.settings for one in rulesets]
        stored = map(Settings.parse, flags + [family.flags for family in families])
        memory = max((one.memory_bytes for one in stored), default=Settings().memory_bytes)
        baskets = _refreshed(session, database, dataset, memory, verify=verify)
        for ruleset in rulesets:
            try:
                made += catch_up(baskets, ruleset)
            except (BudgetError, InputError, NotFoundError, UsageError) as error:
                failures.append(f"The rule set {ruleset.name!r} stays behind. {error}")
                mark_stalled(database, ruleset)
        for family in families:
            try:
                outcome = FamilyRun(baskets, family).update()
            except (InputError, NotFoundError, UsageError) as error:
                failures.append(f"The rule sets of {family.name!r} stay behind. {error}")
                with database.reading():
                    members = members_of(database, family)
                for member in members.values():
                    mark_stalled(database, member)
            else:
                made, failures = made + outcome.versions, failures + outcome.failures
        failures += _renew_lists(session, database, dataset)
    if failures:
        raise IncompleteUpdateError("\n".join(failures), made)
    if not made:
        has_any = rulesets or families
        log.info(
            "Nothing changed, so there is no new version." if has_any else "It has no rule set yet; `mine` makes one."
        )
    return made


def _renew_lists(
    session: Session, database: StoreDatabase, dataset: StoredDataset, rulesets: Sequence[str] | None = None
) -> list[str]:
    with database.reading():
        found = [saved for saved in all_lists(database, dataset.id) if rulesets is None or saved.ruleset in rulesets]
    return lists.renew(session, database, found) if found else []


def _refreshed(
    session: Session, database: StoreDatabase, dataset: StoredDataset, memory: int, *, verify: bool
) -> BasketStore:
    baskets = open_baskets(session, database, dataset)
    with memory_bound(memory, enforce=session.owns_process and baskets.limits_memory):
        baskets = refreshed(baskets, verify=verify)
        if dataset.source and not dataset.progress.found_by:  # It has not been read since it was attached.
            first_look(baskets)
    return _not_empty(baskets)


def _not_empty(baskets: BasketStore) -> BasketStore:
    dataset = baskets.dataset
    if not dataset.basket_count:
        way_out = f"Check {dataset.source} and any --where." if dataset.source else "Ingest some first."
        raise InputError(
            f"{dataset.name!r} has no baskets, so there is nothing to mine; any last version stays. {way_out}"
        )
    return baskets

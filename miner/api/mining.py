"""`mine` and `update`."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from miner.api import lists
from miner.backends.base import StoreDatabase
from miner.baskets.first_look import first_look
from miner.baskets.opening import open_baskets, refreshed
from miner.baskets.store import BasketStore
from miner.engine.later import LaterRun, check_customers
from miner.engine.memory import memory_bound
from miner.engine.run import Run
from miner.errors import BudgetError, IncompleteUpdateError, InputError, NotFoundError, UsageError
from miner.options.declaring import as_flags
from miner.options.settings import Settings
from miner.records import Version
from miner.rules.preset import Preset, preset_named
from miner.store.datasets import StoredDataset, get_dataset
from miner.store.lists import all_lists, check_no_lists_named
from miner.store.rulesets import RuleSet, all_rulesets, all_versions
from miner.store.session import Session, holder

log = logging.getLogger("miner")


def mine(
    session: Session, dataset_name: str, name: str, options: Mapping[str, Any], preset_name: str | None
) -> Version:
    preset, asked_new_only = None, options.get("new_only")
    if preset_name is not None or not Settings.parse(options).has_threshold:
        preset = preset_named("default" if preset_name is None else preset_name, later="later" in options)
        options = preset.filled_in(options)
    settings = Settings.parse(options)
    if settings.kind != "frequent" and not settings.makes_rules and not settings.no_rules:
        log.info("--kind %s stores itemsets only. For their rules too, give --max-consequent.", settings.kind)
    with session.store() as database, database.writer(dataset_name, holder("mine")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            ruleset = next((one for one in all_rulesets(database) if one.name == name), None)
            previous = all_versions(database, ruleset)[-1].record if ruleset else None
            check_no_lists_named(database, name)
        if ruleset and ruleset.dataset_id != dataset.id:
            raise UsageError(
                f"The rule set {name!r} belongs to the dataset {ruleset.dataset!r}. Choose another --name."
            )
        if settings.later:
            check_customers(dataset)
        baskets = _refreshed(session, database, dataset, settings.memory_bytes, verify=False)
        run = _run_for(settings)(session, database, baskets, settings, name, ruleset, previous)
        run.check(settings)
        version = _mine_preset(run, preset, options) if preset else run.store(settings)
        for failure in _renew_lists(session, database, dataset, name):
            log.warning("%s", failure)
    if preset:
        which = f"--preset {preset_name}" if preset_name else "With no threshold given, the preset"
        log.info("%s stands for: %s", which, as_flags(version.settings))
        if settings.new_only and not asked_new_only:
            log.info("For repurchases too, give a threshold, such as --min-support 1%.")
    if preset and preset_name is None and settings.consequent:
        log.info("For what leads to a rare target, try --preset causes: its thresholds follow the target's baskets.")
    if previous and previous.settings != version.settings:
        log.info("The settings of %r changed from: %s", name, as_flags(previous.settings))
    return version


def _run_for(settings: Settings) -> type[Run]:
    return LaterRun if settings.later else Run


def _mine_preset(run: Run, preset: Preset, options: Mapping[str, Any]) -> Version:
    settings = Settings.parse(options)
    thresholds = [{}] if settings.has_threshold else preset.thresholds(settings, run.survey())
    *lower, highest = (Settings.parse({**options, **threshold}) for threshold in thresholds)
    for settings in lower:
        with suppress(BudgetError):
            return run.store(settings, max_itemsets=preset.max_itemsets)
    return run.store(highest)


def update(session: Session, dataset_name: str, *, verify: bool) -> list[Version]:
    made, failures = [], []
    with session.store() as database, database.writer(dataset_name, holder("update")):
        with database.reading():
            dataset = get_dataset(database, dataset_name)
            rulesets = all_rulesets(database, dataset.id)
            stored = [Settings.parse(all_versions(database, one)[-1].record.settings) for one in rulesets]
        memory = max((one.memory_bytes for one in stored), default=Settings().memory_bytes)
        baskets = _refreshed(session, database, dataset, memory, verify=verify)
        for ruleset in rulesets:
            try:
                made += _catch_up(session, database, baskets, ruleset)
            except (BudgetError, InputError, NotFoundError, UsageError) as error:
                failures.append(f"The rule set {ruleset.name!r} stays behind. {error}")
        failures += _renew_lists(session, database, dataset)
    if failures:
        raise IncompleteUpdateError("\n".join(failures), made)
    if not made:
        log.info(
            "Nothing changed, so there is no new version." if rulesets else "It has no rule set yet; `mine` makes one."
        )
    return made


def _renew_lists(
    session: Session, database: StoreDatabase, dataset: StoredDataset, ruleset: str | None = None
) -> list[str]:
    with database.reading():
        found = [saved for saved in all_lists(database, dataset.id) if ruleset in (None, saved.ruleset)]
    return lists.renew(session, database, found) if found else []


def _catch_up(session: Session, database: StoreDatabase, baskets: BasketStore, ruleset: RuleSet) -> list[Version]:
    with database.reading():
        previous = all_versions(database, ruleset)[-1].record
    settings = Settings.parse(previous.settings)
    if settings.later:
        check_customers(baskets.dataset)
    run = _run_for(settings)(session, database, baskets, settings, ruleset.name, ruleset, previous)
    if run.is_behind(settings):
        run.check(settings)  # A label that one of them named may be gone.
        return [run.store(settings)]
    run.note_seen(settings)
    return []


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

"""What exists, and `tag`, `prune`, `drop` and `uninstall`."""

import logging
from contextlib import ExitStack
from dataclasses import asdict

from miner.api.arguments import check_name
from miner.backends.base import StoreDatabase
from miner.errors import NotFoundError, UsageError, suggest
from miner.options.description import INTERNAL_FIELDS
from miner.records import Batch, Dataset, Version
from miner.store import migrate, retention, schema
from miner.store.batches import all_batches
from miner.store.datasets import StoredDataset, all_datasets, find_dataset, get_dataset
from miner.store.families import all_families, family_meant, members_of
from miner.store.lists import all_lists, delete_lists
from miner.store.rulesets import RuleSet, all_rulesets, all_versions, get_ruleset, get_version, set_tag, utc
from miner.store.session import Session, holder
from miner.text.phrases import counted

log = logging.getLogger("miner")


def describe(database: StoreDatabase, dataset: StoredDataset) -> Dataset:
    source = dataset.source
    description = asdict(dataset.description) | (asdict(source) if source else {})
    return Dataset(
        dataset=dataset.name,
        kind="attached" if source else "ingested",
        source=str(source) if source else counted(len(all_batches(database, dataset.id)), "batch"),
        layout=str(dataset.description.layout),
        basket_count=dataset.basket_count,
        item_count=dataset.item_count,
        changes_found_by="comparison" if dataset.progress.blind_spot else source.way if source else "batches",
        rulesets=tuple(ruleset.name for ruleset in all_rulesets(database, dataset.id)),
        mined_by=tuple(family.name for family in all_families(database, dataset.id)),
        saved_lists=tuple(one.name for one in all_lists(database, dataset.id)),
        description={name: value for name, value in description.items() if value and name not in INTERNAL_FIELDS},
        in_place=dataset.in_place,
    )


def batches(database: StoreDatabase, name: str) -> list[Batch]:
    return [
        Batch(
            name, batch.number, utc(batch.created_at), tuple(batch.files.values()), batch.row_count, batch.basket_count
        )
        for batch in all_batches(database, get_dataset(database, name).id)
    ]


def tag(session: Session, name: str, version: int | str, text: str) -> Version:
    if check_name("tag", text).isdigit():
        raise UsageError(f"The tag {text!r} would read as a version's number. Put a letter in it, as in v{text}.")
    with session.store() as database, ExitStack() as stack:
        _become_writer(stack, database, name, "tag")
        set_tag(database, get_version(database, name, version), text)
        return get_version(database, name, text).record


def untag(session: Session, name: str, text: str) -> Version:
    with session.store() as database, ExitStack() as stack:
        _become_writer(stack, database, name, "tag")
        version = get_version(database, name, text)
        set_tag(database, version, text, present=False)
        return get_version(database, name, version.record.version).record


def prune(session: Session, name: str, keep: int, *, dry_run: bool) -> list[Version]:
    from miner.baskets.opening import open_baskets  # The listings here need none of it.

    with session.store() as database, ExitStack() as stack:
        if dry_run:
            stack.enter_context(database.reading())
        else:
            _become_writer(stack, database, name, "prune")
        dataset, meant = _meant(database, name)
        old = [one for ruleset in meant for one in all_versions(database, ruleset)[:-keep] if not one.record.tags]
        if old and not dry_run:
            retention.delete_versions(database, [version.id for version in old])
            retention.collect_orphans(database, dataset.id)
        if not dry_run:
            forgot = open_baskets(session, database, dataset).forget_old()
            if old or forgot:
                log.info("The store reuses the space that this frees. %s", database.how_to_shrink())
        return [version.record for version in old]


def drop(session: Session, name: str, *, ruleset_only: bool) -> None:
    with session.store() as database, ExitStack() as stack:
        with database.reading():
            is_dataset = not ruleset_only and find_dataset(database, name)
            known = [one.name for one in all_datasets(database)] + [one.name for one in all_rulesets(database)]
            known += [one.name for one in all_families(database)]
            saved = {one.name: one for one in all_lists(database)}
        if is_dataset:
            with database.writer(name, holder("drop")), database.writing():
                retention.delete_dataset(database, get_dataset(database, name).id)
            return
        if name in saved and not ruleset_only:
            _become_writer(stack, database, saved[name].ruleset, "drop")
            delete_lists(database, schema.lists.c.name == name)
            return
        if name not in known:
            known += [] if ruleset_only else saved
            raise NotFoundError(f"There is no dataset or rule set {name!r}. {suggest(name, dict.fromkeys(known))}")
        _become_writer(stack, database, name, "drop")
        family, (dataset, meant) = family_meant(database, name), _meant(database, name)
        for ruleset in meant:
            retention.delete_ruleset(database, ruleset)
        if family:
            retention.delete_families(database, schema.families.c.id == family.id)
        retention.collect_orphans(database, dataset.id)


def uninstall(session: Session) -> None:
    with session.store() as database, ExitStack() as locks:
        with database.reading():
            names = [dataset.name for dataset in all_datasets(database)]
        for name in names:
            locks.enter_context(database.writer(name, holder("uninstall")))
        with database.writing():
            for dataset in all_datasets(database):
                database.triggers(dataset.id, {}).remove()
            migrate.drop_everything(database)


def _meant(database: StoreDatabase, name: str) -> tuple[StoredDataset, list[RuleSet]]:
    """The rule set with this name, or else all those of DATASET/NAME."""
    if family := family_meant(database, name):
        (dataset,) = all_datasets(database, schema.datasets.c.id == family.dataset_id)
        return dataset, list(members_of(database, family).values())
    ruleset = get_ruleset(database, name)
    return get_dataset(database, ruleset.dataset), [ruleset]


def _become_writer(stack: ExitStack, database: StoreDatabase, ruleset: str, verb: str) -> None:
    """Takes the lock of a rule set's dataset, and begins a write."""
    with database.reading():
        dataset = _meant(database, ruleset)[0].name
    stack.enter_context(database.writer(dataset, holder(verb)))
    stack.enter_context(database.writing())

"""Deleting versions, rule sets and datasets, and what only they used."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.change_log import change_log
from miner.store import schema
from miner.store.batches import all_batches, delete_batches
from miner.store.datasets import StoredDataset, owned_items, save_dataset
from miner.store.drafts import discard_draft
from miner.store.lists import delete_lists
from miner.store.rulesets import RuleSet, all_rulesets, all_versions


def delete_versions(database: StoreDatabase, ids: Sequence[int]) -> None:
    members = (schema.version_rules, schema.version_itemsets, schema.version_items, schema.tags)
    for column in (*(table.c.version_id for table in members), schema.versions.c.id):
        database.run("delete versions", column.table.delete().where(database.among(column, ids)))


def delete_ruleset(database: StoreDatabase, ruleset: RuleSet) -> None:
    delete_lists(database, schema.lists.c.ruleset_id == ruleset.id)
    delete_versions(database, [version.id for version in all_versions(database, ruleset)])
    database.run("delete a rule set", schema.rulesets.delete().where(schema.rulesets.c.id == ruleset.id))


def delete_families(database: StoreDatabase, chosen: sa.ColumnElement[bool]) -> None:
    """After their rule sets."""
    database.run("delete families", schema.families.delete().where(chosen))


def collect_orphans(database: StoreDatabase, dataset_id: int) -> None:
    discard_draft(database, dataset_id)
    rules, itemsets, members = schema.rules, schema.itemsets, schema.itemset_items
    ours = [v.id for ruleset in all_rulesets(database, dataset_id) for v in all_versions(database, ruleset)]

    def in_no_version(member: sa.Column[object], identity: sa.Column[object]) -> sa.ColumnElement[bool]:
        return ~sa.exists().where(database.among(member.table.c.version_id, ours), member == identity)

    unused = in_no_version(schema.version_rules.c.rule_id, rules.c.id)
    database.run("delete orphaned rules", rules.delete().where(rules.c.dataset_id == dataset_id, unused))
    orphans = (
        itemsets.c.dataset_id == dataset_id,
        in_no_version(schema.version_itemsets.c.itemset_id, itemsets.c.id),
        *(~sa.exists().where(side == itemsets.c.id) for side in (rules.c.antecedent_id, rules.c.consequent_id)),
    )
    their_items = members.c.itemset_id.in_(sa.select(itemsets.c.id).where(*orphans))
    database.run("delete the items of orphans", members.delete().where(their_items))
    database.run("delete orphaned itemsets", itemsets.delete().where(*orphans))


def delete_baskets(database: StoreDatabase, dataset_id: int) -> None:
    """However they are kept. Ingested rows stay."""
    database.run("delete chunks", schema.chunks.delete().where(schema.chunks.c.dataset_id == dataset_id))
    database.run("delete the kept baskets", schema.baskets.delete().where(schema.baskets.c.dataset_id == dataset_id))
    database.run(
        "clear tallies", schema.datasets.update().where(schema.datasets.c.id == dataset_id).values(item_tallies=b"")
    )


def next_revision(database: StoreDatabase, dataset: StoredDataset) -> StoredDataset:
    """Inside a write. Baskets that were kept in another way go."""
    dataset = replace(dataset, revision=dataset.revision + 1)
    if dataset.progress.kept_since is None:
        delete_baskets(database, dataset.id)
        dataset = replace(dataset, progress=replace(dataset.progress, kept_since=dataset.revision))
    return save_dataset(database, dataset)


def delete_dataset(database: StoreDatabase, dataset_id: int) -> None:
    for ruleset in all_rulesets(database, dataset_id):
        delete_ruleset(database, ruleset)
    delete_families(database, schema.families.c.dataset_id == dataset_id)
    collect_orphans(database, dataset_id)
    delete_batches(database, [batch.id for batch in all_batches(database, dataset_id)])
    delete_baskets(database, dataset_id)
    database.run("delete groups", schema.groups.delete().where(schema.groups.c.dataset_id == dataset_id))
    database.run("delete items", schema.items.delete().where(owned_items(dataset_id)))
    database.run("delete a dataset", schema.datasets.delete().where(schema.datasets.c.id == dataset_id))
    # Last, since dropping a trigger locks the owner's table until the commit.
    database.triggers(dataset_id, {}).remove()
    database.run("delete the log", change_log.delete().where(change_log.c.dataset_id == dataset_id))

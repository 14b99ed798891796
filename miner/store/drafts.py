"""A version while it is written. On SQLite that can take many transactions, so that the owner's get their turn.

A draft is a row of `versions` with minus its dataset's id in place of a rule set's. No view shows it, nor the rules
and itemsets that it added. Only the dataset's writer has one, so any that it finds was left by a run that failed.
SQLite reuses the highest id, but no row can name that: a row stays only while its version or a later one holds it.
"""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.scratch import Columns
from miner.compute.arrays import slices
from miner.store import schema


def begin_draft(database: StoreDatabase, dataset_id: int, facts: Mapping[str, Any]) -> int:
    """Inside a write. Returns the version's id."""
    return database.insert(schema.versions, {"ruleset_id": -dataset_id, "number": 0, **facts})


def has_draft(database: StoreDatabase, dataset_id: int) -> bool:
    with database.reading():
        return _draft_of(database, dataset_id) is not None


def _draft_of(database: StoreDatabase, dataset_id: int) -> int | None:
    found = sa.select(schema.versions.c.id).where(schema.versions.c.ruleset_id == -dataset_id)
    return database.run("look for a draft", found).scalar()


def load_in_turns(database: StoreDatabase, table: sa.Table, columns: Columns) -> None:
    length = max(len(values) for values in columns.values() if not isinstance(values, int))
    for part in slices(length, database.rows_per_turn):
        database.give_way()
        database.load(table, {name: one if isinstance(one, int) else one[part] for name, one in columns.items()})


def discard_draft(database: StoreDatabase, dataset_id: int, *, in_turns: bool = False) -> None:
    """Inside a write. The draft's own row goes last, so that a failure here leaves a draft too."""
    if (draft := _draft_of(database, dataset_id)) is None:
        return
    for key, owner, members in (
        (schema.version_rules.c.rule_id, schema.version_rules.c.version_id, None),
        (schema.version_itemsets.c.itemset_id, schema.version_itemsets.c.version_id, None),
        (schema.rules.c.id, schema.rules.c.added_by, None),
        (schema.itemsets.c.id, schema.itemsets.c.added_by, schema.itemset_items.c.itemset_id),
    ):
        after: sa.ColumnElement[bool] = sa.true()
        listed = sa.select(key).where(owner == draft).order_by(key).limit(max(1, database.rows_per_turn // 4))
        while keys := database.run("list a draft's rows", listed.where(after)).scalars().all():
            if members is not None:
                database.run("discard a draft", members.table.delete().where(database.among(members, keys)))
            database.run("discard a draft", key.table.delete().where(owner == draft, database.among(key, keys)))
            after = key > keys[-1]
            if in_turns:
                database.give_way()
    database.run("discard a draft", schema.versions.delete().where(schema.versions.c.id == draft))

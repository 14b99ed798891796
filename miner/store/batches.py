"""Batches of ingested rows."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Row
from miner.store.schema import basket_labels, batch_labels, batches, rows


def all_batches(database: StoreDatabase, dataset_id: int) -> Sequence[Row]:
    """In the order of loading, which is that of their ids too."""
    return database.run(
        "read batches", batches.select().where(batches.c.dataset_id == dataset_id).order_by(batches.c.number)
    ).all()


def add_batch(database: StoreDatabase, dataset_id: int, number: int, facts: Mapping[str, Any]) -> int:
    return database.insert(
        batches, {"dataset_id": dataset_id, "number": number, "created_at": datetime.now(UTC), **facts}
    )


def delete_batches(database: StoreDatabase, batch_ids: Sequence[int]) -> None:
    for column in (rows.c.batch_id, basket_labels.c.batch_id, batch_labels.c.batch_id, batches.c.id):
        database.run("delete batches", column.table.delete().where(database.among(column, batch_ids)))


def delete_baskets(database: StoreDatabase, batch_ids: Sequence[int], keys: Sequence[str]) -> Sequence[int]:
    """Returns the batches that held any."""

    def theirs(table: sa.Table) -> sa.ColumnElement[bool]:
        return database.among(table.c.batch_id, batch_ids) & database.among(table.c.basket, keys)

    holders = database.run("find batches", sa.select(rows.c.batch_id).where(theirs(rows)).distinct()).scalars().all()
    database.run("note the loss", batches.update().where(database.among(batches.c.id, holders)).values(is_whole=False))
    for table in (rows, basket_labels):
        database.run("delete baskets", table.delete().where(theirs(table)))
    return holders

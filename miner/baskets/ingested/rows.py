"""Between chunks and the plain rows of batches, which are the truth about ingested baskets."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Condition
from miner.backends.scratch import Columns
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys, encode_keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.columns import carried_by
from miner.baskets.ingested.labels import recount
from miner.compute.arrays import slices
from miner.options.description import Description
from miner.store.datasets import item_ids
from miner.store.schema import rows

_KEY_BYTES_AT_ONCE = 8 * 2**20  # A key is repeated in each of its rows.
_KEYS_AT_ONCE = 100_000


def add_rows(database: StoreDatabase, dataset_id: int, batch_id: int, chunks: Iterable[Chunk]) -> None:
    for chunk in chain.from_iterable(map(Chunk.padded, chunks)):
        lengths = np.maximum(chunk.sizes, 1)
        owners, filled = np.repeat(np.arange(len(chunk)), lengths), np.repeat(chunk.sizes > 0, lengths)
        per_row = {"item_id": item_ids(dataset_id, chunk.items)}
        per_row |= {column.attribute.column: values for column, values in chunk.columns.items() if column.is_per_item}
        for name, values in per_row.items():
            per_row[name] = np.zeros(len(owners), np.int64)
            per_row[name][filled] = values
        per_basket = {"basket": chunk.keys}
        for column, values in chunk.columns.items():
            if not column.is_per_item:
                per_basket[column.attribute.column] = values.astype(np.bytes_) if values.dtype == object else values
        for part in slices(len(owners), _KEY_BYTES_AT_ONCE // max(values.itemsize for values in per_basket.values())):
            columns: Columns = {name: values.take(owners[part]) for name, values in per_basket.items()}
            database.load(rows, {"batch_id": batch_id, **columns, **{name: one[part] for name, one in per_row.items()}})


def read_parts(database: StoreDatabase, description: Description, *chosen: Condition) -> SortedRuns:
    """What each batch holds of each basket, tagged with the batch's id << 1 | whether it is replaced."""
    runs, carried = SortedRuns(), carried_by(description)
    tag = 2 * rows.c.batch_id + sa.cast(rows.c.is_replaced, sa.Integer)
    wanted = sa.select(rows.c.basket, tag, rows.c.item_id, *(rows.c[one.attribute.column] for one in carried)).where(
        *chosen
    )
    for some in database.stream("read ingested rows", wanted):
        keys, tags, ids, *cells = zip(*some, strict=True)
        owners = np.flatnonzero(ids)
        columns = {column: column.from_cells(values) for column, values in zip(carried, cells, strict=True)}
        columns = {column: values[owners] if column.is_per_item else values for column, values in columns.items()}
        items = np.array(ids)[owners] & 0xFFFFFFFF
        runs.add(Chunk.grouped(encode_keys(keys), owners, items, columns, set(), np.array(tags)))
    return runs


def keys_in(database: StoreDatabase, *chosen: Condition) -> Keys:
    listed = database.stream("list keys", sa.select(rows.c.basket).where(*chosen).distinct())
    return distinct_keys(encode_keys([key for (key,) in some]) for some in listed)


def has_replaced(database: StoreDatabase, batch_id: int) -> bool:
    with database.reading():
        any_row = sa.select(rows.c.batch_id).where(rows.c.batch_id == batch_id, rows.c.is_replaced).limit(1)
        return database.run("look for replaced rows", any_row).first() is not None


def set_replaced(database: StoreDatabase, batch_ids: Sequence[int], keys: Keys, *, replaced: bool) -> None:
    """Marks what these batches hold of these baskets, and counts their labels again."""
    changed: set[int] = set()
    for part in slices(len(keys), _KEYS_AT_ONCE):
        theirs = database.among(rows.c.basket, [key.decode() for key in keys[part].tolist()])
        chosen = (database.among(rows.c.batch_id, batch_ids), theirs, rows.c.is_replaced != replaced)
        changed.update(database.run("find batches", sa.select(rows.c.batch_id).where(*chosen).distinct()).scalars())
        database.run("mark replaced rows", rows.update().where(*chosen).values(is_replaced=replaced))
    for batch_id in changed:
        recount(database, batch_id)

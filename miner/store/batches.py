"""Ingested baskets, as plain rows in batches."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import chain
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Row
from miner.baskets.packed.chunk import Chunk
from miner.compute.arrays import slices
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.rows import NO_TIME, Entries
from miner.store.datasets import item_ids
from miner.store.schema import batch_labels, batches, rows

_KEY_BYTES_AT_ONCE = 8 * 2**20  # A key is repeated in each of its rows.


def all_batches(database: StoreDatabase, dataset_id: int) -> Sequence[Row]:
    return database.run(
        "read batches", batches.select().where(batches.c.dataset_id == dataset_id).order_by(batches.c.number)
    ).all()


def add_batch(
    database: StoreDatabase,
    dataset_id: int,
    number: int,
    files: Mapping[str, str],
    numbering: Mapping[str, Sequence[int]],
    row_count: int,
    fill: Callable[[int], int],
    labels: Counter[tuple[str, str]],
) -> None:
    """`files` gives each file's name by its digest. `fill` takes the batch's id, adds its rows and counts baskets."""
    values = {"dataset_id": dataset_id, "number": number, "created_at": datetime.now(UTC), "files": dict(files)}
    batch_id = database.insert(
        batches,
        values
        | {
            "row_count": row_count,
            "basket_count": 0,
            "numbering": {digest: {"path": files[digest], "spans": [span]} for digest, span in numbering.items()},
            "on_repeat": "add",
        },
    )
    counted = batches.update().where(batches.c.id == batch_id).values(basket_count=fill(batch_id))
    database.run("count the batch", counted)
    if labels:
        items, names = zip(*labels, strict=True)
        counts = list(labels.values())
        database.load(batch_labels, {"batch_id": batch_id, "item": items, "label": names, "row_count": counts})


def add_rows(database: StoreDatabase, dataset_id: int, batch_id: int, chunks: Iterable[Chunk]) -> int:
    """Returns the number of baskets."""
    basket_count = 0
    for chunk in chain.from_iterable(map(Chunk.padded, chunks)):
        lengths = np.maximum(chunk.sizes, 1)
        owners, ids = np.repeat(np.arange(len(chunk)), lengths), np.zeros(int(lengths.sum()), np.int64)
        ids[np.repeat(chunk.sizes > 0, lengths)] = item_ids(dataset_id, chunk.items)
        for part in slices(len(ids), _KEY_BYTES_AT_ONCE // chunk.keys.itemsize):
            columns: dict[str, NDArray[Any]] = {"basket": chunk.keys.take(owners[part]), "item_id": ids[part]}
            if chunk.has_times:
                columns["moment"] = chunk.times.take(owners[part])
            if chunk.has_segments:
                columns["segments"] = chunk.segments.astype(np.bytes_).take(owners[part])
            database.load(rows, {"batch_id": batch_id, **columns})
        basket_count += len(chunk)
    return basket_count


def delete_batches(database: StoreDatabase, batch_ids: Sequence[int]) -> None:
    for column in (rows.c.batch_id, batch_labels.c.batch_id, batches.c.id):
        database.run("delete batches", column.table.delete().where(database.among(column, batch_ids)))


def _of_baskets(
    database: StoreDatabase, batch_ids: Sequence[int], keys: Sequence[str] | None
) -> sa.ColumnElement[bool]:
    in_batches = database.among(rows.c.batch_id, batch_ids)
    return in_batches if keys is None else in_batches & database.among(rows.c.basket, keys)


def delete_baskets(database: StoreDatabase, batch_ids: Sequence[int], keys: Sequence[str]) -> None:
    doomed = _of_baskets(database, batch_ids, keys)
    holders = batches.update().where(batches.c.id.in_(sa.select(rows.c.batch_id).where(doomed)))
    database.run("note the loss", holders.values(is_whole=False))
    database.run("delete baskets", rows.delete().where(doomed))


def basket_keys(database: StoreDatabase, batch_ids: Sequence[int], keys: Sequence[str] | None = None) -> list[str]:
    """The keys in these batches, or those among `keys`."""
    wanted = sa.select(rows.c.basket).where(_of_baskets(database, batch_ids, keys)).distinct()
    return list(database.run("list keys", wanted).scalars())


def read_entries(
    database: StoreDatabase, batch_ids: Sequence[int], keys: Sequence[str] | None, vocabulary: Vocabulary
) -> Iterator[Entries]:
    wanted = sa.select(
        rows.c.basket,
        rows.c.item_id,
        rows.c.segments,
        sa.func.coalesce(rows.c.moment, sa.literal(NO_TIME, sa.BigInteger)),
    )
    for chunk in database.stream("read ingested rows", wanted.where(_of_baskets(database, batch_ids, keys))):
        baskets, ids, segments, times = zip(*chunk, strict=True)
        filled = np.flatnonzero(ids)
        numbers, codes = np.unique(np.array(ids)[filled] & 0xFFFFFFFF, return_inverse=True)
        items = [vocabulary.items[n] for n in numbers.tolist()]
        yield Entries(
            list(baskets), items, filled, codes, np.array(times), segments=list(segments) if segments[0] else None
        )


def label_tallies(database: StoreDatabase, batch_ids: Sequence[int]) -> Counter[tuple[str, str]]:
    pair = (batch_labels.c.item, batch_labels.c.label)
    wanted = sa.select(*pair, sa.func.sum(batch_labels.c.row_count)).group_by(*pair)
    found = database.run("read labels", wanted.where(database.among(batch_labels.c.batch_id, batch_ids)))
    return Counter({(item, label): int(count) for item, label, count in found})

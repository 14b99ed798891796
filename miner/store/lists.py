"""Saved lists of offers, and the counts of items that fill them."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.scratch import Columns
from miner.compute.arrays import Ints
from miner.errors import UsageError
from miner.options.offering import Offering
from miner.store.schema import list_offers, list_places, lists, rulesets, version_items


@dataclass(frozen=True)
class SavedLists:
    id: int
    name: str
    ruleset: str
    version: int
    options: dict[str, Any]
    digest: str  # Of the rows.

    @property
    def offering(self) -> Offering:
        """Compare these, and not `options`, which lack what was added since the lists were saved."""
        options = dict(self.options)
        return Offering.parse(options, options.pop("limit"))


def all_lists(database: StoreDatabase, dataset_id: int | None = None) -> list[SavedLists]:
    wanted = sa.select(lists.c.id, lists.c.name, rulesets.c.name, lists.c.version, lists.c.options, lists.c.digest)
    wanted = wanted.join_from(lists, rulesets, rulesets.c.id == lists.c.ruleset_id).order_by(lists.c.name)
    if dataset_id is not None:
        wanted = wanted.where(rulesets.c.dataset_id == dataset_id)
    return [SavedLists(*row) for row in database.run("read saved lists", wanted)]


def find_lists(database: StoreDatabase, name: str) -> SavedLists | None:
    return next((one for one in all_lists(database) if one.name == name), None)


def check_no_lists_named(database: StoreDatabase, name: str) -> None:
    if find_lists(database, name):
        raise UsageError(f"{name!r} names saved lists. Choose another name, or drop them first.")


def save_lists(database: StoreDatabase, header: Mapping[str, Any], offers: Columns, places: Iterable[Columns]) -> None:
    """Inside one write, so that a reader sees the old lists or the new. Rows that are the same stay."""
    if saved := find_lists(database, header["name"]):
        list_id = saved.id
        database.run("renew lists", lists.update().where(lists.c.id == list_id).values(dict(header)))
        if saved.digest == header["digest"]:
            return
        _delete_rows(database, [list_id])
    else:
        list_id = database.insert(lists, header)
    database.load(list_offers, {"list_id": list_id, **offers})
    for some in places:
        database.load(list_places, {"list_id": list_id, **some})
    database.analyze(lists, list_offers, list_places)


def delete_lists(database: StoreDatabase, which: sa.ColumnElement[bool]) -> None:
    if ids := database.run("find saved lists", sa.select(lists.c.id).where(which)).scalars().all():
        _delete_rows(database, list(ids))
        database.run("delete saved lists", lists.delete().where(which))


def _delete_rows(database: StoreDatabase, ids: list[int]) -> None:
    for table in (list_places, list_offers):
        database.run("delete the rows of lists", table.delete().where(table.c.list_id.in_(ids)))


def save_item_counts(database: StoreDatabase, version_id: int, counts: Ints) -> None:
    packed = zlib.compress(counts.astype("<i8").tobytes(), 1)
    database.run("store the items' counts", version_items.insert().values(version_id=version_id, counts=packed))


def load_item_counts(database: StoreDatabase, version_id: int, item_count: int) -> Ints:
    """How many of a version's baskets hold each item."""
    wanted = sa.select(version_items.c.counts).where(version_items.c.version_id == version_id)
    counts = np.frombuffer(zlib.decompress(database.run("read the items' counts", wanted).scalar_one()), "<i8")
    return np.pad(counts, (0, item_count - len(counts)))

"""Datasets, with their items, labels and groups."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from miner.backends import functions
from miner.backends.base import StoreDatabase
from miner.backends.sources import Abilities, abilities_of
from miner.compute.arrays import Ints
from miner.errors import BusyError, NotFoundError, suggest
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.rows import NO_TIME
from miner.readers.tables.source import Source
from miner.store.lists import check_no_lists_named
from miner.store.schema import datasets, groups, items
from miner.store.snapshot import NO_END

_ITEMS_AT_ONCE = 50_000


class StorageMode(NamedTuple):
    """How a dataset's baskets are kept."""

    in_place: bool
    by_default: bool = False  # Whether miner chose, and so may choose again.


@dataclass(frozen=True)
class Progress:
    """Where the last load left off."""

    found_by: str = "batches"
    last_batch: int = 0
    last_key: int = 0
    signature: str | None = None
    cursor: dict[str, str] | None = None
    states: list[dict[str, Any]] | None = None  # Checksums, for baskets that stay in another database.
    in_place: bool = False
    by_default: bool = False
    kept_since: int | None = 0  # The first revision that is kept in this way. None until it is stored.
    horizon: int = NO_TIME  # Older baskets are far outside the window, and only the source still has them.
    window_end: int = NO_END  # Later baskets were dated in the future.
    labels_digest: str | None = None
    key_types: list[str] | None = None  # In place, stored keys are looked up in these types.
    blind_spot: str | None = None  # Why --track or --cursor is of no use, so that every update compares everything.
    may_miss_writes: bool = False  # The changes came from triggers that replicated writes pass by.

    @property
    def mode(self) -> StorageMode:
        return StorageMode(self.in_place, self.by_default)


@dataclass(frozen=True)
class StoredDataset:
    name: str
    description: Description
    source: Source | None = None  # None for a dataset that is ingested.
    progress: Progress = field(default_factory=Progress)
    id: int = 0  # 0 until it is stored.
    revision: int = 0
    basket_count: int | None = None
    item_count: int | None = None
    attached_with: dict[str, Any] | None = None  # What `attach` was asked for, before it settled anything.

    @property
    def in_place(self) -> bool:
        return self.progress.in_place or not abilities_of(self.source.url if self.source else None).can_be_packed

    @property
    def abilities(self) -> Abilities:
        """Of the engine that holds its rows."""
        return abilities_of(self.source.url if self.source else None)

    @property
    def asked_mode(self) -> StorageMode | None:
        """None if the choice was left to miner."""
        return None if self.progress.by_default else StorageMode(self.in_place)

    def kept(self, mode: StorageMode, *, moved: bool = False) -> "StoredDataset":
        """To be kept in this way from its next revision on. If that is another, the baskets start afresh."""
        progress = replace(self.progress, in_place=mode.in_place, by_default=mode.by_default)
        if mode.in_place != self.in_place or moved:
            progress = replace(progress, kept_since=None, signature=None, cursor=None, states=None, horizon=NO_TIME)
        return replace(self, progress=progress)


def item_ids(dataset_id: int, numbers: Ints) -> Ints:
    return dataset_id << 32 | numbers.astype(np.int64)


def owned_items(dataset_id: int) -> sa.ColumnElement[bool]:
    return items.c.id.between(dataset_id << 32, (dataset_id + 1 << 32) - 1)


def all_datasets(database: StoreDatabase, *conditions: sa.ColumnElement[bool]) -> list[StoredDataset]:
    wanted = sa.select(*(column for column in datasets.c if column.name != "item_tallies")).where(*conditions)
    return [
        StoredDataset(
            name=row.name,
            description=_description(row.description),
            source=Source(**row.source) if row.source else None,
            progress=Progress(**row.progress),
            id=row.id,
            revision=row.revision,
            basket_count=row.basket_count,
            item_count=row.item_count,
            attached_with=row.attached_with,
        )
        for row in database.run("read datasets", wanted.order_by(datasets.c.name))
    ]


def _description(stored: Mapping[str, Any]) -> Description:
    values: dict[str, Any] = {name: tuple(one) if isinstance(one, list) else one for name, one in stored.items()}
    return Description(**values)


def find_dataset(database: StoreDatabase, name: str) -> StoredDataset | None:
    return next(iter(all_datasets(database, datasets.c.name == name)), None)


def get_dataset(database: StoreDatabase, name: str) -> StoredDataset:
    if dataset := find_dataset(database, name):
        return dataset
    known = [dataset.name for dataset in all_datasets(database)]
    raise NotFoundError(f"There is no dataset {name!r}. {suggest(name, known)} `ingest` or `attach` makes one.")


def check_unchanged(database: StoreDatabase, dataset: StoredDataset) -> None:
    """The writer's lock can be lost with its connection, so a write checks that nobody came between."""
    current = sa.select(datasets.c.id, datasets.c.revision).where(datasets.c.name == dataset.name).with_for_update()
    if tuple(database.run("check the revision", current).first() or (0, 0)) != (dataset.id, dataset.revision):
        raise BusyError(f"Another process changed {dataset.name!r} meanwhile, so nothing was stored. Run it again.")


def save_dataset(database: StoreDatabase, dataset: StoredDataset) -> StoredDataset:
    values: dict[str, Any] = {
        "name": dataset.name,
        "description": asdict(dataset.description),
        "source": asdict(dataset.source) if dataset.source else {},
        "progress": asdict(dataset.progress),
        "revision": dataset.revision,
        "basket_count": dataset.basket_count,
        "item_count": dataset.item_count,
        "attached_with": dataset.attached_with,
    }
    if dataset.id:
        database.run("update the dataset", datasets.update().where(datasets.c.id == dataset.id).values(values))
        return dataset
    check_no_lists_named(database, dataset.name)
    return replace(dataset, id=database.insert(datasets, values | {"item_tallies": b""}))


def load_tallies(database: StoreDatabase, dataset_id: int) -> Ints:
    wanted = sa.select(datasets.c.item_tallies).where(datasets.c.id == dataset_id)
    return np.frombuffer(database.run("read tallies", wanted).scalar_one(), "<i8")


def add_tallies(database: StoreDatabase, dataset_id: int, gains: Ints, *, afresh: bool = False) -> Ints:
    """Keeps how many baskets hold each item, and returns that."""
    ours = datasets.c.id == dataset_id
    before = load_tallies(database, dataset_id)
    tallies = gains.astype("<i8")
    tallies[: len(before)] += 0 if afresh else before
    database.run("write tallies", datasets.update().where(ours).values(item_tallies=tallies.tobytes()))
    return tallies


def load_vocabulary(database: StoreDatabase, dataset_id: int) -> Vocabulary:
    """A column comes quicker as one JSON text than as rows."""
    vocabulary = Vocabulary()
    columns = sa.select(*map(functions.as_json_array, (items.c.id, items.c.item, items.c.label)))
    while len(vocabulary) % _ITEMS_AT_ONCE == 0:
        first = dataset_id << 32 | len(vocabulary)
        texts = database.run("read items", columns.where(items.c.id.between(first, first + _ITEMS_AT_ONCE - 1))).one()
        ids, names, labels = (json.loads(text or "[]") for text in texts)
        if not ids:
            break
        order = np.argsort(ids).tolist()
        numbered = enumerate(map(labels.__getitem__, order), len(vocabulary))
        vocabulary.labels.update(pair for pair in numbered if pair[1] is not None)
        vocabulary.items += map(names.__getitem__, order)
    return vocabulary


def save_vocabulary(
    database: StoreDatabase, dataset_id: int, vocabulary: Vocabulary, known: int, old_labels: Mapping[int, str]
) -> None:
    """The store has the first `known` items already, with `old_labels`."""
    labels, new = vocabulary.labels, range(known, len(vocabulary))
    ids = item_ids(dataset_id, np.arange(known, len(vocabulary)))
    columns = {"id": ids, "item": vocabulary.items[known:], "label": [labels.get(number) for number in new]}
    database.load(items, {"dataset_id": dataset_id, **columns})  # type: ignore[dict-item]
    changed = [n for n in {*labels, *old_labels} if n < known and labels.get(n) != old_labels.get(n)]
    if changed:
        relabel = items.update().where(items.c.id == sa.bindparam("key")).values(label=sa.bindparam("text"))
        database.run("relabel items", relabel, [{"key": dataset_id << 32 | n, "text": labels.get(n)} for n in changed])
    if len(new) > 1000:
        database.analyze(items)


def load_groups(database: StoreDatabase, dataset_id: int) -> frozenset[tuple[str, str, str]]:
    wanted = sa.select(groups.c.level, groups.c.item, groups.c.value).where(groups.c.dataset_id == dataset_id)
    return frozenset((level, item, value) for level, item, value in database.run("read groups", wanted))


def save_groups(database: StoreDatabase, dataset_id: int, memberships: Collection[tuple[str, str, str]]) -> None:
    database.run("drop groups", groups.delete().where(groups.c.dataset_id == dataset_id))
    if memberships:
        levels, members, values = zip(*sorted(memberships), strict=True)
        database.load(groups, {"dataset_id": dataset_id, "level": levels, "item": members, "value": values})

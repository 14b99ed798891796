"""Let a later batch replace a basket, and bring what earlier releases stored to today's one form."""

import fnmatch
import hashlib
import re
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import sqlalchemy as sa
from alembic import context, op
from numpy.typing import NDArray

revision = "0007"
down_revision = "0006"

Text = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_JSON = ("description", "source", "progress", "seen", "settings", "files", "numbering")
_ALIVE, _NO_TIME, _NO_END = 2**31 - 1, -(2**63), 2**63 - 1


def upgrade() -> None:
    _make_room_for_repeats()
    _number_files()
    _compare_in_full()
    _look_for_quantities()
    _count_items()
    _complete_seen()
    _keep_readings()
    op.drop_table("miner_store_segment_tallies", schema=_schema())


def _schema() -> str | None:
    schema: str | None = context.config.attributes["schema"]
    return schema


def _table(name: str, *columns: str) -> sa.TableClause:
    typed = (sa.column(one, sa.JSON if one in _JSON else None) for one in columns)
    return sa.table(f"miner_store_{name}", *typed, schema=_schema())


def _rows(name: str, *columns: str, **where: Any) -> list[Any]:
    table = _table(name, *{*columns, *where})
    wanted = sa.select(*(table.c[one] for one in columns)).where(*(table.c[one] == where[one] for one in where))
    return list(op.get_bind().execute(wanted))


def _update(name: str, row_id: int, **values: Any) -> None:
    table = _table(name, "id", *values)
    op.get_bind().execute(table.update().where(table.c.id == row_id).values(values))


def _make_room_for_repeats() -> None:
    schema, bind = _schema(), op.get_bind()
    op.add_column("miner_store_batches", sa.Column("on_repeat", Text), schema=schema)
    op.execute(_table("batches", "on_repeat").update().values(on_repeat="add"))
    is_replaced = sa.Column("is_replaced", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("miner_store_rows", is_replaced, schema=schema)
    op.add_column("miner_store_batch_labels", sa.Column("number", sa.Integer), schema=schema)
    op.create_table(
        "miner_store_basket_labels",
        sa.Column("batch_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("basket", Text, primary_key=True),
        sa.Column("labels", Text, nullable=False),
        schema=schema,
        sqlite_with_rowid=False,
    )
    prefix = f"{bind.dialect.identifier_preparer.quote_identifier(schema)}." if schema else ""
    if not schema:  # Postgres replaces a view, which keeps its grants and the user's views on it.
        bind.exec_driver_sql("DROP VIEW miner_basket_items")
    bind.exec_driver_sql(
        f"""CREATE {"OR REPLACE " * bool(schema)}VIEW {prefix}miner_basket_items AS
            SELECT DISTINCT d.name AS dataset, r.basket, i.item
            FROM {prefix}miner_store_datasets d
            JOIN {prefix}miner_store_batches b ON b.dataset_id = d.id
            JOIN {prefix}miner_store_rows r ON r.batch_id = b.id AND NOT r.is_replaced
            JOIN {prefix}miner_store_items i ON i.id = r.item_id"""
    )


def _number_files() -> None:
    """Notes each keyless file's path and numbers. Format 0001 kept no numbers, so they come from its rows."""
    keyless = {row.id for row in _rows("datasets", "id", "description") if not row.description["basket"]}
    rows = _table("rows", "batch_id", "basket")
    key = sa.cast(rows.c.basket, sa.BigInteger)
    for batch in _rows("batches", "id", "dataset_id", "files", "basket_count", "numbering"):
        spans = batch.numbering or {}
        if batch.dataset_id in keyless and not spans:
            ends = sa.select(sa.func.min(key), sa.func.max(key)).where(rows.c.batch_id == batch.id)
            first, last = op.get_bind().execute(ends).one()
            if len(batch.files) == 1 and first is not None and last - first + 1 == batch.basket_count:
                spans = {digest: [first, last] for digest in batch.files}
            else:  # Without their numbers its files cannot give baskets back, so they are always skipped.
                _update("batches", batch.id, is_whole=True)
        numbering = {digest: {"path": batch.files[digest], "spans": [span]} for digest, span in spans.items()}
        _update("batches", batch.id, numbering=numbering)


def _compare_in_full() -> None:
    """Earlier releases spelt some keys otherwise, let a cursor run ahead, and trusted triggers too far."""
    for dataset in _rows("datasets", "id", "progress"):
        _update("datasets", dataset.id, progress=dataset.progress | {"signature": None, "cursor": None})


def _look_for_quantities() -> None:
    """Earlier releases judged each cell of a list alone. The next update judges the column before it reads it."""
    for dataset in _rows("datasets", "id", "description", "source", "progress"):
        if dataset.source and dataset.description.get("items") is not None and not dataset.progress.get("in_place"):
            _update("datasets", dataset.id, description=dataset.description | {"has_counted_names": True})


def _count_items() -> None:
    """Format 0001 kept no counts of items. A latest version's are in its baskets; an older one's in its itemsets."""
    counted = {row.version_id for row in _rows("version_items", "version_id")}
    since = {row.id: row.progress.get("kept_since", 0) for row in _rows("datasets", "id", "progress")}
    for ruleset in _rows("rulesets", "id", "dataset_id", "latest_version_id", "seen"):
        snapshot, kept_since = ruleset.seen["latest"], since[ruleset.dataset_id]
        for version in _rows("versions", "id", "basket_count", "settings", ruleset_id=ruleset.id):
            if version.id in counted:
                continue
            counts = _counts_of_itemsets(version.id, ruleset.seen["item_count"])
            if version.id == ruleset.latest_version_id:
                total, found = _counts_of_baskets(ruleset.dataset_id, snapshot, version.settings.get("level", []))
                if kept_since is not None and kept_since <= snapshot["revision"] and total == version.basket_count:
                    counts = found
                else:  # An update must not add to counts that are incomplete, so the next run starts afresh.
                    _update("rulesets", ruleset.id, watch=None)
            packed = zlib.compress(counts.astype("<i8").tobytes(), 1)
            stored = _table("version_items", "version_id", "counts").insert()
            op.get_bind().execute(stored.values(version_id=version.id, counts=packed))


def _counts_of_itemsets(version_id: int, item_count: int) -> NDArray[np.int64]:
    held = _table("version_itemsets", "version_id", "itemset_id", "support_count")
    itemsets, members = _table("itemsets", "id", "size"), _table("itemset_items", "itemset_id", "item_id")
    singles = sa.select(members.c.item_id, held.c.support_count).where(
        held.c.version_id == version_id,
        itemsets.c.id == held.c.itemset_id,
        itemsets.c.size == 1,
        members.c.itemset_id == itemsets.c.id,
    )
    counts = np.zeros(item_count, np.int64)
    for item_id, count in op.get_bind().execute(singles):
        counts[item_id & 0xFFFFFFFF] = count
    return counts


def _counts_of_baskets(dataset_id: int, snapshot: dict[str, int], levels: list[str]) -> tuple[int, NDArray[np.int64]]:
    """The number of baskets, and how many hold each item and each group of these levels."""
    numbers = {row.item: row.id & 0xFFFFFFFF for row in _rows("items", "id", "item", dataset_id=dataset_id)}
    members: dict[int, list[int]] = {}
    for level, item, value in _rows("groups", "level", "item", "value", dataset_id=dataset_id):
        if level in levels and item in numbers and f"{level}={value}" in numbers:
            members.setdefault(numbers[f"{level}={value}"], []).append(numbers[item])
    total, counts = 0, np.zeros(len(numbers), np.int64)
    for basket_count, owners, items in _chunks(dataset_id, snapshot):
        total += basket_count
        counts += np.bincount(items, minlength=len(counts))
        for group, some in members.items():
            counts[group] += len(np.unique(owners[np.isin(items, some)]))
    return total, counts


def _chunks(dataset_id: int, snapshot: dict[str, int]) -> Iterator[tuple[int, NDArray[Any], NDArray[Any]]]:
    """For the baskets of each chunk that the snapshot sees: their number, and each entry's basket and item."""
    for chunk in _rows("segments", "id", "basket_count", "entry_count", dataset_id=dataset_id):
        (blobs,) = _rows("segments", "lifetimes", "times", "sizes", "items", id=chunk.id)
        lifetimes = np.frombuffer(blobs[0], "<i8")
        times = np.frombuffer(blobs[1], "<i8") if blobs[1] else _NO_TIME
        sizes, items = (
            np.frombuffer(blob, "<u2" if len(blob) == 2 * length else "<i4").astype(np.int64)
            for blob, length in zip(blobs[2:], chunk[1:], strict=True)
        )
        seen = (lifetimes >> 32 <= snapshot["revision"]) & (lifetimes & _ALIVE > snapshot["revision"])
        seen = seen & (times >= snapshot["cutoff"]) & (sizes <= snapshot["max_size"])
        owners = np.repeat(np.arange(len(sizes)), sizes)
        yield int(seen.sum()), owners[seen[owners]], items[seen[owners]]


def _keep_readings() -> None:
    """Earlier releases took a time's numbers for seconds, and brackets in --ignore-item for a set of characters."""
    for dataset in _rows("datasets", "id", "description"):
        description = dataset.description
        patterns = {one for one in description["ignore_item"] if "[" in one}
        # A pattern also stands for its cleaned form, and is folded as items are.
        unpadded = (re.sub(r"^[\s\ufeff\u200b]+|[\s\ufeff\u200b]+$", "", one) for one in patterns)
        patterns = patterns | {unicodedata.normalize("NFC", one) for one in unpadded}
        if description["fold_case"]:
            patterns = {unicodedata.normalize("NFC", one.casefold()) for one in patterns}
        # Python 3.14 ends with an anchor that earlier ones lack.
        regexes = {one: fnmatch.translate(one)[:-2] + r"\Z" for one in sorted(patterns)}
        kept = {"ignore_regexes": regexes, "time_unit": None if description["time"] is None else "s"}
        _update("datasets", dataset.id, description=description | kept)


def _complete_seen() -> None:
    for ruleset in _rows("rulesets", "id", "dataset_id", "latest_version_id", "seen"):
        seen = {"later": None, "checksum": None, "is_stalled": False, **ruleset.seen}
        seen |= {name: seen[name] | {"end": _NO_END} for name in ("latest", "full_run")}
        if seen.get("matches_digest") is None:
            ((settings,),) = _rows("versions", "settings", id=ruleset.latest_version_id)
            seen["matches_digest"] = _matches_digest(ruleset.dataset_id, settings, seen["item_count"])
        _update("rulesets", ruleset.id, seen=seen)


def _matches_digest(dataset_id: int, settings: dict[str, Any], item_count: int) -> str:
    """Of the items that the settings' patterns pick. A label may have moved one since, so then it is unknown."""
    flags = [settings[name] for name in ("consequent", "antecedent", "require", "exclude") if settings.get(name)]
    if not flags:
        return ""
    rows = sorted(_rows("items", "id", "item", "label", dataset_id=dataset_id))
    if any(row.label is not None for row in rows):
        return "unknown"
    items, digest = [row.item for row in rows], hashlib.sha256()
    for patterns in flags:
        picked = set()
        for pattern in patterns:
            glob = pattern.replace("[", "[[]")
            picked |= {pattern} if pattern in items else {item for item in items if fnmatch.fnmatchcase(item, glob)}
        digest.update(bytes(item in picked for item in items[:item_count]))
    return digest.hexdigest()

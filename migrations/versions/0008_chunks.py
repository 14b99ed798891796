"""Give the chunks' table its name and room for amounts and a customer, and pack the datasets that lacked that room."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa
from alembic import context, op
from numpy.typing import NDArray

revision = "0008"
down_revision = "0007"

Big = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_NUMBERS = ("basket_count", "live_count", "entry_count", "largest", "changed", "oldest", "newest")
_BLOBS = ("first_key", "last_key", "fingerprints", "lifetimes", "sizes", "moment", "items", "keys")
_CARRIED = ("amount", "customer", "segments")
_ALIVE, _NO_TIME = 2**31 - 1, -(2**63)
_BASKETS_AT_ONCE, _WEIGHT = 20_000, 500_000


def upgrade() -> None:
    schema, bind = context.config.attributes["schema"], op.get_bind()
    # A new table, since SQLite renames none while any view in the database is broken.
    chunks = op.create_table(
        "miner_store_chunks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("dataset_id", sa.Integer, nullable=False),
        *(sa.Column(name, Big, nullable=False) for name in _NUMBERS),
        *(sa.Column(name, sa.LargeBinary, nullable=name in ("moment", *_CARRIED)) for name in (*_BLOBS, *_CARRIED)),
        schema=schema,
    )
    op.create_index("miner_store_chunks_dataset", chunks.name, ["dataset_id"], schema=schema)
    if schema:  # Packed arrays barely compress, and trying is slow.
        storage = ", ".join(f"ALTER {name} SET STORAGE EXTERNAL" for name in (*_BLOBS[2:], *_CARRIED))
        bind.exec_driver_sql(f"ALTER TABLE {bind.dialect.identifier_preparer.format_table(chunks)} {storage}")

    names = ("dataset_id", *_NUMBERS, *(name for name in _BLOBS if name != "moment"), "times", "segments")
    old = sa.table("miner_store_segments", *map(sa.column, ("id", *names)), schema=schema)
    for chunk_id in bind.scalars(sa.select(old.c.id).order_by(old.c.id)).all():
        chunk = dict(bind.execute(sa.select(*list(old.c)[1:]).where(old.c.id == chunk_id)).mappings().one())
        chunk["moment"] = chunk.pop("times") or None
        if chunk["segments"]:
            texts, mark, codes = bytes(chunk["segments"]).partition(b"\0")
            chunk["segments"] = texts.replace(b"\n", b"\xff") + mark + codes
        bind.execute(chunks.insert(), chunk)
    op.drop_table(old.name, schema=schema)

    typed = (sa.column(name, sa.JSON) for name in ("description", "progress", "source"))
    datasets = sa.table("miner_store_datasets", sa.column("id"), *typed, schema=schema)
    for dataset_id, description, progress, source in bind.execute(sa.select(datasets)).all():
        if not progress.get("in_place"):
            _pack(chunks, dataset_id, description, is_keyless=bool(source) and not description["basket"])


def _pack(chunks: sa.Table, dataset_id: int, description: dict[str, Any], *, is_keyless: bool) -> None:
    """Moves a dataset's baskets, with their lifetimes, from the table that has a row for each."""
    names = ("key", "born", "died", "moment", "items", "amounts", "customer", "segments")
    table = sa.table("miner_store_baskets", *map(sa.column, ("dataset_id", *names)), schema=chunks.schema)
    bind, ours = op.get_bind(), table.c.dataset_id == dataset_id
    wanted = sa.select(*list(table.c)[1:]).where(ours).order_by(table.c.key, table.c.born).limit(_BASKETS_AT_ONCE)
    repeats: dict[int, int] = {}
    rows = bind.execute(wanted).all()
    while rows:
        baskets = [_basket(row._asdict()) for row in rows]
        for basket in baskets if is_keyless else ():
            number = repeats.get(digest := _digest(basket), 0)
            repeats[digest] = number + (basket["died"] == _ALIVE)
            basket["key"] = b"%016x%08x" % (digest, number)
        for some in _parts(sorted(baskets, key=lambda basket: basket["key"])):
            bind.execute(chunks.insert(), {"dataset_id": dataset_id, **_chunk(some, description)})
        rows = bind.execute(wanted.where(sa.tuple_(table.c.key, table.c.born) > tuple(rows[-1][:2]))).all()
    bind.execute(table.delete().where(ours))


def _basket(row: dict[str, Any]) -> dict[str, Any]:
    """On SQLite the items are a JSON array, and the amounts an object. Each engine spells the segments in its way."""
    items, amounts = (json.loads(one) if isinstance(one, str) else one for one in (row["items"], row["amounts"]))
    worth = dict(zip(items, amounts, strict=True)) if isinstance(amounts, list) else amounts or {}
    segments = row["segments"] and json.dumps(json.loads(row["segments"]), ensure_ascii=False, separators=(",", ":"))
    texts = {"key": row["key"], "customer": row["customer"], "segments": segments}
    numbers = {"items": sorted(items), "amount": [worth[item] for item in sorted(worth, key=int)]}
    return row | numbers | {name: (text or "").encode() for name, text in texts.items()}


def _parts(baskets: Sequence[dict[str, Any]]) -> Iterator[Sequence[dict[str, Any]]]:
    """Each of about a chunk's weight, once its keys are padded to one width."""
    start = entries = widest = 0
    for stop, basket in enumerate(baskets, 1):
        entries, widest = entries + len(basket["items"]), max(widest, len(basket["key"]))
        if entries + (stop - start) * widest // 8 > _WEIGHT or stop == len(baskets):
            yield baskets[start:stop]
            start, entries, widest = stop, 0, 0


def _chunk(baskets: Sequence[dict[str, Any]], description: dict[str, Any]) -> dict[str, Any]:
    keys, born, died, times = (np.array([one[name] for one in baskets]) for name in ("key", "born", "died", "moment"))
    sizes, alive = [len(one["items"]) for one in baskets], died == _ALIVE

    def numbers(name: str) -> bytes:
        return _integers([number for one in baskets for number in one[name]])

    def texts(name: str) -> bytes:
        distinct, codes = np.unique(np.array([one[name] for one in baskets], object), return_inverse=True)
        return b"\xff".join(distinct.tolist()) + b"\0" + _integers(codes.tolist())

    return {
        "basket_count": len(baskets),
        "live_count": int(alive.sum()),
        "entry_count": sum(sizes),
        "largest": max(sizes),
        "changed": int(np.where(alive, born, died).max()),
        "oldest": int(times[alive].min()) if alive.any() else _NO_TIME,
        "newest": int(times[alive].max(initial=_NO_TIME)),
        "first_key": baskets[0]["key"],
        "last_key": baskets[-1]["key"],
        "fingerprints": _fingerprints(keys).astype("<u4").tobytes(),
        "lifetimes": (born << 32 | died).astype("<i8").tobytes(),
        "sizes": _integers(sizes),
        "moment": times.astype("<i8").tobytes() if description.get("time") else None,
        "items": numbers("items"),
        "keys": keys.tobytes(),
        "amount": numbers("amount") if description.get("value") else None,
        "customer": texts("customer") if description.get("customer") else None,
        "segments": texts("segments") if description.get("segment") else None,
    }


def _integers(numbers: Sequence[int]) -> bytes:
    least, most = min(numbers, default=0), max(numbers, default=0)
    return np.array(
        numbers, "<u2" if least >= 0 and most < 2**16 else "<i4" if max(-least, most) < 2**31 else "<i8"
    ).tobytes()


def _digest(basket: dict[str, Any]) -> int:
    """What a basket with no key of its own is known by."""
    items = _scramble(np.array(basket["items"], np.uint64) + np.uint64(1)).sum(keepdims=True)
    digest = _scramble(items + np.array([basket["moment"]]).astype(np.uint64))
    return int((digest + _fingerprints(np.array([basket["customer"], basket["segments"]])).sum())[0])


def _fingerprints(texts: NDArray[Any]) -> NDArray[np.uint64]:
    words = texts.astype(f"S{-(-texts.itemsize // 8) * 8}").view("<u8").reshape(len(texts), -1)
    odd = np.arange(1, 2 * words.shape[1], 2, dtype=np.uint64)
    return _scramble((_scramble(words) * odd).sum(axis=1)) >> np.uint64(32)


def _scramble(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))

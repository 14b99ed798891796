"""The votes for each item's --label. They are kept by basket, so that a replaced or removed one loses its say."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.baskets.chunks.chunk import Chunk, Columns
from miner.baskets.chunks.keys import Keys, as_keys
from miner.baskets.columns import BasketColumn, Values
from miner.compute.arrays import Ints
from miner.options.description import Attribute
from miner.readers.columns import combine, values_at
from miner.readers.rows import Column, Entries
from miner.readers.segments import Disputes
from miner.store.schema import basket_labels, batch_labels, rows


class _Joined(BasketColumn):
    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        return (
            values if len(starts) == len(values) else as_keys(np.add.reduceat(values.astype(object), starts).tolist())
        )


# For each row, the number of its item and label in eight hexadecimal digits.
VOTES = _Joined(Attribute("label", "text", "labels"))


class Ballot:
    """Numbers the pairs of an item and a label in one batch."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[str, str], int] = {}

    def votes(self, entries: Entries) -> Columns:
        if entries.labels is None:
            return {}
        both = Column(entries.items, entries.item_codes), entries.labels
        firsts, codes = combine(both, len(entries.item_codes))
        pairs = zip(*(values_at(column, firsts) for column in both), strict=True)
        numbers = np.array([self.numbers.setdefault(pair, len(self.numbers)) for pair in pairs], ">u4")
        digits = numbers[codes[np.argsort(entries.key_codes, kind="stable")]].tobytes().hex().encode()
        ends = (8 * np.cumsum(np.bincount(entries.key_codes, minlength=len(entries.keys)))).tolist()
        return {VOTES: as_keys([digits[start:end] for start, end in zip([0, *ends], ends, strict=False)])}

    def store(self, database: StoreDatabase, batch_id: int, chunks: Iterable[Chunk]) -> None:
        counts = np.zeros(len(self.numbers), np.int64)
        for chunk in chunks:
            keys, votes = ([one.decode() for one in texts.tolist()] for texts in (chunk.keys, chunk.values(VOTES)))
            database.load(basket_labels, {"batch_id": batch_id, "basket": keys, "labels": votes})
            counts += _counted(votes, len(counts))
        named = {pair: number for pair, number in self.numbers.items() if pair[1]}
        tallies = {pair: int(counts[number]) for pair, number in named.items()}
        store_tallies(database, batch_id, tallies, list(named.values()))


def store_tallies(
    database: StoreDatabase, batch_id: int, tallies: dict[tuple[str, str], int], numbers: Sequence[int] | None = None
) -> None:
    """Without `numbers`, no basket has voted: the file itself names its items."""
    if tallies:
        items, labels = zip(*tallies, strict=True)
        columns = {"item": items, "label": labels, "row_count": list(tallies.values())}
        database.load(batch_labels, {"batch_id": batch_id, **columns, **({"number": numbers} if numbers else {})})


def recount(database: StoreDatabase, batch_id: int) -> None:
    """After some of a batch's baskets were removed, replaced or given back."""
    ours = batch_labels.c.batch_id == batch_id
    tallied = sa.select(batch_labels).where(ours, batch_labels.c.number.is_not(None))
    if not (pairs := database.run("read labels", tallied).all()):
        return
    counts = np.zeros(max(pair.number for pair in pairs) + 1, np.int64)
    counting = sa.exists().where(
        rows.c.batch_id == batch_id, rows.c.basket == basket_labels.c.basket, ~rows.c.is_replaced
    )
    votes = sa.select(basket_labels.c.labels).where(basket_labels.c.batch_id == batch_id, counting)
    for some in database.stream("count labels", votes):
        counts += _counted([text for (text,) in some], len(counts))
    database.run("drop labels", batch_labels.delete().where(ours))
    tallies = {(pair.item, pair.label): int(counts[pair.number]) for pair in pairs}
    store_tallies(database, batch_id, tallies, [pair.number for pair in pairs])


def label_tallies(database: StoreDatabase, batch_ids: Sequence[int]) -> Counter[tuple[str, str]]:
    pair = (batch_labels.c.item, batch_labels.c.label)
    wanted = sa.select(*pair, sa.func.sum(batch_labels.c.row_count)).group_by(*pair)
    found = database.run("read labels", wanted.where(database.among(batch_labels.c.batch_id, batch_ids)))
    return Counter({(item, label): int(count) for item, label, count in found if count})


def _counted(votes: Iterable[str], length: int) -> Ints:
    return np.bincount(np.frombuffer(bytes.fromhex("".join(votes)), ">u4"), minlength=length)[:length]

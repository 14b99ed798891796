"""Refusing a file whose rows for a basket are neither the stored ones, nor those and more."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys, encode_keys
from miner.baskets.chunks.spool import Spool
from miner.baskets.columns import AMOUNTS
from miner.baskets.ingested.repeats import entry_codes, shared_items
from miner.compute.arrays import Ints, Mask, distinct, locate
from miner.errors import InputError
from miner.itemsets.vocabulary import Vocabulary
from miner.readers.rows import NO_TIME, Entries
from miner.readers.text import shown
from miner.text.amounts import as_decimal
from miner.text.phrases import counted, first_few

_SHOWN_ITEMS = 4
_MOST_SUMS = 10_000


class Conflicts:
    """It is given baskets and the parts that would replace them, whose tags number the files."""

    def __init__(self, names: Sequence[str], vocabulary: Vocabulary, read: Callable[[int], Iterable[Entries]]) -> None:
        self._names, self._vocabulary, self._read = names, vocabulary, read
        self._keys: list[Keys] = []
        self._example: tuple[Chunk, Chunk] | None = None
        self._doubts = Spool(), Spool()  # An amount or the time differs, as it would with one more row.

    def check(self, old: Chunk, new: Chunk) -> None:
        holds_all = shared_items(old, new) == old.sizes
        self._note(old[~holds_all], new[~holds_all])
        old, new = old[holds_all], new[holds_all]
        differs = old.times != new.times
        amounts = new.values(AMOUNTS)[locate(entry_codes(new), entry_codes(old))]
        differs[old.owners[old.values(AMOUNTS) != amounts]] = True
        for spool, chunk in zip(self._doubts, (old, new), strict=True):
            spool.append(chunk[differs])

    def refuse(self) -> None:
        olds, news = (Chunk.concat(list(spool)) for spool in self._doubts)
        for file in distinct(news.tags).tolist():
            old, new = (some[news.tags == file].in_key_order() for some in (olds, news))
            differs = ~_rows_make(old, self._rows(file, old))
            self._note(old[differs], new[differs])
        if not self._example:
            return
        old, new = self._example
        count = len(distinct_keys(self._keys))
        before, now = self._described(old, new), self._described(new, old)
        raise InputError(
            f"{counted(count, 'basket')} came again with other rows, so nothing was stored. "
            f"Basket {shown(old.keys[0].decode())} had {before}, and in {self._names[new.tags[0]]} it has {now}. "
            "If the later file corrects the earlier, give --on-repeat replace. "
            "If it adds to it, as when a basket is a customer, give --on-repeat add. "
            "If keys restart, start afresh with --replace and a second --basket, such as the day."
        )

    def _note(self, old: Chunk, new: Chunk) -> None:
        self._keys.append(old.keys)
        if len(old) and not self._example:
            self._example = old.between(0, 1), new.between(0, 1)

    def _rows(self, file: int, baskets: Chunk) -> Iterator[Ints]:
        """Reads the file again for these baskets' rows: each one's code, amount and time."""
        for entries in self._read(file):
            places, count = locate(baskets.keys, encode_keys(entries.keys)), len(entries.key_codes)
            codes = places[entries.key_codes] << 32 | self._vocabulary.encode(entries.items)[entries.item_codes]
            amounts = entries.attributes.get(AMOUNTS.attribute, np.zeros(count, np.int64))
            rows = np.array([codes, amounts, np.full(count, NO_TIME)])
            if dated := entries.row_times:  # A row with no item can give the basket its time.
                rows[2] = dated.moments[dated.entry_rows]
                bare = places[dated.key_codes] << 32 | 0xFFFFFFFF, 0 * dated.moments, dated.moments
                rows = np.hstack([rows, bare])
            yield rows[:, rows[0] >= 0]

    def _described(self, basket: Chunk, other: Chunk) -> str:
        """What sets it apart from the other comes first."""
        ours, theirs = map(self._entries, (basket, other))
        text = first_few(sorted(ours, key=lambda entry: (entry in theirs, entry)), _SHOWN_ITEMS)
        if (time := int(basket.times[0])) == other.times[0]:
            return text
        return f"{text} ({'no time' if time == NO_TIME else np.datetime_as_string(np.datetime64(time, 'us'), 'auto')})"

    def _entries(self, basket: Chunk) -> set[str]:
        items = [shown(self._vocabulary.items[number]) for number in basket.items.tolist()]
        if AMOUNTS not in basket.columns:
            return set(items)
        return {
            f"{item} at {_plain(amount)}" for item, amount in zip(items, basket.values(AMOUNTS).tolist(), strict=True)
        }


def _plain(amount: int) -> str:
    return f"{as_decimal(amount):f}".rstrip("0").rstrip(".")


def _rows_make(baskets: Chunk, rows: Iterable[Ints]) -> Mask:
    """Marks each basket that some of its rows would give, with the same amounts and time."""
    codes, amounts, times = np.concatenate(list(rows), axis=1)
    latest = baskets.times[codes >> 32]
    made = np.bincount(codes[times == latest] >> 32, minlength=len(baskets)) > 0
    codes, amounts = codes[times <= latest], amounts[times <= latest]
    order = np.lexsort((amounts, codes))
    starts, stops = (np.searchsorted(codes[order], entry_codes(baskets), side) for side in ("left", "right"))
    each = (array.tolist() for array in (baskets.owners, baskets.values(AMOUNTS), starts, stops))
    for basket, total, start, stop in zip(*each, strict=True):
        made[basket] = made[basket] and _some_add_up(amounts[order[start:stop]].tolist(), total)
    return made


def _some_add_up(amounts: Sequence[int], total: int) -> bool:
    sums: set[int] = set()
    for amount in amounts:
        sums |= {amount, *(one + amount for one in sums)}
        if total in sums or len(sums) > _MOST_SUMS:
            break
    return total in sums or (bool(amounts) and sum(amounts) == total)

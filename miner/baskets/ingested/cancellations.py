"""Orders that a later export cancels: it has their items again, but only on rows that --where leaves out."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from miner.backends.expressions import Row
from miner.baskets.chunks.chunk import Chunk
from miner.baskets.chunks.keys import Keys, distinct_keys, encode_keys
from miner.baskets.columns import AMOUNTS
from miner.baskets.ingested.repeats import Cancellation, counting_parts, entry_codes
from miner.compute.arrays import Mask, distinct, locate
from miner.errors import InputError
from miner.itemsets.vocabulary import Vocabulary
from miner.options.description import Description
from miner.readers.files import FileTable
from miner.readers.layouts import Encoder
from miner.readers.rows import Entries, LoadStats
from miner.readers.text import shown
from miner.text.phrases import counted


def cancelled_by(batches: Iterable[Row]) -> Keys:
    return distinct_keys(encode_keys(batch.cancelled or []) for batch in batches)


class LeftOutRows:
    """The rows of one file that do not match --where. Its `keys` are those that have no other row there."""

    def __init__(self, table: FileTable, description: Description, baskets: Iterable[Chunk]) -> None:
        self.name, self._table, self._description = table.name, table.unmatched(), description
        keys = distinct_keys(map(encode_keys, Encoder(description, LoadStats()).keys(self._table)))
        is_absent = np.ones(len(keys), dtype=bool)
        for chunk in baskets:
            places = locate(keys, chunk.keys)
            is_absent[places[places >= 0]] = False
        self.keys = keys[is_absent]

    def cancel(self, baskets: Chunk, vocabulary: Vocabulary) -> Mask:
        """Marks the baskets whose items are all here. A row that is later or negative is a return, and no evidence."""
        codes = [np.zeros(0, np.int64)]
        for entries in self._entries(baskets.keys):
            places = locate(baskets.keys, encode_keys(entries.keys))[entries.key_codes]
            items = np.array([vocabulary.numbers.get(item, -1) for item in entries.items], np.int64)[entries.item_codes]
            is_sale = (items >= 0) & (np.asarray(entries.attributes.get(AMOUNTS.attribute, 0)) >= 0)
            if dated := entries.row_times:
                is_sale &= dated.moments[dated.entry_rows] <= baskets.times[places]
            codes.append((places << 32 | items)[is_sale])
        sold = baskets.values(AMOUNTS) >= 0
        is_here = locate(distinct(np.concatenate(codes)), entry_codes(baskets)) >= 0
        here, missing = (np.bincount(baskets.owners[sold & one], minlength=len(baskets)) for one in (is_here, ~is_here))
        is_cancelled: Mask = (here > 0) & (missing == 0)
        return is_cancelled

    def _entries(self, keys: Keys) -> Iterator[Entries]:
        def is_wanted(texts: Sequence[str]) -> Mask:
            return locate(keys, encode_keys(texts)) >= 0

        return Encoder(self._description, LoadStats(), only_keys=is_wanted).entries(self._table)


def find_cancellations(
    files: dict[int, LeftOutRows],
    parts_of: Callable[[Keys], Chunk],
    cancelled_before: Keys,
    description: Description,
    vocabulary: Vocabulary,
) -> list[Cancellation]:
    """`files` are by their tags, in order. `parts_of` gives what the store and these files hold, by key and tag."""
    parts, found = parts_of(distinct_keys(rows.keys for rows in files.values())), list[Cancellation]()
    on_repeat = dict.fromkeys(distinct(parts.tags).tolist(), description.on_repeat)
    for tag, rows in files.items():
        earlier = parts[(parts.tags < tag) & (locate(rows.keys, parts.keys) >= 0)]
        baskets = earlier[counting_parts(earlier, on_repeat, found)].united(set())
        keys = baskets.keys[rows.cancel(baskets, vocabulary)] if len(baskets) else baskets.keys
        if description.on_repeat == "replace":
            # Said again, so that it still holds if the batch that first said it is removed.
            again = rows.keys[(locate(cancelled_before, rows.keys) >= 0) & (locate(baskets.keys, rows.keys) < 0)]
            found.append(Cancellation(tag, distinct_keys([keys, again])))
        elif len(keys):
            raise InputError(
                f"{counted(len(keys), 'basket')} came again in {rows.name} with the same items, but on rows that "
                f"--where leaves out, so nothing was stored. One is {shown(keys[0].decode())}. "
                "If the later file corrects the earlier, as when an order is cancelled, give --on-repeat replace. "
                "If such baskets still count, give --on-repeat add."
            )
    return found

"""Testing the belief behind triggers and cursors: that no other basket changed, and that a key finds its rows."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from miner.baskets.changes.touched import highest_keys, rows_of
from miner.baskets.columns import SEGMENTS
from miner.baskets.packed.chunk import Chunk
from miner.baskets.packed.copy import PackedCopy
from miner.baskets.packed.keys import encode_keys
from miner.baskets.packed.sorting import SortedRuns
from miner.compute.arrays import locate
from miner.compute.tuning import tuning
from miner.readers.tables.table import SourceTable


@dataclass(frozen=True)
class SpotCheck:
    """Use it in the snapshot of the source that gave the touched keys, and in a transaction of the store."""

    table: SourceTable
    key: Sequence[str]
    copy: PackedCopy
    read: Callable[[SourceTable], SortedRuns]
    horizon: int

    def missed_basket(self, touched: Collection[str]) -> str | None:
        """The key of an untouched basket that is not as it was stored, if a sample holds one."""
        # Stored baskets show edits and deletes. Only the source can show baskets that came.
        for sample in (self._stored_keys(), highest_keys(self.table, self.key, tuning.spot_checks)):
            if keys := sorted(set(sample).difference(touched)):
                if (rows := rows_of(self.table, self.key, keys)) is None:
                    return keys[0]
                before = _contents(self.copy.living(np.sort(encode_keys(keys))), keys)
                now = _contents((one[one.times >= self.horizon] for one in self.read(self.table.only(rows))), keys)
                if missed := next((key for key in keys if before.get(key) != now.get(key)), None):
                    return missed
        return None

    def _stored_keys(self) -> list[str]:
        random = np.random.default_rng()
        keys = self.copy.some_keys(random, tuning.spot_checks)
        if len(self.key) == 1:
            places = random.permutation(len(keys))[: tuning.spot_checks]
        else:  # Parts are looked up one by one, so scattered keys would find every combination of them.
            places = np.arange(min(tuning.spot_checks, len(keys))) + random.integers(
                max(0, len(keys) - tuning.spot_checks) + 1
            )
        return [key.decode() for key in keys[places].tolist()]


def _contents(chunks: Iterable[Chunk], keys: list[str]) -> dict[str, tuple[int, bytes, list[int]]]:
    """The time, the segments and the items of these baskets."""
    wanted, contents = np.sort(encode_keys(keys)), {}
    for chunk in chunks:
        some = chunk[locate(wanted, chunk.keys) >= 0]
        items = np.split(some.items, np.cumsum(some.sizes))
        columns = (some.keys.tolist(), some.times.tolist(), some.values(SEGMENTS).tolist(), items)
        for key, time, segments, basket in zip(*columns, strict=False):
            contents[key.decode()] = time, segments, basket.tolist()
    return contents

"""Taking a batch out. Its baskets become what loading the other batches in order would give."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from miner.backends.base import StoreDatabase
from miner.backends.expressions import Row
from miner.baskets.chunks.keys import Keys, distinct_keys
from miner.baskets.chunks.runs import SortedRuns
from miner.baskets.ingested.cancellations import cancelled_by
from miner.baskets.ingested.repeats import Cancellation, counting_parts
from miner.baskets.ingested.rows import keys_in, read_parts, set_replaced
from miner.compute.arrays import distinct
from miner.options.description import Description
from miner.store import batches
from miner.store.schema import rows


class Removal:
    """Make it in a transaction. Call `store` inside the write that gives the `keys` their `baskets`."""

    def __init__(self, database: StoreDatabase, description: Description, batch: Row, others: Sequence[Row]) -> None:
        self._database, self._batch = database, batch
        its, among = rows.alias("removed"), database.among
        self.keys = distinct_keys([keys_in(database, rows.c.batch_id == batch.id), cancelled_by([batch])])
        self.baskets = SortedRuns()
        self._marks: dict[int, list[Keys]] = defaultdict(list)  # By the tag that the parts had.
        shared = database.looked_up(rows.c.basket, sa.select(its.c.basket).where(its.c.batch_id == batch.id))
        if batch.cancelled:
            shared |= among(rows.c.basket, batch.cancelled)
        runs = read_parts(database, description, among(rows.c.batch_id, [one.id for one in others]), shared)
        cancellations = [Cancellation(one.id << 1, cancelled_by([one])) for one in others if one.cancelled]
        on_repeat = {one.id << 1 | is_replaced: one.on_repeat for one in others for is_replaced in (0, 1)}
        for keys in runs.ranges():
            parts = runs.within(keys).united(set(), by_tag=True)
            counts = counting_parts(parts, on_repeat, cancellations)
            self.baskets.add(parts[counts].united(set()))
            changes = counts == (parts.tags & 1 == 1)
            for tag in distinct(parts.tags[changes]).tolist():
                self._marks[tag].append(parts.keys[changes & (parts.tags == tag)])

    def store(self, _: int) -> None:
        batches.delete_batches(self._database, [self._batch.id])
        for tag, keys in self._marks.items():
            set_replaced(self._database, [tag >> 1], np.concatenate(keys), replaced=not tag & 1)

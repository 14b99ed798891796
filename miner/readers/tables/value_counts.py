"""A table as `attach` may look at it in place: each column's values in their true numbers, but not its rows."""

from collections.abc import Iterator, Sequence
from math import gcd

import numpy as np
import sqlalchemy as sa

from miner.backends.expressions import spelling
from miner.compute.arrays import slices
from miner.readers.columns import ByColumn
from miner.readers.rows import Formula, Rows
from miner.readers.tables.table import SourceTable

_ROWS_AT_ONCE = 20_000


class ValueCounts:
    """That is enough to fit bins, and to tell an id from a category."""

    from_file = False

    def __init__(self, table: SourceTable) -> None:
        self._table, self.name, self.columns = table, table.name, table.columns
        self.tallies = table.tallies

    def check(self, formula: Formula) -> None:
        self._table.check(formula)

    def read(self, columns: Sequence[str | Formula]) -> Iterator[Rows]:
        counted = [self._counted(name) for name in columns]
        total = int(counted[0][1].max(initial=0))
        # Steps of the golden ratio visit each place once, and make the first rows a fair sample.
        step = next(step for step in range(int(total * 0.618) + 1, total + 2) if gcd(step, total) == 1)
        for part in slices(total, _ROWS_AT_ONCE):
            places = (np.arange(part.stop - part.start) * step + part.start * step % total) % total
            cells = [[values[n] for n in np.searchsorted(ends, places, "right").tolist()] for values, ends in counted]
            yield Rows(ByColumn(cells, len(places)), range(part.start + 1, part.stop + 1))

    def _counted(self, name: str | Formula) -> tuple[list[object], np.ndarray]:
        table = self._table
        statement = table.select(column := table.computed(name), sa.func.count()).group_by(column, spelling(column))
        with table.blamed():
            rows = table.meant([name, ""], table.database.run("count a column's values", statement).all())
        return [value for value, _ in rows], np.cumsum([count for _, count in rows], dtype=np.int64)

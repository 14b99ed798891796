"""Any number of rules in order. Only the order stays in memory, and a rule is fetched when it is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from miner.compute.arrays import Floats, Ints, distinct, slices
from miner.compute.spill import Spill
from miner.records import Version
from miner.store.contents import StoredRules, counts_of

_STEP = 20_000
_ROW = np.dtype([("id", "S16"), ("numbers", np.int64, 8), ("adjusted_lift", float)])


@dataclass(frozen=True)
class RankedRules:
    spill: Spill
    order: Ints
    version: Version

    def __len__(self) -> int:
        return len(self.order)

    def __getitem__(self, rows: Ints | slice) -> StoredRules:
        found = self.spill.take(self.order[rows], _ROW)
        antecedents, consequents, ties, s, a, c = found["numbers"][:, :6].T
        counts = counts_of(self.version, s, a, c)
        return StoredRules(
            found["id"], antecedents, consequents, counts, ties, found["numbers"][:, 6:], found["adjusted_lift"]
        )

    def picked(self, rows: Ints | slice) -> "RankedRules":
        return replace(self, order=self.order[rows].copy())

    def batches(self) -> Iterator[StoredRules]:
        return (self[part] for part in slices(len(self), _STEP))

    def itemset_ids(self) -> Ints:
        """Those of all the sides, each once."""
        ids = np.zeros(0, np.int64)
        for some in replace(self, order=np.sort(self.order)).batches():
            ids = distinct(np.concatenate([ids, some.antecedents, some.consequents]))
        return ids


class RuleSorter:
    """Takes a version's rules in batches. The least key comes first, NaN last, and ties in the stored order."""

    def __init__(self, version: Version, key_type: type = float) -> None:
        self._spill, self._version, self._length = Spill(), version, 0
        # The system gives memory only to the part that gets used.
        self._keys: NDArray[Any] = np.empty(version.rule_count, key_type)
        self._ties = np.empty(version.rule_count, np.int32)

    def add(self, rules: StoredRules, keys: Floats | Ints) -> None:
        counts, rows = rules.counts, np.empty(len(rules), _ROW)
        numbers = (counts.support_count, counts.antecedent_count, counts.consequent_count)
        rows["id"], rows["adjusted_lift"] = rules.ids, rules.adjusted_lifts
        rows["numbers"] = np.column_stack([rules.antecedents, rules.consequents, rules.ties, *numbers, rules.values])
        self._spill.append(rows.tobytes())
        added = slice(self._length, self._length + len(rules))
        self._keys[added], self._ties[added], self._length = keys, rules.ties, added.stop

    def ranked(self) -> RankedRules:
        """Ends the sorter's work."""
        order = np.lexsort((self._ties[: self._length], self._keys[: self._length]))
        del self._keys, self._ties
        return RankedRules(self._spill, order.astype(np.int32), self._version)

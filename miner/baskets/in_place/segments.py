"""The segments of baskets in place: settling each basket's values, and taking the baskets apart by one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from miner.backends import functions
from miner.backends.expressions import Expression, Named, Query, constant
from miner.baskets.attributes import Attribute, Declared
from miner.baskets.in_place.scope import RowScope
from miner.baskets.taxonomy import Taxonomy
from miner.options.settings import Strategy
from miner.readers.rows import NO_TIME
from miner.readers.text import check_texts


class RowParts:
    """SQL groups the baskets by slot, which is the value itself, or a day or an hour that Python then names."""

    def __init__(self, whole: RowScope, attribute: Attribute) -> None:
        self._whole, self._attribute = whole, attribute

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter({value: sum(slots.values()) for value, slots in self._slots.items()})

    @cached_property
    def checksums(self) -> dict[str, int]:
        """Sums of hashes, on an engine that holds no store."""
        baskets = self._whole.select().subquery("baskets")
        unstable = ("basket",) if self._whole.key_forms else ("basket", "key_0")
        hashes = functions.hash_of(*(column for column in baskets.c if column.name not in unstable))
        totals = self._summed("take each segment's checksum", baskets, sa.cast(hashes, Named("DECIMAL(20, 0)")))
        return {value: sum(slots.values()) for value, slots in totals.items()}

    def scope(self, value: str, taxonomy: Taxonomy, strategy: Strategy) -> RowScope:
        slots = self._slots.get(value, {})

        def select() -> Query:
            baskets = self._whole.select().subquery("baskets")
            slot = self._slot(baskets)
            inside = slot.between(min(slots), max(slots)) if len(slots) > 1 else slot.in_(slots)
            # Numbered anew, the baskets lie close together in their bitmaps.
            return sa.select(*(column for column in baskets.c if column.name != "basket")).where(inside)

        return replace(self._whole, select=select, strategy=strategy, known_count=self.counts[value]).at(taxonomy)

    @cached_property
    def _slots(self) -> dict[str, dict[Any, int]]:
        if self._whole.known_count == 0:
            return {}
        return self._summed("count each segment's baskets", self._whole.select().subquery("baskets"), constant(1))

    def _slot(self, baskets: sa.FromClause) -> Expression:
        if isinstance(self._attribute, Declared):
            return functions.text_at(baskets.c.segments, constant(self._attribute.place))
        slot = self._attribute.slots(baskets.c.moment, constant)
        return sa.type_coerce(sa.case((baskets.c.moment > sa.literal(NO_TIME, sa.BigInteger), slot)), sa.BigInteger)

    def _summed(self, step: str, baskets: sa.FromClause, term: Expression) -> dict[str, dict[Any, int]]:
        """By value, and then by slot."""
        attribute, executor = self._attribute, self._whole.executor
        rows = sa.select(self._slot(baskets).label("slot"), term.label("term")).subquery("slots")
        summed = sa.select(rows.c.slot, sa.func.sum(rows.c.term)).where(rows.c.slot.is_not(None)).group_by(rows.c.slot)
        with executor.reading():
            found: Sequence[Sequence[Any]] = executor.fetch(step, summed, show=True)
        totals: dict[str, dict[Any, int]] = defaultdict(dict)
        for slot, total in found:
            totals[slot if isinstance(attribute, Declared) else attribute.value_of(slot)][slot] = int(total)
        check_texts(list(totals), "segment")
        return totals

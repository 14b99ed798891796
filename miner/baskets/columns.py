"""What a basket carries besides its items, as arrays: how its parts make one value, and how a chunk stores them.

`options/description.py` declares the attributes. There is one class here for each kind of them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from miner.baskets.chunks.keys import Keys, as_keys, encode_keys
from miner.compute.arrays import Ints, heads
from miner.options.description import ATTRIBUTES, Attribute, Description
from miner.readers.attributes import two_values
from miner.readers.rows import NO_TIME
from miner.readers.segments import Disputes, merged
from miner.text.amounts import MAX_AMOUNT, too_large

Values: TypeAlias = NDArray[Any]


class BasketColumn(ABC):
    is_per_item: ClassVar[bool] = False  # Otherwise a basket has one value.
    is_text: ClassVar[bool] = True
    missing: ClassVar[int | str] = ""

    def __init__(self, attribute: Attribute) -> None:
        self.attribute = attribute

    def blank(self, length: int) -> Values:
        return np.zeros(length, "S1") if self.is_text else np.full(length, self.missing)

    def from_cells(self, cells: Sequence[Any]) -> Values:
        """Of a table in the store."""
        filled: list[Any] = [self.missing if cell is None else cell for cell in cells]
        return encode_keys(filled) if self.is_text else np.array(filled, np.int64)

    @abstractmethod
    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        """One value for each run of `values`. The runs begin at `starts`, and belong to the baskets with `keys`."""

    def pack(self, values: Values) -> bytes:
        """Texts are the distinct ones with a byte 255 between them, a NUL, and the number of each basket's."""
        if not self.is_text:
            return pack_integers(values)
        texts, codes = np.unique(values, return_inverse=True)
        return b"\xff".join(texts.tolist()) + b"\0" + pack_integers(codes)

    def unpack(self, packed: bytes, length: int) -> Values:
        if not self.is_text:
            return unpack_integers(packed, length).astype(np.int64, copy=False)
        texts, _, codes = packed.partition(b"\0")
        return as_keys(texts.split(b"\xff"))[unpack_integers(codes, length)]


class _Time(BasketColumn):
    is_text, missing = False, NO_TIME

    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        return np.maximum.reduceat(values, starts)


class _Amount(BasketColumn):
    is_per_item, is_text, missing = True, False, 0

    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        may_wrap = int(np.abs(values).max(initial=0)) * len(values) > MAX_AMOUNT
        sums = np.add.reduceat(values.astype(object) if may_wrap else values, starts)
        if may_wrap and (abs(sums) > MAX_AMOUNT).any():
            raise too_large("A row's value, or a sum of them,")
        return np.asarray(sums, np.int64)


class _Text(BasketColumn):
    def merge(self, values: Values, starts: Ints, keys: Keys, disputes: Disputes) -> Values:
        """Parts nearly always agree, so only the others are looked at one by one."""
        differs = heads(values)
        differs[starts] = False
        if not differs.any():
            return values[starts]
        settled, ends = values[starts].tolist(), np.append(starts[1:], len(values))
        for run in np.flatnonzero(np.logical_or.reduceat(differs, starts)).tolist():
            settled[run] = self._settle(set(values[starts[run] : ends[run]].tolist()) - {b""}, keys[run], disputes)
        return as_keys(settled)

    def _settle(self, values: set[bytes], key: bytes, disputes: Disputes) -> bytes:
        first, *others = sorted(values)
        if others:
            raise two_values(self.attribute, key.decode(), first.decode(), others[0].decode())
        return first


class _Texts(_Text):
    def _settle(self, values: set[bytes], key: bytes, disputes: Disputes) -> bytes:
        return merged(values, disputes)


_KINDS: dict[str, Any] = {"time": _Time, "amount": _Amount, "text": _Text, "texts": _Texts}
COLUMNS: dict[str, BasketColumn] = {one.option: _KINDS[one.kind](one) for one in ATTRIBUTES}
TIMES, AMOUNTS, CUSTOMERS, SEGMENTS = (COLUMNS[option] for option in ("time", "value", "customer", "segment"))


def carried_by(description: Description) -> list[BasketColumn]:
    return [COLUMNS[attribute.option] for attribute in description.attributes]


def pack_integers(numbers: Ints) -> bytes:
    """In the narrowest of three widths, which the length then tells."""
    least, most = int(numbers.min(initial=0)), int(numbers.max(initial=0))
    return numbers.astype(
        "<u2" if least >= 0 and most < 2**16 else "<i4" if max(-least, most) < 2**31 else "<i8"
    ).tobytes()


def unpack_integers(packed: bytes, length: int) -> Ints:
    return np.frombuffer(packed, {2: "<u2", 4: "<i4"}.get(len(packed) // max(1, length), "<i8"))

"""Taking apart the long texts into which an engine has joined a column, without an object for each row."""

import numpy as np
from numpy.typing import NDArray

from miner.backends.packing import Packed, PackedIntegers
from miner.compute.arrays import Hashes, Ints, Mask, heads, scramble
from miner.readers.rows import Column, PlainTexts

_WIDEST = 64  # Bytes. Longer values go through a dictionary.
_POWERS = 10 ** np.arange(18)  # A number of up to 18 digits is sure to fit 64 bits.
_MASKS = np.array([2 ** (8 * length) - 1 for length in range(9)], np.uint64)


class SeparatorInData(Exception):
    """A value holds the separator, so this source has to be read row by row."""


def unpack(packed: Packed | PackedIntegers) -> tuple[Column, ...]:
    if isinstance(packed, PackedIntegers):
        return _integer_keys(packed.keys), _integers(packed.items)
    cells = [_column(text, packed.separator, packed.row_count, runs=False) for text in packed.cells]
    if packed.repeats is None:
        return _column(packed.keys, packed.separator, packed.row_count, runs=True), *cells
    keys = _column(packed.keys, packed.separator, len(packed.repeats), runs=True)
    return Column(keys.values, np.repeat(keys.codes, packed.repeats)), *cells


def _integer_keys(values: Ints) -> Column:
    is_first = heads(values)
    return Column(PlainTexts(_numerals(values[is_first])), _numbers_of_runs(is_first))


def _numerals(values: Ints) -> NDArray[np.bytes_]:
    """As `astype` writes them, in a tenth of its time."""
    lengths = np.searchsorted(_POWERS[1:], values, "right") + 1
    width = int(lengths.max())
    rest, digits = values * _POWERS[width - lengths], np.zeros((len(values), width), np.uint8)
    for place in reversed(range(width)):
        digits[:, place] = (rest - 10 * (rest := rest // 10) + ord("0")) * (place < lengths)
    return digits.view(f"S{width}")[:, 0]


def _numbers_of_runs(is_first: Mask) -> Ints:
    starts = np.flatnonzero(is_first)
    return np.repeat(np.arange(len(starts)), np.diff(starts, append=len(is_first)))


def _integers(values: Ints) -> Column:
    values = values.astype(np.int64, copy=False)
    if (largest := int(values.max())) > 4 * len(values):
        is_first, numbered = _numbered([values.view(np.uint64)], runs=False)
        return Column(list(map(str, values[is_first].tolist())), numbered)
    used = np.zeros(largest + 1, dtype=bool)
    used[values] = True
    return Column(list(map(str, np.flatnonzero(used).tolist())), (np.cumsum(used) - 1).take(values))


def _column(text: bytes, separator: str, length: int, *, runs: bool) -> Column:
    octets = np.frombuffer(text + separator.encode() + bytes(_WIDEST), np.uint8)
    ends = np.flatnonzero(octets == ord(separator))
    if len(ends) != length or b"\0" in text:
        raise SeparatorInData
    starts = np.concatenate([[0], ends[:-1] + 1])
    lengths = ends - starts
    if (longest := int(lengths.max())) > _WIDEST:
        numbers: dict[str, int] = {}
        codes = [numbers.setdefault(value, len(numbers)) for value in text.decode().split(separator)]
        return Column(list(numbers), np.array(codes))
    # The eight bytes from every offset, as one number: a gather then reads a whole word of each value.
    windows = np.ndarray(len(octets) - 7, "<u8", octets, strides=(1,))
    words = [windows[starts + at] & _MASKS.take(lengths - at, mode="clip") for at in range(0, max(1, longest), 8)]
    is_first, numbered = _numbered(words, runs=runs)
    values = np.column_stack([word[is_first] for word in words]).astype("<u8").view(f"S{8 * len(words)}")
    if runs and text.isascii() and lengths.min():
        return Column(PlainTexts(values[:, 0].astype(f"S{longest}")), numbered)
    return Column(list(map(bytes.decode, values[:, 0].tolist())), numbered)


def _numbered(words: list[Hashes], *, runs: bool) -> tuple[Mask, Ints]:
    """Marks one row of each value, and numbers the rows by those. With `runs`, only neighbours share a value."""
    if runs:
        is_first = np.logical_or.reduce([heads(word) for word in words])
        return is_first, _numbers_of_runs(is_first)
    twins = _twins(words)
    is_first = twins == np.arange(len(twins))
    return is_first, (np.cumsum(is_first) - 1).take(twins)


def _twins(words: list[Hashes]) -> Ints:
    """For each row, one row with the same value, and the same one for all such rows.

    Rows write their number into a hash table and read back the winner. Those that differ from it try again.
    """
    rows = np.arange(len(words[0]))
    twins, attempt = rows.copy(), 0
    while len(rows):
        attempt += 1
        weights = scramble(np.arange(1, len(words) + 1, dtype=np.uint64) + np.uint64(attempt << 8)) | np.uint64(1)
        hashes = sum(
            (word * weight for word, weight in zip(words[1:], weights[1:], strict=True)), words[0] * weights[0]
        )
        slots = (hashes >> np.uint64(47)).view(np.int64)
        table = np.empty(2**17, np.int32)
        table[slots] = np.arange(len(rows), dtype=np.int32)
        winners = table.take(slots)
        twins[rows] = rows.take(winners)
        lost = np.flatnonzero(np.logical_or.reduce([word.take(winners) != word for word in words]))
        rows, words = rows[lost], [word[lost] for word in words]
    return twins

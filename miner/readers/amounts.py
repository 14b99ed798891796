"""From the cells of --value to amounts."""

from collections.abc import Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from miner.backends.packing import AS_WRITTEN
from miner.compute.arrays import Ints, Mask
from miner.readers.columns import Places, encode
from miner.readers.conventions import Conventions
from miner.readers.numerals import BOOLEANS
from miner.readers.rows import Column, LoadStats
from miner.readers.text import shown
from miner.text.amounts import amount_of
from miner.text.phrases import counted

NOT_NUMBERS = "cells of --value that are no number"


class Amounts(NamedTuple):
    amounts: Ints  # 0 for a cell that is empty, or no number.
    unread: Mask  # The cells that are no number.
    example: str | None  # One of them.


def read_amounts(cells: Sequence[Any] | Column, nulls: set[str], conventions: Conventions, places: Places) -> Amounts:
    """A `Column` is one that an engine has packed."""
    if isinstance(cells, Column):
        return _packed_amounts(cells, nulls, places)
    texts, codes = encode(cells, cleaned=True)
    holders = np.zeros(len(texts), np.int64)
    holders[codes] = np.arange(len(codes))
    floats = {text for text, row in zip(texts, holders.tolist(), strict=True) if isinstance(cells[row], float)}

    def amount(text: str) -> int | None:
        if text in nulls:
            return 0
        # Past 15 digits a float holds the noise of its arithmetic, which would decide on which side a half falls.
        digits = f"{float(text):.15g}" if text in floats else conventions.digits(str(BOOLEANS.get(text, text)))
        return None if digits is None else amount_of(digits)

    found = places.convert(Column(texts, codes), amount)
    amounts, unread = np.array([one or 0 for one in found], np.int64), np.array([one is None for one in found], bool)
    return Amounts(amounts[codes], unread[codes], texts[int(unread.argmax())] if unread.any() else None)


def _packed_amounts(column: Column, nulls: set[str], places: Places) -> Amounts:
    is_written = np.array([not text or text[0] == AS_WRITTEN for text in column.values])
    amounts, unread = np.zeros(len(is_written), np.int64), np.zeros(len(is_written), bool)
    amounts[~is_written] = list(map(int, compress(column.values, ~is_written)))
    written = read_amounts([text[1:] for text in compress(column.values, is_written)], nulls, Conventions(), places)
    amounts[is_written], unread[is_written] = written.amounts, written.unread
    return Amounts(amounts[column.codes], unread[column.codes], written.example)


def report_unread(stats: LoadStats, count: int, example: str, where: str) -> None:
    stats.left_out[NOT_NUMBERS] += count
    stats.warnings.append(
        f"--value found no number in {counted(count, 'cell')} of {where}, such as {shown(example)}. "
        "Each was taken as NULL, as --null would."
    )

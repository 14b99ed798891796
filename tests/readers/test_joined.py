"""Columns that an engine joined into one text come apart as they were, whether or not they look like numbers."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from miner.backends.packing import SEPARATOR, Packed, PackedIntegers
from miner.readers.tables.joined import unpack

NUMBERS = st.integers(0, 19).flatmap(lambda digits: st.integers(0, 10**digits)).map(str)
NEAR_NUMBERS = st.sampled_from(["", "00", "07", "-1", "+1", "1.0", "1e3", " 1", "1 ", "٣", "9" * 19, "9" * 70])


def texts(column):
    values = list(column.values)
    assert values[-1] == column.values[len(values) - 1]
    return [values[code] for code in column.codes]


@pytest.mark.parametrize("separator", [",", SEPARATOR])
@given(st.lists(NUMBERS, min_size=1), st.lists(NEAR_NUMBERS, max_size=1), st.integers(0, 9))
@example(["1", "2"], [""], 1)
@example(["1", "2"], ["07"], 1)
@example(["0", "10", "10", "9", "999999999999999999"], [], 0)
def test_texts(separator, numbers, odd, place):
    values = [*numbers[:place], *odd, *numbers[place:]]
    joined = separator.join(values).encode()
    assert list(map(texts, unpack(Packed(len(values), joined, [joined], separator=separator)))) == [values, values]


@given(st.lists(st.integers(0, 2**31 - 1) | st.integers(0, 12), min_size=1))
def test_integers(numbers):
    values = np.array(numbers, ">i4")
    assert list(map(texts, unpack(PackedIntegers(values, values)))) == [list(map(str, numbers))] * 2

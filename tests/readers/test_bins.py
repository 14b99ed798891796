from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from miner.errors import InputError, UsageError
from miner.options.description import Description
from miner.readers.files import open_file
from miner.readers.resolving import resolve_columns
from tests.readers.loading import NativeTable, load_table, shape


def binned(values, flag="x"):
    return load_table(NativeTable(["x"], [(value,) for value in values]), bin=(flag,))


def sizes(loaded):
    return Counter(item for items in loaded.lists for item in items)


def test_equal_frequency():
    assert sizes(binned([*range(9), None])) == {"x=(-inf,3)": 3, "x=[3,6)": 3, "x=[6,inf)": 3}


def test_a_dominant_value_stands_alone():
    assert sizes(binned([0] * 20 + [1, 2, 3, 4])) == {"x=(-inf,1)": 20, "x=[1,3)": 2, "x=[3,inf)": 2}
    assert sizes(binned([1, 2, *[5] * 20, 8])) == {"x=(-inf,5)": 2, "x=[5,8)": 20, "x=[8,inf)": 1}
    assert sizes(binned([5, 5])) == {"x=(-inf,inf)": 2}


@given(st.lists(st.integers(-8, 8), min_size=1), st.integers(2, 6), st.randoms())
def test_edges_ignore_row_order_and_leave_no_bin_empty(values, bins, random):
    loaded = binned(values, f"x={bins}")
    edges = loaded.description.edges["x"]
    assert binned(random.sample(values, len(values)), f"x={bins}").description.edges["x"] == edges
    assert len(sizes(loaded)) == len(edges) + 1 >= min(bins, len(set(values)))
    for value, (item,) in zip(values, loaded.lists, strict=True):
        low, high = map(float, item[3:-1].split(","))
        assert low <= value < high
        assert values.count(value) * bins < len(values) or sizes(loaded)[item] == values.count(value)


@given(st.sets(st.floats(-1e6, 1e6), min_size=7), st.integers(2, 6))
def test_distinct_values_fill_bins_evenly(values, bins):
    counts = sizes(binned(values, f"x={bins}")).values()
    assert len(counts) == bins and max(counts) - min(counts) <= 1


def test_given_edges():
    assert binned([17.9, 18, 40], "x=18,40").lists == [["x=(-inf,18)"], ["x=[18,40)"], ["x=[40,inf)"]]
    assert binned([1, 20], "x=18,").lists == [["x=(-inf,18)"], ["x=[18,inf)"]]


@pytest.mark.parametrize("flag", ["x=1", "x=5000", "x=3,2", "x=a,b", "x=nan,1", "x="])
def test_bad_bins(flag):
    with pytest.raises(UsageError, match="--bin"):
        binned([1], flag)


@pytest.mark.parametrize(
    "cells",
    [["0.5", "1.25", "1250"], ["0,5", "1,250", "1.250"], ["0.5", "1.250", "1,250"], ["5e-1", "１．２５", "1 250"]],
)
def test_ways_to_write_numbers(load, cells):
    assert load("x;y\n" + "".join(f"{cell};a\n" for cell in cells), bin=("X",)).description.edges == {"x": [1.25, 1250]}


@pytest.mark.parametrize(("cell", "message"), [("1,250", "thousands"), ("n/a", "--null"), ("inf", "not a number")])
def test_unclear_numbers(load, cell, message):
    with pytest.raises(InputError, match=f"line 3: '{cell}'.*{message}"):
        load(f"x;y\n1;a\n{cell};a\n", bin=("x",))


def test_edges_are_fitted_on_all_files_and_then_stay(write):
    asked = Description(bin=("x=2",))
    with open_file(str(write("x\n1\n2\n", "a")), asked) as a, open_file(str(write("X\n3\n4\n", "b")), asked) as b:
        description = resolve_columns(asked, [a, b], None)
    with open_file(str(write("x\n-50\n99\n")), description) as later:
        assert shape(later, description).lists == [["x=(-inf,3)"], ["x=[3,inf)"]]

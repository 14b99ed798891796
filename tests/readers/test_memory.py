import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import miner
from miner.errors import InputError, UsageError
from tests.readers.loading import LONG, load_memory


def test_any_iterable_of_baskets():
    baskets = (basket for basket in [["a", 1.0], [], {"b"}, iter([True, 1, None])])
    assert load_memory(baskets).lists == [["1", "a"], [], ["b"], ["1", "true"]]


def test_a_string_is_no_basket():
    with pytest.raises(InputError, match="basket 2: 'milk' is not a list"):
        load_memory([["a"], "milk"])
    with pytest.raises(UsageError, match="dict"):
        load_memory({"a": [1]})


def test_frames():
    frame = pd.DataFrame(
        {"order": [1.0, 1.0, np.nan, 2.0], "item": ["a", "b", "c", None], "n": pd.array([1, 20, 3, None], "Int64")}
    )
    assert load_memory(frame, **LONG).baskets == {"1": {"a", "b"}, "2": set()}
    assert load_memory(frame.set_index("order"), where="n > 3", **LONG).baskets == {"1": {"b"}}
    assert load_memory(pd.DataFrame({"a": [True, False], "b": [True, False]})).lists == [["a", "b"], []]
    assert load_memory(pd.DataFrame([["a", "b"], ["c", None]]), layout="baskets").lists == [["a", "b"], ["c"]]
    assert load_memory(pd.DataFrame({"a": np.float32([0.1])}), layout="table").lists == [["a=0.1"]]
    assert load_memory(pd.DataFrame({"a": [["x", "y"], np.nan]}), items="a").lists == [["x", "y"], []]


def test_slow_libraries_wait_until_they_are_needed():
    program = """
import sys
import miner.readers.files, miner.readers.layouts
from miner.options.description import Description
from miner.readers.memory import memory_table
memory_table([["a"]], Description())
assert not {"pandas", "pyarrow", "python_calamine"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_short_floats_are_not_widened():
    floats = pd.Series([0.1, None], dtype="float32")
    in_lists = pd.Series([[0.1], None], dtype=pd.ArrowDtype(pa.list_(pa.float32())))
    for series in (in_lists, floats.astype("category"), floats.astype("float[pyarrow]")):
        assert load_memory(pd.DataFrame({"i": series}), items="i").lists == [["0.1"], []]


def test_the_same_data_again_is_added_with_a_warning(caplog):
    store, frame = miner.connect(":memory:"), pd.DataFrame({"a": [True, False], "b": [True, True]})
    store.ingest("d", frame)
    store.ingest("d", frame[::-1])
    assert "already in batch" not in caplog.text
    assert store.ingest("d", frame.copy()).basket_count == 6
    assert "the DataFrame is already in batch 1" in caplog.text

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import miner
from miner.errors import InputError, UsageError
from tests.readers.loading import advised, load_memory

MARKS = np.array([[1, 0, 1], [0, 0, 0], [0, 1, 1]])
BASKETS = [["0", "2"], [], ["1", "2"]]


@pytest.mark.parametrize("layout", [None, "onehot", "baskets"])
@pytest.mark.parametrize(
    "make",
    [
        np.array,
        np.float32,
        np.bool_,
        np.ndarray.tolist,
        lambda marks: np.where(marks, 1, np.nan),
        sparse.csr_matrix,
        sparse.coo_array,
        sparse.lil_matrix,
        lambda marks: sparse.csc_array(marks * 3 - np.eye(3, k=1) * (1 - marks)),
    ],
)
def test_marks_are_one_hot(make, layout):
    assert load_memory(make(MARKS), layout=layout).lists == BASKETS


def test_flags_for_columns_apply():
    flags = {"column_names": ("a", "b", "c"), "exclude_column": ("c",)}
    for matrix in (MARKS, sparse.csr_array(MARKS)):
        assert load_memory(matrix, **flags).lists == [["a"], [], ["b"]]
        assert load_memory(matrix, where="c = 1", **flags).lists == [["a"], ["b"]]


def test_an_array_of_item_numbers_is_still_lists():
    assert load_memory(np.array([[0, 5], [1, 7]])).lists == [["0", "5"], ["1", "7"]]
    assert load_memory(np.array([[0, 1], [1, 0]]), layout="baskets").lists == [["0", "1"]] * 2
    assert load_memory([[0, 1], [1]]).lists == [["0", "1"], ["1"]]


def test_an_array_of_amounts_has_two_readings():
    amounts = np.array([[2, 0, 0], [0, 0, 3]])
    with pytest.raises(UsageError, match=r"layout='onehot'.*layout='baskets'"):
        load_memory(amounts)
    assert load_memory(amounts, layout="onehot").lists == [["0"], ["2"]]
    assert load_memory(amounts, layout="baskets").lists == [["0", "2"], ["0", "3"]]


def test_a_matrix_and_a_frame_feed_one_dataset():
    store = miner.connect(":memory:")
    store.ingest("d", sparse.csr_array(MARKS))
    load = store.ingest("d", pd.DataFrame([[1, 1, 0]]))
    assert (load.basket_count, load.item_count) == (4, 3)


def test_a_wide_matrix_is_never_made_dense():
    rows = np.arange(70_000)
    loaded = load_memory(sparse.coo_array((np.ones(len(rows)), (rows, rows % 3_000))))
    assert loaded.lists == [[str(row % 3_000)] for row in rows]


def test_a_column_of_totals_is_no_item():
    frame = pd.DataFrame({"tea": [0, 1] * 10, "total": [3.5, 2] * 10})
    with pytest.raises(InputError, match="'total' is above 0") as error:
        load_memory(frame, layout="onehot")
    assert load_memory(frame, layout="onehot", exclude_column=advised(error.value, "--exclude-column")[:1]).lists[
        1
    ] == ["tea"]
    assert load_memory(frame, layout="onehot", column=("tea", "total")).lists[0] == ["total"]

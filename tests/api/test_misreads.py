"""What could be read in two ways is read as the user meant it, or they are told."""

import pytest

import miner


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


def test_a_computed_float_keeps_what_is_right_on_it(store):
    store.ingest("shop", [["a", "b"]] * 21 + [["a"]] * 282)
    assert store.mine("shop", min_support=21 / 303, min_confidence=21 / 303).rule_count == 2
    assert len(store.rules("shop", min={"confidence": 21 / 303}, min_support=21 / 303)) == 2
    store.ingest("shop", [["a", "b"]] * 21 + [["a"]] * 282, on_repeat="add")
    assert store.update("shop")[0].rule_count == 2

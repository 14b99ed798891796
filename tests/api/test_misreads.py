"""What could be read in two ways is read as the user meant it, or they are told."""

from pathlib import Path

import pytest

import miner
from miner.backends.lakes import check_plain_parquet


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


def test_a_computed_float_keeps_what_is_right_on_it(store):
    store.ingest("shop", [["a", "b"]] * 21 + [["a"]] * 282)
    assert store.mine("shop", min_support=21 / 303, min_confidence=21 / 303).rule_count == 2
    assert len(store.rules("shop", min={"confidence": 21 / 303}, min_support=21 / 303)) == 2
    store.ingest("shop", [["a", "b"]] * 21 + [["a"]] * 282)
    assert store.update("shop")[0].rule_count == 2


@pytest.mark.parametrize("inside", ["", "/", "/year=2024/month=1", "/*.parquet", "/year=*/part-0.parquet"])
@pytest.mark.parametrize(("log", "kind"), [("_delta_log", "Delta"), (".hoodie", "Hudi")])
def test_a_folder_with_a_log_is_not_read_as_plain_parquet(tmp_path, inside, log, kind):
    (tmp_path / "lines" / log).mkdir(parents=True)
    check_plain_parquet(f"{tmp_path}/plain{inside}", lambda path: Path(path).exists())
    with pytest.raises(miner.InputError, match=f"lines is a {kind} table"):
        check_plain_parquet(f"{tmp_path}/lines{inside}", lambda path: Path(path).exists())

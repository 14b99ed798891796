"""What could be read in two ways is read as the user meant it, or they are told."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import miner
from miner.backends.lakes import check_plain_parquet
from miner.cli.app import app
from miner.itemsets.vocabulary import Vocabulary
from miner.rules.patterns import matching
from tests.readers.loading import load_memory

MUGS = ["Mug [L] blue", "Mug Large", "Tea"]


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


def test_a_repeated_flag_is_named_and_the_last_wins(tmp_path):
    (path := tmp_path / "lines.csv").write_text("id,day,item,other\n1,1,a,x\n2,1,b,y\n3,1,c,z\n")
    flags = "--basket id --basket day --item other --item item --where id>2 --where=id>1 --raw --raw --format json"
    result = CliRunner().invoke(app, ["ingest", "shop", str(path), "--db", ":memory:", *flags.split()])
    assert [line.split()[1] for line in result.stderr.splitlines() if "only the last" in line] == ["--item", "--where"]
    assert json.loads(result.stdout)[0]["basket_count"] == 2


@pytest.mark.parametrize(
    ("pattern", "kept", "warning"),
    [
        ("Mug [L]*", ["Mug [L] blue", "Tea"], "'Mug [L]*' matches 'Mug Large'"),
        ("* [L] *", MUGS, "does not match 'Mug [L] blue'"),
        ("Mug [[]L]*", ["Mug Large", "Tea"], None),
        ("Mug [L] blue", ["Mug Large", "Tea"], None),
        ("Mug [*", ["Mug Large", "Tea"], None),
    ],
)
def test_ignore_item_says_where_brackets_matter(pattern, kept, warning):
    loaded = load_memory([MUGS], ignore_item=(pattern,))
    assert loaded.lists == [sorted(kept)]
    assert warning in loaded.warnings if warning else not loaded.warnings


@pytest.mark.parametrize(("pattern", "warns"), [("Mug [L]*", True), ("Mug [L] blue", False), ("Mug ?L?*e", False)])
def test_other_patterns_say_where_brackets_matter(pattern, warns, caplog):
    assert matching(Vocabulary(MUGS), [pattern], "--exclude").tolist() == [True, False, False]
    assert ("--exclude reads brackets as text" in caplog.text) == warns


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

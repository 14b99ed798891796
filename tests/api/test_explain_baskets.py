"""`explain --baskets`. The matrix asks it of every storage; these are its keys, formats and refusals."""

import csv
import io
import json

import duckdb
import pandas
import pytest

import miner
from tests import owner

# Collations, numbers and UTF-16 would each put these in another order.
KEYS = ["10", "9", "B", "a", "a b", "a|b", "ab", "é", "\uff5e", "\U0001f600", "x" * 300, *map(str, range(100, 160))]


def listed(store, rule, side, name="d"):
    return [one.key for one in store.explain(name, rule, baskets=side)]


def test_keys_come_in_code_point_order(store, keeping, small_pieces):
    rows = [(key, item) for n, key in enumerate(KEYS) for item in ("ab" if n < 11 or n % 3 else "a")]
    store.ingest("d", pandas.DataFrame(rows, columns=["id", "item"]), basket="id", item="item")
    store.mine("d", min_count=1, min_confidence=0)
    expected = sorted(key for key, item in rows if item == "b")
    found = store.explain("d", "a => b", baskets="for")
    assert [one.key for one in found] == expected
    assert (found[-1], found[3:5]) == (miner.Key(expected[-1]), list(map(miner.Key, expected[3:5])))
    assert found.to_pandas().to_dict("list") == found.to_arrow().to_pydict() == {"key": expected}
    assert listed(store, "a => b", "against") == sorted(set(KEYS) - set(expected))
    assert listed(store, "b => a", "against") == []


@pytest.mark.parametrize("engine", ["sqlite", "postgres", "duckdb"])
@pytest.mark.parametrize("packed", [False, True])
def test_composite_keys_read_the_same_everywhere(request, sqlite_url, tmp_path, engine, packed):
    statements = (
        "CREATE TABLE lines (till text, number integer, item text)",
        "INSERT INTO lines VALUES ('a|b', 9, 'x'), ('a|b', 9, 'y'), ('a', 10, 'x'), ('a', 10, 'y'), ('a', 9, 'x'), "
        "('a', 9, 'y'), ('B', 1, 'x'), ('B', 1, 'y'), ('B', 2, 'x')",
    )
    url, source = request.getfixturevalue("postgres_url") if engine == "postgres" else sqlite_url, None
    if engine == "duckdb":
        with duckdb.connect(source := str(tmp_path / "lines.duckdb")) as connection:
            connection.execute("; ".join(statements))
    else:
        owner.run(url, *statements)
    with miner.connect(url) as store:
        store.attach("d", table="lines", source=source, basket=["till", "number"], item="item", packed=packed)
        store.mine("d", min_count=1)
        assert listed(store, "x => y", "for") == ["B|1", "a\\|b|9", "a|10", "a|9"]
        assert listed(store, "x => y", "against") == ["B|2"]


def test_they_are_the_baskets_of_the_version_that_explain_shows(store, keeping):
    store.ingest("d", [["a", "b"], ["a", "b"], ["a"], ["b", "c"]])
    store.mine("d", min_count=1, min_confidence=0.6)
    store.mine("d", min_count=1, min_confidence=0.7)
    store.ingest("d", [["a", "b"], ["a"], ["a"]])
    store.remove("d", basket=1)
    assert store.explain("d", "a => b").version == 1
    assert (listed(store, "a => b", "for"), listed(store, "a => b", "against")) == (["1", "2"], ["3"])
    store.update("d")
    with pytest.raises(miner.NotFoundError, match=r"Version 1 of 'd' is the last to hold this rule.*latest, 3"):
        listed(store, "a => b", "for")
    store.tag("d", 1, "first")
    store.mine("d", min_count=1, min_confidence=0.8)
    store.prune("d", keep=1)  # With it goes the version that tells of the change.
    with pytest.raises(miner.NotFoundError, match="last to hold this rule"):
        listed(store, "a => b", "for")
    store.mine("d", min_count=1, min_confidence=0.4)
    assert listed(store, "a => b", "for") == ["2", "5"]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_an_earlier_version_is_refused_once_its_groups_have_changed(store, tmp_path):
    (kinds := tmp_path / "kinds.csv").write_text("item,kind\na,x\nb,z\nc,y\n")
    store.ingest("d", [["a", "c"], ["b", "c"], ["b"]], groups={"kind": kinds})
    store.mine("d", min_count=1, min_confidence=0.9, level="kind")
    kinds.write_text("item,kind\na,x\nb,x\nc,y\n")
    store.update("d")
    with pytest.raises(miner.NotFoundError, match=r"counted 1 for this rule.*groups have changed"):
        listed(store, "kind=x => kind=y", "for")


def test_rows_with_no_key_are_refused_unless_customers_are_listed(store, url, keeping):
    owner.run(
        url,
        "CREATE TABLE visits (who text, day date, items text)",
        "INSERT INTO visits VALUES ('ann', '2024-01-01', 'a,b'), ('ann', '2024-01-02', 'c'), ('bo', '2024-01-01', 'a')",
    )
    store.attach("d", table="visits", items="items", customer="who", time="day")
    store.mine("d", min_count=1)
    with pytest.raises(miner.UsageError, match=r"--baskets.*--basket COL"):
        listed(store, "a => b", "for")
    store.mine("d", min_count=1, later="any")
    assert (listed(store, "a => c", "for"), listed(store, "a => c", "against")) == (["ann"], ["bo"])


def test_a_source_that_has_moved_on_is_refused(sqlite_url, tmp_path):
    with duckdb.connect(source := str(tmp_path / "lines.duckdb")) as connection:
        connection.execute("CREATE TABLE lines AS FROM (VALUES (1, 'a'), (1, 'b'), (2, 'a')) rows (id, item)")
    with miner.connect(sqlite_url) as store:
        store.attach("d", table="lines", source=source, basket="id", item="item")
        store.mine("d", min_count=1)
        with duckdb.connect(source) as connection:
            connection.execute("UPDATE lines SET id = id + 5")
        with pytest.raises(miner.InputError, match="Run `update`"):
            listed(store, "a => b", "for")


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_on_the_command_line(cli, store):
    store.ingest("d", [["a", "b"]] * 25 + [["a"]])
    store.mine("d", min_count=1)
    command, rows = ("explain", "d", "a => b", "--baskets"), [{"key": key} for key in sorted(map(str, range(1, 26)))]
    assert json.loads(cli(*command, "for", "--format", "json").stdout) == rows
    assert list(map(json.loads, cli(*command, "for", "--format", "jsonl").stdout.splitlines())) == rows
    assert list(csv.DictReader(io.StringIO(cli(*command, "for", "--format", "csv").stdout))) == rows
    assert "20 of 25 baskets" in cli(*command, "for").stdout
    assert cli(*command, "against").stdout.split()[-3:] == ["26", "1", "basket."]
    assert "Did you mean 'against'" in cli(*command, "agains", status=2).stderr
    assert "--examples" in cli(*command, "for", "--examples", 3, status=2).stderr

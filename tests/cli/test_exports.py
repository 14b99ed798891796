"""Columns are spelt in bulk, and give what the csv and json modules give for each row."""

import csv
import io
import json
import subprocess
import sys

import pytest

import miner

COUNTING = "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
ODD = """SELECT i, i / 7.0 AS share, 'k' || i AS word, CASE WHEN i % 3 = 0 THEN 1.0 / (i + 1) / 1e5 END AS gaps,
    CASE i % 4 WHEN 0 THEN 'a, "b"' WHEN 1 THEN 'é' || i WHEN 2 THEN '' END AS "a ""text",
    NULL AS nothing_at_all FROM n"""


def as_csv(rows):
    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


FORMATS = {
    "csv": as_csv,
    "jsonl": lambda rows: "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows),
    "json": lambda rows: "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]\n",
}


@pytest.mark.parametrize("form", FORMATS)
def test_a_long_query_is_spelt_by_a_second_process(store, url, form):
    store.ingest("d", [["a"]])
    query = f"{COUNTING.format(15_000)} {ODD}".replace("7.0", "CAST(7 AS float)").replace("1.0", "CAST(1 AS float)")
    command = [sys.executable, "-m", "miner", "sql", query, "--format", form, "--db", url]
    done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
    assert (done.stdout, done.stderr) == (FORMATS[form](list(store.sql(query))), "")


def test_equal_values_of_different_types_keep_their_spelling(tmp_path):
    miner.connect(path := tmp_path / "store.db").ingest("d", [["a"]])
    query = "SELECT column1 AS mixed, column2 AS floats FROM (VALUES (1, 0.0), (1.0, -0.0), ('1', 9e999), (NULL, NULL))"
    command = [sys.executable, "-m", "miner", "sql", query, "--db", path, "--format", "csv"]
    assert subprocess.check_output(command, text=True) == "mixed,floats\n1,0.0\n1.0,-0.0\n1,inf\n,\n"


@pytest.mark.parametrize("verb", ["rules", "itemsets"])
def test_listings_are_their_records(cli, store, monkeypatch, verb):
    monkeypatch.setattr("miner.listing._STEP", 7)
    store.ingest("d", [["a", 'b"', "c"], ["a", 'b"'], ["a", "d,e"], ["c", "d,e"]], labels={"a": "Ä"})
    store.mine("d", min_count=1, min_confidence=0)
    rows = [vars(one) for one in getattr(store, verb)("d")]
    assert len(rows) > 7
    assert cli(verb, "d", "--format", "jsonl").stdout == FORMATS["jsonl"](rows)
    joined = [{key: ", ".join(one) if isinstance(one, tuple) else one for key, one in row.items()} for row in rows]
    assert cli(verb, "d", "--format", "csv").stdout == as_csv(joined)

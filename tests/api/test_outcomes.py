"""--outcome, and `predict`."""

import json
import math
import random
import runpy
from collections import Counter
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
import sqlalchemy as sa
from scipy.stats import mannwhitneyu

import miner
from miner.readers.outcomes import separating_edges
from tests import owner

requests = runpy.run_path(Path(__file__).parents[2] / "examples" / "requests_log.py")["requests"]
OUTCOME = "status=failed"


def log(count, seed=0):
    return pd.DataFrame(requests(count, seed)).replace({"token": {"": None}})


def causes(store, name="d"):
    return {tuple(label.partition(" ≥ ")[0] for label in rule.antecedent_labels) for rule in store.rules(name)}


@pytest.fixture
def quick_store(sqlite_url):
    with miner.connect(sqlite_url) as store:
        yield store


def textbook_edges(rows):
    """Fayyad and Irani's recursion on sorted (value, class), as their paper has it."""

    def entropy(some):
        return -sum(n / len(some) * math.log2(n / len(some)) for n in Counter(label for _, label in some).values())

    def mixed(cut):
        return (cut * entropy(rows[:cut]) + (len(rows) - cut) * entropy(rows[cut:])) / len(rows)

    cuts = [cut for cut in range(1, len(rows)) if rows[cut - 1][0] < rows[cut][0]]
    if not cuts:
        return []
    cut = min(cuts, key=lambda cut: round(mixed(cut), 12))
    k, k1, k2 = (len({label for _, label in some}) for some in (rows, rows[:cut], rows[cut:]))
    delta = math.log2(3**k - 2) - (k * entropy(rows) - k1 * entropy(rows[:cut]) - k2 * entropy(rows[cut:]))
    if entropy(rows) - mixed(cut) <= (math.log2(len(rows) - 1) + delta) / len(rows):
        return []
    return [*textbook_edges(rows[:cut]), (rows[cut - 1][0] + rows[cut][0]) / 2, *textbook_edges(rows[cut:])]


def test_the_edges_are_the_textbooks():
    rng, found = random.Random(0), Counter()
    for _ in range(60):
        rates = [rng.choice([0, 0.1, 0.5, 0.9, 1]) for _ in range(4)]
        values = [rng.randrange(40) for _ in range(rng.choice([8, 40, 200]))]
        rows = sorted((value / 8, rng.random() < rates[value // 10]) for value in values)
        distinct, places = np.unique([value for value, _ in rows], return_inverse=True)
        edges = separating_edges(distinct, np.bincount(places), np.bincount(places, [label for _, label in rows]))
        assert edges == textbook_edges(rows)
        found[len(edges)] += 1
    assert found.keys() >= {0, 1, 2}


@pytest.mark.parametrize("seeds", [pytest.param(1, marks=pytest.mark.quick), 10])
def test_exactly_the_planted_causes_are_found(quick_store, seeds):
    planted = {("payload_kb", "region=eu"), ("token=(missing)",), ("endpoint=/login", "release=v3", "system=ios")}
    right = 0
    for seed in range(seeds):
        quick_store.ingest("d", log(30_000 if seeds > 1 else 12_000, seed), outcome=OUTCOME, replace=True)
        quick_store.mine("d")
        right += causes(quick_store) == planted
    assert right >= 0.9 * seeds
    assert [one.items for one in quick_store.cover("d", mode="contrast")] == [
        rule.antecedent for rule in quick_store.rules("d")
    ]


@pytest.mark.large
def test_an_outcome_by_chance_has_no_rules(quick_store):
    rng, frame, runs_with_rules = np.random.default_rng(0), log(2_000), 0
    for run in range(60):
        status = np.where(rng.random(len(frame)) < (0.03, 0.3)[run % 2], "failed", "ok")
        quick_store.ingest("d", frame.assign(status=status), outcome=OUTCOME, replace=True, packed=True)
        runs_with_rules += quick_store.mine("d").rule_count > 0
    assert runs_with_rules <= 3


def with_gaps(count, seed=0):
    frame = log(count, seed)
    frame.loc[::50, "status"] = None
    frame.loc[::7, "latency_ms"] = None
    return frame.assign(user_id=frame.index % 400, shard=frame.index % 3)


def result(store, name):
    rules = [(one.antecedent_labels, one.support_count, one.antecedent_count) for one in store.rules(name)]
    (dataset,) = (one for one in store.datasets() if one.dataset == name)
    return (
        rules,
        dataset.description["edges"],
        dataset.basket_count,
        {one.items: one.support_count for one in store.itemsets(name)},
    )


@pytest.mark.parametrize("way", ["in_place", "packed", "duckdb", "file"])
def test_every_source_gives_the_same_in_any_order_and_updates_stay_exact(store, url, tmp_path, way, caplog):
    frame, more = with_gaps(4_000), with_gaps(300, seed=1)
    with caplog.at_level("INFO", "miner"):
        load = store.ingest("frame", frame, outcome=OUTCOME, packed=True)
    assert "'request_id', 'at', 'user_id'" in caplog.text
    assert (load.basket_count, load.left_out) == (3_920, {"rows with no outcome": 80})

    def write(rows):
        if way == "file":
            rows.to_csv(path := tmp_path / f"{len(rows)}.csv", index=False)
            store.ingest("d", path, outcome="Status=failed")
        elif way == "duckdb":
            with duckdb.connect(tmp_path / "log.duckdb") as database:
                database.execute("CREATE TABLE IF NOT EXISTS log AS FROM rows LIMIT 0; INSERT INTO log FROM rows")
        else:
            rows.to_sql("log", sa.create_engine(url, poolclass=sa.NullPool), if_exists="append", index=False)

    write(frame.sample(frac=1, random_state=0))
    if way != "file":
        place = {"source": tmp_path / "log.duckdb"} if way == "duckdb" else {way: True}
        store.attach("d", table="log", outcome=OUTCOME, **place)
    for name in ("frame", "d"):
        store.mine(name)
    rules, edges, _, itemsets = before = result(store, "d")
    assert before == result(store, "frame")
    assert len(rules) == 3
    assert (edges.keys(), len(edges["payload_kb"]), len(edges["latency_ms"])) == ({"payload_kb", "latency_ms"}, 1, 2)
    assert ("latency_ms=(missing)", OUTCOME) in itemsets

    write(more)
    store.ingest("frame", more)
    (version,) = store.update("d")
    store.mine("frame", **version.settings)
    assert result(store, "d") == result(store, "frame") != before
    assert result(store, "d")[1] == edges
    if way != "file":
        predicted = store.predict("d", "SELECT * FROM log ORDER BY request_id")
        assert sorted(one.rate for one in predicted) == sorted(one.rate for one in store.predict("d", "log"))
        assert Counter(one.actual for one in predicted)[None] == 86
    if way in ("in_place", "packed"):
        owner.run(url, "UPDATE log SET status = NULL WHERE region = 'eu'")
        store.update("d")
        assert causes(store) == {("token=(missing)",), ("endpoint=/login", "release=v3", "system=ios")}


def test_predict_equals_a_plain_loop(quick_store, tmp_path, caplog):
    quick_store.ingest("d", log(5_000), outcome=OUTCOME, basket="request_id", bin="latency_ms=50,")
    quick_store.mine("d", min_count=8, min_confidence=0.1, consequent=OUTCOME, max_consequent=1, max_size=3)
    rules, edges = list(quick_store.rules("d")), quick_store.datasets()[0].description["edges"]
    assert edges["latency_ms"] == [50]
    new = with_gaps(800, seed=5).replace({"region": {"asia": "mars"}})
    new.to_csv(path := tmp_path / "new.csv", index=False)

    def holds(row, item):
        column, _, value = item.partition("=")
        if pd.isna(row[column]) or column not in edges:
            return value == ("(missing)" if pd.isna(row[column]) else row[column])
        low, high = map(float, value[1:-1].split(","))
        return low <= row[column] < high

    with caplog.at_level("INFO", "miner"):
        found = list(quick_store.predict("d", path))
    for row, one in zip(new.to_dict("records"), found, strict=True):
        applying = {r.rule_id: r for r in rules if all(holds(row, item) for item in r.antecedent)}
        overall = rules[0].consequent_count / 5_000
        assert one.rate == max((rule.confidence for rule in applying.values()), default=overall)
        assert (one.antecedent, one.rate) == (
            (r.antecedent, r.confidence) if (r := applying.get(one.rule_id)) else ((), overall)
        )
        assert (one.key, one.actual) == (
            row["request_id"],
            None if pd.isna(row["status"]) else row["status"] == "failed",
        )
    cases, others = ([one for one in found if one.actual is wanted] for wanted in (True, False))
    hits, false = (sum(one.rule_id is not None for one in some) for some in (cases, others))
    auc = mannwhitneyu(*([one.rate for one in some] for some in (cases, others))).statistic / len(cases) / len(others)
    assert f"precision {hits / (hits + false):.3f}, recall {hits / len(cases):.3f}. AUC {auc:.3f}" in caplog.text
    assert 0 < hits + false < len(found)

    unknown = quick_store.predict("d", new.drop(columns=["status", "request_id", "at"]))
    assert [(one.key, one.rate, one.actual) for one in unknown] == [
        (str(n), one.rate, None) for n, one in enumerate(found, 1)
    ]
    with pytest.raises(miner.InputError, match="no column 'browser'"):
        quick_store.predict("d", new.drop(columns="browser"))


def test_the_terminal_speaks_of_rows_and_rates(cli, tmp_path):
    log(6_000).to_csv(path := tmp_path / "log.csv", index=False)
    best = json.loads(cli("suggest", path, "--format", "json").stdout)[0]
    assert best["options"]["outcome"] == OUTCOME
    cli(*best["command"])
    mined = cli("mine", "log")
    rules = json.loads(cli("rules", "log", "--format", "json").stdout)
    rows = json.loads(cli("predict", "log", path, "--format", "json").stdout)
    assert list(rows[0]) == ["key", "rate", "rule_id", "antecedent", "actual"]
    found = [row["rule_id"] is not None for row in rows if row["actual"]]
    assert f"account for {sum(found) / len(found):.0%} of all cases" in mined.stderr
    assert "payload_kb ≥ 9" in mined.stdout
    explained = cli("explain", "log", rules[0]["rule_id"]).stdout
    assert "basket" not in (mined.stdout + explained).lower()
    assert f"of the {rules[0]['antecedent_count']} rows with" in explained
    assert "among the others" in cli("cover", "log").stdout
    assert "miner predict" in cli("evaluate", "log", status=2).stderr


def test_with_no_rule_every_row_has_the_overall_rate(quick_store):
    frame = pd.DataFrame({"size": ["NA", *range(0, 78, 2)], "bad": [1, 0, 0, 0] * 10})
    quick_store.ingest("d", frame, outcome="bad=1")
    assert quick_store.mine("d").rule_count == 0
    assert {(one.rate, one.rule_id) for one in quick_store.predict("d", frame)} == {(0.25, None)}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"outcome": "status"}, "not COL=VALUE"),
        ({"outcome": "state=failed"}, "no column 'state'"),
        ({"outcome": "status=faild"}, "Did you mean 'failed'"),
        ({"outcome": OUTCOME, "null": "ok"}, "or empty in every row"),
        ({"outcome": OUTCOME, "layout": "onehot"}, "--outcome goes with the table layout"),
        ({"outcome": OUTCOME, "exclude_column": "status"}, "is the --outcome"),
    ],
)
def test_refusals(quick_store, flags, message):
    with pytest.raises(miner.MinerError, match=message):
        quick_store.ingest("d", log(200), **flags)


def test_predict_needs_a_table_and_one_consequent(quick_store):
    quick_store.ingest("d", log(200), outcome=OUTCOME)
    quick_store.ingest("shop", [["a", "b"]])
    for name, message in (("d", "one consequent"), ("shop", "Use `recommend`")):
        quick_store.mine(name, min_support=0.3)
        with pytest.raises(miner.UsageError, match=message):
            quick_store.predict(name, log(5))


@pytest.mark.parametrize("way", ["file", "in_place", "packed"])
def test_words_among_measurements_and_gaps_among_outcomes(store, url, tmp_path, way):
    rows = [(str(n), "bad" if n >= 150 else "ok") for n in range(200)]
    rows += [("timeout", "bad")] * 40 + [("inf", "bad"), ("-inf", "ok"), ("Null", "ok")] + [("170", "NA")] * 60
    frame = pd.DataFrame(rows, columns=["ms", "y"])
    frame.to_csv(path := tmp_path / "t.csv", index=False)
    frame.to_sql("t", sa.create_engine(url, poolclass=sa.NullPool), index=False)
    store.ingest("d", path, outcome="y=bad") if way == "file" else store.attach(
        "d", table="t", outcome="y=bad", **{way: True}
    )
    assert store.mine("d").basket_count == 243
    found = {(*one.antecedent_labels, one.support_count, one.antecedent_count) for one in store.rules("d")}
    assert found == {("ms ≥ 149.5", 51, 51), ("ms=timeout", 40, 40)}
    new = store.predict("d", "-- today\nSELECT\t'refused' AS ms, 'NA' AS y")
    assert [(one.rule_id, one.actual) for one in new] == [(None, None)]
    assert store.ingest("binned", path, outcome="y=bad", bin="ms=2").basket_count == 243
    with pytest.raises(miner.InputError, match="'1x5' in column 'ms' is not a number"):
        store.predict("d", pd.DataFrame({"ms": ["1x5"]}))


def test_an_outcome_in_two_cases_needs_fold_case(quick_store):
    rows = [(n, ["bad", "BAD"][n % 2] if n >= 50 else "ok") for n in range(100)] + [
        (n, "UNK") for n in range(50, 60)
    ] * 9
    frame = pd.DataFrame(rows, columns=["ms", "y"]).eval("ms = ms * 2")
    with pytest.raises(miner.InputError, match="--fold-case merges"):
        quick_store.ingest("d", frame, outcome="y=bad")
    quick_store.ingest("d", frame, outcome="y=bad", fold_case=True, null="UNK")
    assert quick_store.datasets()[0].description["edges"] == {"ms": [99]}


def test_rows_that_where_leaves_out_keep_their_numbers(store, url, tmp_path):
    frame = pd.DataFrame({"day": ["31/01/2024", "13/02/2024"] * 3, "kind": [*"aabbab"], "y": [1, 1, 0, 0, 1, 0]})
    frame.to_csv(path := tmp_path / "t.csv", index=False)
    frame.to_sql("t", sa.create_engine(url, poolclass=sa.NullPool), index=False)
    store.ingest("dated", path, outcome="y=1", where="day >= '2024-02'")
    store.attach("d", table="t", outcome="y=1", where="day LIKE '13%' AND y < 2")
    for name, source in (("dated", path), ("dated", frame), ("d", path), ("d", "t")):
        store.mine(name)
        assert [(one.key, one.actual) for one in store.predict(name, source)] == [
            ("2", True),
            ("4", False),
            ("6", False),
        ]
    assert len(store.predict("d", frame.drop(columns="y"))) == 6

"""What --outcome and `predict` cost, and how well the rules predict beside a decision tree."""

import json
import re
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.io.arff import loadarff
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GridSearchCV
from sklearn.tree import DecisionTreeClassifier

import miner
from benchmarks.answers import require
from benchmarks.baskets import data_file
from benchmarks.bench import DATASET
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times

ROWS, OUTCOME = 500_000, "status=failed"
MEASUREMENTS, CATEGORIES = [f"m{n}" for n in range(10)], [f"c{n}" for n in range(9)]


def samples(bench, count):
    """Twenty columns, and three causes."""
    if not (path := bench.options.work / f"samples-{count}.csv").exists():
        random = np.random.default_rng(0)
        frame = pd.DataFrame({name: random.uniform(0, 1000, count).round(1) for name in MEASUREMENTS})
        frame = frame.assign(**{name: random.choice(list("abcd"), count) for name in CATEGORIES})
        frame.loc[random.random(count) < 0.02, "c1"] = None
        causes = [frame.eval("m0 > 930 & c0 == 'a'"), frame.c1.isna(), frame.eval("c2 == 'a' & c3 == 'a' & c4 == 'a'")]
        failed = random.random(count) < np.select(causes, [0.8, 0.7, 0.5], 0.01)
        frame.assign(status=np.where(failed, "failed", "ok")).to_csv(path, index=False)
    return path


def speed(bench):
    count = round(ROWS * bench.options.scale)
    path, plain, fitted, loads, large, small = samples(bench, count), [], [], [], [], []
    for _ in range(bench.options.runs):
        with bench.engine.database() as database:
            loaded = bench.ingest(database, path, [word for name in MEASUREMENTS for word in ("--bin", name)])
            plain.append(bench.mine(database, "--preset", "causes", "--consequent", OUTCOME).after(loaded))
        with bench.engine.database() as database:
            loads.append(bench.ingest(database, path, ["--outcome", OUTCOME]))
            fitted.append(bench.mine(database).after(loads[-1]))
            rules = json.loads(bench.miner(database, "rules", DATASET, "--format", "json").stdout)
            found = {" ".join(re.sub("=.*", "", item) for item in rule["antecedent"]) for rule in rules}
            require("The planted causes that were missed", {"c0 m0", "c1", "c2 c3 c4"} - found, set())
            small.append(bench.miner(database, "predict", DATASET, samples(bench, count // 10), "--format", "csv"))
            large.append(bench.miner(database, "predict", DATASET, path, "--format", "csv"))
    ratios = median(fitted) / median(plain), median(large) / median(loads), peak(large) / peak(small)
    rows = [
        ["`ingest --bin` and `mine --preset causes`", *measured(plain)],
        [
            f"`ingest --outcome` and `mine`: {len(rules)} rules",
            *measured(fitted),
            times(ratios[0]),
            at_most(ratios[0], 2),
        ],
        ["That `ingest` alone", *measured(loads)],
        ["`predict` as CSV", *measured(large), times(ratios[1]), at_most(ratios[1], 1)],
        ["and on a tenth of the rows", *measured(small), f"memory {times(ratios[2])}"],
    ]
    table(f"Outcomes: {count:,} rows of 20 columns", ["Case", *MEASURED, "Ratio", "Target"], rows)


def held_out(frame, outcome, store):
    """The AUC of the rules and of a tree, on a random fifth. Cross-validation on the rest chooses the tree's size."""
    frame, (column, _, value) = frame.sample(frac=1, random_state=0), outcome.partition("=")
    cut, cases = len(frame) * 4 // 5, frame[column] == value
    store.ingest("d", frame[:cut], outcome=outcome, replace=True)
    rule_count, rates = store.mine("d").rule_count, [one.rate for one in store.predict("d", frame[cut:])]
    features = pd.get_dummies(frame.drop(columns=column), dummy_na=True)
    sizes = {"max_leaf_nodes": [2, 4, 8, 16, 32, 64]}
    tree = GridSearchCV(DecisionTreeClassifier(random_state=0), sizes, scoring="roc_auc").fit(
        features[:cut], cases[:cut]
    )
    ours, theirs = (roc_auc_score(cases[cut:], one) for one in (rates, tree.predict_proba(features[cut:])[:, 1]))
    return [f"{len(frame):,}", rule_count, f"{ours:.3f}", tree.best_estimator_.get_n_leaves(), f"{theirs:.3f}"]


def accuracy(bench):
    requests = runpy.run_path(Path(__file__).parents[2] / "examples" / "requests_log.py")["requests"]
    votes = pd.DataFrame(loadarff(data_file("vote.arff"))[0]).map(bytes.decode).replace("?", None)
    tables = {
        "`titanic.csv`": (pd.read_csv(data_file("titanic.csv")), "Survived=Yes"),
        "`vote.arff`": (votes, "Class=republican"),
        "The example log": (pd.DataFrame(requests(30_000)).drop(columns=["request_id", "at"]), OUTCOME),
    }
    with bench.engine.database() as database, miner.connect(database.url) as store:
        rows = [[name, *held_out(*one, store)] for name, one in tables.items()]
    table("Held-out AUC", ["Table", "Rows", "Rules", "AUC", "Leaves of a tree", "Its AUC"], rows)


def run(bench):
    speed(bench)
    if bench.engine.name == "sqlite":
        accuracy(bench)

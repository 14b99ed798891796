"""`suggest` on a small table, on one 100 times its size, and among 200 other tables; and how often it is right."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import miner
from benchmarks.answers import require
from benchmarks.baskets import Resampled
from benchmarks.processes import median
from benchmarks.tables import MEASURED, measured, table, times
from tests.suggesting.corpus import SHAPES, example, judge

BASKETS = 1_000_000
OTHER_TABLES = 200
SEEDS = 300


def add_other_tables(database):
    rows = ", ".join(f"({n}, 'Name {n}', 's{n * n % 7}', '2024-01-{1 + n % 28:02}', {n * 31 % 50})" for n in range(400))
    for number in range(OTHER_TABLES):
        columns = "id INTEGER PRIMARY KEY, name TEXT, status TEXT, created TEXT, owner_id INTEGER"
        database.execute(f"CREATE TABLE other_{number:03} ({columns})")
        database.execute(f"INSERT INTO other_{number:03} VALUES {rows}")


def measure(bench, baskets, crowded=False):
    with bench.engine.database(Resampled("retail", baskets)) as database:
        if crowded:
            add_other_tables(database)
        runs = [bench.miner(database, "suggest", "--format", "json") for _ in range(bench.options.runs)]
    best = json.loads(runs[0].stdout)[0]["options"]
    require("The first suggestion", (best["table"], best["basket"], best["item"]), ("sales", ["order_id"], "product"))
    return runs


def verdict_on(seed, folder):
    made = example(seed, folder)
    with miner.connect(Path(folder) / "store.db") as store:
        try:
            suggestions = store.suggest(made.path)
        except miner.MinerError:
            suggestions = []
    return judge(made, suggestions)


def share(outcomes):
    known = [outcome for outcome in outcomes if outcome is not None]
    return f"{sum(known) / len(known):.0%}" if known else "-"


def accuracy(seeds):
    with TemporaryDirectory() as folder:
        verdicts = [verdict_on(seed, folder) for seed in range(seeds)]
    groups = {shape: verdicts[n :: len(SHAPES)] for n, shape in enumerate(SHAPES[:seeds])} | {"All": verdicts}
    rows = []
    for name, group in groups.items():
        outcomes = [(v.right, v.sure and not v.right, not v.sure, v.purchases_only, v.value_right) for v in group]
        rows.append([name, str(len(group)), *map(share, zip(*outcomes, strict=True))])
    header = ["Shape", "Exports", "Right", "Sure and wrong", "Not sure", "Only purchases", "Right value"]
    table("First suggestions for made-up exports", header, rows)


def run(bench):
    large = round(BASKETS * bench.options.scale)
    small = large // 100
    cases = {
        f"{small:,} baskets": measure(bench, small),
        f"{large:,} baskets": measure(bench, large),
        f"{small:,} baskets, among {OTHER_TABLES} other tables": measure(bench, small, crowded=True),
    }
    least = median(cases[f"{small:,} baskets"])
    rows = [[name, *measured(runs), times(median(runs) / least)] for name, runs in cases.items()]
    table("Suggest", ["Database", *MEASURED, "Time ratio"], rows)
    if bench.engine.name == "sqlite":
        accuracy(max(1, round(SEEDS * bench.options.scale)))

"""`suggest` on a small table, on one 100 times its size, and among 200 other tables."""

import json

from benchmarks.answers import require
from benchmarks.baskets import Resampled
from benchmarks.processes import median
from benchmarks.tables import MEASURED, measured, table, times

BASKETS = 1_000_000
OTHER_TABLES = 200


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

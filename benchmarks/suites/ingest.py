"""Ingesting a long CSV of 50 MB and one of 500 MB: flat memory, and linear time."""

import json

from benchmarks.answers import require
from benchmarks.baskets import Resampled
from benchmarks.files import csv_file
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times

BASKETS_IN_50_MB = 234_000


def measure(bench, baskets, repeats):
    path = csv_file(bench.options.work, Resampled("retail", baskets, text=True))
    runs = []
    for _ in range(repeats):
        with bench.engine.database() as database:
            runs.append(bench.ingest(database, path))
            [dataset] = json.loads(bench.miner(database, "datasets", "--format", "json").stdout)
            require("Baskets ingested", dataset["basket_count"], baskets)
    return f"{path.stat().st_size / 1e6:,.0f} MB, {baskets:,} baskets", runs


def run(bench):
    baskets = round(BASKETS_IN_50_MB * bench.options.scale)
    small_name, small = measure(bench, baskets, bench.options.runs)
    large_name, large = measure(bench, 10 * baskets, 1)
    slower, larger = median(large) / median(small), peak(large) / peak(small)
    ratios = [f"{times(slower)} ({at_most(slower, 11)})", f"{times(larger)} ({at_most(larger, 1.25)})"]
    rows = [[small_name, *measured(small)], [large_name, *measured(large), *ratios]]
    note = "Text keys in no order, and text items."
    table("Ingest", ["File", *MEASURED, "Time ratio", "Memory ratio"], rows, note)

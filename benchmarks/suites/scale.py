"""Ten times the baskets: a first run, then the same new baskets on top."""

import math

from benchmarks.answers import check_product
from benchmarks.bench import TRACK, version_made
from benchmarks.peers import BASELINE
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times


def measure(bench, workload, first_runs):
    size = bench.workloads["sparse-1m"].baskets.count // 100
    arrivals = workload.baskets.arrivals(size, bench.options.runs)
    firsts, updates, baseline = [], [], []
    with bench.engine.database(workload.baskets) as database:
        if BASELINE in (bench.options.peer or []):
            baseline.append(bench.peer(database, BASELINE, workload, time_cap=math.inf))
        for _ in range(first_runs):
            if firsts:
                bench.uninstall(database)
            firsts.append(bench.first_run(database, workload.flags, TRACK))
        database.settle()
        for batch in arrivals:
            database.append(batch.chunks())
            updates.append(bench.update(database))
        check_product(database, bench.expected(workload, arrivals))
    return firsts, updates, baseline


def run(bench):
    small, large = bench.workloads["sparse-1m"], bench.workloads["sparse-10m"]
    small_firsts, small_updates, small_baseline = measure(bench, small, bench.options.runs)
    large_firsts, large_updates, large_baseline = measure(bench, large, 1)
    first = median(large_firsts) / median(small_firsts)
    update = median(large_updates) / median(small_updates)
    rows = [
        [f"first run, {small.name}", *measured(small_firsts), "", at_most(peak(small_firsts), 250, "MB")],
        [
            f"first run, {large.name}",
            *measured(large_firsts),
            times(first),
            f"{at_most(first, 11)}; {at_most(peak(large_firsts), 300, 'MB')}",
        ],
        [f"update, {small.name}", *measured(small_updates)],
        [f"update, {large.name}", *measured(large_updates), times(update), at_most(update, 2)],
    ]
    if large_baseline:
        rows.append([f"{BASELINE}, {small.name}", *measured(small_baseline)])
        rows.append([f"{BASELINE}, {large.name}", *measured(large_baseline)])
    methods = [version_made(run)["method"] for run in small_updates + large_updates]
    note = (
        f"Both are tracked. Each update follows {small.baskets.count // 100:,} new baskets;"
        f" {methods.count('incremental')} of {len(methods)} were incremental."
    )
    table(f"Scale: {large}", ["Case", *MEASURED, f"÷ {small.name}", "Target"], rows, note)

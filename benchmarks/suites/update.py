"""Mining again, 30 updates in a row, and what tracking costs the owner's inserts."""

import statistics
import time
from contextlib import closing
from dataclasses import replace

from benchmarks.answers import check_product
from benchmarks.bench import TRACK, version_made
from benchmarks.files import csv_file
from benchmarks.peers import BASELINE
from benchmarks.processes import median
from benchmarks.tables import MEASURED, at_most, duration, measured, table, times

UPDATES = 30
SINGLE_ROWS = 200


def run(bench):
    workload = bench.workloads["sparse-1m"]
    size, runs = workload.baskets.count // 100, bench.options.runs
    arrivals = workload.baskets.arrivals(size, UPDATES)
    with bench.engine.database(workload.baskets) as database:
        again, baseline = mine_again(bench, database, workload)
        tracked = []
        for batch in arrivals:
            database.append(batch.chunks())
            tracked.append(bench.update(database))
        check_product(database, bench.expected(workload, arrivals))
        database.settle()
        with_triggers = time_inserts(database, workload.baskets.arrivals(size, runs, UPDATES))
        bench.uninstall(database)
        without = time_inserts(database, workload.baskets.arrivals(size, runs, UPDATES + runs))
    ingests, ingested = update_ingested(bench, workload, arrivals)

    def row(name, runs, limit=None):
        if not baseline or baseline[-1].cap:
            return [name, *measured(runs)]
        ratio = median(runs) / median(baseline)
        return [name, *measured(runs), times(ratio), at_most(ratio, limit) if limit else ""]

    rows = [[f"{BASELINE}, on the starting data", *measured(baseline)]] if baseline else []
    rows.append(row("`mine` at 0.1% after 0.2%, tracked", again, 0.4))
    for kind, updates in [("tracked", tracked), ("ingested", ingested)]:
        incremental = [version_made(run)["method"] for run in updates].count("incremental")
        rows.append(row(f"`update`, {kind} ({incremental} of {UPDATES} incremental)", updates, 0.2))
        rows.append(row(f"`update`, {kind}, the worst", [max(updates, key=lambda run: run.seconds)]))
    rows.append(row("`ingest` of one batch", ingests))
    note = f"Each update follows {size:,} new baskets. After the last: {bench.expected(workload, arrivals)}."
    table(f"Updates: {workload}", ["Case", *MEASURED, f"÷ {BASELINE}", "Target"], rows, note)

    names = [f"{size:,} baskets in one transaction", "one row in its own transaction"]
    costs = zip(names, without, with_triggers, strict=True)
    rows = [[name, duration(off), duration(on), times(on / off)] for name, off, on in costs]
    table("The owner's inserts (medians)", ["Insert", "Without triggers", "With", "Ratio"], rows)


def mine_again(bench, database, workload):
    """Leaves the dataset tracked, and mined at the workload's threshold."""
    wanted = bench.options.peer is None or BASELINE in bench.options.peer
    again, baseline = [], []
    for _ in range(bench.options.runs):
        if again:
            bench.uninstall(database)
        if wanted and not (baseline and baseline[-1].cap):
            baseline.append(bench.peer(database, BASELINE, workload, check=not baseline))
        bench.first_run(database, replace(workload, support="0.002").flags, TRACK)
        database.settle()
        again.append(bench.mine(database, *workload.flags))
        check_product(database, bench.expected(workload))
    return again, baseline


def update_ingested(bench, workload, arrivals):
    ingests, updates = [], []
    with bench.engine.database() as database:
        bench.ingest(database, csv_file(bench.options.work, workload.baskets))
        bench.mine(database, *workload.flags)
        database.settle()
        for batch in arrivals:
            ingests.append(bench.ingest(database, csv_file(bench.options.work, batch)))
            updates.append(bench.update(database))
        check_product(database, bench.expected(workload, arrivals))
    return ingests, updates


def time_inserts(database, batches):
    """The median seconds of a bulk transaction, and of a transaction of one row."""
    bulk, single = [], []
    for batch in batches:
        chunks = list(batch.chunks())
        start = time.perf_counter()
        database.append(chunks)
        bulk.append(time.perf_counter() - start)
        with closing(database.connect()) as connection:
            for number in range(SINGLE_ROWS):
                start = time.perf_counter()
                connection.execute(f"INSERT INTO sales VALUES ({batch.first_key + number % batch.count}, {number})")
                single.append(time.perf_counter() - start)
    return statistics.median(bulk), statistics.median(single)

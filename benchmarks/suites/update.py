"""Mining again, many updates in a row, and what tracking costs the owner's inserts."""

import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np

from benchmarks.answers import check_product
from benchmarks.baskets import Thinned
from benchmarks.bench import TRACK, version_made
from benchmarks.files import csv_file
from benchmarks.peers import BASELINE
from benchmarks.processes import median
from benchmarks.tables import MEASURED, at_most, duration, measured, table, times

UPDATES = 10  # For each of --runs.
SINGLE_ROWS = 500


class Baseline:
    """The peer on the starting data. It runs between the runs that it is compared with, as a machine's speed drifts."""

    def __init__(self, bench, database, workload):
        self.bench, self.database, self.workload = bench, database, workload
        self.wanted = bench.options.peer is None or BASELINE in bench.options.peer
        self.runs = defaultdict(list)

    def beside(self, case):
        if self.wanted:
            run = self.bench.peer(self.database, BASELINE, self.workload, check=not self.runs)
            self.runs[case].append(run)
            self.wanted = not run.cap

    def spread_over(self, case, batches):
        step = max(1, len(batches) // self.bench.options.runs)
        for number, batch in enumerate(batches):
            if number % step == step // 2:
                self.beside(case)
            yield batch

    def row(self, case, name, runs, limit=None):
        if not self.runs[case] or self.runs[case][-1].cap:
            return [name, *measured(runs)]
        seconds = median(self.runs[case])
        ratio = median(runs) / seconds
        return [name, *measured(runs), duration(seconds), times(ratio), at_most(ratio, limit) if limit else ""]


def run(bench):
    workload = bench.workloads["sparse-1m"]
    size, runs = workload.baskets.count // 100, bench.options.runs
    arrivals = workload.baskets.arrivals(size, UPDATES * runs)
    with bench.engine.database(workload.baskets) as untracked, bench.engine.database(workload.baskets) as database:
        baseline = Baseline(bench, untracked, workload)
        again, tracked = mine_again(bench, database, workload, baseline), []
        for batch in baseline.spread_over("tracked", arrivals):
            database.append(batch.chunks())
            tracked.append(bench.update(database))
        check_product(database, bench.expected(workload, arrivals))
        deletes = update_after_deletes(bench, database, workload, arrivals, baseline)
        ingests, ingested = update_ingested(bench, workload, arrivals, baseline)
        database.settle()
        bulk, single = time_inserts([untracked, database], workload.baskets.arrivals(size, 3 * runs, len(arrivals)))

    rows = [baseline.row("again", "`mine` at 0.1% after 0.2%, tracked", again, 0.2)]
    for kind, updates in [("tracked", tracked), ("ingested", ingested)]:
        incremental = [version_made(run)["method"] for run in updates].count("incremental")
        rows.append(
            baseline.row(kind, f"`update`, {kind} ({incremental} of {len(updates)} incremental)", updates, 0.12)
        )
        rows.append(baseline.row(kind, f"`update`, {kind}, the worst", [max(updates, key=lambda run: run.seconds)]))
    rows.append(baseline.row("deletes", "`update`, tracked, after 0.5% scattered deletes", deletes, 0.2))
    rows.append(baseline.row("ingested", "`ingest` of one batch", ingests))
    note = f"Each update follows {size:,} new baskets. After the last: {bench.expected(workload, arrivals)}."
    table(f"Updates: {workload}", ["Case", *MEASURED, BASELINE, "Ratio", "Target"], rows, note)

    costs = [(f"{size:,} baskets in one transaction", *bulk), ("one row in its own transaction", *single)]
    rows = [[name, duration(off), duration(on), times(on / off)] for name, off, on in costs]
    table("The owner's inserts (medians)", ["Insert", "Without triggers", "With", "Ratio"], rows)


def mine_again(bench, database, workload, baseline):
    """Leaves the dataset tracked, and mined at the workload's threshold."""
    again = []
    for _ in range(bench.options.runs):
        if again:
            bench.uninstall(database)
        baseline.beside("again")
        bench.first_run(database, replace(workload, support="0.002").flags, TRACK)
        database.settle()
        again.append(bench.mine(database, *workload.flags))
        check_product(database, bench.expected(workload))
    return again


def update_after_deletes(bench, database, workload, arrivals, baseline):
    updates = []
    for remainder in range(bench.options.runs):
        baseline.beside("deletes")
        database.execute(f"DELETE FROM sales WHERE order_id % 200 = {remainder}")
        database.settle()
        updates.append(bench.update(database))
    first, *later = (Thinned(source, len(updates)) for source in (workload.baskets, *arrivals))
    check_product(database, bench.expected(replace(workload, baskets=first), later))
    return updates


def update_ingested(bench, workload, arrivals, baseline):
    ingests, updates = [], []
    with bench.engine.database() as database:
        bench.ingest(database, csv_file(bench.options.work, workload.baskets))
        bench.mine(database, *workload.flags)
        database.settle()
        for batch in baseline.spread_over("ingested", arrivals):
            ingests.append(bench.ingest(database, csv_file(bench.options.work, batch)))
            updates.append(bench.update(database))
        check_product(database, bench.expected(workload, arrivals))
    return ingests, updates


def timed(job, argument):
    start = time.perf_counter()
    job(argument)
    return time.perf_counter() - start


def time_inserts(databases, batches):
    """Each database's median seconds for a bulk transaction, and for one row. They take turns, as disk speed drifts."""
    bulk, single = [], []
    for batch in batches:
        chunks = list(batch.chunks())
        bulk.append([timed(database.append, chunks) for database in databases])
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(database.connect())) for database in databases]
        for number in range(SINGLE_ROWS):
            insert = f"INSERT INTO sales VALUES ({batches[-1].first_key + batches[-1].count + number}, 39)"
            single.append([timed(connection.execute, insert) for connection in connections])
    return np.median(bulk, axis=0), np.median(single, axis=0)

"""Counting in place against the packed copy: the sparse million, and small data."""

from dataclasses import replace

import duckdb
import pyarrow as pa

from benchmarks.answers import check_product
from benchmarks.bench import TRACK
from benchmarks.files import cached
from benchmarks.peers import BASELINE
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times

FIRST_RUN = {"sqlite": 9, "postgres": 5, "duckdb": 0.8}
UPDATES = 3
SMALL = {"small-sparse": 10_000, "small-dense": 4_500}  # Baskets, to make nearly 100,000 rows.


def run(bench):
    for name, count in SMALL.items():
        workload = bench.workloads[name]
        with bench.case(name):
            small(bench, replace(workload, baskets=replace(workload.baskets, count=count)))
    large(bench, bench.workloads["sparse-1m"])


def first_run(bench, database, workload, flags):
    run = bench.first_run(database, workload.flags, flags)
    check_product(database, bench.expected(workload))
    return run


def small(bench, workload):
    runs = {"--packed": [], "--in-place": []}
    with bench.engine.database(workload.baskets) as database:
        for _ in range(bench.options.runs):
            for flag, done in runs.items():
                done.append(first_run(bench, database, workload, [flag]))
                bench.uninstall(database)
    ratio = median(runs["--in-place"]) / median(runs["--packed"])
    rows = [["packed", *measured(runs["--packed"])]]
    rows.append(["in place", *measured(runs["--in-place"]), times(ratio), at_most(ratio, 1.5)])
    note = f"{workload.baskets.count:,} baskets: {bench.expected(workload)}."
    table(f"In place: {workload}", ["Baskets", *MEASURED, "÷ packed", "Target"], rows, note)


def duckdb_file(work, source):
    def write(path):
        with duckdb.connect(path) as connection:
            connection.from_arrow(pa.concat_tables(source.chunks())).create("sales")

    return cached(work, source, ".duckdb", write)


def large(bench, workload):
    arrivals = workload.baskets.arrivals(workload.baskets.count // 100, UPDATES)
    firsts, updates, baseline = {}, {}, []
    for number in range(bench.options.runs):
        with bench.engine.database(workload.baskets) as database:
            if bench.options.peer is None or BASELINE in bench.options.peer:
                baseline.append(bench.peer(database, BASELINE, workload, check=not number))
            if bench.engine.name == "sqlite":
                source = ["--source", duckdb_file(bench.options.work, workload.baskets)]
                firsts.setdefault("duckdb", []).append(first_run(bench, database, workload, source))
                bench.uninstall(database)
            for way in ("packed", "in-place"):
                firsts.setdefault(way, []).append(first_run(bench, database, workload, [f"--{way}", *TRACK]))
                if not number:
                    for batch in arrivals:
                        database.append(batch.chunks())
                        updates.setdefault(way, []).append(bench.update(database))
                    check_product(database, bench.expected(workload, arrivals))
                bench.uninstall(database)
                database.execute(f"DELETE FROM sales WHERE order_id >= {workload.baskets.count}")

    def row(name, runs, packed, limit=None):
        ratio = median(runs) / median(packed)
        against = times(median(runs) / median(baseline)) if baseline else ""
        return [name, *measured(runs), against, times(ratio), at_most(ratio, limit) if limit else ""]

    rows = [
        row("First run, packed", firsts["packed"], firsts["packed"]),
        row("First run, in place", firsts["in-place"], firsts["packed"], FIRST_RUN[bench.engine.name]),
        row("Update after 1%, packed", updates["packed"], updates["packed"]),
        row("Update after 1%, in place", updates["in-place"], updates["packed"], 2),
    ]
    if "duckdb" in firsts:
        rows.append(row("First run, in place on DuckDB", firsts["duckdb"], firsts["packed"], FIRST_RUN["duckdb"]))
    note = f"Tracked. {bench.expected(workload)}."
    if bench.engine.name == "postgres":
        note += f" The client's memory in place: {at_most(peak(firsts['in-place']), 150, 'MB')}."
    table(f"In place: {workload}", ["Case", *MEASURED, f"÷ {BASELINE}", "÷ packed", "Target"], rows, note)

"""How long an application's writes wait while its table is mined in place."""

import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

from benchmarks.answers import require
from benchmarks.bench import version_made
from benchmarks.tables import duration, table

PAUSE = 0.02
MODES = {"sqlite": {"rollback journal": "DELETE", "WAL": "WAL"}, "postgres": {"default": None}}


def write(database, table, keys, stop):
    """Commit a basket of three rows again and again. Returns the seconds that each took."""
    waits = []
    with closing(database.connect()) as connection:
        while not stop.wait(PAUSE):
            key = next(keys)
            start = time.perf_counter()
            connection.execute(f"INSERT INTO {table} VALUES ({key}, 39), ({key}, 48), ({key}, 41)")
            waits.append(time.perf_counter() - start)
    return waits


def while_writing(database, keys, job, *arguments, table="sales"):
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(write, database, table, keys, stop)
        try:
            result = job(*arguments)
        finally:
            stop.set()
        return result, writer.result()


def summary(waits):
    return [len(waits), duration(statistics.median(waits)), duration(max(waits))]


def run(bench):
    workload = bench.workloads["sparse-1m"]
    start, rows = workload.baskets.count, []
    for name, journal_mode in MODES[bench.engine.name].items():
        with bench.engine.database(workload.baskets) as database:
            if journal_mode:
                database.execute(f"PRAGMA journal_mode = {journal_mode}")
            keys = count(start)
            _, idle = while_writing(database, keys, time.sleep, 1)
            mined, busy = while_writing(database, keys, bench.first_run, database, workload.flags)
            [(kept,)] = database.query(f"SELECT count(*) FROM sales WHERE order_id >= {start}")
            require("Rows that the application wrote", kept, 3 * len(idle + busy))
            seen = version_made(mined)["basket_count"] - start - len(idle)
            require(f"Whether {seen} of {len(busy)} new baskets is possible", 0 <= seen <= len(busy), True)
        rows += [
            [name, "nothing", *summary(idle)],
            [name, f"`attach` and `mine`, {duration(mined.seconds)}", *summary(busy)],
        ]
    note = f"The application commits three rows, pauses for {PAUSE * 1000:g} ms, and waits as long as a lock lasts."
    table(f"The owner's writes: {workload}", ["Mode", "During", "Commits", "Median wait", "Longest wait"], rows, note)

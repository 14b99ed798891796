"""miner against MLlib's FPGrowth, in one Spark session: `python -m benchmarks.spark`.

Both start from the same Parquet rows and end with every frequent itemset on the driver. miner also stores them.
"""

import argparse
import logging
import math
import os
import tempfile
import threading
import time
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

import pyarrow.parquet as pq
from pyspark.ml.fpm import FPGrowth
from pyspark.sql import SparkSession, functions

import miner
from benchmarks.tables import duration, table, times, verdict
from benchmarks.workloads import workloads

TARGETS = {"retail": True, "sparse-1m": True, "mushroom": False, "dense-500k": True}  # Whether miner must be faster.


class Steps(logging.Handler):
    """Gives each of miner's steps a job group, so that Spark's own metrics can be told apart."""

    def __init__(self, context):
        super().__init__()
        self.context, self.done = context, []

    def __enter__(self):
        self.begin()
        logging.getLogger("miner.timing").addHandler(self)
        logging.getLogger("miner.timing").setLevel(logging.DEBUG)
        return self

    def __exit__(self, *_):
        logging.getLogger("miner.timing").removeHandler(self)

    def begin(self):
        self.group = f"step {time.monotonic_ns()}"
        self.context.setJobGroup(self.group, "")

    def emit(self, record):
        if record.module == "cluster":
            self.done.append((self.group, *record.args))
            self.begin()

    def rows(self):
        self.context._jsc.sc().listenerBus().waitUntilEmpty()
        tracker, store = self.context.statusTracker(), self.context._jsc.sc().statusStore()
        totals = defaultdict(lambda: [0, 0, 0])
        for group, seconds, step in self.done:
            stages = {stage for job in tracker.getJobIdsForGroup(group) for stage in tracker.getJobInfo(job).stageIds}
            total = totals["read the schema" if step.startswith("read ") else step]
            total[0] += seconds
            for stage in map(store.lastStageAttempt, stages):
                total[1] += stage.shuffleWriteRecords()
                total[2] += stage.shuffleWriteBytes()
        return [[step, duration(s), f"{rows:,}", f"{size / 1e6:,.2f}"] for step, (s, rows, size) in totals.items()]


def with_miner(spark, folder, support):
    with miner.connect(folder.with_suffix(".db")) as store, Steps(spark.sparkContext) as steps:
        start = time.perf_counter()
        store.attach("shop", source=spark, table=str(folder), basket="order_id", item="product")
        version = store.mine("shop", min_support=support, no_rules=True)
        seconds = time.perf_counter() - start
        found = {frozenset(one.items): one.support_count for one in store.itemsets("shop")}
    return seconds, found, version.basket_count, steps.rows()


def with_fpgrowth(spark, folder, support, cap):
    """With no itemsets if it was stopped at the cap."""
    timer = threading.Timer(cap, spark.sparkContext.cancelJobGroup, [folder.name])
    spark.sparkContext.setJobGroup(folder.name, "", interruptOnCancel=True)
    start = time.perf_counter()
    timer.start()
    baskets = spark.read.parquet(str(folder)).groupBy("order_id").agg(functions.collect_set("product").alias("items"))
    try:
        count = baskets.cache().count()
        # It rounds a float up, so aim between two counts.
        share = (math.ceil(Fraction(support) * count) - 0.5) / count
        found = FPGrowth(minSupport=share).fit(baskets).freqItemsets.toArrow()
    except Exception:
        if time.perf_counter() - start < cap:
            raise
        # Cancelled tasks run on for a while, and would slow the next workload.
        while any(one.numRunningTasks() for one in spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos()):
            time.sleep(0.2)
        return cap, None
    finally:
        seconds = time.perf_counter() - start
        timer.cancel()
        baskets.unpersist()
    return seconds, {frozenset(map(str, row["items"])): row["freq"] for row in found.to_pylist()}


def written(workload, work):
    (folder := work / workload.name).mkdir()
    row_count = 0
    for number, chunk in enumerate(workload.baskets.chunks()):
        pq.write_table(chunk, folder / f"{number}.parquet")
        row_count += len(chunk)
    return folder, row_count


def session(work, arguments):
    os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    settings = {
        "spark.driver.memory": arguments.memory,
        "spark.log.level": "OFF",
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.shuffle.partitions": "16",
        "spark.sql.warehouse.dir": str(work),
    }
    return SparkSession.builder.master(f"local[{arguments.cores}]").config(map=settings).getOrCreate()


def compare(spark, workload, work, cap):
    folder, row_count = written(workload, work)
    ours, found, basket_count, steps = with_miner(spark, folder, workload.support)
    title = f"{workload.name}: {basket_count:,} baskets, {row_count:,} rows"
    table(title, ["Step", "Time", "Rows shuffled", "MB shuffled"], steps, f"In all: {duration(ours)}.")
    theirs, expected = with_fpgrowth(spark, folder, workload.support, max(cap, ours))
    if expected is not None and found != expected:
        raise SystemExit(f"{workload.name}: the answers differ in {len(found.items() ^ expected.items()):,} itemsets.")
    over = "over " if expected is None else ""
    print(f"FPGrowth: {over}{duration(theirs)}. Load average: {os.getloadavg()[0]:.1f}.", flush=True)
    return [
        workload.name,
        f"{basket_count:,}",
        f"{float(workload.support) * 100:g}%",
        f"{len(found):,}" + (", unchecked" if over else ""),
        duration(ours),
        over + duration(theirs),
        over + times(theirs / ours),
        verdict("faster", ours < theirs) if TARGETS.get(workload.name) else "none",
        f"{os.getloadavg()[0]:.1f}",
    ]


def main():
    known = workloads(1)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workload", action="append", choices=list(known), help="repeatable")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--memory", default="6g", help="the JVM's heap")
    parser.add_argument(
        "--cap", type=float, default=600, help="seconds after which FPGrowth is stopped, if miner took less"
    )
    arguments = parser.parse_args()
    if "MINER_DATA_DIR" not in os.environ:
        parser.error("set MINER_DATA_DIR to the folder of real data")
    with tempfile.TemporaryDirectory() as scratch, session(work := Path(scratch), arguments) as spark:
        (warm := work / "warm").mkdir()
        folder, _ = written(warm_up := known["small-dense"], warm)
        with_miner(spark, folder, warm_up.support)
        with_fpgrowth(spark, folder, warm_up.support, arguments.cap)
        rows = [compare(spark, known[name], work, arguments.cap) for name in arguments.workload or TARGETS]
        columns = ["Workload", "Baskets", "Support", "Itemsets", "miner", "FPGrowth", "Speed-up", "Target", "Load"]
        table(f"Spark {spark.version}, local[{arguments.cores}], {arguments.memory}", columns, rows)


if __name__ == "__main__":
    main()

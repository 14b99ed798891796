"""`mine --by` with 20 segments against one overall run, and an update that touches one of them."""

import json
from dataclasses import dataclass, replace

from benchmarks.answers import COLUMNS, check_product, require, summarise
from benchmarks.baskets import Resampled
from benchmarks.bench import DATASET, TRACK, version_made
from benchmarks.processes import median
from benchmarks.tables import MEASURED, at_most, measured, table, times

SEGMENTS = 20


@dataclass(frozen=True)
class FirstStore:
    source: Resampled
    lacking_below: int = 0  # The baskets with lower keys were deleted.

    def chunks(self):
        for chunk in self.source.chunks():
            keys = chunk["order_id"].to_numpy()
            if (wanted := (keys % SEGMENTS == 0) & (keys >= self.lacking_below)).any():
                yield chunk.filter(wanted)


def run(bench):
    workload = bench.workloads["sparse-1m"]
    # At a small --scale, the same support would be a handful of baskets in each segment.
    workload = replace(workload, support=f"{max(0.001, 50 * SEGMENTS / workload.baskets.count):.4g}")
    overall, by_store, updates, step = [], [], [], workload.baskets.count // 100
    with bench.engine.database(workload.baskets) as database:
        database.add_column("store", "INTEGER", f"order_id % {SEGMENTS}")
        for _ in range(bench.options.runs):
            if by_store:
                bench.uninstall(database)
            database.settle()
            overall.append(bench.first_run(database, workload.flags, TRACK))
            check_product(database, bench.expected(workload))
            bench.uninstall(database)
            attached = bench.attach(database, "--segment", "store", *TRACK)
            mined = bench.mine(database, "--by", "store", *workload.flags)
            require("The rule sets", len(json.loads(mined.stdout)), SEGMENTS)
            check_first_store(bench, database, workload, 0)
            by_store.append(mined.after(attached))
        for below in range(step, step * bench.options.runs + 1, step):
            database.execute(f"DELETE FROM sales WHERE store = 0 AND order_id < {below}")
            database.settle()
            updates.append(bench.update(database))
            require("The one new version", version_made(updates[-1])["segment"], "store=0")
        check_first_store(bench, database, workload, below)
    ratio = median(by_store) / median(overall)
    rows = [
        ["One overall run, with no `--segment`", *measured(overall)],
        [f"`--by`, {SEGMENTS} segments", *measured(by_store), times(ratio), at_most(ratio, 3)],
        ["`update`, after 1% of one segment left", *measured(updates), times(median(updates) / median(overall))],
    ]
    table(
        f"Segments: {workload}", ["Case", *MEASURED, "Ratio", "Target"], rows, "One segment is checked against PyFIM."
    )


def check_first_store(bench, database, workload, lacking_below):
    ours = f"WHERE ruleset = '{DATASET}/store=0'"
    [(itemset_count,)] = database.query(f"SELECT count(*) FROM {database.views}miner_itemsets {ours}")
    rows = database.query(f"SELECT {COLUMNS} FROM {database.views}miner_rules {ours}")
    wanted = bench.expected(replace(workload, baskets=FirstStore(workload.baskets, lacking_below)))
    require("The first store's answer", summarise(itemset_count, rows), wanted)

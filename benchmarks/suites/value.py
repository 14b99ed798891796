"""A first run and an update with --value, beside the same without it."""

from benchmarks.answers import check_product, require
from benchmarks.bench import TRACK
from benchmarks.processes import median
from benchmarks.tables import MEASURED, at_most, measured, table, times

TARGETS = {"online-retail": 3, "sparse-1m": None}
PRICE = "(length(CAST(order_id AS text) || product) % 4 + 1) * 0.25"  # Made up, and exact in a float.
WAYS = {"without": [], "with `--value`": ["--value", PRICE]}


def check_richest_pair(database):
    """Against a plain query on the user's table."""
    [(items, value)] = database.query(
        f"SELECT items, value FROM {database.views}miner_itemsets WHERE size = 2 ORDER BY value DESC LIMIT 1"
    )
    rows = "FROM sales WHERE CAST(product AS text) IN ('{}', '{}')".format(*items.split(", "))
    holders = f"SELECT order_id {rows} GROUP BY order_id HAVING count(DISTINCT product) = 2"
    require(
        f"The value of {items}", value, database.query(f"SELECT sum({PRICE}) {rows} AND order_id IN ({holders})")[0][0]
    )


def compare(bench, workload, target):
    baskets, firsts, updates = workload.baskets, {way: [] for way in WAYS}, {way: [] for way in WAYS}
    arrivals = baskets.arrivals(baskets.count // 100, 1) if hasattr(baskets, "arrivals") else []
    for _ in range(bench.options.runs):
        for way, flags in WAYS.items():
            with bench.engine.database(baskets) as database:
                firsts[way].append(bench.first_run(database, workload.flags, [*flags, *TRACK * len(arrivals)]))
                for batch in arrivals:
                    database.append(batch.chunks())
                    updates[way].append(bench.update(database))
                check_product(database, bench.expected(workload, arrivals))
                if flags:
                    check_richest_pair(database)
    rows = []
    for name, runs, limit in [("First run", firsts, target), *[("Update after 1%", updates, None)] * len(arrivals)]:
        plain, valued = runs.values()
        ratio = median(valued) / median(plain)
        rows.append([f"{name}, without", *measured(plain)])
        rows.append(
            [f"{name}, with `--value`", *measured(valued), times(ratio), at_most(ratio, limit) if limit else ""]
        )
    table(f"Values: {workload}", ["Case", *MEASURED, "÷ without", "Target"], rows)


def run(bench):
    for name, target in TARGETS.items():
        with bench.case(name):
            compare(bench, bench.workloads[name], target)

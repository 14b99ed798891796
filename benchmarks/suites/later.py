"""Later orders on Online Retail: against a plain self-join, updates, ten times the customers, and as offers."""

import json
import math
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import duckdb

from benchmarks.answers import require
from benchmarks.baskets import data_file
from benchmarks.bench import DATASET, LONG, TRACK, version_made
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, duration, measured, table, times, verdict

MIN_COUNT = 88
BY_CUSTOMER = ["--customer", "customer", "--time", "seconds"]
CREATE = "CREATE TABLE sales (order_id INTEGER NOT NULL, product TEXT NOT NULL, customer INTEGER, seconds BIGINT)"
INDEXES = ["CREATE INDEX sales_order_id ON sales (order_id)", "CREATE INDEX sales_times ON sales (customer, seconds)"]
SELF_JOIN = """
    SELECT x, y, both_count, x_count
    FROM (SELECT a.product AS x, b.product AS y, COUNT(DISTINCT a.customer) AS both_count
          FROM sales a JOIN sales b
            ON b.customer = a.customer AND b.seconds > a.seconds AND b.seconds <= a.seconds + 60 * 86400
          GROUP BY a.product, b.product HAVING COUNT(DISTINCT a.customer) >= {min_count}) pairs
    JOIN (SELECT product, COUNT(DISTINCT customer) AS x_count FROM sales GROUP BY product) items ON product = x
    WHERE 10 * both_count >= x_count"""
OFFERS = {
    "`--later 60d --preset recommend`": ["--later", "60d", "--preset", "recommend"],
    "the same with `--new-only`": ["--later", "60d", "--preset", "recommend", "--new-only"],
    "`--later 60d`, the default preset": ["--later", "60d"],
}


def flags(min_count):
    return ["--later", "60d", "--min-count", min_count, "--min-confidence", "0.1", "--max-antecedent", "1"]


def retail(scale):
    """The rows with a customer. Orders are numbered in order of time."""
    return duckdb.sql(f"""
        SELECT dense_rank() OVER (ORDER BY seconds, InvoiceNo) AS order_id, product, customer, seconds
        FROM (SELECT DISTINCT InvoiceNo, StockCode AS product, CAST(CustomerID AS INTEGER) AS customer,
                  CAST(epoch(max(CAST(InvoiceDate AS TIMESTAMP)) OVER (PARTITION BY InvoiceNo)) AS BIGINT) AS seconds
              FROM '{data_file("online_retail.parquet")}' WHERE Quantity > 0 AND CustomerID % 100 < {100 * scale})
        """).to_arrow_table()


def rows(sales, where="true", copies=1):
    """Each copy has orders and customers of its own."""
    for copy in range(copies):
        shifted = f"SELECT order_id + {copy}00000 AS order_id, product, customer + {copy}00000 AS customer, seconds"
        yield duckdb.sql(f"{shifted} FROM sales WHERE {where} ORDER BY 1").to_arrow_table()


@contextmanager
def loaded(bench, chunks):
    with bench.engine.database() as database:
        database.execute(CREATE)
        database.append(chunks)
        for statement in [*INDEXES, "ANALYZE sales"]:
            database.execute(statement)
        database.settle()
        yield database


def first_runs(bench, database, min_count, count, source=("--table", "sales", *TRACK)):
    runs = []
    for _ in range(count):
        if runs:
            bench.uninstall(database)
        attached = bench.miner(database, "attach", DATASET, *source, *LONG, *BY_CUSTOMER)
        runs.append(bench.mine(database, *flags(min_count)).after(attached))
    return runs


def mined(database, copies=1):
    found = database.query(
        f"SELECT antecedent, consequent, support_count, antecedent_count FROM {database.views}miner_rules"
    )
    return {(x, y, both / copies, alone / copies) for x, y, both, alone in found}


def self_join(query, min_count):
    start = time.perf_counter()
    return set(query(SELF_JOIN.format(min_count=min_count))), time.perf_counter() - start


def against(name, runs, seconds):
    ratio = median(runs) / seconds
    return [name, *measured(runs), f"{duration(seconds)}, the self-join", times(ratio), verdict("< 1 ×", ratio < 1)]


def on_duckdb(bench, sales, min_count):
    with tempfile.TemporaryDirectory(dir=bench.options.work) as folder, bench.engine.database() as database:
        with duckdb.connect(path := Path(folder) / "shop.duckdb") as connection:
            connection.from_arrow(sales).create("sales")
            expected, seconds = self_join(lambda query: connection.sql(query).fetchall(), min_count)
        runs = first_runs(bench, database, min_count, bench.options.runs, ["--source", path, "--table", "sales"])
        require("The rules on DuckDB", mined(database), expected)
    return against("first run, DuckDB as the source", runs, seconds)


def updates(bench, sales, min_count, expected):
    """The last orders arrive 1% at a time. The ratio is to a full run, less start-up on both sides."""
    last = max(sales["order_id"].to_pylist())
    step, runs = last // 100, []
    starts = range(last - bench.options.runs * step, last, step)
    with loaded(bench, rows(sales, f"order_id <= {starts[0]}")) as database:
        bench.attach(database, *TRACK, *BY_CUSTOMER)
        full = bench.mine(database, *flags(min_count))
        for start in starts:
            database.append(rows(sales, f"order_id > {start} AND order_id <= {start + step}"))
            runs.append(bench.update(database))
        require("The rules after the updates", mined(database), expected)
        start_up = median([bench.miner(database, "versions", DATASET) for _ in range(3)])
    update, whole = median(runs) - start_up, full.seconds - start_up
    ratio = update / whole if min(update, whole) > 0 else math.nan  # Lost in the noise, which meets no target.
    incremental = [version_made(run)["method"] for run in runs].count("incremental")
    name = f"`update` after 1% more ({incremental} of {len(runs)} incremental)"
    return [name, *measured(runs), f"{duration(full.seconds)}, `mine`", times(ratio), at_most(ratio, 1 / 3)]


def offers(bench, database):
    found = []
    for name, settings in OFFERS.items():
        bench.mine(database, *settings)
        methods = json.loads(bench.miner(database, "evaluate", DATASET, "--format", "json").stdout)
        found.append([name, f"{methods[0]['trials']:,}", *(f"{100 * row['hit_rate']:.1f}" for row in methods)])
    table("Offers to customers: hit rates (%)", ["Rules", "Trials", *(row["method"] for row in methods)], found)


def run(bench):
    scale = min(1, bench.options.scale)
    sales, min_count = retail(scale), max(3, math.ceil(MIN_COUNT * scale))
    with loaded(bench, rows(sales)) as database:
        expected, seconds = self_join(database.query, min_count)
        firsts = first_runs(bench, database, min_count, bench.options.runs)
        require("The rules", mined(database), expected)
        if bench.engine.name == "sqlite":  # The answers are the same on any engine.
            offers(bench, database)
    found = [against("first run", firsts, seconds), updates(bench, sales, min_count, expected)]
    with loaded(bench, rows(sales, copies=10)) as database:
        tenfold = first_runs(bench, database, 10 * min_count, 1)
        require("The rules of ten copies", mined(database, 10), expected)
    ratio, growth = median(tenfold) / median(firsts), peak(tenfold) / peak(firsts)
    targets = f"{at_most(ratio, 11)}; memory {times(growth)}"
    found.append(["first run, ten times the customers", *measured(tenfold), "the first run", times(ratio), targets])
    if bench.engine.name == "sqlite":
        found.append(on_duckdb(bench, sales, min_count))
    note = f"{len(expected):,} rules. The ratio of an update leaves start-up out on both sides."
    table(f"Later orders: 60d, count {min_count}", ["Case", *MEASURED, "Against", "Ratio", "Target"], found, note)

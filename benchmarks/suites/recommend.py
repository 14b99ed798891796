"""How well the preset predicts, and how fast lists, `evaluate` and the recommender are."""

import csv
import json
import statistics
import tempfile
import time
from itertools import groupby, islice
from pathlib import Path

import miner
from benchmarks import processes
from benchmarks.answers import require
from benchmarks.baskets import Repeated, data_file
from benchmarks.bench import DATASET, MINER
from benchmarks.processes import median, peak
from benchmarks.tables import at_most, duration, table, times, verdict

PRESET = ["--preset", "recommend"]
RETAIL = "online_retail.parquet"
# Each file's flags, and the hit rate to reach. The last three had no part in setting a target.
FILES = {
    "groceries.csv": (["--layout", "baskets"], 26.4),
    "BreadBasket_DMS.csv": (["--basket", "Transaction", "--item", "Item", "--ignore-item", "NONE"], 60.0),
    RETAIL: (
        ["--basket", "InvoiceNo", "--item", "StockCode", "--time", "InvoiceDate", "--where", "Quantity > 0"],
        16.4,
    ),
    "retail.dat.gz": ([], None),
    "book.csv": (["--layout", "onehot"], None),
    "Groceries_dataset.csv": (
        ["--basket", "Member_number", "--basket", "Date", "--item", "itemDescription", "--time", "Date"],
        None,
    ),
}


def quality(bench):
    rows, speeds = [], []
    # The hit rates are the same on any engine.
    for name, (flags, target) in FILES.items() if bench.engine.name == "sqlite" else [(RETAIL, FILES[RETAIL])]:
        with bench.engine.database(Repeated((1,), count=1, first_key=0)) as database:
            bench.ingest(database, data_file(name), flags)
            runs = [
                (bench.mine(database, *PRESET), bench.miner(database, "evaluate", DATASET, "--format", "json"))
                for _ in range(bench.options.runs if name == RETAIL else 1)
            ]
            rates = {row["method"]: 100 * row["hit_rate"] for row in json.loads(runs[0][1].stdout)}
            shown = (f"{rates[method]:.1f}" for method in ("best_sellers", "recent_best_sellers", "rules_filled"))
            rows.append([name, *shown, verdict(f"≥ {target}", rates["rules_filled"] >= target) if target else ""])
            if name == RETAIL:
                # Only the first run stores its rules anew, so the later ones make the target harder.
                mined, evaluated = map(median, zip(*runs, strict=True))
                speeds = [compared("`evaluate`, against `mine`", evaluated, mined, 3), per_call(database)]
    table("Hit rates (%)", ["Data", "Best sellers", "Recent best sellers", "Rules, filled", "Target"], rows)
    table("Online Retail (medians)", ["Case", "Time", "Against", "Ratio", "Target"], speeds)


def compared(case, seconds, against, limit):
    return [case, duration(seconds), duration(against), times(seconds / against), at_most(seconds / against, limit)]


def per_call(database):
    def timed(recommend):
        answers, seconds = [], []
        for basket in baskets:
            start = time.perf_counter()
            answers.append(list(recommend(basket, limit=5)))
            seconds.append(time.perf_counter() - start)
        return answers, statistics.median(seconds)

    with miner.connect(database.url) as store:
        rows = store.sql("SELECT basket, item FROM miner_basket_items WHERE basket LIKE '58%00' ORDER BY basket")
        baskets = [[row["item"] for row in some] for _, some in groupby(rows, lambda row: row["basket"])]
        expected, slow = timed(lambda basket, limit: store.recommend(DATASET, basket, limit=limit))
        found, fast = timed(store.recommender(DATASET).recommend)
    require("The recommender's offers", found, expected)
    case = "a `recommender`'s call, against `store.recommend`"
    return [case, duration(fast), duration(slow), f"1/{slow / fast:,.0f}", verdict("≤ 1/200", slow >= 200 * fast)]


def listed(bench, database, count):
    """Lists for the first baskets, written to a file and checked."""
    query = f"SELECT order_id, product FROM sales WHERE order_id < {count}"
    command = [MINER, "recommend", DATASET, "--baskets", query, "--fill", "--format", "csv", "--db", database.url]
    with tempfile.TemporaryDirectory(dir=bench.options.work) as folder:
        path = Path(folder, "lists.csv")
        run = processes.run(["/bin/sh", "-c", 'exec "$@" > "$0"', path, *command], bench.options.memory_cap)
        with path.open() as file:
            require("Rows of lists", sum(1 for _ in file), 5 * count + 1)
            file.seek(0)
            first = list(islice(csv.DictReader(file), 15))
    with miner.connect(database.url) as store:
        for key, rows in groupby(first, lambda row: row["key"]):
            basket = [item for (item,) in database.query(f"SELECT product FROM sales WHERE order_id = {key}")]
            expected = [one.item for one in store.recommend(DATASET, basket, fill=True, limit=5)]
            require(f"The list of basket {key}", [row["item"] for row in rows], expected)
    return run


def whole_shop(bench):
    workload, rows, notes = bench.workloads["sparse-1m"], [], []
    count = workload.baskets.count
    for name, flags in (("the preset", PRESET), ("support 0.1%", workload.flags)):
        with bench.engine.database(workload.baskets) as database:
            mined = bench.first_run(database, flags)
            runs = [listed(bench, database, count) for _ in range(bench.options.runs)]
            tenth = listed(bench, database, count // 10)
        rows.append(compared(f"rules of {name}", median(runs), mined.seconds, 2))
        notes.append(f"With {name} they peak at {peak(runs):,.0f} MB, and for a tenth at {tenth.megabytes:,.0f} MB.")
    columns = ["Case", "Lists as CSV", "`attach` and `mine`", "Ratio", "Target"]
    table(f"Filled lists for {count:,} sparse baskets", columns, rows, " ".join(notes))


def run(bench):
    for case in (quality, whole_shop):
        with bench.case(f"recommend, {case.__name__}"):
            case(bench)

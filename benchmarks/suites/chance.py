"""What --adjusted adds to a first run with the default preset's flags."""

from benchmarks.answers import require
from benchmarks.baskets import data_file
from benchmarks.bench import version_made
from benchmarks.processes import median
from benchmarks.suites.value import sparse_lines
from benchmarks.tables import MEASURED, at_most, measured, table, times
from miner.text.shell import as_words

RETAIL = ["--basket", "InvoiceNo", "--item", "StockCode", "--where", "Quantity > 0", "--time", "InvoiceDate"]


def rows(bench, database, name, load):
    """The preset may try several thresholds, so both ways are given the one that it chose. Only `mine` is timed."""
    load()
    settings = version_made(bench.mine(database))["settings"]
    require("The preset's --adjusted", settings.pop("adjusted"), True)
    plain, runs, rules = as_words(settings), {False: [], True: []}, {}
    for _ in range(bench.options.runs):
        for adjusted in runs:
            bench.uninstall(database)
            load()
            runs[adjusted].append(bench.mine(database, *plain, *["--adjusted"] * adjusted))
            rules[adjusted] = set(database.query(f"SELECT rule_id, support_count FROM {database.views}miner_rules"))
    bench.uninstall(database)
    require("The adjusted rules that are not among the others", rules[True] - rules[False], set())
    ratio = median(runs[True]) / median(runs[False])
    return [
        [f"{name}, without it", f"{len(rules[False]):,}", *measured(runs[False])],
        [f"{name}, with it", f"{len(rules[True]):,}", *measured(runs[True]), times(ratio), at_most(ratio, 1.2)],
    ]


def run(bench):
    with bench.engine.database(sparse_lines(bench).baskets) as database:
        loads = {
            "Sparse": lambda: bench.attach(database),
            "Sparse, with `--time`": lambda: bench.attach(database, "--time", "ordered_at"),
            "Online Retail, with `--time`": lambda: bench.ingest(database, data_file("online_retail.parquet"), RETAIL),
        }
        found = [row for name, load in loads.items() for row in rows(bench, database, name, load)]
    table("The default preset and `--adjusted`", ["Case", "Rules", *MEASURED, "Ratio", "Target"], found)

"""Reading a few rules among a million, against among a thousand, the memory to read them all, and storing them."""

import json
import math
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count

from benchmarks.answers import require
from benchmarks.baskets import Fimi, Repeated
from benchmarks.bench import DATASET, version_made
from benchmarks.suites.owner import while_writing
from benchmarks.tables import MEASURED, at_most, duration, measured, table, times

# Minimum counts at which `chess` has about 1,000 and 1,000,000 rules, at confidence 0.95.
FEW, MANY = 3005, 2238
MORE = 58  # So much lower, it has about 1,450,000.
# Three items in baskets of their own: each is in the same 10 rules at every threshold.
PLANTED = Repeated((901, 902, 903), count=3196, first_key=3196)
ITEM_RULES = "SELECT r.* FROM {0}miner_rules r JOIN {0}miner_rule_items i ON i.rule_id = r.rule_id WHERE i.item = '901'"


def top_rules(bench, database):
    run = bench.miner(database, "rules", DATASET, "--limit", "20", "--format", "json")
    require("Rules listed", len(json.loads(run.stdout)), 20)
    return run.seconds


def top_rules_table(bench, database):
    return bench.miner(database, "rules", DATASET, "--limit", "20").seconds


def item_rules(bench, database):
    run = bench.miner(database, "sql", ITEM_RULES.format(""), "--format", "json")
    require("Rules of the item", len(json.loads(run.stdout)), 10)
    return run.seconds


def item_rules_query(bench, database):
    """Start-up could hide a slow query, so it is also timed alone."""
    seconds = []
    with closing(database.connect()) as connection:
        while len(seconds) < 5 and sum(seconds) < 2:
            start = time.perf_counter()
            rows = connection.execute(ITEM_RULES.format(database.views)).fetchall()
            seconds.append(time.perf_counter() - start)
            require("Rules of the item", len(rows), 10)
    return statistics.median(seconds)


CASES = {
    "`rules --limit 20`": top_rules_table,
    "`rules --limit 20 --format json`": top_rules,
    "one item's 10 rules through the views, by `miner sql`": item_rules,
    "the same query alone, on an open connection": item_rules_query,
}


def large_results(bench, database, min_count):
    """A second version, so that `diff` and `report` have two large ones to compare."""
    total = version_made(bench.mine(database, "--min-count", min_count, "--min-confidence", "0.95"))["rule_count"]
    database.settle()
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments, lines in [
            ("`sql` of every rule, as CSV", ["sql", "SELECT * FROM miner_rules", "--format", "csv"], total + 1),
            ("`diff`", ["diff", DATASET, "--limit", "20", "--format", "csv"], 21),
            ("`report`", ["report", DATASET, "-o", f"{folder}/report.html"], 1),
            (
                "`rules --sort fisher_p`",
                ["rules", DATASET, "--sort", "fisher_p", "--limit", "20", "--format", "csv"],
                21,
            ),
        ]:
            run = bench.miner(database, *arguments)
            require(f"Lines from {name}", run.stdout.count("\n"), lines)
            rows.append([name, duration(run.seconds), f"{run.megabytes:,.0f} MB", at_most(run.megabytes, 200, "MB")])
    table(f"Reading {total:,} rules (one run)", ["Case", "Time", "Peak memory", "Target"], rows)


def storing(bench, min_count):
    """A first run and an update, while an application writes to the same database."""
    with bench.engine.database(Fimi("chess")) as database:
        database.execute("CREATE TABLE visits (a INTEGER, b INTEGER)")
        if bench.engine.name == "sqlite":
            database.execute("PRAGMA journal_mode = WAL")
        bench.attach(database)

        def beside_writes(command, *flags):
            database.settle()
            return while_writing(database, count(), command, database, *flags, table="visits")

        first = beside_writes(bench.mine, "--min-count", min_count, "--min-confidence", "0.95")
        database.execute("DELETE FROM sales WHERE order_id < 3")
        update = beside_writes(bench.update)
    rows = [
        [
            name,
            f"{version_made(run)['rule_count']:,}",
            *measured([run]),
            duration(max(waits)),
            at_most(max(waits), 0.25, "s"),
        ]
        for name, (run, waits) in {"`mine`": first, "`update`, after 3 baskets left": update}.items()
    ]
    ratio = update[0].seconds / first[0].seconds
    note = f"The update takes {times(ratio)} the first run ({at_most(ratio, 0.5)}). SQLite is in WAL mode."
    table("Storing many rules", ["Case", "Rules", *MEASURED, "The application's longest wait", "Target"], rows, note)


def run(bench):
    # The number of rules grows about exponentially as the threshold falls.
    many = round(FEW - (FEW - MANY) * math.log(1000 * min(bench.options.scale, 1), 1000))
    with ExitStack() as stack:
        databases, columns, rows = [], [], []
        for min_count in (FEW, many):
            database = stack.enter_context(bench.engine.database(Fimi("chess")))
            database.append(PLANTED.chunks())
            mined = bench.first_run(database, ["--min-count", min_count, "--min-confidence", "0.95"])
            database.settle()
            databases.append(database)
            columns.append(f"Among {version_made(mined)['rule_count']:,} rules")
        for name, case in CASES.items():
            pairs = [[case(bench, database) for database in databases] for _ in range(bench.options.runs)]
            small, large = map(statistics.median, zip(*pairs, strict=True))
            rows.append([name, duration(small), duration(large), times(large / small), at_most(large / small, 2)])
        note = f"Mining and storing the larger set took {duration(mined.seconds)} and {mined.megabytes:,.0f} MB."
        table("Listing (medians)", ["Case", *columns, "Ratio", "Target"], rows, note)
        large_results(bench, database, many - MORE)
    storing(bench, many - MORE)

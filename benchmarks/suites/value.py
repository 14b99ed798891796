"""What --value, --customer, --time and --segment cost, beside the same table read with only a key and an item."""

import json
from collections import defaultdict
from dataclasses import replace

from benchmarks.answers import COLUMNS, require, summarise
from benchmarks.baskets import Fimi, OrderLines
from benchmarks.bench import DATASET, TRACK, version_made
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times
from benchmarks.workloads import Workload

BARE, VALUED, FULL = "a key and an item", "`--value`", "value, customer, time and segment"
VALUE = ["--value", "price * quantity"]
TIME_AND_SEGMENT = ["--time", "ordered_at", "--segment", "store"]
FLAGS = {BARE: [], VALUED: VALUE, FULL: [*VALUE, "--customer", "customer_id", *TIME_AND_SEGMENT]}
HEADINGS = ["Case", *MEASURED, "Ratio", "Target"]
NOTE = "Every way gives the same rules. Some counts and values are checked against plain SQL."


def in_sql(database, items, side=(), where="true"):
    """How many baskets hold the items, and the cents that those of `side` brought there."""
    cents = f"CASE WHEN product IN ({', '.join(side or items)}) THEN round(price * quantity * 100) ELSE 0 END"
    [(count, total)] = database.query(f"""
        SELECT count(*), coalesce(sum(cents), 0)
        FROM (SELECT sum({cents}) AS cents FROM sales WHERE product IN ({", ".join(items)}) AND {where}
              GROUP BY order_id HAVING count(DISTINCT product) = {len(items)}) baskets""")
    return count, int(total)


def check_values(database):
    """The richest pair, the richest of the longest itemsets, and one side of the richest rule."""
    itemsets = f"SELECT items, support_count, value FROM {database.views}miner_itemsets"
    for choice in ("WHERE size = 2 ORDER BY value DESC", "ORDER BY size DESC, value DESC"):
        [(items, count, value)] = database.query(f"{itemsets} {choice} LIMIT 1")
        require(f"The baskets and cents of {items}", (count, round(value * 100)), in_sql(database, items.split(", ")))
    [(left, right, count, value)] = database.query(
        "SELECT antecedent, consequent, support_count, consequent_value"
        f" FROM {database.views}miner_rules ORDER BY value DESC LIMIT 1"
    )
    wanted = in_sql(database, [*left.split(", "), right], [right])
    require(f"The baskets and cents of {left} => {right}", (count, round(value * 100)), wanted)


def check_segments(bench, database):
    """The rule that differs most in a store, and in a month."""
    for by, column in (("store", "store"), ("month", "substr(CAST(ordered_at AS text), 1, 7)")):
        compared = bench.miner(database, "compare", DATASET, "--by", by, "--limit", 1, "--format", "json")
        [row] = json.loads(compared.stdout)
        inside = f"{column} = '{row['segment'].partition('=')[2]}'"
        wanted, _ = in_sql(database, row["antecedent"], where=inside)
        require(f"The baskets of {row['antecedent']} in {row['segment']}", row["left"]["antecedent_count"], wanted)


def check_customers(bench, database):
    """Those who bought the tenth commonest item again. It leaves a second rule set."""
    [(item,)] = database.query(
        f"SELECT items FROM {database.views}miner_itemsets WHERE size = 1 ORDER BY support_count DESC LIMIT 1 OFFSET 9"
    )
    sides = ["--antecedent", item, "--consequent", item]
    bench.mine(database, "--name", "again", "--later", "any", *sides, "--min-count", 1, "--min-confidence", 0)
    found = database.query(f"SELECT support_count FROM {database.views}miner_rules WHERE ruleset = 'again'")
    wanted = database.query(f"""
        SELECT count(*) FROM (SELECT customer_id FROM sales WHERE product = {item}
                              GROUP BY customer_id HAVING min(ordered_at) < max(ordered_at)) customers""")
    require(f"The customers who bought {item} again", found, wanted)


class Timings:
    """Runs by step and way. The ways take turns, as a machine's speed drifts, and must store the same rules."""

    def __init__(self):
        self.runs, self._answers = defaultdict(list), {}

    def add(self, step, way, run, database):
        self.runs[step, way].append(run)
        [(itemset_count,)] = database.query(f"SELECT count(*) FROM {database.views}miner_itemsets")
        found = summarise(itemset_count, database.query(f"SELECT {COLUMNS} FROM {database.views}miner_rules"))
        require(f"{step}, with {way}", found, self._answers.setdefault(step, found))

    def rows(self, step, limit, megabytes=None):
        """The step's first way is what the others are divided by."""
        (base, plain), *others = ((way, runs) for (one, way), runs in self.runs.items() if one == step)
        yield [f"{step}, with {base}", *measured(plain)]
        for way, runs in others:
            ratio = median(runs) / median(plain)
            targets = [at_most(ratio, limit), *([at_most(peak(runs), megabytes, "MB")] if megabytes else [])]
            yield [f"{step}, with {way}", *measured(runs), times(ratio), "; ".join(targets)]


def sparse_lines(bench):
    workload = bench.workloads["sparse-1m"]
    return replace(workload, baskets=OrderLines(workload.baskets, workload.baskets.count))


def sparse(bench):
    workload, timings = sparse_lines(bench), Timings()
    count = workload.baskets.yearly
    (batch,) = workload.baskets.arrivals(count // 100, 1)
    with bench.engine.database(workload.baskets) as database:
        for number in range(bench.options.runs):
            for way, flags in FLAGS.items():
                timings.add("First run", way, bench.first_run(database, workload.flags, [*flags, *TRACK]), database)
                database.append(batch.chunks())
                database.settle()
                timings.add("Update after 1%", way, updated := bench.update(database), database)
                require("The baskets", version_made(updated)["basket_count"], count + count // 100)
                if not number and way != BARE:
                    check_values(database)
                if not number and way == FULL:
                    check_segments(bench, database)
                    check_customers(bench, database)
                bench.uninstall(database)
                database.execute(f"DELETE FROM sales WHERE order_id >= {count}")
                if bench.engine.name == "postgres":
                    database.execute("VACUUM sales")
                database.settle()
    rows = [*timings.rows("First run", 3, 400), *timings.rows("Update after 1%", 2)]
    table(f"Values, customers, times and segments: {workload}, tracked", HEADINGS, rows, NOTE)


def dense(bench):
    baskets, timings = Fimi("mushroom", max(1, round(5 * bench.options.scale))), Timings()
    workload = Workload(f"mushroom × {baskets.copies}", OrderLines(baskets, baskets.count), "0.45", "0.95")
    with bench.engine.database(workload.baskets) as database:
        for _ in range(bench.options.runs):
            for way in (BARE, VALUED):
                timings.add("First run", way, bench.first_run(database, workload.flags, FLAGS[way]), database)
                if way == VALUED:
                    check_values(database)
                bench.uninstall(database)
    table(f"Values: {workload}", HEADINGS, timings.rows("First run", 3), NOTE)


def without_rowid(bench):
    if bench.engine.name != "sqlite":
        return
    workload, timings = sparse_lines(bench), Timings()
    with (
        bench.engine.database(workload.baskets) as usual,
        bench.engine.database(replace(workload.baskets, without_rowid=True)) as keyed,
    ):
        for number in range(bench.options.runs):
            for way, database in (("rowids", usual), ("`WITHOUT ROWID`", keyed)):
                timings.add("First run", way, bench.first_run(database, workload.flags, TIME_AND_SEGMENT), database)
                if not number and database is keyed:
                    check_segments(bench, database)
                bench.uninstall(database)
    note = "Both give the same rules. Some counts are checked against plain SQL."
    table(f"Time and segment, by the kind of table: {workload}", HEADINGS, timings.rows("First run", 1.2), note)


CASES = {"sparse-1m": sparse, "mushroom": dense, "without-rowid": without_rowid}


def run(bench):
    for name, case in CASES.items():
        if name in (bench.options.workload or CASES):
            with bench.case(name):
                case(bench)

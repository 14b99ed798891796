"""Whether `--strategy auto` picks well."""

from benchmarks.answers import check_product
from benchmarks.processes import Failure, far_behind, median
from benchmarks.tables import MEASURED, at_most, measured, table, times

WORKLOADS = ["tiny", "small-sparse", "small-dense"]


def run(bench):
    for workload in bench.chosen(WORKLOADS):
        with bench.case(workload.name):
            report(bench, workload, measure(bench, workload))


def measure(bench, workload):
    results = {"auto": [], "bitmap": [], "join": []}
    with bench.engine.database(workload.baskets) as database:
        for _ in range(bench.options.runs):
            for strategy, runs in results.items():
                if runs and (runs[-1].cap or far_behind(runs[0], results["auto"][0])):
                    continue
                bench.attach(database)
                runs.append(bench.mine(database, *workload.flags, "--strategy", strategy, capped=strategy != "auto"))
                if not runs[-1].cap:
                    check_product(database, bench.expected(workload))
                bench.uninstall(database)
    return results


def report(bench, workload, results):
    auto = results.pop("auto")
    finished = [median(runs) for runs in results.values() if not runs[-1].cap]
    if not finished:
        raise Failure("Both strategies hit a cap. Raise --time-cap or --memory-cap.")
    ratio = median(auto) / min(finished)
    rows = [["auto", *measured(auto), times(ratio), at_most(ratio, 1.3)]]
    rows += [[strategy, *measured(runs)] for strategy, runs in results.items()]
    note = (
        f"`mine` alone, on {workload.baskets.count:,} baskets of {workload.baskets.name}: {bench.expected(workload)}."
    )
    table(f"Strategy: {workload}", ["Strategy", *MEASURED, "÷ the better", "Target"], rows, note)

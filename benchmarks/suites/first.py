"""From rows in a database to rules in that database: `run`, and `attach` with `mine`, against the peers."""

from benchmarks.answers import check_product
from benchmarks.peers import BASELINE, PEERS
from benchmarks.processes import far_behind, median, peak
from benchmarks.tables import MEASURED, at_most, measured, table, times, verdict

REAL = ["retail", "T10I4D100K", "mushroom", "chess", "online-retail"]
LARGE = {"sparse-1m": 0.5, "sparse-1m-text": 0.4, "dense-500k": 0.8}  # Each one's target, as a ratio to the baseline.
WORKLOADS = [*REAL, *LARGE]
FAR_BEHIND = ["mlxtend", "efficient-apriori"]  # They are stopped at twice miner's time.
SLOW_PEERS = ["rusket", *FAR_BEHIND]


def run(bench):
    for workload in bench.chosen(WORKLOADS):
        with bench.case(workload.name):
            report(bench, workload, *measure(bench, workload))


def measure(bench, workload):
    peers = bench.options.peer
    if peers is None:
        peers = [peer for peer in PEERS if workload.name in REAL or peer not in SLOW_PEERS]
    ours, in_two, theirs = [], [], {peer: [] for peer in peers}
    with bench.engine.database(workload.baskets) as database:
        for _ in range(bench.options.runs):
            in_two.append(bench.first_run(database, workload.flags))
            bench.uninstall(database)
            ours.append(bench.project_run(database, workload))
            check_product(database, bench.expected(workload))
            bench.uninstall(database)
            for peer, runs in theirs.items():
                if (workload, peer) in bench.capped or (peer in SLOW_PEERS and runs and far_behind(runs[0], ours[0])):
                    continue
                cap = max(10, round(2 * ours[0].seconds)) if peer in FAR_BEHIND else None
                runs.append(bench.peer(database, peer, workload, check=not runs, time_cap=cap))
                if runs[-1].cap:
                    bench.capped[workload, peer] = f"{runs[-1].cap} on {bench.engine.name}"
    return ours, in_two, theirs


def report(bench, workload, ours, in_two, theirs):
    large = workload.name in LARGE
    rows = [
        [name, *measured(runs), "", at_most(peak(runs), 250, "MB") if large else ""]
        for name, runs in (("`run`", ours), ("`attach` and `mine`", in_two))
    ]
    for peer, runs in theirs.items():
        if not runs:
            rows.append([peer, 0, f"not run: {bench.capped[workload, peer]}"])
            continue
        # A capped peer would have taken longer still, so its ratio is an upper bound.
        ratio, capped = median(ours) / median(runs), runs[-1].cap
        target = ""
        if large and peer == BASELINE and not (capped and ratio > LARGE[workload.name]):
            target = at_most(ratio, LARGE[workload.name])
        elif not large and peer in SLOW_PEERS and not (capped and ratio >= 1):
            target = verdict("faster", ratio < 1)
        rows.append([peer, *measured(runs), ("under " if capped else "") + times(ratio), target])
    note = f"{bench.expected(workload)}."
    if slow := [peer for peer in theirs if peer in SLOW_PEERS]:
        note += f" For {', '.join(slow)}, a short loop makes the one-item rules from the library's itemsets."
    table(f"First run: {workload}", ["Program", *MEASURED, "`run` ÷ peer", "Target"], rows, note)

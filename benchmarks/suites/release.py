"""This checkout against an earlier release, and `sql` against the engine's own client."""

import compileall
import copy
import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks import processes
from benchmarks.answers import require
from benchmarks.bench import DATASET, MINER, version_made
from benchmarks.processes import HERE, median, peak
from benchmarks.tables import at_most, duration, table, times

EVERY_RULE = "SELECT * FROM {}miner_rules"
TARGETS = {
    "`mine`, `mushroom`": 0.6,
    "`rules` as CSV, `mushroom`": 1 / 3,
    "`rules` as JSON Lines, `mushroom`": 1 / 3,
    "`mine --preset recommend`, sparse": 0.5,
    "`attach` and `mine`, dense": 0.8,
    "`attach` and `mine`, sparse": None,
}


def earlier_release(bench):
    """A bench whose product is that commit, with the libraries that are installed now."""
    folder = bench.options.work / f"release-{bench.options.earlier}"
    if not folder.exists():
        archive = subprocess.check_output(
            ["git", "archive", bench.options.earlier, "miner", "migrations"], cwd=HERE.parent
        )
        folder.mkdir()
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        compileall.compile_dir(folder, quiet=1)
    earlier = copy.copy(bench)
    earlier.command = [shutil.which("env"), f"PYTHONPATH={folder}", sys.executable, "-P", "-m", "miner"]
    return earlier


def exported(bench, command):
    """The run, its lines, and a digest of each line's first field. They go to a file, as an export's would."""
    with tempfile.TemporaryDirectory(dir=bench.options.work) as folder:
        path, digest, lines = Path(folder, "export"), hashlib.sha256(), 0
        run = processes.run(["/bin/sh", "-c", 'exec "$@" > "$0"', path, *command], bench.options.memory_cap)
        with path.open("rb") as file:
            for line in file:
                digest.update(line.partition(b",")[0])
                lines += 1
    return run, (lines, digest.hexdigest())


def on_mushroom(bench, database):
    bench.attach(database)
    mined = bench.mine(database, *bench.workloads["mushroom"].flags)
    yield "`mine`, `mushroom`", mined, version_made(mined)["rule_count"]
    database.settle()
    for name, form in (("CSV", "csv"), ("JSON Lines", "jsonl")):
        command = [*bench.command, "rules", DATASET, "--format", form, "--db", database.url]
        yield f"`rules` as {name}, `mushroom`", *exported(bench, command)


def on_sparse(bench, database):
    run = bench.first_run(database, bench.workloads["sparse-1m"].flags)
    yield "`attach` and `mine`, sparse", run, version_made(run)["rule_count"]
    bench.uninstall(database)
    bench.attach(database)
    run = bench.mine(database, "--preset", "recommend")
    yield "`mine --preset recommend`, sparse", run, version_made(run)["rule_count"]


def on_dense(bench, database):
    run = bench.first_run(database, bench.workloads["dense-500k"].flags)
    yield "`attach` and `mine`, dense", run, version_made(run)["rule_count"]


def against_release(bench):
    products, runs, answers = (earlier_release(bench), bench), defaultdict(lambda: ([], [])), {}
    for name, cases in (("mushroom", on_mushroom), ("sparse-1m", on_sparse), ("dense-500k", on_dense)):
        for _ in range(bench.options.runs):
            for side, product in enumerate(products):
                # A fresh database for each, since a file that has held a store has room to spare.
                with bench.engine.database(bench.workloads[name].baskets) as database:
                    for case, run, answer in cases(product, database):
                        require(f"The answer of {case}", answer, answers.setdefault(case, answer))
                        runs[case][side].append(run)
    rows = [
        [case, *compared(*runs[case]), at_most(median(runs[case][1]) / median(runs[case][0]), target) if target else ""]
        for case, target in TARGETS.items()
    ]
    columns = ["Case", bench.options.earlier, "Its memory", "Now", "Memory", "Ratio", "Target"]
    table("Against an earlier release (medians)", columns, rows)


def compared(theirs, ours):
    cells = ((duration(median(runs)), f"{peak(runs):,.0f} MB") for runs in (theirs, ours))
    return [*(cell for both in cells for cell in both), times(median(ours) / median(theirs))]


def against_client(bench):
    workload, theirs, ours = bench.workloads["mushroom"], [], []
    with bench.engine.database(workload.baskets) as database:
        rule_count = version_made(bench.first_run(database, workload.flags))["rule_count"]
        database.settle()
        query = EVERY_RULE.format(database.views)
        for _ in range(bench.options.runs):
            for runs, command in (
                (theirs, database.csv_client(query)),
                (ours, [MINER, "sql", query, "--format", "csv", "--db", database.url]),
            ):
                run, (lines, _) = exported(bench, command)
                require("Lines of rules", lines, rule_count + 1)
                runs.append(run)
    row = [f"{rule_count:,} rules as CSV", *compared(theirs, ours), at_most(median(ours) / median(theirs), 1.2)]
    table("`sql` (medians)", ["Case", "The engine's client", "Its memory", "`sql`", "Memory", "Ratio", "Target"], [row])


def run(bench):
    for case in (against_release, against_client):
        with bench.case(f"release, {case.__name__}"):
            case(bench)

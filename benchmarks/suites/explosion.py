"""Runs that would explode: refused early, or answered by closed sets."""

import re

from benchmarks.answers import require
from benchmarks.baskets import data_file
from benchmarks.bench import version_made
from benchmarks.processes import Failure, median, peak
from benchmarks.tables import MEASURED, at_most, measured, table

CLOSED_SETS = 16_061


def measure(bench, file, flags, status):
    """Each run, and the number of versions that it left."""
    for _ in range(bench.options.runs):
        with bench.engine.database() as database:
            bench.ingest(database, data_file(file), ["--layout", "baskets"])
            run = bench.mine(database, *flags, status=status)
            yield run, database.query(f"SELECT count(*) FROM {database.views}miner_versions")[0][0]


def refusals(bench, file, *flags):
    for run, versions in list(measure(bench, file, flags, status=1)):
        require("Versions stored by a refused run", versions, 0)
        # A crash exits with 1 as well.
        if "Traceback" in run.stderr or not re.search("--max-|--memory|--kind", run.stderr):
            raise Failure(f"{file} failed, but not with a refusal: {run.stderr[-2000:]}")
        yield run


def run(bench):
    similar = list(refusals(bench, "similar24.dat", "--min-count", "4"))
    closed = [run for run, _ in measure(bench, "similar24.dat", ["--min-count", "4", "--kind", "closed"], status=0)]
    for run in closed:
        require("Closed sets", version_made(run)["itemset_count"], CLOSED_SETS)
    mushroom = list(refusals(bench, "mushroom.dat.gz", "--min-support", "0.2"))
    rows = [
        ["similar24 at count 4: refused", *measured(similar), at_most(median(similar), 2, "s")],
        [
            f"the same with `--kind closed`: {CLOSED_SETS:,} sets",
            *measured(closed),
            f"{at_most(median(closed), 5, 's')}; {at_most(peak(closed), 200, 'MB')}",
        ],
        ["mushroom at 20%, default rules: refused", *measured(mushroom), at_most(peak(mushroom), 1000, "MB")],
    ]
    table("Explosions", ["Case", *MEASURED, "Target"], rows)

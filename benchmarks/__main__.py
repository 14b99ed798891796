"""Run the product and its peers side by side, check their answers, and print Markdown tables.

The exit status is 1 if a command fails or an answer is wrong. A missed target is only reported.
"""

import argparse
import compileall
import os
import platform
import re
import sys
import time
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.databases import start_engine
from benchmarks.peers import PEERS
from benchmarks.suites import (
    chance,
    explosion,
    first,
    in_place,
    ingest,
    later,
    listing,
    oddities,
    outcomes,
    owner,
    recommend,
    release,
    scale,
    segments,
    strategy,
    suggest,
    update,
    value,
)

SUITES = {
    suite.__name__.rpartition(".")[2]: suite
    for suite in (
        first,
        release,
        update,
        in_place,
        scale,
        strategy,
        listing,
        ingest,
        explosion,
        oddities,
        owner,
        recommend,
        segments,
        later,
        value,
        chance,
        outcomes,
        suggest,
    )
}
ENGINES = ["sqlite", "postgres"]
PACKAGES = [
    "basket-miner",
    "numpy",
    "sqlalchemy",
    "psycopg",
    "pandas",
    "pyfim",
    "rusket",
    "mlxtend",
    "efficient-apriori",
]


def parse():
    suites = "\n".join(f"  {name:10} {suite.__doc__.splitlines()[0]}" for name, suite in SUITES.items())
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        epilog=f"suites:\n{suites}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help="default: all")
    add("--engine", choices=ENGINES, help="default: both")
    names = list(dict.fromkeys([*first.WORKLOADS, *strategy.WORKLOADS, *value.CASES]))
    add(
        "--workload",
        nargs="+",
        choices=names,
        metavar="NAME",
        help=f"for first, strategy and value: {', '.join(names)}",
    )
    add("--peer", nargs="*", choices=PEERS, metavar="NAME", help=f"run just these, or none: {', '.join(PEERS)}")
    add("--runs", type=int, default=3, help="default: 3")
    add("--once", nargs="+", default=[], choices=SUITES, metavar="SUITE", help="suites whose cases run only once")
    add("--earlier", default="337cf47", metavar="COMMIT", help="for release; default: 337cf47")
    add("--scale", type=float, default=1, help="shrinks the generated data, down to 0.01; default: 1")
    add("--time-cap", type=float, default=60, metavar="S", help="for peers and forced strategies; default: 60")
    add("--memory-cap", type=float, default=8, metavar="GB", help="for every process; default: 8")
    add("--work", type=Path, default=Path(__file__).with_name("work"), metavar="DIR", help="where data is cached")
    options = parser.parse_args()
    if unknown := [name for name in options.suites if name not in SUITES]:
        parser.error(f"there is no suite {unknown[0]!r}; choose from {', '.join(SUITES)}")
    if options.runs < 1 or options.scale < 0.01 or min(options.time_cap, options.memory_cap) <= 0:
        parser.error("--runs and the caps must be positive, and --scale at least 0.01")
    if not (Path(os.environ.get("MINER_DATA_DIR", "")) / "retail.dat.gz").exists():
        parser.error("set MINER_DATA_DIR to the folder that holds retail.dat.gz and the other real data")
    options.suites = options.suites or (["first", "strategy"] if options.workload else list(SUITES))
    options.work = options.work.resolve()
    return options


def describe_machine(options):
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    installed = {package.name.lower().replace("_", "-"): package.version for package in metadata.distributions()}
    print(f"# Benchmark\n\n`python -m benchmarks {' '.join(sys.argv[1:])}`\n")
    print(f"- {len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()},", end=" ")
    print(f"{memory / 1e9:.0f} GB, {platform.system()}, load {os.getloadavg()[0]:.1f} at the start.")
    print(f"- Python {platform.python_version()}, {', '.join(f'{p} {installed.get(p)}' for p in PACKAGES)}.")
    print("- Times are of whole processes, with warm file caches and each database's default settings.")
    print("- Peak memory is the largest process's, in any run. It leaves out the Postgres server.")
    if options.scale != 1:
        print(f"- **Scale {options.scale:g}: the names and targets are meant for scale 1.**")


def main():
    options = parse()
    options.work.mkdir(parents=True, exist_ok=True)
    os.environ.pop("MINER_SCHEMA", None)
    # pip compiled the peers. A checkout may have no bytecode, and would compile itself in every run.
    compileall.compile_dir(Path(find_spec("miner").origin).parent, quiet=1)
    describe_machine(options)
    bench, runs = Bench(options), options.runs
    for name in [options.engine] if options.engine else ENGINES:
        with start_engine(name, options.work) as bench.engine:
            print(f"\n## {bench.engine.version}", flush=True)
            for suite in options.suites:
                start, options.runs = time.perf_counter(), 1 if suite in options.once else runs
                with bench.case(suite):
                    SUITES[suite].run(bench)
                print(f"[{suite} on {name} took {time.perf_counter() - start:.0f} s]", file=sys.stderr)
    print(
        f"\n**Failed: {'; '.join(bench.failures)}.**" if bench.failures else "\nEvery answer that was checked agrees."
    )
    return 1 if bench.failures else 0


if __name__ == "__main__":
    sys.exit(main())

"""What a suite works with: the options, an engine, and the product and its peers as processes."""

import json
import math
import sys
import traceback
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from benchmarks import answers, processes
from benchmarks.processes import Failure
from benchmarks.workloads import workloads

MINER = Path(sys.executable).with_name("miner")
DATASET = "shop"
LONG = ["--basket", "order_id", "--item", "product"]
TRACK = ["--track", "sales.order_id"]


def version_made(run):
    [version] = json.loads(run.stdout)
    return version


class Bench:
    def __init__(self, options):
        self.options = options
        self.workloads = workloads(options.scale)
        self.engine = None
        self.command = [MINER]
        self.capped = {}
        self.failures = []

    def chosen(self, names):
        return [self.workloads[name] for name in names if not self.options.workload or name in self.options.workload]

    @contextmanager
    def case(self, name):
        """A failure spoils the exit status, but the other cases still run."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, Failure):
                traceback.print_exc()
            self.failures.append(f"{name} on {self.engine.name}")
            print(f"\n**FAILED: {self.failures[-1]}.** {error}", flush=True)

    def expected(self, workload, arrivals=()):
        return answers.expected(self.options.work, workload, arrivals)

    def miner(self, database, *arguments, status=0, capped=False):
        """Only a `capped` run has a time cap, and may hit a cap without failing."""
        time_cap = self.options.time_cap if capped else math.inf
        run = processes.run(
            [*self.command, *arguments, "--db", database.url], self.options.memory_cap, time_cap, status
        )
        if run.cap and not capped:
            raise Failure(f"`miner {arguments[0]}` {run.cap}.")
        return run

    def attach(self, database, *flags):
        return self.miner(database, "attach", DATASET, "--table", "sales", *LONG, *flags)

    def ingest(self, database, path, layout=LONG):
        return self.miner(database, "ingest", DATASET, path, *layout)

    def mine(self, database, *flags, **how):
        return self.miner(database, "mine", DATASET, *flags, "--format", "json", **how)

    def update(self, database):
        return self.miner(database, "update", DATASET, "--format", "json")

    def first_run(self, database, flags, attach_flags=(), capped=False):
        """`attach` and `mine`, summed."""
        attached = self.attach(database, *attach_flags)
        mined = self.mine(database, *flags, capped=capped)
        if not mined.cap:
            answers.require("The version of a first run", version_made(mined)["version"], 1)
        return mined.after(attached)

    def project_run(self, database, workload):
        """`run`, which does what `first_run` does in one process."""
        dataset = {"table": "sales", "basket": "order_id", "item": "product"}
        ruleset = {"min_support": workload.support, "min_confidence": workload.confidence, "max_consequent": 1}
        path = self.options.work / "miner.toml"
        path.write_text(tomli_w.dumps({"datasets": {DATASET: dataset}, "rulesets": {DATASET: ruleset}}))
        return self.miner(database, "run", path, "--format", "json")

    def uninstall(self, database):
        database.settle()
        self.miner(database, "uninstall", "--yes")
        database.settle()

    def peer(self, database, peer, workload, check=True, time_cap=None):
        command = [sys.executable, "-m", "benchmarks.peers", peer, database.url, workload.support, workload.confidence]
        run = processes.run(command, self.options.memory_cap, time_cap or self.options.time_cap)
        if check and not run.cap:
            answers.check_peer(database, peer, run, self.expected(workload))
        if run.cap:
            database.settle()
        database.execute("DROP TABLE IF EXISTS peer_rules")
        database.settle()
        return run

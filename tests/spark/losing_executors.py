"""Mines on two executor processes, and kills some in mid-run. A process has one Spark master, so this is a program."""

import logging
import os
import signal
import sys
import time
from pathlib import Path

import miner


def descendants(pid):
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, listing.read_text().split()):
            yield child
            yield from descendants(child)


def executors():
    return [pid for pid in descendants(os.getpid()) if b"ExecutorBackend" in Path(f"/proc/{pid}/cmdline").read_bytes()]


class Killer(logging.Handler):
    def emit(self, record):
        print(message := record.getMessage(), flush=True)
        if victims := {"level 1": 1, "level 2": 2}.get(message.partition(":")[0]):
            while len(executors()) < 2:
                time.sleep(0.1)
            for pid in executors()[:victims]:
                os.kill(pid, signal.SIGKILL)
            print(f"killed {victims}", flush=True)


if __name__ == "__main__":
    store, folder = sys.argv[1:]
    logging.getLogger("miner").addHandler(Killer())
    logging.getLogger("miner").setLevel(logging.INFO)
    logging.getLogger("miner.sql").setLevel(logging.WARNING)
    with miner.connect(store) as connected:
        connected.attach("spark", source="spark:local-cluster[2,1,1024]", table=folder, items="items")
        connected.mine("spark", min_count=2, min_confidence=1)

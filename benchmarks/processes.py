"""Whole processes, timed."""

import json
import math
import shlex
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent


class Failure(Exception):
    """A command failed, or an answer is wrong."""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    cap: str | None
    stdout: str
    stderr: str

    def after(self, earlier):
        """This run and the one before it, as one job."""
        return replace(self, seconds=earlier.seconds + self.seconds, megabytes=max(earlier.megabytes, self.megabytes))


def run(command, memory_cap, time_cap=math.inf, status=0):
    command = [str(part) for part in command]
    with tempfile.NamedTemporaryFile("r") as file:
        launcher = [sys.executable, "-I", "-S", HERE / "launcher.py", file.name, f"{time_cap:g}", f"{memory_cap:g}"]
        done = subprocess.run(
            launcher + command, cwd=HERE.parent, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        if done.returncode:
            raise Failure(f"Could not run `{shlex.join(command)}`: {done.stderr[-2000:]}")
        result = Run(**json.load(file), stdout=done.stdout, stderr=done.stderr)
    if not result.cap and result.status != status:
        raise Failure(f"`{shlex.join(command)}` exited with {result.status}, not {status}: {result.stderr[-2000:]}")
    return result


def median(runs):
    return statistics.median(run.seconds for run in runs)


def peak(runs):
    return max(run.megabytes for run in runs)


def far_behind(run, rival):
    """Whether repeating a run would cost much and could not change the order."""
    return run.seconds > max(5, 3 * rival.seconds)

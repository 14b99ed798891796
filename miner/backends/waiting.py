"""Waiting for a dataset's writer to finish."""

import logging
import os
import time
from collections.abc import Callable

from miner.errors import BusyError
from miner.text.quantities import fraction

log = logging.getLogger("miner")


def patience() -> float:
    """Seconds to wait for a lock."""
    return float(fraction("MINER_WAIT", os.environ.get("MINER_WAIT", "30")))


def wait_for(name: str, acquire: Callable[[], bool], holder: Callable[[], str | None]) -> None:
    if acquire():
        return
    log.warning("Waiting for %s, which is writing to %r.", holder() or "another process", name)
    deadline = time.monotonic() + patience()
    while not acquire():
        if time.monotonic() > deadline:
            raise BusyError(
                f"{holder() or 'Another process'} is still writing to {name!r} after {patience():g} s. "
                "Try again when it ends, or set MINER_WAIT to wait longer."
            )
        time.sleep(0.05)

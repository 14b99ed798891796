"""Which baskets count at one moment. A rule set stores the snapshots behind its versions."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import numpy as np

from miner.compute.arrays import Ints
from miner.options.description import Description
from miner.readers.rows import NO_TIME
from miner.readers.text import shown
from miner.text.limits import MAX_BASKET_ITEMS
from miner.text.quantities import duration

log = logging.getLogger("miner")

ALIVE = 2**31 - 1  # The revision at which the living die.
NO_END = 2**63 - 1
ANY_SIZE = 2**31 - 1
_DAY = 86_400_000_000


@dataclass(frozen=True)
class Snapshot:
    """The baskets that are alive at a revision, inside the window and not too large."""

    revision: int
    cutoff: int = NO_TIME
    max_size: int = MAX_BASKET_ITEMS
    end: int = NO_END  # The window has an end only while some baskets are dated in the future.

    @classmethod
    def of(
        cls, revision: int, description: Description, newest_until: Callable[[int], int], end: int | None = None
    ) -> "Snapshot":
        """The window is inclusive. A basket with no time is outside every window.

        `newest_until` gives the latest time of a basket up to a moment, or NO_TIME. Without `end`, the clock sets it.
        """
        max_size = description.max_basket_size or MAX_BASKET_ITEMS
        if not description.keep_last:
            return cls(revision, max_size=max_size)
        newest = newest_until(NO_END)
        if end is None:
            end = NO_END if (usual := newest_by_now(newest_until, newest)) == newest else usual
        span = duration("--keep-last", description.keep_last) // timedelta(microseconds=1)
        return cls(revision, max(NO_TIME + 1, min(newest, end) - span), max_size, end)

    def in_window(self, times: Any) -> Any:
        """For an array or a column."""
        return (times >= self.cutoff) & (times <= self.end)

    def admits(self, times: Any, sizes: Any) -> Any:
        return self.in_window(times) & (sizes <= self.max_size)


FORGOTTEN = Snapshot(-1)  # No storage recalls it.


def newest_by_now(newest_until: Callable[[int], int], newest: int) -> int:
    """The time from which spans are counted back. A mistyped year must not set it, unless all baskets have one."""
    usual = newest if newest <= tomorrow() else newest_until(tomorrow())
    return newest if usual == NO_TIME else usual


def tomorrow() -> int:
    """Local times are less than a day ahead of UTC."""
    return _now() + _DAY


def _now() -> int:
    return time.time_ns() // 1000


def newest_in(times: Ints, until: int) -> int:
    return int(times[times <= until].max(initial=NO_TIME))


def warn_of_future(key: str | None, moment: int) -> None:
    log.warning(
        "%s is dated %s, in the future. Such baskets are outside --keep-last until their day comes.",
        f"Basket {shown(key)}" if key else "A basket",
        np.datetime64(moment, "us").astype("datetime64[D]"),
    )

"""Which baskets count at one moment. A rule set stores the snapshots behind its versions."""

from dataclasses import dataclass
from datetime import timedelta

from miner.options.description import Description
from miner.readers.rows import NO_TIME
from miner.text.limits import MAX_BASKET_ITEMS
from miner.text.quantities import duration

ALIVE = 2**31 - 1  # The revision at which the living die.


@dataclass(frozen=True)
class Snapshot:
    """The baskets that are alive at a revision, inside the window and not too large."""

    revision: int
    cutoff: int = NO_TIME
    max_size: int = MAX_BASKET_ITEMS

    @classmethod
    def of(cls, revision: int, description: Description, newest: int) -> "Snapshot":
        """The window is inclusive. A basket with no time is outside every window."""
        cutoff = NO_TIME
        if description.keep_last:
            cutoff = max(
                NO_TIME + 1, newest - duration("--keep-last", description.keep_last) // timedelta(microseconds=1)
            )
        return cls(revision, cutoff, description.max_basket_size or MAX_BASKET_ITEMS)

    @classmethod
    def from_json(cls, stored: dict[str, int]) -> "Snapshot":
        return cls(stored["revision"], stored["cutoff"], stored["max_size"])

    def as_json(self) -> dict[str, int]:
        return {"revision": self.revision, "cutoff": self.cutoff, "max_size": self.max_size}

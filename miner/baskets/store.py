"""The one interface to a dataset's baskets, however they are kept."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext

from miner.backends.base import StoreDatabase
from miner.baskets.names import Names
from miner.baskets.scopes.base import BasketScope, Segments
from miner.baskets.scopes.chunks import ChunkScope
from miner.baskets.taxonomy import Taxonomy
from miner.options.settings import Strategy
from miner.store.datasets import StoredDataset
from miner.store.rulesets import Segment
from miner.store.session import Session
from miner.store.snapshot import Snapshot


class BasketStore(ABC):
    """The baskets of a dataset at each revision that a rule set may have seen. It serves one command."""

    limits_memory = True  # Whether --memory may be enforced on the process while it reads.
    segment: Segment | None = None  # Where these are only some of the dataset's baskets.

    def __init__(self, session: Session, database: StoreDatabase, dataset: StoredDataset, names: Names) -> None:
        self.session, self.database, self.dataset, self.names = session, database, dataset, names

    @property
    @abstractmethod
    def snapshot(self) -> Snapshot:
        """The latest."""

    @abstractmethod
    def recalls(self, snapshot: Snapshot) -> bool:
        """Whether it can still tell which baskets an earlier snapshot saw."""

    @abstractmethod
    def seen_by(self, snapshot: Snapshot, without: Snapshot | None = None, *, keys: bool = False) -> BasketScope:
        """The baskets that `snapshot` sees and `without` does not. Only with `keys` must the scope name them."""

    @abstractmethod
    def preview(self) -> BasketScope:
        """For a command that stores nothing: an attached source is read afresh, for this command alone."""

    @abstractmethod
    def read_out(self) -> ChunkScope:
        """As `preview`, with the baskets themselves taken out of their database."""

    def scope(
        self, taxonomy: Taxonomy, strategy: Strategy, snapshot: Snapshot, without: Snapshot | None = None
    ) -> BasketScope:
        """As a run counts them."""
        return self.seen_by(snapshot, without).at(taxonomy, strategy)

    def taxonomy(self, level: tuple[str, ...]) -> Taxonomy:
        return Taxonomy(level, self.names.memberships, self.names.vocabulary)

    @property
    def basket_count(self) -> int:
        return self.dataset.basket_count or 0

    @property
    def checksum(self) -> int | None:
        """Shows that the latest baskets are the same as earlier ones, where those are not recalled."""
        return None

    def checksum_of(self, segments: Segments, value: str) -> int | None:
        """The `checksum` of one segment."""
        return None

    def discarding_scratch(self) -> AbstractContextManager[None]:
        """Around the work on one segment, where scratch tables would otherwise pile up in one transaction."""
        return nullcontext()

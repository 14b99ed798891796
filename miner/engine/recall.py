"""The very baskets that a rule set's latest version counted."""

from collections.abc import Sequence

from miner.backends.base import StoreDatabase
from miner.baskets.opening import open_baskets
from miner.baskets.scopes.base import BasketScope
from miner.baskets.segments import narrowed
from miner.baskets.store import BasketStore
from miner.errors import NotFoundError
from miner.itemsets.vocabulary import Vocabulary
from miner.store.datasets import get_dataset
from miner.store.rulesets import StoredVersion
from miner.store.session import Session


def baskets_of(session: Session, database: StoreDatabase, latest: StoredVersion) -> BasketStore:
    """Those of its segment, if it has one."""
    return narrowed(dataset_baskets(session, database, latest), latest.ruleset.segment)


def dataset_baskets(session: Session, database: StoreDatabase, latest: StoredVersion) -> BasketStore:
    """They still have the very baskets that a rule set's latest version counted, in its snapshot."""
    seen = latest.ruleset.seen
    baskets = open_baskets(session, database, get_dataset(database, latest.ruleset.dataset))
    if not baskets.recalls(seen.latest):
        way_out = "`update` has left it behind, and says why." if seen.is_stalled else "Run `update` first."
        raise NotFoundError(f"The baskets that {latest.ruleset.name!r} was mined from are no longer kept. {way_out}")
    if baskets.taxonomy(latest.record.settings.get("level", ())).digest(seen.item_count) != seen.levels_digest:
        raise NotFoundError(f"The groups have changed since {latest.ruleset.name!r} was mined. Run `update` first.")
    return baskets


def has_latest_baskets(version: StoredVersion, versions: Sequence[StoredVersion]) -> bool:
    """Whether it counted what the latest of `versions` did, as when only a threshold has changed since."""
    own = version.record
    since = [one.record for one in versions if one.record.version > own.version]
    return len(since) == versions[-1].record.version - own.version and not any(
        one.baskets_added or one.baskets_removed or one.settings.get("level") != own.settings.get("level")
        for one in since
    )


def scope_of(baskets: BasketStore, latest: StoredVersion, *, keys: bool = False) -> tuple[BasketScope, Vocabulary]:
    """Inside the transaction that found the version."""
    taxonomy = baskets.taxonomy(latest.record.settings.get("level", ()))
    return baskets.seen_by(latest.ruleset.seen.latest, keys=keys).at(taxonomy).loaded(), baskets.names.vocabulary

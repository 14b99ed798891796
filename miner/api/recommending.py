"""`recommend` for one basket, and `recommender`: a stored version as offers."""

import logging
from collections.abc import Sequence

import numpy as np

from miner.engine.offers import OfferedVersion, hint
from miner.listing import Listing
from miner.offers.recommender import Recommender
from miner.options.offering import Offering
from miner.records import Recommendation
from miner.store.session import Session

log = logging.getLogger("miner")


def recommend(
    session: Session, name: str, version: int | str | None, offering: Offering, basket: Sequence[str], limit: int | None
) -> Listing[Recommendation]:
    with session.store() as database:
        loaded = OfferedVersion(database, name, version, offering, basket)
    loaded.advise()
    offers = loaded.offers
    for item in basket:
        if not offers.catalog.held(item):
            log.warning("%r is no item or label.%s", item, hint(offers.catalog, item))
    found = np.array(offers.first(loaded.held, None), np.int64)
    if not len(found):
        log.warning(
            "No rule leads from this basket to another item. Mine with a lower support or confidence for more, "
            "or add best sellers with --fill."
        )
    kept = found[:limit]
    return Listing(Recommendation, len(kept), lambda rows: offers.records(kept[rows]), len(found))


def recommender(session: Session, name: str, version: int | str | None, offering: Offering) -> Recommender:
    with session.store() as database:
        loaded = OfferedVersion(database, name, version, offering)
    loaded.advise()
    return Recommender(loaded.offers, loaded.version.ruleset.name, loaded.version.record.version)

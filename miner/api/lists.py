"""`recommend --each` and `--baskets`: a list for every key, and keeping saved ones up to date."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from os import PathLike
from typing import Any

import numpy as np

from miner.backends.base import StoreDatabase
from miner.backends.scratch import Columns
from miner.compute.arrays import places_in_runs
from miner.engine.lists import Lists, lists_for
from miner.engine.offers import OfferedVersion
from miner.errors import InputError, NotFoundError, StoreError, UsageError
from miner.options.offering import Offering
from miner.readers.names import anchored
from miner.store.datasets import check_unchanged, find_dataset, item_ids
from miner.store.lists import SavedLists, find_lists, save_lists
from miner.store.rulesets import all_rulesets, get_ruleset
from miner.store.session import Session, holder
from miner.text.phrases import counted

log, progress = logging.getLogger("miner"), logging.getLogger("miner.progress")


def recommend(session: Session, ruleset: str, version: int | str | None, offering: Offering) -> Lists:
    with session.store() as database:
        loaded = OfferedVersion(database, ruleset, version, offering)
        loaded.advise()
        lists = lists_for(session, database, loaded, offering)
    log.info("%s", lists.coverage(offering.limit))
    return lists


def save(session: Session, ruleset: str, name: str, offering: Offering, *, take_over: bool = False) -> Lists:
    """With `take_over`, the name may be that of another rule set's lists, which these then replace."""
    if (source := offering.baskets) is not None:
        if not isinstance(source, str | PathLike) or str(source).partition(":")[0] in ("-", "/dev/stdin"):
            raise UsageError("--save reads --baskets again at every update, so give it a query or a file.")
        offering = replace(offering, baskets=anchored(str(source)))
    with session.store() as database:
        with database.reading():
            dataset = get_ruleset(database, ruleset).dataset
        with database.writer(dataset, holder("recommend")):
            with database.reading():
                _check_free(database, name, None if take_over else ruleset)
            loaded = OfferedVersion(database, ruleset, None, offering)
            loaded.advise()
            return _store(session, database, loaded, name, offering, take_over=take_over)


def renew(session: Session, database: StoreDatabase, found: Sequence[SavedLists]) -> list[str]:
    """Says what failed. The caller is the dataset's writer."""
    failures = []
    for saved in found:
        offering = saved.offering
        try:
            loaded = OfferedVersion(database, saved.ruleset, None, offering)
            _store(session, database, loaded, saved.name, offering)
        except (InputError, NotFoundError, StoreError, UsageError) as error:
            failures.append(f"The lists {saved.name!r} stay as they were. {error}")
    return failures


def _check_free(database: StoreDatabase, name: str, ruleset: str | None) -> None:
    saved = find_lists(database, name)
    if saved and ruleset and saved.ruleset != ruleset:
        raise UsageError(f"{name!r} names lists of the rule set {saved.ruleset!r}. Choose another name for --save.")
    if find_dataset(database, name) or any(one.name == name for one in all_rulesets(database)):
        raise UsageError(f"{name!r} names a dataset or rule set. Choose another name for --save.")


def _store(
    session: Session,
    database: StoreDatabase,
    loaded: OfferedVersion,
    name: str,
    offering: Offering,
    *,
    take_over: bool = False,
) -> Lists:
    lists, version = lists_for(session, database, loaded, offering), loaded.version
    ranking, used = lists.offers.ranking, np.flatnonzero(lists.uses)
    offers: dict[str, Any] = {
        "offer": used.tolist(),
        "item_id": item_ids(loaded.dataset.id, ranking.items[used]).tolist(),
        "rule_id": lists.offers.rule_ids(used),
        "confidence": ranking.confidence[used].tolist(),
        "lift": ranking.lift[used].tolist(),
    }
    digest = hashlib.sha256(repr(offers).encode())
    for chunk in lists.chunks:
        digest.update(b"\0".join([*chunk.keys.tolist(), chunk.sizes.tobytes(), chunk.items.tobytes()]))

    def places() -> Iterator[Columns]:
        for chunk in lists.chunks:
            owners = chunk.owners
            keys = [key.decode() for key in chunk.keys[owners]] if chunk.keys.dtype == object else chunk.keys[owners]
            yield {"key": keys, "place": places_in_runs(owners) + 1, "offer": chunk.items}

    header = {
        "name": name,
        "ruleset_id": version.ruleset.id,
        "version": version.record.version,
        "options": asdict(offering),
        "digest": digest.hexdigest(),
    }
    with database.reading():
        saved = find_lists(database, name)
    before = saved and (saved.ruleset, saved.version, saved.offering, saved.digest)
    if before != (version.ruleset.name, version.record.version, offering, header["digest"]):
        progress.info("storing %s", counted(len(lists), "offer"))
        with database.writing():
            check_unchanged(database, loaded.dataset)
            _check_free(database, name, None if take_over else version.ruleset.name)
            save_lists(database, header, offers, places())
    log.info("%s, from version %d: %s", name, version.record.version, lists.coverage(offering.limit))
    return lists

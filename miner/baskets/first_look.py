"""What a first load shows of its result, so that a misreading is seen before any rule is mined."""

import logging
from typing import NamedTuple

import numpy as np

from miner.baskets.store import BasketStore
from miner.itemsets.counter import counts_in
from miner.store.datasets import load_tallies
from miner.text.phrases import counted, first_few

log = logging.getLogger("miner")

_BASKETS = 10
_SHOWN_ITEMS = 8
_NEARLY_ALL = 0.9
_ENOUGH = 4  # Baskets, for "nearly every" to mean anything.


class FirstLook(NamedTuple):
    example: tuple[str, ...] | None = None
    commonest: dict[str, int] | None = None


def first_look(baskets: BasketStore) -> FirstLook:
    """It reads a few baskets and the items' tallies, and all the baskets only to confirm a doubt."""
    dataset, vocabulary, database = baskets.dataset, baskets.names.vocabulary, baskets.database
    if not (total := dataset.basket_count):
        return FirstLook()
    scope = baskets.seen_by(baskets.snapshot, keys=True)
    if dataset.description.hides_baskets:
        with database.scratch():
            tallies = counts_in(scope, len(vocabulary))
    else:
        with database.reading():
            tallies = load_tallies(database, dataset.id)
    if not tallies.any():
        return FirstLook()
    some = scope.some(_BASKETS)

    def name(item: int) -> str:
        return vocabulary.labels.get(item, vocabulary.items[item])

    key, items = max(some, key=lambda one: (len(one[1]) > 1, len(one[1]) > 0), default=("", []))
    example = tuple(sorted(map(name, items)))
    tied = np.flatnonzero(tallies >= max(1, np.sort(tallies)[-3:][0])).tolist()
    top = sorted(tied, key=lambda item: (-tallies[item], vocabulary.items[item]))[:3]
    shown = first_few([repr(one[:60]) for one in example], _SHOWN_ITEMS) or "no item"
    log.info("%s holds %s.", f"Basket {key[:60]}" if key else "One basket", shown)
    log.info("The commonest items: %s.", ", ".join(f"{name(item)[:60]!r} ({tallies[item]:,})" for item in top))

    way_out = f"`miner suggest{'' if dataset.source else ' FILE'}` shows other ways to read it."
    has_own = [bool((tallies[items] == 1).any()) for _, items in some]
    nearly_all = max(_NEARLY_ALL * total, _ENOUGH)
    if tallies.sum() < 1.5 * total and (single := int(scope.sizes()[1:2].sum())) >= nearly_all:
        log.warning(
            "Nearly every basket has one item (%s of %s), so there is little to mine. Is the key a row's own id, or "
            "are lists left whole? %s",
            f"{single:,}",
            f"{total:,}",
            way_out,
        )
    elif (once := int((tallies == 1).sum())) >= nearly_all and sum(has_own) >= 0.7 * len(has_own):
        log.warning(
            "Nearly every basket has an item of its own: %s in just one basket. Is an id or a time read as an item? %s",
            f"{counted(once, 'item')} are",
            way_out,
        )
    return FirstLook(example, {name(item): int(tallies[item]) for item in top})

"""Small datasets with figures that can be checked by eye."""

import csv
import itertools
import tempfile
from fractions import Fraction
from pathlib import Path

from miner.api import reporting
from miner.store.rulesets import get_version

# 16 baskets: bread 8, butter 6, jam 2, tea 7, milk 5.
BASKETS = (
    [["bread", "butter"]] * 4
    + [["bread", "butter", "jam"]] * 2
    + [["bread"], ["bread", "tea"], ["milk"], ["tea"], ["tea"]]
    + [["tea", "milk"]] * 4
    + [["salt"]]
)

_keys = itertools.count()


def add(store, dataset, baskets, labels=None):
    """Ingests baskets as one more file."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "batch.csv")
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["basket", "item", "label"])
            for basket, key in zip(baskets, _keys, strict=False):
                writer.writerows([key, item, (labels or {}).get(item, item)] for item in basket)
        store.ingest(dataset, path, basket="basket", item="item", **({"label": "label"} if labels else {}))


def three_versions(store, dataset):
    """From 16, 18 and 25 baskets. The last adds tea ⇒ milk, removes bread ⇒ butter and changes milk ⇒ tea."""
    add(store, dataset, BASKETS)
    store.mine(dataset, min_count=2, min_confidence=0.5)
    for more in ([["tea"]] * 2, [["tea", "milk"]] * 2 + [["bread"]] * 5):
        add(store, dataset, more)
        store.update(dataset)


def content_of(store, ruleset, version=None):
    with store._session.snapshot() as database:
        return reporting.content(database, get_version(database, ruleset, version), Fraction(1, 20))

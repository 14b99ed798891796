"""Small datasets with figures that can be checked by eye."""

import csv
import itertools
import tempfile
from pathlib import Path

from typer.testing import CliRunner

from miner.api.reporting.version import version_content
from miner.cli.app import app

# 16 baskets: bread 8, butter 6, jam 2, tea 7, milk 5.
BASKETS = (
    [["bread", "butter"]] * 4
    + [["bread", "butter", "jam"]] * 2
    + [["bread"], ["bread", "tea"], ["milk"], ["tea"], ["tea"]]
    + [["tea", "milk"]] * 4
    + [["salt"]]
)

NAMES = {
    "1": "RED SHOPPER BAG",
    "2": "RED MUG",
    "3": "BLUE SHOPPER  BAG",
    "007": "ice cream",
    "1e5": "rice",
    "85099B": "sour cream",
    "3-4": "=1+1",
    "@x": 'say "hi", Zoë',
}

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


def add_rows(store, dataset, rows, **options):
    """Ingests orders as one more file. Each is a dict with `items`, and what else its rows have."""
    with tempfile.TemporaryDirectory() as folder:
        path, columns = Path(folder, "batch.csv"), [name for name in rows[0] if name not in ("items", "basket")]
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["basket", "item", *columns])
            for row, key in zip(rows, _keys, strict=False):
                writer.writerows([row.get("basket", key), item, *map(row.get, columns)] for item in row["items"])
        store.ingest(dataset, path, basket="basket", item="item", **options)


def three_versions(store, dataset):
    """From 16, 18 and 25 baskets. The last adds tea ⇒ milk, removes bread ⇒ butter and changes milk ⇒ tea."""
    add(store, dataset, BASKETS)
    store.mine(dataset, min_count=2, min_confidence=0.5)
    for more in ([["tea"]] * 2, [["tea", "milk"]] * 2 + [["bread"]] * 5):
        add(store, dataset, more)
        store.update(dataset)


def content_of(store, ruleset, version=None):
    return version_content(store._session, ruleset, version)


def run(store, *arguments):
    """What a command prints, with its notices."""
    result = CliRunner().invoke(app, arguments, env={"MINER_DB": str(store._session.engine.url), "COLUMNS": "300"})
    assert result.exit_code == 0, result.output
    return result

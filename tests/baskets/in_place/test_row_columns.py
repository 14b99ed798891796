"""--value and --customer, as the baskets of every kind of dataset carry them."""

import json
from contextlib import contextmanager

import duckdb
import pandas
import pytest
import sqlalchemy as sa

import miner
from miner.baskets.opening import open_baskets, refreshed
from miner.store.datasets import get_dataset
from tests import owner

COLUMNS = ["basket", "item", "day", "who", "price", "units"]
ROWS = [
    (1, "a", "2024-01-01", 17.0, 1.15, 0.001),  # In floats, just under 0.00115.
    (1, "b", "2024-01-01", None, -0.00005, 1),
    (2, "a", "2024-01-02", 18.0, 2.5, 2),
    (2, "b", "2024-01-02", 18.0, None, 1),
    (2, "a", "2024-01-02", 18.0, 2.5, -3),
    (3, None, "2024-01-03", None, 9.0, 1),
]
FLAGS = {"basket": "basket", "item": "item", "time": "day", "customer": "who", "value": "price * units"}
EXPECTED = {"1": ("17", {"a": 12, "b": -1}), "2": ("18", {"a": -25000, "b": 0}), "3": (None, {})}
WAYS = ["ingested", "ingested --packed", "attached", "attached --packed", "--source", "--source --in-place", "duckdb"]


class Lines:
    """The dataset `d`, made in one of the ways."""

    def __init__(self, way, store, url, folder):
        self.way, self.store = way, store
        self.url = str(folder / "lines.duckdb") if way == "duckdb" else url

    def run(self, statement):
        if self.way != "duckdb":
            return owner.run(self.url, statement)
        with duckdb.connect(self.url) as connection:
            return connection.execute(statement).fetchall()

    def load(self, rows, **flags):
        flags = FLAGS | flags | {"packed": "--packed" in self.way, "in_place": "--in-place" in self.way}
        if self.way.startswith("ingested"):
            return self.store.ingest("d", pandas.DataFrame(rows, columns=COLUMNS), replace=True, **flags)
        self.run("DROP TABLE IF EXISTS lines")
        self.run("CREATE TABLE lines (basket int, item text, day date, who float8, price float8, units float8)")
        self.run(f"INSERT INTO lines VALUES {', '.join(map(str, rows)).replace('None', 'NULL')}")
        source = None if self.way.startswith("attached") else self.url
        return self.store.attach("d", table="lines", source=source, **flags)

    @contextmanager
    def scope(self):
        with self.store._session.store() as database:
            with database.reading():
                dataset = get_dataset(database, "d")
            baskets = refreshed(open_baskets(self.store._session, database, dataset), verify=False)
            yield baskets.names.vocabulary.items, baskets.scope(baskets.taxonomy(()), "auto", baskets.snapshot)

    def baskets(self):
        with self.scope() as (names, scope), scope.executor.scratch():
            one = scope.select().subquery().c
            found = {}
            for key, customer, items, amounts in scope.executor.fetch(
                "", sa.select(one.key_0, one.customer, one["items"], one.amounts)
            ):
                pairs = json.loads(amounts).items() if isinstance(amounts, str) else zip(items, amounts, strict=True)
                found[str(key)] = customer, {names[int(item)]: amount for item, amount in pairs}
            return found


@pytest.fixture(params=WAYS)
def lines(request, store, url, tmp_path):
    if request.param == ("--source --in-place" if url.startswith("sqlite") else "duckdb"):
        pytest.skip("the other engine covers it")
    return Lines(request.param, store, url, tmp_path)


def test_baskets_carry_amounts_and_a_customer_and_bad_rows_change_nothing(lines):
    lines.load(ROWS)
    assert lines.baskets() == EXPECTED
    for row, message in [
        ((1, "b", "2024-01-01", 19.0, 1, 1), "Basket '1' has rows of two customers, '17' and '19'"),
        ((1, "b", "2024-01-01", 17.0, 1e15, 1), "too large for --value"),
        ((1, "b", "2024-01-01", 17.0, 5e14, 1), "too large for --value"),
    ]:
        with pytest.raises(miner.InputError, match=message):
            lines.load([*ROWS, row, row])
            lines.baskets()
    if lines.way.startswith("ingested"):
        assert lines.baskets() == EXPECTED

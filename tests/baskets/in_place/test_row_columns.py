"""--value and --customer, as the baskets of every kind of dataset carry them."""

import numpy as np
import pytest
import sqlalchemy as sa

import miner
from miner.baskets.opening import open_baskets
from miner.baskets.refresh import refreshed
from miner.store.datasets import get_dataset
from tests.baskets.lines import Lines

ROWS = [
    (1, "a", "2024-01-01", 17.0, 1.15, 0.001),  # In floats, just under 0.00115.
    (1, "b", "2024-01-01", None, -0.00005, 1),
    (2, "a", "2024-01-02", 18.0, 2.5, 2),
    (2, "b", "2024-01-02", 18.0, None, 1),
    (2, "a", "2024-01-02", 18.0, 2.5, -3),
    (3, None, "2024-01-03", None, 9.0, 1),
]
EXPECTED = {"1": 2, "2": 2, "3": 0}, {"a": 12 - 25000, "b": -1}, ["17", "18", None]


def baskets_in(store):
    with store._session.store() as database:
        with database.reading():
            dataset = get_dataset(database, "d")
        baskets = refreshed(open_baskets(store._session, database, dataset), verify=False)
        scope, items = baskets.seen_by(baskets.snapshot, keys=True), baskets.names.vocabulary.items
        sizes = scope.keys(9)
        with database.scratch():
            totals = scope.sums([np.arange(len(items))[:, None]])[0][:, 0].tolist()
            executor, rows = scope.as_rows()
            one = rows.subquery().c
            customers = executor.fetch("", sa.select(one.customer).order_by(one.moment))
    return sizes, dict(zip(items, totals, strict=True)), [name or None for (name,) in customers]


@pytest.mark.parametrize(
    "way",
    [
        "sqlite attached",
        "sqlite --source",
        "postgres ingested",
        "postgres --source --in-place",
        "duckdb --source --cursor",
    ],
)
def test_baskets_carry_amounts_and_a_customer_and_bad_rows_change_nothing(request, way):
    lines = Lines(request, way)
    lines.load(ROWS)
    assert baskets_in(lines.store) == EXPECTED
    for row, message in [
        ((1, "b", "2024-01-01", 19.0, 1, 1), "Basket '1' has rows of two customers, '17' and '19'"),
        ((1, "b", "2024-01-01", 17.0, 1e15, 1), "too large for --value"),
        ((1, "b", "2024-01-01", 17.0, 5e14, 1), "too large for --value"),  # Only the two together are.
    ]:
        with pytest.raises(miner.InputError, match=message):
            lines.add([row, row])
            baskets_in(lines.store)
        if lines.is_ingested:
            assert baskets_in(lines.store) == EXPECTED
        else:
            lines.run("DELETE FROM lines WHERE basket = 1 AND price > 0 AND units = 1")

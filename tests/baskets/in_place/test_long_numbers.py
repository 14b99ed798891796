"""Whole numbers in JSON that are too long for 64 bits, such as those of SIM cards."""

import json

import pytest

from tests import oracle
from tests.baskets.in_place.test_reading import Shop

BASKETS = [[89014103211118510720, 7], [89014103211118510721, 7], [-(2**63) - 1, -(2**63) - 2]]


@pytest.mark.parametrize("engine", ["sqlite", "postgres", "duckdb"])
def test_they_stay_apart(request, engine):
    shop, cells = Shop(request, engine), ", ".join(f"('{json.dumps(basket)}')" for basket in BASKETS)
    for kind in {"sqlite": ["text"], "postgres": ["text", "jsonb"], "duckdb": ["text", "json"]}[engine]:
        shop.run(f"CREATE TABLE of_{kind} (cell {kind})", f"INSERT INTO of_{kind} VALUES {cells}")
        shop.store.attach(kind, **shop.source, table=f"of_{kind}", items="cell")
        shop.store.mine(kind, min_count=1)
        assert oracle.stored(shop.store, kind) == oracle.mine([list(map(str, one)) for one in BASKETS], min_count=1)

import os
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings

from miner.compute.tuning import tuning
from tests import owner
from tests.postgres import Cluster, find_programs
from tests.requirements import missing
from tests.safety.shop import BASKETS

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_ambient_store(monkeypatch):
    for name in ("MINER_DB", "MINER_SCHEMA", "MINER_SOURCE_PASSWORD"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def data():
    """The folder of real data with known answers."""
    folder = os.environ.get("MINER_DATA_DIR")
    if not folder:
        pytest.skip("set MINER_DATA_DIR to the folder of real data")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get("MINER_TEST_POSTGRES_URL"):
        yield sa.make_url(url).set(drivername="postgresql+psycopg")
        return
    if not find_programs():
        missing("Postgres: install it, or set MINER_TEST_POSTGRES_URL")
    with Cluster(fsync="off") as cluster:
        yield sa.make_url(cluster.url())


@contextmanager
def new_database(server, options=""):
    name = f"miner_test_{uuid.uuid4().hex[:12]}"
    admin = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} {options}")
    yield server.set(database=name).render_as_string(hide_password=False)
    with admin.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(postgres_server):
    with new_database(postgres_server) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'store.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """An empty database on each engine."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def store(url):
    import miner

    with miner.connect(url) as connected:
        yield connected


@pytest.fixture
def role(postgres_url):
    """Makes a role with these grants and no others, and gives its URL."""
    url, names = sa.make_url(postgres_url), []

    def create(*grants):
        names.append(name := f"miner_test_{uuid.uuid4().hex[:12]}")
        granted = (
            f"GRANT {one.format(database=url.database)} TO {name}"
            for one in ("CONNECT ON DATABASE {database}", *grants)
        )
        owner.run(postgres_url, f"CREATE ROLE {name} LOGIN PASSWORD '{name}!'", *granted)
        return url.set(username=name, password=f"{name}!").render_as_string(hide_password=False)

    owner.create_lines(postgres_url, BASKETS)
    owner.run(postgres_url, f"REVOKE ALL ON DATABASE {url.database} FROM PUBLIC")
    yield create
    for name in names:
        owner.run(postgres_url, f"DROP OWNED BY {name} CASCADE", f"DROP ROLE {name}")


@pytest.fixture(params=["packed", "in_place"])
def keeping(request, monkeypatch):
    """Each way of keeping baskets, as the default."""
    if request.param == "packed":
        monkeypatch.setattr(tuning, "in_place_rows", -1)
    return request.param


@pytest.fixture
def no_spot_check(monkeypatch):
    """It would read all of a few baskets, and make up for whatever triggers or a cursor miss."""
    monkeypatch.setattr("miner.baskets.packed.spot_check.SAMPLE", 0)
    monkeypatch.setattr(tuning, "spot_checks", 0)


@pytest.fixture
def small_pieces(monkeypatch):
    """Shrinks every chunk, segment, block and batch, so that a few baskets cross all their boundaries."""
    sizes = {
        "baskets.packed.comparison.WEIGHT": 40,
        "baskets.packed.copy.WEIGHT": 80,
        "baskets.packed.copy._SMALL": 30,
        "baskets.packed.copy._SMALL_CHUNKS": 2,
        "baskets.packed.scope.BLOCK_BASKETS": 6,
        "baskets.packed.sorting.WEIGHT": 40,
        "baskets.packed.sorting._RUN_WEIGHT": 30,
        "baskets.packed.sorting._STRIDE": 12,
        "baskets.packed.spot_check.SAMPLE": 4,
        "baskets.packed.spool._IN_MEMORY": 100,
        "counting.bitmap._BLOCKS_PER_STRETCH": 2,
        "counting.bitmap._BYTES_AT_ONCE": 3000,
        "counting.bitmap._FILTER_FROM": 4,
        "counting.bitmap._PARTNERS_AT_ONCE": 3,
        "counting.bitmap.BitmapJoins.room": 1500,
        "counting.join.JoinCounter.room": 3000,
        "counting.pair_filter._CELLS": 20,
        "counting.pair_filter._SORTED": 40,
        "counting.pair_filter._STEP": 25,
        "backends.sqlite.scans.PACKED_ROWS": 16,
        "backends.postgres.scans.PACKED_ROWS": 200,
        "compute.tuning.tuning.bitmap_width": 64,
        "compute.tuning.tuning.candidates_at_once": 12,
        "compute.tuning.tuning.first_self_join": 20,
        "compute.tuning.tuning.spare_bitmap_bytes": 20,
        "compute.tuning.tuning.spot_checks": 4,
        "compute.tuning.tuning.few_baskets": 20,
        "itemsets.apriori._PROBE_FROM": 10,
        "itemsets.candidates._BATCH_CELLS": 60,
        "itemsets.closed._BATCH": 30,
        "rules.generation._BATCH_CELLS": 200,
    }
    for name, size in sizes.items():
        monkeypatch.setattr(f"miner.{name}", size)


@pytest.fixture
def cli(url):
    """Runs the command line in this process, on each engine."""
    from typer.testing import CliRunner

    from miner.cli.app import app

    def run(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(
            app, list(map(str, arguments)), input=stdin, env={"MINER_DB": url}, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result

    return run

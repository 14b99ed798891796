import gc
import math
import os
import shutil
import signal
import sys
import tempfile
import uuid
from dataclasses import asdict
from functools import partial
from pathlib import Path

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, settings

import miner
from miner.compute.tuning import Tuning, tuning
from tests import owner
from tests.databases import ReusedDatabase, SharedStatements, engine_for, migrate
from tests.parts import quick_cases
from tests.postgres import Cluster, find_programs
from tests.requirements import missing
from tests.safety.shop import BASKETS

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    gc.set_threshold(50_000, 20, 20)  # As in the command: the libraries' objects are many, and make no garbage.
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell makes its background jobs ignore Ctrl-C.
    sys.dont_write_bytecode = False  # Or each process would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 4 * 2**30:
        tempfile.tempdir = os.environ.setdefault("TMPDIR", "/dev/shm")  # SQLite waits for the disk at each commit.
    sa.create_engine = partial(sa.create_engine, execution_options={"compiled_cache": SharedStatements(2000)})


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.freeze()  # Or pytest collects five times over everything that the tests cached.


def pytest_addoption(parser):
    parser.addoption("--packed", action="store_true", help="make packed the default for datasets of any size")
    parser.addoption("--part", choices=["quick", "rest"], help="run what `make test` does, or all that it leaves")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if part := config.getoption("--part"):
        quick = quick_cases(items)
        config.hook.pytest_deselected(items=[case for case in items if (case in quick) != (part == "quick")])
        items[:] = [case for case in items if (case in quick) == (part == "quick")]


@pytest.fixture(autouse=True)
def default_keeping(request, monkeypatch):
    if request.config.getoption("--packed") and "keeping" not in request.fixturenames:
        monkeypatch.setattr(tuning, "in_place_rows", -1)


@pytest.fixture(autouse=True)
def one_turn(monkeypatch):
    """Or a slow moment would decide how many transactions a write takes."""
    monkeypatch.setattr(tuning, "busy_turn", (math.inf, 0))
    monkeypatch.setattr(tuning, "quiet_turn", (math.inf, 0))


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
    with Cluster(fsync="off", autovacuum="off", full_page_writes="off") as cluster:
        yield sa.make_url(cluster.url())


@pytest.fixture(scope="session")
def reused_databases(postgres_server):
    with (
        ReusedDatabase(postgres_server, with_store=False) as bare,
        ReusedDatabase(postgres_server, with_store=True) as ready,
    ):
        yield {False: bare, True: ready}


@pytest.fixture(scope="session")
def empty_sqlite_store(tmp_path_factory):
    migrate(path := tmp_path_factory.mktemp("empty") / "store.db")
    return path


@pytest.fixture
def with_store(request):
    """A test that asks for `store` or `cli` starts with an empty store, unless it is marked `no_store`."""
    return not ({"store", "cli"}.isdisjoint(request.fixturenames) or request.node.get_closest_marker("no_store"))


@pytest.fixture
def postgres_url(reused_databases, with_store):
    with reused_databases[with_store].lent() as url:
        yield url


@pytest.fixture
def sqlite_url(request, tmp_path, with_store):
    if with_store:
        shutil.copy(request.getfixturevalue("empty_sqlite_store"), tmp_path / "store.db")
    return f"sqlite:///{tmp_path / 'store.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    """A database with no data, on each engine."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def store(url):
    with miner.connect(engine_for(url) if owner.is_postgres(url) else url) as connected:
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
    monkeypatch.setattr(tuning, "spot_checks", 0)


@pytest.fixture
def small_pieces(monkeypatch):
    """Shrinks every chunk, segment, block and batch, so that a few baskets cross all their boundaries."""
    small = Tuning(
        few_baskets=20,
        spot_checks=4,
        busy_turn=(0, 0),
        quiet_turn=(0, 0),
        prefix_bytes=1500,
        in_place_rows=tuning.in_place_rows,
        bitmap_width=64,
        spare_bitmap_bytes=20,
        candidates_at_once=12,
        first_self_join=20,
        scan_rows=16,
        chunk_weight=60,
        small_chunk_weight=30,
        small_chunks=2,
        run_stride=12,
        run_weight=30,
        spool_bytes=100,
        block_entries=30,
        block_baskets=6,
        blocks_per_stretch=2,
        waiting_bitmap_bytes=3000,
        pair_filter_from=4,
        partners_at_once=3,
        long_bitmap=8,
        many_bitmaps=10,
        pair_cells=20,
        sorted_pairs=40,
        pairs_per_step=25,
        sum_cells=30,
        large_basket=3,
        probe_from=10,
        candidate_cells=60,
        closure_candidates=30,
        rule_cells=200,
    )
    for name, size in asdict(small).items():
        monkeypatch.setattr(tuning, name, size)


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

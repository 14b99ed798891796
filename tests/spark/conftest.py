import shutil
from importlib.util import find_spec

import pytest

import miner
from tests.requirements import missing
from tests.spark.lake import Lake


@pytest.fixture(scope="session", autouse=True)
def requirements():
    if not find_spec("pyspark"):
        missing("the spark extra")
    if not shutil.which("java"):
        missing("Java 17 or later")
    with pytest.MonkeyPatch.context() as patch:
        # On so little data, the optimising compiler costs more than it saves.
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m")
        yield


@pytest.fixture(scope="session")
def spark():
    """The session that `spark:local[2]` names in this process."""
    from miner.backends.spark.connecting import connect

    session = connect("spark:local[2]").session
    session.conf.set("spark.sql.shuffle.partitions", 3)
    yield session
    session.stop()


@pytest.fixture
def store(sqlite_url):
    with miner.connect(sqlite_url) as connected:
        yield connected


@pytest.fixture
def lake(tmp_path):
    return Lake(tmp_path / "lake")

"""Spark in other processes: from the command line, on executors that die, and through Spark Connect."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

import miner
from tests import oracle
from tests.spark.lake import LOCAL, LONG, run

pytestmark = pytest.mark.spark

ROOT = Path(__file__).parents[2]
TOKEN = "s3cr3t-t0ken"
SETTINGS = {"min_count": 2, "min_confidence": 1}


@pytest.fixture
def weather(store, lake):
    """Puts it in the lake, and gives SQLite's answer."""
    with (ROOT / "examples/weather.csv").open() as file:
        lake.write(items=[[f"{name}={value}" for name, value in row.items()] for row in csv.DictReader(file)])
    store.ingest("sqlite", ROOT / "examples/weather.csv", layout="table")
    assert store.mine("sqlite", **SETTINGS).rule_count == 58
    return oracle.stored(store, "sqlite")


@pytest.fixture
def closed_port():
    """Ours, and not listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def connect_server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": port,
        "spark.connect.authenticate.token": TOKEN,
        "spark.ui.enabled": "false",
        "spark.sql.shuffle.partitions": 4,
    }
    home, folder = Path(find_spec("pyspark").origin).parent, tmp_path_factory.mktemp("server")
    command = [home / "bin/spark-submit", "--master", "local[2]", *(f"--conf={k}={v}" for k, v in settings.items())]
    command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer", "spark-internal"]
    env = os.environ | {"SPARK_HOME": str(home), "SPARK_LOCAL_IP": "127.0.0.1"}
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log, start_new_session=True)
    try:
        deadline = time.monotonic() + 120
        while True:
            with socket.socket() as knock:
                if not knock.connect_ex(("127.0.0.1", port)):
                    break
            assert server.poll() is None and time.monotonic() < deadline, (folder / "log").read_text()
            time.sleep(0.2)
        yield f"sc://localhost:{port}"
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


def test_the_command_line_leaves_nothing_behind(store, lake, weather, tmp_path, spark):
    (work := tmp_path / "work").mkdir()
    store.attach("spark", source=LOCAL, table=os.path.relpath(lake.path) + "/", items="items")
    flags = ["--min-count", "2", "--min-confidence", "1", "--memory", "400MB", "--format", "json", "--show-sql"]
    done = run(work, "mine", "spark", "--db", "../store.db", *flags)
    assert done.returncode == 0, done.stderr
    assert [version["rule_count"] for version in json.loads(done.stdout)] == [58]
    assert oracle.stored(store, "spark") == weather
    for level in (1, 2, 3):
        statement = done.stderr.split(f"-- count level {level}")[1].split(";\n")[0]
        assert "GROUP BY" in statement and "HAVING" in statement
    assert not list(work.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="finds its executors in /proc")
def test_losing_executors_changes_nothing(store, lake, weather, sqlite_url):
    command = [sys.executable, "-m", "tests.spark.losing_executors", sqlite_url, lake.path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "killed 1" in done.stdout
    assert "They are read again" in done.stdout.split("killed 2")[1]
    assert oracle.stored(store, "spark") == weather


def test_spark_connect(store, lake, weather, connect_server, tmp_path):
    place = ["--db", "store.db", "--table", lake.path, "--items", "items", "--debug"]
    attached = run(tmp_path, "attach", "spark", "--source", f"{connect_server}/;token={TOKEN}", *place)
    assert attached.returncode == 0, attached.stderr
    mine = ["mine", "spark", "--db", "store.db", "--min-count", "2", "--min-confidence", "1", "--debug"]
    refused = run(tmp_path, *mine, env=os.environ | {"MINER_SOURCE_PASSWORD": f"not-{TOKEN}"})
    assert refused.returncode == 1 and "Cannot reach Spark Connect" in refused.stderr
    mined = run(tmp_path, *mine, env=os.environ | {"MINER_SOURCE_PASSWORD": TOKEN})
    assert mined.returncode == 0, mined.stderr
    assert oracle.stored(store, "spark") == weather
    failed = run(tmp_path, *mine, "--max-itemsets", "20", env=os.environ | {"MINER_SOURCE_PASSWORD": TOKEN})
    assert failed.returncode == 1 and "--max-itemsets" in failed.stderr
    assert not any(TOKEN in done.stdout + done.stderr for done in (attached, refused, mined, failed))
    assert not any(TOKEN.encode() in file.read_bytes() for file in tmp_path.glob("store.db*") if file.is_file())


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("sc://127.0.0.1:{port}", "Cannot reach Spark Connect at sc://127.0.0.1"),
        ("spark:spark://127.0.0.1:{port}", "Cannot start Spark on spark://127.0.0.1"),
        ("sc://me:" + TOKEN + "@127.0.0.1:{port}", "Neither takes a user or a password"),
        ("spark:session", "this process has none"),
    ],
)
def test_a_cluster_that_is_not_there(tmp_path, closed_port, source, message):
    done = run(tmp_path, "attach", "shop", "--source", source.format(port=closed_port), "--table", "t", "--items", "i")
    assert done.returncode and message in done.stderr
    assert "Traceback" not in done.stderr and TOKEN not in done.stderr
    assert not list(tmp_path.iterdir())


def test_no_java(tmp_path):
    arguments = ["attach", "shop", "--source", LOCAL, "--table", "t", "--items", "i"]
    done = run(tmp_path, *arguments, env=os.environ | {"JAVA_HOME": str(tmp_path)})
    assert done.returncode == 1 and "Spark needs Java 17" in done.stderr


def test_no_extra(store, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspark", None)
    with pytest.raises(miner.MinerError, match="needs the spark extra"):
        store.attach("shop", source=LOCAL, table="t", **LONG)


def test_nothing_else_imports_pyspark():
    program = "import sys, miner.cli.app, miner.api.miner; sys.exit('pyspark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0

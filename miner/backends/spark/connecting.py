"""Starting a Spark session, or reaching one."""

import atexit
import os
import shutil
import socket
import tempfile
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from miner.backends.address import PASSWORD_VARIABLE
from miner.backends.spark import address
from miner.backends.spark.cluster import Cluster, reason
from miner.backends.spark.database import Spark
from miner.errors import StoreError, UsageError

_LOCAL = {
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.host": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.sql.shuffle.partitions": "16",
}


def cluster_for(source: Any, remembered: dict[Any, Any], key: object) -> Spark:
    """`source` is a URL or the caller's session. Those of Spark Connect and the caller are used again."""
    url = address.GIVEN_SESSION if address.is_session(source) else address.without_secrets(source)
    if address.is_session(source):
        remembered[key, url] = Cluster(source)
    elif url.startswith("sc://") and (source != url or (key, url) not in remembered):
        remembered[key, url] = connect(source)
    return Spark(remembered.get((key, url)) or connect(source))


def connect(url: str) -> Cluster:
    if not all(map(find_spec, ("pyspark", "pyarrow", "pandas", "grpc"))):
        raise StoreError('Spark needs the spark extra: pip install ".[spark]" in a checkout of miner.')
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FutureWarning)  # pyspark remarks on the version of pandas.
        if url.startswith("sc://"):
            return _remote(url)
        return Cluster(_active() if url == address.GIVEN_SESSION else _driver(address.master_of(url)))


def _active() -> Any:
    from pyspark.errors import PySparkException
    from pyspark.sql import SparkSession

    try:
        return SparkSession.active()
    except PySparkException:
        raise UsageError(
            "This dataset was attached through a SparkSession, and this process has none. "
            "Start one first, or attach it again with --source spark:MASTER or sc://HOST:PORT."
        ) from None


def _driver(master: str) -> Any:
    from pyspark import SparkContext
    from pyspark.logger import PySparkLogger
    from pyspark.sql import SparkSession

    if running := SparkContext._active_spark_context:
        if running.master != master:
            raise UsageError(
                f"This process already runs Spark on {running.master}, so it cannot use {master}. "
                "Stop that session, or pass it as the source."
            )
        return SparkSession.builder.getOrCreate()
    home = os.environ.get("JAVA_HOME")
    if not shutil.which("java", path=str(Path(home, "bin")) if home else None):
        raise StoreError(
            f"Spark needs Java 17 or later, and there is none {f'in JAVA_HOME ({home})' if home else 'on the PATH'}. "
            "Install it, or use a Spark Connect server with --source sc://HOST:PORT."
        )
    settings = {
        "spark.log.level": "OFF",
        "spark.ui.showConsoleProgress": "false",
        # No table is ever made, but Spark would create this folder in the working directory.
        "spark.sql.warehouse.dir": tempfile.gettempdir(),
    }
    if master.startswith("local"):
        settings |= _LOCAL
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    PySparkLogger.getLogger("SQLQueryContextLogger").disabled = True  # It would print each error as JSON.
    try:
        if master.startswith("spark://"):
            _probe_server(master)
        return SparkSession.builder.master(master).appName("miner").config(map=dict(settings)).getOrCreate()
    except Exception as error:
        raise StoreError(
            f"Cannot start Spark on {master}: {reason(error)}. Check --source, and that Java is 17 or later."
        ) from error


def _probe_server(master: str) -> None:
    """Spark would try an absent master for a minute, and then not say why it stopped."""
    *others, last = (urlsplit(f"//{place}") for place in master.removeprefix("spark://").split(","))
    for place in (*others, last):
        try:
            socket.create_connection((place.hostname, place.port or 7077), timeout=10).close()
            return
        except OSError:
            if place is last:
                raise


def _remote(url: str) -> Cluster:
    from pyspark.sql.connect.session import SparkSession

    shown = address.without_secrets(url)
    if url == shown and (token := os.environ.get(PASSWORD_VARIABLE)):
        url += f"{'' if ';' in url or url.endswith('/') else '/'};token={quote(token, safe='')}"
    secrets = address.secrets(url)
    try:
        session = SparkSession(url)
        patient = session.client.get_retry_policies()
        _set_short_timeouts(session)
        _ = session.version
        session.client.set_retry_policies(patient)
    except Exception as error:
        raise StoreError(
            f"Cannot reach Spark Connect at {shown}: {reason(error, secrets)}. "
            f"Check --source. A token comes from {PASSWORD_VARIABLE}."
        ) from None  # The cause may quote the token.
    atexit.register(_leave, session)
    return Cluster(session, secrets)


def _set_short_timeouts(session: Any) -> None:
    """By default, a server that is not there is tried for ten minutes."""
    from pyspark.sql.connect.client.retries import DefaultPolicy

    session.client.set_retry_policies([DefaultPolicy(max_retries=2)])


def _leave(session: Any) -> None:
    _set_short_timeouts(session)
    session.stop()

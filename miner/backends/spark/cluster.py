"""One Spark session, and the one place where statements run on it."""

import atexit
import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace
from typing import Any, TypeVar
from weakref import WeakSet

import numpy as np

from miner.backends.database import counting_log, timing_log
from miner.backends.expressions import Query
from miner.backends.spark.dialect import SparkTable, compiled
from miner.compute.arrays import Ints
from miner.errors import InputError, MinerError, StoreError

Result = TypeVar("Result")

log = logging.getLogger("miner")

_ATTEMPTS = 3


class _Lost(StoreError):
    """Every replica of some kept rows went with its executor."""


class Cluster:
    def __init__(self, session: Any, secrets: Sequence[str] = ()) -> None:
        self.session, self._secrets = session, secrets
        self._kept: WeakSet[SparkTable] = WeakSet()
        # A Spark Connect frame calls its server when deleted, which hangs once Python is shutting down.
        atexit.register(_release, self._kept)

    def send(self, name: str, columns: Mapping[str, Any]) -> SparkTable:
        """A small table from the driver."""
        import pyarrow as pa

        typed = {
            one: pa.array(values, pa.string() if isinstance(values, list) else None) for one, values in columns.items()
        }
        return SparkTable(name, columns, lambda: self.session.createDataFrame(pa.table(typed)))

    def keep(self, step: str, name: str, statement: Query) -> SparkTable:
        """The result, held by the executors and cut off from its source, so that Spark never silently rereads that."""

        def checkpoint(frame: Any) -> Any:
            from pyspark import StorageLevel

            alone = re.fullmatch(r"local(\[.*\])?", self.session.conf.get("spark.master", ""))
            level = StorageLevel(True, True, False, deserialized=True, replication=1 if alone else 2)
            with _as_active(self.session):
                return frame.localCheckpoint(eager=True, storageLevel=level)

        columns = statement.selected_columns.keys()
        relation = SparkTable(name, columns, lambda: self._once(step, statement, checkpoint, show=True))
        self._kept.add(relation)
        return relation

    def arrow(self, step: str, statement: Query, *, show: bool = False) -> Any:
        for _ in range(_ATTEMPTS - 1):
            with suppress(_Lost):
                return self._once(step, statement, lambda frame: frame.toArrow(), show=show)
            log.warning("Spark lost part of the baskets with its executors. They are read again.")
            _release(self._kept)
        return self._once(step, statement, lambda frame: frame.toArrow(), show=show)

    def rows(self, step: str, statement: Query, *, show: bool = False) -> list[tuple[Any, ...]]:
        return list(zip(*map(values_of, self.arrow(step, statement, show=show).columns), strict=True))

    def integers(self, step: str, statement: Query) -> Ints:
        """A result of whole numbers, with a row of the array for each of its columns."""
        return np.array([column.to_numpy() for column in self.arrow(step, statement, show=True).columns], np.int64)

    def types(self, step: str, statement: Query) -> list[tuple[str, str]]:
        """Each column's name and type. No row is read."""
        return self._once(step, statement, lambda frame: list(frame.dtypes), show=False)

    def input_files(self, path: str) -> list[str]:
        """The files at any depth below a path. None is opened."""
        with suppress(InputError), self._blamed(f"list {path}"):
            return list(self.session.read.load(path, "binaryFile", recursiveFileLookup=True).inputFiles())
        return []

    def refresh(self, table: str) -> None:
        """A session remembers a table's files, and would miss those that others have added."""
        with suppress(InputError), self._blamed(f"refresh {table}"):
            self.session.catalog.refreshTable(table)

    def _once(self, step: str, statement: Query, finish: Callable[[Any], Result], *, show: bool) -> Result:
        text, values, relations = compiled(statement)
        with self._blamed(step), ExitStack() as views:
            for relation in relations:
                if relation.frame is None:
                    relation.frame = relation.make()
                    if relation.check:
                        relation.check()
            for relation in relations:
                relation.frame.createOrReplaceTempView(relation.name)
                views.callback(self.session.catalog.dropTempView, relation.name)
            if show:
                counting_log.info("-- %s%s\n%s;", step, f"; ? stands for {values}" if values else "", text)
            start = time.perf_counter()
            result = finish(self.session.sql(text, args=values or None))
        timing_log.debug("%7.3f s  %s", time.perf_counter() - start, step)
        return result

    @contextmanager
    def _blamed(self, step: str) -> Iterator[None]:
        from pyspark.errors import AnalysisException

        try:
            yield
        except (MinerError, MemoryError):
            raise
        except Exception as error:  # Spark's come from py4j, gRPC, Arrow and sockets, with no common base.
            cause = None if self._secrets else error
            problem = f"Spark cannot {step}: {reason(error, self._secrets)}."
            if isinstance(error, AnalysisException):
                raise InputError(f"{problem} Correct it, or attach the dataset again.") from cause
            kind = _Lost if "CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND" in str(error) else StoreError
            raise kind(f"{problem} Nothing was stored; check the source and the cluster, and run it again.") from cause


def _release(relations: Iterable[SparkTable]) -> None:
    for relation in relations:
        relation.frame = None


@contextmanager
def _as_active(session: Any) -> Iterator[None]:
    """Spark Connect gives a checkpoint to the thread's active session, whichever session made it."""
    active = getattr(type(session), "_active_session", None) or SimpleNamespace()
    before, active.session = getattr(active, "session", None), session
    try:
        yield
    finally:
        active.session = before


def values_of(column: Any) -> list[Any]:
    try:
        return list(column.to_pylist())
    except UnicodeDecodeError as error:
        raise InputError(f"{error.object[:60]!r} is not UTF-8. Convert it in a --query, with decode().") from None


def reason(error: Exception, secrets: Sequence[str] = ()) -> str:
    """The line that says what went wrong, without Java's stack or Spark's plan."""
    text = str(error)
    for secret in secrets:
        text = text.replace(secret, "***")
    lines = [line.strip() for line in text.splitlines() if line.strip()] or [type(error).__name__]
    causes = [line for line in lines if line.startswith(("Caused by: ", ": ", "details = "))]
    line = re.sub(r"^(Caused by: |: |details = )([\w.]+: )?", "", causes[-1]) if causes else lines[0]
    return line.partition(" SQLSTATE")[0][:400].rstrip(".; ")

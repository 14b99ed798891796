"""Putting a second core to work. NumPy and the drivers let go of the interpreter while they run."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def ahead(values: Iterable[T]) -> Iterator[T]:
    """Another thread makes each value while the caller uses the one before. It must not touch a connection."""
    wrapped = ((value,) for value in values)
    with ThreadPoolExecutor(1) as worker:
        coming = worker.submit(next, wrapped, None)
        while made := coming.result():
            coming = worker.submit(next, wrapped, None)
            yield made[0]

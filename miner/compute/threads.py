"""Putting a second core to work. NumPy and the drivers let go of the interpreter while they run."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")


def ahead(values: Iterable[T]) -> Iterator[T]:
    """Another thread makes each value while the caller uses the one before. It must not touch a connection."""
    wrapped = ((value,) for value in values)
    with ThreadPoolExecutor(1) as worker:
        coming = worker.submit(next, wrapped, None)
        while made := coming.result():
            coming = worker.submit(next, wrapped, None)
            yield made[0]


def on_two_cores(function: Callable[[T], U], values: Iterable[T]) -> Iterator[U]:
    """`map`, two values at a time. The function must not touch a connection."""
    with ThreadPoolExecutor(2) as workers:
        running: deque[Future[U]] = deque()
        for value in values:
            running.append(workers.submit(function, value))
            if len(running) > 2:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def in_another_process(function: Callable[[T], U], values: Iterable[T]) -> Iterator[U]:
    """`map`, while the caller makes the next value. It is for plain Python, which a thread would not speed up."""
    from multiprocessing import get_context

    context = get_context("spawn")  # A fork would inherit our connections.
    ours, theirs = context.Pipe()
    with ours, theirs:
        context.Process(target=_serve, args=(function, theirs), daemon=True).start()
        theirs.close()
        is_busy = False
        for value in values:
            done = [ours.recv()] if is_busy else []
            ours.send(value)
            is_busy = True
            yield from done
        yield from [ours.recv()] if is_busy else []


def _serve(function: Callable[[T], U], caller: Any) -> None:
    """It ends with its caller, however that ends."""
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            caller.send(function(caller.recv()))

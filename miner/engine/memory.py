"""Making --memory a hard limit, behind the estimates that the searches check."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from miner.itemsets.constraints import out_of_memory

_UNSEEN = 32 * 2**20  # What becomes resident with no new mapping: libraries' code, and pages reserved earlier.


@contextmanager
def memory_bound(memory: int, *, enforce: bool) -> Iterator[None]:
    """Only a process that is ours may be limited: a library has no business limiting its host."""
    try:
        with _data_limit(memory) if enforce and sys.platform == "linux" else nullcontext():
            yield
    except (MemoryError, RuntimeError) as error:
        # A thread's stack counts against the limit too.
        if isinstance(error, RuntimeError) and "can't start new thread" not in str(error):
            raise
        raise out_of_memory(memory, "for want of memory") from None


@contextmanager
def _data_limit(memory: int) -> Iterator[None]:
    import resource

    _, resident, _, _, _, data, _ = (
        int(pages) * resource.getpagesize() for pages in Path("/proc/self/statm").read_text().split()
    )
    before = resource.getrlimit(resource.RLIMIT_DATA)
    # The kernel limits what is mapped, and libraries map far more than they use. So limit the growth.
    limit = min([data + max(0, memory - resident - _UNSEEN), *(one for one in before if one != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_DATA, (limit, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)

"""The `miner` command."""

import gc
import os
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def main() -> None:
    # Nothing here multiplies matrices, and a pool of threads costs start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and bulk rows make millions of objects and few cycles, so collect less often.
    gc.set_threshold(200_000, 20, 20)
    _keep_freed_memory()
    from miner.cli.app import app
    from miner.cli.command import OWN_PROCESS

    try:
        app(prog_name="miner", obj=OWN_PROCESS)
    finally:
        gc.freeze()  # Spares the collections at exit, which take as long as a small command.


def _keep_freed_memory() -> None:
    """glibc hands each large array back to the system, which then has to clear its pages for the next."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_MMAP_THRESHOLD, 2**23)
            mallopt(_M_TRIM_THRESHOLD, 2**25)
            mallopt(_M_ARENA_MAX, 1)  # Or what one thread has freed is of no use to the others.


if __name__ == "__main__":
    main()

"""The `miner` command."""

import gc
import os


def main() -> None:
    # Nothing here multiplies matrices, and a pool of threads costs start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports and bulk rows make millions of objects and few cycles, so collect less often.
    gc.set_threshold(200_000, 20, 20)
    from miner.cli.app import app
    from miner.cli.command import OWN_PROCESS

    try:
        app(prog_name="miner", obj=OWN_PROCESS)
    finally:
        gc.freeze()  # Spares the collections at exit, which take as long as a small command.


if __name__ == "__main__":
    main()

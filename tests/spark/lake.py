"""A folder of Parquet that tests append to, and baskets to put there."""

import random
import subprocess
import sys

import pyarrow as pa
import pyarrow.parquet as pq

LOCAL = "spark:local[2]"
LONG = {"basket": "id", "item": "item"}


class Lake:
    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.path, self._files = folder, str(folder), 0

    def write(self, **columns):
        self._files += 1
        pq.write_table(pa.table(columns), file := self.folder / f"{self._files}.parquet")
        return file

    def add(self, baskets, first=0, at=None):
        """Long rows. The column `at` is for a cursor, and follows the key unless given."""
        rows = [(key, item) for key, basket in enumerate(baskets, first) for item in basket]
        keys = [key for key, _ in rows]
        return self.write(id=keys, item=[item for _, item in rows], at=keys if at is None else [at] * len(keys))


def random_baskets(count, seed=0, items="abcdefg"):
    generator = random.Random(seed)
    return [generator.sample(items, generator.randint(1, 4)) for _ in range(count)]


def run(folder, *arguments, env=None):
    command = [sys.executable, "-m", "miner", *arguments]
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)

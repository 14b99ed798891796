"""Generated files, kept in the work folder between runs."""

import hashlib
from pathlib import Path

import numpy as np
from pyarrow import csv

from benchmarks import baskets


def cached(work, key, suffix, build):
    """The file that `build(path)` writes. Its name changes with the key and with the generator."""
    recipe = f"{key!r} {np.__version__} {Path(baskets.__file__).read_text()}"
    path = work / "cache" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:16]}{suffix}"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        build(partial)
        partial.rename(path)
    return path


def csv_file(work, source):
    def build(path):
        with path.open("wb") as file:
            for chunk in source.chunks():
                if not file.tell():
                    file.write(f"{','.join(chunk.column_names)}\n".encode())
                csv.write_csv(chunk, file, csv.WriteOptions(include_header=False, quoting_style="none"))

    return cached(work, source, ".csv", build)

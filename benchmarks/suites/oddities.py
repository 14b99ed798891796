"""One long key, three huge baskets, many labels and a time, each beside the same work without them."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks.answers import require
from benchmarks.baskets import Resampled, rows
from benchmarks.bench import LONG, TRACK
from benchmarks.processes import median, peak
from benchmarks.tables import MEASURED, measured, table, times


def long_key(bench, count, odd):
    keys = [*range(count // 2), *["5" * 1900] * odd, *range(count // 2, count)]
    with tempfile.TemporaryDirectory() as folder, bench.engine.database() as database:
        (path := Path(folder, "sales.csv")).write_text("order_id,product\n" + "".join(f"{key},a\n" for key in keys))
        return bench.ingest(database, path, [*LONG, "--packed"])


def huge_baskets(bench, count, odd):
    with bench.engine.database(Resampled("retail", count // 2)) as database:
        database.append([rows(np.repeat(count + np.arange(3), 20_000), np.tile(np.arange(20_000), 3))] * odd)
        return bench.first_run(database, ["--min-count", "30", "--max-size", "2"], ["--packed"])


def many_labels(bench, count, odd):
    with bench.engine.database(Resampled("retail", 1_000)) as database:
        products = np.arange(count * 3 // 2)
        database.append([rows(products // 3, products)])
        database.execute("CREATE TABLE products AS SELECT DISTINCT product, 'Product ' || product AS name FROM sales")
        bench.first_run(database, ["--min-count", "100"], ["--packed", *TRACK, *["--labels", "products"] * odd])
        update = bench.update(database)
        require("The versions of a quiet update", update.stdout.strip(), "[]")
        return update


def times_of_baskets(bench, count, odd):
    """Every basket has a time of its own, which is the most work."""
    with bench.engine.database(Resampled("retail", count)) as database:
        seconds = "1700000000 + 30 * order_id"
        time = f"to_timestamp({seconds})" if bench.engine.name == "postgres" else f"datetime({seconds}, 'unixepoch')"
        database.add_column("at", "TIMESTAMP", time)
        return bench.first_run(database, ["--min-support", "0.01"], ["--packed", *["--time", "at"] * odd])


def run(bench):
    count = round(200_000 * bench.options.scale)
    cases = {
        f"`ingest` of {count:,} baskets, one with a key of 1,900 bytes": long_key,
        f"A first run on {count // 2:,} baskets, and three of 20,000 items": huge_baskets,
        f"`update` with nothing changed, and {count * 3 // 2:,} labels": many_labels,
        f"A first run on {count:,} baskets, with `--time`": times_of_baskets,
    }
    lines = []
    for name, case in cases.items():
        runs = [case(bench, count, odd) for _ in range(bench.options.runs) for odd in (False, True)]
        plain, odd = runs[::2], runs[1::2]
        lines.append([name, *measured(odd), times(median(odd) / median(plain)), times(peak(odd) / peak(plain))])
    table("Oddities", ["Case", *MEASURED, "Time, to without", "Memory, to without"], lines)

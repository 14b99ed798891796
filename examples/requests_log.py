"""A made-up log of requests, in which failures have three causes.

python examples/requests_log.py log.csv [ROWS [SEED]]
"""

import csv
import random
import sys
from datetime import datetime, timedelta


def requests(count, seed=0):
    rng = random.Random(seed)
    for number in range(count):
        system = rng.choice(["android", "ios", "linux", "windows"])
        row = {
            "request_id": f"r{seed}-{number}",
            "at": datetime(2025, 3, 1) + timedelta(days=seed, seconds=2 * number),
            "region": rng.choice(["asia", "eu", "us"]),
            "payload_kb": round(rng.uniform(1, 1000), 1),
            "latency_ms": round(rng.lognormvariate(4, 0.5), 1),
            "token": "" if rng.random() < 0.02 else rng.choice(["bearer", "session"]),
            "system": system,
            # It goes along with the system, and so echoes a cause without being one.
            "browser": "safari"
            if system == "ios" and rng.random() < 0.7
            else rng.choice(["chrome", "firefox", "safari"]),
            "endpoint": rng.choice(["/cart", "/login", "/search", "/upload"]),
            "release": rng.choice(["v1", "v2", "v3"]),
        }
        causes = {
            0.8: row["payload_kb"] > 930 and row["region"] == "eu",
            0.72: not row["token"],
            0.5: (system, row["endpoint"], row["release"]) == ("ios", "/login", "v3"),
        }
        rate = max((rate for rate, holds in causes.items() if holds), default=0.01)
        yield row | {"status": "failed" if rng.random() < rate else "ok"}


def write(path, count=30_000, seed=0):
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, next(requests(1)))
        writer.writeheader()
        writer.writerows(requests(int(count), int(seed)))


if __name__ == "__main__":
    write(*sys.argv[1:])

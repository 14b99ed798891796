"""A small store with all that a basket can carry, kept in each way, with changes waiting. `freeze.py` saves it."""

from pathlib import Path

import miner
from tests import owner

COLUMNS = ("basket", "item", "name", "price", "customer", "day", "store")
NAMES = {"a": "Ale", "b": "Brie", "c": "Crème", "d": "Dram"}


def rows_of(*baskets):
    return [
        (key, item, NAMES[item], ord(item) - 95.75, customer, f"2024-01-{day:02}", store)
        for key, items, customer, day, store in baskets
        for item in items
    ]


FIRST = rows_of(
    (1, "ab", "ann", 1, "east"),
    (2, "abbc", "bob", 2, "west"),
    (3, "ac", "ann", 3, "east"),
    (4, "b", None, 4, None),
    (5, "abc", "bob", 5, "west"),
)
SECOND = rows_of((5, "abc", "bob", 5, "west"), (6, "ad", "ann", 6, "east"))  # That release added basket 5 to itself.
WAITING = rows_of((7, "cd", "bob", 7, "west"))
GONE = 3  # A basket that left after the last update.

CARRIED = {"value": "price", "customer": "customer", "time": "day", "segment": "store"}
LONG = {"basket": "basket", "item": "item"}
WAYS = {"packed": {"packed": True}, "in place": {"in_place": True}}


def write_csv(path, rows):
    lines = [COLUMNS, *rows]
    Path(path).write_text("".join(",".join(str(cell or "") for cell in line) + "\n" for line in lines), "utf-8")
    return path


def fill(url):
    """It writes files into the current folder."""
    store = miner.connect(url)
    owner.run(
        url,
        "CREATE TABLE sales (basket integer, item text, name text, price numeric, customer text, day date, store text)",
        "CREATE TABLE visits (items text, customer text, day date)",
    )
    owner.insert(url, "sales", FIRST + SECOND)
    owner.insert(url, "visits", [("a,b", "ann", "2024-01-01"), ("a,b", "ann", "2024-01-01"), ("b", None, "2024-01-02")])
    files = [write_csv(f"{n}.csv", rows) for n, rows in enumerate((FIRST, SECOND, WAITING))]
    names = []
    for way, flag in WAYS.items():
        store.attach(f"tracked {way}", table="sales", track="sales.basket", **LONG, **CARRIED, **flag)
        for file in files[:2]:
            store.ingest(f"ingested {way}", file, label="name", **LONG, **CARRIED, **flag)
        names += [f"tracked {way}", f"ingested {way}"]
    for name in names:
        store.mine(name, min_count=1)
        store.mine(name, min_count=1, by="store", min_baskets=1)
        store.mine(name, min_count=1, later="any", name=f"{name} later")
    store.attach("window", table="sales", **LONG, time="day", segment="store", keep_last="3d", packed=True)
    store.attach("keyless", table="visits", items="items", customer="customer", time="day", packed=True)
    Path("lines.dat").write_text("a b\nb c\n")
    store.ingest("numbered", "lines.dat")
    for name in ("window", "keyless", "numbered"):
        store.mine(name, min_count=1)

    owner.run(url, f"DELETE FROM sales WHERE basket = {GONE}")
    for way in WAYS:
        store.mine(f"tracked {way}", min_count=2, name=f"ahead {way}")  # The other rule sets stay behind.
        store.remove(f"ingested {way}", basket=GONE)
        store.ingest(f"ingested {way}", files[2])
    owner.insert(url, "sales", WAITING)  # It stays in the log.
